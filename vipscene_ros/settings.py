"""The parameters of `scene_server`. The launch files take their arguments from here."""

from __future__ import annotations

import os
import sys
from collections.abc import Mapping
from dataclasses import dataclass, field, fields
from typing import Any

from sim_export.errors import BadInputError

SIMULATORS = ("auto", "standard", "gazebo")
SPAWN_FIELDS = ("spawn", "robot", "episode")
"""Those of a GenerateScene goal that are no fields of the request."""


def _parameter(default: Any, description: str, least: int | None = None) -> Any:
    return field(default=default, metadata={"description": description, "least": least})


@dataclass(frozen=True)
class Settings:
    output_root: str = _parameter("~/vipscene_worlds", "The folder under which every world is written.")
    input_root: str = _parameter("", "Folders that goals may read besides output_root, with colons between.")
    trusted_input: str = _parameter(
        "", "One file or folder that goals may read wherever it is, with all that it names. The launch files set it."
    )
    min_free_mb: int = _parameter(500, "Goals that write are refused while their disk has fewer megabytes free.", 0)
    worker_python: str = _parameter(
        "", "The Python in which vipscene is installed with pip. Empty: $VIPSCENE_PYTHON, or else the node's own."
    )
    workers: int = _parameter(1, "Goals worked on at once, each in a process of its own.", 1)
    queue_limit: int = _parameter(64, "Goals that may wait for a worker. One more aborts at once.", 0)
    goal_timeout: int = _parameter(3600, "Seconds of work after which a goal aborts; 0 for no limit.", 0)
    result_timeout: int = _parameter(900, "Seconds for which a result is kept for its client to fetch.", 1)
    keep_last: int = _parameter(0, "Remove all but this many of the worlds that this node wrote; 0 keeps all.", 0)
    allow_models: bool = _parameter(
        False, "Let goals name models or a profile other than lite, which may download or cost much."
    )
    frame_id: str = _parameter("map", "The frame of the published maps and markers.")
    simulator: str = _parameter(
        "auto", "Spawn through gazebo (its own services), standard (simulation_interfaces), or auto: the first offered."
    )
    simulator_wait: int = _parameter(10, "Seconds that a goal waits for the simulator to appear.", 0)
    gazebo_world: str = _parameter("", "The Gazebo world to spawn into. Empty: the one that is running.")
    scenery: str = _parameter("ground_plane", "The simulator's models that are no robots, with commas between.")

    def __post_init__(self) -> None:
        for each in fields(self):
            if (least := each.metadata["least"]) is not None and getattr(self, each.name) < least:
                raise BadInputError(f"{each.name} should be at least {least}, not {getattr(self, each.name)}")
        if self.simulator not in SIMULATORS:
            raise BadInputError(f"simulator should be one of {', '.join(SIMULATORS)}, not {self.simulator!r}")
        if not self.output_root:
            raise BadInputError("output_root should be a folder, not empty")


def worker_python(named: str) -> str:
    # Not resolved: a virtual environment's Python is a link to the system's.
    return os.path.expanduser(named or os.environ.get("VIPSCENE_PYTHON") or sys.executable)  # noqa: PTH111


def worker_environment() -> Mapping[str, str]:
    """ROS's PYTHONPATH would put its packages, built for another Python, before the worker's own."""
    return {name: value for name, value in os.environ.items() if name != "PYTHONPATH"}
