"""All that a world folder gets once its world.sdf has been judged."""

from __future__ import annotations

from collections.abc import Collection, Sequence
from importlib.util import find_spec
from pathlib import Path
from typing import TYPE_CHECKING, get_args

from sim_export.errors import CannotRunError
from vipscene_core.model.record import SceneRecord
from vipscene_core.request import Format

if TYPE_CHECKING:
    from sim_export.certificate import Certificate
    from sim_export.meshfiles import MeshFiles
    from sim_export.world import World

_EXTRAS = {"usd": "pxr"}  # the module that a format needs, which the extra of the format's name installs


def check_formats(formats: Collection[str] | None) -> tuple[str, ...]:
    """The formats to write: those named, or for None all that are installed. Loads nothing heavy."""
    missing = [name for name, module in _EXTRAS.items() if find_spec(module) is None]
    if formats is None:
        return tuple(name for name in get_args(Format) if name not in missing)
    if lacking := next((name for name in formats if name in missing), None):
        raise CannotRunError(f"the format {lacking} needs an extra: pip install 'vipscene[{lacking}]'")
    return tuple(name for name in get_args(Format) if name in formats)


def write_outputs(
    folder: Path,
    *,
    world: World,
    meshes: MeshFiles,
    certificate: Certificate,
    record: SceneRecord,
    formats: Collection[str] | None,
    frames: Sequence[bytes] = (),
) -> None:
    """`record` is the content of scene.json, and `frames` are JPEG files of the source with its masks drawn on."""
    from sim_export.folder import WRITERS
    from sim_export.preview import write_preview
    from vipscene_core.output.report import write_report

    chosen = check_formats(formats)
    for name in chosen:
        if name in WRITERS:
            WRITERS[name](world, folder, meshes)
    if "preview" in chosen:
        write_preview(world, folder / "preview.png", certificate.offenders)
    if "report" in chosen:
        write_report(folder / "report.html", world, certificate, record, frames)
