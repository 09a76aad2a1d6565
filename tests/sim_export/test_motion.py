"""Others' worlds under gravity: what moves in Gazebo fails, and PyBullet's quirks do not."""

import math

import pytest

from tests.sim_export.foreign import (
    GROUND,
    PLANE,
    box,
    certified,
    collision,
    cylinder,
    fixed,
    free,
    joint,
    link,
    model,
    sphere,
)
from tests.sim_export.worlds import blamed

CUBE, LYING = box(0.2, 0.2, 0.2), (math.pi / 2, 0, 0)
LIMITS = "<limit><lower>-1.5</lower><upper>1.5</upper></limit>"
LOG = free("log", cylinder(0.1, 0.6), (0, 0, 0.1), LYING)
WEIGHTLESS = link(collision(CUBE) + "<gravity>false</gravity>")


def cart(at=(0, 0, 0), rpy=(0, 0, 0.7), axles=(-0.4, 0.4)):
    parts = [link(collision(box(0.9, 0.3, 0.4)), "body", (0, 0, 0.4), mass=60, moment=5, centre=(0.001, 0, 0))]
    for name, (x, y) in {f"w{x}{y}": (x, y) for x in axles for y in (-0.2, 0.2)}.items():
        parts += [link(collision(cylinder(0.04, 0.02), rpy=LYING), name, (x, y, 0.04), 0.1, 1e-4)]
        parts += [joint("revolute", "body", name)]
    return model("a", "".join(parts), at, rpy)


def arm(kind, hinge, more=""):
    """A cube 1 m up, jointed to the world at a point given from its middle."""
    return model("a", link(collision(CUBE)) + joint(kind, "world", "link", at=hinge, more=more), (0, 0, 1))


def on_slope(mu_slope, mu_box, tilt=0.35, height=0.2):
    at = (height / 2 * math.sin(tilt), 0, height / 2 * math.cos(tilt))
    return [
        fixed("slope", PLANE, rpy=(0, tilt, 0), mu=mu_slope),
        free("a", box(0.2, 0.2, height), at, (0, tilt, 0), mu=mu_box),
    ]


def two_masks(upper):
    """A fixed model of a table, with mask 1, and of a mist about it, with mask 2."""
    parts = collision(CUBE, mask=1) + collision(box(1, 1, 0.5), (0, 0, 0.15), mask=2, name="mist")
    return [GROUND, model("table", link(parts), (0, 0, 0.1), static=True), free("a", CUBE, (0, 0, 0.3), mask=upper)]


STILL = {
    "a parked cart": [GROUND, cart()],
    "a parked cart on a floor": [fixed("floor", box(9, 9, 0.2), (0, 0, -0.1)), cart((1, 2, 0))],
    "a log": [GROUND, free("a", cylinder(0.1, 0.6), (1, 2, 0.1), (math.pi / 2, 0, 1))],
    "a pen": [GROUND, free("a", cylinder(0.005, 0.15), (1, 2, 0.005), (math.pi / 2, 0, 1))],
    "a capsule": [GROUND, free("a", "<capsule><radius>0.1</radius><length>0.4</length></capsule>", (1, 2, 0.1), LYING)],
    "an egg on its side": [GROUND, free("a", "<ellipsoid><radii>0.2 0.3 0.15</radii></ellipsoid>", (0, 0, 0.15))],
    "a ball": [GROUND, free("a", sphere(0.1), (1, 2, 0.1))],
    "far from the origin": [fixed("g", PLANE, (5e5, 4e6, 0)), cart((5e5, 4e6, 0))],
    "far out on a vast floor": [
        fixed("g", box(1e7, 1e7, 1), (0, 0, -0.5)),
        free("a", CUBE, (512345.6, 4123456.7, 0.1)),
    ],
    "a tower": [GROUND, *(free(f"b{n}", box(0.1, 0.1, 0.1), (0, 0, 0.05 + n / 10), (0, 0, n / 10)) for n in range(12))],
    "a safe on a pallet": [
        GROUND,
        model("a", link(collision(box(0.3, 0.3, 0.1)), mass=0.1, moment=0.001), (0, 0, 0.05)),
        model("b", link(collision(CUBE), mass=200, moment=1.3), (0.02, 0, 0.2)),
    ],
    "hardly any inertia": [GROUND, model("a", link(collision(CUBE), mass=10, moment=1e-5), (0, 0, 0.1), (0, 0, 0.3))],
    "a damped joint": [GROUND, arm("revolute", (0, 0, 0.001), "<dynamics><damping>50</damping></dynamics>")],
    "a steep slope that grips": on_slope(10, 10, tilt=1.1, height=0.02),
    "a weightless link": [GROUND, model("a", WEIGHTLESS, (0, 0, 1))],
    "no gravity": ["<gravity>0 0 0</gravity>", GROUND, free("a", CUBE, (0, 0, 1))],
    "y up": ["<gravity>0 -9.8 0</gravity>", fixed("g", PLANE, rpy=(-math.pi / 2, 0, 0)), free("a", CUBE, (0, 0.1, 0))],
    "a pendulum at rest": [GROUND, arm("revolute", (0, 0, 0.5))],
    "a ball joint at rest": [GROUND, arm("ball", (0, 0, 0.5))],
    "a locked joint": [GROUND, arm("revolute", (0.5, 0, 0), "<limit><lower>0</lower><upper>0</upper></limit>")],
    "a stiff joint": [GROUND, arm("revolute", (0.2, 0, 0), LIMITS + "<dynamics><friction>5</friction></dynamics>")],
    "the lesser friction holds": on_slope(0.5, 0.5),
    "masks that share a bit": two_masks(1),
}
MOVING = {
    "a ball on a ball": [GROUND, fixed("b", sphere(0.5), (0, 0, 0.5)), free("a", sphere(0.2), (1e-6, 0, 1.2))],
    "a lid on end": [GROUND, arm("revolute", (1e-6, 0, -0.5), LIMITS)],
    "a ball joint off balance": [GROUND, arm("ball", (0.3, 0, 0))],
    "a cart on one axle": [GROUND, cart(axles=(0,))],
    "a cart on a slight slope": [fixed("g", PLANE, rpy=(0, 0.002, 0)), cart(rpy=(0, 0.002, 0))],
    "a log on a slight slope": [fixed("g", PLANE, rpy=(0, 0.01, 0)), free("a", cylinder(0.1, 0.6), (0, 0, 0.1), LYING)],
    "a plank on a log": [GROUND, LOG, free("a", box(1.4, 0.4, 0.04), (0.02, 0, 0.22))],
    "an egg on end": [GROUND, free("a", "<ellipsoid><radii>0.2 0.3 0.5</radii></ellipsoid>", (0, 0, 0.5))],
    "past the plane's edge": [GROUND, free("a", CUBE, (1060, 0, 0.1))],
    "a loaded log": [
        GROUND,
        model("a", link(collision(cylinder(0.1, 0.6), rpy=LYING), centre=(0.01, 0, 0)), (0, 0, 0.1)),
    ],
    "a load on a weightless link": [GROUND, model("b", WEIGHTLESS, (0, 0, 1)), free("a", CUBE, (0, 0, 1.2))],
    "sideways gravity": ["<gravity>5 0 -9</gravity>", GROUND, free("a", CUBE, (0, 0, 0.1), mu=0.3)],
    "the lesser friction slips": on_slope(100, 0.2),
    "masks that share no bit": two_masks(4),
}


