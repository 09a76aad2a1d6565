"""Assets with their doors or drawers set otherwise than they were built. Position 0 is then how they stand."""

from __future__ import annotations

from collections.abc import Mapping
from dataclasses import replace

import numpy as np

from sim_export.pose import Array, Pose
from sim_export.world import Joint
from vipscene_core.layout import Item
from vipscene_core.model.asset import Asset
from vipscene_core.model.simplified import coarse, rigid


def posed(asset: Asset, positions: Mapping[str, float]) -> Asset:
    """With some joints, by name, at those positions, and their limits counted from there."""
    links, joints = {link.name: link for link in asset.links}, []
    motions: dict[str, Pose] = {}  # of each link that was moved, in the model's frame
    for joint in asset.joints:
        position, child = positions.get(joint.name, 0.0), links[joint.child]
        pose = child.model_from_link @ joint.motion(position)
        pose = motions[joint.parent] @ pose if joint.parent in motions else pose
        motions[joint.child] = pose @ child.model_from_link.inverse()
        links[joint.child] = replace(child, model_from_link=pose)
        joints.append(replace(joint, lower=joint.lower - position, upper=joint.upper - position))
    return replace(asset, links=tuple(links.values()), joints=tuple(joints))


def _opening_joints(asset: Asset) -> list[Joint]:
    """Its doors; or else its top drawer alone, since a chest with all its drawers out tips over."""
    heights = {link.name: link.model_from_link.xyz[2] for link in asset.links}
    doors = [joint for joint in asset.joints if joint.kind == "revolute"]
    return doors or sorted(asset.joints, key=lambda joint: -heights[joint.child])[:1]


def _resting_open(joint: Joint) -> float:
    """As far as the certificate finds room for. A flap lies at its stop, as an open oven's does."""
    is_flap = joint.kind == "revolute" and abs(joint.axis[2]) < 0.5
    return max(joint.lower, joint.upper, key=abs) if is_flap else joint.open_position


def as_set(asset: Asset, item: Item) -> Asset:
    """Open, if the item is, and rigid or coarse if it is."""
    if item.open:
        asset = posed(asset, {joint.name: _resting_open(joint) for joint in _opening_joints(asset)})
    return coarse(asset) if item.coarse else rigid(asset) if item.rigid else asset


def cargo_shift(asset: Asset, host: Item, cargo: Item) -> Array:
    """(3,), in the world: how far opening the shut asset takes something that may lie in its drawer."""
    links = {link.name: link for link in asset.links}
    for joint in (joint for joint in _opening_joints(asset) if joint.kind == "prismatic"):
        pose = host.pose @ links[joint.child].model_from_link
        shift = pose.rotation @ joint.motion(joint.open_position).xyz
        corners = np.vstack([collider.vertices for collider in links[joint.child].colliders])
        local = pose.inverse().apply(np.subtract(cargo.position, shift * host.open))
        if (corners.min(axis=0) <= local).all() and (local < corners.max(axis=0)).all():
            return np.asarray(shift)
    return np.zeros(3)
