import math
import shutil

import mujoco
import numpy as np
import pytest
import shapely

import vipscene_core
from benchmarks.gazebo import find_gz, gazebo
from benchmarks.training.people_in_gazebo import lidar_errors
from sim_export.native import bullet, quiet
from sim_export.occupancy import STEP, sections
from sim_export.people import BODY_HEIGHT, BODY_RADIUS, move_people
from sim_export.reading import read_world
from tests import two_rooms
from vipscene_core.prompt.reading import read_prompt
from vipscene_core.tasks import read_episodes

TIMES = np.arange(0, 300, 0.05)


@pytest.fixture(scope="module")
def home(tmp_path_factory):
    return two_rooms.make(tmp_path_factory.mktemp("people") / "home", people=4, tasks="pointnav=30", formats="map,mjcf")


@pytest.fixture(scope="module")
def world(home):
    return read_world(home.folder).world


def test_people_walk_and_pause_for_five_minutes_and_enter_nothing(home, world):
    assert home.certificate["checks"]["people"]["status"] == "passed" and len(world.people) == 4
    solid = shapely.union_all([part for model in world.models for part in sections(model, STEP, BODY_HEIGHT)])
    places = np.stack([person.poses_at(TIMES)[:, :2] for person in world.people])
    assert min(solid.distance(shapely.linestrings(places))) >= BODY_RADIUS
    apart = np.linalg.norm(places[:, None] - places, axis=-1)[np.triu_indices(4, 1)]
    assert apart.min() >= 2 * BODY_RADIUS
    for speeds in np.linalg.norm(np.diff(places, axis=1), axis=-1) / TIMES[1]:
        assert 0.8 < speeds.max() < 1.5 and 0.2 < (speeds == 0).mean() < 0.85


def test_no_episode_starts_inside_somebody(home, world):
    for episode in read_episodes(home.folder).values():
        for person in world.people:
            assert math.dist(episode["shortest_path"][0], person.poses_at(0)[:2]) > BODY_RADIUS + world.robot.radius


def test_they_are_not_on_the_map(home, tmp_path):
    alone = two_rooms.make(tmp_path / "alone")
    for name in ("map.pgm", "keepout.pgm"):
        assert (alone.folder / name).read_bytes() == (home.folder / name).read_bytes()


def test_a_stored_world_keeps_its_walks_unless_told_otherwise(home, tmp_path):
    fields = {"source": home.folder / "scene.json", "formats": "sdf"}
    kept = vipscene_core.generate(out=tmp_path / "kept", tasks="pointnav=1", **fields)
    assert kept.world_sdf.read_bytes() == home.world_sdf.read_bytes()
    assert "<actor" not in vipscene_core.generate(out=tmp_path / "none", people=0, **fields).world_sdf.read_text()


def test_the_result_says_why_there_are_fewer(tmp_path):
    result = two_rooms.make(tmp_path / "w", [{"outline": [[0, 0], [3, 0], [3, 2], [0, 2]]}], [], people=50)
    assert result.certified and "of 50 people: the free floor has room for no more" in result.message


def test_mujoco_has_the_same_walks_and_its_rays_meet_the_legs(home, world):
    model, person = mujoco.MjModel.from_xml_path(str(home.folder / "world.xml")), world.people[1]
    data, met = mujoco.MjData(model), np.zeros(1, np.int32)
    for data.time in (0, 17.3, 250):
        move_people(model, data)
        mujoco.mj_forward(model, data)
        x, y, _, yaw = person.poses_at(data.time)
        assert data.body(person.name).xpos == pytest.approx([x, y, 0])
        left = np.array([-math.sin(yaw), math.cos(yaw), 0])
        assert mujoco.mj_ray(model, data, np.array([x, y, 0.2]), left, None, 1, -1, met) == pytest.approx(
            0.036, abs=0.01
        )


def test_pybullet_still_loads_the_world(home, world):
    with bullet() as client, quiet():
        assert len(client.loadSDF(str(home.world_sdf))) == len(world.models)


def test_gazebos_lidar_sees_them_where_the_environments_does(home, tmp_path):
    if (gz := find_gz()) is None:
        pytest.skip("no Gazebo: tools/setup-gazebo.sh .gazebo")
    with gazebo(gz) as simulator:
        errors = lidar_errors(shutil.copytree(home.folder, tmp_path / "w"), simulator, scans=12)
    assert len(errors) > 20 and np.median(errors) < 0.02


@pytest.mark.parametrize(
    ("prompt", "people"),
    [
        ("a lounge with four people and a sofa", (4,)),
        ("an office where two clients are walking between the desks, and some visitors", (2, 2)),
        ("a shop with customers wandering around", (None,)),
        ("A kitchen. There is a person in it.", (1,)),
        ("a kitchen with no people", (0,)),
        ("an office for six people", ()),
        ("a bedroom that two students share", ()),
    ],
)
def test_a_prompt_asks_for_people(prompt, people):
    brief = read_prompt(prompt)
    assert brief.people == people and not brief.unread


def test_a_prompts_people_are_made(make_world):
    assert make_world("a hallway with two people", clutter="none").scene["people"] == {"asked": 2, "made": 2}
