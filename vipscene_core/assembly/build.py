"""From a draft to a certified scene: retrieve, refine, dress, certify and repair."""

from __future__ import annotations

from dataclasses import replace
from functools import partial
from pathlib import Path

from sim_export.world import Model, World
from vipscene_core.assembly.export import world_of
from vipscene_core.assembly.refinement.supports import settle
from vipscene_core.assembly.repair.loop import Built, arrange, certify_with_repair
from vipscene_core.assembly.repair.remedies import Remedies
from vipscene_core.assembly.retrieval.selection import retrieve
from vipscene_core.assets.library import Library
from vipscene_core.dressing import dress
from vipscene_core.dressing.variation import vary, vary_lights
from vipscene_core.model.draft import Draft, SurfaceItem
from vipscene_core.model.scene import Placed, Scene
from vipscene_core.request import Request
from vipscene_core.runtime.devices import choose_device
from vipscene_core.runtime.progress import Progress
from vipscene_core.shell import build_shell, hung_doors


def _device(draft: Draft, request: Request) -> str:
    """Unless it is named, only point clouds are worth a GPU: starting one takes longer than refining a room."""
    return choose_device(request.device) if draft.evidence or request.device != "auto" else "cpu"


def _retrieved(
    draft: Draft, library: Library, seed: int, device: str, progress: Progress
) -> tuple[Scene, list[tuple[SurfaceItem, Placed]]]:
    """The rooms with their furniture and doors, and apart from them the surface items."""
    rooms, standing = draft.layout.rooms, len(draft.layout.objects)
    objects = [
        replace(placed, needed=placed.id in draft.needed, added="prompt" if placed.id in draft.added else None)
        for placed in retrieve(draft.items, draft.evidence, library, seed, device, progress, rooms)
    ]
    scene = Scene(rooms, {placed.id: placed for placed in (*objects[:standing], *hung_doors(rooms, draft.items, seed))})
    return scene, list(zip(draft.surface_items, objects[standing:], strict=True))


def _world(request: Request, shell: Model, seed: int, scene: Scene) -> World:
    world = world_of(scene, shell, request.bodies, request.robot)
    return replace(world, lights=vary_lights(world.lights, request.variation, seed))


def build(draft: Draft, request: Request, library: Library, seed: int, folder: Path, progress: Progress) -> Built:
    """Leaves in `folder` the world.sdf that was certified."""
    remedies = Remedies(library, request.robot, _device(draft, request))
    scene, surface_items = _retrieved(draft, library, seed, remedies.device, progress)
    if request.variation:
        scene = vary(settle(scene, library), request.variation, library, seed)
    as_world = partial(_world, request, build_shell(scene.rooms, seed), seed)
    if surface_items or draft.clutter != "none":
        scene = arrange(scene, remedies, progress)
        scene = dress(scene, surface_items, draft.clutter, draft.barred, library, seed, progress)
    return certify_with_repair(scene, as_world, folder, remedies, progress)
