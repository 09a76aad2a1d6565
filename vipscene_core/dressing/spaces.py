"""The free space on one surface of one object, and finding a spot in it."""

from __future__ import annotations

import math
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from functools import cached_property

import numpy as np
import shapely

from sim_export.pose import Array, vec3
from vipscene_core.model.boxes import OrientedBox
from vipscene_core.model.polygons import in_world
from vipscene_core.model.prisms import SupportSurface, prisms_of
from vipscene_core.model.scene import Placed
from vipscene_core.model.visuals import reaches_into

_ELBOW_ROOM = 0.012  # metres between things: a gripper's finger, and more than the engine's margins
_HEAD_ROOM = 0.01  # metres
_HIGHEST = 1.2  # metres above a surface up to which other things can be in the way
_MAIN_TOP = 0.45  # of the largest open surface's area: less is an armrest or a rim
_NARROWEST = 0.07  # metres


@dataclass
class Space:
    """In the world's frame."""

    host: Placed
    kind: str
    """top, shelves or inside."""
    height: float
    polygon: shapely.Polygon
    clearance: float
    room: shapely.Polygon
    obstacles: list[shapely.Geometry] = field(default_factory=list)
    bottoms: list[float] = field(default_factory=list)

    @cached_property
    def frame(self) -> OrientedBox:
        """Its bounds, squared to its host."""
        pose = self.host.item.pose
        local = (shapely.get_coordinates(self.polygon) - pose.xyz[:2]) @ pose.rotation[:2, :2]
        middle = (local.min(axis=0) + local.max(axis=0)) / 2
        return OrientedBox.at(pose.apply((*middle, 0))[:2], self.host.item.yaw, (*np.ptp(local, axis=0), 1))[0]

    def take(self, footprint: shapely.Geometry, bottom: float) -> None:
        self.obstacles.append(footprint)
        self.bottoms.append(bottom)

    def put(self, thing: Placed, centres: Array, yaws: Array | float, *, overhang: bool = False) -> Placed | None:
        """At the first of (n, 2) spots that is free.

        `overhang` is the last resort: only its feet need be on the surface, and repair sees to its host's visuals.
        """
        size = thing.item.size
        if size[2] + _HEAD_ROOM > self.clearance or not len(centres):
            return None
        boxes = OrientedBox.at(centres, yaws, size)
        padded = boxes.polygons(-_ELBOW_ROOM)
        if overhang:
            x0, y0, x1, y1 = prisms_of(thing.asset).feet.bounds
            feet = OrientedBox.at(
                boxes.point((x0 + x1) / 2, (y0 + y1) / 2), yaws, (0.9 * (x1 - x0), 0.9 * (y1 - y0), 1)
            )
            free = shapely.covers(self.polygon, feet.polygons()) & shapely.covers(self.room, padded)
        else:
            free = shapely.covers(self.polygon, padded)
        top = self.height + size[2] + _HEAD_ROOM
        near = np.array([each for each, low in zip(self.obstacles, self.bottoms, strict=True) if low < top], object)
        for index in np.flatnonzero(free):
            if shapely.intersects(padded[index], near).any():
                continue
            position = vec3((*centres[index].round(4), self.height))
            yaw = round(math.remainder(boxes.yaw[index], math.tau), 4)
            placed = thing.but(position=position, yaw=yaw, support=self.host.id)
            if overhang or not reaches_into(self.host, placed):
                self.take(boxes[index].polygons().item(), self.height)
                if thing.asset.joints:  # its door needs room
                    self.take(boxes[index].ahead(size[1]).polygons().item(), self.height)
                return placed
        return None


def _kind(surface: SupportSurface, host: Placed) -> str:
    return "top" if surface.clearance == math.inf else "inside" if host.asset.joints else "shelves"


def spaces_of(host: Placed, neighbours: Sequence[Placed], room: shapely.Polygon) -> Iterator[Space]:
    """From the highest down, each knowing what of its host and the neighbours reaches over it."""
    surfaces = prisms_of(host.asset).surfaces
    largest = max((each.polygon.area for each in surfaces if each.clearance == math.inf), default=0.0)
    bodies = [(each.item, prisms_of(each.asset)) for each in (host, *neighbours)]
    outlines = np.concatenate([in_world(np.array(body.outlines, object), item) for item, body in bodies])
    spans = np.vstack([body.spans + item.position[2] for item, body in bodies])
    for surface in surfaces:
        kind, height = _kind(surface, host), host.item.position[2] + surface.height
        is_rim = kind == "top" and surface.polygon.area < _MAIN_TOP * largest
        if is_rim or surface.polygon.buffer(-_NARROWEST / 2).is_empty:
            continue
        polygon = in_world(surface.polygon, host.item)
        over = (
            (spans[:, 1] > height + 1e-4) & (spans[:, 0] < height + _HIGHEST) & shapely.dwithin(outlines, polygon, 0.3)
        )
        yield Space(host, kind, height, polygon, surface.clearance, room, list(outlines[over]), list(spans[over, 0]))


def settings(space: Space, category: str, seats: Sequence[Placed]) -> tuple[Array, Array]:
    """The spots and yaws at which a thing of the table's setting lies before each seat."""
    centres, yaws = [], []
    for name, inwards, aside in space.host.category.clutter.place_setting if space.kind == "top" else ():
        for seat in seats if name == category else ():
            sight = shapely.LineString(seat.item.pose.apply([(0, 0, 0), (0.9, 0, 0)])[:, :2])
            if len(edge := shapely.get_coordinates(sight.intersection(space.polygon))):
                centres.append(OrientedBox.at(edge[0], seat.item.yaw, (1, 1, 1))[0].point(inwards, -aside))
                yaws.append(seat.item.yaw)
    return np.reshape(centres, (-1, 2)), np.array(yaws)


def spots(
    space: Space, thing: Placed, count: int, rng: np.random.Generator, near: Placed | None = None
) -> tuple[Array, Array]:
    """Spots and yaws to try, the best first: where its kind belongs, or near another thing, or anywhere."""
    frame, spot = space.frame, thing.category.placement.spot
    play = np.maximum(frame.half - np.divide(thing.item.size[:2], 2) - 1.2 * _ELBOW_ROOM, 0)
    shares = rng.uniform(-1, 1, (count, 2))
    if spot:
        ideal = np.array([{"back": -1, "centre": 0, "front": 0.8}[spot], 0])
        shares[: count // 2, 0], shares[0], shares[1] = ideal[0], ideal, 0
        shares = shares[np.argsort(np.abs((shares - ideal) * play) @ (3, 1), kind="stable")]
    centres = frame.point(*(shares * play).T)
    if near:
        centres = centres[np.argsort(np.linalg.norm(centres - near.item.position[:2], axis=1), kind="stable")]
    is_tidy = spot is not None or space.kind != "top" or max(thing.item.size[:2]) > 0.3 or bool(thing.asset.joints)
    turns = np.zeros(count) if is_tidy else rng.normal(0, 0.25 if thing.category.has_front else 0.7, count)
    if spot is None and not thing.category.has_front:
        turns[count // 2 :] = np.resize([0, math.pi / 2], count - count // 2)
    return centres, frame.yaw + turns
