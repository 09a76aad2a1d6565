import cv2
import numpy as np
import pytest
from PIL import Image
from scipy.spatial.transform import Rotation

from sim_export.errors import BadInputError
from vipscene_core.footage import open_footage
from vipscene_core.progress import silent
from vipscene_core.reconstruction import matching, multiview, vanishing

TEXTURE = cv2.resize(np.random.default_rng(0).integers(0, 255, (120, 160, 3), np.uint8), (1280, 960))
CAMERA_FROM_ROOM = Rotation.from_euler("zxz", (35, 105, 3), degrees=True).as_matrix()


def lines(focal):
    """Strokes along a room's three axes."""
    rng, rgb = np.random.default_rng(1), np.full((480, 640, 3), 255, np.uint8)
    for axis in np.tile(CAMERA_FROM_ROOM.T, (25, 1)):
        middle = rng.uniform((-2, -1.5, 3), (2, 1.5, 5))
        ends = np.array([middle - 0.4 * axis, middle + 0.4 * axis]) @ vanishing.pinhole(focal, rgb).T
        cv2.line(rgb, *np.round(16 * ends[:, :2] / ends[:, 2:]).astype(int).tolist(), (0, 0, 0), 2, cv2.LINE_AA, 4)
    return rgb


@pytest.mark.parametrize("focal", [330, 620])
def test_lines_give_the_focal_length(focal):
    assert vanishing.focal_length([lines(focal)]) == pytest.approx(focal, rel=0.05)


def test_lines_give_gravity_in_any_world_frame():
    rgb, world_from_camera = lines(480), Rotation.random(random_state=2).as_matrix()
    axes = vanishing.room_axes([rgb], [vanishing.pinhole(480, rgb)], [world_from_camera])
    assert axes[:, 2] @ (world_from_camera @ CAMERA_FROM_ROOM)[:, 2] > np.cos(np.radians(0.5))


def turning_on_the_spot(folder, step, count=8):
    intrinsics = np.array([[480, 0, 320], [0, 480, 240], [0, 0, 1.0]])
    for number in range(count):
        turn = Rotation.from_euler("y", step * number, degrees=True).as_matrix()
        warp = intrinsics @ turn @ np.linalg.inv(intrinsics) @ [[1, 0, -320], [0, 1, -240], [0, 0, 1]]
        Image.fromarray(cv2.warpPerspective(TEXTURE, warp, (640, 480))).save(folder / f"{number}.bmp")
    return open_footage(folder)


@pytest.mark.parametrize("step", [0, 2])
def test_a_camera_that_stays_in_its_place_is_refused_with_advice(tmp_path, step):
    with pytest.raises(BadInputError, match=r"from its place.*stepping sideways"):
        multiview.reconstruct(turning_on_the_spot(tmp_path, step), "cpu", silent)


def test_key_frames_are_bounded_and_still_span_the_clip(tmp_path, monkeypatch):
    monkeypatch.setattr(matching, "MAX_KEY_FRAMES", 6)
    indices = matching.follow(turning_on_the_spot(tmp_path, 0.5, 20), silent).indices
    assert len(indices) <= 6 and indices[0] == 0 and indices[-1] >= 15
