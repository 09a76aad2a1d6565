"""`vipscene doctor`: what is installed, what is missing, and what mends it. It downloads nothing."""

from __future__ import annotations

import os
from collections.abc import Iterator
from importlib.util import find_spec
from typing import TYPE_CHECKING

import typer

from sim_export.errors import CannotRunError
from sim_export.formats import FORMATS
from vipscene_core.cli import environment
from vipscene_core.runtime.install import FULL_INSTALL, is_light

if TYPE_CHECKING:
    from vipscene_core.networks.registry import ModelSpec

_EXTRAS = {
    "video": ("diffusers", "accelerate", "ftfy"),
    **{name: (each.needs,) for name, each in FORMATS.items() if each.needs},
    "gym": ("gymnasium",),
    "people": ("jupedsim",),
    "ray": ("ray",),
}


def _row(role: str, name: str, state: str, detail: str) -> str:
    return f"  {role:11}{name:18}{state:11}{detail}"


def _model_lines(role: str, model: ModelSpec) -> Iterator[str]:
    from vipscene_core.networks.readiness import obstacles, to_download

    missing, left, size = obstacles(model, "auto"), to_download(model), sum(model.weights.values())
    state = "missing" if missing else "downloads" if left else "ready"
    weights = f"{size:.2g} GB, {'not ' * bool(left)}downloaded" if size else "no download"
    yield _row(role, model.name, state, f"{weights}; {model.licence}")
    if model.note:
        yield _row("", "", "", model.note)
    yield from (_row("", "", "", f"- {advice}") for advice in missing)


def _models() -> Iterator[str]:
    from vipscene_core.networks.choice import default_profile
    from vipscene_core.networks.registry import profiles, roles

    default = default_profile("auto")
    for name, cast in profiles().items():
        yield f"\nProfile {name}{' (the default here)' * (name == default)}"
        for role, model in cast.items():
            yield from _model_lines(role, model)
    yield "\nOthers, chosen with --models ROLE=NAME (full takes wan by itself on a GPU too small for cosmos)"
    for role, models in roles().items():
        for model in models.values():
            if not any(cast.get(role) is model for cast in profiles().values()):
                yield from _model_lines(role, model)


def _endpoint_lines(role: str) -> Iterator[str]:
    from vipscene_core.networks.chat import KEY_VARIABLE, URL_VARIABLE

    is_set = bool(os.environ.get(URL_VARIABLE, "").strip())
    yield _row(role, "any name", "set" if is_set else "missing", "optional; an OpenAI-compatible endpoint")
    if not is_set:
        yield _row("", "", "", f"- set {URL_VARIABLE}, and {KEY_VARIABLE} if it takes a key")


def _aside(purpose: str) -> Iterator[str]:
    from vipscene_core.networks.registry import other_models

    for role, model in other_models()[purpose].items():
        yield from _model_lines(role, model)


def _prompts() -> Iterator[str]:
    yield "\nReading prompts"
    yield from _endpoint_lines("language")


def _scoring() -> Iterator[str]:
    yield "\nScoring (only the similarity's is used unless named; the others are examples)"
    yield from (*_aside("scoring"), *_endpoint_lines("judge"))


def _library() -> Iterator[str]:
    from vipscene_core.assets.library import Library

    library = Library()
    added = len(list(library.index.records()))
    yield f"\nFurniture: {len(library.entries()) - added} built in, and {added} in {library.index.folder}"
    if not added:
        yield "  `vipscene assets install` adds Sweet Home 3D's (120 MB, CC0 and CC BY)"


def _machine() -> Iterator[str]:
    from vipscene_core.runtime.devices import choose_device, gpu

    found = gpu(choose_device("auto"))
    yield f"Device: {found.name}, {found.total:.0f} GB" if found else "Device: the CPU; torch finds no CUDA GPU"


def doctor() -> None:
    """Show what is installed, what is missing, and how to get it."""
    if broken := "".join(f"\n  {fault}" for fault in environment.faults()):
        raise CannotRunError(f"another package has changed what vipscene needs. Mend this first:{broken}")
    if is_light():
        typer.echo(f"The light install. For footage, the video route and scoring, {FULL_INSTALL}.")
    for section in (_prompts, _library) if is_light() else (_machine, _models, _prompts, _scoring, _library):
        typer.echo("\n".join(section()))
    typer.echo("\nExtras")
    for extra, modules in _EXTRAS.items():
        state = "installed" if all(map(find_spec, modules)) else f"pip install 'vipscene[{extra}]'"
        typer.echo(f"  {extra:9}{state}")
