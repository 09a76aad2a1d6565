import itertools
import math
from dataclasses import replace

import pytest
from hypothesis import given
from hypothesis import strategies as st

from sim_export import certify
from sim_export.certificate.contacts import Probe
from sim_export.errors import BadInputError
from sim_export.folder import write_sdf
from sim_export.native import bullet
from sim_export.world import Inertial
from tests.sim_export.worlds import ROOM, SHAPES, blamed, cabinet, judged, room, rug, shell, table, thing

PAIRS = list(itertools.product(SHAPES, repeat=2))


def test_a_sound_world_passes_every_check(folder):
    certificate = certify(folder, require_access=True)
    assert {check.status for check in certificate.checks.values()} == {"passed"}
    assert certificate.objects == 7
    assert {name.rpartition(".")[2] for name in certificate.files} == {"sdf", "obj", "stl", "png"}


@pytest.mark.parametrize("damage", [None, b"", b"not a mesh at all"])
def test_loaded_names_the_model_whose_mesh_is_missing_or_broken(tmp_path, damage):
    write_sdf(room(thing("stone", (1, 1, 0), shape="hull"), thing("crate", (2, 2, 0))), tmp_path)
    (mesh,) = tmp_path.rglob("*.stl")
    mesh.unlink() if damage is None else mesh.write_bytes(damage)
    certificate = certify(tmp_path)
    assert blamed(certificate, "loaded") == {"stone"}
    assert certificate.failed == ["loaded"] and certificate.checks["stability"].status == "passed"


@pytest.mark.parametrize(("mass", "moments"), [(0, (1, 1, 1)), (-1, (1, 1, 1)), (1, (1, 1, 3)), (1, (0, 0, 0))])
def test_loaded_refuses_impossible_inertia(tmp_path, mass, moments):
    crate, (x, y, z) = thing("crate", (1, 1, 0)), moments
    base = replace(crate.links[0], inertial=Inertial(mass, (0, 0, 0.15), ((x, 0, 0), (0, y, 0), (0, 0, z))))
    assert blamed(judged(room(replace(crate, links=(base,))), tmp_path), "loaded") == {"crate"}


@pytest.mark.parametrize(("lower", "upper"), PAIRS)
def test_resting_contact_passes_and_two_millimetres_fail(tmp_path, lower, upper):
    def stack(sunk):
        return room(thing("lower", (1, 1, 0), shape=lower), thing("upper", (1, 1, 0.3 - sunk), (0.2, 0.2, 0.1), upper))

    assert judged(stack(0), tmp_path).certified
    assert blamed(judged(stack(0.002), tmp_path), "collision") == {"lower", "upper"}


@given(st.sampled_from(PAIRS), st.floats(-0.02, 0.004), st.floats(0, math.tau), st.floats(0.05, 2), st.booleans())
def test_a_gap_is_measured_to_a_fifth_of_a_millimetre(shapes, gap, yaw, side, sideways):
    offset = (math.cos(yaw) * (side + gap), math.sin(yaw) * (side + gap), 0) if sideways else (0, 0, side + gap)
    pair = zip("ab", ((0, 0, 0), offset), shapes, strict=True)
    with bullet() as client:
        (contact,) = Probe(client, [thing(n, at, (side,) * 3, shape, (0, 0, yaw)) for n, at, shape in pair]).contacts()
    assert contact.gap == pytest.approx(gap, abs=2e-4)


def test_collision_sees_fixed_bodies_and_one_wholly_inside_another(tmp_path):
    outer, inner = thing("outer", (1, 1, 0), (1, 1, 1), fixed=True), thing("inner", (1, 1, 0.4), fixed=True)
    assert blamed(judged(room(outer, inner), tmp_path), "collision") == {"outer", "inner"}


@pytest.mark.parametrize(("at", "out"), [((3.85, 1, 0), False), ((3.852, 1, 0), True), ((9, 1, 0), True)])
def test_bounds_fails_what_leaves_the_room(tmp_path, at, out):
    assert blamed(judged(room(thing("crate", at)), tmp_path), "bounds") == ({"crate"} if out else set())


def test_bounds_knows_the_ceiling_and_a_corner_that_juts_in(tmp_path):
    bent = replace(ROOM, outline=((0, 0), (4, 0), (4, 1.5), (2, 1.5), (2, 3), (0, 3)))
    plank = thing("plank", (2.1, 1.6, 0), (2, 0.1, 0.1), rpy=(0, 0, -math.pi / 4))
    world = room(plank, thing("pole", (1, 1, 0), (0.5, 0.5, 2.51)), area=bent)
    assert blamed(judged(world, tmp_path), "bounds") == {"plank", "pole"}


