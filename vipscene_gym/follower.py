"""A controller that follows an episode's shortest path, as a teacher or a check."""

from __future__ import annotations

import math

import gymnasium
import numpy as np
from numpy.typing import NDArray

from vipscene_gym.env import NavigationEnv
from vipscene_gym.stage import TIME_STEP

_CLOSE = 1e-4  # metres from a waypoint, and radians from its bearing; an action in single precision does no better


class ShortestPathFollower:
    """Turns on the spot at each bend, and pays no heed to people. Make one after each reset."""

    def __init__(self, env: gymnasium.Env) -> None:
        assert isinstance(env.unwrapped, NavigationEnv)
        self._env = env.unwrapped
        self._ahead = list(self._env.episode["shortest_path"])

    def action(self) -> NDArray[np.float32]:
        env = self._env
        while len(self._ahead) > 1 and math.dist(env.position, self._ahead[0]) < _CLOSE:
            self._ahead.pop(0)
        x, y = self._ahead[0] - env.position
        turn = math.remainder(math.atan2(y, x) - env.yaw, math.tau)
        length = math.hypot(x, y) if abs(turn) < _CLOSE else 0.0
        shares = np.divide((length, turn), (env.settings.max_speed, env.settings.max_turn_rate)) / TIME_STEP
        return np.clip(shares, -1, 1).astype(np.float32)
