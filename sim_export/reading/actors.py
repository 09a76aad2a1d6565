"""An <actor> as a person with a walk, timed as in Gazebo Harmonic."""

from __future__ import annotations

import xml.etree.ElementTree as ET

import numpy as np

from sim_export.people import Person
from sim_export.pose import Pose
from sim_export.reading.elements import child, is_true, number, pose_of, words


def read_actor(actor: ET.Element, name: str, world_from_actor: Pose) -> Person:
    """Its trajectories follow each other. One that has none stands at its pose."""
    script = child(actor, "script")
    poses, end = {}, number(script, "delay_start", 0.0)
    for trajectory in script.iterfind("trajectory"):
        timed = {number(each, "time", 0.0): pose_of(each)[0] for each in trajectory.iterfind("waypoint")}
        start = end - min(timed, default=0.0)
        for time in sorted(timed):
            end = start + time
            poses[end] = world_from_actor @ timed[time]
    waypoints = np.array([(time, *pose.xyz, pose.rpy[2]) for time, pose in (poses or {0.0: world_from_actor}).items()])
    waypoints[:, -1] = np.unwrap(waypoints[:, -1])
    return Person(name, waypoints, is_true(words(script, "loop") or "true"))