@pytest.mark.parametrize("kind", STILL)
def test_what_lies_still_is_certified(tmp_path, kind):
    assert certified(tmp_path, *STILL[kind]).failed == []


@pytest.mark.parametrize("kind", MOVING)
def test_what_moves_within_five_seconds_fails(tmp_path, kind):
    certificate = certified(tmp_path, *MOVING[kind])
    assert "a" in blamed(certificate, "stability") | blamed(certificate, "joints")


def test_a_world_that_stands_firm_is_not_simulated_to_the_end(tmp_path):
    done = []
    stack = free("crate", CUBE, (0, 0, 0.1)), free("can", cylinder(0.03, 0.1), (0, 0, 0.25))
    assert certified(tmp_path, GROUND, *stack, progress=done.append).certified and max(done) < 0.5


def test_a_sunk_body_fails_collision_alone(tmp_path):
    wall, crate = fixed("wall", box(0.2, 1, 1), (0.15, 0, 0.5)), free("a", CUBE, (0, 0, 0.1))
    assert certified(tmp_path, GROUND, wall, crate, free("b", CUBE, (2, 0, 0.06))).failed == ["collision"]


def test_a_bad_mass_is_one_finding_and_the_other_checks_run_on_the_rest(tmp_path):
    table = model("table", link(collision(CUBE), moment=0), (0, 0, 0.1))
    others = free("cup", CUBE, (0, 0, 0.3)), free("afloat", CUBE, (2, 0, 1)), fixed("sunk", CUBE, (0.15, 0, 0.1))
    certificate = certified(tmp_path, GROUND, table, *others)
    names = [blamed(certificate, check) for check in ("loaded", "collision", "support", "stability")]
    assert names == [{"table"}, {"table", "sunk"}, {"afloat"}, {"afloat"}]
    assert certificate.checks["stability"].notes[0].models == ("table",)
    assert certified(tmp_path, GROUND, table).checks["stability"].status == "not_applicable"


def test_one_body_that_slides_is_found_among_many_that_rest(tmp_path):
    resting = [free(f"still_{index}", CUBE, (5 + index, 5, 0.1)) for index in range(20)]
    slope = fixed("slope", box(2, 2, 0.1), (0, 0, 1), (0, 0.1, 0), mu=0.316)
    creeping = free("a", CUBE, (0.15 * math.sin(0.1), 0, 1 + 0.15 * math.cos(0.1)), (0, 0.1, 0), mu=0.0995)
    assert blamed(certified(tmp_path, GROUND, slope, creeping, *resting), "stability") == {"a"}
