"""Edits in words, scored on the final worlds by geometry that the product does not use.

python -m benchmarks.prompts.edits benchmarks/prompts/edits.jsonl

A line has a `room`, an `edit`, and the `changes` that it should make. Nothing else may change: every other model must
have the same SDF as before. What rests on an object that is changed may go with it.
"""

from __future__ import annotations

import argparse
import colorsys
import json
import math
import tempfile
import xml.etree.ElementTree as ET
from pathlib import Path
from typing import Any

import shapely
from shapely import affinity

import vipscene_core
from vipscene_core import catalogue

ROOMS = {
    "living": "a living room with a sofa, an armchair, a coffee table, a tv on a tv stand, a bookcase, a floor lamp, "
    "a rug and a plant",
    "bedroom": "a bedroom with a double bed, two nightstands, a table lamp on each nightstand, a wardrobe, a desk with "
    "a chair, a laptop on the desk and a dresser",
    "kitchen": "a kitchen with a refrigerator, a stove, a sink, three kitchen cabinets, a dishwasher, "
    " a dining table with four chairs, a mug and a "
    "bowl on the dining table, and a trash can",
    "office": "an office with two desks, two office chairs, a monitor on each desk, a filing cabinet, a bookcase, "
    "a whiteboard and a plant",
}
_GAPS = {"beside": 0.6, "near": 1.3, "around": 1.0, "at": 0.6, "left_of": 1.3, "right_of": 1.3}  # metres at most
_HUES = {"red": 0, "orange": 28, "brown": 25, "yellow": 50, "green": 130, "teal": 180, "blue": 220, "purple": 280}
Thing = dict[str, Any]


class World:
    def __init__(self, folder: Path) -> None:
        scene = json.loads((folder / "scene.json").read_text())
        self.room, self.things = scene["rooms"][0], {each["id"]: each for each in (*scene["objects"], *scene["doors"])}
        self.outline = shapely.Polygon(self.room["outline"])
        elements = ET.parse(folder / "world.sdf").getroot()[0]
        self.sdf = {each.get("name"): ET.tostring(each).strip() for each in elements if each.tag in ("model", "light")}

    def named(self, noun: str) -> list[Thing]:
        kinds = {catalogue.nearest(noun).name, *catalogue.family(noun)}
        return [each for each in self.things.values() if each["category"] in kinds or noun in each["category"].split()]

    def shapes(self, noun: str) -> list[shapely.Geometry]:
        places = {"wall": self.outline.exterior, "middle": self.outline.centroid}
        places["corner"] = shapely.multipoints(self.room["outline"])
        if noun in ("window", "door"):
            return [
                shapely.Point(o["position"]).buffer(o["width"] / 2) for o in self.room["openings"] if o["kind"] == noun
            ]
        return [places[noun]] if noun in places else [footprint(each) for each in self.named(noun)]

    def bearers(self, name: str) -> set[str]:
        return {name} | self.bearers(self.things[name]["support"]) if name in self.things else set()


def footprint(thing: Thing) -> shapely.Geometry:
    depth, width, _ = thing["size"]
    turned = affinity.rotate(shapely.box(-depth / 2, -width / 2, depth / 2, width / 2), thing["yaw"], (0, 0), True)
    return affinity.translate(turned, *thing["position"][:2])


def _bearing(thing: Thing, shape: shapely.Geometry) -> float:
    """Of a shape's middle from the thing's front, in degrees to its left."""
    way = math.atan2(shape.centroid.y - thing["position"][1], shape.centroid.x - thing["position"][0])
    return math.degrees(math.remainder(way - thing["yaw"], math.tau))


def holds(change: Thing, thing: Thing, old: Thing | None, world: World) -> bool:
    relation, target, own = change.get("relation"), change.get("target", ""), footprint(thing)
    others, shapes = (
        [each for each in world.named(target or "nothing") if each is not thing],
        world.shapes(target or "wall"),
    )
    shapes = [shape for shape in shapes if not shape.equals(own)]
    gap = min((own.distance(shape) for shape in shapes), default=math.inf)
    if "metres" in change and old and abs(math.dist(old["position"], thing["position"]) - change["metres"]) > 0.15:
        return False
    if relation in ("closer_to", "away_from") and old:
        return (gap - min(footprint(old).distance(shape) for shape in shapes)) * (
            1 if relation == "away_from" else -1
        ) > 0.1
    if relation == "other_wall" and old:
        return own.distance(world.outline.exterior) < 0.25 and math.cos(thing["yaw"] - old["yaw"]) < 0.5
    if relation in ("on", "inside") and target != "rug":
        return thing["support"] in (target, *(each["id"] for each in others))
    if relation == "facing":
        nearest = (shapely.shortest_line(own.centroid, shape).boundary.geoms[1] for shape in shapes)
        return any(abs(_bearing(thing, shape)) < 35 for shape in (*shapes, *nearest))
    sides = {"in_front_of": 0, "behind": 180, "left_of": -90, "right_of": 90}
    if relation in sides and others:
        return gap < 2 and any(abs(math.remainder(_bearing(each, own) - sides[relation], 360)) < 60 for each in others)
    if relation in ("above", "under", "on"):
        return gap < 0.3 and (relation != "above" or thing["position"][2] > 0.5)
    limits = {"wall": 0.25, "corner": 0.6, "middle": 0.8}
    return relation is None or gap < limits.get(target, _GAPS.get(relation, 1.3))


