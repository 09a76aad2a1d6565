"""The simulators' files of a world folder."""

from __future__ import annotations

from pathlib import Path

from sim_export.markup import write_xml
from sim_export.meshfiles import MeshFiles
from sim_export.sdf_writer import model_config, model_sdf, world_sdf
from sim_export.urdf import model_urdf, world_urdf
from sim_export.world import World

WORLD_SDF, WORLD_URDF, MODELS = "world.sdf", "world.urdf", "models"
_MESHES = "_meshes"  # no model's name starts with an underscore


def write_sdf(world: World, folder: Path) -> MeshFiles:
    """Write world.sdf and its meshes, which is all that the certificate needs."""
    meshes = MeshFiles(folder / MODELS / _MESHES)
    write_xml(world_sdf(world, meshes, f"{MODELS}/{_MESHES}/"), folder / WORLD_SDF)
    return meshes


def write_other_formats(world: World, folder: Path, meshes: MeshFiles) -> None:
    """Add world.urdf, and each model as SDF and URDF, to what `write_sdf` wrote."""
    write_xml(world_urdf(world, meshes, f"{MODELS}/{_MESHES}/"), folder / WORLD_URDF)
    for model in world.models:
        own = folder / MODELS / model.name
        own.mkdir(exist_ok=True)
        write_xml(model_sdf(model, meshes, f"../{_MESHES}/"), own / "model.sdf")
        write_xml(model_urdf(model, meshes, f"../{_MESHES}/"), own / "model.urdf")
        write_xml(model_config(model), own / "model.config")


def write_world(world: World, folder: Path) -> None:
    """Write every format. All paths in the files are relative, so the folder can be moved."""
    write_other_formats(world, folder, write_sdf(world, folder))
