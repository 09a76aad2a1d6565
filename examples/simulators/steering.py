"""Following a route with robot.urdf. Needs only the standard library, so that Gazebo's Python can use it."""

import json
import math
import sys
from pathlib import Path

ROBOT = Path(__file__).with_name("robot.urdf").absolute()
WHEEL_RADIUS, TRACK = 0.04, 0.22
SPEED, LOOK_AHEAD = 0.3, 0.12


class Driver:
    def __init__(self, waypoints: list[list[float]]) -> None:
        self.ahead, self.length = list(waypoints), sum(map(math.dist, waypoints, waypoints[1:]))
        self.touches = 0

    def busy(self, seconds: float) -> bool:
        """Until it has arrived, or has clearly failed to."""
        return bool(self.ahead) and seconds < 15 + 4 * self.length / SPEED

    def wheels(self, x: float, y: float, yaw: float) -> list[float]:
        """Left and right, in rad/s. It turns on the spot until it faces the next waypoint."""
        while self.ahead and math.dist((x, y), self.ahead[0]) < LOOK_AHEAD:
            self.ahead.pop(0)
        if not self.ahead:
            return [0.0, 0.0]
        error = math.remainder(math.atan2(self.ahead[0][1] - y, self.ahead[0][0] - x) - yaw, math.tau)
        speed, turn = SPEED * max(0.0, 1 - abs(error)), max(-1.5, min(3 * error, 1.5))
        return [(speed + side * turn * TRACK / 2) / WHEEL_RADIUS for side in (-1, 1)]

    def finish(self) -> None:
        print(json.dumps({"arrived": not self.ahead, "metres": round(self.length, 2), "touches": self.touches}))
        sys.exit(1 if self.ahead or self.touches else 0)
