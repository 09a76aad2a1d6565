"""The parser's state: where it is in the prompt, and what it has read."""

from __future__ import annotations

from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field

from vipscene_core.prompt.reading.attachment import Attachment
from vipscene_core.prompt.reading.clause import Clause
from vipscene_core.prompt.reading.coreference import Coreference
from vipscene_core.prompt.reading.room_references import RoomReferences
from vipscene_core.prompt.semantics.mentions import Mentions, RoomMention, ThingMention
from vipscene_core.prompt.syntax.lexicon import Token
from vipscene_core.prompt.syntax.noun_phrases import NounPhrase

Item = NounPhrase | Token
_LOOK_AHEAD = 12  # items


@dataclass
class Cursor:
    mentions: Mentions
    items: Sequence[Item]
    index: int = 0
    previous: str = "STOP"
    """The last word's tag, or "thing", "target", "room" or "place" after such a phrase."""
    negation: list[Token] = field(default_factory=list)
    """The "no" whose scope is open."""
    described: ThingMention | RoomMention | str | None = None
    """The thing, room or place that a loose adjective would be said of."""
    last_noun: ThingMention | None = None
    """What the latest noun phrase named, if that was a thing."""
    several: ThingMention | RoomMention | None = None
    """The latest plural, which "one" and "each" refer to."""
    occupants: ThingMention | None = None
    """The people that the room or a table is for, if they have been counted."""
    aside: Sequence[Token] = ()
    """The one that is being read."""

    def __post_init__(self) -> None:
        self.rooms = RoomReferences(self.mentions)
        self.things = Coreference(self.mentions, self.rooms)
        self.attachment = Attachment(self.mentions, self.things)

    @property
    def clause(self) -> Clause:
        return self.attachment.clause

    @property
    def ahead(self) -> list[str]:
        """The tags of the next items. A phrase has its head's, or "PHRASE" if it has none."""
        items = self.items[self.index + 1 : self.index + 1 + _LOOK_AHEAD]
        heads = (item if isinstance(item, Token) else item.head for item in items)
        return [*(head.tag if head else "PHRASE" for head in heads), "STOP"]

    @property
    def before(self) -> Token | None:
        """The item before this one, if it is a single word."""
        item = self.items[self.index - 1] if self.index else None
        return item if isinstance(item, Token) else None

    @property
    def next_word(self) -> Token | None:
        """The item after this one, if it is a single word."""
        return next((item for item in self.items[self.index + 1 : self.index + 2] if isinstance(item, Token)), None)

    @property
    def follows_noun_phrase(self) -> bool:
        """With one word between, as "apples" does in "a bowl of apples"."""
        return self.index > 1 and isinstance(self.items[self.index - 2], NounPhrase)

    @property
    def precedes_relation(self) -> bool:
        """Whether a relation comes next, perhaps after verbs."""
        return next(tag for tag in self.ahead if tag not in ("MODAL", "VERB", "PLURAL_VERB")) == "RELATION"

    def claim(self, tokens: Iterable[Token]) -> None:
        self.mentions.coverage.claim(tokens)
