"""Putting down the small things that the layout prior ordered."""

from __future__ import annotations

import itertools
import math
from collections.abc import Iterator, Sequence

import numpy as np

from sim_export.pose import Array, vec3
from vipscene_core.assets.rebuilding import rebuilt
from vipscene_core.dressing.dresser import Dresser
from vipscene_core.dressing.spaces import Space, settings, spots
from vipscene_core.layout import FLOOR
from vipscene_core.model.boxes import OrientedBox
from vipscene_core.model.draft import SurfaceItem
from vipscene_core.model.relations import related
from vipscene_core.model.scene import Placed
from vipscene_core.runtime.seeds import derive_seed

_SPOTS = 120  # tried on each surface
_HANDY = 1.1  # metres: the height of the shelf that is filled first


def _forms(thing: Placed, dresser: Dresser) -> Iterator[Placed]:
    """As it is, then as a parametric asset, then smaller."""
    yield thing
    if sturdy := next((option for option in thing.options if option.parametric), None):
        yield (thing := rebuilt(thing, dresser.library, sturdy))
    least = np.minimum(thing.category.min_size, thing.item.size)
    for share in (0.8, 0.6):
        yield rebuilt(
            thing, dresser.library, size=vec3(np.maximum(np.multiply(thing.item.size, share), least).round(3))
        )


def _by_kind(host: Placed, entry: SurfaceItem, dresser: Dresser) -> Iterator[list[Space]]:
    """What is "on" a tall bookcase is on its shelves."""
    is_tall = "shelves" in host.category.offers and host.item.size[2] > _HANDY
    first = ("inside", "shelves") if entry.inside else ("shelves",) if is_tall else ()
    for kind in dict.fromkeys((*first, "top", "shelves", "inside")):
        if spaces := [space for space in dresser.spaces(host) if space.kind == kind]:
            yield sorted(spaces, key=lambda space: abs(space.height - _HANDY))


def _spots(
    space: Space, thing: Placed, entry: SurfaceItem, near: Placed | None, rng: np.random.Generator
) -> tuple[Array, Array]:
    """Those first at which it has its relation to the thing that it is near. A stack is squared up."""
    centres, yaws = spots(space, thing, _SPOTS, rng, near)
    if space.host.category is thing.category:
        return np.vstack([space.host.item.position[:2], centres]), np.r_[space.host.item.yaw, yaws]
    if near is None:
        return centres, yaws
    boxes = OrientedBox.at(centres, yaws, thing.item.size, space.height)
    order = np.argsort(~related(entry.relation, boxes, OrientedBox.of([near.item])), kind="stable")
    return centres[order], yaws[order]


def _put_on(host: Placed, entry: SurfaceItem, thing: Placed, dresser: Dresser) -> Placed | None:
    rng = np.random.default_rng(derive_seed(dresser.seed, "order", thing.id))
    near = dresser.objects.get(str(entry.near))
    for spaces in _by_kind(host, entry, dresser):
        for form in _forms(thing, dresser):
            for overhang, space in itertools.product((False, True), spaces):
                laid = space.put(form, *settings(space, thing.category.name, dresser.seats(host)))
                if placed := laid or space.put(form, *_spots(space, form, entry, near, rng), overhang=overhang):
                    return placed
    return None


def place_surface_items(entries: Sequence[tuple[SurfaceItem, Placed]], dresser: Dresser) -> list[Placed]:
    """Each goes on its host. What was asked for and does not fit goes on other furniture, or on the floor beside it.

    Returns what was asked for and has lost its host.
    """
    supports: dict[str | None, str | None] = {thing.id: entry.item.support for entry, thing in entries}
    hosts = set(supports.values())

    def turn(pair: tuple[SurfaceItem, Placed]) -> tuple[int, bool, bool, bool, float]:
        """What stands on furniture first, of that what carries others or is placed by none, and then the largest."""
        entry, thing = pair
        level, support = 0, entry.item.support
        while support in supports:
            level, support = level + 1, supports[support]
        area = math.prod(thing.item.size[:2])
        return level, thing.id not in hosts, not thing.needed, entry.near is not None, -area

    lost, full = [], set()
    for entry, thing in sorted(entries, key=turn):
        host = dresser.objects.get(str(entry.item.support))
        if host is None:
            lost += [thing] if thing.needed else []
            continue
        others = dresser.by_room.get(dresser.room_of(host), []) if thing.needed else []
        others = sorted(
            (p for p in others if p.category.offers != ("seat",)), key=lambda p: p.category is not host.category
        )
        for each in (each for each in (host, *others) if (each.id, thing.item.size) not in full):
            if placed := _put_on(each, entry, thing, dresser):
                dresser.add(placed)
                break
            full.add((each.id, thing.item.size))
        else:
            if thing.needed:
                x, y, _ = host.item.pose.apply((0, (host.item.size[1] + thing.item.size[1]) / 2, 0))
                dresser.add(thing.but(position=(float(x), float(y), 0.0), yaw=host.item.yaw, support=FLOOR))
    return lost
