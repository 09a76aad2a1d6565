"""Load a world in PyBullet and drive a robot through it.

python examples/simulators/drive_pybullet.py WORLD [--gui]
"""

import sys
from pathlib import Path

import pybullet as p
from route import plan
from steering import ROBOT, Driver

world = Path(sys.argv[1])
route = plan(world)
driver, start = Driver(route["waypoints"]), route["start"]

p.connect(p.GUI if "--gui" in sys.argv else p.DIRECT)
p.setGravity(0, 0, -9.81)
p.loadSDF(str(world / "world.sdf"))
heading = p.getQuaternionFromEuler((0, 0, start["yaw"]))
robot = p.loadURDF(str(ROBOT), start["position"], heading, flags=p.URDF_USE_INERTIA_FROM_FILE)

steps = 0
while driver.busy(steps / 240):
    (x, y, _), orientation = p.getBasePositionAndOrientation(robot)
    wheels = driver.wheels(x, y, p.getEulerFromQuaternion(orientation)[2])
    p.setJointMotorControlArray(robot, [0, 1], p.VELOCITY_CONTROL, targetVelocities=wheels, forces=[0.3, 0.3])
    p.stepSimulation()
    driver.touches += any(point[8] <= 0 for point in p.getContactPoints(robot, linkIndexA=-1))
    steps += 1
driver.finish()
