"""What a prompt has said, before each thing has its final room and category. Both readers fill these."""

from __future__ import annotations

from dataclasses import dataclass, field
from typing import Any

from vipscene_core.catalogue import UNKNOWN, Category, categories
from vipscene_core.model.relations import Kind, Place
from vipscene_core.prompt.brief import Link
from vipscene_core.prompt.semantics.coverage import Coverage
from vipscene_core.prompt.syntax.lexicon import Token
from vipscene_core.prompt.syntax.quantities import Quantity


@dataclass(eq=False)
class RoomMention:
    kind: str
    word: str = ""
    """The noun. Empty for a room that was only counted, or not named at all."""
    count: int = 1
    adjectives: list[str] = field(default_factory=list)
    stated: dict[str, Any] = field(default_factory=dict)
    """Fields of its `RoomWish`."""
    is_definite: bool = False
    """It was first named as "the kitchen" is: as one of a building's usual rooms."""


@dataclass(eq=False)
class ThingMention:
    """Things of one kind that the prompt brought in together."""

    category: str | None
    """None if the catalogue has nothing of that name. Such a mention is never made, and so its words are reported."""
    word: str
    """The noun, in the singular."""
    quantity: Quantity
    rooms: list[RoomMention]
    """Each of them gets the things. Empty if no room was being spoken of."""
    text: str = ""
    modifiers: list[Token] = field(default_factory=list)
    tokens: list[Token] = field(default_factory=list)
    """The nouns, numbers and so on that a want for it accounts for."""
    per: ThingMention | None = None
    """The count is for each of these."""
    whole: ThingMention | None = None
    """It is some of these: "one of the chairs"."""
    is_spread: bool = False
    """It is spoken of as one, and stands for several: "a table on each side"."""
    is_implied: bool = False
    """As the chairs of "a table for six" are. It gives way to an explicit mention."""
    is_anything: bool = False
    """ "Five objects on the desk" are of the kinds that gather there."""
    is_scattered: bool = False
    is_occupant: bool = False
    """They are the people whose room it is. They are not asked for, and things may be counted for each of them."""

    @property
    def kind(self) -> Category:
        return categories()[self.category or UNKNOWN]

    @property
    def total(self) -> int:
        return self.quantity.count * (self.per.total if self.per else 1)

    @property
    def adjectives(self) -> list[str]:
        return [token.text for token in self.modifiers]

    def multiply_by(self, other: ThingMention) -> None:
        """Take the count as said for each of the others."""
        divisor: ThingMention | None = other
        while divisor and divisor is not self:
            divisor = divisor.per
        if divisor is None:
            self.per, self.is_spread = other, True


@dataclass(eq=False)
class RelationMention:
    kind: Kind | None
    """None for "with", whose meaning follows from the two things."""
    subject: ThingMention
    target: ThingMention | Place
    tokens: list[Token] = field(default_factory=list)
    """The words that a relation for it accounts for."""
    second: ThingMention | None = None


@dataclass(frozen=True)
class RoomPhrase:
    """A noun phrase that names rooms, with its noun last."""

    tokens: list[Token]
    rooms: list[RoomMention]


@dataclass(frozen=True)
class AdjacencyMention:
    rooms: list[RoomMention]
    others: list[RoomMention]
    link: Link
    tokens: list[Token]
    """The words that it accounts for."""


@dataclass
class Mentions:
    coverage: Coverage
    rooms: list[RoomMention] = field(default_factory=list)
    things: list[ThingMention] = field(default_factory=list)
    relations: list[RelationMention] = field(default_factory=list)
    building: RoomMention = field(default_factory=lambda: RoomMention(""))
    """What was said of the whole, or before any room was named. It has a kind if the prompt asks for a building."""
    counts_rooms: bool = False
    """As "a two-bedroom flat" does, which leaves the other usual rooms unsaid."""
    is_open_plan: bool = False
    room_phrases: list[RoomPhrase] = field(default_factory=list)
    adjacencies: list[AdjacencyMention] = field(default_factory=list)
    has_no_hallway: bool = False
    has_usual_rooms: bool = False
    """The building's rooms were not listed, so it got those that are usual."""
    furnishing: list[Token] = field(default_factory=list)
    """Words that ask for a room's usual contents."""
    matched: dict[str, str] = field(default_factory=dict)
    people: list[int | None] = field(default_factory=list)

    def things_in(self, room: RoomMention) -> list[ThingMention]:
        return [thing for thing in self.things if room in thing.rooms]
