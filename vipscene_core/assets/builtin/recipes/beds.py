"""Beds, with the head at the back."""

from __future__ import annotations

from vipscene_core.assets.builtin.sketch import MAIN, Sketch, Span, about, ends, fit, inset, length, split, spread


def _bedding(s: Sketch, x: Span, y: Span, z: Span, loft: float) -> None:
    """A mattress under a turned-down duvet whose top is `z[1]`, and pillows that rise `loft` above that."""
    fold, sheet = x[0] + 0.27 * length(x), z[1] - 0.03
    s.trim("linen", (x[0], x[1] - 0.015), inset(y, 0.02), (z[0], sheet), 0.045)
    s.trim(MAIN, (fold, x[1]), inset(y, 0.004), (z[0] + 0.01, z[1] - 0.004), 0.055)
    s.trim("linen", (fold - 0.02, fold + 0.1 * length(x)), y, (z[0] + 0.03, z[1]), 0.055)
    s.trim("accent", (x[1] - 0.27 * length(x), x[1] - 0.07 * length(x)), y, (z[0] + 0.004, z[1]), 0.055)
    for place in split(inset(y, 0.08), fit(length(y), 0.72, 3), 0.03):
        head = (x[0] + 0.02, fold - 0.07)
        s.pillow("linen", head, place, (sheet - 0.035, z[1] + loft))
        s.box(None, inset(head, 0.03), inset(place, 0.03), (z[1], z[1] + loft), density=0.1)


def bed(s: Sketch, head: str) -> None:
    """`head` is "panel", "slats" or "padded". The height is the headboard's."""
    top, board = min(0.56, 0.78 * s.height), 0.09 if head == "padded" else 0.045
    deck, feet, x = 0.6 * top, (0.1 if head == "padded" else 0.3) * top, (board, s.depth)
    s.legs("frame", (0.002, s.depth - 0.01), inset(s.y, 0.01), (0, feet), 0.06)
    s.box(None, x, s.y, (feet, top))
    s.trim("frame", x, s.y, (feet, deck), 0.02 if head == "padded" else 0.005)
    _bedding(s, (board, s.depth - 0.012), inset(s.y, 0.008), (deck - 0.02, top), min(0.09, 0.9 * (s.height - top)))
    s.box(None, (0, board), s.y, (feet, s.height))
    if head == "slats":
        s.frame("frame", (0, board), s.y, (feet, s.height), 0.07)
        for slat in spread(inset(s.y, 0.12), fit(s.width, 0.14, 16), 0.055):
            s.trim("frame", inset((0, board), 0.012), slat, (feet + 0.07, s.height - 0.07))
    else:
        for panel in split(s.y, fit(s.width, 0.3, 8) if head == "padded" else 1):
            s.trim("frame", (0, board), panel, (feet, s.height), 0.03 if head == "padded" else 0.008)


def bunk_bed(s: Sketch) -> None:
    post = 0.055
    x, y = inset(s.x, post), inset(s.y, 0.03)
    s.legs("frame", s.x, s.y, s.z, post)
    for deck in (0.14 * s.height, s.height - 0.45):
        s.box(None, x, y, (deck, deck + 0.24), density=0.2)
        s.trim("frame", inset(s.x, 0.01), inset(s.y, 0.02), (deck, deck + 0.11))
        _bedding(s, x, y, (deck + 0.09, deck + 0.24), 0.07)
        for end in ends(inset(s.x, 0.015), 0.022):
            for rise in (0.24, 0.38):
                s.trim("frame", end, inset(s.y, post), about(deck + rise, 0.07))
    ladder, (right, left) = (x[1] - 0.42, x[1]), ends(s.y, 0.02)
    for side, rail in ((left, x), (right, (x[0], ladder[0]))):
        s.box("frame", rail, side, (s.height - 0.11, s.height - 0.03))
    s.box("frame", (ladder[0], ladder[0] + 0.045), right, (0, s.height - 0.03))
    for rung in spread((0.14 * s.height + 0.25, s.height - 0.62), 3, 0.04):
        s.trim("frame", (ladder[0] + 0.045, ladder[1]), right, rung)


def crib(s: Sketch) -> None:
    post, deck = 0.04, 0.3 * s.height
    s.legs(MAIN, s.x, s.y, s.z, post)
    s.box("linen", inset(s.x, 0.02), inset(s.y, 0.02), (deck, deck + 0.1), 0.025)
    s.rim(None, s.x, s.y, (deck, s.height), 0.025, density=0.3)
    for z in ends((deck - 0.03, s.height - 0.01), 0.04):
        for x in ends(inset(s.x, 0.008), 0.024):
            s.trim(MAIN, x, inset(s.y, post), z)
    for x in ends(inset(s.x, 0.014), 0.012):
        for y in spread(inset(s.y, 0.09), fit(s.width, 0.09, 18), 0.025):
            s.trim(MAIN, x, y, (deck, s.height - 0.04))
    for y in ends(inset(s.y, 0.01), 0.018):
        s.trim(MAIN, inset(s.x, post), y, (deck - 0.03, s.height - 0.01))
