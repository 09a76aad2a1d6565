"""Where a bag's cameras were."""

from __future__ import annotations

from collections.abc import Callable
from dataclasses import dataclass

import numpy as np

from sim_export.errors import BadInputError
from sim_export.pose import Array
from vipscene_core.footage.bag.robots import of_same_robot, robot_of
from vipscene_core.footage.bag.storage import Bag
from vipscene_core.footage.bag.topics import NONE, best_topic, named_topic
from vipscene_core.footage.bag.transforms import Stamps, Tree, odometry

_FIXED = ("map", "world", "odom")  # frames that stand still, by REP 105, the best first
_BODY_FROM_OPTICAL = np.array([[0, 0, 1, 0], [-1, 0, 0, 0], [0, -1, 0, 0], [0, 0, 0, 1.0]])


@dataclass(frozen=True)
class Trajectory:
    origin: str
    """"tf", or the odometry's topic."""
    frame: str
    at: Callable[[Stamps], Array]
    """(n, 4, 4): frame_from_camera, with the axes that the bag gives the camera."""


def _fixed_frame(tree: Tree, frame: str) -> str | None:
    """Among the frame's ancestors. Several robots' frames have a prefix each."""
    return next((each for name in _FIXED for each in tree.chain(frame) if each.rpartition("/")[2] == name), None)


def _from_tf(tree: Tree, fixed: str, camera: str) -> Trajectory:
    return Trajectory("tf", fixed, lambda stamps: tree.between(fixed, camera, stamps))


def _child_frame(bag: Bag, topic: str) -> str:
    return str(bag.first(topic).child_frame_id).lstrip("/")


def _from_odometry(bag: Bag, tree: Tree, topic: str, camera: str) -> Trajectory:
    """In the map, if tf puts the odometry's frame into one."""
    motion, body = odometry(bag, topic), _child_frame(bag, topic)
    fixed = _fixed_frame(tree, motion.parent) or motion.parent

    def at(stamps: Stamps) -> Array:
        return tree.between(fixed, motion.parent, stamps) @ motion.at(stamps) @ tree.between(body, camera, stamps)

    return Trajectory(topic, fixed, at)


def pose_topic(bag: Bag, named: str | None) -> str | None:
    """The topic of tf or odometry that the user named for the poses, if it is one."""
    topics = bag.topics_of("TFMessage", "Odometry")
    return next((topic for topic in topics if named and topic.lstrip("/") == named.lstrip("/")), None)


def _check_one_robot(bag: Bag, tree: Tree, camera: str) -> None:
    if rivals := next((tree.rivals[frame] for frame in tree.chain(camera)[::-1] if frame in tree.rivals), None):
        raise BadInputError(
            f"{bag.path}: the pose could come from {' or '.join(rivals)}. Name one: --topics pose={rivals[0]}"
        )


def find_trajectory(bag: Bag, tree: Tree, images: str, named: str | None) -> Trajectory | None:
    """Of the camera of the topic `images`. `named` is a frame of tf, or a topic of tf or odometry."""
    camera = bag.frame_of(images)
    chain = tree.chain(camera)
    topics = [topic for topic in bag.topics_of("Odometry") if tree.are_joined(_child_frame(bag, topic), camera)]
    if named == NONE:
        return None
    _check_one_robot(bag, tree, camera)
    if (source := pose_topic(bag, named)) in bag.topics_of("TFMessage"):
        images, named = str(source), None
    if named in chain[1:]:
        return _from_tf(tree, str(named), camera)
    if named:
        if not (offers := [*chain[1:], *topics]):
            raise BadInputError(f"{bag.path}: topics: pose={named}, but neither tf nor odometry leads to {camera!r}.")
        chosen = named_topic(bag, "pose", named, offers[::-1])
        return _from_odometry(bag, tree, chosen, camera) if chosen in topics else _from_tf(tree, chosen, camera)
    if fixed := _fixed_frame(tree, camera):
        return _from_tf(tree, fixed, camera)

    def rank(topic: str) -> tuple[bool, bool]:
        return robot_of(bag, topic) == robot_of(bag, images), bag.frame_of(topic) == _FIXED[0]

    if topic := best_topic(bag, "pose", of_same_robot(bag, images, topics), rank):
        return _from_odometry(bag, tree, topic, camera)
    # With no word on the robot's own motion, a turning head alone would be passed off as the camera's path.
    is_carried = len(chain) > 1 and tree.motions[chain[-2]].moves and "base" not in chain[-1]
    return _from_tf(tree, chain[-1], camera) if is_carried else None


def optical_axes(frame: str, poses: Array) -> Array:
    """(4, 4): frame_from_optical, from (n, 4, 4) poses of that frame in one whose z may be up.

    Images should be stamped with an optical frame, but simulators often give the camera's link, with x ahead and z up.
    A camera turns mostly about the vertical, so that is the axis that wavers least.
    """
    known = poses[np.isfinite(poses).all(axis=(1, 2)), :3, :3]
    if "optical" in frame or not len(known):
        return np.eye(4)
    _, y, z = known.mean(axis=0).T
    is_link = z[2] > 0.5 and np.linalg.norm(z) > np.linalg.norm(y) - 1e-3
    return _BODY_FROM_OPTICAL if is_link else np.eye(4)


def colour_from_depth(tree: Tree, colour: str, depth: str, stamps: Stamps, colour_axes: Array) -> Array:
    """(n, 4, 4), between their optical frames. The two look the same way, which tells the depth frame's axes."""
    poses = colour_axes.T @ tree.between(colour, depth, stamps)
    ahead = np.nan_to_num(poses[:, 2, :3]).sum(axis=0)
    return poses @ _BODY_FROM_OPTICAL if ahead[0] > ahead[2] else poses
