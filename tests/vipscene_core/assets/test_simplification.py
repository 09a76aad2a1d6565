import numpy as np
import pytest
import trimesh
from hypothesis import given, settings
from hypothesis import strategies as st

from vipscene_core.assets.geometry.simplification import simplified


def ball(radius, squash=1.0):
    sphere = trimesh.creation.icosphere(4, radius)
    return np.c_[sphere.vertices * (1, 1, squash), sphere.vertex_normals].astype("f4"), sphere.faces.astype("i4")


def sheet(texture):
    """Flat, and a metre square."""
    points, faces = np.array([[0.0, 0, 0], [1, 0, 0], [1, 1, 0], [0, 1, 0]]), np.array([[0, 1, 2], [0, 2, 3]])
    for _ in range(5):
        points, faces = trimesh.remesh.subdivide(points, faces)
    return np.c_[points, np.tile([0, 0, 1], (len(points), 1)), texture(points[:, :2])].astype("f4"), faces.astype("i4")


@settings(max_examples=8)
@given(st.floats(0.02, 0.08), st.floats(0.5, 1))
def test_a_fine_ball_loses_most_faces_and_stays_closed_and_round(radius, squash):
    whole = ball(radius, squash)
    vertices, faces = simplified(whole, 0.001)
    mesh = trimesh.Trimesh(vertices[:, :3], faces, process=False)
    assert len(faces) <= len(whole[1]) / 2
    assert mesh.is_watertight and mesh.volume > 0
    assert np.abs(np.linalg.norm(mesh.triangles_center / (1, 1, squash), axis=1) - radius).max() < 0.003 / squash
    assert mesh.extents == pytest.approx(np.ptp(whole[0][:, :3], axis=0), abs=1e-7)


def test_a_ball_whose_faces_all_show_is_left_as_it_is():
    whole = ball(5.0)
    assert simplified(whole, 0.001) is whole


def test_a_flat_sheet_keeps_its_faces_only_where_its_texture_would_slide():
    plain, wavy = sheet(lambda xy: xy[:, :0]), sheet(lambda xy: xy + 0.05 * np.sin(30 * xy[:, ::-1]))
    assert len(simplified(plain, 0.001)[1]) <= len(plain[1]) / 4
    assert len(simplified(wavy, 0.001)[1]) == len(wavy[1])
