"""Sets a room's arrangements out one after another, each on the floor that the earlier ones have left."""

from __future__ import annotations

import math
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field, replace

import numpy as np
import shapely

from vipscene_core.catalogue.arrangements import Arrangement
from vipscene_core.layout import Zone
from vipscene_core.model.boxes import Mask, OrientedBox
from vipscene_core.model.polygons import edges
from vipscene_core.prior.occupied import Occupied
from vipscene_core.prior.patterns.front import APRON, Front
from vipscene_core.prior.patterns.groups import Group, cell_size, groups_of
from vipscene_core.prior.patterns.rows import Rows, in_rows, numbered
from vipscene_core.prior.patterns.units import is_main, is_required
from vipscene_core.prior.patterns.walls import along_walls
from vipscene_core.prior.pieces import Piece
from vipscene_core.prior.site import Site
from vipscene_core.prior.special_openings import OVER_FRAME
from vipscene_core.prompt.brief import RoomWish, Want

ASKED_ZONE = 2
"""Units at the least in a zone that a prompt names."""
HEADROOM = 2.1
"""Metres up to which an aisle is kept clear."""
_PILLAR = 1.0  # metres: rows pass by a smaller obstacle, and keep an aisle's width from a larger one
_ROOMIER = (1.8, 1.4, 1.0)  # times an aisle, that is tried between counted units which each stand alone
_WALKWAY = 0.5  # metres between rows that stand back to back, from which the gap is an aisle too
_NO_GAP = 0.01  # metres by which an aisle is kept less than its width, so that what borders it does not touch it


@dataclass(frozen=True)
class Spacing:
    aisle: float
    is_exact: bool
    """The prompt gave the aisles' width."""
    margin: float
    """Metres along every wall that rows leave for other furniture, beyond an aisle."""
    apron: float
    """And the metres that they leave along the front wall."""


def _grown(boxes: OrientedBox, by: float) -> OrientedBox:
    return boxes.part(0, 0, 2 * (boxes.half[:, 0] + by), 2 * (boxes.half[:, 1] + by))


def _round_rows(cells: OrientedBox, aisle: float) -> OrientedBox:
    """The floor before, behind and beside each. That leaves a room's corners to a plant or a bin."""
    depth, width = 2 * cells.half.T
    return OrientedBox.joined([cells.part(0, 0, depth + 2 * aisle, width), cells.part(0, 0, depth, width + 2 * aisle)])


def _with_front(cells: OrientedBox, depth: float, gap: float) -> OrientedBox:
    """With so much floor before each, and its share of the gaps beside it."""
    return cells.part(depth / 2, 0, 2 * cells.half[:, 0] + depth, 2 * cells.half[:, 1] + gap)


