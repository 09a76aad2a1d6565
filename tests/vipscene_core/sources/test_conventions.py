import copy
import json
import math

import numpy as np
import pytest

from sim_export.errors import BadInputError
from vipscene_core.sources.layout_file import read_layout

LOUNGE = {
    "rooms": [{"outline": [[0, 0], [6, 0], [6, 4], [0, 4]], "height": 2.6, "openings": []}],
    "objects": [
        {"category": "sofa", "size": [0.9, 2.1, 0.85], "position": [0.5, 2, 0], "yaw": 0},
        {"category": "bookcase", "size": [0.3, 0.9, 1.9], "position": [5.8, 2.5, 0], "yaw": math.pi},
        {"category": "dining table", "size": [0.9, 1.6, 0.75], "position": [3, 3, 0], "yaw": -math.pi / 2},
        {"category": "mug", "size": [0.09, 0.11, 0.1], "position": [3, 3, 0.75], "yaw": 0.4},
    ],
}


def each_object(key, change):
    def apply(layout):
        for item in layout["objects"]:
            item[key] = np.asarray(change(item)).tolist()

    return apply


def in_unit(metres):
    def apply(layout):
        for part in (*layout["rooms"], *layout["objects"]):
            for key in {"outline", "height", "size", "position"} & set(part):
                part[key] = (np.array(part[key]) / metres).tolist()

    return apply


def read(tmp_path, change):
    change(layout := copy.deepcopy(LOUNGE))
    (path := tmp_path / "lounge.json").write_text(json.dumps(layout))
    return read_layout(path)


@pytest.mark.parametrize(
    ("change", "cause"),
    [
        (in_unit(0.3048), "in feet"),
        (in_unit(0.0254), "in inches"),
        (in_unit(0.01), "in centimetres"),
        (in_unit(0.001), "in millimetres"),
        (each_object("yaw", lambda item: math.degrees(item["yaw"])), "in degrees"),
        (each_object("position", lambda item: np.array(item["position"])[[0, 2, 1]] * (1, 1, -1)), "y up"),
        (each_object("position", lambda item: np.add(item["position"], (0, 0, item["size"][2] / 2))), "centres"),
        (each_object("position", lambda item: np.multiply(item["position"], (100, 100, 1))), "outside the rooms"),
        (lambda layout: layout["rooms"][0].update(heigth=layout["rooms"][0].pop("height")), '"heigth".*"height"'),
        (lambda layout: layout["rooms"][0].update(windows=layout["rooms"][0].pop("openings")), '"openings"'),
        (lambda layout: layout.update(doors=[{"position": [1, 0]}]), '"openings"'),
        (lambda layout: layout.update(Rooms=layout.pop("rooms")), '"Rooms".*"rooms"'),
        (lambda layout: layout["objects"][3].update(suport="floor"), r'objects\[3\]: "suport".*"support"'),
    ],
)
def test_another_convention_is_refused_by_name(tmp_path, change, cause):
    with pytest.raises(BadInputError, match=cause):
        read(tmp_path, change)


@pytest.mark.parametrize(
    "change",
    [
        lambda layout: layout["objects"][0].update(size=[2.9, 6.9, 2.8]),
        lambda layout: layout["objects"][0].update(position=[0.5, 2, 0.9]),
        lambda layout: layout["objects"][1].update(yaw=5 * math.pi, exporter_id=7),
        lambda layout: layout["rooms"][0].update(height=9, area=24),
    ],
    ids=["one giant", "one in the air", "radians that were added up", "a tall hall"],
)
def test_what_is_only_unusual_is_taken_as_given(tmp_path, change):
    assert len(read(tmp_path, change).objects) == 4


def test_no_layout_that_a_person_made_is_refused(shared_data):
    assert all(read_layout(path).objects for path in (shared_data / "layouts").glob("*.json"))
