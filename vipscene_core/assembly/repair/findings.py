"""What is done about a failed check: nudge, try the next asset, shrink and, last of all, drop."""

from __future__ import annotations

from collections.abc import Mapping

import numpy as np

from sim_export.certificate import Check, Finding
from sim_export.pose import vec3
from vipscene_core.assembly.refinement.refine import GAP
from vipscene_core.assembly.refinement.regions import support_region
from vipscene_core.assembly.refinement.visual_overlap import parting_shift
from vipscene_core.assembly.repair.access import step_aside
from vipscene_core.assembly.repair.remedies import NUDGE, Remedies, least_missed, least_size
from vipscene_core.assets.rebuilding import rebuilt
from vipscene_core.layout import FLOOR, WALL
from vipscene_core.model.scene import CLUTTER, Placed, Scene


def _nudged(scene: Scene, placed: Placed, check: str, finding: Finding, remedies: Remedies) -> Scene | None:
    """Out of the robot's way, out of another's visuals or a door's sweep, or towards the middle of its support."""
    if check == "access":
        lift = remedies.robot.height + GAP - placed.item.position[2]
        if placed.item.support == WALL and 0 < lift < NUDGE and remedies.may(placed, "lift"):
            return scene.shifted(placed.id, (0.0, 0.0, lift))
        shift = step_aside(placed, scene, remedies.robot) if remedies.may(placed, "step aside", 3) else None
        return shift and scene.shifted(placed.id, shift)
    if check == "visual_overlap":
        other = scene.objects.get(next(name for name in finding.models if name != placed.id))
        shift = parting_shift(placed, other, scene) if other and remedies.may(placed, "part", 2) else None
        return shift and scene.shifted(placed.id, shift)
    opener = scene.objects.get(finding.models[0])
    if check == "joints" and opener and opener is not placed and remedies.may(placed, "give way", 3):
        return scene.shifted(placed.id, vec3(opener.item.pose.rotation[:, 0] * NUDGE))
    region = support_region(placed, scene)
    if region is not None and remedies.may(placed, "centre"):
        inwards = np.subtract(region.representative_point().coords[0], placed.item.position[:2])
        if (distance := np.linalg.norm(inwards)) > GAP:
            return scene.shifted(placed.id, vec3((*inwards * min(1, NUDGE / distance), 0)))
    return None


def _restyled(scene: Scene, placed: Placed, check: str, finding: Finding, remedies: Remedies) -> Scene | None:
    """Its own asset, its bearer's, or that of what it blocks. A parametric one stands surest; a mesh has no doors."""
    others = [*scene.bearers(placed.id)[1:2], *(name for name in finding.models if name != placed.id)]
    for each in (placed, *(scene.objects[name] for name in others if name in scene.objects)):
        options = sorted(each.options, key=lambda entry: entry.joints if check == "joints" else not entry.parametric)
        if options and each.given.asset is None and not each.is_immovable and remedies.may(each, "asset", 2):
            return scene.updated([rebuilt(each, remedies.library, options[0])])
    return None


def _repaired(scene: Scene, placed: Placed, check: str, finding: Finding, remedies: Remedies) -> Scene:
    if placed.added == CLUTTER:
        return scene.without(placed.id, "")
    if nudged := _nudged(scene, placed, check, finding, remedies):
        return nudged
    if check != "access" and (restyled := _restyled(scene, placed, check, finding, remedies)):
        return restyled
    if check != "access" and placed.item.support != FLOOR and FLOOR in placed.category.supports:
        return scene.updated([placed.but(support=FLOOR)])
    least, size = least_size(placed), placed.item.size
    smaller = vec3((*size[:2], least[2]) if check == "stability" else (*least[:2], size[2]))
    if smaller != size and remedies.may(placed, "shrink to least"):
        return scene.updated([remedies.resized(placed, smaller)])
    return scene.without(placed.id, f"it failed the check {check}: {finding.reason}")


def repair(scene: Scene, checks: Mapping[str, Check], remedies: Remedies) -> Scene:
    """Take one step on each object that the checks of `scene` fault. A load is not blamed for its bearer."""
    blamed: dict[str, tuple[str, Finding]] = {}
    for name, check in checks.items():
        for finding in check.offenders:
            for placed in least_missed(scene.objects[each] for each in finding.models if each in scene.objects)[:1]:
                blamed.setdefault(placed.id, (name, finding))
    for name in [name for name in blamed if not any(under in blamed for under in scene.bearers(name)[1:])]:
        if name in scene.objects:
            before, scene = scene, _repaired(scene, scene.objects[name], *blamed[name], remedies)
            remedies.note_conflict(before, scene, blamed[name][1].models)
    return scene
