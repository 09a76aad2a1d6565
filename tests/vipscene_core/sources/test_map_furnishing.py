"""A map with a prompt."""

import itertools
import math

import pytest
import shapely

from sim_export.world import Robot
from tests.vipscene_core.sources.drawn_maps import FLAT, draw
from vipscene_core import generate
from vipscene_core.prompt.reading import read_prompt
from vipscene_core.sources.maps.building import layout_of_map
from vipscene_core.sources.maps.furnishing import interpreted
from vipscene_core.sources.maps.map_file import read_map

BED = shapely.box(7, 1.2, 9, 2.8)


def read_with(folder, floor, prompt):
    layout = layout_of_map(read_map(draw(folder, floor)), robot_height=1.0, lidar_height=0.2)
    return interpreted(layout, read_prompt(prompt, room_size=None, language_model=None), Robot(), 0)


def test_an_obstacle_tells_its_rooms_kind_and_becomes_furniture_with_its_back_to_the_wall(tmp_path):
    layout = read_with(tmp_path, FLAT - BED, "a flat with a living room and a bedroom")
    kinds = {round(room.polygon.centroid.x): room.kind for room in layout.rooms if room.kind != "hallway"}
    assert list(kinds.items()) in ([(2, "living room"), (7, "bedroom")], [(3, "living room"), (7, "bedroom")])
    (bed,) = layout.objects
    assert bed.category == "bed" and math.cos(bed.yaw) == pytest.approx(-1, abs=1e-3)
    assert bed.footprint.hausdorff_distance(BED) < 0.1


def test_a_long_obstacle_in_a_warehouse_becomes_racks_back_to_back(tmp_path):
    block = shapely.box(4, 4, 15.2, 6.2)
    layout = read_with(tmp_path, shapely.box(0, 0, 20, 12) - block, "a warehouse")
    assert [item.category for item in layout.objects] == ["pallet rack"] * 8
    assert sum(math.sin(item.yaw) for item in layout.objects) == pytest.approx(0, abs=1e-3)
    assert (
        shapely.union_all([item.footprint for item in layout.objects]).symmetric_difference(block).area
        < 0.08 * block.area
    )


def test_four_legs_become_a_table_and_what_nothing_fits_stays_a_box(tmp_path):
    legs = shapely.MultiPoint(list(itertools.product((1.5, 2.9), (1.5, 2.3))))
    post = shapely.Point(4.2, 3.2)
    layout = read_with(tmp_path, shapely.box(0, 0, 5, 4) - (legs | post).buffer(0.05), "a dining room")
    objects = {item.category: item for item in layout.objects}
    assert set(objects) == {"dining table", "object"} and len(layout.objects) == 2
    assert objects["dining table"].footprint.covers(legs) and objects["object"].footprint.dwithin(post, 0.05)


def test_what_the_prompt_excludes_is_not_made_of_an_obstacle(tmp_path):
    layout = read_with(tmp_path, shapely.box(4, 0, 9, 4) - BED, "a bedroom with no bed")
    assert "bed" not in {item.category for item in layout.objects}


def test_the_rest_is_furnished_and_no_way_is_closed(tmp_path):
    post = shapely.box(2.4, 2, 2.5, 2.1)
    path = draw(tmp_path, FLAT - BED - post)
    result = generate(
        "a flat with a living room and a bedroom",
        source=path,
        out=tmp_path / "world",
        seed=1,
        formats="map",
        clutter="none",
    )
    assert result.certified and not result.dropped
    assert {"sofa", "bed", "wardrobe"} <= {item["category"] for item in result.objects}
    access = result.certificate["checks"]["access"]
    assert access["worst"] > 0.95 and not any("door" in note["reason"] for note in access.get("notes", ()))
    (obstacle,) = (item for item in result.objects if item["category"] == "object")
    assert obstacle["position"] == pytest.approx([2.45, 2.05, 0], abs=0.01)


def test_a_run_in_a_kitchen_becomes_cabinets_and_no_row_of_sinks(tmp_path):
    layout = read_with(tmp_path, shapely.box(0, 0, 5, 4) - shapely.box(1, 0, 3.7, 0.6), "a kitchen")
    assert {item.category for item in layout.objects} == {"kitchen cabinet"}
