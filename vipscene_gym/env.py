"""PointNav and ObjectNav for a round robot with a differential drive. Nothing that it touches moves."""

from __future__ import annotations

import math
from functools import lru_cache, partial
from pathlib import Path
from typing import Any, ClassVar

import gymnasium
import numpy as np
from gymnasium import spaces
from numpy.typing import NDArray

from sim_export.errors import BadInputError
from sim_export.pose import Pose
from vipscene_core import catalogue
from vipscene_core.layout import MAX_COORDINATE
from vipscene_core.tasks import Episode, score
from vipscene_gym.proxemics import Proxemics
from vipscene_gym.sensors import Camera, Lidar, Scenery
from vipscene_gym.settings import Settings
from vipscene_gym.stage import TIME_STEP, Stage
from vipscene_gym.top_view import top_view
from vipscene_gym.worlds import Worlds, find_worlds

SUCCESS_REWARD, STEP_COST, COLLISION_COST = 2.5, 0.01, 0.02
"""Beside a reward of 1 for each metre by which the geodesic shrinks."""
_KEPT = 8  # worlds that stay in memory
_FAR = 3 * MAX_COORDINATE  # metres: no two points of a world are further apart
_OUR_CLASSES = 1000  # the built-in class numbers are below this, so a policy still fits when the catalogue grows
_ROUNDING = 0.01  # metres

Observation = dict[str, Any]
Info = dict[str, Any]


