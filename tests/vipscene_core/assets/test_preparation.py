import numpy as np
import pytest
import trimesh
from hypothesis import given
from hypothesis import strategies as st
from scipy.spatial import ConvexHull, cKDTree

from sim_export import certify
from sim_export.folder import write_sdf
from sim_export.inertia import inertia_fault, inertial_of
from sim_export.mesh_formats.surface import Surface
from sim_export.pose import Pose
from sim_export.render import portrait
from sim_export.shapes import Box, Collider
from sim_export.solids import area_vectors
from sim_export.world import Link, Model, World
from vipscene_core.assets.geometry import colliders
from vipscene_core.assets.geometry.rays import cast
from vipscene_core.assets.geometry.sampling import visible_samples
from vipscene_core.assets.geometry.visuals import make_visuals


def block(name, size, position, fixed=False):
    parts = (Collider(Box(size), Pose((0, 0, size[2] / 2))),)
    return Model(name, (Link("body", inertial_of(parts, 0.5), parts),), (), Pose(position), fixed)


def placed(asset, x=0.0):
    return Model(asset.entry.category.replace(" ", "_"), asset.links, asset.joints, Pose((x, 0, 0)))


def failures(folder, *models):
    write_sdf(World((block("ground", (9, 9, 0.1), (0, 0, -0.1), fixed=True), *models)), folder / "world")
    return certify(folder / "world").failed


def covered(parts, points, slack=0.0):
    planes = [ConvexHull(part).equations for part in parts]
    return np.any([(np.c_[points, np.ones(len(points))] @ each.T <= slack).all(axis=1) for each in planes], axis=0)


def test_a_chair_tucks_under_a_table_until_its_back_meets_the_top(make, asset_of, tmp_path):
    table, chair = asset_of(make.table, "table"), asset_of(make.chair, "chair")
    assert failures(tmp_path, placed(table), placed(chair, x=-0.27)) == []
    assert "collision" in failures(tmp_path, placed(table), placed(chair, x=-0.25))


def test_a_book_rests_on_each_shelf_at_its_true_height(make, asset_of, tmp_path):
    bookcase = asset_of(make.bookcase, "bookcase")
    books = [block(f"book{i}", (0.2, 0.15, 0.3), (0.02, 0.2, z)) for i, z in enumerate((0.08, 0.5, 0.93, 1.37, 1.8))]
    assert failures(tmp_path, placed(bookcase), *books) == []
    assert all(isinstance(part.shape, Box) for part in bookcase.links[0].colliders)


def test_a_frame_of_rails_is_not_taken_for_a_shelf(make, asset_of):
    rails = [(-0.42, y, 0.2, 0.42, y + 0.03, 0.23) for y in (-0.77, 0.74)]
    rails += [(x, -0.77, 0.2, x + 0.03, 0.77, 0.23) for x in (-0.42, 0.39)]
    parts = [part.vertices for part in asset_of(make.table + make.boxes(*rails), "table").links[0].colliders]
    assert covered(parts, [(0, 0, 0.215), (0, 0.755, 0.215)]).tolist() == [False, True]


def test_a_round_basin_stays_open(asset_of):
    profile = [(0, 0), (0.15, 0), (0.25, 0.2), (0.23, 0.2), (0.14, 0.02), (0, 0.02)]
    basin = asset_of(trimesh.creation.revolve(profile, sections=32), "washbasin")
    assert covered([part.vertices for part in basin.links[0].colliders], [(0, 0, 0.1), (0, 0, 0.01)]).tolist() == [0, 1]


def test_a_pencil_collides_as_its_box(asset_of):
    lying = trimesh.transformations.rotation_matrix(np.pi / 2, (0, 1, 0))
    pencil = asset_of(trimesh.creation.cylinder(0.004, 0.15, transform=lying), "pen")
    ((shape, pose),) = ((part.shape, part.link_from_shape) for part in pencil.links[0].colliders)
    assert (*shape.size, *pose.xyz) == pytest.approx((0.15, 0.008, 0.008, 0, 0, 0.004))


def test_a_rippled_mattress_gets_a_flat_top(make, asset_of):
    mattress = make.boxes((-1, -0.7, 0, 1, 0.7, 0.5)).subdivide().subdivide().subdivide().subdivide()
    x, y, z = mattress.vertices.T
    mattress.vertices = np.c_[x, y, z * (1 + 0.02 * np.sin(9 * x) * np.cos(7 * y))]
    bed = asset_of(mattress + make.boxes((-1.05, -0.7, 0, -1, 0.7, 1)), "bed")
    tops = [v[v[:, 2] > v[:, 2].max() - 0.003] for v in (part.vertices for part in bed.links[0].colliders)]
    assert max(np.ptp(top[:, :2], axis=0).prod() for top in tops if abs(top[0, 2] - 0.5) < 0.015) > 2.4


