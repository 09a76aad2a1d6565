"""Finds the models in a file or a folder, each with its reader."""

from __future__ import annotations

import os
import re
import zipfile
import zlib
from collections.abc import Callable, Iterator
from dataclasses import dataclass
from functools import partial
from pathlib import Path

import numpy as np

from sim_export.errors import BadInputError, ModelError
from sim_export.pose import vec3
from sim_export.reading.resources import CONFIG
from vipscene_core.assets.formats import gazebo, meshes, objathor, sh3f
from vipscene_core.assets.formats.references import References
from vipscene_core.assets.formats.source_model import SourceModel
from vipscene_core.assets.importer.orientation import turn
from vipscene_core.assets.importer.sweethome3d import is_labelled
from vipscene_core.assets.licences import with_notice

Reader = Callable[[Path, References], SourceModel]
FORMATS = "GLB, glTF, OBJ, COLLADA, STL, URDF, SDF, a Gazebo model folder, .sh3f, or objathor's form"
_ASSEMBLIES = (".urdf", ".sdf")
# Such a file or folder goes by the name of the one above it. The last three are the scanners of the YCB set.
_NAMELESS = re.compile(
    r"model|scene|mesh(es)?|(non)?textured(_simple)?|mobility|untitled|google_\d+k|poisson|tsdf", re.I
)
_COLLIDER = re.compile(r"(?P<of>.+?)[_.-](?:collision|collider|col|convex|coacd|vhacd|hull)(?:[_.-]?\d+)?", re.I)
_NOT_MODELS = ("__MACOSX", "node_modules")


@dataclass(frozen=True)
class Source:
    path: Path
    name: str
    read: Reader | None
    """None for one of the furniture libraries that have labels."""
    member: str = ""
    """Which model of an archive."""
    assembly: bool = False
    """Other mesh files may be its parts."""


def _failing(cause: str, path: Path, references: References) -> SourceModel:
    raise ModelError(cause)


def _listed(values: dict[str, str], path: Path, references: References) -> SourceModel:
    model = sh3f.listing(values)
    if model.opening:
        raise ModelError("it is a door or a window, and walls get their own")
    upright = turn("+y", "+z")
    size = vec3(np.abs(upright @ model.extent))
    pieces = sh3f.read_model(path, {"model": model.model, "turn": upright @ model.rotation}, size)
    licence = with_notice(model.licence)
    return SourceModel(pieces, "+z", "+x", curated=True, title=model.title, author=model.author, licence=licence)


def _in_archive(path: Path) -> list[Source]:
    try:
        models = sh3f.catalogue(path)
    except (OSError, zipfile.BadZipFile, zlib.error, ModelError) as error:
        return [Source(path, path.stem, partial(_failing, f"it is not a readable furniture library: {error}"))]
    if is_labelled(models):
        return [Source(path, path.stem, None)]
    return [Source(path, model.get("name", path.stem), partial(_listed, model), model["model"]) for model in models]


def _name(path: Path) -> str:
    names = path.stem, *(folder.name for folder in path.parents)
    return next(name for name in names if not _NAMELESS.fullmatch(name))


def _in_file(path: Path) -> list[Source]:
    suffix, name = path.suffix.lower(), _name(path)
    if path.name == CONFIG:
        return [Source(path, path.parent.name, gazebo.read_model_folder, assembly=True)]
    if objathor.is_model(path):
        return [Source(path, path.name.split(".")[0], objathor.read_objathor)]
    if suffix in _ASSEMBLIES:
        return [Source(path, name, gazebo.read_simulator_model, assembly=True)]
    if suffix in meshes.SUFFIXES:
        return [Source(path, name, meshes.read_mesh_model)]
    return _in_archive(path) if suffix == ".sh3f" else []


def _without_colliders(paths: list[Path]) -> list[Path]:
    """Less the files that are named as the collision shapes of another mesh, such as mug_vhacd.obj beside mug.obj."""
    stems = {path.stem.removesuffix("_visual") for path in paths if path.suffix.lower() in meshes.SUFFIXES}
    return [path for path in paths if not ((match := _COLLIDER.fullmatch(path.stem)) and match["of"] in stems)]


def _without_copies(paths: list[Path]) -> list[Path]:
    """A scan comes as textured.obj, and again in other formats and with no texture."""
    scans = [
        path for path in paths if path.stem in ("textured", "nontextured") and path.suffix.lower() in meshes.SUFFIXES
    ]
    best = min(
        scans, key=lambda path: (path.stem != "textured", meshes.SUFFIXES.index(path.suffix.lower())), default=None
    )
    return [path for path in paths if path == best or path not in scans]


def _in_folder(top: Path) -> Iterator[Source]:
    for name, folders, files in os.walk(top):
        folder = Path(name)
        folders[:] = sorted(each for each in folders if not each.startswith(".") and each not in _NOT_MODELS)
        if CONFIG in files:
            folders.clear()
            yield from _in_file(folder / CONFIG)
        elif baked := objathor.model_file(folder, files):
            folders.clear()
            yield Source(baked, folder.name, objathor.read_objathor)
        else:
            paths = _without_colliders([folder / file for file in sorted(files) if not file.startswith(".")])
            yield from (source for path in _without_copies(paths) if path.is_file() for source in _in_file(path))


def find_sources(path: Path) -> list[Source]:
    """Assemblies come first, so that the meshes that they use can be passed over."""
    if not (path.is_file() or path.is_dir()):
        raise BadInputError(f"{path}: no such file or folder.")
    found = list(_in_folder(path)) if path.is_dir() else _in_file(path)
    if not found:
        raise BadInputError(f"{path}: holds no model that can be read. Give {FORMATS}.")
    return sorted(found, key=lambda source: not source.assembly)
