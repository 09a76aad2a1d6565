"""What a noun phrase says of rooms: a new one, one named before, a part of one, or a whole flat."""

from __future__ import annotations

from vipscene_core.catalogue.rooms import ANY_ROOM
from vipscene_core.prompt.reading.mentions import Notes, RoomMention
from vipscene_core.prompt.reading.phrases import Phrase
from vipscene_core.prompt.reading.vocabulary import Token, words
from vipscene_core.prompt.reading.word_senses import colour_of

_ZONES = ("area", "space", "nook", "kitchenette")  # a "dining area" is part of a room


def _kinds(phrase: Phrase, head: Token) -> list[str]:
    """Two for "a kitchen living room", and none for "a room" or "a kitchen utility room"."""
    if head.value == ANY_ROOM and " " in head.text:
        return []
    return [token.value for token in (*phrase.modifiers[-2:], head) if token.tag == "ROOM" and token.value != ANY_ROOM]


class Rooms:
    """Notes the rooms, and keeps the one that the prompt is speaking of."""

    def __init__(self, notes: Notes) -> None:
        self._notes = notes
        self.current: RoomMention | None = None

    @property
    def here(self) -> RoomMention:
        return self.current or self._notes.home

    def describe(self, phrase: Phrase, room: RoomMention) -> None:
        room.adjectives += phrase.adjectives
        for tag, key in (("SIZE", "size"), ("AREA", "area")):
            if measure := phrase.measure(tag):
                room.stated[key] = measure.value
        if any(token.value == "ONLY" for token in phrase.modifiers):
            room.stated["bare"] = True
        levels = (words()["clutter"][word] for word in phrase.adjectives if word in words()["clutter"])
        self._notes.clutter = next(levels, self._notes.clutter)

    def home(self, phrase: Phrase, head: Token) -> RoomMention:
        """A flat, with the rooms that its adjectives count: "a two bedroom flat"."""
        home = self._notes.home
        home.word = head.text
        self.describe(phrase, home)
        count = phrase.number or 1
        for token in phrase.modifiers:
            count = token.value if isinstance(token.value, int) else count
            if token.tag == "ROOM" or token.text in ("bed", "bath"):
                kind = token.value if token.tag == "ROOM" else f"{token.text}room"
                self._notes.rooms.append(RoomMention(kind, "", count=count))
                count, self._notes.counts_rooms = 1, True
        self.current = None
        return home

    def _means_here(self, phrase: Phrase, head: Token, kind: str, listed: bool) -> bool:
        """As "the room" does, and the second phrase of "A bedroom. It is a small room."."""
        is_flat = bool(self._notes.home.word)
        is_general = kind == ANY_ROOM and (phrase.is_definite or head.text.endswith(_ZONES) or not phrase.marks)
        is_restated = kind in (ANY_ROOM, self.here.kind) and phrase.marks == {"A"} and not (listed or is_flat)
        return (is_general or is_restated) and (is_flat or bool(self._notes.rooms))

    def _earlier(self, phrase: Phrase, head: Token, kind: str) -> RoomMention | None:
        """The room of that kind that the phrase means, if any: the nearest in adjectives, then the latest."""
        same = [room for room in self._notes.rooms if room.kind == kind]
        is_bare = phrase.marks <= {"NUMBER"} and phrase.number in (None, 1)
        if not same or not (phrase.is_definite or is_bare or not same[-1].word):
            return None
        room = max(reversed(same), key=lambda each: len(set(phrase.adjectives) & set(each.adjectives)))
        if room.count > 1 and not head.plural and "EACH" not in phrase.marks:  # "the master bedroom" of two
            room.count -= 1
            self._notes.rooms.append(room := RoomMention(kind, head.text))
        room.word = head.text
        return room

    def _new(self, phrase: Phrase, head: Token, kind: str, others: list[str]) -> RoomMention:
        room = RoomMention(kind, head.text, count=phrase.count)
        if others and others[0] != kind:
            room.stated["also"] = tuple(others)
        self._notes.rooms.append(room)
        return room

    def named(self, phrase: Phrase, head: Token, *, joined: bool, listed: bool) -> RoomMention:
        """`joined`: the phrase is in the description of another room. `listed`: it follows "with", "and" or a comma."""
        *others, kind = _kinds(phrase, head) or [ANY_ROOM]
        if self._means_here(phrase, head, kind, listed):
            room = self.here
        elif head.text.endswith(_ZONES) and self.current and joined:
            self.current.stated["also"] = (*self.current.stated.get("also", ()), kind)
            return self.current
        else:
            room = self._earlier(phrase, head, kind) or self._new(phrase, head, kind, others)
        self.describe(phrase, room)
        if room is not self._notes.home:
            self.current = room
        return room

    def describe_place(self, phrase: Phrase, head: Token, *, negated: bool, asked_for: bool) -> None:
        """Note "a tiled floor" and "two windows"."""
        stated, place = self.here.stated, head.value
        if place in ("floor", "wall"):
            from vipscene_core.shell import FLOOR_MATERIALS, WALL_MATERIALS  # slow to import, and seldom needed

            known = FLOOR_MATERIALS if place == "floor" else WALL_MATERIALS
            named = (words()["materials"].get(word, word) for word in phrase.adjectives)
            if material := next((name for name in named if name in known), None):
                stated[f"{place}_material"] = material
            if colour := colour_of(phrase.adjectives):
                stated[f"{place}_colour"] = colour
        elif place in ("window", "door") and (negated or (asked_for and not phrase.is_definite)):
            stated[f"{place}s"] = 0 if negated else phrase.count
        elif place == "window":
            stated.setdefault("least_windows", phrase.count)
