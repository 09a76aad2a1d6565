"""Workplaces fill their floors, and keep to their measures."""

import itertools
import json
import math
from collections import Counter

import numpy as np
import pytest
import shapely
from hypothesis import given, settings
from hypothesis import strategies as st
from shapely import affinity

from sim_export.errors import BadInputError
from sim_export.reachability import Floor
from sim_export.reading import read_world
from sim_export.world import Robot
from vipscene_core.layout import Item, Layout, Opening, Room
from vipscene_core.model.boxes import OrientedBox
from vipscene_core.model.draft import Draft
from vipscene_core.prior.completion import complete
from vipscene_core.prior.patterns.rows import Rows, in_rows
from vipscene_core.prior.sampling import sample
from vipscene_core.prompt.check import check_brief
from vipscene_core.prompt.reading import read_prompt
from vipscene_core.runtime.progress import silent
from vipscene_core.shell.areas import areas_of

ROBOT = Robot(require_access=True)


def layout_of(prompt, robot=ROBOT):
    return sample(read_prompt(prompt), robot, 1, silent, must_fit=True).layout


def footprints(layout, category):
    return [item.footprint for item in layout.objects if item.category == category]


def gaps_between_blocks(shapes):
    """From each block of shapes that nearly touch to the nearest other."""
    blocks = shapely.get_parts(shapely.union_all(shapely.buffer(shapes, 0.15, join_style="mitre")))
    return [min(block.distance(other) for other in blocks if other is not block) + 0.3 for block in blocks]


def is_open(layout, radius=ROBOT.radius):
    floor, boxes = Floor(areas_of(layout.rooms), radius), OrientedBox.of(layout.objects)
    taken = [*boxes[(boxes.bottom < 1) & (boxes.top > 0.05)].polygons()]
    taken += [shapely.Polygon(pillar) for room in layout.rooms for pillar in room.pillars]
    return floor.reach(floor.fits(floor.grid.marked([floor.grid.touched_by(taken)]))).is_open


@settings(max_examples=40)
@given(
    st.tuples(st.floats(2, 30), st.floats(2, 30)),
    st.floats(0, 0.6),
    st.floats(-math.pi, math.pi),
    st.sampled_from([None, 0.1]),
    st.floats(0.8, 3),
    st.integers(1, 9),
)
def test_rows_stay_on_any_floor_and_every_unit_has_its_aisle(sides, notch, turn, behind, aisle, run):
    upright = shapely.box(0, 0, *sides) - shapely.box(0, 0, notch * sides[0], notch * sides[1])
    floor = affinity.rotate(upright, turn, (0, 0), use_radians=True)
    rows = Rows((0.6, 1.2, 2.0), aisle, aisle, 0.02, behind, run, is_exact=False)
    cells = in_rows(rows, floor, turn, math.inf)
    assert len(cells) or notch > 0
    assert floor.buffer(0.002).covers(cells.polygons()).all()
    assert cells[:, None].cuts(cells).sum() == len(cells)
    assert not cells.ahead(aisle).hits(cells).any()


@pytest.mark.parametrize("size", ["12 x 9", "24 x 15", "40 x 25", "70 x 40"])
def test_racks_cover_a_quarter_of_a_warehouse_of_any_size(size):
    layout = layout_of(f"a {size} m warehouse")
    assert sum(each.area for each in footprints(layout, "pallet rack")) >= 0.25 * layout.rooms[0].polygon.area
    assert is_open(layout)


def test_a_warehouse_has_the_aisles_docks_and_zones_that_are_asked_for(make_world):
    result = make_world("a 30 x 20 m warehouse with aisles 1.8 m wide, three loading docks and a charging area")
    layout = Layout.model_validate(result.scene)
    (room,) = layout.rooms
    assert (result.exit_status, result.unmet) == (0, [])
    assert np.median(gaps_between_blocks(footprints(layout, "pallet rack"))) == pytest.approx(1.8, abs=0.01)
    assert sum(opening.width > 2.5 for opening in room.openings) == 3
    assert {"dock 1", "dock 2", "dock 3", "charging", "staging"} <= {zone.name for zone in room.zones}
    (charging,) = (shapely.Polygon(zone.outline) for zone in room.zones if zone.kind == "charging")
    chargers = footprints(layout, "charging dock")
    assert len(chargers) >= 2 and charging.buffer(0.01).covers(chargers).all()

    models = {model.name: model for model in read_world(result.folder).world.models}
    stocked = [item for item in layout.objects if "stocked" in item.asset]
    assert len(stocked) == len(footprints(layout, "pallet rack")) - 2
    assert all(len(models[item.id].collider_vertices) == 1 for item in stocked)
    assert sum(not model.fixed for model in models.values()) <= 12


@pytest.mark.parametrize(
    ("prompt", "counts"),
    [
        ("an open-plan office with 30 desks", {"desk": 30, "office chair": 30}),
        ("a restaurant with 12 tables, 6 chairs each", {"dining table": 12, "chair": 72}),
        ("a restaurant with 40 chairs", {"dining table": 10, "chair": 40}),
        ("a data centre with 4 rows of 10 racks", {"server rack": 40}),
        ("a supermarket with 3 checkouts", {"checkout counter": 3}),
        ("a warehouse with 25 shelves and no loading docks", {"shelf": 25, "pallet rack": 0, "loading dock": 0}),
        ("a hospital ward with 8 beds", {"hospital bed": 8, "nightstand": 8}),
    ],
)
def test_what_is_counted_is_set_out_in_just_that_number(prompt, counts):
    layout = layout_of(prompt)
    found = Counter(item.category for item in layout.objects)
    assert {name: found[name] for name in counts} == counts and is_open(layout)


