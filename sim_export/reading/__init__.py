"""Reads anybody's SDF or URDF into our world type, as Gazebo Harmonic would load it.

What it cannot read it reports by name, and never skips. `sdf.describe` is the first half of the work, which the
asset importer shares.
"""

from __future__ import annotations

import os
import xml.etree.ElementTree as ET
from collections import defaultdict
from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field, replace
from pathlib import Path

from sim_export.errors import BadInputError, ModelError
from sim_export.folder import WORLD_SDF
from sim_export.pose import Pose, Vec3, vec3
from sim_export.reading.articulation import assemble, unique_name
from sim_export.reading.elements import numbers, version_of, words
from sim_export.reading.geometry import Geometries
from sim_export.reading.includes import name_of
from sim_export.reading.links import LinkLoader
from sim_export.reading.primitives import plane
from sim_export.reading.resources import Resources
from sim_export.reading.rooms import areas_of, robot_of
from sim_export.reading.sdf import describe, top_element
from sim_export.reading.urdf_worlds import split_urdf
from sim_export.world import MASSLESS, Link, Model, World

__all__ = ["ParsedWorld", "read_world"]

_MOST_CAUSES = 4  # that are listed for one model
_GRAVITY_UNDER_PHYSICS = ("1.2", "1.3", "1.4", "1.5")  # versions of SDF


@dataclass
class ParsedWorld:
    """A world as it was read, and what was wrong with its file."""

    world: World
    path: Path
    unread: dict[str, str] = field(default_factory=dict)
    """The cause, by the name of each model that is not in `world`."""
    faults: dict[str, str] = field(default_factory=dict)
    """The cause, by the name of each model that is in `world` though a part of it is wrong or was not understood."""
    notes: dict[str, str] = field(default_factory=dict)
    """By model, what was assumed."""
    files: set[Path] = field(default_factory=set)
    """The file itself and every model, mesh and texture that it names."""


def _by_model(remarks: Iterable[tuple[str, str]], model_names: Mapping[str, str]) -> dict[str, str]:
    grouped: dict[str, list[str]] = defaultdict(list)
    for name, text in dict.fromkeys(remarks):
        grouped[model_names.get(name, name)].append(text)
    return {
        name: "; ".join(texts[:_MOST_CAUSES]) + f"; and {len(texts) - _MOST_CAUSES} more" * (len(texts) > _MOST_CAUSES)
        for name, texts in grouped.items()
    }


def _gravity(top: ET.Element, version: str) -> Vec3:
    older = words(top, "physics/gravity") if version in _GRAVITY_UNDER_PHYSICS else ""
    return vec3(numbers(older or words(top, "gravity"), "<gravity>", 3, "0 0 -9.8"))


def _stood_on_ground(parsed: ParsedWorld) -> ParsedWorld:
    """A file of one free model has no floor, so it is given one under its lowest point."""
    models = parsed.world.models
    heights = [vertices[:, 2].min() for model in models for vertices in model.collider_vertices]
    if not heights or any(model.fixed for model in models):
        return parsed
    name = unique_name("ground", (model.name for model in models))
    link = Link("plane", MASSLESS, (plane(ET.Element("plane")),), friction=1.0)
    ground = Model(name, (link,), (), Pose((0.0, 0.0, min(heights))), fixed=True)
    notes = parsed.notes | {name: "the file holds a model and no world, so it was stood on a plane"}
    return replace(parsed, world=replace(parsed.world, models=(ground, *models)), notes=notes)


def _read(path: Path, resources: Resources, visuals: bool) -> ParsedWorld:
    root = resources.xml(path)
    top, version = top_element(root), version_of(root)
    description = describe(top, version, path, resources)
    for other in (*root.findall("world")[1:], *root.iterfind("model")) if description.is_world else ():
        description.faults.append((name_of(other), "it stands outside the file's first world"))
    description.faults += [(name, f"Gazebo Harmonic refuses it: {cause}") for name, cause in description.refusals]
    loader = LinkLoader(Geometries(resources, visuals), description.faults)
    colliding = {link.owner.name for link in description.links if link.collisions}
    loaded = {link.key: loader.load(link, visuals or link.owner.name not in colliding) for link in description.links}
    if root.tag == "robot":
        description = replace(split_urdf(description, loaded), name=root.get("name", ""))

    models, model_names = [], dict[str, str]()
    for model, links in assemble(description, loaded):
        models.append(model)
        for link in links:
            model_names[link.key] = model.name
            model_names.setdefault(link.owner.name, model.name)
    causes, present = _by_model(description.faults, model_names), set(model_names.values())
    world = World(tuple(models), areas_of(top), name=description.name, robot=robot_of(top))
    parsed = ParsedWorld(
        replace(world, gravity=_gravity(top, version), people=tuple(description.people)),
        path,
        unread={name: cause for name, cause in causes.items() if name not in present},
        faults={name: cause for name, cause in causes.items() if name in present},
        notes=_by_model(description.notes, model_names),
        files={path, *resources.files},
    )
    return parsed if description.is_world or len(top.findall("model")) > 1 else _stood_on_ground(parsed)


def read_world(
    world: str | os.PathLike[str],
    *,
    visuals: bool = False,
    resource_paths: Iterable[str | os.PathLike[str]] = (),
    roots: Iterable[str | os.PathLike[str]] | None = None,
) -> ParsedWorld:
    """Read a world folder, a Gazebo model's folder, or an SDF or URDF file. Nothing is downloaded.

    Without `visuals` only the models that have no collision shapes, such as rugs, get theirs. With `roots`, no file
    outside those folders is opened, and the result does not tell whether one exists.
    """
    path = Path(world)
    resources = Resources(path, map(Path, resource_paths), None if roots is None else map(Path, roots))
    path = resources.main = resources.direct(path)
    try:
        if not resources.allows(path):
            raise ModelError("it is outside the folders that may be read")
        if path.is_dir():
            found = path / WORLD_SDF if resources.has(path / WORLD_SDF) else resources.model_file(path)
            if not resources.has(found):
                raise ModelError(f"the folder holds neither {WORLD_SDF} nor a Gazebo model")
            path = resources.main = found
        return _read(path, resources, visuals)
    except OSError as error:
        raise BadInputError(f"{error.filename or path}: {error.strerror}") from error
    except ModelError as error:
        raise BadInputError(f"{path}: {error}") from error
    except RecursionError as error:
        raise BadInputError(f"{path}: nested too deeply") from error
