"""What a worker can be asked. Each call takes a `Progress` and plain data, and imports what it needs."""

from __future__ import annotations

import contextlib
import sys
import time
from collections.abc import Callable, Iterator
from importlib import import_module
from importlib.metadata import version
from pathlib import Path
from typing import Any

from sim_export.errors import BadInputError, CannotRunError
from vipscene_core.runtime.progress import Progress

_CHECK_TIME = 3.0  # seconds. What is wrong further into a large bag or folder is refused in its turn.
_EVERY_WORLD_NEEDS = (
    "vipscene_core.pipeline",
    "vipscene_core.sources.drafting",
    "vipscene_core.assembly.build",
    "vipscene_core.output.scene_record",
    "vipscene_core.output.world_folder",
    "pybullet",
)


class _CheckOver(BaseException):
    """The quick check found nothing wrong with the source, and the real work would begin here."""


@contextlib.contextmanager
def _until_a_model_is_needed() -> Iterator[None]:
    """Stop without an error where the real work begins or torch would be imported, so that a check stays quick."""
    barred = [name for name in ("torch", "transformers") if name not in sys.modules]
    sys.modules.update(dict.fromkeys(barred))  # type: ignore[arg-type]
    try:
        with contextlib.suppress(_CheckOver, ImportError, CannotRunError):
            yield
    finally:
        for name in barred:
            del sys.modules[name]


def identity(progress: Progress) -> dict[str, str]:
    """What two machines must have in common to make the same worlds."""
    from vipscene_core.assets.library import Library
    from vipscene_core.catalogue.files import refresh, user_digests
    from vipscene_core.runtime.cache import digest

    refresh()
    return {"version": version("vipscene"), "catalogue": digest(user_digests()), "library": Library().fingerprint}


def warm_up(progress: Progress) -> None:
    """Load the catalogue and what reads a request, so that the first request does not wait for them."""
    with contextlib.suppress(BadInputError):  # a fault in the user's catalogue is each request's to report
        check(progress, prompt="a room", out="unused")


def prepare(progress: Progress) -> dict[str, str]:
    """Load what every world needs, which fails if the environment lacks any of it."""
    from sim_export.native import quiet

    with quiet():
        for module in _EVERY_WORLD_NEEDS:
            import_module(module)
    warm_up(progress)
    return identity(progress)


def check(progress: Progress, **fields: Any) -> int:
    """Refuse what `generate` would refuse before its work begins. Gives the seed, drawn if there was none."""
    from vipscene_core.footage.frames import CHECKING
    from vipscene_core.networks.choice import check_names
    from vipscene_core.output.formats import check_formats
    from vipscene_core.request import Request
    from vipscene_core.sources.inputs import load_catalogue, read_brief, read_source
    from vipscene_core.sources.routing import check_route, takes_video_route

    def stop(stage: str, done: float) -> None:
        if stage != CHECKING or time.monotonic() > deadline:
            raise _CheckOver

    deadline = time.monotonic() + _CHECK_TIME
    request = Request.of(**fields)
    load_catalogue()
    check_formats(request.formats)
    check_names(request.models)
    check_route(request)
    if not (request.models or takes_video_route(request)):
        with _until_a_model_is_needed():
            read_brief(request)
        with _until_a_model_is_needed():
            read_source(request, stop)
    return request.seed


def generate(progress: Progress, **fields: Any) -> None:
    from vipscene_core import pipeline

    pipeline.generate(progress=progress, **fields)


def certify(progress: Progress, world: str, require_access: bool, roots: list[str] | None = None) -> dict[str, Any]:
    """With `roots`, the files that the world names are read only in those folders."""
    from vipscene_core.judging import judge
    from vipscene_core.sources.routing import is_layout_file

    progress("certify", 0.0)
    certificate = judge(
        Path(world),
        roots=None if is_layout_file(Path(world)) else roots,  # a layout names no files
        require_access=require_access or None,
        progress=lambda done: progress("certify", done),
    )
    return certificate.as_json()


CALLS: dict[str, Callable[..., Any]] = {call.__name__: call for call in (warm_up, prepare, check, generate, certify)}
