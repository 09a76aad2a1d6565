import json
import os
import pkgutil
import signal
import subprocess
import sys
from pathlib import Path

import pytest
from action_msgs.msg import GoalStatus
from harness import Server, layout
from nav_msgs.msg import OccupancyGrid
from rcl_interfaces.srv import DescribeParameters
from rclpy.qos import DurabilityPolicy, QoSProfile
from visualization_msgs.msg import Marker, MarkerArray

from vipscene_ros.launching import ARGUMENTS
from vipscene_ros.scene_client import goal_defaults


@pytest.fixture(scope="module")
def room(tmp_path_factory):
    return layout(tmp_path_factory.mktemp("layouts") / "room.json")


@pytest.fixture(scope="module")
def server(tmp_path_factory):
    inputs = str(tmp_path_factory.getbasetemp())
    with Server(tmp_path_factory.mktemp("server"), input_root=inputs, queue_limit=3) as running:
        yield running.ready()


@pytest.fixture
def frozen(server, room):
    """The server's worker, stopped as if it were deep in native code, and the goal that it has."""
    server.generate(source=room, formats="sdf").result()
    (worker,) = server.workers()
    os.kill(worker, signal.SIGSTOP)
    goal = server.generate(source=room, formats="sdf", out="frozen")
    assert server.client.spin_until(lambda: any(name.startswith(".vipscene") for name in server.written()), 60)
    return worker, goal


def latched(server, kind, topic):
    heard = []
    server.client.node.create_subscription(
        kind, topic, heard.append, QoSProfile(depth=1, durability=DurabilityPolicy.TRANSIENT_LOCAL)
    )
    assert server.client.spin_until(lambda: heard, 30)
    return heard[0]


def test_the_goal_has_the_fields_and_defaults_of_a_request():
    code = "from vipscene_core import Request; print(Request(out='x').model_dump_json())"
    clean = {name: value for name, value in os.environ.items() if name != "PYTHONPATH"}
    request = json.loads(subprocess.check_output([os.environ["VIPSCENE_PYTHON"], "-c", code], env=clean))
    expected = {name: "" if value in (None, {}) else value for name, value in request.items()}
    assert goal_defaults("generate_scene") == expected | {
        "out": "",
        "seed": -1,
        "spawn": False,
        "robot": "",
        "episode": "",
    }
    assert "torch" not in sys.modules


def test_the_released_paths_import():
    for name in ("client:OpenGoal", "client:SceneClient", "messages:pose"):
        assert callable(pkgutil.resolve_name(f"vipscene_ros.{name}"))


def test_a_goal_gives_feedback_a_world_and_latched_views_of_it(server, room):
    stages = []
    goal = server.generate(source=room, out="a/first room", seed=2**40, progress=lambda stage, _: stages.append(stage))
    result = goal.result()
    assert (goal.status, result.certified, result.seed) == (GoalStatus.STATUS_SUCCEEDED, True, 2**40), result.message
    assert {"queued", "export"} <= set(stages)
    for path in (result.world_sdf, result.world_urdf, result.map_yaml):
        assert Path(path).is_file() and Path(path).parent == server.root / "a" / "first room"
    (table,) = result.objects
    assert (table.category, table.support) == ("table", "floor")
    assert (table.pose.position.x, table.pose.position.y) == pytest.approx((3, 2), abs=0.05)

    grid = latched(server, OccupancyGrid, "scene_server/map")

    def around(x, y, cells):
        origin, step = grid.info.origin.position, grid.info.resolution
        column, row = int((x - origin.x) / step), int((y - origin.y) / step)
        return {grid.data[(row + i) * grid.info.width + column + j] for i in cells for j in cells}

    assert around(result.start_pose.position.x, result.start_pose.position.y, range(-3, 4)) == {0}
    assert 100 in around(3, 2, range(-12, 13)) and around(3, 0.7, range(-8, 9)) == {0}
    markers = latched(server, MarkerArray, "scene_server/markers").markers
    assert markers[0].action == Marker.DELETEALL
    assert [marker.text for marker in markers if marker.type == Marker.CUBE] == [table.id]

    assert "already holds a world" in server.generate(source=room, out="a/first room").result().message
    again = server.generate(source=room, out="a/first room", overwrite=True, formats="sdf").result()
    assert (again.exit_status, again.world_urdf) == (0, "") and again.seed not in (-1, 2**40)


