"""Run a world in Gazebo, spawn a robot in it, and drive that along the route that comes on standard input.

python examples/simulators/route.py WORLD | python3 examples/simulators/drive_gazebo.py WORLD

The second Python is one with Gazebo's bindings (python3-gz-sim8).
"""

import json
import math
import subprocess
import sys
import tempfile
from pathlib import Path

import gz.math7  # noqa: F401 (the types of the poses below)
from gz.sim8 import EntityComponentManager, Joint, Link, Model, TestFixture, UpdateInfo, World, world_entity
from steering import ROBOT, Driver

route = json.load(sys.stdin)
driver, start, driven = Driver(route["waypoints"]), route["start"], 0.0


def steer(info: UpdateInfo, entities: EntityComponentManager) -> None:
    global driven
    rover = Model(World(world_entity(entities)).model_by_name(entities, "rover"))
    if rover.valid(entities) and listening:
        pose = Link(rover.canonical_link(entities)).world_pose(entities)
        for name, speed in zip(("left", "right"), driver.wheels(pose.x(), pose.y(), pose.yaw()), strict=True):
            Joint(rover.joint_by_name(entities, name)).set_velocity(entities, [speed])
        driven += info.dt.total_seconds()


fixture, listening = TestFixture(str(Path(sys.argv[1]).absolute() / "world.sdf")), False
fixture.on_pre_update(steer)
fixture.finalize()
server = fixture.server()

(x, y, _), half = start["position"], start["yaw"] / 2
pose = f"position {{x: {x} y: {y}}} orientation {{z: {math.sin(half)} w: {math.cos(half)}}}"
create = (
    "gz service -s /world/vipscene/create --reqtype gz.msgs.EntityFactory --reptype gz.msgs.Boolean --timeout 60000"
)
with tempfile.TemporaryFile() as bumps:
    listener = subprocess.Popen(["gz", "topic", "-e", "--json-output", "-t", "/rover/bumper"], stdout=bumps)
    try:
        subprocess.run(
            [*create.split(), "--req", f"sdf_filename: {json.dumps(str(ROBOT))} pose {{{pose}}}"], check=True
        )
        server.run(True, 250, False)  # the robot appears, and the listener finds its bumper
        listening = True
        while driver.busy(driven):
            before = driven
            server.run(True, 100, False)
            if driven == before:
                sys.exit("the robot did not appear")
    finally:
        listener.terminate()
        listener.wait()
    bumps.seek(0)
    driver.touches = sum(b'"contact"' in line for line in bumps)
driver.finish()
