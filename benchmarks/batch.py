"""Batches under kills, on two workers and on Ray, and what a world costs.

python benchmarks/batch.py resume [--count 500]   killed twice, against an undisturbed run; memory
python benchmarks/batch.py workers [--count 400]  wall time on one worker and on two; needs two idle cores
python benchmarks/batch.py ray [--count 60]       two nodes on loopback, one killed midway, against a local run
python benchmarks/batch.py cost --jobs FILE       CPU time and disk of a world, for sizing a large batch

Without --jobs the worlds are a room of three pieces of furniture, written as SDF alone.
"""

from __future__ import annotations

import argparse
import contextlib
import hashlib
import json
import os
import subprocess
import sys
import tempfile
import time
from collections.abc import Callable
from pathlib import Path

import psutil

ROOM = [
    ("table", (0.8, 1.2, 0.74), (2, 2, 0)),
    ("chair", (0.5, 0.5, 0.9), (1.3, 2, 0)),
    ("stool", (0.4, 0.4, 0.45), (3, 0.6, 0)),
]


def small_jobs(folder: Path) -> Path:
    objects = [{"category": name, "size": size, "position": at, "yaw": 0} for name, size, at in ROOM]
    rooms = [{"outline": [[0, 0], [4, 0], [4, 3], [0, 3]]}]
    (folder / "room.json").write_text(json.dumps({"rooms": rooms, "objects": objects}))
    (folder / "jobs.yaml").write_text("- {source: room.json, formats: sdf}\n")
    return folder / "jobs.yaml"


def finished(out: Path) -> int:
    return sum(entry.is_dir() and entry.name[-1].isdigit() for entry in os.scandir(out)) if out.is_dir() else 0


def hashes(out: Path) -> dict[Path, bytes]:
    files = (f for f in out.rglob("*") if f.is_file() and ".batch" not in f.parts and f.name != "report.html")
    return {file.relative_to(out): hashlib.sha256(file.read_bytes()).digest() for file in files}


def same(first: Path, second: Path) -> bool:
    ours, theirs = hashes(first), hashes(second)
    differing = sorted({name for name, _ in ours.items() ^ theirs.items()})
    print(
        f"{finished(first)} and {finished(second)} worlds; {len(differing)} of {len(ours)} files differ", *differing[:5]
    )
    return bool(ours) and not differing


def run(
    command: list[str], out: Path, *flags: str, watch: Callable[[psutil.Popen, int], None] = lambda *_: None
) -> int:
    process = psutil.Popen([*command, "--out", str(out), *flags], stderr=subprocess.DEVNULL)
    while process.poll() is None:
        with contextlib.suppress(psutil.Error):
            watch(process, finished(out))
        time.sleep(0.2)
    return int(process.returncode)


def resume(command: list[str], folder: Path, count: int) -> bool:
    memory: dict[int, str] = {}

    def sample(process: psutil.Popen, done: int) -> None:
        if done < count:
            sizes = (each.memory_info().rss >> 20 for each in (process, *process.children()))
            memory[done * 5 // count] = "+".join(map(str, sizes))

    def killing(at: int) -> Callable[[psutil.Popen, int], None]:
        return lambda process, done: process.kill() if done >= at else None

    statuses = [run(command, folder / "calm", "--seed", "1", "--workers", "1", watch=sample)]
    print("MB of the batch + its worker at the end of each fifth:", *memory.values())
    statuses.append(run(command, folder / "killed", "--seed", "1", "--workers", "1", watch=killing(count // 3)))
    statuses.append(run(command, folder / "killed", "--workers", "2", watch=killing(2 * count // 3)))
    statuses.append(run(command, folder / "killed", "--workers", "1"))
    print("exit statuses:", *statuses)
    return same(folder / "calm", folder / "killed") and statuses == [0, -9, -9, 0]


def workers(command: list[str], folder: Path, count: int) -> bool:
    run(command, folder / "warm", "--count", "1")
    seconds = []
    for number in ("1", "2"):
        start = time.monotonic()
        run(command, folder / number, "--seed", "1", "--workers", number)
        seconds.append(time.monotonic() - start)
    print(
        f"one worker {seconds[0]:.1f} s, two {seconds[1]:.1f} s, start-up included: {seconds[0] / seconds[1]:.2f} times"
    )
    return same(folder / "1", folder / "2")


def on_ray(command: list[str], folder: Path, count: int) -> bool:
    os.environ.update(RAY_USAGE_STATS_ENABLED="0", RAY_ENABLE_WINDOWS_OR_OSX_CLUSTER="0")  # the second: loopback only
    from ray.cluster_utils import Cluster

    node = {"num_cpus": 1, "object_store_memory": 10**8}
    cluster = Cluster(initialize_head=True, head_node_args=node | {"include_dashboard": False})
    try:
        doomed = [cluster.add_node(**node)]

        def kill_midway(process: psutil.Popen, done: int) -> None:
            if doomed and done >= count // 2:
                raylet = psutil.Process(doomed[0].all_processes["raylet"][0].process.pid)
                busy = sum("vipscene_core.worker" in child.cmdline() for child in raylet.children(recursive=True))
                cluster.remove_node(doomed.pop(), allow_graceful=False)
                print(f"killed the second node, with {busy} of our workers, after {done} worlds")

        status = run(command, folder / "ray", "--seed", "1", "--ray", cluster.address, watch=kill_midway)
    finally:
        cluster.shutdown()
    run(command, folder / "local", "--seed", "1", "--workers", "1")
    return same(folder / "local", folder / "ray") and status == 0 and not doomed


def cost(command: list[str], folder: Path, count: int) -> bool:
    marks: dict[int, float] = {}

    def sample(process: psutil.Popen, done: int) -> None:
        marks.setdefault(done, sum(sum(each.cpu_times()[:2]) for each in (process, *process.children())))

    status, out = run(command, folder / "cost", "--seed", "1", "--workers", "1", watch=sample), folder / "cost"
    first, last = min(done for done in marks if done), max(done for done in marks if done < finished(out))
    entries = [(path, path.stat()) for path in out.glob("[!.]*/**/*")]
    own = [stat for path, stat in entries if path.parent.name != "_meshes"]
    meshes = [stat for path, stat in entries if path.parent.name == "_meshes"]
    megabytes = [sum(s.st_blocks for s in each) * 512 / 1e6 / finished(out) for each in (own, meshes)]
    print(
        f"a world: {(marks[last] - marks[first]) / (last - first):.2f} CPU s; "
        f"{len(entries) / finished(out):.0f} files and folders; "
        f"meshes of {megabytes[1]:.2f} MB, and {megabytes[0]:.2f} MB of other files"
    )
    return status == 0


def main() -> None:
    measures = {"resume": (resume, 500), "workers": (workers, 400), "ray": (on_ray, 60), "cost": (cost, 10)}
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("measure", choices=measures)
    parser.add_argument("--count", type=int, help="worlds per job")
    parser.add_argument("--jobs", type=Path)
    parser.add_argument("--keep", type=Path, help="leave the worlds in this new folder")
    args = parser.parse_args()
    measure, count = measures[args.measure][0], args.count or measures[args.measure][1]
    with tempfile.TemporaryDirectory() as scratch:
        (folder := args.keep or Path(scratch)).mkdir(exist_ok=True)
        jobs = args.jobs or small_jobs(folder)
        command = [sys.executable, "-P", "-m", "vipscene_core.cli", "batch", str(jobs), "--count", str(count)]
        sys.exit(not measure(command, folder, count))


if __name__ == "__main__":
    main()
