import json
import math

import numpy as np
import pytest
import yaml
from PIL import Image

import vipscene_core
from benchmarks.engines.doors import PULL, room_with_a_door, turn_in_gazebo, turn_in_mujoco, turn_in_pybullet
from sim_export.reading import read_world
from sim_export.writers.navmap import OCCUPIED
from tests.sim_export.conftest import simulator  # noqa: F401


@pytest.fixture(scope="module")
def shut(tmp_path_factory):
    return room_with_a_door(tmp_path_factory.mktemp("door") / "shut", shut=True)


def is_occupied(world, point):
    described = yaml.safe_load((world / "map.yaml").read_text())
    column, row = (np.subtract(point, described["origin"][:2]) // described["resolution"]).astype(int)
    return np.array(Image.open(world / "map.pgm"))[::-1][row, column] == OCCUPIED


@pytest.mark.parametrize("turn", [turn_in_pybullet, turn_in_mujoco])
def test_a_light_pull_opens_a_door_that_otherwise_stays(shut, turn):
    assert turn(shut, PULL) > math.radians(60) and abs(turn(shut, 0)) < 1e-3


def test_so_it_does_in_gazebo(shut, simulator):  # noqa: F811
    assert turn_in_gazebo(shut, PULL, simulator) > math.radians(60)


def test_variation_leaves_some_doors_shut_or_ajar_and_the_map_has_them_so(tmp_path):
    result = vipscene_core.generate(
        "a two-bedroom flat", out=tmp_path, seed=3, variation=1, clutter="none", formats="map"
    )
    assert result.certified
    doors = [model for model in read_world(tmp_path).world.models if model.class_name == "door"]
    swung = {door.name for door in doors if door.joints[0].upper > 0}
    assert 0 < len(swung) < len(doors)
    notes = json.loads((tmp_path / "certificate.json").read_text())["checks"]["access"]["notes"]
    assert swung == {note["models"][0] for note in notes if "shut or ajar" in json.dumps(note)}
    for door in doors:
        leaf = door.links[1]
        assert is_occupied(tmp_path, (door.world_from_model @ leaf.model_from_link).apply(leaf.inertial.centre)[:2])


def test_labels_name_the_buildings_parts_and_each_objects_class_room_and_handles(shut):
    labels = json.loads((shut / "labels.json").read_text())
    numbers = {row["name"]: row["number"] for row in labels["classes"]}
    assert len(set(numbers.values())) == len(labels["classes"])
    assert not {90, 135} & {row["gazebo"] for row in labels["classes"]}
    assert [numbers[name] for name in ("wall", "door", "floor", "ceiling", "window")] == [1, 85, 244, 245, 246]
    handles = ["door_1_handle", "door_1_handle_2"]
    assert labels["objects"] == [{"id": "door_1", "class": "door", "number": 85, "room": 0, "handles": handles}]
