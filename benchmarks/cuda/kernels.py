"""A case for each kernel. At a `zoom` of 1 it is tiny, and at 6 as large as in a clip of a furnished room."""

from __future__ import annotations

from collections.abc import Callable, Sequence

import torch
from torch import Tensor
from torch.nn import functional

from vipscene_core.assembly.refinement import losses
from vipscene_core.assembly.retrieval import icp
from vipscene_core.perception.fit.problem import Boxes, Measurements, Priors, Problem, Shapes, State, Walls
from vipscene_core.perception.fit.solver import minimise
from vipscene_core.reconstruction.dense.planar_filter import densified
from vipscene_core.reconstruction.dense.stereo import sweep
from vipscene_core.reconstruction.lifting import DepthMaps, confirmed, erode

Run = Callable[[], list[Tensor]]
"""Does the work on inputs that are on the device already."""


def noise(*shape: int) -> Tensor:
    return torch.rand(shape, generator=torch.Generator().manual_seed(0), device="cpu")


def intrinsics(zoom: int) -> Tensor:
    return torch.tensor([[60.0 * zoom, 0, 32 * zoom], [0, 60 * zoom, 24 * zoom], [0, 0, 1]], device="cpu")


def stepped(*sideways: float) -> Tensor:
    poses = torch.eye(4, device="cpu").repeat(len(sideways), 1, 1)
    poses[:, 0, 3] = poses.new_tensor(sideways)
    return poses


def lifting(device: str, zoom: int) -> Run:
    shape = 3 * zoom, 48 * zoom, 64 * zoom
    parts = 2 + 0.05 * noise(*shape), intrinsics(zoom).repeat(shape[0], 1, 1), stepped(*[0.0, 0.1, -0.1] * zoom)
    inputs, masks = [part.to(device) for part in parts], functional.max_pool2d(noise(*shape), 9, 1, 4).to(device) > 0.98

    def run() -> list[Tensor]:
        maps = DepthMaps(*inputs)
        compared = maps.compare(maps.points[0].reshape(-1, 3))
        return [maps.points, maps.normals(), *compared, confirmed(maps, 0.02), erode(masks, 0.05)]

    return run


def stereo(device: str, zoom: int) -> Run:
    """A wall 2 m away, which moves by 6 pixels between the images at a zoom of 1."""
    wall = (255 * noise(48 * zoom, 76 * zoom)).byte()
    greys = torch.stack([wall[:, shift * zoom :][:, : 64 * zoom] for shift in (6, 12, 0)]).to(device)

    def run() -> list[Tensor]:
        depth, margin = sweep(greys, intrinsics(zoom).double().numpy(), stepped(-0.2, 0.2).double().numpy(), 1.0, 5.0)
        return [depth, margin > 100, densified(depth[None] * (greys[:1] > 60), torch.zeros_like(greys[None]).float())]

    return run


def registration(device: str, zoom: int) -> Run:
    count = 4 * zoom**3
    assets = noise(count, 300, 3).to(device) * torch.tensor([2.0, 1, 0.5], device=device)

    def run() -> list[Tensor]:
        start = assets.new_full((count,), 0.05), assets.new_zeros(count, 3), assets.new_full((count,), 0.5)
        found = icp.align(assets[:, :200] + 0.03, assets, *start, 20)
        return [found.translation, found.yaw, found.rmse]

    return run


def refinement(device: str, zoom: int) -> Run:
    """Pairs of things that must part by 0.2 m, and squares that overlap."""
    count = zoom**3
    one = torch.ones(count, dtype=torch.float64, device=device)
    pairs, gradient = torch.arange(2 * count, device=device).view(-1, 2), one.new_tensor([[[1, 0], [-1, 0]]] * count)
    squares = one.new_tensor([[0, 0], [1, 0], [1, 1], [0, 1]]).repeat(6 * count, 1, 1)
    others, owners = squares + noise(6 * count, 1, 2).to(one), torch.arange(6 * count, device=device) // 2

    def run() -> list[Tensor]:
        shifts, forces = losses.minimise(pairs, gradient, 0.2 * one, 2 * count, 0 * one)
        slabs = losses.Slabs.between(squares, others, one.new_zeros(6 * count, 2))
        spans = slabs.blocked(losses.fan(one.new_zeros(6 * count, 1), 8, 6.0), 1e-3)
        return [shifts.abs()[:, 0], forces, slabs.depth(), losses.escapes(*spans, owners, 3 * count)]

    return run


def box_fit(device: str, zoom: int) -> Run:
    """A cube of 0.6 m that was seen from all round, begun too large, askew and too far from its wall."""

    def row(*values: object) -> Tensor:
        return torch.tensor([values], dtype=torch.float32, device=device)

    sides = noise(1, 64 * zoom**2, 3).to(device)
    points = 0.6 * torch.where(
        torch.arange(64 * zoom**2, device=device)[:, None] % 3 == row(0, 1, 2), sides.round(), sides
    )
    one, corners = row(1.0)[0], torch.cartesian_prod(*[row(0, 1)[0]] * 3)[None]
    planes = row((0, 1, 0, -0.6), (0, -1, 0, 0)), row(0.01, 0.01), row((1, 1, 0), (1, 1, 0))
    emptiness = one.new_zeros(1, 2, 4, 4, 4), row((-1, -1, 0), (2, 2, 2))
    problem = Problem(
        Measurements(points, 0.01 * one, row((3, 0.3, 1.4)), *planes, *emptiness),
        Shapes(corners, corners, row(2, 2), one, one),
        Priors(row((0.3,) * 3, (0.7,) * 3, (1.5,) * 3), 0 * one, one, 5 * one, 4 * one, one, row(9), row(0), row(0)),
        Walls(row(0, 0.3, 0), row(1, 0, 0), 4 * one, 0.01 * one, one, row(1)),
    )
    boxes = Boxes(row((0.3, 0.3, 0)), row(0.2), row((-0.2, -0.45, 0)), row((0.5, 0.45, 0.9)))

    def run() -> list[Tensor]:
        state = minimise(State(boxes, 0 * one, 0 * one[0]), problem)
        # Adam's last steps depend on rounding, so the devices agree to a centimetre, and no closer.
        return [(100 * state.boxes.size).round() / 100, (50 * state.boxes.centre).round() / 50]

    return run


ANSWERS = {box_fit: 0.6, lifting: None, stereo: 2.0, registration: 0.03, refinement: 0.1}
"""The median of each case's first result."""
AGREEING = 0.99
"""The share of each result that must be the same on two devices. Rounding may tip a pixel to the next plane."""


def agreement(expected: Sequence[Tensor], found: Sequence[Tensor]) -> float:
    """The least share of any result that is the same."""
    pairs = ((theirs.cpu().double(), ours.cpu().double()) for ours, theirs in zip(expected, found, strict=True))
    return min(torch.isclose(*pair, rtol=1e-3, atol=1e-3, equal_nan=True).double().mean().item() for pair in pairs)
