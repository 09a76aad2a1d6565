from dataclasses import replace

import numpy as np
import pytest
import trimesh
from hypothesis import given, settings
from hypothesis import strategies as st

from sim_export.shapes import Mesh
from sim_export.solids import face_normals, faceted
from vipscene_core.assets.builtin.meshes import two_sided
from vipscene_core.assets.geometry.simplification import simplified


def ball(radius, squash=1.0):
    """Shaded flat, so that no two faces share a vertex."""
    return faceted(trimesh.creation.icosphere(4, radius).triangles * (1, 1, squash))


def sheet(texture):
    """Flat, and a metre square."""
    points, faces = np.array([[0.0, 0, 0], [1, 0, 0], [1, 1, 0], [0, 1, 0]]), np.array([[0, 1, 2], [0, 2, 3]])
    for _ in range(5):
        points, faces = trimesh.remesh.subdivide(points, faces)
    return Mesh(points, faces, np.tile([0.0, 0, 1], (len(points), 1)), texture(points[:, :2]))


@settings(max_examples=8)
@given(st.floats(0.02, 0.08), st.floats(0.5, 1))
def test_a_fine_ball_loses_most_faces_and_stays_closed_and_round(radius, squash):
    whole = ball(radius, squash)
    fewer = simplified(whole, 0.001)
    mesh = trimesh.Trimesh(fewer.vertices, fewer.faces)
    assert len(fewer.faces) <= len(whole.faces) / 2
    assert mesh.is_watertight and mesh.volume > 0
    assert np.abs(np.linalg.norm(mesh.triangles_center / (1, 1, squash), axis=1) - radius).max() < 0.003 / squash
    assert mesh.extents == pytest.approx(np.ptp(whole.vertices, axis=0), abs=1e-7)
    outwards = fewer.vertices / (1, 1, squash**2)
    assert np.median(np.vecdot(fewer.normals, outwards) / np.linalg.norm(outwards, axis=1)) > 0.99


def test_a_ball_whose_faces_all_show_is_left_as_it_is():
    whole = ball(5.0)
    assert simplified(whole, 0.001) is whole


def test_a_flat_sheet_keeps_its_faces_only_where_its_texture_would_slide():
    plain, wavy = sheet(lambda xy: xy), sheet(lambda xy: xy + 0.05 * np.sin(30 * xy[:, ::-1]))
    fewer = simplified(plain, 0.001)
    assert len(fewer.faces) <= len(plain.faces) / 4
    assert fewer.uv == pytest.approx(fewer.vertices[:, :2], abs=1e-3)
    assert simplified(wavy, 0.001) is wavy


def test_a_sheet_is_still_seen_from_both_sides():
    whole = replace(two_sided(sheet(lambda xy: xy)), uv=None)
    fewer = simplified(whole, 0.001)
    triangles = fewer.vertices[fewer.faces]
    areas, is_up = trimesh.triangles.area(triangles), face_normals(triangles)[:, 2] > 0
    assert len(fewer.faces) <= len(whole.faces) / 4
    assert (areas[is_up].sum(), areas[~is_up].sum()) == pytest.approx((1, 1), abs=0.01)
    assert fewer.normals[fewer.faces[:, 0], 2] == pytest.approx(np.where(is_up, 1, -1))
