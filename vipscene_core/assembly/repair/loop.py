"""The bounded loop of refine, certify and repair."""

from __future__ import annotations

import shutil
from collections.abc import Callable
from dataclasses import dataclass, replace
from functools import partial
from pathlib import Path

from sim_export.certificate import Certificate, Check, Finding, certify
from sim_export.certificate.verdict import TOLERANCE
from sim_export.folder import MODELS, write_sdf
from sim_export.world import World
from sim_export.writers.meshfiles import MeshFiles
from vipscene_core.assembly.refinement.overlap import overlaps
from vipscene_core.assembly.refinement.overlap_fixes import fix_overlaps
from vipscene_core.assembly.refinement.refine import refine
from vipscene_core.assembly.refinement.regions import boundary_losses
from vipscene_core.assembly.refinement.supports import settle
from vipscene_core.assembly.refinement.visual_overlap import visual_overlaps
from vipscene_core.assembly.repair.conflicts import lower, resolve_conflicts
from vipscene_core.assembly.repair.findings import repair
from vipscene_core.assembly.repair.remedies import Remedies
from vipscene_core.assembly.repair.undo import take_back
from vipscene_core.model.scene import Scene
from vipscene_core.model.visuals import VISUAL_TOLERANCE
from vipscene_core.runtime.progress import Progress

_REFINEMENTS = 60
_PARTINGS = 8
_CERTIFICATES = 12


@dataclass(frozen=True)
class Built:
    scene: Scene
    world: World
    meshes: MeshFiles
    certificate: Certificate


def arrange(scene: Scene, remedies: Remedies, progress: Progress) -> Scene:
    """Settle and refine a scene, relieving each jam, until nothing overlaps or leaves its room."""
    library, device = remedies.library, remedies.device
    for attempt in range(_REFINEMENTS):
        scene = settle(take_back(scene, remedies), library)
        if attempt == 0 and (eased := fix_overlaps(scene, library, device)) is not scene:
            scene = settle(eased, library)
        remedies.remember(scene)
        while (lowered := lower(scene, remedies)) is not scene:
            scene = settle(lowered, library)
        refined = refine(scene, device, partial(progress, "refine", attempt / (attempt + 3)))
        if not refined.faults:
            break
        scene = resolve_conflicts(scene, refined, remedies)
    return refined.scene


def _check_visuals(scene: Scene) -> Check:
    cuts: list[Finding] = []
    as_before: list[Finding] = []  # in the world that an edit starts from
    for first, second in visual_overlaps(scene):
        finding = Finding((first.id, second.id), f"their visuals cut each other by over {VISUAL_TOLERANCE:g} m")
        (as_before if first.is_immovable and second.is_immovable else cuts).append(finding)
    return Check.from_findings(cuts, 0, [len(cuts)], "pairs", as_before)


def _arranged_apart(scene: Scene, remedies: Remedies, progress: Progress) -> tuple[Scene, Check]:
    """Arranged, and with no visuals that cut each other. That is cheap to check, so it does not wait for the engine."""
    for remaining in reversed(range(_PARTINGS)):
        scene = arrange(scene, remedies, progress)
        visuals = _check_visuals(scene)
        if not (visuals.offenders and remaining):
            break
        scene = repair(scene, {"visual_overlap": visuals}, remedies)
    return scene, visuals


def with_losses(certificate: Certificate, scene: Scene, device: str) -> Certificate:
    """Add Eq. 2's overlap and boundary losses, as they are on the final scene."""
    losses = {
        "overlap_loss": Check.measuring(overlaps(list(scene.objects.values()), device), TOLERANCE, "overlap"),
        "boundary_loss": Check.measuring(boundary_losses(scene), TOLERANCE, "leaves the rooms"),
    }
    return replace(certificate, checks={**certificate.checks, **losses})


def certify_with_repair(
    scene: Scene, as_world: Callable[[Scene], World], folder: Path, remedies: Remedies, progress: Progress
) -> Built:
    """Leave in `folder` the world.sdf of the last attempt, which is the one that the certificate is for."""
    for remaining in reversed(range(_CERTIFICATES)):
        scene, visuals = _arranged_apart(scene, remedies, progress)
        progress("certify", 0.0)
        world = as_world(scene)
        shutil.rmtree(folder / MODELS, ignore_errors=True)
        meshes = write_sdf(world, folder)
        certificate = with_losses(certify(folder, progress=partial(progress, "certify")), scene, remedies.device)
        certificate = replace(certificate, checks={**certificate.checks, "visual_overlap": visuals})
        if certificate.certified or not remaining or (repaired := repair(scene, certificate.checks, remedies)) is scene:
            break
        scene = repaired
    return Built(scene, world, meshes, certificate)
