"""Named materials, from finishes.yaml."""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from functools import cache
from importlib.resources import files
from typing import TypeVar

import yaml

from sim_export.pose import Vec3
from sim_export.shapes import Material, Mesh, Visual
from vipscene_core.assets.builtin.meshes import merged
from vipscene_core.assets.builtin.textures import texture
from vipscene_core.runtime.seeds import derive_seed

T = TypeVar("T")


def pick(choices: Sequence[T], seed: int, *purpose: str) -> T:
    return choices[derive_seed(seed, *purpose) % len(choices)]


@dataclass(frozen=True)
class Finish:
    name: str
    colours: str
    patterns: Sequence[str] = ()
    variants: int = 1
    tile: float = 1.0
    opacity: float = 1.0

    def visual(self, meshes: Sequence[Mesh], seed: int, colour: Vec3 | None = None) -> Visual:
        """The meshes as one, in the colour and pattern that the seed picks, or else in `colour`."""
        red, green, blue = colour or [byte / 255 for byte in bytes.fromhex(pick(self.colours.split(), seed, self.name))]
        png = None
        if self.patterns:
            png = texture(pick(self.patterns, seed, "pattern"), pick(range(self.variants), seed, "variant"))
        return Visual(merged(meshes, self.tile), Material((red, green, blue, self.opacity), png))


@cache
def finishes() -> Mapping[str, Finish]:
    rows = yaml.load((files(__package__) / "finishes.yaml").read_bytes(), yaml.CSafeLoader)
    return {name: Finish(name, **row) for name, row in rows.items()}
