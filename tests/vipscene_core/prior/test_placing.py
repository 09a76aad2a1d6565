import math
from collections import Counter

import numpy as np
import pytest
import shapely
from hypothesis import given
from hypothesis import strategies as st

from sim_export.errors import BadInputError
from sim_export.world import Robot
from vipscene_core.catalogue import categories
from vipscene_core.catalogue.rooms import ANY_ROOM, room_kinds
from vipscene_core.layout import Item, Layout
from vipscene_core.model.boxes import OrientedBox
from vipscene_core.model.draft import Draft
from vipscene_core.prior.sampling import sample
from vipscene_core.prior.site import Site
from vipscene_core.prompt.check import check_brief
from vipscene_core.prompt.reading import read_prompt
from vipscene_core.runtime.progress import silent
from vipscene_core.shell.doors import open_leaves

sides, places = st.floats(0.1, 2), st.floats(-3, 3)
boxes = st.builds(
    Item,
    category=st.just("box"),
    size=st.tuples(sides, sides, sides),
    position=st.tuples(places, places, places),
    yaw=places,
)


def layout_of(prompt, seed=0):
    return sample(read_prompt(prompt), Robot(require_access=True), seed, silent, must_fit=True).layout


def named(layout, category):
    return [item for item in layout.objects if item.category == category]


def looks_at(item, other):
    return shapely.LineString(item.pose.apply([(0, 0, 0), (9, 0, 0)])[:, :2]).intersects(other.footprint)


@given(boxes, boxes)
def test_the_gap_between_boxes_is_at_most_their_distance_and_has_its_sign(first, second):
    gap, distance = (
        OrientedBox.of([first]).gap(OrientedBox.of([second]))[0],
        first.footprint.distance(second.footprint),
    )
    assert gap <= distance + 1e-9
    assert abs(gap) < 1e-9 or (gap > 0) == (distance > 0)


@pytest.mark.parametrize("kind", [name for name in room_kinds() if name != ANY_ROOM])
def test_every_kind_of_room_is_furnished_clear_of_its_doors_windows_and_origin(kind):
    layout = layout_of(f"a {room_kinds()[kind].names[0]}")
    (room,) = layout.rooms
    solid = [item for item in layout.objects if categories()[item.category].collides]
    assert room.kind == kind and len(solid) >= 3
    assert all(room.polygon.buffer(0.002).covers(item.footprint) for item in layout.objects)
    assert not OrientedBox.of(solid)[:, None].cuts(Site.of(room).zones).any()
    assert min(item.footprint.distance(shapely.Point(0, 0)) for item in solid if item.position[2] < 1) > 0.25


@pytest.mark.parametrize("seed", range(3))
def test_furniture_stands_as_people_put_it(seed):
    bedroom, living, dining = (layout_of(prompt, seed) for prompt in ("a bedroom", "a living room", "a dining room"))
    for item in (*named(bedroom, "bed"), *named(bedroom, "wardrobe"), *named(bedroom, "nightstand")):
        back = shapely.Point(item.pose.apply((-item.size[0] / 2, 0, 0)))
        assert bedroom.rooms[0].polygon.exterior.distance(back) < 0.05
    assert looks_at(*named(living, "sofa"), *named(living, "tv stand"))
    assert [looks_at(chair, *named(dining, "dining table")) for chair in named(dining, "chair")][:4] == [True] * 4


def test_no_kitchen_unit_stands_behind_the_open_door():
    for seed in range(500, 504):
        layout = layout_of("a kitchen", seed)
        units = [item for name in ("stove", "refrigerator", "kitchen cabinet") for item in named(layout, name)]
        fronts = OrientedBox.of(units).ahead(0.4, -0.05).polygons()
        assert not shapely.intersects(fronts, shapely.union_all(open_leaves(layout.rooms[0]))).any()


def test_kitchen_units_form_a_run():
    kinds = ("refrigerator", "kitchen cabinet", "kitchen sink", "dishwasher", "stove")
    units = [item.footprint.buffer(0.005) for item in layout_of("a kitchen").objects if item.category in kinds]
    assert len(units) >= 6 and len(shapely.get_parts(shapely.union_all(units))) <= 2


