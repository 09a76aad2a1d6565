"""A world's models as PyBullet is given them, so that its own quirks stay out of the verdict.

The worlds that we make are meant for PyBullet, and reach it as they are. Others' are adjusted to move as in Gazebo.
"""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Collection, Iterator, Sequence
from dataclasses import dataclass, replace
from functools import cached_property

import numpy as np
from scipy.spatial import ConvexHull, QhullError

from sim_export.certificate.contacts import TOUCH, Contact, Probe
from sim_export.certificate.gazebo_physics import like_gazebo
from sim_export.certificate.parts import Part, link_parts, thinned
from sim_export.certificate.rolling import as_flywheel, with_true_rim
from sim_export.certificate.statics import is_anchored
from sim_export.certificate.waivers import Waivers
from sim_export.pose import Array, Pose, vec3
from sim_export.shapes import GROUND, HULL_MARGIN, Collider, Concave, Hull
from sim_export.solids import area_vectors, face_normals
from sim_export.world import MASSLESS, Link, Model, World

_REACH = 0.02  # metres: twice what anything may move, so what is farther off cannot bear on the verdict
_MOST_TILES = 400  # triangles of a moving mesh, that are simulated against one neighbour
_TILE = 0.0002  # metres of thickness that such a triangle is given
_LAP = 0.5  # metres by which the pieces reach past their cells, so that nothing rests on a seam alone
_CELL = 20.0  # metres: the grid on which a plane or a vast floor is cut up


def stays_fixed(model: Model, world: World) -> bool:
    """Under the certificate's gravity, which sets all else free."""
    is_visual_only = not any(link.colliders for link in model.links)
    return is_anchored(model, world) or (model.fixed and (model.mount is not None or is_visual_only))


def _lifts(world: World, contacts: Sequence[Contact], waivers: Waivers, up: Array) -> dict[str, float]:
    """By model, the metres higher that it starts, so that being pushed out of what it stands on is not a movement.

    That is a waived overlap and, in others' worlds, the margin that PyBullet puts on hulls, which adds up in a stack.
    """
    under = defaultdict(list)
    for contact in contacts:
        if contact.stacked:
            lower, upper = contact.stacked
            padded = sum(isinstance(part.collider.shape, Hull | Concave) for part in contact.stacked)
            gap = contact.gap if waivers.cover(lower.model, upper.model) else max(contact.gap, 0.0)
            under[upper.model].append((lower.model, HULL_MARGIN * padded * (not world.areas) - gap))
    found: dict[str, float] = {}
    free = (model for model in world.models if model.name in under and (world.areas or not model.fixed))
    for model in sorted(free, key=lambda model: min((vertices @ up).min() for vertices in model.collider_vertices)):
        found[model.name] = max(0.0, *(found.get(lower, 0.0) + more for lower, more in under[model.name]))
    return found


