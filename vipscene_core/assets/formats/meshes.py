"""A mesh file as a model of one piece."""

from __future__ import annotations

from dataclasses import replace
from pathlib import Path

from sim_export.reading.geometry import load_mesh
from vipscene_core.assets.formats.references import References
from vipscene_core.assets.formats.source_model import SourceModel
from vipscene_core.assets.geometry.surfaces import Piece
from vipscene_core.assets.licences import creative_commons

SUFFIXES = (".glb", ".gltf", ".obj", ".dae", ".stl")
"""Not PLY: beside a model, such a file is mostly its point cloud or an untextured copy."""
_SCAN_TEXTURE = "texture_map.png"  # beside textured.obj, it marks a scan of the YCB set: in metres, with z up


def read_mesh_model(path: Path, references: References) -> SourceModel:
    mesh = load_mesh(path, references)
    if path.stem.startswith("textured") and path.with_name(_SCAN_TEXTURE).is_file():
        mesh = replace(mesh, up="+z", has_frame=True)
    return SourceModel(
        (Piece(mesh.surfaces),),
        mesh.up,
        "-y" if mesh.up == "+z" else "+z",
        has_axes=mesh.has_frame,
        has_unit=mesh.has_frame,
        title=mesh.title,
        author=mesh.author,
        licence=creative_commons(mesh.licence or mesh.notice) or mesh.licence,
    )
