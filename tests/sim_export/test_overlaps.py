"""The check Collision on concave meshes, against the exact volume that Manifold finds them to share."""

import numpy as np
import pytest
import trimesh
from manifold3d import Manifold

from sim_export.solids import face_normals
from tests.sim_export.foreign import GROUND, box, certified, collision, fixed, free, link, mesh, model, sphere
from tests.sim_export.worlds import blamed


def block(low, high):
    return Manifold.cube(np.subtract(high, low).tolist()).translate(low)


def triangles(solid):
    made = solid.to_mesh64()
    return np.array(made.vert_properties)[np.array(made.tri_verts)]


def without(corners, normal, at):
    """Less the faces that lie in a plane and face one way."""
    return corners[~((face_normals(corners) @ normal > 0.99) & np.isclose(corners[:, 0] @ normal, at))]


def some_flipped(corners, rng):
    return np.where(rng.random(len(corners))[:, None, None] < 0.4, corners[:, ::-1], corners)


# Every measure is a multiple of 1/8 m, so that on that lattice faces are coplanar and bodies touch.
SOLIDS = {
    "sofa": block((0, 0, 0), (1.5, 0.5, 0.5)) + block((0, 0, 0), (0.5, 1.25, 0.5)),
    "step": block((0, 0, 0), (1, 1, 0.25)) + block((0, 0, 0), (0.25, 1, 0.75)),
    "arch": block((0, 0, 0), (1.25, 0.75, 0.75)) - block((0.25, -1, -1), (1, 2, 0.5)),
    "tub": block((0, 0, 0), (1, 1, 0.5)) - block((0.125, 0.125, 0.125), (0.875, 0.875, 1)),
    "ring": (Manifold.cylinder(0.25, 0.5, 0.5, 24) - Manifold.cylinder(1, 0.25, 0.25, 24)).translate((0.5, 0.5, 0)),
    "hook": block((0, 0, 0), (0.25, 0.125, 0.125)) + block((0, 0, 0), (0.125, 0.25, 0.125)),
    "brick": block((0, 0, 0), (0.25, 0.125, 0.125)),
}
DEFECTS = {
    "sound": lambda corners, rng: corners,
    "open": lambda corners, rng: without(corners, np.array([0, 0, -1]), 0),
    "inverted": lambda corners, rng: corners[:, ::-1],
    "open and inverted": lambda corners, rng: without(corners, np.array([0, 0, -1]), 0)[:, ::-1],
    "some faces flipped": some_flipped,
    "double-sided": lambda corners, rng: np.vstack([corners, corners[:, ::-1]]),
}


def planted(folder, name, rng, on_lattice):
    """A model, and the solid that it stands for."""
    solid, defect = SOLIDS[rng.choice(list(SOLIDS))], DEFECTS[rng.choice(list(DEFECTS))]
    scale = (rng.choice([-1, 1]), 1, 1)
    yaw = 90 * rng.integers(4) if on_lattice else rng.uniform(0, 360)
    at = rng.integers((-3, -3, 0), (4, 4, 2)) / 8 if on_lattice else rng.uniform((-0.4, -0.4, 0), (0.4, 0.4, 0.2))
    geometry = mesh(folder / f"{name}.stl", defect(triangles(solid), rng), scale)
    return fixed(name, geometry, at, (0, 0, np.radians(yaw))), solid.scale(scale).rotate((0, 0, yaw)).translate(at)


def verdicts(folder, seed, count):
    """For planted pairs that clearly do or do not overlap: the truth, and the verdict."""
    rng = np.random.default_rng(seed)
    for number in range(count):
        (first, a), (second, b) = (planted(folder, name, rng, on_lattice=number % 2) for name in "ab")
        shared = a ^ b
        if shared.volume() < 1e-10 or 2 * shared.volume() / shared.surface_area() > 0.002:
            yield number, shared.volume() >= 1e-10, "collision" in certified(folder, first, second).failed


def test_planted_overlaps_are_found_and_nothing_else(tmp_path):
    found = list(verdicts(tmp_path, seed=0, count=160))
    assert 30 < sum(truth for _, truth, _ in found) < len(found) - 30
    assert [number for number, truth, verdict in found if truth != verdict] == []


