"""Make a world from each prompt of some files, and hold it to expectations that were written apart from the reader.

python benchmarks/prompts.py FILE... [--clutter dense] [--every N] [--keep DIR] [--sheet PNG]

A line is `prompt | counts | relations`, under a `## group` heading. A count is `2 lamp` or `3+ plant`, and a name
takes in every category that ends in it, unless the line counts that category by its own name. A relation is
`[how many] subject word target`, and is said of all the subjects if no number is given. The geometry here shares no
code with the product.
"""

from __future__ import annotations

import argparse
import math
import re
import tempfile
import time
from collections import defaultdict
from collections.abc import Iterator
from pathlib import Path
from typing import Any

import numpy as np
import shapely
from PIL import Image
from shapely import affinity

import vipscene_core

Instance = dict[str, Any]
_WORDS = "on|under|above|beside|near|facing|in_front_of|against|hung|in"


def footprint(thing: Instance) -> shapely.Polygon:
    x, y = thing["size"][0] / 2, thing["size"][1] / 2
    turned = affinity.rotate(shapely.box(-x, -y, x, y), thing["yaw"], (0, 0), use_radians=True)
    return affinity.translate(turned, *thing["position"][:2])


def view(thing: Instance, half_angle: float, reach: float) -> shapely.Geometry:
    """A wedge ahead of the thing, as wide as it at the start."""
    half, spread = thing["size"][1] / 2, reach * math.tan(half_angle)
    wedge = shapely.Polygon([(0, -half / 2), (reach, -half / 2 - spread), (reach, half / 2 + spread), (0, half / 2)])
    return affinity.translate(affinity.rotate(wedge, thing["yaw"], (0, 0), use_radians=True), *thing["position"][:2])


def holds(word: str, thing: Instance, target: str, others: list[Instance], scene: Instance) -> bool:
    shape, by_id = footprint(thing), {each["id"]: each for each in scene["objects"]}
    room = min(scene["rooms"], key=lambda each: shapely.Polygon(each["outline"]).distance(shape.centroid))
    floor = shapely.Polygon(room["outline"])
    if target in ("window", "door"):
        spots = [shapely.Point(each["position"]) for each in room["openings"] if each["kind"] == target]
        return any(view(thing, 0.5, 20).contains(s) if word == "facing" else shape.distance(s) < 1.5 for s in spots)
    if target == "wall":
        return thing["support"] == "wall" if word == "hung" else shape.distance(floor.exterior) < 0.2
    if target == "corner":
        return bool(shape.distance(shapely.MultiPoint(room["outline"])) < 0.7)
    if target == "middle":
        return bool(shape.centroid.distance(floor.centroid) < 0.25 * math.sqrt(floor.area))
    below = [thing["id"]]
    while by_id[below[-1]]["support"] in by_id:
        below.append(by_id[below[-1]]["support"])

    def with_one(other: Instance) -> bool:
        its, rise = footprint(other), thing["position"][2] - other["position"][2] - other["size"][2]
        return {
            "on": other["id"] in below or (other["category"] == "rug" and its.contains(shape.centroid)),
            "under": its.intersects(shape.centroid.buffer(0.1))
            and thing["size"][2] < other["size"][2] + other["position"][2],
            "above": rise > -0.15 and its.distance(shape.centroid) < 0.3,
            "beside": its.distance(shape) < 0.6,
            "near": its.distance(shape) < 1.3,
            "facing": view(thing, math.radians(25), 20).intersects(its),
            "in_front_of": view(other, math.radians(20), 4).contains(shape.centroid),
        }[word]

    return any(with_one(other) for other in others if other is not thing)


