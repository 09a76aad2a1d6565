"""Telling apart the robots in one bag. Each has a namespace with its tf topics, and may use the same frame names."""

from __future__ import annotations

from collections.abc import Iterable

from vipscene_core.footage.bag.storage import Bag

ROOT = "/"


def namespace_of(topic: str) -> str:
    """With a slash at each end."""
    return ROOT + "".join(f"{part}/" for part in topic.strip("/").split("/")[:-1])


def robot_of(bag: Bag, topic: str) -> str:
    """The innermost namespace round the topic that has a tf topic, or else the root."""
    robots = map(namespace_of, bag.topics_of("TFMessage"))
    return max(filter(namespace_of(topic).startswith, robots), key=len, default=ROOT)


def of_same_robot(bag: Bag, topic: str, others: Iterable[str]) -> list[str]:
    """Those of `others` that are not in the namespace of another robot than the topic's."""
    own = robot_of(bag, topic)
    return [other for other in others if own == ROOT or own.startswith(robot_of(bag, other))]
