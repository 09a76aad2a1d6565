"""What the library offers, and what it builds."""

from __future__ import annotations

from dataclasses import dataclass

import numpy as np

from sim_export.pose import Vec3
from sim_export.world import Joint, Link


@dataclass(frozen=True)
class Entry:
    """A line in the library's index."""

    id: str
    category: str
    """A name in the catalogue."""
    size: Vec3
    """Its natural depth, width and height."""
    title: str
    author: str
    licence: str
    joints: int = 0
    parametric: bool = False
    """Built to any size and colour, where a mesh can only be stretched a little."""


@dataclass(frozen=True, eq=False)
class Asset:
    """An entry at one size, its origin in the centre of its underside and its front along +x.

    With every joint at 0 the colliders stay within the box of `size`, and reach its underside, its top and
    its back, so that it can stand, hang from a ceiling or touch a wall. The first link is the base, at the origin.
    """

    entry: Entry
    size: Vec3
    links: tuple[Link, ...]
    joints: tuple[Joint, ...] = ()

    def has_colour(self, colour: Vec3) -> bool:
        """Whether it took a colour that was asked for: some, such as a screen, keep their own."""
        materials = [visual.material for link in self.links for visual in link.visuals]
        return any(np.allclose(material.colour[:3], colour, atol=0.2) for material in materials)
