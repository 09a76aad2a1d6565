"""Which thing a noun phrase or a pronoun means: a new one, one named before, or some of those."""

from __future__ import annotations

import re
from collections.abc import Callable, Sequence

from vipscene_core.catalogue import UNKNOWN, categories, family
from vipscene_core.prompt.reading.room_references import RoomReferences
from vipscene_core.prompt.semantics.mentions import Mentions, ThingMention
from vipscene_core.prompt.semantics.thing_attributes import colour_of
from vipscene_core.prompt.syntax.lexicon import Token
from vipscene_core.prompt.syntax.noun_phrases import NounPhrase
from vipscene_core.prompt.syntax.quantities import Quantity, quantity_of

_RECENT = 8  # mentions among which a pronoun's antecedent is sought


def _could_mean(phrase: NounPhrase, head: Token, thing: ThingMention) -> bool:
    """ "The table" can mean a coffee table. "The red chair" cannot mean a blue one, nor "the side table" a desk."""
    if head.tag != "THING":
        is_same = thing.word.split()[-1].removesuffix("s") == head.text.removesuffix("s")
        return is_same and (thing.category is None or phrase.is_definite)
    is_bare = [token.text for token in phrase.openers] in ([], ["one"])
    is_general = " " not in head.text and (phrase.is_definite or is_bare)
    # A workbench is a bench, but a vegetable is no table.
    is_compound = thing.word.endswith(head.text) and thing.kind.supports[0] == categories()[head.value].supports[0]
    broader = family(head.value) if phrase.is_definite else frozenset()
    is_akin = is_compound or thing.word.endswith(f" {head.text}") or thing.category in family(head.text) | broader
    # A fork and a knife may be of one category, and are still two things.
    is_namesake = head.text == thing.word or phrase.is_definite or head.value in (head.text, thing.word)
    colours = {colour_of(phrase.modifiers)[0], colour_of(thing.modifiers)[0]} - {None}
    is_kind = (thing.category == head.value and is_namesake) or (is_general and is_akin)
    return is_kind and len(colours) < 2


