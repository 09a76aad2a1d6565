"""Finding the running simulator."""

from __future__ import annotations

import shutil
import time
from importlib.util import find_spec

from rclpy.node import Node

from sim_export.errors import CannotRunError
from vipscene_core.worker.client import Watch
from vipscene_ros.settings import Settings
from vipscene_ros.spawning.gazebo import Gazebo
from vipscene_ros.spawning.gz_command import is_heard, running_worlds
from vipscene_ros.spawning.simulator import Simulator


def _standard(node: Node, settings: Settings) -> Simulator | None:
    if settings.simulator == "gazebo" or not find_spec("simulation_interfaces"):
        return None
    from vipscene_ros.spawning import standard

    names = standard.offered(node)
    return standard.Standard(node, names) if names else None


def _absence(settings: Settings) -> str:
    if settings.simulator == "standard":
        return "simulation_interfaces is not installed, or no simulator offers its services"
    if not shutil.which("gz"):
        return "Gazebo's command `gz` is not on the server's PATH, and no simulator offers simulation_interfaces"
    return f"no Gazebo is running{settings.gazebo_world and ' the world '}{settings.gazebo_world}"


class Finder:
    def __init__(self, node: Node, settings: Settings) -> None:
        self._node, self._settings = node, settings
        self._world = settings.gazebo_world
        """The one that is tried first: that of the last spawn."""

    def _gazebo(self) -> Simulator | None:
        settings = self._settings
        if settings.simulator == "standard" or (settings.simulator == "auto" and not shutil.which("gz")):
            return None
        if not (self._world and is_heard(self._world)):
            worlds = [name for name in running_worlds() if settings.gazebo_world in ("", name)]
            if len(worlds) > 1:
                raise CannotRunError(
                    f"Gazebo runs the worlds {', '.join(worlds)}; name one in the server's gazebo_world"
                )
            self._world = worlds[0] if worlds else ""
        return Gazebo(self._world) if self._world else None

    def connect(self, watch: Watch) -> Simulator:
        """Gazebo's own services come first: through the standard ones it runs on after each new model."""
        deadline = time.monotonic() + self._settings.simulator_wait
        while not (simulator := self._gazebo() or _standard(self._node, self._settings)):
            watch()
            if time.monotonic() > deadline:
                raise CannotRunError(_absence(self._settings))
            time.sleep(0.2)
        return simulator
