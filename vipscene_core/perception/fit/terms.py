"""The terms of the objective, each an (n, h) negative log-likelihood. docs/fit.md has the equation.

Measurements enter through a Cauchy loss and habits through a bounded one, so that enough evidence overrules any habit
and no single mask or point decides. Imports only torch, and runs on the device of its arguments.
"""

from __future__ import annotations

from functools import lru_cache

import torch
from torch import Tensor
from torch.nn import functional

from vipscene_core.perception.fit.problem import Boxes, Problem, State

# The points of one cloud share their errors, so that all together count as so many measurements.
_OUTSIDE_WEIGHT, _INSIDE_WEIGHT, _AIR_WEIGHT = 25.0, 5.0, 15.0
_ACROSS_SIGHT = 0.4  # of a point's error along the line of sight
_FINEST = 0.015  # metres: no point or mask is better than this
_AIR_ERROR = 0.05  # metres by which a backrest or a seat differs from the usual shape
_REACH_WEIGHT, _END_WEIGHT, _CONTACT_WEIGHT = 1.5, 1.0, 1.0  # of each end of the masks, over all views
_EMPTY_WEIGHT, _OFF_MASK_WEIGHT, _EMPTY_ERROR = 15.0, 6.0, 0.06  # of all solid points together, and metres
_SLIM = 0.2  # metres added to each side, so that a picture's thickness does not count
_RANGE_IN_DEVIATIONS, _LEAST_DEVIATION = 4.0, 0.05  # of a category's sizes, as log ratios
_SAME_SIZE = 0.06  # the log ratio between two sides that should be equal
_SOLID_ERROR = 0.03  # metres by which a box may reach into a wall or a neighbour
_WALL_GAP, _WALL_ANGLE = 0.25, 0.2  # metres and radians at which half of the habit's reward is lost
_BLOCKED, _BEFORE_FRONT = 2.0, 0.25  # log-odds against facing a wall that is near, and metres
_SQUARE_ANGLE = 0.08  # radians
_AT_TABLE, _TABLE_REACH, _TABLE_EDGE = 3.0, 0.55, 0.25  # log-odds; metres to a seat's middle; and in from the edge
_SCALE_SHARE = 0.5  # of the first estimate's error, since that has counted the furniture's sizes once already
_TINY = 1e-6  # keeps the gradient of a root finite

_shared = lru_cache(maxsize=1)
"""For what several terms need of one state, so that it is computed and differentiated once."""


def cauchy(residual: Tensor) -> Tensor:
    return torch.log1p(residual.square() / 2)


def _bounded(*misses: Tensor) -> Tensor:
    """From 0 to 1, and a half where the misses' norm is 1. Its cusp holds a thing exactly in its usual place."""
    miss = (torch.stack([each.square() for each in misses]).sum(dim=0) + _TINY).sqrt()
    return miss / (miss + 1)


def depth(state: State, problem: Problem) -> Tensor:
    """The measured points lie in the object's shape, and on its faces if it fills its box."""
    boxes, measured, shapes = state.boxes, problem.measured, problem.shapes
    local, low, high = boxes.local(measured.points), boxes.low[:, :, None], boxes.high[:, :, None]
    with torch.no_grad():
        sight = functional.normalize(boxes.local(measured.cameras) - local.mean(dim=2, keepdim=True), dim=-1)
        along_sight = sight.abs().mean(dim=2, keepdim=True).clamp(min=_ACROSS_SIGHT)
        error = _FINEST + measured.point_error[:, None, None, None] * along_sight
    beyond = (torch.maximum(low - local, local - high) / error).amax(dim=-1)
    weight = torch.where(beyond > 0, _OUTSIDE_WEIGHT, _INSIDE_WEIGHT * shapes.is_boxy[:, None, None])
    in_air = ((local - low)[..., ::2] - shapes.air[:, None, None] * boxes.size[:, :, None, ::2]).amin(dim=-1).relu()
    return (weight * cauchy(beyond) + _AIR_WEIGHT * cauchy(in_air / (_AIR_ERROR + error[..., 0]))).mean(dim=2)


def _past_planes(points: Tensor, problem: Problem) -> Tensor:
    """(n, h, e): by how many errors the furthest of (n, h, p, 3) points lies past each end of the masks."""
    planes = problem.measured.planes[:, None]
    past = (points @ planes[..., :3].mT).amax(dim=2) + planes[..., 3]
    return past / (_FINEST + problem.measured.plane_error[:, None])


@_shared
def _hull_past_planes(state: State, problem: Problem) -> Tensor:
    return _past_planes(state.boxes.at(problem.shapes.hull), problem)


