"""What spawning needs of a simulator."""

from __future__ import annotations

import time
from collections.abc import Callable, Collection, Mapping, Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import Protocol

from sim_export.errors import CannotRunError
from vipscene_ros.placement import Placement

ARRIVED = 0.01
"""Metres from where a model was sent. The simulator is paused meanwhile."""
PATIENCE = 60.0
"""Seconds for a simulator to carry out one request. Loading a room's meshes is the slowest."""
_LOOK_AGAIN = 0.03  # seconds; to ask more often takes the processor from the simulator


@dataclass(frozen=True)
class SpawnedModel:
    """One model of a room."""

    name: str
    sdf: Path
    placement: Placement


@dataclass(frozen=True)
class SimulatorState:
    models: Collection[str]
    """The names at the world's top level."""
    mobile: dict[str, Placement]
    """Those of them that can move, or that may for all that the simulator says."""
    is_running: bool


class Simulator(Protocol):
    """Each method returns once the simulator shows its effect, and otherwise raises `CannotRunError`.

    `clear` and `put_at_rest` pause it, and it stays so until `resume`.
    """

    def survey(self) -> SimulatorState: ...

    def resume(self) -> None: ...

    def clear(self, names: Collection[str]) -> None:
        """Remove those of the models that are there."""

    def create(self, parts: Sequence[SpawnedModel], robots: Mapping[str, Placement]) -> None:
        """After `clear`: load the models, and move the robots."""

    def put_at_rest(self, robots: Mapping[str, Placement], parts: Sequence[SpawnedModel]) -> None:
        """The robots where they are to be, and parts of the room as they were spawned, doors and drawers included."""

    def stop_drive(self, robot: str, placement: Placement) -> None:
        """See that a robot which was put at rest, on a floor, does not drive off on its last command."""

    def replace_people(self, leaving: Collection[str], coming: Sequence[SpawnedModel]) -> None:
        """Those who come start their walks now."""


def until(shown: Callable[[], bool], fault: str) -> None:
    """Wait for the effect of a request."""
    deadline = time.monotonic() + PATIENCE
    while not shown():
        if time.monotonic() > deadline:
            raise CannotRunError(f"the simulator {fault}; its own log may say why")
        time.sleep(_LOOK_AGAIN)
