"""Do a world's pick, place and open episodes in MuJoCo, with a scripted gripper that floats where an arm would hold it.

vipscene generate "a kitchen" --tasks pick=5,place=5,open=5 --out out/kitchen
python examples/training/gripper.py out/kitchen

It holds things by friction alone. The base is not simulated, and is taken to drive the episode's paths.
"""

import sys
from collections.abc import Iterator
from pathlib import Path

import mujoco
import numpy as np
from scipy.spatial.transform import Rotation

from vipscene_core.tasks import Episode, Score, read_episodes, score
from vipscene_core.tasks.episode import Grasp
from vipscene_core.tasks.hand import FINGER, FINGERTIP, OPENING, PALM, PLAY, STAND_OFF
from vipscene_core.tasks.picking import RISE

SPEED, DRIVING_SPEED, GRIP_FORCE, CARRYING_HEIGHT = 0.25, 0.6, 40.0, 0.6


def with_gripper(world: Path) -> mujoco.MjModel:
    """The hand is welded to a target that the script moves. Its x is the approach, and its y the closing."""
    spec, box = mujoco.MjSpec.from_file(str(world / "world.xml")), mujoco.mjtGeom.mjGEOM_BOX
    spec.option.cone, spec.option.impratio = mujoco.mjtCone.mjCONE_ELLIPTIC, 10  # or held things creep
    spec.option.enableflags |= mujoco.mjtEnableBit.mjENBL_SLEEP
    spec.worldbody.add_body(name="target", mocap=True)
    hand = spec.worldbody.add_body(name="hand", gravcomp=1)
    hand.add_freejoint(name="hand")
    hand.add_geom(type=box, size=np.divide(PALM, 2), pos=(FINGERTIP - FINGER[0] - PALM[0] / 2, 0, 0), mass=2)
    for name, side in (("left", 1), ("right", -1)):
        finger = hand.add_body(pos=(FINGERTIP - FINGER[0] / 2, side * FINGER[1] / 2, 0), gravcomp=1)
        finger.add_geom(type=box, size=np.divide(FINGER, 2), mass=0.05, friction=(1.2, 0.01, 0.001), condim=4)
        slide = {"type": mujoco.mjtJoint.mjJNT_SLIDE, "axis": (0, side, 0), "range": (0, OPENING / 2)}
        finger.add_joint(name=name, damping=100, armature=1, **slide)
        motor = spec.add_actuator(target=name, trntype=mujoco.mjtTrn.mjTRN_JOINT, forcerange=(-GRIP_FORCE, GRIP_FORCE))
        motor.set_to_position(kp=4000)
    spec.add_equality(type=mujoco.mjtEq.mjEQ_JOINT, name1="left", name2="right")
    weld = {"type": mujoco.mjtEq.mjEQ_WELD, "objtype": mujoco.mjtObj.mjOBJ_BODY, "solref": (0.01, 1)}
    spec.add_equality(name1="target", name2="hand", **weld).data[:11] = [0, 0, 0, 0, 0, 0, 1, 0, 0, 0, 1]
    return spec.compile()


def before(grasp: Grasp) -> np.ndarray:
    return np.subtract(grasp["position"], STAND_OFF * np.array(grasp["approach"]))


