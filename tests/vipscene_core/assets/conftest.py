import io
import zipfile
from types import SimpleNamespace

import numpy as np
import pytest
import trimesh
from PIL import Image

from vipscene_core.assets.importer import ingest
from vipscene_core.assets.importer.overrides import Overrides
from vipscene_core.assets.library import Library


def boxes(*bounds):
    return trimesh.util.concatenate([trimesh.creation.box(bounds=np.reshape(each, (2, 3))) for each in bounds])


def legs(x, y, height, side=0.04):
    return [(a, b, 0, a + side, b + side, height) for a in (-x, x - side) for b in (-y, y - side)]


def png(colour, side=8):
    buffer = io.BytesIO()
    Image.new("RGB", (side, side), colour).save(buffer, "PNG")
    return buffer.getvalue()


def textured_obj(mesh, library="model.mtl"):
    """With y up and the front along +z."""
    vertices = "".join(f"v {y} {z} {x}\n" for x, y, z in mesh.vertices)
    faces = "".join(f"f {a}/1 {b}/2 {c}/3\n" for a, b, c in mesh.faces + 1)
    return f"mtllib {library}\n{vertices}vt 0 0\nvt 1 0\nvt 0 1\nusemtl oak wood\n{faces}"


def archive(path, mesh, *models):
    """A .sh3f file in which each of the (id, name) pairs is the same red model."""
    depth, width, height = mesh.extents * 100
    lines = ["license=Creative Commons Attribution 3.0 license \xa9 Test workshop"]
    for n, (key, name) in enumerate(models, 1):
        values = {"id": key, "name": name, "model": "/m/m.obj", "width": width, "depth": depth, "height": height}
        lines += [f"{field}#{n}={value}" for field, value in (values | {"creator": "Caf\\u00e9"}).items()]
    path.parent.mkdir(parents=True, exist_ok=True)
    with zipfile.ZipFile(path, "w") as file:
        file.writestr("PluginFurnitureCatalog.properties", "\r\n".join(lines).encode("latin-1"))
        file.writestr("m/m.obj", textured_obj(mesh))
        file.writestr("m/model.mtl", "newmtl oak wood\nKd 0 0 0\nmap_Kd red.png\n")
        file.writestr("m/red.png", png("red"))
    return path


@pytest.fixture(scope="session")
def make():
    """Small models, with z up and the front along +x, and the files that hold them."""
    shelves = [(-0.15, -0.4, z - 0.02, 0.15, 0.4, z) for z in (0.08, 0.5, 0.93, 1.37, 1.8)]
    sides = [(-0.15, y, 0, 0.15, y + 0.02, 1.8) for y in (-0.42, 0.4)]
    return SimpleNamespace(
        boxes=boxes,
        png=png,
        textured_obj=textured_obj,
        archive=archive,
        table=boxes((-0.45, -0.8, 0.71, 0.45, 0.8, 0.75), *legs(0.42, 0.77, 0.71)),
        chair=boxes((-0.22, -0.2, 0.42, 0.22, 0.2, 0.45), (-0.22, -0.2, 0.45, -0.19, 0.2, 0.9), *legs(0.22, 0.2, 0.42)),
        bookcase=boxes(*shelves, *sides, (-0.16, -0.42, 0, -0.15, 0.42, 1.8)),
    )


@pytest.fixture
def library(tmp_path, monkeypatch):
    monkeypatch.setenv("VIPSCENE_HOME", str(tmp_path / "home"))
    return Library()


@pytest.fixture
def add(library):
    return lambda path, **overrides: ingest.add(library.index, path, Overrides(**overrides))


@pytest.fixture
def added(library, add):
    """The asset, at its natural size, of a path that holds one sound model."""

    def build(path, **overrides):
        outcome = add(path, **overrides)
        assert not outcome.refused
        (record,) = outcome.added
        return library.build(record.entry, record.entry.size)

    return build


@pytest.fixture
def asset_of(added, tmp_path):
    def build(mesh, category):
        mesh.export(tmp_path / f"{category}.stl")
        return added(tmp_path / f"{category}.stl", category=category, unit="m", up="z", front="x")

    return build
