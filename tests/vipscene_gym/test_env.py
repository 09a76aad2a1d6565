import json
import math
import subprocess
import sys
import warnings

import gymnasium
import mujoco
import numpy as np
import pytest
from gymnasium.utils.env_checker import check_env

from sim_export.errors import BadInputError
from sim_export.people import PERSON_CLASS, move_people
from sim_export.reading import read_world
from sim_export.world import BUILDING_CLASSES
from tests import two_rooms
from vipscene_core import catalogue
from vipscene_core.batch.run import run_batch
from vipscene_core.tasks import read_episodes
from vipscene_gym.follower import ShortestPathFollower

KINDS = ("PointNav", "ObjectNav")
AHEAD, STILL = np.float32([1, 0]), np.float32([0, 0])


def make(worlds, kind="PointNav", **settings):
    return gymnasium.make(f"vipscene_gym:vipscene/{kind}-v0", worlds=worlds, **settings)


@pytest.fixture(scope="module")
def home(tmp_path_factory):
    """With episodes of one kind, so that the other's are drawn by the environment."""
    fields = {"people": 3, "tasks": "pointnav=6", "formats": "mjcf", "robot_radius": 0.3}
    return two_rooms.make(tmp_path_factory.mktemp("gym") / "home", **fields).folder


def _put(env, position, yaw):
    env.reset(seed=0)
    env.unwrapped.position, env.unwrapped.yaw = np.array(position, float), yaw
    return env.step(STILL)


@pytest.mark.parametrize("kind", KINDS)
def test_gymnasiums_checker_passes_with_every_sensor(home, kind):
    env = make(home, kind, sensors=("lidar", "depth", "semantic", "rgb"), image_size=(24, 32), render_mode="rgb_array")
    with warnings.catch_warnings(action="error"):
        check_env(env.unwrapped)


@pytest.mark.parametrize("kind", KINDS)
def test_following_the_shortest_path_succeeds_and_earns_its_length(home, kind):
    env = make(home, kind)
    for seed in range(5):
        _, first = env.reset(seed=seed)
        follower, arrived, truncated, rewards = ShortestPathFollower(env), False, False, []
        while not (arrived or truncated):
            _, reward, arrived, truncated, info = env.step(follower.action())
            rewards.append(reward)
        assert info["success"] and info["spl"] == 1 and info["collisions"] == 0
        costs = 0.01 * len(rewards) + 0.02 * info["person_collisions"]
        assert sum(rewards) + costs == pytest.approx(first["distance_to_goal"] - info["distance_to_goal"] + 2.5)


def test_an_episode_of_the_file_can_be_named(home):
    episode = read_episodes(home)["pointnav_4"]
    observation, info = make(home).reset(options={"world": home.name, "episode": "pointnav_4"})
    straight = math.dist(episode["start_pose"]["position"], episode["goal"]["position"])
    assert info["instruction"] == episode["instruction"]
    assert observation["pointgoal_with_gps_compass"][0] == pytest.approx(straight)


@pytest.mark.parametrize("speed", [0.5, 20])
def test_a_wall_stops_the_requests_robot_at_any_speed(home, speed):
    env = make(home, max_speed=speed, max_steps=30)
    _put(env, (3.2, 0.5), 0)
    steps = [env.step(AHEAD) for _ in range(29)]
    assert 3.65 - speed / 10 < env.unwrapped.position[0] <= 3.701
    *_, truncated, info = steps[-1]
    assert truncated and info["collisions"] > 10 and not info["success"] and not steps[-2][3]


def test_the_lidar_agrees_with_mujocos_rays_at_the_colliders_and_people(home):
    env, model = make(home), mujoco.MjModel.from_xml_path(str(home / "world.xml"))
    model.geom_group[model.geom_user[:, 0] == PERSON_CLASS] = 3
    data, groups = mujoco.MjData(model), np.uint8([0, 0, 0, 1, 0, 0])
    _put(env, (3.3, 3.1), 0.4)
    for _ in range(99):
        observation, *_, info = env.step(STILL)
    data.time = 10.0
    move_people(model, data)
    mujoco.mj_forward(model, data)
    ways = [np.array([math.cos(angle), math.sin(angle), 0]) for angle in 0.4 + np.radians(range(360))]
    theirs = [mujoco.mj_ray(model, data, np.array([3.3, 3.1, 0.2]), way, groups, 1, -1, None) for way in ways]
    assert np.mean(np.abs(observation["lidar"] - theirs) < 0.005) > 0.99
    nearest = np.linalg.norm(data.mocap_pos[:, :2] - (3.3, 3.1), axis=1).min()
    assert info["distance_to_person"] == pytest.approx(max(nearest - 0.5, 0), abs=1e-6)


