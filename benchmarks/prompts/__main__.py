"""Make a world from each prompt of some sets, and hold it to expectations that were written apart from the reader.

python -m benchmarks.prompts SET.jsonl... [--clutter dense] [--every N] [--models language=NAME] [--keep DIR]

expectations.py gives the format. A prompt that is refused misses everything, and the refusal counts as its report.

The sets here were written and labelled by models. tuning.jsonl guided the reader from the start. typed_1.jsonl and
typed_2.jsonl were written without sight of the code, and each has guided changes since it was first scored.
typed_3.jsonl was written in the same way, and has guided no change.
"""

from __future__ import annotations

import argparse
import json
import math
import statistics
import tempfile
import time
from collections import defaultdict
from dataclasses import replace
from pathlib import Path
from typing import Any

from PIL import Image

import vipscene_core
from benchmarks.prompts.expectations import Verdict, verdicts


def contact_sheet(previews: list[Path], path: Path, columns: int = 5, side: tuple[int, int] = (400, 300)) -> None:
    sheet = Image.new("RGB", (columns * side[0], math.ceil(len(previews) / columns) * side[1]), "white")
    for index, preview in enumerate(previews):
        image = Image.open(preview)
        cell = image.crop((0, 0, image.height * 4 // 3, image.height)).resize(side, Image.Resampling.LANCZOS)
        sheet.paste(cell, (index % columns * side[0], index // columns * side[1]))
    sheet.save(path)


def _arguments() -> argparse.Namespace:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("files", type=Path, nargs="+")
    parser.add_argument("--clutter")
    parser.add_argument("--bodies")
    parser.add_argument("--models")
    parser.add_argument("--formats", default="sdf")
    parser.add_argument("--seed", type=int, default=0)
    parser.add_argument("--every", type=int, default=1, help="take every Nth prompt")
    parser.add_argument("--keep", type=Path, help="leave the worlds in this folder")
    parser.add_argument("--sheet", type=Path, help="write a contact sheet; needs --formats sdf,preview")
    return parser.parse_args()


def _judged(line: dict[str, Any], out: Path, fields: dict[str, Any]) -> tuple[list[Verdict], bool, list[str]]:
    """The verdicts, whether the world was certified, and what it reported."""
    try:
        result = vipscene_core.generate(line["prompt"], out=out, overwrite=True, **fields)
    except vipscene_core.VipsceneError as error:
        nothing = verdicts(line, {"objects": [], "rooms": [], "unmet": []})
        return [replace(each, met=False, is_reported=True) for each in nothing], False, [f"refused: {error}"]
    return list(verdicts(line, dict(result.scene))), result.certified, result.unmet


def _summary(name: str, found: list[Verdict]) -> str:
    shares = []
    for kind in ("counts", "relations"):
        met = [each.met for each in found if each.kind == kind]
        shares.append(f"{kind} {sum(met)} of {len(met)} ({sum(met) / max(len(met), 1):.1%})")
    silent = sum(not (each.met or each.is_reported) for each in found)
    return f"{name}: {', '.join(shares)}, {silent} misses unreported"


def main() -> None:
    args = _arguments()
    lines = [json.loads(line) for path in args.files for line in path.read_text().splitlines() if line.strip()]
    fields = {key: value for key in ("clutter", "bodies", "models", "formats") if (value := getattr(args, key))}
    by_kind: dict[str, list[Verdict]] = defaultdict(list)
    certified, seconds = [], []
    with tempfile.TemporaryDirectory() as scratch:
        folder = args.keep or Path(scratch)
        for number, line in list(enumerate(lines))[:: args.every]:
            start = time.process_time()
            found, is_certified, unmet = _judged(line, folder / f"{number:03}", fields | {"seed": args.seed + number})
            seconds.append(time.process_time() - start)
            certified.append(is_certified)
            by_kind[line["kind"]] += found
            faults = [each.text + " UNREPORTED" * (not each.is_reported) for each in found if not each.met]
            if faults := faults + ["NOT CERTIFIED"] * (not is_certified):
                print(
                    f"{number}: {line['prompt']}\n  missed: {'; '.join(faults)}\n  told: {'; '.join(unmet)}", flush=True
                )
        if args.sheet:
            contact_sheet(sorted(folder.glob("*/preview.png")), args.sheet)
    for kind, found in by_kind.items():
        print(_summary(kind, found))
    print(_summary("all", [each for found in by_kind.values() for each in found]))
    print(f"certified: {sum(certified)} of {len(certified)}")
    print(f"CPU seconds a world: median {statistics.median(seconds):.1f}, mean {statistics.fmean(seconds):.1f}")


if __name__ == "__main__":
    main()
