"""Whether a robot that stays where it is would be clear of a new room."""

from __future__ import annotations

import math
from collections.abc import Sequence

from vipscene_core.model.record import ObjectRecord, SceneRecord

_WALL = 0.1  # metres by which a wall reaches out from a room's outline
_STEP = 0.015  # metres: a wheel rolls over what is lower


def _to_box(item: ObjectRecord, x: float, y: float) -> float:
    dx, dy = x - item["position"][0], y - item["position"][1]
    cos, sin = math.cos(item["yaw"]), math.sin(item["yaw"])
    along, across = abs(dx * cos + dy * sin), abs(dy * cos - dx * sin)
    return math.hypot(max(along - item["size"][0] / 2, 0), max(across - item["size"][1] / 2, 0))


def _to_outline(outline: Sequence[Sequence[float]], x: float, y: float) -> float:
    corners, point = [complex(*corner) for corner in outline], complex(x, y)
    edges = [(a, b - a) for a, b in zip(corners, [*corners[1:], corners[0]], strict=True) if a != b]
    return min(abs(start + edge * min(max(((point - start) / edge).real, 0), 1) - point) for start, edge in edges)


def obstacle(scene: SceneRecord, position: Sequence[float], radius: float, height: float) -> str | None:
    """What in a scene.json would cut an upright cylinder about a robot's origin, going by boxes."""
    x, y, z = position
    for item in (*scene["objects"], *scene.get("doors", ())):
        low, high = item["position"][2], item["position"][2] + item["size"][2]
        if low < z + height and high > max(z - height, _STEP) and _to_box(item, x, y) < radius:
            return str(item["id"])
    for room in scene["rooms"]:
        if not room.get("outdoor") and _to_outline(room["outline"], x, y) < radius + _WALL:
            return "a wall"
    return None