@_shared
def _solid_points(state: State, problem: Problem) -> Tensor:
    return state.boxes.at(problem.shapes.solid)


def mask_ends(state: State, problem: Problem) -> Tensor:
    """In each view the box covers its mask, and its solid parts do not stand out of it where nothing hides them."""
    short = (-_hull_past_planes(state, problem)).relu()
    over = _past_planes(_solid_points(state, problem), problem).relu()
    reaches, ends, _ = problem.measured.plane_weights[:, None].unbind(dim=-1)
    return (_REACH_WEIGHT * reaches * cauchy(short) + _END_WEIGHT * ends * cauchy(over)).sum(dim=-1)


def floor_contact(state: State, problem: Problem) -> Tensor:
    """Where a mask ends on the floor, so does the box. That gives a distance with no depth."""
    past = _hull_past_planes(state, problem)
    return _CONTACT_WEIGHT * (problem.measured.plane_weights[:, None, :, 2] * cauchy(past)).sum(dim=-1)


@_shared
def _emptiness(state: State, problem: Problem) -> Tensor:
    """(n, 2, h): the mean loss of its solid parts for each of the two grids."""
    first, last = problem.measured.emptiness_bounds[:, None, None].unbind(dim=3)
    places = (_solid_points(state, problem) - first) * (2 / (last - first)) - 1
    grids = problem.measured.emptiness
    deep = functional.grid_sample(grids, places[:, None], padding_mode="border", align_corners=True)[:, :, 0]
    return cauchy(deep / _EMPTY_ERROR).mean(dim=-1)


@_shared
def _volume(state: State, problem: Problem) -> Tensor:
    """Against the usual one. It turns a mean into an integral, which growing into the unknown cannot dilute."""
    return ((state.boxes.size + _SLIM) / (problem.priors.sizes[:, None, 1] + _SLIM)).prod(dim=-1)


def seen_through(state: State, problem: Problem) -> Tensor:
    """The mean loss of its solid parts for lying in space that was seen to be empty."""
    return problem.shapes.is_opaque[:, None] * _emptiness(state, problem)[:, 0]


def free_space(state: State, problem: Problem) -> Tensor:
    """No camera saw through the object's solid parts."""
    return _EMPTY_WEIGHT * _volume(state, problem) * seen_through(state, problem)


def silhouette(state: State, problem: Problem) -> Tensor:
    """Where its solid parts are in plain sight, its masks show them. It weighs less, since masks miss parts."""
    return _OFF_MASK_WEIGHT * _volume(state, problem) * _emptiness(state, problem)[:, 1]


def size(state: State, problem: Problem) -> Tensor:
    """Each side is near the catalogue's usual one, and a round thing is as deep as it is wide."""
    least, usual, most = problem.priors.sizes.log()[:, None].unbind(dim=2)
    sides = state.boxes.size.log() + state.log_scale
    deviation = (most - least) / _RANGE_IN_DEVIATIONS + _LEAST_DEVIATION
    oval = problem.priors.is_round[:, None] * cauchy((sides[..., 0] - sides[..., 1]) / _SAME_SIZE)
    return cauchy((sides - usual) / deviation).sum(dim=-1) + oval


@_shared
def _from_walls(state: State, problem: Problem) -> tuple[Tensor, Tensor]:
    """Each (n, h, m): how far its centre stands out from each wall, and lies past its nearer end."""
    walls = problem.walls
    offsets = state.boxes.centre[:, :, None] - walls.middle
    aside = (offsets[..., 0] * walls.inward[:, 1] - offsets[..., 1] * walls.inward[:, 0]).abs()
    return (offsets * walls.inward).sum(dim=-1) - state.wall_shifts, aside - walls.length / 2


def inside_walls(state: State, problem: Problem) -> Tensor:
    """No box reaches through a wall."""
    boxes, walls = state.boxes, problem.walls
    out, past_end = _from_walls(state, problem)
    along = walls.inward[:, [1, 0, 2]] * walls.inward.new_tensor((1, -1, 0))
    through = torch.minimum(boxes.reach(walls.inward) - out, boxes.reach(along) - past_end).relu()
    return (walls.bounds[:, None] * 2 * cauchy(through / _SOLID_ERROR)).sum(dim=-1)