class Gripper:
    """It starts open, over the base, level with where its approach begins."""

    def __init__(self, model: mujoco.MjModel, episode: Episode) -> None:
        self.model, self.data, self.goal = model, mujoco.MjData(model), episode["goal"]
        self.target, grasp = model.body("target").mocapid[0], self.goal["grasp"]
        axes = grasp["approach"], grasp["closing"], np.cross(grasp["approach"], grasp["closing"])
        self.rotation = Rotation.from_matrix(np.transpose(axes))
        self.position = np.array([*episode["shortest_path"][-1], before(grasp)[2]])
        self.data.joint("hand").qpos = [*self.position, *self.rotation.as_quat(scalar_first=True)]
        self.data.ctrl[:] = self.data.joint("left").qpos = self.data.joint("right").qpos = (grasp["width"] + PLAY) / 2
        self.wait(0.1)

    def wait(self, seconds: float) -> None:
        self.data.mocap_pos[self.target] = self.position
        self.data.mocap_quat[self.target] = self.rotation.as_quat(scalar_first=True)
        mujoco.mj_step(self.model, self.data, nstep=max(1, round(seconds / self.model.opt.timestep)))

    def eased(self, seconds: float) -> Iterator[float]:
        """From 0 to 1, starting and stopping gently. The simulation runs a step after each."""
        for phase in np.linspace(0, np.pi, round((0.2 + seconds) / self.model.opt.timestep)):
            yield (1 - np.cos(phase)) / 2
            self.wait(0)

    def move(self, *ends: np.ndarray, speed: float = SPEED) -> None:
        for end in ends:
            start = self.position
            for share in self.eased(np.linalg.norm(end - start) / speed):
                self.position = start + share * (end - start)

    def set_gap(self, metres: float) -> None:
        self.data.ctrl[:] = metres / 2
        self.wait(0.4)

    def pull(self) -> float:
        """Along the handle's own way, a little further than is needed."""
        name = f"{self.goal['object']}.{self.goal['joint']}"
        joint, start, rotation = self.data.joint(name), self.position, self.rotation
        anchor, travel = joint.xanchor.copy(), 1.2 * self.goal["joint_position"] * joint.xaxis
        for share in self.eased(1.0):
            if self.model.joint(name).type == mujoco.mjtJoint.mjJNT_SLIDE:
                self.position = start + share * travel
            else:
                turn = Rotation.from_rotvec(share * travel)
                self.position, self.rotation = anchor + turn.apply(start - anchor), turn * rotation
        return float(joint.qpos[0])

    def carry(self) -> None:
        grasp, release, path = self.goal["grasp"], self.goal["release"], self.goal["carry_path"]
        self.move(before(grasp) + RISE, np.array([*path[0], before(grasp)[2]]) + RISE)
        self.move(*(np.array([*point, CARRYING_HEIGHT]) for point in path), speed=DRIVING_SPEED)
        self.move(np.array([*path[-1], before(release)[2]]) + RISE, before(release) + RISE)
        self.move(np.array(release["position"]))
        self.set_gap(release["width"] + PLAY)
        self.move(before(release))

    def weight_borne(self) -> float:
        """The share of the object's weight that the receptacle pushes up. What has gone to sleep is woken to tell."""
        model, data, force, total = self.model, self.data, np.zeros(6), 0.0
        thing, receptacle = model.body(self.goal["object"]), model.body(self.goal["receptacle"])
        data.xfrc_applied[thing.id, 2] = 1e-9
        self.wait(0.2)
        for index, contact in enumerate(data.contact):
            if set(model.body_rootid[model.geom_bodyid[contact.geom]]) == {thing.id, receptacle.id}:
                mujoco.mj_contactForce(model, data, index, force)
                total += abs(force[0] * contact.frame[2])
        return total / (thing.mass[0] * -model.opt.gravity[2])


def run(model: mujoco.MjModel, episode: Episode) -> Score:
    gripper, goal = Gripper(model, episode), episode["goal"]
    thing, driven = gripper.data.body(goal["object"]), [*episode["shortest_path"], *goal.get("carry_path", ())]
    lay = thing.xpos[2]
    gripper.move(before(goal["grasp"]), np.array(goal["grasp"]["position"]))
    gripper.set_gap(-0.02)
    if episode["kind"] == "open":
        return score(episode, driven, joint_position=gripper.pull())
    gripper.move(gripper.position + RISE)
    if episode["kind"] == "pick":
        gripper.wait(1.0)
        return score(episode, driven, lift=thing.xpos[2] - lay)
    gripper.carry()
    return score(episode, driven, weight_borne=gripper.weight_borne())


if __name__ == "__main__":
    folder = Path(sys.argv[1])
    simulated = with_gripper(folder)
    for each in read_episodes(folder).values():
        if "grasp" in each["goal"]:
            print(f"{each['id']}: {'done' if run(simulated, each).success else 'FAILED'}. {each['instruction']}")
