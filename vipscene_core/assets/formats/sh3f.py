"""Sweet Home 3D's furniture libraries: a zip of models, and a catalogue of their names and sizes."""

from __future__ import annotations

import io
import os
import posixpath
import re
import zipfile
from collections import defaultdict
from dataclasses import dataclass
from functools import lru_cache
from pathlib import Path
from typing import Any

import numpy as np

from sim_export.errors import ModelError
from sim_export.mesh_formats.obj import read_obj
from sim_export.mesh_formats.surface import Surface
from sim_export.pose import Array, Vec3
from vipscene_core.assets.formats.references import MAX_BYTES
from vipscene_core.assets.geometry.surfaces import Piece, fitted

_CATALOGUE = "PluginFurnitureCatalog.properties"
_ESCAPES = {"n": " ", "t": " ", "r": " "}


@dataclass(frozen=True, eq=False)
class Listing:
    """One model of the catalogue."""

    key: str
    title: str
    author: str
    licence: str
    model: str
    rotation: Array
    """(3, 3): after it, y is up and the front is +z."""
    extent: Vec3
    """Metres along x, y and z, after the rotation."""
    opening: bool
    """It is a door or a window."""


def _member(archive: zipfile.ZipFile, name: str) -> bytes | None:
    found = archive.NameToInfo.get(posixpath.normpath(name.replace("\\", "/")).lstrip("/"))
    if found is not None and found.file_size > MAX_BYTES:
        raise ModelError(f"{name} unpacks to more than the limit of {MAX_BYTES // 10**6} MB")
    return None if found is None else archive.read(found)


def _properties(content: bytes) -> dict[str, str]:
    """A Java properties file."""

    def unescaped(match: re.Match[str]) -> str:
        return chr(int(match[1][1:], 16)) if len(match[1]) > 1 else _ESCAPES.get(match[1], match[1])

    text = re.sub(r"\\\r?\n[ \t]*", "", content.decode("latin-1"))
    pairs = re.findall(r"^[ \t]*([^#!\s=:][^\s=:]*)[ \t]*[=:][ \t]*([^\r\n]*)", text, re.MULTILINE)
    values = {key.replace("\\", ""): re.sub(r"\\(u[0-9a-fA-F]{4}|.)", unescaped, value) for key, value in pairs}
    return {key: value.encode("utf-16", "surrogatepass").decode("utf-16", "replace") for key, value in values.items()}


def catalogue(path: Path) -> list[dict[str, str]]:
    """Each model's properties, with the library's licence unless it has its own."""
    with zipfile.ZipFile(path) as archive:
        content = _member(archive, _CATALOGUE)
    if content is None:
        raise ModelError(f"it has no {_CATALOGUE}")
    values = _properties(content)
    models: dict[str, dict[str, str]] = defaultdict(lambda: {"license": values.get("license", "")})
    for key, value in values.items():
        if "#" in key:
            name, number = key.split("#", 1)
            models[number][name] = value.strip()
    return [model for model in models.values() if "model" in model]


def listing(values: dict[str, str]) -> Listing:
    try:
        width, height, depth = (float(values[side]) / 100 for side in ("width", "height", "depth"))
        rotation = np.array(values.get("modelRotation", "1 0 0 0 1 0 0 0 1").split(), float).reshape(3, 3)
    except (KeyError, ValueError) as error:
        raise ModelError("the catalogue gives it no readable size or rotation") from error
    title = values.get("name", Path(values["model"]).stem)
    return Listing(
        values.get("id", values["model"]),
        title,
        values.get("creator", ""),
        values["license"],
        values["model"],
        rotation,
        (width, height, depth),
        values.get("doorOrWindow") == "true",
    )


@lru_cache(maxsize=8)
def _opened(path: Path, modified: int, process: int) -> zipfile.ZipFile:
    """Reading a large zip's directory takes longer than reading a model. Forked processes must not share one."""
    return zipfile.ZipFile(path)


def _surfaces(archive: zipfile.ZipFile, model: str) -> list[Surface]:
    content = _member(archive, model)
    if content is None:
        raise ModelError(f"{model} is not in the archive")
    if model.lower().endswith(".zip"):
        archive = zipfile.ZipFile(io.BytesIO(content))
        model = next((name for name in archive.namelist() if name.lower().endswith(".obj")), model)
        content = _member(archive, model) or b""
    if not model.lower().endswith(".obj"):
        raise ModelError(f"{model}: only OBJ models are read from a furniture library")
    return read_obj(content, lambda name: _member(archive, posixpath.join(posixpath.dirname(model), name)))


def read_model(path: Path, recipe: dict[str, Any], size: Vec3) -> tuple[Piece, ...]:
    """The recipe's `model`, under its (3, 3) `turn`, filling the box of `size`."""
    archive = _opened(path, path.stat().st_mtime_ns, os.getpid())
    return fitted([Piece(tuple(_surfaces(archive, recipe["model"])))], np.array(recipe["turn"]), size)
