"""Train PPO on lidar PointNav, and score it on floor plans that it never saw, beside two simple policies.

pip install stable-baselines3
vipscene batch examples/training/flats.yaml --out out/flats
python examples/training/ppo.py out/flats [--decisions N] [--save policy.zip]
"""

import argparse
import time
from collections.abc import Callable
from pathlib import Path
from typing import Any

import gymnasium
import numpy as np
import torch
from stable_baselines3 import PPO
from stable_baselines3.common.vec_env import DummyVecEnv

SECTORS, BEARINGS, REPEAT = 48, 12, 3
MOVES = np.float32([(1, 0), (1, 0.5), (1, -0.5), (0.4, 1), (0.4, -1), (0, 1), (0, -1), (-0.5, 0)])
EPISODES_PER_WORLD = 25


class Compact(gymnasium.Wrapper):
    """One short vector to see, and a few moves to choose from, each of which is held for some steps."""

    def __init__(self, env: gymnasium.Env) -> None:
        super().__init__(env)
        self.action_space = gymnasium.spaces.Discrete(len(MOVES))
        self.observation_space = gymnasium.spaces.Box(-3, 3, (2 * SECTORS + BEARINGS + 4 + len(MOVES),))
        self.collisions, self.trail = 0, []

    def _visits(self, observation: dict[str, Any]) -> np.ndarray:
        """How long the robot has been nearby in each direction, by odometry. It lets a policy leave a dead end."""
        self.trail.append(complex(*observation["gps"]))
        past = (np.array(self.trail) - self.trail[-1]) * np.exp(-1j * observation["compass"][0])
        near = past[(abs(past) > 0.3) & (abs(past) < 2.5)]
        bearings = np.round(np.angle(near) / (2 * np.pi) * BEARINGS).astype(int) % BEARINGS
        return np.log1p(np.bincount(bearings, minlength=BEARINGS)) / 2

    def _features(self, observation: dict[str, Any], move: int, has_bumped: bool) -> np.ndarray:
        nearest = observation["lidar"].reshape(SECTORS, -1).min(axis=1).clip(0.2, 6)
        distance, bearing = observation["pointgoal_with_gps_compass"]
        goal = min(distance / 3, 3), 2 * np.cos(bearing), 2 * np.sin(bearing), has_bumped
        parts = nearest / 2 - 1, 0.5 / nearest - 0.5, self._visits(observation), goal, np.arange(len(MOVES)) == move
        return np.concatenate(parts, dtype=np.float32)

    def reset(self, **keywords: Any) -> tuple[np.ndarray, dict[str, Any]]:
        observation, info = self.env.reset(**keywords)
        self.collisions, self.trail = 0, []
        return self._features(observation, -1, False), info

    def step(self, move: int) -> tuple[np.ndarray, float, bool, bool, dict[str, Any]]:
        total = 0.0
        for _ in range(REPEAT):
            observation, reward, arrived, truncated, info = self.env.step(MOVES[move])
            total += float(reward)
            if arrived or truncated:
                break
        has_bumped, self.collisions = info["collisions"] > self.collisions, info["collisions"]
        return self._features(observation, move, has_bumped), total, arrived, truncated, info


def make(worlds: Path, split: str, **settings: Any) -> gymnasium.Env:
    name = "vipscene_gym:vipscene/PointNav-v0"
    return gymnasium.make(name, worlds=worlds, split=split, sensors=("lidar",), lidar_rays=3 * SECTORS, **settings)


def train(worlds: Path, decisions: int) -> PPO:
    envs = DummyVecEnv([lambda: Compact(make(worlds, "train", max_steps=600))] * 32)
    network = {"net_arch": [128, 128], "activation_fn": torch.nn.ReLU}
    updates = {"n_steps": 128, "batch_size": 512, "n_epochs": 4, "learning_rate": lambda left: 1e-3 * left}
    model = PPO("MlpPolicy", envs, policy_kwargs=network, gamma=0.98, ent_coef=0.01, seed=1, device="cpu", **updates)
    return model.learn(decisions)


def straight_at_the_goal(observation: dict[str, Any]) -> np.ndarray:
    bearing = observation["pointgoal_with_gps_compass"][1]
    return np.float32([abs(bearing) < 0.2, np.clip(5 * bearing, -1, 1)])


def evaluate(name: str, env: Any, policy: Callable[[Any], Any]) -> None:
    ends = []
    for world in env.unwrapped.worlds:
        for episode in env.unwrapped.episodes(world)[:EPISODES_PER_WORLD]:
            observation, _ = env.reset(options={"world": world, "episode": episode["id"]})
            arrived = truncated = False
            while not (arrived or truncated):
                observation, _, arrived, truncated, info = env.step(policy(observation))
            ends.append((info["success"], info["spl"]))
    success, spl = np.mean(ends, axis=0)
    print(
        f"{name}: success {success:.1%}, SPL {spl:.2f}, over {len(ends)} episodes in {len(env.unwrapped.worlds)} worlds"
    )


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("worlds", type=Path, help="a batch")
    parser.add_argument("--decisions", type=int, default=2_000_000, help=f"to train for, of {REPEAT} steps each")
    parser.add_argument("--split", default="test", help="to score on")
    parser.add_argument("--save", type=Path, help="where to keep the policy")
    arguments = parser.parse_args()
    torch.set_num_threads(1)  # the network is too small to gain from more
    unseen, began = make(arguments.worlds, arguments.split), time.process_time()
    model = train(arguments.worlds, arguments.decisions)
    print(f"Trained for {(time.process_time() - began) / 60:.1f} minutes of one core")
    if arguments.save:
        model.save(arguments.save)
    evaluate("PPO", Compact(unseen), lambda observation: int(model.predict(observation)[0]))
    evaluate("Straight line", unseen, straight_at_the_goal)
    unseen.action_space.seed(1)
    evaluate("Random", unseen, lambda _: unseen.action_space.sample())


if __name__ == "__main__":
    main()
