"""What the solver places: pieces, constrained by each other and by places."""

from __future__ import annotations

from dataclasses import dataclass, field, replace

from sim_export.pose import Vec3
from vipscene_core.catalogue import Category, categories
from vipscene_core.catalogue.entries import Placement
from vipscene_core.layout import FLOOR, Item
from vipscene_core.model.relations import Kind, Place

# What it costs to leave something out, or to break a constraint.
OPTIONAL, USUAL, SAID, ASKED_FOR = 0.5, 4.0, 12.0, 100.0


@dataclass(eq=False)
class Constraint:
    kind: Kind
    target: Piece | Place
    weight: float
    slot: int = 0
    slots: int = 1
    """It is number `slot` of so many that have this constraint to the target."""


@dataclass(eq=False)
class Piece:
    category: str
    size: Vec3
    support: str
    """floor, wall, ceiling or surface."""
    weight: float
    want: int | None = None
    colour: Vec3 | None = None
    constraints: list[Constraint] = field(default_factory=list)
    host: Piece | None = None
    """What it is on, if its support is a surface."""
    inside: bool = False
    stands_free: bool = False
    """Away from the walls, though its kind is usually at one."""
    keeps_to_wall: bool = False
    """At a wall, though its kind usually stands free."""
    scattered: bool = False
    """It lies anywhere on the floor, at any angle."""
    in_rows: bool = False
    """The prompt sets it in rows, which are laid out before anything can be in their way."""
    is_unit: bool = False
    """An arrangement sets it out, with what stands at it."""
    repeats: bool = False
    """It is a unit that is copied for as long as there is room, or goes with each copy of one."""
    may_be_lower: bool = False
    """It is a unit whose height nobody has stated, which so suits the ceiling."""
    asset: str | None = None
    finish: int | None = None
    """Both are left to retrieval unless the prompt decides them."""
    given: Item | None = None
    """Its place, if it was there before."""

    @property
    def kind(self) -> Category:
        return categories()[self.category]

    @property
    def placement(self) -> Placement:
        usual = self.kind.placement
        if self.stands_free:
            return replace(usual, place="middle", run=None)
        return replace(usual, place="wall") if self.keeps_to_wall else usual

    @property
    def stands(self) -> bool:
        """Whether it takes up floor."""
        return self.support == FLOOR and self.kind.collides

    @property
    def partners(self) -> list[Piece]:
        return [constraint.target for constraint in self.constraints if isinstance(constraint.target, Piece)]

    @property
    def goes_with_unit(self) -> bool:
        """It is an arrangement's unit, or is placed by one."""
        return any(each.is_unit for each in (self, *self.partners))

    def rests_on(self, other: Piece) -> bool:
        """Whether it is the other or is carried by it."""
        return self is other or (self.host is not None and self.host.rests_on(other))

    def depends_on(self, other: Piece) -> bool:
        """Whether following each piece's first partner leads to the other."""
        seen, piece = set(), self
        while piece is not other and piece not in seen and piece.partners:
            seen.add(piece)
            piece = piece.partners[0]
        return piece is other
