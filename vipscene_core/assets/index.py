"""The library's index: one SQLite file, changed only by whole transactions, beside the files that it names."""

from __future__ import annotations

import json
import math
import re
import sqlite3
from collections.abc import Iterator, Sequence
from contextlib import closing, contextmanager
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any

from filelock import FileLock

from sim_export.errors import CannotRunError
from sim_export.pose import Vec3
from vipscene_core.model.asset import Entry
from vipscene_core.runtime.cache import digest, write_whole, writing

FORMAT = 1
_PROPORTION_WEIGHT = 3.0  # a mesh may be scaled as a whole far more than it may be stretched
_PATIENCE = 120.0  # seconds to wait for another run's transaction
_STORED = re.compile(r"[0-9a-f]{32}\.(npz|sh3f)(\.\w+\.part)?")
_SCHEMA = (
    """CREATE TABLE models (
        category TEXT, id TEXT UNIQUE, depth REAL, width REAL, height REAL, title TEXT, author TEXT, licence TEXT,
        joints INTEGER, file TEXT, recipe TEXT, origin TEXT, digest TEXT, x REAL, y REAL, z REAL)""",
    "CREATE INDEX by_size ON models (category, x, y, z, id)",
    "CREATE INDEX by_origin ON models (origin)",
    "CREATE INDEX by_file ON models (file)",
    "CREATE TABLE content (fingerprint TEXT)",
    "INSERT INTO content VALUES ('0')",
    f"PRAGMA user_version = {FORMAT}",
)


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


def _record(row: Sequence[Any]) -> Record:
    category, name, depth, width, height, title, author, licence, joints, file, recipe, origin = row[:12]
    entry = Entry(name, category, (depth, width, height), title, author, licence, joints)
    return Record(entry, file, json.loads(recipe), origin)


class Index:
    """Holds no connection between calls, so it can be shared by threads and sent to other processes."""

    def __init__(self, folder: Path) -> None:
        self.folder = folder
        self._file = folder / "index.sqlite"

    @contextmanager
    def _opened(self) -> Iterator[sqlite3.Connection]:
        try:
            with closing(sqlite3.connect(self._file, timeout=_PATIENCE, isolation_level=None)) as database:
                yield database
        except sqlite3.Error as error:
            raise CannotRunError(f"Cannot use the asset library's index {self._file}: {error}.") from error

    def _has_tables(self, database: sqlite3.Connection) -> bool:
        (found,) = database.execute("PRAGMA user_version").fetchone()
        if found not in (0, FORMAT):
            raise CannotRunError(
                f"The asset library in {self.folder} has format {found}, and this version reads format {FORMAT}. "
                "Use the version that wrote it, or let VIPSCENE_HOME name another folder."
            )
        return bool(found)

    def _rows(self, query: str, values: Any = ()) -> list[Any]:
        if not self._file.exists():
            return []
        with self._opened() as database:
            return database.execute(query, values).fetchall() if self._has_tables(database) else []

    @property
    def fingerprint(self) -> str:
        return next((row[0] for row in self._rows("SELECT fingerprint FROM content")), "0")

    def records(self) -> list[Record]:
        return [_record(row) for row in self._rows("SELECT * FROM models ORDER BY category, id")]

    def record(self, name: str) -> Record | None:
        return next(map(_record, self._rows("SELECT * FROM models WHERE id = ?", (name,))), None)

    def from_origin(self, origin: str) -> list[Record]:
        return [_record(row) for row in self._rows("SELECT * FROM models WHERE origin = ? ORDER BY id", (origin,))]

    def nearest(self, category: str, size: Vec3, count: int) -> list[Record]:
        """Nearest in the logarithms of the sides, where a difference that all three share counts for less."""
        a, b, c = (f"({axis} - :{axis})" for axis in "xyz")
        squares, total = f"({a} * {a} + {b} * {b} + {c} * {c})", f"({a} + {b} + {c})"
        order = f"{_PROPORTION_WEIGHT} * {squares} - {(_PROPORTION_WEIGHT - 1) / 3} * {total} * {total}"
        best = f"SELECT rowid FROM models WHERE category = :category ORDER BY {order}, id LIMIT :count"
        values = dict(zip("xyz", map(math.log, size), strict=True)) | {"category": category, "count": max(count, 0)}
        rows = self._rows(f"SELECT * FROM models WHERE rowid IN ({best}) ORDER BY {order}, id", values)
        return [_record(row) for row in rows]

    def path(self, file: str) -> Path:
        return self.folder / "store" / file

    def is_intact(self, file: str) -> bool:
        return self.path(file).is_file() and file.startswith(digest(self.path(file).read_bytes()))

    def store(self, content: bytes, suffix: str) -> str:
        """Keep a file, and return the name by which records know it."""
        file = digest(content) + suffix
        if not self.is_intact(file):
            write_whole(self.path(file), content)
        return file

    @contextmanager
    def editing(self) -> Iterator[None]:
        """Hold this round `store` and `put`. Other editors wait, readers do not, and unused files go at the end."""
        lock = FileLock(self.folder / "edit.lock")
        with writing(self.folder):
            self.path("").mkdir(parents=True, exist_ok=True)
            lock.acquire()
        try:
            yield
            used = {file for (file,) in self._rows("SELECT DISTINCT file FROM models")}
            for path in self.path("").iterdir():
                if path.name not in used and _STORED.fullmatch(path.name):
                    path.unlink()
        finally:
            lock.release()

    def put(self, records: Sequence[Record], *, without: Sequence[str] = ()) -> None:
        """Add or replace records and remove the ids `without`, all at once or not at all."""
        with self._opened() as database:
            database.execute("BEGIN IMMEDIATE")
            if not self._has_tables(database):
                for statement in _SCHEMA:
                    database.execute(statement)
            # The exclusive or of the records' digests: it depends on the content alone, not on the order of imports.
            fingerprint = int(database.execute("SELECT fingerprint FROM content").fetchone()[0], 16)
            changes: list[tuple[str, Record | None]] = [(name, None) for name in without]
            for name, record in changes + [(record.entry.id, record) for record in records]:
                for (old,) in database.execute("SELECT digest FROM models WHERE id = ?", (name,)).fetchall():
                    fingerprint ^= int(old, 16)
                database.execute("DELETE FROM models WHERE id = ?", (name,))
                if record is not None:
                    entry, mark = record.entry, record.digest
                    row = (
                        *(entry.category, entry.id, *entry.size, entry.title, entry.author, entry.licence),
                        *(entry.joints, record.file, json.dumps(record.recipe), record.origin, mark),
                        *map(math.log, entry.size),
                    )
                    database.execute(f"INSERT INTO models VALUES ({', '.join('?' * len(row))})", row)
                    fingerprint ^= int(mark, 16)
            database.execute("UPDATE content SET fingerprint = ?", (f"{fingerprint:x}",))
            database.execute("COMMIT")
