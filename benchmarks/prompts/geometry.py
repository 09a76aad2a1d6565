"""Whether a relation holds in a scene.json. It shares no code with the product."""

from __future__ import annotations

import math
from typing import Any

import shapely
from shapely import affinity

Instance = dict[str, Any]
PLACES = ("wall", "corner", "middle", "window", "door", "floor", "ceiling")
_BESIDE, _NEAR, _AT_WALL, _IN_CORNER = 0.6, 1.3, 0.2, 0.7  # metres


def _in_world(shape: shapely.Geometry, thing: Instance) -> shapely.Geometry:
    return affinity.translate(affinity.rotate(shape, thing["yaw"], (0, 0), use_radians=True), *thing["position"][:2])


def _footprint(thing: Instance) -> shapely.Geometry:
    x, y = thing["size"][0] / 2, thing["size"][1] / 2
    return _in_world(shapely.box(-x, -y, x, y), thing)


def _wedge(thing: Instance, degrees: float, reach: float, turn: float = 0.0) -> shapely.Geometry:
    """From the thing's middle, ahead of it or turned by so many degrees, and as wide as it at the start."""
    half, spread = thing["size"][int(turn % 180 == 0)] / 2, reach * math.tan(math.radians(degrees))
    wedge = shapely.Polygon([(0, -half), (reach, -half - spread), (reach, half + spread), (0, half)])
    return _in_world(affinity.rotate(wedge, turn, (0, 0)), thing)


def _bearers(thing: Instance, scene: Instance) -> list[Instance]:
    """It, and all that it rests on."""
    by_id, chain = {each["id"]: each for each in scene["objects"]}, [thing]
    while chain[-1]["support"] in by_id:
        chain.append(by_id[chain[-1]["support"]])
    return chain


def at_place(word: str, thing: Instance, place: str, scene: Instance) -> bool:
    shape, base = _footprint(thing), _bearers(thing, scene)[-1]
    room = min(scene["rooms"], key=lambda each: shapely.Polygon(each["outline"]).distance(shape.centroid))
    floor = shapely.Polygon(room["outline"])
    if place in ("window", "door"):
        openings = [each for each in room["openings"] if each["kind"].startswith(place)]
        spots = [floor.exterior.intersection(shapely.Point(o["position"]).buffer(o["width"] / 2)) for o in openings]
        if word == "facing":
            return any(_wedge(thing, 29, 20).intersects(spot) for spot in spots)
        return any(shape.distance(spot) < _NEAR for spot in spots)
    if place in ("floor", "ceiling") or (place == "wall" and word == "on"):
        return bool(thing["support"] == place or (base["category"] == thing["category"] and base["support"] == place))
    if place == "wall":
        return bool(_footprint(base).distance(floor.exterior) < _AT_WALL)
    if place == "corner":
        return bool(_footprint(base).distance(shapely.MultiPoint(room["outline"])) < _IN_CORNER)
    return bool(shape.centroid.distance(floor.centroid) < 0.25 * math.sqrt(floor.area))


def related(word: str, thing: Instance, other: Instance, scene: Instance) -> bool:
    """Left and right are those of someone who looks at the other's front."""
    shape, its = _footprint(thing), _footprint(other)
    gap, its_top = its.distance(shape), other["position"][2] + other["size"][2]
    match word:
        case "on" | "inside" | "in":
            is_on_rug = other["size"][2] < 0.03 and its.contains(shape.centroid)
            return other in _bearers(thing, scene) or is_on_rug
        case "under":
            return its.intersects(shape.centroid.buffer(0.1)) and thing["position"][2] + thing["size"][2] < its_top
        case "above":
            return thing["position"][2] > its_top - 0.15 and its.distance(shape.centroid) < 0.3
        case "facing":
            return _wedge(thing, 25, 20).intersects(its)
        case "in_front_of":
            return _wedge(other, 20, 4).contains(shape.centroid)
        case "behind" | "left_of" | "right_of":
            turn = {"behind": 180, "left_of": -90, "right_of": 90}[word]
            return gap < _NEAR and _wedge(other, 30, 6, turn).contains(shape.centroid)
        case "beside" | "against":
            return gap < _BESIDE
        case "near" | "around":
            return gap < _NEAR
    raise ValueError(f"no such relation: {word}")
