"""Which objects a phrase means: "the lamp", "both chairs", "the mug on the desk", "it"."""

from __future__ import annotations

import math
import re
from collections.abc import Mapping, Sequence

import shapely

from sim_export.errors import BadInputError
from vipscene_core import catalogue
from vipscene_core.catalogue.rooms import room_kinds
from vipscene_core.layout import Item, Room
from vipscene_core.prompt.brief import Brief, Want
from vipscene_core.prompt.edits.tagging import number_in, pattern
from vipscene_core.prompt.reading import read_prompt

_PRONOUN = r"it|them|they|mine|ours|that|this|those|these|(?:both|all) of them"
_QUALIFIER = r" (?:(?:that|which)(?:'s| is| are) )?(from|off(?: of)?|(?:closest|nearest)(?: to)?|<relation>) (?=\S)"
_WHICH = "other|left|right|-?hand|first|second|old|existing|current|original"
_DETERMINERS = rf"^(?:(?:<definite>|<indefinite>|of|just|only|{_WHICH})\b ?)+"
_EVERYTHING = r"everything|anything|(?:all )?(?:the )?(?:stuff|things|clutter|items|objects)"
_PARTS = r"(?:the )?(?:\w+ )?(?:doors?|drawers?|lids?) (?:of|on) |(?<=\w)(?:'s?)?(?: top)? (?:doors?|drawers?|lids?)$"


class EditError(Exception):
    """Why an edit cannot be made. It is reported as unmet, and the other edits are still made."""


def read_phrase(phrase: str) -> Brief:
    try:
        return read_prompt(phrase)
    except BadInputError as error:
        raise EditError(f'"{phrase}" is not understood') from error


def wanted(phrase: str) -> Want:
    """The kind of thing that a noun phrase names last, with its count, colour and size."""
    wants = read_phrase(phrase).wants
    if not wants:
        raise EditError(f'"{phrase}" is no thing that the catalogue has')
    return wants[-1]


def whole_of(phrase: str) -> str:
    """ "The wardrobe" for "the wardrobe's doors"."""
    whole = re.sub(_PARTS, "", phrase)
    return whole if pattern(_DETERMINERS).sub("", whole) else phrase


def room_named(phrase: str, rooms: Sequence[Room]) -> int | None:
    name = pattern(_DETERMINERS).sub("", phrase)
    kinds = {kind.name for kind in room_kinds().values() if name == kind.name or name in kind.names}
    return next((index for index, room in enumerate(rooms) if room.kind in kinds), None)


def opening_positions(phrase: str, rooms: Sequence[Room]) -> list[tuple[float, float]]:
    named = re.search(r"\b(?:(window)|door|doorway|entrance)s?$", phrase)
    openings = (opening for room in rooms for opening in room.openings)
    return [each.position for each in openings if named and (each.kind == "window") == bool(named[1])]


class References:
    """It remembers what was last spoken of."""

    def __init__(self, items: Mapping[str, Item], rooms: Sequence[Room]) -> None:
        self._items, self._rooms = items, rooms
        self.last: list[str] = []
        self.antecedent: list[str] = []
        """What "it" stands for: what was last spoken of before the present clause."""
        self.last_noun = ""
        """What "one" stands for."""

    def _of_kind(self, noun: str, is_plural: bool) -> list[str]:
        """Of the very category, or else all that the word can mean. Colour picks among them; the largest is first."""
        want, kinds = wanted(noun), {key: catalogue.nearest(item.category) for key, item in self._items.items()}
        general = {want.category, *want.covers}
        tiers = (general, general | catalogue.role(want.category), catalogue.family(catalogue.words(noun)[-1]))
        for meant in tiers if is_plural or noun != want.category else ({want.category}, *tiers):
            if found := [key for key, kind in kinds.items() if kind.name in meant]:
                colours = {key: self._items[key].colour for key in found}
                same = [
                    key for key, own in colours.items() if own and want.colour and math.dist(own, want.colour) < 0.3
                ]
                return sorted(same or found, key=lambda key: -round(math.prod(self._items[key].size), 3))
        raise EditError(f"the world has no {noun}")

    def _qualified(self, found: list[str], relation: str, place: str) -> list[str]:
        """Those in a room or on an object; or else all, from the nearest on."""
        if (room := room_named(place, self._rooms)) is not None:
            inside = self._rooms[room].polygon
            return [key for key in found if inside.contains(shapely.Point(self._items[key].position))]
        if re.search(r"\b(?:room|floor|wall|corner|middle|left|right)$", place):
            return self._by_side(found, place)
        if not (points := opening_positions(place, self._rooms)):
            others = self.resolve(place, remember=False, any_of=True)
            if relation.split()[0] in ("on", "in", "inside", "from", "off"):
                return [key for key in found if self._items[key].support in others]
            points = [self._items[key].position[:2] for key in others]
        return sorted(found, key=lambda key: min(math.dist(self._items[key].position[:2], at) for at in points))

    def _by_side(self, found: list[str], phrase: str) -> list[str]:
        """Left and right are those of someone who looks at their fronts."""
        if not (side := re.search(r"\b(left|right)\b", phrase)):
            return found
        across = self._items[found[0]].pose.rotation[:, 1]
        return sorted(found, key=lambda key: across @ self._items[key].position, reverse=side[1] == "right")

    def resolve(self, phrase: str, *, remember: bool = True, any_of: bool = False) -> list[str]:
        """Their ids. With `any_of`, "the chair" is all that it could be, the likeliest first."""
        found = self._resolve(phrase, any_of)
        if not found:
            raise EditError(f'nothing in the world is "{phrase}"')
        if remember:
            self.last, self.last_noun = found, self._items[found[0]].category
        return found

    def _resolve(self, phrase: str, any_of: bool) -> list[str]:
        if re.fullmatch(_PRONOUN, phrase):
            return [key for key in self.antecedent if key in self._items]
        if named := [key for key in self._items if key.lower() == phrase.removeprefix("the ")]:
            return named
        head, *qualifier = pattern(_QUALIFIER).split(phrase, maxsplit=1)
        if re.fullmatch(_EVERYTHING, head):
            found = self._qualified(list(self._items), *qualifier) if qualifier else list(self._items)
            named = [] if found or not qualifier else self.resolve(qualifier[1], remember=False)  # "clear the mug"
            return found or [key for key in named if not catalogue.nearest(self._items[key].category).offers]
        noun = pattern(_DETERMINERS).sub("", head)
        lead, is_plural = head.removesuffix(noun), bool(re.search(r"[^su]s$", noun))
        noun = self.last_noun if noun in ("", "one", "ones") else noun
        count = number_in(lead) or (None if is_plural or re.search("all|both|each|every", lead) else 1)
        found = self._by_side(self._of_kind(noun, count is None), lead)
        found = self._qualified(found, *qualifier) if qualifier else found
        found = [key for key in found if key not in self.antecedent] if "other" in lead else found
        found = found[1:] if "second" in lead else found
        if count and len(found) < count:
            raise EditError(f'the world has only {len(found)} of "{phrase}"')
        return found if count is None or (any_of and lead.strip() in ("the", "")) else found[: int(count)]
