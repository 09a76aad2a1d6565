import itertools
import json

import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from scipy.spatial import ConvexHull

from sim_export.errors import BadInputError
from sim_export.inertia import inertia_fault
from sim_export.shapes import Box
from vipscene_core.assets.builtin import PLAIN_BOX, build, entries
from vipscene_core.assets.builtin.design import designs
from vipscene_core.assets.builtin.recipes.casework import MAX_JOINTS
from vipscene_core.catalogue import categories, nearest

BY_ID = {entry.id: entry for entry in entries()}
SIDES = st.floats(np.log(0.002), np.log(30)).map(np.exp)
every_entry = pytest.mark.parametrize("entry", entries(), ids=BY_ID)


def points(asset, part):
    return np.vstack([link.model_from_link.apply(p.vertices) for link in asset.links for p in getattr(link, part)])


def assert_lawful(entry, size):
    asset, kind = build(entry, size), designs()[entry.id].physical_kind
    low, high = np.multiply(size, (-0.5, -0.5, 0)), np.multiply(size, (0.5, 0.5, 1))
    assert asset.size == tuple(size)
    assert asset.links[0].model_from_link.xyz == (0, 0, 0)
    assert len(asset.links) - 1 == len(asset.joints) <= MAX_JOINTS
    mass = sum(link.inertial.mass for link in asset.links)
    assert mass == pytest.approx(kind.mass_at(size)) or (entry.category == "door" and mass < kind.mass_at(size))
    for link in asset.links:
        assert inertia_fault(link.inertial) is None
        assert len(link.colliders) <= 100
        assert bool(link.colliders) == kind.collides
        assert sum(len(visual.mesh.faces) for visual in link.visuals) < 12_000
        assert all(np.isfinite(visual.mesh.normals).all() for visual in link.visuals)
        assert all(min(c.shape.size) > 0.00199 for c in link.colliders if isinstance(c.shape, Box))
    for part in ("visuals", "colliders")[: 1 + kind.collides]:
        found = points(asset, part)
        assert (found >= low - 1e-9).all() and (found <= high + 1e-9).all(), (part, size)
    if kind.collides:
        assert [found[:, 0].min(), found[:, 2].min(), found[:, 2].max()] == pytest.approx(
            [low[0], 0, high[2]], abs=1e-9
        )
    return asset


@every_entry
def test_each_entry_fills_its_box_at_its_natural_size_and_at_the_ends_of_its_range(entry):
    kind, asset = categories()[entry.category], assert_lawful(entry, entry.size)
    assert len(asset.joints) == entry.joints
    assert max(len(link.colliders) for link in asset.links) <= 16
    assert (np.ptp(points(asset, "visuals"), axis=0) > 0.8 * np.array(entry.size) - 0.01).all()
    ends = itertools.product(*zip(kind.min_size, kind.max_size, strict=True))
    is_laid_out = "parts" not in designs()[entry.id].options  # the others only scale
    for size in [*ends, (0.002,) * 3, (30.0,) * 3] if is_laid_out else [kind.min_size, kind.max_size]:
        assert_lawful(entry, tuple(max(side, 0.002) for side in size))


@settings(max_examples=1500)
@given(st.sampled_from(entries()), st.tuples(SIDES, SIDES, SIDES))
def test_any_entry_fills_its_box_at_any_size(entry, size):
    assert_lawful(entry, size)


def test_every_object_of_the_real_layouts_has_designs_that_fit_it(shared_data):
    objects = [o for path in (shared_data / "layouts").glob("*.json") for o in json.loads(path.read_text())["objects"]]
    for name, size in {(o["category"], tuple(max(side, 0.002) for side in o["size"])) for o in objects}:
        designs = [entry for entry in entries() if entry.category == nearest(name).name]
        assert designs, name
        for entry in designs:
            assert_lawful(entry, size)


@every_entry
def test_faces_wind_towards_their_normals(entry):
    for visual in (visual for link in build(entry, entry.size).links for visual in link.visuals):
        a, b, c = visual.mesh.vertices[visual.mesh.faces].transpose(1, 0, 2)
        areas = np.cross(b - a, c - a)
        agreement = (areas * visual.mesh.normals[visual.mesh.faces].sum(axis=1)).sum(axis=1)
        sizes = np.linalg.norm(areas, axis=1)
        assert sizes[agreement > 0].sum() > 0.97 * sizes.sum()


@every_entry
def test_the_seed_changes_no_shape(entry):
    first, *others = (build(entry, entry.size, seed=seed) for seed in range(3))
    for other in others:
        assert np.array_equal(points(first, "visuals"), points(other, "visuals"))
        assert [link.inertial for link in first.links] == [link.inertial for link in other.links]


def test_the_seed_picks_materials_and_a_colour_replaces_the_main_one():
    sofa = BY_ID["builtin/sofa/block"]

    def materials(**choice):
        visuals = build(sofa, sofa.size, **choice).links[0].visuals
        return [visual.material for visual in sorted(visuals, key=lambda visual: -len(visual.mesh.faces))]

    assert materials(seed=3) == materials(seed=3)
    assert len({materials(seed=seed)[0] for seed in range(20)}) > 3
    red = materials(seed=3, colour=(0.8, 0.1, 0.1))
    assert red[0].colour == (0.8, 0.1, 0.1, 1)
    assert red[1:] == materials(seed=3)[1:]


def test_two_hundred_distinct_shapes_fit_a_gripper_and_weigh_what_solids_can():
    """A Franka Hand's or a Robotiq 2F-85's: up to 8 cm across one level side, 35 cm long, and 1.5 kg."""
    shapes = set()
    for entry in entries():
        if (
            "surface" in categories()[entry.category].supports
            and min(entry.size[:2]) <= 0.08
            and max(entry.size) <= 0.35
        ):
            asset = build(entry, entry.size)
            mass, corners = asset.links[0].inertial.mass, points(asset, "colliders")
            assert 20 < mass / ConvexHull(corners).volume < 8000, entry.id  # from foam to steel
            if mass <= 1.5:
                shapes.add((points(asset, "visuals") / entry.size).round(3).tobytes())
    assert len(shapes) >= 200


def test_the_plain_box_is_one_solid():
    (link,) = build(BY_ID[PLAIN_BOX], (7.0, 0.3, 0.2)).links
    assert [collider.shape for collider in link.colliders] == [Box((7.0, 0.3, 0.2))]


@pytest.mark.parametrize("side", [0, -1, np.nan, np.inf])
def test_an_impossible_size_is_refused(side):
    with pytest.raises(BadInputError, match="positive length"):
        build(BY_ID[PLAIN_BOX], (1, side, 1))
