"""The files of a world folder that follow its certificate."""

from __future__ import annotations

import shutil
from collections.abc import Collection
from pathlib import Path

from vipscene_core.assembly.repair.loop import Built
from vipscene_core.assets.attribution import attribution
from vipscene_core.layout import Layout
from vipscene_core.model.draft import Draft
from vipscene_core.model.record import SceneRecord
from vipscene_core.model.scene import Scene
from vipscene_core.output.formats import write_outputs
from vipscene_core.output.labels import labels_of
from vipscene_core.runtime.files import write_json
from vipscene_core.runtime.progress import Progress
from vipscene_core.sources.layout_file import as_json


def _sampled_layout(draft: Draft, scene: Scene) -> Layout:
    """As the prior made it, with the surface items where dressing put them."""
    names = (str(each.item.id) for each in draft.surface_items)
    dressed = [scene.objects[name].given for name in names if name in scene.objects]
    return draft.layout.but(objects=(*draft.layout.objects, *dressed))


def write_folder(
    folder: Path, draft: Draft, built: Built, record: SceneRecord, formats: Collection[str] | None, progress: Progress
) -> None:
    progress("export", 0.0)
    write_json(as_json(draft.origin.given or _sampled_layout(draft, built.scene)), folder / "layout.json")
    write_json(record, folder / "scene.json")
    write_json(labels_of(built.scene), folder / "labels.json")
    write_json(built.certificate.as_json(), folder / "certificate.json")
    credits = attribution(placed.asset.entry for placed in built.scene.objects.values())
    (folder / "ATTRIBUTION.md").write_text(credits, encoding="utf-8")
    for name, path in draft.origin.files.items():
        shutil.copyfile(path, folder / name)
    progress("export", 0.3)
    write_outputs(
        folder,
        world=built.world,
        meshes=built.meshes,
        certificate=built.certificate,
        record=record,
        formats=formats,
        frames=draft.origin.frames,
    )
    progress("export", 1.0)
