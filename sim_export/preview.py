"""preview.png: a view into the world, beside its plan with each object's name and front."""

from __future__ import annotations

from collections.abc import Collection, Iterable
from dataclasses import replace
from pathlib import Path

import numpy as np
import shapely
from PIL import Image, ImageDraw, ImageFont

from sim_export.building import building_of
from sim_export.plan import Plan, plan_of
from sim_export.pose import Array, Vec3
from sim_export.render import Camera, photograph
from sim_export.shapes import GROUND
from sim_export.solids import drawn
from sim_export.world import Model, World

_VIEW, _PLAN = (960, 720), (720, 720)
_MAX_NAMES = 60  # more would hide the plan, so only the largest objects are named
_LEAST_NAMED = 220  # pixels around an object: a smaller one would vanish under its name
_GAMMA = 0.45  # from the strength of light to the value of a pixel
_INK, _FAULT = (45, 50, 60), (220, 30, 30)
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


def as_one(models: Iterable[Model]) -> Model:
    """Which the renderer loads much faster."""
    links = (replace(k, model_from_link=m.world_from_model @ k.model_from_link) for m in models for k in m.links)
    return Model("", tuple(links))


def _view(world: World, plan: Plan, marked: Collection[str]) -> Image.Image:
    building = building_of(world)
    models = [visible(model).without("outside") for model in world.models]
    models = [m for m in models if m.name not in building or m.visual_vertices()[:, 2].min(initial=np.inf) < _OVERHEAD]
    side = _side_to_look_from(plan) if world.areas or not plan.walls else _OVER_SOLID_WALLS
    faulty = {name for name in marked if name not in building}
    groups = [as_one(m for m in models if (m.name in faulty) == red) for red in (False, True)]
    view = photograph(groups, Camera.framing(plan.extent, side, *_VIEW))
    rgb, red = view.rgb, view.model == 1
    is_lit = view.model >= 0
    rgb[is_lit] = np.minimum(rgb[is_lit] * world.ambient**_GAMMA, 255)
    rgb[red] = 0.4 * rgb[red] + 0.6 * np.array(_FAULT)
    return Image.fromarray(rgb)


def _drawing(world: World, plan: Plan, marked: Collection[str]) -> Image.Image:
    """Drawn at twice the size, since Pillow's lines are not smoothed."""
    image = Image.new("RGB", (2 * _PLAN[0], 2 * _PLAN[1]), "white")
    draw, font = ImageDraw.Draw(image, "RGBA"), ImageFont.load_default(24)
    low, high = plan.extent[:, :2].min(axis=0), plan.extent[:, :2].max(axis=0)
    scale = 0.9 * image.width / max((high - low).max(), 1e-3)

    def pixels(points: Array) -> list[float]:
        return list(((points - (low + high) / 2) * (scale, -scale) + image.width / 2).ravel().tolist())

    for area in world.areas:
        draw.polygon(pixels(np.array(area.outline)), fill=(243, 240, 233))
    for wall in (wall for wall in plan.walls if len(wall) > 1):
        draw.polygon(pixels(wall), fill=_INK, outline=_INK)
    for each in plan.objects:
        faulty, alpha = each.model.name in marked, 170 if each.model.collider_vertices else 50
        for ring in (pixels(ring) for ring in each.rings if len(ring) > 1):
            draw.polygon(ring, fill=(*(round(255 * share) for share in each.colour), alpha))
            draw.line(ring, fill=_FAULT if faulty else _INK, width=7 if faulty else 2)
        if world.areas:
            draw.polygon(pixels(each.front), fill=_FAULT if faulty else _INK)
    taken: list[shapely.Geometry] = []
    named = [o for o in plan.objects if o.model.name in marked or o.outline.length * scale > _LEAST_NAMED]
    for each in sorted(named, key=lambda o: (o.model.name not in marked, -o.outline.area))[:_MAX_NAMES]:
        (x, y), name = (
            pixels(shapely.get_coordinates(each.outline.centroid)),
            min(each.model.name.split("::"), key=len)[-30:],
        )
        half = font.getlength(name) / 2
        x = min(max(x, half + 4), image.width - half - 4)
        for row in (y, y - 26, y + 26):  # a name is left out rather than written over another
            if not shapely.intersects(box := shapely.box(x - half, row - 12, x + half, row + 12), taken).any():
                ink = _FAULT if each.model.name in marked else _INK
                draw.text((x, row), name, ink, font, "mm", stroke_width=3, stroke_fill="white")
                taken.append(box)
                break
    draw.line((40, image.height - 30, 40 + scale, image.height - 30), fill=_INK, width=4)
    draw.text((50 + scale, image.height - 30), "1 m", _INK, font, "lm")
    return image.reduce(2)


def write_preview(world: World, path: Path, marked: Collection[str] = ()) -> None:
    """`marked` names the models to show in red."""
    plan = plan_of(world)
    image = Image.new("RGB", (_VIEW[0] + _PLAN[0], _VIEW[1]))
    image.paste(_view(world, plan, marked))
    image.paste(_drawing(world, plan, marked), (_VIEW[0], 0))
    image.save(path, "PNG", compress_level=2)
