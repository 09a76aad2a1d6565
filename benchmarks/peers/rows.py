"""The rows of the table, each yielding its lines. Nothing heavy is imported: a child would inherit its memory."""

from __future__ import annotations

import sys
from collections import Counter
from collections.abc import Callable, Iterator, Mapping, Sequence
from dataclasses import dataclass
from functools import cached_property
from pathlib import Path
from statistics import mean
from typing import Any

from benchmarks.peers.process import Run, run

_FEW, _MANY = 100, 1000
_SAME_RMSE = 1.05  # Open3D may also tilt an object, which lets it follow the noise a little closer


def _ours(*arguments: object, **variables: str) -> Run:
    return run(sys.executable, "-m", "benchmarks.peers.ours", *arguments, **variables)


@dataclass
class Bench:
    """The settings, and the runs that two rows share."""

    scratch: Path
    peers: str
    seed: int
    kitchens: int
    given_clip: Path | None

    def theirs(self, *arguments: object, **variables: str) -> Run:
        return run(self.peers, "-m", "benchmarks.peers.theirs", *arguments, **variables)

    @cached_property
    def icp_problem(self) -> Path:
        _ours("icp_problem", path := self.scratch / "icp.npz", self.seed)
        return path

    @cached_property
    def open3d(self) -> Run:
        return self.theirs("icp", self.icp_problem)

    @cached_property
    def halls(self) -> list[Run]:
        return [_ours("growth", count, self.seed) for count in (_FEW, _MANY)]

    @cached_property
    def clip(self) -> Path:
        if self.given_clip is None:
            _ours("film", self.scratch / "clip.mp4")
        return self.given_clip or self.scratch / "clip.mp4"

    def world(self, seed: int) -> Run:
        return _ours("world", self.clip, seed, VIPSCENE_HOME=str(self.scratch / "home"))

    @cached_property
    def first_world(self) -> Run:
        _ours("fresh_home", self.scratch / "home")
        return self.world(self.seed)


def _verdict(figure: str, target: str, is_met: bool) -> str:
    return f"=> {figure}; target {target}: {'met' if is_met else 'NOT MET'}"


def _as_fast(ours: float, theirs: float, target: float, is_sound: bool = True) -> str:
    return _verdict(f"{theirs / ours:.2f} times as fast", f"{target:g}", is_sound and theirs / ours >= target)


def _stages(runs: Sequence[Mapping[str, float]]) -> str:
    totals = sum(map(Counter, runs), Counter[str]())
    return ", ".join(f"{stage} {seconds / len(runs):.2f}" for stage, seconds in totals.items())


def kitchen(bench: Bench) -> Iterator[str]:
    """a certified kitchen with all default files, warm, beside scene-synthesizer's kitchen with its URDF"""
    ours, theirs = (work("kitchens", bench.seed, bench.kitchens) for work in (_ours, bench.theirs))
    seconds, lean = [], _ours("kitchens", bench.seed, bench.kitchens, "sdf,urdf")
    for name, done in (("vipscene", ours), ("vipscene, SDF and URDF alone", lean), ("scene-synthesizer", theirs)):
        made = done.answer
        seconds.append(mean(sum(each["cpu"].values()) for each in made))
        objects = mean(each["objects"] for each in made)
        yield f"{name}: {seconds[-1]:.2f} s, {done.megabytes:.0f} MB; mean of {len(made)} with {objects:.0f} objects"
        yield f"  {_stages([each['cpu'] for each in made])}"
    for spent, done, target in ((seconds[0], ours, 6), (seconds[1], lean, 10)):
        yield _as_fast(spent, seconds[2], target, all(each["certified"] for each in done.answer))


def _icp(bench: Bench, device: str, clock: str, target: float) -> Iterator[str]:
    ours = _ours("icp", bench.icp_problem, device)
    if ours.answer is None:
        yield "not measured: there is no CUDA device"
        return

    def line(name: str, found: Mapping[str, Any], done: Run) -> str:
        rmse = f"mean RMSE of each object's best fit {1000 * found['rmse']:.1f} mm"
        return f"{name}: {found[clock]:.3f} s, {done.megabytes:.0f} MB; {rmse}"

    theirs = bench.open3d.answer
    yield line("Open3D", theirs, bench.open3d)
    found = ours.answer["staged"]
    yield line("vipscene, which drops all but ten starts after a coarse fit", found, ours)
    yield line("  with every start on all points, as Open3D does", ours.answer["whole"], ours)
    yield _as_fast(found[clock], theirs[clock], target, found["rmse"] <= _SAME_RMSE * theirs["rmse"])


