"""Each kernel on CUDA against the CPU. Needs only torch, numpy and pytest: pytest tests/test_cuda.py"""

import subprocess
import sys
from pathlib import Path

import pytest
import torch
from torch.nn import functional

from vipscene_core.assembly.refinement import losses
from vipscene_core.assembly.retrieval import icp
from vipscene_core.perception.fit.problem import Boxes, Measurements, Priors, Problem, Shapes, State, Walls
from vipscene_core.perception.fit.solver import minimise
from vipscene_core.reconstruction.dense.planar_filter import densified
from vipscene_core.reconstruction.dense.stereo import sweep
from vipscene_core.reconstruction.lifting import DepthMaps, confirmed, erode

INTRINSICS = torch.tensor([[60.0, 0, 32], [0, 60, 24], [0, 0, 1]])


def noise(*shape):
    return torch.rand(shape, generator=torch.Generator().manual_seed(0), device="cpu")


def stepped(*sideways):
    poses = torch.eye(4, device="cpu").repeat(len(sideways), 1, 1)
    poses[:, 0, 3] = poses.new_tensor(sideways)
    return poses


def lifting(device):
    parts = 2 + 0.05 * noise(3, 48, 64), INTRINSICS.repeat(3, 1, 1), stepped(0.0, 0.1, -0.1)
    maps = DepthMaps(*(part.to(device) for part in parts))
    masks = functional.max_pool2d(noise(3, 48, 64), 9, 1, 4).to(device) > 0.98
    compared = maps.compare(maps.points[0].reshape(-1, 3))
    return [maps.points, maps.normals(), *compared, confirmed(maps, 0.02), erode(masks, 0.05)]


def stereo(device):
    """A wall 2 m away, which moves by 6 pixels between the images."""
    wall = (255 * noise(48, 76)).byte()
    greys = torch.stack([wall[:, 6:70], wall[:, 12:], wall[:, :64]]).to(device)
    depth, margin = sweep(greys, INTRINSICS.double().numpy(), stepped(-0.2, 0.2).double().numpy(), 1.0, 5.0)
    return [depth, margin > 100, densified(depth[None] * (greys[:1] > 60), torch.zeros_like(greys[None]).float())]


def registration(device):
    assets = noise(4, 300, 3).to(device) * torch.tensor([2.0, 1, 0.5], device=device)
    start = assets.new_full((4,), 0.05), assets.new_zeros(4, 3), assets.new_full((4,), 0.5)
    found = icp.align(assets[:, :200] + 0.03, assets, *start, 20)
    return [found.translation, found.yaw, found.rmse]


def refinement(device):
    """Two things that must part by 0.2 m, and squares that overlap."""
    one = torch.ones(1, dtype=torch.float64, device=device)
    pair, gradient = torch.tensor([[0, 1]], device=device), one.new_tensor([[[1, 0], [-1, 0]]])
    shifts, forces = losses.minimise(pair, gradient, 0.2 * one, 2, 0 * one)
    square = one.new_tensor([[0, 0], [1, 0], [1, 1], [0, 1]]).repeat(6, 1, 1)
    slabs = losses.Slabs.between(square, square + noise(6, 1, 2).to(one), one.new_zeros(6, 2))
    spans = slabs.blocked(losses.fan(one.new_zeros(6, 1), 8, 6.0), 1e-3)
    return [shifts.abs()[:, 0], forces, slabs.depth(), losses.escapes(*spans, torch.arange(6, device=device) // 2, 3)]


def box_fit(device):
    """A cube of 0.6 m that was seen from all round, begun too large, askew and too far from its wall."""

    def row(*values):
        return torch.tensor([values], dtype=torch.float32, device=device)

    sides = noise(1, 64, 3).to(device)
    points = 0.6 * torch.where(torch.arange(64, device=device)[:, None] % 3 == row(0, 1, 2), sides.round(), sides)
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
    state = minimise(State(boxes, 0 * one, 0 * one[0]), problem)
    # Adam's last steps depend on rounding, so the devices agree to a centimetre, and no closer.
    return [(100 * state.boxes.size).round() / 100, (50 * state.boxes.centre).round() / 50]


ANSWERS = {box_fit: 0.6, lifting: None, stereo: 2.0, registration: 0.03, refinement: 0.1}
"""The median of each case's first result."""


@pytest.mark.cuda
@pytest.mark.skipif(not torch.cuda.is_available(), reason="torch finds no CUDA device")
@pytest.mark.parametrize("kernel", ANSWERS)
def test_a_kernel_gives_on_cuda_what_it_gives_on_the_cpu(kernel):
    for expected, found in zip(kernel("cpu"), kernel("cuda"), strict=True):
        assert found.device.type == "cuda"
        # Rounding may tip a pixel over a threshold or to the next plane.
        same = torch.isclose(found.cpu().double(), expected.double(), rtol=1e-3, atol=1e-3, equal_nan=True)
        assert same.double().mean() > 0.99


@pytest.mark.parametrize("kernel", [kernel for kernel, answer in ANSWERS.items() if answer])
def test_the_cases_have_their_known_answers_on_the_cpu(kernel):
    assert kernel("cpu")[0].median() == pytest.approx(ANSWERS[kernel], rel=0.02)


@pytest.mark.parametrize("kernel", ANSWERS)
def test_a_kernel_makes_its_tensors_on_the_device_of_its_arguments(kernel):
    """Without a GPU: a tensor that is made on the default device is then one that cannot be computed with."""
    with torch.device("meta"):
        assert all(result.device.type == "cpu" for result in kernel("cpu"))


def test_the_kernels_import_only_torch_and_numpy():
    code = (
        "import sys, numpy, torch, torch.nn.functional; before = set(sys.modules)\n"
        "import vipscene_core.perception.fit.solver\n"
        "import vipscene_core.assembly.retrieval.icp, vipscene_core.assembly.refinement.losses\n"
        "import vipscene_core.reconstruction.dense.stereo, vipscene_core.reconstruction.dense.planar_filter\n"
        "print(*{name.split('.')[0] for name in set(sys.modules) - before} - sys.stdlib_module_names)"
    )
    ran = subprocess.run([sys.executable, "-c", code], capture_output=True, text=True, cwd=Path(__file__).parents[1])
    assert ran.stdout.split() == ["vipscene_core"], ran.stderr
