"""What Gazebo does with a case, and what the certificate says of it."""

from __future__ import annotations

import json
import re
import resource
import signal
import subprocess
import tempfile
import uuid
from concurrent.futures import ProcessPoolExecutor
from concurrent.futures.process import BrokenProcessPool
from pathlib import Path
from typing import NamedTuple

from benchmarks.agreement.cases import Case
from sim_export import certify
from sim_export.errors import BadInputError

STILL, MOVES, NOT_LOADED, TOO_SLOW = "still", "moves", "does not load", "too slow"
_CPU_SECONDS = 60
_PLUGIN = re.compile(rb"<!--.*?-->|<plugin\b[^>]*/>|<plugin\b.*?</plugin>", re.DOTALL)
_THROTTLE = re.compile(rb"(?<=<real_time_factor>)[^<]*")
_LOST_FILE = re.compile(r"Failed to load (mesh|heightmap)|Unable to (find|load) (file|mesh|uri)")


class Outcome(NamedTuple):
    verdict: str
    detail: str = ""
    unseen: str = ""
    """The failed checks that running the world cannot show, such as two fixed models that overlap."""


def _limit_cpu() -> None:
    resource.setrlimit(resource.RLIMIT_CORE, (0, 0))
    resource.setrlimit(resource.RLIMIT_CPU, (_CPU_SECONDS, _CPU_SECONDS))


def _gazebo_log(case: Case, gz: Path) -> tuple[int, str]:
    """The world's own plugins are taken out: they drive and render, and the certificate is of passive physics."""
    with tempfile.TemporaryDirectory() as home:
        passive = Path(home) / "world.sdf"
        passive.write_bytes(_THROTTLE.sub(b"0", _PLUGIN.sub(b"", case.world.read_bytes())))
        environment = {
            "PATH": str(gz.parent),
            "HOME": home,
            "GZ_IP": "127.0.0.1",
            "GZ_PARTITION": uuid.uuid4().hex,
            "GZ_SIM_RESOURCE_PATH": ":".join(map(str, case.resource_paths)),
        }
        command = [gz.parent / "python3", Path(__file__).with_name("probe.py"), passive]
        done = subprocess.run(
            command, env=environment, cwd=home, capture_output=True, preexec_fn=_limit_cpu, timeout=1800, check=False
        )
    return done.returncode, re.sub(r"\x1b\[[\d;]*m", "", (done.stderr[:50_000] + done.stdout).decode(errors="replace"))


def in_gazebo(case: Case, gz: Path, cache: Path) -> Outcome:
    """It loads if it runs and has lost no file. Each case is run once, and what Gazebo printed is kept in `cache`."""
    kept = cache / f"{case.name}.json"
    if not kept.exists():
        kept.parent.mkdir(parents=True, exist_ok=True)
        kept.write_text(json.dumps(_gazebo_log(case, gz)))
    status, log = json.loads(kept.read_text())
    if status == -signal.SIGKILL:
        return Outcome(TOO_SLOW)
    outcome = re.search(r"^OUTCOME (.*)", log, re.MULTILINE)
    if not outcome or _LOST_FILE.search(log):
        errors = (line for line in log.splitlines() if "[Err]" in line or _LOST_FILE.search(line))
        return Outcome(NOT_LOADED, next(errors, f"exit status {status}"))
    moved = json.loads(outcome[1])["moved"]
    return Outcome(MOVES, moved) if moved else Outcome(STILL)


def _certified(case: Case) -> Outcome:
    try:
        certificate = certify(case.world, resource_paths=case.resource_paths)
    except BadInputError as error:
        return Outcome(NOT_LOADED, str(error))
    for check, verdict in (("loaded", NOT_LOADED), ("stability", MOVES)):
        if offenders := certificate.checks[check].offenders:
            return Outcome(verdict, f"{offenders[0].models[0]}: {offenders[0].reason}")
    joints = certificate.checks["joints"]
    if joints.worst and joints.limit and joints.worst > joints.limit:
        return Outcome(MOVES, f"a joint travels {joints.worst:.2f}")
    for finding in joints.offenders:
        if "moves by itself" in finding.reason:
            return Outcome(MOVES, f"{finding.models[0]}: {finding.reason}")
    return Outcome(STILL, unseen=", ".join(certificate.failed))


def in_certificate(case: Case) -> Outcome:
    """Loaded, Stability and the travel of joints. A crash is a verdict of its own, which agrees with nothing."""
    with ProcessPoolExecutor(1, initializer=_limit_cpu) as process:
        try:
            return process.submit(_certified, case).result()
        except BrokenProcessPool:
            return Outcome("no verdict", f"it crashed, or took over {_CPU_SECONDS} CPU-seconds")
        except Exception as error:
            return Outcome("no verdict", repr(error))
