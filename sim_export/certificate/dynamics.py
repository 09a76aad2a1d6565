"""A world under gravity in PyBullet: the checks Loaded and Stability."""

from __future__ import annotations

import itertools
import tempfile
from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import dataclass, replace
from pathlib import Path

import numpy as np

from sim_export.certificate.statics import is_anchored
from sim_export.certificate.verdict import Check, Finding
from sim_export.inertia import inertia_fault
from sim_export.markup import write_xml
from sim_export.meshfiles import MeshFiles
from sim_export.native import Bullet, quiet
from sim_export.pose import Array
from sim_export.urdf import model_urdf
from sim_export.world import GRAVITY, Model, World

DURATION = 5.0
MAX_SHIFT, MAX_TURN = 0.01, 0.1
"""Metres and radians that anything may move in `DURATION` seconds."""
MAX_LINKS = 128  # PyBullet crashes on more
_STEP = 1 / 240  # PyBullet's default, which users get
_LOOK_EVERY, _FIRST_LOOK = 0.25, 0.5
_STILL = 0.01  # of the limits, between two looks


@dataclass(frozen=True)
class Motion:
    """The farthest that things went from where they began."""

    shifts: Mapping[str, float]
    turns: Mapping[str, float]
    joints: Mapping[tuple[str, str], float]
    """By model and joint."""


def stays_fixed(model: Model, world: World) -> bool:
    """Under the certificate's gravity, which sets all else free."""
    is_visual_only = not any(link.colliders for link in model.links)
    return is_anchored(model, world) or (model.fixed and (model.mount is not None or is_visual_only))


def load_fault(model: Model, fixed: bool) -> str | None:
    if len(model.links) > MAX_LINKS:
        return f"it has more than {MAX_LINKS} moving links"
    faults = ((link.name, inertia_fault(link.inertial)) for link in model.links[fixed:])
    return next((f"link {name}: {fault}" for name, fault in faults if fault), None)


class Simulation:
    """Models in the engine, with no motor on any joint. The pairs in `unaware` do not collide."""

    def __init__(self, client: Bullet, models: Sequence[Model], unaware: Iterable[tuple[str, str]] = ()) -> None:
        self._client = client
        self._bodies: dict[str, int] = {}
        self._joints: dict[tuple[str, str], tuple[int, int, float]] = {}
        self.unloaded: dict[str, str] = {}
        client.setGravity(0, 0, -GRAVITY)
        client.setPhysicsEngineParameter(fixedTimeStep=_STEP, deterministicOverlappingPairs=1, enableFileCaching=0)
        with tempfile.TemporaryDirectory() as scratch, quiet():
            meshes = MeshFiles(Path(scratch))
            for model in models:
                self._load(model, meshes)
        self._free = {m.name: self._bodies[m.name] for m in models if not m.fixed and m.name in self._bodies}
        for pair in () if self.unloaded else unaware:
            bodies = [self._bodies[name] for name in pair]
            for links in itertools.product(*(range(-1, client.getNumJoints(body)) for body in bodies)):
                client.setCollisionFilterPair(*bodies, *links, False)

    def _load(self, model: Model, meshes: MeshFiles) -> None:
        """By way of URDF, the only form from which PyBullet takes inertia and friction."""
        import pybullet

        client, path = (
            self._client,
            meshes.folder / f"{len(self._bodies)}.urdf",
        )  # rewriting one file would wait on the disk
        write_xml(model_urdf(replace(model, name="model"), meshes), path)
        base = model.world_from_model @ model.links[0].model_from_link
        flags = client.URDF_USE_INERTIA_FROM_FILE | client.URDF_IGNORE_VISUAL_SHAPES
        try:
            body = client.loadURDF(str(path), base.xyz, base.quaternion, useFixedBase=model.fixed, flags=flags)
        except pybullet.error:
            self.unloaded[model.name] = "PyBullet refused it"
            return
        self._bodies[model.name] = body
        for index in range(client.getNumJoints(body)):
            client.setJointMotorControl2(body, index, client.VELOCITY_CONTROL, force=0)
            _, name, kind, *_ = client.getJointInfo(body, index)
            limit = MAX_SHIFT if kind == client.JOINT_PRISMATIC else MAX_TURN
            self._joints[model.name, name.decode()] = body, index, limit

    def _state(self) -> tuple[Array, Array, Array]:
        poses = [self._client.getBasePositionAndOrientation(body) for body in self._free.values()]
        joints = [self._client.getJointState(body, index)[0] for body, index, _ in self._joints.values()]
        return np.reshape([p for p, _ in poses], (-1, 3)), np.reshape([q for _, q in poses], (-1, 4)), np.array(joints)

    @staticmethod
    def _change(before: tuple[Array, Array, Array], after: tuple[Array, Array, Array]) -> Array:
        """Shifts, turns and joint travels, end to end. A state that blew up counts as far."""
        turns = 2 * np.arccos(np.clip(np.abs((before[1] * after[1]).sum(axis=1)), 0, 1))
        change = np.r_[np.linalg.norm(after[0] - before[0], axis=1), turns, np.abs(after[2] - before[2])]
        return np.nan_to_num(change, nan=1e3, posinf=1e3)

    def run(self, progress: Callable[[float], None]) -> Motion:
        """Simulate `DURATION` seconds, or until all is so still that the rest of them cannot matter."""
        count = len(self._free)
        limits = np.r_[[MAX_SHIFT] * count, [MAX_TURN] * count, [limit for *_, limit in self._joints.values()]]
        start = last = self._state()
        farthest = np.zeros(len(limits))
        for time in np.arange(1, round(DURATION / _LOOK_EVERY) + 1) * _LOOK_EVERY:
            for _ in range(round(_LOOK_EVERY / _STEP)):
                self._client.stepSimulation()
            now = self._state()
            drift, lately = self._change(start, now), self._change(last, now)
            farthest, last = np.maximum(farthest, drift), now
            progress(time / DURATION)
            expected = drift + lately * (DURATION - time) / _LOOK_EVERY
            settled = (lately < _STILL * limits) & (expected < limits / 2)
            if time >= _FIRST_LOOK and (settled.all() or (farthest > limits).any()):
                break
        shifts, turns, joints = np.split(farthest, [count, 2 * count])
        return Motion(
            dict(zip(self._free, shifts.tolist(), strict=True)),
            dict(zip(self._free, turns.tolist(), strict=True)),
            dict(zip(self._joints, joints.tolist(), strict=True)),
        )


def check_loaded(unloaded: Mapping[str, str], notes: Mapping[str, str]) -> Check:
    offenders, noted = ([Finding((name,), why) for name, why in each.items()] for each in (unloaded, notes))
    return Check.from_findings(offenders, 0, [len(unloaded)], "models", noted)


def check_stability(motion: Motion) -> Check:
    offenders = [
        Finding((name,), f"moved, and turned {motion.turns[name]:.2f} rad", shift)
        for name, shift in motion.shifts.items()
        if shift > MAX_SHIFT or motion.turns[name] > MAX_TURN
    ]
    return Check.from_findings(offenders, MAX_SHIFT, motion.shifts.values(), "m")