@pytest.mark.parametrize(
    "models",
    [
        [thing("a", (1, 1, 0.008))],
        [thing("a", (1, 1, 0.5), fixed=True)],
        [thing("a", (1, 1, 0.5), fixed=True), thing("b", (1, 1, 0.8), fixed=True)],
        [thing("a", (0.17, 1, 1), fixed=True, mount="wall")],
        [thing("a", (1, 1, 2.1), fixed=True, mount="ceiling")],
        [thing("a", (0.15, 1, 1), fixed=True)],
        [rug((1, 1, 0.1))],
    ],
)
def test_support_fails_what_floats(tmp_path, models):
    assert blamed(judged(room(*models), tmp_path), "support") == {model.name for model in models}


def test_mounts_hold_and_carry(tmp_path):
    shelf, lamp = thing("shelf", (0.15, 1, 1), mount="wall"), thing("lamp", (2, 2, 2.2), mount="ceiling")
    book = thing("book", (0.15, 1, 1.3), (0.1, 0.1, 0.1))
    assert judged(room(replace(shelf, fixed=True), replace(lamp, fixed=True), book), tmp_path).certified
    assert "shelf" in blamed(judged(room(shelf), tmp_path), "stability")


@pytest.mark.parametrize("fixed", [False, True])
@pytest.mark.parametrize(("x", "falls"), [(2.47, False), (2.51, True)])
def test_stability_fails_what_hangs_over_an_edge(tmp_path, fixed, x, falls):
    certificate = judged(room(table("table", (2, 1, 0)), thing("box", (x, 1, 0.74), fixed=fixed)), tmp_path)
    assert (certificate.failed, certificate.offenders) == ((["stability"], {"box"}) if falls else ([], set()))


def test_a_shell_that_is_not_fixed_is_not_held_up_for_it(tmp_path):
    world = replace(room(), models=(replace(shell(), fixed=False),))
    assert "shell" in blamed(judged(world, tmp_path), "stability")


@pytest.mark.parametrize(
    ("fault", "reason"),
    [({"limits": (-1e16, 1e16)}, "no limits"), ({"axis": (0, 1, 0), "limits": (-1.5, 1.5)}, "by itself")],
)
def test_joints_fails_a_door_without_limits_or_that_falls_open(tmp_path, fault, reason):
    (finding,) = judged(room(cabinet("chest", (1, 1, 0), **fault)), tmp_path).checks["joints"].offenders
    assert reason in finding.reason


def test_a_blocked_door_is_noted_and_fails_only_where_access_is_demanded(tmp_path):
    world = room(cabinet("chest", (0.3, 1, 0)), thing("crate", (0.75, 1, 0)))
    lenient = judged(world, tmp_path)
    assert lenient.certified and lenient.checks["joints"].notes[0].models == ("chest", "crate")
    assert blamed(certify(tmp_path, require_access=True), "joints") == {"chest", "crate"}


def test_access_fails_a_room_cut_in_two_for_this_robot(tmp_path):
    assert judged(room(thing("screen", (2, 1.3, 0), (0.3, 2.6, 1))), tmp_path).certified
    assert "screen" in blamed(certify(tmp_path, require_access=True), "access")
    assert certify(tmp_path, require_access=True, robot_radius=0.15).certified
    assert certify(tmp_path, robot_radius=1.6).failed == ["access"]


def test_access_fails_a_door_that_cannot_be_passed(tmp_path):
    area = replace(ROOM, doors=(((1.0, 0.0), (1.9, 0.0)),))  # the shell has no opening there
    (finding, *_) = judged(room(area=area, require_access=True), tmp_path).checks["access"].offenders
    assert "door" in finding.reason


def test_the_start_pose_is_clear_of_furniture(tmp_path):
    x, y, _ = judged(room(thing("block", (2, 1.5, 0), (1.5, 1.5, 1))), tmp_path).start_pose.xyz
    assert max(abs(x - 2), abs(y - 1.5)) > 0.75 + 0.22 and 0.22 < x < 3.78 and 0.22 < y < 2.78


@pytest.mark.parametrize("at", [(1.2, 1, 0), (1, 1, 0.27)])
def test_a_waived_pair_is_noted_and_does_not_fly_apart(tmp_path, at):
    assert not judged(room(thing("pot_1", (1, 1, 0)), thing("plant", at)), tmp_path).certified
    waived = certify(tmp_path, waive=[("pot_*", "plant")])
    assert waived.certified and set(waived.checks["collision"].notes[0].models) == {"pot_1", "plant"}
    with pytest.raises(BadInputError, match="plnat"):
        certify(tmp_path, waive=[("pot_1", "plnat")])
