"""Putting a world into a running simulator, in place of the room before it."""

from vipscene_ros.spawning.swap import Order, Spawner

__all__ = ["Order", "Spawner"]
