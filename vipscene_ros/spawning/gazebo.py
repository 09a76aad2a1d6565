"""Gazebo through its own services and the `gz` command. They always answer `true`, so each effect is checked."""

from __future__ import annotations

import json
import math
import re
import subprocess
from collections.abc import Collection, Sequence
from typing import Any

from sim_export.errors import CannotRunError
from vipscene_ros.spawning.simulator import ARRIVED, PATIENCE, Placement, SimulatorState, SpawnedModel, until

_LOOK = 2.0  # seconds in which a running Gazebo is discovered
_TRIES, _ANSWER = 3, 7.0  # seconds; a service answers before it does the work
_AT_ONCE = 100  # models in a request, which must fit one argument of a command


def _gz(*arguments: str) -> str:
    try:
        done = subprocess.run(
            ["gz", *arguments], capture_output=True, timeout=PATIENCE + _LOOK, start_new_session=True, check=False
        )
    except FileNotFoundError:
        raise CannotRunError("Gazebo's command `gz` is not on the server's PATH") from None
    except subprocess.TimeoutExpired:
        raise CannotRunError(f"Gazebo did not answer in {PATIENCE:g} s") from None
    return done.stdout.decode(errors="replace")


def _service(name: str, kinds: tuple[str, str], request: str, seconds: float) -> str:
    types = ("--reqtype", f"gz.msgs.{kinds[0]}", "--reptype", f"gz.msgs.{kinds[1]}")
    return _gz("service", "-s", name, *types, "--timeout", str(int(seconds * 1000)), "--req", request)


def _quoted(text: str) -> str:
    """As a string of protobuf's text format."""
    return '"' + re.sub(rb"[^\w/.-]", lambda byte: b"\\%03o" % byte[0][0], text.encode()).decode() + '"'


def _pose(placement: Placement) -> str:
    position, orientation = (
        " ".join(f"{axis}: {value}" for axis, value in zip("xyzw", values, strict=False))
        for values in (placement.position, placement.orientation)
    )
    return f"position {{{position}}} orientation {{{orientation}}}"


def _strings(pattern: str, text: str) -> list[str]:
    found = re.findall(pattern + r' "(.*)"$', text, re.MULTILINE)
    return [each.encode().decode("unicode_escape").encode("latin-1").decode() for each in found]


def running_worlds() -> list[str]:
    return _strings("^data:", _service("/gazebo/worlds", ("Empty", "StringMsg_V"), " ", _LOOK))


class Gazebo:
    def __init__(self, world: str) -> None:
        self._prefix = f"/world/{world}"

    def _call(self, name: str, kinds: tuple[str, str], request: str) -> str:
        """For requests that may be repeated, since gz-transport now and then loses an answer."""
        for _ in range(_TRIES):
            if (answer := _service(f"{self._prefix}/{name}", kinds, request, _ANSWER)).strip():
                return answer
        raise CannotRunError(
            f"Gazebo does not answer {self._prefix}/{name}: it has ended, or lacks UserCommands or SceneBroadcaster"
        )

    def _ask(self, name: str, kind: str, request: str) -> None:
        self._call(name, (kind, "Boolean"), request)

    def _latest(self, topic: str) -> dict[str, Any]:
        text = _gz("topic", "-e", "-n", "1", "--json-output", "-t", f"{self._prefix}/{topic}")
        return dict(json.loads(text.splitlines()[0]))

    def _models(self) -> dict[str, int]:
        """Their ids by name."""
        scene = self._call("scene/info", ("Empty", "Scene"), " ")
        ids = map(int, re.findall(r"^model {\n  name: .*\n  id: (\d+)", scene, re.MULTILINE))
        return dict(zip(_strings(r"^model {\n  name:", scene), ids, strict=True))

    def is_running(self) -> bool:
        return not self._latest("stats").get("paused", False)

    def set_running(self, running: bool) -> None:
        self._ask("control", "WorldControl", f"pause: {str(not running).lower()}")

    def survey(self) -> SimulatorState:
        names = {number: name for name, number in self._models().items()}
        mobile = {
            names[pose["id"]]: Placement(
                tuple(float(pose["position"].get(axis, 0)) for axis in "xyz"),
                tuple(float(pose["orientation"].get(axis, 0)) for axis in "xyzw"),
            )
            for pose in self._latest("dynamic_pose/info").get("pose", ())
            if pose["id"] in names
        }
        return SimulatorState(list(names.values()), mobile)

    def remove(self, names: Collection[str]) -> None:
        """As one change of state, since the service `remove` takes one model, and each call starts a process."""
        entities = (
            f"entities {{id: {number} remove: true}}" for name, number in self._models().items() if name in names
        )
        self._ask("control/state", "WorldControlState", f"world_control {{pause: true}} state {{{' '.join(entities)}}}")
        until(lambda: set(names).isdisjoint(self._models()), "did not remove the room")

    def create(self, parts: Sequence[SpawnedModel]) -> None:
        requests = [
            f"data {{name: {_quoted(p.name)} sdf_filename: {_quoted(str(p.sdf))} pose {{{_pose(p.placement)}}}}}"
            for p in parts
        ]
        for first in range(0, len(requests), _AT_ONCE):
            request = " ".join(requests[first : first + _AT_ONCE])
            _service(f"{self._prefix}/create_multiple", ("EntityFactory_V", "Boolean"), request, _ANSWER)
        until(lambda: {part.name for part in parts} <= set(self._models()), "did not load all of the room")

    def move(self, name: str, placement: Placement) -> None:
        def arrived() -> bool:
            poses = [pose for pose in self._latest("dynamic_pose/info")["pose"] if pose["name"] == name]
            places = ([pose["position"].get(axis, 0.0) for axis in "xyz"] for pose in poses)
            return any(math.dist(place, placement.position) < ARRIVED for place in places)

        self._ask("set_pose", "Pose", f"name: {_quoted(name)} {_pose(placement)}")
        until(arrived, f"did not move {name}")
