"""A world under gravity in PyBullet, and the check Stability."""

from __future__ import annotations

import itertools
import operator
import tempfile
from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import dataclass, field, replace
from functools import cached_property, reduce
from pathlib import Path

import numpy as np

from sim_export.certificate.contacts import Contact, upward
from sim_export.certificate.equilibrium import precarious
from sim_export.certificate.gazebo_physics import ITERATIONS, STEP, contact_recovery, needs_a_nudge
from sim_export.certificate.parts import is_wheel
from sim_export.certificate.verdict import Check, Finding
from sim_export.native import Bullet, quiet
from sim_export.pose import Array
from sim_export.shapes import DEFAULT_MASK
from sim_export.world import Joint, Model, World
from sim_export.writers.markup import write_xml
from sim_export.writers.meshfiles import MeshFiles
from sim_export.writers.urdf import model_urdf

DURATION = 5.0
MAX_SHIFT, MAX_TURN = 0.01, 0.1
"""Metres and radians that anything may move in `DURATION` seconds."""
_LOOK_EVERY, _FIRST_LOOK = 0.25, 0.5
_STILL = 0.01  # of the limits, between two looks
_FEW = 0.1  # of the free bodies: so many may go on alone while the others are still
_NUDGE = (1e-4, 1e-4, 0.0)  # radians a second
_EITHER_MASK = 1  # PyBullet's filter mode in which either link's group may match the other's mask
_BLOWN_UP = 1e3  # stands for a change that is not a number


@dataclass(frozen=True)
class Motion:
    """The farthest that things went from where they began."""

    shifts: Mapping[str, float] = field(default_factory=dict)
    turns: Mapping[str, float] = field(default_factory=dict)
    joints: Mapping[tuple[str, str], float] = field(default_factory=dict)
    """By model and joint, but for wheels."""

    @cached_property
    def still(self) -> set[str]:
        """The free models that kept within the limits."""
        return {name for name, shift in self.shifts.items() if shift <= MAX_SHIFT and self.turns[name] <= MAX_TURN}


def travel_limit(joint: Joint) -> float:
    return MAX_SHIFT if joint.kind == "prismatic" else MAX_TURN


def _change(before: Array, after: Array) -> Array:
    """(n, 2): the shift and the turn between (n, 7) positions and quaternions."""
    turns = 2 * np.arccos(np.clip(np.abs((before[:, 3:] * after[:, 3:]).sum(axis=1)), 0, 1))
    shifts = np.linalg.norm(after[:, :3] - before[:, :3], axis=1)
    return np.nan_to_num(np.c_[shifts, turns], nan=_BLOWN_UP, posinf=_BLOWN_UP)


