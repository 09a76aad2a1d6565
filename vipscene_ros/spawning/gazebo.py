"""Gazebo through its own services and the `gz` command. They always answer `true`, so each effect is checked."""

from __future__ import annotations

import json
import math
import re
import subprocess
from collections.abc import Collection, Iterable, Iterator, Mapping, Sequence
from concurrent.futures import ThreadPoolExecutor
from typing import Any

from sim_export.errors import CannotRunError
from vipscene_ros.placement import Placement
from vipscene_ros.spawning.gazebo_state import State, quoted, released, unquoted
from vipscene_ros.spawning.simulator import ARRIVED, PATIENCE, SimulatorState, SpawnedModel, until

_LOOK = 2.0  # seconds in which a running Gazebo is discovered
_TRIES, _ANSWER = 3, 7.0  # seconds; a service answers before it does the work
_LONGEST_REQUEST = 100_000  # characters, since it must fit one argument of a command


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


def _requests(entries: Iterable[str]) -> Iterator[str]:
    """The entries, in as few requests as hold them."""
    request = ""
    for entry in entries:
        if len(request) + len(entry) > _LONGEST_REQUEST:
            yield request
            request = ""
        request += f" {entry}"
    if request:
        yield request


def _pose(placement: Placement) -> str:
    position, orientation = (
        " ".join(f"{axis}: {value}" for axis, value in zip("xyzw", values, strict=False))
        for values in (placement.position, placement.orientation)
    )
    return f"position {{{position}}} orientation {{{orientation}}}"


def _strings(pattern: str, text: str) -> list[str]:
    return [unquoted(each).decode() for each in re.findall(pattern + r' "(.*)"$', text, re.MULTILINE)]


def running_worlds() -> list[str]:
    return _strings("^data:", _service("/gazebo/worlds", ("Empty", "StringMsg_V"), " ", _LOOK))


class Gazebo:
    """Each call of `gz` spends about 0.4 s on finding the server, so those that can are made at once."""

    def __init__(self, world: str) -> None:
        self._prefix = f"/world/{world}"
        self._ids: dict[str, int] = {}
        """Of the models, when they were last listed."""

    def _call(self, name: str, kinds: tuple[str, str], request: str) -> str:
        """For requests that may be repeated, since gz-transport now and then loses an answer."""
        for _ in range(_TRIES):
            if (answer := _service(f"{self._prefix}/{name}", kinds, request, _ANSWER)).strip():
                return answer
        raise CannotRunError(
            f"Gazebo does not answer {self._prefix}/{name}: it has ended, or lacks UserCommands or SceneBroadcaster"
        )

    def _change(self, entities: Iterable[str]) -> None:
        """Many entities in one change of state, where each of the services takes one."""
        for request in _requests(entities):
            self._call(
                "control/state", ("WorldControlState", "Boolean"), f"world_control {{pause: true}} state {{{request}}}"
            )

    def _latest(self, topic: str) -> dict[str, Any]:
        text = _gz("topic", "-e", "-n", "1", "--json-output", "-t", f"{self._prefix}/{topic}")
        return dict(json.loads(text.splitlines()[0]))

    def _models(self) -> Collection[str]:
        scene = self._call("scene/info", ("Empty", "Scene"), " ")
        ids = map(int, re.findall(r"^model {\n  name: .*\n  id: (\d+)", scene, re.MULTILINE))
        self._ids = dict(zip(_strings(r"^model {\n  name:", scene), ids, strict=True))
        return self._ids

    def _placements(self) -> dict[int, Placement]:
        """Of the entities that can move."""
        return {
            pose["id"]: Placement(
                tuple(float(pose["position"].get(axis, 0)) for axis in "xyz"),
                tuple(float(pose["orientation"].get(axis, 0)) for axis in "xyzw"),
            )
            for pose in self._latest("dynamic_pose/info").get("pose", ())
        }

    def is_running(self) -> bool:
        return not self._latest("stats").get("paused", False)

    def set_running(self, running: bool) -> None:
        self._call("control", ("WorldControl", "Boolean"), f"pause: {str(not running).lower()}")

    def survey(self) -> SimulatorState:
        with ThreadPoolExecutor() as threads:
            listed, placements = threads.submit(self._models), self._placements()
        mobile = {name: placements[self._ids[name]] for name in listed.result() if self._ids[name] in placements}
        return SimulatorState(list(self._ids), mobile)

    def remove(self, names: Collection[str]) -> None:
        listed = self._ids if set(names) <= set(self._ids) else self._models()
        self._change(f"entities {{id: {self._ids[name]} remove: true}}" for name in names if name in listed)
        until(lambda: set(names).isdisjoint(self._models()), "did not remove the room")

    def create(self, parts: Sequence[SpawnedModel]) -> None:
        entries = (
            f"data {{name: {quoted(p.name)} sdf_filename: {quoted(str(p.sdf))} pose {{{_pose(p.placement)}}}}}"
            for p in parts
        )
        for request in _requests(entries):
            _service(f"{self._prefix}/create_multiple", ("EntityFactory_V", "Boolean"), request, _ANSWER)
        until(lambda: {part.name for part in parts} <= set(self._models()), "did not load all of the room")

    def put_at_rest(self, robots: Mapping[str, Placement], parts: Sequence[SpawnedModel]) -> None:
        def arrived() -> bool:
            now = self._placements()
            return all(math.dist(now[model].position, at.position) < ARRIVED for model, at in targets.items())

        state = State.parsed(self._call("state", ("Empty", "SerializedStepMap"), " "))
        posed = {self._ids[part.name]: part.placement for part in parts}
        targets = posed | {self._ids[name]: placement for name, placement in robots.items()}
        with ThreadPoolExecutor() as threads:
            for topic in (topic for name in robots for topic in state.drive_topics(self._ids[name], name)):
                threads.submit(_gz, "topic", "-t", topic, "-m", "gz.msgs.Twist", "-p", " ")
            try:
                self._change(state.at_rest(targets, posed))
                until(arrived, f"did not move {' and '.join([*robots, *['the objects'] * bool(parts)])}")
            finally:
                self._change(released(targets))
