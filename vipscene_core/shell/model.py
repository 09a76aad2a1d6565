"""Floors and walls as one fixed model."""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Mapping, Sequence
from dataclasses import replace
from typing import cast, get_args

import numpy as np
import shapely

from sim_export.errors import BadInputError
from sim_export.inertia import inertial_of
from sim_export.pose import Pose, Vec3
from sim_export.shapes import Box, BuildingPart, Collider, Hull, Visual
from sim_export.world import BUILDING_CLASSES, SHELL, Link, Model
from vipscene_core.assets.builtin import meshes
from vipscene_core.assets.builtin.finishes import finishes, pick
from vipscene_core.assets.builtin.sketch import Span, about, corners, ends, fit, length, middle, split
from vipscene_core.catalogue.overlay import is_given_by_user
from vipscene_core.catalogue.rooms import FloorMaterial, WallMaterial
from vipscene_core.layout import Outline, Room
from vipscene_core.runtime.seeds import derive_seed
from vipscene_core.shell.faces import Looks, level, outer_edges, upright
from vipscene_core.shell.floors import slabs
from vipscene_core.shell.lights import daylight_of, fittings
from vipscene_core.shell.openings import Gap, gaps_of, remainder
from vipscene_core.shell.outside import GROUNDS, outside_of
from vipscene_core.shell.pillars import prism_colliders
from vipscene_core.shell.walls import THICKNESS, Edge, Stretch, walls_of

FLOOR_MATERIALS = {name: name for name in get_args(FloorMaterial)} | {"wood": "planks"}
WALL_MATERIALS = {name: name for name in get_args(WallMaterial)} | {
    "paint": "plaster",
    "tile": "wall_tile",
    "wood": "planks",
}
"""The names that a room may give, and the finish of each."""

_USUAL_FLOORS = ("wood", "wood", "wood", "wood", "tile")
_USUAL_GROUNDS = ("grass", "paving")
_MASS = 1000.0  # it is fixed, so any valid mass serves
_SLIVER = 0.002  # metres: PyBullet mismeasures a thinner box, so such a wall is a hull and such an offcut is left out
_SKIRTING = (0.01, 0.08)  # thickness and height
_FRAME = 0.035

_SHARED: dict[str, tuple[str, BuildingPart]] = {
    "trim": ("white", "wall"),
    "wall_top": ("wall_top", "wall"),
    "frame": ("white", "window"),
    "glass": ("glass", "window"),
    "ceiling": ("ceiling", "ceiling"),
    "luminaire": ("luminaire", "ceiling"),
    "bezel": ("steel", "ceiling"),
    "facade": ("render", "outside"),
    "apron": ("paving", "outside"),
    "lawn": ("lawn", "outside"),
    "hedge": ("hedge", "outside"),
    "trunk": ("brown", "outside"),
    "crown": ("crown", "outside"),
    "neighbour": ("house", "outside"),
}
"""The finish and the class of what looks alike in every room. A role with "#" and a number is another draw."""


def _finish(name: str, known: Mapping[str, str], field: str) -> str:
    known = {**known, **{each.lower(): each for each in finishes() if is_given_by_user(("finishes", each))}}
    if name.lower() not in known:
        raise BadInputError(f'{field}: "{name}" is not known; use one of {", ".join(sorted(known))}')
    return known[name.lower()]


def _overlap(first: Span, second: Span) -> Span:
    return max(first[0], second[0]), min(first[1], second[1])


def _frame(looks: Looks, edge: Edge, seen: Span, thickness: float, gap: Gap, along: Span) -> None:
    """The part of an opening's lining, and of its glass or threshold, that lies in one stretch of wall."""
    out, glazed = (-0.006, thickness), gap.kind == "window"
    bar = _FRAME if glazed else _FRAME / 3
    bars = [(jamb, out, gap.z) for jamb in ends(along, bar)]
    bars += [(along, out, z) for z in ends(gap.z, bar)[not glazed :]]
    if glazed:
        pane = about(thickness / 2, 0.03)
        bars += [(about(u, bar), pane, gap.z) for u, _ in split(along, fit(length(along), 0.65, 12))[1:]]
        looks["glass"].append(meshes.two_sided(upright(edge, _overlap(along, seen), gap.z, middle(pane))))
    else:
        looks["floor"].append(level(edge.rectangle(_overlap(along, seen), (0, 2 * thickness)), gap.z[0] - _SLIVER))
    for u, v, z in bars:
        if length(part := _overlap(u, seen)) > _SLIVER:
            looks["frame" if glazed else "trim"].append(meshes.box(*corners(part, v, z)).moved(edge.pose))


