"""The `vipscene` command. Progress goes to stderr and results to stdout."""

from __future__ import annotations

import atexit
import gc
import signal
import sys

import typer

from vipscene_core.cli import assets
from vipscene_core.cli.batch import batch
from vipscene_core.cli.certify import certify
from vipscene_core.cli.doctor import doctor
from vipscene_core.cli.generate import generate
from vipscene_core.cli.score import agreement, score
from vipscene_core.runtime.errors import explain
from vipscene_core.runtime.heap import rare_collections

app = typer.Typer(
    help="Furnished simulation worlds, with a certificate that nothing collides, floats or falls.",
    epilog="Exit status: 0 certified, 1 not certified, 2 bad input, 3 could not run.",
    no_args_is_help=True,
    add_completion=False,
    pretty_exceptions_enable=False,
    rich_markup_mode=None,
)
app.command()(generate)
app.command()(batch)
app.command()(certify)
app.command()(score)
app.command()(agreement)
app.command()(doctor)
app.add_typer(assets.app, name="assets")


@rare_collections()
def main() -> None:
    signal.signal(signal.SIGTERM, lambda number, _: sys.exit(128 + number))  # unwind, and leave no partial folder
    atexit.register(gc.freeze)  # a last collection over the models' modules would take half a second
    try:
        app(prog_name="vipscene")
    except Exception as error:
        failure = explain(error)
        typer.echo(f"vipscene: {failure}", err=True)
        sys.exit(failure.exit_status)
