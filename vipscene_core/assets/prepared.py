"""A mesh as the library and the cache keep it, and the asset that is built from that."""

from __future__ import annotations

import json
from collections.abc import Sequence
from dataclasses import asdict, dataclass, replace

import numpy as np

from sim_export.inertia import inertial_of
from sim_export.mesh_formats.surface import Surface
from sim_export.mesh_formats.textures import open_image
from sim_export.pose import Array, Pose, Vec3, vec3
from sim_export.shapes import Box, Collider, Material, Mesh, Visual
from sim_export.world import DEFAULT_FRICTION, Joint, Link
from vipscene_core.assets.geometry import colliders
from vipscene_core.assets.geometry.simplification import simplified
from vipscene_core.assets.geometry.surfaces import Piece, moved_joint
from vipscene_core.assets.geometry.visuals import make_visuals
from vipscene_core.catalogue import Category, categories
from vipscene_core.layout import FLOOR, SURFACE
from vipscene_core.model.asset import Asset, Entry
from vipscene_core.model.mechanisms import braked, counterweighted, estimated_handle
from vipscene_core.runtime.cache import Arrays

_IMAGES = ("texture", "normal_map", "roughness_map", "metalness_map")
_PARTS_BY_OFFER = {"shelves": 28, "top": 16, "seat": 14, "inside": 16}
_PARTS = 10  # enough for a basin or a drawer; simulation slows with every part
_SLIGHT = (0.04, 0.3)  # metres across and along
_DETAIL = 0.003  # of a model's longest side: how far simplifying may move its surface
_DETAIL_RANGE = (0.001, 0.002)  # metres. A millimetre is a pixel of a 640 x 480 camera at half a metre.
_LIGHTEST_LINK = 0.05  # of the heaviest: solvers do badly across larger ratios


@dataclass(frozen=True, eq=False)
class Shown:
    """A link as it is drawn: its visuals in its own frame, which is the model's moved to `origin`."""

    name: str
    joint: Joint | None
    origin: Vec3
    visuals: tuple[Visual, ...]

    @property
    def triangles(self) -> Array:
        """(m, 3, 3), in the model's frame."""
        return np.vstack([visual.mesh.vertices[visual.mesh.faces] for visual in self.visuals]) + self.origin


@dataclass(frozen=True, eq=False)
class Appearance:
    """All that is drawn of a model, which fills the box of `size`. The first link is the base."""

    size: Vec3
    links: tuple[Shown, ...]
    mass: float | None = None
    """Kilograms, if its file stated them."""

    @property
    def surfaces(self) -> tuple[Surface, ...]:
        return tuple(
            Surface(
                mesh.vertices[mesh.faces] + link.origin,
                material.colour,
                open_image(material.texture or b""),
                None if mesh.uv is None else mesh.uv[mesh.faces],
            )
            for link in self.links
            for mesh, material in ((visual.mesh, visual.material) for visual in link.visuals)
        )


def _mesh_arrays(mesh: Mesh, link: int, visual: int) -> Arrays:
    columns = np.hstack([mesh.vertices, mesh.normals, *([] if mesh.uv is None else [mesh.uv])])
    return {
        f"vertices_{link}_{visual}": columns.astype(np.float32),
        f"faces_{link}_{visual}": mesh.faces.astype(np.int32),
    }


def appearance_arrays(pieces: Sequence[Piece], size: Vec3, mass: float | None = None) -> Arrays:
    arrays: dict[str, np.ndarray] = {}
    links = []
    for i, piece in enumerate(pieces):
        visuals = make_visuals(piece.surfaces)
        joint, colours = piece.joint and asdict(piece.joint), [visual.material.colour for visual in visuals]
        shadings = [(visual.material.roughness, visual.material.metalness) for visual in visuals]
        links.append(
            {"name": piece.name, "joint": joint, "origin": piece.origin, "colours": colours, "shadings": shadings}
        )
        for j, visual in enumerate(visuals):
            arrays |= _mesh_arrays(replace(visual.mesh, vertices=visual.mesh.vertices - piece.origin), i, j)
            for field in _IMAGES:
                if (png := getattr(visual.material, field)) is not None:
                    arrays[f"{field}_{i}_{j}"] = np.frombuffer(png, np.uint8)
    return {"layout": np.array(json.dumps({"size": size, "links": links, "mass": mass}).encode()), **arrays}


def simplified_arrays(arrays: Arrays) -> Arrays:
    """An appearance with no more triangles than show."""
    whole, fewer = read_appearance(arrays), dict(arrays)
    tolerance = float(np.clip(_DETAIL * max(whole.size), *_DETAIL_RANGE))
    for i, link in enumerate(whole.links):
        for j, visual in enumerate(link.visuals):
            fewer |= _mesh_arrays(simplified(visual.mesh, tolerance), i, j)
    return fewer


