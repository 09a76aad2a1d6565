"""What the reader makes of the less usual parts of SDF and URDF, and of faults in them."""

import numpy as np
import pytest
import trimesh
from hypothesis import given, settings
from hypothesis import strategies as st
from PIL import Image
from pytest import approx

from sim_export.errors import BadInputError
from sim_export.mesh_formats import read_mesh
from sim_export.mesh_formats.surface import triangles_of
from sim_export.pose import Pose
from sim_export.reading import read_world
from sim_export.solids import outward_triangles
from tests.sim_export.sdf_text import CUBE, GROUND, body, joint, mesh, model, write, write_world_sdf


@pytest.fixture
def read(tmp_path):
    return lambda *parts, **options: read_world(write_world_sdf(tmp_path, *parts), **options)


def box_of(read_model):
    points = np.vstack(read_model.collider_vertices)
    return np.r_[points.min(axis=0), points.max(axis=0)]


@pytest.mark.parametrize(
    ("geometry", "extent"),
    [
        ("<box/>", (1, 1, 1)),
        ("<sphere/>", (2, 2, 2)),
        ("<cylinder><length>3</length></cylinder>", (2, 2, 3)),
        ("<capsule/>", (1, 1, 2)),
        ("<box><size>2 3 0</size></box>", (2, 3, 0)),
        ("<box><size>1, 2, 3</size></box>", (1, 2, 3)),
    ],
)
def test_shapes_take_sdfs_defaults_and_may_be_flat(read, geometry, extent):
    parsed = read(model("a", geometry=geometry))
    assert np.ptp(parsed.world.models[0].collider_vertices[0], axis=0) == approx(extent, abs=2e-4)
    assert not parsed.faults


def test_a_decimal_comma_is_a_fault_and_not_another_number(read):
    assert "0,5" in read(model("a", geometry="<box><size>0,5 1 1</size></box>")).faults["a"]


def test_a_polyline_is_extruded_with_its_hole(read):
    def square(side):
        points = "".join(f"<point>{x * side} {y * side}</point>" for x, y in ((-1, -1), (-1, 1), (1, 1), (1, -1)))
        return f"<polyline>{points}<height>0.5</height></polyline>"

    ((_, collider),) = read(model("a", geometry=square(2) + square(1))).world.models[0].colliders()
    assert np.linalg.det(outward_triangles(collider.shape)).sum() / 6 == approx((16 - 4) * 0.5)


def test_a_heightmap_has_north_at_the_top_of_its_image(read, tmp_path):
    Image.fromarray(np.array([[0, 0, 200], [0, 0, 0], [0, 0, 0]], np.uint8)).save(tmp_path / "hill.png")
    hill = model("a", "0 0 0", "<heightmap><uri>hill.png</uri><size>10 6 2</size></heightmap>", True)
    (points,) = read(hill).world.models[0].collider_vertices
    assert points[points[:, 2].argmax()] == approx((5, 3, 2))


@pytest.mark.parametrize("suffix", ["dae", "glb", "obj"])
def test_a_submesh_is_taken_by_its_name(read, tmp_path, suffix):
    scene = trimesh.Scene()
    for name, height in (("Seat", 1), ("Back", 3)):
        scene.add_geometry(trimesh.creation.box().apply_translation((0, 0, height)), node_name=name, geom_name=name)
    if suffix == "dae":  # trimesh numbers the nodes
        text = trimesh.exchange.dae.export_collada(list(scene.geometry.values())).decode()
        write(tmp_path / "two.dae", text.replace('name="node1"', 'name="Back"'))
    else:
        scene.export(tmp_path / f"two.{suffix}")

    def heights(submesh):
        geometry = f"<mesh><uri>two.{suffix}</uri><submesh>{submesh}</submesh></mesh>"
        return box_of(read(model("a", "0 0 0", geometry)).world.models[0])[[2, 5]]

    assert heights("<name>Back</name>") == approx((2.5, 3.5))
    assert heights("<name>Back</name><center>true</center>") == approx((-0.5, 0.5))
    assert heights("<name>Leg</name>") == approx((0.5, 3.5))


@settings(max_examples=20, deadline=None, derandomize=True)
@given(st.integers(0, 2**32), st.sampled_from(["stl", "stl_ascii", "obj", "ply", "glb", "dae"]))
def test_every_mesh_format_gives_back_its_triangles(seed, kind):
    solid = trimesh.convex.convex_hull(np.random.default_rng(seed).normal(size=(12, 3)))
    content = solid.export(file_type=kind)
    content = content.encode() if isinstance(content, str) else content
    assert triangles_of(read_mesh(f"m.{kind[:3]}", content, lambda _: None).surfaces) == approx(
        solid.triangles, abs=1e-5
    )


