"""One solver for every kind of room: each piece goes to its best free spot, and a group that fails is tried elsewhere."""

from __future__ import annotations

import math
from collections import Counter, defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field, replace

import numpy as np
import shapely

from sim_export.occupancy import STEP, Floor, grown
from sim_export.world import Area, Robot
from vipscene_core.assembly.regions import edges
from vipscene_core.catalogue.rooms import RoomKind
from vipscene_core.layout import CEILING, FLOOR, WALL
from vipscene_core.prior.boxes import Boxes, Mask, at_place, related
from vipscene_core.prior.pieces import ASKED_FOR, OPTIONAL, SAID, SURFACE, USUAL, Piece, Tie
from vipscene_core.prior.proposals import IDEAL, Spots, along_walls, by_tie, in_a_run, in_rows, in_the_open
from vipscene_core.prior.site import Site

_TRIES = (10, 3, 1)  # spots tried for a piece that leads a group, for one that follows it, and for the rest
_CHANCE = 0.9  # merit that the seed may add to a spot
_MARGIN = 0.015  # metres on the robot's radius, for what refinement may shift
_REACHED = 0.985  # of the floor: stricter than the certificate, whose shapes are not boxes
_IN_SIGHT = 0.75  # metres: what is higher hides a screen from a seat
_ROW_FROM = 3  # fewer stand along the walls
_OVER = 0.22  # metres between a thing and what hangs above it


@dataclass(frozen=True)
class _State:
    placed: dict[Piece, Boxes] = field(default_factory=dict)
    solids: Boxes = field(default_factory=lambda: Boxes.of([]))
    owners: tuple[Piece, ...] = ()
    zones: Boxes = field(default_factory=lambda: Boxes.of([]))
    keepers: tuple[Piece | None, ...] = ()
    """For whom each zone is kept clear."""
    forbidden: shapely.Geometry = field(default_factory=shapely.Polygon)
    """To the robot's centre."""
    loss: float = 0.0


