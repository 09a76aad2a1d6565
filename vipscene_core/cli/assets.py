"""`vipscene assets`: the furniture library."""

from __future__ import annotations

import json
from dataclasses import asdict
from pathlib import Path
from typing import Annotated

import typer

from sim_export.errors import BadInputError
from vipscene_core.cli.progress import shown_progress

app = typer.Typer(help="Install, add, list and remove furniture.", no_args_is_help=True, rich_markup_mode=None)

_LISTED = 200  # lines about single models; the rest of a large import is only counted


@app.command()
def install() -> None:
    """Install Sweet Home 3D's furniture (120 MB, CC0 and CC BY). Needs apt, but not root."""
    from vipscene_core.assets.importer import sweethome3d
    from vipscene_core.assets.library import Library

    index = Library().index
    typer.echo(f"{sweethome3d.install(index)} models of Sweet Home 3D are installed in {index.folder}")


@app.command()
def add(
    path: Annotated[Path, typer.Argument(help="A model, a .sh3f library, or a folder of them.")],
    category: Annotated[
        str | None, typer.Option(help="What it is; a new name makes a new category. Default: from its name.")
    ] = None,
    unit: Annotated[str | None, typer.Option(help="m, cm, mm, in, ft, or fit for its category's usual size.")] = None,
    up: Annotated[str | None, typer.Option(help="The file's axis that points up, such as z or -y.")] = None,
    front: Annotated[str | None, typer.Option(help="The file's axis that its front faces.")] = None,
    licence: Annotated[str | None, typer.Option("--licence", "--license", help="For ATTRIBUTION.md.")] = None,
    author: Annotated[str | None, typer.Option(help="For ATTRIBUTION.md.")] = None,
    picture: Annotated[Path | None, typer.Option(help="A new PNG file. Default: one in the library.")] = None,
) -> None:
    """Import GLB, glTF, OBJ, COLLADA, STL, URDF, Gazebo models, .sh3f or objathor's Objaverse.

    If a model is refused the others are still imported, and the exit status is 2.
    """
    from vipscene_core.assets.importer import contact_sheet, ingest
    from vipscene_core.assets.importer.overrides import Overrides
    from vipscene_core.assets.library import Library
    from vipscene_core.runtime.cache import write_whole

    if picture is not None and (picture.exists() or picture.suffix.lower() != ".png"):
        raise BadInputError(f"--picture {picture}: give the name of a .png file that does not exist yet.")
    library = Library()
    with shown_progress() as progress:
        overrides = Overrides(category, unit, up, front, licence, author)
        outcome = ingest.add(library.index, path, overrides, progress)
    entries = [record.entry for record in outcome.added]
    for entry in entries[:_LISTED]:
        sides = " x ".join(f"{side:.2f}" for side in entry.size)
        typer.echo("; ".join([f"{entry.id}: {entry.category}, {sides} m", *outcome.notes.get(entry.id, ())]))
    if outcome.category_note:
        typer.echo(outcome.category_note)
    if entries:
        picture, shown = picture or library.index.folder / "last-import.png", entries[: contact_sheet.MOST]
        write_whole(picture, contact_sheet.contact_sheet([(entry, library.drawn(entry)) for entry in shown]))
        which = f"the first {len(shown)}" if len(shown) < len(entries) else "they"
        typer.echo(f"Added {len(entries)}. How {which} were read: {picture}")
    for name, cause in outcome.refused.items():
        typer.echo(f"vipscene: refused {name}: {cause}", err=True)
    if outcome.refused:
        raise typer.Exit(BadInputError.exit_status)


@app.command("list")
def list_entries(as_json: Annotated[bool, typer.Option("--json", help="Print a JSON array.")] = False) -> None:
    """Show every asset, the built-in ones too."""
    from vipscene_core.assets.library import Library

    entries = sorted(Library().entries(), key=lambda entry: (entry.category, entry.id))
    if as_json:
        typer.echo(json.dumps([asdict(entry) for entry in entries], indent=1))
        return
    width = max(len(entry.id) for entry in entries)
    for entry in entries:
        sides, joints = " x ".join(f"{side:.2f}" for side in entry.size), f"{entry.joints} joints" * bool(entry.joints)
        typer.echo(f"{entry.category:20} {entry.id:{width}} {sides} m  {joints:9}  {entry.licence}")
    typer.echo(f"{len(entries)} assets in {len({entry.category for entry in entries})} categories")


@app.command()
def remove(ids: Annotated[list[str], typer.Argument(help="As `list` shows them.")]) -> None:
    """Take models out of the library. Worlds that were made with them keep their own copies."""
    from vipscene_core.assets.library import Library

    Library().remove(ids)
    typer.echo(f"Removed {len(set(ids))}.")
