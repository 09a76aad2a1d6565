"""Gazebo through its own services. They always answer `true`, so each effect is checked."""

from __future__ import annotations

import json
import math
import re
import xml.etree.ElementTree as ET
from collections.abc import Collection, Iterable, Mapping, Sequence
from concurrent.futures import ThreadPoolExecutor
from dataclasses import replace
from typing import Any, NamedTuple

from sim_export.errors import CannotRunError
from vipscene_ros.placement import Placement
from vipscene_ros.spawning.gazebo_state import State, moved, quoted, released, removed
from vipscene_ros.spawning.gz_command import batched, gz, publish, service, strings
from vipscene_ros.spawning.simulator import ARRIVED, SimulatorState, SpawnedModel, until

_TRIES, _ANSWER = 3, 7.0  # seconds; a service answers before it does the work
_WATCHED, _BRAKING = 0.25, 0.75  # simulated seconds: for a robot to settle and show that it stays, and to slow down
_TURNED = 0.02  # between quaternions, from which it has not stayed: about 2 degrees
_STOPS = 4  # tries, after which something is taken to be driving it still
_HAIR = 0.005  # seconds


class _Entity(NamedTuple):
    id: int
    name: str
    placement: Placement
    """In its parent's frame."""


def _pose(placement: Placement) -> str:
    position, orientation = (
        " ".join(f"{axis}: {value}" for axis, value in zip("xyzw", values, strict=False))
        for values in (placement.position, placement.orientation)
    )
    return f"position {{{position}}} orientation {{{orientation}}}"


def _placement(pose: Mapping[str, Any]) -> Placement:
    """Gazebo's JSON leaves zeros out."""
    return Placement(
        tuple(float(pose["position"].get(axis, 0)) for axis in "xyz"),
        tuple(float(pose["orientation"].get(axis, 0)) for axis in "xyzw"),
    )


def _are_at(targets: Mapping[int, Placement], now: Mapping[int, Placement]) -> bool:
    return all(math.dist(now[model].position, at.position) < ARRIVED for model, at in targets.items())


def _delayed(person: SpawnedModel, seconds: float) -> SpawnedModel:
    file, delayed = ET.parse(person.sdf), replace(person, sdf=person.sdf.with_suffix(".delayed.sdf"))
    for script in file.iterfind("actor/script"):
        ET.SubElement(script, "delay_start").text = f"{seconds:f}"
    file.write(delayed.sdf)
    return delayed


