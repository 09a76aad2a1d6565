"""Sweet Home 3D's furniture as the default large library. Its labels are in sweethome3d.csv."""

from __future__ import annotations

import csv
import re
import subprocess
import tempfile
from collections.abc import Mapping
from functools import cache
from importlib.resources import files
from pathlib import Path

import numpy as np

from sim_export.errors import CannotRunError
from sim_export.pose import vec3
from vipscene_core.assets.formats import sh3f
from vipscene_core.assets.importer.orientation import turn
from vipscene_core.assets.index import Index, Record
from vipscene_core.assets.licences import UNSTATED, with_notice
from vipscene_core.model.asset import Entry

PACKAGE = "sweethome3d-furniture"
_FOLDER = Path("usr/share/sweethome3d/furniture")
_ORIGIN = "sweethome3d"
_PATIENCE = 1800  # seconds, for 120 MB on a slow line


@cache
def labels() -> Mapping[str, tuple[str, str]]:
    """The category and the front, by Sweet Home 3D's id."""
    lines = (files(__package__) / "sweethome3d.csv").read_text("utf-8").splitlines()
    rows = csv.DictReader(line for line in lines if not line.startswith("#"))
    return {row["model"]: (row["category"], row["front"]) for row in rows}


def is_labelled(models: list[dict[str, str]]) -> bool:
    """Whether this catalogue is one of those that were gone through."""
    return any(model.get("id") in labels() for model in models)


def labelled_records(index: Index, archive: Path) -> list[Record]:
    """Keep a copy of the archive, and describe its labelled models without reading any."""
    file, records = index.store(archive.read_bytes(), ".sh3f"), []
    for model in (sh3f.listing(values) for values in sh3f.catalogue(archive) if values.get("id") in labels()):
        category, front = labels()[model.key]
        upright = turn("+z", front) @ turn("+y", "+z")
        name = "/".join([_ORIGIN, *(re.sub(r"[^\w-]+", "-", part).lower() for part in model.key.split("#"))])
        size = vec3(np.abs(upright @ model.extent).round(4))
        entry = Entry(name, category, size, model.title, model.author or UNSTATED, with_notice(model.licence))
        recipe = {"model": model.model, "turn": (upright @ model.rotation).tolist()}
        records.append(Record(entry, file, recipe, _ORIGIN))
    return records


def _run(command: list[str], folder: Path) -> str | None:
    """Why it failed, or None."""
    try:
        done = subprocess.run(command, cwd=folder, capture_output=True, text=True, errors="replace", timeout=_PATIENCE)
    except (OSError, subprocess.TimeoutExpired) as error:
        return str(error)
    return (done.stderr.strip() or f"{command[0]} failed").splitlines()[-1] if done.returncode else None


def _download(folder: Path) -> list[Path]:
    """With apt, which checks the signatures, but as any user and without touching the system."""
    fault = _run(["apt-get", "download", PACKAGE], folder)
    if fault:  # the system's package lists are stale or absent, and only root may renew those
        (folder / "lists" / "partial").mkdir(parents=True)
        apt = ["apt-get", "-o", f"Dir::State::Lists={folder / 'lists'}", "-o", f"Dir::Cache={folder}"]
        fault = _run([*apt, "update"], folder) or _run([*apt, "download", PACKAGE], folder)
    fault = fault or _run(["dpkg-deb", "--extract", next(folder.glob("*.deb")).name, "unpacked"], folder)
    if fault:
        raise CannotRunError(
            f"Cannot get the package {PACKAGE}: {fault.rstrip('.')}. Download Sweet Home 3D's free furniture libraries "
            "and give their .sh3f files to `vipscene assets add`. The built-in furniture serves without them."
        )
    return sorted((folder / "unpacked" / _FOLDER).glob("*.sh3f"))


def install(index: Index, root: Path = Path("/")) -> int:
    """From the library's own copy, or else the system's under `root`, or else a download. Returns the count."""
    with index.editing(), tempfile.TemporaryDirectory() as scratch:
        before = index.from_origin(_ORIGIN)
        kept = sorted({index.path(record.file) for record in before})
        whole = all(index.is_intact(path.name) for path in kept)
        archives = kept if whole and _covered(kept) else sorted((root / _FOLDER).glob("*.sh3f"))
        archives = archives if _covered(archives) else _download(Path(scratch))
        records = [record for archive in archives for record in labelled_records(index, archive)]
        index.put(records, without=[record.entry.id for record in before])
    return len(records)


def _covered(archives: list[Path]) -> bool:
    """Whether they hold something of each labelled collection."""
    found = {model.get("id", "").split("#")[0] for archive in archives for model in sh3f.catalogue(archive)}
    return found >= {key.split("#")[0] for key in labels()}