class Solver:
    def __init__(
        self, site: Site, kind: RoomKind, pieces: Sequence[Piece], robot: Robot, rng: np.random.Generator
    ) -> None:
        self.site, self.kind, self.robot, self.rng = site, kind, robot, rng
        self.pieces = [piece for piece in pieces if piece.support != SURFACE or piece.given]
        self.room = site.room.polygon
        self._inside = self.room.buffer(1e-3, join_style="mitre")
        shapely.prepare(self._inside)
        start, end = max(edges(self.room), key=lambda edge: math.dist(*edge))
        self._turn = math.atan2(end[1] - start[1], end[0] - start[0])
        self._floor = Floor([Area(site.room.outline, site.room.height, site.passages)], robot.radius + _MARGIN)
        self._counts = Counter(piece.category for piece in self.pieces if not piece.partners)
        self._followers: dict[Piece, list[Piece]] = defaultdict(list)
        self._tied_from: dict[Piece, list[tuple[Piece, Tie]]] = defaultdict(list)
        for piece in self.pieces:
            for tie in piece.ties:
                if isinstance(tie.target, Piece):
                    self._tied_from[tie.target].append((piece, tie))
            if piece.partners and (piece.support == FLOOR and piece.kind.collides or piece.weight >= ASKED_FOR):
                self._followers[piece.partners[0]].append(piece)

    def _targets(self, tie: Tie, state: _State) -> Boxes | None:
        if isinstance(tie.target, Piece):
            return state.placed.get(tie.target)
        return {"window": self.site.windows, "door": self.site.doors}.get(tie.target)

    def _spots(self, piece: Piece, state: _State) -> Iterator[Spots]:
        ties = [(tie, targets) for tie in piece.ties if (targets := self._targets(tie, state)) is not None]
        for tie, targets in ties:
            for index in range(len(targets)):
                yield from by_tie(piece, tie, targets[index])
        marks = Boxes.joined(targets for tie, targets in ties if tie.kind in ("facing", "above", "under")).centre
        if piece.support != CEILING and piece.kind.collides:
            for spots in along_walls(piece, self.room, marks, self.rng):
                looked_at = piece.category == self.kind.front and np.cos(spots.yaw[0]) > 0.99
                yield replace(spots, merit=spots.merit + IDEAL * looked_at)
        if piece.support != WALL:
            yield from in_the_open(piece, self.room, self._turn)
        if piece.habit.run and (run := [box for p, box in state.placed.items() if p.habit.run == piece.habit.run]):
            yield from in_a_run(piece, Boxes.joined(run))
        if piece.category in self.kind.rows and self._counts[piece.category] >= _ROW_FROM and not piece.partners:
            head = 1.7 if self.kind.front else 0.05 if piece.kind.backs_to_wall else 1.0
            yield in_rows(piece, self._counts[piece.category], self.kind.rows[piece.category], self.room, head)

    def _bottom(self, piece: Piece, state: _State) -> float:
        highest = self.site.room.height - piece.size[2]
        if piece.support != WALL:
            return highest if piece.support == CEILING else 0.0
        below = [
            state.placed[t.target].span[0, 1] for t in piece.ties if t.kind == "above" and t.target in state.placed
        ]
        bottom = max(piece.habit.level - piece.size[2] / 2, *(top + _OVER for top in below), 0.08)
        return float(min(bottom, max(highest - 0.02, 0)))

    def _broken(self, piece: Piece, boxes: Boxes, state: _State) -> np.ndarray:
        """The weight of the ties that each box would break, its own and those of placed pieces to it."""
        loss = np.zeros(len(boxes))
        for tie in piece.ties:
            if (targets := self._targets(tie, state)) is not None:
                holds = related(tie.kind, boxes[:, None], targets, has_front=piece.kind.has_front)
                holds = holds.all(axis=1) if tie.kind == "away_from" else holds.any(axis=1)
                if tie.kind == "flanks" and len(targets) == 1:
                    holds &= (boxes.seen_from(targets)[0][:, 1] > 0) == (tie.slot % 2 == 0)
                if tie.kind == "facing" and isinstance(tie.target, Piece) and tie.target.kind.has_front:
                    loss += USUAL * ~related("facing", targets, boxes)  # nobody looks at the back of a screen
                loss += tie.weight * ~holds * (not piece.habit.run or tie.weight > OPTIONAL)
            elif isinstance(tie.target, str):
                loss += tie.weight * ~at_place(tie.kind, tie.target, boxes, self.room)
        for other, tie in self._tied_from[piece]:
            if other in state.placed:
                loss += tie.weight * ~related(tie.kind, state.placed[other], boxes, has_front=other.kind.has_front)
        return loss

    def _zone(self, piece: Piece, boxes: Boxes) -> Boxes | None:
        return boxes.ahead(piece.habit.clear, -0.03) if piece.habit.clear else None

    def _is_free(self, piece: Piece, boxes: Boxes, state: _State) -> Mask:
        free = shapely.covers(self._inside, boxes.polygons())
        if not piece.kind.collides:
            rugs = Boxes.joined(box for other, box in state.placed.items() if not other.kind.collides)
            return np.asarray(free & ~boxes[:, None].cuts(rugs).any(axis=1))
        if piece.support == WALL:
            free &= shapely.dwithin(shapely.points(boxes.point(-boxes.half[:, 0], 0)), self.room.exterior, 1e-3)
        joins = [
            t.target
            for t in piece.ties
            if t.kind in ("at", "around", "in_front_of", "beside", "near") and piece.habit.seat
        ]
        joins += [
            t.target
            for t in piece.ties
            if t.kind == "under"
            or (t.kind == "in_front_of" and isinstance(t.target, Piece) and "inside" not in t.target.kind.offers)
        ]
        tucks = [
            t
            for t in joins
            if isinstance(t, Piece) and (piece.habit.gap < 0 or any(k.kind == "under" for k in piece.ties))
        ]
        cut = boxes[:, None].cuts(state.solids)
        deep = boxes[:, None].gap(state.solids) < (piece.habit.gap - 0.02 if piece.habit.seat else -np.inf)
        free &= ~(cut & (deep | np.array([owner not in tucks for owner in state.owners], bool))).any(axis=1)
        covers = any(tie.kind == "covers" for tie in piece.ties)
        barring = [keeper not in joins and not (covers and keeper is None) for keeper in state.keepers]
        free &= ~boxes[:, None].cuts(state.zones[np.array(barring, bool)]).any(axis=1)
        if (zone := self._zone(piece, boxes)) is not None:
            others = state.solids[np.array([owner not in joins for owner in state.owners], bool)]
            free &= shapely.covers(self._inside, zone.polygons()) & ~zone[:, None].cuts(others).any(axis=1)
        return np.asarray(free)

    def _ranked(self, piece: Piece, state: _State) -> Iterator[tuple[Boxes, float]]:
        """The free spots, the best first, each with the weight of the ties that it breaks."""
        spots = list(self._spots(piece, state))
        if not spots:
            return
        centre, yaw, merit = (
            np.concatenate([getattr(each, name) for each in spots]) for name in ("centre", "yaw", "merit")
        )
        boxes = Boxes.at(centre, yaw, piece.size, self._bottom(piece, state))
        broken = self._broken(piece, boxes, state)
        merit = merit + _CHANCE * self.rng.random(len(boxes)) * np.where(merit > IDEAL - 2.2, 0.3, 1)
        if not piece.ties and not piece.habit.run and state.owners:  # spread over the room, not heaped at one end
            level = state.solids[(state.solids.span[:, 0] > 0) == (piece.support != FLOOR)]
            apart = np.linalg.norm(centre[:, None] - level.centre[-30:], axis=-1).min(axis=1, initial=2.0)
            merit += 0.5 * apart * (merit < IDEAL - 2.2)
        order = np.lexsort((-merit, broken))
        if piece.weight < ASKED_FOR:  # a default is left out sooner than put somewhere odd
            odd = (merit < -0.5) | (piece.habit.attached & ((broken > 0) | (merit < IDEAL - 2.2)))
            order = order[~odd[order]]
        for chunk in np.split(order, [24, 120, 500]):
            for index in chunk[self._is_free(piece, boxes[chunk], state)] if len(chunk) else ():
                stray = OPTIONAL * bool(piece.habit.run and piece.partners and merit[index] < IDEAL)
                odd_one = USUAL * (merit[index] < -0.5 and not piece.ties)
                yield boxes[[index]], float(broken[index] + stray + odd_one)

    def _with(self, piece: Piece, box: Boxes, state: _State, loss: float = 0.0) -> _State:
        state = replace(state, placed=state.placed | {piece: box}, loss=state.loss + loss)
        if not piece.kind.collides:
            return state
        zones = [] if (zone := self._zone(piece, box)) is None or piece.given else [zone]
        for tie in piece.ties:
            if (
                tie.kind == "facing"
                and tie.target in state.placed
                and (gap := box.gap(state.placed[tie.target])[0]) > 1
            ):
                sight = box.ahead(float(gap) - 0.1, -0.2 * piece.size[1])
                zones.append(replace(sight, span=np.array([[_IN_SIGHT, 1.6]])))
        in_the_way = box.span[0, 0] < self.robot.height and box.span[0, 1] > STEP
        return replace(
            state,
            solids=Boxes.joined([state.solids, box]),
            owners=(*state.owners, piece),
            zones=Boxes.joined([state.zones, *zones]),
            keepers=(*state.keepers, *[piece] * len(zones)),
            forbidden=state.forbidden | grown(box.polygons()[0], self._floor.radius) if in_the_way else state.forbidden,
        )

    def _shut_off(self, state: _State) -> float:
        """How far the room is from letting the robot about: 0 if it does."""
        reach = self._floor.reach([state.forbidden])
        return (
            len(reach.shut_doors) + max(_REACHED - reach.share, 0)
            if self.robot.require_access
            else float(reach.main.is_empty)
        )

    def _place(self, piece: Piece, state: _State, depth: int = 0) -> _State:
        """The piece and those that follow it, where they lose least."""
        followers = [each for each in self._followers[piece] if each not in state.placed and each is not piece]
        followers.sort(key=lambda each: (each.support != FLOOR, -each.weight))
        if piece.habit.run:  # appliances are parted by worktop
            units = Counter[str]()
            ranks = {each: (units.update([each.category]), units[each.category])[1] for each in followers}
            many = max(units, key=units.__getitem__, default="")
            others = [each for each in followers if each.category != many]
            followers.sort(
                key=lambda e: (e.support != FLOOR, ranks[e] - 1.5 if e.category == many else others.index(e))
            )
        tries = _TRIES[min(depth, 2)] if followers else 1
        best, tried, refused = None, Boxes.of([]), 0
        before = self._shut_off(state) if piece.support == FLOOR and piece.kind.collides and depth == 0 else None
        for box, loss in self._ranked(piece, state):
            if best and state.loss + loss >= best.loss:
                break
            alike = (np.linalg.norm(tried.centre - box.centre, axis=1) < 0.3) & (np.cos(tried.yaw - box.yaw) > 0.9)
            if alike.any():
                continue
            tried = Boxes.joined([tried, box])
            after = self._with(piece, box, state, loss)
            for follower in followers:
                after = after if follower in after.placed else self._place(follower, after, depth + 1)
            if before is not None and after.forbidden is not state.forbidden and self._shut_off(after) > before + 1e-9:
                refused += 1
            elif best is None or after.loss < best.loss:
                best = after
            if len(tried) - refused >= tries or refused >= 12 or (best and best.loss <= state.loss + loss):
                break
        return best or replace(state, loss=state.loss + piece.weight)

    def _turn_of(self, piece: Piece) -> tuple[bool, bool, float, float]:
        """Large groups go first, then what hangs or lies under them; what is only optional goes last."""
        group = [piece]
        for each in group:
            group += [follower for follower in self._followers[each] if follower not in group]
        weight = max(each.weight for each in group)
        is_furniture = (
            (piece.support == FLOOR and piece.kind.collides) or len(group) > 1 or piece.category == self.kind.front
        )
        footprint = sum(each.size[0] * each.size[1] for each in group) + 100 * (piece.category == self.kind.front)
        said = any(tie.weight >= SAID and isinstance(tie.target, str) for tie in piece.ties)
        return (
            not is_furniture and weight < ASKED_FOR,
            weight < USUAL,
            not is_furniture,
            -footprint - said - 2 * (weight >= ASKED_FOR),
        )

    def solve(self) -> tuple[dict[Piece, Boxes], float]:
        """Where each piece went, and the weight of all that was left out or broken."""
        state = _State(zones=self.site.zones, keepers=self.site.keepers)
        for piece in self.pieces:
            state = self._with(piece, Boxes.of([piece.given]), state) if piece.given else state
        following = {each for followers in self._followers.values() for each in followers}
        leaders = [p for p in self.pieces if p not in following or p.partners[0].given or p.partners[0].depends_on(p)]
        for piece in sorted(leaders, key=self._turn_of):
            orphaned = (
                piece.habit.attached and piece.weight < ASKED_FOR and any(p not in state.placed for p in piece.partners)
            )
            if piece not in state.placed and not orphaned:
                state = self._place(piece, state)
        # What followed a leader that found no place gets its own turn, if it was asked for.
        for piece in self.pieces:
            if (
                piece not in state.placed
                and piece in following
                and piece.weight >= USUAL
                and not piece.habit.attached | (piece.partners[0] in state.placed)
                or piece not in state.placed
                and piece.weight >= ASKED_FOR
                and piece in following
            ):
                state = self._place(piece, state)
        return state.placed, state.loss
