"""The check People: no actor walks into a model or into another actor."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from dataclasses import replace

import numpy as np
import shapely
from scipy.spatial import KDTree

from sim_export.certificate.contacts import Probe
from sim_export.certificate.parts import BoxIndex, Indices, bounds_of, thinned
from sim_export.certificate.verdict import TOLERANCE, Check, Finding
from sim_export.certificate.waivers import Waivers
from sim_export.people import BODY_HEIGHT, BODY_RADIUS, Person
from sim_export.pose import Array

_STEP_OVER = 0.05  # metres: what is lower stops nobody
_SPINE = np.linspace(_STEP_OVER + BODY_RADIUS, BODY_HEIGHT - BODY_RADIUS, 12)  # heights of the balls that are a body
_STRIDE = 0.1  # metres along a walk, and seconds, between the places that are measured
_MOST_SAMPLES = 20_000  # of one walk; a longer one is measured more coarsely
_PLUMB = np.arange(0.1, -1.5, -0.02)  # heights about an actor's origin at which the ground under it is sought
_PLUMBED = 16  # waypoints
_HORIZON = 300.0  # seconds over which walks of different lengths are compared, at least


class _Obstacles:
    def __init__(self, probe: Probe) -> None:
        self._probe, self._index = probe, BoxIndex(bounds_of([part.vertices for part in probe.parts]))

    def gaps(self, origins: Array, heights: Array, within: float) -> Iterator[tuple[str, Indices, Array]]:
        """For each part near the columns of points over (n, 3) origins: its model, which columns, and their gaps."""
        columns = origins[:, None] + heights[:, None] * (0, 0, 1)
        mine, theirs = self._index.near(np.stack([columns.min(axis=1), columns.max(axis=1)], axis=1), within)
        for number in np.unique(theirs):
            part, near, volumes = self._probe.parts[number], mine[theirs == number], self._probe.volumes
            points = columns[near].reshape(-1, 3)
            gaps = np.where(volumes.contains(part, points), 0.0, volumes.distances(part, points))
            yield part.model, near, gaps.reshape(len(near), -1)

    def origin_height(self, person: Person) -> float:
        """Above the ground. Some skins have their origin between the feet, and Gazebo's own at the hips."""
        origins = person.waypoints[thinned(np.arange(len(person.waypoints)), _PLUMBED), 1:4]
        touches, reach = np.zeros((len(origins), len(_PLUMB)), bool), (_PLUMB[0] - _PLUMB[1]) / 2
        for _, near, gaps in self.gaps(origins, _PLUMB, reach):
            touches[near] |= gaps <= reach
        heights = -_PLUMB[touches.argmax(axis=1)][touches.any(axis=1)]
        return float(heights.max()) if len(heights) else 0.0


def _places(person: Person) -> Array:
    """(n, 3), along the whole walk."""
    line = shapely.LineString(person.waypoints[:, 1:4])
    dense = line.segmentize(max(_STRIDE, line.length / _MOST_SAMPLES))
    return np.unique(shapely.get_coordinates(dense, include_z=True).round(3), axis=0)


def _into_models(person: Person, obstacles: _Obstacles) -> Iterator[Finding]:
    feet = _places(person) - (0, 0, obstacles.origin_height(person))
    for model, near, gaps in obstacles.gaps(feet, _SPINE, BODY_RADIUS):
        place = feet[near[gaps.min(axis=1).argmin()], :2].round(2).tolist()
        yield Finding((person.name, model), f"the first walks into the second at {place}", BODY_RADIUS - gaps.min())


def _into_each_other(people: Sequence[Person]) -> Iterator[Finding]:
    end = max(_HORIZON, *(person.waypoints[-1, 0] for person in people))
    times = np.arange(0, end, max(_STRIDE, end / _MOST_SAMPLES))
    places = np.stack([person.poses_at(times)[:, :3] for person in people], axis=1)
    # Moments lie a metre apart on a third axis, so that one query finds the pairs of each.
    moments = np.broadcast_to(np.arange(len(times))[:, None], places.shape[:2])
    close = KDTree(np.dstack([places[..., :2], moments]).reshape(-1, 3)).query_pairs(2 * BODY_RADIUS)
    for first, second in sorted(close):
        (moment, one), other = divmod(first, len(people)), second % len(people)
        x, y, z = places[moment, one] - places[moment, other]
        if abs(z) < BODY_HEIGHT:
            names, reason = (
                (people[one].name, people[other].name),
                f"they walk into each other at {times[moment]:.1f} s",
            )
            yield Finding(names, reason, 2 * BODY_RADIUS - np.hypot(x, y))


def check_people(people: Sequence[Person], probe: Probe, waivers: Waivers) -> Check:
    """An actor that stays in one place may be seated, or be moved by a plugin, so it is only noted."""
    walkers = [person for person in people if np.ptp(person.waypoints[:, 1:3], axis=0).any()]
    notes = tuple(Finding((each.name,), "has no walk, so it is not checked") for each in people if each not in walkers)
    if not walkers:
        return replace(Check.skipped("no actor has a walk"), notes=notes)
    obstacles, deepest = _Obstacles(probe), dict[tuple[str, ...], Finding]()
    findings = [*(each for person in walkers for each in _into_models(person, obstacles)), *_into_each_other(walkers)]
    for finding in sorted(findings, key=lambda each: -(each.value or 0)):
        if (finding.value or 0) > TOLERANCE and not waivers.cover(*finding.models):
            deepest.setdefault(finding.models, finding)
    return Check.from_findings(deepest.values(), TOLERANCE, [each.value or 0 for each in deepest.values()], "m", notes)
