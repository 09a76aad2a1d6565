"""Worlds as other people write them."""

import numpy as np
import pytest
import trimesh
from pytest import approx

from sim_export import certify
from sim_export.errors import BadInputError
from sim_export.reading import read_world
from tests.sim_export.sdf_text import CUBE, GROUND, body, mesh, model, write, write_world_sdf
from tests.sim_export.worlds import blamed


@pytest.fixture
def sdf(tmp_path):
    return lambda *parts: write_world_sdf(tmp_path, *parts)


def install(folder, content):
    write(folder / "model.config", "<model><sdf version='1.4'>old.sdf</sdf><sdf version='1.10'>new.sdf</sdf></model>")
    write(folder / "new.sdf", f"<sdf version='1.10'>{content}</sdf>")


@pytest.fixture
def bracket(tmp_path):
    """A closed, concave L: a step 0.2 m high for x from 0 to 1, and a back 1 m high for x from -0.5 to 0."""
    outline = np.array([(-0.5, 0), (1, 0), (1, 0.2), (0, 0.2), (0, 1), (-0.5, 1)])
    solid = trimesh.creation.extrude_triangulation(outline, [(0, 1, 2), (0, 2, 3), (0, 3, 4), (0, 4, 5)], 1)
    solid.apply_transform([[1, 0, 0, 0], [0, 0, -1, 0.5], [0, 1, 0, 0], [0, 0, 0, 1]]).export(tmp_path / "l.stl")
    return mesh("l.stl")


@pytest.mark.parametrize(
    "geometry",
    [
        CUBE,
        "<sphere><radius>0.1</radius></sphere>",
        "<cylinder><radius>0.1</radius><length>0.2</length></cylinder>",
        "<cone><radius>0.2</radius><length>0.2</length></cone>",
        "<ellipsoid><radii>0.4 0.4 0.1</radii></ellipsoid>",
    ],
)
def test_primitives_rest_on_a_plane_and_fail_when_sunk_or_floating(sdf, geometry):
    assert certify(sdf(GROUND, model("a", "30 -20 0.1", geometry))).certified
    assert "a" in blamed(certify(sdf(GROUND, model("a", "30 -20 0.098", geometry))), "collision")
    assert blamed(certify(sdf(GROUND, model("a", "30 -20 0.13", geometry))), "support") == {"a"}


def test_a_capsule_has_its_whole_length(sdf):
    (pill,) = read_world(
        sdf(model("a", "0 0 0", "<capsule><radius>0.1</radius><length>1</length></capsule>"))
    ).world.models
    assert np.ptp(pill.collider_vertices[0], axis=0) == approx([0.2, 0.2, 1.2])


def test_a_stack_of_plates_is_not_blamed_for_the_engines_margins(sdf):
    plate = "<cylinder><radius>0.15</radius><length>0.02</length></cylinder>"
    assert certify(sdf(GROUND, *(model(f"p{n}", f"0 0 {0.01 + 0.02 * n}", plate) for n in range(7)))).certified


@pytest.mark.parametrize("static", [True, False])
def test_a_concave_mesh_holds_things_in_its_hollow(sdf, bracket, static):
    def with_box_at(at):
        return certify(sdf(GROUND, model("seat", "0 0 0", bracket, static), model("box", at)))

    assert with_box_at("0.15 0 0.3").certified
    assert blamed(with_box_at("0.15 0 0.298"), "collision") == {"seat", "box"}
    assert blamed(with_box_at("-0.25 0 0.5"), "collision") == {"seat", "box"}  # wholly inside
    assert blamed(with_box_at("0.15 0 0.4"), "support") == {"box"}


@pytest.mark.parametrize(("z", "sound"), [(0.2, True), (0.197, False)])
def test_two_concave_meshes_are_measured_against_each_other(sdf, bracket, z, sound):
    pair = model("a", "0 0 0", bracket, True), model("b", f"0.7 0.2 {z}", bracket, True)
    assert certify(sdf(*pair)).certified == sound


def test_collada_units_and_mesh_scale_apply(sdf, tmp_path):
    dae = trimesh.creation.box((10, 10, 10)).export(file_type="dae").decode()
    write(tmp_path / "cm.DAE", dae.replace("<up_axis>", '<unit name="cm" meter="0.01"/><up_axis>'))
    (box,) = read_world(sdf(model("a", geometry="<mesh><uri>cm.DAE</uri><scale>1 2 3</scale></mesh>"))).world.models
    assert np.ptp(box.collider_vertices[0], axis=0) == approx([0.1, 0.2, 0.3])


def test_real_gazebo_models_load_with_their_textures(shared_data):
    folder = shared_data / "meshes/gazebo/aws_robomaker_residential_ChairA_01"
    chair = read_world(folder, visuals=True).world.models[-1]
    assert 0.5 < np.ptp(chair.visual_vertices()[:, 2]) < 1.2 and chair.links[0].visuals[0].material.texture
    assert certify(folder).certified


