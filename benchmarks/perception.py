"""Footage to layout: the time, the memory and, where there is truth, the accuracy of `observe`.

    python benchmarks/perception.py [--scorer SCORE.py] [--out DIR] FOOTAGE...

Each clip runs in a fresh process, so its figures include the imports and the loading of the models. A clip is scored
if a truth.json lies beside it and a scorer is given: a script that takes LAYOUT TRUTH and prints JSON with `hits`,
`extra`, `missed` and `f1`. A refusal misses everything.
"""

from __future__ import annotations

import argparse
import json
import multiprocessing
import resource
import subprocess
import sys
import tempfile
import time
from collections import Counter
from concurrent.futures import ProcessPoolExecutor
from pathlib import Path

from sim_export.errors import BadInputError
from vipscene_core.layout import Layout
from vipscene_core.observe import observe


def measure(source: Path, out: Path) -> tuple[float, float, str]:
    """Write the layout. Gives CPU-seconds, peak gigabytes, and what was found or why nothing was."""
    try:
        layout = observe(source).layout
        counts = Counter(item.category for item in layout.objects)
        outcome = ", ".join(f"{count} {category}" for category, count in counts.items())
    except BadInputError as error:
        layout, outcome = Layout(objects=()), "refused" + str(error).removeprefix(str(source)).partition(". ")[0]
    out.write_text(layout.model_dump_json(indent=1, exclude_none=True))
    return time.process_time(), resource.getrusage(resource.RUSAGE_SELF).ru_maxrss / 1e6, outcome


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("footage", type=Path, nargs="+")
    parser.add_argument("--scorer", type=Path)
    parser.add_argument("--out", type=Path, help="a folder in which to keep the layouts")
    options = parser.parse_args()
    print("| Footage | CPU s | GB | Hits, extra, missed | F1 | Found |\n|---|---|---|---|---|---|")
    fresh = ProcessPoolExecutor(1, multiprocessing.get_context("spawn"), max_tasks_per_child=1)
    with tempfile.TemporaryDirectory() as scratch, fresh:
        folder = options.out or Path(scratch)
        folder.mkdir(parents=True, exist_ok=True)
        for source in options.footage:
            layout, truth = folder / f"{source.parent.name}_{source.stem}.json", source.parent / "truth.json"
            seconds, gigabytes, outcome = fresh.submit(measure, source, layout).result()
            accuracy = " | "
            if options.scorer and truth.is_file():
                score = json.loads(subprocess.check_output([sys.executable, options.scorer, layout, truth]))
                accuracy = "{hits}, {extra}, {missed} | {f1:.2f}".format(**score)
            name = f"{source.parent.name}/{source.name}"
            print(f"| {name} | {seconds:.0f} | {gigabytes:.1f} | {accuracy} | {outcome} |", flush=True)


if __name__ == "__main__":
    main()
