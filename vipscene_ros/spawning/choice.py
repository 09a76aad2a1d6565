"""Finding the running simulator."""

from __future__ import annotations

import time
from importlib.util import find_spec

from rclpy.node import Node

from sim_export.errors import CannotRunError
from vipscene_core.worker.client import Watch
from vipscene_ros.settings import Settings
from vipscene_ros.spawning.gazebo import Gazebo, running_worlds
from vipscene_ros.spawning.simulator import Simulator

_STARTING = 10.0  # seconds allowed to a simulator that was launched together with the goal


def _found(node: Node, settings: Settings) -> Simulator | None:
    if settings.simulator != "gazebo" and find_spec("simulation_interfaces"):
        from vipscene_ros.spawning import standard

        if names := standard.offered(node):
            return standard.Standard(node, names)
    if settings.simulator == "standard":
        return None
    worlds = [name for name in running_worlds() if settings.gazebo_world in ("", name)]
    if len(worlds) > 1:
        raise CannotRunError(f"Gazebo runs the worlds {', '.join(worlds)}; name one in the server's gazebo_world")
    return Gazebo(worlds[0]) if worlds else None


def connect(node: Node, settings: Settings, watch: Watch) -> Simulator:
    deadline = time.monotonic() + _STARTING
    while not (simulator := _found(node, settings)):
        watch()
        if time.monotonic() > deadline:
            if settings.simulator == "standard":
                raise CannotRunError("simulation_interfaces is not installed, or no simulator offers its services")
            raise CannotRunError(
                f"no Gazebo is running{settings.gazebo_world and ' the world '}{settings.gazebo_world}"
            )
        time.sleep(0.2)
    return simulator
