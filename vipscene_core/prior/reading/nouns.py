"""What each noun phrase refers to: a new thing or room, one named before, or a place."""

from __future__ import annotations

from collections.abc import Callable

import numpy as np

from sim_export.pose import Vec3, vec3
from vipscene_core.catalogue.rooms import ANY_ROOM, family
from vipscene_core.prior.brief import Bound
from vipscene_core.prior.reading.mentions import Mention, Notes, RoomMention
from vipscene_core.prior.reading.phrases import Phrase, is_one_of
from vipscene_core.prior.reading.tokens import Token, words
from vipscene_core.shell import FLOOR_MATERIALS, WALL_MATERIALS

Matcher = Callable[[str, str], str | None]
"""From an unknown noun and its phrase to a category, to "" if it names no object, or to None if nothing matches."""

_PLURAL = 2  # how many a bare plural asks for at the least
_NONE: tuple[int, Bound, bool] = (0, "exactly", True)
_ZONES = ("area", "space", "nook", "kitchenette")  # a "dining area" is part of a room


def colour_of(adjectives: list[str]) -> Vec3 | None:
    name = next((word for word in adjectives if word in words()["colours"]), None)
    if name is None:
        return None
    shade = next((words()["shades"][word] for word in adjectives if word in words()["shades"]), 0)
    colour = np.array(words()["colours"][name])
    return vec3((colour + abs(shade) * ((shade > 0) - colour)).round(3))


def _amount(phrase: Phrase, head: Token) -> tuple[int, Bound, bool]:
    """The count, its bound, and whether it was said outright."""
    is_vague = "VAGUE" in phrase.marks
    if not head.plural and (is_vague or {"A", "NUMBER"} <= phrase.marks):
        return 1, "exactly", True  # a pair of shoes and a set of cutlery are each one thing in the catalogue
    if "NUMBER" in phrase.marks or not head.plural:
        return 1 if phrase.number is None else max(phrase.number, 0), phrase.bound, True
    return phrase.number or _PLURAL, "at least", False


