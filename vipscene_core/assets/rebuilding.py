"""Exchanging or resizing a placed object's asset."""

from __future__ import annotations

from dataclasses import replace

from sim_export.pose import Vec3
from vipscene_core.assets.library import Library
from vipscene_core.model.articulation import as_set
from vipscene_core.model.asset import Entry
from vipscene_core.model.scene import Placed


def rebuilt(placed: Placed, library: Library, entry: Entry | None = None, size: Vec3 | None = None) -> Placed:
    """The same object with another asset or at another size."""
    entry, item = entry or placed.asset.entry, placed.item
    asset = library.build(
        entry, library.fitted_size(entry, size or item.size), seed=item.finish or 0, colour=item.colour
    )
    options = tuple(option for option in placed.options if option != entry)
    return replace(placed, item=item.but(asset=entry.id, size=asset.size), asset=as_set(asset, item), options=options)
