import math

import pytest

from sim_export.errors import BadInputError
from vipscene_core.tasks import score


def _episode(kind, **goal):
    return {
        "id": f"{kind}_0",
        "kind": kind,
        "instruction": "",
        "start_pose": {"position": [0, 0, 0], "yaw": 0},
        "goal": {"position": [4, 0, 0], **goal},
        "shortest_path": [[0, 0], [4, 0]],
        "geodesic": 4.0,
    }


def test_spl_is_the_shortest_length_over_the_length_driven():
    result = score(_episode("pointnav", radius=0.2), [(0, 3), (4, 0)])
    assert (result.success, result.spl, result.path_length) == (True, 0.5, 8)


def test_a_run_is_judged_where_it_ends():
    result = score(_episode("pointnav", radius=0.2), [(4, 0), (3, 0)])
    assert (result.success, result.spl, result.distance_to_goal) == (False, 0, 1)
    assert result.soft_spl == pytest.approx(0.75 * 4 / 5)


def test_any_view_point_ends_objectnav():
    episode = _episode("objectnav", radius=0.1, view_points=[[4, 0], [0, 5]])
    assert score(episode, [(0, 4.95)]).success and not score(episode, [(0, 4.85)]).success


@pytest.mark.parametrize(
    ("kind", "name", "needed"),
    [("pick", "lift", 0.01), ("place", "weight_borne", 0.5), ("open", "joint_position", -0.3)],
)
def test_manipulation_is_judged_by_its_measure(kind, name, needed):
    episode = _episode(kind, **{name: needed})
    outcomes = [score(episode, [(4, 0)], **{name: share * needed}).success for share in (1.1, 0.9, -1.1)]
    assert outcomes == [True, False, False]
    with pytest.raises(BadInputError, match=name):
        score(episode, [(4, 0)])


def test_a_position_that_is_no_number_is_refused():
    with pytest.raises(BadInputError, match="finite"):
        score(_episode("pointnav", radius=0.2), [(math.nan, 0)])
