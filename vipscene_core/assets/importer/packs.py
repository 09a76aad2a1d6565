"""Packs of models that are drawn for looks and not to scale, as game props are."""

from __future__ import annotations

from collections import Counter
from collections.abc import Sequence
from dataclasses import replace
from pathlib import Path

import numpy as np

from sim_export.pose import vec3
from vipscene_core.assets.formats.references import References
from vipscene_core.assets.formats.source_model import SourceModel
from vipscene_core.assets.importer import sizing
from vipscene_core.assets.importer.conversion import THINNEST, ImportedModel
from vipscene_core.assets.importer.discovery import Source

_PACK = 4  # models: the fewest in one folder from which their common scale can be inferred


def unscaled_folders(batch: Sequence[ImportedModel]) -> set[Path]:
    """The folders in which most models are not to scale, as in a pack of game props."""
    members = Counter(each.folder for each in batch)
    odd = Counter(each.folder for each in batch if each.rescaled or each.unusual)
    return {folder for folder, count in members.items() if folder and count >= _PACK and 2 * odd[folder] > count}


def without_unit(source: Source) -> Source:
    """The source, to be read as if its format had no unit."""

    def read(path: Path, references: References) -> SourceModel:
        assert source.read is not None
        return replace(source.read(path, references), has_unit=False)

    return replace(source, read=read)


def share_scale(members: Sequence[ImportedModel]) -> None:
    """In a folder that is not to scale, some models only seem to be: scale them like the others of their kind."""
    rescaled = [each for each in members if each.rescaled]
    for each in (each for each in members if rescaled and not each.rescaled):
        entry = each.record.entry
        kin = [other for other in rescaled if entry.category in (other.kind.name, other.kind.like)]
        wanted = float(np.median([other.scale for other in kin or rescaled])) / each.scale
        scale = sizing.allowed_scale(np.array(entry.size), each.kind, wanted)
        size = vec3(np.maximum(np.multiply(entry.size, scale), THINNEST).round(4))
        each.record = replace(each.record, entry=replace(entry, size=size))
        each.notes.append("its folder is not to scale, so it was scaled like the rest")
