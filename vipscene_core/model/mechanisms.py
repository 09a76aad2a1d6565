"""What makes a door, drawer or lid workable: its resistance, its counterweight and its handle."""

from __future__ import annotations

from dataclasses import replace

import numpy as np

from sim_export.pose import Array, Pose, vec3
from sim_export.world import GRAVITY, Frame, Inertial, Joint, Link

_COASTING = 0.4  # seconds in which a door or drawer that is let go loses two thirds of its speed
_LEAST_FORCE = 1.0  # newtons at the far edge that start any of them moving
_FORCE_PER_KILOGRAM = {"prismatic": 1.2, "revolute": 0.12}  # more newtons, for runners and for hinges
_PROUD = 0.004  # metres behind a front's foremost point within which a vertex is taken for part of its handle


def _axis(joint: Joint) -> Array:
    return np.asarray(np.divide(joint.axis, np.linalg.norm(joint.axis)))


def _points(link: Link) -> Array:
    return np.vstack([visual.vertices for visual in link.visuals])


def _off_axis(points: Array, joint: Joint) -> Array:
    """(..., 3): from the joint's axis to each point."""
    return np.asarray(points - np.multiply.outer(points @ _axis(joint), _axis(joint)))


def counterweighted(inertial: Inertial, joint: Joint) -> Inertial:
    """A flap or lid with its centre of mass on the hinge, so that it stays as set, as a sprung one does.

    Its inertia about the hinge is unchanged. Friction alone would not do, since PyBullet's joints have none.
    """
    if joint.kind != "revolute" or abs(_axis(joint)[2]) > 1 - 1e-9:
        return inertial
    arm = _off_axis(np.array(inertial.centre), joint)
    x, y, z = inertial.tensor + inertial.mass * (arm @ arm * np.eye(3) - np.outer(arm, arm))
    return Inertial(inertial.mass, vec3(inertial.centre - arm), (vec3(x), vec3(y), vec3(z)))


def braked(joint: Joint, link: Link) -> Joint:
    """With damping and friction that suit the link: a fixed damping would make a small door's steps unstable."""
    inertial, axis = link.inertial, _axis(joint)
    force = min(_LEAST_FORCE + _FORCE_PER_KILOGRAM[joint.kind] * inertial.mass, inertial.mass * GRAVITY / 2)
    if joint.kind == "prismatic":
        return replace(joint, damping=inertial.mass / _COASTING, friction=force)
    arm = _off_axis(np.array(inertial.centre), joint)
    moment = float(axis @ inertial.tensor @ axis + inertial.mass * arm @ arm)
    lever = float(np.linalg.norm(_off_axis(_points(link), joint), axis=1).max())
    return replace(joint, damping=moment / _COASTING, friction=force * lever)


def handle_frame(link: str, position: Array, outward: Array, along: Array, number: int = 1) -> Frame:
    """A link's handle. The unit vectors `outward`, from the front, and `along` the bar are its x and z."""
    rotation = np.column_stack([outward, np.cross(along, outward), along])
    return Frame(f"{link}_handle" + f"_{number}" * (number > 1), Pose.from_rotation(position, rotation))


def estimated_handle(link: Link, joint: Joint) -> Frame:
    """For a mesh that does not say where its handle is: what stands out furthest on the side to which it opens."""
    points, outward = _points(link), _axis(joint) * np.sign(joint.open_position)
    if joint.kind == "revolute":
        arms = _off_axis(points, joint)
        radii = np.linalg.norm(arms, axis=1)
        outer = radii >= radii.max() / 2
        spread = np.linalg.eigh(arms.T @ arms)[1][:, -1]  # along the leaf, away from the hinge
        leaf = spread * np.sign(spread @ arms[radii.argmax()])
        points, outward, across = points[outer], np.cross(outward, leaf), np.array([_axis(joint), leaf])
    else:
        across = np.linalg.svd(outward[None])[2][1:]
    heights = points @ outward
    proud = points[heights >= heights.max() - _PROUD] @ across.T
    position = (proud.min(axis=0) + proud.max(axis=0)) / 2 @ across + outward * (heights.max() - _PROUD)
    return handle_frame(link.name, position, outward, across[np.ptp(proud, axis=0).argmax()])
