"""From a request to a certified world.

Importing the package needs only the standard library; each name loads its own module when it is first used.
"""

from __future__ import annotations

from importlib import import_module
from typing import TYPE_CHECKING, Any

if TYPE_CHECKING:
    from sim_export.errors import BadInputError, CannotRunError, VipsceneError
    from vipscene_core.pipeline import generate
    from vipscene_core.request import Request
    from vipscene_core.result import Result

__all__ = ["BadInputError", "CannotRunError", "Request", "Result", "VipsceneError", "generate"]

_HOMES = {"generate": "vipscene_core.pipeline", "Request": "vipscene_core.request", "Result": "vipscene_core.result"}


def __getattr__(name: str) -> Any:
    if name not in __all__:
        raise AttributeError(f"module {__name__!r} has no attribute {name!r}")
    return getattr(import_module(_HOMES.get(name, "sim_export.errors")), name)
