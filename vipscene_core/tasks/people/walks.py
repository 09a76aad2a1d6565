"""From a world to the people who walk in it."""

from __future__ import annotations

import math
from collections.abc import Callable, Iterator, Sequence
from itertools import count as numbers

import numpy as np
import shapely
from scipy.ndimage import binary_erosion

from sim_export.people import BODY_HEIGHT, Person
from sim_export.pose import Array, Vec2
from vipscene_core.runtime.seeds import derive_seed
from vipscene_core.tasks.free_space import free_space
from vipscene_core.tasks.people.crowd import RADIUS, TICK, simulate
from vipscene_core.tasks.people.places import find_places
from vipscene_core.tasks.site import Site, lattice

_ROOM = RADIUS + 0.02  # metres on each side of a way that people take
_STANDING_ROOM = 0.05  # metres more, where they stop
_TURN = 1.0  # radians a tick, at most
_WALKING = 0.25  # metres a second, below which somebody is shuffling, and does not face the way they go
_ABOUT_TURN = 8  # ticks for which everybody stands at each end of the round
_PLACES_EACH = 1.25  # with fewer places for each person, there is nowhere left to go


def _yaws(states: Array) -> Array:
    """For one person's (ticks, 3) states. They turn towards where they go, or to what they stand at."""
    moves = np.gradient(states[:, :2], TICK, axis=0)
    wanted = np.where(np.hypot(*moves.T) > _WALKING, np.arctan2(moves[:, 1], moves[:, 0]), states[:, 2])
    yaws = [float(np.nan_to_num(states[0, 2]))]
    wanted[-_ABOUT_TURN:] = yaws[0]  # so that the round closes
    for aim in wanted[1:].tolist():
        turn = 0.0 if math.isnan(aim) else math.remainder(aim - yaws[-1], math.tau)
        yaws.append(yaws[-1] + min(max(turn, -_TURN), _TURN))
    return np.array(yaws)


def _person(name: str, states: Array) -> Person:
    """A pause keeps two waypoints at each end, so that Gazebo's spline through them stands still too."""
    poses = np.c_[states[:, :2], np.zeros(len(states)), _yaws(states)].round(3)
    is_still = np.r_[False, (poses[1:] == poses[:-1]).all(axis=1)]
    needed = ~binary_erosion(is_still, np.ones(5))
    return Person(name, np.c_[(np.arange(len(poses)) * TICK).round(3), poses][needed])


def _there_and_back(states: Array) -> Array:
    """A walk that is clear is also clear backwards, and so ends where it began, ready to repeat."""
    first, last = (states[[end] * _ABOUT_TURN] for end in (0, -1))
    return np.concatenate([states, last, states[::-1], first])


def _names(site: Site) -> Iterator[str]:
    return (name for number in numbers(1) if (name := f"person_{number}") not in site.models)


def make_people(
    site: Site, count: int, kept_free: Sequence[Vec2], seed: int, progress: Callable[[float], None]
) -> tuple[Person, ...]:
    """As many as the floor has room for. None of them stops near the points that are `kept_free`."""
    rng, ways = np.random.default_rng(derive_seed(seed, "people")), free_space(site.world, _ROOM, BODY_HEIGHT)
    spots = lattice(ways.buffer(-_STANDING_ROOM).intersection(shapely.union_all(site.polygons)))
    places = find_places(site, spots, kept_free, count, rng)
    if not (count := min(count, int(len(places) / _PLACES_EACH))):
        return ()
    floor = ways.buffer(_ROOM, quad_segs=2).simplify(0.005)  # with the gaps shut that nobody fits through
    states = _there_and_back(simulate(floor, places, count, rng, progress))
    return tuple(map(_person, _names(site), states.swapaxes(0, 1)))
