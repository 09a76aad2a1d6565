"""Converts one model for the library: upright, facing +x, in metres, and with its id and credits."""

from __future__ import annotations

import re
from collections.abc import Sequence
from dataclasses import dataclass
from functools import lru_cache
from pathlib import Path

import numpy as np

from sim_export.errors import ModelError
from sim_export.pose import Array, vec3
from sim_export.solids import area_vectors
from vipscene_core import catalogue
from vipscene_core.assets.formats.source_model import SourceModel
from vipscene_core.assets.geometry.surfaces import MAX_TRIANGLES, all_triangles, bounds, fitted
from vipscene_core.assets.importer import orientation, sizing
from vipscene_core.assets.importer.discovery import Source
from vipscene_core.assets.importer.overrides import Overrides
from vipscene_core.assets.index import Index, Record
from vipscene_core.assets.licences import UNSTATED, creative_commons
from vipscene_core.assets.prepared import appearance_arrays
from vipscene_core.model.asset import Entry
from vipscene_core.runtime.cache import digest, file_digest, pack

THINNEST = 0.002  # metres: a poster still needs a box
_FLATTEST = 0.005  # of the longest side: what a sheet's thickness counts as in its proportions
_DETAILED = 2500  # triangles: game props have fewer, and are drawn for looks rather than to scale
_LONGEST_TEXT = 200


@dataclass
class ImportedModel:
    """A stored model, and how its size was arrived at."""

    source: Source
    record: Record
    notes: list[str]
    folder: Path | None
    """Set if its size was inferred rather than given, and so may follow that of its neighbours."""
    scale: float
    """From the file's numbers to metres."""
    unusual: bool
    """It kept the size that its format states, though that is outside its category's range."""

    @property
    def kind(self) -> catalogue.Category:
        return catalogue.categories()[self.record.entry.category]

    @property
    def rescaled(self) -> bool:
        return self.scale not in sizing.UNITS.values()


def one_line(text: str) -> str:
    """A file's text, made fit to print."""
    printable = "".join(letter if letter.isprintable() else " " for letter in text)
    return " ".join(printable.split())[:_LONGEST_TEXT]


@lru_cache(maxsize=16)
def _licence_beside(folder: Path) -> str | None:
    """Only the name of a known licence is taken from such a file, never its words."""
    files = sorted(path for path in folder.iterdir() if re.search("licen[cs]e", path.name, re.I) and path.is_file())
    texts = (path.read_text(errors="replace") for path in files if path.stat().st_size < 100_000)
    return next(filter(None, map(creative_commons, texts)), None)


def _checked(triangles: Array) -> Array:
    if not len(triangles):
        raise ModelError("it holds no triangles")
    if len(triangles) > MAX_TRIANGLES:
        raise ModelError(f"it has {len(triangles):,} triangles, more than the limit of {MAX_TRIANGLES:,}")
    if not np.isfinite(triangles).all():
        raise ModelError("some of its coordinates are not finite numbers")
    if not area_vectors(triangles).any():
        raise ModelError("its triangles have no area")
    return triangles


def _thickened(size: Array) -> Array:
    return np.maximum(size, _FLATTEST * size.max())


def _extent(triangles: Array) -> Array:
    low, high = bounds(triangles)
    return _thickened(high - low)


def _category(names: Sequence[str], size: Array) -> catalogue.Category:
    """The first of the names is the user's."""
    return catalogue.categories().get(names[0]) or sizing.category_of(names, size)


def _upright(model: SourceModel, triangles: Array, names: Sequence[str], overrides: Overrides) -> Array:
    def distortion(size: Array) -> float:
        return sizing.distortion(_thickened(size), _category(names, _thickened(size)))

    up = overrides.up or (model.up if model.has_axes else orientation.guess_up(triangles, model.up, distortion))
    usual = model.front if up == model.up else "-y" if up[1] == "z" else "+z"
    return orientation.turn(up, overrides.front or usual)


def import_model(
    index: Index, source: Source, model: SourceModel, used: set[Path], overrides: Overrides
) -> ImportedModel:
    triangles = _checked(all_triangles(model.pieces))
    given = catalogue.UNKNOWN if overrides.sets_size else overrides.category or ""
    names = [given, source.name, model.kind, model.title, source.path.parent.name]
    turn = _upright(model, triangles, names, overrides)
    category = _category(names, _extent(triangles @ turn.T))
    if not (overrides.front or model.curated or len(model.pieces) > 1):
        turn = orientation.quarter_turns(triangles @ turn.T, category) @ turn
    extent = _extent(triangles @ turn.T)
    measured = model.has_unit and (len(triangles) >= _DETAILED or source.assembly)
    unit = overrides.unit or ("m" if model.curated else None)
    believed = model.has_unit and sizing.is_in_metres(extent, category, for_a_simulator=source.assembly)
    # With no category to check a guess against, a measured model of impossible size is refused, not rescaled.
    stated = unit is None and (believed or (measured and category.name == catalogue.UNKNOWN))
    used_unit = "m" if stated else unit
    scale, note = (
        sizing.own_scale(extent, used_unit) if overrides.sets_size else sizing.scale_of(extent, category, used_unit)
    )
    if unusual := stated and not overrides.sets_size and sizing.excess(extent, category) > 1:
        note = f"an unusual size for a {category.name}, kept; --unit {sizing.FIT} scales it"
    size = vec3(np.maximum(np.diff(bounds(triangles @ turn.T), axis=0)[0] * scale, THINNEST).round(4))
    mass = sizing.believable_mass(model.mass, size, category) if scale == 1 else None
    file = index.store(pack(appearance_arrays(fitted(model.pieces, turn, size), size, mass), compress=True), ".npz")

    # The id follows the source's content, so that it stays when the model is added again with other overrides.
    content = (source.member, triangles) if source.member else sorted(map(file_digest, {source.path, *used}))
    slug = re.sub(r"[^a-z0-9]+", "-", source.name.lower()).strip("-")[:48] or "model"
    entry = Entry(
        f"{slug}-{digest(content)[:8]}",
        overrides.category or category.name,
        size,
        one_line(model.title) or one_line(source.name),
        one_line(overrides.author or model.author) or UNSTATED,
        one_line(overrides.licence or model.licence) or _licence_beside(source.path.parent) or UNSTATED,
        len(model.pieces) - 1,
    )
    unnamed = category.name == catalogue.UNKNOWN and not overrides.category
    notes = [note] * bool(note) + ["its name gives no category; give --category"] * unnamed
    inferred = unit is None and not (measured or unnamed or overrides.sets_size)
    record = Record(entry, file, origin=digest((str(source.path.resolve()), source.member)))
    return ImportedModel(source, record, notes, source.path.parent if inferred else None, scale, unusual)
