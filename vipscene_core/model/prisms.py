"""Assets as placement sees them: each collider an upright prism, and the flat tops on which things can rest."""

from __future__ import annotations

from dataclasses import dataclass
from functools import cached_property, lru_cache
from weakref import WeakKeyDictionary

import numpy as np
import shapely

from sim_export.occupancy import outermost, plan_hulls
from sim_export.pose import Array, Pose, Vec3
from sim_export.shapes import Collider
from vipscene_core.model.asset import Asset
from vipscene_core.model.polygons import GRID

_LEVEL = 0.003  # metres within which a face counts as flat, and two faces as one surface
_SEAM = 0.025  # metres: half the widest gap between slats
_MIN_SURFACE = 0.003  # square metres: less holds not even a glass
_by_asset: WeakKeyDictionary[Asset, Prisms] = WeakKeyDictionary()


@dataclass(frozen=True)
class SupportSurface:
    """In the asset's frame."""

    height: float
    polygon: shapely.Polygon
    clearance: float
    """The free height above it; infinite under the open ceiling."""


def _hulls(clouds: list[Array]) -> list[shapely.Geometry]:
    return plan_hulls([cloud.round(7).repeat(1 + (len(cloud) == 1), axis=0) for cloud in clouds])


def _merged(outlines: list[shapely.Geometry]) -> shapely.Geometry:
    parts = outermost([outline for outline, area in zip(outlines, shapely.area(outlines), strict=True) if area])
    return parts[0] if len(parts) == 1 else shapely.union_all(parts, grid_size=GRID)


class Prisms:
    """The prisms of an asset with its joints at 0, in its frame. A rug has none."""

    def __init__(self, vertices: list[Array], size: Vec3) -> None:
        self._vertices, self._size = vertices, size
        self.outlines = _hulls(vertices)
        self.spans = np.reshape([(part[:, 2].min(), part[:, 2].max()) for part in vertices], (-1, 2))
        """(p, 2): the bottom and top of each prism."""
        self.corners = [shapely.get_coordinates(outline)[:-1] for outline in self.outlines]

    @cached_property
    def footprint(self) -> shapely.Geometry:
        x, y = self._size[0] / 2, self._size[1] / 2
        return _merged(self.outlines) if self.outlines else shapely.box(-x, -y, x, y)

    def section(self, low: float, high: float) -> shapely.Geometry:
        """The footprint of the prisms that reach between two heights."""
        reaching = np.flatnonzero((self.spans[:, 0] < high) & (self.spans[:, 1] > low))
        return _merged([self.outlines[index] for index in reaching])

    @cached_property
    def feet(self) -> shapely.Geometry:
        """What touches its support."""
        soles = _hulls([part[part[:, 2] < _LEVEL] for part in self._vertices if part[:, 2].min() < _LEVEL])
        return self.footprint if (feet := _merged(soles)).is_empty else feet

    @cached_property
    def surfaces(self) -> tuple[SupportSurface, ...]:
        """Tops, seats and shelves, the inner ones too, from the highest down."""
        faces = _hulls([part[part[:, 2] > part[:, 2].max() - _LEVEL] for part in self._vertices])
        areas = shapely.area(faces)
        waiting = [index for index in np.argsort(-self.spans[:, 1], kind="stable") if areas[index] > 0]
        found = []
        while waiting:
            height = float(self.spans[waiting[0], 1])
            level = [index for index in waiting if self.spans[index, 1] > height - _LEVEL]
            waiting = waiting[len(level) :]
            if areas[level].sum() < _MIN_SURFACE or (top := _merged([faces[i] for i in level])).area < _MIN_SURFACE:
                continue
            # Slats and the seams between parts are bridged.
            top = top.simplify(GRID * 100).buffer(_SEAM, join_style="mitre")
            top = top.simplify(GRID * 100).buffer(-_SEAM, join_style="mitre")
            for piece in shapely.get_parts(top.difference(self.section(height + 1e-4, height + 0.02), grid_size=GRID)):
                if piece.geom_type == "Polygon" and piece.area >= _MIN_SURFACE:
                    found.append(SupportSurface(height, piece, self._clearance(piece, height)))
        return tuple(found)

    def _clearance(self, polygon: shapely.Polygon, height: float) -> float:
        over = (self.spans[:, 0] > height) & shapely.intersects(self.outlines, polygon.representative_point())
        return float(self.spans[over, 0].min(initial=np.inf) - height)


@lru_cache(maxsize=512)
def _prisms(links: tuple[tuple[Pose, tuple[Collider, ...]], ...], size: Vec3) -> Prisms:
    """Shared by assets that differ only in their looks."""
    return Prisms([pose.apply(part.vertices) for pose, colliders in links for part in colliders], size)


def prisms_of(asset: Asset) -> Prisms:
    if asset not in _by_asset:
        _by_asset[asset] = _prisms(tuple((link.model_from_link, link.colliders) for link in asset.links), asset.size)
    return _by_asset[asset]
