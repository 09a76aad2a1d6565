"""Objaverse as objathor keeps it for Unity: a folder a model, and one file of annotations above them all."""

from __future__ import annotations

import gzip
import io
import json
import pickle
from functools import lru_cache
from pathlib import Path
from typing import Any

import msgpack
import numpy as np

from sim_export.errors import ModelError
from sim_export.mesh_formats.surface import WHITE, Shading, Surface, affine
from sim_export.mesh_formats.textures import open_image
from sim_export.pose import Array, Pose
from vipscene_core.assets.formats.references import MAX_BYTES, References
from vipscene_core.assets.formats.source_model import SourceModel
from vipscene_core.assets.geometry.surfaces import Piece

_FORMS = (".pkl.gz", ".msgpack.gz", ".msgpack", ".pkl", ".json.gz", ".json")
_ANNOTATIONS = ("annotations.json.gz", "annotations.json")
_MAX_ANNOTATIONS = 2_000_000_000  # bytes, for the whole data set
_FLOATS = {"f4": np.float32, "f8": np.float64}


class _NumberType:
    """Stands in for a numpy dtype, since objathor leaves a numpy scalar among its plain values."""

    def __init__(self, code: str, *flags: object) -> None:
        self.kind = _FLOATS[code]

    def __setstate__(self, state: object) -> None:
        """Only says the byte order, which is the same on every machine that writes these."""


def _scalar(number: _NumberType, content: bytes) -> float:
    return float(np.frombuffer(content, number.kind)[0])


class _PlainUnpickler(pickle.Unpickler):
    """Builds numbers, text, lists and dicts. It imports nothing, so a file has nothing that it could run."""

    def find_class(self, module: str, name: str) -> Any:
        if (module, name) == ("numpy", "dtype"):
            return _NumberType
        if module in ("numpy.core.multiarray", "numpy._core.multiarray") and name == "scalar":
            return _scalar
        raise ModelError(f"its pickle asks for {module}.{name}, and only plain data is admitted")


def _load(path: Path, limit: int) -> Any:
    with gzip.open(path) if path.suffix == ".gz" else path.open("rb") as file:
        content = file.read(limit + 1)
    if len(content) > limit:
        raise ModelError(f"{path.name} unpacks to more than the limit of {limit // 10**6} MB")
    if ".pkl" in path.suffixes:
        return _PlainUnpickler(io.BytesIO(content)).load()
    return msgpack.unpackb(content) if ".msgpack" in path.suffixes else json.loads(content)


def model_file(folder: Path, names: list[str]) -> Path | None:
    """Among the files of a folder. JSON is common enough that it only counts beside a texture of objathor's."""
    baked = any(name.startswith("albedo.") for name in names)
    found = (folder.name + form for form in _FORMS if baked or ".json" not in form)
    return next((folder / name for name in found if name in names), None)


def is_model(path: Path) -> bool:
    return path.name.endswith(_FORMS[:4])


@lru_cache(maxsize=2)
def _annotations(path: Path, modified: int) -> Any:
    return _load(path, _MAX_ANNOTATIONS)


def _annotation(path: Path, uid: str) -> dict[str, Any]:
    """The model's own, or its row in the data set's."""
    for file in (folder / name for folder in path.resolve().parents[:3] for name in _ANNOTATIONS):
        if file.is_file():
            rows = _annotations(file, file.stat().st_mtime_ns)
            if isinstance(rows, dict) and (uid in rows or rows.get("uid") == uid):
                return dict(rows.get(uid, rows))
    return {}


def _columns(rows: list[dict[str, float]], names: str) -> Array:
    return np.array([[row[name] for name in names] for row in rows], float).reshape(-1, len(names))


def read_objathor(path: Path, references: References) -> SourceModel:
    model, uid = _load(path, MAX_BYTES), path.name.split(".")[0]
    if not isinstance(model, dict) or not {"vertices", "triangles"} <= set(model):
        raise ModelError("it is not one of objathor's models: it has no vertices and triangles")
    faces, albedo = np.array(model["triangles"], int).reshape(-1, 3), model.get("albedoTexturePath")
    surface = Surface(_columns(model["vertices"], "xyz")[faces])
    if albedo and model.get("uvs") and (image := open_image(references.fetch(albedo, path))):
        normals = model.get("normalTexturePath")
        shading = Shading(normal_map=open_image(references.fetch(normals, path)) if normals else None)
        surface = Surface(surface.triangles, WHITE, image, _columns(model["uvs"], "xy")[faces], shading=shading)
    squaring = Pose(rpy=(0.0, float(np.radians(model.get("yRotOffset", 0.0))), 0.0)).rotation
    about = _annotation(path, uid)
    terms = about.get("license_info") or {}
    code = str(terms.get("license", ""))  # Sketchfab's, all of whose Creative Commons licences are at these versions
    return SourceModel(
        (Piece((surface.moved(affine(np.diag([-1.0, 1.0, 1.0]) @ squaring)),)),),
        curated=True,
        title=f"{about['category']} {uid}" if "category" in about else uid,
        kind=str(about.get("category", "")),
        author=" ".join(str(terms[key]) for key in ("creator_display_name", "creator_profile_url") if terms.get(key)),
        licence=f"CC {code.upper()} 4.0" if code.startswith("by") else "CC0 1.0" if code == "cc0" else code,
    )
