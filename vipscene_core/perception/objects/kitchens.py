"""Fitted kitchens. Their units look alike, so masks cut them anywhere, but their relief on a wall is plain."""

from __future__ import annotations

import itertools
from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np

from sim_export.pose import Array
from vipscene_core.catalogue import Category, categories
from vipscene_core.catalogue.labels import label_set
from vipscene_core.catalogue.rooms import FittedUnits, RoomSigns
from vipscene_core.layout import FLOOR, SURFACE, WALL
from vipscene_core.model.boxes import OrientedBox
from vipscene_core.perception.classification.labelling import LabelledInstance
from vipscene_core.perception.extent import in_any
from vipscene_core.perception.fit.layout_fit import FittedObject
from vipscene_core.perception.objects.appliances import Appliance, appliances
from vipscene_core.perception.objects.proposals import is_explained
from vipscene_core.perception.objects.residuals import unnamed
from vipscene_core.perception.room.elevation import Elevation, Span, between, runs
from vipscene_core.perception.room.outline import Outline
from vipscene_core.perception.survey import Survey

_DOORS, _WORKTOP, _SPLASHBACK, _UPPERS = (0.2, 0.7), (0.78, 1.0), (1.2, 1.42), (1.5, 2.05)  # metres above the floor
_BASE_FRONT, _TOP_MIDDLE = (0.42, 0.8), (0.2, 0.8)  # metres out from the wall
_SET_BACK = (0.1, 0.42)  # metres from the doors below to those above
_DEPTHS, _HEIGHTS, _LOWEST_UPPER = (0.55, 0.66), (0.85, 0.92), 1.35  # metres, as kitchens are made
_UNIT, _NARROWEST = 0.6, 0.3  # metres
_JOINT = 0.002  # metres between two units
_SIGN = 0.6  # the confidence from which a thing shows that a run is a kitchen's
_CONFIDENCE = 0.7  # of every unit
_ON_UNIT, _ON_BOX = np.array([0.05, 0, 0.02]), 0.04  # metres outside a box, within which a point is its object's
_BACKS_TO = 0.95  # the least cosine between a run's front and its wall's normal
_SURE_FRONT = 10.0  # log-odds


@dataclass(frozen=True)
class _Unit:
    kind: str
    along: Span
    depth: float
    up: Span


def _divided(span: Span) -> list[Span]:
    length = span[1] - span[0]
    count = max(round(length / _UNIT), 1) if length >= _NARROWEST else 0
    return list(itertools.pairwise(np.linspace(*span, count + 1).tolist()))


def _around(run: Span, fixed: Sequence[Span]) -> list[Span]:
    """The units that fill a run beside the stretches in it that are taken."""
    ends = np.clip([run[0], *itertools.chain(*sorted(fixed)), run[1]], *run)
    return [unit for start, stop in ends.reshape(-1, 2).tolist() for unit in _divided((start, stop))]


def _middle(wall: Elevation, points: Array) -> float | None:
    """Along the wall, if most of them are at it."""
    own = Elevation.of(wall.side, points).points
    return float(np.median(own[:, 0])) if 2 * len(own) > len(points) else None


def _worktop(wall: Elevation, run: Span) -> float:
    tops = wall.within(run, _TOP_MIDDLE, _WORKTOP)[:, 2]
    return float(np.clip(np.median(tops) if len(tops) else np.inf, *_HEIGHTS))


def _front(wall: Elevation, run: Span) -> float:
    fronts = wall.within(run, _BASE_FRONT, _DOORS)[:, 1]
    return float(np.median(fronts)) if len(fronts) else _UNIT


def _base_units(
    wall: Elevation, run: Span, front: float, built_in: Sequence[Appliance], kinds: FittedUnits
) -> list[_Unit]:
    up = 0.0, _worktop(wall, run)
    depth, units = float(np.clip(front, *_DEPTHS)), list[_Unit]()
    for each in built_in:
        if (middle := _middle(wall, each.place[None])) is not None and run[0] < middle < run[1]:
            start = max([run[0], *(unit.along[1] for unit in units if unit.along[0] < middle)])
            stop = min([run[1], *(unit.along[0] for unit in units if unit.along[0] >= middle)])
            if (width := min(each.kind.size[1], stop - start)) >= each.kind.min_size[1]:
                left = min(max(middle - width / 2, start), stop - width)
                # What is too narrow for a cupboard beside it is a part of it.
                along = (start if left - start < _NARROWEST else left), left + width
                along = along[0], (stop if stop - along[1] < _NARROWEST else along[1])
                units.append(_Unit(each.kind.name, along, depth, up))
    return units + [_Unit(kinds.base, span, depth, up) for span in _around(run, [u.along for u in units])]


