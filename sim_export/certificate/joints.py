"""The check Joints: doors and drawers have limits, stay as set, and have room to open."""

from __future__ import annotations

import math
from collections.abc import Iterator, Sequence

import numpy as np
from transforms3d.axangles import axangle2mat

from sim_export.certificate.allowances import Waivers
from sim_export.certificate.contacts import TOUCH, Contact, Probe, link_parts
from sim_export.certificate.dynamics import MAX_SHIFT, MAX_TURN, Motion
from sim_export.certificate.verdict import Check, Finding
from sim_export.pose import Pose, vec3
from sim_export.world import Joint, Model, World

_OPEN_ENOUGH = {"revolute": math.radians(60), "prismatic": 0.2}  # for a hand to reach in
_SAMPLES = 4
_UNITS = {"revolute": "rad", "prismatic": "m"}


def _moved(joint: Joint, position: float) -> Pose:
    axis = np.array(joint.axis) / np.linalg.norm(joint.axis)
    if joint.kind == "prismatic":
        return Pose(vec3(axis * position))
    return Pose.from_rotation((0, 0, 0), axangle2mat(axis, position))


def _blockers(model: Model, joint: Joint, probe: Probe) -> Iterator[Contact]:
    link = next(link for link in model.links if link.name == joint.child)
    travel = max(joint.lower, joint.upper, key=abs)
    travel = math.copysign(min(abs(travel), _OPEN_ENOUGH[joint.kind]), travel)
    positions: Sequence[float] = np.linspace(travel / _SAMPLES, travel, _SAMPLES).tolist()
    yield from probe.against([part for at in positions for part in link_parts(model, link, _moved(joint, at))], -TOUCH)


def _is_a_wheel(model: Model, joint: Joint) -> bool:
    """Whether it spins about its own middle, as no door does, and so needs no limits."""
    parts = [collider.vertices for link in model.links if link.name == joint.child for collider in link.colliders]
    if joint.kind != "revolute" or not parts:
        return False
    across = np.cross(np.vstack(parts), joint.axis)
    return bool(np.linalg.norm(across.min(axis=0) + across.max(axis=0)) < 0.2 * np.ptp(across, axis=0).max())


def check_joints(world: World, motion: Motion, probe: Probe, contacts: Sequence[Contact], waivers: Waivers) -> Check:
    if not any(model.joints for model in world.models):
        return Check.skipped("nothing has a door or a drawer")
    stacks = (stacked for contact in contacts if (stacked := contact.stacked))
    cargo = {(lower.model, lower.link, upper.model) for lower, upper in stacks}  # comes out with its drawer
    offenders, blocked = [], []
    for model in world.models:
        for joint in model.joints:
            drift = motion.joints[model.name, joint.name]
            if not -math.inf < joint.lower < joint.upper < math.inf:
                if not _is_a_wheel(model, joint):
                    offenders.append(Finding((model.name,), f"{joint.name} has no limits"))
            elif drift > (MAX_SHIFT if joint.kind == "prismatic" else MAX_TURN):
                offenders.append(
                    Finding((model.name,), f"{joint.name} moves by itself, {drift:.3f} {_UNITS[joint.kind]}")
                )
            else:
                names = {contact.other.model for contact in _blockers(model, joint, probe)}
                blocked += [
                    Finding((model.name, name), f"{joint.name} is kept from opening")
                    for name in sorted(names)
                    if (model.name, joint.child, name) not in cargo and not waivers.cover(model.name, name)
                ]
    failing, noted = (offenders + blocked, []) if world.robot.require_access else (offenders, blocked)
    return Check.from_findings(failing, MAX_TURN, motion.joints.values(), "rad", noted)
