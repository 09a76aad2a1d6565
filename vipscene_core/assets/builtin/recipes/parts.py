"""Objects whose parts keep their proportions, written as lines of text. docs/furniture.md gives the form."""

from __future__ import annotations

import itertools
import math
from collections.abc import Iterator
from typing import Any

import numpy as np

from sim_export.pose import Array, vec3
from vipscene_core.assets.builtin.meshes import Profile, cone
from vipscene_core.assets.builtin.sketch import Sketch, Span, corners

_ARC = np.linspace(0, math.pi, 9)
_FINE_ARC = np.linspace(0, math.pi, 17)
_PROFILES: dict[str, Profile] = {
    "ball": tuple(zip(np.sin(_ARC).round(9).tolist(), ((1 - np.cos(_ARC)) / 2).tolist(), strict=True)),
    "dome": tuple(zip([0, *np.cos(_ARC[:5]).round(9).tolist()], [0, *np.sin(_ARC[:5]).tolist()], strict=True)),
    "sphere": tuple(zip(np.sin(_FINE_ARC).round(9).tolist(), ((1 - np.cos(_FINE_ARC)) / 2).tolist(), strict=True)),
    "hoop": ((0.84, 0), (1, 0), (1, 1), (0.84, 1), (0.84, 0)),
    "disc": cone(1, 1),
    "puck": ((0, 0), (0.9, 0), (1, 0.25), (1, 0.65), (0.95, 0.9), (0.82, 1), (0, 1)),
}
_SHAPES = {*_PROFILES, "lathe", "box", "pillow", "panel", "tub", "ring", "tube"}
_OPTIONS = {"axis", "density", "lean", "mirror", "profile", "radius", "round", "square", "wall"}


def _copies(points: Array, mirror: str) -> Iterator[Array]:
    """(n, 3) shares of the box, and their reflections in its middle on each axis named."""
    for flipped in itertools.product(*((False, True) if axis in mirror else (False,) for axis in "xyz")):
        yield np.where(flipped, 1 - points, points)


def _profile(text: str) -> Profile:
    pairs = (pair.split(":") for pair in text.split(","))
    return _PROFILES.get(text) or tuple((float(radius) / 100, float(height) / 100) for radius, height in pairs)


def _part(s: Sketch, shape: str, role: str | None, spans: list[Span], options: dict[str, Any]) -> None:
    x, y, z = spans
    solid, shape = shape.startswith("+"), shape.lstrip("+")
    axis, density = options.get("axis", "z"), float(options.get("density", 1))
    lean, wall = float(options.get("lean", 0)), float(options.get("wall", 0))
    if shape == "ring":
        s.ring(x, y, z, wall, density)
    elif shape == "tub":
        s.tub(role, x, y, z, wall, density)
    elif shape == "panel":
        s.panel(role, x, y, z, options.get("axis", "x"))
    elif shape == "pillow":
        s.pillow(role, x, y, z, axis, lean)
    elif shape == "box":
        s.trim(role, x, y, z, float(options.get("round", 0)), lean)
    else:
        s.lathe(role, x, y, z, _profile(options.get("profile", shape)), axis, float(options.get("square", 2)))
    if solid and shape == "sphere":
        s.sphere(x, y, z, density)
    elif solid and shape != "tub":
        turned = shape not in ("box", "pillow") and axis == "z" and "square" not in options
        (s.disc if turned else s.box)(None, x, y, z, density=density)


def _draw(s: Sketch, line: str) -> None:
    shape, role, *words = line.split()
    options = dict(word.split("=") for word in words if "=" in word)
    shares = np.array([word for word in words if "=" not in word], float) / 100
    is_tube = shape.removeprefix("+") == "tube"
    if unknown := {shape.removeprefix("+")} - _SHAPES or options.keys() - _OPTIONS:
        raise ValueError(f"{min(unknown)!r} is no shape or option")
    if not ((shares >= 0) & (shares <= 1)).all() or (len(shares) % 3 if is_tube else len(shares) != 6):
        raise ValueError("it should have six numbers from 0 to 100, or for a tube three for each point")
    for copy in _copies(shares.reshape(-1, 3) if is_tube else shares.reshape(3, 2).T, options.get("mirror", "")):
        points = copy * (s.depth, s.width, s.height) - (0, s.half, 0)
        if is_tube:
            radius = float(options["radius"]) / 100 * min(s.depth, s.width, s.height)
            s.tube(role, [vec3(point) for point in points], radius)
            for ends in itertools.pairwise(points) if shape.startswith("+") else ():
                limits = corners(s.x, s.y, s.z)
                low, high = np.clip([np.minimum(*ends) - radius, np.maximum(*ends) + radius], *limits).tolist()
                x, y, z = zip(low, high, strict=True)
                s.box(None, x, y, z, density=float(options.get("density", 1)))
        else:
            spans = [(low, high) for low, high in np.sort(points.T).tolist()]
            _part(s, shape, None if role == "-" else role, spans, options)


def parts(s: Sketch, parts: str) -> None:
    for line in filter(str.strip, parts.splitlines()):
        try:
            _draw(s, line)
        except (ValueError, KeyError) as error:
            cause = f"{error} is missing" if isinstance(error, KeyError) else error
            raise ValueError(f"in the line {line!r:.80}: {cause}") from error