class Coreference:
    def __init__(self, mentions: Mentions, rooms: RoomReferences) -> None:
        self._mentions, self._rooms = mentions, rooms
        self.topics: list[ThingMention] = []
        """The things that clauses have been about, in turn."""
        self.last_divided: ThingMention | None = None

    def _is_here(self, thing: ThingMention) -> bool:
        here = self._rooms.current
        return not here or not thing.rooms or any(room in thing.rooms for room in here)

    def earlier(self, phrase: NounPhrase, head: Token, other_than: Sequence[ThingMention] = ()) -> ThingMention | None:
        """The thing that the phrase could mean: the nearest in name, then in adjectives, then the latest."""

        def likeness(thing: ThingMention) -> tuple[bool, bool, bool, int, bool, bool]:
            shared = set(phrase.adjectives) & set(thing.adjectives)
            agrees = (thing.total > 1) == (head.plural or "EACH" in phrase.marks or phrase.is_partitive)
            is_named = thing.word == head.text
            return not thing.is_implied, is_named, thing.category == head.value, len(shared), agrees, not thing.whole

        meant = [thing for thing in reversed(self._mentions.things) if thing.total and _could_mean(phrase, head, thing)]
        meant = [thing for thing in meant if thing.total > 1 or thing not in other_than]
        return max(filter(self._is_here, meant), key=likeness, default=None)

    def antecedent(
        self,
        other_than: Sequence[ThingMention],
        is_likely: Callable[[ThingMention], bool] = bool,
        *,
        plural: bool = False,
    ) -> ThingMention | None:
        """What "it" or "them" means: the latest topic of that number, and of those a likely one first."""
        recent = [*self.topics[: -_RECENT // 2 - 1 : -1], *self._mentions.things[: -_RECENT - 1 : -1]]
        wholes = [thing.whole for thing in other_than]
        earlier = [thing for thing in recent if thing.total and thing not in (*other_than, *wholes)]
        return max(earlier, key=lambda thing: ((thing.total > 1) == plural, is_likely(thing)), default=None)

    def add(self, thing: ThingMention) -> ThingMention:
        self._mentions.things.append(thing)
        return thing

    def part_of(self, whole: ThingMention, phrase: NounPhrase) -> ThingMention:
        """ "One of them", "the other two". If none are left over, they are more of the same kind."""
        whole = whole.whole or whole
        whole.is_implied = False
        parts = [thing for thing in self._mentions.things if thing.whole is whole]
        left = whole.total - sum(part.total for part in parts)
        is_rest = any(token.text in ("others", "the rest", "remaining") for token in phrase.openers)
        count = phrase.number or (max(left, 1) if is_rest or (phrase.head and phrase.head.plural) else 1)
        if "OF" in phrase.marks and phrase.openers[0].tag == "NUMBER":
            count = phrase.openers[0].value
        is_some = whole.total > 1 and (count <= left or not whole.quantity.is_stated)
        if not is_some and (parts or phrase.is_definite) and "ANOTHER" not in phrase.marks - {"DEFINITE"}:
            same = parts[0] if parts else whole
            same.tokens += phrase.openers
            return same
        part = self.more_of(whole, phrase)
        part.quantity.count = count
        self.last_divided = part.whole = whole if is_some else None
        return part

    def more_of(self, thing: ThingMention, phrase: NounPhrase) -> ThingMention:
        """Others of the same kind: "another", "two more"."""
        more = ThingMention(thing.category, thing.word, Quantity(phrase.number or 1), list(thing.rooms), thing.text)
        more.modifiers, more.tokens = list(phrase.modifiers), list(phrase.openers)
        return self.add(more)

    def _refers_back(self, phrase: NounPhrase, head: Token, earlier: ThingMention, is_target: bool) -> bool:
        """Whether the phrase means the earlier thing, and brings in no other of its kind."""
        if "ANOTHER" in phrase.marks and not phrase.is_definite:
            return False
        is_one_apart = earlier.total > 1 and not (head.plural or earlier.is_spread or phrase.marks & {"EACH", "ALL"})
        is_otherwise_named = not is_target or head.text not in earlier.word
        if is_one_apart and is_otherwise_named and phrase.is_definite and earlier.quantity.is_stated:
            return False  # "eighteen desks, and the teacher's desk"
        adds_nothing = set(phrase.adjectives) <= set(earlier.adjectives)
        if phrase.is_definite or (is_target and phrase.number in (None, 1, earlier.total) and earlier.category):
            return phrase.is_definite or adds_nothing or not earlier.modifiers
        if earlier.is_implied:
            return False
        if not earlier.quantity.is_stated:  # "chairs", and later "four chairs"
            return adds_nothing or not earlier.modifiers
        return not phrase.openers and (adds_nothing or (head.text == earlier.word and not earlier.modifiers))

    def _new(self, phrase: NounPhrase, head: Token, *, is_negated: bool) -> ThingMention:
        quantity = Quantity(0) if is_negated else quantity_of(phrase)
        if "EACH" in phrase.marks and not (is_negated or phrase.number):
            quantity = Quantity(2, "at least", is_stated=False)
        elif re.search("[^su]s$", head.text) and not phrase.openers and not is_negated:  # "clothes"
            quantity.bound, quantity.is_stated = "at least", False
        category = {"THING": head.value, "ANYTHING": UNKNOWN}.get(head.tag)
        if category is None:
            self._mentions.coverage.note_lacking(head)
        thing = ThingMention(
            category, head.text, quantity, list(self._rooms.current), is_anything=head.tag == "ANYTHING"
        )
        thing.text = self._mentions.coverage.quote([*phrase.modifiers, head])
        thing.modifiers, thing.tokens = list(phrase.modifiers), [*phrase.openers, head]
        return self.add(thing)

    def named(
        self,
        phrase: NounPhrase,
        head: Token,
        *,
        is_negated: bool = False,
        target_of: Sequence[ThingMention] | None = None,
    ) -> tuple[ThingMention, bool]:
        """The mention, and whether it is new. `target_of` has the subjects, if the phrase is a relation's target."""
        earlier = None if is_negated else self.earlier(phrase, head, target_of or ())
        if earlier is None:
            return self._new(phrase, head, is_negated=is_negated), True
        is_one_of_them = earlier.total > 1 and [token.text for token in phrase.openers] == ["one"] and not earlier.per
        if phrase.is_partitive or is_one_of_them:
            part = self.part_of(earlier, phrase)
            part.tokens.append(head)
            return part, False
        if not self._refers_back(phrase, head, earlier, target_of is not None):
            return self._new(phrase, head, is_negated=False), True
        if phrase.number and not earlier.quantity.is_stated:
            earlier.quantity = quantity_of(phrase)
        agrees = phrase.number in (None, 1, earlier.total)
        earlier.tokens += [head, *(token for token in phrase.openers if agrees or token.tag != "NUMBER")]
        earlier.modifiers += phrase.modifiers
        earlier.is_implied = False
        return earlier, False
