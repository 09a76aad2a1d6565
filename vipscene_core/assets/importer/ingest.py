"""Adds other people's models to the library: each one whole, or refused with its cause."""

from __future__ import annotations

import re
import warnings
from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field, replace
from functools import lru_cache
from pathlib import Path

import numpy as np

from sim_export.errors import BadInputError, ModelError, VipsceneError
from sim_export.pose import Array, vec3
from sim_export.solids import area_vectors
from vipscene_core import catalogue
from vipscene_core.assets.formats.references import References
from vipscene_core.assets.formats.source_model import SourceModel
from vipscene_core.assets.geometry.surfaces import MAX_TRIANGLES, all_triangles, bounds, fitted
from vipscene_core.assets.importer import new_category, orientation, sizing
from vipscene_core.assets.importer.discovery import Source, find_sources
from vipscene_core.assets.importer.sweethome3d import labelled_records
from vipscene_core.assets.index import Index, Record
from vipscene_core.assets.licences import UNSTATED, creative_commons
from vipscene_core.assets.prepared import appearance_arrays
from vipscene_core.model.asset import Entry
from vipscene_core.runtime.cache import digest, file_digest, pack
from vipscene_core.runtime.progress import Progress, silent

_BATCH = 200  # models a transaction, so that a kill loses little of a long import
_THINNEST = 0.002  # metres: a poster still needs a box
_FLATTEST = 0.005  # of the longest side: what a sheet's thickness counts as in its proportions
_DETAILED = 2500  # triangles: game props have fewer, and are drawn for looks rather than to scale
_PACK = 4  # models: the fewest in one folder from which their common scale can be judged
_LONGEST_TEXT = 200


@dataclass(frozen=True)
class Overrides:
    """What the user knows better than the files. Axes are the file's own, such as "+y" or "-z"."""

    category: str | None = None
    unit: str | None = None
    up: str | None = None
    front: str | None = None
    licence: str | None = None
    author: str | None = None
    sets_size: bool = False
    """Whether the category is to take its size from the models. `checked` decides that."""

    def checked(self) -> Overrides:
        """With names in their usual spelling."""
        if self.unit not in (None, *sizing.UNITS, sizing.FIT):
            raise BadInputError(f"--unit {self.unit}: give one of {', '.join([*sizing.UNITS, sizing.FIT])}.")
        up, front = (axis and axis.lower().rjust(2, "+") for axis in (self.up, self.front))
        for flag, axis in (("--up", up), ("--front", front)):
            if axis not in (None, *orientation.AXES):
                raise BadInputError(f"{flag} {axis}: give one of {', '.join(orientation.AXES)}.")
        if up and front and up[1] == front[1]:
            raise BadInputError(f"--front {front} lies along --up {up}; give another axis.")
        category = new_category.name_for(self.category) if self.category else None
        sets_size = category is not None and new_category.follows_its_models(category)
        if sets_size and self.unit == sizing.FIT:
            raise BadInputError(f"--unit {sizing.FIT}: {category!r} takes its size from its models; give their unit.")
        return replace(self, category=category, up=up, front=front, sets_size=sets_size)


@dataclass
class Outcome:
    added: list[Record] = field(default_factory=list)
    notes: dict[str, list[str]] = field(default_factory=dict)
    """What was assumed or is missing, by id."""
    refused: dict[str, str] = field(default_factory=dict)
    """The cause, by the model's file."""
    category_note: str = ""
    """Says so if a category was made or changed."""


@dataclass
class _Imported:
    source: Source
    record: Record
    notes: list[str]
    folder: Path | None
    """Set if its size was judged rather than given, and so may follow that of its neighbours."""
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


def _line(text: str) -> str:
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


def _import(index: Index, source: Source, model: SourceModel, used: set[Path], overrides: Overrides) -> _Imported:
    triangles = _checked(all_triangles(model.pieces))
    given = catalogue.UNKNOWN if overrides.sets_size else overrides.category or ""
    names = [given, source.name, model.kind, model.title, source.path.parent.name]
    turn = _upright(model, triangles, names, overrides)
    category = _category(names, _extent(triangles @ turn.T))
    if not (overrides.front or model.curated or len(model.pieces) > 1):
        turn = orientation.quarter_turns(triangles @ turn.T, category) @ turn
    extent = _extent(triangles @ turn.T)
    measured = model.has_unit and (len(triangles) >= _DETAILED or len(model.pieces) > 1 or source.assembly)
    unit = overrides.unit or ("m" if model.curated else None)
    believed = model.has_unit and sizing.is_in_metres(extent, category, for_a_simulator=source.assembly)
    stated = unit is None and (believed or (measured and category.name == catalogue.UNKNOWN))
    used_unit = "m" if stated else unit
    scale, note = (
        sizing.own_scale(extent, used_unit) if overrides.sets_size else sizing.scale_of(extent, category, used_unit)
    )
    if unusual := stated and not overrides.sets_size and sizing.excess(extent, category) > 1:
        note = f"an unusual size for a {category.name}, kept; --unit {sizing.FIT} scales it"
    size = vec3(np.maximum(np.diff(bounds(triangles @ turn.T), axis=0)[0] * scale, _THINNEST).round(4))
    file = index.store(pack(appearance_arrays(fitted(model.pieces, turn, size), size), compress=True), ".npz")

    # The id follows the source's content, so that it stays when the model is added again with other overrides.
    content = (source.member, triangles) if source.member else sorted(map(file_digest, {source.path, *used}))
    slug = re.sub(r"[^a-z0-9]+", "-", source.name.lower()).strip("-")[:48] or "model"
    entry = Entry(
        f"{slug}-{digest(content)[:8]}",
        overrides.category or category.name,
        size,
        _line(model.title) or _line(source.name),
        _line(overrides.author or model.author) or UNSTATED,
        _line(overrides.licence or model.licence) or _licence_beside(source.path.parent) or UNSTATED,
        len(model.pieces) - 1,
    )
    unnamed = category.name == catalogue.UNKNOWN and not overrides.category
    notes = [note] * bool(note) + ["its name gives no category; give --category"] * unnamed
    judged = unit is None and not (measured or unnamed or overrides.sets_size)
    record = Record(entry, file, origin=digest((str(source.path.resolve()), source.member)))
    return _Imported(source, record, notes, source.path.parent if judged else None, scale, unusual)


