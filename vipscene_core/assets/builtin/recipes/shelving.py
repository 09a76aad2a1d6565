"""Open shelves."""

from __future__ import annotations

from vipscene_core.assets.builtin.sketch import MAIN, Sketch, ends, fit, inset, split, spread

_MAX_LEVELS = 8
_MAX_BAYS = 5


def bookcase(s: Sketch, pitch: float = 0.36, bay_width: float = 0.85, plinth: float = 0.06, back: bool = True) -> None:
    board, rear = 0.022, 0.01 if back else 0.0
    inner, plinth = inset(s.y, board), min(plinth, 0.1 * s.height)
    uprights = spread(s.y, fit(s.width, bay_width, _MAX_BAYS) + 1, board)
    for index, y in enumerate(uprights):
        outer = index in (0, len(uprights) - 1)
        s.box(MAIN, s.x if outer else (rear + 0.001, s.depth - 0.004), y, s.z if outer else inset(s.z, board))
    if back:
        s.box(MAIN, (0, rear), inner, s.z, density=0.5)
    for index, z in enumerate(spread((plinth, s.height), fit(s.height, pitch, _MAX_LEVELS) + 1, board)):
        s.box(MAIN, (rear, s.depth - 0.002), inner, z if index else (0, z[1]))


def rack(s: Sketch, pitch: float, post: float, board: float, bay_width: float, braced: bool = False) -> None:
    """Shelves between posts. A `braced` one is for pallets: its lowest level is the floor."""
    uprights = spread(s.y, fit(s.width, bay_width, _MAX_BAYS) + 1, post)
    levels = spread((0 if braced else 0.08, s.height), fit(s.height, pitch, _MAX_LEVELS) + 1, board)
    for y in uprights:
        for x in ends(s.x, post):
            s.box("frame", x, y, s.z, density=2)
        (back, front), centre = inset(s.x, post / 2), (y[0] + y[1]) / 2
        steps = [z[0] for z in split(inset(s.z, 0.1), 2 * len(levels))] if braced else []
        s.tube("frame", [((back, front)[step % 2], centre, z) for step, z in enumerate(steps)], post / 5)
    for z in levels[braced:]:
        s.box(None, inset(s.x, 0.002), inset(s.y, 0.002), z, density=0.3)
        s.trim(
            "pine" if braced else MAIN, inset(s.x, 0.008), inset(s.y, 0.008), (z[1] - min(board, 0.03), z[1] - 0.001)
        )
        for x in ends(inset(s.x, 0.002), post / 2) if braced else ():
            s.trim(MAIN, x, inset(s.y, post), z)


def wall_shelf(s: Sketch) -> None:
    """One board on brackets, or several between two sides where it is tall."""
    if s.height > 0.3:
        bookcase(s, pitch=0.3, plinth=0, back=False)
        return
    under = max(s.height - 0.028, 0)
    s.box(MAIN, s.x, s.y, (under, s.height))
    for y in ends(inset(s.y, 0.14 * s.width), 0.02) if under else ():
        s.box("frame", (0, 0.008), y, (0, under))
        if under > 0.04:
            s.tube("frame", [(0.008, y[0] + 0.01, 0.012), (0.7 * s.depth, y[0] + 0.01, under)], 0.006)


def gondola(s: Sketch) -> None:
    """A shop's shelves, which are carried by the back and open at the sides."""
    s.box(MAIN, (0, 0.04), s.y, s.z, density=0.3)
    s.box("grey", (0.04, s.depth), s.y, (0, 0.14), density=1.5)
    for z, _ in split((0.14, s.height), fit(s.height, 0.38, _MAX_LEVELS, 2))[1:]:
        s.box(MAIN, (0.04, 0.86 * s.depth), s.y, (z - 0.025, z))
        s.trim("plastic", (0.86 * s.depth, 0.86 * s.depth + 0.004), s.y, (z - 0.035, z))
