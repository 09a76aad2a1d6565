"""The layout: rooms and boxes. Every source ends in it.

Metres and radians, z up, the floor at z = 0, an object's front along its +x.
"""

from __future__ import annotations

from functools import lru_cache
from typing import Annotated, Any, Literal, Self

import shapely
from pydantic import (
    AfterValidator,
    BaseModel,
    BeforeValidator,
    ConfigDict,
    Field,
    StringConstraints,
    field_validator,
    model_validator,
)

from sim_export.pose import Pose

MAX_OBJECTS = 5_000
MAX_ROOMS = 2_000
MAX_CORNERS = 1_000
MAX_SIDE = 30.0
"""Metres. No piece of furniture is longer, so a larger size is a file in centimetres or millimetres."""
MAX_COORDINATE = 1_000.0
"""Metres from the origin."""
MIN_SIDE = 0.002
"""Metres. Anything thinner, such as a rug drawn flat, is given this thickness."""

FLOOR, WALL, CEILING = "floor", "wall", "ceiling"
SURFACE = "surface"
"""The catalogue's support for what rests on another object. A layout gives that object's id instead."""


def _no_booleans(value: Any) -> Any:
    if isinstance(value, bool):
        raise ValueError("should be a number")
    return value


Number = Annotated[float, BeforeValidator(_no_booleans)]
Coordinate = Annotated[Number, Field(ge=-MAX_COORDINATE, le=MAX_COORDINATE)]
Side = Annotated[Number, Field(ge=0, le=MAX_SIDE)]
Text = Annotated[str, StringConstraints(strip_whitespace=True, min_length=1, max_length=200)]
Share = Annotated[Number, Field(ge=0, le=1)]
Colour = tuple[Share, Share, Share]


def _simple(corners: tuple[tuple[float, float], ...]) -> tuple[tuple[float, float], ...]:
    if not (polygon := shapely.Polygon(corners)).is_valid:
        raise ValueError(f"should be a simple polygon ({shapely.is_valid_reason(polygon)})")
    return corners


Outline = Annotated[
    tuple[tuple[Coordinate, Coordinate], ...], Field(min_length=3, max_length=MAX_CORNERS), AfterValidator(_simple)
]


Flag = Annotated[bool, Field(exclude_if=lambda is_set: not is_set)]
"""Left out of a file where it is false."""


class FrozenModel(BaseModel):
    model_config = ConfigDict(frozen=True, allow_inf_nan=False, coerce_numbers_to_str=True)

    def but(self, **changes: Any) -> Self:
        """A copy with some fields changed."""
        return self.model_copy(update=changes)


class Opening(FrozenModel):
    """A door or window in the wall nearest to `position`, the middle of its width."""

    kind: Literal["door", "doorway", "window"]
    position: tuple[Coordinate, Coordinate]
    width: Annotated[Side, Field(ge=0.2)] = 0.9
    height: Annotated[Side, Field(ge=0.2)] | None = None
    sill: Side | None = None
    shut: Flag = False
    """Of a door, which otherwise stands open."""
    ajar: Annotated[Number | None, Field(gt=0, lt=1.57, exclude_if=lambda angle: angle is None)] = None
    """Radians from shut, for a door that is neither shut nor wide open."""
    held: Flag = False
    """Of a door that stays as it stands, with no hinge to simulate."""

    @property
    def span(self) -> tuple[float, float]:
        """The heights of its lower and upper edges."""
        sill, height = (0.9, 1.2) if self.kind == "window" else (0.0, 2.05)
        sill = sill if self.sill is None else self.sill
        return sill, sill + (self.height or height)


class Zone(FrozenModel):
    """A named part of a room's floor."""

    name: Text
    kind: Text
    """Such as "dock", "charging" or "staging"."""
    outline: Outline


@lru_cache(maxsize=MAX_ROOMS)
def _polygon(outline: tuple[tuple[float, float], ...]) -> shapely.Polygon:
    return shapely.orient_polygons(shapely.Polygon(outline).simplify(1e-6))


