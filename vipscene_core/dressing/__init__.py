"""Dressing: the small things, put on the assets' real tops and shelves."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import replace

from vipscene_core.assets.library import Library
from vipscene_core.dressing.clutter import MOST_IN_A_WORKPLACE, add_clutter
from vipscene_core.dressing.dresser import Dresser
from vipscene_core.dressing.surface_items import place_surface_items
from vipscene_core.layout import MAX_OBJECTS
from vipscene_core.model.draft import Draft, SurfaceItem
from vipscene_core.model.scene import Dropped, Placed, Scene
from vipscene_core.runtime.progress import Progress


def dress(
    scene: Scene,
    entries: Sequence[tuple[SurfaceItem, Placed]],
    draft: Draft,
    library: Library,
    seed: int,
    progress: Progress,
) -> Scene:
    """Place the surface items, then the clutter that the draft allows."""
    reserved = [*(thing.id for _, thing in entries), *(str(dropped.item.id) for dropped in scene.dropped)]
    dresser = Dresser(scene, library, seed, reserved, draft.kept_empty)
    lost = [
        Dropped(thing.given, "what it was to stand on was dropped") for thing in place_surface_items(entries, dresser)
    ]
    if draft.clutter != "none" and dresser.objects:
        add_clutter(
            dresser,
            draft.clutter,
            draft.barred,
            progress,
            MOST_IN_A_WORKPLACE if draft.is_mostly_fixed else MAX_OBJECTS,
        )
    return replace(scene, objects=dresser.objects, dropped=(*scene.dropped, *lost))
