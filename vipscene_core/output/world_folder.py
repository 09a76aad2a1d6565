"""The files of a world folder that follow its certificate."""

from __future__ import annotations

import shutil
from importlib.metadata import version
from pathlib import Path
from typing import Any

from vipscene_core.assembly.build import Built, Job
from vipscene_core.assets.attribution import attribution
from vipscene_core.layout import Layout
from vipscene_core.output.formats import write_outputs
from vipscene_core.output.scene_record import scene_record
from vipscene_core.prompt.reading.meaning import MODEL
from vipscene_core.runtime.files import write_json
from vipscene_core.sources.layout_file import as_json


def _layout(job: Job, built: Built) -> Layout:
    """As perceived or given; or as sampled, with the ordered things where dressing put them."""
    if job.observation:
        return job.observation.layout
    final = built.judged.scene.objects
    ordered = [final[name].given for order in built.draft.orders if (name := str(order.item.id)) in final]
    return built.draft.layout.but(objects=(*built.draft.layout.objects, *ordered))


def _provenance(job: Job) -> dict[str, Any]:
    request, brief, observation = job.request, job.brief, job.observation
    source = dict(observation.source) if observation else {"kind": "layout prior"}
    source |= {"name": request.source.name} if request.source else {}
    source |= {"prompt": request.prompt} if brief else {}
    models = dict(observation.models) if observation else {}
    models |= {"language": request.models["language"]} if brief and "language" in request.models else {}
    models |= {"meaning": MODEL} if brief and (brief.matched or brief.missing) and "language" not in models else {}
    return {
        "seed": request.seed,
        "bodies": request.bodies,
        "clutter": job.clutter,
        "variation": request.variation,
        "source": source,
        "models": models,
        "library": job.library.fingerprint,
        "vipscene": version("vipscene"),
    }


def write_folder(job: Job, built: Built, folder: Path) -> tuple[dict[str, Any], dict[str, Any]]:
    """Returns the contents of scene.json and certificate.json."""
    job.progress("export", 0.0)
    judged = built.judged
    asked = {
        "requests": [verdict.as_json() for verdict in built.verdicts],
        "unmet": [str(verdict) for verdict in built.verdicts if not verdict.met],
        "short": built.is_short and not job.request.allow_unmet,
        "matched": dict(job.brief.matched) if job.brief else {},
    }
    record, certificate = scene_record(judged.scene) | asked | _provenance(job), judged.certificate.as_json()
    write_json(as_json(_layout(job, built)), folder / "layout.json")
    write_json(record, folder / "scene.json")
    write_json(certificate, folder / "certificate.json")
    credits = attribution(placed.asset.entry for placed in judged.scene.objects.values())
    (folder / "ATTRIBUTION.md").write_text(credits, encoding="utf-8")
    for name, path in job.observation.files.items() if job.observation else ():
        shutil.copyfile(path, folder / name)
    job.progress("export", 0.3)
    write_outputs(
        folder,
        world=judged.world,
        meshes=judged.meshes,
        certificate=judged.certificate,
        record=record,
        formats=job.request.formats,
        frames=job.observation.frames if job.observation else (),
    )
    job.progress("export", 1.0)
    return record, certificate
