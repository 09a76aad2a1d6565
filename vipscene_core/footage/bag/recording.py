"""From a bag's topics to frames: colour and depth paired by their stamps, and the camera's pose at each."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from dataclasses import asdict
from typing import Any

import numpy as np

from sim_export.errors import BadInputError
from sim_export.pose import Array
from vipscene_core.footage.bag.cameras import CameraInfo, Size, camera_of, depth_at, image_at
from vipscene_core.footage.bag.images import colour_of, depth_of
from vipscene_core.footage.bag.poses import Trajectory, colour_from_depth, find_trajectory, optical_axes, pose_topic
from vipscene_core.footage.bag.storage import SECOND, Bag, BagMessage
from vipscene_core.footage.bag.topics import NONE, Topics
from vipscene_core.footage.bag.transforms import Stamps, Tree, inverse
from vipscene_core.footage.frames import (
    CHECKING,
    Footage,
    Frame,
    check_length,
    check_size,
    thinned,
    working_size,
)
from vipscene_core.runtime.progress import Progress

FrameMessages = tuple[BagMessage, ...]
"""A colour image, and its depth if there is any."""

_MAX_SKEW = 0.05  # seconds between a colour image and its depth
_MAX_SKEW_WITH_POSES = 0.25  # the camera's motion in between is then made good


@contextmanager
def _naming_topic(bag: Bag, topic: str) -> Iterator[None]:
    try:
        yield
    except ValueError as error:
        raise BadInputError(f"{bag.path}: {topic}: {error}.") from error


def _stamps(entries: Sequence[BagMessage]) -> Stamps:
    return np.array([entry.stamp for entry in entries], np.int64)


def _camera(bag: Bag, image: str, info: str, size: Size) -> CameraInfo:
    with _naming_topic(bag, info):
        return camera_of(bag.first(info), size, is_rectified="_rect" in image or "/rect" in image)


def _entries(bag: Bag, topics: Sequence[str], progress: Progress) -> list[list[BagMessage]]:
    """For each topic, by stamp. This is the one pass through all the images, and none is decoded."""
    check_length(bag.path, 0, bag.counts[topics[0]])
    entries: list[BagMessage] = []
    for entry, _ in bag.stamped(topics):
        progress(CHECKING, min(len(entries) / sum(bag.counts[topic] for topic in topics), 1))
        entries.append(entry)
        check_length(bag.path, (entry.logged - entries[0].logged) / SECOND, 0)
    entries.sort(key=lambda entry: entry.stamp)
    return [[entry for entry in entries if entry.topic == topic] for topic in topics]


def _nearest(stamps: Stamps, among: Stamps) -> Any:
    return np.searchsorted(among[:-1] + np.diff(among) // 2, stamps)


def _paired(bag: Bag, colours: Sequence[BagMessage], depths: Sequence[BagMessage], apart: float) -> list[FrameMessages]:
    """Those that are each other's nearest."""
    depth_for, colour_for = _nearest(_stamps(colours), _stamps(depths)), _nearest(_stamps(depths), _stamps(colours))
    pairs = [(colours[row], depths[other]) for row, other in enumerate(depth_for) if colour_for[other] == row]
    if frames := [(colour, depth) for colour, depth in pairs if abs(colour.stamp - depth.stamp) <= apart * SECOND]:
        return list(frames)
    raise BadInputError(
        f"{bag.path}: no image of {colours[0].topic} is stamped within {apart:g} seconds of one of {depths[0].topic}. "
        f"To do without depth: --topics depth={NONE}"
    )