def _unscaled_folders(batch: Sequence[_Imported]) -> set[Path]:
    """The folders in which most models are not to scale, as in a pack of game props."""
    members = Counter(each.folder for each in batch)
    odd = Counter(each.folder for each in batch if each.rescaled or each.unusual)
    return {folder for folder, count in members.items() if folder and count >= _PACK and 2 * odd[folder] > count}


def _without_unit(source: Source) -> Source:
    def read(path: Path, references: References) -> SourceModel:
        assert source.read is not None
        return replace(source.read(path, references), has_unit=False)

    return replace(source, read=read)


def _share_scale(members: Sequence[_Imported]) -> None:
    """In a folder that is not to scale, some models only seem to be: scale them like the others of their kind."""
    rescaled = [each for each in members if each.rescaled]
    for each in (each for each in members if rescaled and not each.rescaled):
        entry = each.record.entry
        kin = [other for other in rescaled if entry.category in (other.kind.name, other.kind.like)]
        wanted = float(np.median([other.scale for other in kin or rescaled])) / each.scale
        scale = sizing.allowed_scale(np.array(entry.size), each.kind, wanted)
        size = vec3(np.maximum(np.multiply(entry.size, scale), _THINNEST).round(4))
        each.record = replace(each.record, entry=replace(entry, size=size))
        each.notes.append("its folder is not to scale, so it was scaled like the rest")


def _imported(
    index: Index, sources: Sequence[Source], overrides: Overrides, outcome: Outcome, parts: set[Path]
) -> Iterator[_Imported | None]:
    """One item a source. `parts` gathers the files that models use, which are not models themselves."""
    for source in sources:
        references, result = References(source.path), None
        try:
            if source.read is None:
                records = labelled_records(index, source.path)
                index.put(records)
                outcome.added += records
            elif source.path.resolve() not in parts:
                with warnings.catch_warnings(action="ignore"):
                    result = _import(index, source, source.read(source.path, references), references.files, overrides)
                result.notes += [f"{_line(name)} is missing, or outside its folder" for name in references.missing]
        except VipsceneError:
            raise
        except Exception as error:  # other people's parsers raise whatever they like on a damaged file
            cause = str(error) if isinstance(error, ModelError) else f"it is damaged ({type(error).__name__}: {error})"
            outcome.refused[_line(" ".join([str(source.path), source.member]))] = _line(cause)
        parts |= references.files
        yield result


def add(index: Index, path: Path, overrides: Overrides = Overrides(), progress: Progress = silent) -> Outcome:
    """Import a model, or every model under a folder. One that was imported from the same place is replaced."""
    catalogue.refresh()
    overrides, sources = overrides.checked(), find_sources(path.expanduser().absolute())
    outcome, parts = Outcome(), set[Path]()
    with index.editing():
        for start in range(0, len(sources), _BATCH):
            batch = []
            for done, each in enumerate(_imported(index, sources[start : start + _BATCH], overrides, outcome, parts)):
                batch += [each] if each else []
                progress("import", (start + done + 1) / len(sources))
            for folder in sorted(_unscaled_folders(batch)):
                again = [_without_unit(each.source) for each in batch if each.folder == folder and each.unusual]
                batch = [each for each in batch if not (each.folder == folder and each.unusual)]
                batch += filter(None, _imported(index, again, overrides, outcome, parts))
                _share_scale([each for each in batch if each.folder == folder])
            records = [each.record for each in batch]
            replaced = [old.entry.id for new in records for old in index.from_origin(new.origin)]
            if overrides.sets_size and records:
                kept = [each for each in index.records() if each.entry.id not in replaced]
                note = new_category.define(str(overrides.category), [each.entry for each in (*kept, *records)])
                outcome.category_note = outcome.category_note or note
            index.put(records, without=replaced)
            outcome.added += records
            outcome.notes |= {each.record.entry.id: each.notes for each in batch if each.notes}
    outcome.added = list({record.entry.id: record for record in outcome.added}.values())
    return outcome
