import numpy as np
import torch
from hypothesis import given
from hypothesis import strategies as st

from vipscene_core.reconstruction.dense import stereo
from vipscene_core.reconstruction.lifting import DepthMaps, confirmed, erode, pixel_grid

INTRINSICS = torch.tensor([[120.0, 0, 80], [0, 120, 60], [0, 0, 1]])


def slanted_wall(xs):
    """Pictures, depth maps and poses of a textured plane z = 2 + 0.4 x, from cameras along the x axis."""
    texture = torch.rand(1, 1, 130, 130, generator=torch.Generator().manual_seed(0))
    rays = pixel_grid(120, 160, torch.device("cpu")) @ torch.linalg.inv(INTRINSICS).T
    poses = torch.eye(4).repeat(len(xs), 1, 1)
    poses[:, 0, 3] = torch.tensor(xs)
    depths = torch.stack([(2 + 0.4 * x) / (1 - 0.4 * rays[..., 0]) for x in xs])
    maps = DepthMaps(depths, INTRINSICS.expand(len(xs), 3, 3), poses)
    grid = maps.points[..., :2] / 3
    return torch.nn.functional.grid_sample(texture.expand(len(xs), 1, -1, -1), grid, align_corners=False)[:, 0], maps


def swept(pictures, maps):
    relative = np.linalg.inv(maps.world_from_camera[1:].double().numpy())
    return stereo.sweep(list((pictures * 255).byte().numpy()), INTRINSICS.double().numpy(), relative, 1.0, 5.0)


def test_the_sweep_recovers_a_slanted_wall():
    pictures, maps = slanted_wall([0.0, -0.2, 0.2])
    assert np.mean(np.abs(swept(pictures, maps) / maps.depth[0].numpy() - 1) < 0.02) > 0.95


def test_a_blank_wall_gets_no_depth():
    assert not swept(torch.full((2, 120, 160), 0.5), slanted_wall([0.0, 0.2])[1]).any()


def test_depth_that_other_views_deny_is_removed():
    _, maps = slanted_wall([0.0, -0.1, 0.1])
    maps.depth[0, 50:60, 70:80] *= 0.8
    kept = confirmed(maps, 0.02) > 0
    assert not kept[50:60, 70:80].any() and kept[70:110, 20:140].all()


def test_normals_face_the_camera():
    normal = slanted_wall([0.0])[1].normals()[0, 60, 80]
    assert np.allclose(normal, np.array([0.4, 0, -1]) / np.hypot(0.4, 1), atol=1e-3)


@given(st.integers(0, 2**31))
def test_projecting_undoes_lifting(seed):
    generator = torch.Generator().manual_seed(seed)
    pose, skew = torch.eye(4), torch.randn(3, 3, generator=generator)
    pose[:3, :3], pose[:3, 3] = torch.linalg.matrix_exp(skew - skew.T), skew[0]
    maps = DepthMaps(0.5 + 5 * torch.rand(1, 12, 16, generator=generator), INTRINSICS[None], pose[None])
    pixels, beyond, inside = maps.compare(maps.points.reshape(-1, 3))
    assert inside.all() and torch.equal(pixels[0], torch.arange(12 * 16)) and beyond.abs().max() < 1e-4


def test_erosion_grows_with_the_mask_and_spares_the_border():
    masks = torch.zeros(3, 140, 140, dtype=torch.bool)
    masks[0, 10:30, 10:30] = masks[1, 10:110, 10:110] = masks[2] = True
    assert erode(masks, 0.05).sum(dim=(1, 2)).tolist() == [18**2, 90**2, 140**2]
