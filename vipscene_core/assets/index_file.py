"""The SQLite file of the library's index: its tables, its checksum, and rebuilding it from the store."""

from __future__ import annotations

import json
import logging
import math
import sqlite3
from collections.abc import Iterable, Iterator, Sequence
from contextlib import closing, contextmanager, suppress
from pathlib import Path

from filelock import FileLock

from sim_export.errors import CannotRunError
from vipscene_core.assets.store import MODEL_FILE, Row, Store
from vipscene_core.runtime.cache import digest, file_digest, write_whole, writing

FORMAT = 1
_TIMEOUT = 120.0  # seconds to wait for another run's transaction
_SIDES = ("depth", "width", "height")
_TEXTS = ("category", "id", "title", "author", "licence", "file", "recipe", "origin", "digest")
_COLUMNS = (*_TEXTS, *_SIDES, "joints")
_SCHEMA = f"""
    CREATE TABLE models (
        category TEXT, id TEXT UNIQUE, depth REAL, width REAL, height REAL, title TEXT, author TEXT, licence TEXT,
        joints INTEGER, file TEXT, recipe TEXT, origin TEXT, digest TEXT, x REAL, y REAL, z REAL);
    CREATE INDEX by_size ON models (category, x, y, z, id);
    CREATE INDEX by_origin ON models (origin);
    CREATE INDEX by_file ON models (file);
    CREATE TABLE content (fingerprint TEXT);
    INSERT INTO content VALUES ('0');
    PRAGMA user_version = {FORMAT};
"""
SELECT_ROWS = f"SELECT {', '.join(_COLUMNS)} FROM models"


def _connect(path: Path | str) -> closing[sqlite3.Connection]:
    database = sqlite3.connect(path, timeout=_TIMEOUT, isolation_level=None)
    database.row_factory = sqlite3.Row
    return closing(database)


def rows_of_file(database: sqlite3.Connection, file: str) -> list[Row]:
    return [dict(row) for row in database.execute(f"{SELECT_ROWS} WHERE file = ? ORDER BY id", (file,))]


def _change(database: sqlite3.Connection, rows: Sequence[Row], without: Iterable[str] = ()) -> list[str]:
    """Add or replace rows and remove the ids `without`. Returns the files that lost a row."""
    # The exclusive or of the records' digests: it depends on the content alone, not on the order of imports.
    fingerprint = int(database.execute("SELECT fingerprint FROM content").fetchone()[0], 16)
    by_id, files = {row["id"]: row for row in rows}, []
    for name in (*without, *by_id):
        for old in database.execute("SELECT digest, file FROM models WHERE id = ?", (name,)).fetchall():
            fingerprint ^= int(old["digest"], 16)
            files.append(old["file"])
        database.execute("DELETE FROM models WHERE id = ?", (name,))
    insert = f"INSERT INTO models ({', '.join(_COLUMNS)}, x, y, z) VALUES ({'?, ' * len(_COLUMNS)}?, ?, ?)"
    for row in by_id.values():
        database.execute(insert, [row[column] for column in _COLUMNS] + [math.log(row[side]) for side in _SIDES])
        fingerprint ^= int(row["digest"], 16)
    database.execute("UPDATE content SET fingerprint = ?", (f"{fingerprint:x}",))
    return files


def _is_well_formed(row: Row) -> bool:
    try:
        int(row["digest"], 16)
        return (
            all(isinstance(row[column], str) for column in _TEXTS)
            and all(0 < row[side] < math.inf for side in _SIDES)
            and isinstance(json.loads(row["recipe"]), dict)
            and bool(MODEL_FILE.fullmatch(row["file"]))
        )
    except (KeyError, ValueError, TypeError):
        return False


