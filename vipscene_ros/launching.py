"""What each launch file takes and starts. Needs no `launch`, so it is tested wherever rclpy is."""

from __future__ import annotations

import secrets
import xml.etree.ElementTree as ET
from collections.abc import Mapping
from dataclasses import dataclass, field, fields
from pathlib import Path
from typing import Any

from sim_export.errors import BadInputError
from vipscene_ros.inputs import spellings
from vipscene_ros.nav2 import Share, Staged, nav2_commands, turtlebot4_commands
from vipscene_ros.scene_client import goal_defaults
from vipscene_ros.settings import SPAWN_FIELDS, Settings, worker_environment, worker_python
from vipscene_ros.spawning.room import STORE, without_sensors

_TRUTHS = {"true": True, "1": True, "false": False, "0": False}


@dataclass(frozen=True)
class Argument:
    kind: type
    description: str
    required: bool = False


@dataclass(frozen=True)
class Process:
    """One of our nodes if it has no `command`."""

    name: str
    parameters: Mapping[str, Any] = field(default_factory=dict)
    namespace: str | None = None
    command: tuple[str, ...] = ()
    environment: Mapping[str, str] | None = None
    folder: Path | None = None
    """Its working directory."""
    final: bool = True
    """Its exit ends the launch, with its status. Otherwise only its failure does."""


_SERVER = {
    each.name: Argument(type(each.default), f"{each.metadata['description']} [{each.default}]")
    for each in fields(Settings)
}
_GENERATE, _CERTIFY = (
    {name: Argument(type(value), f"The goal's {name}. [{value}]") for name, value in goal_defaults(action).items()}
    for action in ("generate_scene", "certify_world")
)
_REQUEST = {name: each for name, each in _GENERATE.items() if name not in SPAWN_FIELDS}
_BATCH = {name: each for name, each in _REQUEST.items() if name not in ("prompt", "overwrite")} | {
    "jobs": Argument(str, "A text file of prompts, one a line, or a YAML file.", required=True),
    "out": Argument(str, "The batch's folder. Launching again resumes it.", required=True),
    "count": Argument(int, "Worlds per job."),
    "seed": Argument(int, "The batch's seed."),
    "workers": Argument(int, "Worlds made at once."),
    "ray": Argument(str, "The address of a Ray cluster."),
    "require_access": Argument(bool, "The robot must get about; the default for a prompt."),
}
_NAVIGATION = {
    "world": Argument(str, "A world folder.", required=True),
    "params_file": Argument(
        str, "Nav2's parameters, to which the start pose and the mask are added. [the robot's own]"
    ),
    "rviz": Argument(bool, "Open RViz. [True]"),
}
_SLOW_START = 180  # seconds for Gazebo to load a large world

ARGUMENTS: dict[str, dict[str, Argument]] = {
    "server": _SERVER,
    "generate": _SERVER | _GENERATE,
    "validate": _SERVER | _CERTIFY | {"world": Argument(str, "A world folder, or a layout, SDF or URDF file.", True)},
    "batch": _BATCH | {"worker_python": _SERVER["worker_python"]},
    "gazebo": _SERVER
    | _REQUEST
    | {
        "robot": _GENERATE["robot"],
        "episode": _GENERATE["episode"],
        "stage": Argument(str, "The world that Gazebo starts on, which may hold the robot. [an empty one]"),
        "headless": Argument(bool, "Run Gazebo without its window. [False]"),
        "rviz": Argument(bool, "Open RViz on the map and the markers. [False]"),
    },
    "nav2": _SERVER
    | _NAVIGATION
    | {
        "model": Argument(str, "Nav2's robot: tb3 or tb4. [tb3]"),
        "headless": Argument(bool, "Run Gazebo without its window. [False]"),
    },
    "turtlebot4": _SERVER | _NAVIGATION | {"model": Argument(str, "standard or lite. [standard]")},
}
"""By launch file. An argument that is left empty keeps the default in brackets."""


def _typed(name: str, kind: type, text: str) -> Any:
    try:
        return _TRUTHS[text.lower()] if kind is bool else kind(text)
    except (KeyError, ValueError):
        wanted = {bool: "true or false", int: "a whole number", float: "a number"}[kind]
        raise BadInputError(f"{name} should be {wanted}, not {text!r}") from None


def _only(values: Mapping[str, Any], names: Mapping[str, Argument]) -> dict[str, Any]:
    return {name: value for name, value in values.items() if name in names}


