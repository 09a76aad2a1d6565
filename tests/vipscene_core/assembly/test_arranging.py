import math

import numpy as np
import pytest
import shapely
from hypothesis import given, settings
from hypothesis import strategies as st

from vipscene_core.assembly.refinement.overlap import overlaps
from vipscene_core.assembly.refinement.regions import boundary_losses, surface_region
from vipscene_core.assembly.refinement.walls import fitted_room
from vipscene_core.assembly.repair.loop import arrange
from vipscene_core.assembly.repair.remedies import Remedies
from vipscene_core.assets.library import Library
from vipscene_core.layout import Item
from vipscene_core.model.polygons import moved
from vipscene_core.model.prisms import SupportSurface
from vipscene_core.runtime.progress import silent

L_SHAPED = [[0, 0], [5, 0], [5, 2], [3, 2], [3, 4], [0, 4]]


def test_a_sound_layout_comes_out_as_it_went_in(arranged, box):
    given_boxes = [
        box("table", (0.8, 1.4, 0.75), (2, 2)),
        box("chair", (0.45, 0.45, 0.9), (2.45, 2), math.pi),  # tucked 17 cm under
        box("table lamp", (0.2, 0.2, 0.4), (1.9, 2.4, 0.75)),
        box("rug", (1.6, 2.4, 0.01), (4, 2)),
        box("sofa", (0.9, 2, 0.85), (4.55, 2), math.pi),
        box("picture", (0.03, 0.6, 0.4), (0.015, 2, 1.4)),
        box("ceiling lamp", (0.4, 0.4, 0.5), (2, 2, 2.0)),
    ]
    items = arranged(*given_boxes)
    for before, after in zip(given_boxes, items.values(), strict=True):
        assert [*after.position, *after.size] == pytest.approx([*before["position"], *before["size"]], abs=1e-6)
        assert math.cos(after.yaw - before["yaw"]) == pytest.approx(1)
    supports = ["floor", "floor", "table_1", "floor", "floor", "wall", "ceiling"]
    assert [item.support for item in items.values()] == supports


def test_two_that_overlap_share_the_shift(arranged, box):
    first, second = arranged(box("object", (1, 1, 1), (2, 2)), box("object", (1, 1, 1), (2.8, 2.1))).values()
    assert [*first.position, *second.position] == pytest.approx([1.9, 2, 0, 2.9, 2.1, 0], abs=0.003)


def test_a_lamp_rides_on_its_table(arranged, box):
    items = arranged(box("table", (0.8, 1.2, 0.75), (0.1, 2)), box("table lamp", (0.2, 0.2, 0.4), (0.3, 2.2, 0.75)))
    assert items["table_1"].position[0] == pytest.approx(0.4, abs=0.003)
    assert np.subtract(items["table_lamp_1"].position, items["table_1"].position) == pytest.approx((0.2, 0.2, 0.75))


def test_what_is_wholly_outside_is_brought_in(arranged, box):
    item = arranged(box("object", (0.5, 0.5, 0.5), (4.5, 3.2)), outline=L_SHAPED)["object_1"]
    assert item.position == pytest.approx((4.5, 1.75, 0), abs=0.003)


@pytest.mark.parametrize("error", [-0.18, 0.18])
def test_what_floats_or_sinks_is_put_on_its_support(arranged, box, error):
    items = arranged(box("dresser", (0.5, 1, 0.8), (2, 2, error)), box("vase", (0.15, 0.15, 0.3), (2, 2, 0.8 - error)))
    assert items["dresser_1"].position[2] == 0
    assert (items["vase_1"].support, items["vase_1"].position[2]) == ("dresser_1", pytest.approx(0.8))


def test_only_the_catalogue_or_the_layout_mounts_an_object(arranged, box):
    chair = box("chair", (0.45, 0.45, 0.9), (0.225, 2, 1.2))
    assert arranged(chair)["chair_1"].support == "floor"
    assert arranged({**chair, "support": "wall"})["chair_1"].position[2] == 1.2


