"""A hinged door, standing open, for each opening that has one."""

from __future__ import annotations

import math
from collections import defaultdict
from collections.abc import Iterator, Sequence

import numpy as np
import shapely

from sim_export.errors import BadInputError
from vipscene_core.assets import builtin
from vipscene_core.assets.builtin.recipes.doors import CASING, OPEN_DEPTH
from vipscene_core.assets.builtin.sketch import Span, ends, inset, length, middle
from vipscene_core.layout import WALL, Item, Room
from vipscene_core.model.articulation import posed
from vipscene_core.model.asset import Asset
from vipscene_core.model.ids import with_ids
from vipscene_core.model.scene import Placed
from vipscene_core.model.simplified import rigid
from vipscene_core.runtime.seeds import derive_seed
from vipscene_core.shell.openings import Gap, gaps_of

_HINGES = ("builtin/door/hinged_right", "builtin/door/hinged_left")  # at the start and at the end of the opening
_LEAF_BAND = 0.13  # metres from the door's side that its open leaf and handles take up
_HAIR = 1e-6
_LEAST = 0.2  # metres: the narrowest and lowest opening that takes a door


def _distinct(gaps: Sequence[Gap]) -> Iterator[Gap]:
    """A door between two rooms may be listed by both."""
    seen: list[Gap] = []
    for gap in gaps:
        spans = (other.across(gap.edge) for other in seen)
        if not any(span and span[0] < gap.along[1] and gap.along[0] < span[1] for span in spans):
            seen.append(gap)
            yield gap


def _set_back(gap: Gap, along: Span, room: shapely.Polygon) -> float:
    """How far in the frame stands: 0, or on a round wall as far as its ends need."""
    outside = gap.edge.rectangle(inset(along, _HAIR), (-0.25 * length(along), 0)).difference(room)
    # The next wall at a sharp corner leans over the door too, but does not touch its frame.
    bulges = [part for part in shapely.get_parts(outside) if part.dwithin(gap.edge.rectangle(along, (0, _HAIR)), 1e-3)]
    depths = -gap.edge.to_local(shapely.get_coordinates(bulges))[:, 1]
    return float(depths.max(initial=0))


def _fit(gap: Gap, room: shapely.Polygon, taken: shapely.Geometry, ways: shapely.Geometry) -> tuple[int, Span]:
    """The hinge's end, and the door's span across the wall. The leaf is shortened only if it must be.

    It keeps off the doors that are `taken`, then if it can out of other doors' `ways`, then near to a corner.
    """
    along = inset(gap.along, -CASING)
    back = _set_back(gap, along, room)
    nearer = int(middle(along) > gap.edge.length / 2)
    for depth in np.linspace(length(gap.along) + CASING, OPEN_DEPTH * length(along) + 0.01, 8).tolist():
        out = (-back - depth, -back)
        leaves = [gap.edge.rectangle(band, inset(out, _HAIR)) for band in ends(inset(along, 2 * _HAIR), _LEAF_BAND)]
        free = [end for end in (nearer, 1 - nearer) if room.contains(leaves[end]) and not taken.intersects(leaves[end])]
        if free and min(length(gap.along), length(gap.z)) >= _LEAST - _HAIR:
            return min(free, key=lambda end: ways.intersects(leaves[end])), out
    place = gap.edge.to_world((middle(along), 0)).round(2).tolist()
    raise BadInputError(
        f'rooms[{gap.room}]: the door at {place} has no space to stand open; move it, or make it a "doorway"'
    )


def _fitted(rooms: Sequence[Room]) -> Iterator[tuple[Gap, int, Span]]:
    """Each door's opening, with its hinge's end and its span across the wall."""
    passages = [gap for gap in gaps_of(rooms) if gap.kind != "window"]
    ways = np.array([gap.edge.rectangle(gap.along, (-length(gap.along) / 2, 0)) for gap in passages], object)
    way_tree = shapely.STRtree(ways)
    taken: dict[int, shapely.Geometry] = defaultdict(shapely.Polygon)
    for gap in _distinct([gap for gap in passages if gap.kind == "door"]):
        near = way_tree.query(ways[passages.index(gap)], "dwithin", 2 * length(gap.along))
        others = shapely.union_all([ways[index] for index in near if passages[index] is not gap])
        end, out = _fit(gap, rooms[gap.room].polygon, taken[gap.room], others)
        taken[gap.room] |= _leaf(gap, end, out)
        yield gap, end, out


def _leaf(gap: Gap, end: int, out: Span) -> shapely.Polygon:
    return gap.edge.rectangle(ends(inset(gap.along, -CASING), _LEAF_BAND)[end], out)


def open_leaves(room: Room) -> list[shapely.Polygon]:
    """The floor that each of its doors takes up as it stands open."""
    return [_leaf(*door) for door in _fitted([room])]


def room_doors(rooms: Sequence[Room], seed: int) -> list[tuple[Item, Asset]]:
    """Each stands in the room that lists it, at joint position 0 as its opening says. The items have no ids."""
    entries, finish, doors = {entry.id: entry for entry in builtin.entries()}, derive_seed(seed, "doors"), []
    for gap, end, out in _fitted(rooms):
        along = inset(gap.along, -CASING)
        x, y = gap.edge.to_world((middle(along), middle(out))).tolist()
        item = Item(
            category="door",
            size=(length(out), length(along), length(gap.z) + CASING),
            position=(x, y, gap.z[0]),
            yaw=math.remainder(gap.edge.pose.rpy[2] - math.pi / 2, math.tau),
            support=WALL,
            asset=_HINGES[end],
            finish=finish,
        )
        asset = builtin.build(entries[_HINGES[end]], item.size, seed=finish)
        if gap.swing is not None:
            asset = posed(asset, {joint.name: joint.lower + gap.swing for joint in asset.joints})
        doors.append((item, rigid(asset) if gap.held else asset))
    return doors


def hung_doors(rooms: Sequence[Room], others: Sequence[Item], seed: int) -> list[Placed]:
    """As objects of a scene, with ids that the others do not have."""
    doors = room_doors(rooms, seed)
    named = with_ids([*others, *(item for item, _ in doors)])[len(others) :]
    return [Placed(item, asset, item, pinned=True) for item, (_, asset) in zip(named, doors, strict=True)]
