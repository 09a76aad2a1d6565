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
from vipscene_core.dressing.scenery import with_coarse_furniture, with_fixed_things, with_rigid_furniture
from vipscene_core.dressing.variation import vary, vary_lighting
from vipscene_core.model.articulation import as_set
from vipscene_core.model.draft import Draft, SurfaceItem, WorldSettings
from vipscene_core.model.ids import with_names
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
    rooms, standing = with_names(draft.layout.rooms), len(draft.layout.objects)
    objects = [
        replace(
            placed,
            asset=as_set(placed.asset, placed.item),
            locked=placed.id in draft.locked,
            needed=placed.id in draft.needed,
            added="prompt" if placed.id in draft.added else None,
        )
        for placed in retrieve(draft.items, draft.evidence, library, seed, device, progress, rooms)
    ]
    doors = hung_doors(rooms, draft.items, draft.settings.shell_seed)
    scene = Scene(rooms, {placed.id: placed for placed in (*objects[:standing], *doors)})
    return scene, list(zip(draft.surface_items, objects[standing:], strict=True))


def _world(settings: WorldSettings, shell: Model, scene: Scene) -> World:
    world = world_of(scene, shell, settings.bodies, settings.robot)
    return vary_lighting(world, settings.light_variation, settings.shell_seed)


def build(draft: Draft, request: Request, library: Library, seed: int, folder: Path, progress: Progress) -> Built:
    """Leaves in `folder` the world.sdf that was certified."""
    remedies = Remedies(library, draft.settings.robot, _device(draft, request))
    scene, surface_items = _retrieved(draft, library, seed, remedies.device, progress)
    if request.variation:
        scene = vary(settle(scene, library), request.variation, library, seed)
    as_world = partial(_world, draft.settings, build_shell(scene.rooms, draft.settings.shell_seed))
    kept = draft.needed | {str(item.id) for item in (draft.origin.given.objects if draft.origin.given else ())}
    if draft.is_mostly_fixed:
        scene = with_rigid_furniture(scene, kept, seed)
    if surface_items or draft.clutter != "none":
        scene = arrange(scene, remedies, progress)
        scene = dress(scene, surface_items, draft, library, seed, progress)
    if draft.is_mostly_fixed:
        scene = with_coarse_furniture(with_fixed_things(scene, kept, seed), kept)
    return certify_with_repair(scene, as_world, folder, remedies, progress)
