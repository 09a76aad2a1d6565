"""Finding the world folders that an environment is given."""

from __future__ import annotations

import json
import os
from collections.abc import Iterator, Sequence
from pathlib import Path

from sim_export.errors import BadInputError
from vipscene_core.batch.floor_plans import SPLITS, floor_plan_key, split_of
from vipscene_core.batch.folder import MANIFEST_FILE
from vipscene_core.batch.manifest import CERTIFIED
from vipscene_core.worker.client import read_result

Worlds = str | os.PathLike[str] | Sequence[str | os.PathLike[str]]


def _within(path: Path) -> Iterator[tuple[Path, str | None]]:
    """A world, or a batch's certified ones, each with the key of its floor plan if that is on record."""
    if (path / "scene.json").is_file():
        yield path, None
    elif (path / MANIFEST_FILE).is_file():
        *whole, _ = (path / MANIFEST_FILE).read_bytes().split(b"\n")  # a running batch may be writing the last line
        try:
            entries = [entry for entry in map(json.loads, whole) if entry["status"] == CERTIFIED]
            yield from ((path / entry["folder"], entry.get("floor_plan")) for entry in entries)
        except (ValueError, KeyError, TypeError) as error:
            raise BadInputError(f"{path / MANIFEST_FILE} is damaged; running the batch again mends it") from error
    else:
        raise BadInputError(f"{path} is neither a world folder nor a batch: it has no scene.json or {MANIFEST_FILE}")


def find_worlds(worlds: Worlds, split: str | None) -> list[Path]:
    """`worlds` is a world folder, a batch, or a list of those."""
    if split not in (None, *SPLITS):
        raise BadInputError(f"split should be one of {', '.join(SPLITS)}, not {split!r}")
    paths = [worlds] if isinstance(worlds, str | os.PathLike) else worlds
    found = [
        folder
        for path in paths
        for folder, key in _within(Path(path).expanduser().absolute())
        if split is None or split == split_of(key or floor_plan_key(read_result(folder).scene["rooms"]))
    ]
    if not found:
        raise BadInputError(f"{worlds} holds no certified world" + f" of the split {split}" * bool(split))
    return sorted(set(found))