def _wall(looks: Looks, edge: Edge, stretch: Stretch, height: float, gaps: Sequence[Gap]) -> list[Collider]:
    """A window leaves the collider whole, which so stands for its glass as well."""
    cuts = [(gap, along) for gap in gaps if (along := gap.across(edge))]
    seen = _overlap(stretch.along, (0, edge.length))
    if length(seen) > 0:
        holes = [(along, gap.z) for gap, along in cuts]
        looks["wall"] += [upright(edge, *piece) for piece in remainder(seen, (0, height), holes)]
        for along, z in remainder(seen, (0, _SKIRTING[1]), holes):
            looks["trim"].append(upright(edge, along, z, -_SKIRTING[0]))
        for gap, along in cuts:
            if length(_overlap(along, seen)) > _SLIVER:
                _frame(looks, edge, seen, stretch.thickness, gap, along)
    passages = [(along, gap.z) for gap, along in cuts if gap.kind != "window"]
    colliders = []
    for along, z in remainder(stretch.along, (0, height), passages):
        if min(length(along), length(z)) > _SLIVER:
            box = Box((length(along), stretch.thickness, length(z)))
            pose = edge.pose @ Pose((middle(along), stretch.thickness / 2, middle(z)))
            colliders.append(Collider(box if stretch.thickness >= _SLIVER else Hull(box.vertices), pose))
    return colliders


def _pillar(looks: Looks, outline: Outline, height: float) -> list[Collider]:
    """Unlike a wall, it is drawn from all sides."""
    polygon = shapely.orient_polygons(shapely.Polygon(outline))
    looks["wall"] += [upright(edge, (0, edge.length), (0, height)) for edge in outer_edges(polygon)]
    looks["wall_top"].append(level(polygon, height))
    return prism_colliders(polygon, height)


def _surfaces(room: Room, index: int, seed: int) -> dict[str, tuple[str, Vec3 | None]]:
    """The finish and colour of a room's floor and walls."""
    floor = room.floor_material or pick(_USUAL_GROUNDS if room.outdoor else _USUAL_FLOORS, seed, "floor")
    wall = room.wall_material or "plaster"
    return {
        "floor": (_finish(floor, FLOOR_MATERIALS, f"rooms[{index}].floor_material"), room.floor_colour),
        "wall": (_finish(wall, WALL_MATERIALS, f"rooms[{index}].wall_material"), room.wall_colour),
    }


def build_shell(rooms: Sequence[Room], seed: int) -> Model:
    """Floors with their top at z = 0, walls that stand outside the outlines, ceilings, and the grounds.

    A ceiling is drawn from below only and does not collide, so that a viewer above it sees the room.
    """
    if not rooms:
        raise BadInputError("a shell needs at least one room")
    polygons, gaps = [room.polygon for room in rooms], gaps_of(rooms)
    room_tree, gap_tree = shapely.STRtree(polygons), shapely.STRtree([gap.zone for gap in gaps])
    colliders: list[Collider] = []
    frictions: list[float] = []
    visuals: list[Visual] = []
    shared: Looks = defaultdict(list)
    for index, (room, polygon) in enumerate(zip(rooms, polygons, strict=True)):
        room_seed = derive_seed(seed, "room", index)
        surfaces = _surfaces(room, index, room_seed)
        frictions.append(finishes()[surfaces["floor"][0]].friction)
        looks: Looks = defaultdict(list, floor=[level(polygon, 0)])
        near = sorted(room_tree.query(polygon, "dwithin", 2 * THICKNESS))
        for edge, stretches in () if room.outdoor else walls_of(room, [polygons[i] for i in near if i != index]):
            cutting = [gaps[i] for i in sorted(gap_tree.query(shapely.LineString([edge.start, edge.end])))]
            for stretch in stretches:
                colliders += _wall(looks, edge, stretch, room.height, cutting)
                looks["wall_top"].append(level(edge.rectangle(stretch.along, (0, stretch.thickness)), room.height))
        if not room.outdoor:
            looks["ceiling"].append(level(polygon, room.height, from_below=True))
            looks |= fittings(room)
        for outline in room.pillars:
            colliders += _pillar(looks, outline, room.height)
        for role, parts in looks.items():
            if role not in surfaces:
                shared[role] += parts
            elif parts:
                visual = finishes()[surfaces[role][0]].visual(parts, room_seed, surfaces[role][1])
                visuals.append(replace(visual, part=cast(BuildingPart, role)))
    ground = slabs(polygons, frictions, GROUNDS)
    daylight = max(daylight_of(rooms).sun)
    plot = shapely.multipoints(np.vstack([box.vertices[:, :2] for box in ground])).oriented_envelope
    for role, parts in (shared | outside_of(rooms, gaps, plot, derive_seed(seed, "outside"))).items():
        finish, part = _SHARED[role.partition("#")[0]]
        if parts:
            glow = finishes()[finish].emission * (1 if role == "luminaire" else daylight)  # at night only lamps glow
            dimmed = replace(finishes()[finish], emission=glow)
            visuals.append(replace(dimmed.visual(parts, derive_seed(seed, role)), part=part))
    inertial, friction = inertial_of(ground[:1], _MASS), cast(float, ground[0].friction)
    link = Link("base", inertial, (*ground, *colliders), tuple(visuals), friction=friction)
    return Model(SHELL, (link,), fixed=True, label=BUILDING_CLASSES["wall"], class_name="wall")
