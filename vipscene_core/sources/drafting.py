"""From a request's inputs to a draft: the layout prior's, or the source's with what the prompt adds to it."""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from dataclasses import replace

import shapely

from sim_export.world import Robot
from vipscene_core.assembly.refinement.walls import fitted_room
from vipscene_core.assets.library import Library
from vipscene_core.catalogue.rooms import building_kinds, kind_named, room_kinds
from vipscene_core.dressing.scenery import with_held_doors
from vipscene_core.dressing.variation import vary_doors, vary_rooms
from vipscene_core.editing.apply import edited
from vipscene_core.layout import Layout
from vipscene_core.model.draft import Draft, Origin, WorldSettings
from vipscene_core.model.observation import Observation
from vipscene_core.networks.choice import LANGUAGE
from vipscene_core.prior.completion import complete
from vipscene_core.prior.sampling import sample
from vipscene_core.prompt.brief import Brief, rooms_for
from vipscene_core.prompt.styles import combined
from vipscene_core.request import Clutter, Request
from vipscene_core.runtime.progress import Progress
from vipscene_core.sources.inputs import edits_of
from vipscene_core.sources.stored_world import stored_settings

_LARGE_WORKPLACE = 150.0  # square metres, from which its furniture and clutter would be too many free bodies
_FLOOR_EACH, _FEWEST, _MOST = 30.0, 2, 20  # square metres a person, and bounds, where a prompt gives no number


def _people(request: Request, brief: Brief | None, draft: Draft, stored: int) -> int:
    """The field has the last word, and then the prompt."""
    if request.people is not None:
        return request.people
    if not brief or not brief.people:
        return stored
    usual = min(max(round(sum(room.polygon.area for room in draft.layout.rooms) / _FLOOR_EACH), _FEWEST), _MOST)
    return sum(usual if group is None else group for group in brief.people)


def _clutter(request: Request, brief: Brief | None) -> Clutter:
    """With a source alone, nothing is invented."""
    if request.clutter or not brief:
        return request.clutter or ("normal" if request.variation else "none")
    return brief.clutter or ("none" if all(room.bare for room in brief.rooms) else "normal")


def _barred(brief: Brief, homes: Sequence[int], rooms: int) -> dict[int, frozenset[str]]:
    """`homes` has the layout's room for each of the brief's. One that the prompt does not name gets its exclusions."""
    excluded = [want.covers | {want.category} for want in brief.wants if not want.count]
    named = {room: [brief.barred(wish) for wish, home in enumerate(homes) if home == room] for room in range(rooms)}
    return {room: brief.counted().union(*(sets or excluded)) for room, sets in named.items()}


def _kept_empty(draft: Draft, request: Request, brief: Brief) -> frozenset[str]:
    """The furniture that is to be empty, and all in the tidy rooms of a building that has other rooms too."""
    asked = {key for key, want in draft.wants.items() if brief.wants[want].is_empty}
    rooms = zip(brief.rooms, rooms_for(brief, draft.layout.rooms), strict=True)
    tidy = [draft.layout.rooms[index].polygon for wish, index in rooms if combined(wish.styles).clutter == "none"]
    floor = shapely.union_all([] if request.clutter else tidy)
    return frozenset(asked | {str(item.id) for item in draft.layout.objects if floor.intersects(item.footprint)})


def _is_large_workplace(draft: Draft, brief: Brief) -> bool:
    """A home of any size is none."""
    building, rooms = building_kinds().get(str(brief.building)), draft.layout.rooms
    if building:
        return bool(building.corridor) and sum(room.polygon.area for room in rooms) >= _LARGE_WORKPLACE
    filled = (room for room in rooms if room_kinds()[kind_named(room.kind)].layout)
    return sum(room.polygon.area for room in filled) >= _LARGE_WORKPLACE


