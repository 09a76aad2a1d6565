import math

import numpy as np
import pytest
import shapely
from shapely import affinity

from sim_export.errors import BadInputError
from tests.vipscene_core.sources.drawn_maps import DOORS, FLAT, FREE, ROOMS, draw, pixels, write
from vipscene_core import generate
from vipscene_core.sources.maps.building import layout_of_map
from vipscene_core.sources.maps.map_file import read_map

HALL = shapely.box(0, 0, 12, 8)


def layout_of(path):
    return layout_of_map(read_map(path), robot_height=1.0, lidar_height=0.2)


def assert_rooms(layout, expected, tolerance=0.1):
    assert len(layout.rooms) == len(expected)
    for truth in expected:
        room = min(layout.rooms, key=lambda room: room.polygon.hausdorff_distance(truth))
        assert room.polygon.hausdorff_distance(truth) < tolerance
        assert len(room.outline) == len(truth.exterior.coords) - 1


@pytest.mark.parametrize("degrees", [0, 7, 33, 45, 118])
@pytest.mark.parametrize("resolution", [0.01, 0.05])
def test_rooms_and_doorways_are_found_at_any_angle(tmp_path, degrees, resolution):
    def turned(shape):
        return affinity.rotate(shape, degrees, origin=(0, 0))

    layout = layout_of(draw(tmp_path, turned(FLAT), resolution=resolution))
    assert_rooms(layout, [turned(room) for room in ROOMS])
    assert not layout.objects and [room.kind for room in layout.rooms] == [None, None, "hallway"]
    for door in DOORS:
        near = [o for r in layout.rooms for o in r.openings if turned(door).dwithin(shapely.Point(o.position), 0.1)]
        assert [opening.width for opening in near] == pytest.approx([0.9, 0.9], abs=0.15)


def test_the_origins_yaw_turns_the_world(tmp_path):
    layout = layout_of(draw(tmp_path, FLAT, origin=[10, 20, math.pi / 2]))
    assert_rooms(layout, [affinity.affine_transform(room, [0, -1, 1, 0, 9, 21]) for room in ROOMS])


@pytest.mark.parametrize(
    "corners",
    [[(0, 0), (9, 0), (6, 6), (0, 6)], [(0, 0), (9, 0), (9, 4), (4, 4), (4, 9), (0, 9)], [(0, 0), (9, 1), (3, 8)]],
)
def test_a_room_keeps_its_own_shape(tmp_path, corners):
    assert_rooms(layout_of(draw(tmp_path, shapely.Polygon(corners))), [shapely.Polygon(corners)], 0.15)


def test_rays_through_a_wall_are_closed(tmp_path):
    rays = [shapely.LineString([(6, 7), (x, 14)]).buffer(0.06) for x in (2, 5, 9)]
    assert_rooms(layout_of(draw(tmp_path, HALL, rays)), [HALL])


@pytest.mark.parametrize(("outside", "free_thresh"), [(FREE, 0.196), (205, 0.25)])
def test_what_lies_outside_an_open_entrance_is_no_room(tmp_path, outside, free_thresh):
    entrance = shapely.box(-0.1, 4.4, 0.1, 5.3)
    assert_rooms(layout_of(draw(tmp_path, FLAT, [entrance], outside=outside, free_thresh=free_thresh)), ROOMS, 0.15)


def test_dust_on_the_paper_of_a_drawn_plan_makes_no_room(tmp_path):
    values, origin = pixels(FLAT, [shapely.box(12, 9, 12.1, 9.1)], outside=FREE)
    values[:60:20, ::20] = values[::20, -60::20] = 0
    assert_rooms(layout_of(write(tmp_path, values, origin=origin)), ROOMS)


def test_a_short_wall_between_two_doorways_stays(tmp_path):
    layout = layout_of(draw(tmp_path, FLAT | shapely.box(2.7, 3.9, 3.6, 4.2)))
    assert [opening.width for opening in layout.rooms[0].openings] == pytest.approx([0.9, 0.9], abs=0.1)


def test_pillars_and_partitions_are_building_and_the_rest_are_obstacles(tmp_path):
    pillar, partition = shapely.box(3, 2, 3.4, 2.4), shapely.box(7, 4, 9, 4.1)
    at_wall, turned = shapely.box(4, 7.3, 6, 8), affinity.rotate(shapely.box(2, 4.5, 3.6, 5.3), 30)
    layout = layout_of(draw(tmp_path, HALL - shapely.union_all([pillar, partition, at_wall, turned])))
    assert_rooms(layout, [HALL])
    pillars = shapely.MultiPolygon([shapely.Polygon(each) for each in layout.rooms[0].pillars])
    assert pillars.hausdorff_distance(pillar | partition) < 0.07
    assert len(layout.objects) == 2
    assert shapely.union_all([item.footprint for item in layout.objects]).hausdorff_distance(at_wall | turned) < 0.1


def test_a_corridor_round_a_core_is_cut_into_simple_rooms(tmp_path):
    ring = shapely.box(0, 0, 14, 12) - shapely.box(2, 2, 12, 10)
    layout = layout_of(draw(tmp_path, ring))
    assert shapely.union_all([room.polygon for room in layout.rooms]).symmetric_difference(ring).area < 0.06 * ring.area


@pytest.mark.parametrize("seed", range(4))
def test_a_cluttered_building_is_certified_and_keeps_its_map(tmp_path, seed):
    rng = np.random.default_rng(seed)
    thick_door = shapely.box(9, 1, 9.8, 2)
    floor = shapely.union_all([FLAT, thick_door, shapely.box(9.8, 0, 13, 5)])
    for x, y in rng.uniform((0.5, 0.5), (8, 2.5), (5, 2)):
        floor -= affinity.rotate(shapely.box(x, y, x + rng.uniform(0.1, 0.8), y + 0.3), rng.uniform(0, 90))
    floor = affinity.rotate(floor, turn := rng.uniform(0, 360), origin=(0, 0))
    result = generate(source=draw(tmp_path, floor), out=tmp_path / "world", seed=seed, formats="map")
    assert result.certified
    assert not (result.dropped or result.scene["added"] or result.scene["adjusted"])
    made = read_map(result.map_yaml)
    x, y = (np.indices(made.free.shape)[::-1] + 0.5) * made.resolution + np.reshape(
        made.map_from_image.xyz[:2], (2, 1, 1)
    )
    assert made.free[shapely.contains_xy(floor.buffer(-0.15), x, y)].mean() > 0.99
    assert made.free[shapely.contains_xy(affinity.rotate(thick_door.buffer(-0.2), turn, origin=(0, 0)), x, y)].all()
    assert not made.free[~shapely.contains_xy(floor.buffer(0.1), x, y)].any()


def test_options_for_footage_are_refused_for_a_map(tmp_path):
    with pytest.raises(BadInputError, match="scales footage"):
        generate(source=draw(tmp_path, FLAT), out=tmp_path / "world", camera_height=1.5)


def test_a_variation_leaves_the_obstacles_where_the_map_has_them(tmp_path):
    path = draw(tmp_path, FLAT - shapely.box(1, 0, 2.5, 0.6))
    result = generate(source=path, out=tmp_path / "world", seed=1, formats="sdf", variation=1, clutter="none")
    assert result.certified and len(result.objects) == 1 and not result.scene["adjusted"]
