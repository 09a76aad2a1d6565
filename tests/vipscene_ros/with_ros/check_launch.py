"""`launch` itself is not installed everywhere, so these start what the launch files would."""

import json
import re
import subprocess
from dataclasses import fields

import pytest
import yaml
from harness import SHARE, end, layout, node_command, share

from sim_export.errors import BadInputError
from vipscene_ros.launching import ARGUMENTS, Ending, Process, plan
from vipscene_ros.scene_client import goal_defaults
from vipscene_ros.settings import Settings

SAMPLES = {str: "text", int: "3", float: "0.5", bool: "true"}


def everything(name):
    return {argument: SAMPLES[each.kind] for argument, each in ARGUMENTS[name].items()}


def run(name, folder, **given):
    started = []
    try:
        for process in plan(name, given, share):
            command = process.command or node_command(process.name, process.parameters, process.namespace, folder)
            started.append(subprocess.Popen(command, env=process.environment))
        return started[-1].wait(300)
    finally:
        for process in started:
            end(process)


def test_each_launch_file_is_installed_and_describes_its_own_plan():
    files = {file.name: file.read_text() for file in (SHARE / "launch").glob("*.py")}
    assert {name: re.findall(r'describe\("(\w+)"\)', text) for name, text in files.items()} == {
        f"{name}.launch.py": [name] for name in ARGUMENTS
    }


@pytest.mark.parametrize("name", ["server", "generate", "validate", "gazebo"])
def test_every_argument_reaches_a_parameter_of_its_type(name):
    declared = {
        "scene_server": {each.name: each.default for each in fields(Settings)},
        "scene_client": goal_defaults("certify_world" if name == "validate" else "generate_scene") | {"action": ""},
    }
    nodes = [process for process in plan(name, everything(name), share) if not process.command]
    for node in nodes:
        for parameter, value in node.parameters.items():
            assert type(value) is type(declared[node.name][parameter])
    assert set(ARGUMENTS[name]) - {key for node in nodes for key in node.parameters} <= {"stage", "headless", "rviz"}


def test_the_batch_arguments_are_the_flags_of_the_command():
    (process,) = plan("batch", everything("batch") | {"worker_python": ""}, share)
    text = subprocess.check_output([*process.command[:5], "--help"], env=process.environment, text=True)
    offered = set(re.findall(r"^  (--[a-z-]+)", text, re.MULTILINE)) - {"--help"}
    assert {word.partition("=")[0] for word in process.command[5:-1]} == offered


def test_one_world_is_made_and_validated_with_the_statuses_of_the_commands(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    layout(tmp_path / "room: 1.json")
    assert run("generate", tmp_path, source="room: 1.json", out="made/123", seed="7", formats="sdf") == 0
    assert json.loads((tmp_path / "made" / "123" / "scene.json").read_text())["seed"] == 7
    assert run("validate", tmp_path, world="made/123/world.sdf", output_root="root") == 0
    assert run("validate", tmp_path, world="absent", output_root="root") == 2
    assert run("batch", tmp_path, jobs="absent.txt", out="batch") == 2


def test_a_value_of_the_wrong_type_is_refused_by_name():
    with pytest.raises(BadInputError, match="seed should be a whole number"):
        plan("generate", {"seed": "seven"}, share)


def test_a_launch_has_the_status_of_the_process_that_ended_it():
    server, client, spawner = Process("scene_server"), Process("scene_client"), Process("scene_client", final=False)
    ending = Ending(2)
    assert ending.exited(client, 1, False) and not ending.all_exited
    assert not ending.exited(server, 0, True)
    assert (ending.all_exited, ending.status) == (True, 1)

    ending = Ending(2)
    assert not ending.exited(spawner, 0, False)
    assert not ending.exited(server, -2, True)
    assert ending.status == 0

    ending = Ending(1)
    assert ending.exited(server, -9, False) and ending.status == 137


def test_rviz_listens_to_the_latched_topics():
    displays = yaml.safe_load((SHARE / "rviz" / "vipscene.rviz").read_text())["Visualization Manager"]["Displays"]
    assert {each["Topic"]["Value"]: each["Topic"]["Durability Policy"] for each in displays} == {
        "/scene_server/map": "Transient Local",
        "/scene_server/meshes": "Transient Local",
        "/scene_server/markers": "Transient Local",
    }
