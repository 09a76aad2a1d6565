"""The node under load, with a real Gazebo, and on footage. Runs in ROS's Python, after tools/setup-ros.sh:

VIPSCENE_PYTHON=$PWD/.venv/bin/python .venv-ros/run python3 benchmarks/node.py stress [--goals 200]
... spawn SOURCE...    one goal for each layout file or prompt, into a headless Gazebo (`gz` on PATH)
... footage PATH       two cancelled goals and a whole one from a video, or a folder of frames or RGB-D
"""

from __future__ import annotations

import argparse
import contextlib
import json
import math
import os
import random
import signal
import statistics
import subprocess
import sys
import tempfile
import threading
import time
from collections import Counter
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path
from typing import Any

import rclpy
from action_msgs.msg import GoalStatus

from vipscene_ros.client import SceneClient
from vipscene_ros.spawning.gz_command import publish

sys.path.append(str(Path(__file__).parents[1] / "tests" / "vipscene_ros" / "with_ros"))
from harness import Server, Stage, layout, megabytes, stay_on_loopback

CLIENTS, KILLS = 4, 8


def one_goal(client: SceneClient, root: Path, source: str, number: int, cancel_times: list[float]) -> str:
    """Send a goal, perhaps a bad one, perhaps to be cancelled, and name its answer if that is the right one."""
    rng, out, stages = random.Random(number), root / f"goal_{number}", []
    bad, cancelled = rng.random() < 0.1, False
    fields = {"source": source, "seed": number, "out": out.name, "formats": "sdf", "bodies": "bad" if bad else "mixed"}
    goal = client.send("generate_scene", lambda stage, _: stages.append(stage), **fields)
    if rng.random() < 0.25:
        if rng.random() < 0.6:
            client.spin_until(lambda: goal.done or set(stages) - {"queued"})
        client.spin_until(lambda: goal.done, rng.uniform(0, 0.15))
        start = time.monotonic()
        if cancelled := goal.cancel():
            goal.result()
            cancel_times.append(time.monotonic() - start)
    if not client.spin_until(lambda: goal.done, 600):
        return "WRONG: no answer"
    result, status = goal.result(), goal.status
    if status == GoalStatus.STATUS_SUCCEEDED and not (cancelled or bad):
        if result.folder == str(out) and json.loads((out / "scene.json").read_text())["seed"] == result.seed == number:
            return "succeeded"
    elif not out.exists():
        if cancelled and status == GoalStatus.STATUS_CANCELED:
            return "cancelled"
        if status == GoalStatus.STATUS_ABORTED and not cancelled and ("bodies" if bad else "killed") in result.message:
            return "refused" if bad else "aborted by a kill"
    return f"WRONG: goal {number}, status {status}, {result.message}"


def stress(folder: Path, goals: int) -> bool:
    source, answers, cancel_times, memory = layout(folder / "room.json"), list[str](), list[float](), list[float]()
    with Server(folder, input_root=str(folder), workers=2, result_timeout=10) as server:
        server.ready()
        kills, recording = set(random.Random(0).sample(range(goals), min(KILLS, goals))), threading.Lock()

        def run_client(first: int) -> None:
            client = SceneClient(rclpy.create_node(f"client_{first}", namespace=server.namespace))
            for number in range(first, goals, CLIENTS):
                answer = one_goal(client, server.root, source, number, cancel_times)
                with recording:
                    answers.append(answer)
                    memory.append(megabytes(server.process.pid))
                if number in kills and (workers := server.workers()):
                    with contextlib.suppress(ProcessLookupError):
                        os.kill(random.Random(number).choice(workers), signal.SIGKILL)

        with ThreadPoolExecutor(CLIENTS) as clients:
            list(clients.map(run_client, range(CLIENTS)))
        counts, left = Counter(answers), server.written()
        concluded = Counter(line.split("Goal ")[1][:8] for line in server.log.splitlines() if "]: Goal " in line)
    print(f"{goals} goals from {CLIENTS} clients, {len(kills)} worker kills: {dict(counts)}")
    print(f"answers logged by the node: {concluded.total()} for {len(concluded)} goals; entries on disk: {len(left)}")
    print(f"slowest of {len(cancel_times)} cancels: {max(cancel_times, default=0):.2f} s")
    print("node MB after each fifth:", *(f"{memory[goals * fifth // 5 - 1]:.1f}" for fifth in range(1, 6)))
    right = not any(answer.startswith("WRONG") for answer in counts)
    return right and len(left) == counts["succeeded"] and concluded.total() == len(concluded) == goals


