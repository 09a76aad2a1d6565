"""Running Gazebo headless and on loopback, for the benchmarks and the tests."""

from __future__ import annotations

import json
import os
import shutil
import signal
import subprocess
import sys
import tempfile
import threading
import uuid
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path
from typing import IO, Any

import psutil

ROOT = Path(__file__).parents[1]
EXAMPLES = ROOT / "examples" / "simulators"
TIME_LIMIT = 300  # seconds, for any one process
_UNTHROTTLED = ("-z", "1000000")
_SETTLING = 1.0  # simulated seconds that are not timed


def find_gz() -> Path | None:
    found = shutil.which("gz", path=ROOT / ".gazebo" / "bin") or shutil.which("gz")
    return Path(found) if found else None


def _cpu_seconds(pid: int) -> float:
    """Of a process and its children."""
    process = psutil.Process(pid)
    return float(sum(sum(each.cpu_times()[:2]) for each in (process, *process.children(recursive=True))))


class Gazebo:
    """A partition and a home of its own, with none of the user's resource paths."""

    def __init__(self, gz: Path, home: Path) -> None:
        self.tools, self._home = gz.parent, home
        self._environment = {
            "PATH": f"{self.tools}{os.pathsep}{os.defpath}",
            "HOME": str(home),
            "GZ_IP": "127.0.0.1",
            "GZ_PARTITION": uuid.uuid4().hex,
        }

    def run(self, tool: str, *arguments: object, given: str | None = None) -> subprocess.CompletedProcess[str]:
        command = [str(self.tools / tool), *map(str, arguments)]
        options: dict[str, Any] = {"env": self._environment, "cwd": self._home, "timeout": TIME_LIMIT}
        return subprocess.run(command, input=given, capture_output=True, text=True, check=False, **options)

    @contextmanager
    def _started(self, *arguments: object, output: int | IO[str]) -> Iterator[subprocess.Popen[str]]:
        command = [str(self.tools / "gz"), *map(str, arguments)]
        options: dict[str, Any] = {"env": self._environment, "cwd": self._home, "start_new_session": True}
        with subprocess.Popen(command, stdout=output, stderr=subprocess.STDOUT, text=True, **options) as process:

            def stop() -> None:
                with suppress(ProcessLookupError):
                    os.killpg(process.pid, signal.SIGKILL)

            (watchdog := threading.Timer(TIME_LIMIT, stop)).start()
            try:
                yield process
            finally:
                watchdog.cancel()
                stop()

    @contextmanager
    def server(self, sdf: Path, *options: str) -> Iterator[Path]:
        """Gives the file that its messages go to."""
        log = self._home / "server.log"
        with log.open("w") as output, self._started("sim", "-s", "-r", *options, sdf.absolute(), output=output):
            yield log

    def poses_after(self, sdf: Path, seconds: float) -> tuple[dict[str, dict[str, Any]], list[str]]:
        """By name, the poses of models in the world and of links in their models; and the errors printed."""
        listen = ("topic", "-e", "--json-output", "-t", "/world/vipscene/pose/info")
        with self.server(sdf, *_UNTHROTTLED) as log, self._started(*listen, output=subprocess.PIPE) as listener:
            for message in (json.loads(line) for line in listener.stdout or () if line.startswith("{")):
                if int(message["header"].get("stamp", {}).get("sec", 0)) >= seconds:
                    errors = [line for line in log.read_text().splitlines() if "Err" in line]
                    return {pose["name"]: pose for pose in message["pose"]}, errors
        raise RuntimeError(f"{sdf} did not run for {seconds} s:\n{log.read_text()[-2000:]}")

    def messages(self, sdf: Path, topic: str, count: int) -> list[dict[str, Any]]:
        """The first that are heard on a topic, with the sensors rendering."""
        listen = ("topic", "-e", "--json-output", "-n", count, "-t", topic)
        with self.server(sdf, "--headless-rendering"), self._started(*listen, output=subprocess.PIPE) as listener:
            return [json.loads(line) for line in listener.stdout or () if line.startswith("{")]

    def real_time_factor(self, sdf: Path, seconds: float = 5.0) -> float:
        """Simulated seconds for each CPU-second of all its threads, once it has started and settled."""
        serve = ("sim", "-s", "-r", *_UNTHROTTLED, sdf.absolute())
        listen = ("topic", "-e", "--json-output", "-t", "/world/vipscene/stats")
        with (
            self._started(*serve, output=subprocess.DEVNULL) as server,
            self._started(*listen, output=subprocess.PIPE) as listener,
        ):
            stamps = (json.loads(line).get("simTime", {}) for line in listener.stdout or () if line.startswith("{"))
            times = (int(stamp.get("sec", 0)) + stamp.get("nsec", 0) / 1e9 for stamp in stamps)
            readings = ((time, _cpu_seconds(server.pid)) for time in times if time >= _SETTLING)
            start, spent_before = next(readings, (0.0, 0.0))
            for time, spent in readings:
                if time >= start + seconds:
                    return (time - start) / (spent - spent_before)
        raise RuntimeError(f"{sdf} did not run for {seconds} s")

    def drive(self, world: Path, route: str | None = None) -> dict[str, Any]:
        """What the example reports, for the route that the other example plans unless one is given."""
        route = route or subprocess.check_output([sys.executable, EXAMPLES / "route.py", world], text=True)
        done = self.run("python3", EXAMPLES / "drive_gazebo.py", world.absolute(), given=route)
        if "arrived" not in done.stdout:
            raise RuntimeError(done.stdout + done.stderr)
        return dict(json.loads(done.stdout.splitlines()[-1]))


@contextmanager
def gazebo(gz: Path) -> Iterator[Gazebo]:
    with tempfile.TemporaryDirectory() as home:
        yield Gazebo(gz, Path(home))


def position(pose: dict[str, Any]) -> list[float]:
    """Gazebo's JSON leaves zeros out."""
    return [pose["position"].get(axis, 0.0) for axis in "xyz"]
