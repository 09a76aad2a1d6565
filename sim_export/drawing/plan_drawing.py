"""A plan as a picture. Names and details are left out where they would hide it, so a large building stays legible."""

from __future__ import annotations

import math
from collections.abc import Collection, Sequence
from functools import cache, lru_cache

import numpy as np
import shapely
from numpy.typing import ArrayLike
from PIL import Image, ImageDraw, ImageFont

from sim_export.drawing.plan import Footprint, Label, Place, Plan, labels_of
from sim_export.world import World

FAULT = (220, 30, 30)
_INK, _FLOOR, _UNSEEN, _ZONE, _ROOM_NAME = (45, 50, 60), (243, 240, 233), (222, 222, 222), (176, 106, 0), (20, 70, 150)
_RAISED = 0.1  # metres: what is higher stands on something else, or hangs
# Pixels, of a picture that is drawn at twice its size, since Pillow's lines are not smoothed:
_FONT, _PLACE_FONTS = 24, (17, 30)
_DETAILED = 60  # for a metre, from which objects get names and fronts
_LEAST_NAMED = 220  # around an object: a smaller one would vanish under its name
_MAX_NAMES = 60


@cache
def _font(size: int) -> ImageFont.FreeTypeFont | ImageFont.ImageFont:
    return ImageFont.load_default(size)


@lru_cache(maxsize=512)
def _stamp(text: str, ink: tuple[int, int, int], size: int) -> Image.Image:
    stamp = Image.new("RGBA", (math.ceil(_font(size).getlength(text)) + 8, size + 8))
    middle = stamp.width / 2, stamp.height / 2
    ImageDraw.Draw(stamp).text(middle, text, ink, _font(size), "mm", stroke_width=3, stroke_fill="white")
    return stamp


class _Sheet:
    def __init__(self, plan: Plan, side: int) -> None:
        self.image = Image.new("RGB", (2 * side, 2 * side), "white")
        self.draw = ImageDraw.Draw(self.image, "RGBA")
        low, high = plan.extent[:, :2].min(axis=0), plan.extent[:, :2].max(axis=0)
        self._middle, self.scale = (low + high) / 2, 0.9 * self.image.width / max((high - low).max(), 1e-3)
        self._written: list[shapely.Geometry] = []

    def pixels(self, points: ArrayLike) -> list[float]:
        return list(((points - self._middle) * (self.scale, -self.scale) + self.image.width / 2).ravel().tolist())

    def write(
        self, text: str, at: Sequence[float], ink: tuple[int, int, int], size: int, is_upright: bool = False
    ) -> bool:
        """Whether there was room: a name is left out rather than written over another."""
        stamp = _stamp(text, ink, size).rotate(90 * is_upright, expand=True)
        x, y = np.clip(np.subtract(at, np.divide(stamp.size, 2)), 0, np.subtract(self.image.size, stamp.size)).tolist()
        if shapely.intersects(
            box := shapely.box(x + 4, y + 4, x + stamp.width - 4, y + stamp.height - 4), self._written
        ).any():
            return False
        self.image.paste(stamp, (round(x), round(y)), stamp)
        self._written.append(box)
        return True


def _draw_building(sheet: _Sheet, world: World, plan: Plan, places: Sequence[Place]) -> None:
    for area in world.areas:
        sheet.draw.polygon(sheet.pixels(area.outline), fill=_FLOOR)
    for patch in (patch for area in world.areas for patch in area.unseen):
        sheet.draw.polygon(sheet.pixels(patch), fill=_UNSEEN)
    for zone in (place for place in places if place.is_zone):
        sheet.draw.polygon(sheet.pixels(zone.outline), fill=(*_ZONE, 30), outline=_ZONE, width=2)
    for wall in (wall for wall in plan.walls if len(wall) > 1):
        sheet.draw.polygon(sheet.pixels(wall), fill=_INK, outline=_INK)


def _draw_object(sheet: _Sheet, each: Footprint, is_faulty: bool, *, has_front: bool) -> None:
    ink, alpha = FAULT if is_faulty else _INK, 170 if each.model.collider_vertices else 50
    is_detailed = sheet.scale >= _DETAILED
    for ring in (sheet.pixels(ring) for ring in each.rings if len(ring) > 1):
        sheet.draw.polygon(ring, fill=(*(round(255 * share) for share in each.colour), alpha))
        sheet.draw.line(
            ring, fill=ink if is_faulty or is_detailed else (*ink, 110), width=7 if is_faulty else 1 + is_detailed
        )
    if has_front and is_detailed:
        sheet.draw.polygon(sheet.pixels(each.front), fill=ink)


def _name_place(sheet: _Sheet, label: Label) -> None:
    """A zone has no walls, so its name may reach beyond it."""
    size = min(max(int(label.size * sheet.scale), _PLACE_FONTS[0] * label.place.is_zone), _PLACE_FONTS[1])
    if size >= _PLACE_FONTS[0]:
        ink = _ZONE if label.place.is_zone else _ROOM_NAME
        sheet.write(label.place.name, sheet.pixels(label.centre(size / sheet.scale)), ink, size, label.is_upright)


def _name_objects(sheet: _Sheet, objects: Sequence[Footprint], ink: tuple[int, int, int]) -> None:
    for each in sorted(objects, key=lambda each: -each.outline.area)[:_MAX_NAMES]:
        x, y = sheet.pixels(shapely.get_coordinates(each.outline.centroid))
        name = min(each.model.name.split("::"), key=len)[-30:]
        any(sheet.write(name, (x, row), ink, _FONT) for row in (y, y - _FONT - 2, y + _FONT + 2))


def _draw_scale(sheet: _Sheet) -> None:
    metres, y = 10 ** max(math.ceil(math.log10(_DETAILED / 2 / sheet.scale)), 0), sheet.image.height - 30
    sheet.draw.line((40, y, 40 + metres * sheet.scale, y), fill=_INK, width=4)
    sheet.draw.text((50 + metres * sheet.scale, y), f"{metres} m", _INK, _font(_FONT), "lm")


def draw_plan(world: World, plan: Plan, side: int, marked: Collection[str], places: Sequence[Place]) -> Image.Image:
    """A square of `side` pixels, with the `marked` models in red."""
    sheet = _Sheet(plan, side)
    _draw_building(sheet, world, plan, places)
    for each in plan.objects:
        is_faulty = each.model.name in marked
        if is_faulty or sheet.scale >= _DETAILED or not places or each.model.world_from_model.xyz[2] < _RAISED:
            _draw_object(sheet, each, is_faulty, has_front=bool(world.areas))
    _name_objects(sheet, [each for each in plan.objects if each.model.name in marked], FAULT)
    for label in labels_of(plan, places):
        _name_place(sheet, label)
    if sheet.scale >= _DETAILED or not places:
        large = (each for each in plan.objects if each.outline.length * sheet.scale > _LEAST_NAMED)
        _name_objects(sheet, [each for each in large if each.model.name not in marked], _INK)
    _draw_scale(sheet)
    return sheet.image.reduce(2)