def test_a_goal_builds_from_a_map(server, tmp_path):
    (tmp_path / "map.pgm").write_bytes(b"P5 60 40 255\n" + bytes(60) + (b"\0" + b"\xfe" * 58 + b"\0") * 38 + bytes(60))
    thresholds = {"negate": 0, "occupied_thresh": 0.65, "free_thresh": 0.196}
    description = {"image": "map.pgm", "resolution": 0.1, "origin": [20, 30, 0], **thresholds}
    (tmp_path / "map.yaml").write_text(json.dumps(description))
    result = server.generate(source=str(tmp_path / "map.yaml"), formats="map").result()
    assert result.certified and 20 < result.start_pose.position.x < 26


def test_certify_passes_a_sound_world_and_names_the_check_that_another_fails(server, room):
    made = server.generate(source=room, formats="sdf", bodies="dynamic").result()
    assert server.client.send("certify_world", world=made.folder).result().exit_status == 0
    world = Path(made.world_sdf)
    head, name, rest = world.read_text().partition('<model name="table_1">')
    world.write_text(head + name + "<pose>3 2 0.3 0 0 0</pose>" + rest.partition("</pose>")[2])
    goal = server.client.send("certify_world", world=Path(made.folder).name)
    result = goal.result()
    assert (goal.status, result.certified, result.exit_status) == (GoalStatus.STATUS_ABORTED, False, 1)
    assert "support" in result.failed and json.loads(result.certificate)["checks"]["support"]["offenders"]


def test_behind_a_stuck_worker_bad_goals_abort_good_ones_queue_and_a_cancel_leaves_nothing(
    server, room, frozen, tmp_path
):
    (tmp_path / "cut.json").write_text('{"objects": [')
    for fields, cause in [
        ({}, "nothing to build from"),
        ({"source": str(tmp_path / "cut.json")}, "cut off"),
        ({"source": str(tmp_path / "absent.mp4")}, "absent.mp4: no such file"),
        ({"source": room, "bodies": "liquid"}, "bodies"),
        ({"source": room, "seed": -2}, "seed"),
        ({"source": room, "robot_radius": float("nan")}, "robot_radius"),
        ({"source": room, "out": "../beside"}, "output_root"),
        ({"source": room, "out": "frozen"}, "another goal"),
        ({"source": room, "profile": "paper"}, "allow_models"),
        ({"source": room, "robot": "rover"}, "spawn"),
    ]:
        goal = server.generate(**fields)
        assert cause in goal.result().message
        assert (goal.status, goal.result().exit_status) == (GoalStatus.STATUS_ABORTED, 2)

    first, dropped, last = (server.generate(source=room, formats="sdf", out=f"queued_{n}") for n in range(3))
    assert "queue is full" in server.generate(source=room).result().message
    worker, stuck = frozen
    for goal in (dropped, stuck):
        assert goal.cancel()
        assert (goal.result().folder, goal.status) == ("", GoalStatus.STATUS_CANCELED)
    assert not Path(f"/proc/{worker}").exists()
    times = [Path(goal.result().world_sdf).stat().st_mtime_ns for goal in (first, last)]
    assert times == sorted(times)
    assert not [name for name in server.written() if name.startswith((".", "frozen", "queued_1"))]


def test_a_crashed_worker_aborts_its_goal_and_is_replaced(server, room, frozen):
    worker, goal = frozen
    os.kill(worker, signal.SIGKILL)
    assert "worker was killed" in goal.result().message
    assert (goal.status, goal.result().exit_status) == (GoalStatus.STATUS_ABORTED, 3) and goal.result().seed >= 0
    assert not [name for name in server.written() if name.startswith((".", "frozen"))]
    assert server.generate(source=room, formats="sdf").result().exit_status == 0


def test_every_parameter_has_a_description(server):
    service = server.client.node.create_client(DescribeParameters, "scene_server/describe_parameters")
    assert service.wait_for_service(30)
    answer = service.call_async(DescribeParameters.Request(names=list(ARGUMENTS["server"])))
    assert server.client.spin_until(answer.done, 30)
    assert [each.name for each in answer.result().descriptors if each.description] == list(ARGUMENTS["server"])


