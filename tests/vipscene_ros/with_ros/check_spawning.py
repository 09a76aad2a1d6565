import math

import pytest
from action_msgs.msg import GoalStatus
from harness import Server, Stage, layout

WARDROBE, STOOL = ("wardrobe", (0.6, 1, 2), (0.35, 1.5, 0)), ("stool", (0.4, 0.4, 0.45), (3.5, 0.5, 0))


@pytest.fixture(scope="module")
def stage(tmp_path_factory):
    with Stage(tmp_path_factory.mktemp("gazebo")) as running:
        yield running


@pytest.fixture(scope="module")
def server(tmp_path_factory):
    inputs = str(tmp_path_factory.getbasetemp())
    with Server(tmp_path_factory.mktemp("server"), input_root=inputs, keep_last=3) as running:
        yield running.ready()


def furniture(positions):
    return set(positions) & {"wardrobe_1", "stool_1", "bed_1"}


def assert_in_place(stage, made):
    stage.let_pass(0.5)
    positions = stage.positions()
    assert furniture(positions) == {each.id for each in made.objects}
    for each in made.objects:
        at = each.pose.position
        assert math.dist(positions[each.id], (at.x, at.y, at.z)) < 0.01, each.id
    assert math.dist(positions["rover"], (made.start_pose.position.x, made.start_pose.position.y, 0)) < 0.02


def test_rooms_replace_each_other_around_a_robot_that_is_never_struck(stage, server, tmp_path):
    first = layout(tmp_path / "first.json", [WARDROBE, STOOL])
    unnamed = server.generate(source=first, formats="sdf", spawn=True).result()
    assert "a wall would be put into 'rover'" in unnamed.message
    assert (unnamed.certified, unnamed.spawned, unnamed.exit_status) == (True, False, 2)
    assert "shell" not in stage.positions() and not stage.paused()

    misnamed = server.client.send("spawn_world", world=unnamed.folder, robot="rower").result()
    assert "no robot named 'rower'; it has: rover" in misnamed.message
    assert server.client.send("spawn_world", world=unnamed.folder, robot="rover").result().exit_status == 0
    assert_in_place(stage, unnamed)

    start = unnamed.start_pose.position
    second = layout(tmp_path / "second.json", [("bed", (2, 1.6, 0.9), (start.x, start.y, 0))], size=(6, 4))
    made = server.generate(source=second, formats="sdf", spawn=True, robot="rover").result()
    assert (made.exit_status, made.spawned) == (0, True), made.message
    assert_in_place(stage, made)

    before, stages = server.written(), []
    goal = server.generate(
        source=first, formats="sdf", spawn=True, robot="rover", progress=lambda s, _: stages.append(s)
    )
    assert server.client.spin_until(lambda: "spawn" in stages, 120)
    while "bed_1" in stage.positions():
        assert server.process.poll() is None and not goal.done
        server.client.spin_until(lambda: goal.done, 0.05)
    assert goal.cancel()
    assert (goal.result().spawned, goal.status, server.written()) == (False, GoalStatus.STATUS_CANCELED, before)
    assert_in_place(stage, made)

    assert 4.2 < made.start_pose.position.x < 4.7
    assert stage.drives(0.8), "the first room's wall at x = 4 is still in its way"
    assert "[Err]" not in stage.log, stage.log