def test_gravity_masks_and_weightless_or_kinematic_links_are_read(read):
    masked = body().replace("</geometry>", "</geometry><surface><contact>{}</contact></surface>")
    world = read(
        "<gravity>1 0 -2</gravity>",
        model("ghost", inside=masked.format("<collide_bitmask>0x100</collide_bitmask>")),
        model("balloon", inside=body(more="<gravity>0</gravity>")),
        model("lift", inside=body(more="<kinematic>true</kinematic>")),
    ).world
    assert world.gravity == (1, 0, -2)
    assert [each.links[0].colliders[0].mask for each in world.models] == [0x100, 0xFF, 0xFF]
    assert [(each.links[0].gravity, each.fixed) for each in world.models] == [
        (True, False),
        (False, False),
        (True, True),
    ]


def test_a_kinematic_link_holds_its_parent(read):
    links = body(name="arm") + body(name="post", more="<kinematic>1</kinematic>") + joint("revolute", "arm", "post")
    (held,) = read(model("a", inside=links)).world.models
    assert held.fixed and (held.joints[0].parent, held.joints[0].child) == ("post", "arm")
    assert held.joints[0].axis == (0, 0, -1)


@pytest.mark.parametrize(
    ("kind", "kinds"),
    [("ball", ["ball"]), ("universal", ["revolute"] * 2), ("screw", ["prismatic"]), ("gearbox", []), ("revolute2", [])],
)
def test_every_joint_type_of_sdf_is_read(read, kind, kinds):
    parsed = read(model("a", inside=body(name="x") + body(name="y") + joint(kind, "x", "y")))
    assert [each.kind for each in parsed.world.models[0].joints] == kinds and not parsed.faults


def test_a_joint_that_closes_a_loop_is_left_out_with_a_note(read):
    links = "".join(body(name=name) for name in "xyz")
    parsed = read(model("a", inside=links + "".join(joint("revolute", *ends) for ends in ("xy", "yz", "xz"))))
    assert len(parsed.world.models[0].joints) == 2 and "loop" in parsed.notes["a"]


def test_a_population_is_noted(read):
    parsed = read(GROUND, f"<population name='cans'>{model('can')}</population>")
    assert set(parsed.notes) == {"cans"} and not parsed.unread


@pytest.mark.parametrize(
    ("inside", "cause"),
    [
        (body().replace("<inertia>", "<mass>-2</mass><inertia>"), "mass is -2"),
        (body().replace("<inertia>", "<mass>heavy</mass><inertia>"), "heavy"),
        (body(more="<collision name='d'><geometry><torus/></geometry></collision>"), "torus"),
        (body(more=f"<collision name='d'><geometry>{mesh('gone.stl')}</geometry></collision>"), "gone.stl"),
        (body() + joint("fixed", "link", "nothing"), "nothing"),
        (body() + "<include><uri>model://broken</uri></include>", "not valid XML"),
    ],
)
def test_a_fault_is_its_own_models_and_leaves_the_rest_of_it(read, tmp_path, inside, cause):
    write(tmp_path / "broken/model.sdf", "<sdf><model>")
    parsed = read(model("good"), model("bad", "1 0 0.1", inside=inside))
    assert list(parsed.faults) == ["bad"] and cause in parsed.faults["bad"] and not parsed.unread
    assert box_of(parsed.world.models[1]) == approx((0.9, -0.1, 0, 1.1, 0.1, 0.2))


@pytest.mark.parametrize("description", ["nuts & bolts", "a < b, <b>bold", "für Müller"])
def test_a_model_configs_description_does_not_matter(read, tmp_path, description):
    config = (
        f"<?xml version='1.0'?><model><description>{description}</description><sdf version='1.9'>m.sdf</sdf></model>"
    )
    write(tmp_path / "crate/m.sdf", f"<sdf version='1.9'>{model('crate')}</sdf>")
    (tmp_path / "crate/model.config").write_bytes(config.encode("latin-1"))
    assert [each.name for each in read("<include><uri>model://crate</uri></include>").world.models] == ["crate"]


def scripted(script):
    return body(
        more=f"<visual name='v'><geometry>{CUBE}</geometry><material><script>{script}</script></material></visual>"
    )


