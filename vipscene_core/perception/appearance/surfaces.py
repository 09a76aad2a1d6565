"""The colour and the material of the floor and of the walls."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass, replace

import cv2
import numpy as np

from sim_export.pose import Array, vec3
from vipscene_core.catalogue.labels import label_set
from vipscene_core.layout import FLOOR, WALL, Colour
from vipscene_core.model.detections import Embedder, Masks
from vipscene_core.perception.appearance.colours import balanced, main_colour
from vipscene_core.perception.fit.layout_fit import FittedObject
from vipscene_core.perception.ray_casting import ON_FLOOR, ON_WALL, STRIDE, render
from vipscene_core.perception.room.outline import Outline
from vipscene_core.perception.survey import Survey

_NEAR, _NOISES = 0.1, 4.0  # a measured point is on a surface within these metres, plus so many times its noise
_MIN_PIXELS = 60  # for a surface to count as seen
_OTHER_THING = 0.6  # the probability from which a mask shows something else on the surface
_SAMPLES = 3  # views in which the material is classified
_SQUARE = 1.6  # times the widest square in the mask: a larger sample shows more furniture than pattern
_UNSHADING, _BLACK = 0.55, 0.01  # power on brightness: walls are filmed in shade, and a simulator shades them again
_SHADOW = {FLOOR: 0.25, WALL: 0.5}  # of its pixels. What stands before a wall, and was not found, is mostly darker.
_GLARE = {FLOOR: 0.3, WALL: 0.0}  # of its pixels. A floor mirrors the windows.
_PATCH = 0.5  # the weight of a bare patch against the whole frame. It is often too small to show a pattern.
_USUAL = 1.0  # log-odds for a surface's first material


@dataclass(frozen=True)
class Finish:
    colour: Colour | None = None
    material: str | None = None


def _bare(seen: Survey, placed: Sequence[FittedObject], room: Outline, ceiling: float) -> Array:
    """(looked, h, w): the part of the building that each pixel shows, or -1 where something is before or on it."""
    labels, parts = label_set(), []
    openings = labels.among(labels.having("flat"))
    for index, found in zip(seen.looked, seen.detections, strict=True):
        view = seen.views[index]
        shown, depth = render(view, placed, room, ceiling), view.depth[::STRIDE, ::STRIDE]
        is_other = np.maximum(np.exp(found.names) @ openings, found.detected.max(axis=1)) > _OTHER_THING
        covered = (shown.enters < shown.shell + _NEAR).any(axis=0) | found.masks[is_other, ::STRIDE, ::STRIDE].any(
            axis=0
        )
        # A glossy floor's depth lies beyond it, so only a nearer one counts against a pixel.
        covered |= (depth > 0) & (depth < shown.shell - _NEAR - _NOISES * seen.noise * depth)
        parts.append(np.where(covered, -1, shown.part))
    return np.array(parts)


def _sample(rgb: np.ndarray, mask: Masks) -> np.ndarray:
    """The square of the image round the mask's most open place."""
    openness = cv2.distanceTransform(np.pad(mask, 1).astype(np.uint8), cv2.DIST_C, 3)[1:-1, 1:-1]
    zoom = len(rgb) / len(mask)
    row, column = (round(zoom * each) for each in np.unravel_index(openness.argmax(), openness.shape))
    half = round(zoom * _SQUARE * openness.max())
    return rgb[max(row - half, 0) : row + half, max(column - half, 0) : column + half]


def _finish(label: str, masks: Masks, seen: Survey, gains: Array, embedder: Embedder | None) -> Finish:
    areas, images = masks.sum(axis=(1, 2)), [seen.views[index].rgb for index in seen.looked]
    if areas.sum() < _MIN_PIXELS:
        return Finish()
    pixels = np.vstack([image[:: 2 * STRIDE, :: 2 * STRIDE][mask] for image, mask in zip(images, masks, strict=True)])
    brightness, materials = pixels.sum(axis=1), label_set().labels[label].materials
    colour = main_colour(
        balanced(pixels[brightness <= np.quantile(brightness, 1 - _GLARE[label])], gains), _SHADOW[label]
    )
    if embedder is None or not materials:
        return Finish(colour)
    best = [row for row in np.argsort(-areas, kind="stable")[:_SAMPLES] if areas[row]]
    samples = [embedder.embed(balanced(_sample(images[row], masks[row]), gains)) for row in best]
    wholes = ((seen.detections[row].embedding, images[row]) for row in best)
    frames = [embedder.embed(image) if known is None else known for known, image in wholes]
    sample, frame = np.average([samples, frames], axis=1, weights=areas[best])
    odds = embedder.logits(frame, [phrases[0] for phrases in materials.values()])
    odds += _PATCH * np.array([embedder.logits(sample, phrases).max() for phrases in materials.values()])
    odds[0] += _USUAL
    return Finish(colour, list(materials)[int(odds.argmax())])


def floor_and_walls(
    seen: Survey, placed: Sequence[FittedObject], room: Outline, ceiling: float, gains: Array, embedder: Embedder | None
) -> tuple[Finish, Finish]:
    """`gains` are the white balance. With no embedder there are only colours."""
    parts = _bare(seen, placed, room, ceiling)
    walls = _finish(WALL, parts == ON_WALL, seen, gains, embedder)
    if walls.colour:
        lighter = np.multiply(walls.colour, max(*walls.colour, _BLACK) ** (_UNSHADING - 1))
        walls = replace(walls, colour=vec3(lighter.round(3)))
    return _finish(FLOOR, parts == ON_FLOOR, seen, gains, embedder), walls