def test_seeds_give_other_rooms_and_not_all_are_rectangles():
    rooms = [layout_of("a room with a bed, a desk and a sofa", seed).rooms[0] for seed in range(12)]
    assert len({room.outline for room in rooms}) == 12
    assert max(len(room.outline) for room in rooms) > 4


def test_a_room_is_sized_to_its_contents():
    small, large = (layout_of(f"a classroom with {count} desks").rooms[0].polygon.area for count in (4, 30))
    assert large > 1.8 * small


def test_contents_that_cannot_fit_the_stated_size_are_refused_unless_allowed(make_world):
    with pytest.raises(BadInputError, match=r"do not fit the bedroom of 3 x 3 m.* bed"):
        make_world("a 3 x 3 m bedroom with five double beds")
    result = make_world("a bedroom with five double beds", room_size="3x3", allow_unmet=True)
    assert result.exit_status == 0 and result.unmet[0].startswith("5 bed")


def test_a_prompt_gives_a_certified_world_that_meets_it(make_world):
    prompt = (
        "A bedroom with a blue bed, two nightstands beside it, each with a lamp, and three books on a desk. No rug."
    )
    result = make_world(prompt, bodies="dynamic")
    counts, by_id = Counter(each["category"] for each in result.objects), {each["id"]: each for each in result.objects}
    assert [counts[name] for name in ("bed", "nightstand", "table lamp", "floor lamp", "book", "books", "rug")] == [
        1,
        2,
        2,
        0,
        3,
        0,
        0,
    ]
    assert {each["support"] for each in by_id.values() if each["category"] == "table lamp"} == {
        "nightstand_1",
        "nightstand_2",
    }
    assert (result.exit_status, result.unmet, result.scene["source"]["kind"]) == (0, [], "layout prior")
    assert result.certificate["checks"]["access"]["worst"] >= 0.95
    assert result.start_pose["position"] == [0, 0, 0]


def test_every_room_of_a_flat_is_reached(make_world):
    result = make_world("a flat with a bedroom, a kitchen and a bathroom", clutter="none")
    rooms = [shapely.Polygon(room["outline"]) for room in result.scene["rooms"]]
    assert [room["kind"] for room in result.scene["rooms"]] == ["bedroom", "kitchen", "bathroom", "hallway"]
    assert [room.distance(rooms[-1]) for room in rooms[:3]] == pytest.approx([0.1] * 3, abs=1e-3)
    assert result.certified and len(result.scene["doors"]) == 4
    assert result.certificate["checks"]["access"]["worst"] >= 0.95


def test_a_prompt_adds_to_a_layout_only_what_it_lacks(make_world, layout_file, box):
    source = layout_file(box("bed", (2, 1.6, 1), (1, 2)))
    result = make_world("a bed with a nightstand beside it, and a dragon", source=source, clutter="none")
    assert result.scene["added"] == [{"id": "nightstand_1", "for": "prompt"}]
    assert result.objects[0]["position"] == [1, 2, 0] and math.dist(result.objects[1]["position"], (0.2, 2, 0)) < 1.5
    assert result.exit_status == 0 and "dragon" in result.unmet[0]


def test_the_check_finds_what_a_scene_breaks(scene_of, box):
    brief = read_prompt("two chairs, a red desk against the wall, a sofa facing the desk, no plant")
    boxes = [("chair", (1, 1)), ("desk", (2.5, 2)), ("sofa", (4, 2)), ("plant", (1, 3))]
    scene = scene_of(*(box(name, np.full(3, 0.6), at) for name, at in boxes))
    draft = Draft(Layout(objects=()), wants={"chair_1": 0, "desk_1": 1, "sofa_1": 2})
    verdicts = check_brief(brief, scene, draft).requests
    assert [(str(each), each.binding) for each in verdicts if not each.met] == [
        ("2 chair (1 in the world)", True),
        ("no plant (1 in the world)", True),
        ("desk against wall", False),
        ("sofa facing desk", False),
        ("the colour of the red desk", False),
    ]
