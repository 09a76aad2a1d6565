"""Dressing: the small things, put on the assets' real tops and shelves."""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from dataclasses import replace

from vipscene_core.assets.library import Library
from vipscene_core.dressing.clutter import add_clutter
from vipscene_core.dressing.dresser import Dresser
from vipscene_core.dressing.surface_items import place_surface_items
from vipscene_core.model.draft import SurfaceItem
from vipscene_core.model.scene import Dropped, Placed, Scene
from vipscene_core.request import Clutter
from vipscene_core.runtime.progress import Progress


def dress(
    scene: Scene,
    entries: Sequence[tuple[SurfaceItem, Placed]],
    clutter: Clutter,
    barred: Mapping[int, frozenset[str]],
    library: Library,
    seed: int,
    progress: Progress,
) -> Scene:
    """Place the surface items, then clutter. `barred` has the categories that a room, by index, may not get."""
    reserved = [*(thing.id for _, thing in entries), *(str(dropped.item.id) for dropped in scene.dropped)]
    dresser = Dresser(scene, library, seed, reserved)
    lost = [
        Dropped(thing.given, "what it was to stand on was dropped") for thing in place_surface_items(entries, dresser)
    ]
    if clutter != "none" and dresser.objects:
        add_clutter(dresser, clutter, barred, progress)
    return replace(scene, objects=dresser.objects, dropped=(*scene.dropped, *lost))
