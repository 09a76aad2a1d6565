import math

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


def test_what_would_topple_is_mended(make_world, layout_file, box):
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
