"""What a prompt says of a room's style, state and shape, and of a thing's make, shows in the world."""

import xml.etree.ElementTree as ET

import numpy as np
import pytest
import shapely

from sim_export.world import Robot
from vipscene_core.catalogue import categories
from vipscene_core.catalogue.rooms import room_kinds
from vipscene_core.prior.sampling import sample
from vipscene_core.prompt.reading import read_prompt
from vipscene_core.prompt.styles import litter_of, styles
from vipscene_core.prompt.syntax.lexicon import words
from vipscene_core.runtime.progress import silent


def layout_of(prompt):
    return sample(read_prompt(prompt), Robot(require_access=True), 1, silent, must_fit=True).layout


def test_styles_and_word_lists_name_only_what_the_catalogue_has():
    named = {name for style in styles().values() for name in style.adds}
    named |= {name for kind in room_kinds() for name in litter_of(kind)}
    named |= {
        *words()["robots"],
        *words()["light sources"],
        *(name for wholes in words()["parts"].values() for name in wholes),
    }
    assert named <= set(categories())


def test_a_style_sets_the_palette_and_the_amount_and_gives_way_to_what_is_stated():
    pale, dark = (
        layout_of("a Scandinavian minimalist living room"),
        layout_of("a Victorian living room with white walls"),
    )

    def lightness(layout):
        return np.mean([item.colour for item in layout.objects if item.colour])

    assert lightness(pale) > lightness(dark) + 0.25
    assert len(pale.objects) < len(dark.objects)
    assert (dark.rooms[0].wall_material, min(dark.rooms[0].wall_colour) > 0.9) == ("paint", True)


def test_a_cramped_room_is_smaller():
    assert layout_of("a cramped office").rooms[0].polygon.area < 0.9 * layout_of("an office").rooms[0].polygon.area


def test_a_messy_room_has_things_on_the_floor_and_a_robot_still_gets_about(make_world):
    result = make_world("a messy room with a bed, toys all over the floor", clutter="none")
    small = [each for each in result.objects if each["support"] == "floor" and max(each["size"]) < 0.5]
    assert len(small) >= 16 and len({each["category"] for each in small}) >= 6
    assert (result.certified, result.unmet, result.certificate["checks"]["access"]["status"]) == (True, [], "passed")


def test_a_dark_room_with_one_bulb_has_one_dim_light(make_world):
    world = ET.parse(make_world("a dark room with a stool and one bulb").world_sdf).getroot().find("world")
    (light,) = world.findall("light[@type='spot']")
    assert float(light.findtext("diffuse").split()[0]) <= 0.5
    assert float(world.findtext("scene/ambient").split()[0]) == pytest.approx(0.25)


def test_shape_door_width_rows_and_sides_are_made(make_world):
    room = layout_of("an L-shaped living room with doors 1.2 m wide").rooms[0]
    assert len(room.outline) == 6 and room.polygon.area < 0.85 * shapely.envelope(room.polygon).area
    assert [opening.width for opening in room.openings if opening.kind == "door"] == [1.2]
    result = make_world("a room with 2 rows of 3 chairs and a piano against the north wall", clutter="none")
    chairs = [each["position"] for each in result.objects if each["category"] == "chair"]
    (piano,) = [each for each in result.objects if each["category"] == "piano"]
    assert len({round(x, 2) for x, *_ in chairs}) == 2 and piano["yaw"] == pytest.approx(-np.pi / 2, abs=0.01)
    assert result.unmet == []


def test_a_quality_is_met_by_the_asset_or_counted_as_unmet_in_the_first_line(make_world):
    result = make_world("a leather sofa and a velvet bed", formats="sdf,report")
    assert [each["asset"] for each in result.objects if each["category"] == "sofa"] == ["builtin/sofa/leather"]
    assert [each for each in result.unmet if "said of" in each] == ['"velvet", said of the velvet bed (no such asset)']
    count = f"{len(result.unmet)} request"
    assert count in result.message and count in (result.folder / "report.html").read_text().split("</header>")[0]


def test_tables_beyond_the_usual_number_get_their_seats():
    objects = layout_of("an office with 5 desks").objects
    assert sum(item.category == "office chair" for item in objects) == 5


def test_a_stack_is_built_and_an_empty_table_stays_empty(make_world):
    result = make_world("a desk with a stack of 3 books, and an empty table", clutter="dense")
    supports = [each["support"] for each in result.objects if each["category"] == "book"]
    assert sorted(name.split("_")[0] for name in supports) == ["book", "book", "desk"]
    assert not any(each["support"] == "table_1" for each in result.objects) and result.unmet == []


def test_a_tidy_room_beside_a_messy_one_gets_no_clutter(make_world):
    result = make_world("a messy room with a table, and a tidy laundry")
    laundry = shapely.Polygon(result.scene["rooms"][1]["outline"])
    clutter = {each["id"] for each in result.scene["added"]}
    spots = [shapely.Point(each["position"]) for each in result.objects if each["id"] in clutter]
    assert spots and not any(map(laundry.contains, spots))
