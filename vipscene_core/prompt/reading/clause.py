"""What the parser knows of the clause that it is reading."""

from __future__ import annotations

from dataclasses import dataclass, field

from vipscene_core.model.relations import Kind, Place
from vipscene_core.prompt.semantics.mentions import ThingMention
from vipscene_core.prompt.syntax.lexicon import Token, words

Target = ThingMention | Place
_NO_OBJECT = ("left", "right", "side", "end", "foot", "other")  # the last words of relations that take none


@dataclass
class Preposition:
    """A relation while it is being read. It waits for its target or, if it opened the clause, for its subjects."""

    kind: Kind
    tokens: list[Token]
    subjects: list[ThingMention]
    is_reversed: bool = False
    earlier_subjects: list[ThingMention] = field(default_factory=list)
    """Those of the relation before, which it is about after all if its target is a small thing."""
    is_negated: bool = False
    is_each: bool = False
    target: Target | None = None
    sides: list[Place] = field(default_factory=list)
    """Those of "the north-east corner"."""
    before: Preposition | None = None
    """Another that waits for the same subjects: "in front of the sofa, on a rug, is a table"."""

    @property
    def takes_no_object(self) -> bool:
        """As "to its right" does not, while "under" may."""
        return self.can_stand_alone and self.tokens[0].text.split()[-1] in _NO_OBJECT

    @property
    def can_stand_alone(self) -> bool:
        return bool(self.tokens) and self.tokens[0].text in words()["standing alone"]


@dataclass
class Clause:
    conjuncts: list[ThingMention] = field(default_factory=list)
    """The things just listed."""
    owner: ThingMention | None = None
    """The thing before "with"."""
    holds: bool = False
    """The owner's verb says that it carries them."""
    each: list[ThingMention] = field(default_factory=list)
    """What follows is for each of these."""
    open: Preposition | None = None
    fronted: Preposition | None = None
    last: Preposition | None = None
    """The one just completed."""
    is_joint: bool = True
    """A relation after the conjuncts is said of them all."""
    is_pair: bool = False
    """The last two conjuncts share an article, as "a washer and dryer" do."""
    ands: int = 0
    """How many of the last conjuncts each came after "and"."""
    is_finished: bool = False
    """A comma has ended the owner's list."""
    is_room_list: bool = False
    """The list is of what a room has."""