def _upper_units(wall: Elevation, run: Span, out: Span, below: Sequence[_Unit], kinds: FittedUnits) -> list[_Unit]:
    depth, _, height = categories()[kinds.upper].size
    # The underside and the lower edge are all that shows of some, to a camera that looks down.
    heights = np.r_[wall.within(run, out, (_SPLASHBACK[0], _UPPERS[1]))[:, 2], _UPPERS[0]]
    bottom = max(float(np.percentile(heights, 10)), _LOWEST_UPPER)
    up = bottom, bottom + height
    hooded = [unit for unit in below if unit.kind in kinds.above and run[0] < np.mean(unit.along) < run[1]]
    hoods = [categories()[kinds.above[unit.kind]] for unit in hooded]
    units = [_Unit(hood.name, unit.along, hood.size[0], up) for hood, unit in zip(hoods, hooded, strict=True)]
    return units + [_Unit(kinds.upper, along, depth, up) for along in _around(run, [unit.along for unit in hooded])]


def _tall_runs(wall: Elevation) -> list[Span]:
    return runs(between(wall.relief(_SPLASHBACK), _BASE_FRONT), _NARROWEST)


def _base_runs(wall: Elevation, taken: Sequence[OrientedBox], signs: Sequence[LabelledInstance]) -> list[Span]:
    doors = wall.relief(_DOORS)
    # Where an island or a table hides the doors, the worktop still shows.
    base = between(doors, _BASE_FRONT) | (~(doors < _BASE_FRONT[0]) & between(wall.relief(_WORKTOP), _TOP_MIDDLE))
    base &= ~wall.covered(taken, _UNIT / 2, _DOORS[1])
    for span in _tall_runs(wall):
        base &= ~between(wall.columns, span)
    middles = np.array([_middle(wall, labelled.instance.points) for labelled in signs], float)
    return [run for run in runs(base, _NARROWEST) if between(middles, run).any()]


def _units(wall: Elevation, run: Span, built_in: Sequence[Appliance], kinds: FittedUnits) -> list[_Unit]:
    """Those of a run on the floor, and those over it."""
    front = _front(wall, run)
    below, out = _base_units(wall, run, front, built_in, kinds), (front - _SET_BACK[1], front - _SET_BACK[0])
    hung = runs(between(wall.relief(_UPPERS), out) & between(wall.columns, run), _NARROWEST)
    return below + [unit for span in hung for unit in _upper_units(wall, span, out, below, kinds)]


def _tall_unit(wall: Elevation, run: Span, placed: Sequence[FittedObject], kind: Category) -> list[_Unit]:
    """The tall unit at a run's end. A pillar has the same shape, but nothing in it looks like furniture."""
    for span in _tall_runs(wall):
        is_beside = max(span[0] - run[1], run[0] - span[1]) < _NARROWEST
        if is_beside and kind.min_size[1] < span[1] - span[0] < kind.max_size[1]:
            face = wall.within(span, _BASE_FRONT, (_SPLASHBACK[0], kind.max_size[2]))
            face = np.vstack([face, (0, kind.size[0], kind.size[2])])
            up = 0.0, max(float(np.percentile(face[:, 2], 97)), kind.size[2])
            box = wall.box(span, depth := float(np.median(face[:, 1])), up)
            labelled = (
                each.labelled
                for each in placed
                if each.labelled.confidence > _SIGN and each.labelled.support != SURFACE
            )
            if any(box.holds(each.instance.points, 0.1).mean() > 0.5 for each in labelled):
                return [_Unit(kind.name, span, depth, up)]
    return []


