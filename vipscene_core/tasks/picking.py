"""Pick and place episodes, with MolmoSpaces' rules of success. Each function yields None for a try that failed."""

from __future__ import annotations

import math
from collections.abc import Iterator
from dataclasses import dataclass, replace

import numpy as np

from sim_export.pose import Array
from vipscene_core import catalogue
from vipscene_core.layout import FLOOR, Item
from vipscene_core.tasks.episode import Episode, Goal
from vipscene_core.tasks.hand import FINGERTIP, OPENING, Hand, arm_of, box_points, can_follow, pinched, standing_spots
from vipscene_core.tasks.roadmap import MAX_GEODESIC, DistanceField
from vipscene_core.tasks.site import Site, episode_along, in_turns, round_robin, rounded

LIFT, WEIGHT_BORNE = 0.01, 0.5
"""What counts as success: metres, and a share of the object's weight."""
RISE = np.array([0.0, 0.0, 0.04])
"""By which a held object is raised before it goes back the way that the hand came."""
_LONGEST = 0.3  # metres, of an object's sides: it is carried over the base
_GRIP_DEPTH = 0.025  # metres below an object's top at which fingers from above hold it
_OVER_SUPPORT = (
    0.003  # metres that fingertips, and the rays that stand for an object's underside, keep from its support
)
_GAP = 0.01  # metres that are kept round a held object, and between where it is put and an edge
_LEVEL = 0.002  # metres by which a receptacle's top may be uneven under an object
_RECEPTACLES, _SPOTS = 6, 12  # that are tried for one episode, and on each


@dataclass(frozen=True, eq=False)
class _Pick:
    item: Item
    hand: Hand
    laden: Array
    """(n, 3): points on the hand and the object, from the hand's position."""
    field: DistanceField
    """To the spots from which the arm can do it."""


def _loose_items(site: Site) -> list[Item]:
    """Light and small free bodies that bear nothing."""
    bearers, payload = {item.support for item in site.items.values()}, arm_of(site.world.robot)["payload"]
    pairs = ((item, site.models[name]) for name, item in site.items.items() if name not in bearers)
    return [
        item
        for item, model in pairs
        if not (model.fixed or model.joints) and max(item.size) <= _LONGEST and model.links[0].inertial.mass <= payload
    ]


def _tried_hands(site: Site, item: Item, *, from_above: bool) -> Iterator[Hand]:
    """About its centre of mass and square to its sides: from above, and then from each side."""
    model = site.models[str(item.id)]
    centre = (model.world_from_model @ model.links[0].model_from_link).apply(model.links[0].inertial.centre)
    bottom, (ahead, left, up) = item.position[2], item.pose.rotation.T
    height = max(item.size[2] - _GRIP_DEPTH, item.size[2] / 2, FINGERTIP + _OVER_SUPPORT)
    for closing in (ahead, left) if item.size[0] < item.size[1] else (left, ahead):
        yield Hand(np.array([*centre[:2], bottom + height]), -up, closing)
    for approach in () if from_above else (-ahead, ahead, left, -left):
        yield Hand(centre, approach, np.cross(up, approach))


def _find_pick(site: Site, item: Item, *, from_above: bool) -> _Pick | None:
    name, (x, y, z) = str(item.id), item.size
    for tried in _tried_hands(site, item, from_above=from_above):
        hand = pinched(site, tried, name, OPENING)
        if hand is None or not can_follow(site, hand.points, [hand.before, hand.position]):
            continue
        own = box_points((-x / 2, -y / 2, _OVER_SUPPORT), (x / 2, y / 2, z))
        laden = np.vstack([hand.points, item.pose.apply(own) - hand.position])
        if not can_follow(site, laden, [hand.position, hand.position + RISE, hand.before + RISE], [name]):
            continue
        both_ways = np.vstack([hand.points, laden + RISE])
        if len(spots := standing_spots(site, both_ways, hand.position, hand.before, [name])):
            return _Pick(item, hand, laden, site.roadmap.field(spots))
    return None


def _described(site: Site, item: Item) -> str:
    """Such as "the mug on the desk in the office"."""
    support = site.items[item.support].category if item.support in site.items else FLOOR
    return f"the {item.category} on the {support} {site.where(item.position)}"


