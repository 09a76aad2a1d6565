"""Tells a building's floors and walls from its furniture, in a world that we did not make.

Only shape and place count, never names, and what is in doubt is furniture.
"""

from __future__ import annotations

from sim_export.building.fittings import find_fittings
from sim_export.building.floors import find_floors
from sim_export.building.footprint import Footprint
from sim_export.building.walls import find_walls
from sim_export.world import SHELL, Model, World

_LONE_FLOOR = 2.0  # metres: a slab that is this wide is no table top


def is_building(model: Model) -> bool:
    """Whether a model is a floor or walls by its shape alone, with nothing round it to go by."""
    if not model.collider_vertices:
        return False
    footprint = Footprint(model)
    return footprint.is_plane or (footprint.is_slab and footprint.width >= _LONE_FLOOR) or bool(find_walls([footprint]))


def building_of(world: World) -> set[str]:
    """The names of the fixed models that are the building itself."""
    if world.areas:
        return {SHELL}
    everything = [Footprint(model) for model in world.models if model.collider_vertices]
    planes = [each for each in everything if each.is_plane and each.model.fixed]
    fixed = [each for each in everything if each.model.fixed and not each.is_plane]
    standing = find_walls(fixed)
    found = (*planes, *standing, *find_floors(everything, standing), *find_fittings(fixed, standing))
    return {each.model.name for each in found}
