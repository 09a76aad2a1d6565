"""Which room a noun phrase means: a new one, one named before, a part of one, or the whole building."""

from __future__ import annotations

from dataclasses import replace

from vipscene_core.catalogue.rooms import ANY_ROOM
from vipscene_core.prompt.brief import HALLWAY
from vipscene_core.prompt.semantics.mentions import Mentions, RoomMention
from vipscene_core.prompt.semantics.room_attributes import describe_room
from vipscene_core.prompt.syntax.lexicon import Token, words
from vipscene_core.prompt.syntax.noun_phrases import NounPhrase
from vipscene_core.prompt.syntax.quantities import quantity_of

_MOST_LISTED = 8  # rooms: of more, those that are named afterwards are further ones

_A_LIST = 3  # rooms after which "a kitchenette" is the next of them, and no part of the last


def _is_zone(head: Token) -> bool:
    return head.text.split()[-1] in words()["zones"]


def _kinds(phrase: NounPhrase, head: Token) -> list[str]:
    """Two for "a kitchen living room". "A hotel kitchen" is of its last noun's kind."""
    owners = [token.value for token in phrase.modifiers[-1:] if token.tag == "ROOM"]
    if owners and _is_zone(head) and head.value not in words()["combining"]:  # "a factory work area"
        return owners
    named = [token.value for token in (*phrase.modifiers, head) if token.tag == "ROOM" and token.value != ANY_ROOM]
    is_combined = all(kind in words()["combining"] for kind in named)
    return list(dict.fromkeys(named if is_combined else named[-1:])) or [ANY_ROOM]


def _is_compound_number(phrase: NounPhrase) -> bool:
    """As in "a two car garage" or "both the kitchen and ...": the number is no count of rooms, and is reported."""
    is_plural = phrase.head is not None and phrase.head.plural
    return (phrase.number or 1) > 1 and bool(phrase.modifiers or phrase.is_definite) and not is_plural