def _goal(site: Site, pick: _Pick, position: Array, rule: str) -> Goal:
    return {
        "position": rounded(position),
        "rule": rule,
        "room": site.room_name(position),
        "category": pick.item.category,
        "object": str(pick.item.id),
        "grasp": pick.hand.as_json(),
        "arm": arm_of(site.world.robot),
    }


def _picking(site: Site, item: Item, rng: np.random.Generator) -> Iterator[Episode | None]:
    if (pick := _find_pick(site, item, from_above=False)) is None:
        return
    goal = _goal(site, pick, np.array(item.position), f"The object is held at least {LIFT} m above where it lay.")
    goal["lift"] = LIFT
    while True:
        path = site.path_to(pick.field, rng)
        yield episode_along(path, "pick", f"Pick up {_described(site, item)}.", goal, rng) if path else None


def _free_tops(site: Site, item: Item, receptacle: Item, rng: np.random.Generator) -> Iterator[Array]:
    """Positions for the object, turned as it is, on a level and bare part of a receptacle's top."""
    half = np.array([item.size[0] / 2 + _GAP, item.size[1] / 2 + _GAP, 0])
    underside = box_points(-half, half) @ item.pose.rotation.T
    for x, y in rng.uniform(-0.5, 0.5, (_SPOTS, 2)) * receptacle.size[:2]:
        over = receptacle.pose.apply((x, y, receptacle.size[2] + item.size[2]))
        drops, owners, _ = site.colliders.first_hits(over + underside, np.tile((0, 0, -1), (len(underside), 1)))
        if (owners == receptacle.id).all() and np.ptp(drops) <= _LEVEL:
            yield over - (0, 0, drops.min())


def _place_on(site: Site, pick: _Pick, receptacle: Item, rng: np.random.Generator) -> Episode | None:
    for position in _free_tops(site, pick.item, receptacle, rng):
        hand = replace(pick.hand, position=pick.hand.position + position - pick.item.position)
        if not can_follow(site, pick.laden, [hand.before + RISE, hand.position]):
            continue
        if not len(spots := standing_spots(site, pick.laden, hand.position, hand.before + RISE)):
            continue
        if (path := site.path_to(pick.field, rng)) is None:
            return None
        if (onwards := site.roadmap.field(spots)).distance(path[-1]) == math.inf:
            return None
        goal = _goal(site, pick, position, f"The receptacle bears at least {WEIGHT_BORNE:.0%} of the object's weight.")
        goal["receptacle"], goal["weight_borne"] = str(receptacle.id), WEIGHT_BORNE
        goal["release"], goal["carry_path"] = hand.as_json(), rounded(onwards.path(path[-1]))
        onto = f"the {receptacle.category} {site.where(position)}"
        return episode_along(path, "place", f"Move {_described(site, pick.item)} to {onto}.", goal, rng)
    return None


def _placing(site: Site, item: Item, tops: list[Item], rng: np.random.Generator) -> Iterator[Episode | None]:
    others = [
        each for each in tops if each.id != item.support and math.dist(each.position, item.position) < MAX_GEODESIC
    ]
    if not others or (pick := _find_pick(site, item, from_above=True)) is None:
        return
    while True:
        tries = (_place_on(site, pick, others[index], rng) for index in rng.permutation(len(others))[:_RECEPTACLES])
        yield next(filter(None, tries), None)


def picks(site: Site, rng: np.random.Generator) -> Iterator[Episode | None]:
    items = in_turns(_loose_items(site), lambda item: item.category, rng)
    return round_robin(_picking(site, item, rng) for item in items)


def places(site: Site, rng: np.random.Generator) -> Iterator[Episode | None]:
    """From a grasp from above, onto the top of another piece of furniture."""
    tops = [item for item in site.items.values() if "top" in catalogue.nearest(item.category).offers]
    tops = [item for item in tops if item.support not in site.items]
    items = in_turns(_loose_items(site), lambda item: item.category, rng)
    return round_robin(_placing(site, item, tops, rng) for item in items)
