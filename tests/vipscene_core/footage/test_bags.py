import re
import struct

import cv2
import numpy as np
import pytest

from benchmarks import bags
from sim_export.errors import BadInputError
from tests.vipscene_core.footage.hall import (
    BASE_FROM_LINK,
    LINK_FROM_OPTICAL,
    SIZE,
    K,
    base_at,
    camera_at,
    rigid,
    shoot,
)
from vipscene_core.footage import open_footage
from vipscene_core.footage.bag.images import colour_of, depth_of

TIMES = (0.33, 0.97, 1.52)
TICKS = np.arange(21) / 10
OPTICAL = "camera_color_optical_frame"
MAP_FROM_ODOM = rigid((12, -7, 0), (0, 0, 2))
RGB, DEPTH = shoot(camera_at(0))


def millimetres(depth):
    return np.rint(depth * 1000).astype(np.uint16)


def colour(name="/camera/color", frame=OPTICAL, distortion=(0.0,) * 4, model="plumb_bob"):
    yield f"{name}/camera_info", 0, bags.info(frame, SIZE, K, distortion, model)
    for time in TIMES:
        rgb = shoot(camera_at(time), distortion=distortion, fisheye=model == "equidistant")[0]
        yield f"{name}/image_raw", time + 0.03, bags.image(time, frame, rgb, "rgb8")


def depth(name="/camera/aligned_depth_to_color", frame=OPTICAL, offset=None, late=0, k=K, size=SIZE, **lens):
    model = "equidistant" if lens.get("fisheye") else "plumb_bob"
    yield f"{name}/camera_info", 0, bags.info(frame, size, k, lens.get("distortion", ()), model)
    for time in np.add(TIMES, late):
        metres = shoot(camera_at(time) @ (np.eye(4) if offset is None else offset), k, size, **lens)[1]
        yield f"{name}/image_raw", time + 0.01, bags.image(time, frame, millimetres(metres), "16UC1")


def mounts():
    yield "/tf_static", 0, bags.tf(0, "base_link", "camera_link", BASE_FROM_LINK)
    yield "/tf_static", 0, bags.tf(0, "camera_link", OPTICAL, LINK_FROM_OPTICAL)


def motion(topic="/tf", times=TICKS):
    write = bags.tf if topic == "/tf" else bags.odometry
    return [(topic, time, write(time, "odom", "base_link", base_at(time))) for time in times]


def localisation():
    return [("/tf", time, bags.tf(time, "map", "odom", MAP_FROM_ODOM)) for time in (1, 2)]


@pytest.fixture
def opened(tmp_path):
    return lambda *rows, **topics: open_footage(bags.write_bag(tmp_path / "bag", rows), topics)


def assert_shows_the_hall(footage, map_from_room=None, has_depth=True):
    """As an ideal camera at the true poses would."""
    assert np.allclose(footage.intrinsics, [[500, 0, 325], [0, 500, 237], [0, 0, 1]])
    assert footage.times == pytest.approx(np.subtract(TIMES, TIMES[0]))
    for frame, time in zip(footage.read([0, 1, 2]), TIMES, strict=True):
        rgb, metres = shoot(camera_at(time))
        assert np.abs(cv2.resize(frame.rgb, SIZE, interpolation=cv2.INTER_AREA) - rgb.astype(int)).mean() < 1
        if has_depth:
            known = frame.depth > 0
            assert known.mean() > 0.9 and np.percentile(np.abs(frame.depth / metres - 1)[known], 99) < 0.012
        if map_from_room is not None:
            assert np.allclose(footage.poses[frame.index], map_from_room @ camera_at(time), atol=1e-6)


@pytest.mark.parametrize(
    ("storage", "compression"),
    [("MCAP", "NONE"), ("MCAP", "STORAGE"), ("SQLITE3", "NONE"), ("SQLITE3", "FILE"), ("SQLITE3", "MESSAGE")],
)
def test_a_bag_gives_its_frames_and_their_poses_in_the_map(tmp_path, storage, compression):
    rows = [*colour(), *depth(), *mounts(), *motion(), *localisation()]
    footage = open_footage(bags.write_bag(tmp_path / "run", rows, storage, compression).rename(tmp_path / "run #2?"))
    assert_shows_the_hall(footage, MAP_FROM_ODOM)
    assert footage.kind == "rgbd" and footage.notes["topics"]["frame"] == "map"


