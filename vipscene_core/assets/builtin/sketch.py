"""What a recipe draws on.

x runs from the back (0) to the front (`depth`), y from `-half` to `half`, and z from the underside up, in metres.
A part is given by its span on each axis and its role: a key of the design's `materials`, or else a finish's name.
A part with no role is not seen.
"""

from __future__ import annotations

import itertools
import math
from collections import defaultdict
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from dataclasses import dataclass, field
from typing import Literal

import numpy as np

from sim_export.pose import Array, Vec3
from sim_export.shapes import Mesh
from sim_export.world import Frame, Joint
from vipscene_core.assets.builtin import meshes
from vipscene_core.assets.builtin.solids import Solid
from vipscene_core.model.mechanisms import handle_frame

Span = tuple[float, float]

BASE = "base"
MAIN = "main"
"""The role that takes the colour asked for."""


def about(centre: float, size: float) -> Span:
    return centre - size / 2, centre + size / 2


def inset(span: Span, by: float) -> Span:
    return span[0] + by, span[1] - by


def ends(span: Span, size: float) -> tuple[Span, Span]:
    """The first and the last `size` of a span."""
    return (span[0], span[0] + size), (span[1] - size, span[1])


def split(span: Span, count: int, gap: float = 0.0) -> list[Span]:
    """Equal parts with a gap between each two."""
    step = (span[1] - span[0] + gap) / count
    return [(span[0] + index * step, span[0] + (index + 1) * step - gap) for index in range(count)]


def spread(span: Span, count: int, size: float) -> list[Span]:
    """Two or more evenly spaced parts of one size, from one end to the other."""
    return split(span, count, (span[1] - span[0] - count * size) / (count - 1))


def middle(span: Span) -> float:
    return (span[0] + span[1]) / 2


def length(span: Span) -> float:
    return span[1] - span[0]


def fit(extent: float, pitch: float, most: int, least: int = 1) -> int:
    """How many parts of about `pitch` fill `extent`."""
    return max(least, min(most, round(extent / pitch)))


def corners(x: Span, y: Span, z: Span) -> tuple[Array, Array]:
    low, high = np.array((x, y, z), float).T
    return low, high


@dataclass
class LinkSketch:
    """What will be one link."""

    origin: Vec3 = (0.0, 0.0, 0.0)
    joint: Joint | None = None
    solids: list[Solid] = field(default_factory=list)
    looks: dict[str, list[Mesh]] = field(default_factory=lambda: defaultdict(list))
    frames: list[Frame] = field(default_factory=list)


