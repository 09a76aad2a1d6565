"""The simulators' files of a world folder."""

from __future__ import annotations

import pkgutil
from collections.abc import Iterable
from pathlib import Path

from sim_export.formats import FORMATS
from sim_export.world import World
from sim_export.writers.markup import Element, write_xml
from sim_export.writers.meshfiles import MeshFiles
from sim_export.writers.mjcf import world_mjcf
from sim_export.writers.navmap import write_maps
from sim_export.writers.sdf import model_config, split_models, world_sdf
from sim_export.writers.urdf import model_urdf, world_urdf

WORLD_SDF, WORLD_URDF, MODELS = FORMATS["sdf"].file, FORMATS["urdf"].file, "models"
_MESHES = "_meshes"  # no model's name starts with an underscore
_FROM_WORLD, _FROM_MODEL = f"{MODELS}/{_MESHES}/", f"../{_MESHES}/"


def write_sdf(world: World, folder: Path) -> MeshFiles:
    """Write world.sdf and its meshes, which is all that the certificate needs."""
    meshes = MeshFiles(folder / MODELS / _MESHES)
    write_xml(world_sdf(world, meshes, _FROM_WORLD), folder / WORLD_SDF)
    return meshes


def _model_folder(folder: Path, name: str) -> Path:
    (own := folder / MODELS / name).mkdir(exist_ok=True)
    return own


def write_model_sdfs(world: World, folder: Path, meshes: MeshFiles) -> None:
    for name, sdf in split_models(folder / WORLD_SDF, _FROM_WORLD, _FROM_MODEL):
        own = _model_folder(folder, name)
        write_xml(sdf, own / "model.sdf")
        write_xml(model_config(name), own / "model.config")


def write_urdfs(world: World, folder: Path, meshes: MeshFiles) -> None:
    write_xml(world_urdf(world, meshes, _FROM_WORLD), folder / WORLD_URDF)
    robots: dict[object, Element] = {}
    for model in world.models:
        if model.likeness not in robots:
            robots[model.likeness] = model_urdf(model, meshes, _FROM_MODEL)
        robots[model.likeness].set("name", model.name)
        write_xml(robots[model.likeness], _model_folder(folder, model.name) / "model.urdf")


def write_mjcf(world: World, folder: Path, meshes: MeshFiles) -> None:
    write_xml(world_mjcf(world, meshes, _FROM_WORLD), folder / FORMATS["mjcf"].file)


def write_usda(world: World, folder: Path, meshes: MeshFiles) -> None:
    from sim_export.writers.usd import write_usd  # needs the extra

    write_usd(world, folder / FORMATS["usd"].file, meshes, _FROM_WORLD)


def write_map(world: World, folder: Path, meshes: MeshFiles) -> None:
    write_maps(world, folder)


def add_formats(world: World, folder: Path, meshes: MeshFiles, formats: Iterable[str]) -> None:
    """Add to the folder that `write_sdf` began those of the formats that follow from the world alone."""
    for name in formats:
        if writer := FORMATS[name].writer:
            pkgutil.resolve_name(writer)(world, folder, meshes)


def write_world(world: World, folder: Path, formats: Iterable[str] = ("sdf", "urdf")) -> None:
    """Write world.sdf and the given formats. All paths in the files are relative, so the folder can be moved."""
    add_formats(world, folder, write_sdf(world, folder), formats)
