"""A small furnished home, for the tests of episodes, people and environments."""

import json

import vipscene_core

DOORWAY = [{"kind": "doorway", "position": [4.05, 3.2], "width": 1.1}]
ROOMS = [
    {"kind": "kitchen", "outline": [[0, 0], [4, 0], [4, 4], [0, 4]], "openings": DOORWAY},
    {"kind": "bedroom", "outline": [[4.1, 0], [8, 0], [8, 4], [4.1, 4]], "openings": DOORWAY},
]
OBJECTS = [
    {"id": "table", "category": "dining table", "size": [0.8, 1.2, 0.75], "position": [2, 1.6, 0]},
    {"id": "mug", "category": "mug", "size": [0.11, 0.08, 0.09], "position": [2.2, 1.4, 0.75], "support": "table"},
    {"id": "apple", "category": "apple", "size": [0.07, 0.07, 0.07], "position": [1.8, 1.9, 0.75], "support": "table"},
    {"id": "dresser", "category": "dresser", "size": [0.45, 1.0, 0.85], "position": [4.35, 1.0, 0]},
    {"id": "bed", "category": "bed", "size": [2.0, 1.0, 0.9], "position": [6.95, 0.6, 0]},
]


def make(folder, rooms=ROOMS, objects=OBJECTS, **fields):
    layout = folder.with_suffix(".json")
    layout.write_text(json.dumps({"rooms": rooms, "objects": objects}))
    return vipscene_core.generate(source=layout, out=folder, **{"seed": 1, "formats": "map", **fields})
