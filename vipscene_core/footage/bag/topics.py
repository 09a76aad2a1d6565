"""Which of a bag's topics are the camera's."""

from __future__ import annotations

import re
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from typing import Any

from sim_export.errors import BadInputError
from vipscene_core.footage.bag.robots import of_same_robot
from vipscene_core.footage.bag.storage import Bag

NONE = "none"
"""In place of a topic: do without."""
PNG, JPEG = b"\x89PNG", b"\xff\xd8"
_SIGNATURE_WITHIN = 16  # bytes: compressedDepth puts a header of 12 before its PNG
_COLOUR_ENCODINGS = ("rgb", "bgr", "bayer", "yuv", "yuyv", "uyvy", "nv", "mono8", "8uc")


@dataclass(frozen=True)
class Topics:
    color: str
    color_info: str | None
    depth: str | None
    depth_info: str | None


def best_topic(bag: Bag, role: str, candidates: Sequence[str], rank: Callable[[str], Any]) -> str | None:
    """The one candidate that ranks highest. A tie is for the user to settle."""
    best = [topic for topic in candidates if rank(topic) == max(map(rank, candidates))]
    if len(best) > 1:
        raise BadInputError(
            f"{bag.path}: the {role} could come from {' or '.join(best)}. Name one: --topics {role}={best[0]}"
        )
    return best[0] if best else None


def named_topic(bag: Bag, role: str, name: str, candidates: Sequence[str]) -> str:
    for topic in candidates:
        if topic.lstrip("/") == name.lstrip("/"):
            return topic
    offer = f"Choose among {', '.join(candidates)}" if candidates else "It has none"
    raise BadInputError(f"{bag.path}: topics: {role}={name} is no such topic of the bag. {offer}.")


def _namespace(topic: str) -> str:
    """Where image_transport puts an image's camera_info."""
    return re.sub("/(compressed|compressedDepth|zstd)$", "", topic).rpartition("/")[0]


def _encoding(bag: Bag, topic: str) -> str:
    return str(bag.first(topic).encoding if bag.types[topic] == "Image" else bag.first(topic).format).lower()


def _is_depth(bag: Bag, topic: str) -> bool:
    """Infrared images have 16 bits too, and some drivers call their depth mono16."""
    encoding, words = _encoding(bag, topic), re.findall("[a-z]+", topic.lower())
    if encoding.startswith(("16uc1", "32fc1")):
        return not {"ir", "infra", "confidence", "disparity"} & set(words)
    if "compresseddepth" in encoding:
        return not encoding.startswith(_COLOUR_ENCODINGS)
    return encoding.startswith(("mono16", "png")) and "depth" in words


def _is_decodable(bag: Bag, topic: str) -> bool:
    """`ros2 bag record -a` subscribes to every transport, also to those that cannot encode the camera's images."""
    if bag.types[topic] == "Image":
        return True
    start = bytes(bag.first(topic).data[:_SIGNATURE_WITHIN])
    return PNG in start or (start.startswith(JPEG) and not _is_depth(bag, topic))


def _infos(bag: Bag) -> list[str]:
    """A camera that was never calibrated sends zeros."""
    return [topic for topic in bag.topics_of("CameraInfo") if bag.first(topic).k[0] > 0]


def _info_match(bag: Bag, image: str, info: str) -> tuple[bool, bool]:
    """Whether they share their namespace, and their frame."""
    return _namespace(image) == _namespace(info), bag.frame_of(image) == bag.frame_of(info) != ""


def _info_for(bag: Bag, role: str, image: str, named: Mapping[str, str]) -> str | None:
    if role in named:
        return named_topic(bag, role, named[role], _infos(bag))
    related = [info for info in _infos(bag) if any(_info_match(bag, image, info))]
    distinct = {(bag.first(info).k.tobytes(), _info_match(bag, image, info)): info for info in reversed(related)}
    return best_topic(bag, role, sorted(distinct.values()), lambda info: _info_match(bag, image, info))


def _has_colours(bag: Bag, topic: str) -> bool:
    return not _encoding(bag, topic).startswith(("mono", "8uc1", "16uc1", "32fc1"))


def _best_per_camera(bag: Bag, images: Sequence[str]) -> list[str]:
    """Of a camera's raw, rectified, grey and compressed topics, the one that has lost least."""

    def quality(topic: str) -> tuple[bool, bool, int, bool, bool]:
        is_raw = bag.types[topic] == "Image"
        return _is_decodable(bag, topic), _has_colours(bag, topic), bag.counts[topic], is_raw, "rect" not in topic

    return sorted({(_namespace(topic), bag.frame_of(topic)): topic for topic in sorted(images, key=quality)}.values())


def _has_info(bag: Bag, image: str) -> bool:
    """A detector's drawing, or depth in false colours, has none beside it."""
    return any(_info_match(bag, image, info)[0] for info in _infos(bag))


def _colour(bag: Bag, images: Sequence[str], named: Mapping[str, str]) -> str:
    colours = [topic for topic in images if not _is_depth(bag, topic)]
    if "color" in named:
        return named_topic(bag, "color", named["color"], colours)

    def rank(topic: str) -> tuple[bool, bool, bool]:
        return _is_decodable(bag, topic), _has_colours(bag, topic), _has_info(bag, topic)

    if chosen := best_topic(bag, "color", _best_per_camera(bag, colours), rank):
        return chosen
    held = ", ".join(sorted(bag.types)[:20]) or "no messages"
    raise BadInputError(f"{bag.path}: the bag has no colour images (Image or CompressedImage). It holds {held}.")


def _depth(bag: Bag, images: Sequence[str], colour: str, named: Mapping[str, str]) -> str | None:
    depths = [topic for topic in images if _is_depth(bag, topic)]
    if "depth" in named:
        return None if named["depth"] == NONE else named_topic(bag, "depth", named["depth"], depths)

    def shared_parts(topic: str) -> int:
        same = [a == b for a, b in zip(topic.split("/"), colour.split("/"), strict=False)]
        return [*same, False].index(False)

    cameras = _best_per_camera(bag, of_same_robot(bag, colour, depths))
    nearest = max(map(shared_parts, cameras), default=0)

    def rank(topic: str) -> tuple[bool, bool, bool, int]:
        """Aligned to the colour or of the same device; of those, one that can be decoded."""
        is_aligned = bag.frame_of(topic) == bag.frame_of(colour)
        return is_aligned or shared_parts(topic) == nearest, _is_decodable(bag, topic), is_aligned, shared_parts(topic)

    return best_topic(bag, "depth", cameras, rank)


def choose_topics(bag: Bag, named: Mapping[str, str]) -> Topics:
    images = bag.topics_of("Image", "CompressedImage")
    colour = _colour(bag, images, named)
    colour_info, depth = _info_for(bag, "color_info", colour, named), _depth(bag, images, colour, named)
    if depth is None:
        return Topics(colour, colour_info, None, None)
    depth_info = _info_for(bag, "depth_info", depth, named)
    for role, image, info in (("color_info", colour, colour_info), ("depth_info", depth, depth_info)):
        if info is None:
            raise BadInputError(
                f"{bag.path}: no calibrated CameraInfo belongs to {image}, so its depth cannot be used. "
                f"Give --topics {role}=TOPIC, or do without: --topics depth={NONE}"
            )
    return Topics(colour, colour_info, depth, depth_info)
