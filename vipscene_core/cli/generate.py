"""`vipscene generate`."""

from __future__ import annotations

from pathlib import Path
from typing import Annotated, Any

import typer

from vipscene_core.cli.options import request_options
from vipscene_core.cli.progress import shown_progress
from vipscene_core.result import Result


def _summary(result: Result) -> list[str]:
    scene = result.scene
    return [
        result.message,
        f"World: {result.folder}",
        f"Seed: {result.seed}",
        *(f"Model for {role}: {model}" for role, model in scene["models"].items()),
        *(f"Changed {each['id']}: {each['change']}" for each in scene.get("edits", ())),
        *(f"Substituted {each['id']}: {each['used']}" for each in scene["substituted"]),
        *(f"Dropped {each['id']}: {each['reason']}" for each in scene["dropped"]),
        *(f'Read "{words}" as {meaning}' for words, meaning in scene["matched"].items()),
        *(f"Unmet: {each}" for each in result.unmet),
    ]


@request_options()
def generate(
    out: Annotated[Path, typer.Option(help="The world folder to write.")],
    prompt: Annotated[str, typer.Argument(help="The room, or rooms, in words.", show_default=False)] = "",
    **fields: Any,
) -> None:
    """Make a certified world from a prompt, or from footage or a layout of a room."""
    from vipscene_core import pipeline

    with shown_progress() as progress:
        result = pipeline.generate(prompt, out=out, progress=progress, **fields)
    typer.echo("\n".join(_summary(result)))
    raise typer.Exit(result.exit_status)
