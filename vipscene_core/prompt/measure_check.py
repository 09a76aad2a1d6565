"""The widths of aisles, corridors and doors, the ceiling's height and the zones, as the final scene has them."""

from __future__ import annotations

from bisect import bisect_left
from collections import Counter
from collections.abc import Iterator, Sequence

import numpy as np
import shapely

from sim_export.occupancy import STEP
from sim_export.pose import Array
from vipscene_core.catalogue.arrangements import arrangements
from vipscene_core.catalogue.rooms import room_kinds
from vipscene_core.layout import FLOOR, Room
from vipscene_core.model.boxes import OrientedBox
from vipscene_core.model.scene import Placed
from vipscene_core.prompt.brief import HALLWAY, RoomWish
from vipscene_core.prompt.request_check import RequestCheck
from vipscene_core.shell.openings import Gap

_PLAY = 0.02  # metres by which a measure may fall short
_WIDER = 1.1  # times the width that was asked for, up to which the narrowest aisle or a corridor has that width
_FARTHEST = 12.0  # metres up to which an aisle is measured
_AT_A_UNIT = 0.25  # metres within which a seat or a cart belongs to a unit, and is not across the aisle from it
_WAY = 0.55  # metres from which a gap between two rows is an aisle
_SHUT_OFF = 0.02  # of a corridor's floor, that may be niches


def _row_units(wish: RoomWish, standing: Sequence[Placed]) -> list[Placed]:
    """What the room has in rows: the commonest of the categories that its kind sets out so, or else of all."""
    kind = room_kinds()[wish.kind]
    rows = (each for name in kind.layout if (each := arrangements()[name]).pattern == "rows" and not each.band)
    usual = {*kind.rows, *(name for each in rows for name in (each.category, *each.instead))}
    counts = Counter(placed.category.name for placed in standing)
    commonest = max(counts, key=lambda name: (name in usual, counts[name]), default=None)
    return [placed for placed in standing if placed.category.name == commonest]


def _with_companions(units: Sequence[Placed], standing: Sequence[Placed]) -> OrientedBox:
    """Each unit's box, drawn out forwards and backwards over the seats at it."""
    boxes, seats = OrientedBox.of([p.item for p in units]), [p.item for p in standing if p.category.is_single_seat]
    if units[0].category.is_single_seat or not seats:
        return boxes
    ahead, _, reach, _ = OrientedBox.of(seats)[None].seen_from(boxes[:, None])
    gaps = OrientedBox.of(seats)[None].gap(boxes[:, None])
    is_own = (gaps < _AT_A_UNIT) & (gaps <= gaps.min(axis=0))
    front = np.maximum(np.where(is_own, ahead + reach, 0).max(axis=1), boxes.half[:, 0])
    back = np.minimum(np.where(is_own, ahead - reach, 0).min(axis=1), -boxes.half[:, 0])
    return boxes.part((front + back) / 2, 0, front - back, 2 * boxes.half[:, 1])


def aisle_widths(units: OrientedBox, obstacles: Sequence[shapely.Geometry]) -> Array:
    """(n,): the clear distance straight ahead of each unit."""
    faces, strips = units.ahead(1e-3, -_PLAY).polygons(), units.ahead(_FARTHEST, -_PLAY).polygons(inset=1e-3)
    own, other = shapely.STRtree(obstacles).query(strips, "intersects")
    found = shapely.distance(faces[own], shapely.intersection(strips[own], np.array(obstacles, object)[other]))
    widths = np.full(len(units), _FARTHEST)
    np.minimum.at(widths, own, found + 1e-3)
    return widths


def mostly_parallel(boxes: OrientedBox, cosine: float) -> tuple[OrientedBox, Array]:
    """Those that lie the way that most do, and the steps from each to the next one behind it."""
    is_parallel = np.abs(boxes.front @ boxes.front.T) >= cosine
    rows = boxes[is_parallel[is_parallel.sum(axis=1).argmax()]]
    return rows, np.diff(np.sort(rows.centre @ rows.front[0]))


def _aisle_count(units: OrientedBox) -> int:
    rows, steps = mostly_parallel(units, 0.99)
    return int((steps > 2 * rows.half[:, 0].max() + _WAY).sum())


def _width(request: str, asked: float, found: float, is_binding: bool) -> RequestCheck:
    """One that is wider than was asked for is told, but fails no world."""
    is_narrow = found < asked - _PLAY
    met = not is_narrow and found <= asked * _WIDER
    return RequestCheck(request, "room", met, is_binding and is_narrow, None if met else f"{found:.2f} m")


def _aisles(
    wish: RoomWish, room: Room, standing: Sequence[Placed], name: str, is_binding: bool
) -> Iterator[RequestCheck]:
    wide, many = f"aisles {wish.aisle or 0:g} m wide in the {name}", f"{wish.aisles} aisles in the {name}"
    if len(units := _row_units(wish, standing)) < 2:
        asked = (text for text, value in ((wide, wish.aisle), (many, wish.aisles)) if value)
        yield from (RequestCheck(text, "room", False, found="nothing stands in rows") for text in asked)
        return
    boxes = _with_companions(units, standing)
    if wish.aisle:
        obstacles = [room.floor.boundary, *OrientedBox.of([placed.item for placed in standing]).polygons()]
        yield _width(wide, wish.aisle, float(aisle_widths(boxes, obstacles).min()), is_binding)
    if wish.aisles:
        found = _aisle_count(boxes)
        yield RequestCheck(many, "room", found == wish.aisles, is_binding, None if found == wish.aisles else str(found))


def corridor_width(room: Room, standing: Sequence[Placed]) -> float:
    """The width of the widest disc that passes along all of it, to a centimetre."""
    free = room.floor - shapely.union_all([placed.item.footprint for placed in standing])

    def passes(width: float) -> bool:
        core = free.buffer(-width / 2, join_style="mitre")
        swept = core.buffer(width / 2, join_style="mitre")
        return len(shapely.get_parts(core)) == 1 and swept.area >= (1 - _SHUT_OFF) * free.area

    widths = np.arange(0.01, _FARTHEST, 0.01)
    return float(widths[max(bisect_left(widths, True, key=lambda width: not passes(width - 1e-3)) - 1, 0)])


def check_measures(
    wish: RoomWish, room: Room, things: Sequence[Placed], doors: Sequence[Gap], *, is_sampled: bool
) -> Iterator[RequestCheck]:
    """`things` are the room's but for those that the prompt puts in the way. A given room's measures fail no world."""
    name = wish.kind
    standing = [p for p in things if p.item.support == FLOOR and p.category.collides and p.item.size[2] > STEP]
    if wish.aisle or wish.aisles:
        yield from _aisles(wish, room, standing, name, is_sampled)
    if wish.kind == HALLWAY and wish.width:
        yield _width(f"a {name} {wish.width:g} m wide", wish.width, corridor_width(room, standing), is_sampled)
    if wish.door_width:
        narrowest = min((door.along[1] - door.along[0] for door in doors), default=wish.door_width)
        text = f"doors {wish.door_width:g} m wide in the {name}"
        yield _width(text, wish.door_width, min(narrowest, wish.door_width), is_sampled)
    if height := wish.size[2] if wish.size and len(wish.size) > 2 else wish.height:
        yield _width(f"a {name} {height:g} m high", height, room.height, is_sampled)
    for zone in wish.zones:
        yield RequestCheck(
            f"a {zone} zone in the {name}", "room", any(each.kind == zone for each in room.zones), is_sampled
        )
