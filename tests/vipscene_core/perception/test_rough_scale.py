import numpy as np
import pytest

from tests.vipscene_core.perception.filmed import SHELL, Filmed
from vipscene_core.perception.room.rough_scale import rough_camera_height
from vipscene_core.perception.room.scale import USUAL_CAMERA_HEIGHT, camera_height, from_priors
from vipscene_core.runtime.progress import silent

FURNITURE = [
    ("dining table", (3.6, 0.6, 0), (4.5, 2.1, 0.75)),
    ("sofa", (0.05, 0.9, 0), (0.95, 2.9, 0.85)),
    ("bed", (1.2, 2.9, 0), (3.2, 3.95, 0.55)),
]
HALL = [
    ("floor", (-9, -9, -0.1), (14, 14, 0)),
    ("wall", (12, -9, 0), (12.1, 14, 8)),
    ("wall", (-9, -9, 0), (-8.9, 14, 8)),
]


def guessed(filmed):
    views = [view.moved(np.eye(3), np.zeros(3), 3.7) for view in filmed.views]
    return rough_camera_height(views, filmed, "cpu", silent)


def test_a_robots_camera_gets_its_height_with_no_flag():
    filmed = Filmed(SHELL + FURNITURE, range(0, 360, 30), height=0.3)
    rough = guessed(filmed)
    assert rough == pytest.approx(0.3, rel=0.25)
    filmed.views = [view.moved(np.eye(3), np.zeros(3), rough / 0.3) for view in filmed.views]
    seen = filmed.survey()
    assert from_priors(seen.views, seen.instances).factor * camera_height(seen.views) == pytest.approx(0.3, rel=0.08)


@pytest.mark.parametrize("height", [0.6, 1.45])
def test_the_furniture_decides_whether_a_camera_that_was_taken_for_a_persons_is_one(height):
    filmed = Filmed(SHELL + FURNITURE, range(0, 360, 30), height=height)
    seen = filmed.survey().scaled(USUAL_CAMERA_HEIGHT / height)
    scale = from_priors(seen.views, seen.instances)
    assert scale.factor * USUAL_CAMERA_HEIGHT == pytest.approx(height, rel=0.08)
    assert ("usual camera height" in scale.source) == (height > 1)


@pytest.mark.parametrize("building", [SHELL, HALL])
def test_a_person_is_no_robot_even_in_a_tall_hall(building):
    assert guessed(Filmed(building + FURNITURE, range(0, 360, 30))) == USUAL_CAMERA_HEIGHT
