"""Any exception as the one message and exit status that a user gets."""

from __future__ import annotations

import os
import traceback

from sim_export.errors import CannotRunError, VipsceneError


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
    if isinstance(error, ImportError):
        return CannotRunError(f"a dependency is missing or broken: {error}")
    if isinstance(error, OSError):
        return CannotRunError(f"{error.filename}: {error.strerror}" if error.filename else str(error))
    return CannotRunError(f"a fault in vipscene ({type(error).__name__}: {error}); VIPSCENE_DEBUG=1 shows where")
