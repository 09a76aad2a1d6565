"""`source.agreement`: how well a finished world's meshes, seen from the footage's cameras, match its frames."""

from __future__ import annotations

import tempfile
from collections.abc import Sequence
from dataclasses import replace
from pathlib import Path

import numpy as np
import shapely
from scipy.ndimage import maximum_filter, minimum_filter

from sim_export.pose import Array
from sim_export.triangles import Triangles
from sim_export.world import Model, World
from vipscene_core.assembly.build import build
from vipscene_core.assembly.repair.loop import Built
from vipscene_core.assets.library import Library
from vipscene_core.layout import Room
from vipscene_core.model.draft import Draft
from vipscene_core.model.observation import CheckView, Observation
from vipscene_core.model.scene import Scene
from vipscene_core.request import Request
from vipscene_core.runtime.cache import Arrays, cached_arrays
from vipscene_core.runtime.progress import Progress

_NEAR, _NOISES = 0.18, 2.0  # a depth agrees within these metres, plus so many times the depths' noise
_WINDOW = 3  # rays, each way, of which any may explain a pixel: an asset is never the very shape that was filmed
_OTHER_KIND = 0.5  # the credit for an object of another kind
_LEAST_DEPTH = 0.1  # of a view's pixels. With less, the missing ones count as disagreeing.
_HELD_OUT = 2.0  # the weight of a view that the fit did without, against one of its own
_VERSION = 2  # of the cached figures: raise it when the measure changes
_ESCAPED = 1e3  # metres, for a ray that meets nothing


class _Meshes(Triangles):
    """What is visible of some models."""

    def __init__(self, models: Sequence[Model]) -> None:
        parts = [
            (row, (model.world_from_model @ link.model_from_link).apply(visual.vertices)[visual.mesh.faces])
            for row, model in enumerate(models)
            for link in model.links
            for visual in link.visuals
        ]
        super().__init__(np.concatenate([np.empty((0, 3, 3)), *(corners for _, corners in parts)]))
        self._owners = np.repeat([*(row for row, _ in parts), -1], [*(len(corners) for _, corners in parts), 1])

    def render(self, origin: Array, rays: Array) -> tuple[Array, np.ndarray]:
        """For (h, w, 3) rays: the depth, and the row of the model that each meets, or -1."""
        hits = self.cast(origin, rays.reshape(-1, 3))
        depth, owners = np.minimum(hits["tfar"], _ESCAPED), self._owners[hits["primID"].astype(int)]
        return depth.reshape(rays.shape[:2]), owners.reshape(rays.shape[:2])


def _is_indoors(points: Array, room: Room, slack: Array) -> np.ndarray:
    x, y, z = np.moveaxis(points, -1, 0)
    return np.asarray(shapely.contains_xy(room.polygon, x, y) & (z < room.height - slack))


def _counts(view: CheckView, building: _Meshes, furniture: _Meshes, kinds: Sequence[str], room: Room) -> Array:
    """(3, 2): what agrees, and all that counts: of the measured points, of those on furniture, and of the masks.

    `kinds` has the category of each model of the furniture.
    """
    rows, columns = np.indices(view.depth.shape)
    rays = np.dstack([columns, rows, np.ones_like(rows)]) @ (view.world_from_camera[:3, :3] @ view.ray_from_index).T
    origin, measured = view.world_from_camera[:3, 3], view.depth
    shell, (depth, owners) = building.render(origin, rays)[0], furniture.render(origin, rays)
    depth, owners = np.minimum(depth, shell), np.where(depth < shell, owners, -1)

    slack = _NEAR + _NOISES * view.noise * measured
    is_between = (minimum_filter(depth, _WINDOW) - slack < measured) & (
        measured < maximum_filter(depth, _WINDOW) + slack
    )
    agrees = is_between & (depth < _ESCAPED)
    # What shows through a doorway or a window is no part of the room.
    counted = (measured > 0) & ((depth < _ESCAPED) | _is_indoors(origin + rays * measured[..., None], room, slack))
    furnished = counted & ((owners >= 0) | (measured < shell - slack))
    counts: Array = np.array([(np.mean(agrees & where), np.mean(where)) for where in (counted, furnished)] + [(0, 0)])
    counts[0, 1] += max(_LEAST_DEPTH - np.mean(measured > 0), 0)

    is_placed = agrees | (measured == 0) | (np.abs(depth - measured) < 2 * slack)
    for mask, meant in zip(view.masks, view.categories, strict=True):
        credits = np.r_[np.where(np.isin(kinds, meant), 1, _OTHER_KIND), 0]
        explained = (maximum_filter(credits[owners], _WINDOW) * is_placed)[mask].sum() / max(mask.sum(), 1)
        counts[2] += np.sqrt(mask.mean()) * np.array([explained, 1])
    return counts


def agreement(views: Sequence[CheckView], scene: Scene, world: World) -> float:
    """From 0 to 1: the geometric mean of the three shares of `_counts`, over all views.

    Doors, which may have been filmed shut, clutter and rugs are left out.
    """
    objects = {name: each for name, each in scene.objects.items() if not (each.pinned or each.added)}
    models = [model for model in world.models if model.name in objects and objects[model.name].category.collides]
    building = _Meshes([model for model in world.models if model.name not in scene.objects])
    furniture, kinds = _Meshes(models), [objects[model.name].category.name for model in models]
    counts = [_counts(view, building, furniture, kinds, scene.rooms[0]) for view in views]
    agreeing, counted = np.average(counts, axis=0, weights=[_HELD_OUT if view.is_held_out else 1 for view in views]).T
    shares = agreeing[counted > 0] / counted[counted > 0]
    return float(shares.prod() ** (1 / len(shares)))


def _of_plain_world(seen: Observation, request: Request, progress: Progress) -> float:
    library = Library()

    def make() -> Arrays:
        draft = Draft(seen.layout, evidence=seen.evidence)
        with tempfile.TemporaryDirectory() as scratch:
            built = build(draft, request.model_copy(update={"variation": 0.0}), library, 0, Path(scratch), progress)
        return {"agreement": np.array(agreement(seen.checks, built.scene, built.world))}

    key = _VERSION, library.fingerprint, seen.layout.model_dump_json(), [view.depth for view in seen.checks]
    return float(cached_arrays("agreements", key, make)["agreement"])


def checked(seen: Observation, request: Request, progress: Progress, built: Built | None = None) -> Observation:
    """With `source.agreement`, of the world that was `built` from it.

    A prompt or a variation departs from the footage on purpose. The figure is then, as with no `built`, that of the
    world which the footage gives by itself.
    """
    if built is None or request.prompt.strip() or request.variation:
        figure = _of_plain_world(seen, request, progress)
    else:
        figure = agreement(seen.checks, built.scene, built.world)
    figure *= seen.source.get("chance_of_metres", 1.0)
    return replace(seen, source=seen.source | {"agreement": round(figure, 2)})
