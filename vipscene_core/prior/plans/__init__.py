"""Floor plans: several rooms as one building.

brief --scheme, spaces--> what each room needs --division, access, search--> plan --sites--> rooms to furnish
"""

from __future__ import annotations

from collections.abc import Callable, Sequence
from dataclasses import dataclass

import numpy as np

from sim_export.errors import BadInputError
from sim_export.pose import Pose
from sim_export.world import Robot
from vipscene_core.prior.empty_rooms import own_site
from vipscene_core.prior.furnishing import FurnishedRoom, furnish
from vipscene_core.prior.measures import door_width
from vipscene_core.prior.plans.costs import UNMET
from vipscene_core.prior.plans.scheme import draw_scheme, with_optional_rooms
from vipscene_core.prior.plans.search import Plan, best_plan, is_good
from vipscene_core.prior.plans.sites import site_of
from vipscene_core.prior.plans.spaces import Need, need_of, shared_out, spaces_of
from vipscene_core.prompt.brief import Brief
from vipscene_core.runtime.seeds import derive_seed

_SCHEMES = 4  # that are tried for one plan. The last is a plain one.
_LENIENCY = 2.5  # a plan that costs up to so many times what a good one may is not worth another scheme
_ROUNDS = 4  # of planning and furnishing
_GROWTH = 1.25  # of the area of a room that did not hold what was asked for, from one round to the next


@dataclass(frozen=True)
class LocatedRoom:
    furnished: FurnishedRoom
    world_from_room: Pose


def draw_plan(brief: Brief, needs: Sequence[Need], robot: Robot, seed: int, hall_growth: float = 1.0) -> Plan:
    rng, plans = np.random.default_rng(seed), []
    for attempt in range(_SCHEMES):
        scheme = draw_scheme(brief, [need.area for need in needs], rng, is_plain=attempt == _SCHEMES - 1)
        shares = shared_out(scheme, needs)
        widths = [door_width(robot, wish) for wish in scheme.brief.rooms]
        if plan := best_plan(scheme, spaces_of(scheme, shares, robot, hall_growth, rng), widths, rng):
            plans.append(plan)
        is_last_choice = attempt == _SCHEMES - 2 and plans and (brief.plan.has_no_hallway or not scheme.has_hallway)
        if is_good(plan, _LENIENCY) or is_last_choice:
            break
    if not plans:
        raise BadInputError(
            f"no floor plan gives each of the {len(brief.rooms)} rooms a door at the sizes that are stated; "
            "give larger sizes or none"
        )
    return min(plans, key=lambda plan: plan.cost)


def _furnished(plan: Plan, robot: Robot, seed: int, tick: Callable[[], None]) -> list[LocatedRoom]:
    brief, located = plan.scheme.brief, []
    for index in range(len(brief.rooms)):
        site, pose = site_of(plan, index)
        located.append(LocatedRoom(furnish(brief, index, site, robot, seed, grows=False, tick=tick), pose))
    return located


def _shortfall(plan: Plan, located: Sequence[LocatedRoom]) -> tuple[int, float, float]:
    rooms = [each.furnished for each in located]
    return sum(len(room.left_out) for room in rooms), plan.cost // UNMET, sum(room.lacking for room in rooms)


def lay_out(brief: Brief, robot: Robot, seed: int, tick: Callable[[], None]) -> tuple[Brief, list[LocatedRoom]]:
    """The brief with the rooms that were added to it, and a furnished room for each of those."""
    if len(brief.rooms) == 1:
        grows = not (brief.rooms[0].size or brief.rooms[0].area)
        room = furnish(brief, 0, own_site(brief, 0, robot), robot, seed, grows=grows, tick=tick)
        return brief, [LocatedRoom(room, Pose())]
    brief = with_optional_rooms(brief, np.random.default_rng(derive_seed(seed, "rooms")))
    needs = [need_of(brief, index, robot, seed) for index in range(len(brief.rooms))]
    hall_growth, rounds = 1.0, []
    for attempt in range(_ROUNDS):
        plan = draw_plan(brief, needs, robot, derive_seed(seed, "plan", attempt), hall_growth)
        located = _furnished(plan, robot, seed, tick)
        rounds.append((plan, located))
        rooms = [each.furnished for each in located[: len(needs)]]
        if not (short := [index for index, room in enumerate(rooms) if room.left_out or room.lacking]):
            break
        for index in (index for index in short if not brief.rooms[index].area):
            needs[index] = needs[index].times(_GROWTH)
        hall_growth *= _GROWTH if plan.scheme.spine in short else 1
    plan, located = min(rounds, key=lambda each: _shortfall(*each))
    return plan.scheme.brief, located
