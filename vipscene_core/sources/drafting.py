"""From a request's inputs to a draft: the layout prior's, or the source's with what the prompt adds to it."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import replace

from vipscene_core.assembly.refinement.walls import fitted_room
from vipscene_core.assets.library import Library
from vipscene_core.dressing.variation import vary_rooms
from vipscene_core.editing.apply import edited
from vipscene_core.model.draft import Draft, Origin, WorldSettings
from vipscene_core.model.observation import Observation
from vipscene_core.networks.choice import LANGUAGE
from vipscene_core.prior.sampling import complete, sample
from vipscene_core.prompt.brief import Brief, rooms_for
from vipscene_core.prompt.reading.meaning import MODEL
from vipscene_core.request import Clutter, Request
from vipscene_core.runtime.progress import Progress
from vipscene_core.sources.inputs import edits_of
from vipscene_core.sources.stored_world import kept_settings


def _clutter(request: Request, brief: Brief | None) -> Clutter:
    """With a source alone, nothing is invented."""
    if request.clutter or not brief:
        return request.clutter or ("normal" if request.variation else "none")
    return brief.clutter or ("none" if all(room.bare for room in brief.rooms) else "normal")


def _barred(brief: Brief, homes: Sequence[int], rooms: int) -> dict[int, frozenset[str]]:
    """`homes` has the layout's room for each of the brief's. One that the prompt does not name gets its exclusions."""
    excluded = [want.covers | {want.category} for want in brief.wants if not want.count]
    named = {room: [brief.barred(wish) for wish, home in enumerate(homes) if home == room] for room in range(rooms)}
    return {room: frozenset().union(*(sets or excluded)) for room, sets in named.items()}


def _recorded(origin: Origin, request: Request, brief: Brief | None) -> Origin:
    """With the source's name, the prompt, and the model that read it."""
    source, models = origin.source.copy(), dict(origin.models)
    if request.source:
        source["name"] = request.source.name
    if request.prompt.strip():
        source["prompt"] = request.prompt
    if brief:
        if LANGUAGE in request.models:
            models[LANGUAGE] = request.models[LANGUAGE]
        elif brief.matched or brief.missing:
            models["meaning"] = MODEL
    return replace(origin, source=source, models=models)


def _observed(
    observation: Observation,
    request: Request,
    brief: Brief | None,
    settings: WorldSettings,
    library: Library,
    seed: int,
) -> Draft:
    given = observation.layout
    layout = given if given.rooms else given.but(rooms=(fitted_room(given.objects),))
    if edits := edits_of(request):
        draft = edited(layout, edits, library, settings.robot, seed)
    else:
        draft = complete(layout, brief, settings.robot, seed) if brief else Draft(layout)
    return replace(
        draft,
        layout=draft.layout.but(rooms=vary_rooms(draft.layout.rooms, request.variation, seed)),
        added=frozenset(str(item.id) for item in draft.items) - {item.id for item in given.objects},
        evidence=observation.evidence,
        barred=_barred(brief, rooms_for(brief, layout.rooms), len(layout.rooms)) if brief else {},
        origin=Origin(observation.source, observation.models, given, observation.frames, observation.files),
    )


def _sampled(request: Request, brief: Brief, seed: int, progress: Progress) -> Draft:
    draft = sample(brief, request.robot, seed, progress, must_fit=not request.allow_unmet)
    return replace(draft, barred=_barred(brief, range(len(brief.rooms)), len(draft.layout.rooms)))


def make_draft(
    request: Request,
    brief: Brief | None,
    observation: Observation | None,
    library: Library,
    seed: int,
    progress: Progress,
) -> Draft:
    settings = WorldSettings(request.bodies, request.robot, seed, request.variation)
    settings = kept_settings(request, settings) if edits_of(request) else settings
    if observation is None:
        assert brief is not None, "a request has a prompt or a source"
        draft = _sampled(request, brief, seed, progress)
    else:
        draft = _observed(observation, request, brief, settings, library, seed)
    return replace(
        draft, clutter=_clutter(request, brief), origin=_recorded(draft.origin, request, brief), settings=settings
    )
