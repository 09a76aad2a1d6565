"""Putting down what the prompt ordered, and then what gathers in a room that is lived in."""

from __future__ import annotations

import itertools
import math
from collections import Counter
from collections.abc import Callable, Iterator, Sequence
from dataclasses import replace
from functools import cache

import numpy as np
import shapely

from sim_export.pose import vec3
from vipscene_core.assembly.bodies import body_of
from vipscene_core.assembly.candidates import candidates
from vipscene_core.assembly.supports import rebuilt
from vipscene_core.assets.library import Library
from vipscene_core.catalogue import categories
from vipscene_core.catalogue.habits import habit
from vipscene_core.catalogue.rooms import ANY_ROOM, room_kinds
from vipscene_core.draft import Order
from vipscene_core.dressing.spaces import Space, settings, spaces_of, spots
from vipscene_core.layout import MAX_OBJECTS, Item
from vipscene_core.layout_file import identifier
from vipscene_core.progress import Progress
from vipscene_core.request import Clutter
from vipscene_core.scene import CLUTTER, Dropped, Placed, Scene
from vipscene_core.seeds import derive_seed

# Things for each square metre of a surface, and the most on one, in one round.
_DENSITY = {
    "normal": {"top": (4.5, 4), "shelves": (7.0, 3), "inside": (0.9, 1)},
    "dense": {"top": (16.0, 14), "shelves": (18.0, 7), "inside": (9.0, 4)},
}
_ROOM_HOLDS = {
    "normal": (26, 2),
    "dense": (105, 5),
}  # objects that a room should reach, and the rounds that it may take
_MOST_IN_A_ROOM = {"normal": 150, "dense": 600}
_OUT_OF_SIGHT = 2.0  # metres above which nobody leaves things
_LAID = 0.6  # the chance that a table is laid
_STACKED = 0.45  # the chance that one more is put on a thing that stacks
_STYLES = 3  # of each small thing in one world: few, so that they share their files


class _Dresser:
    def __init__(self, scene: Scene, library: Library, seed: int, taken: set[str]) -> None:
        self.scene, self.library, self.seed = scene, library, seed
        self.objects, self._taken = dict(scene.objects), taken | {name.lower() for name in scene.objects}
        self._furniture = list(scene.objects.values())
        self._tree = shapely.STRtree([placed.item.footprint for placed in self._furniture])
        self._spaces: dict[str, list[Space]] = {}
        self._numbers = Counter[str]()
        self.sample = cache(self._sample)

    def _neighbours(self, host: Placed) -> list[Placed]:
        near = (self._furniture[index] for index in sorted(self._tree.query(host.item.footprint, "dwithin", 0.6)))
        return [placed for placed in near if placed.id != host.id]

    def spaces(self, host: Placed) -> list[Space]:
        if host.id not in self._spaces:
            room = self.scene.polygons[self.scene.room_at(host.item.position)]
            self._spaces[host.id] = list(spaces_of(host, self._neighbours(host), room))
        return self._spaces[host.id]

    def seats(self, host: Placed) -> list[Placed]:
        return [placed for placed in self._neighbours(host) if habit(placed.category.name).seat]

    def _sample(self, category: str, style: int) -> Placed:
        """A small thing at its asset's own size, not yet anywhere."""
        known, seed = categories()[category], derive_seed(self.seed, "clutter", category, style)
        item = Item(category=category, size=habit(category).size, position=(0, 0, 0), finish=seed)
        entries = [entry for _, entry in candidates(item, None, self.library, seed, exact=False)]
        size = (
            item.size
            if entries[0].parametric
            else vec3(np.clip(entries[0].size, known.min_size, np.multiply(item.size, 1.4)))
        )
        asset = self.library.build(entries[0], self.library.fitted_size(entries[0], size), seed=seed)
        item = item.but(asset=entries[0].id, size=asset.size)
        return Placed(item, asset, item.but(asset=None), tuple(entries[1:]), added=CLUTTER)

    def add(self, placed: Placed) -> Placed:
        """It counts as given where it is put."""
        name, stem = placed.item.id, identifier(placed.item.category)
        while name is None or (placed.item.id is None and name.lower() in self._taken):
            self._numbers[stem] += 1
            name = f"{stem}_{self._numbers[stem]}"
        item = placed.item.but(id=name)
        self.objects[name] = replace(placed, item=item, given=item.but(asset=None, finish=None))
        return self.objects[name]

    def _forms(self, thing: Placed) -> Iterator[Placed]:
        """As it is, then in the sturdiest other asset, then smaller."""
        yield thing
        if sturdy := next((entry for entry in thing.options if entry.parametric), None):
            yield (thing := rebuilt(thing, self.library, sturdy))
        for share in (0.8, 0.6):
            size = np.maximum(np.multiply(thing.item.size, share), np.minimum(thing.category.min_size, thing.item.size))
            yield rebuilt(thing, self.library, size=vec3(size.round(3)))

    def serve(self, order: Order, thing: Placed) -> bool:
        """Put an ordered thing on its host, or failing that on another of the host's kind in the room."""
        first = self.objects.get(str(order.item.support))
        if first is None:
            return False
        room, rng = (
            self.scene.room_at(first.item.position),
            np.random.default_rng(derive_seed(self.seed, "order", thing.id)),
        )
        alike = [
            p for p in self._furniture if p.category is first.category and self.scene.room_at(p.item.position) == room
        ]
        wanted = ["inside", "shelves", "top"] if order.inside else ["top", "shelves", "inside"]
        if not order.inside and "shelves" in first.category.offers and first.item.size[2] > 1.2:
            wanted = ["shelves", "top", "inside"]
        for host, kind in itertools.product([first, *(p for p in alike if p.id != first.id)], wanted):
            spaces = sorted(
                (space for space in self.spaces(host) if space.kind == kind), key=lambda s: abs(s.height - 1.1)
            )
            for form, overhang, space in (
                ((f, o, s) for f in self._forms(thing) for o in (False, True) for s in spaces) if spaces else ()
            ):
                placed = space.put(form, *settings(space, thing.category.name, self.seats(host)))
                placed = placed or space.put(
                    form, *spots(space, form, 120, rng, self.objects.get(str(order.near))), overhang=overhang
                )
                if placed:
                    self.add(placed)
                    return True
        return False

    def _stack(self, base: Placed, space: Space, rng: np.random.Generator) -> None:
        for _ in range(habit(base.category.name).stacks - 1 if space.kind != "inside" else 0):
            top = next(iter(body_of(base.asset).surfaces), None)
            height = base.item.position[2] + base.item.size[2]
            is_flat = (
                top is not None and top.height > base.item.size[2] - 1e-4 and top.polygon.contains(shapely.Point(0, 0))
            )
            lowest_over = min((low for low in space.bottoms if low > space.height + 1e-6), default=math.inf)
            fits = height + base.item.size[2] + 0.01 < min(space.height + space.clearance, lowest_over)
            if not (is_flat and fits and base.item.size[2] < min(base.item.size[:2]) and rng.random() < _STACKED):
                return
            finish = derive_seed(self.seed, "stack", int(rng.integers(_STYLES)))
            upper = base.but(id=None, position=(*base.item.position[:2], height), support=base.id, finish=finish)
            base = self.add(rebuilt(upper, self.library))

    def lay(self, space: Space, barred: frozenset[str]) -> None:
        for category, *_ in habit(space.host.category.name).setting:
            if category not in barred:
                thing = self.sample(category, 0)
                across = math.pi / 2 * (thing.item.size[1] > 1.5 * thing.item.size[0])  # cutlery points away
                for centre, yaw in zip(*settings(space, category, self.seats(space.host)), strict=True):
                    if placed := space.put(thing, centre[None], yaw + across):
                        self.add(placed)

    def scatter(self, space: Space, names: Sequence[str], amount: float, rng: np.random.Generator) -> None:
        """Each name is drawn once before any is drawn again."""
        count = int(amount + rng.random())
        for name in np.resize(rng.permutation(names), 2 * count).tolist() if names else ():
            thing = self.sample(name, int(rng.integers(_STYLES)))
            if count and (placed := space.put(thing, *spots(space, thing, 12, rng))):
                self._stack(self.add(placed), space, rng)
                count -= 1


