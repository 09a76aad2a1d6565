"""The video route from end to end, with each stage's time.

ros PROMPT [FIELD=VALUE...]
    One goal through the ROS action with the real models, and each stage's peak memory too. Runs in ROS's Python:
    VIPSCENE_PYTHON=$PWD/.venv/bin/python .venv-ros/run python3 benchmarks/video_route.py ros "a bedroom" profile=full

replay PROMPT [FIELD=VALUE...] --clips CLIP...
    The real pipeline on any machine, with a stand-in video model that gives these clips, one for each attempt.
"""

from __future__ import annotations

import argparse
import contextlib
import shutil
import subprocess
import sys
import tempfile
import threading
import time
from collections import Counter
from collections.abc import Callable
from pathlib import Path
from typing import Any

_SAMPLE_EVERY = 0.25  # seconds
_clips: list[Path] = []


class Stages:
    """A `Progress` that charges the time, and any memory that it is shown, to the stage that spoke last."""

    def __init__(self, clock: Callable[[], float]) -> None:
        self._clock, self._stage, self._since = clock, "start", clock()
        self._seconds: Counter[str] = Counter()
        self._peaks: dict[str, dict[str, float]] = {}

    def __call__(self, stage: str, done: float) -> None:
        now = self._clock()
        self._seconds[self._stage] += now - self._since
        self._stage, self._since = stage, now

    def saw(self, **megabytes: float) -> None:
        peaks = self._peaks.setdefault(self._stage, {})
        peaks |= {kind: max(value, peaks.get(kind, 0)) for kind, value in megabytes.items()}

    def show(self, unit: str) -> None:
        self("end", 1.0)
        for stage, seconds in self._seconds.items():
            peaks = "".join(f"{value:9.0f} MB {kind}" for kind, value in self._peaks.get(stage, {}).items())
            print(f"{stage:18}{seconds:8.1f} {unit}{peaks}")
        print(f"{'all':18}{self._seconds.total():8.1f} {unit}")


def _card_megabytes() -> dict[str, float]:
    """Of all GPUs, whoever uses it: in a container nvidia-smi cannot tell processes apart."""
    if not shutil.which("nvidia-smi"):
        return {}
    command = ["nvidia-smi", "--query-gpu=memory.used", "--format=csv,noheader,nounits"]
    lines = subprocess.run(command, capture_output=True, text=True).stdout.split()
    return {"GPU": sum(float(line) for line in lines if line.isdigit())}


def through_ros(folder: Path, fields: dict[str, Any]) -> int:
    import rclpy

    sys.path.append(str(Path(__file__).parents[1] / "tests" / "vipscene_ros" / "with_ros"))
    from harness import Server, megabytes, stay_on_loopback

    stay_on_loopback()
    rclpy.init()
    with Server(folder, allow_models=True, goal_timeout=0) as server:  # the first goal downloads the weights
        server.ready()
        stages, done = Stages(time.monotonic), threading.Event()

        def watch() -> None:
            while not done.wait(_SAMPLE_EVERY):
                with contextlib.suppress(OSError, TypeError):  # a worker that has just ended
                    stages.saw(RAM=sum(map(megabytes, server.workers())), **_card_megabytes())

        threading.Thread(target=watch, daemon=True).start()
        made = server.generate(progress=stages, **fields).result()
        done.set()
        stages.show("s")
    print(made.message, made.folder, sep="\n")
    return int(made.exit_status)


def give_a_clip(shot: Any, path: Path, device: str, progress: Any) -> None:
    progress("video", 0.0)
    shutil.copyfile(_clips.pop(0), path)


def replayed(folder: Path, fields: dict[str, Any], clips: list[Path]) -> int:
    from vipscene_core import generate
    from vipscene_core.networks.registry import ModelSpec, roles
    from vipscene_core.runtime.cache import digest, file_digest

    _clips.extend(clips)
    name = f"replay-{digest([file_digest(clip) for clip in clips])[:8]}"  # other clips are another model to the cache
    roles()["video"][name] = ModelSpec(name, f"{__name__}:give_a_clip", attempts=len(clips))
    stages, models = Stages(time.process_time), f"{fields.pop('models', '')},video={name}"
    made = generate(out=folder / "world", progress=stages, models=models, **fields)
    stages.show("CPU s")
    print(made.message, made.folder, sep="\n")
    for key in ("attempts", "lacks"):
        print(f"{key}: {made.scene['source']['video'][key]}")
    return made.exit_status


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("measure", choices=["ros", "replay"])
    parser.add_argument("prompt")
    parser.add_argument("fields", nargs="*", metavar="FIELD=VALUE", help="text fields, such as models=video=wan")
    parser.add_argument("--photo", type=Path)
    parser.add_argument("--seed", type=int, default=0)
    parser.add_argument("--clips", type=Path, nargs="+", default=[])
    parser.add_argument("--out", type=Path, help="a folder for the world and the log; a temporary one is left if none")
    args = parser.parse_args()
    if not all("=" in field for field in args.fields) or (args.measure == "replay") != bool(args.clips):
        parser.error("fields have the form FIELD=VALUE, and --clips go with replay")
    fields = {"prompt": args.prompt, "seed": args.seed, "route": "video"} | dict(f.split("=", 1) for f in args.fields)
    fields |= {"source": str(args.photo.absolute())} if args.photo else {}
    (folder := (args.out or Path(tempfile.mkdtemp(prefix="vipscene-"))).absolute()).mkdir(parents=True, exist_ok=True)
    sys.exit(through_ros(folder, fields) if args.measure == "ros" else replayed(folder, fields, args.clips))


if __name__ == "__main__":
    main()
