"""The content of scene.json: the final layout, how it differs from the one that was given, and what made it."""

from __future__ import annotations

import math
from collections.abc import Iterator
from importlib.metadata import version

from vipscene_core import catalogue
from vipscene_core.assets.builtin import PLAIN_BOX
from vipscene_core.assets.candidates import turned
from vipscene_core.catalogue.files import user_digests
from vipscene_core.layout import Layout
from vipscene_core.model.draft import Draft
from vipscene_core.model.record import Adjustment, SceneRecord, Substitution
from vipscene_core.model.scene import Scene
from vipscene_core.prompt.request_check import BriefCheck
from vipscene_core.request import Request
from vipscene_core.sources.layout_file import as_json

_NOTICED = 0.005  # metres: smaller changes are not listed


def _substitutions(scene: Scene) -> Iterator[Substitution]:
    for placed in scene.objects.values():
        entry, known = placed.asset.entry, catalogue.find(placed.item.category)
        if known is None or known.name != entry.category:
            used = "a plain box of its size" if entry.id == PLAIN_BOX else f"the nearest kind, {entry.category}"
            yield {"id": placed.id, "category": placed.item.category, "asset": entry.id, "used": used}


def _adjustments(scene: Scene) -> Iterator[Adjustment]:
    for placed in scene.objects.values():
        item, given, change = placed.item, placed.given, Adjustment(id=placed.id)
        if (shift := math.dist(item.position, given.position)) > _NOTICED:
            change["shift"] = round(shift, 3)
        if abs(turn := math.remainder(item.yaw - given.yaw, math.tau)) > 2 * _NOTICED:
            change["turn"] = round(turn, 3)
        if min(math.dist(item.size, size) for size in (given.size, turned(given.size))) > _NOTICED:
            change["given_size"] = given.size
        if len(change) > 1:
            yield change


def scene_record(scene: Scene, draft: Draft, check: BriefCheck, request: Request, library: str) -> SceneRecord:
    """`library` is the fingerprint of the asset library."""
    loose, doors = ([p.item for p in scene.objects.values() if p.pinned == pinned] for pinned in (False, True))
    layout = as_json(Layout(rooms=scene.rooms, objects=tuple(loose)))
    settings, robot = draft.settings, draft.settings.robot
    record: SceneRecord = {
        "format": layout["format"],
        "rooms": layout["rooms"],
        "objects": layout["objects"],
        "doors": as_json(Layout(objects=tuple(doors)))["objects"],
        "substituted": list(_substitutions(scene)),
        "added": [{"id": placed.id, "for": placed.added} for placed in scene.objects.values() if placed.added],
        "adjusted": list(_adjustments(scene)),
        "dropped": [{"id": str(d.item.id), "category": d.item.category, "reason": d.reason} for d in scene.dropped],
        "requests": [each.as_json() for each in check.requests],
        "unmet": [str(each) for each in check.requests if not each.met],
        "short": check.is_short and not request.allow_unmet,
        "matched": dict(check.matched),
        "seed": request.seed,
        "bodies": settings.bodies,
        "clutter": draft.clutter,
        "variation": request.variation,
        "source": draft.origin.source,
        "models": dict(draft.origin.models),
        "library": library,
        "vipscene": version("vipscene"),
        "robot": {"robot_radius": robot.radius, "robot_height": robot.height, "lidar_height": robot.lidar_height},
        "shell": {"seed": settings.shell_seed, "variation": settings.light_variation},
    }
    if robot.loads_sensors:
        record["robot"]["robot_loads_sensors"] = True
    if draft.changes:
        unmet = {each.request for each in check.requests if not each.met}
        record["edits"] = [{"id": each.id, "change": each.what} for each in draft.changes if each.words not in unmet]
    if files := user_digests():
        record["catalogue"] = files
    return record