@pytest.mark.parametrize(
    ("inside", "cause"),
    [
        (body(more=f"<collision name='c'><geometry>{CUBE}</geometry></collision>"), "named 'c'"),
        (body(more="<pose>0 0 0 0 0 0 1</pose>"), "too many numbers"),
        (scripted("<name>Oak</name>"), "needs a <uri>"),
        (scripted("<uri>model://shed/scripts</uri><name>Oak</name>"), "shed/scripts is missing"),
        ("<include><uri>model://crate</uri></include>", "no version"),
        (scripted("<uri>model://crate/scripts</uri><name>Oak</name>"), None),
        (scripted("<uri>file://media/materials/scripts/gazebo.material</uri><name>Gazebo/Grey</name>"), None),
    ],
)
def test_what_keeps_harmonic_from_loading_a_world_is_a_fault(read, tmp_path, inside, cause):
    write(tmp_path / "crate/model.config", "<model><sdf>m.sdf</sdf></model>")
    write(tmp_path / "crate/m.sdf", f"<sdf version='1.9'>{model('crate')}</sdf>")
    (tmp_path / "crate/scripts").mkdir()
    parsed = read(model("a", inside=inside))
    faults = parsed.unread | parsed.faults
    assert parsed.world.models[0].colliders() and (cause in faults["a"] if cause else not faults)


def urdf(mass):
    shape = "<collision><geometry><box size='0.2 0.2 0.2'/></geometry></collision>"
    inertial = "<inertial><mass value='{}'/><inertia ixx='1' iyy='1' izz='1'/></inertial>"
    return f"""<robot name='r'><link name='a'>{inertial.format(mass)}{shape}</link>
        <link name='b'>{inertial.format(1)}{shape}</link><joint name='b' type='continuous'><parent link='a'/>
        <child link='b'/><origin xyz='0 0 0.5' rpy='0 0 1'/></joint></robot>"""


@pytest.mark.parametrize(("mass", "fixed"), [("0.0", True), ("2", False)])
def test_a_urdf_root_of_no_mass_is_fixed(tmp_path, mass, fixed):
    robot = read_world(write(tmp_path / "r.urdf", urdf(mass))).world.models[-1]
    assert (robot.name, robot.fixed, robot.joints[0].upper) == ("r", fixed, np.inf)


def test_a_urdf_with_a_bad_joint_is_read_with_that_fault(tmp_path):
    parsed = read_world(write(tmp_path / "r.urdf", urdf(2).replace("</joint>", "<axis xyz='0 0 0'/></joint>") + "\0"))
    assert "joint b" in parsed.faults["r"] and len(parsed.world.models[-1].colliders()) == 2


def test_a_mesh_is_found_from_the_folders_above_as_in_pybullet(tmp_path):
    write(tmp_path / "robots/meshes/cube.obj", trimesh.creation.box().export(file_type="obj"))
    text = urdf(2).replace("<box size='0.2 0.2 0.2'/>", "<mesh filename='meshes/cube.obj' scale='2'/>")
    parsed = read_world(write(tmp_path / "robots/urdf/r.urdf", text))
    assert np.ptp(parsed.world.models[-1].collider_vertices[0], axis=0) == approx((2, 2, 2))


def test_a_world_can_include_a_urdf(read, tmp_path):
    write(tmp_path / "r.urdf", urdf(2))
    (robot,) = read("<include><uri>r.urdf</uri><pose>3 0 0 0 0 0</pose></include>").world.models
    assert robot.world_from_model @ robot.links[1].model_from_link == Pose((3, 0, 0.5), (0, 0, 1))


@pytest.mark.parametrize("part", [model("a", geometry=mesh("{}/cube.stl")), "<include><uri>{}/a</uri></include>"])
@pytest.mark.parametrize("route", ["../private", "link", "file://{}/private"])
def test_a_file_outside_the_roots_reads_the_same_as_one_that_is_not_there(tmp_path, part, route):
    world = write_world_sdf(tmp_path / "open", part.format(route.format(tmp_path)))
    (world.parent / "link").symlink_to(tmp_path / "private")
    absent = read_world(world, roots=[world.parent])
    write(tmp_path / "private/a/model.sdf", f"<sdf version='1.9'>{model('a', geometry=CUBE)}</sdf>")
    trimesh.creation.box().export(tmp_path / "private/cube.stl")
    present = read_world(world, roots=[world.parent])
    assert (present.unread | present.faults).keys() == {"a"} and present.files == {world}
    assert (present.unread, present.faults) == (absent.unread, absent.faults)
    assert read_world(world, roots=[tmp_path]).world.models[0].colliders()


@pytest.mark.parametrize("name", ["w.world", "absent.world"])
def test_a_world_outside_the_roots_is_refused_whether_or_not_it_exists(tmp_path, name):
    write_world_sdf(tmp_path, GROUND)
    with pytest.raises(BadInputError, match="outside the folders"):
        read_world(tmp_path / name, roots=[tmp_path / "open"])


def test_a_detour_through_a_folder_outside_the_roots_does_not_tell_that_it_exists(tmp_path):
    world = write_world_sdf(tmp_path / "open", model("a", geometry=mesh("../private/../open/cube.stl")))
    trimesh.creation.box().export(tmp_path / "open/cube.stl")
    assert not read_world(tmp_path / "private/../open/w.world", roots=[world.parent]).faults
