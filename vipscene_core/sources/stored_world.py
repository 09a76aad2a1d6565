"""What a prompt keeps of the finished world that it starts from, beyond its layout."""

from __future__ import annotations

import json
from typing import Annotated, Literal

from pydantic import BaseModel, Field, ValidationError

from sim_export.errors import BadInputError
from vipscene_core.model.draft import WorldSettings
from vipscene_core.request import Bodies, Request
from vipscene_core.runtime.validation import describe
from vipscene_core.sources.routing import is_layout_file


class _Shell(BaseModel):
    seed: int
    variation: float


class _People(BaseModel):
    asked: Annotated[int, Field(ge=0)] = 0


class _Stored(BaseModel):
    """The keys of scene.json that say so. The first worlds of format 1 lack `shell` and `robot`."""

    seed: int = 0
    variation: float = 0.0
    shell: _Shell | None = None
    bodies: Bodies = "mixed"
    robot: dict[Literal["robot_radius", "robot_height", "lidar_height", "robot_loads_sensors"], float] = {}
    people: _People = _People()


def stored_settings(request: Request) -> WorldSettings | None:
    """Those of the source's world, but for the fields that the request gives. None unless it is a scene.json."""
    if request.source is None or not is_layout_file(request.source):
        return None
    content = json.loads(request.source.read_bytes())
    if "vipscene" not in content:
        return None
    try:
        stored = _Stored.model_validate(content)
    except ValidationError as error:
        raise BadInputError(f"{request.source}: {describe(error)}") from error
    fields = {str(name): size for name, size in stored.robot.items()} | request.model_dump(exclude_unset=True)
    kept = Request.of(**{"bodies": stored.bodies} | fields)
    shell = stored.shell or _Shell(seed=stored.seed, variation=stored.variation)
    return WorldSettings(kept.bodies, kept.robot, shell.seed, shell.variation, stored.people.asked)