class Simulation:
    """Models in the engine under a world's gravity, with no joint driven. The pairs in `unaware` do not collide."""

    def __init__(
        self, client: Bullet, world: World, models: Sequence[Model], unaware: Iterable[tuple[str, str]] = ()
    ) -> None:
        self._client, self._gravity, self._foreign = client, np.array(world.gravity), not world.areas
        self._up = upward(world.gravity)
        self._models: dict[int, Model] = {}
        self._joints: list[tuple[int, int, Joint]] = []
        self._weightless: list[tuple[int, int, float]] = []
        self._masked = any(each.mask != DEFAULT_MASK for m in models for link in m.links for each in link.colliders)
        self.unloaded: dict[str, str] = {}
        client.setGravity(*world.gravity)
        client.setPhysicsEngineParameter(fixedTimeStep=STEP, deterministicOverlappingPairs=1, enableFileCaching=0)
        client.setPhysicsEngineParameter(collisionFilterMode=_EITHER_MASK)
        with tempfile.TemporaryDirectory() as scratch, quiet():
            meshes = MeshFiles(Path(scratch))
            for number, model in enumerate(models):
                self._load(model, meshes, meshes.folder / f"{number}.urdf")  # rewriting one file would wait on the disk
        self._free = [body for body, model in self._models.items() if not model.fixed]
        self._watched = set(self._models)
        bodies = {model.name: body for body, model in self._models.items()}
        for pair in ([bodies[name] for name in pair] for pair in unaware if set(pair) <= bodies.keys()):
            for links in itertools.product(*(range(-1, client.getNumJoints(body)) for body in pair)):
                client.setCollisionFilterPair(*pair, *links, False)

    def _load(self, model: Model, meshes: MeshFiles, path: Path) -> None:
        """By way of URDF, the only form from which PyBullet takes inertia and friction."""
        import pybullet

        client = self._client
        write_xml(model_urdf(replace(model, name="model"), meshes), path)
        base = model.world_from_model @ model.links[0].model_from_link
        flags = client.URDF_USE_INERTIA_FROM_FILE | client.URDF_IGNORE_VISUAL_SHAPES
        flags |= client.URDF_USE_IMPLICIT_CYLINDER * self._foreign  # or a wheel is a prism, and stays on a slope
        try:
            body = client.loadURDF(str(path), base.xyz, base.quaternion, useFixedBase=model.fixed, flags=flags)
        except pybullet.error:
            self.unloaded[model.name] = "PyBullet refused it"
            return
        self._models[body] = model
        joints, indices = {joint.name: joint for joint in model.joints}, {model.links[0].name: -1}
        for index in range(client.getNumJoints(body)):
            joint = joints[client.getJointInfo(body, index)[1].decode()]
            indices[joint.child] = index
            if not is_wheel(model, joint):
                self._joints.append((body, index, joint))
            if joint.kind == "ball":
                client.setJointMotorControlMultiDof(body, index, client.POSITION_CONTROL, (0, 0, 0, 1), force=(0, 0, 0))
            else:  # PyBullet ignores a joint's friction, for which a weak brake stands in
                client.setJointMotorControl2(body, index, client.VELOCITY_CONTROL, force=joint.friction * self._foreign)
        for link in model.links:
            index = indices[link.name]
            if not link.gravity:
                self._weightless.append((body, index, link.inertial.mass))
            if self._masked:
                mask = reduce(operator.or_, (collider.mask for collider in link.colliders), 0)
                client.setCollisionFilterGroupMask(body, index, mask, 0 if model.fixed and index < 0 else mask)

    def _state(self, last: Array) -> Array:
        """(n, 7): a position and a quaternion for each free body, then each joint. `last` holds those not watched."""
        client, state = self._client, last.copy()
        for row, body in enumerate(self._free):
            if body in self._watched:
                state[row, :3], state[row, 3:] = client.getBasePositionAndOrientation(body)
        for row, (body, index, joint) in enumerate(self._joints, len(self._free)):
            if body in self._watched and joint.kind == "ball":
                state[row, 3:] = client.getJointStateMultiDof(body, index)[0]
            elif body in self._watched:
                state[row, 0] = client.getJointState(body, index)[0]
        return state

    def _step(self) -> None:
        client = self._client
        for body, index, mass in self._weightless:
            if body in self._watched:
                centre = client.getLinkState(body, index) if index >= 0 else client.getBasePositionAndOrientation(body)
                client.applyExternalForce(body, index, -mass * self._gravity, centre[0], client.WORLD_FRAME)
        client.stepSimulation()

    def _near(self, bodies: set[int]) -> set[int]:
        """Those bodies, and all that they could touch before they pass a limit."""
        client, near = self._client, set(bodies)
        for body in bodies:
            for index in range(-1, client.getNumJoints(body)):
                low, high = np.array(client.getAABB(body, index)) + np.array([[-MAX_SHIFT], [MAX_SHIFT]])
                near.update(other for other, _ in client.getOverlappingObjects(low, high) or ())
        return near

    def _islands(self, bodies: set[int]) -> set[int]:
        """Those bodies, and all movable ones that they could push, directly or through others."""
        found, fresh = set(bodies), bodies
        while fresh:
            fresh = {b for b in self._near(fresh) - found if self._models[b].joints or not self._models[b].fixed}
            found |= fresh
        return found

    def _watch_only(self, bodies: set[int]) -> None:
        """Fix the others where they are, or take them out if they are out of reach, so that steps cost little."""
        client, near = self._client, self._near(bodies)
        for body in sorted(self._watched - bodies):
            if body not in near:
                client.removeBody(body)
            elif not self._models[body].fixed:
                client.resetBaseVelocity(body, (0, 0, 0), (0, 0, 0))
                client.changeDynamics(body, -1, mass=0)
        self._watched = bodies

    def _start_as_gazebo_would(self, contacts: Sequence[Contact]) -> None:
        self._client.setPhysicsEngineParameter(numSolverIterations=ITERATIONS)
        movable = {model.name for model in self._models.values() if model.joints or not model.fixed}
        if recovery := contact_recovery(contacts, movable):
            self._client.setPhysicsEngineParameter(contactERP=recovery)
        for body in self._free:
            if needs_a_nudge(self._models[body], self._up):
                self._client.resetBaseVelocity(body, angularVelocity=_NUDGE)

    def run(self, contacts: Sequence[Contact], progress: Callable[[float], None]) -> Motion:
        """Simulate `DURATION` seconds, or until something has passed a limit.

        Once nearly everything is still, only the rest, what it could push and what might yet topple are simulated on.
        """
        if self._foreign:
            self._start_as_gazebo_would(contacts)
        count = len(self._free)
        limits = np.array([(MAX_SHIFT, MAX_TURN)] * count + [(travel_limit(j), MAX_TURN) for *_, j in self._joints])
        start = last = self._state(np.tile([0.0, 0, 0, 0, 0, 0, 1], (len(limits), 1)))
        owners = np.array([*self._free, *(body for body, _, _ in self._joints)], int)
        farthest, narrowed = np.zeros((len(limits), 2)), False
        for time in np.arange(1, round(DURATION / _LOOK_EVERY) + 1) * _LOOK_EVERY if len(limits) else ():
            for _ in range(round(_LOOK_EVERY / STEP)):
                self._step()
            now = self._state(last)
            drift, lately = _change(start, now), _change(last, now)
            farthest, last = np.maximum(farthest, drift), now
            progress(time / DURATION)
            if time < _FIRST_LOOK:
                continue
            if (farthest > limits).any():
                break
            expected = drift + lately * (DURATION - time) / _LOOK_EVERY
            is_still = ((lately < _STILL * limits) & (expected < limits / 2)).all(axis=1)
            if not narrowed and len(restless := self._islands(set(owners[~is_still].tolist()))) <= _FEW * count:
                if not (doubtful := restless | precarious(self._client, self._models, contacts, self._up)):
                    break
                self._watch_only(doubtful)
                narrowed = True
        names = [self._models[body].name for body in self._free]
        joints = [(self._models[body].name, joint.name) for body, _, joint in self._joints]
        return Motion(
            dict(zip(names, farthest[:count, 0].tolist(), strict=True)),
            dict(zip(names, farthest[:count, 1].tolist(), strict=True)),
            dict(zip(joints, farthest[count:].max(axis=1).tolist(), strict=True)),
        )


def check_stability(motion: Motion) -> Check:
    offenders = [
        Finding((name,), f"moved, and turned {motion.turns[name]:.2f} rad", shift)
        for name, shift in motion.shifts.items()
        if name not in motion.still
    ]
    return Check.from_findings(offenders, MAX_SHIFT, motion.shifts.values(), "m")