def read_appearance(arrays: Arrays) -> Appearance:
    layout, links = json.loads(arrays["layout"].item()), []
    for i, link in enumerate(layout["links"]):
        visuals = []
        for j, colour in enumerate(link["colours"]):
            columns, faces = arrays[f"vertices_{i}_{j}"].astype(float), arrays[f"faces_{i}_{j}"].astype(np.int64)
            pngs = {field: arrays[key].tobytes() for field in _IMAGES if (key := f"{field}_{i}_{j}") in arrays}
            roughness, metalness = link["shadings"][j] if "shadings" in link else (Material.roughness, 0.0)
            material = Material(tuple(colour), roughness=roughness, metalness=metalness, **pngs)  # type: ignore[arg-type]
            mesh = Mesh(columns[:, :3], faces, columns[:, 3:6], columns[:, 6:] if pngs else None)
            visuals.append(Visual(mesh, material))
        joint = link["joint"] and Joint(**link["joint"] | {"axis": vec3(link["joint"]["axis"])})
        links.append(Shown(link["name"], joint, vec3(link["origin"]), tuple(visuals)))
    return Appearance(vec3(layout["size"]), tuple(links), layout.get("mass"))


def is_slight(size: Vec3, category: Category) -> bool:
    """Whether it collides as its box: on a hull, a pencil never comes to rest in PyBullet."""
    return not category.offers and sorted(size)[1] < _SLIGHT[0] and max(size) < _SLIGHT[1]


def box_arrays(size: Vec3) -> Arrays:
    """As `solid_arrays` has them, for one link that is a box. Its weight is low, so that a candle stands."""
    centre = (0.0, 0.0, min(size) / 2)
    corners = Box(size).vertices + np.array([0, 0, size[2] / 2])
    return {"corners": corners, "ends": np.array([8]), "owners": np.array([0]), "centres": np.array([centre])}


def solid_arrays(appearance: Appearance, category: Category) -> Arrays:
    """Each link's convex parts and centre of mass, in the model's frame."""
    size, holds = appearance.size, bool(category.offers)
    most = max(_PARTS_BY_OFFER.get(offer, _PARTS) for offer in ("", *category.offers))
    links = [
        colliders.convex_parts(link.triangles, size, _PARTS if link.joint else most, holds_things=holds)
        for link in appearance.links
    ]
    centres = [colliders.centre_of_mass(parts) for parts in links]
    if {FLOOR, SURFACE} & set(category.supports):
        links[0], centres[0] = colliders.standing(links[0], size)
    links = [[colliders.squared(part, size) for part in parts] for parts in links]
    colliders.reach_the_box([part for parts in links for part in parts], size)
    parts = [(i, part) for i, each in enumerate(links) for part in each]
    return {
        "corners": np.vstack([part for _, part in parts]),
        "ends": np.cumsum([len(part) for _, part in parts]),
        "owners": np.array([i for i, _ in parts]),
        "centres": np.array(centres),
    }


def assemble(entry: Entry, appearance: Appearance, solid: Arrays | None, size: Vec3) -> Asset:
    """At `size`. With no `solid` it is only a visual."""
    category, scale = categories()[entry.category], np.divide(size, appearance.size)
    origins = [scale * link.origin for link in appearance.links]
    owned: list[list[Collider]] = [[] for _ in origins]
    if solid is not None:
        for owner, part in zip(solid["owners"], np.split(solid["corners"], solid["ends"][:-1]), strict=True):
            owned[owner].append(colliders.collider(part * scale - origins[owner]))
    bulks = [each or [Collider(Box(size), Pose((0.0, 0.0, size[2] / 2)))] for each in owned]
    shares = np.array([sum(np.ptp(part.vertices, axis=0).prod() ** (2 / 3) for part in bulk) for bulk in bulks])
    shares = np.maximum(shares, _LIGHTEST_LINK * shares.max())
    shares[0] = max(shares[0], 2 * shares[1:].sum())  # so that it does not tip when all is open
    weighed = replace(category, mass=appearance.mass, size=appearance.size) if appearance.mass else category
    masses = weighed.mass_at(size) * shares / shares.sum()
    links, joints = [], []
    for i, shown in enumerate(appearance.links):
        joint = shown.joint and moved_joint(shown.joint, np.diag(scale))
        inertial = inertial_of(bulks[i], float(masses[i]))
        if solid is not None:
            inertial = replace(inertial, centre=vec3(solid["centres"][i] * scale - origins[i]))
        visuals = tuple(replace(visual, scale=vec3(scale)) for visual in shown.visuals)
        friction = category.friction or DEFAULT_FRICTION
        link = Link(shown.name, inertial, tuple(owned[i]), visuals, Pose(vec3(origins[i])), friction)
        if joint:
            link = replace(link, inertial=counterweighted(inertial, joint), frames=(estimated_handle(link, joint),))
            joints.append(braked(joint, link))
        links.append(link)
    return Asset(entry, size, tuple(links), tuple(joints))