class Nouns:
    """Keeps the notes, and the room that the prompt is speaking of."""

    def __init__(self, match: Matcher) -> None:
        self.notes, self._match = Notes(), match
        self.room: RoomMention | None = None

    @property
    def here(self) -> RoomMention:
        return self.room or self.notes.home

    def describe_room(self, phrase: Phrase, room: RoomMention) -> None:
        room.adjectives += phrase.adjectives
        for tag, key in (("SIZE", "size"), ("AREA", "area")):
            if measure := phrase.measure(tag):
                room.stated[key] = measure.value
        if any(token.value == "ONLY" for token in phrase.modifiers):
            room.stated["bare"] = True
        self.notes.clutter = next(
            (words()["clutter"][w] for w in phrase.adjectives if w in words()["clutter"]), self.notes.clutter
        )

    def home(self, phrase: Phrase, head: Token) -> RoomMention:
        """A flat, with the rooms that its adjectives count: "a two bedroom flat"."""
        home = self.notes.home
        home.word = head.text
        self.describe_room(phrase, home)
        count = phrase.number or 1
        for token in phrase.modifiers:
            count = token.value if isinstance(token.value, int) else count
            if token.tag == "ROOM" or token.text in ("bed", "bath"):
                kind = token.value if token.tag == "ROOM" else f"{token.text}room"
                self.notes.rooms.append(RoomMention(kind, "", count=count))
                count, self.notes.counts_rooms = 1, True
        self.room = None
        return home

    def named_room(self, phrase: Phrase, head: Token, *, joined: bool, listed: bool) -> RoomMention:
        """`joined`: the phrase is in the description of another room. `listed`: it follows "with", "and" or a comma."""
        kinds = [token.value for token in (*phrase.modifiers[-2:], head) if token.tag == "ROOM"]
        kinds = [kind for kind in kinds if kind != ANY_ROOM and (head.value != ANY_ROOM or " " not in head.text)]
        kind, rooms = kinds[-1] if kinds else ANY_ROOM, self.notes.rooms
        is_zone = head.text.endswith(_ZONES)
        is_general = kind == ANY_ROOM and (phrase.is_definite or is_zone or not phrase.marks)
        # "A bedroom. It is a small room." names one room twice.
        is_restated = (
            kind in (ANY_ROOM, self.here.kind) and phrase.marks == {"A"} and not (listed or self.notes.home.word)
        )
        if (is_general or is_restated) and (rooms or self.notes.home.word):
            room = self.here
        elif is_zone and self.room and joined:
            room = self.room
            room.stated["also"] = (*room.stated.get("also", ()), kind)
            return room
        elif (same := [r for r in rooms if r.kind == kind]) and (
            phrase.is_definite or not same[-1].word or (not phrase.marks - {"NUMBER"} and phrase.number in (None, 1))
        ):
            telling = set(phrase.adjectives)
            room = max(reversed(same), key=lambda each: len(telling & set(each.adjectives)))
            if room.count > 1 and not head.plural and "EACH" not in phrase.marks:  # "the master bedroom" of two
                room.count -= 1
                rooms.append(room := RoomMention(kind, head.text))
            room.word = head.text
        else:
            rooms.append(room := RoomMention(kind, head.text, count=phrase.number or (_PLURAL if head.plural else 1)))
            if len(kinds) > 1 and kinds[0] != kind:  # "a kitchen living room"
                room.stated["also"] = tuple(kinds[:-1])
        self.describe_room(phrase, room)
        self.room = room if room is not self.notes.home else self.room
        return room

    def describe_place(self, phrase: Phrase, head: Token, *, negated: bool, asked_for: bool) -> None:
        """Note "a tiled floor" and "two windows"."""
        stated = self.here.stated
        if head.value in ("window", "door"):
            count = 0 if negated else phrase.number or (_PLURAL if head.plural else 1)
            key = f"{head.value}s"
            if negated or (asked_for and not phrase.is_definite):
                stated[key] = count
            elif head.value == "window":
                stated.setdefault("least_windows", count)
        elif head.value in ("floor", "wall"):
            known = FLOOR_MATERIALS if head.value == "floor" else WALL_MATERIALS
            named = (words()["materials"].get(word, word) for word in phrase.adjectives)
            material, colour = next((name for name in named if name in known), None), colour_of(phrase.adjectives)
            stated.update({f"{head.value}_{k}": v for k, v in (("material", material), ("colour", colour)) if v})

    def _earlier(self, phrase: Phrase, word: str, category: str) -> Mention | None:
        """The thing of this room that the phrase could mean: the nearest in name, then adjectives, then the latest."""
        alike = family(word) | family(category) if phrase.is_definite else set()
        mine = [t for t in self.notes.things if t.count and (self.room is None or t.room in (self.room, None))]
        named = [t for t in mine if t.category == category or t.category in alike or t.word.endswith(f" {word}")]
        colour = colour_of(phrase.adjectives)
        named = [t for t in named if colour is None or colour_of(t.adjectives) in (None, colour)]
        named = [t for t in named if word in (t.word, category) or " " not in word or t.category == category]

        def likeness(thing: Mention) -> tuple[bool, int, bool]:
            agrees = (thing.total > 1) == bool(phrase.head and phrase.head.plural)
            return thing.category == category, len(set(phrase.adjectives) & set(thing.adjectives)), agrees

        return max(reversed(named), key=likeness, default=None)

    def knows(self, head: Token) -> bool:
        """Whether a thing of this name has been mentioned."""
        return any(thing.category == head.value or thing.category in family(head.text) for thing in self.notes.things)

    def _category(self, phrase: Phrase, head: Token, *, negated: bool) -> str | None:
        if head.tag == "THING":
            return str(head.value)
        if is_one_of(head.text, "abstract") or is_one_of(head.text, "parts") or is_one_of(head.text, "transparent"):
            if head.text in ("clutter", "mess"):
                self.notes.clutter = "none" if negated else "dense" if "VAGUE" in phrase.marks else None
            if head.text in ("furniture", "else") and negated:
                self.here.stated["bare"] = True
            return None
        if phrase.is_definite and (same := [t for t in self.notes.things if t.word.endswith(f" {head.text}")]):
            return same[-1].category  # "the stand", after a TV stand
        category = self._match(head.text, phrase.text)
        if category is None and not negated and not any(each.endswith(head.text) for each in self.notes.missing):
            self.notes.missing.append(phrase.text)
        elif category:
            self.notes.matched.append((phrase.text, category))
        return category or None

    def thing(self, phrase: Phrase, head: Token, *, negated: bool, is_target: bool) -> tuple[Mention | None, bool]:
        """The mention, if the phrase names an object, and whether it is new."""
        category = self._category(phrase, head, negated=negated)
        if category is None:
            return None, False
        word = head.text if head.tag == "THING" else category
        earlier = None if negated or "ANOTHER" in phrase.marks else self._earlier(phrase, word, category)
        if earlier:
            some_of = (
                phrase.number is not None
                and phrase.number < earlier.total
                and not phrase.modifiers
                and "A" not in phrase.marks
            )
            if not earlier.counted and phrase.number and not some_of:  # "chairs", and later "the four chairs"
                earlier.count, earlier.bound, earlier.counted = phrase.number, phrase.bound, True
                return earlier, False
            if phrase.is_definite or is_target or (some_of and phrase.number == 1) or not phrase.marks:
                earlier.adjectives += phrase.adjectives
                return earlier, False
        count, bound, counted = _NONE if negated else _amount(phrase, head)
        size = phrase.measure("SIZE")
        mention = Mention(category, word, phrase.text, phrase.adjectives, count, bound, self.room, counted=counted)
        mention.size = size.value if size else None
        self.notes.things.append(mention)
        return mention, True