def test_the_camera_measures_and_labels_what_it_faces(home, tmp_path):
    camera = {"sensors": ("depth", "semantic", "rgb"), "image_size": (33, 33)}
    observation, *_ = _put(make(two_rooms.make(tmp_path / "alone").folder, **camera), (5.4, 1.0), math.pi)
    assert observation["depth"][12, 16, 0] == pytest.approx(1.3, abs=0.001)
    assert observation["semantic"][12, 16, 0] == BUILDING_CLASSES["wall"]
    assert observation["semantic"][26, 16, 0] == catalogue.find("dresser").number
    x, y, *_ = read_world(home).world.people[0].poses_at(0.1)
    observation, *_ = _put(make(home, **camera), (x - 0.3, y), 0)
    assert observation["semantic"][16, 16, 0] == PERSON_CLASS and observation["depth"][16, 16, 0] < 0.3


@pytest.mark.parametrize("mode", ["sync", "async"])
def test_vector_environments_repeat_with_their_seed(home, mode):
    envs = gymnasium.make_vec("vipscene_gym:vipscene/PointNav-v0", 2, mode, worlds=home, max_steps=3)
    runs = []
    for _ in range(2):
        envs.reset(seed=3)
        runs.append([envs.step(np.stack([AHEAD, AHEAD]))[0]["lidar"] for _ in range(9)])
    envs.close()
    assert np.array_equal(*runs) and np.shape(runs[0]) == (9, 2, 360)


def test_a_batchs_splits_share_no_floor_plan_and_stay_as_it_grows(tmp_path):
    jobs = []
    for number in range(12):
        (x, y), name = (3 + number // 2 * 0.3, 3.0)[:: 1 if number % 2 else -1], f"{number}.json"
        room = {"outline": [[0, 0], [x, 0], [x, y], [0, y]]}
        (tmp_path / name).write_text(json.dumps({"rooms": [room], "objects": []}))
        jobs.append({"source": name})

    def splits(count):
        (tmp_path / "jobs.json").write_text(json.dumps(jobs[:count]))
        run_batch(tmp_path / "jobs.json", tmp_path / "batch", seed=1, workers=1, formats="sdf")
        entries = map(json.loads, (tmp_path / "batch" / "manifest.jsonl").read_text().splitlines())
        return {int(entry["source"].split(".")[0]): entry["split"] for entry in entries}

    few, many = splits(4), splits(12)
    assert few.items() <= many.items() and len(set(many.values())) > 1
    assert all(many[number] == many[number + 1] for number in range(0, 12, 2))  # the same room, turned
    for split in set(many.values()):
        env = make(tmp_path / "batch", split=split)
        assert len(env.unwrapped.worlds) == list(many.values()).count(split)
        assert env.reset(seed=1)[1]["world"] in {world.name for world in env.unwrapped.worlds}


@pytest.mark.parametrize(
    ("settings", "cause"),
    [({"sensors": ("sonar",)}, "sensors"), ({"split": "dev"}, "split"), ({"speed": 1}, "speed is not known")],
)
def test_bad_settings_are_refused(home, settings, cause):
    with pytest.raises(BadInputError, match=cause):
        make(home, **settings)


def test_a_folder_with_no_world_and_a_bad_action_are_refused(home, tmp_path):
    with pytest.raises(BadInputError, match="neither a world folder nor a batch"):
        make(tmp_path)
    (env := make(home)).reset()
    with pytest.raises(BadInputError, match="two numbers"):
        env.step(np.float32([np.nan, 0]))


def test_it_runs_without_torch(home):
    code = """import sys, gymnasium
gymnasium.make("vipscene_gym:vipscene/ObjectNav-v0", worlds=sys.argv[1], sensors=("lidar", "rgb")).reset()
sys.exit("torch" in sys.modules)"""
    subprocess.run([sys.executable, "-c", code, home], check=True)
