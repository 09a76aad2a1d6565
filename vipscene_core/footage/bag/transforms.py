"""A bag's tree of frames, at any time. Poses are (n, 4, 4) for n times, and NaN where they are not known."""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Sequence
from typing import Any

import numpy as np
from numpy.typing import NDArray
from scipy.spatial.transform import Rotation

from sim_export.pose import Array
from vipscene_core.footage.bag.robots import namespace_of
from vipscene_core.footage.bag.storage import SECOND, Bag, stamp_of

Stamps = NDArray[np.int64]
Sample = tuple[int, tuple[float, ...]]
"""A stamp, and x, y, z and a quaternion."""
Edges = dict[tuple[str, str], list[Sample]]
"""By child frame and parent frame."""

_BRIDGED = 3  # usual periods: a longer gap between two samples is a loss of tracking
_ALWAYS_BRIDGED = SECOND // 4


def _sample(stamp: int, shift: Any, turn: Any) -> Sample:
    return stamp, (shift.x, shift.y, shift.z, turn.x, turn.y, turn.z, turn.w)


class TransformTrack:
    """parent_from_child over time."""

    def __init__(self, parent: str, samples: Sequence[Sample]) -> None:
        self.parent = parent
        stamps, values = np.array([stamp for stamp, _ in samples]), np.array([value for _, value in samples])
        sound = np.isfinite(values).all(axis=1) & (np.abs(np.linalg.norm(values[:, 3:], axis=1) - 1) < 0.1)
        self._stamps, rows = np.unique(stamps[sound], return_index=True)
        self._values = values[sound][rows]
        self.moves = bool(len(rows) > 1 and np.ptp(self._values, axis=0).any())

    def _between(self, stamps: Stamps) -> tuple[NDArray[np.intp], Array, NDArray[np.bool_]]:
        """The sample before each stamp, the share of the way to the next, and whether they are near enough."""
        known, gaps = self._stamps, np.diff(self._stamps)
        before = np.clip(np.searchsorted(known, stamps, "right") - 1, 0, len(gaps) - 1)
        share = (stamps - known[before]) / gaps[before]
        period = np.median(gaps)
        is_bridged = (share >= 0) & (share <= 1) & (gaps[before] <= max(_BRIDGED * period, _ALWAYS_BRIDGED))
        is_near = np.minimum(np.abs(share), np.abs(share - 1)) * gaps[before] <= period / 2
        return before, np.where(is_bridged, share, share > 0.5)[:, None], is_bridged | is_near

    def at(self, stamps: Stamps) -> Array:
        poses = np.tile(np.eye(4), (len(stamps), 1, 1))
        if not len(self._values):
            return poses * np.nan
        shifts, turns = self._values[:, :3], Rotation.from_quat(self._values[:, 3:])
        if not self.moves:
            poses[:, :3, 3], poses[:, :3, :3] = shifts[0], turns[0].as_matrix()
            return poses
        before, share, is_known = self._between(stamps)
        step = (turns[before].inv() * turns[before + 1]).as_rotvec()
        poses[:, :3, :3] = (turns[before] * Rotation.from_rotvec(step * share)).as_matrix()
        poses[:, :3, 3] = shifts[before] + share * (shifts[before + 1] - shifts[before])
        poses[~is_known] = np.nan
        return poses


def inverse(poses: Array) -> Array:
    inverted = poses.copy()
    inverted[:, :3, :3] = poses[:, :3, :3].transpose(0, 2, 1)
    inverted[:, :3, 3:] = -inverted[:, :3, :3] @ poses[:, :3, 3:]
    return inverted


def odometry(bag: Bag, topic: str) -> TransformTrack:
    rows = ((entry.stamp, message.pose.pose) for entry, message in bag.stamped([topic]))
    return TransformTrack(
        bag.frame_of(topic), [_sample(stamp, pose.position, pose.orientation) for stamp, pose in rows]
    )


def _edges_by_topic(bag: Bag) -> dict[str, Edges]:
    found: dict[str, Edges] = defaultdict(lambda: defaultdict(list))
    for topic, logged, message in bag.messages(bag.topics_of("TFMessage")):
        for each in message.transforms:
            own = found[topic][each.child_frame_id.lstrip("/"), each.header.frame_id.lstrip("/")]
            if topic.endswith("_static"):
                own.clear()  # the last holds for all time
            own.append(_sample(stamp_of(each) or logged, each.transform.translation, each.transform.rotation))
    return found


class Tree:
    """The frames of the robot in whose namespace `topic` lies.

    The tf topics are taken from that namespace outwards, and then all others. One that gives a frame which another
    namespace has given is another robot's, and is left out.
    """

    def __init__(self, bag: Bag, topic: str) -> None:
        def nearness(tf: str) -> int:
            return len(namespace_of(tf)) if namespace_of(topic).startswith(namespace_of(tf)) else 0

        by_topic = _edges_by_topic(bag)
        samples: Edges = defaultdict(list)
        givers: dict[str, str] = {}
        self.rivals: dict[str, tuple[str, str]] = {}
        """By frame, the tf topics of two robots, where nothing tells which of them is this one."""
        for tf in sorted(by_topic, key=lambda tf: (-nearness(tf), tf)):
            # An enclosing namespace may hold a relayed copy beside frames that only it has; any other is one robot's.
            together = [tf] if nearness(tf) else [each for each in by_topic if namespace_of(each) == namespace_of(tf)]
            children = sorted(child for each in together for child, _ in by_topic[each])
            others = [givers[child] for child in children if namespace_of(givers.get(child, tf)) != namespace_of(tf)]
            if not others:
                givers |= {child: tf for child, _ in by_topic[tf]}
                for edge, own in by_topic[tf].items():
                    samples[edge] += own
            elif not any(map(nearness, others)):
                self.rivals = dict.fromkeys(children, (min(others), tf)) | self.rivals
        # A frame that is given two parents keeps the one that was heard of more.
        edges = sorted(samples.items(), key=lambda edge: len(edge[1]))
        self.motions = {child: TransformTrack(parent, own) for (child, parent), own in edges}
        """By child frame."""

    def chain(self, frame: str) -> list[str]:
        """It, its parent and so on."""
        frames = [frame]
        while frames[-1] in self.motions and (parent := self.motions[frames[-1]].parent) not in frames:
            frames.append(parent)
        return frames

    def are_joined(self, one: str, other: str) -> bool:
        return self.chain(one)[-1] in self.chain(other)

    def _up_to(self, ancestor: str, frame: str, stamps: Stamps) -> Array:
        poses, chain = np.tile(np.eye(4), (len(stamps), 1, 1)), self.chain(frame)
        for child in chain[: chain.index(ancestor)]:
            poses = self.motions[child].at(stamps) @ poses
        return poses

    def between(self, target: str, frame: str, stamps: Stamps) -> Array:
        """target_from_frame, for two that are joined."""
        shared = next(each for each in self.chain(frame) if each in self.chain(target))
        return inverse(self._up_to(shared, target, stamps)) @ self._up_to(shared, frame, stamps)
