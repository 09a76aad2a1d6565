import json
import sqlite3
import subprocess
import sys
from dataclasses import replace

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st
from typer.testing import CliRunner

from sim_export.errors import BadInputError, CannotRunError
from vipscene_core import catalogue
from vipscene_core.assets import looks
from vipscene_core.assets.attribution import attribution
from vipscene_core.assets.importer import sweethome3d
from vipscene_core.assets.importer.orientation import AXES
from vipscene_core.assets.index import Record
from vipscene_core.assets.library import Library
from vipscene_core.cli.assets import app
from vipscene_core.model.asset import Entry

CHAIR = Entry("chair", "chair", (0.5, 0.45, 0.9), "Chair", "Test workshop", "CC BY 4.0")


def put(library, *entries):
    with library.index.editing():
        library.index.put([Record(entry, "none") for entry in entries])


def patch(rgb, light=(1, 1, 1)):
    shades = np.linspace(0.7, 1, 64)[:, None, None] * rgb * light
    return looks.describe([np.dstack([shades, np.full((64, 1), 255)]).astype(np.uint8)])


def test_a_shortlist_prefers_proportions_and_ends_with_the_built_in_entries(library):
    sizes = {"squat": (0.5, 0.45, 0.7), "large": (0.575, 0.5175, 1.035), "same": CHAIR.size, "wide": (0.5, 0.9, 0.9)}
    put(library, replace(CHAIR, category="stool"), *(replace(CHAIR, id=k, size=size) for k, size in sizes.items()))
    listed = library.shortlist("chair", CHAIR.size, 3)
    assert [entry.id for entry in listed[:3]] == ["same", "large", "squat"]
    assert listed[3:] == [entry for entry in library.entries() if entry.parametric and entry.category == "chair"] != []


def test_the_fingerprint_follows_the_content_and_not_its_history(library, tmp_path):
    empty, stool, other = library.fingerprint, replace(CHAIR, id="stool"), Library(tmp_path / "other")
    put(library, CHAIR, stool)
    put(other, stool, replace(CHAIR, author="Another workshop"))
    assert len({empty, library.fingerprint, other.fingerprint}) == 3
    put(other, CHAIR)
    assert other.fingerprint == library.fingerprint
    with pytest.raises(BadInputError, match="sofa"):
        library.remove(["chair", "sofa"])
    library.remove(["chair", "stool"])
    assert library.fingerprint == empty


def test_an_index_of_another_format_is_refused(library):
    put(library, CHAIR)
    database = sqlite3.connect(library.index.folder / "index.sqlite")
    database.execute("PRAGMA user_version = 99")
    database.close()
    with pytest.raises(CannotRunError, match="format 99"):
        library.entries()


def test_opening_the_library_imports_nothing_heavy():
    code = "import sys, vipscene_core.assets.library as m; m.Library().entries(); print(*sys.modules)"
    assert not {"torch", "trimesh", "pybullet"} & set(
        subprocess.check_output([sys.executable, "-c", code], text=True).split()
    )


@given(st.tuples(*[st.floats(0.05, 5)] * 3))
def test_a_fitted_size_lies_within_the_box_and_the_stretch_and_is_then_kept(size):
    fitted = Library().fitted_size(CHAIR, size)
    scale = np.divide(fitted, CHAIR.size)
    assert np.less_equal(fitted, size).all()
    assert scale.max() / scale.min() <= catalogue.categories()["chair"].stretch + 1e-9
    assert scale.min() == pytest.approx(min(np.divide(size, CHAIR.size).min(), 2))
    assert Library().fitted_size(CHAIR, fitted) == fitted


def test_sizes_of_one_mesh_share_it_and_fill_their_boxes(library, make, asset_of):
    natural, size = asset_of(make.table, "table"), (1.0, 1.5, 0.8)
    (link,) = library.build(natural.entry, size).links
    assert link.visuals[0].mesh is natural.links[0].visuals[0].mesh
    assert link.inertial.mass == pytest.approx(catalogue.categories()["table"].mass_at(size))
    for points in (link.visuals[0].vertices, np.vstack([part.vertices for part in link.colliders])):
        assert np.r_[points.min(axis=0), points.max(axis=0)] == pytest.approx(
            [-0.5, -0.75, 0, 0.5, 0.75, 0.8], abs=1e-6
        )
    for entry in (natural.entry, library.shortlist("table", size, 0)[0]):
        assert np.ptp(library.points(entry, size), axis=0) == pytest.approx(size, abs=0.05)


