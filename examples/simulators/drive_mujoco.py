"""Load a world in MuJoCo, add a robot to it, and drive that through.

python examples/simulators/drive_mujoco.py WORLD
"""

import math
import sys
from pathlib import Path

import mujoco
from route import plan
from steering import ROBOT, Driver

world = Path(sys.argv[1])
route = plan(world)
driver, start = Driver(route["waypoints"]), route["start"]

spec, rover = mujoco.MjSpec.from_file(str(world / "world.xml")), mujoco.MjSpec.from_file(str(ROBOT))
for name in ("front_skid", "rear_skid"):
    skid = rover.body(name).geoms[0]
    skid.condim, skid.priority = 1, 1  # frictionless, whatever the floor
frame = spec.worldbody.add_frame(pos=start["position"], euler=(0, 0, start["yaw"]))
frame.attach_body(rover.body("chassis"), "rover/", "").add_freejoint()
for name in ("left", "right"):
    spec.add_actuator(target=f"rover/{name}", trntype=mujoco.mjtTrn.mjTRN_JOINT).set_to_velocity(kv=0.2)
model = spec.compile()
data = mujoco.MjData(model)
chassis, bumper = data.body("rover/chassis"), model.body("rover/chassis").geomadr[0]

while driver.busy(data.time):
    mujoco.mj_step(model, data)
    data.ctrl = driver.wheels(*chassis.xpos[:2], math.atan2(chassis.xmat[3], chassis.xmat[0]))
    driver.touches += int(bumper in data.contact.geom)
driver.finish()