@pytest.mark.parametrize("defect", DEFECTS)
def test_a_body_wholly_inside_a_mesh_collides_and_one_in_its_hollow_does_not(tmp_path, defect):
    arch = fixed("arch", mesh(tmp_path / "m.stl", DEFECTS[defect](triangles(SOLIDS["arch"]), np.random.default_rng(0))))
    cup = box(0.1, 0.1, 0.1)
    assert certified(tmp_path, GROUND, arch, free("cup", cup, (0.6, 0.4, 0.05))).certified
    assert blamed(certified(tmp_path, GROUND, arch, free("cup", cup, (0.12, 0.4, 0.05))), "collision") == {
        "arch",
        "cup",
    }


BIN = without(triangles(block((0, 0, 0), (0.4, 0.4, 0.8))), np.array([0, 0, 1]), 0.8)
ROOM = triangles(block((-1, -1, 0), (2, 2, 2.4)))
HOLLOWS = {
    "a bin of one layer": BIN,
    "a closed chest": triangles(block((-0.1, -0.1, -0.1), (0.5, 0.5, 0.5)) - block((0, 0, 0), (0.4, 0.4, 0.4))),
    "a room that faces inwards": ROOM[:, ::-1],
    "a room seen from both sides": np.vstack([ROOM, ROOM[:, ::-1]]),
    "a room with an open side": without(ROOM, np.array([1, 0, 0]), 2),
}


@pytest.mark.parametrize("hollow", HOLLOWS)
def test_what_is_hollow_holds_things_but_not_through_its_wall(tmp_path, hollow):
    shell = fixed("shell", mesh(tmp_path / "m.stl", HOLLOWS[hollow]))
    assert certified(tmp_path, shell, free("cup", box(0.1, 0.1, 0.1), (0.2, 0.2, 0.05))).certified
    assert "collision" in certified(tmp_path, shell, fixed("rod", box(3, 0.1, 0.1), (0.2, 0.2, 0.2))).failed


def test_a_surface_that_encloses_nothing_still_collides_with_its_duplicate(tmp_path):
    geometry = mesh(tmp_path / "m.stl", BIN)
    assert certified(tmp_path, fixed("a", geometry), fixed("b", geometry)).failed == ["collision"]


@pytest.mark.parametrize(("sunk", "failed"), [(0.0005, []), (0.003, ["collision"])])
def test_meshes_finer_than_the_tolerance_are_measured_by_their_volume(tmp_path, sunk, failed):
    bead = mesh(
        tmp_path / "m.stl", trimesh.creation.torus(0.006, 0.003, major_sections=64, minor_sections=24).triangles
    )
    assert certified(tmp_path, fixed("a", bead), fixed("b", bead, (0.018 - sunk, 0, 0))).failed == failed


def test_a_free_bowl_of_many_triangles_keeps_its_hollow(tmp_path):
    shell = (Manifold.sphere(0.15, 96) - Manifold.sphere(0.14, 96)) ^ block((-1, -1, -0.145), (1, 1, -0.05))
    bowl = model(
        "bowl", link(collision(mesh(tmp_path / "m.stl", triangles(shell))), centre=(0, 0, -0.12)), (0, 0, 0.145)
    )
    assert shell.num_tri() > 3000
    assert certified(tmp_path, GROUND, bowl, free("apple", sphere(0.04), (0, 0, 0.0452))).certified


def test_measuring_stops_at_a_heap(tmp_path):
    certificate = certified(tmp_path, GROUND, *(free(f"b{n}", box(0.3, 0.3, 0.3), (0, 0, 0.15)) for n in range(200)))
    first, *pairs = certificate.checks["collision"].offenders
    assert certificate.failed == ["collision"] and "heap" in first.reason and len(pairs) < 200


def test_many_things_sunk_in_one_floor_are_no_heap(tmp_path):
    crates = [fixed(f"b{n}", box(0.3, 0.3, 0.3), (n - 10, 0, 0.1)) for n in range(20)]
    certificate = certified(tmp_path, *crates, fixed("floor", box(30, 30, 0.2), (0, 0, -0.1)))
    assert len(certificate.checks["collision"].offenders) == 20 and certificate.checks["support"].status == "passed"


def test_a_waived_body_that_is_sunk_in_a_mesh_stays_on_it(tmp_path):
    arch = fixed("arch", mesh(tmp_path / "m.stl", triangles(SOLIDS["arch"])))
    parts = GROUND, arch, free("pot", box(0.1, 0.1, 0.1), (0.9, 0.2, 0.78))
    assert certified(tmp_path, *parts).failed == ["collision"]
    assert certified(tmp_path, *parts, waive=[("arch", "pot")]).certified
