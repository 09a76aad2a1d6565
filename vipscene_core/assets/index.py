"""The library's index: which models it holds, and which are nearest to a size."""

from __future__ import annotations

import json
import math
import sqlite3
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any

from filelock import FileLock

from sim_export.pose import Vec3
from vipscene_core.assets.index_file import SELECT_ROWS, IndexFile, rows_of_file
from vipscene_core.assets.store import Row, Store, is_intact
from vipscene_core.model.asset import Entry
from vipscene_core.runtime.cache import digest, home, write_whole, writing

_PROPORTION_WEIGHT = 3.0  # a mesh may be scaled as a whole far more than it may be stretched


def library_folder() -> Path:
    return home() / "library"


@dataclass(frozen=True)
class Record:
    """An entry, and where its geometry is."""

    entry: Entry
    file: str
    """A file in the library's store, named by its content."""
    recipe: dict[str, Any] = field(default_factory=dict, hash=False)
    """How to find the model in a furniture archive; empty for a file that holds one model."""
    origin: str = ""
    """What it was imported from. Importing that again replaces it."""

    @property
    def digest(self) -> str:
        return digest((self.entry, self.file, self.recipe))


def _record(row: sqlite3.Row) -> Record:
    size = row["depth"], row["width"], row["height"]
    entry = Entry(row["id"], row["category"], size, row["title"], row["author"], row["licence"], row["joints"])
    return Record(entry, row["file"], json.loads(row["recipe"]), row["origin"])


def _row(record: Record) -> Row:
    entry = record.entry
    row = {name: getattr(entry, name) for name in ("id", "category", "title", "author", "licence", "joints")}
    row |= dict(zip(("depth", "width", "height"), entry.size, strict=True))
    row |= {"file": record.file, "recipe": json.dumps(record.recipe), "origin": record.origin}
    return row | {"digest": record.digest}


class Index:
    """Holds no connection between calls, so it can be shared by threads and sent to other processes."""

    def __init__(self, folder: Path) -> None:
        self.folder, self._store = folder, Store(folder / "store")
        self._file = IndexFile(folder, self._store)
        # Asking the file costs as much as building a design, so its answers are kept while it is unchanged.
        self._state: object = "never"
        self._categories: set[str] = set()
        self._nearest: dict[tuple[str, Vec3, int], list[Record]] = {}

    def _rows(self, query: str, values: Any = ()) -> list[sqlite3.Row]:
        with self._file.reading() as database:
            return database.execute(query, values).fetchall()

    @property
    def fingerprint(self) -> str:
        return str(self._rows("SELECT fingerprint FROM content")[0][0])

    @property
    def has_models(self) -> bool:
        return bool(self._rows("SELECT 1 FROM models LIMIT 1"))

    def records(self) -> list[Record]:
        return [_record(row) for row in self._rows(f"{SELECT_ROWS} ORDER BY category, id")]

    def record(self, name: str) -> Record | None:
        return next(map(_record, self._rows(f"{SELECT_ROWS} WHERE id = ?", (name,))), None)

    def from_origin(self, origin: str) -> list[Record]:
        return [_record(row) for row in self._rows(f"{SELECT_ROWS} WHERE origin = ? ORDER BY id", (origin,))]

    def nearest(self, category: str, size: Vec3, count: int) -> list[Record]:
        """Nearest in the logarithms of the sides, where a difference that all three share counts for less."""
        if (state := self._file.state()) != self._state:
            self._categories = {name for (name,) in self._rows("SELECT DISTINCT category FROM models")}
            self._nearest, self._state = {}, state
        if category not in self._categories:
            return []
        if (found := self._nearest.get(key := (category, size, count))) is None:
            found = self._nearest[key] = self._query_nearest(*key)
        return list(found)

    def _query_nearest(self, category: str, size: Vec3, count: int) -> list[Record]:
        a, b, c = (f"({axis} - :{axis})" for axis in "xyz")
        squares, total = f"({a} * {a} + {b} * {b} + {c} * {c})", f"({a} + {b} + {c})"
        order = f"{_PROPORTION_WEIGHT} * {squares} - {(_PROPORTION_WEIGHT - 1) / 3} * {total} * {total}"
        best = f"SELECT rowid FROM models WHERE category = :category ORDER BY {order}, id LIMIT :count"
        values = dict(zip("xyz", map(math.log, size), strict=True)) | {"category": category, "count": max(count, 0)}
        rows = self._rows(f"{SELECT_ROWS} WHERE rowid IN ({best}) ORDER BY {order}, id", values)
        return [_record(row) for row in rows]

    def path(self, file: str) -> Path:
        return self._store.folder / file

    def is_intact(self, file: str) -> bool:
        return is_intact(self.path(file))

    def store(self, content: bytes, suffix: str) -> str:
        """Keep a file, and return the name by which records know it."""
        file = digest(content) + suffix
        if not self.is_intact(file):
            with self._file.reading() as database:  # the sidecar first, so that what a killed import left is removed
                self._store.write_rows(file, rows_of_file(database, file))
            write_whole(self.path(file), content)
        return file

    @contextmanager
    def editing(self) -> Iterator[None]:
        """Hold this round `store` and `put`. Other editors wait, readers do not, and unused files go at the end."""
        lock = FileLock(self.folder / "edit.lock")
        with writing(self.folder):
            self._store.folder.mkdir(parents=True, exist_ok=True)
            lock.acquire()
        try:
            self._file.restore_sidecars()
            yield
            self._store.remove_unused({file for (file,) in self._rows("SELECT DISTINCT file FROM models")})
        finally:
            lock.release()

    def put(self, records: Sequence[Record], *, without: Sequence[str] = ()) -> None:
        """Add or replace records and remove the ids `without`. After a kill, each model is whole, old or new."""
        self._file.change([_row(record) for record in records], without)
