"""From a request to a world folder.

prompt --read_brief--> brief ------------------+
                                               +--make_draft--> draft --build--> scene --write_folder--> world folder
footage or layout --read_source--> observation +

`build` retrieves, refines, dresses, and certifies with repair.
"""

from __future__ import annotations

import os
from dataclasses import replace
from pathlib import Path
from typing import Any

from vipscene_core.model.observation import Observation
from vipscene_core.output.destination import check_destination, staging
from vipscene_core.output.formats import check_formats
from vipscene_core.prompt.brief import Brief
from vipscene_core.request import Request
from vipscene_core.result import Result
from vipscene_core.runtime.heap import rare_collections
from vipscene_core.runtime.progress import Progress, silent
from vipscene_core.runtime.seeds import derive_seed
from vipscene_core.sources.inputs import load_catalogue, read_brief, read_source
from vipscene_core.tasks.people import check_can_walk

_RETRIES = 2  # with other seeds, of a prompt's world that fails or falls short


@rare_collections()
def _make_world(
    request: Request, brief: Brief | None, observation: Observation | None, folder: Path, progress: Progress
) -> Result:
    # Imported only now, so that bad input is refused before SciPy and the engine have loaded.
    from vipscene_core.assembly.build import build
    from vipscene_core.assets.library import Library
    from vipscene_core.editing.apply import check_edits
    from vipscene_core.output.scene_record import scene_record
    from vipscene_core.output.world_folder import write_folder
    from vipscene_core.prompt.check import check_brief
    from vipscene_core.sources.drafting import make_draft

    library = Library()
    retries = [
        derive_seed(request.seed, "again", retry + 1) for retry in range(_RETRIES if request.prompt.strip() else 0)
    ]
    given_up: dict[str, str] = {}
    for seed in (request.seed, *retries):
        draft = make_draft(request, brief, observation, library, seed, given_up, progress)
        built = build(draft, request, library, seed, folder, progress)
        check = check_brief(brief, built.scene, draft) if brief else check_edits(built.scene, draft)
        if built.certificate.certified and not check.is_short:
            break
        if retries and seed == retries[-2]:  # the last try leaves out the edits that failed, so that they do no harm
            given_up = {each.request: str(each.found) for each in check.requests if not each.met}
    if observation and observation.checks and "agreement" not in observation.source:
        from vipscene_core.sources.agreement import checked

        source = draft.origin.source | checked(observation, request, progress, built).source
        draft = replace(draft, origin=replace(draft.origin, source=source))
    record = scene_record(built.scene, draft, check, request, library.fingerprint)
    if draft.settings.people:
        from vipscene_core.tasks.people.populating import populate

        built, record["people"] = populate(built, record, draft.settings.people, folder, progress)
    if request.tasks:
        from vipscene_core.tasks.sampling import write_tasks

        record["tasks"] = write_tasks(built.world, record, request.tasks, folder, progress)
    write_folder(folder, draft, built, record, request.formats, progress)
    return Result(request.out, record, built.certificate.as_json())


def generate(prompt: str = "", *, out: str | os.PathLike[str], progress: Progress = silent, **fields: Any) -> Result:
    """Make a world folder at `out`. The keywords are the fields of `Request`.

    Raises `BadInputError` or `CannotRunError`, and then writes nothing. A world that fails its certificate, or lacks
    what the prompt asked for, is written, and the result says so.
    """
    request = Request.of(prompt=prompt, out=out, **fields)
    check_destination(request.out, request.overwrite, request.source)
    check_formats(request.formats)
    check_can_walk(request.people)

    progress("read", 0.0)
    load_catalogue()
    brief = read_brief(request)
    observation = read_source(request, progress, brief)
    with staging(request.out, request.overwrite) as folder:
        return _make_world(request, brief, observation, folder, progress)
