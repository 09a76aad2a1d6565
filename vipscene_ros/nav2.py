"""The commands that start Nav2's and TurtleBot 4's own simulations in a world, and the files that they are given."""

from __future__ import annotations

import xml.etree.ElementTree as ET
from collections.abc import Callable
from dataclasses import dataclass
from pathlib import Path
from typing import Any

import yaml

from sim_export.errors import BadInputError
from vipscene_core.worker.client import read_result
from vipscene_ros.spawning.room import store_room, world_holding

NAV2_ROBOTS = {"tb3": "turtlebot3_waffle", "tb4": "nav2_turtlebot4"}
"""The model's name in Gazebo, by the beginning of the name of Nav2's launch file."""
MASK_TOPIC = "/scene_server/spawned_keepout"
_WORLD = "vipscene"  # turtlebot4_simulator takes one name for the file, and for the world in the topics that it bridges
_DROP = 0.01  # metres above the floor at which a robot is spawned

Share = Callable[[str], Path]
"""From a package's name to its share folder."""


@dataclass(frozen=True)
class Staged:
    """A world that is ready for another package's launch file."""

    folder: Path
    """It holds the world's file, which names its models by absolute paths and so can be copied anywhere."""
    map_yaml: Path
    x: float
    y: float
    yaw: float

    @classmethod
    def of(cls, world: Path, store: Path, *, sensors: bool) -> Staged:
        """The server takes the room for its own, so that later goals can reset it or replace it."""
        result = read_result(world)
        if not (result.certified and result.start_pose):
            raise BadInputError(f"{world} is not certified, or has no start pose")
        if not result.map_yaml.exists():
            raise BadInputError(f"{world} has no map.yaml; make it again with map among its formats")
        room = store_room(world, store)
        ET.ElementTree(world_holding(room, world, sensors=sensors)).write(store / room.marker / f"{_WORLD}.sdf")
        (x, y, _), yaw = result.start_pose["position"], result.start_pose["yaw"]
        return cls(store / room.marker, result.map_yaml, float(x), float(y), float(yaw))

    def parameters(self, original: Path) -> Path:
        """A copy of a file of Nav2's parameters, in which AMCL starts at the start pose and the costmaps have the mask.

        The mask goes in as the static layer and not as a filter, so that it is inflated, and Jazzy has it too.
        """
        try:
            content = yaml.safe_load(original.read_bytes())
            self._adapt(content)
        except (OSError, yaml.YAMLError, LookupError, TypeError, AttributeError) as error:
            raise BadInputError(f"{original} is not a file of Nav2's parameters: {error}") from error
        (self.folder / original.name).write_text(yaml.safe_dump(content))
        return self.folder / original.name

    def _adapt(self, content: dict[str, Any]) -> None:
        if "amcl" in content:
            start = {"x": self.x, "y": self.y, "z": 0.0, "yaw": self.yaw}
            content["amcl"]["ros__parameters"] |= {"set_initial_pose": True, "initial_pose": start}
        for name in {"global_costmap", "local_costmap"} & set(content):
            costmap = content[name][name]["ros__parameters"]
            costmap["plugins"] = list(dict.fromkeys(["static_layer", *costmap["plugins"]]))
            layer = {"plugin": "nav2_costmap_2d::StaticLayer", "map_subscribe_transient_local": True}
            costmap["static_layer"] = costmap.get("static_layer", {}) | layer | {"map_topic": MASK_TOPIC}


def _launch(package: str, file: str, **arguments: object) -> tuple[str, ...]:
    return ("ros2", "launch", package, file, *(f"{name}:={value}" for name, value in arguments.items()))


def nav2_commands(staged: Staged, values: dict[str, Any], share: Share) -> dict[str, tuple[str, ...]]:
    """By name. Arguments that a distribution's launch file does not declare are ignored by it."""
    if (model := values.get("model", "tb3")) not in NAV2_ROBOTS:
        raise BadInputError(f"model should be {' or '.join(NAV2_ROBOTS)}, not {model!r}")
    original = Path(values.get("params_file") or share("nav2_bringup") / "params" / "nav2_params.yaml")
    command = _launch(
        "nav2_bringup",
        f"{model}_simulation_launch.py",
        world=staged.folder / f"{_WORLD}.sdf",
        map=staged.map_yaml,
        params_file=staged.parameters(original),
        robot_name=NAV2_ROBOTS[model],
        x_pose=f"{staged.x:f}",
        y_pose=f"{staged.y:f}",
        z_pose=_DROP,
        yaw=f"{staged.yaw:f}",
        headless=values.get("headless", False),
        use_rviz=values.get("rviz", True),
        use_keepout_zones=False,  # Kilted's are those of its own depot
        use_speed_zones=False,
    )
    return {"nav2": command}


def turtlebot4_commands(staged: Staged, values: dict[str, Any], share: Share) -> dict[str, tuple[str, ...]]:
    """By name. They run in `staged.folder`, since the simulator's launch file overwrites Gazebo's resource path."""
    package, model = "turtlebot4_navigation", values.get("model", "standard")
    config, start = share(package) / "config", {name: f"{getattr(staged, name):f}" for name in ("x", "y", "yaw")}
    localization = staged.parameters(config / "localization.yaml")
    navigation = staged.parameters(Path(values.get("params_file") or config / "nav2.yaml"))
    rviz = str(values.get("rviz", True)).lower()
    return {
        "simulator": _launch(
            "turtlebot4_gz_bringup", "turtlebot4_gz.launch.py", world=_WORLD, model=model, rviz=rviz, **start
        ),
        "localization": _launch(
            package, "localization.launch.py", use_sim_time="true", map=staged.map_yaml, params=localization
        ),
        "nav2": _launch(package, "nav2.launch.py", use_sim_time="true", params_file=navigation),
    }
