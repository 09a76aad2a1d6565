"""Have PyBullet's Panda arm pick up an object by its id, as scene.json has it.

python examples/simulators/pick.py WORLD ID [--gui]

The object must be free, open from above, and under 8 cm across one way. The arm stands as if on a mobile column.
"""

import json
import math
import sys
from pathlib import Path

import pybullet as p
import pybullet_data

REST = (0, -0.6, 0, -2.2, 0, 1.6, 0.8)
ARM, FINGERS, GRASP = range(7), (9, 10), 11
REACH, LIFT = 0.5, 0.15

world, name = Path(sys.argv[1]), sys.argv[2]
items = {item["id"]: item for item in json.loads((world / "scene.json").read_text())["objects"]}
if name not in items:
    sys.exit(f"no object is named {name}; there are {', '.join(items)}")
(x, y, z), (depth, width, height) = items[name]["position"], items[name]["size"]

p.connect(p.GUI if "--gui" in sys.argv else p.DIRECT)
p.setGravity(0, 0, -9.81)
bodies = {p.getBodyInfo(body)[1].decode(): body for body in p.loadSDF(str(world / "world.sdf"))}

for bearing in (math.tau * step / 24 for step in range(24)):  # the first place where the arm touches nothing
    base = (x - REACH * math.cos(bearing), y - REACH * math.sin(bearing), z + 0.02)
    model = Path(pybullet_data.getDataPath()) / "franka_panda" / "panda.urdf"
    arm = p.loadURDF(str(model), base, p.getQuaternionFromEuler((0, 0, bearing)), useFixedBase=True)
    for joint, angle in zip(ARM, REST, strict=True):
        p.resetJointState(arm, joint, angle)
    hidden = p.rayTest((*base[:2], z + height + LIFT), (x, y, z + height + LIFT))[0][0] not in (-1, arm)
    if not hidden and not any(p.getClosestPoints(arm, body, 0.005) for body in bodies.values()):
        break
    p.removeBody(arm)
else:
    sys.exit(f"there is no room for the arm near {name}")
across = items[name]["yaw"] + (math.pi / 2 if depth < width else 0)
downwards = p.getQuaternionFromEuler((math.pi, 0, bearing + math.remainder(across - bearing, math.pi)))


def move(start: float, end: float, opening: float) -> None:
    """The hand from one height over the object to another, in a second."""
    p.setJointMotorControlArray(arm, FINGERS, p.POSITION_CONTROL, [opening] * 2, forces=[40] * 2)
    for step in range(240):
        target = (x, y, start + (end - start) * min(step / 180, 1))
        angles = p.calculateInverseKinematics(arm, GRASP, target, downwards, maxNumIterations=50)[:7]
        for joint, angle in zip(ARM, angles, strict=True):
            p.setJointMotorControl2(arm, joint, p.POSITION_CONTROL, angle, force=90, maxVelocity=2)
        p.stepSimulation()


before = p.getBasePositionAndOrientation(bodies[name])[0][2]
grip = z + max(height - 0.025, 0.012)
move(grip + 2 * LIFT, grip + LIFT, 0.04)
move(grip + LIFT, grip, 0.04)
move(grip, grip, 0.0)
move(grip, grip + LIFT, 0.0)
risen = p.getBasePositionAndOrientation(bodies[name])[0][2] - before
print(json.dumps({"id": name, "lifted": round(risen, 3)}))
sys.exit(0 if risen > LIFT / 2 else 1)