class Gazebo:
    """A service takes 0.2 s to connect, one caller at a time, and a topic half that. So topics show most effects."""

    def __init__(self, world: str) -> None:
        self._prefix = f"/world/{world}"
        self._ids: dict[str, int] = {}
        """Of the models, when they were last listed."""
        self._is_paused = False
        """By us."""
        self._seconds = 0.0
        """The simulation's time, when the placements were last read."""

    def _call(self, name: str, kinds: tuple[str, str], request: str) -> str:
        """For requests that may be repeated, since gz-transport now and then loses an answer."""
        for _ in range(_TRIES):
            if (answer := service(f"{self._prefix}/{name}", kinds, request, _ANSWER)).strip():
                return answer
        raise CannotRunError(
            f"Gazebo does not answer {self._prefix}/{name}: it has ended, or lacks UserCommands or SceneBroadcaster"
        )

    def _change(self, entities: Iterable[str]) -> None:
        """Many entities in one change of state, where each of the services takes one."""
        for request in batched(entities):
            self._call(
                "control/state", ("WorldControlState", "Boolean"), f"world_control {{pause: true}} state {{{request}}}"
            )

    def _latest(self, topic: str) -> dict[str, Any]:
        text = gz("topic", "-e", "-n", "1", "--json-output", "-t", f"{self._prefix}/{topic}")
        return dict(json.loads(text.splitlines()[0]))

    def _models(self) -> Collection[str]:
        scene = self._call("scene/info", ("Empty", "Scene"), " ")
        ids = map(int, re.findall(r"^model {\n  name: .*\n  id: (\d+)", scene, re.MULTILINE))
        self._ids = dict(zip(strings(r"^model {\n  name:", scene), ids, strict=True))
        return self._ids

    def _state(self) -> State:
        return State.parsed(self._call("state", ("Empty", "SerializedStepMap"), " "))

    def _poses(self, topic: str) -> list[_Entity]:
        heard = self._latest(topic)
        stamp = heard["header"]["stamp"]
        self._seconds = int(stamp.get("sec", 0)) + stamp.get("nsec", 0) / 1e9
        return [_Entity(pose["id"], pose["name"], _placement(pose)) for pose in heard.get("pose", ())]

    def _placements(self) -> dict[int, Placement]:
        """Of the entities that can move."""
        return {each.id: each.placement for each in self._poses("dynamic_pose/info")}

    def _control(self, request: str) -> None:
        self._call("control", ("WorldControl", "Boolean"), request)

    def _pause(self) -> None:
        """Before anything is moved: a change of state that also pauses takes effect a step too early."""
        if not self._is_paused:
            self._control("pause: true")
            self._is_paused = True

    def resume(self) -> None:
        self._control("pause: false")

    def survey(self) -> SimulatorState:
        with ThreadPoolExecutor() as threads:
            listed, stats = threads.submit(self._models), threads.submit(self._latest, "stats")
            placements = self._placements()
        mobile = {name: placements[self._ids[name]] for name in listed.result() if self._ids[name] in placements}
        return SimulatorState(list(self._ids), mobile, is_running=not stats.result().get("paused", False))

    def clear(self, names: Collection[str]) -> None:
        if not set(names) <= set(self._ids):
            self._models()
        if leaving := [self._ids.pop(name) for name in names if name in self._ids]:
            self._change(removed(leaving))  # both the pause and a removal take effect at the end of a step
            self._is_paused = True
            until(lambda: set(leaving).isdisjoint(e.id for e in self._poses("pose/info")), "did not remove the room")
        self._pause()

    def _send(self, parts: Iterable[SpawnedModel]) -> None:
        entries = (
            f"data {{name: {quoted(p.name)} sdf_filename: {quoted(str(p.sdf))} pose {{{_pose(p.placement)}}}}}"
            for p in parts
        )
        for request in batched(entries):
            service(f"{self._prefix}/create_multiple", ("EntityFactory_V", "Boolean"), request, _ANSWER)

    def create(self, parts: Sequence[SpawnedModel], robots: Mapping[str, Placement]) -> None:
        def is_done() -> bool:
            """A link may have a model's name, but is not at its place."""
            named = (each for each in self._poses("pose/info") if each.name in places)
            there = {name for _, name, at in named if math.dist(at.position, places[name].position) < ARRIVED}
            return there == places.keys()

        places = {part.name: part.placement for part in parts} | dict(robots)
        self._send(parts)
        self._change(moved({self._ids[name]: at for name, at in robots.items()}))  # while Gazebo reads the models
        until(is_done, "did not load all of the room, or move the robot")

    def put_at_rest(self, robots: Mapping[str, Placement], parts: Sequence[SpawnedModel]) -> None:
        with ThreadPoolExecutor() as threads:
            paused, state = threads.submit(self._pause), self._state()
        paused.result()
        posed = {self._ids[part.name]: part.placement for part in parts}
        targets = posed | {self._ids[name]: placement for name, placement in robots.items()}
        try:
            self._change(state.at_rest(targets, posed))
            fault = f"did not move {' and '.join([*robots, *['the objects'] * bool(parts)])}"
            until(lambda: _are_at(targets, self._placements()), fault)
        finally:
            self._change(released(targets))

    def _run_for(self, seconds: float) -> dict[int, Placement]:
        """And pause again. Gives the placements then."""

        def has_run() -> bool:
            placements.update(self._placements())
            return self._seconds > end - _HAIR

        placements: dict[int, Placement] = {}
        whole, part = divmod(end := self._seconds + seconds, 1)
        self._control(f"run_to_sim_time {{sec: {whole:.0f} nsec: {int(part * 1e9)}}}")
        until(has_run, "does not run")
        return placements

    def stop_drive(self, robot: str, placement: Placement) -> None:
        """Gazebo's drives keep their last command, and the one that stops them can be lost, so the robot is watched."""
        for attempt in range(_STOPS):
            now = self._run_for(_WATCHED)[self._ids[robot]]
            turn = min(math.dist(now.orientation, [sign * q for q in placement.orientation]) for sign in (1, -1))
            if math.dist(now.position[:2], placement.position[:2]) < ARRIVED and turn < _TURNED:
                return
            for topic in self._state().drive_topics(self._ids[robot], robot) if attempt < _STOPS - 1 else ():
                publish(topic, "Twist")
                self._run_for(_BRAKING)
            self.put_at_rest({robot: placement}, ())

    def replace_people(self, leaving: Collection[str], coming: Sequence[SpawnedModel]) -> None:
        """An actor's walk goes by the simulation's clock, and waits for its delay."""
        state = self._state()
        if present := [entity for name, entity in state.actors.items() if name in leaving]:
            self._change(removed(present))
            until(lambda: set(leaving).isdisjoint(self._state().actors), "did not remove the people")
        self._send(_delayed(person, state.seconds) for person in coming)
        until(
            lambda: not coming or {each.name for each in coming} <= set(self._state().actors), "did not load the people"
        )