def _is_coloured(thing: Thing, name: str) -> bool:
    hue, saturation, value = colorsys.rgb_to_hsv(*thing.get("colour", (math.nan,) * 3))
    if name in _HUES:
        return saturation > 0.25 and abs(math.remainder(360 * hue - _HUES[name], 360)) < 30
    plain = {"white": value > 0.85, "black": value < 0.2, "grey": saturation < 0.1, "gray": saturation < 0.1}
    return plain.get(name, saturation < 0.5 and value > 0.7)  # pink, beige and cream


def changed_by(change: Thing, before: World, after: World) -> tuple[set[str], bool]:
    """The ids that a change accounts for, and whether it was made."""
    operation, count = change["op"], change.get("count", 1)
    was, now = ({each["id"]: each for each in world.named(change["thing"])} for world in (before, after))
    gone, differ = (
        was.keys() - now.keys(),
        [key for key in was.keys() & now.keys() if before.sdf[key] != after.sdf[key]],
    )
    if operation == "remove":
        return gone, len(gone) == min(count, len(was)) > 0
    if operation == "replace":
        new = {each["id"] for each in after.named(change["with"])} - before.things.keys()
        near = all(any(footprint(was[a]).distance(footprint(after.things[b])) < 0.3 for b in new) for a in gone)
        return gone | new, len(gone) == count and bool(new) and near
    if operation == "add":
        new = now.keys() - was.keys()
        return new, sum(holds(change, now[key], None, after) for key in new) >= count == len(new)

    def is_made(key: str) -> bool:
        turn = math.degrees(now[key]["yaw"] - was[key]["yaw"])
        if operation == "turn" and "degrees" in change:
            signs = (1, -1) if change.get("either_way") else (1,)
            return any(abs(math.remainder(turn - sign * change["degrees"], 360)) < 3 for sign in signs)
        if operation == "recolour":
            return _is_coloured(now[key], change["colour"])
        if operation in ("open", "close"):
            limits = (ET.fromstring(world.sdf[key]).findall("joint/axis/limit/upper") for world in (before, after))
            return len({tuple(each.text for each in uppers) for uppers in limits}) == 2
        return holds(change, now[key], was[key], after)

    return set(differ), sum(map(is_made, differ)) >= count


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("edits", type=Path)
    parser.add_argument("--seed", type=int, default=1, help="of the rooms")
    options, made, clean, silent = parser.parse_args(), 0, 0, 0
    cases = [json.loads(line) for line in options.edits.read_text("utf-8").splitlines()]
    with tempfile.TemporaryDirectory() as scratch:
        rooms = {name: Path(scratch) / name for name in {case["room"] for case in cases}}
        for name, out in rooms.items():
            prompt = f"{ROOMS[name]}. No other furniture."  # which the writers of the edits were not told of
            vipscene_core.generate(prompt, out=out, room_size="6x5", seed=options.seed, clutter="normal", formats="sdf")
        for number, case in enumerate(cases):
            source, out = rooms[case["room"]], Path(scratch) / str(number)
            result = vipscene_core.generate(
                case["edit"], source=source / "scene.json", out=out, seed=number, formats="sdf"
            )
            before, after = World(source), World(out)
            ids, verdicts = zip(*(changed_by(change, before, after) for change in case["changes"]), strict=True)
            meant = set().union(*ids)
            names = (
                name for name in before.sdf.keys() | after.sdf.keys() if before.sdf.get(name) != after.sdf.get(name)
            )
            stray = [name for name in names if not meant & (before.bearers(name) | after.bearers(name))]
            is_made = all(verdicts) and result.exit_status == 0
            made, clean, silent = made + is_made, clean + (not stray), silent + (not is_made and not result.exit_status)
            if stray or not is_made:
                print(
                    f"{case['edit']}\n  {verdicts} also changed {stray}; {result.message}; {result.scene.get('edits')}"
                )
    print(f"{made} of {len(cases)} made, {silent} missed with exit status 0, {clean} with nothing else changed")


if __name__ == "__main__":
    main()
