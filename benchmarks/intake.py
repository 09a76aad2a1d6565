"""Footage in other forms against its original, and what a long 4K walk costs to read.

python -m benchmarks.intake FOLDER [--worlds]

FOLDER holds video.mp4 and rgbd/ with poses. --worlds also builds a world from the RGB-D folder, and two from its bag.
"""

from __future__ import annotations

import argparse
import json
import os
import subprocess
import sys
import tempfile
import time
from collections.abc import Iterator
from pathlib import Path

import av
import numpy as np
from PIL import Image
from scipy.spatial.transform import Rotation

from benchmarks import bags
from sim_export.pose import Array
from vipscene_core.footage import open_footage
from vipscene_core.footage.finding import rgbd_files

_READ_THRICE = """
import pathlib, sys
from vipscene_core.footage import open_footage
footage = open_footage(pathlib.Path(sys.argv[1]))
for _ in range(3):
    sum(1 for _ in footage.read(range(footage.count)))
print(next(line for line in open("/proc/self/status") if "VmHWM" in line).split()[1], "kB at most", file=sys.stderr)
"""


def rotated_copy(video: Path, copy: Path) -> Path:
    """Stored on its side, without loss."""
    with av.open(video) as source, av.open(copy, "w") as target:
        own = source.streams.video[0]
        stream = target.add_stream("libx264", own.average_rate, {"qp": "0", "preset": "ultrafast"})
        stream.width, stream.height = own.height, own.width
        stream.set_display_rotation(-90)
        graph = av.filter.Graph()
        graph.link_nodes(graph.add_buffer(own), graph.add("transpose", "cclock"), graph.add("buffersink")).configure()
        for frame in source.decode(own):
            graph.vpush(frame)
            target.mux(stream.encode(graph.vpull()))
        target.mux(stream.encode())
    return copy


def long_4k(video: Path, copy: Path, repeats: int) -> Path:
    """Its first second in 4K HEVC at 30 frames a second, over and over."""
    with av.open(video) as source, av.open(second := copy.with_name("second.mov"), "w") as target:
        options = {"preset": "ultrafast", "x265-params": "log-level=none:open-gop=0"}
        stream = target.add_stream("libx265", 30, options, width=3840, height=2160)
        for number, frame in zip(range(30), source.decode(video=0), strict=False):
            frame.pts, frame.time_base, frame.pict_type = number, 1 / stream.codec_context.framerate, 0
            target.mux(stream.encode(frame))
        target.mux(stream.encode())
    with av.open(second) as source, av.open(copy, "w") as target:
        stream = target.add_stream_from_template(source.streams.video[0])
        for repeat in range(repeats):
            source.seek(0)
            for packet in (each for each in source.demux(video=0) if each.size):
                shift = round(repeat / packet.time_base)
                packet.pts, packet.dts, packet.stream = packet.pts + shift, packet.dts + shift, stream
                target.mux(packet)
    return copy


def bag_rows(folder: Path, map_from_world: Array) -> Iterator[bags.Row]:
    frame, matrix = "camera_color_optical_frame", np.loadtxt(folder / "intrinsics.txt")
    parts = [rgbd_files(folder, part) for part in ("color", "depth", "pose")]
    yield "/camera/color/camera_info", 0, bags.info(frame, Image.open(parts[0][0]).size, matrix)
    for number, (colour, depth, pose) in enumerate(zip(*parts, strict=True)):
        at, millimetres = number / 2, np.asarray(Image.open(depth), np.uint16)
        yield "/camera/color/image_raw/compressed", at, bags.compressed(at, frame, colour.read_bytes(), "jpeg")
        yield "/camera/aligned_depth_to_color/image_raw", at, bags.image(at, frame, millimetres, "16UC1")
        yield "/tf", at, bags.tf(at, "map", frame, map_from_world @ np.loadtxt(pose))


def a_map_for(folder: Path) -> Array:
    """map_from_world, with z up, for a camera that is held level from side to side."""
    turns = np.array([pose[:3, :3] for pose in open_footage(folder).poses.values()])
    up = np.linalg.svd(turns[:, :, 0])[2][-1]
    level = Rotation.align_vectors([(0, 0, 1)], [up * -np.sign(up @ turns[0, :, 1])])[0]
    pose = np.eye(4)
    pose[:3, :3], pose[:3, 3] = (Rotation.from_euler("z", 0.6) * level).as_matrix(), (40, -25, 1.4)
    return pose


def compare(original: Path, copy: Path, map_from_world: Array | None = None) -> None:
    one, other = open_footage(original), open_footage(copy)
    pairs = list(zip(one.read(range(one.count)), other.read(range(other.count)), strict=True))
    print(f"{copy.name}: {len(pairs)} frames, on average", end=" ")
    print(f"{np.mean([np.abs(a.rgb - b.rgb.astype(int)).mean() for a, b in pairs]):.2f} of 255 levels apart")
    if map_from_world is not None:
        print(f"  depth within {max(np.abs(a.depth - b.depth).max() for a, b in pairs):.1g} m", end=", ")
        print(f"intrinsics within {np.abs(one.intrinsics - other.intrinsics).max():.1g}", end=", ")
        print(
            f"poses within {max(np.abs(map_from_world @ one.poses[i] - other.poses[i]).max() for i in one.poses):.1g}"
        )


def measured(name: str, *arguments: object) -> None:
    start, process = (
        time.monotonic(),
        subprocess.Popen([sys.executable, *map(str, arguments)], stdout=subprocess.DEVNULL),
    )
    _, status, usage = os.wait4(process.pid, 0)
    seconds = f"{usage.ru_utime + usage.ru_stime:.1f} CPU-s, {time.monotonic() - start:.1f} s"
    print(f"{name}: {seconds}, exit status {os.waitstatus_to_exitcode(status)}")


def worlds(folder: Path, bag: Path, scratch: Path) -> None:
    for name, source in (("RGB-D folder", folder), ("bag", bag), ("bag again", bag)):
        measured(name, "-m", "vipscene_core.cli", "generate", "--from", source, "--out", scratch / name, "--seed", 1)
        scene = json.loads((scratch / name / "scene.json").read_bytes())
        print("  map_offset:", scene["source"].get("map_offset"))
        for item in scene["objects"]:
            print(f"  {item['id']:20}size {np.round(item['size'], 2)} at {np.round(item['position'], 2)}")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("folder", type=Path)
    parser.add_argument("--worlds", action="store_true")
    parser.add_argument("--seconds", type=int, nargs="*", default=[6, 60], help="of the 4K walks")
    given = parser.parse_args()
    video, rgbd = given.folder / "video.mp4", given.folder / "rgbd"
    with tempfile.TemporaryDirectory() as name:
        scratch, map_from_world = Path(name), a_map_for(rgbd)
        compare(video, rotated_copy(video, scratch / "rotated.mp4"))
        compare(rgbd, bag := bags.write_bag(scratch / "bag", bag_rows(rgbd, map_from_world)), map_from_world)
        for seconds in given.seconds:
            measured(f"{seconds} s of 4K, read thrice", "-c", _READ_THRICE, long_4k(video, scratch / "4k.mov", seconds))
        if given.worlds:
            worlds(rgbd, bag, scratch / "worlds")


if __name__ == "__main__":
    main()
