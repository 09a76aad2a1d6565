"""How far does a room door turn in 3 s, under a pull at its handle and under none?

python -m benchmarks.engines.doors
"""

from __future__ import annotations

import json
import math
import tempfile
from functools import partial
from pathlib import Path

import mujoco
import numpy as np

import vipscene_core
from benchmarks.gazebo import Gazebo, find_gz, gazebo
from sim_export.native import bullet, quiet
from sim_export.reading import read_world

SECONDS, PULL = 3.0, 20.0
DOOR, LEAF, JOINT, HANDLE = "door_1", "door_1", "door_1_joint", "door_1_handle"


def room_with_a_door(folder: Path, **opening: object) -> Path:
    door = {"kind": "door", "position": [2, 0], **opening}
    room = {"outline": [[0, 0], [4, 0], [4, 3], [0, 3]], "openings": [door]}
    folder.mkdir()
    (folder / "room.json").write_text(json.dumps({"rooms": [room], "objects": []}))
    vipscene_core.generate(source=folder / "room.json", out=folder / "world", seed=0, formats="mjcf,urdf")
    return folder / "world"


def _handle(world: Path) -> tuple[list[float], list[float]]:
    """Its position and its outward direction in the leaf's frame."""
    leaf = next(model for model in read_world(world).world.models if model.name == DOOR).links[1]
    pose = leaf.frames[0].link_from_frame
    return list(pose.xyz), pose.rotation[:, 0].tolist()


def turn_in_pybullet(world: Path, newtons: float) -> float:
    position, outward = _handle(world)
    with bullet() as client, quiet():
        client.setGravity(0, 0, -9.81)
        door = next(b for b in client.loadSDF(str(world / "world.sdf")) if client.getBodyInfo(b)[1].decode() == DOOR)
        leaf = next(k for k in range(client.getNumJoints(door)) if client.getJointInfo(door, k)[1].decode() == JOINT)
        client.setJointMotorControl2(door, leaf, client.VELOCITY_CONTROL, force=client.getJointInfo(door, leaf)[7])
        for _ in range(round(SECONDS * 240)):
            origin, turn = client.getLinkState(door, leaf, computeForwardKinematics=True)[4:6]
            rotation = np.reshape(client.getMatrixFromQuaternion(turn), (3, 3))
            force, at = newtons * rotation @ outward, origin + rotation @ position
            client.applyExternalForce(door, leaf, force, at, client.WORLD_FRAME)
            client.stepSimulation()
        return float(client.getJointState(door, leaf)[0])


def turn_in_mujoco(world: Path, newtons: float) -> float:
    model = mujoco.MjModel.from_xml_path(str(world / "world.xml"))
    mujoco.mj_forward(model, data := mujoco.MjData(model))
    handle, leaf = data.site(f"{DOOR}.{HANDLE}"), model.body(f"{DOOR}.{LEAF}").id
    while data.time < SECONDS:
        data.qfrc_applied[:] = 0
        force = newtons * handle.xmat.reshape(3, 3)[:, 0]
        mujoco.mj_applyFT(model, data, force, np.zeros(3), handle.xpos, leaf, data.qfrc_applied)
        mujoco.mj_step(model, data)
    return float(data.joint(f"{DOOR}.{JOINT}").qpos[0])


def turn_in_gazebo(world: Path, newtons: float, simulator: Gazebo) -> float:
    position, outward = _handle(world)
    task = {"world": str(world.absolute() / "world.sdf"), "model": DOOR, "link": LEAF, "joint": JOINT}
    task |= {"position": position, "force": [newtons * part for part in outward], "seconds": SECONDS}
    done = simulator.run("python3", Path(__file__).with_name("pull_in_gazebo.py"), given=json.dumps(task))
    if done.returncode:
        raise RuntimeError(done.stdout + done.stderr)
    return float(done.stdout.split()[-1])


def main() -> None:
    if (gz := find_gz()) is None:
        raise SystemExit("Gazebo is missing: tools/setup-gazebo.sh .gazebo")
    with tempfile.TemporaryDirectory() as scratch, gazebo(gz) as simulator:
        shut, ajar = room_with_a_door(Path(scratch, "a"), shut=True), room_with_a_door(Path(scratch, "b"), ajar=0.6)
        leaf = next(model for model in read_world(shut).world.models if model.name == DOOR).links[1]
        print(f"The leaf weighs {leaf.inertial.mass:.1f} kg.")
        engines = {"PyBullet": turn_in_pybullet, "MuJoCo": turn_in_mujoco}
        for name, turn in (engines | {"Gazebo": partial(turn_in_gazebo, simulator=simulator)}).items():
            pulled, alone = math.degrees(turn(shut, PULL)), math.degrees(turn(ajar, 0))
            print(f"{name}: {pulled:.1f} degrees from shut under {PULL:g} N; {alone:.3f} from ajar under none")


if __name__ == "__main__":
    main()
