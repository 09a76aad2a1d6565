"""From cases to their figures: render and certify each world, then let each model have its turn."""

from __future__ import annotations

import math
import re
import tempfile
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass
from functools import partial
from pathlib import Path
from statistics import fmean, stdev
from typing import Any

from PIL import Image

from sim_export.certificate import Certificate, certify
from sim_export.errors import BadInputError
from sim_export.folder import write_sdf
from vipscene_core.evaluation.cases import LOCAL, Case, ScoringSettings
from vipscene_core.evaluation.endpoint_judge import EndpointJudge
from vipscene_core.evaluation.question import Judge, Sight
from vipscene_core.evaluation.ranking import rank
from vipscene_core.evaluation.views import Views, views_of
from vipscene_core.request import DEVICES
from vipscene_core.runtime.cache import digest
from vipscene_core.runtime.devices import choose_device, running_on
from vipscene_core.runtime.progress import Progress, silent
from vipscene_core.sources.as_given import world_as_given
from vipscene_core.sources.layout_file import read_layout
from vipscene_core.sources.routing import is_layout_file

FIGURES = {
    "fpv_score": "FPVScore",
    "fpv_semantic": "Semantic",
    "fpv_layout": "Layout",
    "fpv_overall": "Overall",
    "top_down_score": "Top-down ranking",
    "similarity": "Similarity",
    "similarity_top_down": "Similarity from above",
    "clip_score": "CLIPScore",
    "blip_score": "BLIPScore",
    "vqa_score": "VQAScore",
    "certified": "Certified",
    "objects": "Objects",
    "collisions": "Collisions",
    "unsupported": "Unsupported",
}
"""The titles of those that tables show."""

Row = dict[str, Any]
Measure = Callable[[Views, str], Row]
"""Its figures by name, and under "errors" the standard errors of those that have one."""


def _mean(values: Sequence[Any]) -> float | None:
    return None if None in values else round(fmean(values), 4)


@dataclass(frozen=True)
class Scored:
    """One case."""

    prompt: str
    worlds: list[Row]
    views: list[Views]
    questions: list[dict[str, Any]]

    def as_json(self) -> dict[str, Any]:
        return {"prompt": self.prompt, "worlds": self.worlds, "questions": self.questions}


@dataclass(frozen=True)
class Scores:
    cases: list[Scored]
    models: dict[str, str]
    """By figure."""

    @property
    def methods(self) -> list[Row]:
        """Each method's means over the prompts."""
        by_name: dict[str, list[Row]] = {}
        for row in (row for case in self.cases for row in case.worlds):
            by_name.setdefault(row["name"], []).append(row)
        return [
            {"name": name} | {key: _mean([row[key] for row in rows]) for key in FIGURES if key in rows[0]}
            for name, rows in by_name.items()
        ]

    def as_json(self) -> dict[str, Any]:
        cases = [case.as_json() for case in self.cases]
        return {"format": 1, "models": self.models, "methods": self.methods, "cases": cases}


def _physical(certificate: Certificate) -> Row:
    """A count is null where its check did not apply."""
    checks = {key: certificate.checks[name] for key, name in (("collisions", "collision"), ("unsupported", "support"))}
    counts = {key: None if check.status == "not_applicable" else len(check.offenders) for key, check in checks.items()}
    return {"certified": certificate.certified, "failed": certificate.failed, "objects": certificate.objects, **counts}


def _examine(path: Path, settings: ScoringSettings) -> tuple[Views, Row]:
    if is_layout_file(path):
        with tempfile.TemporaryDirectory() as scratch:
            write_sdf(world_as_given(read_layout(path)), Path(scratch))
            return _examine(Path(scratch), settings)
    views = views_of(path, video=settings.video, resource_paths=settings.resource_paths)
    return views, _physical(certify(path, resource_paths=settings.resource_paths)) | {"unread": views.unread}


def _similarity(model: str, device: str) -> Measure:
    from vipscene_core.evaluation.matching import Embedder

    embedder = Embedder(model, "siglip", device)

    def measure(views: Views, prompt: str) -> Row:
        # Every second frame still covers the whole turn.
        above, *around = embedder.cosines([Image.open(views.top_down), *views.frames()[::2]], prompt)
        error = round(stdev(around) / math.sqrt(len(around)), 4)
        return {"similarity": fmean(around), "similarity_top_down": above, "errors": {"similarity": error}}

    return measure


def _clip(model: str, device: str) -> Measure:
    from vipscene_core.evaluation.matching import Embedder

    embedder = Embedder(model, "clip", device)
    return lambda views, prompt: {"clip_score": max(embedder.cosines([Image.open(views.top_down)], prompt)[0], 0.0)}