def _tiles(part: Part, probe: Probe) -> Iterator[Collider]:
    """As thin hulls, the triangles that are near other models: the nearest to each, and a spread of the rest."""
    chosen: set[int] = set()
    for _, other in probe.neighbours([part], _REACH):
        if other.is_plane:
            heights = (part.triangles - other.pose.xyz) @ other.pose.rotation[:, 2] - GROUND.size[2] / 2
            near = np.flatnonzero(heights.min(axis=1) <= _REACH)
            gaps = heights.min(axis=1)[near]
        else:
            near, gaps = probe.volumes.facing(part, other, _REACH)
        chosen.update(near[np.argsort(gaps, kind="stable")[: _MOST_TILES // 2]].tolist())
        chosen.update(thinned(near[gaps <= TOUCH / 2], _MOST_TILES // 2).tolist())
    corners = part.world_from_link.inverse().apply(part.triangles[sorted(chosen)])
    areas = np.linalg.norm(area_vectors(corners), axis=1)
    for triangle, normal, area in zip(corners, face_normals(corners), areas, strict=True):
        sides = np.linalg.norm(triangle - np.roll(triangle, 1, axis=0), axis=1)
        if 2 * area > _TILE * sides.max():
            yield Collider(Hull(np.vstack([triangle, triangle - _TILE * normal])), mask=part.collider.mask)


def _convex(part: Part, probe: Probe) -> list[Collider]:
    """PyBullet moves only convex shapes. The hull serves unless something stands in the mesh's hollows."""
    vertices = part.collider.shape.vertices
    try:
        hull = replace(part.collider, shape=Hull(vertices[ConvexHull(vertices).vertices]))
    except QhullError:
        return list(_tiles(part, probe))
    return list(_tiles(part, probe)) if probe.against([replace(part, collider=hull)], -TOUCH / 2) else [hull]


def _patches(part: Part, cells: Array) -> list[Collider]:
    """Of a vast box, the pieces about the (n, 3) middles of some cells."""
    pieces = (part.cropped(np.array([cell, cell]), _CELL / 2 + _LAP) for cell in cells)
    return [piece.collider for piece in pieces if piece]


@dataclass(frozen=True)
class _Adapter:
    """Turns links into what the engine can simulate."""

    probe: Probe
    movable: set[str]
    """The names of the models that are free or have joints."""
    foreign: bool

    @cached_property
    def _cells(self) -> Array:
        """(n, 3): the middles of those in which something can move."""
        points = np.vstack([np.empty((0, 3)), *(p.vertices for p in self.probe.parts if p.model in self.movable)])
        return np.unique((points / _CELL).round(), axis=0) * _CELL

    def _can_be_hit(self, part: Part, moves: bool) -> bool:
        return any(moves or other.model in self.movable for _, other in self.probe.neighbours([part], _REACH))

    def adapted(self, model: Model, link: Link) -> Link:
        moves = not model.fixed or link is not model.links[0]
        mixed = len({collider.mask for collider in link.colliders}) > 1
        colliders: list[Collider] = []
        inertial = link.inertial
        for part in link_parts(model, link):
            if mixed and not self._can_be_hit(part, moves):
                continue  # PyBullet has one mask a link, by which this part would hit what it should pass through
            if part.is_vast and not moves:
                colliders += _patches(part, self._cells)
            elif moves and part.is_concave:
                colliders += _convex(part, self.probe)
            elif moves and self.foreign and (rolling := with_true_rim(part, link, self.probe)):
                colliders += rolling
                inertial = inertial if link is model.links[0] else as_flywheel(link, model)
            else:
                colliders.append(part.collider)
        return replace(link, inertial=inertial, colliders=tuple(colliders), visuals=(), frames=())


def _welded(model: Model) -> Model:
    """Fixed, as one link, whatever its masses and joints are."""
    base = model.links[0]
    posed = ((base.model_from_link.inverse() @ link.model_from_link, link) for link in model.links)
    colliders = (replace(c, link_from_shape=pose @ c.link_from_shape) for pose, link in posed for c in link.colliders)
    return replace(model, links=(replace(base, inertial=MASSLESS, colliders=tuple(colliders)),), joints=(), fixed=True)


def for_the_engine(
    world: World, held: Collection[str], probe: Probe, contacts: Sequence[Contact], waivers: Waivers
) -> list[Model]:
    """Without visuals, and with all that can move convex; none if nothing can. The models in `held` are kept still."""
    models = [_welded(m) if m.name in held else replace(m, fixed=stays_fixed(m, world)) for m in world.models]
    movable = {model.name for model in models if model.joints or not model.fixed}
    if not movable:
        return []
    adapter = _Adapter(probe, movable, foreign=not world.areas)
    lifts = _lifts(world, contacts, waivers, probe.up) if waivers.pairs or not world.areas else {}
    if not world.areas:
        models = like_gazebo(models, contacts, probe.up)

    def prepared(model: Model) -> Model:
        links = tuple(adapter.adapted(model, link) for link in model.links)
        lift = 0.0 if model.fixed else lifts.get(model.name, 0.0)
        return replace(model, links=links, world_from_model=Pose(vec3(lift * probe.up)) @ model.world_from_model)

    return [prepared(model) for model in models]
