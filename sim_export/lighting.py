"""The lights of a world. Colours are linear RGB, and 1 is the usual strength."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np

from sim_export.pose import Vec3, vec3

_GAMMA = 2.2


def linear(colour: Sequence[float]) -> Vec3:
    """The share of light that a surface gives back, from its colour as on a screen."""
    return vec3(np.power(colour[:3], _GAMMA).round(4))


def on_screen(light: Vec3, strength: float = 1.0) -> Vec3:
    """The colour on a screen of so much light."""
    return vec3(np.power(np.multiply(light, strength), 1 / _GAMMA).round(3))


@dataclass(frozen=True)
class Light:
    """A lamp that shines down."""

    name: str
    position: Vec3
    reach: float
    colour: Vec3 = (1.0, 0.96, 0.9)
    area: float = 12.0
    """The square metres of floor that it is to light, from which its power follows."""


@dataclass(frozen=True)
class Daylight:
    direction: Vec3 = (0.75, 0.5, -0.43)
    """The unit vector along which the sun shines."""
    sun: Vec3 = (1.0, 0.97, 0.92)
    sky: Vec3 = (0.42, 0.6, 0.85)

    @property
    def bounce(self) -> Vec3:
        """The direction of the light that the floor and the sunlit walls give back."""
        x, y, z = self.direction
        return -x, -y, -z


def mean_colour(lights: Sequence[Light]) -> Vec3:
    """Of all the lamps, by the floor that each lights. With none, white."""
    if not lights:
        return 1.0, 1.0, 1.0
    return vec3(np.average([each.colour for each in lights], axis=0, weights=[each.area for each in lights]).round(3))
