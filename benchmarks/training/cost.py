"""What 100 episodes add to the CPU time of making a world, in a process that has already made one.

python -m benchmarks.training.cost [PROMPT ...]
"""

from __future__ import annotations

import sys
import tempfile
import time
from collections import defaultdict
from pathlib import Path

import vipscene_core

PROMPTS = ("a bedroom", "a kitchen", "a two-bedroom flat", "an open-plan office with twelve desks")
TASKS = "pointnav=35,objectnav=35,pick=10,place=10,open=10"


def seconds_by_stage(prompt: str) -> tuple[dict[str, float], str]:
    """With the result's message."""
    spent, latest = defaultdict[str, float](float), ("read", time.process_time())

    def progress(stage: str, _: float) -> None:
        nonlocal latest
        now = time.process_time()
        spent[latest[0]] += now - latest[1]
        latest = stage, now

    with tempfile.TemporaryDirectory() as scratch:
        result = vipscene_core.generate(prompt, out=Path(scratch) / "world", seed=1, tasks=TASKS, progress=progress)
    return spent, result.message


if __name__ == "__main__":
    seconds_by_stage("a hallway")
    for each in sys.argv[1:] or PROMPTS:
        seconds, message = seconds_by_stage(each)
        tasks, world = seconds.pop("tasks"), sum(seconds.values())
        print(f"{each}: {tasks:.2f} s on {world:.1f} s, or {tasks / world:.0%}. {message}")
