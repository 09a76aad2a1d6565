import shapely
from hypothesis import assume, given
from hypothesis import strategies as st

from vipscene_core.layout import Item
from vipscene_ros.spawning.clearance import obstacle

ROOM = {"outline": [[-9, -9], [9, -9], [9, 9], [-9, 9]]}
near = st.floats(-1.5, 1.5)


def scene(**item):
    return {"rooms": [ROOM], "objects": [{"id": "it", "size": (2, 0.6, 0.5), "position": (0, 0, 0), "yaw": 0} | item]}


@given(near, near, st.floats(-4, 4))
def test_a_robot_is_cut_exactly_when_it_is_within_its_radius_of_a_footprint(x, y, yaw):
    distance = Item(category="bed", size=(2, 0.6, 0.5), position=(0, 0, 0), yaw=yaw).footprint.distance(
        shapely.Point(x, y)
    )
    assume(abs(distance - 0.3) > 1e-6)
    assert obstacle(scene(yaw=yaw), (x, y, 0), 0.3, 1) == ("it" if distance < 0.3 else None)


def test_walls_are_in_the_way_but_a_rug_and_a_ceiling_lamp_are_not():
    assert obstacle(scene(), (8.8, 3, 0), 0.3, 1) == "a wall"
    assert obstacle(scene(size=(2, 2, 0.01)), (0, 0, 0), 0.3, 1) is None
    assert obstacle(scene(position=(0, 0, 2)), (0, 0, 0), 0.3, 1) is None
