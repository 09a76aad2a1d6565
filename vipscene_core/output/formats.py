"""All that a world folder gets once its world.sdf has been certified."""

from __future__ import annotations

from collections.abc import Collection, Sequence
from importlib.util import find_spec
from pathlib import Path
from typing import TYPE_CHECKING

from sim_export.errors import CannotRunError
from sim_export.formats import FORMATS
from vipscene_core.model.record import SceneRecord

if TYPE_CHECKING:
    from sim_export.certificate import Certificate
    from sim_export.world import World
    from sim_export.writers.meshfiles import MeshFiles
    from vipscene_core.model.observation import PosedFrame


def check_formats(formats: Collection[str] | None) -> tuple[str, ...]:
    """The formats to write: those named, or for None all that are installed. Loads nothing heavy."""
    missing = [name for name, each in FORMATS.items() if each.needs and find_spec(each.needs) is None]
    if formats is None:
        return tuple(name for name in FORMATS if name not in missing)
    if lacking := next((name for name in formats if name in missing), None):
        raise CannotRunError(f"the format {lacking} needs an extra: pip install 'vipscene[{lacking}]'")
    return tuple(name for name in FORMATS if name in formats)


def write_outputs(
    folder: Path,
    *,
    world: World,
    meshes: MeshFiles,
    certificate: Certificate,
    record: SceneRecord,
    formats: Collection[str] | None,
    frames: Sequence[PosedFrame] = (),
) -> None:
    """`record` is the content of scene.json, and `frames` are of the source."""
    from sim_export.drawing.preview import write_preview
    from sim_export.folder import add_formats
    from vipscene_core.output.report import places_of, write_report

    chosen = check_formats(formats)
    add_formats(world, folder, meshes, chosen)
    if "preview" in chosen:
        write_preview(world, folder / FORMATS["preview"].file, certificate.offenders, places_of(record))
    if "report" in chosen:
        write_report(folder / FORMATS["report"].file, world, certificate, record, frames)
