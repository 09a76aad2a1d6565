"""Any exception as the one message and exit status that a user gets."""

from __future__ import annotations

import errno
import os
import tempfile
import traceback
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from sim_export.errors import CannotRunError, VipsceneError
from vipscene_core.runtime.files import free_space
from vipscene_core.runtime.install import FULL_INSTALL, is_light

NO_SPACE = (errno.ENOSPC, errno.EDQUOT, errno.EFBIG)
"""The error numbers of a full disk, an exceeded quota and a limit on a file's size."""
_FULL = 64 * 1024  # free bytes: a failed write may leave a few blocks


@contextmanager
def naming_full_disk(place: Path) -> Iterator[None]:
    """Report a full disk with the path of `place`, since the error of a failed write carries none.

    Native libraries raise their own errors for it, so any failure on a full disk is put down to that.
    """
    try:
        yield
    except VipsceneError:
        raise
    except Exception as error:
        number, is_full = getattr(error, "errno", None), free_space(place) < _FULL
        if not is_full and number not in NO_SPACE:
            raise
        if not is_full and number == errno.ENOSPC:  # it may have been a temporary file that did not fit
            place = min(place, Path(tempfile.gettempdir()), key=free_space)
        cause = os.strerror(number if number and number in NO_SPACE else errno.ENOSPC)
        raise CannotRunError(f"Cannot write to {place}: {cause}") from error


def explain(error: Exception) -> VipsceneError:
    """With VIPSCENE_DEBUG set, the traceback is printed as well."""
    if os.environ.get("VIPSCENE_DEBUG"):
        traceback.print_exception(error)
    if isinstance(error, VipsceneError):
        return error
    if type(error).__name__ == "OutOfMemoryError":  # torch's, which is not imported here
        return CannotRunError("the GPU ran out of memory; free it, or use --device cpu")
    if isinstance(error, MemoryError):
        return CannotRunError("ran out of memory")
    if isinstance(error, ModuleNotFoundError) and is_light():
        return CannotRunError(f"this needs {error.name}, which the light install lacks; {FULL_INSTALL}")
    if isinstance(error, ImportError):
        return CannotRunError(f"a dependency is missing or broken: {error}")
    if isinstance(error, OSError) and error.errno in NO_SPACE and not error.filename:
        return CannotRunError(f"Cannot write to standard output or in {tempfile.gettempdir()}: {error.strerror}")
    if isinstance(error, OSError):
        return CannotRunError(f"{error.filename}: {error.strerror}" if error.filename else str(error))
    return CannotRunError(f"a fault in vipscene ({type(error).__name__}: {error}); VIPSCENE_DEBUG=1 shows where")
