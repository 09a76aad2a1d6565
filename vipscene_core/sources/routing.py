"""Which way a request takes to its layout."""

from __future__ import annotations

from pathlib import Path

from sim_export.errors import BadInputError
from vipscene_core.footage.finding import IMAGES
from vipscene_core.request import Request
from vipscene_core.sources.maps.files import map_file_of


def is_layout_file(path: Path) -> bool:
    return path.suffix.lower() == ".json" and not path.is_dir()


def is_usd_scan(path: Path) -> bool:
    return path.suffix.lower() == ".usdz" and not path.is_dir()


def is_footage(path: Path) -> bool:
    """Whether perception reads it: it is no layout, scan or map."""
    return not (is_layout_file(path) or is_usd_scan(path) or map_file_of(path))


def is_photo(path: Path) -> bool:
    return path.suffix.lower() in IMAGES and not path.is_dir() and is_footage(path)


def takes_video_route(request: Request) -> bool:
    """Whether a video model is to film the room. It invents, so a profile alone does not set it on a bare photo."""
    if request.route != "auto":
        return request.route == "video"
    if not ("video" in request.models or (request.profile in ("full", "paper") and request.prompt.strip())):
        return False
    return request.source is None or is_photo(request.source)


def check_route(request: Request) -> None:
    """Refuse fields that make no sense on the request's route."""
    source, filmed = request.source, takes_video_route(request)
    has_footage = source is not None and is_footage(source)
    if filmed and source and not is_photo(source):
        raise BadInputError(f"{source}: a video model starts from a prompt or one photo; leave out --route video")
    if request.route == "prior" and has_footage:
        raise BadInputError(f"{source}: the layout prior reads no photo or footage; leave out --route prior or --from")
    if request.room_size and source:
        raise BadInputError(f"a room size is for a room made from a prompt; {source} has its own")
    if request.room_size and filmed:
        raise BadInputError("a video model cannot be held to a room size; leave it out, or use --route prior")
    if request.topics and (filmed or not has_footage):
        raise BadInputError("topics are for a ROS 2 bag, and none is given")
    if (request.camera_height or request.known_size) and not (has_footage or filmed):
        raise BadInputError("a camera height or a known size scales footage, and none is given")
