from dataclasses import replace

import numpy as np
import pytest
import shapely
import yaml
from hypothesis import given
from hypothesis import strategies as st
from PIL import Image
from scipy.spatial import Delaunay

from benchmarks.simulators import map_disagreements
from sim_export.certificate import certify
from sim_export.folder import write_world
from sim_export.occupancy import sections
from sim_export.world import Obstacle
from tests.sim_export.worlds import thing


def state(path, x, y):
    """As Nav2's map server reads a trinary map."""
    described = yaml.safe_load(path.read_text())
    image = Image.open(path.with_name(described["image"]))
    column, row = ((np.array([x, y]) - described["origin"][:2]) // described["resolution"]).astype(int).tolist()
    dark = 1 - image.getpixel((column, image.height - 1 - row)) / 255
    return (
        "occupied" if dark > described["occupied_thresh"] else "free" if dark < described["free_thresh"] else "unknown"
    )


@pytest.mark.parametrize(
    ("place", "lidar", "keepout"),
    [
        pytest.param((1.5, 1.5), "free", "free", id="rug"),
        pytest.param((3.0, 2.2), "free", "occupied", id="under the table"),
        pytest.param((2.6, 1.9), "occupied", "occupied", id="its thin leg"),
        pytest.param((0.2, 1.5), "free", "free", id="under the wall cabinet"),
        pytest.param((4.05, 1.0), "occupied", "occupied", id="wall"),
        pytest.param((3.98, 1.0), "free", "free", id="beside the wall"),
        pytest.param((4.4, 1.0), "unknown", "occupied", id="outside"),
    ],
)
def test_the_maps_are_in_the_worlds_frame(folder, place, lidar, keepout):
    assert (state(folder / "map.yaml", *place), state(folder / "keepout.yaml", *place)) == (lidar, keepout)


def test_rays_in_pybullet_agree_with_the_map(folder):
    stray, rays, empty, occupied = map_disagreements(folder)
    assert (stray, empty) == (0, 0) and rays == 20 * 360 and occupied > 500


@given(st.tuples(*[st.floats(0.1, 1.4)] * 3), st.floats(0.1, 0.9))
def test_a_section_of_a_tilted_solid_is_exact(rpy, share):
    model = thing("pole", (0, 0, 0), (0.3, 0.2, 1.5), "hull", rpy)
    (vertices,) = model.collider_vertices
    height = vertices[:, 2].min() + share * np.ptp(vertices[:, 2])
    (section,) = sections(model, height - 1e-9, height + 1e-9)
    points = np.random.default_rng(0).uniform(vertices.min(axis=0), vertices.max(axis=0), (2000, 3))
    points[:, 2] = height
    assert (shapely.contains_xy(section, *points[:, :2].T) == (Delaunay(vertices).find_simplex(points) >= 0)).all()


def test_unseen_floor_is_unknown_and_what_was_left_out_is_occupied_and_no_robot_starts_there(world, tmp_path):
    unseen, shelf = ((0, 0), (4, 0), (4, 1.3), (0, 1.3)), ((1.0, 1.3), (2.2, 1.3), (2.2, 2.0), (1.0, 2.0))
    crate = ((3.5, 1.4), (3.9, 1.4), (3.9, 1.7), (3.5, 1.7))
    left_out = (Obstacle(shelf, (0.5, 1.0)), Obstacle(crate, (0.0, 0.4)))
    area = replace(world.areas[0], unseen=(unseen,), left_out=left_out)
    write_world(replace(world, areas=(area,)), tmp_path, ["map"])
    states = [
        [state(tmp_path / f"{name}.yaml", *xy) for name in ("map", "keepout")]
        for xy in ((3.9, 1), (1.5, 1.5), (3.7, 1.5))
    ]
    assert states == [["unknown", "occupied"], ["free", "occupied"], ["occupied", "occupied"]]
    start = shapely.Point(certify(tmp_path / "world.sdf").start_pose.xyz[:2])
    assert min(shapely.Polygon(each).distance(start) for each in (unseen, shelf, crate)) > world.robot.radius