def test_a_picture_given_thin_side_on_is_turned_flat_to_its_wall(arranged, box):
    item = arranged(box("picture", (0.7, 0.03, 0.5), (2, 3.9, 1.4)))["picture_1"]
    assert [*item.size, *item.position, item.yaw] == pytest.approx([0.03, 0.7, 0.5, 2, 3.985, 1.4, -math.pi / 2])


def test_nothing_is_stood_on_the_edge_of_a_hole_in_a_top(scene_of, box):
    table, tray = scene_of(box("table", (1, 1, 0.7), (2, 2)), box("object", (0.2, 0.2, 0.04), (2, 2))).objects.values()
    ring = shapely.box(-0.5, -0.5, 0.5, 0.5) - shapely.box(-0.1, -0.1, 0.1, 0.1)
    region = surface_region(tray, table, SupportSurface(0.7, ring, math.inf))
    assert shapely.contains_xy(region, [2, 2.12, 2.3], 2).tolist() == [False, False, True]


def test_a_shape_whose_edges_come_to_cross_is_mended():
    pinched = shapely.Polygon([(0, 0), (2, 0), (2, 1), (1, 1e-9), (0, 1)])
    result = moved(pinched, lambda xy: np.where(xy == 1e-9, -1e-9, xy))
    assert result.is_valid and result.area == pytest.approx(1)


def test_a_run_too_long_for_its_wall_shrinks_and_stays_in_line(arranged, box):
    run = [box("kitchen cabinet", (0.6, 0.64, 0.9), (0.3, 0.3 + 0.6 * step)) for step in range(5)]
    items = arranged(*run, outline=[[0, 0], [3, 0], [3, 3], [0, 3]]).values()
    assert [item.position[0] for item in items] == pytest.approx([0.3] * 5, abs=0.003)
    assert 2.9 < sum(item.size[1] for item in items) <= 3


def test_what_cannot_fit_is_dropped_with_the_reason(scene_of, box):
    scene = scene_of(box("bed", (2, 1.6, 0.9), (0.5, 0.5)), outline=[[0, 0], [1, 0], [1, 1], [0, 1]])
    scene = arrange(scene, Remedies(Library()), silent)
    assert [(dropped.item.id, dropped.reason) for dropped in scene.dropped] == [("bed_1", "it does not fit the room")]


@settings(max_examples=12)
@given(st.integers(0, 10**6))
def test_any_heap_ends_with_no_overlap_inside_its_room(scene_of, box, seed):
    rng = np.random.default_rng(seed)
    kinds = rng.choice(["chair", "table", "bookcase", "plant", "picture", "vase", "dresser", "round table"], 9)
    heap = [box(str(k), rng.uniform(0.3, 1.0, 3), rng.uniform(0, (4, 3, 0.4)), rng.uniform(-3, 3)) for k in kinds]
    scene = arrange(scene_of(*heap, outline=L_SHAPED), Remedies(Library()), silent)
    assert len(scene.objects) == 9
    assert max([*overlaps(list(scene.objects.values()), "cpu").values(), *boundary_losses(scene).values()]) < 0.001


@given(st.floats(-math.pi, math.pi))
def test_fitted_walls_are_square_to_the_furniture(box, turn):
    frame = Item(category="x", size=(1, 1, 1), position=(3, -2, 0), yaw=turn).pose
    spots = [("bed", (2, 1.6, 1), (1, 0.8, 0)), ("wardrobe", (0.6, 1, 2), (3.7, 2.5, 0))]
    items = [Item(**box(name, size, frame.apply(at), turn)) for name, size, at in spots]
    room = fitted_room(items).polygon
    assert room.area == pytest.approx(12, abs=0.01)
    assert room.buffer(1e-4).covers(shapely.union_all([item.footprint for item in items]))


def test_fitted_walls_come_up_behind_what_hangs(box):
    spots = [box("bed", (2, 1.6, 1), (1, 0.8)), box("desk", (0.6, 1, 0.7), (4.7, 3.5))]
    hung = Item(**box("wall cabinet", (0.3, 0.6, 0.7), (2.15, 3.5, 1.5)))
    room = fitted_room([*(Item(**each) for each in spots), hung]).polygon
    assert room.exterior.distance(shapely.Point(2, 3.5)) < 1e-4
