"""Worlds as simulators see them: their types, a writer for each format, and the PyBullet certificate.

Importing the package costs nothing; `certify` loads numpy and the engine when it is first used.
"""

from __future__ import annotations

from typing import TYPE_CHECKING, Any

if TYPE_CHECKING:
    from sim_export.certificate import Certificate, certify

__all__ = ["Certificate", "certify"]


def __getattr__(name: str) -> Any:
    if name not in __all__:
        raise AttributeError(f"module {__name__!r} has no attribute {name!r}")
    from sim_export import certificate

    return getattr(certificate, name)
