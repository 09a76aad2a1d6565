"""How stages say how far they are."""

from collections.abc import Callable

Progress = Callable[[str, float], None]
"""Called with a stage's name and the share of that stage that is done, from 0 to 1.

It may raise to cancel the run, so a long stage calls it about once a second and lets exceptions pass.
"""


def silent(stage: str, done: float) -> None:
    """Show no progress."""
