from collections import Counter

import numpy as np
import pytest

import vipscene_core
from sim_export.errors import BadInputError
from sim_export.reachability import Floor
from sim_export.world import Robot
from vipscene_core.model.boxes import OrientedBox
from vipscene_core.prior.sampling import sample
from vipscene_core.prompt.reading import read_prompt
from vipscene_core.runtime.progress import silent
from vipscene_core.shell.areas import areas_of

ROBOT = Robot(require_access=True)


@pytest.mark.parametrize(
    ("prompt", "counts"),
    [
        ("a room with 300 chairs", {"chair": 300}),
        ("a 40 x 30 m room with 900 boxes and 150 stools", {"box": 900, "stool": 150}),
        ("a 12 x 12 m room with 300 boxes", {"box": 300}),
    ],
)
def test_a_crowd_is_placed_whole_and_leaves_the_robot_its_way(prompt, counts):
    layout = sample(read_prompt(prompt), ROBOT, 1, silent, must_fit=True).layout
    found, boxes = Counter(item.category for item in layout.objects), OrientedBox.of(layout.objects)
    assert {name: found[name] for name in counts} == counts
    assert np.array_equal(boxes[:, None].cuts(boxes), np.eye(len(boxes), dtype=bool))
    floor = Floor(areas_of(layout.rooms), ROBOT.radius)
    assert floor.reach(floor.fits(floor.grid.marked([floor.grid.touched_by(boxes.polygons())]))).is_open


def test_a_crowd_that_cannot_fit_is_refused():
    with pytest.raises(BadInputError, match=r"no place for \d+ x chair"):
        sample(read_prompt("a 5 x 5 m room with 300 chairs"), ROBOT, 1, silent, must_fit=True)


def test_a_world_that_its_usual_contents_take_past_the_limit_is_refused(tmp_path):
    with pytest.raises(BadInputError, match=r"would have 50\d\d objects; the limit is 5000"):
        vipscene_core.generate("a 100 x 100 m bedroom with 5000 boxes", out=tmp_path / "world")
    assert not list(tmp_path.iterdir())
