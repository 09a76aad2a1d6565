"""What a request starts from: the brief of its prompt, and the layout of its source."""

from __future__ import annotations

from pathlib import Path

from sim_export.errors import BadInputError
from vipscene_core.layout_file import read_layout
from vipscene_core.observation import Observation
from vipscene_core.prior.brief import Brief
from vipscene_core.prior.reading import check_buildable, read_prompt
from vipscene_core.progress import Progress
from vipscene_core.request import Request


def is_layout_file(path: Path) -> bool:
    return path.suffix.lower() == ".json" and not path.is_dir()


def read_brief(request: Request) -> Brief | None:
    if request.room_size and request.source:
        raise BadInputError(f"a room size is for a room made from a prompt; {request.source} has its own")
    if not request.prompt.strip():
        return None
    brief = read_prompt(request.prompt, room_size=request.room_size, language_model=request.models.get("language"))
    if request.source is None:
        check_buildable(brief)
    return brief


def read_source(request: Request, progress: Progress) -> Observation | None:
    """None where the layout prior is to make the layout."""
    source = request.source
    is_footage = source is not None and not is_layout_file(source)
    if (request.camera_height or request.known_size) and not is_footage:
        raise BadInputError("a camera height or a known size scales footage, and none is given")
    if source is None:
        return None
    if (source / "scene.json").is_file():
        raise BadInputError(f"{source} is a world folder; give its scene.json or its layout.json")
    if not is_footage:
        return Observation(read_layout(source), {"kind": "layout"})

    from vipscene_core.observe import observe

    return observe(
        source,
        device=request.device,
        camera_height=request.camera_height,
        known_size=request.known_size,
        progress=progress,
    )
