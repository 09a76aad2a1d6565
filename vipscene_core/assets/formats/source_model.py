"""What every format gives the importer."""

from __future__ import annotations

from dataclasses import dataclass

from vipscene_core.assets.geometry.surfaces import Piece


@dataclass(frozen=True, eq=False)
class SourceModel:
    """A model in its file's axes, and in metres if the format has a unit. Text that the file lacks is empty."""

    pieces: tuple[Piece, ...]
    up: str = "+y"
    front: str = "+z"
    has_axes: bool = True
    """The format defines up, where otherwise `up` is only the habit."""
    has_unit: bool = True
    curated: bool = False
    """Someone has set its size and its front, as in a catalogue."""
    title: str = ""
    kind: str = ""
    """What the file says it is."""
    author: str = ""
    licence: str = ""
    mass: float = 0.0
    """Kilograms, if it states them."""
