"""Which way a request takes to its layout."""

from __future__ import annotations

from vipscene_core.request import Request


def takes_video_route(request: Request) -> bool:
    """Whether a video model is to film the room. With a source that happens only when `route` says so."""
    if request.route != "auto":
        return request.route == "video"
    return request.source is None and ("video" in request.models or request.profile in ("full", "paper"))
