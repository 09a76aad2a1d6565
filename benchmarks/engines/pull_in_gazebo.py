"""Pull at a point of a link, and print where its joint ends. Runs in Gazebo's Python; the task is JSON on stdin."""

import json
import sys
from typing import Any

from gz.math7 import Vector3d
from gz.sim8 import Joint, Link, Model, TestFixture, World, world_entity

STEP = 0.004

task, positions = json.load(sys.stdin), []


def pull(info: Any, entities: Any) -> None:
    model = Model(World(world_entity(entities)).model_by_name(entities, task["model"]))
    link, joint = Link(model.link_by_name(entities, task["link"])), Joint(model.joint_by_name(entities, task["joint"]))
    link.enable_velocity_checks(entities, True)
    joint.enable_position_check(entities, True)
    turn = link.world_pose(entities).rot()
    force, arm = (turn.rotate_vector(Vector3d(*task[key])) for key in ("force", "position"))
    link.add_world_wrench(entities, force, arm.cross(force))
    positions.extend(joint.position(entities) or ())


fixture = TestFixture(task["world"])
fixture.on_pre_update(pull)
fixture.finalize()
fixture.server().run(True, round(task["seconds"] / STEP), False)
print(positions[-1])
