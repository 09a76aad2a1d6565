"""One room from footage with no depth: the standpoint that shows most, and those that share furniture with it."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from dataclasses import replace

import numpy as np

from vipscene_core.catalogue.labels import label_set
from vipscene_core.layout import FLOOR
from vipscene_core.model.boxes import turning
from vipscene_core.model.detections import Detections, Masks, Recogniser
from vipscene_core.model.images import RgbImage
from vipscene_core.perception.segmentation.tracking import Tracker
from vipscene_core.perception.single_view.blocks import Block
from vipscene_core.perception.single_view.regions import PART
from vipscene_core.perception.single_view.registration import Registration, moved, register
from vipscene_core.perception.single_view.scene import Sketch, pixels_below, sketch
from vipscene_core.reconstruction.views import Reconstruction, pixel_rays
from vipscene_core.runtime.cache import digest
from vipscene_core.runtime.progress import Progress

_UNDETECTED, _FOOTLESS = 0.15, 0.4  # the worth of such furniture, when a standpoint is chosen
_LARGE = 0.1  # of an image: a larger piece adds no more to a view's worth
_LIKE_A_FLOOR = 0.3  # the probability from which a mask is one
_WORTH_A_SKETCH = 0.3  # of the best standpoint's worth: one with less shows too little furniture to be placed


def _richness(found: Detections) -> float:
    """How much furniture a view shows, and how surely. What has no floor showing under it counts less."""
    words, chances = label_set(), np.exp(found.names)
    stands = words.among([kind.name for kind in words.objects if kind.supports[0] == FLOOR and kind.collides])
    sure = np.maximum((found.detected * stands).max(axis=1), _UNDETECTED * (chances @ stands))
    floor = found.masks[chances @ words.among([FLOOR]) > _LIKE_A_FLOOR].any(axis=0)
    counted, total = floor.copy(), 0.0
    for row in np.argsort(-sure, kind="stable"):
        grounded = np.any(pixels_below(found.masks[[row]]) & floor)
        total += sure[row] * (1 if grounded else _FOOTLESS) * np.sqrt(min(np.mean(found.masks[row] & ~counted), _LARGE))
        counted |= found.masks[row]
    return total


class _Informed:
    """A recogniser for the sketches' views. It gives each piece of furniture whole and once, and not its parts."""

    def __init__(self, recogniser: Recogniser, sketches: Sequence[Sketch]) -> None:
        self.models, self.name, self._detect = recogniser.models, recogniser.name, recogniser.detect
        self._rows = {digest(view.rgb): (each, row) for each in sketches for row, view in enumerate(each.views)}

    def detect(self, rgb: RgbImage, tick: Callable[[], None]) -> Detections:
        (own, row), found = self._rows[digest(rgb)], self._detect(rgb, tick)
        if not (shown := [piece for piece in own.furniture if piece.masks[row].any()]):
            return found
        covered = np.any([piece.masks[row] for piece in shown], axis=0)
        rest = (found.masks & covered).sum(axis=(1, 2)) < PART * found.masks.sum(axis=(1, 2))
        shown = [piece for piece in shown if own.views[row].depth[piece.masks[row]].any()]
        masks = np.vstack([*(piece.masks[[row]] for piece in shown), found.masks[rest]])
        names = np.vstack([*(piece.names for piece in shown), found.names[rest]])
        return Detections(masks, names, np.vstack([*(piece.detected for piece in shown), found.detected[rest]]))


def _joined(own: Sketch, place: Registration, known: Sequence[Block]) -> Sketch:
    """In the room's frame, with depth only for what is new. Two guesses of one piece would make two pieces."""
    views = [view.moved(turning(place.yaw), turning(place.yaw).T @ place.shift) for view in own.views]
    regions, rays, position = list(own.blocks), pixel_rays(views), views[0].position
    depth = np.array([view.depth for view in views])
    blocks = {
        e: moved(own.blocks[e], place.yaw, place.shift) for row, e in enumerate(regions) if row not in place.shared
    }
    is_new: Masks = np.zeros(depth.shape, bool)
    for region in blocks:
        is_new |= region.masks
    for block in known:
        depth[~is_new & (moved(block, 0.0, -position).hits(rays.reshape(-1, 3)).reshape(depth.shape) < depth)] = 0
    for region in own.furniture:
        depth[region.masks & ~is_new] = 0
    return Sketch([replace(view, depth=each) for view, each in zip(views, depth, strict=True)], own.furniture, blocks)


def _registered(sketches: Sequence[Sketch]) -> dict[int, Sketch]:
    """By row: the first, and those that can be placed, the surest first."""
    placed = {0: sketches[0]}
    while True:
        known = [block for each in placed.values() for block in each.blocks.values()]
        waiting = (row for row in range(len(sketches)) if row not in placed)
        places = {row: place for row in waiting if (place := register(list(sketches[row].blocks.values()), known))}
        if not places:
            return placed
        row = max(places, key=lambda row: places[row].score)
        placed[row] = _joined(sketches[row], places[row], known)


def with_depth(
    built: Reconstruction,
    recogniser: Recogniser,
    tracker: Tracker,
    camera_height: float | None,
    device: str,
    progress: Progress,
) -> tuple[Reconstruction, Recogniser]:
    """Views with the floor at 0 and about in metres, and the recogniser to go on with."""
    found: list[Detections] = []
    for view in built.views:
        found.append(recogniser.detect(view.rgb, lambda: progress("recognise", len(found) / len(built.views))))
    worths = np.array([sum(_richness(found[row]) for row in spot.rows) for spot in built.standpoints])
    order = np.argsort(-worths, kind="stable")[: max(np.sum(worths > _WORTH_A_SKETCH * worths.max()), 1)]
    spots, sketches = [built.standpoints[row] for row in order], []
    for spot in spots:
        views, own = [built.views[row] for row in spot.rows], [found[row] for row in spot.rows]
        sketches.append(sketch(views, own, recogniser, tracker, camera_height, device, progress))
    placed = _registered(sketches)
    views = [view for each in placed.values() for view in each.views]
    coverage = sum(spots[row].coverage for row in placed)
    built = replace(
        built, views=views, coverage=coverage, standpoints=(), single_viewpoint=True, joined_photos=len(placed) > 1
    )
    return built, _Informed(recogniser, list(placed.values()))