@pytest.mark.parametrize(("storage", "suffix"), [("MCAP", ".mcap"), ("SQLITE3", ".db3")])
def test_a_split_bag_without_its_index_is_read_whole_and_a_part_alone(tmp_path, storage, suffix):
    rows = [*colour(), *depth(), *mounts(), *motion()]
    (whole := tmp_path / "whole").mkdir()
    for name, part in (("b_9", [r for r in rows if r[1] < 0.99]), ("b_10", [r for r in rows if r[1] >= 0.99])):
        (bags.write_bag(tmp_path / name, part, storage) / f"{name}{suffix}").rename(whole / f"{name}{suffix}")
    assert_shows_the_hall(open_footage(whole), np.eye(4))
    first = whole / f"b_9{suffix}"
    assert open_footage(first).count == 1
    first.write_bytes(first.read_bytes()[: first.stat().st_size // 2])
    with pytest.raises(BadInputError, match=f"b_9{suffix}: .*cut off"):
        open_footage(first)


@pytest.mark.parametrize(
    ("model", "distortion"), [("plumb_bob", (-0.2, 0.05, 0.004, 0)), ("equidistant", (0.03, 0, 0, 0))]
)
def test_the_lens_is_undistorted(opened, model, distortion):
    lens = {"distortion": distortion, "fisheye": model == "equidistant"}
    assert_shows_the_hall(opened(*colour(distortion=distortion, model=model), *depth(**lens)))


@pytest.mark.parametrize("axes", [np.eye(4), LINK_FROM_OPTICAL.T], ids=["optical", "link"])
def test_depth_from_another_lens_and_moment_is_registered_to_the_colour(opened, axes):
    offset, k = rigid((0.06, 0.01, 0), (0.02, -0.03, 0.01)), np.array([[170, 0, 159], [0, 170, 90], [0, 0, 1.0]])
    rows = [*depth("/camera/depth", "sensor", offset, 0.08, k, (320, 200))]
    rows.append(("/tf_static", 0, bags.tf(0, OPTICAL, "sensor", offset @ axes)))
    assert_shows_the_hall(opened(*colour(), *rows, *mounts(), *motion()), np.eye(4))


@pytest.mark.parametrize("is_localised", [False, True])
def test_odometry_gives_the_poses_that_tf_lacks(opened, is_localised):
    footage = opened(*colour(), *depth(), *mounts(), *motion("/odom"), *(localisation() if is_localised else ()))
    assert_shows_the_hall(footage, MAP_FROM_ODOM if is_localised else np.eye(4))


@pytest.mark.parametrize("frame", ["camera_link", "eye"])
def test_a_frame_that_does_not_say_its_axes_shows_them(opened, frame):
    eye = ("/tf_static", 0, bags.tf(0, "camera_link", "eye", LINK_FROM_OPTICAL))
    assert_shows_the_hall(opened(*colour(frame=frame), *depth(frame=frame), eye, *mounts(), *motion()), np.eye(4))


def test_no_pose_is_made_up_where_tracking_was_lost(opened):
    assert list(opened(*colour(), *mounts(), *motion(times=(0.2, 0.3, 0.4, 1.3, 1.4, 1.5))).poses) == [0, 2]


def test_colour_alone_is_a_video_with_or_without_calibration(opened, tmp_path):
    footage = opened(*colour(), *mounts())
    assert_shows_the_hall(footage, has_depth=False)
    assert (footage.kind, footage.poses) == ("video", {})
    assert open_footage(bags.write_bag(tmp_path / "bare", list(colour())[1:])).intrinsics is None


def test_the_camera_is_found_among_its_by_products(opened):
    extras = [
        ("/camera/color/image_raw/compressed", 1, bags.compressed(1, OPTICAL, b"", "jpeg")),
        *(("/camera/color/image_rect", time, bags.image(time, OPTICAL, RGB[..., 0], "mono8")) for time in range(4)),
        ("/detector/drawn", 1, bags.image(1, OPTICAL, RGB, "bgr8")),
        ("/camera/infra1/image_rect_raw", 1, bags.image(1, "infra", RGB[..., 0], "mono8")),
        ("/camera/ir/image_raw", 1, bags.image(1, OPTICAL, millimetres(DEPTH), "16UC1")),
        *depth("/camera/depth", "sensor", rigid((0.3, 0, 0))),
    ]
    assert_shows_the_hall(opened(*colour(), *depth(), *extras))


def transported(name, data, format_):
    """More messages than the raw topic has."""
    return [(name, time, bags.compressed(time, OPTICAL, data, format_)) for time in TICKS]


EIGHT_BITS = cv2.imencode(".jpg", RGB[..., 0])[1].tobytes()
JPEG_DEPTH = [(b"", "16UC1; jpeg compressed "), (EIGHT_BITS, "16UC1; jpeg compressed mono8")]


@pytest.mark.parametrize(("data", "format_"), JPEG_DEPTH, ids=["empty", "eight bits"])
def test_transports_that_cannot_encode_an_image_are_passed_over(opened, data, format_):
    extras = [
        *transported("/camera/aligned_depth_to_color/image_raw/compressed", data, format_),
        *transported("/camera/aligned_depth_to_color/image_raw/zstd", b"(\xb5/\xfd", "16UC1; zstd"),
        *transported("/camera/filtered/image_raw/compressed", data, format_),
        *transported("/camera/color/image_raw/compressed", b"", "rgb8; jpeg compressed bgr8"),
        *transported("/camera/color/image_raw/compressedDepth", b"", "rgb8; compressedDepth"),
    ]
    assert_shows_the_hall(opened(*colour(), *depth(), *extras))


@pytest.mark.parametrize(("data", "format_"), JPEG_DEPTH, ids=["empty", "eight bits"])
def test_depth_that_was_recorded_only_as_jpeg_is_refused_as_that(opened, data, format_):
    lossy = transported("/camera/aligned_depth_to_color/image_raw/compressed", data, format_)
    with pytest.raises(BadInputError, match=r"compressed: its depth was compressed as JPEG.*depth=none"):
        opened(*colour(), next(depth()), *lossy)


def under(namespace, *rows):
    return [(namespace + topic, time, message) for topic, time, message in rows]


def other_robot(namespace):
    """With the same frame names, heard of earlier and more often, and alone in being localised."""
    elsewhere, times = rigid((5, 5, 0), (0, 0, 1)), np.arange(41) / 20 - 0.001
    rows = [("/tf", time, bags.tf(time, "odom", "base_link", elsewhere)) for time in times]
    rows += [("/odom", time, bags.odometry(time, "odom", "base_link", elsewhere)) for time in times]
    return under(
        namespace, *rows, ("/tf_static", 1, bags.tf(1, "base_link", "camera_link", elsewhere)), *localisation()
    )


@pytest.mark.parametrize(
    ("own", "other", "poses"), [("/b", "/a", "/tf"), ("/b", "", "/tf"), ("", "/a", "/tf"), ("/b", "/b2", "/odom")]
)
def test_another_robots_frames_of_the_same_names_are_left_out(opened, own, other, poses):
    rows = under(own, *colour(), *depth(), *mounts(), *motion(poses))
    assert_shows_the_hall(opened(*rows, *other_robot(other)), np.eye(4))


def test_a_camera_outside_both_robots_namespaces_needs_its_tf_named(tmp_path):
    bag = bags.write_bag(
        tmp_path / "bag", [*colour(), *depth(), *under("/b", *mounts(), *motion()), *other_robot("/a")]
    )
    with pytest.raises(BadInputError, match=r"/a/tf or /b/tf\. Name one: --topics pose="):
        open_footage(bag)
    assert_shows_the_hall(open_footage(bag, {"pose": "/b/tf"}), np.eye(4))


@pytest.mark.parametrize(("storage", "compression"), [("MCAP", "NONE"), ("SQLITE3", "FILE"), ("SQLITE3", "MESSAGE")])
def test_an_index_that_does_not_name_its_storage_is_read(tmp_path, storage, compression):
    index = bags.write_bag(tmp_path / "bag", [*colour(), *depth()], storage, compression) / "metadata.yaml"
    text, count = re.subn("storage_identifier: .*", 'storage_identifier: ""', index.read_text())
    index.write_text(text)
    assert count == 1
    assert_shows_the_hall(open_footage(index.parent))


def test_an_emptied_index_is_done_without(tmp_path):
    (bags.write_bag(tmp_path / "bag", [*colour(), *depth()]) / "metadata.yaml").write_text("")
    assert_shows_the_hall(open_footage(tmp_path / "bag"))


def test_the_user_settles_what_is_ambiguous(tmp_path):
    rows = [*colour(), *colour("/rear", "rear"), *depth(), *mounts(), *motion("/odom"), *motion("/odometry/filtered")]
    bag, front = bags.write_bag(tmp_path / "bag", rows), {"color": "camera/color/image_raw"}
    for topics, cause in (
        ({}, "/camera/color/image_raw or /rear/image_raw. Name one: --topics color="),
        (front, "/odom or /odometry/filtered"),
        ({"color": "/front"}, "Choose among /camera/color/image_raw, /rear/image_raw"),
        (front | {"pose": "earth"}, "Choose among /odometry/filtered, /odom"),
    ):
        with pytest.raises(BadInputError, match=cause):
            open_footage(bag, topics)
    assert_shows_the_hall(open_footage(bag, front | {"pose": "/odom"}), np.eye(4))
    plain = open_footage(bag, front | {"pose": "none", "depth": "none"})
    assert (plain.kind, plain.poses) == ("video", {})


@pytest.mark.parametrize(
    ("rows", "cause"),
    [
        (motion, "no colour images.*/tf"),
        (lambda: [*list(colour())[1:], *depth(frame="sensor")], "no calibrated CameraInfo.*depth=none"),
        (lambda: [*colour(), *depth(late=0.2)], "stamped within 0.05 seconds"),
        (lambda: [("/a", 0, bags.image(0, "", RGB, "hsv8"))], "/a: the encoding 'hsv8'"),
        (lambda: [("/a", 0, bags.compressed(0, "", b"\0\0\0\1", "h264"))], "'h264'.*neither JPEG nor PNG"),
        (lambda: [("/a", time, bags.image(time, "", RGB, "rgb8")) for time in (0, 700)], "limit of 600 seconds"),
        (lambda: [*list(colour())[1:], ("/i", 0, bags.info(OPTICAL, (640, 360), K))], "do not describe"),
    ],
)
def test_a_bag_that_gives_no_footage_is_refused_with_the_cause(opened, rows, cause):
    with pytest.raises(BadInputError, match=cause):
        opened(*rows())


def mosaic(pattern):
    raw = np.empty(RGB.shape[:2], np.uint8)
    for (row, column), letter in zip(np.ndindex(2, 2), pattern, strict=True):
        raw[row::2, column::2] = RGB[row::2, column::2, "rgb".index(letter)]
    return raw


def nv21():
    luma, u, v = np.split(cv2.cvtColor(RGB, cv2.COLOR_RGB2YUV_I420).ravel(), [RGB.size // 3, RGB.size * 5 // 12])
    return np.concatenate([luma, np.column_stack([v, u]).ravel()]).reshape(-1, SIZE[0])


def packed(suffix, pixels):
    return cv2.imencode(suffix, pixels)[1].tobytes()


RAW = {
    "rgb8": RGB,
    "bgr8": RGB[..., ::-1],
    "rgba8": np.dstack([RGB, RGB[..., 0]]),
    "bgr16": (RGB[..., ::-1].astype(np.uint16) * 257).astype(">u2"),
    "yuv422": cv2.cvtColor(RGB, cv2.COLOR_RGB2YUV_UYVY),
    "yuv422_yuy2": cv2.cvtColor(RGB, cv2.COLOR_RGB2YUV_YUY2),
    "nv21": nv21(),
    **{f"bayer_{pattern}8": mosaic(pattern) for pattern in ("rggb", "bggr", "gbrg", "grbg")},
}
COMPRESSED = {
    "jpeg": packed(".jpg", RGB[..., ::-1]),
    "rgb8; jpeg compressed bgr8": packed(".jpg", RGB[..., ::-1]),
    "bayer_rggb8; png compressed ": packed(".png", mosaic("rggb")),
}


@pytest.mark.parametrize("name", [*RAW, *COMPRESSED])
def test_every_encoding_gives_the_same_colours(name):
    message = bags.image(0, "", RAW[name], name, 8) if name in RAW else bags.compressed(0, "", COMPRESSED[name], name)
    assert np.abs(colour_of(message) - RGB.astype(int)).mean() < 3


def test_grey_of_twelve_bits_fills_the_range():
    grey = colour_of(bags.image(0, "", RGB[..., 0].astype(np.uint16) << 4, "mono16"))
    assert np.array_equal(grey, RGB[..., [0, 0, 0]])


def test_every_encoding_gives_the_same_depths():
    holed = np.where(np.eye(*DEPTH.shape), 0, DEPTH)
    scale, offset = 100 * 101.0, 1 - 100 * 101.0 / 10
    inverse = np.where(holed > 0, np.rint(scale / DEPTH + offset), 0).astype(np.uint16)
    for message in (
        bags.image(0, "", millimetres(holed), "16UC1"),
        bags.image(0, "", np.where(holed > 0, holed, np.nan), "32FC1"),
        bags.compressed(0, "", bytes(12) + packed(".png", millimetres(holed)), "16UC1; compressedDepth png"),
        bags.compressed(0, "", packed(".png", millimetres(holed)), "16UC1; png compressed "),
        bags.compressed(
            0, "", struct.pack("<iff", 0, scale, offset) + packed(".png", inverse), "32FC1; compressedDepth"
        ),
    ):
        assert np.allclose(depth_of(message), holed, atol=2e-3)
