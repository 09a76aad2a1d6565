"""Gazebo through its own services and the `gz` command. They answer `true` to anything, so effects are looked for."""

from __future__ import annotations

import json
import math
import re
import subprocess
from collections.abc import Collection
from pathlib import Path
from typing import Any

from sim_export.errors import CannotRunError
from vipscene_ros.spawning.simulator import ARRIVED, PATIENCE, Placement, Survey, until

_LOOK = 2.0  # seconds in which a running Gazebo is discovered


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
    return '"' + "".join(f"\\{byte:03o}" for byte in text.encode()) + '"'


def _strings(pattern: str, text: str) -> list[str]:
    found = re.findall(pattern + r' "(.*)"$', text, re.MULTILINE)
    return [each.encode().decode("unicode_escape").encode("latin-1").decode() for each in found]


def running_worlds() -> list[str]:
    return _strings("^data:", _service("/gazebo/worlds", ("Empty", "StringMsg_V"), " ", _LOOK))


class Gazebo:
    def __init__(self, world: str) -> None:
        self._prefix = f"/world/{world}"

    def _ask(self, name: str, kind: str, request: str) -> None:
        if "true" not in _service(f"{self._prefix}/{name}", (kind, "Boolean"), request, PATIENCE):
            raise CannotRunError(f"Gazebo refused {self._prefix}/{name}; its world needs the UserCommands system")

    def _latest(self, topic: str) -> dict[str, Any]:
        text = _gz("topic", "-e", "-n", "1", "--json-output", "-t", f"{self._prefix}/{topic}")
        return dict(json.loads(text.splitlines()[0]))

    def _scene(self) -> str:
        if not (scene := _service(f"{self._prefix}/scene/info", ("Empty", "Scene"), " ", PATIENCE)).strip():
            raise CannotRunError(f"Gazebo lists no models of {self._prefix}; it needs the SceneBroadcaster system")
        return scene

    def _models(self) -> list[str]:
        return _strings(r"^model {\n  name:", self._scene())

    def is_running(self) -> bool:
        return not self._latest("stats").get("paused", False)

    def set_running(self, running: bool) -> None:
        self._ask("control", "WorldControl", f"pause: {str(not running).lower()}")

    def survey(self) -> Survey:
        scene = self._scene()
        ids = map(int, re.findall(r"^model {\n  name: .*\n  id: (\d+)", scene, re.MULTILINE))
        names = dict(zip(ids, _strings(r"^model {\n  name:", scene), strict=True))
        mobile = {
            names[pose["id"]]: Placement(
                tuple(pose["position"].get(axis, 0.0) for axis in "xyz"),
                tuple(pose["orientation"].get(axis, 0.0) for axis in "xyzw"),
            )
            for pose in self._latest("dynamic_pose/info").get("pose", ())
            if pose["id"] in names
        }
        return Survey(list(names.values()), mobile)

    def remove(self, name: str) -> None:
        self._ask("remove", "Entity", f"name: {_quoted(name)} type: MODEL")
        until(lambda: name not in self._models(), f"did not remove {name}")

    def create(self, name: str, sdf: Path, parts: Collection[str]) -> None:
        def arrived() -> bool:
            scene = self._scene()
            return {name, *parts} <= set(_strings(r"^ *model {\n +name:", scene))

        self._ask("create", "EntityFactory", f"name: {_quoted(name)} sdf_filename: {_quoted(str(sdf))}")
        until(arrived, "did not load the room's models")

    def move(self, name: str, placement: Placement) -> None:
        def arrived() -> bool:
            poses = [pose for pose in self._latest("dynamic_pose/info")["pose"] if pose["name"] == name]
            places = ([pose["position"].get(axis, 0.0) for axis in "xyz"] for pose in poses)
            return any(math.dist(place, placement.position) < ARRIVED for place in places)

        position, orientation = (
            " ".join(f"{axis}: {value}" for axis, value in zip("xyzw", values, strict=False))
            for values in (placement.position, placement.orientation)
        )
        self._ask("set_pose", "Pose", f"name: {_quoted(name)} position {{{position}}} orientation {{{orientation}}}")
        until(arrived, f"did not move {name}")
