"""From masks and depth to a layout, in rooms of boxes whose masks are known."""

import math

import numpy as np
import pytest
import shapely
from hypothesis import given, settings
from hypothesis import strategies as st

from tests.vipscene_core.perception.filmed import SHELL, TRUE_OUTLINE, WARDROBE, Filmed
from vipscene_core.layout import Opening
from vipscene_core.perception.cloud import Cloud
from vipscene_core.perception.room.floor import _lowest_level
from vipscene_core.perception.room.openings import _one_each
from vipscene_core.perception.room.outline import outline
from vipscene_core.perception.room.walls import find_walls


@pytest.fixture(scope="module")
def furnished():
    instances = [
        WARDROBE,
        ("door", (1.9, 0.02, 0), (1.94, 0.87, 2.03)),
        (None, (4.0, 0.6, 0), (4.7, 1.4, 0.5)),
        ("person", (2.7, 3.3, 0), (3.1, 3.55, 1.75)),
        ("mirror", (4.97, 1.7, 0.9), (5, 2.4, 1.9)),
    ]
    return Filmed([*SHELL, *instances]).layout()


def test_the_walls_follow_an_l_shaped_room_and_not_the_view_through_its_door(furnished):
    assert len(furnished.rooms[0].outline) == 6
    assert furnished.rooms[0].polygon.hausdorff_distance(TRUE_OUTLINE) < 0.05


def test_the_door_and_the_window_are_in_their_places(furnished):
    door, window = furnished.rooms[0].openings
    assert (door.kind, window.kind) == ("door", "window")
    assert (*door.position, door.width) == pytest.approx((1.45, 0, 0.9), abs=0.15)
    assert (*window.position, window.width, *window.span) == pytest.approx((1.6, 4, 1.2, 0.9, 2.0), abs=0.15)


def test_an_obstacle_with_no_name_stays_and_a_person_and_a_door_leaf_do_not(furnished):
    found = {item.category: item for item in furnished.objects}
    assert sorted(item.category for item in furnished.objects) == ["mirror", "object", "wardrobe"]
    assert found["object"].footprint.hausdorff_distance(shapely.box(4.0, 0.6, 4.7, 1.4)) < 0.1
    assert found["mirror"].support == "wall"


def test_what_looks_like_a_rug_beyond_the_door_does_not_enlarge_the_room():
    layout = Filmed([*SHELL, WARDROBE, ("rug", (0.2, -1.9, 0), (2.2, -0.4, 0.01))]).layout()
    assert [item.category for item in layout.objects] == ["wardrobe"]
    assert layout.rooms[0].polygon.hausdorff_distance(TRUE_OUTLINE) < 0.05


def test_a_wardrobe_seen_only_from_its_front_grows_back_to_the_wall():
    layout = Filmed([*SHELL, WARDROBE], headings=range(160, 200, 8)).layout()
    (wardrobe,) = layout.objects
    assert wardrobe.yaw == pytest.approx(0)
    assert wardrobe.footprint.hausdorff_distance(shapely.box(0, 1.6, 0.6, 2.8)) < 0.08


def test_floor_is_unseen_behind_the_camera_and_not_before_it():
    (room,) = Filmed([*SHELL, WARDROBE], headings=range(160, 200, 8)).layout().rooms
    unseen = shapely.union_all([shapely.Polygon(patch) for patch in room.unseen])
    assert unseen.contains(shapely.Point(2.9, 0.8)) and not unseen.contains(shapely.Point(0.9, 2.2))
    assert room.polygon.buffer(0.01).contains(unseen)


def test_a_chair_that_the_sensor_cannot_see_is_placed_by_its_foot():
    layout = Filmed([*SHELL, ("chair", (4.2, 1.3, 0), (4.7, 1.75, 0.88))], blind_to="chair").layout()
    (chair,) = layout.objects
    assert chair.category == "chair" and math.dist(chair.position[:2], (4.45, 1.52)) < 0.3


