"""The Gazebo example is run by tests/sim_export/test_gazebo.py."""

import json
import subprocess
import sys

import pytest

import vipscene_core
from benchmarks.gazebo import EXAMPLES

OBJECTS = [
    {"id": "table", "category": "table", "size": [0.8, 1.2, 0.74], "position": [2, 1.5, 0], "yaw": 0},
    {"id": "can", "category": "can", "size": [0.06, 0.06, 0.12], "position": [1.8, 1.5, 0.74], "yaw": 0},
    {"id": "rug", "category": "rug", "size": [3.5, 2.6, 0.02], "position": [2, 1.5, 0], "yaw": 0},
]


@pytest.fixture(scope="module")
def world(tmp_path_factory):
    source = tmp_path_factory.mktemp("examples") / "layout.json"
    source.write_text(json.dumps({"rooms": [{"outline": [[0, 0], [4, 0], [4, 3], [0, 3]]}], "objects": OBJECTS}))
    return vipscene_core.generate(source=source, out=source.with_name("world"), seed=0, formats=["mjcf", "map"]).folder


def run(example, *arguments):
    printed = subprocess.check_output([sys.executable, EXAMPLES / example, *arguments], text=True)
    return json.JSONDecoder().raw_decode(printed, printed.index("{"))[0]


@pytest.mark.parametrize("example", ["drive_pybullet.py", "drive_mujoco.py"])
def test_a_robot_drives_over_the_rug_and_round_the_table(world, example):
    result = run(example, world)
    assert result["arrived"] and result["metres"] > 3 and not result["touches"]


def test_an_arm_picks_up_an_object_by_its_id(world):
    assert run("pick.py", world, "can")["lifted"] > 0.1
