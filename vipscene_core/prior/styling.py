"""The design, finish and colour of each piece, where the prompt's adjectives or the room's style decide them."""

from __future__ import annotations

import itertools
import math
from collections import defaultdict
from collections.abc import Sequence

import numpy as np

from sim_export.pose import Vec3
from vipscene_core.assets.builtin import entries_of
from vipscene_core.assets.builtin.design import designs
from vipscene_core.assets.builtin.finishes import finishes, pick
from vipscene_core.layout import SURFACE
from vipscene_core.model.asset import Entry
from vipscene_core.prior.pieces import ASKED_FOR, Piece
from vipscene_core.prompt.brief import RoomWish, Want
from vipscene_core.prompt.qualities import finishes_of, has_quality
from vipscene_core.prompt.styles import combined
from vipscene_core.prompt.syntax.lexicon import words

_FINISHES = 24  # seeds that are tried for each design
_UNITS_FOR_EACH_OPEN, _MOST_OPEN = 3, 2  # of a category's shelves, those whose stock can be picked
_BOARDS = (*words()["finishes"]["wood"], "paint")
_TEXTILES = (*words()["finishes"]["fabric"], "leather", "rug")


def _wood_gap(finish: int, wood: Vec3 | None) -> float:
    """How far the wood that a seed picks for frames and legs is from the colour that is wanted."""
    picked = bytes.fromhex(pick(finishes()["wood"].colours.split(), finish, "wood"))
    return math.dist([byte / 255 for byte in picked], wood) if wood else 0.0


def _best_design(
    category: str, asked: Sequence[str], wood: Vec3 | None, rng: np.random.Generator
) -> tuple[Entry, int] | None:
    """The one with the most of the qualities, as its main material if that can be, and a finish that suits the wood."""
    own = entries_of(category)
    seeds = rng.integers(2**31, size=_FINISHES).tolist()

    def cost(choice: tuple[Entry, int]) -> tuple[int, bool, int, float]:
        entry, finish = choice
        main = finishes_of(entry, finish)[0]
        as_main = sum(main in words()["finishes"].get(quality, ()) for quality in asked)
        met = sum(has_quality(entry, finish, quality) for quality in asked)
        return -met, designs()[entry.id].size is not None, -as_main, _wood_gap(finish, wood)

    return min(itertools.product([own[index] for index in rng.permutation(len(own))], seeds), key=cost, default=None)


def _asked_of(want: Want | None, category: str) -> list[str]:
    """With the words of its name that name a design: "standing" in "a standing desk"."""
    if want is None:
        return []
    styles = {word for entry in entries_of(category) for word in entry.title.split(", ")[1].split()}
    return [*want.qualities, *(word for word in want.words.lower().split() if word in styles)]


def style_pieces(pieces: Sequence[Piece], wants: Sequence[Want], wish: RoomWish, rng: np.random.Generator) -> None:
    """Things of one want, or of one category, match. The others are left to retrieval."""
    style = combined(wish.styles)
    wood, fabrics = wish.wood_colour or style.wood, itertools.cycle(style.fabrics)
    groups: dict[tuple[str, int | None], list[Piece]] = defaultdict(list)
    for piece in (piece for piece in pieces if not piece.given):
        groups[piece.category, piece.want].append(piece)
    for (category, index), group in groups.items():
        asked = _asked_of(None if index is None else wants[index], category)
        is_in_palette = bool(wood or style.fabrics) and group[0].kind.supports[0] != SURFACE
        colour = group[0].colour
        is_named_wood = bool(set(asked) & set(words()["woods"]))
        if not (asked or is_in_palette) or not (
            best := _best_design(category, asked, colour if is_named_wood else wood, rng)
        ):
            continue
        main, is_sized = finishes_of(*best)[0], index is not None and wants[index].size
        size = None if is_sized else designs()[best[0].id].size
        if is_in_palette and colour is None:
            colour = wood if main in _BOARDS else next(fabrics, None) if main in _TEXTILES else None
        if colour != group[0].colour or any(has_quality(*best, quality) for quality in asked):
            for piece in group:
                piece.asset, piece.finish, piece.colour = best[0].id, best[1], colour
                piece.size = size or piece.size


def choose_holding_designs(pieces: Sequence[Piece], rng: np.random.Generator) -> None:
    """A built-in design for what must hold things inside it or on its seat. A mesh may have no such surface."""
    held = [(piece.host, piece.inside) for piece in pieces if piece.host and piece.weight >= ASKED_FOR]
    for category in dict.fromkeys(host.category for host, inside in held if inside or "top" not in host.kind.offers):
        if best := _best_design(category, [], None, rng):
            for piece in pieces:
                if piece.category == category and not (piece.asset or piece.given):
                    piece.asset, piece.finish = best[0].id, best[1]


def stock_shelves(pieces: Sequence[Piece], wants: Sequence[Want], rng: np.random.Generator) -> None:
    """Give a stocked design to the units of arrangements that have one, but for a few that take free bodies."""
    hosts, seed = {piece.host for piece in pieces}, int(rng.integers(2**31))
    alike: dict[str, list[Piece]] = defaultdict(list)
    for piece in pieces:
        is_empty = piece.want is not None and wants[piece.want].is_empty
        if piece.is_unit and piece not in hosts and not (piece.asset or is_empty):
            alike[piece.category].append(piece)
    for category, units in alike.items():
        stocked = entries_of(category, stocked=True)
        spared = min(len(units) // _UNITS_FOR_EACH_OPEN, _MOST_OPEN) if entries_of(category) != stocked else 0
        for index in rng.permutation(len(units))[spared:] if stocked else ():
            units[index].asset = stocked[rng.integers(len(stocked))].id
        for unit in units:
            unit.finish = seed
