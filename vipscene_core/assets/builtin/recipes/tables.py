"""Tables and desks. Aprons are shallow and legs stand at the corners, so that chairs tuck in."""

from __future__ import annotations

from vipscene_core.assets.builtin.recipes.fronts import drawer
from vipscene_core.assets.builtin.sketch import MAIN, Sketch, about, ends, inset, split

_FOOT = ((0, 0), (1, 0), (1, 0.35), (0.5, 0.65), (0.16, 1), (0, 1))


def table(
    s: Sketch, leg: float = 0.055, top: float = 0.03, apron: float = 0.05, turned: bool = False, shelf: float = 0.0
) -> None:
    """`shelf` is the share of the height at which a lower shelf lies, if there is one."""
    under, leg = s.height - top, min(leg, 0.11 * min(s.depth, s.width))
    x, y = inset(s.x, 0.015), inset(s.y, 0.015)
    s.trim(MAIN, s.x, s.y, (under, s.height), 0.005)
    apron = min(apron, 0.07 * s.height)
    s.box(None, s.x, s.y, (under - apron, s.height), density=top / (top + apron))
    s.legs("frame", x, y, (0, under), leg, turned)
    s.trim("frame", inset(x, leg / 4), inset(y, leg / 4), (under - apron, under))
    if shelf:
        s.box(MAIN, inset(x, leg / 4), inset(y, leg / 4), about(shelf * s.height, 0.018))


def round_table(s: Sketch, pedestal: bool) -> None:
    under = s.height - 0.03
    s.disc(MAIN, s.x, s.y, (under, s.height), density=0.5)
    if pedestal:
        narrow = min(s.depth, s.width)
        foot, column = max(0.46 * narrow, min(0.7 * narrow, 0.36)), 0.04 + 0.05 * narrow
        x, y = about(s.depth / 2, foot), about(0, foot)
        s.disc(None, x, y, (0, 0.03), density=4)
        s.lathe("frame", x, y, (0, 0.05), _FOOT)
        s.disc("frame", about(s.depth / 2, column), about(0, column), (0.03, under))
    else:
        s.legs("frame", inset(s.x, 0.165 * s.depth), inset(s.y, 0.165 * s.width), (0, under), 0.045, turned=True)


def slab_table(s: Sketch, drawers: int = 0, set_in: float = 0.0) -> None:
    """A top on two panels that are `set_in` by a share of its width, with drawers at one end if it is wide."""
    under, board = s.height - 0.03, 0.028
    s.box(MAIN, s.x, s.y, (under, s.height), 0.004)
    x, y = inset(s.x, 0.01 + 2 * set_in * s.depth), inset(s.y, 0.01 + set_in * s.width)
    for side in ends(y, board):
        s.box("frame", x, side, (0, under))
    rail = about(s.depth / 2, 0.02) if set_in else (x[0], x[0] + 0.016)
    s.box("frame", rail, inset(y, board), (0.7 * under, under))
    if drawers and s.width > 1.1:  # a narrower desk needs all its width for the chair
        bay = (y[1] - board - 0.34, y[1] - board)
        s.box("frame", x, (bay[0] - board, bay[0]), (0, under))
        for row in split((0.08, under), drawers):
            drawer(s, MAIN, (rail[1], s.depth - 0.055), inset(bay, 0.003), inset(row, 0.003), margin=0.004)