class Room(FrozenModel):
    """A simple polygon along the walls' inner faces. An `outdoor` one is open ground, with no walls."""

    name: Text | None = None
    """In a scene every room has one: by default its kind, with a number where there are several."""
    kind: Text | None = None
    """Such as "bedroom". It decides what clutter gathers there."""
    outline: Outline
    height: Annotated[Side, Field(ge=0.5)] = 2.5
    openings: Annotated[tuple[Opening, ...], Field(max_length=MAX_CORNERS)] = ()
    outdoor: bool = False
    floor_material: Text | None = None
    floor_colour: Colour | None = None
    wall_material: Text | None = None
    wall_colour: Colour | None = None
    lights: Annotated[int | None, Field(ge=0, le=100, exclude_if=lambda count: count is None)] = None
    """How many light it. By default, enough for its size."""
    brightness: Annotated[Number | None, Field(ge=0, le=1.6, exclude_if=lambda share: share is None)] = None
    """Against the usual: 0.25 is a room at night."""
    unseen: Annotated[tuple[Outline, ...], Field(max_length=MAX_CORNERS, exclude_if=lambda patches: not patches)] = ()
    """Floor that no camera saw. The map leaves it unknown."""
    zones: Annotated[tuple[Zone, ...], Field(max_length=MAX_CORNERS, exclude_if=lambda zones: not zones)] = ()
    pillars: Annotated[tuple[Outline, ...], Field(max_length=MAX_CORNERS, exclude_if=lambda pillars: not pillars)] = ()
    """Parts of the building that stand from floor to ceiling: pillars and free-standing walls."""

    @field_validator("outline")
    @classmethod
    def _has_area(cls, outline: tuple[tuple[float, float], ...]) -> tuple[tuple[float, float], ...]:
        if (area := shapely.Polygon(outline).area) < 0.1:
            raise ValueError(f"should enclose at least 0.1 square metres, not {area:.3g}")
        return outline

    @property
    def polygon(self) -> shapely.Polygon:
        """The outline, counter-clockwise, with no corner where it runs straight."""
        return _polygon(self.outline)

    @property
    def floor(self) -> shapely.Polygon:
        """Where furniture can stand: the polygon less its pillars. If they part it, the largest part."""
        if not self.pillars:
            return self.polygon
        parts = shapely.get_parts(self.polygon - shapely.union_all([shapely.Polygon(each) for each in self.pillars]))
        return shapely.orient_polygons(max(parts, key=shapely.area))

    def moved(self, pose: Pose, digits: int) -> Room:
        """With all that is in it. Its corners are rounded to so many decimals."""

        def move(*points: tuple[float, float]) -> tuple[tuple[float, float], ...]:
            placed = pose.apply([(*point, 0) for point in points]).round(digits) + 0.0
            return tuple((x, y) for x, y, _ in placed.tolist())

        return self.but(
            outline=move(*self.outline),
            openings=tuple(each.but(position=move(each.position)[0]) for each in self.openings),
            zones=tuple(each.but(outline=move(*each.outline)) for each in self.zones),
            unseen=tuple(move(*patch) for patch in self.unseen),
            pillars=tuple(move(*pillar) for pillar in self.pillars),
        )


class Item(FrozenModel):
    """An object's box: depth (x), width (y) and height (z), and the centre of its underside."""

    id: Text | None = None
    name: Text | None = None
    """The id as the user wrote it, where that is no valid identifier."""
    category: Text
    size: tuple[Side, Side, Side]
    position: tuple[Coordinate, Coordinate, Coordinate]
    yaw: Annotated[Number, Field(ge=-MAX_COORDINATE, le=MAX_COORDINATE)] = 0.0
    support: Text | None = None
    """"floor", "wall", "ceiling" or the id of the object under it. Inferred if not given."""
    asset: Text | None = None
    finish: Annotated[int, Field(ge=0)] | None = None
    """The seed of a parametric asset's materials."""
    colour: Colour | None = None
    confidence: Share | None = None
    open: Flag = False
    """Its doors, or else its top drawer, stand open."""
    observed: Flag = False
    """It stands in a real place, so it keeps the asset that fits it, and stays on the map if it is dropped."""
    fixed: Flag = False
    """It is no free body in the simulator, whatever it weighs."""
    rigid: Flag = False
    """Its doors and drawers do not move."""
    coarse: Flag = False
    """It is rigid, and collides as one box or two."""

    @model_validator(mode="before")
    @classmethod
    def _turn_is_not_misnamed(cls, data: Any) -> Any:
        """Other tools' keys are let through, unless one of them might be the yaw under another name."""
        if isinstance(data, dict) and "yaw" not in data and (unknown := sorted(set(data) - set(cls.model_fields))):
            raise ValueError(f'has "{unknown[0]}", which is not known, and no "yaw" (radians about z)')
        return data

    @field_validator("size")
    @classmethod
    def _has_extent(cls, size: tuple[float, float, float]) -> tuple[float, ...]:
        if sorted(size)[1] < MIN_SIDE:
            raise ValueError(f"should have at least two sides of {MIN_SIDE} m or more")
        return tuple(max(side, MIN_SIDE) for side in size)

    @property
    def pose(self) -> Pose:
        """world_from_object."""
        return Pose(self.position, (0.0, 0.0, self.yaw))

    @property
    def footprint(self) -> shapely.Polygon:
        x, y = self.size[0] / 2, self.size[1] / 2
        return shapely.Polygon(self.pose.apply([(x, y, 0), (-x, y, 0), (-x, -y, 0), (x, -y, 0)])[:, :2])


class Layout(FrozenModel):
    format: Annotated[Literal[1], BeforeValidator(lambda given: 1 if given == "1" else given)] = 1
    rooms: Annotated[tuple[Room, ...], Field(max_length=MAX_ROOMS)] = ()
    objects: Annotated[tuple[Item, ...], Field(max_length=MAX_OBJECTS)]
