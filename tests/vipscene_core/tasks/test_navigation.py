import json
import math
import subprocess
import sys

import pytest
import shapely

import vipscene_core
from sim_export.errors import BadInputError
from sim_export.occupancy import STEP, THROUGH, sections
from sim_export.reading import read_world
from tests import two_rooms
from vipscene_core.layout import Item
from vipscene_core.tasks import read_episodes, score

RADIUS = 0.3


@pytest.fixture(scope="module")
def home(tmp_path_factory):
    folder = tmp_path_factory.mktemp("tasks") / "home"
    return two_rooms.make(folder, tasks="pointnav=20,objectnav=8", robot_radius=RADIUS)


def _of_kind(result, kind):
    return [episode for episode in read_episodes(result.folder).values() if episode["kind"] == kind]


def test_every_path_is_clear_for_the_requests_robot_and_ends_in_success(home):
    world = read_world(home.folder).world
    solid = shapely.union_all([part for model in world.models for part in sections(model, STEP, 1.0)])
    episodes = read_episodes(home.folder)
    assert len(episodes) == 28 and "episodes" not in home.message
    for episode in episodes.values():
        path = episode["shortest_path"]
        assert shapely.LineString(path).distance(solid) >= RADIUS
        assert episode["start_pose"]["position"][:2] == path[0] and 1 <= episode["geodesic"] <= 30
        assert score(episode, path).spl == pytest.approx(1, abs=0.001)
        assert not score(episode, path[:1]).success


def test_point_goals_spread_over_rooms_and_distances_and_need_a_detour(home):
    episodes = _of_kind(home, "pointnav")
    assert {each["goal"]["room"] for each in episodes} == {"kitchen", "bedroom"}
    assert max(each["geodesic"] for each in episodes) > 1.5 * min(each["geodesic"] for each in episodes)
    for each in episodes:
        assert each["geodesic"] >= 1.1 * math.dist(each["shortest_path"][0], each["goal"]["position"][:2])


def test_view_points_are_near_their_object_and_not_behind_a_wall(home):
    goals = {each["goal"]["category"]: each["goal"] for each in _of_kind(home, "objectnav")}
    assert {"dresser", "bed", "dining table"} <= set(goals)
    dresser = next(Item(**each) for each in home.objects if each["id"] == "dresser")
    points = goals["dresser"]["view_points"]
    assert dresser.footprint.distance(shapely.points(points)).max() <= 1.001
    assert min(x for x, _ in points) > 4.1  # the kitchen has floor within a metre of it too


def test_a_stored_world_gets_episodes_for_its_own_robot_and_stays_as_it_is(home, tmp_path):
    again = vipscene_core.generate(source=home.folder / "scene.json", out=tmp_path / "w", tasks="pointnav=3", seed=1)
    assert (again.folder / "world.sdf").read_bytes() == (home.folder / "world.sdf").read_bytes()
    assert _of_kind(again, "pointnav") == _of_kind(home, "pointnav")[:3]


def test_the_result_says_why_there_are_fewer(tmp_path):
    cupboard = [{"outline": [[0, 0], [1, 0], [1, 1.2], [0, 1.2]]}]
    result = two_rooms.make(tmp_path / "w", cupboard, [], tasks={"pointnav": 2, "objectnav": 1})
    assert "Only 0 of 2 pointnav episodes: too few goals can be reached by a way of 1 m" in result.message
    assert "Only 0 of 1 objectnav episodes: no object" in result.message
    assert read_episodes(result.folder) == {}


def test_no_path_leaves_the_keep_out_mask_by_an_open_entrance(tmp_path):
    room = {
        "outline": [[0, 0], [3, 0], [3, 3], [0, 3]],
        "openings": [{"kind": "doorway", "position": [1.5, 0], "width": 2}],
    }
    result = two_rooms.make(tmp_path / "w", [room], [], tasks="pointnav=40", robot_radius=0.6)
    paths = [episode["shortest_path"] for episode in read_episodes(result.folder).values()]
    assert len(paths) == 40 and min(y for path in paths for _, y in path) >= 0.6 - THROUGH


def test_an_empty_room_has_straight_episodes(tmp_path):
    result = two_rooms.make(tmp_path / "w", [{"outline": two_rooms.ROOMS[0]["outline"]}], [], tasks="pointnav=5")
    assert len(read_episodes(result.folder)) == 5


@pytest.mark.parametrize("tasks", ["fly=3", "pointnav", "pointnav=-1", "pointnav=1e9"])
def test_bad_tasks_are_refused(tasks, tmp_path):
    with pytest.raises(BadInputError, match="tasks"):
        vipscene_core.generate("a kitchen", out=tmp_path / "w", tasks=tasks)


@pytest.mark.parametrize(
    ("content", "cause"),
    [("[", "Expecting"), ("{}", "no list"), ('{"format": 1, "episodes": [{"id": 1}]}', 'has no "kind"')],
)
def test_a_damaged_file_is_refused_with_its_cause(content, cause, tmp_path):
    (tmp_path / "tasks.json").write_text(content)
    with pytest.raises(BadInputError, match=cause):
        read_episodes(tmp_path)


def test_reading_and_scoring_need_no_numpy():
    code = "import json, sys, vipscene_core.tasks; print(json.dumps('numpy' in sys.modules))"
    assert json.loads(subprocess.check_output([sys.executable, "-c", code])) is False
