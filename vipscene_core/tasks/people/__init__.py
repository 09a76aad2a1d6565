"""People who walk about a finished world."""

from importlib.util import find_spec

from sim_export.errors import CannotRunError

NEEDS_EXTRA = "people need an extra: pip install 'vipscene[people]'"


def can_make_people() -> bool:
    return find_spec("jupedsim") is not None


def check_can_walk(count: int | None) -> None:
    """Refuse, before any work is done, people who were asked for by number and cannot be made."""
    if count and not can_make_people():
        raise CannotRunError(NEEDS_EXTRA)
