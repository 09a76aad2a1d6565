"""The folder of a comparison: scores.json, report.html, and the page on which people rate the same worlds."""

from __future__ import annotations

import json
import shutil
from pathlib import Path
from typing import Any

from jinja2 import Environment, PackageLoader, StrictUndefined

from vipscene_core.evaluation.question import CRITERIA
from vipscene_core.evaluation.scoring import FIGURES, Scores
from vipscene_core.evaluation.tables import reasons, table
from vipscene_core.evaluation.verdict import verdict_of
from vipscene_core.runtime.cache import digest

SCORES = "scores.json"
GRADES = (1, 2, 3)
"""That a rater can give, as in the paper. The highest is the best."""


def _write(path: Path, template: str, **values: Any) -> None:
    environment = Environment(
        loader=PackageLoader(__package__, "."), autoescape=True, undefined=StrictUndefined, trim_blocks=True
    )
    path.write_text(environment.get_template(template).render(**values), encoding="utf-8", errors="replace")


def _write_rating_page(scores: Scores, folder: Path) -> None:
    """Nothing in this folder names a method or a path, or keeps their order, so it can be sent to raters."""
    folder.mkdir()
    for case in scores.cases:
        for row, views in zip(case.worlds, case.views, strict=True):
            assert views.video
            shutil.copyfile(views.top_down, folder / f"{row['id']}.png")
            shutil.copyfile(views.video, folder / f"{row['id']}.mp4")
    cases = [{"prompt": case.prompt, "worlds": sorted(row["id"] for row in case.worlds)} for case in scores.cases]
    study = {"id": digest(cases), "cases": cases, "criteria": list(CRITERIA)}
    _write(folder / "index.html", "rating.html.j2", study=study, criteria=CRITERIA, grades=GRADES)


def write_pages(scores: Scores, folder: Path) -> None:
    """Into an empty folder. Worlds that were filmed also get the rating page."""
    (folder / SCORES).write_text(json.dumps(scores.as_json(), indent=1) + "\n")
    (images := folder / "views").mkdir()
    for case in scores.cases:
        for row, views in zip(case.worlds, case.views, strict=True):
            shutil.copyfile(views.strip, images / f"{row['id']}_strip.png")
            shutil.copyfile(views.top_down, images / f"{row['id']}_top_down.png")
    shown = {"scores": scores, "verdict": verdict_of(scores), "titles": FIGURES}
    _write(folder / "report.html", "report.html.j2", **shown, table=table, reasons=reasons)
    if all(views.video for case in scores.cases for views in case.views):
        _write_rating_page(scores, folder / "rating")