def test_a_given_hall_at_an_angle_is_filled_round_its_pillars_and_obstacles():
    def turned(points):
        return tuple(map(tuple, np.array(points, float) @ [[0.8, 0.6], [-0.6, 0.8]]))

    corners = turned([(0, 0), (36, 0), (36, 14), (22, 14), (22, 26), (0, 26)])
    square = np.array([(0, 0), (0.4, 0), (0.4, 0.4), (0, 0.4)])
    pillars = tuple(turned(square + at) for at in itertools.product((7, 15), (8, 17)))
    door = Opening(kind="door", position=turned([(10, 0)])[0])
    room = Room(kind="warehouse", outline=corners, height=6, openings=(door,), pillars=pillars)
    machine = Item(id="press", category="object", size=(3, 3, 2), position=(*turned([(28, 7)])[0], 0))
    layout = complete(Layout(rooms=(room,), objects=(machine,)), read_prompt("a warehouse"), ROBOT, 1).layout
    racks = shapely.union_all(footprints(layout, "pallet rack"))
    assert machine in layout.objects and racks.area > 0.2 * room.polygon.area
    assert room.floor.covers(racks) and racks.distance(machine.footprint) > 1 and is_open(layout)


def test_default_measures_suit_the_building_and_the_robot():
    def narrowest_door(layout):
        return min(each.width for room in layout.rooms for each in room.openings if each.kind == "door")

    hospital = layout_of("a hospital with four patient rooms")
    (corridor,) = (room.polygon for room in hospital.rooms if room.kind == "hallway")
    assert narrowest_door(hospital) >= 1.2 and not corridor.buffer(-1.19).is_empty

    wide = layout_of("a 20 x 15 m supermarket", Robot(radius=0.7, require_access=True))
    islands = [each for each in footprints(wide, "display shelf") if wide.rooms[0].polygon.exterior.distance(each) > 1]
    assert narrowest_door(wide) >= 1.8 and min(gaps_between_blocks(islands)) > 1.9 and is_open(wide, 0.7)


def test_a_measure_that_the_robot_cannot_pass_is_refused():
    with pytest.raises(BadInputError, match=r"radius 0.5 m cannot pass aisles 0.9 m wide"):
        layout_of("a warehouse with 0.9 m aisles", Robot(radius=0.5, require_access=True))


def test_stated_measures_hold_in_a_building_and_most_of_a_large_one_is_fixed(make_world):
    result = make_world(
        "a clinic with 11 exam rooms, corridors 2.1 m wide, doors 1.15 m wide and 3.1 m ceilings", clutter="none"
    )
    layout = Layout.model_validate(result.scene)
    assert (result.exit_status, result.unmet) == (0, [])
    assert {room.height for room in layout.rooms} == {3.1}
    assert {each.width for room in layout.rooms for each in room.openings if each.kind == "door"} == {1.15}
    corridor = next(room.polygon for room in layout.rooms if room.kind == "hallway")
    assert not corridor.buffer(-1.04).is_empty and corridor.buffer(-1.06, join_style="mitre").is_empty

    def moving(world):
        return sorted(model.name for model in read_world(world.folder).world.models if model.joints or not model.fixed)

    again = make_world(source=result.folder / "scene.json")
    assert 10 <= len(moving(result)) <= 30 < len(layout.objects) / 3 and moving(again) == moving(result)
    assert json.loads((again.folder / "scene.json").read_text())["objects"] == result.objects


@pytest.mark.parametrize(
    ("prompt", "found"),
    [
        ("a room with aisles 1.5 m wide", ("1.00 m", True)),
        ("a room with aisles 0.6 m wide", ("1.00 m", False)),
        ("a room with 3 aisles", ("1", True)),
        ("a room with a 3 m ceiling", ("2.50 m", True)),
        ("a 4 m wide corridor", ("1.00 m", True)),
        ("a room with a charging area", (None, True)),
    ],
)
def test_the_check_measures_the_scene_itself(scene_of, box, prompt, found):
    spots = [((x, y), yaw) for x, yaw in ((1.75, 0), (3.25, math.pi)) for y in (1.5, 2.5)]
    shelves = [box("shelf", (0.5, 1, 2), at, yaw, support="floor") for at, yaw in spots]
    brief = read_prompt(prompt)
    (failed,) = (
        each for each in check_brief(brief, scene_of(*shelves), Draft(Layout(objects=()))).requests if not each.met
    )
    assert failed.binding == found[1] and failed.found == found[0]


def test_a_building_that_is_mostly_fixed_still_has_things_to_pick(make_world):
    result = make_world("17 offices and a hallway", tasks="pick=3", seed=1)
    assert sum(bool(each.get("fixed")) for each in result.objects) > len(result.objects) / 2
    assert result.scene["tasks"]["pick"]["made"] == 3