@pytest.mark.parametrize("category", ["ball", "pen", "floor lamp", "chair"])
def test_what_would_roll_topple_or_rock_stands_still(category, make, asset_of, tmp_path):
    lying = trimesh.transformations.rotation_matrix(np.pi / 2, (0, 1, 0))
    mesh = {
        "ball": trimesh.creation.icosphere(3, 0.11),
        "pen": trimesh.creation.cylinder(0.005, 0.14, transform=lying),
        "floor lamp": make.boxes(
            (0, 0, 0, 0.2, 0.2, 0.02), (0.09, 0.09, 0, 0.11, 0.11, 1.6), (0.1, 0, 1.4, 0.7, 0.3, 1.6)
        ),
        "chair": make.chair.copy().apply_transform(trimesh.transformations.rotation_matrix(0.05, (1, 1, 0))),
    }[category]
    assert failures(tmp_path, placed(asset_of(mesh, category))) == []


def test_a_sheet_with_no_thickness_gets_a_solid_part_and_a_rug_none(asset_of):
    square = np.array([(0, 0, 0), (0, 1, 0), (0, 1, 1), (0, 0, 1)])
    poster = asset_of(trimesh.Trimesh(square, [(0, 1, 2), (0, 2, 3)]), "picture")
    rug = asset_of(trimesh.Trimesh(square[:, ::-1], [(0, 1, 2), (0, 2, 3)]), "rug")
    assert [part.shape.size for part in poster.links[0].colliders] == [pytest.approx(poster.size)]
    assert not rug.links[0].colliders
    assert inertia_fault(poster.links[0].inertial) is inertia_fault(rug.links[0].inertial) is None


@given(st.integers(0, 10**6), st.integers(1, 7), st.booleans())
def test_the_parts_of_any_heap_of_boxes_fill_its_box_and_cover_its_surface(seed, count, turned):
    random = np.random.default_rng(seed)
    heap = trimesh.Trimesh()
    for _ in range(count):
        turn = trimesh.transformations.random_rotation_matrix(random.random(3)) if turned else None
        heap += trimesh.creation.box(random.uniform(0.02, 0.6, 3), turn).apply_translation(random.uniform(0, 0.5, 3))
    size = tuple(heap.extents)
    heap.apply_translation(-heap.bounds[0] - heap.extents * (0.5, 0.5, 0))
    parts, centre = colliders.standing(colliders.convex_parts(heap.triangles, size, 16, holds_things=False), size)
    colliders.reach_the_box(parts, size)
    corners = np.vstack(parts)
    assert len(parts) <= 16 + 1  # and a sole
    assert (corners >= heap.bounds[0] - 1e-9).all() and (corners <= heap.bounds[1] + 1e-9).all()
    assert [corners[:, 0].min(), corners[:, 2].min(), corners[:, 2].max()] == pytest.approx([-size[0] / 2, 0, size[2]])
    assert covered([corners[corners[:, 2] == 0, :2]], [centre[:2]]).all()
    assert covered(parts, visible_samples([Surface(heap.triangles)])[0], slack=0.02).mean() > 0.97


@given(st.integers(0, 10**6))
def test_rays_meet_a_convex_body_on_its_planes(seed):
    hull = ConvexHull(np.random.default_rng(seed).normal(size=(12, 3)))
    ticks = np.linspace(-2, 2, 15)
    low, high = cast(hull.points[hull.simplices], ticks, ticks)
    grid = np.stack([*np.meshgrid(ticks, ticks, indexing="ij"), np.ones((15, 15))], axis=-1)
    heights = -(grid @ hull.equations[:, [0, 1, 3]].T) / hull.equations[:, 2]
    bottom, top = heights[..., hull.equations[:, 2] < 0].max(axis=2), heights[..., hull.equations[:, 2] > 0].min(axis=2)
    assert low.depth == pytest.approx(np.where(bottom < top, bottom, np.inf))
    assert high.depth == pytest.approx(np.where(bottom < top, top, -np.inf))


@pytest.mark.parametrize("flipped", [slice(0), slice(None), slice(None, None, 3)])
def test_faces_wound_any_way_look_the_same(flipped, make):
    def depth(triangles):
        return portrait(Model("chair", (Link("base", None, (), make_visuals([Surface(triangles)])),)), 96).depth

    triangles = np.array(make.chair.triangles)
    triangles[flipped] = triangles[flipped, ::-1]
    assert np.mean(np.abs(depth(triangles) - depth(make.chair.triangles)) > 0.005) < 0.002


def test_a_closed_mesh_keeps_its_faces_and_its_sharp_edges(make):
    (visual,) = make_visuals([Surface(make.boxes((0, 0, 0, 1, 2, 3)).triangles)])
    mesh = visual.mesh
    assert (len(mesh.faces), len(mesh.vertices)) == (12, 24)
    assert np.sign(area_vectors(mesh.vertices[mesh.faces])) == pytest.approx(mesh.normals[mesh.faces[:, 0]])


def test_points_are_spread_over_the_outside_alone(make):
    points, _ = visible_samples(
        [Surface(make.boxes((-1, -1, -1, 1, 1, 1), (-0.5, -0.5, -0.5, 0.5, 0.5, 0.5)).triangles)]
    )
    assert points.shape == (1024, 3)
    assert np.abs(points).max(axis=1) == pytest.approx(1)
    everywhere, _ = trimesh.sample.sample_surface(make.boxes((-1, -1, -1, 1, 1, 1)), 2000, seed=0)
    assert cKDTree(points).query(everywhere[everywhere[:, 2] > -1])[0].max() < 0.25
