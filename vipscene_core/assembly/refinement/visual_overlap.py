"""Objects whose visuals cut each other though their collision shapes are clear, and the shift that parts them."""

from __future__ import annotations

import itertools
import math
from collections.abc import Iterator

import fcl
import numpy as np
import shapely

from sim_export.pose import Array, Vec3, vec3
from vipscene_core.assembly.refinement.refine import freedom
from vipscene_core.assembly.refinement.regions import support_region
from vipscene_core.model.boxes import OrientedBox
from vipscene_core.model.scene import Placed, Scene
from vipscene_core.model.visuals import VISUAL_TOLERANCE, reaches_into, triangles_near

_WAYS = np.array([way for way in itertools.product((0, 1, -1), repeat=3) if any(way)])
_PROBES = VISUAL_TOLERANCE * _WAYS / np.linalg.norm(_WAYS, axis=1, keepdims=True)
_SHIFTS = (0.02, 0.04, 0.07, 0.12, 0.2)  # metres that are tried, to part two objects


class _Pair:
    """The triangles of two objects that can meet while the first is shifted by up to `reach`."""

    def __init__(self, first: Placed, second: Placed, reach: float) -> None:
        self._first, self._second = self._mesh(first, second, reach), self._mesh(second, first, reach)

    @staticmethod
    def _mesh(placed: Placed, other: Placed, reach: float) -> fcl.CollisionObject:
        near = triangles_near(placed, other.item.pose, other.item.size, reach)
        vertices, tree = placed.item.pose.apply(near.reshape(-1, 3)), fcl.BVHModel()
        tree.beginModel(len(vertices), len(near))
        tree.addSubModel(vertices, np.arange(len(vertices)).reshape(-1, 3))
        tree.endModel()
        return fcl.CollisionObject(tree)

    def cuts(self, shift: Array) -> bool:
        """Whether they cross at that shift, and no further one within the tolerance frees them."""
        for probe in (np.zeros(3), *_PROBES):
            self._first.setTranslation(shift + probe)
            if not fcl.collide(self._first, self._second):
                return False
        return True


def visual_overlaps(scene: Scene) -> Iterator[tuple[Placed, Placed]]:
    """A rug is left out: it is no thicker than the tolerance, and furniture stands on the floor beneath it."""
    objects = [placed for placed in scene.objects.values() if placed.category.collides]
    boxes = OrientedBox.of([placed.item for placed in objects])
    footprints = boxes.polygons()
    pairs = shapely.STRtree(footprints).query(footprints)
    pairs = pairs[:, (pairs[0] < pairs[1]) & boxes[pairs[0]].cuts(boxes[pairs[1]], VISUAL_TOLERANCE)]
    for first, second in ((objects[a], objects[b]) for a, b in sorted(pairs.T.tolist())):
        may_cut = reaches_into(first, second) and reaches_into(second, first)
        if may_cut and _Pair(first, second, VISUAL_TOLERANCE).cuts(np.zeros(3)):
            yield first, second


def parting_shift(placed: Placed, other: Placed, scene: Scene) -> Vec3 | None:
    """The shortest of a few shifts at which its visuals are clear of the other's, and it keeps its support."""
    pair, region = _Pair(placed, other, _SHIFTS[-1] + VISUAL_TOLERANCE), support_region(placed, scene)
    room = scene.polygons[scene.room_at(placed.item.position)].buffer(1e-3)
    for distance, eighth in itertools.product(_SHIFTS, range(8)):
        angle = other.item.yaw + eighth * math.pi / 4
        shift = np.append(freedom(placed) @ (distance * math.cos(angle), distance * math.sin(angle)), 0)
        there = placed.shifted(vec3(shift)).item
        is_held = region is None or region.dwithin(shapely.Point(there.position[:2]), 1e-4)
        if shift.any() and is_held and room.covers(there.footprint) and not pair.cuts(shift):
            return vec3(shift)
    return None