class IndexFile:
    """It is trusted only while it matches the checksum that was written after its last change."""

    def __init__(self, folder: Path, store: Store) -> None:
        self._folder, self._store = folder, store
        self._path, self._checksum = folder / "index.sqlite", folder / "index.sha256"
        self._checked: tuple[object, bytes | None] = ("never", None)
        """The file's state when it was last checked, and the index to read in its place if it could not be mended."""

    def state(self) -> object:
        """Changes when the file does."""
        with suppress(OSError):
            stat = self._path.stat()
            return stat.st_ino, stat.st_size, stat.st_mtime_ns, stat.st_ctime_ns
        return None

    def _is_intact(self) -> bool:
        try:
            return self._checksum.read_bytes() == file_digest(self._path).encode()
        except OSError:
            return False

    def _write_checksum(self) -> None:
        write_whole(self._checksum, file_digest(self._path).encode())

    def _salvaged_rows(self) -> list[Row]:
        """All that can still be read of the index. A library without sidecars has nothing else."""
        rows: list[Row] = []
        if not self._path.is_file():
            return rows
        with suppress(sqlite3.Error, UnicodeError), _connect(self._path) as database:
            (found,) = database.execute("PRAGMA user_version").fetchone()
            if found not in (0, FORMAT):
                raise CannotRunError(
                    f"The asset library in {self._folder} has format {found}, and this version reads format {FORMAT}. "
                    "Use the version that wrote it, or let VIPSCENE_HOME name another folder. "
                    f"If no other version wrote it, delete the damaged {self._path.name}."
                )
            for row in map(dict, database.execute(SELECT_ROWS)):
                if _is_well_formed(row):
                    rows.append(row)
        return rows

    def _rebuilt(self, salvaged: Sequence[Row]) -> tuple[bytes, dict[str, list[Row]]]:
        """The bytes of a new index, and its rows by file. Of two rows with one id, the newer sidecar's is kept."""
        # A sidecar whose file is gone counts only if the index still names the file.
        named = {row["file"] for row in salvaged}
        present = named | {path.name for path in self._store.folder.glob("*")}
        stored = {file: rows for file, rows in self._store.all_rows().items() if file in present}
        rows = [row for row in salvaged if row["file"] not in stored]
        rows += [row for each in stored.values() for row in each]
        with _connect(":memory:") as database:
            database.executescript(_SCHEMA)
            _change(database, rows)
            used = [file for (file,) in database.execute("SELECT DISTINCT file FROM models")]
            return database.serialize(), {file: rows_of_file(database, file) for file in (*stored, *used)}

    def _rebuild(self, salvaged: Sequence[Row]) -> None:
        content, by_file = self._rebuilt(salvaged)
        for file, rows in by_file.items():
            self._store.write_rows(file, rows)
        if orphans := self._store.orphans(by_file):
            logging.getLogger(__name__).warning(
                "vipscene: the library's index has lost the models of %d files in %s. The files are kept; "
                "`vipscene assets install` and `vipscene assets add` list their models again.",
                len(orphans),
                self._store.folder,
            )
            if self._path.is_file() and (damaged := self._path.read_bytes()):  # SQLite's `.recover` may read more
                write_whole(self._folder / f"index.{digest(damaged)[:8]}.damaged", damaged)
        self._path.with_name(f"{self._path.name}-journal").unlink(missing_ok=True)
        write_whole(self._path, content)
        self._write_checksum()

    @contextmanager
    def _repaired(self) -> Iterator[None]:
        """Hold the lock on the file, which is intact by then. The lock is never held for long."""
        with writing(self._folder), FileLock(self._folder / "index.lock"):
            if not self._is_intact():
                self._rebuild(self._salvaged_rows())
            yield

    def _substitute(self) -> bytes | None:
        """None if the file is intact or has been mended. Otherwise an index to be kept in memory."""
        if self._is_intact():
            return None
        if self._path.exists() or self._store.folder.exists():
            with suppress(CannotRunError), self._repaired():  # the library may be read-only, or its disk full
                return None
        return self._rebuilt(self._salvaged_rows())[0]

    @contextmanager
    def _opened(self, path: Path | str) -> Iterator[sqlite3.Connection]:
        try:
            with _connect(path) as database:
                yield database
        except sqlite3.Error as error:
            raise CannotRunError(f"Cannot use the asset library's index {self._path}: {error}.") from error

    @contextmanager
    def reading(self) -> Iterator[sqlite3.Connection]:
        if (state := self.state()) != self._checked[0]:
            self._checked = state, self._substitute()
        substitute = self._checked[1]
        with self._opened(":memory:" if substitute else self._path) as database:
            if substitute:
                database.deserialize(substitute)
            yield database

    def restore_sidecars(self) -> None:
        """Write again any that is missing or damaged."""
        with self._repaired(), self._opened(self._path) as database:
            for (file,) in database.execute("SELECT DISTINCT file FROM models"):
                self._store.write_rows(file, rows_of_file(database, file))

    def change(self, rows: Sequence[Row], without: Iterable[str]) -> None:
        """Add or replace rows and remove the ids `without`, in the sidecars and then in the index."""
        with self._repaired(), self._opened(self._path) as database:
            self._checksum.unlink()  # after a kill from here on, the next run rebuilds the index
            database.execute("BEGIN IMMEDIATE")
            losing = _change(database, rows, without)
            # A model that moves to another file is listed there before it is struck off here.
            for file in dict.fromkeys([*(row["file"] for row in rows), *losing]):
                self._store.write_rows(file, rows_of_file(database, file))
            database.execute("COMMIT")
            self._write_checksum()
        self._checked = "never", None
