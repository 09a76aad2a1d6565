"""A batch's folder. A world is finished when its folder is there, and it gets there in one rename."""

from __future__ import annotations

import filecmp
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
from vipscene_core.runtime.files import nearest_existing

RESERVE = 50_000_000
"""Bytes that stay free: room for the worlds under way, the manifest and the gallery."""
MANIFEST_FILE, GALLERY, GALLERY_PAGES = "manifest.jsonl", "index.html", "gallery"
_STATE = ".batch"
_MESHES = "models/_meshes"


def free_space(out: Path) -> int:
    return shutil.disk_usage(nearest_existing(out)).free


def recorded(out: Path) -> dict[str, Any] | None:
    """The `seed` and `fields` that the batch in this folder began with, and its latest `count`."""
    path = out / _STATE / "batch.json"
    if not path.exists():
        if os.path.lexists(out) and not out.is_dir():
            raise BadInputError(f"{out} is not a folder")
        for name in (MANIFEST, MANIFEST_FILE, GALLERY, GALLERY_PAGES):
            if os.path.lexists(out / name):
                raise BadInputError(f"{out / name} is not from a batch; choose a new or empty folder")
        return None
    try:
        record = json.loads(path.read_bytes())
        return {"seed": int(record["seed"]), "count": int(record["count"]), "fields": dict(record["fields"])}
    except (ValueError, KeyError, TypeError) as error:
        raise BadInputError(f"{path} is damaged, so the batch cannot be resumed") from error


@contextmanager
def whole_file(path: Path, out: Path) -> Iterator[Any]:
    """A text file to write, which replaces `path` only when it is complete."""
    draft = out / _STATE / "work" / "draft"
    with draft.open("w", encoding="utf-8", errors="backslashreplace") as file:
        yield file
        file.flush()
        os.fsync(file.fileno())
    draft.replace(path)


@contextmanager
def held(out: Path, record: Mapping[str, Any], began_with: Mapping[str, Any] | None) -> Iterator[None]:
    """Have the folder to ourselves, with what a killed run left half done cleared away."""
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
        if record != began_with:
            with whole_file(out / _STATE / "batch.json", out) as file:
                json.dump({"format": 1, **record}, file, indent=1, sort_keys=True)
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


def _share_meshes(world: Path, store: Path) -> None:
    """Hard links, so that a copied or moved world is whole. Where there are none, each world keeps its own files."""
    store.mkdir(exist_ok=True)
    link = world.parent / "link"
    for mesh in (world / _MESHES).glob("*"):
        stored = store / mesh.name
        with suppress(OSError):
            if filecmp.cmp(stored, mesh, shallow=False):
                link.hardlink_to(stored)
                link.replace(mesh)
                continue
        with suppress(OSError):  # the first of its kind, or the stored one was edited or has all the links it can
            link.hardlink_to(mesh)
            link.replace(stored)


@contextmanager
def drafting(out: Path, name: str) -> Iterator[Path]:
    """Where to make a world, which becomes `out / name` unless an error is raised."""
    with tempfile.TemporaryDirectory(dir=out / _STATE / "work") as scratch:
        yield (world := Path(scratch) / "world")
        _share_meshes(world, out / _STATE / "meshes")
        world.rename(out / name)
