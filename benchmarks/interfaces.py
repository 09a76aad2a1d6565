"""Each kind of request, small and large, through warm Python, the command, the action and a batch of one.

VIPSCENE_PYTHON=$PWD/.venv/bin/python .venv-ros/run python3 benchmarks/interfaces.py [--only KIND...] [INPUTS]

A kind that needs a file is timed if one is given. Times are wall and CPU seconds, the latter of every process. Python
and the action have made the same world once before, except from footage, which each gets as a copy that no cache knows.
Spawning has only the action: see node.py.
"""

from __future__ import annotations

import argparse
import contextlib
import itertools
import json
import os
import secrets
import subprocess
import sys
import tempfile
import time
from collections.abc import Callable, Iterator
from pathlib import Path

import rclpy

from vipscene_core.worker.client import Worker
from vipscene_ros.settings import worker_environment, worker_python

sys.path.append(str(Path(__file__).parents[1] / "tests" / "vipscene_ros" / "with_ros"))
from harness import Server, stay_on_loopback

Fields = dict[str, str]
"""Of a request. With `world`, it is one to certify."""

ROOM, FLOOR = "a kitchen", "an office floor with 20 offices"
PROMPTED: dict[str, tuple[Fields, Fields]] = {
    "prompt": ({"prompt": ROOM}, {"prompt": "a hall with 500 chairs"}),
    "building": ({"prompt": "a two-bedroom flat"}, {"prompt": FLOOR}),
    "tasks": ({"prompt": ROOM, "tasks": "pointnav=20,pick=5"}, {"prompt": FLOOR, "tasks": "pointnav=500,pick=50"}),
    "people": ({"prompt": ROOM, "people": "1"}, {"prompt": FLOOR, "people": "20"}),
}
FOOTAGE = ("photo", "video")
GIVEN = ("layout", "map", "scan", *FOOTAGE, "world")
SEED = 1


def _cpu_seconds() -> float:
    """Of this process and all its descendants, alive or ended."""
    parents, ticks = {}, {}
    for file in Path("/proc").glob("[0-9]*/stat"):
        with contextlib.suppress(OSError):
            process, status = int(file.parent.name), file.read_text().rpartition(")")[2].split()
            parents[process], ticks[process] = int(status[1]), sum(map(int, status[11:15]))
    family = [os.getpid()]
    for member in family:
        family += [child for child, parent in parents.items() if parent == member]
    return sum(ticks[member] for member in family) / os.sysconf("SC_CLK_TCK")


class Interfaces:
    """Each method makes the world at `out`, or certifies the one that is named."""

    def __init__(self, server: Server) -> None:
        self._server, self._python = server, worker_python("")
        self.worker = Worker(self._python, worker_environment())

    def _run(self, *arguments: object) -> None:
        command = [self._python, "-m", "vipscene_core.cli", *map(str, arguments)]
        done = subprocess.run(command, env=worker_environment(), capture_output=True, text=True, check=False)
        if done.returncode > 1:
            raise RuntimeError(done.stderr)

    def python(self, fields: Fields, out: Path) -> None:
        if "world" in fields:
            self.worker.call("certify", fields | {"require_access": False})
        else:
            self.worker.call("generate", fields | {"seed": SEED, "out": out})

    def command(self, fields: Fields, out: Path) -> None:
        if "world" in fields:
            return self._run("certify", fields["world"])
        flags = [f"--{name.replace('source', 'from')}={value}" for name, value in fields.items() if name != "prompt"]
        return self._run("generate", fields.get("prompt", ""), *flags, "--seed", SEED, "--out", out)

    def action(self, fields: Fields, out: Path) -> None:
        if "world" in fields:
            goal = self._server.client.send("certify_world", **fields)
        else:
            goal = self._server.generate(**fields, seed=SEED, out=out.name)
        if (result := goal.result()).exit_status > 1:
            raise RuntimeError(result.message)

    def batch(self, fields: Fields, out: Path) -> None:
        (jobs := out.with_suffix(".json")).write_text(json.dumps([fields | {"seed": SEED}]))
        self._run("batch", jobs, "--workers", 1, "--out", out)


def _unseen(footage: str, out: Path) -> str:
    """A copy with a few more bytes at its end, which decoders ignore."""
    copy = out.with_suffix(Path(footage).suffix)
    copy.write_bytes(Path(footage).read_bytes() + secrets.token_bytes(4))
    return str(copy)


def _timed(interface: Callable[[Fields, Path], None], fields: Fields, out: Path) -> str:
    spent, start = _cpu_seconds(), time.monotonic()
    interface(fields, out)
    return f"{time.monotonic() - start:.2f} / {_cpu_seconds() - spent:.2f}"


def _requests(kind: str, files: list[Path], interfaces: Interfaces, outs: Iterator[Path]) -> Iterator[Fields]:
    if kind == "edit":
        for prompt in (ROOM, FLOOR):
            interfaces.python({"prompt": prompt}, before := next(outs))
            yield {"prompt": "add a chair", "source": str(before / "scene.json")}
    yield from PROMPTED.get(kind, ())
    yield from ({"world" if kind == "world" else "source": str(file.absolute())} for file in files)


def _row(kind: str, fields: Fields, interfaces: Interfaces, outs: Iterator[Path]) -> Iterator[str]:
    for interface in (interfaces.python, interfaces.command, interfaces.action, interfaces.batch):
        out = next(outs)
        if kind in FOOTAGE:
            yield _timed(interface, {"source": _unseen(fields["source"], out)}, out)
        elif kind == "world" and interface == interfaces.batch:
            yield ""
        else:
            if interface in (interfaces.python, interfaces.action):
                interface(fields, next(outs))
            yield _timed(interface, fields, out)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    kinds = [*PROMPTED, "edit", *GIVEN]
    parser.add_argument("--only", nargs="+", choices=kinds, default=kinds)
    for kind in GIVEN:
        parser.add_argument(f"--{kind}", nargs="+", type=Path, default=[], metavar="FILE")
    args = parser.parse_args()
    stay_on_loopback()
    rclpy.init()
    with tempfile.TemporaryDirectory() as scratch, Server(Path(scratch), input_root="/") as server:
        interfaces, outs = Interfaces(server.ready()), (Path(scratch, f"world_{n}") for n in itertools.count())
        print("| Kind | Request | Python | Command | Action | Batch |\n" + "|---" * 6 + "|")
        with contextlib.closing(interfaces.worker):
            for kind in args.only:
                for fields in _requests(kind, getattr(args, kind, []), interfaces, outs):
                    asked = ", ".join(Path(value).name for value in fields.values())
                    print(f"| {kind} | {asked} | {' | '.join(_row(kind, fields, interfaces, outs))} |", flush=True)


if __name__ == "__main__":
    main()