class Sketch:
    def __init__(self, size: Vec3) -> None:
        self.depth, self.width, self.height = size
        self.half = self.width / 2
        self.x, self.y, self.z = (0.0, self.depth), (-self.half, self.half), (0.0, self.height)
        self.shut_depth = self.depth
        """The depth by which it is weighed: less than its own if it is drawn open."""
        self.bodies = [LinkSketch()]
        self._body = self.bodies[0]

    @contextmanager
    def moving(
        self, name: str, kind: Literal["revolute", "prismatic"], origin: Vec3, axis: Vec3, travel: Span
    ) -> Iterator[None]:
        """What is drawn inside goes on a new link, jointed to the base."""
        child = f"{name}_{len(self.bodies)}"
        self._body = LinkSketch(origin, Joint(f"{child}_joint", kind, BASE, child, axis, *travel))
        self.bodies.append(self._body)
        yield
        self._body = self.bodies[0]

    def grip(self, position: Vec3, outward: Vec3, along: Vec3) -> None:
        """Mark the middle of a handle's bar, if it is on a part that moves."""
        if joint := (body := self._body).joint:
            vectors = np.subtract(position, body.origin), np.array(outward, float), np.array(along, float)
            body.frames.append(handle_frame(joint.child, *vectors, number=len(body.frames) + 1))

    def show(self, role: str | None, mesh: Mesh) -> None:
        if role:
            self._body.looks[role].append(mesh)

    def trim(self, role: str | None, x: Span, y: Span, z: Span, radius: float = 0.0, lean: float = 0.0) -> None:
        """A box that is only seen."""
        if role:
            mesh = meshes.box(*corners(x, y, z), radius)
            self.show(role, meshes.leaned(mesh, lean) if lean else mesh)

    def box(self, role: str | None, x: Span, y: Span, z: Span, radius: float = 0.0, density: float = 1.0) -> None:
        self.trim(role, x, y, z, radius)
        self._body.solids.append(Solid("box", *corners(x, y, z), density))

    def lathe(
        self, role: str | None, x: Span, y: Span, z: Span, profile: meshes.Profile, axis: str = "z", square: float = 2.0
    ) -> None:
        """A turned shape that is only seen."""
        if role:
            self.show(role, meshes.lathe(*corners(x, y, z), profile, axis, square))

    def disc(self, role: str | None, x: Span, y: Span, z: Span, density: float = 1.0) -> None:
        self.lathe(role, x, y, z, meshes.cone(1, 1))
        self._body.solids.append(Solid("disc", *corners(x, y, z), density))

    def sphere(self, x: Span, y: Span, z: Span, density: float = 1.0) -> None:
        """Unseen."""
        self._body.solids.append(Solid("sphere", *corners(x, y, z), density))

    def pillow(self, role: str | None, x: Span, y: Span, z: Span, axis: str = "z", lean: float = 0.0) -> None:
        """Only seen; it is thin along `axis`."""
        mesh = meshes.fitted(meshes.pillow(), *corners(x, y, z), axis)
        self.show(role, meshes.leaned(mesh, lean) if lean else mesh)

    def panel(self, role: str | None, x: Span, y: Span, z: Span, axis: str = "x") -> None:
        """A picture on the front of a box, or with `axis` z on its top."""
        self.show(role, meshes.panel(*corners(x, y, z), axis))

    def tube(self, role: str | None, path: Sequence[Vec3], radius: float, taper: float = 1.0) -> None:
        """A bent bar that is only seen."""
        for start, end in itertools.pairwise(path):
            self.show(role, meshes.rod(start, end, radius, taper))

    def rim(self, role: str | None, x: Span, y: Span, z: Span, wall: float, density: float = 1.0) -> None:
        """Four walls round a hollow."""
        for side in ends(x, wall):
            self.box(role, side, y, z, density=density)
        for side in ends(y, wall):
            self.box(role, inset(x, wall), side, z, density=density)

    def tub(self, role: str | None, x: Span, y: Span, z: Span, wall: float, density: float = 1.0) -> None:
        """An open box."""
        self.box(role, x, y, (z[0], z[0] + wall), density=density)
        self.rim(role, x, y, (z[0] + wall, z[1]), wall, density)

    def ring(self, x: Span, y: Span, z: Span, wall: float, density: float = 1.0) -> None:
        """Eight unseen walls round a round hollow."""
        cut = math.tan(math.pi / 8)
        octagon = [(1, -cut), (1, cut), (cut, 1), (-cut, 1), (-1, cut), (-1, -cut), (-cut, -1), (cut, -1), (1, -cut)]
        points = np.array(octagon) * (length(x) / 2, length(y) / 2) + (middle(x), middle(y))
        for start, end in itertools.pairwise(points):
            self._body.solids.append(Solid("wall", np.append(start, z[0]), np.append(end, z[1]), density, wall))

    def frame(self, role: str, x: Span, y: Span, z: Span, bar: float) -> None:
        """Four bars round an upright opening, only seen."""
        for side in ends(y, bar):
            self.trim(role, x, side, z)
        for side in ends(z, bar):
            self.trim(role, x, inset(y, bar), side)

    def legs(self, role: str, x: Span, y: Span, z: Span, side: float, turned: bool = False) -> None:
        """One in each corner, square or turned to a taper."""
        for along, across in itertools.product(ends(x, side), ends(y, side)):
            self.box(None if turned else role, along, across, z)
            self.lathe(role if turned else None, along, across, z, meshes.cone(0.6, 1))
