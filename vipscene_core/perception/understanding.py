"""Scene understanding, section 3.1 of the paper: from footage to a layout."""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from dataclasses import replace

import numpy as np

from sim_export.errors import BadInputError
from vipscene_core.footage.frames import Footage, refusal
from vipscene_core.footage.map_frame import in_map_frame
from vipscene_core.model.detections import Recogniser
from vipscene_core.model.observation import Observation
from vipscene_core.perception.account import account
from vipscene_core.perception.check_views import check_views
from vipscene_core.perception.classification.labelling import LabelledInstance, classify, straight_runs
from vipscene_core.perception.furnishing import furnish
from vipscene_core.perception.objects.selection import select
from vipscene_core.perception.posed_frames import posed_frames
from vipscene_core.perception.profile import Profile
from vipscene_core.perception.recording import record
from vipscene_core.perception.room import scale
from vipscene_core.perception.room.rough_scale import rough_camera_height
from vipscene_core.perception.single_view.standpoints import with_depth
from vipscene_core.perception.survey import Survey, survey
from vipscene_core.reconstruction import sensor
from vipscene_core.reconstruction.views import Reconstruction, View
from vipscene_core.runtime.progress import Progress

_MIN_DEPTH = 0.03  # the share of all pixels that must have a depth
_MAX_DISTANCE = 80.0  # camera heights to the median point. Beyond it, what was taken for the floor is none.
_FAR_TOO_LARGE = 0.6  # a scale factor. Under it the survey has dropped furniture for its size, and is made again.


def _upright(
    footage: Footage, profile: Profile, device: str, camera_height: float | None, progress: Progress
) -> tuple[Reconstruction, bool, Recogniser]:
    """Views with depth, upright and roughly in metres, whether the floor was seen, and their recogniser."""
    built = sensor.reconstruct(footage, profile.geometry, device, progress)
    recogniser = profile.recogniser(device, progress)
    if inferred := bool(built.standpoints):
        built, recogniser = with_depth(built, recogniser, profile.tracker, camera_height, device, progress)
    depths = np.array([view.depth[::4, ::4] for view in built.views])
    if np.mean(depths > 0) < _MIN_DEPTH:
        raise refusal(footage.path, "almost nothing in the frames has a measurable depth")
    learned = None if built.metric or camera_height else profile.gauge(built.views, device, progress)
    progress("level", 0.0)
    views, floor_seen = (list(built.views), False) if inferred else profile.floor(built.views, device, progress)
    if scale.camera_height(views) * _MAX_DISTANCE < np.median(depths[depths > 0]):
        raise refusal(footage.path, "no floor was found under the camera")
    if not built.metric:
        height = camera_height or scale.USUAL_CAMERA_HEIGHT
        if not (camera_height or learned or inferred):
            height = rough_camera_height(views, recogniser, device, progress)
        guess = learned or height / scale.camera_height(views)
        views = [view.moved(np.eye(3), np.zeros(3), guess) for view in views]
    return replace(built, views=views), floor_seen, recogniser


def _furniture(footage: Footage, seen: Survey) -> list[LabelledInstance]:
    if not (found := select([classify(run) for instance in seen.instances for run in straight_runs(instance)])):
        raise refusal(footage.path, "no furniture was recognised")
    return found


def _known_scale(footage: Footage, found: list[LabelledInstance], heights: Mapping[str, float]) -> float:
    if (factor := scale.from_known_heights(found, heights)) is None:
        kinds = ", ".join(sorted({labelled.category.name for labelled in found}))
        raise BadInputError(f"{footage.path}: known_size names {', '.join(heights)}, but what was found is: {kinds}.")
    return factor


def understand(
    footage: Footage,
    profile: Profile,
    device: str,
    camera_height: float | None,
    known_heights: Mapping[str, float],
    progress: Progress,
) -> Observation:
    built, floor_seen, recogniser = _upright(footage, profile, device, camera_height, progress)

    def surveyed(views: Sequence[View]) -> tuple[Survey, scale.Scale]:
        seen = survey(
            views, built.noise, recogniser, profile.tracker, device, progress, redundant=not built.joined_photos
        )
        progress("scale", 0.0)
        if not floor_seen and not built.single_viewpoint:
            seen = seen.lifted(scale.hidden_floor(seen.views, seen.instances, built.metric, camera_height))
        if built.metric:
            return seen, scale.Scale(1.0, "depth" if footage.kind == "rgbd" else "poses")
        if camera_height:
            return seen, scale.Scale(camera_height / scale.camera_height(seen.views), "camera_height")
        return seen, profile.scale(seen.views, seen.instances)

    seen, metres = surveyed(built.views)
    if metres.factor < _FAR_TOO_LARGE and not built.single_viewpoint:
        seen, metres = surveyed([view.moved(np.eye(3), np.zeros(3), metres.factor) for view in built.views])
    seen = seen.scaled(metres.factor)
    found = _furniture(footage, seen)
    if known_heights and not built.metric:
        metres = scale.Scale(_known_scale(footage, found, known_heights), "known_size")
        seen, found = seen.scaled(metres.factor), [labelled.scaled(metres.factor) for labelled in found]

    furnished = furnish(seen, found, recogniser, metres.error or 0.0, progress)
    seen = seen.scaled(furnished.scale)
    layout, evidence = record(seen, furnished, profile.embedder(device, progress))
    source = account(footage, built, seen, metres, furnished.room, layout.rooms[0], floor_seen)
    if built.metric:
        source["chance_of_metres"] = round(scale.chance_of_metres(seen.instances), 2)
    checks = check_views(seen, recogniser, progress)
    models = {"geometry": built.method, "scale": metres.source, **recogniser.models, **profile.models}
    poses = {view.index: view.world_from_camera for view in seen.views}
    return in_map_frame(
        Observation(layout, source, models, evidence, posed_frames(seen), checks=checks), footage, poses
    )