def test_shutdown_aborts_open_goals_and_ends_the_worker(server, room, frozen):
    worker, running = frozen
    waiting = server.generate(source=room)
    server.client.spin_until(lambda: False, 0.5)
    server.process.terminate()
    for goal in (running, waiting):
        assert ("shutting down" in goal.result().message, goal.status) == (True, GoalStatus.STATUS_ABORTED)
    assert server.process.wait(30) == 0
    assert not Path(f"/proc/{worker}").exists() and "Traceback" not in server.log
    assert not [name for name in server.written() if name.startswith(".")]


TETRAHEDRON = "v 0 0 0\nv .3 0 0\nv 0 .3 0\nv 0 0 .3\nf 1 3 2\nf 1 2 4\nf 2 3 4\nf 1 4 3\n"


def test_by_default_no_answer_depends_on_what_lies_outside_the_output_root(tmp_path):
    private, root = tmp_path / "private", tmp_path / "worlds"

    def model(mesh):
        shape = f"<collision name='c'><geometry><mesh><uri>{mesh}</uri></mesh></geometry></collision>"
        return f"<sdf version='1.9'><model name='m'><static>1</static><link name='l'>{shape}</link></model></sdf>"

    shape = f"<collision><geometry><mesh filename='{private}/a.obj'/></geometry></collision>"
    inside = {
        "own.obj": TETRAHEDRON,
        "own.sdf": model("own.obj"),
        "mesh.sdf": model(private / "a.obj"),
        "linked.sdf": model("link.obj"),
        "include.sdf": f"<sdf><world name='w'><include><uri>{private}/a.sdf</uri></include></world></sdf>",
        "mesh.urdf": f"<robot name='r'><link name='l'>{shape}</link></robot>",
        "model/model.config": "<model><sdf>../../private/a.sdf</sdf></model>",
    }
    links = {"link.obj": "a.obj", "link.json": "a.json", "bag/a.db3": "a.json", "room/scene.json": "a.json"}
    for name in (*inside, *links):
        (root / name).parent.mkdir(parents=True, exist_ok=True)
        (root / name).write_text(inside[name]) if name in inside else (root / name).symlink_to(private / links[name])
    worlds = [*(name for name in inside if "own" not in name), "link.json", f"{private}/a.json", f"{private}/a.sdf"]
    goals = [("certify_world", {"world": name}) for name in (*worlds, "model")]
    goals += [("generate_scene", {"source": name}) for name in ("link.json", "bag", f"{private}/a.json")]
    goals += [("spawn_world", {"world": name}) for name in ("room", str(private))]

    with Server(tmp_path) as server:
        assert server.ready().client.send("certify_world", world="own.sdf").result().exit_status == 0
        absent = [server.client.send(action, **fields).result() for action, fields in goals]
        private.mkdir()
        for name, text in {"a.obj": TETRAHEDRON, "a.sdf": model("a.obj"), "a.json": "{private words"}.items():
            (private / name).write_text(text)
        present = [server.client.send(action, **fields).result() for action, fields in goals]
    assert [(each.exit_status, each.message) for each in present] == [(e.exit_status, e.message) for e in absent]
    assert all(each.exit_status in (1, 2) for each in present) and "private words" not in repr(present)


def test_goals_that_write_are_refused_when_the_disk_is_nearly_full(tmp_path):
    with Server(tmp_path, min_free_mb=10**12, worker_python="/bin/false") as server:
        result = server.generate(prompt="a bedroom").result()
        assert result.exit_status == 3 and "nearly full" in result.message and str(server.root) in result.message
        assert server.written() == []


@pytest.mark.parametrize("python", ["/no/such/python", "/bin/false"])
def test_a_worker_that_cannot_run_is_reported_at_start_up_and_to_each_goal(python, room, tmp_path):
    with Server(tmp_path, worker_python=python, trusted_input=room) as server:
        assert server.client.spin_until(lambda: "The worker cannot run" in server.log, 60)
        assert python in server.log
        assert server.generate(source=room).result().exit_status == 3


@pytest.mark.parametrize("parameters", [{"workers": 0}, {"workers": "many"}, {"output_root": "/dev/null/x"}])
def test_a_bad_parameter_ends_the_node_with_one_message(parameters, tmp_path):
    with Server(tmp_path, **parameters) as server:
        assert server.process.wait(60) == 2
        assert next(iter(parameters)) in server.log and "Traceback" not in server.log
