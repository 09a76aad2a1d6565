import itertools
import json

import networkx as nx
import numpy as np
import pytest
import shapely
from hypothesis import given, settings
from hypothesis import strategies as st

from benchmarks.worlds.floor_plans import distinct, graph_of, is_reached_without_bathrooms
from sim_export.world import Robot
from vipscene_core import generate
from vipscene_core.catalogue.rooms import room_kinds
from vipscene_core.prior.plans import draw_plan
from vipscene_core.prior.plans.sites import site_of
from vipscene_core.prior.plans.spaces import need_of
from vipscene_core.prompt.brief import Brief, RoomWish
from vipscene_core.prompt.plan_check import check_plan
from vipscene_core.prompt.reading import read_prompt
from vipscene_core.shell.doors import room_doors

ROBOT = Robot(require_access=True)
HOMELY = ["bedroom", "bathroom", "kitchen", "living room", "dining room", "office", "laundry", "garage", "hallway"]


def empty_rooms(brief, seed):
    plan = draw_plan(brief, [need_of(brief, index, ROBOT, seed) for index in range(len(brief.rooms))], ROBOT, seed)
    sites = [site_of(plan, index) for index in range(len(plan.scheme.brief.rooms))]
    return [make(0, np.random.default_rng(seed)).room.moved(pose, 4) for make, pose in sites]


def graph(rooms):
    return graph_of([room.model_dump() for room in rooms])


def assert_sound(rooms):
    for first, second in itertools.combinations(rooms, 2):
        assert first.polygon.distance(second.polygon) > 0.099
    joined = graph(rooms)
    assert nx.is_connected(joined)
    assert is_reached_without_bathrooms(joined)
    assert joined.graph["windows"] == 0
    assert len(room_doors(rooms, 0)) == sum(each.kind == "door" for room in rooms for each in room.openings)


@settings(max_examples=40)
@given(st.lists(st.sampled_from([*HOMELY, "patio"]), min_size=1, max_size=9), st.integers(0, 999))
def test_any_rooms_get_a_plan_in_which_all_are_reached_and_windows_look_outside(kinds, seed):
    assert_sound(empty_rooms(Brief(tuple(map(RoomWish, ["bedroom", *kinds]))), seed))


def test_large_buildings_have_straight_bent_and_looped_corridors_of_the_stated_width():
    brief = Brief((*[RoomWish("ward")] * 24, RoomWish("storeroom"), RoomWish("hallway", width=2.4)))
    corners, loops = set(), 0
    for seed in range(10):
        assert_sound(rooms := empty_rooms(brief, seed))
        corridor = rooms[25].polygon
        assert corridor.buffer(-1.199, join_style="mitre").geom_type == "Polygon"
        assert corridor.buffer(-1.201, join_style="mitre").is_empty
        corners.add(len(rooms[25].outline))
        loops += sum(each.kind == "doorway" for room in rooms[25:] for each in room.openings) == 2
    assert min(corners) == 4 < max(corners)
    assert 0 < loops < 10


def test_the_same_rooms_are_joined_in_many_ways_and_entered_from_every_side():
    plans = [empty_rooms(read_prompt("a two-bedroom flat"), seed) for seed in range(30)]
    graphs = [graph(rooms) for rooms in plans]
    assert distinct(graphs, by_kind=True) >= 15
    assert {len(rooms) for rooms in plans} == {5, 6}, "some have a hallway, and some none"
    assert not all(map(nx.is_forest, graphs))
    ways = set()
    for rooms in plans:
        whole = shapely.union_all([room.polygon.buffer(0.1) for room in rooms])
        doors = [each.position for room in rooms for each in room.openings if each.kind == "door"]
        steps = [(0.3, 0), (-0.3, 0), (0, 0.3), (0, -0.3)]
        ways |= {step for door in doors for step in steps if not shapely.contains_xy(whole, *np.add(door, step))}
    assert len(ways) == 4


@pytest.mark.parametrize(
    "prompt",
    [
        "an L-shaped flat of 85 m2 with two bedrooms",
        "a U-shaped house with 3 bedrooms",
        "a 12 x 8 m two-bedroom flat",
        "a two-bedroom flat with no hallway",
        "a two-bedroom flat where the bathroom is between the two bedrooms",
        "a 2 bed house. The kitchen opens onto the dining room, and there is a laundry off the kitchen",
        "three bedrooms, each with an en suite",
        "a flat where the bedroom opens onto a balcony",
    ],
)
def test_what_is_asked_of_the_plan_is_met(prompt):
    brief = read_prompt(prompt)
    assert not brief.unread
    for seed in range(3):
        assert_sound(rooms := empty_rooms(brief, seed))
        checks = list(check_plan(brief, rooms, range(len(brief.rooms))))
        assert checks
        assert [check.request for check in checks if not check.met] == []


