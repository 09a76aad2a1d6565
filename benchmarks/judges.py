"""How often each metric prefers a sound room to two spoiled copies of it.

    python benchmarks/judges.py WORLD... [--vqa MODEL] [--judge MODEL [--judged-rooms N] [--top-down]] [--keep DIR]

Each world is a folder that was made from a prompt. In one copy the furniture is shuffled, and from the other the
things that the prompt names are removed. The copies go through refinement and repair, so collisions do not betray them.
"""

from __future__ import annotations

import argparse
import json
import math
import sys
import tempfile
from collections.abc import Iterator, Sequence
from pathlib import Path
from typing import Any

import numpy as np
import shapely
from scipy.stats import binomtest

import vipscene_core
from vipscene_core import catalogue
from vipscene_core.evaluation.cases import LOCAL, Case, ScoringSettings
from vipscene_core.evaluation.endpoint_judge import EndpointJudge
from vipscene_core.evaluation.local_model import LocalModel
from vipscene_core.evaluation.ranking import rank
from vipscene_core.evaluation.scoring import FIGURES, score
from vipscene_core.layout import FLOOR, Item, Layout
from vipscene_core.prompt.reading import read_prompt
from vipscene_core.runtime.devices import choose_device
from vipscene_core.sources.layout_file import read_layout

TRIES = 200  # spots for each piece of furniture; it takes the one where it overlaps least


def bearers(item: Item, layout: Layout) -> Iterator[Item]:
    """An object and all under it."""
    yield item
    for other in layout.objects:
        if other.id == item.support:
            yield from bearers(other, layout)


def shuffled(layout: Layout, rng: np.random.Generator) -> Layout:
    """All that stands on the floor goes to a random spot and yaw, with its load."""
    room, moved = max((room.polygon for room in layout.rooms), key=shapely.area), dict[Any, Item]()
    for item in sorted((i for i in layout.objects if i.support == FLOOR), key=lambda i: -i.footprint.area):
        taken = [each.footprint for each in moved.values() if catalogue.nearest(each.category).collides]
        free = room.difference(shapely.union_all(taken))
        spots = rng.uniform((*room.bounds[:2], -math.pi), (*room.bounds[2:], math.pi), (TRIES, 3)).tolist()
        options = [item.but(position=(x, y, 0.0), yaw=yaw) for x, y, yaw in spots]
        moved[item.id] = min(options, key=lambda option: round(option.footprint.difference(free).area, 4))

    def carried(item: Item) -> Item:
        *_, base = bearers(item, layout)
        if base.id not in moved:
            return item
        position = (moved[base.id].pose @ base.pose.inverse()).apply([item.position])[0]
        return item.but(position=tuple(position.tolist()), yaw=item.yaw + moved[base.id].yaw - base.yaw)

    return layout.but(objects=tuple(map(carried, layout.objects)))


def emptied(layout: Layout, prompt: str) -> Layout:
    """Without the kinds of thing that the prompt asks for, and their loads."""
    named = {kind for want in read_prompt(prompt).wants if want.count for kind in (want.category, *want.covers)}
    kept = (item for item in layout.objects if not any(each.category in named for each in bearers(item, layout)))
    return layout.but(objects=tuple(kept))


def case_of(world: Path, folder: Path) -> Case:
    record, layout = json.loads((world / "scene.json").read_text()), read_layout(world / "scene.json")
    prompt, worlds = record["source"]["prompt"], {"sound": world}
    spoiled = {"shuffled": shuffled(layout, np.random.default_rng(0)), "emptied": emptied(layout, prompt)}
    for name, copy in spoiled.items():
        worlds[name] = out = folder / f"{world.name}_{name}"
        if not out.exists():
            (source := out.with_suffix(".json")).write_text(copy.model_dump_json(exclude_none=True))
            result = vipscene_core.generate(source=source, out=out, seed=record["seed"], formats="sdf")
            print(f"{out.name}: {result.message}, of {len(layout.objects)}", file=sys.stderr, flush=True)
    return Case(prompt=prompt, worlds=worlds)


def line(title: str, values: Sequence[Sequence[float]]) -> str:
    """From (sound, shuffled, emptied) for each room. p is that of a one-sided sign test, without the ties."""
    cells = []
    for signs in np.sign(np.array(values, float)[:, :1] - np.array(values, float)[:, 1:]).T:
        won, tied, lost = (int((signs == sign).sum()) for sign in (1, 0, -1))
        chance = binomtest(won, won + lost, alternative="greater").pvalue if won + lost else 1
        cells += [f"{won}, {tied}, {lost}", f"{chance:.2g}"]
    return f"| {title} | {len(values)} | {' | '.join(cells)} |"


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("worlds", type=Path, nargs="+")
    parser.add_argument("--vqa")
    parser.add_argument("--judge")
    parser.add_argument("--judged-rooms", type=int, help="the judge sees only the first so many")
    parser.add_argument("--top-down", action="store_true")
    parser.add_argument("--keep", type=Path, help="leave the copies in this folder, and use those that are there")
    options = parser.parse_args()
    with tempfile.TemporaryDirectory() as scratch:
        (folder := options.keep or Path(scratch)).mkdir(parents=True, exist_ok=True)
        cases = score([case_of(world, folder) for world in options.worlds], ScoringSettings(vqa=options.vqa)).cases
    print("| Metric | Rooms | Shuffled: won, tied, lost | p | Named things removed | p |\n" + "|---" * 6 + "|")
    for key in ("similarity", "similarity_top_down", "vqa_score", "certified", "objects"):
        if key in cases[0].worlds[0]:
            print(line(FIGURES[key], [[row[key] for row in case.worlds] for case in cases]), flush=True)
    if not (name := options.judge):
        return
    judge = (
        LocalModel(name.removeprefix(LOCAL), choose_device("auto")) if name.startswith(LOCAL) else EndpointJudge(name)
    )
    for sight in ("fpv", "top_down")[: 1 + options.top_down]:
        values, title = [], FIGURES[f"{sight}_score"]
        for seed, case in enumerate(cases[: options.judged_rooms]):
            values.append(
                [each["score"] for each in rank(case.views, case.prompt, judge, sight=sight, seed=seed).scores]
            )
            print("so far:", line(title, values), file=sys.stderr, flush=True)
        print(line(title, values), flush=True)


if __name__ == "__main__":
    main()
