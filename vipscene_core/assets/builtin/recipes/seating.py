"""Chairs, stools and sofas."""

from __future__ import annotations

import itertools
import math

from vipscene_core.assets.builtin.meshes import cone
from vipscene_core.assets.builtin.sketch import MAIN, Sketch, Span, about, ends, fit, inset, length, split, spread

_SEAT = 0.45  # the height that slides under a table
_PAD = ((0, 0), (0.94, 0), (1, 0.3), (1, 0.65), (0.96, 0.92), (0.88, 1), (0, 1))


def chair(s: Sketch, back: str, padded: bool = False, turned: bool = False) -> None:
    """`back` is "slats", "rails" or "pad"."""
    seat, leg = min(_SEAT, 0.56 * s.height), 0.034
    under, post = seat - (0.06 if padded else 0.026), (0.0, 0.06 if back == "pad" else leg)
    s.legs("frame", s.x, s.y, (0, under), leg, turned)
    s.box(MAIN, s.x, s.y, (under, seat), 0.022 if padded else 0.007)
    s.trim("frame", inset(s.x, 0.008), inset(s.y, 0.008), (under - 0.035, under))
    s.box(None, post, s.y, (seat, s.height))
    if back == "pad":
        s.trim(MAIN, post, s.y, (under, s.height), 0.025)
        return
    between, thin = inset(s.y, leg), inset(post, 0.008)
    for side in ends(s.y, leg):
        s.trim("frame", post, side, (seat - 0.01, s.height), 0.005)
        s.trim("frame", inset(s.x, leg / 2), inset(side, 0.009), about(0.4 * seat, 0.022))
    rails = spread((seat + 0.3 * (s.height - seat), s.height - 0.008), 3, 0.14 * (s.height - seat))
    if back == "slats":
        rails = [(seat + 0.05, seat + 0.08), rails[-1]]
        for slat in spread(inset(between, 0.03), fit(s.width, 0.11, 20, 2), 0.03):
            s.trim("frame", inset(thin, 0.003), slat, (rails[0][1], rails[1][0]))
    for rail in rails:
        s.trim("frame", thin, between, rail)


def office_chair(s: Sketch, arms: bool) -> None:
    seat, cx = min(_SEAT + 0.02, 0.55 * s.height), s.depth / 2
    s.disc(None, inset(s.x, 0.02), inset(s.y, 0.02), (0, 0.09), density=0.6)
    for spoke in range(5):
        angle = spoke * 2 * math.pi / 5
        x, y = cx + (cx - 0.035) * math.cos(angle), (s.half - 0.035) * math.sin(angle)
        s.tube("frame", [(x, y, 0.065), (cx, 0, 0.11)], 0.022, 0.7)
        s.lathe("black", about(x, 0.055), about(y, 0.04), (0, 0.055), cone(1, 1), "y")
    s.disc("frame", about(cx, 0.05), about(0, 0.05), (0.09, seat - 0.07))
    body = inset(s.y, 0.06)
    s.box(MAIN, (0.08, s.depth - 0.03), body, (seat - 0.07, seat), 0.033)
    s.box(None, (0, 0.11), body, (seat, s.height), density=0.3)
    s.trim(MAIN, (0, 0.12), inset(body, 0.01), (seat + 0.09, s.height), 0.05, lean=0.1)
    s.tube("black", [(cx, 0, seat - 0.085), (0.07, 0, seat - 0.07), (0.04, 0, seat + 0.2)], 0.022)
    for side, sign in zip(ends(s.y, 0.055), (-1, 1), strict=True) if arms else ():
        top, y = seat + min(0.18, 0.45 * (s.height - seat)), sign * (s.half - 0.028)
        s.box("black", (0.14, 0.68 * s.depth), side, (top - 0.028, top), 0.012)
        s.tube("black", [(cx, y / 2, seat - 0.08), (cx, y, seat - 0.05), (0.9 * cx, y, top - 0.02)], 0.014)


def stool(s: Sketch, round_seat: bool = False, padded: bool = False) -> None:
    under, leg = s.height - (0.06 if padded else 0.032), 0.034
    x, y = s.x, s.y
    if round_seat:
        s.disc(None, x, y, (under, s.height))
        s.lathe(MAIN, x, y, (under, s.height), _PAD)
        x, y = inset(x, 0.14 * s.depth), inset(y, 0.14 * s.width)
    else:
        s.box(MAIN, x, y, (under, s.height), 0.025 if padded else 0.008)
        x, y = inset(x, 0.012), inset(y, 0.012)
    s.legs("frame", x, y, (0, under), leg, round_seat)
    (back, front), (right, left), z = inset(x, leg / 2), inset(y, leg / 2), 0.36 * s.height
    s.tube("frame", [(back, right, z), (front, right, z), (front, left, z), (back, left, z), (back, right, z)], 0.009)


def _feet(s: Sketch, x: Span, y: Span, height: float) -> None:
    for along, across in itertools.product(ends(inset(x, 0.03), 0.05), ends(inset(y, 0.03), 0.05)):
        s.lathe("frame", along, across, (0, height + 0.01), cone(0.6, 1))


def sofa(s: Sketch, arm: float, feet: float, chaise: int | None = None, scatter: bool = True) -> None:
    """`arm` is the arms' width and `feet` the feet's height. `chaise` makes an L of the seat of that index."""
    seat, arm = min(0.43, 0.54 * s.height), min(arm, 0.16 * s.width)
    depth = min(0.92, 0.62 * s.depth) if chaise is not None else s.depth
    deck, back, elbow = seat - 0.13, 0.3 * min(depth, 1.0), seat + min(0.19, 0.5 * (s.height - seat))
    feet, inner = min(feet, 0.55 * deck), inset(s.y, arm)
    places = split(inner, fit(length(inner), 0.72, 5, 1 if chaise is None else 2))
    s.box(None, (0, depth), s.y, (feet, seat))
    s.box(None, (0.03, depth - 0.03), inset(s.y, 0.03), (0, feet), density=0.1)
    s.box(None, (0, back), s.y, (seat, s.height), density=0.4)
    _feet(s, (0, depth), s.y, feet)
    s.trim(MAIN, (0.01, depth - 0.015), inset(s.y, 0.01), (feet, deck + 0.01), 0.018)
    s.trim(MAIN, (0, 0.5 * back), inset(s.y, 0.004), (feet, s.height - 0.2 * (s.height - seat)), 0.04)
    for side in ends(s.y, arm):
        s.box(None, (back, depth), side, (seat, elbow), density=0.4)
        s.trim(MAIN, (0.004, depth - 0.005), side, (feet, elbow), 0.3 * arm)
    for place in places:
        long = chaise is not None and place is places[chaise]
        s.trim(MAIN, (0.5 * back, s.depth if long else depth), place, (deck, seat), 0.045)
        s.trim(MAIN, (0.2 * back, 1.15 * back), place, (seat - 0.02, s.height), 0.075, lean=0.17)
        if long:
            s.box(None, (depth, s.depth), place, (0, seat), density=0.7)
            s.trim(MAIN, (depth - 0.06, s.depth - 0.015), inset(place, 0.005), (feet, deck + 0.01), 0.018)
            _feet(s, (depth, s.depth), place, feet)
    square = min(0.38, 0.92 * (s.height - seat), 0.4 * length(inner))
    for place in ends(inset(inner, 0.02), square) if scatter else ():
        s.pillow("accent", (0.8 * back, back + 0.19), place, (seat - 0.01, seat + square), "x", lean=0.3)
