"""The types of the catalogue's entries. Metres and kilograms; docs/catalogue.md explains each key to users."""

from __future__ import annotations

import math
from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import Annotated, Literal, NamedTuple

from pydantic import ConfigDict, Field, with_config

from sim_export.pose import Vec3

STRICT = ConfigDict(extra="forbid", allow_inf_nan=False)

Length = Annotated[float, Field(gt=0, le=50)]
Distance = Annotated[float, Field(ge=0, le=50)]
Size = tuple[Length, Length, Length]
"""Depth, width, height."""
Names = tuple[str, ...]

Seat = Literal["shared", "easy", "upright", "backless", "flat", "reclining"]
"""As a sofa, an armchair, a dining chair, a stool, a bench and a sun lounger are."""
WITH_BACKREST = ("shared", "easy", "upright", "reclining")
_HANGING_MASS = 15.0  # kilograms
_SINGLE = ("easy", "upright", "backless")

Trait = Literal[
    "reliably_detected",  # the detector rarely misses it, so its silence counts against it
    "rare",  # seldom in a room, so a mere likeness does not suffice
    "one_per_room",  # a second must be beyond doubt
    "hollow",  # most of its box is air: other furniture may stand in it, and only its top may have been seen
    "see_through",  # cameras see into its box, as into a bathtub, and that does not contradict it
    "bulky",  # solid furniture, which fits under no table
    "high_backed",  # its back rises above its front
    "like_backrest",  # a headboard or backrest that is seen apart is taken for it
    "upholstered",  # broad and level on top, but no table
    "lies_on_seats",  # it may lie on a bed or a seat
    "sat_at",  # upright seats beside it face it
    "round",  # as deep as it is wide, so its outline in any view gives both
    "thin_stemmed",  # the depth misses what it stands on
    "cluttered",  # a point on it gives only one of the small things in it, so it is sought as a region of the image
    "fitted",  # fitted along walls, so one mask may run round a corner
    "freestanding",  # it stands at a kitchen's wall, and is none of its units
    "flat",  # background with no thickness, so something deep is not it
    "in_wall",  # background in a wall, so what stands off the wall is not it
    "living",  # background that is cut out of all other masks
    "transient",  # background that passes by or gives way
    "no_obstacle",  # background that is not kept as a plain shape, whatever its depth says
]


class UsualConstraint(NamedTuple):
    relation: Literal["above", "around", "at", "beside", "covers", "facing", "flanks", "in_front_of", "near", "under"]
    targets: Names
    per_target: Annotated[int, Field(ge=1)] = 1


@with_config(STRICT)
@dataclass(frozen=True, kw_only=True)
class Placement:
    """Where the layout prior puts a thing when the prompt does not say."""

    place: Literal["centred", "wall", "corner", "middle", "edge"]
    clearance: Distance
    """The depth kept free in front of it."""
    size: Size
    """Its usual size in a generated room."""
    sizes: Mapping[str, Size] = field(default_factory=dict)
    """By the word that asks for it."""
    surface_size: Size | None = None
    """Its size on furniture, for what is usually larger and on the floor."""
    constraints: tuple[UsualConstraint, ...] = ()
    """The first whose target is in the room holds."""
    dependent: bool = False
    """Whether it is added by default only where one of its constraints holds."""
    side_clearance: Distance = 0.0
    gap: Annotated[float, Field(ge=-1, le=5)] = 0.1
    """From what it stands at or beside; negative where it is pushed under."""
    run: str | None = None
    """It joins the others of this run side to side, at one depth and height."""
    mount_height: Distance = 1.4
    """Of its middle, when it hangs."""
    rests_on: Names = ()
    spot: Literal["back", "centre", "front"] | None = None
    stacks: Annotated[int, Field(ge=1, le=20)] = 1


@with_config(STRICT)
@dataclass(frozen=True, kw_only=True)
class Clutter:
    """The small things that gather on a piece of furniture. What is listed twice is twice as likely."""

    top: Names = ()
    shelves: Names = ()
    inside: Names = ()
    density: Annotated[float, Field(gt=0, le=10)] = 1.0
    """Against other furniture's."""
    place_setting: tuple[tuple[str, float, float], ...] = ()
    """What is laid before each seat: a category, metres in from the edge, metres to the sitter's right."""


