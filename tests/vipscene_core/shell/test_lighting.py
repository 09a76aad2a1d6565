"""A building as cameras in Gazebo and MuJoCo see it."""

import pickle
import subprocess
import sys
from dataclasses import replace

import numpy as np
import pytest
from pxr import Usd

from benchmarks.engines.cameras import frames_from_gazebo, from_gazebo
from benchmarks.engines.eye_level import figures
from benchmarks.engines.usd import failures
from sim_export.folder import write_world
from sim_export.pose import Pose
from sim_export.world import BUILDING_CLASSES, Robot
from tests.sim_export.conftest import simulator  # noqa: F401
from vipscene_core.assembly.export import world_of
from vipscene_core.assets.builtin import build, entries
from vipscene_core.dressing.variation import vary_lighting
from vipscene_core.layout import Item, Opening, Room
from vipscene_core.model.scene import Placed, Scene
from vipscene_core.shell import build_shell

SIZE = (96, 96)
LAST_ROOM = Pose((36.3, 1.5, 1.2))


@pytest.fixture(scope="module")
def world():
    """Ten white rooms in a row. The last has a window at its end, and a table."""
    white = {"floor_material": "marble", "floor_colour": (0.95,) * 3, "wall_colour": (1, 1, 1)}
    rooms = [Room(outline=((x, 0), (x + 3.9, 0), (x + 3.9, 3), (x, 3)), **white) for x in range(0, 40, 4)]
    rooms[-1] = rooms[-1].but(openings=(Opening(kind="window", position=(39.9, 1.5)),))
    entry = next(each for each in entries() if each.category == "table")
    item = Item(id="table_1", category="table", size=(0.9, 0.9, 0.75), position=(39.2, 2.2, 0), support="floor")
    scene = Scene(tuple(rooms), {"table_1": Placed(item, build(entry, item.size), item)})
    return world_of(scene, build_shell(rooms, 0), "static", Robot())


@pytest.fixture(scope="module")
def folder(world, tmp_path_factory):
    write_world(world, made := tmp_path_factory.mktemp("lit"), ["mjcf", "usd"])
    return made


def assert_well_lit(picture):
    clipped, depthless, grey = figures([picture])
    assert clipped < 0.03 and depthless < 0.01 and grey > 130
    under_table, open_floor = picture.rgb[71, 34].mean(), picture.rgb[71, 62].mean()
    assert under_table < 0.92 * open_floor


def test_in_gazebo_the_tenth_room_is_closed_lit_and_shadowed(folder, simulator):  # noqa: F811
    assert_well_lit(*from_gazebo(folder, [LAST_ROOM], SIZE, simulator))


def test_so_it_is_in_mujoco(folder, monkeypatch):
    monkeypatch.setenv("MUJOCO_GL", "egl")  # which MuJoCo reads only as it is first imported
    code = "import pickle, sys; from benchmarks.engines.cameras import from_mujoco\n"
    code += "pickle.dump(from_mujoco(*pickle.load(sys.stdin.buffer)), sys.stdout.buffer)"
    given = pickle.dumps((folder, [LAST_ROOM], SIZE))
    assert_well_lit(*pickle.loads(subprocess.check_output([sys.executable, "-c", code], input=given)))


def test_gazebos_segmentation_camera_tells_the_buildings_parts_apart(world, folder, simulator):  # noqa: F811
    ((frame,),) = frames_from_gazebo(folder, [LAST_ROOM], SIZE, simulator, ["segmentation"])
    labels = np.frombuffer(frame, np.uint8).reshape(*SIZE, 3)[..., 0]
    assert (labels[0, 48], labels[95, 48], labels[48, 1], labels[42, 48]) == (245, 244, 1, 246)
    assert world.models[1].label in labels


def test_in_usd_the_building_is_valid_and_labelled_and_its_floor_suits_physx(folder):
    assert failures(folder / "world.usda") == []
    stage = Usd.Stage.Open(str(folder / "world.usda"))
    shell = stage.GetPrimAtPath("/World/shell/base")
    labels = {name for part in shell.GetChildren() for name in part.GetAttribute("semantics:labels:class").Get() or ()}
    assert labels == set(BUILDING_CLASSES)
    assert shell.GetChild("collision_0").GetAttribute("physics:approximation").Get() == "none"
    assert sum(prim.GetTypeName() == "DiskLight" for prim in stage.Traverse()) == 10


def test_variation_changes_the_daylight_and_each_lamp_but_leaves_them_at_their_fittings(world):
    assert vary_lighting(world, 0, 1) == world
    first, second = (vary_lighting(world, 1, seed) for seed in (1, 2))
    for field in ("direction", "sun", "sky"):
        assert getattr(first.daylight, field) != getattr(second.daylight, field)
    assert len({light.colour for light in first.lights}) > 5
    assert [replace(light, colour=world.lights[0].colour) for light in first.lights] == list(world.lights)
