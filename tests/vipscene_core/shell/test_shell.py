import json
import math
from dataclasses import replace

import numpy as np
import pytest
import shapely
from hypothesis import given
from hypothesis import strategies as st

from sim_export import certify
from sim_export.errors import BadInputError
from sim_export.folder import write_sdf
from sim_export.pose import Pose
from sim_export.render import Camera, studio
from sim_export.world import SHELL, Area, Model, World
from vipscene_core.assets.builtin import build, entries
from vipscene_core.layout import Opening, Room
from vipscene_core.shell import FLOOR_MATERIALS, WALL_MATERIALS, build_shell, room_doors, room_lights


def rectangle(x0, y0, x1, y1, *openings, **fields):
    return Room(outline=((x0, y0), (x1, y0), (x1, y1), (x0, y1)), openings=openings, **fields)


def door(x, y, **fields):
    return Opening(kind="door", position=(x, y), **fields)


def circle(*openings, corners=48):
    turn = np.linspace(0, math.tau, corners, endpoint=False)
    return Room(outline=(2 * np.c_[np.cos(turn), np.sin(turn)]).tolist(), openings=openings)


def section(model, z):
    """What the colliders fill at one height."""
    solids = [pose.apply(collider.vertices) for pose, collider in model.colliders()]
    cut = [shapely.MultiPoint(v[:, :2]).convex_hull for v in solids if v[:, 2].min() < z < v[:, 2].max()]
    return shapely.union_all(cut)


def assert_enclosed(rooms):
    walls = section(build_shell(rooms, 0), 1.0)
    for room in rooms:
        assert not walls.intersects(room.polygon.buffer(-1e-4))
        assert room.polygon.exterior.difference(walls.buffer(1e-5)).length < 2e-3 * len(room.outline)
    return walls


@st.composite
def stars(draw):
    radii = np.array(draw(st.lists(st.floats(0.6, 5), min_size=3, max_size=40)))
    turn = draw(st.floats(0, 1)) + np.linspace(0, math.tau, len(radii), endpoint=False)
    return (radii[:, None] * np.c_[np.cos(turn), np.sin(turn)]).round(3)


@given(stars())
def test_walls_follow_any_outline_from_outside(outline):
    assert_enclosed([Room(outline=outline.tolist())])


@given(stars(), stars(), st.sampled_from([0.001, 0.05, 0.1, 0.15]))
def test_walls_keep_out_of_a_neighbour_of_any_shape(first, second, apart):
    second = second + first[first[:, 0].argmax()] - second[second[:, 0].argmin()] + (apart, 0)
    assert_enclosed([Room(outline=first.tolist()), Room(outline=second.tolist())])


@given(st.sampled_from([0, 0.05, 0.07, 0.1, 0.3]), st.floats(0, math.tau), st.floats(-2, 2))
def test_a_door_goes_through_both_walls_between_two_rooms(apart, yaw, slide):
    def turned(points):
        return Pose(rpy=(0, 0, yaw)).apply(np.c_[points, np.zeros(len(points))])[:, :2].tolist()

    rooms = [rectangle(0, 0, 4, 3), rectangle(4 + apart, slide - 1.5, 7, slide + 4.5)]
    first, second = (Room(outline=turned(room.outline)) for room in rooms)
    assert_enclosed([first, second])
    shell = build_shell([first.but(openings=(door(*turned([(4, 1.5)])[0]),)), second], 0)
    way = shapely.LineString(turned([(3, 1.5), (5, 1.5)]))
    assert not section(shell, 1.0).intersects(way.buffer(0.449))
    assert section(shell, 1.0).intersects(way.buffer(0.451))
    assert section(shell, 2.2).intersects(way)


def test_the_real_layouts_are_enclosed(shared_data):
    for path in (shared_data / "layouts").glob("*.json"):
        assert_enclosed([Room(**room) for room in json.loads(path.read_text())["rooms"]])


