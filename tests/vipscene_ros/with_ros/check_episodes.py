"""Episodes in a Gazebo that was started as the launch file for Nav2 starts it."""

import json
import math
from pathlib import Path
from urllib.parse import unquote, urlsplit

import pytest
import yaml
from geometry_msgs.msg import PoseStamped
from harness import Server, Stage
from nav_msgs.msg import OccupancyGrid
from rclpy.qos import DurabilityPolicy, QoSProfile
from visualization_msgs.msg import MarkerArray

from sim_export.errors import BadInputError
from vipscene_ros.launching import plan

ZONE = {"name": "charger", "kind": "charging", "outline": [[0, 0], [1, 0], [1, 1], [0, 1]]}
ROOM = {"kind": "office", "outline": [[0, 0], [6, 0], [6, 2], [2, 2], [2, 6], [0, 6]], "zones": [ZONE]}
DOOR = {"kind": "door", "position": [0, 4]}
STOOL = {"category": "stool", "size": [0.4, 0.4, 0.45], "position": [5.5, 0.5, 0], "yaw": 0}
COSTMAP = {"ros__parameters": {"plugins": ["inflation_layer"]}}
PARAMETERS = {"amcl": {"ros__parameters": {"max_beams": 60}}, "local_costmap": {"local_costmap": COSTMAP}}


@pytest.fixture(scope="module")
def server(tmp_path_factory):
    with Server(tmp_path_factory.mktemp("server"), input_root="/", simulator_wait=120) as running:
        yield running.ready()


@pytest.fixture(scope="module")
def made(server, tmp_path_factory):
    source = tmp_path_factory.mktemp("layout") / "room.json"
    source.write_text(json.dumps({"rooms": [ROOM | {"openings": [DOOR]}], "objects": [STOOL]}))
    fields = {"formats": "map", "bodies": "dynamic", "tasks": "pointnav=3", "people": "1", "seed": 1, "out": "my world"}
    result = server.generate(source=str(source), **fields).result()
    assert result.exit_status == 0, result.message
    return result


@pytest.fixture
def launched(server, made, tmp_path):
    """The processes of a launch file, by name, with stand-ins for the other packages' parameter files."""
    for file in ("params/nav2_params.yaml", "config/nav2.yaml", "config/localization.yaml"):
        (tmp_path / file).parent.mkdir(exist_ok=True)
        (tmp_path / file).write_text(yaml.safe_dump(PARAMETERS))

    def launch(name, **given):
        given = {"world": made.folder, "output_root": str(server.root)} | given
        return {process.name: process for process in plan(name, given, lambda _: tmp_path)}

    return launch


def arguments(process):
    return dict(word.split(":=") for word in process.command if ":=" in word)


def latest(server, kind, topic):
    heard, latched = [], QoSProfile(depth=1, durability=DurabilityPolicy.TRANSIENT_LOCAL)
    subscription = server.client.node.create_subscription(kind, f"scene_server/{topic}", heard.append, latched)
    assert server.client.spin_until(lambda: heard, 30)
    server.client.node.destroy_subscription(subscription)
    return heard[-1]


def test_nav2_gets_the_map_the_mask_and_the_start_pose(made, launched):
    given, start = arguments(launched("nav2")["nav2"]), made.start_pose.position
    parameters = yaml.safe_load(Path(given["params_file"]).read_text())
    amcl, costmap = (
        parameters["amcl"]["ros__parameters"],
        parameters["local_costmap"]["local_costmap"]["ros__parameters"],
    )
    assert given["map"] == made.map_yaml
    assert [float(given["x_pose"]), float(given["y_pose"])] == pytest.approx([start.x, start.y])
    assert (amcl["max_beams"], amcl["set_initial_pose"], amcl["initial_pose"]["x"]) == (60, True, start.x)
    assert costmap["plugins"] == ["static_layer", "inflation_layer"]
    assert costmap["static_layer"]["map_topic"] == "/scene_server/spawned_keepout"
    assert Path(given["world"]).read_text().count("systems::Sensors") == 1
    with pytest.raises(BadInputError, match="model should be tb3 or tb4"):
        launched("nav2", model="tb2")


def test_turtlebot4_finds_the_world_by_its_name_and_brings_its_own_sensors(launched):
    simulator = launched("turtlebot4")["simulator"]
    name = arguments(simulator)["world"]
    world = (simulator.folder / f"{name}.sdf").read_text()
    assert f'<world name="{name}"' in world
    assert "systems::Sensors" not in world
    assert "systems::Physics" in world


def test_rviz_gets_the_meshes_and_the_names_of_rooms_and_zones(server, made):
    meshes = [each for each in latest(server, MarkerArray, "meshes").markers if each.type == each.MESH_RESOURCE]
    assert all(Path(unquote(urlsplit(each.mesh_resource).path)).is_file() for each in meshes)
    assert any(math.dist((each.pose.position.x, each.pose.position.y), (5.5, 0.5)) < 0.01 for each in meshes)
    names = {each.text: each.pose.position for each in latest(server, MarkerArray, "markers").markers}
    assert (names["charger"].x, names["charger"].y) == (0.5, 0.5)
    assert min(names["office"].x, names["office"].y) < 2, "the name stands on the floor of the L"


def test_an_episode_stops_the_robot_and_puts_things_back_with_no_respawning(server, made, launched, tmp_path):
    def start(episode):
        return server.client.send("spawn_world", world=made.folder, robot="rover", episode=episode).result()

    processes, at = launched("nav2"), made.start_pose.position
    with Stage(tmp_path, Path(arguments(processes["nav2"])["world"]), f"{at.x} {at.y}") as stage:
        goal = dict(processes["scene_client"].parameters)
        assert server.client.send(goal.pop("action"), **goal).result().exit_status == 0
        assert 100 in latest(server, OccupancyGrid, "spawned_keepout").data
        assert "no episode 'pick_0'; it has 3: pointnav_0, " in start("pick_0").message
        ids, leaf = stage.ids(), stage.turn("door_1")

        stage.put("stool_1", 1, 5, 0.3)
        for torque in (-400, 400) * 3:
            if abs(stage.turn("door_1") - leaf) < 0.05:
                stage.push("door_1", torque)
        assert abs(stage.turn("door_1") - leaf) > 0.05
        assert stage.drives(0.1)
        began = stage.now()
        result = start("pointnav_1")
        assert result.exit_status == 0, result.message
        episode = json.loads(result.episode)
        assert episode == json.loads(Path(made.folder, "tasks.json").read_text())["episodes"][1]
        assert [result.goal_pose.position.x, result.goal_pose.position.y] == episode["shortest_path"][-1]
        assert latest(server, PoseStamped, "goal").pose == result.goal_pose

        stage.let_pass(1.5)
        positions = stage.positions()
        assert math.dist(positions["rover"], episode["start_pose"]["position"]) < 0.02
        assert math.dist(positions["stool_1"], STOOL["position"]) < 0.005
        assert stage.turn("door_1") == pytest.approx(leaf, abs=0.002)
        assert ids == stage.ids()
        assert len(delays := stage.actor_delays()) == 1
        assert began <= delays[0] < stage.now(), "the person's walk starts with the episode"

        stage.put("stool_1", 1, 5, 0.3)
        assert stage.drives(0.1), "the robot is held"
        assert stage.positions()["stool_1"][2] < 0.1, "the stool is held"
        assert "[Err]" not in stage.log, stage.log
