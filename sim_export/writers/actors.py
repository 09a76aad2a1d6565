"""People, as SDF's actors and as MJCF's mocap bodies."""

from __future__ import annotations

from sim_export.people import WALK, Person
from sim_export.writers.markup import Element, add


def add_actor(world: Element, person: Person, skin: str) -> Element:
    """Gazebo moves a skin that has no skeleton as one piece, and with links in its place prints an error."""
    actor = add(world, "actor", name=person.name)
    add(actor, "skin/filename", skin)
    script = add(actor, "script")
    add(script, "loop", int(person.loops))
    trajectory = add(script, "trajectory", id=0, type="walk")
    for time, x, y, z, yaw in person.waypoints.tolist():
        waypoint = add(trajectory, "waypoint")
        add(waypoint, "time", time)
        add(waypoint, "pose", (x, y, z, 0, 0, yaw))
    return actor


def add_mocap_body(root: Element, worldbody: Element, person: Person) -> Element:
    """MJCF has no animation, so the waypoints are stored as numbers, for `sim_export.people.move_people`."""
    add(root, "custom/numeric", name=person.name + WALK, data=person.waypoints.ravel().tolist())
    _, *position, yaw = person.waypoints[0].tolist()
    return add(worldbody, "body", name=person.name, mocap="true", pos=position, axisangle=(0, 0, 1, yaw))
