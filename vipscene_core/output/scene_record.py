"""What scene.json says of a scene: its layout, and all in which that differs from the one that was given."""

from __future__ import annotations

import math
from collections.abc import Iterator
from typing import Any

from vipscene_core import catalogue
from vipscene_core.assets.builtin import PLAIN_BOX
from vipscene_core.assets.candidates import turned
from vipscene_core.layout import Layout
from vipscene_core.model.scene import Scene
from vipscene_core.sources.layout_file import as_json

_NOTICED = 0.005  # metres: smaller changes are not listed


def _substitutions(scene: Scene) -> Iterator[dict[str, Any]]:
    for placed in scene.objects.values():
        entry, known = placed.asset.entry, catalogue.find(placed.item.category)
        if known is None or known.name != entry.category:
            used = "a plain box of its size" if entry.id == PLAIN_BOX else f"the nearest kind, {entry.category}"
            yield {"id": placed.id, "category": placed.item.category, "asset": entry.id, "used": used}


def _adjustments(scene: Scene) -> Iterator[dict[str, Any]]:
    for placed in scene.objects.values():
        item, given, change = placed.item, placed.given, {}
        if (shift := math.dist(item.position, given.position)) > _NOTICED:
            change["shift"] = round(shift, 3)
        if abs(turn := math.remainder(item.yaw - given.yaw, math.tau)) > 2 * _NOTICED:
            change["turn"] = round(turn, 3)
        resized = min(math.dist(item.size, size) for size in (given.size, turned(given.size))) > _NOTICED
        if change or resized:
            yield {"id": placed.id, **change, **({"given_size": given.size} if resized else {})}


def scene_record(scene: Scene) -> dict[str, Any]:
    loose, doors = ([p.item for p in scene.objects.values() if p.pinned == pinned] for pinned in (False, True))
    return as_json(Layout(rooms=scene.rooms, objects=tuple(loose))) | {
        "doors": as_json(Layout(objects=tuple(doors)))["objects"],
        "substituted": list(_substitutions(scene)),
        "added": [{"id": placed.id, "for": placed.added} for placed in scene.objects.values() if placed.added],
        "adjusted": list(_adjustments(scene)),
        "dropped": [{"id": d.item.id, "category": d.item.category, "reason": d.reason} for d in scene.dropped],
    }
