"""preview.png: a view into the world, beside its plan with each object's name and front."""

from __future__ import annotations

from collections.abc import Collection
from pathlib import Path

import numpy as np
import shapely
from PIL import Image, ImageDraw, ImageFont

from sim_export.pose import Array
from sim_export.render import Camera, studio
from sim_export.world import SHELL, Model, World

_VIEW, _PLAN = (960, 720), (720, 720)
_MAX_NAMES = 60  # more would hide the plan, so only the largest objects are named
_INK, _FAULT = (45, 50, 60), (220, 30, 30)


def _side_to_look_from(world: World, centre: Array) -> tuple[float, float, float]:
    """From the corner that the objects face, which has the fewest tall things in the way."""
    pull = np.array([0.01, -0.01])
    for model in world.models:
        if model.name != SHELL and len(vertices := model.visual_vertices()):
            extent = np.ptp(vertices, axis=0)
            inwards = centre[:2] - vertices[:, :2].mean(axis=0)
            front = model.world_from_model.rotation[:2, 0]
            pull += (front + inwards / max(np.linalg.norm(inwards), 1)) * extent[2] * extent[:2].max()
    x, y = np.copysign([0.75, 0.55] if abs(pull[0]) > abs(pull[1]) else [0.55, 0.75], pull).tolist()
    return x, y, 0.95


def _outline(model: Model) -> shapely.Geometry:
    parts = [pose.apply(collider.vertices) for pose, collider in model.colliders()] or [model.visual_vertices()]
    return shapely.union_all(shapely.convex_hull([shapely.linestrings(part[:, :2]) for part in parts]))


def _plan(world: World, extent: Array, marked: Collection[str]) -> Image.Image:
    """Drawn at twice the size, since Pillow's lines are not smoothed."""
    image = Image.new("RGB", (2 * _PLAN[0], 2 * _PLAN[1]), "white")
    draw, font = ImageDraw.Draw(image, "RGBA"), ImageFont.load_default(24)
    scale = 0.9 * image.width / np.ptp(extent[:, :2], axis=0).max()
    middle = (extent[:, :2].min(axis=0) + extent[:, :2].max(axis=0)) / 2

    def pixels(points: Array) -> list[float]:
        return list(((points[:, :2] - middle) * (scale, -scale) + image.width / 2).ravel())

    objects = [(model, _outline(model)) for model in world.models if model.name != SHELL]
    for area in world.areas:
        draw.polygon(pixels(np.array(area.outline)), fill=(243, 240, 233))
    for model in world.models:
        for pose, collider in model.colliders() if model.name == SHELL else ():
            corners = pose.apply(collider.vertices)
            if corners[:, 2].min() < 0.3 < corners[:, 2].max():  # a slice, which leaves doorways open
                wall = shapely.convex_hull(shapely.linestrings(corners[:, :2]))
                draw.polygon(pixels(shapely.get_coordinates(wall)), fill=_INK)
    for model, outline in sorted(objects, key=lambda o: (o[0].world_from_model.xyz[2], -o[1].area)):
        hue = Image.new("HSV", (1, 1), (model.label * 97 % 256, 90, 225)).convert("RGB")
        line = _FAULT if model.name in marked else _INK
        for piece in shapely.get_parts(outline):
            ring = pixels(shapely.get_coordinates(getattr(piece, "exterior", piece)))
            draw.polygon(ring, fill=(*hue.tobytes(), 170 if model.colliders() else 50))
            draw.line(ring, fill=line, width=7 if model.name in marked else 2)
        pose = model.world_from_model
        depth = (shapely.get_coordinates(outline) - pose.xyz[:2]) @ pose.rotation[:2, 0]
        tip, side = depth.max(), min(0.05, depth.max() / 3)
        draw.polygon(pixels(pose.apply([(tip, 0, 0), (tip - side, side, 0), (tip - side, -side, 0)])), fill=line)
    for model, outline in sorted(objects, key=lambda o: (o[0].name not in marked, -o[1].area))[:_MAX_NAMES]:
        x, y = pixels(shapely.get_coordinates(outline.centroid))
        y -= 26 * (model.world_from_model.xyz[2] > 0.1)  # clear of the name of what it stands on
        draw.text((x, y), model.name, _INK, font, "mm", stroke_width=3, stroke_fill="white")
    draw.line((40, image.height - 30, 40 + scale, image.height - 30), fill=_INK, width=4)
    draw.text((50 + scale, image.height - 30), "1 m", _INK, font, "lm")
    return image.reduce(2)


def write_preview(world: World, path: Path, marked: Collection[str] = ()) -> None:
    """`marked` names the models to outline in red."""
    rooms = [(x, y, z) for area in world.areas for x, y in area.outline for z in (0, area.height)]
    extent = np.array(rooms) if rooms else np.vstack([model.visual_vertices() for model in world.models])
    with studio(world.models) as scene:
        view = scene.view(Camera.framing(extent, _side_to_look_from(world, extent.mean(axis=0)), *_VIEW))
    image = Image.new("RGB", (_VIEW[0] + _PLAN[0], _VIEW[1]))
    image.paste(Image.fromarray(view.rgb))
    image.paste(_plan(world, extent, marked), (_VIEW[0], 0))
    image.save(path, compress_level=3)
