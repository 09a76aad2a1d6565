"""From a request's source to a layout."""

from __future__ import annotations

from pathlib import Path

from sim_export.errors import BadInputError
from vipscene_core.layout_file import read_layout
from vipscene_core.observation import Observation
from vipscene_core.progress import Progress
from vipscene_core.request import Request


def is_layout_file(path: Path) -> bool:
    return path.suffix.lower() == ".json" and not path.is_dir()


def read_source(request: Request, progress: Progress) -> Observation:
    source = Path(str(request.source))
    if (source / "scene.json").is_file():
        raise BadInputError(f"{source} is a world folder; give its scene.json or its layout.json")
    if is_layout_file(source):
        if request.camera_height or request.known_size:
            raise BadInputError(f"{source} is a layout, in metres; a camera height or known size scales footage only")
        return Observation(read_layout(source), {"kind": "layout"})

    from vipscene_core.observe import observe

    return observe(
        source,
        device=request.device,
        camera_height=request.camera_height,
        known_size=request.known_size,
        progress=progress,
    )