class NavigationEnv(gymnasium.Env[Observation, NDArray[np.float32]]):
    """An action is the speed and the rate of turn, each from -1 to 1. An episode ends when the robot has arrived."""

    metadata = {"render_modes": ["rgb_array"], "render_fps": round(1 / TIME_STEP)}  # noqa: RUF012
    kind: ClassVar[str]
    episode: Episode
    """The one under way."""

    def __init__(self, worlds: Worlds, **settings: Any) -> None:
        self.settings = chosen = Settings.of(**settings)
        self.worlds, self.render_mode = find_worlds(worlds, chosen.split), chosen.render_mode
        self.action_space = spaces.Box(-1, 1, (2,), np.float32)
        odometry = {"gps": spaces.Box(-_FAR, _FAR, (2,)), "compass": spaces.Box(-math.pi, math.pi, (1,))}
        self.observation_space = spaces.Dict(chosen.sensor_spaces() | odometry | self._goal_space())
        self._lidar = Lidar(chosen.lidar_rays, chosen.max_range)
        self._camera = Camera([name for name in chosen.sensors if name != "lidar"], chosen.image_size, chosen.max_range)
        self._stages, self._scenery = lru_cache(_KEPT)(partial(Stage, kind=self.kind)), lru_cache(1)(Scenery)
        self._left_in_world = 0

    def _goal_space(self) -> dict[str, spaces.Space]:
        raise NotImplementedError

    def _goal_observation(self) -> Observation:
        raise NotImplementedError

    def episodes(self, world: Path) -> list[Episode]:
        """Those of one of `worlds`."""
        return self._stages(world).episodes

    def _draw_stage(self) -> Stage:
        """A world that is too small to have an episode gives its turn to the next."""
        first = int(self.np_random.integers(len(self.worlds)))
        for offset in range(len(self.worlds)):
            if (stage := self._stages(self.worlds[(first + offset) % len(self.worlds)])).episodes:
                return stage
        raise BadInputError(f"none of the worlds has room for an episode of {self.kind}")

    def _choose(self, world: Any = None, episode: str | None = None, **unknown: Any) -> Episode:
        """Go on to the world and the episode that are named, or else drawn."""
        if unknown:
            raise BadInputError(f"the options of reset are world and episode, not {', '.join(unknown)}")
        if world is not None:
            if not (named := [each for each in self.worlds if each.name == world or each == Path(world).absolute()]):
                raise BadInputError(f"{world} is none of the environment's worlds")
            self._stage, self._left_in_world = self._stages(named[0]), self.settings.episodes_per_world
        elif not self._left_in_world:
            self._stage, self._left_in_world = self._draw_stage(), self.settings.episodes_per_world
        self._left_in_world -= 1
        if not (found := [each for each in self._stage.episodes if episode in (None, each["id"])]):
            raise BadInputError(f"{self._stage.folder} has no {self.kind} episode {episode or ''}".strip())
        return found[self.np_random.integers(len(found))]

    def reset(self, *, seed: int | None = None, options: dict[str, Any] | None = None) -> tuple[Observation, Info]:
        """`options` may name a `world`, by its path or its folder's name, and an `episode`, by its id."""
        super().reset(seed=seed)
        if seed is not None:
            self._left_in_world = 0
        self.episode = episode = self._choose(**options or {})
        stage, start, goal = self._stage, episode["start_pose"], episode["goal"]
        self.position, self.yaw = np.array(start["position"][:2], float), start["yaw"]
        self._ends = np.array(goal.get("view_points", [goal["position"][:2]]))
        self._field, self._distance = stage.field(episode), episode["geodesic"]
        self._trail, self._collisions, self._proxemics = [self.position], 0, Proxemics(stage.robot.radius)
        self._people = stage.people_at(0)
        self._proxemics.add(self.position, self._people, 0.0)
        names = {"world": stage.folder.name, "episode_id": episode["id"], "instruction": episode["instruction"]}
        return self._observe(), self._info() | names

    def _drive(self, action: NDArray[np.float32]) -> bool:
        """Along the chord of the arc. Where that would touch something the robot only turns, and this is false."""
        if np.shape(action) != (2,) or math.isnan(action[0] + action[1]):
            raise BadInputError(f"an action is two numbers, the speed and the rate of turn, not {action!r:.60}")
        speed, rate = (min(max(float(share), -1.0), 1.0) * TIME_STEP for share in action)
        length, turn = speed * self.settings.max_speed, rate * self.settings.max_turn_rate
        move = length * np.array([math.cos(self.yaw + turn / 2), math.sin(self.yaw + turn / 2)])
        is_clear = self._stage.can_drive(self.position, move)
        self.position, self.yaw = self.position + move * is_clear, math.remainder(self.yaw + turn, math.tau)
        return is_clear

    def step(self, action: NDArray[np.float32]) -> tuple[Observation, float, bool, bool, Info]:
        is_clear, stage, before = self._drive(action), self._stage, self._distance
        self._people = stage.people_at(len(self._trail))
        self._trail.append(self.position)
        self._collisions += not is_clear
        is_touching = self._proxemics.add(self.position, self._people, TIME_STEP)
        straight = float(np.hypot(*(self._ends - self.position).T).min())
        arrived = straight <= self.episode["goal"]["radius"]
        about = before + self.settings.max_speed * TIME_STEP + _ROUNDING
        self._distance = straight if arrived else stage.geodesic(self._field, self.position, about)
        reward = before - self._distance + SUCCESS_REWARD * arrived - STEP_COST
        reward -= COLLISION_COST * (is_touching or not is_clear)
        truncated, info = not arrived and len(self._trail) > self.settings.max_steps, self._info()
        if arrived or truncated:
            info |= vars(score(self.episode, np.array(self._trail).tolist(), distance_to_goal=self._distance))
        return self._observe(), reward, arrived, truncated, info

    def _info(self) -> Info:
        own = {"success": False, "spl": 0.0, "distance_to_goal": self._distance, "collisions": self._collisions}
        return own | self._proxemics.info

    def _observe(self) -> Observation:
        stage, start = self._stage, self.episode["start_pose"]
        travelled = complex(*(self.position - start["position"][:2])) * np.exp(-1j * start["yaw"])
        observation = self._goal_observation() | {
            "gps": np.array([travelled.real, travelled.imag], np.float32),
            "compass": np.array([math.remainder(self.yaw - start["yaw"], math.tau)], np.float32),
        }
        if "lidar" in self.settings.sensors:
            observation["lidar"] = self._lidar.scan(stage, self.position, self.yaw, self._people)
        if self._camera.sensors:
            pose = Pose((self.position[0], self.position[1], stage.robot.height), (0.0, 0.0, self.yaw))
            observation |= self._scenery(stage.folder).images(self._camera, pose, self._people)
        return observation

    def render(self) -> Any:
        """From above, in the mode "rgb_array"."""
        return top_view(self._stage, self.episode, self._trail, self.yaw, self._people) if self.render_mode else None

    def close(self) -> None:
        self._stages.cache_clear()
        self._scenery.cache_clear()


class PointNavEnv(NavigationEnv):
    kind = "pointnav"

    def _goal_space(self) -> dict[str, spaces.Space]:
        low, high = np.array([(0, -math.pi), (_FAR, math.pi)], np.float32)
        return {"pointgoal_with_gps_compass": spaces.Box(low, high)}

    def _goal_observation(self) -> Observation:
        x, y = (self._ends[0] - self.position).tolist()
        polar = math.hypot(x, y), math.remainder(math.atan2(y, x) - self.yaw, math.tau)
        return {"pointgoal_with_gps_compass": np.array(polar, np.float32)}


class ObjectNavEnv(NavigationEnv):
    kind = "objectnav"

    def _goal_space(self) -> dict[str, spaces.Space]:
        highest = max(kind.number for kind in catalogue.categories().values())
        return {"objectgoal": spaces.Discrete(max(_OUR_CLASSES, highest + 1))}

    def _goal_observation(self) -> Observation:
        return {"objectgoal": np.int64(catalogue.nearest(self.episode["goal"]["category"]).number)}