def _blip(model: str, device: str) -> Measure:
    from vipscene_core.evaluation.matching import Matcher

    matcher = Matcher(model, device)
    return lambda views, prompt: {"blip_score": matcher.blip_score(Image.open(views.top_down), prompt)}


def _vqa(model: str, device: str) -> Measure:
    from vipscene_core.evaluation.local_model import LocalModel

    asked = LocalModel(model, device)
    return lambda views, prompt: {"vqa_score": asked.vqa_score(Image.open(views.top_down), prompt)}


def _metrics(settings: ScoringSettings) -> Iterator[tuple[str, str, Callable[[str, str], Measure]]]:
    """Each figure that is asked for, with its model and what loads it."""
    if settings.similarity:
        from vipscene_core.networks.adapters.siglip import NAME

        yield "similarity", NAME, _similarity
    named = (
        ("clip_score", settings.clip, _clip),
        ("blip_score", settings.blip, _blip),
        ("vqa_score", settings.vqa, _vqa),
    )
    yield from ((figure, model, load) for figure, model, load in named if model)


def _measure(cases: Sequence[Scored], measure: Measure, progress: Callable[[float], None]) -> None:
    every = [(row, views, case.prompt) for case in cases for row, views in zip(case.worlds, case.views, strict=True)]
    for done, (row, views, prompt) in enumerate(every):
        progress(done / len(every))
        row.update({key: round(value, 4) if key in FIGURES else value for key, value in measure(views, prompt).items()})


def _judge(cases: Sequence[Scored], judge: Judge, settings: ScoringSettings, progress: Progress) -> None:
    sights: tuple[Sight, ...] = ("fpv", "top_down") if settings.top_down else ("fpv",)
    for number, case in enumerate(cases):
        for sight in sights:
            seed = settings.seed + number
            ranking = rank(
                case.views, case.prompt, judge, sight=sight, rounds=settings.rounds, seed=seed, progress=progress
            )
            case.questions.extend(ranking.questions)
            for row, scores in zip(case.worlds, ranking.scores, strict=True):
                row.update({f"{sight}_{name}": round(value, 4) for name, value in scores.items()})


def _check(cases: Sequence[Case], settings: ScoringSettings) -> None:
    if not re.fullmatch(DEVICES, settings.device):
        raise BadInputError(f"device should be auto, cpu, cuda or cuda:N, not {settings.device!r:.40}")
    if settings.judge is None and settings.top_down:
        raise BadInputError("the top-down ranking needs a judge; name one with --judge")
    if settings.judge is not None and not settings.judge.removeprefix(LOCAL).strip():
        raise BadInputError(f"the judge should be a model at your endpoint, or {LOCAL}MODEL")
    for case in cases:
        if settings.judge and len(case.worlds) == 1:
            raise BadInputError("a judge ranks worlds against each other, so it needs at least two")
        if missing := [path for path in case.worlds.values() if not path.exists()]:
            raise BadInputError(f"{missing[0]}: No such file or directory")


def score(cases: Sequence[Case], settings: ScoringSettings, progress: Progress = silent) -> Scores:
    """The worlds stay in the order given. Only a judge that is not local is sent anything."""
    _check(cases, settings)
    hosted = EndpointJudge(settings.judge) if settings.judge and not settings.judge.startswith(LOCAL) else None
    scored, models, total = list[Scored](), {}, sum(len(case.worlds) for case in cases)
    for number, case in enumerate(cases):
        scored.append(Scored(case.prompt, [], [], []))
        for name, path in case.worlds.items():
            progress("render", sum(len(each.worlds) for each in scored) / total)
            views, physical = _examine(path, settings)
            id_ = digest((number, case.prompt, name, views.content))[:16]
            scored[-1].views.append(views)
            scored[-1].worlds.append({"name": name, "world": str(path), "id": id_, **physical})
    for figure, model, load in _metrics(settings):
        with running_on(model, device := choose_device(settings.device), "--device cpu"):
            _measure(scored, load(model, device), partial(progress, FIGURES[figure]))
        models[figure] = model
    if hosted:
        _judge(scored, hosted, settings, progress)
    elif settings.judge:
        from vipscene_core.evaluation.local_model import LocalModel

        with running_on(settings.judge, device := choose_device(settings.device), "--device cpu"):
            _judge(scored, LocalModel(settings.judge.removeprefix(LOCAL), device), settings, progress)
    return Scores(scored, models | ({"fpv_score": settings.judge} if settings.judge else {}))
