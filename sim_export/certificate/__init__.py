"""The PyBullet certificate that nothing in a world collides, floats or falls."""

from __future__ import annotations

import hashlib
import os
from collections.abc import Callable, Iterable, Sequence
from dataclasses import replace
from importlib.metadata import version
from pathlib import Path

from sim_export.building import building_of
from sim_export.certificate.access import check_access
from sim_export.certificate.contacts import Probe
from sim_export.certificate.dynamics import Simulation, check_stability
from sim_export.certificate.engine_models import for_the_engine, stays_fixed
from sim_export.certificate.joints import check_joints
from sim_export.certificate.loaded import check_loaded, less_the_held, load_faults
from sim_export.certificate.people import check_people
from sim_export.certificate.statics import check_bounds, check_collision, check_support, contacts_until_heap
from sim_export.certificate.verdict import Certificate, Check, Finding
from sim_export.certificate.waivers import Waivers
from sim_export.errors import BadInputError
from sim_export.native import bullet
from sim_export.pose import Pose
from sim_export.reading import ParsedWorld, read_world

__all__ = ["Certificate", "Check", "Finding", "certify"]

_CHECKS = ("loaded", "collision", "bounds", "support", "stability", "joints", "access")
_MAX_ROBOT = 5.0  # metres: more is a size in other units


def _with_the_rest_skipped(checks: dict[str, Check], reason: str) -> dict[str, Check]:
    return {name: checks.get(name, Check.skipped(reason)) for name in _CHECKS}


def _run_checks(
    reading: ParsedWorld, building: set[str], waivers: Waivers, progress: Callable[[float], None]
) -> tuple[dict[str, Check], Pose | None]:
    """The checks by name, and a free pose for the robot. A model that fails Loaded is held still for the others."""
    world = reading.world
    faults = load_faults(world) | reading.faults | reading.unread
    if not any(model.collider_vertices for model in world.models):
        loaded = check_loaded(faults or {reading.path.name: "it holds no collision shapes"}, reading.notes)
        return _with_the_rest_skipped({"loaded": loaded}, "no collision shape was read"), None
    waivers.check_names({model.name for model in world.models} | {each.name for each in world.people} | faults.keys())
    with bullet() as client:
        probe = Probe(client, world.models, world.gravity)
        contacts, heap = contacts_until_heap(world, probe, waivers)
        collision = check_collision(contacts, building, waivers)
        if heap:
            collision = replace(collision, status="failed", offenders=(heap, *collision.offenders))
            measured = {"loaded": check_loaded(faults, reading.notes), "collision": collision}
            return _with_the_rest_skipped(measured, "too many models lie at one spot"), None
        models = for_the_engine(world, faults, probe, contacts, waivers)
        simulation = Simulation(client, world, models, waivers.passing_through(contacts))
        motion = simulation.run([c for c in contacts if not waivers.cover(c.part.model, c.other.model)], progress)
        held = [model for model in world.models if model.name in faults]
        free, jointed = [m.name for m in held if not stays_fixed(m, world)], [m.name for m in held if m.joints]
        access, start = check_access(world, world.robot)
        return {
            "loaded": check_loaded(faults | simulation.unloaded, reading.notes),
            "collision": collision,
            "bounds": check_bounds(world, probe.parts),
            "support": check_support(world, probe.parts, contacts, reading.faults, motion.still),
            "stability": less_the_held(check_stability(motion), free, motion.shifts),
            "joints": less_the_held(check_joints(world, motion, probe, contacts, waivers), jointed, motion.joints),
            "access": access,
            **({"people": check_people(world.people, probe, waivers)} if world.people else {}),
        }, start


def certify(
    world: str | os.PathLike[str],
    *,
    robot_radius: float | None = None,
    robot_height: float | None = None,
    require_access: bool | None = None,
    waive: Iterable[tuple[str, str]] = (),
    resource_paths: Sequence[str | os.PathLike[str]] = (),
    roots: Sequence[str | os.PathLike[str]] | None = None,
    picture: str | os.PathLike[str] | None = None,
    progress: Callable[[float], None] = lambda done: None,
) -> Certificate:
    """Certify a world folder, or anybody's SDF or URDF, as it is on disk. Nothing is moved or downloaded.

    The robot's keywords override what the world itself says. `waive` holds pairs of models that may overlap, with
    * and ? as wildcards. `resource_paths` are searched for `model://` and `package://` before the environment's.
    With `roots`, no file outside those folders is opened. `picture` is a PNG file to write, with the offenders in red.
    """
    for name, size in (("robot_radius", robot_radius), ("robot_height", robot_height)):
        if size is not None and not 0 < size <= _MAX_ROBOT:
            raise BadInputError(f"{name} should be above 0 and at most {_MAX_ROBOT:g} metres, not {size}")
    if picture is not None and (Path(picture).suffix.lower() != ".png" or not Path(picture).parent.is_dir()):
        raise BadInputError(f"{picture}: the picture should be a .png file in a folder that exists")
    reading = read_world(world, resource_paths=resource_paths, roots=roots)
    given = {"radius": robot_radius, "height": robot_height, "require_access": require_access}
    robot = replace(reading.world.robot, **{k: v for k, v in given.items() if v is not None})  # type: ignore[arg-type]
    reading, building = replace(reading, world=replace(reading.world, robot=robot)), building_of(reading.world)
    checks, start = _run_checks(reading, building, Waivers(list(waive)), progress)
    hashes = {
        os.path.relpath(file, reading.path.parent): hashlib.sha256(file.read_bytes()).hexdigest()
        for file in sorted(reading.files, key=str)
    }
    objects = len({model.name for model in reading.world.models} - building)
    certificate = Certificate(checks, objects, hashes, f"PyBullet {version('pybullet')}", start)
    if picture is not None:
        from sim_export.drawing.preview import write_preview

        with_visuals = read_world(world, visuals=True, resource_paths=resource_paths, roots=roots).world
        seen = {model.name: model for model in with_visuals.models}
        models = tuple(seen.get(model.name, model) for model in reading.world.models)
        write_preview(replace(reading.world, models=models), Path(picture), certificate.offenders)
    return certificate
