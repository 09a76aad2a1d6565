"""From a request to a world folder.

prompt --read_brief--> brief ---------------------+
                                                  +--build--> world.sdf, certified --write_folder--> world folder
footage or layout --read_source--> observation ---+

`build` lays out, retrieves, refines, dresses, and certifies with repair.
"""

from __future__ import annotations

import os
from typing import Any

from vipscene_core.output.destination import check_destination, staging
from vipscene_core.output.formats import check_formats
from vipscene_core.request import Request
from vipscene_core.result import Result
from vipscene_core.runtime.progress import Progress, silent
from vipscene_core.sources.inputs import read_brief, read_source


def generate(prompt: str = "", *, out: str | os.PathLike[str], progress: Progress = silent, **fields: Any) -> Result:
    """Make a world folder at `out`. The keywords are the fields of `Request`.

    Raises `BadInputError` or `CannotRunError`, and then writes nothing. A world that fails its certificate, or lacks
    what the prompt asked for, is written, and the result says so.
    """
    request = Request.of(prompt=prompt, out=out, **fields)
    check_destination(request.out, request.overwrite)
    check_formats(request.formats)

    progress("read", 0.0)
    brief = read_brief(request)
    observation = read_source(request, progress, brief)

    # Imported only now, so that bad input is refused before SciPy and the engine have loaded.
    from vipscene_core.assembly.build import Job, build
    from vipscene_core.output.world_folder import write_folder

    job = Job(request, brief, observation, progress)
    with staging(request.out, request.overwrite) as folder:
        built = build(job, folder)
        scene, certificate = write_folder(job, built, folder)
    return Result(request.out, scene, certificate)
