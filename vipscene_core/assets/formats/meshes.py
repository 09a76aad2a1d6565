"""A mesh file as a model of one piece."""

from __future__ import annotations

from pathlib import Path

from sim_export.reading.geometry import load_mesh
from vipscene_core.assets.formats.references import References
from vipscene_core.assets.formats.source_model import SourceModel
from vipscene_core.assets.geometry.surfaces import Piece
from vipscene_core.assets.licences import creative_commons

SUFFIXES = (".glb", ".gltf", ".obj", ".dae", ".stl")
"""Not PLY: beside a model, such a file is mostly its point cloud or an untextured copy."""


def read_mesh_model(path: Path, references: References) -> SourceModel:
    mesh = load_mesh(path, references)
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
