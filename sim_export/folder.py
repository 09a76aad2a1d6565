"""The simulators' files of a world folder."""

from __future__ import annotations

from collections.abc import Callable, Iterable
from pathlib import Path

from sim_export.markup import write_xml
from sim_export.meshfiles import MeshFiles
from sim_export.mjcf import world_mjcf
from sim_export.navmap import write_maps
from sim_export.sdf_writer import model_config, model_sdf, world_sdf
from sim_export.urdf import model_urdf, world_urdf
from sim_export.world import Model, World

WORLD_SDF, WORLD_URDF, MODELS = "world.sdf", "world.urdf", "models"
_MESHES = "_meshes"  # no model's name starts with an underscore
_FROM_WORLD, _FROM_MODEL = f"{MODELS}/{_MESHES}/", f"../{_MESHES}/"


def write_sdf(world: World, folder: Path) -> MeshFiles:
    """Write world.sdf and its meshes, which is all that the certificate needs."""
    meshes = MeshFiles(folder / MODELS / _MESHES)
    write_xml(world_sdf(world, meshes, _FROM_WORLD), folder / WORLD_SDF)
    return meshes


def _model_folder(folder: Path, model: Model) -> Path:
    (own := folder / MODELS / model.name).mkdir(exist_ok=True)
    return own


def _write_model_sdfs(world: World, folder: Path, meshes: MeshFiles) -> None:
    for model in world.models:
        own = _model_folder(folder, model)
        write_xml(model_sdf(model, meshes, _FROM_MODEL), own / "model.sdf")
        write_xml(model_config(model), own / "model.config")


def _write_urdfs(world: World, folder: Path, meshes: MeshFiles) -> None:
    write_xml(world_urdf(world, meshes, _FROM_WORLD), folder / WORLD_URDF)
    for model in world.models:
        write_xml(model_urdf(model, meshes, _FROM_MODEL), _model_folder(folder, model) / "model.urdf")


def _write_mjcf(world: World, folder: Path, meshes: MeshFiles) -> None:
    write_xml(world_mjcf(world, meshes, _FROM_WORLD), folder / "world.xml")


def _write_usd(world: World, folder: Path, meshes: MeshFiles) -> None:
    from sim_export.usd import write_usd  # needs the extra

    write_usd(world, folder / "world.usda", meshes, _FROM_WORLD)


WRITERS: dict[str, Callable[[World, Path, MeshFiles], None]] = {
    "sdf": _write_model_sdfs,
    "urdf": _write_urdfs,
    "mjcf": _write_mjcf,
    "usd": _write_usd,
    "map": lambda world, folder, _: write_maps(world, folder),
}
"""By format, what adds it to the folder that `write_sdf` began."""


def write_world(world: World, folder: Path, formats: Iterable[str] = ("sdf", "urdf")) -> None:
    """Write world.sdf and the given formats. All paths in the files are relative, so the folder can be moved."""
    meshes = write_sdf(world, folder)
    for name in formats:
        WRITERS[name](world, folder, meshes)
