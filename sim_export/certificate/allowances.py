"""What is forgiven: pairs that the user waives, and PyBullet's own ways in a world that was not made for it."""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Collection, Iterable, Iterator, Sequence
from dataclasses import dataclass, replace
from fnmatch import fnmatchcase

import numpy as np
from scipy.spatial import ConvexHull, QhullError

from sim_export.certificate.contacts import TOUCH, Contact, Part, Probe, link_parts
from sim_export.errors import BadInputError
from sim_export.pose import Pose
from sim_export.shapes import HULL_MARGIN, Box, Collider, Concave, Hull, Sphere
from sim_export.solids import area_vectors, face_normals, outward_triangles
from sim_export.world import Link, Model, World

_MAX_TILES = 3000  # triangles, of a moving mesh that is simulated one triangle at a time
_TILE = 0.0002  # metres of thickness that such a triangle is given


def _matches(name: str, pattern: str) -> bool:
    """A model's name stands for those nested in it too."""
    return name == pattern or fnmatchcase(name, pattern) or fnmatchcase(name, f"{pattern}::*")


@dataclass(frozen=True)
class Waivers:
    """Pairs of models that may overlap, by names in which * and ? stand for any characters."""

    pairs: Sequence[tuple[str, str]] = ()

    def check_names(self, names: Collection[str]) -> None:
        for pattern in (pattern for pair in self.pairs for pattern in pair):
            if not any(_matches(name, pattern) for name in names):
                raise BadInputError(f"a waiver names {pattern!r}, and the world has no such model")

    def cover(self, first: str, second: str) -> bool:
        orders = (order for pair in self.pairs for order in (pair, pair[::-1]))
        return any(_matches(first, one) and _matches(second, other) for one, other in orders)

    def passing_through(self, contacts: Iterable[Contact]) -> list[tuple[str, str]]:
        """Those that overlap sideways, and that gravity should so leave unaware of each other."""
        sideways = {(c.part.model, c.other.model) for c in contacts if c.gap < 0 and not c.stacked}
        return sorted(pair for pair in sideways if self.cover(*pair))


def lifts(world: World, contacts: Sequence[Contact], waivers: Waivers) -> dict[str, float]:
    """By model, the metres higher that it starts, so that being pushed out of what it stands on is not a movement.

    That is a waived overlap and, in others' worlds, the margin that PyBullet puts on hulls, which adds up in a stack.
    """
    under = defaultdict(list)
    for contact in contacts:
        if contact.stacked:
            lower, upper = contact.stacked
            padded = sum(not isinstance(part.collider.shape, Box | Sphere) for part in contact.stacked)
            gap = contact.gap if waivers.cover(lower.model, upper.model) else max(contact.gap, 0.0)
            under[upper.model].append((lower.model, HULL_MARGIN * padded * (not world.areas) - gap))
    found: dict[str, float] = {}
    free = (model for model in world.models if model.name in under and (world.areas or not model.fixed))
    for model in sorted(free, key=lambda model: min(vertices[:, 2].min() for vertices in model.collider_vertices)):
        found[model.name] = max(0.0, *(found.get(lower, 0.0) + more for lower, more in under[model.name]))
    return found


def _tiles(collider: Collider) -> Iterator[Collider]:
    corners = outward_triangles(collider.shape)
    areas = np.linalg.norm(area_vectors(corners), axis=1)
    for triangle, normal, area in zip(corners, face_normals(corners), areas, strict=True):
        sides = np.linalg.norm(triangle - np.roll(triangle, 1, axis=0), axis=1)
        if 2 * area > _TILE * sides.max():
            yield Collider(Hull(np.vstack([triangle, triangle - _TILE * normal])), collider.link_from_shape)


def _convex(part: Part, probe: Probe) -> list[Collider]:
    """PyBullet moves only convex shapes. The hull serves unless something stands in the mesh's hollows."""
    shape = part.collider.shape
    if not isinstance(shape, Concave):
        return [part.collider]
    try:
        hull = Collider(Hull(shape.vertices[ConvexHull(shape.vertices).vertices]), part.collider.link_from_shape)
    except QhullError:
        return list(_tiles(part.collider))
    filled = len(shape.faces) <= _MAX_TILES and probe.against([replace(part, collider=hull)], -TOUCH / 2)
    return list(_tiles(part.collider)) if filled else [hull]


def for_the_engine(model: Model, fixed: bool, lift: float, probe: Probe) -> Model:
    """Without visuals, with all that can move convex, and lifted."""

    def stripped(link: Link) -> Link:
        moves = not fixed or link is not model.links[0]
        if moves and any(isinstance(collider.shape, Concave) for collider in link.colliders):
            link = replace(link, colliders=tuple(c for part in link_parts(model, link) for c in _convex(part, probe)))
        return replace(link, visuals=())

    pose = model.world_from_model if fixed else Pose((0.0, 0.0, lift)) @ model.world_from_model
    return replace(model, links=tuple(map(stripped, model.links)), world_from_model=pose, fixed=fixed)
