"""Pairs of models whose overlap the user allows."""

from __future__ import annotations

from collections.abc import Collection, Iterable, Sequence
from dataclasses import dataclass
from fnmatch import fnmatchcase

from sim_export.certificate.contacts import Contact
from sim_export.errors import BadInputError


def _matches(name: str, pattern: str) -> bool:
    """A model's name stands for those nested in it too."""
    return name == pattern or fnmatchcase(name, pattern) or fnmatchcase(name, f"{pattern}::*")


@dataclass(frozen=True)
class Waivers:
    """Pairs of models that may overlap, by names in which * and ? stand for any characters."""

    pairs: Sequence[tuple[str, str]] = ()

    def check_names(self, names: Collection[str]) -> None:
        for pattern in (pattern for pair in self.pairs for pattern in pair):
            if not any(_matches(name, pattern) for name in names):
                raise BadInputError(f"a waiver names {pattern!r}, and the world has no such model")

    def cover(self, first: str, second: str) -> bool:
        orders = (order for pair in self.pairs for order in (pair, pair[::-1]))
        return any(_matches(first, one) and _matches(second, other) for one, other in orders)

    def passing_through(self, contacts: Iterable[Contact]) -> list[tuple[str, str]]:
        """Those that overlap sideways, and that gravity should so leave unaware of each other."""
        sideways = {(c.part.model, c.other.model) for c in contacts if c.gap < 0 and not c.stacked}
        return sorted(pair for pair in sideways if self.cover(*pair))
