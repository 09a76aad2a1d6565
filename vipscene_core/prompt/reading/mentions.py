"""What a prompt has said so far, before each thing has its final room and category."""

from __future__ import annotations

from dataclasses import dataclass, field
from typing import Any

from vipscene_core.model.relations import Kind, Place
from vipscene_core.prompt.brief import Bound
from vipscene_core.request import Clutter


@dataclass(eq=False)
class RoomMention:
    kind: str
    word: str
    adjectives: list[str] = field(default_factory=list)
    count: int = 1
    stated: dict[str, Any] = field(default_factory=dict)
    """Fields of its `RoomWish`."""


@dataclass(eq=False)
class Mention:
    """Things of one kind that the prompt brought in together."""

    category: str
    word: str
    """The noun, in the singular."""
    text: str
    adjectives: list[str]
    count: int
    bound: Bound
    room: RoomMention | None
    per: Mention | None = None
    """The count is for each of these."""
    size: tuple[float, ...] | None = None
    counted: bool = True
    """The count was said, and is not only guessed from a plural."""
    spread: bool = False
    """It is spoken of as one, and stands for several: "a table on each side"."""

    @property
    def total(self) -> int:
        return self.count * (self.per.total if self.per else 1)


@dataclass(eq=False)
class RelationMention:
    kind: Kind | None
    """None for "with", whose meaning follows from the two things."""
    subject: Mention
    target: Mention | Place
    second: Mention | None = None
    count: int | None = None


@dataclass
class Notes:
    rooms: list[RoomMention] = field(default_factory=list)
    things: list[Mention] = field(default_factory=list)
    links: list[RelationMention] = field(default_factory=list)
    missing: list[str] = field(default_factory=list)
    matched: list[tuple[str, str]] = field(default_factory=list)
    home: RoomMention = field(default_factory=lambda: RoomMention("", ""))
    """What was said of the whole, or before any room was named. Its word is set if the prompt asks for a flat."""
    counts_rooms: bool = False
    """As "a two bedroom flat" does, which leaves the other usual rooms unsaid."""
    clutter: Clutter | None = None