def test_a_plan_that_is_not_as_asked_is_reported():
    rooms = empty_rooms(read_prompt("a rectangular flat of 120 m2 with a bedroom, a kitchen and a hallway"), 0)
    asked = read_prompt("an L-shaped flat of 60 m2 with a bedroom with an en-suite, and no hallway")
    assert [check.met for check in check_plan(asked, rooms, [0, 0])] == [False] * 4


def test_an_en_suite_is_entered_from_its_bedroom_alone():
    for seed in range(5):
        joined = graph(empty_rooms(read_prompt("three bedrooms, each with an en suite"), seed))
        assert [list(joined[bathroom]) for bathroom in (3, 4, 5)] == [[0], [1], [2]]


def test_stated_rooms_keep_their_sides_among_the_others():
    rooms = empty_rooms(
        read_prompt("a flat with a 4 x 5 m bedroom, a 3 x 3 m kitchen, a lounge and a 6 m2 bathroom"), 0
    )
    sides = [sorted(np.ptp(room.outline, axis=0).round(2)) for room in rooms[:2]]
    assert sides == [[4, 5], [3, 3]]
    assert rooms[3].polygon.area == pytest.approx(6, rel=0.05)


@pytest.mark.parametrize(
    ("prompt", "adjacencies"),
    [
        ("a kitchen next to the living room", [(0, 1, "beside")]),
        ("a living room with an adjoining kitchen", [(1, 0, "door")]),
        ("a kitchen and a dining room that are connected", [(0, 1, "door")]),
        ("a garage and a kitchen, with a door from the garage to the kitchen", [(0, 1, "door")]),
        ("two bedrooms with a bathroom between them", [(2, 0, "beside"), (2, 1, "beside")]),
        ("a bedroom with a bed, a wardrobe and an en-suite", [(1, 0, "en suite")]),
        ("a kitchen with a table next to the fridge, and a bedroom", []),
        ("a bedroom that is not next to the kitchen", []),
    ],
)
def test_adjacencies_are_read(prompt, adjacencies):
    assert [(each.room, each.other, each.link) for each in read_prompt(prompt).plan.adjacencies] == adjacencies


@pytest.mark.parametrize(
    ("prompt", "kinds"),
    [
        ("a flat: kitchen, dining, living, a WC", ["kitchen", "dining room", "living room", "bathroom"]),
        ("a kitchen and a bathroom, toilet and sink", ["kitchen", "bathroom"]),
        ("a kitchen and a bathroom with a bath", ["kitchen", "bathroom"]),
        ("a flat with a bathroom with one bath", ["bathroom"]),
        ("a house with a kitchen. It has two baths", ["kitchen", "bathroom", "bathroom"]),
        ("two bedrooms, all en suite", ["bedroom", "bedroom", "bathroom", "bathroom"]),
    ],
)
def test_a_word_that_may_be_a_thing_is_a_room_only_in_a_list_of_rooms(prompt, kinds):
    assert [room.kind for room in read_prompt(prompt).rooms] == kinds


def test_a_large_measure_of_nothing_known_is_the_buildings():
    brief = read_prompt("a 12 x 9 m gem, with a kitchen and a bedroom in an L-shaped configuration")
    assert (brief.plan.size, brief.plan.shape) == ((12, 9), "L")


def test_a_flat_with_two_bedrooms_has_its_other_rooms_too():
    kinds = [room.kind for room in read_prompt("a flat with two bedrooms").rooms]
    assert sorted(kinds) == ["bathroom", "bedroom", "bedroom", "kitchen", "living room"]


def test_the_empty_rooms_of_a_layout_are_furnished_by_kind_and_a_furnished_one_is_left(tmp_path):
    def room(kind, x, **more):
        return {"kind": kind, "outline": [[x, 0], [x + 4, 0], [x + 4, 4], [x, 4]], **more}

    doors = [{"kind": "door", "position": [x, 2]} for x in (4.1, 8.1)]
    rooms = [room("Bed_Room", 0), room(None, 4.1, openings=doors), room("office", 8.2)]
    desk = {"category": "desk", "size": [0.7, 1.4, 0.74], "position": [11, 2, 0]}
    (tmp_path / "in.json").write_text(json.dumps({"rooms": rooms, "objects": [desk]}))
    result = generate(
        "a kitchen",
        source=tmp_path / "in.json",
        out=tmp_path / "out",
        seed=1,
        clutter="none",
        formats="sdf",
        require_access=True,
    )
    found = [{each["category"] for each in result.objects if x < each["position"][0] < x + 4} for x in (0, 4.1, 8.2)]
    assert result.certified
    assert next(iter(room_kinds()["bedroom"].contents)) in found[0]
    assert {"stove", "refrigerator"} <= found[1]
    assert found[2] == {"desk"}
    assert result.scene["rooms"][1]["kind"] == "kitchen"


def test_a_flat_too_small_for_its_beds_says_so(tmp_path):
    result = generate("a 5 x 4 m flat with two bedrooms", out=tmp_path / "out", seed=3, clutter="none", formats="sdf")
    assert "a bedroom with its bed (the building is too small for that)" in result.unmet
