"""What adjectives and measures say of a thing: its colour, its size, and the qualities that its asset must have."""

from __future__ import annotations

from collections.abc import Sequence

import numpy as np

from sim_export.pose import Vec3, vec3
from vipscene_core.catalogue import Category
from vipscene_core.prompt.syntax.lexicon import MEASURES, Token, words

_SEAT_WIDTH, _ARMS = 0.62, 0.3  # metres of a sofa for each sitter, and beside them
_LARGEST = 1.5  # times a category's greatest size, up to which a measure is taken
_SCREEN_WIDTH = 0.87  # of the diagonal by which screens are sold


def colour_of(modifiers: Sequence[Token]) -> tuple[Vec3 | None, list[Token]]:
    """The first colour that is named, and its words: "navy blue", "light oak"."""
    known = words()["woods"] | words()["colours"]
    named = [token for token in modifiers if token.text in words()["colours"]]
    named = named or [token for token in modifiers if token.text in words()["woods"]]
    if not named:
        return None, []
    index = modifiers.index(named[0])
    shades = [token for token in modifiers[max(index - 1, 0) : index] if token.text in words()["shades"]]
    same = [token for token in named[1:2] if token.start == named[0].end + 1]
    shade, colour = words()["shades"][shades[0].text] if shades else 0, np.array(known[named[0].text])
    return vec3((colour + abs(shade) * ((shade > 0) - colour)).round(3)), [*shades, named[0], *same]


def _measured(kind: Category, size: Vec3, token: Token) -> Vec3:
    """People give the longer side first, whichever it is. One length with no direction scales the whole thing."""
    sides, axis = token.value.sides, token.value.axis
    longer = int(size[1] >= size[0])
    if token.tag == "SIZE":
        plan = sorted(sides[:2], reverse=not longer)
        return vec3((*plan, *(sides[2:] or size[2:])))
    is_alike_all_round = size[0] == size[1] and not kind.has_front
    if axis is None and token.text.endswith(("inch", '"')) and "wall" in kind.supports:
        return vec3(np.multiply(size, _SCREEN_WIDTH * sides[0] / size[1]))
    if axis is None and (is_alike_all_round or size[2] == max(size)):
        return vec3(np.multiply(size, sides[0] / max(size)))
    changed = {"height": [2], "depth": [0], "width": [1]}.get(axis, [longer])
    changed = [0, 1] if is_alike_all_round and axis != "height" else changed
    return vec3([sides[0] if index in changed else side for index, side in enumerate(size)])


def measured_size(kind: Category, size: Vec3, modifiers: Sequence[Token]) -> tuple[Vec3, list[Token]]:
    """`size` with the measures that such a thing can have, and those."""
    used = []
    for token in (token for token in modifiers if token.tag in MEASURES - {"AREA"}):
        given = _measured(kind, size, token)
        is_too_large = np.greater(given, np.multiply(kind.max_size, _LARGEST)).any()
        if not is_too_large and min(np.divide(given, kind.min_size)) >= 0.5:
            size = vec3(np.round(given, 3))
            used.append(token)
    return size, used


def described_size(kind: Category, noun: str, modifiers: Sequence[Token]) -> tuple[Vec3 | None, list[Token]]:
    """As adjectives give it, and those. None if they say nothing of it."""
    usual, used = kind.placement, []
    keeps_height = bool(kind.offers) and kind.size[2] < 1  # a small table is no lower
    named = [word for word in (*noun.split(), *(token.text for token in modifiers)) if word in usual.sizes]
    size = np.array(usual.sizes[named[-1]] if named else usual.size)
    for token in modifiers:
        if token.text in named:
            pass
        elif token.tag == "CAPACITY" and kind.seat in ("shared", "flat"):
            size[1] = token.value * _SEAT_WIDTH + _ARMS
        elif scale := words()["scales"].get(token.text):
            size = size * (scale, scale, 1 if keeps_height else scale)
        elif token.text == "square" and "top" in kind.offers:
            size[:2] = size[:2].mean()
        elif stretch := words()["stretches"].get(token.text):
            size = size * stretch
        else:
            continue
        used.append(token)
    return (vec3(np.clip(size, kind.min_size, kind.max_size).round(3)) if named or used else None), used