def _gathering(space: Space, room_kind: str | None) -> Sequence[str]:
    host = space.host.category.name
    usual = habit(host)
    names = getattr(usual, space.kind) or (
        usual.shelves if space.kind == "inside" else usual.inside if space.kind == "shelves" else ()
    )
    here = room_kinds().get(room_kind or ANY_ROOM, room_kinds()[ANY_ROOM]).clutter.get(host)
    return here if here and names else names


def dress(
    scene: Scene,
    orders: Sequence[tuple[Order, Placed]],
    clutter: Clutter,
    barred: Callable[[int], frozenset[str]],
    library: Library,
    seed: int,
    progress: Progress,
) -> Scene:
    """`barred` gives the categories that may not be added to a room, by its index."""
    dresser = _Dresser(scene, library, seed, {thing.id.lower() for _, thing in orders})
    hosts = {order.item.support for order, _ in orders}
    # What carries other orders goes first, and then the largest.
    queue = sorted(
        orders,
        key=lambda o: (o[0].item.support not in scene.objects, o[1].id not in hosts, -math.prod(o[1].item.size[:2])),
    )
    refused = [thing for order, thing in queue if not dresser.serve(order, thing)]
    rooms: dict[int, list[Placed]] = {}
    for placed in dresser.objects.values():
        rooms.setdefault(scene.room_at(placed.item.position), []).append(placed)
    for done, (index, present) in enumerate(rooms.items() if clutter != "none" else ()):
        start, (enough, rounds) = len(dresser.objects), _ROOM_HOLDS[clutter]
        furniture = [p for p in present if p.id in scene.objects and p.category.offers and not p.pinned]
        for turn, host in itertools.product(range(rounds), furniture):
            progress("dress", (done + turn / rounds) / len(rooms))
            added = len(dresser.objects) - start
            if (
                (turn and len(present) + added >= enough)
                or added >= _MOST_IN_A_ROOM[clutter]
                or len(dresser.objects) > MAX_OBJECTS - 200
            ):
                break
            rng = np.random.default_rng(derive_seed(seed, "clutter", host.id, turn))
            for space in (s for s in dresser.spaces(host) if s.height < _OUT_OF_SIGHT or s.kind != "top"):
                if turn == 0 and habit(host.category.name).setting and (clutter == "dense" or rng.random() < _LAID):
                    dresser.lay(space, barred(index))
                density, most = _DENSITY[clutter][space.kind]
                names = [name for name in _gathering(space, scene.rooms[index].kind) if name not in barred(index)]
                amount = min(density * space.polygon.area + 0.6 * (space.kind != "inside"), most)
                dresser.scatter(
                    space,
                    names,
                    min(amount, len(names) * (2 if clutter == "dense" else 1 + (space.kind == "shelves"))),
                    rng,
                )
    dropped = [Dropped(thing.given, "there is no room for it on its support") for thing in refused if thing.needed]
    return replace(scene, objects=dresser.objects, dropped=(*scene.dropped, *dropped))
