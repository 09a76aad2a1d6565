"""The checks of a world as it stands: Collision, Bounds and Support."""

from __future__ import annotations

import itertools
from collections import defaultdict
from collections.abc import Collection, Sequence
from dataclasses import replace
from functools import cache

import numpy as np
import shapely
from numpy.typing import NDArray

from sim_export.certificate.contacts import TOUCH, Contact, Probe
from sim_export.certificate.parts import Part, bounds_of
from sim_export.certificate.verdict import TOLERANCE, Check, Finding
from sim_export.certificate.waivers import Waivers
from sim_export.occupancy import doorway
from sim_export.pose import Array
from sim_export.world import SHELL, Area, Model, World

_SUNK = 1e-5  # metres: less is the noise of resting contact
_HEAP = 12  # models that all penetrate one more, about its middle; no joint of walls has so many

_IN_DOORWAY = 0.1  # metres of a doorway that count as the room: a shut door has its handle there


def contacts_until_heap(world: World, probe: Probe, waivers: Waivers) -> tuple[list[Contact], Finding | None]:
    """All contacts, unless many models lie at one spot: the verdict is then known, and the pairs too many."""
    models = {model.name: model for model in world.models}
    contacts: list[Contact] = []
    about: dict[str, set[str]] = defaultdict(set)

    @cache
    def bounds(name: str) -> Array:
        return bounds_of([np.vstack(models[name].collider_vertices)])[0]

    for contact in probe.contacts():
        contacts.append(contact)
        name, other = contact.part.model, contact.other.model
        if contact.gap >= -_SUNK or other in about[name] or waivers.cover(name, other):
            continue
        if -contact.gap <= min(TOLERANCE, np.ptp(bounds(name), axis=0).min() / 2):  # a sheet is thinner than that
            continue
        middle, (low, high) = bounds(name).mean(axis=0), bounds(other)
        if ((low <= middle) & (middle <= high)).all():
            about[name].add(other)
        if len(about[name]) >= _HEAP:
            where = (middle.round(2) + 0.0).tolist()
            return contacts, Finding((name,), f"lies in a heap of models at {where}, so measuring stopped there")
    return contacts, None


def check_collision(contacts: Sequence[Contact], building: Collection[str], waivers: Waivers) -> Check:
    depths: dict[tuple[str, ...], float] = defaultdict(float)
    for contact in contacts:
        pair = contact.part.model, contact.other.model
        depths[pair] = max(depths[pair], -contact.gap)
    notes = []
    for models in [models for models, depth in depths.items() if depth > TOLERANCE]:
        if waivers.cover(*models):
            notes.append(Finding(models, "penetrate, which is waived", depths.pop(models)))
        elif all(name in building for name in models):
            notes.append(Finding(models, "penetrate within the building", depths.pop(models)))
    return replace(Check.measuring(depths, TOLERANCE, "penetrate"), notes=tuple(notes))


def reach_beyond(footprints: NDArray[np.object_], region: shapely.Geometry) -> Array:
    """For each polygon, how far its farthest point lies outside the region."""
    region = region.buffer(1e-6, join_style="mitre")
    shapely.prepare(region)
    reach = np.zeros(len(footprints))
    for index in np.flatnonzero(~shapely.covers(region, footprints)):
        outside = footprints[index].difference(region)
        if outside.length:  # beside a jutting corner the farthest point is on an edge, not at a vertex
            samples = shapely.get_coordinates(outside.segmentize(outside.length / 100))
            reach[index] = shapely.distance(shapely.points(samples), region).max()
    return reach


def _ceilings(areas: Sequence[Area], points: Array) -> Array:
    """The height of the room that is nearest to each of (n, 3) points."""
    tree = shapely.STRtree([shapely.Polygon(area.outline) for area in areas])
    return np.array([area.height for area in areas])[tree.nearest(shapely.points(points[:, :2]))]


