"""From a brief to the draft of a new layout."""

from __future__ import annotations

import math
from collections import Counter
from collections.abc import Mapping, Sequence
from dataclasses import replace

import shapely

from sim_export.errors import BadInputError
from sim_export.pose import Pose, vec3
from sim_export.world import Robot
from vipscene_core.layout import MAX_OBJECTS, Item, Layout, Room
from vipscene_core.model.boxes import OrientedBox
from vipscene_core.model.draft import Draft, SurfaceItem
from vipscene_core.model.ids import with_ids
from vipscene_core.prior.furnishing import FurnishedRoom
from vipscene_core.prior.measures import with_usual_measures
from vipscene_core.prior.pieces import ASKED_FOR, Piece
from vipscene_core.prior.plans import LocatedRoom, lay_out
from vipscene_core.prompt.brief import Brief
from vipscene_core.runtime.progress import Progress


def _item(piece: Piece, box: OrientedBox | None, pose: Pose) -> Item:
    if piece.given:
        return piece.given
    item = Item(category=piece.category, size=piece.size, position=(0, 0, 0))
    item = item.but(colour=piece.colour, asset=piece.asset, finish=piece.finish)
    if box is None:
        return item
    position = vec3(pose.apply((*box.centre[0], box.bottom[0])).round(4) + 0.0)
    return item.but(
        position=position, yaw=round(math.remainder(box.yaw[0] + pose.rpy[2], math.tau), 6), support=piece.support
    )


def _surface_item(piece: Piece, host: Piece, named: Mapping[Piece, Item]) -> SurfaceItem:
    order = SurfaceItem(named[piece].but(support=named[host].id), piece.inside)
    for constraint in piece.constraints:
        if isinstance(constraint.target, Piece) and constraint.target in named:
            return replace(order, near=named[constraint.target].id, relation=constraint.kind)
    return order


def draft_of(rooms: Sequence[Room], located: Sequence[LocatedRoom], kept: Sequence[Item] = ()) -> Draft:
    pieces: dict[Piece, Item] = {}
    for each in located:
        furnished = each.furnished
        pieces |= {piece: _item(piece, box, each.world_from_room) for piece, box in furnished.placed.items()}
        waiting = [piece for piece in furnished.pieces if piece.host and piece not in pieces]
        while ready := [piece for piece in waiting if piece.host in pieces and piece not in pieces]:
            pieces |= {piece: _item(piece, None, Pose()) for piece in ready}
    if (total := len(kept) + len(pieces)) > MAX_OBJECTS:
        raise BadInputError(
            f"with what its rooms usually hold, the world would have {total} objects; the limit is {MAX_OBJECTS}"
        )
    named = dict(zip(pieces, with_ids([*kept, *pieces.values()])[len(kept) :], strict=True))
    orders = tuple(_surface_item(piece, piece.host, named) for piece in named if piece.host and not piece.given)
    standing = tuple(item for piece, item in named.items() if piece.given or not piece.host)
    wants = {str(item.id): piece.want for piece, item in named.items() if piece.want is not None}
    needed = frozenset(str(item.id) for piece, item in named.items() if ASKED_FOR <= piece.weight < math.inf)
    return Draft(Layout(rooms=tuple(rooms), objects=(*kept, *standing)), orders, wants, needed)


def _open_spot(furnished: FurnishedRoom, robot: Robot) -> tuple[float, float]:
    """The point of a room's floor that is farthest from everything."""
    boxes = OrientedBox.joined(box for piece, box in furnished.placed.items() if piece.kind.collides)
    taken = [*boxes[boxes.bottom < robot.height].polygons(), *furnished.site.doors.ahead(0.95).polygons()]
    free = furnished.site.room.polygon.difference(shapely.union_all(taken))
    x, y = shapely.maximum_inscribed_circle(furnished.site.room.polygon if free.is_empty else free, 0.01).coords[0]
    return round(x, 2), round(y, 2)


def _refuse_if_overfull(brief: Brief, located: Sequence[LocatedRoom]) -> None:
    for wish, each in zip(brief.rooms, located, strict=True):
        if (wish.size or wish.area or brief.area or brief.plan.size) and (left_out := each.furnished.left_out):
            length, width = each.furnished.sides
            lacking = ", ".join(f"{count} x {name}" for name, count in Counter(p.category for p in left_out).items())
            raise BadInputError(
                f"the contents do not fit the {wish.kind} of {length:g} x {width:g} m with room for the robot: no "
                f"place for {lacking}; ask for less, give a larger size or none, or pass --allow-unmet"
            )


def sample(brief: Brief, robot: Robot, seed: int, progress: Progress, *, must_fit: bool) -> Draft:
    """A new layout, with its origin on open floor since robots spawn there."""
    steps = 0

    def tick() -> None:
        nonlocal steps
        steps += 1
        progress("place", steps / (steps + 30 * len(brief.rooms)))

    brief, located = lay_out(with_usual_measures(brief, robot), robot, seed, tick)
    if must_fit:
        _refuse_if_overfull(brief, located)
    first = max(located, key=lambda each: each.furnished.site.room.polygon.area)
    world_from_plan = Pose(vec3(-first.world_from_room.apply((*_open_spot(first.furnished, robot), 0))))
    located = [replace(each, world_from_room=world_from_plan @ each.world_from_room) for each in located]
    return draft_of([each.furnished.site.room.moved(each.world_from_room, 4) for each in located], located)
