import numpy as np
import pytest
import trimesh

from sim_export import certify
from sim_export.people import BODY_HEIGHT, BODY_RADIUS
from sim_export.people.figure import figure_mesh
from sim_export.reading import read_world
from tests.sim_export.sdf_text import GROUND, mesh, model, write, write_world_sdf

TABLE = model("table", "0 0 0.375", "<box><size>1 1 0.75</size></box>", static=True)


def actor(name, *legs, z=0.0, more=""):
    """Each leg is a trajectory of (time, x, y) waypoints."""
    trajectories = (
        "".join(f"<waypoint><time>{t}</time><pose>{x} {y} {z} 0 0 0</pose></waypoint>" for t, x, y in leg)
        for leg in legs
    )
    script = "".join(f"<trajectory id='0' type='walk'>{each}</trajectory>" for each in trajectories)
    return f"<actor name='{name}'>{more}<skin><filename>walk.dae</filename></skin><script>{script}</script></actor>"


def _offenders(folder, *parts, **keywords):
    check = certify(write_world_sdf(folder, GROUND, *parts), **keywords).checks["people"]
    assert (check.status == "failed") == bool(check.offenders)
    return {finding.models: finding.value for finding in check.offenders}


@pytest.mark.parametrize("origin_height", [0.0, 1.0])
@pytest.mark.parametrize(("y", "depth"), [(0.72, None), (0.65, 0.05), (0, 0.2)])
def test_a_walk_is_measured_between_its_waypoints_wherever_the_skins_origin_is(tmp_path, origin_height, y, depth):
    found = _offenders(tmp_path, TABLE, actor("ann", [(0, -3, y), (6, 3, y)], z=origin_height))
    assert found == ({("ann", "table"): pytest.approx(depth, abs=0.005)} if depth else {})


def test_crossing_ways_fail_only_if_both_are_there_at_once(tmp_path):
    ann = actor("ann", [(0, -3, 0), (6, 3, 0)])
    meeting, later = actor("bo", [(0, 0, -3), (6, 0, 3)]), actor("bo", [(0, 0, -5), (6, 0, 1)])
    assert set(_offenders(tmp_path, ann, meeting)) == {("ann", "bo")}
    assert not _offenders(tmp_path, ann, later)
    assert not _offenders(tmp_path, ann, meeting, waive=[("ann", "bo")])


def test_a_concave_mesh_is_an_obstacle_only_where_it_has_walls(tmp_path):
    walls = [trimesh.creation.box(bounds=[(-4, y, 0), (4, y + 0.1, 2.5)]) for y in (-1.1, 1)]
    trimesh.util.concatenate(walls).export(tmp_path / "hall.stl")
    hall = model("hall", "0 0 0", mesh("hall.stl"), static=True)
    assert not _offenders(tmp_path, hall, actor("ann", [(0, -3, 0), (6, 3, 0)]))
    assert set(_offenders(tmp_path, hall, actor("ann", [(0, 0, 0), (6, 0, 3)]))) == {("ann", "hall")}


def test_trajectories_follow_each_other_from_the_pose_of_an_include(tmp_path):
    legs = [(0, 0, 0), (2, 2, 0)], [(0, 2, 0), (4, 2, 2)]
    write(tmp_path / "ann.sdf", f"<sdf version='1.9'>{actor('ann', *legs, more='<pose>9 9 0 0 0 0</pose>')}</sdf>")
    included = "<include><uri>ann.sdf</uri><name>bo</name><pose>10 0 0 0 0 0</pose></include>"
    (person,) = read_world(write_world_sdf(tmp_path, GROUND, included)).world.people
    assert person.name == "bo" and person.poses_at([1, 4, 7])[:, :2].tolist() == [[11, 0], [12, 1], [11, 0]]


def test_an_actor_with_no_walk_is_noted_and_a_broken_one_fails(tmp_path):
    check = certify(write_world_sdf(tmp_path, GROUND, TABLE, actor("ann"))).checks["people"]
    assert check.status == "not_applicable" and check.notes[0].models == ("ann",)
    assert certify(write_world_sdf(tmp_path, GROUND, actor("ann", [("soon", 0, 0)]))).failed == ["loaded"]


def test_the_figure_lies_within_the_body_that_is_checked():
    vertices = figure_mesh().vertices
    assert np.hypot(*vertices[:, :2].T).max() <= BODY_RADIUS and vertices[:, 2].max() <= BODY_HEIGHT
