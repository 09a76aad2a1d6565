import math

import pytest

from examples.training import gripper
from tests import two_rooms
from vipscene_core.tasks import read_episodes

OUT_OF_THE_QUESTION = [
    {
        "id": "wide",
        "category": "storage box",
        "size": [0.25, 0.25, 0.2],
        "position": [2, 1.2, 0.75],
        "support": "table",
    },
    {"id": "tall", "category": "wardrobe", "size": [0.6, 1, 1.9], "position": [0.31, 0.6, 0]},
    {"id": "high", "category": "cup", "size": [0.06, 0.06, 0.08], "position": [0.45, 0.6, 1.9], "support": "tall"},
    {"id": "ajar", "category": "nightstand", "size": [0.4, 0.45, 0.5], "position": [0.21, 3, 0], "open": True},
]


@pytest.fixture(scope="module")
def home(tmp_path_factory):
    folder, objects = tmp_path_factory.mktemp("manipulation") / "home", [*two_rooms.OBJECTS, *OUT_OF_THE_QUESTION]
    return two_rooms.make(folder, objects=objects, tasks="pick=6,place=2,open=8", formats="mjcf")


@pytest.fixture(scope="module")
def episodes(home):
    return read_episodes(home.folder)


@pytest.fixture(scope="module")
def model(home):
    return gripper.with_gripper(home.folder)


def test_only_what_the_arm_can_handle_is_asked_for(home, episodes):
    assert home.certified and len(episodes) == 16
    asked = {kind: {e["goal"]["object"] for e in episodes.values() if e["kind"] == kind} for kind in ("pick", "open")}
    assert "apple" in asked["pick"] <= {"apple", "mug"} and asked["open"] == {"dresser", "tall"}


def test_each_path_ends_within_reach_of_its_grasp(episodes):
    for episode in episodes.values():
        goal = episode["goal"]
        assert math.dist(episode["shortest_path"][-1], goal["grasp"]["position"][:2]) <= goal["arm"]["reach"]
        if episode["kind"] == "place":
            assert goal["carry_path"][0] == episode["shortest_path"][-1] and goal["receptacle"] != "table"
            assert math.dist(goal["carry_path"][-1], goal["release"]["position"][:2]) <= goal["arm"]["reach"]


@pytest.mark.parametrize("name", ["pick_0", "pick_1", "place_0", "open_0", "open_1"])
def test_a_scripted_gripper_does_it_in_physics_and_fails_with_its_fingers_left_open(episodes, model, name, monkeypatch):
    assert gripper.run(model, episodes[name]).success
    monkeypatch.setattr(gripper.Gripper, "set_gap", lambda self, metres: None)
    assert not gripper.run(model, episodes[name]).success


def test_the_result_says_why_nothing_can_be_picked(tmp_path):
    result = two_rooms.make(tmp_path / "w", tasks="pick=1", bodies="static")
    assert "Only 0 of 1 pick episodes: no free object" in result.message
