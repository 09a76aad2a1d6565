"""Loading a link's shapes, mass and friction. A part that cannot be read is a fault, and the rest is kept."""

from __future__ import annotations

import xml.etree.ElementTree as ET
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import replace

import numpy as np
from scipy.spatial import QhullError

from sim_export.errors import ModelError
from sim_export.inertia import inertia_fault, inertial_of, moments, moved
from sim_export.mesh_formats.materials import Materials
from sim_export.mesh_formats.surface import Colour, Surface
from sim_export.pose import Pose, unit, vec3
from sim_export.reading.description import ParsedLink, ParsedShape
from sim_export.reading.elements import child, is_true, number, words
from sim_export.reading.geometry import Geometries, mesh_uri
from sim_export.reading.materials import albedo_map, colour_of
from sim_export.shapes import DEFAULT_MASK, Collider, Mesh, Visual
from sim_export.solids import distinct, faceted
from sim_export.world import BUILDING_CLASSES, MASSLESS, Inertial, Link
from sim_export.writers.markup import TENSOR_TERMS, ours

_DENSITY = 1000.0  # SDF's default, in kg/m³
_FRICTION = "surface/friction/ode/mu"
_ALL_BITS = 0xFFFF


def _indexed(surface: Surface) -> Mesh:
    """The surface's mesh, with each distinct corner once."""
    mesh = faceted(surface.triangles)
    normals = mesh.normals if surface.normals is None else unit(surface.normals.reshape(-1, 3))
    rows = np.hstack([mesh.vertices, normals, *([] if surface.uv is None else [surface.uv.reshape(-1, 2)])])
    first, places = distinct(rows)
    return Mesh(
        rows[first, :3], places.reshape(-1, 3), rows[first, 3:6], None if surface.uv is None else rows[first, 6:]
    )


def _visual(surface: Surface, colour: Colour | None, materials: Materials) -> Visual:
    """As in Gazebo, the <visual>'s colour goes before the mesh's own."""
    return Visual(_indexed(surface), replace(materials.of(surface), colour=colour or surface.colour))


def _mask(collision: ET.Element) -> int:
    text = words(collision, "surface/contact/collide_bitmask") or str(DEFAULT_MASK)
    try:
        return int(text, 16 if text.lower().startswith("0x") else 10) & _ALL_BITS
    except ValueError:
        raise ModelError(f"<collide_bitmask> should hold a whole number, not {text[:80]!r}") from None


def _inertial(link: ParsedLink, colliders: list[tuple[ET.Element, Collider]]) -> Inertial:
    element = child(link.element, "inertial")
    if is_true(element.get("auto")) and colliders:
        densities = [number(collision, "density", number(element, "density", _DENSITY)) for collision, _ in colliders]
        try:
            mass = float(np.dot([moments(each.shape)[0] for _, each in colliders], densities))
        except QhullError:
            raise ModelError("its mass is to come from a shape that has no volume") from None
        return inertial_of([each for _, each in colliders], mass, densities) if mass > 0 else MASSLESS
    tensor = np.empty((3, 3))
    for term, (i, j) in TENSOR_TERMS.items():
        tensor[i, j] = tensor[j, i] = number(child(element, "inertia"), term, float(i == j))
    x, y, z = tensor
    at_centre = Inertial(number(element, "mass", 1.0), (0.0, 0.0, 0.0), (vec3(x), vec3(y), vec3(z)))
    if fault := inertia_fault(at_centre, moves=False):
        raise ModelError(fault)
    return moved(at_centre, link.link_from_inertial)


class LinkLoader:
    """Loads links, and adds what is wrong with them to `faults` under their keys."""

    def __init__(self, geometries: Geometries, faults: list[tuple[str, str]]) -> None:
        self._geometries, self._faults = geometries, faults
        self._materials = Materials()
        self._visuals: dict[object, list[Visual]] = {}

    @contextmanager
    def _reporting(self, link: ParsedLink) -> Iterator[None]:
        try:
            yield
        except ModelError as error:
            self._faults.append((link.key, f"link {link.name}: {error}"))

    def _drawn(self, visual: ParsedShape, is_ours: bool) -> list[Visual]:
        key = visual.file, *(ET.tostring(child(visual.element, tag)) for tag in ("geometry", "material"))
        if key not in self._visuals:
            colour = colour_of(visual.element, ours=is_ours) if self._geometries.materials else None
            self._visuals[key] = [
                _visual(surface, colour, self._materials) for surface in self._geometries.surfaces(visual)
            ]
        part = next((each for each in BUILDING_CLASSES if each == words(visual.element, ours("part"))), None)
        return [replace(each.moved(visual.link_from_shape), part=part) for each in self._visuals[key]]

    def load(self, link: ParsedLink, with_visuals: bool) -> Link:
        """The files of its visuals must be there even where the visuals are not wanted."""
        colliders: list[tuple[ET.Element, Collider]] = []
        for collision in link.collisions:
            with self._reporting(link):
                mask = _mask(collision.element)
                colliders += [(collision.element, replace(c, mask=mask)) for c in self._geometries.colliders(collision)]
        visuals: list[Visual] = []
        for visual in link.visuals:
            with self._reporting(link):
                visuals += self._drawn(visual, bool(link.owner.label)) if with_visuals else []
                for uri in filter(None, (mesh_uri(child(visual.element, "geometry/mesh")), albedo_map(visual.element))):
                    self._geometries.resources.find(uri, visual.file)
        inertial, friction, shapes = MASSLESS, 1.0, tuple(collider for _, collider in colliders)
        with self._reporting(link):
            inertial = _inertial(link, colliders)
            friction = number(link.element, f"collision/{_FRICTION}", 1.0)
            own = ((number(element, _FRICTION, 1.0), collider) for element, collider in colliders)
            shapes = tuple(each if mu == friction else replace(each, friction=mu) for mu, each in own)
        gravity = is_true(words(link.element, "gravity") or "true")
        return Link(link.name, inertial, shapes, tuple(visuals), Pose(), friction, gravity, link.frames)
