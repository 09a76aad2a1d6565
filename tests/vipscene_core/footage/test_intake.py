import subprocess
import sys
from fractions import Fraction

import av
import numpy as np
import pytest
from av.video.reformatter import ColorPrimaries, Colorspace, ColorTrc
from hypothesis import given
from hypothesis import strategies as st
from PIL import Image
from pillow_heif import register_heif_opener

from sim_export.errors import BadInputError
from vipscene_core.footage import finding, open_footage, spool
from vipscene_core.footage.frames import WORKING_SIDE, working_size

X265 = {"x265-params": "log-level=none", "preset": "ultrafast"}


def picture(level=0, width=320, height=240):
    """Grey of that level, with a white top left corner."""
    rgb = np.full((height, width, 3), level, np.uint8)
    rgb[:60, :60] = 255
    return rgb


def write_video(path, times, rotation=0, options=None, codec="libx264", hflip=False):
    with av.open(path, "w", options=options) as video:
        stream = video.add_stream(
            codec, 60, X265 if codec == "libx265" else {"qmax": "4"} if codec == "mpeg4" else {}, width=320, height=240
        )
        stream.time_base = Fraction(1, 60 if path.suffix == ".avi" else 1000)
        stream.set_display_rotation(rotation, hflip=hflip)
        for number, time in enumerate(times):
            rgb = picture(number % 200)
            rgb[200:] = np.random.default_rng(number).integers(0, 255, (40, 320, 1))
            frame = av.VideoFrame.from_ndarray(rgb, format="rgb24")
            frame.pts, frame.time_base = round(time * 1000), Fraction(1, 1000)
            video.mux(stream.encode(frame))
        video.mux(stream.encode())
    return path


def levels(footage):
    return [int(frame.rgb[240, 320, 0]) for frame in footage.read(range(footage.count))]


def refused(path, cause):
    with pytest.raises(BadInputError, match=cause) as caught:
        open_footage(path)
    assert str(path) in str(caught.value)


@pytest.fixture
def rgbd(tmp_path):
    for name in ("color", "depth", "pose"):
        (tmp_path / name).mkdir()
    for number in range(4):
        Image.fromarray(picture(number)).save(tmp_path / "color" / f"frame-{number:03}.color.png")
        Image.fromarray(np.full((120, 160), 1500, np.uint16)).save(tmp_path / "depth" / f"{number}.png")
        np.savetxt(tmp_path / "pose" / f"{number}.txt", np.eye(4))
    (tmp_path / "intrinsics.txt").write_text("300 0 159.5\n0 300 119.5\n0 0 1\n")
    return tmp_path


@pytest.mark.parametrize("suffix", [".mp4", ".mkv", ".mts"])
def test_a_variable_rate_video_is_sampled_by_timestamp(tmp_path, suffix):
    times = [*np.arange(60) / 60, *(1 + np.arange(5) / 5)]
    footage = open_footage(write_video(tmp_path / f"a: 100%d{suffix}", times))
    assert (footage.total, footage.count) == (65, 20)
    assert np.allclose(footage.times[-5:], times[-5:])
    assert np.allclose(levels(footage), [*range(0, 60, 4), *range(60, 65)], atol=2)


