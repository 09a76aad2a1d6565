"""The two uses of the objective: to give each proposal its best box, and to fit the whole layout at once."""

from __future__ import annotations

import math
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, fields, replace
from typing import Any, TypeVar

import numpy as np
import shapely
import torch
from torch import Tensor

from sim_export.pose import Array
from vipscene_core.layout import FLOOR
from vipscene_core.model.boxes import OrientedBox
from vipscene_core.perception.classification.labelling import LabelledInstance, detection
from vipscene_core.perception.extent import around
from vipscene_core.perception.fit.measurements import measurements_of
from vipscene_core.perception.fit.priors import priors_of
from vipscene_core.perception.fit.problem import Boxes, Measurements, Priors, Problem, Shapes, State, Walls
from vipscene_core.perception.fit.shapes import shape_of
from vipscene_core.perception.fit.solver import minimise
from vipscene_core.perception.fit.terms import costs, seen_through
from vipscene_core.perception.room.outline import Outline
from vipscene_core.perception.survey import Survey

T = TypeVar("T")

_IN_WALL = 0.6  # metres behind a wall, within which an object that is outside the room still belongs before it
_WALL_ERROR, _UNSEEN_WALL_ERROR = 0.01, 0.5  # metres, besides the depths' error
_SNAP = math.radians(3)  # a box that is so nearly square to the room or to a wall is made so
_OTHER_FRONT = math.radians(45)
# `seen_through`, from which a box stands where the cameras saw nothing, at each of two scores of the detector.
# Glass and open frames are seen through as well, but the detector finds those.
_CONTRADICTED, _DETECTIONS = (0.2, 0.7), (0.3, 0.8)


@dataclass(frozen=True, eq=False)
class FittedObject:
    labelled: LabelledInstance
    box: OrientedBox
    front_margin: float = 0.0
    """Log-odds of its front against the next likeliest side."""
    seen_through: float = 0.0
    """As `terms.seen_through`."""
    cost: float = 0.0
    """Its part of the objective, when it was fitted by itself."""

    @property
    def is_contradicted(self) -> bool:
        return bool(self.seen_through > np.interp(detection(self.labelled), _DETECTIONS, _CONTRADICTED))

    def scaled(self, scale: float) -> FittedObject:
        box = OrientedBox.between(self.box.yaw, self.box.low * scale, self.box.high * scale)
        return replace(self, labelled=self.labelled.scaled(scale), box=box)


def _tensor(values: Any, device: str) -> Tensor:
    return torch.tensor(np.array(values, float), dtype=torch.float32, device=device)


def _stacked(kind: type[T], rows: Sequence[Mapping[str, object]], device: str) -> T:
    return kind(**{name: _tensor([row[name] for row in rows], device) for name in rows[0]})


def _boxes(hypotheses: Sequence[Sequence[OrientedBox]], device: str) -> Boxes:
    origins = np.array([[(*boxes[0].centre, 0)] for boxes in hypotheses])
    corners = [
        [np.array([box.low, box.high]) - box.local(origin) for box in boxes]
        for boxes, origin in zip(hypotheses, origins, strict=True)
    ]
    yaws = [[box.yaw for box in boxes] for boxes in hypotheses]
    return Boxes(_tensor(origins, device), _tensor(yaws, device), *_tensor(corners, device).unbind(dim=2))


def _walls(room: Outline, places: Array, seen: Survey, *, jointly: bool) -> Walls:
    """A wall that was not seen bounds nothing until the joint fit, in which it gives way."""
    middles, inward = np.array([(side.ends.mean(axis=0), side.inward) for side in room.sides]).transpose(1, 0, 2)
    is_seen = np.array([side.seen for side in room.sides])
    distances = np.linalg.norm(middles - seen.eyes[:, :2].mean(axis=0), axis=1)
    errors = np.where(is_seen, _WALL_ERROR + seen.noise * distances / 2, _UNSEEN_WALL_ERROR)
    out = np.vecdot(places[:, None] - middles, inward)
    bounds = (out > -_IN_WALL * ~shapely.contains_xy(room.polygon, places)[:, None]) & (is_seen | jointly)
    columns = *np.pad([middles, inward], ((0, 0), (0, 0), (0, 1))), [side.length for side in room.sides]
    return Walls(*(_tensor(each, seen.device) for each in (*columns, errors, is_seen, bounds)))


