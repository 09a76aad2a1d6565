"""Reading workplaces and their measures."""

from collections import Counter

import pytest

from sim_export.errors import BadInputError
from vipscene_core.prompt.reading import read_prompt
from vipscene_core.prompt.semantics.workplaces import with_annexes


def kinds(brief):
    return Counter(room.kind for room in brief.rooms)


@pytest.mark.parametrize(
    "words",
    [
        "aisles 2 m wide",
        "2 m aisles",
        "2m-wide aisles",
        "aisles of 2 m",
        "an aisle width of 200 cm",
        "aisle width: 2 m",
    ],
)
def test_a_width_is_read_however_it_is_put(words):
    brief = read_prompt(f"a warehouse with {words} and a ceiling height of 9 m")
    assert (brief.rooms[0].aisle, brief.rooms[0].height, brief.unread) == (2, 9, ())


@pytest.mark.parametrize(
    ("prompt", "main", "count"),
    [
        ("a 40-room ward floor", "ward", 40),
        ("a hospital ward with 40 rooms", "ward", 40),
        ("a ward with 20 patient rooms", "ward", 20),
        ("a 16 room hospital ward", "ward", 16),
        ("a school corridor with 10 rooms off it", "classroom", 10),
        ("a hospital with 30 beds", "ward", 15),
        ("a school of 1100 m2", "classroom", 12),
        ("a clinic with 2.2 m corridors", "examination room", 4),
    ],
)
def test_a_building_is_scaled_to_a_count_or_an_area(prompt, main, count):
    brief = read_prompt(prompt)
    assert kinds(brief)[main] == count and len(kinds(brief)) >= 4 and not brief.unread


def test_listed_rooms_are_all_that_a_building_gets_beside_its_main_one():
    brief = read_prompt("an office floor with 24 desks and three meeting rooms")
    assert kinds(brief) == {"office": 1, "meeting room": 3}
    assert [(want.category, want.count, brief.rooms[want.room].kind) for want in brief.wants] == [
        ("desk", 24, "office")
    ]


def test_aisles_and_zones_go_to_the_room_that_has_rows():
    brief = read_prompt("a warehouse with an office, a restroom, 3 m aisles and a staging area")
    assert [(room.aisle, room.zones) for room in brief.rooms] == [(3, ("staging",)), (None, ()), (None, ())]


def test_a_restaurant_gets_its_kitchen_unless_its_walls_are_described():
    assert "commercial kitchen" in kinds(with_annexes(read_prompt("a restaurant of 200 m2")))
    assert kinds(with_annexes(read_prompt("a 10 x 8 m restaurant"))) == {"restaurant": 1}


@pytest.mark.parametrize(
    "prompt", ["a hospital with 500 rooms", "a warehouse with 40 m aisles", "a shop with 90 aisles"]
)
def test_what_is_past_a_limit_is_refused(prompt):
    with pytest.raises(BadInputError, match="limit"):
        read_prompt(prompt)