@pytest.mark.parametrize("rotation", [90, 180, -90])
def test_a_rotated_video_is_turned_upright(tmp_path, rotation):
    rgb = next(open_footage(write_video(tmp_path / "a.mp4", [0, 1, 2], rotation)).read([0])).rgb
    stored = np.rot90(rgb, -rotation // 90)
    assert stored.shape == (480, 640, 3)
    assert stored[20, 20, 0] > 240 and stored[20, -20, 0] < 20


@pytest.mark.parametrize("rotation", [0, 90, 180, -90])
def test_a_mirrored_video_is_shown_as_a_player_shows_it(tmp_path, rotation):
    rgb = next(open_footage(write_video(tmp_path / "a.mov", [0, 1, 2], rotation, hflip=True)).read([0])).rgb
    stored = np.rot90(rgb[:, ::-1], -rotation // 90)
    assert stored.shape == (480, 640, 3)
    assert stored[20, 20, 0] > 240 and stored[20, -20, 0] < 20


@pytest.mark.parametrize(("name", "codec"), [("a.mov", "libx265"), ("a.avi", "libx264"), ("a.avi", "mpeg4")])
def test_the_right_frames_of_a_fast_video_are_read_in_any_order(tmp_path, name, codec):
    footage = open_footage(write_video(tmp_path / name, np.arange(120) / 60, codec=codec))
    assert [frame.index for frame in footage.read([3, 29])] == [3, 29]
    assert np.allclose(levels(footage), range(0, 120, 4), atol=3)


@pytest.mark.parametrize("most_exact", [600, 5])
def test_a_video_is_decoded_once(tmp_path, monkeypatch, most_exact):
    monkeypatch.setattr(spool, "_MOST_EXACT", most_exact)
    footage = open_footage(path := write_video(tmp_path / "a.mp4", np.arange(20) / 10))
    first = levels(footage)
    path.write_bytes(b"")
    assert levels(footage) == first == pytest.approx(range(20), abs=2)


@pytest.mark.parametrize("transfer", [ColorTrc.ARIB_STD_B67, ColorTrc.SMPTE2084])
def test_hdr_looks_like_the_video_that_ffmpeg_made_it_from(tmp_path, transfer):
    patches = np.random.default_rng(0).integers(10, 220, (6, 8, 3), np.uint8)
    frame = av.VideoFrame.from_ndarray(patches.repeat(80, 0).repeat(80, 1).astype(np.uint16) * 257, "rgb48le")
    frame.color_trc, frame.color_primaries = ColorTrc.BT709, ColorPrimaries.BT709
    wide = {"color_trc": transfer, "color_primaries": ColorPrimaries.BT2020, "colorspace": Colorspace.BT2020}
    frame = frame.reformat(format="yuv420p10le", **{f"dst_{name}": value for name, value in wide.items()})
    with av.open(tmp_path / "a.mov", "w") as video:
        stream = video.add_stream("libx265", width=640, height=480, pix_fmt="yuv420p10le", options=X265 | {"crf": "12"})
        for name in wide:
            setattr(stream.codec_context, name, getattr(frame, name))
        for frame.pts in range(3):
            video.mux(stream.encode(frame))
        video.mux(stream.encode())
    rgb = next(open_footage(tmp_path / "a.mov").read([0])).rgb
    assert np.abs(rgb[40::80, 40::80] - patches.astype(int)).mean() < 4


@pytest.mark.parametrize(("name", "options"), [("a.mp4", None), ("a.mp4", {"movflags": "faststart"}), ("a.mkv", None)])
def test_a_cut_off_video_is_refused(tmp_path, name, options):
    path = write_video(tmp_path / name, np.arange(40) / 10, options=options)
    path.write_bytes(path.read_bytes()[: path.stat().st_size // 2])
    refused(path, "cut off")


def test_a_video_past_the_limit_is_refused(tmp_path):
    refused(write_video(tmp_path / "long.mp4", [0, 400, 800]), "limit of 600 seconds")


@pytest.mark.parametrize(
    ("name", "content", "cause"),
    [
        ("a.mp4", b"", "empty"),
        ("a.mp4", b"no video\n" * 99, "not a video"),
        ("a.txt", b"a bedroom\n" * 999, "not a video"),
        ("a.jpg", b"no picture", "not a picture"),
        ("a.heic", b"\0\0\0\x18ftypheic\0\0\0\0mif1heic", "not a picture"),
        ("a.mcap", b"no bag" * 99, "not a ROS 2 bag"),
        ("a.db3", b"no bag" * 99, "not a ROS 2 bag"),
        ("a.db3.zstd", b"packed", "whole folder"),
        ("a.bag", b"#ROSBAG V2.0", "rosbags-convert"),
    ],
)
def test_a_wrong_file_is_refused(tmp_path, name, content, cause):
    (tmp_path / name).write_bytes(content)
    refused(tmp_path / name, cause)


def test_nothing_is_refused(tmp_path):
    refused(tmp_path / "absent.mp4", "no such file")
    refused(tmp_path, "holds no frames")


def test_one_photo_is_footage_with_the_focal_length_of_its_exif(tmp_path):
    exif = Image.Exif()
    exif.get_ifd(0x8769)[0xA405] = 27
    Image.fromarray(picture(width=360)).save(tmp_path / "one.jpg", exif=exif)
    for footage in map(open_footage, (tmp_path / "one.jpg", tmp_path)):
        assert (footage.kind, footage.count, footage.focal) == ("photo", 1, pytest.approx(480, abs=1))


def test_frames_come_in_natural_order_without_strays(tmp_path):
    for number in (10, 2, 1):
        Image.fromarray(picture(number)).save(tmp_path / f"Frame {number}.PNG")
    Image.fromarray(picture(99, 200, 200)).save(tmp_path / "plan.png")
    for stray in ("._Frame 1.PNG", "Thumbs.db", "notes.txt"):
        (tmp_path / stray).write_text("stray")
    assert levels(open_footage(tmp_path)) == [1, 2, 10]


@pytest.mark.parametrize("suffix", [".jpg", ".HEIC", ".webp"])
def test_exif_orientation_is_applied(tmp_path, suffix):
    register_heif_opener()
    exif = Image.Exif()
    exif[0x0112] = 6
    Image.fromarray(np.rot90(picture())).save(tmp_path / f"a{suffix}", exif=exif.tobytes())
    rgb = next(open_footage(tmp_path).read([0])).rgb
    assert rgb.shape == (480, 640, 3) and rgb[20, 20, 0] > 240 and rgb[-20, -20, 0] < 20


def test_photos_held_either_way_or_zoomed_become_one_camera(tmp_path):
    for number, (width, height, lens) in enumerate([(800, 600, 26), (600, 800, 26), (800, 600, 13), (800, 600, 26)]):
        y, x = np.mgrid[:height, :width] + 0.5
        disc = np.hypot(x - width / 2, y - height / 2) < 5 * lens
        exif = Image.Exif()
        exif.get_ifd(0x8769)[0xA405] = lens
        Image.fromarray(disc.astype(np.uint8) * 255).save(tmp_path / f"{number}.jpg", exif=exif)
    footage = open_footage(tmp_path)
    discs = [frame.rgb[..., 0] > 127 for frame in footage.read(range(footage.count))]
    assert len(discs) == 4 and all(np.sum(disc != discs[0]) < 0.02 * discs[0].sum() for disc in discs)


def test_a_folder_means_the_one_video_or_folder_in_it(tmp_path):
    (inner := tmp_path / "walk" / "DCIM").mkdir(parents=True)
    (tmp_path / "__MACOSX").mkdir()
    write_video(inner / "a.MOV", [0, 1, 2])
    Image.fromarray(picture()).save(inner / "thumbnail.jpg")
    assert (open_footage(tmp_path).kind, open_footage(tmp_path).path) == ("video", inner / "a.MOV")
    (inner / "thumbnail.jpg").rename(inner / "b.mp4")
    refused(tmp_path, r"2 videos.*a\.MOV")
    (tmp_path / "other").mkdir()
    refused(tmp_path, "Name one of its folders")


def test_a_cut_off_frame_is_named(tmp_path):
    for number in range(3):
        Image.fromarray(picture()).save(tmp_path / f"{number}.jpg")
    (tmp_path / "1.jpg").write_bytes((tmp_path / "1.jpg").read_bytes()[:900])
    refused(tmp_path, r"1\.jpg: .*cut off")


@pytest.mark.parametrize(("size", "cause"), [((9000, 6000), "megapixels"), ((64, 64), "small"), ((900, 130), "narrow")])
def test_frames_past_the_limits_on_pixels_are_refused(tmp_path, size, cause):
    Image.new("1", size).save(tmp_path / "0.png")
    refused(tmp_path, cause)


def test_too_many_frames_are_refused(tmp_path, monkeypatch):
    monkeypatch.setattr(finding, "MAX_FRAMES", 3)
    for number in range(4):
        (tmp_path / f"{number}.jpg").touch()
    refused(tmp_path, "limit of 3 frames")


@pytest.mark.parametrize("text", ["300 0 159.5\n0 300 119.5\n0 0 1", "\ufeff150, 0, 79.5\r\n0, 150, 59.5\r\n0, 0, 1"])
def test_intrinsics_may_describe_the_colour_or_the_depth(rgbd, text):
    (rgbd / "intrinsics.txt").write_text(text)
    footage = open_footage(rgbd)
    assert np.allclose(footage.intrinsics, [[600, 0, 320], [0, 600, 240], [0, 0, 1]])
    assert np.array_equal(next(footage.read([0])).depth, np.full((240, 320), 1.5))


@pytest.mark.parametrize("pose", [np.full((4, 4), -np.inf), np.full((4, 4), np.nan), np.zeros((4, 4)), np.eye(3)])
def test_broken_poses_are_left_out(rgbd, pose):
    np.savetxt(rgbd / "pose" / "1.txt", pose)
    assert list(open_footage(rgbd).poses) == [0, 2, 3]
    for path in (rgbd / "pose").iterdir():
        np.savetxt(path, pose)
    refused(rgbd, "no frame has a 4x4")


@pytest.mark.parametrize("text", ["", "nan 0 160 0 300 120 0 0 1", "-300 0 160 0 300 120 0 0 1", "fx=300", "1 2 3"])
def test_bad_intrinsics_are_refused(rgbd, text):
    (rgbd / "intrinsics.txt").write_text(text)
    refused(rgbd, r"intrinsics\.txt")


def test_frames_of_two_resolutions_are_read_alike(rgbd):
    for name in ("color/frame-000.color.png", "depth/0.png"):
        Image.open(rgbd / name).resize((960, 720), Image.Resampling.NEAREST).save(rgbd / name)
    footage = open_footage(rgbd)
    assert np.allclose(footage.intrinsics, [[600, 0, 320], [0, 600, 240], [0, 0, 1]])
    assert {(frame.rgb.shape, frame.depth.shape) for frame in footage.read([0, 1])} == {((480, 640, 3), (240, 320))}


def test_depth_of_eight_bits_is_refused(rgbd):
    Image.new("L", (160, 120)).save(rgbd / "depth" / "2.png")
    refused(rgbd, "16-bit")


@given(st.integers(120, 8000), st.floats(0.25, 4))
def test_the_working_size_is_even_and_keeps_the_shape(width, aspect):
    size = working_size(width, width * aspect)
    assert max(size) == WORKING_SIDE and size[0] % 2 == size[1] % 2 == 0
    assert size[1] / size[0] == pytest.approx(aspect, rel=0.01)


def test_refusing_does_not_import_torch(tmp_path):
    (tmp_path / "a.mp4").write_text("no video")
    script = """
import pathlib, sys
from vipscene_core import BadInputError
from vipscene_core.observe import observe
try:
    observe(pathlib.Path(sys.argv[1]))
except BadInputError:
    print("torch" in sys.modules)
"""
    assert subprocess.check_output([sys.executable, "-c", script, tmp_path / "a.mp4"], text=True) == "False\n"
