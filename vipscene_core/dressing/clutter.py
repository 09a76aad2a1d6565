"""What gathers in a room that is lived in: things on tops and shelves and inside furniture, in stacks and settings."""

from __future__ import annotations

import itertools
import math
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace
from functools import cache

import numpy as np
import shapely

from sim_export.pose import vec3
from vipscene_core.assets.candidates import candidates
from vipscene_core.assets.rebuilding import rebuilt
from vipscene_core.catalogue import categories, kinds_of, placement
from vipscene_core.catalogue.rooms import ANY_ROOM, room_kinds
from vipscene_core.dressing.dresser import Dresser
from vipscene_core.dressing.spaces import Space, settings, spots
from vipscene_core.layout import MAX_OBJECTS, Item
from vipscene_core.model.prisms import prisms_of
from vipscene_core.model.scene import CLUTTER, Placed
from vipscene_core.runtime.progress import Progress
from vipscene_core.runtime.seeds import derive_seed


@dataclass(frozen=True)
class _Level:
    density: dict[str, tuple[float, int]]
    """For one round, by kind of space: things a square metre, and the most on one surface."""
    enough: int
    """Objects that a room should reach, in at most `rounds`."""
    rounds: int
    most: int
    """Added to one room."""
    laid: float
    """The chance that a table is laid."""
    repeats: int
    """Times that one surface may draw each entry of its list in a round."""


LEVELS = {
    "normal": _Level({"top": (4.5, 4), "shelves": (7.0, 3), "inside": (0.9, 1)}, 26, 2, 150, 0.6, 1),
    "dense": _Level({"top": (16.0, 14), "shelves": (18.0, 7), "inside": (9.0, 4)}, 115, 6, 600, 1.0, 2),
}
MOST_IN_A_WORKPLACE = 80
"""Small things in the whole of a large one."""
_OUT_OF_SIGHT = 2.0  # metres above which nobody leaves things on a top
_STACKED = 0.45  # the chance that one more is put on a thing that stacks
_STYLES = 3  # of each small thing in one world: few, so that they share their files
_KINDS = 6  # of each broad category in one world, for the same reason
_SPOTS = 12  # tried for each thing


class _Scatterer:
    def __init__(self, dresser: Dresser) -> None:
        self.dresser = dresser
        self.sample, self.choices = cache(self._sample), cache(self._choices)

    def _sample(self, category: str, style: int) -> Placed:
        """A small thing at its asset's own size, not yet anywhere."""
        library, seed = self.dresser.library, derive_seed(self.dresser.seed, CLUTTER, category, style)
        item = Item(category=category, size=placement(category).size, position=(0, 0, 0), finish=seed)
        ranked = [entry for _, entry in candidates(item, None, library, seed, exact=False)]
        # Only one style may be a mesh: free bodies made of hulls are what slows a simulator most.
        entry, *options = ranked if style == _STYLES - 1 else sorted(ranked, key=lambda each: not each.parametric)
        own = np.clip(entry.size, categories()[category].min_size, np.multiply(item.size, 1.4))
        designed = item.size if entry.size == categories()[category].size else entry.size
        asset = library.build(entry, designed if entry.parametric else library.fitted_size(entry, vec3(own)), seed=seed)
        return Placed(item.but(asset=entry.id, size=asset.size), asset, item, tuple(options), added=CLUTTER)

    def _choices(self, name: str, barred: frozenset[str]) -> list[tuple[str, int]]:
        """This world's few categories and styles for a name. A broad one, such as fruit, stands for its kinds too."""
        choices = [(name, style) for style in range(_STYLES)]
        choices += [(kind, 0) for kind in kinds_of(name) if kind not in barred]
        return sorted(choices, key=lambda choice: derive_seed(self.dresser.seed, CLUTTER, *choice))[:_KINDS]

    def _stack(self, base: Placed, space: Space, rng: np.random.Generator) -> None:
        """Only what is flat on top and lower than it is wide. A stack in a drawer would keep it from opening."""
        *plan, thickness = base.item.size
        if space.kind == "inside" or thickness >= min(plan) or base.category.placement.stacks < 2:
            return
        tops = [surface for surface in prisms_of(base.asset).surfaces if surface.height > thickness - 1e-4]
        if not any(top.polygon.contains(shapely.Point(0, 0)) for top in tops):
            return
        ceiling = min([space.height + space.clearance, *(low for low in space.bottoms if low > space.height + 1e-6)])
        for _ in range(base.category.placement.stacks - 1):
            height = base.item.position[2] + thickness
            if height + thickness + 0.01 > ceiling or rng.random() > _STACKED:
                return
            finish = derive_seed(self.dresser.seed, "stack", int(rng.integers(_STYLES)))
            upper = base.but(id=None, position=(*base.item.position[:2], height), support=base.id, finish=finish)
            base = self.dresser.add(rebuilt(upper, self.dresser.library))

    def lay(self, space: Space, barred: frozenset[str]) -> None:
        for category, *_ in space.host.category.clutter.place_setting:
            if category not in barred:
                thing = self.sample(category, 0)
                across = math.pi / 2 * (thing.item.size[1] > 1.5 * thing.item.size[0])  # cutlery points away
                for centre, yaw in zip(*settings(space, category, self.dresser.seats(space.host)), strict=True):
                    if placed := space.put(thing, centre[None], yaw + across):
                        self.dresser.add(placed)

    def scatter(
        self, space: Space, names: Sequence[str], barred: frozenset[str], wanted: float, rng: np.random.Generator
    ) -> None:
        """Each name is drawn once before any is drawn again."""
        count = int(wanted + rng.random())
        for name in np.resize(rng.permutation(names), 2 * count).tolist() if names else ():
            if not count:
                return
            choices = self.choices(name, barred)
            thing = self.sample(*choices[rng.integers(len(choices))])
            if placed := space.put(thing, *spots(space, thing, _SPOTS, rng)):
                self._stack(self.dresser.add(placed), space, rng)
                count -= 1