@dataclass
class Filling:
    site: Site
    wish: RoomWish
    wants: dict[int, Want]
    """The room's, by their index in the brief."""
    spacing: Spacing
    rng: np.random.Generator
    state: Occupied
    front: Front
    copies: list[Piece] = field(default_factory=list)
    """The pieces that were made to fill the floor."""
    patches: dict[str, list[shapely.Geometry]] = field(default_factory=dict)
    """The floor of each kind of zone."""

    def _open_floor(self, arrangement: Arrangement) -> shapely.Geometry:
        """Where the units of rows may stand."""
        polygon, state, (aisle, margin) = self.site.room.polygon, self.state, (self.spacing.aisle, self.spacing.margin)
        floor = polygon.buffer(-aisle - margin, join_style="mitre")
        large = state.solids[(state.solids.bottom < HEADROOM) & ~self._is_pillar(state.solids)]
        leaves = state.walls[len(edges(self.site.room.floor)) :]
        around = [*_grown(large, aisle).polygons(), *_grown(leaves, aisle).polygons()]
        around += [each.buffer(aisle, join_style="mitre") for each in self._pillars() if not self._is_slim(each)]
        floor -= shapely.union_all(
            [*around, *self.front.aprons.polygons(), *state.zones[state.zones.bottom == 0].polygons()]
        )
        if arrangement.band is None:
            return floor - self.front.strip(0, self.spacing.apron + aisle) if self.spacing.apron else floor
        shift = max(aisle + margin - arrangement.band[0], 0)
        return floor & self.front.strip(*(distance + shift for distance in arrangement.band))

    def _pillars(self) -> list[shapely.Polygon]:
        return [shapely.Polygon(outline) for outline in self.site.room.pillars]

    @staticmethod
    def _is_slim(pillar: shapely.Polygon) -> bool:
        return bool(shapely.minimum_bounding_radius(pillar) < _PILLAR / math.sqrt(2))

    def _is_pillar(self, solids: OrientedBox) -> Mask:
        is_given = np.array([owner.given is not None for owner in self.state.owners], bool)
        return np.asarray(is_given & (2 * solids.half.max(axis=1, initial=0) < _PILLAR))

    def _row_cells(self, arrangement: Arrangement, groups: Sequence[Group], most: float) -> OrientedBox:
        aisle, behind, unit = self.spacing.aisle, arrangement.behind, groups[0].standing[0]
        behind = aisle if self.spacing.is_exact and behind and behind > _WALKWAY else behind
        between = aisle if self.spacing.is_exact else arrangement.between or aisle
        rows = Rows(cell_size(groups), aisle, between, arrangement.gap, behind, arrangement.run, self.spacing.is_exact)
        if is_main(arrangement):
            stated = self.wants[unit.want].rows if unit.want is not None else None
            rows = numbered(
                rows,
                None if math.isinf(most) else int(most),
                stated,
                self.wish.aisles,
                may_pair=not arrangement.companions,
            )
        floor = self._open_floor(arrangement)
        slim = [*self.state.solids[self._is_pillar(self.state.solids)].polygons(), *self._pillars()]
        near = self.front.entrance if arrangement.band else None
        may_spread = is_main(arrangement) and rows.run == 1 and not (rows.is_exact or math.isinf(most))
        for factor in _ROOMIER if may_spread else (1.0,):
            cells = in_rows(
                replace(rows, aisle=factor * aisle, between=factor * between),
                floor,
                self.front.inwards,
                most,
                near,
                is_facing=self.front.has_board,
            )
            if len(cells) >= most:
                break
        if slim and len(cells):  # a unit gives way to one that stands in it or in its aisle
            reach = _with_front(cells, aisle, _NO_GAP)
            cells = cells[~shapely.intersects(shapely.union_all(slim), reach.polygons())]
        return cells

    def _wall_cells(self, arrangement: Arrangement, groups: Sequence[Group], most: float, least: int) -> OrientedBox:
        """What was asked for may take any wall."""
        depth, width, height = cell_size(groups)
        size = depth + (arrangement.behind or 0), width, height
        walls = self.front.walls if arrangement.wall == "front" else np.roll(self.front.walls, -1, axis=0)
        found = list(along_walls(walls, size, arrangement.gap, self.spacing.aisle, self.state))
        own = {"front": found[:1], "others": found[:-1], "any": found}[arrangement.wall]
        cells = OrientedBox.joined(found)[: max(sum(map(len, own)), least)]
        if len(cells) <= most:
            return cells
        spread = ((np.arange(most) + 0.5) * len(cells) / most).astype(int)
        return cells[spread] if arrangement.spread else cells[: int(most)]

    def _note_zone(self, arrangement: Arrangement, floor: OrientedBox, joining: float) -> None:
        if arrangement.zone and len(floor):
            whole = shapely.union_all(_grown(floor, joining).polygons()).buffer(-joining, join_style="mitre")
            self.patches.setdefault(arrangement.zone, []).extend(shapely.get_parts(whole & self.site.room.polygon))

    def _place_docks(self, arrangement: Arrangement, waiting: Sequence[Group], model: Group | None) -> None:
        """Each dock's unit hangs over its opening, and the floor before it is kept clear."""
        height = (model or waiting[0]).standing[0].size[2]
        docks = self.front.docks[self.front.docks.top + OVER_FRAME + height <= self.site.room.height + 1e-6]
        docks = docks[: None if model else len(waiting)]
        units = [group.standing[0] for group in self._taken(waiting, model, len(docks))]
        if units:
            depth = units[0].size[0]
            centres = docks.point(depth / 2 - docks.half[:, 0], np.zeros(len(docks)))
            boxes = OrientedBox.at(centres, docks.yaw, units[0].size, docks.top + OVER_FRAME)
            self.state = self.state.plus_arranged(units, boxes, self.front.aprons.spanning(0, HEADROOM))
            self._note_zone(arrangement, docks.ahead(APRON), 0.0)

    def _taken(self, waiting: Sequence[Group], model: Group | None, count: int) -> list[Group]:
        copies = [model.copied() for _ in range(count - len(waiting))] if model else []
        self.copies += [piece for group in copies for piece in (*group.standing, *group.carried)]
        return [*waiting[:count], *copies]

    def place(self, arrangement: Arrangement, pieces: Sequence[Piece]) -> None:
        groups = list(groups_of(pieces, arrangement))
        model = next((group for group in groups if group.standing[0].repeats), None)
        waiting = [group for group in groups if group.standing[0] not in self.state.placed]
        least = sum(is_required(group.standing[0]) for group in waiting)
        least = max(least, ASKED_ZONE) if model and arrangement.zone in self.wish.zones else least
        usual = round(self.site.room.polygon.area / arrangement.per) if arrangement.per else math.inf
        if not (most := max(least, usual) if model else len(waiting)):
            return
        if arrangement.pattern == "docks":
            self._place_docks(arrangement, waiting, model)
            return
        aisle = self.spacing.aisle - _NO_GAP
        if arrangement.pattern == "wall":
            cells = self._wall_cells(arrangement, groups, most, least)
            aisles = _with_front(cells, aisle, arrangement.gap)
            self._note_zone(arrangement, _with_front(cells, aisle / 2, arrangement.gap), aisle / 2)
            behind = arrangement.behind or 0
            cells = cells.part(behind / 2, 0, 2 * cells.half[:, 0] - behind, 2 * cells.half[:, 1])
        else:
            cells = self._row_cells(arrangement, groups, most)
            aisles = _round_rows(cells, aisle)
            self._note_zone(arrangement, _grown(cells, _NO_GAP), aisle)
        cells = cells[(np.arange(len(cells)) < least) | (self.rng.random(len(cells)) < arrangement.chance)]
        taken = self._taken(waiting, model, len(cells))
        boxes = OrientedBox.joined(group.at(cells[index]) for index, group in enumerate(taken))
        standing = [piece for group in taken for piece in group.standing]
        self.state = self.state.plus_arranged(standing, boxes, aisles.spanning(0, HEADROOM))

    def zones(self) -> Iterator[Zone]:
        for kind, patches in self.patches.items():
            parts = [patch for patch in patches if patch.area > 0]
            for number, part in enumerate(parts, 1):
                outline = shapely.get_coordinates(shapely.Polygon(part.exterior).simplify(0.02))[:-1].round(3)
                name = f"{kind} {number}" if len(parts) > 1 else kind
                yield Zone(name=name, kind=kind, outline=tuple(map(tuple, outline.tolist())))
