"""Taking back what was done to an object for the sake of another that has since been dropped."""

from __future__ import annotations

from dataclasses import replace

import numpy as np

from sim_export.pose import vec3
from vipscene_core.assembly.repair.remedies import Remedies
from vipscene_core.model.scene import Placed, Scene

_TIMES = 2  # that one object may be put back, so that two cannot take turns for ever


def _put_back(scene: Scene, original: Placed) -> Scene:
    """What rests on it now moves with it."""
    if now := scene.objects.get(original.id):
        scene = scene.shifted(original.id, vec3(np.subtract(original.item.position, now.item.position)))
    if original.parent is not None and original.parent not in scene.objects:
        original = original.but(support=None)
    dropped = tuple(each for each in scene.dropped if each.item.id != original.id)
    return replace(scene.updated([original]), dropped=dropped)


def take_back(scene: Scene, remedies: Remedies) -> Scene:
    """Restore each object that was moved, shrunk or dropped for one that is gone, and what it had carried."""
    gone = {str(dropped.item.id) for dropped in scene.dropped}
    for original in remedies.gave_way_to(gone):
        if remedies.may(original, "take back", _TIMES):
            load = remedies.original_load(original.id) if original.id in gone else []
            for each in (original, *(each for each in load if each.id in scene.objects)):
                scene = _put_back(scene, each)
            remedies.forget(original)
    return scene
