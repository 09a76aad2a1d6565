import itertools

import numpy as np
import shapely

from sim_export.drawing.plan import Place, labels_of, plan_of
from sim_export.drawing.plan_drawing import draw_plan
from sim_export.world import Area, World
from tests.sim_export.worlds import furnished


def place(name, *bounds, is_zone=False):
    return Place(name, tuple(shapely.box(*bounds).exterior.coords[:-1]), is_zone)


def test_a_rooms_name_keeps_off_its_furniture_and_zones():
    plan = plan_of(world := furnished())
    zone = place("dock", 0, 0, 1.5, 1.5, is_zone=True)
    room, dock = labels_of(plan, [zone, Place("study", world.areas[0].outline)])
    taken = shapely.union_all(
        [shapely.Polygon(zone.outline), *(each.outline for each in plan.objects if each.model.collider_vertices)]
    )
    assert taken.distance(shapely.Point(room.position)) > 0.3
    assert dock.position == (0.75, 0.75)


def test_a_name_runs_along_a_corridor_and_is_left_out_where_it_cannot_be_read():
    places = [place("hall", 0, 0, 60, 40), place("corridor", 60, 0, 63, 40), place("cupboard", 63, 0, 64, 1)]
    world = World((), tuple(Area(each.outline, 2.5) for each in places))
    assert [label.is_upright for label in labels_of(plan_of(world), places)][:2] == [False, True]
    pictures = [np.array(draw_plan(world, plan_of(world), 720, (), places[:count])) for count in range(4)]
    assert [(before != after).any() for before, after in itertools.pairwise(pictures)] == [True, True, False]