@pytest.mark.parametrize(
    ("variable", "place", "uri"),
    [
        ("GZ_SIM_RESOURCE_PATH", "crate", "model://crate"),
        ("GAZEBO_MODEL_PATH", "crate", "model://crate"),
        ("AMENT_PREFIX_PATH", "share/shop/crate", "package://shop/crate"),
        ("GZ_FUEL_CACHE_PATH", "fuel.invalid/me/models/big crate/2", "https://fuel.invalid/1.0/Me/models/Big Crate"),
    ],
)
def test_includes_are_found_by_the_usual_paths_or_fail_by_name(
    sdf, tmp_path_factory, monkeypatch, variable, place, uri
):
    install((root := tmp_path_factory.mktemp("elsewhere")) / place, model("crate", "5 5 5"))
    world = sdf(GROUND, f"<include><uri>{uri}</uri><name>mine</name><pose>1 0 0.1 0 0 0</pose></include>")
    assert blamed(certify(world), "loaded") == {"mine"}
    monkeypatch.setenv(variable, str(root))
    assert (certify(world).certified, certify(world).objects) == (True, 1)


@pytest.mark.parametrize(
    ("home", "sun", "ground"),
    [
        ("model:/", "sun", "ground_plane/"),
        ("https://fuel.gazebosim.org/1.0/OpenRobotics/models", "Sun", "Ground Plane"),
        ("https://fuel.ignitionrobotics.org/1.0/openrobotics/models", "sun/3", "Ground%20Plane/1"),
    ],
)
def test_the_stock_sun_and_ground_are_known_without_their_files(sdf, home, sun, ground):
    stock = f"<include><uri>{home}/{sun}</uri></include>"
    stock += f"<include><uri>{home}/{ground}</uri><pose>0 0 1 0 0 0</pose></include>"
    assert certify(sdf(stock, model("a", "0 0 1.1"))).certified


@pytest.mark.parametrize(
    ("saved", "noted"),
    [
        ("<pose>0 0 0.1 0 0 0</pose>", True),
        ("<pose>0 0 3 0 0 0</pose><scale>2 2 2</scale>", True),
        ("<pose>0 0 3.00001 0 -0 0</pose><scale>1 1 1</scale>", False),
    ],
)
def test_a_saved_state_is_ignored_and_noted_where_classic_would_differ(sdf, saved, noted):
    parsed = read_world(sdf(model("a", "0 0 3"), f"<state world_name='w'><model name='a'>{saved}</model></state>"))
    assert parsed.world.models[0].world_from_model.xyz == (0, 0, 3)
    assert ("Classic" in parsed.notes.get("a", "")) == noted


def test_nested_models_and_loose_links_are_each_judged(sdf, tmp_path):
    install(tmp_path / "models/crate", model("crate"))
    inner = "<include><uri>model://crate</uri></include>" + model("sunk", "1 0 0.09")
    loose = body(name="first") + body(name="second", more="<pose relative_to='first'>1 0 1 0 0 0</pose>")
    certificate = certify(sdf(GROUND, model("set", "0 0 0", inside=inner), model("pair", "0 2 0.1", inside=loose)))
    assert blamed(certificate, "collision") == {"set::sunk", "ground_plane"}
    assert (blamed(certificate, "support"), certificate.objects) == ({"pair::second"}, 4)


def test_a_placement_frame_is_put_at_the_pose_and_a_merged_model_joins_its_parent(sdf, tmp_path):
    install(
        tmp_path / "crate", model("crate", inside=body() + "<frame name='foot'><pose>0 0 -0.1 0 0 0</pose></frame>")
    )
    placed = "<include><uri>crate</uri><placement_frame>foot</placement_frame><pose>1 0 0 0 0 0</pose></include>"
    joint = "<joint name='j' type='fixed'><parent>link</parent><child>lid</child></joint>"
    lid = body(name="lid", more="<pose relative_to='link'>0 0 0.2 0 0 0</pose>")
    merged = model("tower", "0 0 0", inside=f"<include merge='true'><uri>crate</uri></include>{lid}{joint}")
    _, crate, tower = read_world(path := sdf(GROUND, placed, merged)).world.models
    assert crate.world_from_model.xyz == approx((1, 0, 0.1)) and certify(path).certified
    assert (tower.name, tower.links[0].inertial.mass, len(tower.colliders())) == ("tower", 2, 2)


