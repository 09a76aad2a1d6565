import numpy as np
import torch
from hypothesis import given
from hypothesis import strategies as st

from vipscene_core.reconstruction.dense import stereo
from vipscene_core.reconstruction.dense.monocular import fused
from vipscene_core.reconstruction.dense.planar_filter import densified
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


def swept(pictures, maps, convert=torch.Tensor.numpy):
    relative = np.linalg.inv(maps.world_from_camera[1:].double().numpy())
    return stereo.sweep(convert((pictures * 255).byte()), INTRINSICS.double().numpy(), relative, 1.0, 5.0)


def test_the_sweep_recovers_a_slanted_wall():
    pictures, maps = slanted_wall([0.0, -0.2, 0.2])
    assert np.mean(np.abs(swept(pictures, maps)[0] / maps.depth[0].numpy() - 1) < 0.02) > 0.95


def test_a_blank_wall_gets_no_depth():
    assert not swept(torch.full((2, 120, 160), 0.5), slanted_wall([0.0, 0.2])[1])[0].any()


def test_the_sweep_gives_on_tensors_what_it_gives_on_arrays():
    pictures, maps = slanted_wall([0.0, -0.2, 0.2])
    (depth, margin), (expected, expected_margin) = swept(pictures, maps, torch.clone), swept(pictures, maps)
    assert np.isclose(depth, expected, rtol=0.01).mean() > 0.99
    assert np.median(np.abs(margin.numpy() - expected_margin)) < 0.05 * np.median(expected_margin)


def test_stripes_along_the_baseline_win_by_no_margin():
    pictures, maps = slanted_wall([0.0, -0.2, 0.2])
    stripes = pictures[:1, :, :1].expand(3, -1, 160).contiguous()
    assert 5 * np.median(swept(stripes, maps)[1]) < np.median(swept(pictures, maps)[1])


def wall_and_box():
    """True (1, h, w) depth, and colours: a plain box before a plain slanted wall."""
    depth, colours = slanted_wall([0.0])[1].depth, torch.full((1, 3, 120, 160), 200.0)
    depth[:, 40:100, 20:70], colours[:, :, 40:100, 20:70] = 1.0, 40
    return depth, colours


def test_planes_fill_holes_up_to_an_outline_and_smooth_noise():
    (true, colours), generator = wall_and_box(), torch.Generator().manual_seed(0)
    measured = true * (1 + 0.02 * torch.randn(true.shape, generator=generator))
    measured[:, 55:85, 55:85] = 0
    assert (densified(measured, colours) / true - 1).abs().quantile(0.99) < 0.01


def test_a_surface_without_any_depth_does_not_take_its_neighbours():
    measured, colours = wall_and_box()
    measured[:, 40:100, 20:70] = 0
    assert not densified(measured, colours)[:, 40:100, 20:70].any()


def tracks_on(depth, step=12):
    points = DepthMaps(depth, INTRINSICS[None], torch.eye(4)[None]).points[0, ::step, ::step].reshape(-1, 3)
    return [points.double().numpy()]


def test_a_monocular_guess_is_bent_to_the_tracks():
    """As such models do, it has a scale and a shift of its own, and is warped by a tenth from top to bottom."""
    true = wall_and_box()[0]
    predicted = 7 / true * (1 + 0.1 * torch.linspace(-1, 1, 120)[:, None]) + 3
    found = fused(predicted, 0 * true, tracks_on(true), INTRINSICS.numpy())
    assert ((found / true - 1).abs() < 0.03).float().mean() > 0.9


def test_a_monocular_guess_is_not_used_where_it_disagrees_with_the_tracks():
    true = wall_and_box()[0]
    predicted = 1 / true
    predicted[:, 20:60, 100:140] /= 2  # a poster that it takes for a window
    found = fused(predicted, 0 * true, tracks_on(true), INTRINSICS.numpy())
    assert not found[:, 20:60, 100:140].any() and found[:, 70:, 80:].all()
    for wrong in (true, torch.ones_like(true), torch.full_like(true, torch.nan)):
        assert not fused(wrong, 0 * true, tracks_on(true), INTRINSICS.numpy()).any()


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