def icp(bench: Bench) -> Iterator[str]:
    """20 objects against 10 candidates from 4 starts, beside a loop over Open3D's registration_icp"""
    return _icp(bench, "cpu", "cpu", 2)


def cuda(bench: Bench) -> Iterator[str]:
    """the same on CUDA, in wall time"""
    return _icp(bench, "cuda", "wall", 20)


def _growth(bench: Bench, stage: str) -> Iterator[str]:
    for done in bench.halls:
        found = done.answer
        verdict = f"fails {', '.join(found['failed'])} before any repair" if found["failed"] else "certified"
        yield f"{found['objects']} objects: {found[stage]:.2f} s, {done.megabytes:.0f} MB; {verdict}"
    few, many = (done.answer[stage] for done in bench.halls)
    yield _verdict(f"{many / few:.1f} times the time", "15 at most", many / few <= 15)


def refinement(bench: Bench) -> Iterator[str]:
    """settling and refining 1,000 objects, beside 100"""
    return _growth(bench, "refinement")


def certificate(bench: Bench) -> Iterator[str]:
    """the certificate for 1,000 free objects, beside 100"""
    return _growth(bench, "certificate")


def _world(name: str, done: Run) -> Iterator[str]:
    found = done.answer
    verdict = f"{found['objects']} objects, {'certified' if found['certified'] else 'not certified'}"
    yield f"{name}: {done.cpu:.1f} s ({done.wall:.1f} s of wall time), {done.megabytes:.0f} MB; {verdict}"
    yield f"  {_stages([found['cpu']])}"
    yield f"  wall time: {_stages([found['wall']])}"


def clip(bench: Bench) -> Iterator[str]:
    """a clip to a world from a cold start, beside COLMAP's sparse reconstruction of it at 5 fps"""
    yield from _world("vipscene", ours := bench.first_world)
    (folder := bench.scratch / "frames").mkdir()
    count, theirs = _ours("frames", bench.clip, folder).answer, bench.theirs("colmap", folder)
    registered = f"{theirs.answer['registered']} of {count} frames registered"
    yield f"COLMAP: {theirs.cpu:.1f} s ({theirs.wall:.1f} s of wall time), {theirs.megabytes:.0f} MB; {registered}"
    yield f"  {_stages([theirs.answer['cpu']])}"
    yield _as_fast(ours.cpu, theirs.cpu, 1.25, ours.answer["certified"])


def second(bench: Bench) -> Iterator[str]:
    """a second world from the same footage with another seed, beside the first, both from a cold start"""
    yield from _world("first", first := bench.first_world)
    yield from _world("second", again := bench.world(bench.seed + 1))
    yield _as_fast(again.cpu, first.cpu, 10, again.answer["certified"])


def start(bench: Bench) -> Iterator[str]:
    """the command's help and its refusals, beside importing torch; each the median of three"""

    def median(*command: object, status: int = 0) -> Run:
        return sorted((run(*command, status=status) for _ in range(3)), key=lambda done: done.cpu)[1]

    torch, command = median(sys.executable, "-c", "import torch"), Path(sys.executable).with_name("vipscene")
    yield f"import torch: {torch.cpu:.2f} s, {torch.megabytes:.0f} MB"
    generate = command, "generate", "--out", bench.scratch / "refused"
    cases = {"--help": median(command, "--help"), "a bad argument": median(*generate, "a den", "--seed=-5", status=2)}
    for name in ("broken.mp4", "broken.json"):
        (bench.scratch / name).write_text("not what its name says")
        cases[name] = median(*generate, "--from", bench.scratch / name, status=2)
    for name, done in cases.items():
        yield f"{name}: {done.cpu:.2f} s, {done.megabytes:.0f} MB {_as_fast(done.cpu, torch.cpu, 3)}"


ROWS: dict[str, Callable[[Bench], Iterator[str]]] = {
    row.__name__: row for row in (kitchen, icp, cuda, refinement, certificate, clip, second, start)
}
