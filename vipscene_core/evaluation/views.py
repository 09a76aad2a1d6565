"""What judges and raters see of a world: a strip of first-person frames, a view from above, and a video."""

from __future__ import annotations

import math
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from pathlib import Path

import numpy as np
from PIL import Image

from sim_export.building import building_of
from sim_export.drawing.preview import visible
from sim_export.errors import BadInputError
from sim_export.pose import Pose, vec3
from sim_export.reading import ParsedWorld, read_world
from sim_export.render import Camera, Studio, studio
from sim_export.shapes import GROUND, Box, Collider, Visual
from sim_export.solids import drawn
from sim_export.world import MASSLESS, Link, Model, World
from vipscene_core.evaluation.viewpoint import Viewpoint, viewpoint_of
from vipscene_core.runtime.cache import cached_folder, digest, file_digest
from vipscene_core.video.writing import write_video

FRAMES = 12
SIDE, TOP_SIDE = 224, 512
"""Pixels, of a frame and of the view from above."""
_FOV, _PITCH = math.radians(75), math.radians(-20)  # from a nightstand a step away up to an image across the room
_OVERHEAD = 1.8  # metres above the floor: what the building has there would hide the room from above
_UNDER = 0.02  # metres by which the ground lies below any floor that the world has itself
_VIDEO_SIZE, _VIDEO_FRAMES, _VIDEO_RATE = (480, 360), 120, 12
_VERSION = 2


@dataclass(frozen=True)
class Views:
    """Files in the cache."""

    content: str
    """A digest of the world's files."""
    strip: Path
    top_down: Path
    video: Path | None
    unread: dict[str, str]
    """The cause, by the name of each model that the images lack."""

    def frames(self) -> list[Image.Image]:
        strip = Image.open(self.strip)
        return [strip.crop((left, 0, left + SIDE, SIDE)) for left in range(0, strip.width, SIDE)]


def _turning(scene: Studio, site: Viewpoint, count: int, size: tuple[int, int]) -> Iterator[np.ndarray]:
    """Clockwise from +x, so that a strip reads from left to right."""
    for yaw in np.linspace(0, -math.tau, count, endpoint=False):
        target = np.add(site.position, (math.cos(yaw), math.sin(yaw), math.tan(_PITCH)))
        yield scene.view(Camera(site.position, vec3(target), _FOV, *size)).rgb


def _below(model: Model, height: float) -> Model:
    """Without the triangles that lie wholly above a height."""

    def cut(visuals: Sequence[Visual], pose: Pose) -> Iterator[Visual]:
        for visual in visuals:
            faces = visual.mesh.faces
            if len(faces := faces[pose.apply(visual.vertices)[faces, 2].min(axis=1) < height]):
                yield replace(visual, mesh=replace(visual.mesh, faces=faces))

    links = (replace(k, visuals=tuple(cut(k.visuals, model.world_from_model @ k.model_from_link))) for k in model.links)
    return replace(model, links=tuple(links))


def _ground(world: World, site: Viewpoint) -> Iterator[Model]:
    """An endless plane is read with no looks, and furniture on it would seem to float."""
    if any(collider.shape == GROUND for model in world.models for _, collider in model.colliders()):
        side = 3 * float(np.ptp(site.extent, axis=0).max())
        slab = Collider(Box((side, side, _UNDER)), Pose((*site.position[:2], site.floor - 1.5 * _UNDER)))
        yield Model("", (Link("", MASSLESS, visuals=(drawn(slab),)),))


def _photograph(world: World, folder: Path) -> None:
    site = viewpoint_of(world)
    world = replace(world, models=(*world.models, *_ground(world, site)))
    above = Camera.framing(site.extent, (0, 0, 1), TOP_SIDE, TOP_SIDE, up=(0, 1, 0))
    with studio(world.models) as scene:
        Image.fromarray(np.hstack(list(_turning(scene, site, FRAMES, (SIDE, SIDE))))).save(folder / "strip.png")
        top_down = scene.view(above)
    if not world.areas:  # our ceilings cannot be seen from above
        building = building_of(world)
        models = (_below(m, site.floor + _OVERHEAD) if m.name in building else m for m in world.models)
        with studio(list(models)) as scene:
            top_down = scene.view(above)
    Image.fromarray(top_down.rgb).save(folder / "top_down.png")


def _film(world: World, folder: Path) -> None:
    site = viewpoint_of(world)
    with studio([*world.models, *_ground(world, site)]) as scene:
        images = _turning(scene, site, _VIDEO_FRAMES, _VIDEO_SIZE)
        write_video(images, folder / "turn.mp4", _VIDEO_SIZE, rate=_VIDEO_RATE, crf=23)


def _shown(reading: ParsedWorld) -> World:
    models = tuple(visible(model) for model in reading.world.models)
    if not any(link.visuals for model in models for link in model.links):
        cause = "".join(f"; {name}: {why}" for name, why in list((reading.unread | reading.faults).items())[:1])
        raise BadInputError(f"{reading.path}: it holds nothing to look at{cause}")
    return replace(reading.world, models=models)


def views_of(path: Path, *, video: bool = False, resource_paths: Sequence[Path] = ()) -> Views:
    """Of a world folder, or anybody's SDF or URDF. They are rendered once for each content."""
    reading = read_world(path, visuals=True, resource_paths=resource_paths)
    world, content = _shown(reading), digest(sorted(map(file_digest, reading.files)))
    stills = cached_folder("views", (_VERSION, content), lambda folder: _photograph(world, folder))
    film = cached_folder("turns", (_VERSION, content), lambda folder: _film(world, folder)) if video else None
    unread = reading.unread | reading.faults
    return Views(content, stills / "strip.png", stills / "top_down.png", film and film / "turn.mp4", unread)
