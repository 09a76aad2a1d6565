"""preview.png: a view into the world, beside its plan with each object's name and front."""

from __future__ import annotations

from collections.abc import Collection, Sequence
from dataclasses import replace
from pathlib import Path

import numpy as np
from PIL import Image

from sim_export.building import building_of
from sim_export.drawing.plan import Place, Plan, plan_of
from sim_export.drawing.plan_drawing import FAULT, draw_plan
from sim_export.pose import Vec3
from sim_export.render import Camera, Studio
from sim_export.shapes import GROUND
from sim_export.solids import drawn
from sim_export.world import Model, World

_VIEW = (960, 720)
_GAMMA = 0.45  # from the strength of light to the value of a pixel
_OVERHEAD = 1.8  # metres: a part of the building that begins above this is a ceiling, and would hide the rest
_OVER_SOLID_WALLS = (0.2, -0.35, 1.0)  # our own walls cannot be seen from behind, but others' can


def _side_to_look_from(plan: Plan) -> Vec3:
    """From the corner that the objects face, which has the fewest tall things in the way."""
    pull, centre = np.array([0.01, -0.01]), (plan.extent.min(axis=0) + plan.extent.max(axis=0)) / 2
    for model in (each.model for each in plan.objects if each.model.collider_vertices and not each.model.mount):
        vertices = np.vstack(model.collider_vertices)
        extent, inwards = np.ptp(vertices, axis=0), centre[:2] - vertices[:, :2].mean(axis=0)
        front = model.world_from_model.rotation[:2, 0]
        pull += (front + inwards / max(np.linalg.norm(inwards), 1)) * extent.prod()
    x, y = np.copysign([0.75, 0.55] if abs(pull[0]) > abs(pull[1]) else [0.55, 0.75], pull).tolist()
    return x, y, 0.95


def visible(model: Model) -> Model:
    """One that has no looks is shown by its collision shapes."""
    if any(link.visuals for link in model.links):
        return model
    links = (replace(k, visuals=tuple(drawn(c) for c in k.colliders if c.shape != GROUND)) for k in model.links)
    return replace(model, links=tuple(links))


def _view(world: World, plan: Plan, marked: Collection[str]) -> Image.Image:
    building = building_of(world)
    models = [visible(model).without("outside") for model in world.models]
    models = [m for m in models if m.name not in building or m.visual_vertices()[:, 2].min(initial=np.inf) < _OVERHEAD]
    side = _side_to_look_from(plan) if world.areas or not plan.walls else _OVER_SOLID_WALLS
    view = Studio(models).view(Camera.framing(plan.extent, side, *_VIEW))
    rgb = view.rgb
    if world.ambient != 1:
        is_lit = view.model >= 0
        rgb[is_lit] = np.minimum(rgb[is_lit] * world.ambient**_GAMMA, 255)
    if faulty := [index for index, each in enumerate(models) if each.name in marked and each.name not in building]:
        is_red = np.isin(view.model, faulty)
        rgb[is_red] = 0.4 * rgb[is_red] + 0.6 * np.array(FAULT)
    return Image.fromarray(rgb)


def write_preview(world: World, path: Path, marked: Collection[str] = (), places: Sequence[Place] = ()) -> None:
    """`marked` names the models to show in red, and `places` are named on the plan."""
    plan = plan_of(world)
    image = Image.new("RGB", (_VIEW[0] + _VIEW[1], _VIEW[1]))
    image.paste(_view(world, plan, marked))
    image.paste(draw_plan(world, plan, _VIEW[1], marked, places), (_VIEW[0], 0))
    image.save(path, "PNG", compress_level=2)
