"""Where goals may write. Any node on the network can send one."""

from __future__ import annotations

import contextlib
import json
import os
import secrets
import threading
import time
from collections.abc import Iterator
from pathlib import Path

from sim_export.errors import BadInputError, CannotRunError
from vipscene_core.output.destination import MANIFEST, check_destination, recover, staging
from vipscene_core.runtime.files import free_space
from vipscene_ros.inputs import absolute_path, real_path, spellings


def _remove_world(folder: Path, written: int) -> None:
    """Take away the files that we wrote, unless the world was replaced; any that were added or edited stay."""
    manifest = folder / MANIFEST
    if manifest.resolve() != manifest or manifest.stat().st_mtime_ns != written:
        return
    files = [folder / name for name in [*json.loads(manifest.read_bytes())["files"], MANIFEST]]
    for file in files:
        with contextlib.suppress(OSError):
            if file.resolve() == file and file.stat().st_mtime_ns <= written:
                file.unlink()
    for parent in sorted({p for file in files for p in file.parents if p.is_relative_to(folder)}, reverse=True):
        with contextlib.suppress(OSError):
            parent.rmdir()


class Folders:
    def __init__(self, output_root: str, keep_last: int = 0, min_free_mb: int = 0) -> None:
        self.root, self._root_as_given = spellings(output_root)
        self._keep_last, self._min_free_mb = keep_last, min_free_mb
        self._lock = threading.Lock()
        self._claimed: set[Path] = set()
        self._written: dict[Path, int] = {}
        try:
            self.root.mkdir(parents=True, exist_ok=True)
        except OSError as error:
            raise BadInputError(f"output_root: {self.root}: {error.strerror}") from error
        recover(self.root)

    def check_space(self, path: Path) -> None:
        if (free := free_space(path) // 10**6) < self._min_free_mb:
            raise CannotRunError(
                f"the disk of {path} is nearly full: {free} MB are free, and the server's min_free_mb is "
                f"{self._min_free_mb}. Make room; its keep_last removes old worlds"
            )

    def _writable(self, given: str) -> Path:
        spelt = absolute_path(given, self.root)
        out = real_path(spelt)
        if self.root not in out.parents or {self.root, self._root_as_given}.isdisjoint(spelt.parents):
            raise BadInputError(f"out should be a folder under the server's output_root, {self.root}, not {given!r}")
        if any(part.startswith(".") for part in out.relative_to(self.root).parts):
            raise BadInputError(f"out should have no part that starts with a dot, not {given!r}")
        for parent in out.parents:
            if self.root in parent.parents and os.path.lexists(parent / MANIFEST):
                raise BadInputError(f"out should not be inside the world {parent}")
        return out

    @contextlib.contextmanager
    def claim(self, given: str, overwrite: bool, source: Path | None = None) -> Iterator[Path]:
        """The folder for a goal's world, which no other open goal can have."""
        out = self._writable(given or f"world-{time.strftime('%Y%m%d-%H%M%S')}-{secrets.token_hex(4)}")
        with self._lock:
            if any(out.is_relative_to(other) or other.is_relative_to(out) for other in self._claimed):
                raise BadInputError(f"{out} is taken by another goal that is still open")
            check_destination(out, overwrite, source)
            self.check_space(out)
            self._claimed.add(out)
        try:
            yield out
        finally:
            with self._lock:
                self._claimed.remove(out)

    @contextlib.contextmanager
    def staged_world(self, out: Path, overwrite: bool) -> Iterator[Path]:
        """A folder for a worker to generate into. It becomes `out` unless an error is raised, even by a kill."""
        self._writable(str(out))  # a link may have appeared while the goal waited
        self.check_space(out)
        with staging(out, overwrite) as staged:
            yield staged
            (staged / MANIFEST).unlink()  # the worker's; `staging` writes its own
            self._writable(str(out))

    def wrote(self, out: Path) -> None:
        """Count a world towards `keep_last`."""
        if not self._keep_last:
            return
        with self._lock:
            self._written.pop(out, None)
            self._written[out] = (out / MANIFEST).stat().st_mtime_ns
            for old in list(self._written)[: -self._keep_last]:
                if old not in self._claimed:
                    with contextlib.suppress(OSError, ValueError):
                        _remove_world(old, self._written.pop(old))
