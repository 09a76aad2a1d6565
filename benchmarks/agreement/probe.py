"""Run a world in Gazebo for 5 s, and print as JSON the first link that moves, if one does.

This is run by Gazebo's own Python, so it imports nothing of the project's.
"""

import json
import math
import os
import sys
from collections.abc import Iterator

from gz.math7 import Pose3d
from gz.sim8 import EntityComponentManager, Link, Model, TestFixture, UpdateInfo, World, world_entity

DURATION, MAX_SHIFT, MAX_TURN = 5.0, 0.01, 0.1
LOOK_EVERY = 0.05  # seconds
starts: dict[str, tuple[Link, Pose3d]] = {}
next_look = 0.0


def moving_links(owner: World | Model, prefix: str, entities: EntityComponentManager) -> Iterator[tuple[str, Link]]:
    for model in map(Model, owner.models(entities)):
        name = prefix + model.name(entities)
        for link in () if model.static(entities) else map(Link, model.links(entities)):
            yield f"{name}::{link.name(entities)}", link
        yield from moving_links(model, f"{name}::", entities)


def finish(moved: str | None) -> None:
    print("\nOUTCOME", json.dumps({"moved": moved}), flush=True)
    os._exit(0)


def look(info: UpdateInfo, entities: EntityComponentManager) -> None:
    global next_look
    time = info.sim_time.total_seconds()
    if not next_look:
        for name, link in moving_links(World(world_entity(entities)), "", entities):
            starts[name] = link, link.world_pose(entities)
    elif time < next_look:
        return
    elif not starts:
        finish(None)
    next_look = time + LOOK_EVERY
    for name, (link, start) in starts.items():
        change = start.inverse() * link.world_pose(entities)
        shift, turn = change.pos().length(), 2 * math.acos(min(abs(change.rot().w()), 1))
        if not (shift <= MAX_SHIFT and turn <= MAX_TURN):
            finish(f"{name}: {shift:.3f} m and {turn:.2f} rad after {time:.2f} s")
    if time >= DURATION:
        finish(None)


fixture = TestFixture(sys.argv[1])
fixture.on_pre_update(look)
fixture.finalize()
fixture.server().run(True, 10**7, False)
