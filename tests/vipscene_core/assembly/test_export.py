from sim_export.world import Robot
from vipscene_core.assembly.export import world_of
from vipscene_core.shell import build_shell


def test_only_a_dropped_obstacle_that_was_seen_in_footage_stays_for_the_map(scene_of, box):
    scene = scene_of(
        box("table", (0.8, 1.2, 0.74), (1, 1), observed=True),
        box("rug", (1, 1, 0.02), (3, 1), observed=True),
        box("chair", (0.5, 0.5, 0.9), (3, 3)),
    )
    for name in list(scene.objects):
        scene = scene.without(name, "no room")
    ((table,),) = (area.left_out for area in world_of(scene, build_shell(scene.rooms, 0), "mixed", Robot()).areas)
    assert (table.span, max(table.outline)) == ((0, 0.74), (1.4, 1.6))