def _recorded(origin: Origin, request: Request, brief: Brief | None) -> Origin:
    """With the source's name, the prompt, and the model that read it."""
    source, models = origin.source.copy(), dict(origin.models)
    if request.source:
        source["name"] = request.source.name
    if request.prompt.strip():
        source["prompt"] = request.prompt
    if brief and LANGUAGE in request.models:
        models[LANGUAGE] = request.models[LANGUAGE]
    return replace(origin, source=source, models=models)


def _observed(observation: Observation, draft: Draft, request: Request, brief: Brief | None, seed: int) -> Draft:
    """The draft that was made from an observation, with what it knows of that."""
    given, rooms = observation.layout, draft.layout.rooms
    return replace(
        draft,
        layout=draft.layout.but(rooms=vary_rooms(rooms, request.variation, seed)),
        added=frozenset(str(item.id) for item in draft.items) - {item.id for item in given.objects},
        evidence=observation.evidence,
        barred=_barred(brief, rooms_for(brief, rooms), len(rooms)) if brief else {},
        origin=Origin(observation.source, observation.models, given, observation.frames, observation.files),
    )


def _mapped(layout: Layout, brief: Brief | None, robot: Robot, seed: int) -> Draft:
    """The obstacles that stay are locked: the robot's own map has them there."""
    from vipscene_core.sources.maps.furnishing import interpreted

    draft = (
        complete(interpreted(layout, brief, robot, seed), brief, robot, seed, fills_all=True)
        if brief
        else Draft(layout)
    )
    mapped = [item for item in draft.layout.objects if item.observed]
    locked, needed = ({str(item.id) for item in mapped if item.fixed == fixed} for fixed in (True, False))
    return replace(draft, locked=frozenset(locked), needed=draft.needed | needed)


def _sampled(request: Request, brief: Brief, seed: int, progress: Progress) -> Draft:
    draft = sample(brief, request.robot, seed, progress, must_fit=not request.allow_unmet)
    return replace(draft, barred=_barred(brief, range(len(brief.rooms)), len(draft.layout.rooms)))


def make_draft(
    request: Request,
    brief: Brief | None,
    observation: Observation | None,
    library: Library,
    seed: int,
    given_up: Mapping[str, str],
    progress: Progress,
) -> Draft:
    """`given_up` has the edits that are not to be tried again, each with why it failed."""
    is_addition = request.prompt.strip() or request.tasks or request.people is not None
    stored = stored_settings(request) if is_addition and not request.variation else None
    settings = stored or WorldSettings(request.bodies, request.robot, seed, request.variation)
    if observation is None:
        assert brief is not None, "a request has a prompt or a source"
        draft = _sampled(request, brief, seed, progress)
    else:
        layout = observation.layout
        layout = layout if layout.rooms else layout.but(rooms=(fitted_room(layout.objects),))
        if edits := edits_of(request):
            draft = edited(layout, edits, library, settings.robot, seed, given_up)
        elif observation.source.get("kind") == "map":
            draft = _mapped(layout, brief, settings.robot, seed)
        else:
            draft = complete(layout, brief, settings.robot, seed) if brief else Draft(layout)
        draft = _observed(observation, draft, request, brief, seed)
    draft = replace(draft, kept_empty=_kept_empty(draft, request, brief)) if brief else draft
    if request.variation:
        draft = replace(draft, layout=draft.layout.but(rooms=vary_doors(draft.layout.rooms, request.variation, seed)))
    clutter = request.clutter or ("none" if stored else _clutter(request, brief))  # a finished world has its clutter
    if brief and settings.bodies != "dynamic" and clutter != "dense":
        draft = replace(draft, is_mostly_fixed=_is_large_workplace(draft, brief))
    if draft.is_mostly_fixed and observation is None:
        draft = replace(draft, layout=draft.layout.but(rooms=with_held_doors(draft.layout.rooms, seed)))
    settings = replace(settings, people=_people(request, brief, draft, settings.people))
    return replace(draft, clutter=clutter, origin=_recorded(draft.origin, request, brief), settings=settings)