def check_bounds(world: World, parts: Sequence[Part]) -> Check:
    """A model without colliders, such as a rug, is measured by its visuals."""
    if not (areas := world.areas):
        return Check.skipped("the world gives no room outlines")
    shapes = [(part.model, part.vertices) for part in parts]
    shapes += [(model.name, model.visual_vertices()) for model in world.models if not model.collider_vertices]
    shapes = [(name, vertices) for name, vertices in shapes if name != SHELL and len(vertices)]
    beyond: dict[tuple[str, ...], float] = defaultdict(float)
    if shapes:
        clouds = [vertices for _, vertices in shapes]
        bounds, owners = bounds_of(clouds), np.arange(len(clouds)).repeat(list(map(len, clouds)))
        footprints = shapely.convex_hull(shapely.linestrings(np.concatenate(clouds)[:, :2], indices=owners))
        doorways = [doorway(door, _IN_DOORWAY) for area in areas for door in area.doors]
        inside = shapely.union_all([*(shapely.Polygon(area.outline) for area in areas), *doorways])
        sideways = reach_beyond(footprints, inside)
        out = np.max([sideways, -bounds[:, 0, 2], bounds[:, 1, 2] - _ceilings(areas, bounds.mean(axis=1))], axis=0)
        for (name, _), amount in zip(shapes, out.tolist(), strict=True):
            beyond[name,] = max(beyond[name,], amount)
    return Check.measuring(beyond, TOLERANCE, "leaves the rooms")


def is_anchored(model: Model, world: World) -> bool:
    """Whether a model needs nothing to hold it: the shell, or anything fixed in a world of another's making."""
    return model.fixed and (model.name == SHELL or not world.areas)


def _grounded(world: World, parts: Sequence[Part], contacts: Sequence[Contact]) -> dict[str, float]:
    """The models that need no other to rest on, each with the gap to what holds it."""
    wall_gaps: dict[str, float] = defaultdict(lambda: np.inf)
    for contact in contacts:
        if not contact.stacked and SHELL in (contact.part.model, contact.other.model):
            name = contact.other.model if contact.part.model == SHELL else contact.part.model
            wall_gaps[name] = min(wall_gaps[name], contact.gap)
    tops: dict[str, float] = {}
    for part, top in zip(parts, bounds_of([part.vertices for part in parts])[:, 1, 2].tolist(), strict=True):
        tops[part.model] = max(tops.get(part.model, 0.0), top)

    def gap_of(model: Model) -> float:
        if is_anchored(model, world) or not any(world.gravity) or not any(link.gravity for link in model.links):
            return 0.0
        if model.mount == "wall":
            return wall_gaps[model.name]
        if model.mount == "ceiling" and world.areas:
            return float(_ceilings(world.areas, np.array([model.world_from_model.xyz]))[0] - tops.get(model.name, 0.0))
        is_rug = model.fixed and model.name not in tops
        return float(abs(model.visual_vertices()[:, 2].min(initial=np.inf))) if is_rug else np.inf

    return {model.name: gap for model in world.models if (gap := gap_of(model)) <= TOUCH}


def check_support(
    world: World, parts: Sequence[Part], contacts: Sequence[Contact], partial: Collection[str], still: Collection[str]
) -> Check:
    """The models in `partial` were not read whole, and are taken as held if none of their shapes was.

    In others' worlds, a model that stood `still` under gravity is held by whatever it touches, as a wedge is.
    """
    carries: dict[str, list[tuple[str, float]]] = defaultdict(list)
    for contact in contacts:
        if stacked := contact.stacked:
            carries[stacked[0].model].append((stacked[1].model, contact.gap))
        elif not world.areas:
            for holder, held_up in itertools.permutations((contact.part.model, contact.other.model)):
                if held_up in still:
                    carries[holder].append((held_up, contact.gap))
    gaps = _grounded(world, parts, contacts)
    gaps |= {model.name: 0.0 for model in world.models if model.name in partial and not model.collider_vertices}
    # Support is handed up from the ground, so two things that hold only each other have none.
    mounted = {model.name for model in world.models if model.mount}
    held = list(gaps)
    for lower in held:
        for upper, gap in sorted(carries[lower], key=lambda carried: carried[1]):
            if upper not in gaps and upper not in mounted:
                gaps[upper] = gap
                held.append(upper)
    offenders = [
        Finding((model.name,), f"does not touch the {model.mount}" if model.mount else "rests on nothing")
        for model in world.models
        if model.name not in gaps
    ]
    return Check.from_findings(offenders, TOUCH, gaps.values(), "m")
