"""Adds other people's models to the library: each one whole, or refused with its cause."""

from __future__ import annotations

import warnings
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from pathlib import Path

from sim_export.errors import ModelError, VipsceneError
from vipscene_core import catalogue
from vipscene_core.assets.formats.references import References
from vipscene_core.assets.importer import new_category
from vipscene_core.assets.importer.conversion import ImportedModel, import_model, one_line
from vipscene_core.assets.importer.discovery import Source, find_sources
from vipscene_core.assets.importer.overrides import Overrides
from vipscene_core.assets.importer.packs import share_scale, unscaled_folders, without_unit
from vipscene_core.assets.importer.sweethome3d import labelled_records
from vipscene_core.assets.index import Index, Record
from vipscene_core.runtime.progress import Progress, silent

_NO_OVERRIDES = Overrides()
_BATCH = 200  # models a transaction, so that a kill loses little of a long import


@dataclass
class Outcome:
    added: list[Record] = field(default_factory=list)
    notes: dict[str, list[str]] = field(default_factory=dict)
    """What was assumed or is missing, by id."""
    refused: dict[str, str] = field(default_factory=dict)
    """The cause, by the model's file."""
    category_note: str = ""
    """Says so if a category was made or changed."""


def _imported(
    index: Index, sources: Sequence[Source], overrides: Overrides, outcome: Outcome, parts: set[Path]
) -> Iterator[ImportedModel | None]:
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
                    result = import_model(
                        index, source, source.read(source.path, references), references.files, overrides
                    )
                result.notes += [f"{one_line(name)} is missing, or outside its folder" for name in references.missing]
        except VipsceneError:
            raise
        except Exception as error:  # other people's parsers raise whatever they like on a damaged file
            cause = str(error) if isinstance(error, ModelError) else f"it is damaged ({type(error).__name__}: {error})"
            outcome.refused[one_line(" ".join([str(source.path), source.member]))] = one_line(cause)
        parts |= references.files
        yield result


def add(index: Index, path: Path, overrides: Overrides = _NO_OVERRIDES, progress: Progress = silent) -> Outcome:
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
            for folder in sorted(unscaled_folders(batch)):
                again = [without_unit(each.source) for each in batch if each.folder == folder and each.unusual]
                batch = [each for each in batch if not (each.folder == folder and each.unusual)]
                batch += filter(None, _imported(index, again, overrides, outcome, parts))
                share_scale([each for each in batch if each.folder == folder])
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
