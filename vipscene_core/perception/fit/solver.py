"""Gradient descent on the objective, for all hypotheses in one batch. Imports only torch."""

from __future__ import annotations

import math
from dataclasses import replace

import torch
from torch import Tensor

from vipscene_core.perception.fit.problem import Boxes, Problem, State
from vipscene_core.perception.fit.terms import costs, room

_ITERATIONS = 50
_DECAYS = (0.7, 0.9)  # Adam's, short because the descent is
_FLAT = 1e-2  # a gradient well under this is rounding error, and moves nothing
# The longest step of each unknown.
_FACE_STEP, _FACE_SIDES = 0.06, (0.15, 1.2)  # a share of the box's side, taken to be within these metres
_YAW_STEP, _WALL_STEP, _SCALE_STEP = 0.04, 0.02, 0.006


def objective(state: State, problem: Problem) -> Tensor:
    return costs(state, problem).sum() + room(state, problem)


def _steps(state: State, problem: Problem) -> list[Tensor | float]:
    """For the yaws, the low and the high faces, the walls and the scale."""
    high = _FACE_STEP * state.boxes.size.clamp(*_FACE_SIDES)
    low = high.clone()
    low[..., 2] *= 1 - problem.priors.is_held[:, None]
    is_joint = problem.neighbours is None
    return [_YAW_STEP, low, high, _WALL_STEP * is_joint, _SCALE_STEP * (problem.scale_error > 0)]


def _within_sizes(state: State, problem: Problem) -> State:
    """With each box brought into its category's range of sizes. Its underside stays."""
    boxes = state.boxes
    least, _, most = (problem.priors.sizes / state.log_scale.exp())[:, None].unbind(dim=2)
    size = boxes.high - boxes.low
    growth = size.clamp(least, most) - size
    lower = growth * growth.new_tensor((0.5, 0.5, 0))
    return replace(state, boxes=replace(boxes, low=boxes.low - lower, high=boxes.high + growth - lower))


def _unknowns(state: State) -> list[Tensor]:
    return [state.boxes.yaw, state.boxes.low, state.boxes.high, state.wall_shifts, state.log_scale]


def _state(origin: Tensor, unknowns: list[Tensor]) -> State:
    yaw, low, high, wall_shifts, log_scale = unknowns
    return State(Boxes(origin, yaw, low, high), wall_shifts, log_scale)


def minimise(start: State, problem: Problem) -> State:
    """By projected Adam, with a step for each unknown that falls to 0.

    torch.optim has one step for a whole tensor, and importing it takes longer than a fit.
    """
    state, origin = _within_sizes(start, problem), start.boxes.origin
    steps = _steps(state, problem)
    means, squares = ([torch.zeros_like(each) for each in _unknowns(state)] for _ in range(2))
    for iteration in range(1, _ITERATIONS + 1):
        unknowns = [each.detach().requires_grad_() for each in _unknowns(state)]
        with torch.enable_grad():
            gradients = torch.autograd.grad(objective(_state(origin, unknowns), problem), unknowns)
        pace = (1 + math.cos(math.pi * (iteration - 1) / _ITERATIONS)) / 2
        pace *= math.sqrt(1 - _DECAYS[1] ** iteration) / (1 - _DECAYS[0] ** iteration)
        moved = []
        for value, gradient, mean, square, step in zip(unknowns, gradients, means, squares, steps, strict=True):
            mean.lerp_(gradient, 1 - _DECAYS[0])
            square.lerp_(gradient.square(), 1 - _DECAYS[1])
            moved.append(value.detach() - pace * step * mean / (square.sqrt() + _FLAT))
        state = _within_sizes(_state(origin, moved), problem)
    return state
