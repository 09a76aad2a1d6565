"""The disk cache. An entry is keyed by the content and settings that made it, and carries a checksum.

A damaged entry is made again, and a cache that cannot be written is done without.
"""

from __future__ import annotations

import atexit
import hashlib
import io
import os
import shutil
import tempfile
import zipfile
from collections.abc import Callable, Iterator, Mapping
from contextlib import ExitStack, contextmanager, suppress
from pathlib import Path
from typing import Any

import numpy as np
import platformdirs
from filelock import FileLock
from numpy.typing import NDArray

from sim_export.errors import CannotRunError
from vipscene_core.runtime.files import free_space

Arrays = Mapping[str, NDArray[Any]]

_CHECKSUM_BYTES = hashlib.sha256().digest_size


def _chosen_home() -> Path | None:
    chosen = os.environ.get("VIPSCENE_HOME")
    return Path(chosen).expanduser().absolute() if chosen else None


def home() -> Path:
    """Where what cannot be made again is kept: the asset library."""
    return _chosen_home() or platformdirs.user_data_path("vipscene")


def cache_root() -> Path:
    """Where what can be made again is kept. It may be deleted whenever nothing is running."""
    chosen = _chosen_home()
    return chosen / "cache" if chosen else platformdirs.user_cache_path("vipscene")


def file_digest(path: Path) -> str:
    """The SHA-256 of a file's content, for use in a key."""
    with path.open("rb") as file:
        return hashlib.file_digest(file, "sha256").hexdigest()


def digest(key: object) -> str:
    """A name for bytes, an array, a value whose `repr` says all about it, or lists, tuples and dicts of those."""
    if isinstance(key, bytes):
        content = b"bytes" + key
    elif isinstance(key, np.ndarray):
        content = f"array{key.dtype}{key.shape}".encode() + key.tobytes()
    elif isinstance(key, Mapping):
        content = ("dict" + digest(sorted(map(digest, key.items())))).encode()
    elif isinstance(key, list | tuple):
        content = ("list" + "".join(map(digest, key))).encode()
    else:
        content = f"value{key!r}".encode()
    return hashlib.sha256(content).hexdigest()[:32]


@contextmanager
def writing(place: Path) -> Iterator[None]:
    """Explain a full or read-only disk."""
    try:
        yield
    except OSError as error:
        cause = error.strerror or error
        raise CannotRunError(f"Cannot write to {place}: {cause}. VIPSCENE_HOME can name another folder.") from error


def write_whole(path: Path, content: bytes) -> None:
    """Write a file so that no kill or power cut leaves a part of it under its name."""
    partial = path.with_name(f"{path.name}.{os.urandom(6).hex()}.part")
    with writing(path.parent):
        path.parent.mkdir(parents=True, exist_ok=True)
        try:
            with partial.open("wb") as file:
                file.write(content)
                file.flush()
                os.fsync(file.fileno())
            partial.replace(path)
        finally:
            partial.unlink(missing_ok=True)


def pack(arrays: Arrays, *, compress: bool = False) -> bytes:
    """The bytes of an .npz file, the same for the same arrays."""
    buffer = io.BytesIO()
    method = zipfile.ZIP_DEFLATED if compress else zipfile.ZIP_STORED
    with zipfile.ZipFile(buffer, "w") as archive:
        for name, array in arrays.items():
            member = io.BytesIO()
            np.save(member, array, allow_pickle=False)
            archive.writestr(zipfile.ZipInfo(f"{name}.npy"), member.getvalue(), method, compresslevel=1)
    return buffer.getvalue()


def unpack(content: bytes) -> Arrays:
    with np.load(io.BytesIO(content), allow_pickle=False) as arrays:
        return dict(arrays)


def _checksum(content: bytes) -> bytes:
    return hashlib.sha256(content).digest()


def store_entry(path: Path, content: bytes) -> None:
    """Write a file of the cache, unless the cache cannot be written."""
    with suppress(CannotRunError):
        write_whole(path, content)


def cached_arrays(kind: str, key: object, make: Callable[[], Arrays]) -> Arrays:
    """What `make` returns, made once for each `key`. Put a version in the key, and raise it when `make` changes.

    Two runs that miss at the same moment both make it, so use `cached_folder` for what takes minutes.
    """
    path = cache_root() / kind / f"{digest(key)}.npz"
    with suppress(OSError):
        entry = path.read_bytes()
        content, checksum = entry[:-_CHECKSUM_BYTES], entry[-_CHECKSUM_BYTES:]
        if _checksum(content) == checksum:
            return unpack(content)
    content = pack(make())
    store_entry(path, content + _checksum(content))
    return unpack(content)


def _folder_checksum(folder: Path) -> bytes:
    files = sorted(filter(Path.is_file, folder.rglob("*")))
    return digest([(str(file.relative_to(folder)), file_digest(file)) for file in files]).encode()


def _is_intact(folder: Path) -> bool:
    try:
        return folder.is_dir() and folder.with_suffix(".checksum").read_bytes() == _folder_checksum(folder)
    except OSError:
        return False


def _store_folder(made: Path, folder: Path) -> bool:
    """Copy `made` into the cache as `folder`, and say whether that worked."""
    shutil.rmtree(folder, ignore_errors=True)
    try:
        shutil.copytree(made, folder)
        folder.with_suffix(".checksum").write_bytes(_folder_checksum(made))
    except OSError:
        shutil.rmtree(folder, ignore_errors=True)
        return False
    return True


def cached_folder(kind: str, key: object, make: Callable[[Path], object]) -> Path:
    """The folder that `make` filled for this `key`, to be read only. A parallel run waits for it.

    It is made outside the cache, so that a full cache loses nothing that took minutes or was paid for.
    """
    folder = cache_root() / kind / digest(key)
    if _is_intact(folder):
        return folder
    with ExitStack() as locked, ExitStack() as temporary:
        with suppress(OSError):
            folder.parent.mkdir(parents=True, exist_ok=True)
            locked.enter_context(FileLock(folder.with_suffix(".lock")))
        if _is_intact(folder):
            return folder
        made = Path(temporary.enter_context(tempfile.TemporaryDirectory(prefix="vipscene-")), kind)
        made.mkdir()
        make(made)
        if _store_folder(made, folder):
            return folder
        atexit.register(temporary.pop_all().close)
        return made


def scratch_folder(size: int) -> Path:
    """Where to put a temporary file of `size` bytes: in the cache if it fits, since the usual place is often memory."""
    with suppress(OSError):
        cache_root().mkdir(parents=True, exist_ok=True)
        if os.access(cache_root(), os.W_OK) and free_space(cache_root()) > size:
            return cache_root()
    return Path(tempfile.gettempdir())
