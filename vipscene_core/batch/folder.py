"""A batch's folder. A world is finished when its folder is there, and it gets there in one rename."""

from __future__ import annotations

import json
import os
import shutil
import tempfile
from collections.abc import Iterator, Mapping
from contextlib import contextmanager, suppress
from pathlib import Path
from typing import Any

from filelock import FileLock, Timeout

from sim_export.errors import BadInputError, CannotRunError
from vipscene_core.output.destination import MANIFEST
from vipscene_core.runtime.cache import digest
from vipscene_core.runtime.errors import naming_full_disk
from vipscene_core.runtime.files import free_space

RESERVE = 50_000_000
"""Bytes that stay free: room for the worlds under way, the manifest and the gallery."""
MANIFEST_FILE, GALLERY, GALLERY_PAGES = "manifest.jsonl", "index.html", "gallery"
_STATE = ".batch"
_RECORDS = ("batch.json", "batch.copy.json")  # twice, since no batch can be resumed without it


def recorded(out: Path) -> dict[str, Any] | None:
    """The `seed` and `fields` that the batch in this folder began with, and its latest `count`."""
    paths = [path for name in _RECORDS if (path := out / _STATE / name).exists()]
    if not paths:
        if os.path.lexists(out) and not out.is_dir():
            raise BadInputError(f"{out} is not a folder")
        for name in (MANIFEST, MANIFEST_FILE, GALLERY, GALLERY_PAGES):
            if os.path.lexists(out / name):
                raise BadInputError(f"{out / name} is not from a batch; choose a new or empty folder")
        return None
    for path in paths:
        with suppress(ValueError, KeyError, TypeError):
            stored = json.loads(path.read_bytes())
            record = {"seed": int(stored["seed"]), "count": int(stored["count"]), "fields": dict(stored["fields"])}
            if stored.get("checksum") in (None, digest(record)):
                return record
    raise BadInputError(f"{paths[0]} is damaged, so the batch cannot be resumed")


@contextmanager
def whole_file(path: Path, out: Path) -> Iterator[Any]:
    """A text file to write, which replaces `path` only when it is complete."""
    staged = out / _STATE / "work" / "staged"
    with naming_full_disk(path), staged.open("w", encoding="utf-8", errors="backslashreplace") as file:
        yield file
        file.flush()
        os.fsync(file.fileno())
    staged.replace(path)


@contextmanager
def locked(out: Path, record: Mapping[str, Any], began_with: Mapping[str, Any] | None) -> Iterator[None]:
    """Lock the folder, remove the unfinished worlds of a killed run, and store the record."""
    work, lock = out / _STATE / "work", FileLock(out / _STATE / "lock", timeout=0)
    try:
        work.parent.mkdir(parents=True, exist_ok=True)
        lock.acquire()
    except Timeout:
        raise BadInputError(f"another batch is running in {out}; wait for it, or choose another folder") from None
    except OSError as error:
        raise BadInputError(f"{out} cannot be written to: {error.strerror}") from error
    try:
        if recorded(out) != began_with:
            raise BadInputError(f"another batch has just run in {out}; run this one again")
        shutil.rmtree(work, ignore_errors=True)
        work.mkdir(exist_ok=True)
        for name in _RECORDS:
            with whole_file(out / _STATE / name, out) as file:
                json.dump({"format": 1, "checksum": digest(record), **record}, file, indent=1, sort_keys=True)
        try:
            yield
        finally:
            shutil.rmtree(work, ignore_errors=True)
    finally:
        lock.release()


def disk_full(out: Path) -> CannotRunError:
    return CannotRunError(f"the disk of {out} is full. All finished worlds are kept: make room, and run again")


def check_room(out: Path) -> None:
    if free_space(out) < RESERVE:
        raise disk_full(out)


@contextmanager
def staged_world(out: Path, name: str) -> Iterator[Path]:
    """Where to make a world, which becomes `out / name` unless an error is raised."""
    with tempfile.TemporaryDirectory(dir=out / _STATE / "work") as scratch:
        yield (world := Path(scratch) / "world")
        world.rename(out / name)
