"""The PyBullet certificate that nothing in a world collides, floats or falls."""

from __future__ import annotations

import hashlib
import os
from collections.abc import Callable
from dataclasses import replace
from importlib.metadata import version
from pathlib import Path

from sim_export.certificate.access import check_access
from sim_export.certificate.contacts import Probe
from sim_export.certificate.dynamics import Simulation, check_loaded, check_stability
from sim_export.certificate.joints import check_joints
from sim_export.certificate.statics import check_bounds, check_collision, check_support
from sim_export.certificate.verdict import Certificate, Check, Finding
from sim_export.folder import WORLD_SDF
from sim_export.native import bullet
from sim_export.sdf_reader import read_sdf
from sim_export.world import SHELL

__all__ = ["Certificate", "Check", "Finding", "certify"]


def certify(
    world: str | os.PathLike[str],
    *,
    require_access: bool | None = None,
    progress: Callable[[float], None] = lambda done: None,
) -> Certificate:
    """Judge a world folder or an SDF file as it is on disk. Nothing is moved or written.

    `require_access` overrides what the world itself demands for its robot.
    """
    path = Path(world) / WORLD_SDF if Path(world).is_dir() else Path(world)
    reading = read_sdf(path)
    found, start = reading.world, None
    robot = found.robot if require_access is None else replace(found.robot, require_access=require_access)
    with bullet() as client:
        simulation = Simulation(client, found)
        unloaded = reading.unread | simulation.unloaded
        checks = {"loaded": check_loaded(unloaded if found.models or unloaded else {path.name: "it holds no models"})}
        if checks["loaded"].status == "failed":
            later = ("collision", "bounds", "support", "stability", "joints", "access")
            checks |= dict.fromkeys(later, Check.skipped("the world did not load whole"))
        else:
            probe = Probe(client, found.models)
            contacts = probe.contacts()
            motion = simulation.run(progress)
            checks |= {
                "collision": check_collision(contacts),
                "bounds": check_bounds(probe.parts, found.areas),
                "support": check_support(found, probe.parts, contacts),
                "stability": check_stability(motion),
                "joints": check_joints(found, motion, probe, contacts, robot.require_access),
            }
            checks["access"], start = check_access(found, robot)
    hashes = {
        os.path.relpath(f, path.parent): hashlib.sha256(f.read_bytes()).hexdigest() for f in sorted(reading.files)
    }
    objects = sum(model.name != SHELL for model in found.models)
    return Certificate(checks, objects, hashes, f"PyBullet {version('pybullet')}", start)
