"""Adding people to a world that has been built, and certifying it with them."""

from __future__ import annotations

from dataclasses import replace
from functools import partial
from pathlib import Path

from sim_export.certificate import certify
from sim_export.folder import write_sdf
from vipscene_core.assembly.repair.loop import Built
from vipscene_core.model.record import SceneRecord, Tally
from vipscene_core.request import MAX_PEOPLE
from vipscene_core.runtime.progress import Progress
from vipscene_core.tasks.people import NEEDS_EXTRA, can_make_people
from vipscene_core.tasks.site import Site


def populate(built: Built, record: SceneRecord, count: int, folder: Path, progress: Progress) -> tuple[Built, Tally]:
    """Leaves in `folder` the world.sdf with its actors. `record` is the content of scene.json.

    The walks follow from the seed of the shell, which an edit keeps.
    """
    if not can_make_people():
        return built, {"asked": count, "made": 0, "reason": NEEDS_EXTRA}
    from vipscene_core.tasks.people.walks import make_people

    start = built.certificate.start_pose
    site, kept_free = Site(built.world, record), [start.xyz[:2]] if start else []
    people = make_people(site, min(count, MAX_PEOPLE), kept_free, record["shell"]["seed"], partial(progress, "people"))
    world, tally = replace(built.world, people=people), Tally(asked=count, made=len(people))
    if len(people) < count:
        is_full = len(people) < MAX_PEOPLE
        tally["reason"] = "the free floor has room for no more to walk about" if is_full else "that is the limit"
    meshes, checked = write_sdf(world, folder), certify(folder, progress=partial(progress, "certify"))
    certificate = replace(checked, checks={**built.certificate.checks, **checked.checks})
    return replace(built, world=world, meshes=meshes, certificate=certificate), tally