def _asked(source: str) -> dict[str, Any]:
    return {"source": str(Path(source).absolute())} if Path(source).exists() else {"prompt": source}


def loading_time(world: str, folder: Path) -> float:
    """Seconds from starting a Gazebo of its own on a world.sdf until that has taken one step and ended."""
    start = time.monotonic()
    command, apart = ["gz", "sim", "-s", "-r", "--iterations", "1", world], {"GZ_PARTITION": folder.name}
    subprocess.run(command, env=os.environ | apart, capture_output=True, check=True)
    return time.monotonic() - start


def spawn(folder: Path, sources: list[str]) -> bool:
    sound, ratios = True, []
    with Stage(folder) as stage, Server(folder, input_root="/") as server:
        server.ready()
        for seed, source in enumerate(sources):
            began, start = dict[str, float](), time.monotonic()
            heard = lambda name, _, began=began: began.setdefault(name, time.monotonic())  # noqa: E731
            made = server.generate(seed=seed, spawn=True, robot="rover", progress=heard, **_asked(source)).result()
            end = time.monotonic()
            if made.exit_status:
                print(f"{source}: {made.message}")
                return False
            stage.let_pass(1)
            at = stage.positions()
            places = {each.id: each.pose.position for each in made.objects}
            drift = max(math.dist(at[name], (p.x, p.y, p.z)) for name, p in places.items())
            off = math.dist(at["rover"][:2], (made.start_pose.position.x, made.start_pose.position.y))
            drives = stage.drives(0.1)
            publish("/wheels", "Twist")
            spawning, alone = end - began["spawn"], loading_time(made.world_sdf, folder)
            ratios.append(spawning / alone)
            print(
                f"{Path(source).name}: {len(places)} objects, ready in {end - start:.1f} s, of which spawning "
                f"{spawning:.1f} s, against {alone:.1f} s for Gazebo to load it: {ratios[-1]:.2f} times; "
                f"after 1 s they are at most {drift * 1000:.1f} mm from their places, "
                f"the robot {off * 1000:.0f} mm from its start; it drives: {drives}"
            )
            sound &= drives and drift < 0.01 and off < 0.05
    print(f"spawning against loading: median {statistics.median(ratios):.2f} times, most {max(ratios):.2f}")
    return sound


def footage(folder: Path, source: str) -> bool:
    with Server(folder, trusted_input=str(Path(source).absolute())) as server:
        server.ready()
        for after in (2, 12):  # while models are imported, and while they run
            goal = server.generate(seed=0, **_asked(source))
            server.client.spin_until(lambda: False, after)
            start, accepted = time.monotonic(), goal.cancel()
            goal.result()
            print(
                f"cancel after {after} s: {accepted}, in {time.monotonic() - start:.2f} s, leaving {server.written()}"
            )
        start, stages = time.monotonic(), dict[str, float]()
        made = server.generate(seed=0, progress=stages.__setitem__, **_asked(source)).result()
    print(f"{made.message} in {time.monotonic() - start:.0f} s; stages: {', '.join(stages)}")
    print(*(each.category for each in made.objects), sep=", ")
    return bool(made.exit_status == 0)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("measure", choices=["stress", "spawn", "footage"])
    parser.add_argument("sources", nargs="*")
    parser.add_argument("--goals", type=int, default=200)
    parser.add_argument("--keep", type=Path, help="leave the worlds and the logs in this new folder")
    args = parser.parse_args()
    if args.measure != "stress" and not args.sources:
        parser.error(f"{args.measure} needs a source")
    stay_on_loopback()
    rclpy.init()
    with tempfile.TemporaryDirectory() as scratch:
        (folder := (args.keep or Path(scratch)).absolute()).mkdir(exist_ok=True)
        if args.measure == "stress":
            passed = stress(folder, args.goals)
        else:
            passed = spawn(folder, args.sources) if args.measure == "spawn" else footage(folder, args.sources[0])
    sys.exit(not passed)


if __name__ == "__main__":
    main()
