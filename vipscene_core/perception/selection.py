"""One object for each piece of furniture: its parts are joined, and its other names dropped."""

from __future__ import annotations

import math
from collections.abc import Sequence
from dataclasses import replace

import numpy as np
from scipy.spatial import KDTree

from vipscene_core.layout import CEILING, FLOOR, SURFACE, WALL
from vipscene_core.perception.extent import around
from vipscene_core.perception.naming import Named, is_detected, name
from vipscene_core.perception.things import Thing, joined, thinned
from vipscene_core.perception.vocabulary import vocabulary

MIN_CONFIDENCE = 0.5
_NEAR = 0.07  # metres, besides the depths' own error
_MOSTLY = 0.55
_TOUCHING = 0.04  # the share of a cloud that lies near the other
_REACH = 0.35  # metres between a thing and what was seen of its support
_HIDDEN_FOOT = 0.62  # the share of its height that may be hidden of something standing
_ACROSS_A_CORNER = 0.3  # radians between the joint box and those of both its parts
_BACK = 0.2  # metres of thickness
_OVERSIZE = 1.1  # joined parts may pass the category's greatest size by this factor


def _share_within(part: Thing, whole: Thing) -> float:
    """Of the part's points: those over or under the whole's points, and within its span of heights."""
    points = thinned(part.points, 500)
    distances = KDTree(whole.points[:, :2]).query(points[:, :2])[0]
    level = (points[:, 2] < whole.extent.high[2] + 0.04) & (points[:, 2] > whole.extent.low[2] - 0.1)
    return float(np.mean((distances < _NEAR + whole.blur / 2) & level))


def _alike(first: Named, second: Named) -> bool:
    one, other = first.category, second.category
    return first.support == second.support and (one is other or one.like == other.name or other.like == one.name)


def _union(first: Named, second: Named) -> Named | None:
    """Both as one, if a category of theirs can be that large."""
    thing = joined(first.thing, second.thing)
    turns = (math.remainder(thing.extent.yaw - part.thing.extent.yaw, math.pi / 2) for part in (first, second))
    if min(map(abs, turns)) > _ACROSS_A_CORNER:
        return None
    size = thing.extent.size - 2 * thing.blur
    for kind in (first.category, second.category):
        if (np.sort(size[:2]) < _OVERSIZE * np.sort(kind.max_size[:2])).all() and size[2] < kind.max_size[2]:
            return replace(first, thing=thing, category=kind)
    return None


def _is_back_of(part: Thing, whole: Named) -> bool:
    """Whether it is the headboard or the backrest: a slab along one whole side."""
    own, other = around(part.points, whole.thing.extent.yaw), whole.thing.extent
    thin = int(own.size[:2].argmin())
    is_slab = own.size[thin] < _BACK + 4 * part.blur and other.high[2] * 0.7 < own.high[2] < whole.category.max_size[2]
    is_as_wide = np.abs([own.low - other.low, own.high - other.high])[:, 1 - thin].max() < 0.25 * other.size[1 - thin]
    size = np.maximum(own.high, other.high) - np.minimum(own.low, other.low) - 4 * part.blur
    fits = (np.sort(size[:2]) < np.sort(whole.category.max_size[:2])).all() and own.low[2] < other.high[2] + _NEAR
    return bool(whole.category.name in vocabulary().high_backed and is_slab and is_as_wide and fits)


def _stands_apart(part: Named, whole: Named) -> bool:
    """Whether it is an object of its own although it lies within the other: a tucked chair, a lamp on a shelf."""
    if not whole.category.collides or not part.category.collides:
        return part.category is not whole.category
    if part.support == SURFACE and part.thing.extent.size.max() < 0.6 * whole.thing.extent.size.max():
        return is_detected(part) or bool({"top", "shelves"} & set(whole.category.offers) and part.confidence > 0.8)
    pairs = ((part, whole), (whole, part))
    tucked = any(vocabulary().tucks(a.category.name, b.category.name) and is_detected(a) for a, b in pairs)
    return tucked and part.confidence > 0.7


def _held(named: Named, others: Sequence[Named]) -> Named | None:
    """With its support checked against the furniture. What floats with none is a decoration, and is dropped."""
    extent, kind = named.thing.extent, named.category
    for other in others if named.support != CEILING else ():
        below = other.thing.extent
        if not other.category.offers or (below.low[2] > extent.low[2]):
            continue
        offset = below.local(extent.centre)[:2]
        outside = np.max([below.low[:2] - offset, offset - below.high[:2]])
        above = extent.low[2] - other.top
        on_top = above > -_NEAR - other.thing.blur
        if above > _REACH:
            continue
        if named.support == SURFACE and outside < _REACH:
            return replace(named, rests_at=other.top if on_top else None)
        if named.support == FLOOR and on_top and outside < _NEAR:  # its foot cannot pass through what is under it
            raised = name(named.thing, (SURFACE,))
            if raised.confidence > MIN_CONFIDENCE or raised.category.name == kind.like:
                return replace(raised, rests_at=other.top)
    if named.support != SURFACE:
        return named
    if WALL in kind.supports:
        return replace(named, support=WALL)
    stands = FLOOR in kind.supports and extent.low[2] < _HIDDEN_FOOT * extent.high[2] < _HIDDEN_FOOT * kind.max_size[2]
    return replace(named, support=FLOOR) if stands else None


def select(candidates: Sequence[Named]) -> list[Named]:
    def rank(named: Named) -> float:
        """Of two equally sure things the larger is the whole."""
        return named.confidence * float(np.linalg.norm(named.thing.extent.size)) ** 0.3

    kept: list[Named] = []
    for named in sorted((n for n in candidates if n.confidence >= MIN_CONFIDENCE), key=rank, reverse=True):
        for index, other in enumerate(kept):
            if named.category.name in vocabulary().backs and _is_back_of(named.thing, other):
                kept[index] = replace(other, thing=joined(other.thing, named.thing))
                break
            inside, outside = _share_within(named.thing, other.thing), _share_within(other.thing, named.thing)
            if _alike(named, other) and max(inside, outside) > _TOUCHING:
                together = named.thing.outlines.keys() & other.thing.outlines.keys()
                twins = bool(together) and is_detected(named) and is_detected(other)
                if (not twins or max(inside, outside) > _MOSTLY) and (union := _union(other, named)):
                    kept[index] = union
                    break
            if inside > _MOSTLY and not _stands_apart(named, other):
                break
            if outside > _MOSTLY and not _stands_apart(other, named):
                break
        else:
            kept.append(named)
    return [held for named in kept if (held := _held(named, [other for other in kept if other is not named]))]