def against_wall(state: State, problem: Problem) -> Tensor:
    """What usually has its back to a wall has, and does not face one from close by."""
    boxes, walls = state.boxes, problem.walls
    out, past_end = _from_walls(state, problem)
    gap, cosine = out - boxes.size[..., :1] / 2, boxes.front @ walls.inward.T
    angle = (2 * (1 - cosine).relu() + _TINY).sqrt()
    applies = walls.bounds[:, None] * walls.is_seen
    reward = applies * (1 - _bounded(gap / _WALL_GAP, angle / _WALL_ANGLE, past_end.relu() / _WALL_GAP))
    blocked = applies * (past_end < 0) * (-cosine).relu() * torch.exp(-(gap.relu() / _BEFORE_FRONT).square())
    habit = problem.priors.on_wall[:, None]
    return _BLOCKED * (habit > 0) * blocked.detach().amax(dim=-1) + habit * (1 - reward.amax(dim=-1))


def orientation(state: State, problem: Problem) -> Tensor:
    """Furniture stands square to the room, and people film its front."""
    boxes, priors = state.boxes, problem.priors
    askew = _bounded((2 * boxes.yaw).sin() / 2 / _SQUARE_ANGLE)
    facing = functional.normalize(boxes.local(problem.measured.cameras)[..., :2], dim=-1)[..., 0].amax(dim=-1)
    return priors.square[:, None] * askew + priors.facing[:, None] * (1 - facing.detach())


@_shared
def _neighbours(state: State, problem: Problem) -> tuple[Boxes, Tensor]:
    """With (n, h, k, 3) offsets of each box's centre from theirs."""
    others = problem.neighbours or state.boxes
    return others, state.boxes.centre[:, :, None] - others.centre[:, 0]


def overlap(state: State, problem: Problem) -> Tensor:
    """Two solid things do not share space: the least shift that parts them, along the axes of either."""
    boxes, (others, offsets) = state.boxes, _neighbours(state, problem)
    own_axes, their_axes = boxes.axes, others.axes[:, 0]
    own_half, their_half = boxes.size[:, :, None] / 2, others.size[:, 0] / 2
    cosines = torch.einsum("nhax,kbx->nhkab", own_axes, their_axes).abs()
    own = own_half + (cosines * their_half[:, None]).sum(dim=-1) - (offsets @ own_axes.mT).abs()
    theirs = their_half + (cosines * own_half[..., None]).sum(dim=-2)
    theirs = theirs - torch.einsum("nhkx,kbx->nhkb", offsets, their_axes).abs()
    deep = (torch.minimum(own, theirs).amin(dim=-1) - problem.priors.overlap_allowed[:, None]).relu()
    return cauchy(deep / _SOLID_ERROR).sum(dim=-1)


def at_table(state: State, problem: Problem) -> Tensor:
    """A seat near a table faces it."""
    tables, offsets = _neighbours(state, problem)
    axes, half = tables.axes[:, 0, :2].detach(), tables.size[:, 0, :2].detach() / 2
    place = torch.einsum("nhkx,kbx->nhkb", offsets.detach(), axes)
    distance = (place.abs() - half).relu().norm(dim=-1)
    inner = (half - _TABLE_EDGE).relu()
    towards = torch.einsum("nhkb,kbx->nhkx", functional.normalize(place.clamp(-inner, inner) - place, dim=-1), axes)
    nearness = problem.priors.sits_at[:, None] * torch.exp(-((distance / _TABLE_REACH) ** 4))
    facing = (towards * state.boxes.front[:, :, None]).sum(dim=-1)
    return -_AT_TABLE * (nearness * facing).sum(dim=-1) / nearness.sum(dim=-1).clamp(min=1)


def matching(state: State, problem: Problem) -> Tensor:
    """The seats of a set have one size."""
    others, matches = problem.neighbours or state.boxes, problem.priors.matches[:, None]
    ratios = state.boxes.size.log()[:, :, None] - others.size[:, 0].log()
    return (matches * cauchy(ratios / _SAME_SIZE).sum(dim=-1)).sum(dim=-1) / matches.sum(dim=-1).clamp(min=1)


def costs(state: State, problem: Problem) -> Tensor:
    """The sum of the terms above."""
    evidence = depth, mask_ends, silhouette, floor_contact, free_space
    priors = size, inside_walls, overlap, against_wall, orientation, at_table, matching
    return torch.stack([term(state, problem) for term in (*evidence, *priors)]).sum(dim=0)


def room(state: State, problem: Problem) -> Tensor:
    """(): the walls and the scale stay near their own first estimates."""
    moved = 2 * cauchy(state.wall_shifts / problem.walls.error).sum()
    return moved + (state.log_scale / max(_SCALE_SHARE * problem.scale_error, _TINY)).square() / 2
