"""Putting a world folder in its place: whole or not at all, and never at the cost of a file that is not ours."""

from __future__ import annotations

import json
import os
import shutil
import tempfile
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from sim_export.errors import BadInputError
from vipscene_core.runtime.files import nearest_existing

MANIFEST = ".vipscene.json"
"""Lists the files that we wrote, which are all that `overwrite` may replace."""
_PARTIAL = ".vipscene-partial-"


def _files(folder: Path) -> list[str]:
    return sorted(p.relative_to(folder).as_posix() for p in folder.rglob("*") if p.is_symlink() or not p.is_dir())


def _ours(out: Path, overwrite: bool) -> set[str]:
    """The entries of an existing folder that may be replaced."""
    if all(entry.name.startswith(_PARTIAL) for entry in out.iterdir()):
        return set()
    try:
        written = {MANIFEST, *json.loads((out / MANIFEST).read_bytes())["files"]}
    except (OSError, ValueError, KeyError, TypeError):
        raise BadInputError(f"{out} holds files that are not a vipscene world; choose a new or empty folder") from None
    if not overwrite:
        raise BadInputError(f"{out} already holds a world; choose another folder, or replace it with --overwrite")
    entries = {name.split("/")[0] for name in written} & {entry.name for entry in out.iterdir()}
    for entry in entries:
        if added := [name for name in _files(out / entry) if f"{entry}/{name}" not in written]:
            raise BadInputError(f"{out / entry / added[0]} was not written by vipscene; move it before overwriting")
    return entries


def check_destination(out: Path, overwrite: bool) -> None:
    """Refuse now what could not be written once the work is done."""
    try:
        existing = nearest_existing(out)
        if not existing.is_dir():
            raise BadInputError(f"{existing} is not a folder")
        if not os.access(existing, os.W_OK | os.X_OK):
            raise BadInputError(f"{existing} cannot be written to")
        if out.exists():
            _ours(out, overwrite)
    except OSError as error:
        raise BadInputError(f"{out}: {error.strerror}") from error


def remove_partial(out: Path, process: int) -> None:
    """Clear away what a killed process had begun to write for `out`."""
    for folder in (out, *out.parents):
        for partial in folder.glob(f"{_PARTIAL}{process}-*"):
            shutil.rmtree(partial, ignore_errors=True)


def _swap(staged: Path, out: Path, overwrite: bool) -> None:
    """Exchange the entries and keep the folder, which may be a mount point or hold the user's own files."""
    old, new = _ours(out, overwrite), {entry.name for entry in staged.iterdir()}
    if clashes := [name for name in sorted(new - old) if os.path.lexists(out / name)]:
        raise BadInputError(f"{out / clashes[0]} was not written by vipscene; move it before overwriting")
    replaced = Path(tempfile.mkdtemp(dir=staged.parent))
    moves = [(out / name, replaced / name) for name in old] + [(staged / name, out / name) for name in new]
    done = []
    try:
        for source, target in moves:
            source.rename(target)
            done.append((source, target))
    except BaseException:
        for source, target in reversed(done):
            target.rename(source)
        raise


@contextmanager
def staging(out: Path, overwrite: bool) -> Iterator[Path]:
    """A folder to fill, which becomes `out` if no error is raised."""
    with tempfile.TemporaryDirectory(prefix=f"{_PARTIAL}{os.getpid()}-", dir=nearest_existing(out)) as scratch:
        staged = Path(scratch) / "world"
        staged.mkdir()
        yield staged
        (staged / MANIFEST).write_text(json.dumps({"format": 1, "files": _files(staged)}, indent=0) + "\n")
        if out.exists():
            _swap(staged, out, overwrite)
        else:
            out.parent.mkdir(parents=True, exist_ok=True)
            staged.rename(out)
