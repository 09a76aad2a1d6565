import math
import xml.etree.ElementTree as ET

from benchmarks.worlds.access import reached_share
from benchmarks.worlds.visuals import cutting_pairs
from sim_export.certificate import certify
from sim_export.folder import write_sdf
from sim_export.world import Robot
from vipscene_core.assembly.export import world_of
from vipscene_core.assembly.refinement.supports import settle
from vipscene_core.assembly.repair.loop import with_losses
from vipscene_core.assets.library import Library
from vipscene_core.shell import build_shell


def test_the_losses_fail_a_scene_that_was_not_refined(scene_of, box, tmp_path):
    boxes = [box("object", (1, 1, 1), at) for at in ((2, 2), (2.998, 2), (0.498, 3))]
    scene = settle(scene_of(*boxes), Library())
    write_sdf(world_of(scene, build_shell(scene.rooms, 0), "dynamic", Robot()), tmp_path)
    checks = with_losses(certify(tmp_path), scene, "cpu").checks
    assert [finding.models for finding in checks["overlap_loss"].offenders] == [("object_1", "object_2")]
    assert [finding.models for finding in checks["boundary_loss"].offenders] == [("object_3",)]


def test_what_would_topple_is_repaired(make_world, layout_file, box):
    """A lamp on the very corner of a table, hanging over it on two sides."""
    table, lamp = box("table", (0.8, 0.8, 0.75), (2, 2)), box("table lamp", (0.3, 0.3, 0.5), (2.399, 2.399, 0.75))
    result = make_world(source=layout_file(table, lamp), bodies="dynamic")
    table, lamp = result.objects
    assert result.certified and lamp["support"] == "table_1"
    assert math.dist(lamp["position"][:2], table["position"][:2]) < 0.53


def test_what_blocks_a_door_is_moved_only_when_access_is_demanded(make_world, layout_file, box):
    room = {"outline": [[0, 0], [5, 0], [5, 4], [0, 4]], "openings": [{"kind": "doorway", "position": [2.5, 0]}]}
    source = layout_file(box("chest", (0.5, 0.9, 0.5), (2.5, 0.3), math.pi / 2), rooms=[room])
    kept, moved = make_world(source=source), make_world(source=source, require_access=True)
    assert kept.certified and not kept.scene["adjusted"]
    assert moved.certified and not moved.dropped and moved.scene["adjusted"][0]["shift"] > 0.1


def test_what_keeps_a_wardrobe_shut_gives_way_when_access_is_demanded(make_world, layout_file, box):
    source = layout_file(box("wardrobe", (0.6, 1.2, 2), (0.3, 2)), box("chest", (0.4, 0.8, 0.5), (0.85, 2)))
    assert make_world(source=source).certificate["checks"]["joints"]["notes"]
    result = make_world(source=source, require_access=True)
    assert result.certified and result.objects[1]["position"][0] > 1


def test_what_gave_way_to_something_that_was_then_dropped_is_put_back(make_world, layout_file, box):
    room = {"outline": [[0, 0], [3.2, 0], [3.2, 2.5], [0, 2.5]]}
    desk, lamp = box("desk", (0.8, 1.6, 0.75), (1.5, 1.2)), box("table lamp", (0.2, 0.2, 0.4), (1.5, 1.2, 0.75))
    result = make_world(source=layout_file(desk, lamp, box("wardrobe", (1.9, 5, 2), (1.6, 1.2)), rooms=[room]))
    assert (result.dropped, result.scene["adjusted"], result.exit_status) == (["wardrobe_1"], [], 0)
    assert {item["id"]: item["support"] for item in result.objects} == {"desk_1": "floor", "table_lamp_1": "desk_1"}


def test_the_first_line_says_what_was_moved_or_resized_by_much(make_world, layout_file, box):
    outside, slightly = box("chair", (0.5, 0.5, 0.9), (6.25, 1)), box("chair", (0.5, 0.5, 0.9), (0.2, 1))
    result = make_world(source=layout_file(outside, slightly, box("bookcase", (0.3, 0.9, 3.3), (2, 2))))
    assert result.message == "Certified: 3 of 3 objects kept, 1 moved by up to 1.5 m, 1 resized by over 20%"


def test_nothing_stands_in_what_is_only_seen(make_world, layout_file, box):
    """A bottle where the tap has a knob, which has no collision shape; and a chair on a thick rug."""
    sink = box("vanity", (0.48, 0.8, 0.97), (0.24, 2), asset="builtin/vanity/doors", id="vanity")
    bottle = box("object", (0.05, 0.05, 0.1), (0.045, 2.06, 0.85), support="vanity")
    rug, chair = box("rug", (1.5, 2, 0.04), (3, 2)), box("chair", (0.5, 0.5, 0.9), (3, 2))
    result = make_world(source=layout_file(sink, bottle, rug, chair))
    assert result.certified and not result.dropped and not cutting_pairs(result.folder)
    assert result.objects[1]["support"] == "vanity" and 0.01 < result.scene["adjusted"][0]["shift"] < 0.1


def test_a_gap_that_the_maps_cells_close_is_no_way_through(make_world, layout_file, box):
    """The robot is 44 cm wide and the gap 45, but it holds only eight whole cells."""
    halves = [box("object", (0.4, width, 1), (2.5, y)) for width, y in ((1.775, 0.8875), (1.775, 3.1125))]
    shut, opened = (make_world(source=layout_file(*halves), formats="map", require_access=way) for way in (False, True))
    assert abs(shut.certificate["checks"]["access"]["worst"] - 0.5) < 0.05 and reached_share(shut.folder, 0.22) < 0.55
    assert opened.certified and reached_share(opened.folder, 0.22) > 0.95


def test_no_id_clashes_with_another_name_in_the_world(make_world, layout_file, box):
    chairs = [box("chair", (0.5, 0.5, 0.9), (x, 1), id=name) for x, name in enumerate(("default", "light_1"), 1)]
    world = ET.parse(make_world(source=layout_file(*chairs)).world_sdf).find("world")
    names = [child.get("name") for child in world if child.get("name")]
    assert len(set(names)) == len(names) and "default" in [model.get("name") for model in world.findall("model")]