def test_a_plain_room_is_a_floor_and_four_thick_walls():
    shell = build_shell([rectangle(0, 0, 4, 3)], 0)
    assert (shell.name, shell.fixed, shell.label, len(shell.colliders())) == (SHELL, True, 1, 5)
    assert section(shell, 1).area == pytest.approx(4.2 * 3.2 - 12)
    assert section(shell, -1e-9).contains(shapely.box(0, 0, 4, 3))


@given(st.floats(0, math.tau))
def test_the_slab_has_each_floors_friction_and_no_gap(yaw):
    turn, materials = Pose(rpy=(0, 0, yaw)), ("carpet", "marble", "wood")
    boxes = [(0, 0, 4, 3), (4.1, 0, 6, 2), (0, 3.1, 7, 8)]
    rooms = [
        Room(outline=(np.array(rectangle(*box).outline) @ turn.rotation[:2, :2].T).tolist(), floor_material=material)
        for box, material in zip(boxes, materials, strict=True)
    ]
    shell = build_shell(rooms, 0)
    slab = [(shapely.MultiPoint(c.vertices[:, :2]).convex_hull, c.friction) for c in shell.links[0].colliders]
    slab = [(outline, friction) for outline, friction in slab if friction]
    for room, expected in zip(rooms, (1.0, 0.5, 0.7), strict=True):
        assert {mu for outline, mu in slab if outline.intersects(room.polygon.buffer(-0.1))} == {expected}
    assert sum(outline.area for outline, _ in slab) == pytest.approx(section(shell, -0.1).convex_hull.area)
    assert shell.links[0].friction == 0.7


def test_overlapping_rooms_and_open_ground_have_no_wall_inside_them():
    rooms = [rectangle(0, 0, 4, 3), rectangle(3, 1, 6, 5), rectangle(-3, 0, -0.05, 3, outdoor=True)]
    walls = section(build_shell(rooms, 0), 1)
    assert not any(walls.intersects(room.polygon.buffer(-1e-4)) for room in rooms)
    assert walls.bounds[0] == pytest.approx(-0.1)


def test_a_viewer_sees_into_the_room_and_through_a_window_that_still_stops_things():
    shell = build_shell([rectangle(0, 0, 4, 3, Opening(kind="window", position=(4, 1.5)))], 0)
    with studio([shell.without("outside")]) as scene:
        above, through = (scene.view(Camera((-3, 1.5, z), (4, 1.5, z), width=33, height=33)) for z in (2.3, 1.5))
    assert above.depth[16, 16] == pytest.approx(7, abs=0.01)
    assert through.model[16, 16] == -1
    assert section(shell, 1.5).contains(shapely.Point(4.05, 1.5))


@given(stars(), st.floats(2.2, 9))
def test_a_building_is_closed_to_sensors_inside_and_out_but_open_from_above(outline, height):
    room = Room(outline=outline.tolist(), height=height)
    beside = rectangle(5.1, -1, 8, 1)
    shell, inside = build_shell([room, beside], 0), room.polygon.point_on_surface()
    at, parts = (inside.x, inside.y), {}
    for visual in shell.links[0].visuals:
        parts.setdefault(visual.part, []).append(visual)
    ceiling = shapely.union_all(shapely.polygons(parts["ceiling"][0].vertices[parts["ceiling"][0].mesh.faces][..., :2]))
    assert ceiling.symmetric_difference(room.polygon | beside.polygon).area < 1e-6
    with studio([shell]) as scene:
        up, down, back = (
            scene.view(Camera(eye, target, 0.01, 3, 3, (0.6, 0.8, 0.1))).depth[1, 1]
            for eye, target in [((*at, 1), (*at, 2)), ((*at, 12), (*at, 11)), ((12, 0.3, 1), (11, 0.3, 1))]
        )
    assert (up, down, back) == pytest.approx((height - 1, 12, 3.9), abs=0.03)
    assert section(shell, -0.1).contains(room.polygon.buffer(9.9))