def _batch(values: dict[str, Any]) -> list[Process]:
    command = [worker_python(values.pop("worker_python", "")), "-P", "-m", "vipscene_core.cli", "batch"]
    jobs = values.pop("jobs")
    for name, value in values.items():
        flag = "from" if name == "source" else name.replace("_", "-")
        if not isinstance(value, bool):
            command.append(f"--{flag}={value}")
        elif value or name == "require_access":
            command.append(f"--{flag}" if value else f"--no-{flag}")
    return [Process("batch", command=(*command, jobs), environment=worker_environment())]


def _store(values: Mapping[str, Any]) -> Path:
    return spellings(values.get("output_root", Settings.output_root))[0] / STORE


def _stage(values: Mapping[str, Any], share: Path) -> Path:
    """Our empty world."""
    stage = share / "launch" / "stage.sdf"
    if not values.get("robot_loads_sensors"):
        return stage
    _store(values).mkdir(parents=True, exist_ok=True)
    ET.ElementTree(without_sensors(ET.parse(stage).getroot())).write(_store(values) / stage.name)
    return _store(values) / stage.name


def _navigation(launch_file: str, values: dict[str, Any], share: Share) -> list[Process]:
    """The goal finds its world in the simulator already, and so only has the mask and the markers published."""
    staged = Staged.of(Path(values["world"]), _store(values), sensors=launch_file == "nav2")
    commands = (nav2_commands if launch_file == "nav2" else turtlebot4_commands)(staged, values, share)
    defaults = {"simulator_wait": _SLOW_START, "scenery": f"{Settings.scenery},standard_dock"}
    return [
        *(Process(name, command=command, folder=staged.folder) for name, command in commands.items()),
        Process("scene_server", defaults | _only(values, _SERVER)),
        Process("scene_client", {"action": "spawn_world", "world": values["world"]}, final=False),
    ]


def _gazebo(values: dict[str, Any], share: Path) -> list[Process]:
    stage = values.get("stage") or str(_stage(values, share))
    processes = [
        Process("gazebo", command=("gz", "sim", "-r", *(["-s"] if values.get("headless") else []), stage)),
        Process("scene_server", _only(values, _SERVER)),
        Process("scene_client", _only(values, _GENERATE) | {"spawn": True}, final=False),
    ]
    if values.get("rviz"):
        processes.append(Process("rviz", command=("rviz2", "-d", str(share / "rviz" / "vipscene.rviz")), final=False))
    return processes


def plan(launch_file: str, given: Mapping[str, str], share: Share) -> list[Process]:
    """`given` holds the arguments as text."""
    values = {name: _typed(name, ARGUMENTS[launch_file][name].kind, text) for name, text in given.items() if text}
    if missing := [name for name, each in ARGUMENTS[launch_file].items() if each.required and name not in values]:
        raise BadInputError(f"{missing[0]} is empty")
    for name in {"source", "world", "jobs", "params_file"} & set(
        values
    ):  # from the working directory, as on a command line
        values[name] = str(Path(values[name]).expanduser().absolute())
    if launch_file == "batch":
        return _batch(values)
    if (path := values.get("source") or values.get("world")) and "input_root" not in values:
        values.setdefault("trusted_input", path)
    if "out" in values and "output_root" not in values:
        out = Path(values["out"]).expanduser().resolve()
        values |= {"output_root": str(out.parent), "out": out.name}
    if "models" in values or "profile" in values:
        values.setdefault("allow_models", True)
    if launch_file == "gazebo":
        return _gazebo(values, share("vipscene"))
    if launch_file in ("nav2", "turtlebot4"):
        return _navigation(launch_file, values, share)
    if launch_file == "server":
        return [Process("scene_server", values)]
    goal = (
        _only(values, _GENERATE) if launch_file == "generate" else _only(values, _CERTIFY) | {"action": "certify_world"}
    )
    namespace = f"vipscene_{secrets.token_hex(4)}"  # so that no other server takes the goal
    return [Process("scene_server", _only(values, _SERVER), namespace), Process("scene_client", goal, namespace)]


class Ending:
    """The status of a launch: that of the process which ended it."""

    def __init__(self, processes: int) -> None:
        self._running, self._over, self.status = processes, False, 0

    @property
    def all_exited(self) -> bool:
        return not self._running

    def exited(self, process: Process, status: int, interrupted: bool) -> bool:
        """Whether this ends the launch. A batch or a goal that the user interrupts has not succeeded."""
        self._running -= 1
        if self._over or not (process.final or status):
            return False
        if not interrupted or process.name in ("batch", "scene_client"):
            self._over, self.status = True, status if status >= 0 else 128 - status
        return not interrupted