def _problem(
    found: Sequence[LabelledInstance], others: Sequence[LabelledInstance] | None, seen: Survey, room: Outline
) -> Problem:
    """With no `others`, the objects are each other's neighbours."""
    shapes = [{each.name: getattr(shape_of(one.category), each.name) for each in fields(Shapes)} for one in found]
    priors = [priors_of(each, others or found, jointly=others is None) for each in found]
    return Problem(
        _stacked(Measurements, [measurements_of(each, seen) for each in found], seen.device),
        _stacked(Shapes, shapes, seen.device),
        _stacked(Priors, priors, seen.device),
        _walls(room, np.array([each.instance.extent.centre for each in found]), seen, jointly=others is None),
        _boxes([[_as_seen(each, each.instance.extent.yaw)] for each in others], seen.device) if others else None,
    )


def _as_seen(labelled: LabelledInstance, yaw: float) -> OrientedBox:
    """The box of its cloud, down to what it rests on."""
    extent = around(labelled.instance.points, yaw)
    bottom = 0.0 if labelled.support == FLOOR else labelled.rests_at or max(float(extent.bottom), 0.0)
    return extent.spanning(bottom, max(labelled.top, bottom))


def _solved(hypotheses: Sequence[Sequence[OrientedBox]], problem: Problem, device: str) -> State:
    boxes = _boxes(hypotheses, device)
    return minimise(State(boxes, torch.zeros_like(problem.walls.length), boxes.yaw.new_zeros(())), problem)


def _box(boxes: Boxes, row: int, column: int, room: Outline) -> OrientedBox:
    centre, size = (each[row, column].double().cpu().numpy() for each in (boxes.centre, boxes.size))
    yaw = float(boxes.yaw[row, column])
    usual = [0.0, *(math.atan2(*side.inward[::-1]) for side in room.sides)]
    turn = min((math.remainder(each - yaw, math.pi / 2) for each in usual), key=abs)
    yaw = math.remainder(yaw + turn * (abs(turn) < _SNAP), math.tau)
    return OrientedBox.at(centre[:2], yaw, size, float(boxes.low[row, column, 2]))[0]


def fit_separately(
    found: Sequence[LabelledInstance], others: Sequence[LabelledInstance], seen: Survey, room: Outline
) -> list[FittedObject]:
    """Each from eight starts: four fronts square to the room, and four at its cloud's yaw. `others` stay as seen."""
    if not found:
        return []
    starts = []
    for labelled in found:
        yaws = np.add.outer((0, labelled.instance.extent.yaw or math.pi / 4), np.arange(4) * math.pi / 2)
        starts.append([_as_seen(labelled, yaw) for yaw in yaws.ravel()])
    problem = _problem(found, others, seen, room)
    state = _solved(starts, problem, seen.device)
    totals, through, fitted = costs(state, problem).cpu().numpy(), seen_through(state, problem).cpu().numpy(), []
    for row, best in enumerate(totals.argmin(axis=1).tolist()):
        yaws = state.boxes.yaw[row].cpu().numpy()
        margin = totals[row, np.cos(yaws - yaws[best]) < math.cos(_OTHER_FRONT)].min(initial=np.inf) - totals[row, best]
        box = _box(state.boxes, row, best, room)
        fitted.append(FittedObject(found[row], box, float(margin), float(through[row, best]), float(totals[row, best])))
    return fitted


def fit_jointly(
    placed: Sequence[FittedObject], seen: Survey, room: Outline, scale_error: float
) -> tuple[list[FittedObject], Outline, float]:
    """The boxes and the walls, and the factor that turns both into metres."""
    if not placed:
        return [], room, 1.0
    problem = replace(_problem([each.labelled for each in placed], None, seen, room), scale_error=scale_error)
    state = _solved([[each.box] for each in placed], problem, seen.device)
    room = room.shifted(state.wall_shifts.double().cpu().numpy())
    fitted = [replace(each, box=_box(state.boxes, row, 0, room)) for row, each in enumerate(placed)]
    return fitted, room, float(state.log_scale.exp())