def _geometry(
    bag: Bag, tree: Tree, trajectory: Trajectory | None, frames: Sequence[FrameMessages]
) -> tuple[dict[int, Array], Array]:
    """The poses that are known, and colour_from_depth (n, 4, 4) of each frame."""
    colours, depths = [frame[0] for frame in frames], [frame[-1] for frame in frames]
    colour, depth, stamps = bag.frame_of(colours[0].topic), bag.frame_of(depths[0].topic), _stamps(colours)
    raw = trajectory.at(stamps) if trajectory else tree.between(tree.chain(colour)[-1], colour, stamps)
    axes = optical_axes(colour, raw)
    # Where tf does not say how the two lenses lie, they are taken to be in one place.
    offsets = colour_from_depth(tree, colour, depth if tree.are_joined(colour, depth) else colour, stamps, axes)
    offsets[np.isnan(offsets).any(axis=(1, 2))] = np.eye(4)
    if trajectory is None:
        return {}, offsets
    poses = raw @ axes
    moved = inverse(poses) @ trajectory.at(_stamps(depths)) @ axes
    moved[np.isnan(moved).any(axis=(1, 2))] = np.eye(4)
    return {index: pose for index, pose in enumerate(poses) if np.isfinite(pose).all()}, moved @ offsets


def _messages(bag: Bag, frames: Sequence[FrameMessages]) -> Iterator[list[Any]]:
    """Of each frame. What was logged ahead of its turn waits for it."""
    stream, waiting = bag.fetch([entry for frame in frames for entry in frame]), dict[BagMessage, Any]()
    for frame in frames:
        while not all(entry in waiting for entry in frame):
            entry, waiting[entry] = next(stream)
        yield [waiting.pop(entry) for entry in frame]


def _cameras(bag: Bag, topics: Topics) -> tuple[Size, CameraInfo | None, CameraInfo | None]:
    """The size at which frames are read, the colour camera and the depth sensor."""
    with _naming_topic(bag, topics.color):
        height, width = colour_of(bag.first(topics.color)).shape[:2]
    check_size(bag.path, width, height)
    camera = _camera(bag, topics.color, topics.color_info, (width, height)) if topics.color_info else None
    if not (topics.depth and topics.depth_info):
        return working_size(width, height), camera, None
    with _naming_topic(bag, topics.depth):
        rows, columns = depth_of(bag.first(topics.depth)).shape
    return working_size(width, height), camera, _camera(bag, topics.depth, topics.depth_info, (columns, rows))


def footage_of(bag: Bag, topics: Topics, pose: str | None, progress: Progress) -> Footage:
    size, camera, sensor = _cameras(bag, topics)
    tree = Tree(bag, pose_topic(bag, pose) or topics.color)
    trajectory = find_trajectory(bag, tree, topics.color, pose)

    colours, *depths = _entries(bag, [topics.color, topics.depth] if topics.depth else [topics.color], progress)
    apart = _MAX_SKEW_WITH_POSES if trajectory else _MAX_SKEW
    frames = _paired(bag, colours, depths[0], apart) if depths else [(entry,) for entry in colours]
    times = np.array([(frame[0].stamp - frames[0][0].stamp) / SECOND for frame in frames])
    numbers = thinned(times)
    frames = [frames[number] for number in numbers]
    poses, offsets = _geometry(bag, tree, trajectory, frames)

    def read(indices: Sequence[int]) -> Iterator[Frame]:
        for index, messages in zip(indices, _messages(bag, [frames[index] for index in indices]), strict=True):
            with _naming_topic(bag, topics.color):
                rgb, depth = image_at(colour_of(messages[0]), camera, size), None
            if camera and sensor and topics.depth:
                pinhole = camera.resized((size[0] // 2, size[1] // 2)).ideal()
                with _naming_topic(bag, topics.depth):
                    depth = depth_at(depth_of(messages[1]), sensor, pinhole, offsets[index])
            yield Frame(index, rgb, depth)

    used = {role: topic for role, topic in asdict(topics).items() if topic}
    used |= {"pose": trajectory.origin, "frame": trajectory.frame} if trajectory and poses else {}
    return Footage(
        bag.path,
        "rgbd" if sensor else "video",
        len(colours),
        len(frames),
        read,
        times[numbers].tolist(),
        np.array([[1, 0, 0.5], [0, 1, 0.5], [0, 0, 1]]) @ camera.resized(size).matrix if camera else None,
        poses,
        in_map=True,
        notes={"kind": "bag", "topics": used},
    )
