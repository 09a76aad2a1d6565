"""What an edit keeps of the world that it starts from, beyond its layout."""

from __future__ import annotations

import json
from dataclasses import replace

from pydantic import BaseModel, ValidationError

from sim_export.errors import BadInputError
from vipscene_core.model.draft import WorldSettings
from vipscene_core.request import Bodies, Request
from vipscene_core.runtime.validation import describe
from vipscene_core.sources.routing import is_layout_file


class _Shell(BaseModel):
    seed: int
    variation: float


class _Stored(BaseModel):
    """The keys of scene.json that say so. A plain layout has none of them."""

    seed: int | None = None
    variation: float = 0.0
    shell: _Shell | None = None
    bodies: Bodies | None = None
    robot: dict[str, float] = {}


def kept_settings(request: Request, own: WorldSettings) -> WorldSettings:
    """Those of the stored world, but for the fields that the request gives."""
    if request.source is None or not is_layout_file(request.source):
        return own
    try:
        stored = _Stored.model_validate(json.loads(request.source.read_bytes()))
    except ValidationError as error:
        raise BadInputError(f"{request.source}: {describe(error)}") from error
    fields = {name: value for name, value in {"bodies": stored.bodies, **stored.robot}.items() if value is not None}
    kept = Request.of(**fields | request.model_dump(exclude_unset=True))
    own = replace(own, bodies=kept.bodies, robot=kept.robot)
    shell = stored.shell or (None if stored.seed is None else _Shell(seed=stored.seed, variation=stored.variation))
    return replace(own, shell_seed=shell.seed, light_variation=shell.variation) if shell else own
