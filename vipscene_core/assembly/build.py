"""From a brief or an observation to a certified world: place, retrieve, refine, dress, certify and repair."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass, replace
from functools import cached_property, partial
from pathlib import Path

from sim_export.world import Model, Robot, World
from vipscene_core.assembly.export import world_of
from vipscene_core.assembly.refinement.supports import settle
from vipscene_core.assembly.refinement.walls import fitted_room
from vipscene_core.assembly.repair.loop import Judged, arrange, certify_with_repair
from vipscene_core.assembly.repair.remedies import Remedies
from vipscene_core.assembly.retrieval.selection import retrieve
from vipscene_core.assets.library import Library
from vipscene_core.dressing import dress
from vipscene_core.dressing.variation import vary, vary_lights, vary_rooms
from vipscene_core.layout import Room
from vipscene_core.model.draft import Draft, Order
from vipscene_core.model.observation import Observation
from vipscene_core.model.scene import Placed, Scene
from vipscene_core.prior.sampling import complete, sample
from vipscene_core.prompt.brief import Brief, rooms_for
from vipscene_core.prompt.check import Verdict, judge
from vipscene_core.request import Clutter, Request
from vipscene_core.runtime.devices import choose_device
from vipscene_core.runtime.progress import Progress
from vipscene_core.runtime.seeds import derive_seed
from vipscene_core.shell import build_shell, hung_doors

_SEEDS = 3  # that are tried for a prompt's world before it is given up as short


@dataclass(frozen=True)
class Job:
    """A request with its inputs read, and the defaults that depend on them."""

    request: Request
    brief: Brief | None
    observation: Observation | None
    progress: Progress

    @cached_property
    def library(self) -> Library:
        return Library()

    @cached_property
    def device(self) -> str:
        """Unless it is named, only clouds are worth a card: starting one takes longer than refining a room."""
        has_clouds = self.observation is not None and bool(self.observation.evidence)
        return choose_device(self.request.device) if has_clouds or self.request.device != "auto" else "cpu"

    @property
    def robot(self) -> Robot:
        request = self.request
        demanded = request.source is None if request.require_access is None else request.require_access
        return Robot(request.robot_radius, request.robot_height, request.lidar_height, demanded)

    @property
    def clutter(self) -> Clutter:
        """With a source alone, nothing is invented."""
        if self.request.clutter or not self.brief:
            return self.request.clutter or ("normal" if self.request.variation else "none")
        return self.brief.clutter or ("none" if all(room.bare for room in self.brief.rooms) else "normal")

    def barred(self, rooms: Sequence[Room], index: int) -> frozenset[str]:
        """What the prompt lets nothing add to a room of the layout. In one that it does not name, its exclusions."""
        if self.brief is None:
            return frozenset()
        homes = rooms_for(self.brief, rooms) if self.observation else range(len(self.brief.rooms))
        named = [self.brief.barred(wish) for wish, home in enumerate(homes) if home == index]
        return frozenset().union(*(named or (w.covers | {w.category} for w in self.brief.wants if not w.count)))


@dataclass(frozen=True)
class Built:
    draft: Draft
    judged: Judged
    verdicts: Sequence[Verdict]

    @property
    def is_short(self) -> bool:
        return any(verdict.binding and not verdict.met for verdict in self.verdicts)


def _draft(job: Job, seed: int) -> Draft:
    """The layout: the prior's, or the source's with what the prompt adds to it."""
    if job.observation is None:
        assert job.brief is not None
        return sample(job.brief, job.robot, seed, job.progress, must_fit=not job.request.allow_unmet)
    layout = job.observation.layout
    layout = layout if layout.rooms else layout.but(rooms=(fitted_room(layout.objects),))
    return complete(layout, job.brief, job.robot, seed) if job.brief else Draft(layout)


def _retrieved(job: Job, draft: Draft, seed: int) -> tuple[Scene, list[tuple[Order, Placed]]]:
    """The rooms with their furniture and doors, and apart from them the small things that were ordered."""
    variation, library = job.request.variation, job.library
    rooms = vary_rooms(draft.layout.rooms, variation * (job.observation is not None), seed)
    items = (*draft.layout.objects, *(order.item for order in draft.orders))
    evidence = job.observation.evidence if job.observation else {}
    known = {item.id for item in (job.observation.layout.objects if job.observation else items)}
    objects = [
        replace(placed, needed=placed.id in draft.needed, added=None if placed.id in known else "prompt")
        for placed in retrieve(items, evidence, library, seed, job.device, job.progress, rooms)
    ]
    standing = len(draft.layout.objects)
    scene = Scene(rooms, {placed.id: placed for placed in (*objects[:standing], *hung_doors(rooms, items, seed))})
    scene = vary(settle(scene, library), variation, library, seed) if variation else scene
    return scene, list(zip(draft.orders, objects[standing:], strict=True))


def _world(job: Job, shell: Model, seed: int, scene: Scene) -> World:
    world = world_of(scene, shell, job.request.bodies, job.robot)
    return replace(world, lights=vary_lights(world.lights, job.request.variation, seed))


def _attempt(job: Job, seed: int, folder: Path) -> Built:
    remedies, progress = Remedies(job.library, job.robot, job.device), job.progress
    draft = _draft(job, seed)
    scene, orders = _retrieved(job, draft, seed)
    as_world = partial(_world, job, build_shell(scene.rooms, seed), seed)
    if orders or job.clutter != "none":
        scene = arrange(scene, remedies, progress)
        scene = dress(scene, orders, job.clutter, partial(job.barred, draft.layout.rooms), job.library, seed, progress)
    judged = certify_with_repair(scene, as_world, folder, remedies, progress)
    verdicts = judge(job.brief, judged.scene, draft.wants, sampled=job.observation is None) if job.brief else []
    return Built(draft, judged, verdicts)


def build(job: Job, folder: Path) -> Built:
    """Leaves its world.sdf in `folder`. A prompt's world that fails or falls short is tried again with other seeds."""
    seed = job.request.seed
    for attempt in range(1, _SEEDS if job.brief else 1):
        built = _attempt(job, seed, folder)
        if built.judged.certificate.certified and not built.is_short:
            return built
        seed = derive_seed(job.request.seed, "again", attempt)
    return _attempt(job, seed, folder)
