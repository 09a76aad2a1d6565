"""What a noun phrase says of things: a new one, one named before, or none that the catalogue has."""

from __future__ import annotations

from collections.abc import Callable

from vipscene_core.catalogue import family
from vipscene_core.prompt.brief import Bound
from vipscene_core.prompt.reading.mentions import Mention, Notes
from vipscene_core.prompt.reading.phrases import Phrase
from vipscene_core.prompt.reading.rooms import Rooms
from vipscene_core.prompt.reading.vocabulary import Token, is_one_of
from vipscene_core.prompt.reading.word_senses import colour_of

Matcher = Callable[[str, str], str | None]
"""From an unknown noun and its phrase to a category, to "" if it names no object, or to None if nothing matches."""


def _amount(phrase: Phrase, head: Token, negated: bool) -> tuple[int, Bound, bool]:
    """The count, its bound, and whether it was said outright."""
    if negated:
        return 0, "exactly", True
    if not head.plural and ("VAGUE" in phrase.marks or {"A", "NUMBER"} <= phrase.marks):
        return 1, "exactly", True  # a pair of shoes and a set of cutlery are each one thing in the catalogue
    if "NUMBER" in phrase.marks or not head.plural:
        return 1 if phrase.number is None else max(phrase.number, 0), phrase.bound, True
    return phrase.count, "at least", False


def _could_mean(phrase: Phrase, word: str, category: str, thing: Mention) -> bool:
    """ "The table" can mean a coffee table. "The red chair" cannot mean a blue one, nor "the side table" a desk."""
    alike = family(word) | family(category) if phrase.is_definite else set()
    is_akin = (thing.category in alike or thing.word.endswith(f" {word}")) and (
        " " not in word or word in (thing.word, category)
    )
    colours = {colour_of(phrase.adjectives), colour_of(thing.adjectives)} - {None}
    return (thing.category == category or is_akin) and len(colours) < 2


def _add_to(earlier: Mention, phrase: Phrase, is_target: bool) -> bool:
    """Note what the phrase adds to a thing. False if it brings in another of the kind instead."""
    is_plain = not phrase.modifiers and "A" not in phrase.marks
    is_some = is_plain and phrase.number is not None and phrase.number < earlier.total
    if phrase.number and not earlier.counted and not is_some:  # "chairs", and later "the four chairs"
        earlier.count, earlier.bound, earlier.counted = phrase.number, phrase.bound, True
        return True
    if phrase.is_definite or is_target or (is_some and phrase.number == 1) or not phrase.marks:
        earlier.adjectives += phrase.adjectives
        return True
    return False


class Things:
    def __init__(self, notes: Notes, rooms: Rooms, match: Matcher) -> None:
        self._notes, self._rooms, self._match = notes, rooms, match

    def knows(self, head: Token) -> bool:
        """Whether a thing of this name has been mentioned."""
        return any(thing.category == head.value or thing.category in family(head.text) for thing in self._notes.things)

    def _earlier(self, phrase: Phrase, head: Token, word: str, category: str) -> Mention | None:
        """The thing of this room that the phrase could mean: the nearest in name, then adjectives, then the latest."""
        room = self._rooms.current
        here = (thing for thing in reversed(self._notes.things) if room is None or thing.room in (room, None))

        def likeness(thing: Mention) -> tuple[bool, int, bool]:
            shared = set(phrase.adjectives) & set(thing.adjectives)
            return thing.category == category, len(shared), (thing.total > 1) == head.plural

        meant = (thing for thing in here if thing.count and _could_mean(phrase, word, category, thing))
        return max(meant, key=likeness, default=None)

    def _note_abstract(self, phrase: Phrase, head: Token, negated: bool) -> None:
        if head.text in ("clutter", "mess"):
            self._notes.clutter = "none" if negated else "dense" if "VAGUE" in phrase.marks else None
        elif head.text in ("furniture", "else") and negated:
            self._rooms.here.stated["bare"] = True

    def _category(self, phrase: Phrase, head: Token, negated: bool) -> str | None:
        notes = self._notes
        if head.tag == "THING":
            return str(head.value)
        if is_one_of(head.text, "abstract", "parts", "transparent"):
            self._note_abstract(phrase, head, negated)
            return None
        if phrase.is_definite and (same := [thing for thing in notes.things if thing.word.endswith(f" {head.text}")]):
            return same[-1].category  # "the stand", after a TV stand
        category = self._match(head.text, phrase.text)
        if category:
            notes.matched.append((phrase.text, category))
        elif category is None and not negated and not any(each.endswith(head.text) for each in notes.missing):
            notes.missing.append(phrase.text)
        return category or None

    def named(self, phrase: Phrase, head: Token, *, negated: bool, is_target: bool) -> tuple[Mention | None, bool]:
        """The mention, if the phrase names an object, and whether it is new."""
        if (category := self._category(phrase, head, negated)) is None:
            return None, False
        word = head.text if head.tag == "THING" else category
        earlier = None if negated or "ANOTHER" in phrase.marks else self._earlier(phrase, head, word, category)
        if earlier and _add_to(earlier, phrase, is_target):
            return earlier, False
        (count, bound, counted), size = _amount(phrase, head, negated), phrase.measure("SIZE")
        mention = Mention(category, word, phrase.text, phrase.adjectives, count, bound, self._rooms.current)
        mention.counted, mention.size = counted, size.value if size else None
        self._notes.things.append(mention)
        return mention, True
