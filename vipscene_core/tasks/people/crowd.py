"""A crowd that goes from place to place, simulated by JuPedSim's collision-free speed model."""

from __future__ import annotations

import math
from collections.abc import Callable, Sequence
from dataclasses import dataclass

import jupedsim
import numpy as np
import shapely

from sim_export.pose import Array
from vipscene_core.tasks.people.places import Place

TICK = 0.2
"""Seconds between the positions that are recorded."""
RADIUS = 0.23
"""Metres that the model keeps free round each person: the body, and a margin for cutting corners between ticks."""
_SUBSTEPS = 10  # of a tick
_DURATION, _WINDING_DOWN = 90.0, 10.0  # seconds in which people set out, and more in which they may still arrive
_SPEEDS = 0.9, 1.4  # metres a second, indoors
_PAUSES = 2.0, 10.0  # seconds
_TIME_GAP = 0.5  # seconds kept to the person ahead
_ARRIVED = 0.25  # metres from a place
_STUCK, _PATIENCE = 0.3, 8  # who gains fewer metres in so many ticks gives way, and goes elsewhere
_RANGE = 25.0  # metres within which the next place is sought


@dataclass
class _Walker:
    agent: int
    speed: float
    place: int
    leaves_at: float
    """Infinite while walking."""
    set_out: int = 0
    """The tick at which it last did."""


class _Crowd:
    def __init__(self, floor: shapely.Polygon, places: Sequence[Place], count: int, rng: np.random.Generator) -> None:
        self._places, self._positions, self._rng = places, np.array([place.position for place in places]), rng
        model = jupedsim.CollisionFreeSpeedModel()
        self._simulation = simulation = jupedsim.Simulation(model=model, geometry=floor, dt=TICK / _SUBSTEPS)
        stage = simulation.add_direct_steering_stage()
        route = {"stage_id": stage, "journey_id": simulation.add_journey(jupedsim.JourneyDescription([stage]))}
        self.walkers = []
        for place in rng.choice(len(places), count, replace=False).tolist():
            body = {"position": places[place].position, "radius": RADIUS, "time_gap": _TIME_GAP, "desired_speed": 0}
            agent = simulation.add_agent(jupedsim.CollisionFreeSpeedModelAgentParameters(**body, **route))
            simulation.agent(agent).target = places[place].position
            self.walkers.append(_Walker(agent, rng.uniform(*_SPEEDS), place, rng.uniform(1, _PAUSES[1] / 2)))
        self.states: list[list[tuple[float, ...]]] = []
        self._record()

    def _record(self) -> None:
        state = []
        for walker in self.walkers:
            facing = self._places[walker.place].facing if walker.leaves_at < math.inf else None
            state.append((*self._simulation.agent(walker.agent).position, math.nan if facing is None else facing))
        self.states.append(state)

    def _set_out(self, walker: _Walker, position: Sequence[float]) -> None:
        """For a place that is nobody's: one within range, or else the nearest."""
        distances = np.linalg.norm(self._positions - position, axis=1)
        distances[[each.place for each in self.walkers]] = np.inf
        walker.place = int(self._rng.choice(np.flatnonzero(distances <= max(_RANGE, distances.min()))))
        walker.leaves_at, walker.set_out = math.inf, len(self.states)
        agent = self._simulation.agent(walker.agent)
        agent.target, agent.model.desired_speed = self._places[walker.place].position, walker.speed

    def _stop(self, walker: _Walker, until: float) -> None:
        walker.leaves_at, self._simulation.agent(walker.agent).model.desired_speed = until, 0

    def _gained(self, index: int) -> float:
        return math.dist(self.states[-1][index][:2], self.states[-_PATIENCE][index][:2])

    def tick(self, now: float) -> None:
        for index, walker in enumerate(self.walkers):
            position = self.states[-1][index][:2]
            if walker.leaves_at < math.inf:
                if walker.leaves_at <= now < _DURATION:
                    self._set_out(walker, position)
            elif math.dist(position, self._places[walker.place].position) < _ARRIVED:
                self._stop(walker, now + self._rng.uniform(*_PAUSES))
            elif len(self.states) - walker.set_out > _PATIENCE and self._gained(index) < _STUCK:
                self._set_out(walker, position)
        self._simulation.iterate(_SUBSTEPS)
        self._record()


def simulate(
    floor: shapely.Polygon,
    places: Sequence[Place],
    count: int,
    rng: np.random.Generator,
    progress: Callable[[float], None],
) -> Array:
    """(ticks, people, 3): x, y, and while pausing at furniture the yaw towards it, else NaN.

    There must be more places than people.
    """
    crowd = _Crowd(floor, places, count, rng)
    for tick in range(ticks := round((_DURATION + _WINDING_DOWN) / TICK)):
        progress(tick / ticks)
        crowd.tick(tick * TICK)
    return np.array(crowd.states)