def test_a_slab_with_open_floor_behind_it_is_no_wardrobe_but_part_of_the_building():
    layout = Filmed([*SHELL, ("wardrobe", (2.6, 0.02, 0), (2.64, 0.87, 2.03))]).layout()
    assert layout.objects == ()
    slab, beside = shapely.Point(2.62, 0.6), shapely.MultiPoint([(2.4, 0.6), (2.9, 0.6)])
    assert not layout.rooms[0].polygon.contains(slab) and layout.rooms[0].polygon.contains(beside)


def test_an_open_leaf_shows_a_doorway_that_the_depth_has_closed():
    shut = [(None, (1, -0.1, 0), (1.5, 0, 2.05)), ("door", (1.9, 0.02, 0), (1.94, 0.87, 2.03))]
    shut += [(None, (1.7, -0.1, 0), (1.9, 0, 2.05))]
    layout = Filmed([*SHELL[:-1], *shut, WARDROBE]).layout()
    (door,) = layout.rooms[0].openings
    assert door.kind == "door" and door.position == pytest.approx((1.45, 0), abs=0.15)


@pytest.mark.parametrize(
    ("first", "second", "kind"),
    [("doorway", "doorway", "doorway"), ("door", "doorway", "door"), ("doorway", "door", "door")],
)
def test_two_findings_of_one_passage_have_a_leaf_only_if_either_has(first, second, kind):
    found = [(-x, Opening(kind=each, position=(x, 0), width=1.0)) for x, each in ((1.0, first), (1.3, second))]
    assert [each.kind for each in _one_each(found)] == [kind]


def test_pieces_under_one_top_are_one_piece_of_furniture():
    ends = [("side table", (0, y, 0), (0.42, y + 0.45, 0.5)) for y in (1.2, 2.35)]
    middle = "tv stand", (0, 1.65, 0), (0.42, 2.35, 0.5)
    (stand,) = Filmed([*SHELL, *ends, middle], maskless="tv stand").layout().objects
    assert stand.category == "tv stand"
    assert stand.footprint.hausdorff_distance(shapely.box(0, 1.2, 0.42, 2.8)) < 0.1


@settings(max_examples=12)
@given(st.floats(3, 8), st.floats(3, 6), st.floats(0.3, 0.5), st.booleans(), st.integers(0, 3))
def test_noisy_walls_give_their_outline_with_no_extra_corner(length, width, cut, is_askew, quarters):
    x, y = length * (1 - cut), width - length * cut / 2 - 0.6
    corners = [(0, 0), (length, 0), (length, y), *([] if is_askew else [(x, y)]), (x, width), (0, width)]
    room = shapely.affinity.rotate(shapely.Polygon(corners), 90 * quarters)
    rng, ring = np.random.default_rng(0), shapely.get_coordinates(room)
    sides = rng.choice(len(ring) - 1, 20_000, p=np.linalg.norm(np.diff(ring, axis=0), axis=1) / room.length)
    along = np.diff(ring, axis=0)[sides]
    places = ring[sides] + along * rng.uniform(size=(len(sides), 1)) + rng.normal(0, 0.03, along.shape)
    normals = along[:, ::-1] * (-1, 1) / np.linalg.norm(along, axis=1, keepdims=True)
    points = np.column_stack([places, rng.uniform(0, 2.4, len(sides))])
    walls = find_walls(Cloud(points, np.pad(normals, ((0, 0), (0, 1))), np.full(len(sides), 0.04)))
    grid = np.mgrid[-9:12:0.1, -9:12:0.1].reshape(2, -1).T
    eye = shapely.get_coordinates(room.buffer(-0.6).representative_point())
    found = outline(walls, eye, grid[shapely.contains_xy(room, grid)], [])
    assert len(found.sides) == len(corners) and all(side.seen for side in found.sides)
    assert found.polygon.hausdorff_distance(room) < 0.1


@pytest.mark.parametrize(("level", "is_floor"), [(300, False), (2000, True)])
def test_a_small_level_with_things_under_it_is_a_seat_and_a_large_one_a_glossy_floor(level, is_floor):
    rng = np.random.default_rng(0)
    flat = rng.normal(0.45, 0.01, level)
    heights = np.r_[flat, rng.uniform(0, 0.28, 300), rng.uniform(0.5, 2.5, 9700 - level)]
    assert _lowest_level(heights, flat, np.ones(level), 1.45) == (pytest.approx(0.45, abs=0.02) if is_floor else None)
