"""Colour and depth pictures of a world from Gazebo and from MuJoCo, both headless."""

from __future__ import annotations

import base64
import itertools
import json
import math
import os
import xml.etree.ElementTree as ET
from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path

import numpy as np

from benchmarks.gazebo import Gazebo
from sim_export.pose import Pose
from sim_export.writers.markup import add, pose_values

FOV, FAR = math.radians(80), 200.0
"""Across the picture; and metres."""


@dataclass(frozen=True)
class Picture:
    rgb: np.ndarray
    depth: np.ndarray
    """Infinite where nothing is seen."""


def _with_cameras(world: Path, poses: Sequence[Pose], size: tuple[int, int], kinds: Sequence[str]) -> Path:
    """A copy of world.sdf beside it, in which nothing moves."""
    tree = ET.parse(world / "world.sdf")
    element = tree.getroot()[0]
    for plugin in element.findall("plugin"):
        element.remove(plugin)
    add(element, "plugin", filename="gz-sim-sensors-system", name="gz::sim::systems::Sensors")
    model = add(element, "model", name="cameras")
    add(model, "static", 1)
    link = add(model, "link", name="link")
    for (number, pose), kind in itertools.product(enumerate(poses), kinds):
        sensor = add(link, "sensor", name=f"{kind}_{number}", type=kind)
        for name, value in {"pose": pose_values(pose), "topic": f"{kind}_{number}", "update_rate": 1}.items():
            add(sensor, name, value)
        camera = add(sensor, "camera")
        add(camera, "horizontal_fov", FOV)
        add(camera, "segmentation_type", "semantic")
        image, clip = add(camera, "image"), add(camera, "clip")
        add(image, "width", size[0])
        add(image, "height", size[1])
        add(clip, "near", 0.05)
        add(clip, "far", FAR)
    tree.write(copy := world / "cameras.sdf")
    return copy


def frames_from_gazebo(
    world: Path, poses: Sequence[Pose], size: tuple[int, int], simulator: Gazebo, kinds: Sequence[str]
) -> list[list[bytes]]:
    """For each pose, one frame of each kind of sensor. A sensor renders only while it is listened to."""

    def frame(kind: str, number: int) -> bytes:
        topic = f"/{kind}_{number}" + "/labels_map" * (kind == "segmentation")
        lines = simulator.run("gz", "topic", "-e", "--json-output", "-n", 1, "-t", topic).stdout.splitlines()
        return base64.b64decode(json.loads(lines[0])["data"])

    copy = _with_cameras(world, poses, size, kinds)
    try:
        with simulator.server(copy, "--headless-rendering"):
            return [[frame(kind, number) for kind in kinds] for number in range(len(poses))]
    finally:
        copy.unlink()


def from_gazebo(world: Path, poses: Sequence[Pose], size: tuple[int, int], simulator: Gazebo) -> list[Picture]:
    frames, shape = frames_from_gazebo(world, poses, size, simulator, ("camera", "depth_camera")), size[::-1]
    return [
        Picture(np.frombuffer(rgb, np.uint8).reshape(*shape, 3), np.frombuffer(depth, np.float32).reshape(shape))
        for rgb, depth in frames
    ]


def from_mujoco(world: Path, poses: Sequence[Pose], size: tuple[int, int]) -> list[Picture]:
    """Needs MUJOCO_GL=egl in the environment before MuJoCo is first imported."""
    import mujoco

    model = mujoco.MjModel.from_xml_path(os.fspath(world / "world.xml"))
    model.vis.global_.fovy = math.degrees(2 * math.atan(math.tan(FOV / 2) * size[1] / size[0]))
    mujoco.mj_forward(model, data := mujoco.MjData(model))
    camera, pictures = mujoco.MjvCamera(), []
    with mujoco.Renderer(model, size[1], size[0], max_geom=model.ngeom + 100) as renderer:
        for pose in poses:
            camera.lookat, camera.distance = pose.apply((1, 0, 0)), 1
            camera.azimuth, camera.elevation = math.degrees(pose.rpy[2]), -math.degrees(pose.rpy[1])
            renderer.update_scene(data, camera)
            renderer.disable_depth_rendering()
            rgb = renderer.render()
            renderer.enable_depth_rendering()
            depth = renderer.render()
            pictures.append(
                Picture(rgb, np.where(depth > 0.99 * model.vis.map.zfar * model.stat.extent, np.inf, depth))
            )
    return pictures
