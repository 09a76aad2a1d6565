"""Render walks: python -m benchmarks.walks.render PROMPTS.txt DIR

Each line of the file gets a folder in DIR, with video.mp4, rgbd/ and truth.json. The rooms are generated with the
installed asset library. Every fourth is filmed from a small robot's height.
Once a prompt of held_out.txt has guided a change, it belongs in tuning.txt.
"""

from __future__ import annotations

import json
import sys
import tempfile
from collections import Counter
from contextlib import closing
from pathlib import Path

import av
import cv2
import numpy as np
from scipy.spatial.transform import Rotation

import vipscene_core
from benchmarks.walks.camera import Camera, filmed, sensed
from benchmarks.walks.path import RATE, walk
from sim_export.pose import Array
from vipscene_core import catalogue
from vipscene_core.runtime.seeds import derive_seed
from vipscene_core.sources.layout_file import read_layout

SECONDS = 12
_LOW_EVERY = 4
_RGBD_STEP = 5  # frames
_SHOWN = 0.003  # of a picture: an object that never covers this much is neither owed nor punished
_DRIFT = 0.0015  # metres, and a third as many radians, that a tracker's pose wanders from one RGB-D frame to the next


def _write_rgbd(folder: Path, number: int, rgb: np.ndarray, depth: np.ndarray, pose: Array) -> None:
    for name in ("color", "depth", "pose"):
        (folder / name).mkdir(parents=True, exist_ok=True)
    cv2.imwrite(str(folder / f"color/{number}.jpg"), rgb[..., ::-1])
    cv2.imwrite(str(folder / f"depth/{number}.png"), depth)
    np.savetxt(folder / f"pose/{number}.txt", pose)


def _film(camera: Camera, poses: Array, size: tuple[int, int], out: Path, rng: np.random.Generator) -> Counter[str]:
    """Returns the largest share of a picture that each object covered."""
    rotations = Rotation.from_matrix(poses[:, :3, :3])
    turns = (rotations[:-1].inv() * rotations[1:]).as_rotvec() * RATE / rng.uniform(40, 80)
    gains = 1 + 0.1 * np.sin(np.arange(len(poses)) / 25 + rng.uniform(0, 7))
    shown: Counter[str] = Counter()
    drift = np.eye(4)
    with av.open(out / "video.mp4", "w") as video:
        options = {"crf": "21", "preset": "veryfast"}
        stream = video.add_stream("libx264", rate=RATE, options=options, width=size[0], height=size[1])
        stream.thread_count = 1
        for number, (pose, turn, gain) in enumerate(zip(poses, turns, gains, strict=False)):
            rgb = filmed(camera.colour(pose), camera.intrinsics, turn, gain, rng)
            video.mux(stream.encode(av.VideoFrame.from_ndarray(rgb, format="rgb24")))
            if number % _RGBD_STEP == 0:
                drift[:3, :3] = drift[:3, :3] @ Rotation.from_rotvec(rng.normal(0, _DRIFT / 3, 3)).as_matrix()
                drift[:3, 3] += rng.normal(0, _DRIFT, 3)
                tracked = drift @ np.linalg.solve(poses[0], pose)
                _write_rgbd(out / "rgbd", number, rgb, sensed(camera.depth(pose), rng), tracked)
                shown |= Counter(camera.shares(pose))
        video.mux(stream.encode())
    np.savetxt(out / "rgbd/intrinsics.txt", camera.intrinsics)
    return shown


def render(prompt: str, seed: int, out: Path, *, low: bool = False) -> None:
    rng = np.random.default_rng(seed)
    out.mkdir(parents=True, exist_ok=True)
    with tempfile.TemporaryDirectory() as scratch:
        world = vipscene_core.generate(prompt, out=Path(scratch) / "world", seed=seed, formats="mjcf")
        layout = read_layout(world.folder / "scene.json")
        size = (640, int(rng.choice((360, 480))))
        focal = size[0] / 2 / np.tan(np.radians(rng.uniform(62, 80)) / 2)
        poses = walk(layout, SECONDS, rng, low=low)
        with closing(Camera(world.folder / "world.xml", size, focal)) as camera:
            shown = _film(camera, poses, size, out, rng)
    objects = [
        each
        | {"has_front": catalogue.nearest(each["category"]).has_front, "optional": bool(shown[each["id"]] < _SHOWN)}
        for each in world.objects
    ]
    truth = {
        "rooms": world.scene["rooms"],
        "objects": objects,
        "camera_height": float(np.median(poses[:, 2, 3])),
        "first_pose": poses[0].tolist(),
    }
    (out / "truth.json").write_text(json.dumps(truth, indent=1))


if __name__ == "__main__":
    if len(sys.argv) != 3:
        sys.exit(__doc__)
    for number, prompt in enumerate(Path(sys.argv[1]).read_text().splitlines(), 1):
        folder = Path(sys.argv[2]) / "_".join(catalogue.words(prompt)[1:])
        render(prompt, derive_seed(0, prompt), folder, low=number % _LOW_EVERY == 0)
        print(prompt, flush=True)
