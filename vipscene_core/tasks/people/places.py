"""Where people have reason to stop: at the furniture, and here and there on open floor."""

from __future__ import annotations

import math
from collections.abc import Iterator, Sequence
from dataclasses import dataclass

import numpy as np
import shapely
from scipy.spatial import KDTree

from sim_export.pose import Array, Vec2
from vipscene_core import catalogue
from vipscene_core.layout import FLOOR, WALL
from vipscene_core.tasks.site import Site

_APART = 0.7  # metres between two places, so that both can be taken
_AT_HAND = 0.5  # metres before a piece of furniture at which its user stands, and by which the spot may miss that
_OFF_DOORS = 0.9  # metres from a doorway, and from the robot's start, within which nobody stops
_OPEN_PLACES = 3  # places in all for each person, up to which open floor is added to the furniture's


@dataclass(frozen=True)
class Place:
    position: Vec2
    facing: float | None = None
    """The yaw towards what there is to do there."""


def _at_furniture(site: Site, spots: Array) -> Iterator[Place]:
    tree = KDTree(spots)
    for item in site.items.values():
        if item.support in (FLOOR, WALL) and catalogue.nearest(item.category).collides:
            missed, index = tree.query(item.pose.apply((item.size[0] / 2 + _AT_HAND, 0, 0))[:2])
            if missed <= _AT_HAND and site.room_at(spots[index]) == site.room_at(item.position):
                x, y = spots[index].tolist()
                yield Place((x, y), math.atan2(item.position[1] - y, item.position[0] - x))


def find_places(
    site: Site, spots: Array, kept_free: Sequence[Vec2], people: int, rng: np.random.Generator
) -> list[Place]:
    """Of the (n, 2) spots on which a person fits."""
    doorways = [shapely.LineString(door) for area in site.world.areas for door in area.doors]
    in_the_way = shapely.union_all([*doorways, *map(shapely.Point, kept_free)]).buffer(_OFF_DOORS)
    spots = spots[~shapely.contains_xy(in_the_way, spots)]
    if not len(spots):
        return []
    places: list[Place] = []
    tree, is_taken = KDTree(spots), np.zeros(len(spots), bool)

    def add(place: Place) -> None:
        if not is_taken[tree.query(place.position)[1]]:
            places.append(place)
            is_taken[tree.query_ball_point(place.position, _APART)] = True

    for place in _at_furniture(site, spots):
        add(place)
    while len(places) < _OPEN_PLACES * (people + 1) and not is_taken.all():
        x, y = rng.choice(spots[~is_taken]).tolist()
        add(Place((x, y)))
    return places
