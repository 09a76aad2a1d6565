import io
import math

import numpy as np
import pytest
import trimesh
from hypothesis import given, settings
from hypothesis import strategies as st
from PIL import Image

from sim_export.pose import Pose
from sim_export.render import Camera, Studio
from sim_export.shapes import Material, Mesh, Visual
from sim_export.solids import faceted
from sim_export.world import MASSLESS, Link, Model

BALL = faceted(np.array(trimesh.creation.icosphere(5, 0.5).triangles))
CENTRES = np.array([(0, 0, 0), (0.6, 0.9, 0.1)])
FLOOR = Mesh(
    np.array([(-1.0, -1, 0), (1, -1, 0), (1, 1, 0), (-1, 1, 0)]),
    np.array([(0, 1, 2), (0, 2, 3)]),
    np.tile([0.0, 0, 1], (4, 1)),
    np.array([(-1.0, -1), (1, -1), (1, 1), (-1, 1)]),
)


def model(mesh, material, at=(0, 0, 0), scale=(1, 1, 1)):
    return Model("it", (Link("base", MASSLESS, visuals=(Visual(mesh, material, scale),)),), world_from_model=Pose(at))


def rays(camera):
    ahead = np.subtract(camera.target, camera.eye) / math.dist(camera.eye, camera.target)
    right = np.cross(ahead, camera.up) / np.linalg.norm(np.cross(ahead, camera.up))
    row, column = np.mgrid[: camera.height, : camera.width][..., None] + 0.5
    return (
        ahead
        + ((column - camera.width / 2) * right + (row - camera.height / 2) * np.cross(ahead, right)) / camera.focal
    )


BALLS = Studio([model(BALL, Material(), tuple(at)) for at in CENTRES])


@settings(max_examples=15, derandomize=True, deadline=None)
@given(st.floats(0, math.tau), st.floats(-2, 2), st.integers(30, 200), st.integers(30, 200))
def test_each_pixel_shows_the_nearest_ball_at_its_true_depth(yaw, z, width, height):
    camera = Camera((3 * math.cos(yaw), 3 * math.sin(yaw), z), (0.2, 0.2, 0), width=width, height=height)
    view, ways, offsets = BALLS.view(camera), rays(camera), CENTRES - camera.eye
    squared, along = (ways**2).sum(axis=-1, keepdims=True), ways @ offsets.T
    room = along**2 - squared * ((offsets**2).sum(axis=1) - 0.25)
    depths = np.where(room > 0, (along - np.sqrt(np.abs(room))) / squared, np.inf)
    is_sure = (np.abs(room) > 0.01).all(axis=-1)  # not on a rim
    expected = np.where(np.isfinite(depths).any(axis=-1), depths.argmin(axis=-1), -1)
    assert np.array_equal(view.model[is_sure], expected[is_sure])
    is_seen = is_sure & (expected >= 0)
    assert view.depth[is_seen] == pytest.approx(depths.min(axis=-1)[is_seen], abs=2e-3)
    assert (view.rgb[view.model < 0] == 255).all()


def test_a_face_is_not_seen_from_behind_nor_clear_glass_at_all():
    scene = Studio([model(FLOOR, Material()), model(FLOOR, Material((1, 1, 1, 0.2)), (0, 0, 0.1))])
    assert set(scene.view(Camera((1, 0, 3), (0, 0, 0))).model.ravel()) == {-1, 0}
    assert (scene.view(Camera((1, 0, -3), (0, 0, 0))).model == -1).all()
    assert (Studio([]).view(Camera((1, 0, 3), (0, 0, 0))).rgb == 255).all()


def test_a_floor_that_reaches_behind_the_camera_fills_the_picture_below_the_horizon():
    view = Studio([model(FLOOR, Material(), scale=(500, 500, 1))]).view(Camera((0, 0, 1), (1, 0, 1), height=40))
    assert (view.model[20:, 300:340] == 0).all()
    assert (view.model[:20] == -1).all()


def test_a_texture_repeats_with_v_upwards_and_is_multiplied_by_the_colour():
    quarters, png = np.uint8([[(200, 0, 0), (0, 200, 0)], [(0, 0, 200), (200, 200, 200)]]), io.BytesIO()
    Image.fromarray(quarters).save(png, "PNG")
    above = Camera((0, 0, 1), (0, 0, 0), math.pi / 2, 4, 4, up=(0, 1, 0))
    view = Studio([model(FLOOR, Material((1, 0.5, 1, 1), png.getvalue()))]).view(above, light=(0, 0, 1))
    assert view.rgb == pytest.approx(np.tile(quarters, (2, 2, 1)) * (1, 0.5, 1) * 1.04, abs=1.01)
