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
from sim_export.certificate.allowances import Waivers, for_the_engine, lifts
from sim_export.certificate.contacts import Probe
from sim_export.certificate.dynamics import Simulation, check_loaded, check_stability, load_fault, stays_fixed
from sim_export.certificate.joints import check_joints
from sim_export.certificate.statics import check_bounds, check_collision, check_support
from sim_export.certificate.verdict import Certificate, Check, Finding
from sim_export.errors import BadInputError
from sim_export.native import bullet
from sim_export.pose import Pose
from sim_export.reading import ParsedWorld, read_world
from sim_export.world import World

__all__ = ["Certificate", "Check", "Finding", "certify"]

_MAX_ROBOT = 5.0  # metres: more is a size in other units


def _not_loaded(reading: ParsedWorld, unloaded: dict[str, str]) -> tuple[dict[str, Check], None]:
    later = ("collision", "bounds", "support", "stability", "joints", "access")
    skipped = dict.fromkeys(later, Check.skipped("the world did not load whole"))
    return {"loaded": check_loaded(unloaded, reading.notes), **skipped}, None


def _judge(
    reading: ParsedWorld, world: World, waivers: Waivers, progress: Callable[[float], None]
) -> tuple[dict[str, Check], Pose | None]:
    fixed = {model.name: stays_fixed(model, world) for model in world.models}
    unloaded = (
        reading.unread
        | reading.faults
        | {m.name: fault for m in world.models if (fault := load_fault(m, fixed[m.name]))}
    )
    if unloaded or not any(link.colliders for model in world.models for link in model.links):
        return _not_loaded(reading, unloaded or {reading.path.name: "it holds no collision shapes"})
    waivers.check_names(fixed)
    with bullet() as client:
        probe = Probe(client, world.models)
        contacts = probe.contacts()
        raised = lifts(world, contacts, waivers) if waivers.pairs or not world.areas else {}
        models = [for_the_engine(m, fixed[m.name], raised.get(m.name, 0.0), probe) for m in world.models]
        simulation = Simulation(client, models, waivers.passing_through(contacts))
        if simulation.unloaded:
            return _not_loaded(reading, simulation.unloaded)
        motion = simulation.run(progress)
        access, start = check_access(world, world.robot)
        return {
            "loaded": check_loaded({}, reading.notes),
            "collision": check_collision(contacts, building_of(world), waivers),
            "bounds": check_bounds(probe.parts, world.areas),
            "support": check_support(world, probe.parts, contacts),
            "stability": check_stability(motion),
            "joints": check_joints(world, motion, probe, contacts, waivers),
            "access": access,
        }, start


def certify(
    world: str | os.PathLike[str],
    *,
    robot_radius: float | None = None,
    robot_height: float | None = None,
    require_access: bool | None = None,
    waive: Iterable[tuple[str, str]] = (),
    resource_paths: Sequence[str | os.PathLike[str]] = (),
    picture: str | os.PathLike[str] | None = None,
    progress: Callable[[float], None] = lambda done: None,
) -> Certificate:
    """Judge a world folder, or anybody's SDF or URDF, as it is on disk. Nothing is moved or downloaded.

    The robot's keywords override what the world itself says. `waive` holds pairs of models that may overlap, with
    * and ? as wildcards. `resource_paths` are searched for `model://` and `package://` before the environment's.
    `picture` is a PNG file to write, with the offenders in red.
    """
    for name, size in (("robot_radius", robot_radius), ("robot_height", robot_height)):
        if size is not None and not 0 < size <= _MAX_ROBOT:
            raise BadInputError(f"{name} should be above 0 and at most {_MAX_ROBOT:g} metres, not {size}")
    if picture is not None and (Path(picture).suffix.lower() != ".png" or not Path(picture).parent.is_dir()):
        raise BadInputError(f"{picture}: the picture should be a .png file in a folder that exists")
    reading = read_world(world, resource_paths=resource_paths)
    given = {"radius": robot_radius, "height": robot_height, "require_access": require_access}
    robot = replace(reading.world.robot, **{k: v for k, v in given.items() if v is not None})  # type: ignore[arg-type]
    checks, start = _judge(reading, replace(reading.world, robot=robot), Waivers(list(waive)), progress)
    hashes = {
        os.path.relpath(file, reading.path.parent): hashlib.sha256(file.read_bytes()).hexdigest()
        for file in sorted(reading.files, key=str)
    }
    objects = len({model.name for model in reading.world.models} - building_of(reading.world))
    certificate = Certificate(checks, objects, hashes, f"PyBullet {version('pybullet')}", start)
    if picture is not None:
        from sim_export.preview import write_preview

        seen = {
            model.name: model for model in read_world(world, visuals=True, resource_paths=resource_paths).world.models
        }
        models = tuple(seen.get(model.name, model) for model in reading.world.models)
        write_preview(replace(reading.world, models=models), Path(picture), certificate.offenders)
    return certificate
