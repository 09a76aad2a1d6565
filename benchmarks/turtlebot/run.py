"""Nav2's TurtleBot 3 in a world, started as Nav2's launch file starts it, through the episodes of that world.

VIPSCENE_PYTHON=$PWD/.venv/bin/python .venv-ros/run python3 benchmarks/turtlebot/run.py SHARE WORLD...

SHARE is the share folder of nav2_minimal_tb3_sim. `xacro` must be on PATH, and the `gz` of tools/setup-gazebo.sh.
Nav2 itself is not needed: follow.py takes its place, and steers by the true pose.
"""

from __future__ import annotations

import argparse
import json
import math
import os
import shutil
import signal
import subprocess
import sys
import tempfile
import time
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Any

import rclpy

from vipscene_core.tasks import read_episodes, score
from vipscene_ros.grid import Grid, read_grid
from vipscene_ros.launching import plan
from vipscene_ros.placement import Placement
from vipscene_ros.spawning.gazebo import Gazebo
from vipscene_ros.spawning.simulator import SpawnedModel

sys.path.append(str(Path(__file__).parents[2] / "tests" / "vipscene_ros" / "with_ros"))
from harness import Server, stay_on_loopback

LIDAR_BEHIND, OWN_BODY = 0.064, 0.12  # metres: behind the robot's origin, and within which a ray has hit the robot
CELLS_OFF = 2  # by which a ray's end may miss an occupied cell


@contextmanager
def simulation(given: dict[str, str], share: Path, folder: Path) -> Iterator[None]:
    """The steps of tb3_simulation_launch.py and spawn_tb3.launch.py, with the arguments that our launch file gives."""
    world, robot = folder / "nav2_world.sdf", folder / "robot.sdf"
    subprocess.run(["xacro", "-o", world, f"headless:={given['headless']}", given["world"]], check=True)
    subprocess.run(["xacro", "-o", robot, "namespace:=", share / "urdf" / "gz_waffle.sdf.xacro"], check=True)
    resources = {"GZ_SIM_RESOURCE_PATH": f"{share / 'models'}:{share.parent}"}
    command = ["gz", "sim", "-r", "-s", "--headless-rendering", world]
    gazebo = subprocess.Popen(command, env=os.environ | resources, start_new_session=True, stderr=subprocess.DEVNULL)
    try:
        start = Placement.of(*(float(given[f"{axis}_pose"]) for axis in "xyz"), 0, 0, float(given["yaw"]))
        simulator = Gazebo("vipscene")
        simulator.survey()
        simulator.clear([])
        simulator.create([SpawnedModel(given["robot_name"], robot, start)], {})
        simulator.resume()
        yield
    finally:
        os.killpg(gazebo.pid, signal.SIGKILL)
        gazebo.wait()


def rays_on_map(scan: dict[str, Any], grid: Grid) -> list[bool]:
    """For each ray that hit something, whether that is on the map."""
    (x, y, yaw), found, near = scan["pose"], [], range(-CELLS_OFF, CELLS_OFF + 1)
    lidar = complex(x - grid.origin[0], y - grid.origin[1]) - LIDAR_BEHIND * math.e ** (1j * yaw)
    for index, metres in enumerate(scan["ranges"]):
        if OWN_BODY < metres < math.inf:
            end = (lidar + metres * math.e ** (1j * (yaw + scan["first"] + index * scan["step"]))) / grid.resolution
            cells = [
                (int(end.real) + i, int(end.imag) + j) for i in near for j in near if math.hypot(i, j) <= CELLS_OFF
            ]
            inside = [(column, row) for column, row in cells if 0 <= column < grid.width and 0 <= row < grid.height]
            found.append(any(grid.cells[row * grid.width + column] == 100 for column, row in inside))
    return found


def episodes_in(world: Path, share: Path, server: Server, folder: Path) -> Iterator[tuple[bool, list[bool]]]:
    (folder / "params.yaml").write_text("{}")
    asked = {"world": str(world), "output_root": str(server.root), "params_file": str(folder / "params.yaml")}
    nav2 = plan("nav2", asked | {"headless": "true"}, lambda _: share)[0]
    given = dict(word.split(":=") for word in nav2.command if ":=" in word)
    python = Path(shutil.which("gz") or "").with_name("python3")
    with simulation(given, share, folder):
        for name, episode in read_episodes(world).items():
            began = time.monotonic()
            result = server.client.send(
                "spawn_world", world=str(world), robot=given["robot_name"], episode=name
            ).result()
            seconds = time.monotonic() - began
            assert result.exit_status == 0, result.message
            follow = [python, "-I", Path(__file__).with_name("follow.py"), given["robot_name"]]
            run = json.loads(
                subprocess.run(follow, input=result.episode.encode(), stdout=subprocess.PIPE, check=True).stdout
            )
            scored = score(episode, run["track"])
            rays = [ray for scan in run["scans"] for ray in rays_on_map(scan, read_grid(world, "map"))]
            off = math.dist(run["scans"][0]["pose"][:2], episode["start_pose"]["position"][:2])
            print(
                f"{name}: reset in {seconds:.1f} s, {off:.3f} m off; {scored}; {sum(rays)} of {len(rays)} rays",
                flush=True,
            )
            yield scored.success, rays


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("share", type=Path)
    parser.add_argument("worlds", type=Path, nargs="+")
    options = parser.parse_args()
    stay_on_loopback()
    rclpy.init()
    with tempfile.TemporaryDirectory() as name, Server(Path(name), input_root="/") as server:
        runs = [
            run for world in options.worlds for run in episodes_in(world.absolute(), options.share, server, Path(name))
        ]
    rays = [ray for _, own in runs for ray in own]
    print(f"{sum(success for success, _ in runs)} of {len(runs)} episodes; {sum(rays)} of {len(rays)} rays on the map")


if __name__ == "__main__":
    main()
