"""The options of `assets add` that overrule what is read or guessed."""

from __future__ import annotations

from dataclasses import dataclass, replace

from sim_export.errors import BadInputError
from vipscene_core.assets.importer import new_category, orientation, sizing


@dataclass(frozen=True)
class Overrides:
    """What the user knows better than the files. Axes are the file's own, such as "+y" or "-z"."""

    category: str | None = None
    unit: str | None = None
    up: str | None = None
    front: str | None = None
    licence: str | None = None
    author: str | None = None
    sets_size: bool = False
    """Whether the category is to take its size from the models. `checked` decides that."""

    def checked(self) -> Overrides:
        """With names in their usual spelling."""
        if self.unit not in (None, *sizing.UNITS, sizing.FIT):
            raise BadInputError(f"--unit {self.unit}: give one of {', '.join([*sizing.UNITS, sizing.FIT])}.")
        up, front = (axis and axis.lower().rjust(2, "+") for axis in (self.up, self.front))
        for flag, axis in (("--up", up), ("--front", front)):
            if axis not in (None, *orientation.AXES):
                raise BadInputError(f"{flag} {axis}: give one of {', '.join(orientation.AXES)}.")
        if up and front and up[1] == front[1]:
            raise BadInputError(f"--front {front} lies along --up {up}; give another axis.")
        category = new_category.name_for(self.category) if self.category else None
        sets_size = category is not None and new_category.follows_its_models(category)
        if sets_size and self.unit == sizing.FIT:
            raise BadInputError(f"--unit {sizing.FIT}: {category!r} takes its size from its models; give their unit.")
        return replace(self, category=category, up=up, front=front, sets_size=sets_size)