class RoomReferences:
    def __init__(self, mentions: Mentions) -> None:
        self._mentions = mentions
        self.current: list[RoomMention] = []
        """Those that the prompt is speaking of. The building stands for every room."""
        self.recent: list[RoomMention] = []
        """Those of the latest sentence that named any."""
        self._counted: list[RoomMention] = []
        """Those that came with a number."""
        self.provisional: RoomMention | None = None
        """A room that a more exact name may yet replace: "a room", or one that was named in an aside."""

    @property
    def here(self) -> RoomMention:
        """What a description is noted on."""
        return self.current[-1] if self.current else self._mentions.building

    def building(self, phrase: NounPhrase, head: Token) -> None:
        """With the rooms that its adjectives count: "a two-bedroom flat"."""
        mentions = self._mentions
        if not mentions.rooms or mentions.counts_rooms or phrase.is_definite == bool(mentions.building.kind):
            mentions.building.kind = mentions.building.kind or head.value
            mentions.building.word = mentions.building.word or head.text
            self.current = []
        self.count_rooms(phrase.modifiers)
        describe_room(mentions, mentions.building, phrase.modifiers)
        mentions.coverage.claim([head, *(token for token in phrase.openers if token.value == 1)])

    def count_rooms(self, modifiers: list[Token]) -> None:
        for token in (token for token in modifiers if token.tag == "ROOMS"):
            kind, count = token.value
            self._counted.append(RoomMention(kind, count=count))
            self._mentions.rooms.append(self._counted[-1])
            self._mentions.building.kind = self._mentions.building.kind or "home"
            self._mentions.counts_rooms = True
            self._mentions.coverage.claim([token])

    def split(self, room: RoomMention, count: int) -> RoomMention:
        """Some of several rooms, to be described apart. They keep what was said of them all."""
        if room.count <= count:
            return room
        room.count -= count
        part = replace(room, count=count, adjectives=[], stated=dict(room.stated))
        self._mentions.rooms.insert(self._mentions.rooms.index(room), part)
        for thing in self._mentions.things:
            thing.rooms += [part] if room in thing.rooms else []
        return part

    def _earlier(self, phrase: NounPhrase, head: Token, kind: str, is_listed: bool) -> list[RoomMention]:
        """The rooms of that kind that the phrase means, if any."""
        same = [room for room in self._mentions.rooms if room.kind == kind and room.count]
        if not same or ("ANOTHER" in phrase.marks and not phrase.is_definite and same[-1].word):
            return []
        is_all = phrase.number in (None, sum(room.count for room in same))
        if "EACH" in phrase.marks or (head.plural and is_all and (phrase.is_definite or not same[-1].word)):
            return same
        labels, is_bare = set(phrase.adjectives), not (phrase.openers or head.plural)
        if labelled := [room for room in same if labels & set(room.adjectives) or room.word == head.text != kind]:
            return labelled[-1:] if phrase.is_definite or is_bare or not is_listed else []
        if open_ones := [room for room in same if room.count > 1 or not room.word]:  # "the main bedroom" of two
            room = open_ones[0]
            is_more = head.plural and room.word
            room.word = "" if not is_more else room.word
            return [] if is_more else [self.split(room, phrase.number or 1)]
        if phrase.is_partitive:
            return same[:1] if "first" in [token.text for token in phrase.openers] else same[-1:]
        is_labelled = any(token.tag != "WORD" for token in phrase.modifiers) or (is_listed and bool(labels))
        is_restated = not (is_listed or head.plural or (self._mentions.building.kind and phrase.modifiers))
        return same[-1:] if phrase.is_definite or is_restated or (is_bare and not is_labelled) else []

    def _name_counted(self, count: int) -> None:
        """In "three rooms: a kitchen, ..." each room that is named is one of the three."""
        mentions = self._mentions
        for room in (room for room in mentions.rooms[:2] if room.count <= _MOST_LISTED):
            if room.kind == ANY_ROOM and room.count >= count and room in self._counted and not mentions.things_in(room):
                room.count -= count
                mentions.counts_rooms = False
                mentions.building.stated |= room.stated
                if mentions.rooms[0] is not room and not mentions.things_in(mentions.rooms[0]):
                    mentions.rooms[0].count = 0  # "a restaurant with two rooms" is their building
                    mentions.building.stated |= mentions.rooms[0].stated

    def _new(self, phrase: NounPhrase, kind: str, is_listed: bool) -> RoomMention:
        count = 1 if _is_compound_number(phrase) else quantity_of(phrase).count
        is_furnished = any(self.provisional in thing.rooms and not thing.is_implied for thing in self._mentions.things)
        may_rename = count == 1 and not is_listed
        if self.provisional and may_rename and (self.provisional.kind == ANY_ROOM or not is_furnished):
            room, self.provisional = self.provisional, None
            room.kind = kind
            return room
        if kind != ANY_ROOM:
            self._name_counted(count)
        room = RoomMention(kind, count=count, is_definite=phrase.is_definite)
        self.provisional = room if kind == ANY_ROOM and count == 1 and not self._mentions.rooms else None
        self._mentions.rooms.append(room)
        self._counted += [room] if count > 1 else []
        return room

    def _meant(self, phrase: NounPhrase, head: Token, is_listed: bool) -> list[RoomMention]:
        mentions, (*others, kind) = self._mentions, _kinds(phrase, head)
        if kind == ANY_ROOM and (mentions.rooms or mentions.building.kind):
            if phrase.marks & {"EACH", "ALL"} or (head.plural and phrase.is_definite):
                proper = [room for room in mentions.rooms if room.kind != HALLWAY]
                return proper if len(proper) == 1 and proper[0].count > 1 else [mentions.building]
            is_list_item = is_listed and (phrase.marks or phrase.modifiers)
            is_another = is_list_item or phrase.number or "ANOTHER" in phrase.marks
            if not is_another or (phrase.is_definite and not phrase.is_partitive):
                return self.current
        called = [room for room in mentions.rooms if room.word.endswith(f" {head.text}") and room.kind != kind]
        if called and phrase.is_definite and not phrase.modifiers:  # "a grocery store. The store has ..."
            return called[-1:]
        is_in_one_room = not mentions.building.kind and (len(mentions.rooms) < _A_LIST or phrase.is_definite)
        if _is_zone(head) and self.current and (is_listed or phrase.is_definite) and is_in_one_room:
            if kind not in (ANY_ROOM, self.here.kind):
                self.here.stated["also"] = (*self.here.stated.get("also", ()), kind)
            return self.current
        rooms = self._earlier(phrase, head, kind, is_listed) or [self._new(phrase, kind, is_listed)]
        for room in rooms:
            room.word = head.text if room.count == 1 or head.plural else room.word
            if others:
                room.stated["also"] = tuple(others)
        return rooms

    def named(self, phrase: NounPhrase, head: Token, *, is_listed: bool) -> list[RoomMention]:
        """`is_listed`: the phrase is in a list of what a building or a room has, or follows "and"."""
        rooms = self._meant(phrase, head, is_listed)
        for room in rooms or [self._mentions.building]:
            describe_room(self._mentions, room, phrase.modifiers)
        is_corridors = bool(rooms) and rooms[0].kind == HALLWAY and rooms[0].count > 1
        if is_corridors:  # a building gets one, which may branch; a number of them is reported
            rooms[0].count = 1
        if not (is_corridors and phrase.number):
            openers = () if _is_compound_number(phrase) else (token for token in phrase.openers if token.tag != "GROUP")
            self._mentions.coverage.claim([head, *openers])
        return rooms
