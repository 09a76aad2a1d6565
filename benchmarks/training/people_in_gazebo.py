"""Whether Gazebo's GPU lidar sees the people where the environment's lidar does, at the same times.

python -m benchmarks.training.people_in_gazebo WORLD
"""

from __future__ import annotations

import math
import shutil
import sys
import tempfile
import xml.etree.ElementTree as ET
from pathlib import Path

import numpy as np

from benchmarks.gazebo import Gazebo, find_gz, gazebo
from sim_export.pose import Array
from sim_export.writers.markup import add
from vipscene_core.worker.client import read_result
from vipscene_gym.sensors import Lidar
from vipscene_gym.stage import TIME_STEP, Stage

RAYS, REACH, RATE = 720, 10.0, 2


def _with_lidar(folder: Path, position: Array, height: float) -> Path:
    tree = ET.parse(folder / "world.sdf")
    model = add(tree.getroot()[0], "model", name="scanner")
    add(model, "static", 1)
    add(model, "pose", (*position, height, 0, 0, 0))
    sensor = add(add(model, "link", name="link"), "sensor", name="lidar", type="gpu_lidar")
    add(sensor, "topic", "scan")
    add(sensor, "update_rate", RATE)
    lidar = add(sensor, "lidar")
    sweep, limits = add(lidar, "scan/horizontal"), add(lidar, "range")
    for name, value in {"samples": RAYS, "min_angle": -math.pi, "max_angle": math.pi - math.tau / RAYS}.items():
        add(sweep, name, value)
    add(limits, "min", 0.05)
    add(limits, "max", REACH)
    tree.write(scanned := folder / "scanned.sdf")
    return scanned


def lidar_errors(folder: Path, simulator: Gazebo, scans: int) -> Array:
    """Metres, for each ray from the robot's start that meets a person in the environment. Adds a file to `folder`."""
    stage, lidar, start = Stage(folder, "pointnav"), Lidar(RAYS, REACH), read_result(folder).start_pose
    assert start is not None
    position, errors = np.array(start["position"][:2]), []
    empty = lidar.scan(stage, position, -math.pi, np.empty((0, 3)))
    for scan in simulator.messages(_with_lidar(folder, position, stage.robot.lidar_height), "/scan", scans):
        stamp = scan["header"]["stamp"]
        step = round((int(stamp.get("sec", 0)) + stamp.get("nsec", 0) / 1e9) / TIME_STEP)
        ours = lidar.scan(stage, position, -math.pi, stage.people_at(step))
        errors += np.abs(ours - np.array(scan["ranges"], float))[ours < empty].tolist()
    return np.array(errors)


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as scratch, gazebo(find_gz() or sys.exit("Gazebo is not installed")) as running:
        found = lidar_errors(shutil.copytree(sys.argv[1], Path(scratch) / "world"), running, scans=60)
    median, close = np.median(found) * 1000, np.mean(found < 0.05)
    print(f"{len(found)} rays met a person: {median:.1f} mm apart at the median, and {close:.0%} within 5 cm")
