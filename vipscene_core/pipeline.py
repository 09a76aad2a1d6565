"""From a request to a certified world."""

from __future__ import annotations

import os
from importlib.metadata import version
from pathlib import Path
from typing import Any

from vipscene_core.destination import check_destination, staging
from vipscene_core.layout_file import as_json, with_ids, write_json
from vipscene_core.observation import Observation
from vipscene_core.outputs import check_formats, write_outputs
from vipscene_core.progress import Progress, silent
from vipscene_core.request import Request
from vipscene_core.result import Result
from vipscene_core.sources import read_source


def generate(prompt: str = "", *, out: str | os.PathLike[str], progress: Progress = silent, **fields: Any) -> Result:
    """Make a world folder at `out`. The keywords are the fields of `Request`.

    Raises `BadInputError` or `CannotRunError`, and then writes nothing. A world that fails its certificate is written,
    and the result says so.
    """
    request = Request.of(prompt=prompt, out=out, **fields)
    check_destination(request.out, request.overwrite)
    check_formats(request.formats)
    progress("read", 0.0)
    observation = read_source(request, progress)
    with staging(request.out, request.overwrite) as folder:
        scene, certificate = _build(request, observation, folder, progress)
    return Result(request.out, scene, certificate)


def _build(
    request: Request, observation: Observation, folder: Path, progress: Progress
) -> tuple[dict[str, Any], dict[str, Any]]:
    # Imported here so that bad input is refused before torch has loaded.
    from sim_export.world import Robot
    from vipscene_core.assembly.certified import certify_with_repair
    from vipscene_core.assembly.retrieval import retrieve
    from vipscene_core.assembly.walls import fitted_room
    from vipscene_core.assets.attribution import attribution
    from vipscene_core.assets.library import Library
    from vipscene_core.devices import choose_device
    from vipscene_core.export import scene_record, world_of
    from vipscene_core.scene import Placed, Scene
    from vipscene_core.shell import build_shell, room_doors

    layout, seed, library, device = observation.layout, request.seed, Library(), choose_device(request.device)
    rooms = layout.rooms or (fitted_room(layout.objects),)
    shell, doors = build_shell(rooms, seed), room_doors(rooms, seed)
    objects = retrieve(layout, observation.evidence, library, seed, device, progress)
    door_items = with_ids([*layout.objects, *(item for item, _ in doors)])[len(objects) :]
    objects += [Placed(item, asset, item, pinned=True) for item, (_, asset) in zip(door_items, doors, strict=True)]

    robot = Robot(request.robot_radius, request.robot_height, request.lidar_height, bool(request.require_access))
    judged = certify_with_repair(
        Scene(rooms, {placed.id: placed for placed in objects}),
        lambda scene: world_of(scene, shell, request.bodies, robot),
        folder,
        library,
        device=device,
        progress=progress,
    )

    progress("export", 0.0)
    certificate = judged.certificate.as_json()
    record = scene_record(judged.scene) | {
        "unmet": [],
        "seed": seed,
        "bodies": request.bodies,
        "source": {"name": Path(str(request.source)).name, **observation.source},
        "models": dict(observation.models),
        "library": library.fingerprint,
        "vipscene": version("vipscene"),
    }
    write_json(as_json(layout), folder / "layout.json")
    write_json(record, folder / "scene.json")
    write_json(certificate, folder / "certificate.json")
    credits = attribution(placed.asset.entry for placed in judged.scene.objects.values())
    (folder / "ATTRIBUTION.md").write_text(credits, encoding="utf-8")
    progress("export", 0.5)
    write_outputs(
        folder,
        world=judged.world,
        meshes=judged.meshes,
        certificate=judged.certificate,
        record=record,
        formats=request.formats,
    )
    progress("export", 1.0)
    return record, certificate
