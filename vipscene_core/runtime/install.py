"""Whether this is the light install, which leaves out torch and all else that footage needs."""

from __future__ import annotations

from importlib.util import find_spec

from sim_export.errors import CannotRunError

FULL_INSTALL = "install vipscene from the repository's top folder, not from light/"


def is_light() -> bool:
    """Told by the video decoder, since a user may have torch for other work, and a quick check hides it."""
    return find_spec("av") is None


def require_full_install(purpose: str) -> None:
    if is_light():
        raise CannotRunError(f"{purpose} needs packages which the light install lacks; {FULL_INSTALL}")
