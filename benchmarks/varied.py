"""The varied worlds on which the simulators and the validator are measured."""

from __future__ import annotations

import argparse
import tempfile
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

import vipscene_core

PROMPTS = (
    "a bedroom",
    "a kitchen",
    "a living room",
    "a bathroom",
    "a home office",
    "a dining room",
    "a child's bedroom",
    "a warehouse",
    "a classroom",
    "a garden patio",
)


def add_options(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("--count", type=int, default=30, help="of worlds")
    parser.add_argument("--keep", type=Path, help="leave the worlds in this folder, and use those that are there")


@contextmanager
def worlds_folder(keep: Path | None) -> Iterator[Path]:
    with tempfile.TemporaryDirectory() as scratch:
        yield keep or Path(scratch)


def varied_worlds(folder: Path, count: int, bodies: str = "dynamic") -> Iterator[Path]:
    for seed in range(count):
        prompt = PROMPTS[seed % len(PROMPTS)]
        world = folder / f"{bodies}_{seed:02}_{prompt.split()[-1]}"
        if not world.exists():
            vipscene_core.generate(prompt, out=world, seed=seed, bodies=bodies, allow_unmet=True)
        yield world
