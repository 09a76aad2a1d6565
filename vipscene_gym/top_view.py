"""An episode as seen from above."""

from __future__ import annotations

from collections.abc import Sequence

import numpy as np
import shapely
from numpy.typing import ArrayLike, NDArray
from PIL import Image, ImageDraw

from sim_export.people import BODY_RADIUS
from sim_export.pose import Array
from vipscene_core.tasks import Episode
from vipscene_gym.stage import Stage

_SIDE = 512  # pixels
_MARGIN = 1.0  # metres round the floor


def top_view(stage: Stage, episode: Episode, trail: Sequence[Array], yaw: float, people: Array) -> NDArray[np.uint8]:
    """Obstacles are grey, the goal and the shortest path green, the robot and its trail blue, and people orange."""
    low, high = np.reshape(stage.drivable.bounds, (2, 2))
    scale, image = _SIDE / ((high - low).max() + 2 * _MARGIN), Image.new("RGB", (_SIDE, _SIDE), "white")
    draw, goal, robot = ImageDraw.Draw(image), episode["goal"], stage.robot

    def pixels(points: ArrayLike) -> list[float]:
        return list(((np.asarray(points) - (low + high) / 2) * (scale, -scale) + _SIDE / 2).ravel().tolist())

    # The largest first, since a building's walls are one polygon with the others in its holes.
    for part in sorted(shapely.get_parts(stage.solid), key=lambda each: -each.envelope.area):
        for index, ring in enumerate(shapely.get_rings(part)):
            draw.polygon(pixels(ring.coords), fill="white" if index else "grey")
    for point in goal.get("view_points", [goal["position"][:2]]):
        draw.circle(pixels(point), goal["radius"] * scale, fill="lightgreen")
    draw.line(pixels(episode["shortest_path"]), fill="green")
    draw.line(pixels(trail), fill="royalblue", width=2)
    for person in people:
        draw.circle(pixels(person[:2]), BODY_RADIUS * scale, fill="orange")
    draw.circle(pixels(trail[-1]), robot.radius * scale, fill="royalblue")
    nose = trail[-1] + robot.radius * np.array([np.cos(yaw), np.sin(yaw)])
    draw.line(pixels([trail[-1], nose]), fill="white", width=2)
    return np.array(image)