@pytest.mark.parametrize("light", [(0.6, 0.6, 0.6), (1, 0.92, 0.8)])
def test_a_colour_is_recognised_in_dim_or_warm_light(light):
    paints = [(200, 30, 30), (30, 60, 190), (40, 150, 50), (220, 200, 40), (235, 235, 235), (25, 25, 25)]
    for paint in paints:
        assert min(paints, key=lambda other: looks.distance(patch(paint, light), patch(other))) == paint


def test_only_the_masked_pixels_are_described():
    image = np.array([[(200, 0, 0, 255), (0, 0, 200, 0)]], np.uint8)
    assert looks.distance(looks.describe([image]), looks.describe([image[:, :1]])) == pytest.approx(0)
    assert looks.distance(looks.describe([image]), looks.describe([image[:, 1:]])) == 1


def test_credits_name_the_terms_and_keep_text_as_text():
    text = attribution([CHAIR, CHAIR, replace(CHAIR, id="b", title="<img> | [a](b)\n# c", licence="CC BY-NC 3.0 US")])
    assert (
        text.count("| Chair | Test workshop | CC BY 4.0 <https://creativecommons.org/licenses/by/4.0/> | modified") == 1
    )
    assert r"| \<img\> \| \[a\](b) # c |" in text
    assert "licenses/by-nc/3.0/us/" in text


def test_every_label_names_a_category_and_a_side():
    kinds, fronts = zip(*sweethome3d.labels().values(), strict=True)
    assert len(kinds) >= 450 and len(set(kinds)) >= 100
    assert set(kinds) <= set(catalogue.categories()) and set(fronts) <= set(AXES) - {"+z", "-z"}


def test_installing_takes_the_labelled_models_of_a_system_copy_and_keeps_them(library, make, tmp_path):
    one_each = {key.split("#")[0]: key for key, (category, _) in sweethome3d.labels().items() if category == "chair"}
    one_each = {key.split("#")[0]: key for key in sweethome3d.labels()} | one_each
    models = [(key, "Seat") for key in (*one_each.values(), "Scopia#unlabelled")]
    system = make.archive(tmp_path / "usr/share/sweethome3d/furniture/all.sh3f", make.chair, *models)
    assert sweethome3d.install(library.index, tmp_path) == len(one_each)
    fingerprint = library.fingerprint
    system.unlink()
    assert sweethome3d.install(library.index, tmp_path) == len(one_each)
    assert library.fingerprint == fingerprint
    entry = library.shortlist("chair", CHAIR.size, 1)[0]
    assert (entry.author, entry.licence, entry.size) == ("Café", "CC BY 3.0, © Test workshop", (0.44, 0.4, 0.9))
    points = library.points(entry, entry.size)
    assert points[points[:, 2] > 0.6, 0].max() < -0.18
    assert looks.distance(library.look(entry), patch((220, 0, 0))) < 0.2
    assert library.build(entry, entry.size).links[0].visuals[0].material.texture


def test_installing_without_apt_says_what_to_do(library, tmp_path, monkeypatch):
    monkeypatch.setenv("PATH", str(tmp_path))
    with pytest.raises(CannotRunError, match="vipscene assets add"):
        sweethome3d.install(library.index, tmp_path)


def test_the_commands_add_list_and_remove(library, make, tmp_path):
    make.chair.export(tmp_path / "chair.stl")
    (tmp_path / "sofa.glb").write_text("not a model")
    run = CliRunner().invoke(app, ["add", str(tmp_path), "--author", "Test workshop", "--license", "MIT"])
    assert run.exit_code == 2 and "sofa.glb" in run.stderr
    assert (library.index.folder / "last-import.png").read_bytes().startswith(b"\x89PNG")
    (row,) = (row for row in json.loads(CliRunner().invoke(app, ["list", "--json"]).stdout) if not row["parametric"])
    expected = {"category": "chair", "size": [0.44, 0.4, 0.9], "joints": 0, "licence": "MIT", "author": "Test workshop"}
    assert expected.items() <= row.items()
    assert CliRunner().invoke(app, ["remove", row["id"]]).exit_code == 0
    assert library.entry(row["id"]) is None and not list(library.index.path("").iterdir())