def test_a_vast_hall_costs_little_more_to_draw_than_a_room():
    def triangles(room):
        return sum(len(visual.mesh.faces) for visual in build_shell([room], 0).links[0].visuals)

    assert triangles(rectangle(0, 0, 300, 200)) < 3 * triangles(rectangle(0, 0, 4, 3))
    assert [len(room_lights([rectangle(0, 0, *sides)])) for sides in ((300, 200), (96, 2))] == [96, 30]


def test_materials_come_from_the_room_or_else_the_seed():
    def materials(seed, **fields):
        return [visual.material for visual in build_shell([rectangle(0, 0, 4, 3, **fields)], seed).links[0].visuals]

    assert materials(1) == materials(1)
    assert len({materials(seed)[0] for seed in range(10)}) > 2
    assert len({materials(0, floor_material=name)[0] for name in FLOOR_MATERIALS}) == len(FLOOR_MATERIALS)
    for name in WALL_MATERIALS:
        assert materials(0, wall_material=name.title(), wall_colour=(1, 0, 0))[1].colour == (1, 0, 0, 1)


@pytest.mark.parametrize(
    ("room", "message"),
    [
        (rectangle(0, 0, 4, 3, floor_material="lava"), r'rooms\[0\].floor_material: "lava".*carpet.*wood'),
        (rectangle(0, 0, 4, 3, wall_material="grass"), r"wall_material.*brick"),
        (rectangle(0, 0, 4, 3, door(2, 1.5)), r"on no wall.*\[4.0, 3.0\]"),
        (rectangle(0, 0, 4, 3, door(2, 0), outdoor=True), "outdoor"),
        (rectangle(0, 0, 4, 3, Opening(kind="window", position=(2, 0), sill=2.6)), "sill"),
    ],
)
def test_mistakes_are_refused_with_what_is_valid(room, message):
    with pytest.raises(BadInputError, match=message):
        build_shell([room], 0)


@pytest.mark.parametrize(
    ("rooms", "count"),
    [
        ([rectangle(0, 0, 4, 3, door(0.1, 0), door(0.5, 0.01), door(4, 2.9, width=1.4, height=3))], 2),
        ([rectangle(0, 0, 4, 3, door(3.5, 0), door(4, 0.5))], 2),
        ([rectangle(0, 0, 4, 3, door(4, 1)), rectangle(4.1, 0, 7, 3, door(4.1, 1))], 1),
        ([rectangle(0, 0, 4, 3, door(4, 1)), rectangle(4, 0, 7, 3)], 1),
        ([rectangle(0, 0, 0.8, 3, door(0, 1), door(0.4, 3))], 2),
        ([circle(door(2, 0), door(-1.2, 1.6))], 2),
    ],
)
def test_doors_stand_open_inside_their_rooms_and_are_certified(tmp_path, rooms, count):
    doors = room_doors(rooms, 0)
    assert len(doors) == count
    shell, models = build_shell(rooms, 0), []
    for index, (item, asset) in enumerate(doors):
        model = Model(f"door_{index}", asset.links, asset.joints, item.pose, fixed=True, mount="wall")
        assert rooms[0].polygon.buffer(1e-6).contains(section(model, 1.0))
        rebuilt = build(next(entry for entry in entries() if entry.id == item.asset), item.size, seed=item.finish)
        assert section(replace(model, links=rebuilt.links), 1.0).equals(section(model, 1.0))
        way = shapely.LineString(item.pose.apply([(-item.size[0] / 2 - 0.2, 0, 0), (0, 0, 0)])[:, :2])
        assert not way.buffer(0.2).intersects(section(model, 1.0) | section(shell, 1.0))
        models.append(model)
    write_sdf(World((shell, *models), tuple(Area(room.outline, room.height) for room in rooms)), tmp_path)
    assert [check.offenders for check in certify(tmp_path).checks.values() if check.status == "failed"] == []


@given(stars())
def test_every_room_is_lit_from_inside(outline):
    room = Room(outline=outline.tolist())
    lights = room_lights([room])
    assert 1 <= len(lights) <= 16
    assert all(room.polygon.contains(shapely.Point(light.position[:2])) for light in lights)
    assert all(any(math.dist((*at, 0), light.position) < light.reach for light in lights) for at in room.outline)
