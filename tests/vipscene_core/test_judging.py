import json

import pytest

import vipscene_core
from tests.sim_export.worlds import blamed
from vipscene_core.judging import judge

ROOMS = [{"outline": [[0, 0], [4, 0], [4, 3], [0, 3]], "openings": [{"kind": "door", "position": [3, 0]}]}]


def item(category, size, position, **more):
    return {"id": category, "category": category, "size": size, "position": position, "yaw": 0, **more}


TABLE = item("table", [0.9, 1.2, 0.75], [1.5, 1.5, 0])


@pytest.fixture
def layout(tmp_path):
    def written(*objects, rooms=ROOMS):
        (path := tmp_path / "layout.json").write_text(json.dumps({"format": 1, "rooms": rooms, "objects": objects}))
        return path

    return written


@pytest.mark.parametrize("rooms", [ROOMS, []])
def test_a_sound_layout_passes_with_its_rug_and_what_hangs(layout, rooms):
    others = [item("rug", [2, 2, 0.01], [1.5, 1.5, 0]), item("mug", [0.1, 0.1, 0.1], [1.5, 1.5, 0.75])]
    certificate = judge(layout(TABLE, item("mirror", [0.04, 0.5, 0.7], [0.02, 1.5, 1.2]), *others, rooms=rooms))
    assert certificate.certified and list(certificate.files) == ["layout.json"]


@pytest.mark.parametrize(
    ("fault", "check"),
    [
        (item("mug", [0.1, 0.1, 0.1], [1.5, 1.5, 0.748]), "collision"),
        (item("mug", [0.1, 0.1, 0.1], [1.5, 1.5, 0.8], support="table"), "support"),
        (item("mirror", [0.04, 0.5, 0.7], [0.1, 1.5, 1.2]), "support"),
        (item("sofa", [0.9, 2, 0.8], [0.45, 1.5, 1]), "support"),
        (item("stool", [0.4, 0.4, 0.4], [5, 1.5, 0]), "bounds"),
        (item("rug", [1, 1, 0.01], [9, 1.5, 0]), "bounds"),
        (item("book", [0.3, 0.2, 0.03], [2.0, 1.5, 0.75]), "stability"),
    ],
)
def test_a_layout_is_checked_as_given_with_nothing_moved(layout, fault, check):
    assert fault["id"] in blamed(judge(layout(TABLE, fault)), check)


def test_a_tucked_chair_collides_as_a_box_but_not_as_the_asset_that_it_names(layout, tmp_path):
    given = layout(TABLE, item("chair", [0.45, 0.45, 0.9], [0.95, 1.5, 0]))
    assert blamed(judge(given), "collision") == {"table", "chair"}
    vipscene_core.generate(source=given, out=tmp_path / "world", seed=0, formats=["sdf"])
    assert judge(tmp_path / "world" / "scene.json").certified