@with_config(STRICT)
@dataclass(frozen=True, kw_only=True)
class Renaming:
    beside: str
    to: str


@with_config(STRICT)
@dataclass(frozen=True, kw_only=True)
class Label:
    """How perception recognises a category, or a kind of background."""

    phrases: Annotated[Names, Field(min_length=1)]
    """For the image-text model."""
    order: int | None = None
    """Its place among the labels, on which text prompts and cached embeddings depend. Those with none come last."""
    detected_as: Names = ()
    """The detector's classes (COCO's) that it may be."""
    traits: tuple[Trait, ...] = ()
    parts: Names = ()
    """Labels of masks inside the detector's box that belong to it, although the segmenter cuts them out."""
    neighbours: Names = ()
    """What is usually beside, over or under it."""
    mistaken_for: Names = ()
    """What it is taken for when nothing in the image shows its size."""
    built_in: Names = ()
    """For an appliance in a kitchen's run: the units that its first and second sighting become."""
    renamed: Renaming | None = None
    board_of: str | None = None
    """What it may be one board of."""
    standard_height: Length | None = None
    """Of a top that is made to nearly the same height everywhere."""
    standard_size: tuple[Length, Length] | None = None
    """For background: a width and height that are standard enough to know it by, and to give the scale."""
    materials: Mapping[str, Names] = field(default_factory=dict)
    """For the floor and the wall: phrases for each material that a room may have, the commonest first.

    A material's first phrase is of a whole room, and is also compared with whole frames.
    """
    top_range: tuple[Length, Length] | None = None
    """For background: the heights between which it has its top."""


@with_config(STRICT)
@dataclass(frozen=True, eq=False, kw_only=True)
class Category:
    name: str
    number: int
    size: Size
    min_size: Size
    max_size: Size
    mass: Annotated[float, Field(gt=0, le=100_000)]
    supports: Annotated[tuple[Literal["floor", "surface", "wall", "ceiling"], ...], Field(min_length=1)]
    offers: tuple[Literal["top", "shelves", "inside", "seat"], ...] = ()
    """Where it holds other things. By default a seat with a backrest offers "seat"."""
    synonyms: Names = ()
    prompt_synonyms: Names = ()
    """Words that mean it in a prompt, but are too loose to name a model's file or a layout's object."""
    kind_of: str | None = None
    """The broader category that covers it, as fruit does a banana."""
    segmented_as: str | None = None
    """The category whose number Gazebo shows if its own does not fit a byte. By default `kind_of`."""
    like: str | None = None
    """The category that stands in when the library has none of this one."""
    role: str | None = None
    """Categories of one role stand in for each other: if a prompt names one, none of the others is added."""
    variants: Mapping[str, str] = field(default_factory=dict)
    """The category that an adjective makes of it."""
    seat: Seat | None = None
    friction: Annotated[float, Field(gt=0, le=2)] | None = None
    """By default that of a design's main finish."""
    stretch: Annotated[float, Field(ge=1)] = 1.3
    backs_to_wall: bool = False
    has_front: bool = True
    collides: bool = True
    placement: Placement
    clutter: Clutter = Clutter()
    perception: Label | None = None

    @property
    def is_single_seat(self) -> bool:
        """Whether one person sits on it upright, and may draw it up to a table."""
        return self.seat in _SINGLE

    @property
    def is_facing_seat(self) -> bool:
        """Whether it is a seat that turns to what it is at, around or near."""
        return self.seat == "shared" or self.is_single_seat

    @property
    def can_hang(self) -> bool:
        """Whether it goes on a wall if a prompt says so: it usually does, or it is light and no furniture."""
        return "wall" in self.supports or (
            self.mass <= _HANGING_MASS and self.collides and not (self.seat or self.offers)
        )

    def mass_at(self, size: Vec3) -> float:
        """Kilograms. Furniture is boards and frames, so its mass grows more slowly than its box."""
        return max(self.mass * math.pow(math.prod(size) / math.prod(self.size), 0.75), 0.01)
