"""The check Joints: doors and drawers have limits, stay as set, and have room to open."""

from __future__ import annotations

from collections.abc import Iterator, Sequence

import numpy as np

from sim_export.certificate.contacts import LEVEL, TOUCH, Contact, Probe
from sim_export.certificate.dynamics import MAX_TURN, Motion, travel_limit
from sim_export.certificate.parts import child_of, is_limited, link_parts, world_axis
from sim_export.certificate.verdict import Check, Finding
from sim_export.certificate.waivers import Waivers
from sim_export.pose import Array
from sim_export.world import Joint, Model, World

_SAMPLES = 4
_UNITS = {"revolute": "rad", "prismatic": "m", "ball": "rad"}


def _blockers(model: Model, joint: Joint, probe: Probe) -> Iterator[Contact]:
    link = child_of(model, joint)
    travel = joint.open_position
    positions: Sequence[float] = np.linspace(travel / _SAMPLES, travel, _SAMPLES).tolist()
    yield from probe.against([part for at in positions for part in link_parts(model, link, joint.motion(at))], -TOUCH)


def _is_door_or_drawer(model: Model, joint: Joint, up: Array) -> bool:
    """Whether it swings or slides a last link sideways. A pendulum, a caster's swivel and an arm's shoulder do not."""
    if joint.kind == "ball" or any(other.parent == joint.child for other in model.joints):
        return False
    return (abs(world_axis(model, joint) @ up) > LEVEL) == (joint.kind == "revolute")


def check_joints(world: World, motion: Motion, probe: Probe, contacts: Sequence[Contact], waivers: Waivers) -> Check:
    """Wheels aside, and models that failed Loaded."""
    if not any(model.joints for model in world.models):
        return Check.skipped("nothing has a door or a drawer")
    stacks = (stacked for contact in contacts if (stacked := contact.stacked))
    cargo = {(lower.model, lower.link, upper.model) for lower, upper in stacks}  # comes out with its drawer
    offenders, blocked = [], []
    for model, joint in (
        (m, joint) for m in world.models for joint in m.joints if (m.name, joint.name) in motion.joints
    ):
        limited = is_limited(joint)
        drift = motion.joints[model.name, joint.name]
        if not limited and (world.areas or _is_door_or_drawer(model, joint, probe.up)):
            offenders.append(Finding((model.name,), f"{joint.name} has no limits"))
        elif drift > travel_limit(joint):
            offenders.append(Finding((model.name,), f"{joint.name} moves by itself, {drift:.3f} {_UNITS[joint.kind]}"))
        elif limited and joint.lower < joint.upper:
            names = {contact.other.model for contact in _blockers(model, joint, probe)}
            blocked += [
                Finding((model.name, name), f"{joint.name} is kept from opening")
                for name in sorted(names)
                if (model.name, joint.child, name) not in cargo and not waivers.cover(model.name, name)
            ]
    failing, noted = (offenders + blocked, []) if world.robot.require_access else (offenders, blocked)
    return Check.from_findings(failing, MAX_TURN, motion.joints.values(), "rad", noted)