def test_a_door_hinged_to_the_world_turns_about_its_joint(sdf):
    def door(axis, limit="<limit><lower>-1</lower><upper>1</upper></limit>"):
        joint = f"""<joint name='j' type='revolute'><parent>world</parent><child>link</child>
            <pose>0.1 0 0 1.5707963 0 0</pose><axis>{axis}{limit}</axis></joint>"""
        return certify(sdf(GROUND, model("gate", "0 0 1", inside=body() + joint)))

    assert door("<xyz>0 1 0</xyz>").certified and door("<xyz expressed_in='__model__'>0 0 1</xyz>").certified
    assert door("<xyz>0 0 1</xyz>").failed == door("<xyz>0 1 0</xyz>", "").failed == ["joints"]


@pytest.mark.parametrize(
    "part",
    [
        model("bad", geometry="<heightmap><uri>h.png</uri></heightmap>"),
        model("bad", geometry=mesh("model://nowhere/m.dae")),
        model("bad", geometry="<box><size>1 -1 1</size></box>"),
        model("bad", "0 0 nan"),
        model("bad", inside=""),
        model("bad", inside=body(more=f"<visual name='v'><geometry>{mesh('gone.obj')}</geometry></visual>")),
        model("bad", inside=body(more="<pose relative_to='link'/>")),
        model("bad", inside=body() + "<joint name='j' type='hover'><parent>world</parent><child>link</child></joint>"),
        model("bad", inside=body() + "<include><uri>model://nowhere</uri></include>"),
        f"<model name='bad'><pose relative_to='bad'/>{body()}</model>",
        model("bad") + model("bad", "2 0 0.1"),
    ],
)
def test_a_world_that_was_seen_only_in_part_never_passes(sdf, part):
    assert blamed(certify(sdf(GROUND, model("good", "5 5 0.1"), part)), "loaded") == {"bad"}


def test_xml_that_gazebo_accepts_is_accepted(sdf):
    path = sdf(GROUND, "<!-- a -- b --><gz:note gz:kind='x'/>", model("café &amp; &lt;b&gt;"))
    path.write_bytes(b'\xef\xbb\xbf\n<?xml version="1.0"?>\r\n' + path.read_bytes())
    assert certify(path).certified


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("", "not valid XML"),
        ("<sdf><world name='w'>", "not valid XML"),
        ("<html/>", "neither SDF nor URDF"),
        ("<sdf/>", "neither a <world> nor a <model>"),
        ("<!DOCTYPE a [<!ENTITY b 'c'>]><sdf/>", "entities"),
        ("<robot><xacro:include/></robot>", "xacro"),
        ("<robot><link name='a'/><link name='b'/></robot>", "one tree"),
        ("<sdf><model name='m'><include><uri>bad.sdf</uri></include></model></sdf>", "cycle"),
    ],
)
def test_a_bad_file_is_refused_with_its_name_and_the_cause(tmp_path, text, cause):
    with pytest.raises(BadInputError, match=rf"bad\.sdf.*{cause}"):
        certify(write(tmp_path / "bad.sdf", text))


@pytest.mark.parametrize(
    ("kind", "z", "failed"),
    [("fixed", 1, []), ("fixed", 0.19, ["collision"]), ("floating", 1, ["support", "stability"])],
)
def test_a_urdf_world_is_split_into_its_objects(tmp_path, kind, z, failed):
    write(tmp_path / "src/package.xml", "<package><name>shop</name></package>")
    trimesh.creation.box((0.2, 0.2, 0.2)).export(tmp_path / "src/cube.obj")
    content = """<inertial><mass value='1'/><inertia ixx='0.01' iyy='0.01' izz='0.01'/></inertial>
        <collision><geometry><mesh filename='package://shop/cube.obj'/></geometry></collision>"""
    parts = "".join(
        f"""<link name='{name}'>{content}</link><joint name='{name}' type='{joint}'>
        <parent link='world'/><child link='{name}'/><origin xyz='0 0 {height}'/></joint>"""
        for name, joint, height in (("table", "fixed", 0), ("box", kind, z))
    )
    path = write(tmp_path / "src/urdf/w.urdf", f"<robot name='r'><link name='world'/>{parts}</robot>")
    assert certify(path).failed == failed


def test_furniture_fixed_to_a_urdfs_floor_is_judged_piece_by_piece(tmp_path):
    def link(name, size, parent=None, z=0):
        shape = f"<link name='{name}'><collision><geometry><box size='{size}'/></geometry></collision></link>"
        ends = f"<parent link='{parent}'/><child link='{name}'/><origin xyz='0 0 {z}'/>"
        return shape + (f"<joint name='{name}' type='fixed'>{ends}</joint>" if parent else "")

    table = link("table", "1 1 1", "base_link", 0.6) + link("top", "2 2 0.1", "table", 0.5)
    parts = link("base_link", "5 4 0.2") + table + link("vase", "0.2 0.2 0.2", "base_link", 1.2)
    certificate = certify(write(tmp_path / "w.urdf", f"<robot name='r'>{parts}</robot>"))
    assert (certificate.failed, certificate.offenders) == (["collision"], {"table", "vase"})
