"""Dense depth by plane sweep and semi-global matching, on numpy arrays or on torch tensors of any device.

Costs are bytes, which a processor takes 32 at a time.
"""

from __future__ import annotations

import numpy as np

from vipscene_core.reconstruction.dense.image_ops import box_mean, capped_difference, cast, transposed, warped
from vipscene_core.runtime.arrays import Values, library_of

PLANES = 64
_FLAT = 3.0  # grey levels of local contrast under which a patch is mostly noise
_WORST = 60  # the cost of a pixel is capped, so that an occlusion cannot outvote its window
_BLANK = 128  # an image's detail where it has none, and outside its border
_SLOPE, _JUMP = 6, 130  # penalties for neighbours one plane apart, and further
_EDGE = 12.0  # grey levels between two pixels that halve the penalty for a jump between them
_TEXTURE_REACH = 28  # pixels from any texture beyond which a depth is only the smoothing's guess
_TEXTURED = 0.02  # the share of the pixels within that reach that must have texture
_GAIN = 50  # levels of detail for one deviation from the surroundings
_SOFTENING = 0.6  # the share of a 3 x 3 mean in each pixel, which takes out noise and the differences in blur
_WINDOW = 7  # pixels
_RIVAL = 4  # planes between a pixel's best one and the nearest that counts as another answer
_PLANES_AT_ONCE = 4  # on a CPU, so that their images stay in its cache


def _details(greys: Values) -> tuple[Values, Values]:
    """The (n, h, w) images freed of local brightness and contrast, and that contrast."""
    greys = cast(greys, "float32")
    details = (1 - _SOFTENING) * greys + _SOFTENING * box_mean(greys, 3) - box_mean(greys, _WINDOW)
    contrasts = box_mean(details**2, _WINDOW).clip(0, None) ** 0.5
    return cast((_BLANK + 0.5 + _GAIN * details / (contrasts + _FLAT)).clip(0, 255), "uint8"), contrasts


def _warps(intrinsics: np.ndarray, other_from_first: np.ndarray, inverse_depths: np.ndarray) -> np.ndarray:
    """(others, d, 3, 3): the homography from the first image to each other one, by each plane."""
    matrix = intrinsics - [[0, 0, 0.5], [0, 0, 0.5], [0, 0, 0]]
    turns, shifts = matrix @ other_from_first[:, :3, :3] @ np.linalg.inv(matrix), other_from_first[:, :3, 3] @ matrix.T
    return turns[:, None] + inverse_depths[:, None, None] * shifts[:, None, :, None] * (0, 0, 1)


def _costs(details: Values, warps: np.ndarray) -> Values:
    """(d, h, w): how badly the other images match the first on each plane."""
    differences = (
        capped_difference(warped(image, homographies, _BLANK), details[0], _WORST)
        for image, homographies in zip(details[1:], warps, strict=True)
    )
    total = cast(next(differences), "int16")
    for difference in differences:
        total += difference
    return box_mean(cast((total + len(warps) // 2) // len(warps), "uint8"), _WINDOW)


def _scan(costs: Values, grey: Values) -> Values:
    """Sum (n, d, m) costs along the first axis, in both directions, as semi-global matching does."""
    xp, grey = library_of(costs), cast(grey, "float32")
    jumps = cast(_SLOPE + (_JUMP - _SLOPE) / (1 + abs(grey[1:] - grey[:-1]) / _EDGE), "uint8")
    jumps = xp.stack([jumps, xp.flip(jumps, (0,))], 1)[:, :, None]
    paths = xp.empty((len(costs), 2, *costs.shape[1:]), dtype=costs.dtype, device=costs.device)
    paths[:, 0], paths[:, 1] = costs, xp.flip(costs, (0,))
    for last, path, jump in zip(paths, paths[1:], jumps, strict=False):
        before = last - xp.amin(last, axis=1, keepdims=True)
        cheapest = xp.minimum(before, jump)
        before += _SLOPE
        xp.minimum(cheapest[:, 1:], before[:, :-1], out=cheapest[:, 1:])
        xp.minimum(cheapest[:, :-1], before[:, 1:], out=cheapest[:, :-1])
        path += cheapest
    total = cast(paths[:, 0], "int16")
    total += xp.flip(paths[:, 1], (0,))
    return total


def _aggregated(costs: Values, grey: Values) -> Values:
    """(h * w, d): the costs summed along rows and columns."""
    height, width = grey.shape
    across = _scan(transposed(costs.reshape(-1, width)).reshape(width, PLANES, height), grey.T)
    summed = transposed(across.reshape(width, -1)).reshape(costs.shape)
    summed += _scan(costs.swapaxes(0, 1), grey).swapaxes(0, 1)
    return transposed(summed.reshape(PLANES, -1))


def sweep(
    greys: Values, intrinsics: np.ndarray, other_from_first: np.ndarray, near: float, far: float
) -> tuple[Values, Values]:
    """(h, w) twice, for the first of (n, h, w) images: its depth, and by how much the next best answer costs more."""
    xp, (details, contrasts) = library_of(greys), _details(greys)
    warps = _warps(intrinsics, other_from_first, np.linspace(1 / far, 1 / near, PLANES))
    groups = np.split(warps, PLANES // _PLANES_AT_ONCE if xp is np else 1, axis=1)
    summed = _aggregated(xp.concatenate([_costs(details, group) for group in groups]), greys[0])
    plane, flat = summed.argmin(1), summed.reshape(-1)
    inner, starts = plane.clip(1, PLANES - 2), PLANES * xp.arange(len(plane), device=greys.device)
    below, at, above = (cast(flat[starts + inner + shift], "float32") for shift in (-1, 0, 1))
    between = ((below - above) / (2 * (below + above - 2 * at)).clip(1e-6, None)).clip(-0.5, 0.5)
    depth = 1 / (1 / far + (inner + between) * (1 / near - 1 / far) / (PLANES - 1))
    for shift in range(1 - _RIVAL, _RIVAL):
        flat[starts + (plane + shift).clip(0, PLANES - 1)] = np.iinfo(np.int16).max
    margin = flat[starts + summed.argmin(1)] - at
    textured = box_mean(cast(contrasts[:1] > _FLAT / 2, "float32"), 2 * _TEXTURE_REACH + 1).ravel() > _TEXTURED
    depth = cast(depth * ((plane == inner) & textured), "float32")
    return depth.reshape(greys[0].shape), margin.reshape(greys[0].shape)