def _wanted(space: Space, names: Sequence[str], level: _Level) -> float:
    """How many things one round puts on a surface, on average."""
    density, most = level.density[space.kind]
    is_open, repeats = space.kind != "inside", level.repeats + (space.kind == "shelves")
    usual = min(density * space.polygon.area + 0.6 * is_open, most, len(names) * repeats)
    return usual * space.host.category.clutter.density


def _gathering(space: Space, room_kind: str | None) -> Sequence[str]:
    """What belongs on a surface. Open and closed shelves stand in for each other, as assets of one kind differ."""
    usual = space.host.category.clutter
    names = usual.top if space.kind == "top" else getattr(usual, space.kind) or usual.shelves or usual.inside
    kind = room_kinds().get(str(room_kind), room_kinds()[ANY_ROOM])
    return names and kind.clutter.get(space.host.category.name, names)


def _lists(dresser: Dresser, host: Placed, room: int, barred: frozenset[str]) -> list[tuple[Space, list[str]]]:
    """Each of its spaces that is in use, with what may gather there."""
    spaces = [each for each in dresser.spaces(host) if each.height < _OUT_OF_SIGHT or each.kind != "top"]
    spaces = [
        each for each in spaces if each.kind == "top" or "inside" not in host.category.offers or not host.item.rigid
    ]
    kind = dresser.scene.rooms[room].kind
    return [(space, [name for name in _gathering(space, kind) if name not in barred]) for space in spaces]


def add_clutter(
    dresser: Dresser, amount: str, barred: Mapping[int, frozenset[str]], progress: Progress, in_all: int
) -> None:
    """About `in_all` things at the most. `barred` has the categories that a room may not get, by its index."""
    level, scatterer = LEVELS[amount], _Scatterer(dresser)
    level = replace(level, most=min(level.most, max(in_all // max(len(dresser.by_room), 1), 1)))
    present = np.bincount([dresser.room_of(placed) for placed in dresser.objects.values()])
    for done, (room, hosts) in enumerate(dresser.by_room.items()):
        start, ruled_out = len(dresser.objects), barred.get(room, frozenset())
        lists = {host.id: _lists(dresser, host, room, ruled_out) for host in hosts}
        wanted = sum(_wanted(space, names, level) for each in lists.values() for space, names in each)
        share = level.most / max(wanted, level.most)  # so that a shop's last shelves are no barer than its first
        for turn, host in itertools.product(range(level.rounds), hosts):
            progress("dress", (done + turn / level.rounds) / len(dresser.by_room))
            added = len(dresser.objects) - start
            is_full = added >= level.most or len(dresser.objects) > MAX_OBJECTS - 200
            if is_full or (turn and present[room] + added >= level.enough):
                break
            rng = np.random.default_rng(derive_seed(dresser.seed, CLUTTER, host.id, turn))
            for space, names in lists[host.id]:
                if turn == 0 and rng.random() < level.laid:
                    scatterer.lay(space, ruled_out)
                scatterer.scatter(space, names, ruled_out, share * _wanted(space, names, level), rng)