def _boxed(unit: _Unit, wall: Elevation, seen: Survey) -> FittedObject | None:
    box = wall.box((unit.along[0] + _JOINT / 2, unit.along[1] - _JOINT / 2), unit.depth, unit.up)
    instance = unnamed(seen, seen.cloud.points[box.holds(seen.cloud.points, _ON_UNIT)])
    kind, support = categories()[unit.kind], WALL if unit.up[0] else FLOOR
    return FittedObject(LabelledInstance(instance, kind, support, _CONFIDENCE), box, _SURE_FRONT) if instance else None


def _stands_free(labelled: LabelledInstance) -> bool:
    """Whether it is surely something else than a piece of a fitted kitchen."""
    return (
        labelled.support != SURFACE
        and labelled.category.name in label_set().having("freestanding")
        and labelled.confidence > _SIGN
    )


def _is_piece(fitted: FittedObject, units: Sequence[FittedObject], kinds: FittedUnits) -> bool:
    """Of the units, or of the tiles behind them."""
    labelled, box = fitted.labelled, fitted.box
    is_low = labelled.category.name == kinds.upper and box.centroid[2] < _LOWEST_UPPER
    is_tiles = is_low and any(unit.box.footprint.intersects(box.footprint) for unit in units)
    return is_tiles or (labelled.support != SURFACE and is_explained(labelled.instance.points, units, _ON_BOX))


def _walls(placed: Sequence[FittedObject], seen: Survey, room: Outline) -> tuple[list[Elevation], list[OrientedBox]]:
    """The walls that were seen, without what stands free of a kitchen, and the boxes of that."""
    solid = [each.box for each in placed if _stands_free(each.labelled) and each.labelled.category.collides]
    cloud = seen.cloud[~in_any(solid, seen.cloud.points, _ON_BOX)]
    return [Elevation.of_cloud(side, cloud) for side in room.sides if side.seen], solid


def without_pieces(
    placed: Sequence[FittedObject], units: Sequence[FittedObject], kinds: FittedUnits
) -> list[FittedObject]:
    """Without what the masks made of the units."""
    return [each for each in placed if _stands_free(each.labelled) or not _is_piece(each, units, kinds)]


def kitchen_of(found: Sequence[LabelledInstance]) -> RoomSigns | None:
    """The kind of room with fitted units, if one of its signs is surely there."""
    names = {each.category.name for each in found if each.confidence > _SIGN}
    return next((kind for kind in label_set().rooms.values() if kind.units and names.intersection(kind.signs)), None)


def propose_runs(
    placed: Sequence[FittedObject], found: Sequence[LabelledInstance], seen: Survey, room: Outline, kind: RoomSigns
) -> list[FittedObject]:
    """Each run of base units as one box, for the joint fit. A corner goes to the longer run."""
    assert kind.units
    signs = [each for each in found if each.confidence > _SIGN and each.category.name in kind.exclusive]
    (walls, solid), proposed = _walls(placed, seen, room), list[FittedObject]()
    for wall in sorted(walls, key=lambda wall: -sum(stop - start for start, stop in _base_runs(wall, solid, signs))):
        for span in _base_runs(wall, [*solid, *(each.box for each in proposed)], signs):
            unit = _Unit(kind.units.run, span, _front(wall, span), (0.0, _worktop(wall, span)))
            proposed += filter(None, [_boxed(unit, wall, seen)])
    return proposed


def with_units(
    placed: Sequence[FittedObject], fitted_runs: Sequence[FittedObject], seen: Survey, room: Outline, kinds: FittedUnits
) -> list[FittedObject]:
    """With each run divided into its units, and with those above and beside it."""
    (walls, solid), built_in, units = _walls(placed, seen, room), appliances(seen), list[FittedObject]()
    for box, wall in itertools.product((each.box for each in fitted_runs), walls):
        if box.local(np.r_[wall.side.inward, 0])[0] < _BACKS_TO:
            continue
        taken = wall.covered([*solid, *(unit.box for unit in units)], _UNIT / 2, _DOORS[1])
        for span in runs(wall.covered([box], _UNIT / 2, _DOORS[0]) & ~taken, _NARROWEST):
            new = _units(wall, span, built_in, kinds)
            others = (each for each in (*placed, *units) if _stands_free(each.labelled))
            if all(each.labelled.category.name != kinds.tall for each in others):
                new += _tall_unit(wall, span, placed, categories()[kinds.tall])
            units += filter(None, (_boxed(unit, wall, seen) for unit in new))
    return [*units, *without_pieces(placed, units, kinds)]
