"""Named materials, from finishes.yaml."""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace
from pathlib import Path
from typing import Annotated, TypeVar

from pydantic import Field, with_config

from sim_export.errors import ModelError
from sim_export.pose import Vec3
from sim_export.shapes import Material, Mesh, Visual
from sim_export.world import DEFAULT_FRICTION
from vipscene_core.assets.builtin.meshes import merged
from vipscene_core.assets.builtin.texture_sets import read_texture_set
from vipscene_core.assets.builtin.textures import PATTERNS, normal_map, texture
from vipscene_core.catalogue.entries import STRICT
from vipscene_core.catalogue.files import per_catalogue, user_folder
from vipscene_core.catalogue.overlay import check_known, fault, is_given_by_user, section, validated
from vipscene_core.runtime.seeds import derive_seed

T = TypeVar("T")
_Share = Annotated[float, Field(ge=0, le=1)]


def pick(choices: Sequence[T], seed: int, *purpose: str) -> T:
    return choices[derive_seed(seed, *purpose) % len(choices)]


@with_config(STRICT)
@dataclass(frozen=True)
class Finish:
    name: str
    colours: Annotated[str, Field(pattern=r"^[0-9a-fA-F]{6}( [0-9a-fA-F]{6})*$")] = "ffffff"
    maps: str | None = None
    """A texture set in place of its patterns, by its path from the catalogue's folder."""
    patterns: tuple[str, ...] = ()
    variants: Annotated[int, Field(ge=1)] = 1
    tile: Annotated[float, Field(gt=0)] = 1.0
    opacity: Annotated[float, Field(gt=0, le=1)] = 1.0
    roughness: _Share = 0.8
    metalness: _Share = 0.0
    emission: _Share = 0.0
    relief: Annotated[float, Field(ge=-1, le=1)] = 0.0
    """Metres by which its pattern's white stands above its black, which gives it a normal map."""
    friction: Annotated[float, Field(gt=0, le=2)] = DEFAULT_FRICTION

    def material(self, seed: int, colour: Vec3 | None = None) -> Material:
        """In the colour and pattern that the seed picks, or else in `colour`."""
        red, green, blue = colour or [byte / 255 for byte in bytes.fromhex(pick(self.colours.split(), seed, self.name))]
        if self.maps:
            return replace(_texture_set(self), colour=(red, green, blue, self.opacity))
        png = normals = None
        if self.patterns:
            pattern = pick(self.patterns, seed, "pattern"), pick(range(self.variants), seed, "variant")
            png, normals = texture(*pattern), normal_map(*pattern, self.relief / self.tile) if self.relief else None
        shading = self.roughness, self.metalness, self.emission
        return Material((red, green, blue, self.opacity), png, *shading, normals)

    def visual(self, meshes: Sequence[Mesh], seed: int, colour: Vec3 | None = None) -> Visual:
        """The meshes as one."""
        return Visual(merged(meshes, self.tile), self.material(seed, colour))


@per_catalogue
def _texture_set(finish: Finish) -> Material:
    try:
        material = read_texture_set(user_folder() / Path(str(finish.maps)).expanduser())
    except ModelError as error:
        raise fault(("finishes", finish.name, "maps"), f"names {finish.maps!r:.80}, but {error}") from error
    if material.roughness_map is None and is_given_by_user(("finishes", finish.name, "roughness")):
        return replace(material, roughness=finish.roughness)
    return material


@per_catalogue
def finishes() -> Mapping[str, Finish]:
    rows = {name: {"name": name, **row} for name, row in section("finishes", Path(__file__).parent).items()}
    for name, row in rows.items():
        if "maps" in row and not is_given_by_user(("finishes", name, "colours")):
            row.pop("colours", None)  # ours were for a pale grey pattern
    found = validated(Finish, ("finishes",), rows)
    for name, finish in found.items():
        check_known(("finishes", name, "patterns"), finish.patterns, PATTERNS, "pattern")
    return found
