"""A model that was made for a simulator: a Gazebo model's folder, an SDF file that holds one <model>, or a URDF."""

from __future__ import annotations

import xml.etree.ElementTree as ET
from collections.abc import Iterable
from dataclasses import replace
from pathlib import Path

from sim_export.errors import ModelError
from sim_export.mesh_formats import READERS
from sim_export.mesh_formats.surface import Surface, matrix_of
from sim_export.reading.description import Description, ParsedShape
from sim_export.reading.elements import number, version_of
from sim_export.reading.geometry import Geometries, mesh_uri
from sim_export.reading.resources import description_entry
from sim_export.reading.sdf import describe, top_element
from vipscene_core.assets.formats.linkage import articulate
from vipscene_core.assets.formats.references import References
from vipscene_core.assets.formats.source_model import SourceModel

_NORMALISED = "partnet_"  # how PartNet-Mobility names its robots, which are all scaled to one size


def _claim(meshes: Iterable[ET.Element], beside: Path, references: References) -> None:
    """Count the meshes as used, so that no part or collision shape is taken for a model of its own."""
    for mesh in meshes:
        references.locate(mesh_uri(mesh), beside, READERS)


def _is_absent(shape: ParsedShape, references: References) -> bool:
    """Whether it names a mesh that did not come with the model, which is then noted."""
    if (mesh := shape.element.find("geometry/mesh")) is None or references.locate(mesh_uri(mesh), shape.file):
        return False
    references.note_missing(mesh_uri(mesh))
    return True


def _surfaces(description: Description, references: References) -> dict[str, list[Surface]]:
    """What each link shows, in the model's frame. Data sets name a few parts that they do not ship."""
    shown = [(link, shape) for link in description.links for shape in link.visuals or link.collisions]
    present = [(link, shape) for link, shape in shown if not _is_absent(shape, references)]
    if 2 * len(present) < len(shown):
        raise ModelError(f"most of its parts are not there: {references.why_absent(references.missing[0])}")
    geometries = Geometries(references, materials=True)
    surfaces: dict[str, list[Surface]] = {link.key: [] for link in description.links}
    for link, shape in present:
        place = matrix_of(link.world_from_link) @ matrix_of(shape.link_from_shape)
        surfaces[link.key] += [surface.moved(place) for surface in geometries.surfaces(shape)]
    return surfaces


def read_simulator_model(path: Path, references: References) -> SourceModel:
    root = references.xml(path)
    _claim(root.iter("mesh"), path, references)
    models = root.findall("model") or top_element(root).findall("model")
    if len(models) != 1:
        raise ModelError(f"it holds {len(models)} models, and an asset is one")
    alone = ET.Element("sdf")
    alone.extend(models)
    description = describe(alone, version_of(root), path, references)
    for shape in (shape for link in description.links for shape in link.collisions):
        _claim(shape.element.iter("mesh"), shape.file, references)
    for _, cause in description.faults:
        raise ModelError(cause)
    pieces = articulate(description, _surfaces(description, references))
    name = models[0].get("name", "")
    mass = sum(number(link.element, "inertial/mass", 0.0) for link in description.links)
    if root.tag == "robot":
        return SourceModel(pieces, "+z", "+x", has_unit=not name.startswith(_NORMALISED), kind=name, mass=mass)
    # Furniture comes from modelling tools, which face it along -y; what has joints was made for a simulator.
    meshed = any(link.element.find("visual/geometry/mesh") is not None for link in description.links)
    return SourceModel(pieces, "+z", "-y" if meshed and len(pieces) == 1 else "+x", kind=name, mass=mass)


def read_model_folder(path: Path, references: References) -> SourceModel:
    """`path` is its model.config."""
    config = references.xml(path)
    model = read_simulator_model(references.find(description_entry(config)[0], path), references)
    authors = (author.text.strip() for author in config.iterfind("author/name") if author.text)
    return replace(model, title=config.findtext("name", ""), author=", ".join(filter(None, authors)))
