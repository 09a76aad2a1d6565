"""Overlaps are forgiven within the building alone, which is told by shape and place."""

import math

import pytest

from tests.sim_export.foreign import GROUND, box, certified, collision, fixed, link, mesh, model
from tests.sim_export.test_overlaps import block, triangles
from tests.sim_export.worlds import blamed


def upright(name, start, end, thick=0.15, high=2.5, bottom=0.0):
    """A box along a line, which runs half its thickness past each end."""
    (x0, y0), (x1, y1) = start, end
    at, yaw = ((x0 + x1) / 2, (y0 + y1) / 2, bottom + high / 2), math.atan2(y1 - y0, x1 - x0)
    return fixed(name, box(math.dist(start, end) + thick, thick, high), at, (0, 0, yaw))


def chain(corners, prefix="sofa", **sizes):
    return [upright(f"{prefix}_{n}", *corners[n : n + 2], **sizes) for n in range(len(corners) - 1)]


RING = [(0, 0), (6, 0), (6, 5), (0, 5), (0, 0)]
WITH_DOORWAY = [(3, 0), *RING[1:], (2, 0)]
HOUSE = chain(WITH_DOORWAY, "piece")
BED = collision(box(2, 1.7, 0.35), (0, 0, 0.175)) + "".join(
    collision(box(0.05, 1.7, 1.2), (x, 0, 0.6), name=f"board_{x}") for x in (-1, 1)
)
BUILDINGS = {
    "walls that overlap at their corners": chain(RING),
    "thick low walls with a doorway": chain(WITH_DOORWAY, thick=0.5, high=1.0),
    "thick walls on three sides": chain(RING[:4], thick=0.5, high=3.0),
    "two walls at a corner": chain(RING[:3], thick=0.3),
    "a low maze": chain([(0, 0), (1, 0), (1, 1), (2, 1), (2, 3), (4, 3)], high=0.4),
    "walls that cross": [
        *chain(RING, thick=0.3),
        *chain([(3, 0), (3, 5)], "a", thick=0.3),
        upright("b", (0, 2), (6, 2)),
    ],
    "a wall half in the ground": [upright("sofa", (0, 0), (4, 0), bottom=-1.25)],
    "floor and ceiling": [*HOUSE, *(fixed(f"bed_{z}", box(6.2, 5.2, 0.2), (3, 2.5, z)) for z in (0.09, 2.5))],
    "raised decks": [fixed(f"table_{x}", box(8, 14, 0.1), (x, 0, 2.3)) for x in (0, 7.9)],
    "paving": [fixed(f"tile_{n}", box(1.1, 1.1, 0.04), (n, 0, 0)) for n in range(3)],
    "a lintel and a door": [
        *HOUSE,
        upright("a", (2, 0), (3, 0), high=0.5, bottom=2),
        upright("b", (2, 0), (3, 0), 0.04, 2),
    ],
    "two leaves": [*HOUSE, upright("a", (2, 0), (2.5, 0), 0.04, 1.9), upright("b", (2.5, 0), (3, 0), 0.04, 1.9)],
    "a pillar": [*HOUSE, fixed("lamp", box(0.5, 0.5, 2.5), (0, 2, 1.25))],
}
FURNITURE = {
    "bookcases that cross": [
        upright("wall_a", (-2, 0), (2, 0), 0.3, 2.5),
        upright("wall_b", (0, -2), (0, 2), 0.3, 2.5),
    ],
    "bookcases at a corner": chain(RING[:3], "wall", thick=0.35, high=2.0),
    "counters on three sides": chain([(0, 0), (3, 0), (3, 3), (0, 3)], "wall", thick=0.6, high=0.9),
    "counters in a ring indoors": [
        *HOUSE,
        *chain([(1, 1), (4, 1), (4, 4), (1, 4), (1, 1)], "wall", thick=0.6, high=0.9),
    ],
    "a bookcase in a wall": [*HOUSE, upright("wall", (1, 4.8), (5, 4.8), 0.3, 2.5)],
    "a bookcase end on in a wall": [*HOUSE, upright("wall", (3, 2), (3, 4.9), 0.35, 2.0)],
    "a picture in a wall": [*HOUSE, upright("window", (2, 4.93), (3, 4.93), 0.03, 0.7, 1.0)],
    "a wardrobe in a wall": [*HOUSE, fixed("pillar", box(0.6, 0.6, 2.1), (0.3, 2, 1.05))],
    "platforms": [fixed(f"floor_{x}", box(3.5, 3.5, 0.4), (x, 0, 0.2)) for x in (0, 1)],
    "a platform in a corner": [*HOUSE, fixed("floor", box(3, 3, 0.3), (1.5, 1.5, 0.15))],
    "a bed in a wall": [*HOUSE, model("wall", link(BED), (1.05, 2, 0), static=True)],
    "a laden shelf in a wall": [
        upright("a", (0, -2), (0, 2)),
        fixed("floor", box(1.2, 3, 0.05), (0.6, 0, 0.8)),
        *(fixed(f"cup_{y}", box(0.1, 0.1, 0.1), (0.5, y, 0.875)) for y in (-1, 0, 1)),
    ],
    "a sofa in the ground": [fixed("house", box(3.2, 3.2, 0.8), (0, 0, 0.3))],
}


@pytest.mark.parametrize("kind", BUILDINGS)
def test_overlaps_within_the_building_are_only_noted(tmp_path, kind):
    certificate = certified(tmp_path, GROUND, *BUILDINGS[kind])
    assert (certificate.certified, certificate.objects) == (True, 0) and certificate.checks["collision"].notes


@pytest.mark.parametrize("kind", FURNITURE)
def test_furniture_is_not_forgiven_for_its_name_or_its_length(tmp_path, kind):
    assert certified(tmp_path, GROUND, *FURNITURE[kind]).failed == ["collision"]


@pytest.mark.parametrize(("scale", "names"), [(1, set()), (1000, {"house", "partition"})])
def test_a_mesh_of_walls_is_a_building_unless_its_units_are_wrong(tmp_path, scale, names):
    walls = triangles(block((-0.2, -0.2, 0), (5, 4, 2.5)) - block((0, 0, -1), (4.8, 3.8, 3)))
    house = fixed("house", mesh(tmp_path / "m.stl", walls, (scale,) * 3), (0.1 * scale, 0, 0))
    assert blamed(certified(tmp_path, GROUND, house, upright("partition", (0, 2), (3, 2))), "collision") == names


def test_a_bookcase_is_as_thick_as_it_is_deep_however_thin_its_boards(tmp_path):
    boards = [collision(box(3, 0.4, 0.02), (0, 0.2, z), name=f"c{z}") for z in (0.01, 0.7, 1.4, 2.09)]
    bookcase = link(collision(box(3, 0.02, 2.1), (0, 0, 1.05)) + "".join(boards))
    pair = model("a", bookcase, static=True), model("b", bookcase, (-1.4, 1.4, 0), (0, 0, -math.pi / 2), static=True)
    assert certified(tmp_path, GROUND, *pair).failed == ["collision"]
