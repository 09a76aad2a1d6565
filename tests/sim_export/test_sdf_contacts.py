import xml.etree.ElementTree as ET
from dataclasses import replace

import numpy as np
import pytest

from benchmarks.gazebo import position
from sim_export.folder import write_sdf
from sim_export.reading import read_world
from sim_export.shapes import Collider, Hull, Sphere
from sim_export.writers.sdf_contacts import CLEARANCE, RELIEF, on_feet, with_fewer_contacts
from tests.sim_export.worlds import link, room, slab, table, thing


def feet_of(colliders):
    return [each for each in colliders if isinstance(each.shape, Sphere)]


def bounds(collider):
    return np.array([collider.vertices.min(axis=0), collider.vertices.max(axis=0)])


@pytest.mark.parametrize("seed", range(10))
def test_feet_lie_within_the_legs_and_only_they_reach_the_floor(seed):
    rng = np.random.default_rng(seed)
    corners = np.array([(-1, -1), (-1, 1), (1, -1), (1, 1), (0, 1), (0, -1)]) * rng.uniform(0.1, 1, 2)
    legs = [slab((*corner, 0), (*corner + rng.uniform(0.002, 0.05, 2), rng.uniform(0.002, 1))) for corner in corners]
    footed = on_feet(tuple(legs), (0, 0, 0.3))
    assert len(feet_of(footed)) == 4
    for low, high in map(bounds, feet_of(footed)):
        assert low[2] == pytest.approx(0)
        assert any((low > leg[0] - 1e-9).all() and (high < leg[1] + 1e-9).all() for leg in map(bounds, legs))
    for leg, raised in zip(legs, footed, strict=False):
        assert bounds(raised) - bounds(leg) == pytest.approx(np.array([(0, 0, RELIEF), (0, 0, 0)]))
    assert on_feet(footed, (0, 0, 0.3)) == footed


@pytest.mark.parametrize("seed", range(3))
def test_legs_that_are_hulls_are_raised_with_no_mesh_file_of_their_own(seed, tmp_path):
    rng = np.random.default_rng(seed)
    boxes = [slab((x, y, 0), (x + 0.04, y + 0.04, rng.uniform(0.2, 0.8))) for x in (-0.3, 0.3) for y in (-0.3, 0.3)]
    legs = [Collider(Hull(box.vertices + box.vertices[:, 2:] * (*rng.uniform(-0.1, 0.1, 2), 0))) for box in boxes]
    meshes = write_sdf(room(replace(thing("stool", (1, 1, 0)), links=(link(*legs),))), tmp_path)
    written = set(meshes.folder.glob("*.stl"))
    assert {meshes.folder / meshes.collider(leg.shape) for leg in legs} == written
    read = read_world(tmp_path).world.models[-1].links[0].colliders
    assert len(feet_of(read)) == 4
    for leg, raised in zip(legs, read, strict=False):
        assert bounds(raised) - bounds(leg) == pytest.approx(np.array([(0, 0, RELIEF), (0, 0, 0)]), abs=1e-6)


def test_what_four_feet_would_hold_badly_keeps_its_undersides():
    strap_and_dial = slab((-0.1, -0.005, 0), (0.1, 0.005, 0.004)), slab((-0.02, -0.02, 0), (0.02, 0.02, 0.01))
    assert on_feet(strap_and_dial, (0.05, 0, 0.004)) == strap_and_dial


def test_only_free_models_on_several_shapes_get_feet(tmp_path):
    write_sdf(
        room(table("free", (1, 1, 0)), replace(table("held", (3, 1, 0)), fixed=True), thing("box", (2, 2, 0))), tmp_path
    )
    assert [model.name for model in read_world(tmp_path).world.models if feet_of(model.links[0].colliders)] == ["free"]


def test_a_fixed_box_keeps_its_top_and_is_clear_of_what_is_flush_with_it():
    held = replace(table("held", (0, 0, 0)), fixed=True)
    for box, smaller in zip(held.links[0].colliders, with_fewer_contacts(held)[0].colliders, strict=True):
        assert (bounds(smaller) - bounds(box)) / CLEARANCE == pytest.approx(
            np.array([(1, 1, 1), (-1, -1, 0)]), abs=1e-6
        )


def test_in_gazebo_a_table_rests_on_four_contacts(simulator, tmp_path):
    write_sdf(room(table("table", (1, 1, 0))), tmp_path)
    sdf = ET.parse(tmp_path / "world.sdf")
    sensor = """<sensor name="floor" type="contact">
        <contact><collision>collision_0</collision><topic>/floor</topic></contact></sensor>"""
    sdf.find("world/model[@name='shell']/link").append(ET.fromstring(sensor))
    sdf.write(tmp_path / "world.sdf")
    heard = simulator.messages(tmp_path / "world.sdf", "/floor", 20)[-1]
    assert sum(depth > 0 for contact in heard["contact"] for depth in contact["depth"]) == 4


def test_in_gazebo_feet_slide_on_the_slope_that_their_friction_sets(simulator, tmp_path):
    """DART's friction is a pyramid: it holds between 1 and 1.41 times the coefficient."""
    runners = link(slab((-0.2, -0.2, 0), (0.2, -0.15, 0.05)), slab((-0.2, 0.15, 0), (0.2, 0.2, 0.05)))
    sledges = [
        replace(thing(name, (1, y, 0)), links=(replace(runners, friction=friction),))
        for name, y, friction in (("rough", 1, 0.45), ("smooth", 2, 0.25))
    ]
    write_sdf(room(*sledges), tmp_path)
    sdf = ET.parse(tmp_path / "world.sdf")
    sdf.find("world/gravity").text = "4 0 -10"
    sdf.write(tmp_path / "world.sdf")
    poses, _ = simulator.poses_after(tmp_path / "world.sdf", 2)
    assert position(poses["rough"])[0] == pytest.approx(1, abs=0.001) and position(poses["smooth"])[0] > 1.5
