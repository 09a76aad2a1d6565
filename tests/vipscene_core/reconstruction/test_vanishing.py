import cv2
import numpy as np
import pytest
from scipy.spatial.transform import Rotation

from vipscene_core.reconstruction import vanishing

SIZE = 640, 480
CAMERA_FROM_ROOM = Rotation.from_euler("zxz", (35, 105, 3), degrees=True).as_matrix()


def lines(focal):
    """Strokes along a room's three axes."""
    rng, rgb = np.random.default_rng(1), np.full((480, 640, 3), 255, np.uint8)
    for axis in np.tile(CAMERA_FROM_ROOM.T, (25, 1)):
        middle = rng.uniform((-2, -1.5, 3), (2, 1.5, 5))
        ends = np.array([middle - 0.4 * axis, middle + 0.4 * axis]) @ vanishing.pinhole(focal, SIZE).T
        cv2.line(rgb, *np.round(16 * ends[:, :2] / ends[:, 2:]).astype(int).tolist(), (0, 0, 0), 2, cv2.LINE_AA, 4)
    return rgb


@pytest.mark.parametrize("focal", [330, 620])
def test_lines_give_the_focal_length(focal):
    assert vanishing.focal_length([vanishing.segments(lines(focal))], SIZE) == pytest.approx(focal, rel=0.05)


def test_lines_give_gravity_in_any_world_frame():
    rgb, world_from_camera = lines(480), Rotation.random(random_state=2).as_matrix()
    planes = vanishing.in_world([vanishing.segments(rgb)], [vanishing.pinhole(480, SIZE)], [world_from_camera])
    axes = vanishing.room_axes(planes, world_from_camera[None])
    assert axes[:, 2] @ (world_from_camera @ CAMERA_FROM_ROOM)[:, 2] > np.cos(np.radians(0.5))


def test_a_hint_decides_where_lines_cannot():
    assert vanishing.focal_length([np.empty((0, 2, 2))], SIZE, 300) == pytest.approx(300, rel=0.01)