def expectations(counts: str, relations: str, scene: Instance) -> Iterator[tuple[str, str, bool]]:
    wanted = [re.fullmatch(r"(\d+)(\+?) (.+)", each.strip()) for each in counts.split(",") if each.strip()]
    own_names = {match[3] for match in wanted if match}

    def named(name: str) -> list[Instance]:
        def is_one(category: str) -> bool:
            return category == name or (category.endswith(f" {name}") and category not in own_names)

        return [thing for thing in scene["objects"] if is_one(thing["category"])]

    for match in wanted:
        assert match, counts
        found = len(named(match[3]))
        yield "counts", f"{match[0]} ({found})", found >= int(match[1]) if match[2] else found == int(match[1])
    for each in filter(None, map(str.strip, relations.split(","))):
        match = re.fullmatch(rf"(?:(\d+) )?(.+?) ({_WORDS}) (.+)", each)
        assert match, each
        results = [holds(match[3], thing, match[4], named(match[4]), scene) for thing in named(match[2])]
        yield "relations", each, sum(results) >= (int(match[1]) if match[1] else max(len(results), 1))


def cases(files: list[Path]) -> Iterator[tuple[str, str, str, str]]:
    group = ""
    for line in (line for path in files for line in path.read_text().splitlines()):
        if line.startswith("## "):
            group = line[3:]
        elif line and not line.startswith("#"):
            prompt, counts, relations = line.split("|")
            yield group, prompt.strip(), counts, relations


def contact_sheet(previews: list[Path], path: Path, columns: int = 5, side: tuple[int, int] = (400, 300)) -> None:
    sheet = Image.new("RGB", (columns * side[0], math.ceil(len(previews) / columns) * side[1]), "white")
    for index, preview in enumerate(previews):
        image = Image.open(preview)
        cell = image.crop((0, 0, image.height * 4 // 3, image.height)).resize(side, Image.Resampling.LANCZOS)
        sheet.paste(cell, (index % columns * side[0], index // columns * side[1]))
    sheet.save(path)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("files", type=Path, nargs="+")
    parser.add_argument("--clutter")
    parser.add_argument("--formats", help="all by default")
    parser.add_argument("--seed", type=int, default=0)
    parser.add_argument("--every", type=int, default=1, help="take every Nth prompt")
    parser.add_argument("--keep", type=Path, help="leave the worlds in this folder")
    parser.add_argument("--sheet", type=Path, help="write a contact sheet of the worlds")
    args = parser.parse_args()
    tally: dict[str, list[float]] = defaultdict(list)
    with tempfile.TemporaryDirectory() as scratch:
        vipscene_core.generate("a bedroom", out=Path(scratch) / "warm-up")
        previews = []
        for number, (group, prompt, counts, relations) in list(enumerate(cases(args.files)))[:: args.every]:
            start, out = time.process_time(), (args.keep or Path(scratch)) / f"{number:03}"
            fields = {"bodies": "dynamic", "clutter": args.clutter, "formats": args.formats, "overwrite": True}
            try:
                result = vipscene_core.generate(prompt, out=out, seed=args.seed + number, **fields)
                scene, is_certified = result.scene, result.certified
                access = result.certificate["checks"]["access"]["status"] == "passed"
                previews.append(out / "preview.png")
            except vipscene_core.VipsceneError as error:
                print(f"{number}: refused: {error}")
                scene, is_certified, access = {"objects": [], "rooms": []}, False, False
            seconds, verdicts = time.process_time() - start, list(expectations(counts, relations, scene))
            for kind, _, met in verdicts:
                tally[kind].append(met)
            tally["certified"].append(is_certified)
            tally["access"].append(access)
            if group != "flat":
                tally["objects"].append(len(scene["objects"]))
                tally["seconds"].append(seconds)
            faults = [text for _, text, met in verdicts if not met] + ["NOT CERTIFIED"] * (not is_certified)
            if faults or seconds > 5 * max(len(scene["rooms"]), 1):
                print(f"{number}: {seconds:.1f} s, {'; '.join(faults)}: {prompt}", flush=True)
        if args.sheet:
            contact_sheet(previews, args.sheet)
    for kind in ("certified", "access", "counts", "relations"):
        print(f"{kind}: {sum(tally[kind])} of {len(tally[kind])} ({np.mean(tally[kind]):.1%})")
    print(f"single rooms: {np.mean(tally['objects']):.1f} objects on average")
    times = tally["seconds"]
    print(f"CPU seconds a room: median {np.median(times):.1f}, mean {np.mean(times):.1f}, most {max(times):.1f}")


if __name__ == "__main__":
    main()
