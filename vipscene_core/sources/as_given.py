"""A layout as a world in which nothing is chosen or moved, to be certified or scored."""

from __future__ import annotations

from collections.abc import Sequence

import shapely

from sim_export.certificate.contacts import TOUCH
from sim_export.inertia import inertial_of
from sim_export.pose import Pose
from sim_export.shapes import Box, Collider, Material
from sim_export.solids import drawn
from sim_export.world import DEFAULT_FRICTION, Link, Robot, World
from vipscene_core import catalogue
from vipscene_core.assembly.export import world_of
from vipscene_core.assembly.refinement.walls import fitted_room
from vipscene_core.assets.candidates import PLAIN_BOX, named_entry
from vipscene_core.assets.library import Library
from vipscene_core.layout import CEILING, FLOOR, WALL, Item, Layout
from vipscene_core.model.articulation import as_set
from vipscene_core.model.asset import Asset
from vipscene_core.model.scene import Placed, Scene
from vipscene_core.shell import build_shell, hung_doors

_CARDBOARD = Material((0.8, 0.7, 0.55, 1.0))


def _box(item: Item) -> Link:
    kind, collider = catalogue.nearest(item.category), Collider(Box(item.size), Pose((0.0, 0.0, item.size[2] / 2)))
    inertial, looks = inertial_of([collider], kind.mass_at(item.size)), (drawn(collider, _CARDBOARD),)
    return Link(
        "base", inertial, (collider,) if kind.collides else (), looks, friction=kind.friction or DEFAULT_FRICTION
    )


def _support(item: Item, near: Sequence[Item], ceiling: float) -> str:
    """A mount, where the layout or the catalogue allows one and nothing stands under the object; else the floor."""
    if item.support is not None:
        return item.support if item.support in (WALL, CEILING) else FLOOR
    allowed, bottom = catalogue.nearest(item.category).supports, item.position[2]
    tops = [other.position[2] + other.size[2] for other in near if other is not item]
    if any(abs(bottom - top) <= TOUCH for top in (0.0, *tops)):
        return FLOOR
    if CEILING in allowed and (WALL not in allowed or abs(bottom + item.size[2] - ceiling) <= TOUCH):
        return CEILING
    return WALL if WALL in allowed else FLOOR


def world_as_given(layout: Layout) -> World:
    """Nothing is moved. An object is the asset that it names, or else a box."""
    rooms, library = layout.rooms or (fitted_room(layout.objects),), Library()
    footprints = shapely.STRtree([item.footprint for item in layout.objects])
    empty, objects = Scene(rooms, {}), []
    for item in layout.objects:
        entry = named_entry(item.but(asset=item.asset or PLAIN_BOX), library)
        if item.asset:
            asset = as_set(library.build(entry, item.size, seed=item.finish or 0, colour=item.colour), item)
        else:
            asset = Asset(entry, item.size, (_box(item),))
        near = [layout.objects[index] for index in footprints.query(item.footprint, "intersects")]
        support = _support(item, near, rooms[empty.room_at(item.position)].height)
        objects.append(Placed(item.but(support=support), asset, item))
    objects += hung_doors(rooms, layout.objects, 0)
    return world_of(Scene(rooms, {placed.id: placed for placed in objects}), build_shell(rooms, 0), "dynamic", Robot())
