"""The library's store: model files named by their content, each with a JSON sidecar that lists its models.

The sidecars hold all that the index holds. A file is deleted only when its own sidecar says that no model uses it.
"""

from __future__ import annotations

import json
import re
from collections.abc import Collection, Sequence
from contextlib import suppress
from pathlib import Path
from typing import Any

from vipscene_core.runtime.cache import digest, write_whole

Row = dict[str, Any]
"""A model's row of the index, by column."""

MODEL_FILE = re.compile(r"[0-9a-f]{32}\.(npz|sh3f)")
_UNFINISHED = re.compile(MODEL_FILE.pattern + r"(\.json)?\.\w+\.part")
_SIDECAR = ".json"


def is_intact(path: Path) -> bool:
    """Whether a stored file still has the content that it is named after."""
    return path.is_file() and path.name.startswith(digest(path.read_bytes()))


def _checksum(rows: Sequence[Row]) -> str:
    return digest(json.dumps(rows))


class Store:
    def __init__(self, folder: Path) -> None:
        self.folder = folder

    def _names(self) -> list[str]:
        return sorted(path.name for path in self.folder.glob("*"))

    def _sidecar(self, file: str) -> Path:
        return self.folder / (file + _SIDECAR)

    def rows(self, file: str) -> list[Row] | None:
        """The models that use a file. None if its sidecar is missing or damaged."""
        with suppress(OSError, ValueError, KeyError, TypeError):
            sidecar = json.loads(self._sidecar(file).read_bytes())
            if sidecar["checksum"] == _checksum(sidecar["models"]):
                return list(sidecar["models"])
        return None

    def all_rows(self) -> dict[str, list[Row]]:
        """By file, from the oldest sound sidecar to the newest."""
        files = [name.removesuffix(_SIDECAR) for name in self._names() if name.endswith(_SIDECAR)]
        sound = {file: rows for file in files if (rows := self.rows(file)) is not None}
        return dict(sorted(sound.items(), key=lambda item: self._sidecar(item[0]).stat().st_mtime_ns))

    def write_rows(self, file: str, rows: Sequence[Row]) -> None:
        if rows != self.rows(file):
            sidecar = {"format": 1, "checksum": _checksum(rows), "models": rows}
            write_whole(self._sidecar(file), json.dumps(sidecar).encode())

    def orphans(self, used: Collection[str]) -> list[str]:
        """The model files that are not `used` and have no sound sidecar: their index was lost before they had one."""
        unused = (name for name in self._names() if MODEL_FILE.fullmatch(name) and name not in used)
        return [file for file in unused if self.rows(file) is None]

    def remove_unused(self, used: Collection[str]) -> None:
        for name in self._names():
            file = name.removesuffix(_SIDECAR)
            if _UNFINISHED.fullmatch(name):
                (self.folder / name).unlink()
            elif name != file and file not in used and self.rows(file) == []:
                (self.folder / file).unlink(missing_ok=True)
                self._sidecar(file).unlink()
