"""Perception works in a room's own frame. This puts its result back into the frame of a robot's map."""

from __future__ import annotations

import math
from collections.abc import Mapping
from dataclasses import replace

import numpy as np
from scipy.spatial.transform import Rotation

from sim_export.pose import Array, Pose, vec3
from vipscene_core.footage.frames import Footage
from vipscene_core.layout import MAX_COORDINATE, Item
from vipscene_core.model.observation import Evidence, Observation

_MAX_TILT = math.radians(15)  # between a map's z and the floor's normal. With more, the poses' frame is no map's.
_MAX_MISFIT = 0.5  # metres between a camera's two positions. With more, the poses were wrong, and were not used.
_FAR = 0.9 * MAX_COORDINATE  # further out, simulators' single precision shows, and a layout ends


def _map_from_room(in_room: Array, in_map: Array) -> Pose | None:
    """A turn about z and a shift along the floor, from the same (n, 4, 4) cameras in both frames."""
    turn = Rotation.from_matrix(in_map[:, :3, :3] @ in_room[:, :3, :3].transpose(0, 2, 1)).mean().as_matrix()
    level = Pose(rpy=(0.0, 0.0, math.atan2(turn[1, 0] - turn[0, 1], turn[0, 0] + turn[1, 1])))
    shifts = (in_map[:, :3, 3] - level.apply(in_room[:, :3, 3]))[:, :2]
    shift = np.median(shifts, axis=0)
    if turn[2, 2] < math.cos(_MAX_TILT) or np.median(np.linalg.norm(shifts - shift, axis=1)) > _MAX_MISFIT:
        return None
    return Pose(vec3((*shift, 0.0)), level.rpy)


def _moved_item(item: Item, pose: Pose) -> Item:
    yaw = math.remainder(item.yaw + pose.rpy[2], math.tau)
    return item.but(position=vec3(pose.apply([item.position])[0].round(6)), yaw=round(yaw, 7))


def _moved_evidence(evidence: Evidence, pose: Pose) -> Evidence:
    seen_from = None if evidence.seen_from is None else pose.apply(evidence.seen_from)
    return replace(evidence, points=pose.apply(evidence.points), seen_from=seen_from)


def in_map_frame(seen: Observation, footage: Footage, cameras: Mapping[int, Array]) -> Observation:
    """With the map's x, y and yaw, and the floor at z = 0. `cameras` are room_from_camera (4, 4) by frame index.

    Of a map whose origin is far away only the axes are kept, and `map_offset` says where the world's origin lies in it.
    """
    shared = [index for index in cameras if index in footage.poses]
    if not (footage.in_map and shared):
        return seen
    in_room, in_map = (np.array([poses[index] for index in shared]) for poses in (cameras, footage.poses))
    if (pose := _map_from_room(in_room, in_map)) is None:
        return seen
    offset = np.round(pose.xyz) if np.abs(pose.xyz).max() > _FAR else np.zeros(3)
    pose = Pose(vec3(pose.xyz - offset), pose.rpy)
    layout = seen.layout.but(
        rooms=tuple(room.moved(pose, 6) for room in seen.layout.rooms),
        objects=tuple(_moved_item(item, pose) for item in seen.layout.objects),
    )
    evidence = {name: _moved_evidence(each, pose) for name, each in seen.evidence.items()}
    map_from_room = np.block([[pose.rotation, np.c_[list(pose.xyz)]], [np.eye(4)[3]]])
    frames = tuple(replace(each, world_from_camera=map_from_room @ each.world_from_camera) for each in seen.frames)
    checks = tuple(replace(each, world_from_camera=map_from_room @ each.world_from_camera) for each in seen.checks)
    source = seen.source | {"map_offset": offset[:2].tolist()}
    return replace(seen, layout=layout, evidence=evidence, frames=frames, checks=checks, source=source)
