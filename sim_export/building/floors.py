"""Which fixed models are floors, ceilings and roofs, and not platforms, beds or rugs."""

from __future__ import annotations

from collections.abc import Sequence

import shapely

from sim_export.building.footprint import Footprint

_KERB = 0.25  # metres that paving may stand above the ground in which it is bedded
_BESIDE = 0.3  # metres from a slab, within which a wall stands on it or carries it
_EAVES = 0.5  # metres by which a roof may hang below the tops of its walls
_LEAST_ROOF = 1.9  # metres wide
_DECK, _DECK_FLAT = 6.0, 30  # metres wide, and times as wide as thick: no furniture is, so it is a floor anywhere
_SLACK = 0.001  # metres


def _spans(piece: Footprint, walls: Sequence[Footprint]) -> bool:
    """Whether it lies between or across walls: a slab at any height, and a roof on their tops."""
    reach = piece.hull.buffer(_BESIDE)
    around = [
        wall.section.intersection(reach)
        for wall in walls
        if wall is not piece and reach.intersects(wall.hull) and piece.bottom <= wall.top + _BESIDE
        if (piece.top >= wall.bottom - _BESIDE if piece.is_slab else piece.bottom >= wall.top - _EAVES > wall.bottom)
    ]
    spanned = shapely.geometrycollections(around).convex_hull.intersection(piece.hull) if around else shapely.Point()
    return bool(spanned.area >= 0.75 * piece.hull.area)


def _carries_the_rest(slab: Footprint, others: Sequence[Footprint], walls: Sequence[Footprint]) -> bool:
    """Whether most of the world stands over it, and all the walls."""
    if not all(slab.hull.buffer(_BESIDE).contains(wall.hull) for wall in walls):
        return False
    over = [each for each in others if each.bottom > slab.bottom + _SLACK and slab.hull.contains(each.hull.centroid)]
    return len(over) > (len(others) - 1) / 2


def find_floors(everything: Sequence[Footprint], walls: Sequence[Footprint]) -> list[Footprint]:
    bounded = [each for each in everything if not each.is_plane]
    wide = [each for each in bounded if each.model.fixed and (each.is_slab or each.width >= _LEAST_ROOF)]
    slabs = [each for each in wide if each.is_slab]
    widest = sorted(slabs, key=lambda slab: -slab.hull.area)[:1]
    grounds = [each for each in everything if each.is_plane] or [
        slab for slab in widest if all(slab.bottom <= each.top for each in bounded)
    ]
    level = min((ground.top for ground in grounds), default=-float("inf"))
    bedded = [slab for slab in slabs if slab.bottom + slab.height / 2 <= level + _SLACK and slab.top <= level + _KERB]
    terrain = [slab for slab in widest if slab.bottom <= level + _KERB and _carries_the_rest(slab, bounded, walls)]
    decks = [slab for slab in slabs if slab.width >= max(_DECK, _DECK_FLAT * slab.height)]
    return [*bedded, *decks, *terrain, *(piece for piece in wide if _spans(piece, walls))]
