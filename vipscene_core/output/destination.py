"""Putting a world folder in its place: whole or not at all, and never at the cost of a file that is not ours.

A world is written in a partial folder. It then becomes a new `out` in one rename, or is swapped entry by entry with
what an existing `out` holds, since that may be a mount point or hold the user's own files. The next run finishes a swap
that was killed.
"""

from __future__ import annotations

import fcntl
import json
import os
import shutil
from collections.abc import Collection, Iterable, Iterator
from contextlib import ExitStack, contextmanager, suppress
from pathlib import Path

from sim_export.errors import BadInputError
from vipscene_core.output.partial import PREFIX, new_partial, stale_partials
from vipscene_core.runtime.errors import naming_full_disk
from vipscene_core.runtime.files import nearest_existing

MANIFEST = ".vipscene.json"
"""Lists the files that we wrote, which are all that `overwrite` may replace."""
_STAGED = "world"  # in a partial folder. A second folder there holds the old entries of a swap that has begun.


def _files(folder: Path) -> list[str]:
    return sorted(p.relative_to(folder).as_posix() for p in folder.rglob("*") if p.is_symlink() or not p.is_dir())


def _entries(folder: Path) -> set[str]:
    return {entry.name for entry in folder.iterdir()}


def _first_parts(files: Iterable[str]) -> set[str]:
    return {file.split("/")[0] for file in files}


def _written(*folders: Path) -> set[str]:
    """The files that the first manifest among these folders lists, with itself. Empty if there is no sound one."""
    with suppress(OSError, ValueError, KeyError, TypeError, StopIteration):
        manifest = next(folder / MANIFEST for folder in folders if (folder / MANIFEST).exists())
        return {MANIFEST, *map(str, json.loads(manifest.read_bytes())["files"])}
    return set()


def _check_only_ours(out: Path, entries: Iterable[str], written: Collection[str]) -> None:
    for entry in entries:
        if added := [name for name in _files(out / entry) if f"{entry}/{name}" not in written]:
            raise BadInputError(f"{out / entry / added[0]} was not written by vipscene; move it before overwriting")


def _check_replaceable(out: Path, overwrite: bool) -> None:
    if all(name.startswith(PREFIX) for name in _entries(out)):
        return
    if not (written := _written(out)):
        raise BadInputError(f"{out} holds files that are not a vipscene world; choose a new or empty folder")
    if not overwrite:
        raise BadInputError(f"{out} already holds a world; choose another folder, or replace it with --overwrite")
    _check_only_ours(out, _first_parts(written) & _entries(out), written)


def _moves(staged: Path, replaced: Path, out: Path) -> list[tuple[Path, Path]]:
    """The renames that remain of a swap, at whatever point it stands. The manifest is first out and last in."""
    arriving = _entries(staged)
    arrived = _first_parts(_written(staged, out)) - arriving
    old = _written(replaced, out) if MANIFEST in arriving else _written(replaced)
    leaving = (_first_parts(old) & _entries(out)) - arrived - _entries(replaced)
    _check_only_ours(out, leaving, old)
    if clashes := sorted((arriving & _entries(out)) - leaving):
        raise BadInputError(f"{out / clashes[0]} was not written by vipscene; move it before overwriting")
    departures = [(out / name, replaced / name) for name in sorted(leaving, key=lambda name: name != MANIFEST)]
    return departures + [(staged / name, out / name) for name in sorted(arriving, key=lambda name: name == MANIFEST)]


def _swap(staged: Path, out: Path) -> None:
    """An error undoes it. If the undoing fails as well, the folder of old entries stays, as after a kill."""
    replaced, moves = staged.with_name("replaced"), []
    try:
        replaced.mkdir()
        for source, target in (moves := _moves(staged, replaced, out)):
            source.rename(target)
    except BaseException:
        for source, target in reversed(moves):
            if os.path.lexists(target) and not os.path.lexists(source):
                target.rename(source)
        with suppress(FileNotFoundError):
            replaced.rmdir()
        raise


def _unfinished_swap(partial: Path) -> Path | None:
    """The folder of its old entries."""
    if not any((partial / _STAGED).glob("*")):
        return None
    return next((entry for entry in partial.iterdir() if entry.is_dir() and entry.name != _STAGED), None)


@contextmanager
def _no_other_swap(out: Path) -> Iterator[None]:
    """Wait for any swap in `out` to end, and keep others waiting. Some file systems have no locks."""
    with ExitStack() as stack:
        with suppress(OSError):
            stack.callback(os.close, descriptor := os.open(out, os.O_RDONLY))
            fcntl.flock(descriptor, fcntl.LOCK_EX)
        yield


def recover(folder: Path) -> None:
    """Finish the swap of any killed run in `folder`, and remove the partial folders of runs that have ended."""
    for partial in stale_partials(folder):
        if replaced := _unfinished_swap(partial):
            for source, target in _moves(partial / _STAGED, replaced, folder):
                source.rename(target)
        shutil.rmtree(partial, ignore_errors=True)


def _check_source_survives(source: Path, out: Path) -> None:
    """A layout lives on in the new world. A generated video would be lost, and may have been paid for."""
    replaced = {out.resolve() / name for name in _written(out)}
    if source.suffix != ".json" and Path(os.path.realpath(source)) in replaced:
        raise BadInputError(f"overwriting {out} would delete the source {source}; copy it elsewhere first")


def check_destination(out: Path, overwrite: bool, source: Path | None = None) -> None:
    """Recover from killed runs, and refuse now what could not be written once the work is done."""
    try:
        existing = nearest_existing(out)
        if not existing.is_dir():
            raise BadInputError(f"{existing} is not a folder")
        if not os.access(existing, os.W_OK | os.X_OK):
            raise BadInputError(f"{existing} cannot be written to")
        with suppress(OSError, BadInputError):  # what lies beside `out` is no reason to refuse it
            recover(nearest_existing(out.parent))
        if existing == out:
            with _no_other_swap(out):
                recover(out)
                _check_replaceable(out, overwrite)
            if source:
                _check_source_survives(source, out)
    except OSError as error:
        raise BadInputError(f"{out}: {error.strerror}") from error


def _put_in_place(staged: Path, out: Path, overwrite: bool) -> None:
    if not out.exists():
        out.parent.mkdir(parents=True, exist_ok=True)
        staged.rename(out)
        return
    with _no_other_swap(out), ExitStack() as stack:
        recover(out)
        _check_replaceable(out, overwrite)
        if staged.parent.parent != out:  # `out` appeared meanwhile, and the next run looks for a swap only there
            partial = stack.enter_context(_partial_folder(out))
            staged = staged.rename(partial / _STAGED)
        _swap(staged, out)


@contextmanager
def _partial_folder(folder: Path) -> Iterator[Path]:
    with new_partial(folder) as partial:
        try:
            yield partial
        finally:
            if not _unfinished_swap(partial):
                shutil.rmtree(partial, ignore_errors=True)


@contextmanager
def staging(out: Path, overwrite: bool) -> Iterator[Path]:
    """A folder to fill, which becomes `out` if no error is raised."""
    # Named twice, since removing the partial folder makes room again.
    with naming_full_disk(out), _partial_folder(nearest_existing(out)) as partial, naming_full_disk(out):
        staged = partial / _STAGED
        staged.mkdir()
        yield staged
        (staged / MANIFEST).write_text(json.dumps({"format": 1, "files": _files(staged)}, indent=0) + "\n")
        _put_in_place(staged, out, overwrite)
