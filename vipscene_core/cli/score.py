"""`vipscene score` and `vipscene agreement`."""

from __future__ import annotations

import json
from collections.abc import Iterator
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer
from typer import Argument, Option

from sim_export.errors import BadInputError
from vipscene_core.cli.progress import shown_progress
from vipscene_core.output.destination import check_destination, staging

if TYPE_CHECKING:
    from vipscene_core.evaluation.cases import Case
    from vipscene_core.evaluation.scoring import Scores

AsJson = Annotated[bool, Option("--json", help="Print the figures as JSON.")]


def _check_out(out: Path, overwrite: bool) -> None:
    from vipscene_core.evaluation.pages import SCORES

    if (out / SCORES).is_file():
        if not overwrite:
            raise BadInputError(f"{out} already holds scores; choose another folder, or replace them with --overwrite")
    elif out.is_dir() and any(out.iterdir()):  # a world, which --overwrite must not take
        raise BadInputError(f"{out} holds files that are not scores; choose a new or empty folder")
    check_destination(out, overwrite)


def _cases(worlds: list[Path] | None, prompt: str | None, file: Path | None) -> list[Case]:
    from vipscene_core.evaluation.cases import case_of, read_cases

    if file and not worlds and prompt is None:
        return read_cases(file)
    if worlds and prompt is not None and not file:
        return [case_of(prompt, worlds)]
    raise BadInputError("give either worlds and --prompt TEXT, or --cases FILE")


def _text(scores: Scores) -> Iterator[str]:
    from vipscene_core.evaluation.scoring import FIGURES
    from vipscene_core.evaluation.tables import aligned, reasons, table
    from vipscene_core.evaluation.verdict import verdict_of

    first, *others = scores.cases
    yield aligned(table(scores.methods if others else first.worlds))
    yield from (f"{FIGURES[figure]} is by {model}." for figure, model in scores.models.items())
    if first.questions and not others:
        legend, said = next(reasons(first))
        yield "\n  ".join([f"\nThe first of {len(first.questions)} answers, with {legend}", *said])
    if verdict := verdict_of(scores):
        yield f"\n{verdict}"


def score(
    worlds: Annotated[
        list[Path] | None, Argument(help="World folders, layout files, or anybody's SDF or URDF.")
    ] = None,
    prompt: Annotated[str | None, Option(help="What the worlds should show.")] = None,
    cases: Annotated[Path | None, Option(help="Instead: a YAML list of `prompt`, with `worlds` by method.")] = None,
    as_json: AsJson = False,
    judge: Annotated[
        str | None, Option(metavar="MODEL", help="Ranks the worlds: a model at VIPSCENE_LLM_URL, or local:MODEL.")
    ] = None,
    top_down: Annotated[bool, Option("--top-down", help="The judge also ranks the views from above.")] = False,
    rounds: Annotated[int, Option(min=1, max=100, help="Shuffles; each costs a question for each world.")] = 1,
    seed: Annotated[int, Option(min=0, help="Of the shuffles.")] = 0,
    similarity: Annotated[bool, Option(help="Image-text similarity by SigLIP, a download of 0.8 GB.")] = True,
    clip: Annotated[str | None, Option(metavar="MODEL", help="Add CLIPScore: openai/clip-vit-base-patch32.")] = None,
    blip: Annotated[str | None, Option(metavar="MODEL", help="Add BLIPScore: Salesforce/blip2-itm-vit-g.")] = None,
    vqa: Annotated[str | None, Option(metavar="MODEL", help="Add VQAScore, by a vision-language model.")] = None,
    device: Annotated[str, Option(metavar="auto|cpu|cuda[:N]", help="Where local models run.")] = "auto",
    resource_path: Annotated[list[Path] | None, Option(help="Also look here for model://. Repeatable.")] = None,
    out: Annotated[Path | None, Option(help="A folder for report.html, scores.json and the pictures.")] = None,
    rating_page: Annotated[
        bool, Option("--rating-page", help="Also write 360 degree videos, and a page on which people rate.")
    ] = False,
    overwrite: Annotated[bool, Option("--overwrite", help="Replace the scores that vipscene wrote there.")] = False,
) -> None:
    """Score worlds against a prompt. Nothing is sent anywhere unless you name a judge."""
    from vipscene_core.evaluation.cases import ScoringSettings

    given = _cases(worlds, prompt, cases)
    if out:
        _check_out(out, overwrite)
    elif rating_page:
        raise BadInputError("the rating page needs a folder; name one with --out")
    settings = ScoringSettings(
        judge=judge, top_down=top_down, rounds=rounds, seed=seed, similarity=similarity, clip=clip, blip=blip, vqa=vqa,
        video=rating_page, device=device, resource_paths=tuple(resource_path or ()),
    )  # fmt: skip

    from vipscene_core.evaluation import pages, scoring

    with shown_progress() as progress:
        scores = scoring.score(given, settings, progress)
    for row in (row for case in scores.cases for row in case.worlds):
        for name, cause in row["unread"].items():
            typer.echo(f"{row['world']}: {name} is not in the pictures: {cause}", err=True)
    if out:
        with staging(out, overwrite) as folder:
            pages.write_pages(scores, folder)
        typer.echo(f"Wrote {out / 'report.html'}", err=True)
    record = scores.as_json() if cases else {"format": 1, "models": scores.models, **scores.cases[0].as_json()}
    typer.echo(json.dumps(record, indent=1) if as_json else "\n".join(_text(scores)))


def agreement(
    scores: Annotated[Path, Argument(help="The folder that --out wrote, or its scores.json.")],
    ratings: Annotated[list[Path], Argument(help="The files that raters downloaded.")],
    as_json: AsJson = False,
) -> None:
    """Kendall's tau between people's ratings and each figure."""
    from vipscene_core.evaluation import agreement
    from vipscene_core.evaluation.question import CRITERIA
    from vipscene_core.evaluation.scoring import FIGURES
    from vipscene_core.evaluation.tables import aligned, cell

    found = agreement.agreement(scores, ratings)
    lines = [["Pooled / within prompts", *(title for title, _ in CRITERIA.values())]]
    for figure, by_criterion in found["tau"].items():
        cells = (" / ".join(map(cell, taus.values())) for taus in by_criterion.values())
        lines.append([FIGURES.get(figure, figure), *cells])
    text = f"{aligned(lines)}\nRaters: {found['raters']}. Worlds rated: {found['worlds']}."
    typer.echo(json.dumps(found, indent=1) if as_json else text)
