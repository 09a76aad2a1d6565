import gzip
import io
import json
import pickle
import re
import shutil

import msgpack
import numpy as np
import pytest
import trimesh
from PIL import Image

from sim_export import certify
from sim_export.errors import BadInputError
from sim_export.folder import write_sdf, write_world
from sim_export.pose import Pose
from sim_export.reading import read_world
from sim_export.world import Model, World
from vipscene_core.assets.importer import ingest, sizing

Y_UP = np.array([[0, 1, 0, 0], [0, 0, 1, 0], [1, 0, 0, 0], [0, 0, 0, 1]])
CHAIR = (0.44, 0.4, 0.9)
CABINET = """<robot name="cabinet">
  <material name="blue"><color rgba="0 0 1 1"/></material>
  <link name="world"/>
  <link name="body"><visual><origin xyz="0 0 0.4"/><geometry><box size="0.4 0.6 0.8"/></geometry>
    <material name="blue"/></visual></link>
  <link name="1 flap"><visual><origin xyz="0 0 0.15"/>
    <geometry><mesh filename="package://shop/meshes/panel.stl" scale="0.001 0.001 0.001"/></geometry></visual></link>
  <link name="knob"><visual><geometry><sphere radius="0.01"/></geometry></visual></link>
  <link name="drawer"><visual><geometry><box size="0.5, 0.04, 0.2"/></geometry></visual>
    <collision><geometry><mesh filename="../meshes/rough.stl"/></geometry></collision></link>
  <joint name="anchor" type="fixed"><parent link="world"/><child link="body"/></joint>
  <joint name="hinge" type="revolute"><parent link="body"/><child link="1 flap"/><origin xyz="0.22 0 0.1"/>
    <axis xyz="0 1 0"/><limit lower="0" upper="1.5"/></joint>
  <joint name="glue" type="fixed"><parent link="1 flap"/><child link="knob"/><origin xyz="0.02 0 0.25"/></joint>
  <joint name="slide" type="prismatic"><parent link="body"/><child link="drawer"/>
    <origin xyz="0.22 0 0.6" rpy="0 0 -1.5707963267949"/><axis xyz="0 1 0"/><limit lower="0" upper="0.3"/></joint>
</robot>"""


def faces_forward(asset):
    vertices = np.vstack([visual.vertices for visual in asset.links[0].visuals])
    return asset.size == pytest.approx(CHAIR) and vertices[vertices[:, 2] > 0.6, 0].max() < -0.18


def texel(asset):
    png = asset.links[0].visuals[0].material.texture
    return png and Image.open(io.BytesIO(png)).getpixel((0, 0))


def write(path, content):
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_bytes(content.encode() if isinstance(content, str) else content)
    return path


def textured_chair(make, folder, texture):
    write(folder / "model.mtl", f"newmtl oak wood\r\nKd 0.6 0.6 0.6\r\nmap_Kd {texture}\r\n")
    return write(folder / "chair.obj", "\ufeff" + make.textured_obj(make.chair).replace("\n", "\r\n"))


@pytest.mark.parametrize("suffix", ["glb", "obj", "dae", "STL"])
@pytest.mark.parametrize(("scale", "yaw"), [(1, 0), (100, 90), (1000, 180)])
def test_a_chair_in_any_format_unit_and_heading_comes_out_the_same(suffix, scale, yaw, make, added, tmp_path):
    turned = make.chair.copy().apply_transform(trimesh.transformations.rotation_matrix(np.radians(yaw), (0, 0, 1)))
    turned.apply_scale(scale).apply_transform(np.eye(4) if suffix == "STL" else Y_UP)
    asset = added(write(tmp_path / f"Old Chair (é) 02.{suffix}", turned.export(file_type=suffix.lower())))
    assert asset.entry.category == "chair" and faces_forward(asset)


def test_overrides_replace_the_earlier_reading_under_the_same_id(library, make, added, tmp_path):
    path = write(tmp_path / "x17.stl", make.chair.copy().apply_scale(1 / 0.0254).export(file_type="stl"))
    first = added(path, up="-x")
    second = added(path, category="Dining Chairs", unit="in", up="z", front="x")
    assert first.entry.category == "object" and faces_forward(second)
    assert [entry for entry in library.entries() if not entry.parametric] == [second.entry]
    assert first.entry.id == second.entry.id


@pytest.mark.parametrize("bad", [{"unit": "ell"}, {"up": "w"}, {"up": "z", "front": "-z"}, {"category": "zeppelin 7"}])
def test_a_bad_override_is_named(bad, add, tmp_path):
    with pytest.raises(BadInputError, match=list(bad.values())[-1]):
        add(tmp_path, **bad)


@pytest.mark.parametrize(
    ("name", "size", "category"),
    [
        ("acme_OfficeChair_01", (0.6, 0.6, 1), "office chair"),
        ("lamp_floor", (1, 1, 4), "floor lamp"),
        ("sofa_pillows", (1.6, 3.5, 1.4), "sofa"),
        ("desk with lamp", (0.7, 1.4, 1.2), "desk"),
        ("shelf_2", (0.25, 1, 0.1), "wall shelf"),
        ("untitled", (1, 1, 1), "object"),
    ],
)
def test_a_name_and_proportions_give_the_category(name, size, category):
    assert sizing.category_of([name], np.array(size)).name == category


def test_a_model_that_is_not_to_scale_gets_its_categorys_size(make, added, tmp_path):
    giant = make.table.copy().apply_scale(3.7).apply_transform(Y_UP)
    asset = added(write(tmp_path / "dining_table.obj", giant.export(file_type="obj")))
    assert asset.size == pytest.approx((0.9, 1.6, 0.75), rel=0.03)


def sdf_model(*geometries, inside=""):
    visuals = "".join(f"<visual name='{n}'><geometry>{each}</geometry></visual>" for n, each in enumerate(geometries))
    return f"<sdf version='1.9'><model name='m'><link name='l'>{visuals}</link>{inside}</model></sdf>"


@pytest.mark.parametrize(("name", "size"), [("wardrobe", (1.4, 2.1, 3.6)), ("mug", (0.5, 0.6, 0.7))])
@pytest.mark.parametrize("suffix", ["glb", "dae", "sdf"])
def test_a_model_in_a_format_with_a_unit_keeps_its_size(name, size, suffix, add, tmp_path):
    box = f"<box><size>{' '.join(map(str, size))}</size></box>"
    mesh = trimesh.creation.box(size).apply_transform(Y_UP)
    outcome = add(
        write(tmp_path / f"{name}.{suffix}", sdf_model(box) if suffix == "sdf" else mesh.export(None, suffix))
    )
    (entry,) = (record.entry for record in outcome.added)
    assert entry.size == pytest.approx(size) and "unusual size" in outcome.notes[entry.id][0]


def test_a_pack_of_game_props_that_are_all_too_large_is_brought_to_scale(make, add, tmp_path):
    for number in range(4):
        prop = make.chair.copy().apply_scale(2 + number / 10).apply_transform(Y_UP)
        write(tmp_path / f"pack/chair_{number}.glb", prop.export(file_type="glb"))
    assert [record.entry.size for record in add(tmp_path / "pack").added] == [pytest.approx(CHAIR, rel=0.15)] * 4


@pytest.mark.parametrize(
    ("file", "box", "height"),
    [
        ("scan.obj", (-0.03, -0.06, -0.004, 0.02, 0.04, 0.176), 0.18),  # z is up, and it dips under the turntable
        ("scan.stl", (-0.03, -0.004, -0.06, 0.02, 0.176, 0.04), 0.18),  # y is
        ("door mat.stl", (0, 0, -0.006, 0.6, 0.9, 0.006), 0.012),  # its edge is on y = 0
        ("carpet.obj", (0, 0, 0, 2, 3, 0.01), 0.01),
        ("poster.obj", (-0.3, -0.4, 0, 0.3, 0.4, 0.01), 0.8),  # its back is on z = 0
    ],
)
def test_a_model_in_a_format_without_axes_stands_the_right_way_up(file, box, height, make, add, tmp_path):
    (record,) = add(write(tmp_path / file, make.boxes(box).export(file_type=file[-3:]))).added
    assert record.entry.size[2] == pytest.approx(height)


def test_collision_shapes_beside_a_mesh_are_not_models(make, add, tmp_path):
    for name in ("chair", "chair_coacd_0", "chair-collision", "boat_hull"):
        write(tmp_path / f"in/{name}.stl", make.chair.export(file_type="stl"))
    assert {record.entry.title for record in add(tmp_path / "in").added} == {"chair", "boat_hull"}


def test_a_part_that_did_not_come_with_the_model_is_left_out_with_a_note(add, tmp_path):
    outcome = add(write(tmp_path / "cabinet.urdf", CABINET))
    (entry,) = (record.entry for record in outcome.added)
    assert entry.joints == 2 and "panel.stl is missing" in outcome.notes[entry.id][0]


def test_the_importer_and_the_certificate_read_cones_commas_and_nested_models_alike(added, tmp_path):
    config = "<model><sdf>m.sdf</sdf><author><name>Zoë</name></author><description>1 < 2 & é</description></model>"
    write(tmp_path / "set/shade/model.config", config.encode("latin-1"))
    write(tmp_path / "set/shade/m.sdf", sdf_model("<cone><radius>0.2</radius><length>0.3</length></cone>"))
    write(tmp_path / "set/lamp/model.config", config.encode("latin-1"))
    include = "<include><uri>model://shade</uri><pose>0, 0, 0.75, 0, 0, 0</pose></include>"
    write(tmp_path / "set/lamp/m.sdf", sdf_model("<box><size>0.1, 0.1, 1.2</size></box>", inside=include))
    asset, models = added(tmp_path / "set/lamp"), read_world(tmp_path / "set/lamp").world.models
    assert np.ptp(np.vstack([model.visual_vertices() for model in models]), axis=0) == pytest.approx((0.4, 0.4, 1.5))
    assert (asset.size, asset.entry.author) == (pytest.approx((0.4, 0.4, 1.5)), "Zoë")


def test_a_model_cannot_include_one_from_outside_its_folder(add, tmp_path):
    other = write(tmp_path / "private/other.sdf", sdf_model("<box/>"))
    path = write(tmp_path / "in/crate.sdf", sdf_model("<box/>", inside=f"<include><uri>{other}</uri></include>"))
    assert "outside the model's folder" in add(path).refused[str(path)]


def test_broken_models_are_refused_by_name_and_the_rest_is_imported(library, make, add, tmp_path):
    glb = make.chair.export(file_type="glb")
    files = {
        "empty.stl": (b"", "no triangles"),
        "cut.glb": (glb[:-99], "cut short"),
        "text.dae": ("hello", "damaged"),
        "nan.stl": (trimesh.Trimesh(np.full((3, 3), np.nan), [(0, 1, 2)], process=False).export(None, "stl"), "finite"),
        "line.obj": ("v 0 0 0\nv 1 0 0\nv 2 0 0\nf 1 2 3\n", "no area"),
        "index.obj": ("v 0 0 0\nv 1 0 0\nv 0 1 0\nf 1 2 9\n", "vertices"),
        "huge_chair.stl": (make.chair.copy().apply_scale(1e5).export(file_type="stl"), "absurd"),
        "tiny_chair.stl": (make.chair.copy().apply_scale(1e-3).export(file_type="stl"), "absurd"),
        "lost.urdf": (re.sub("<(box|sphere) .*?/>", '<mesh filename="a.obj"/>', CABINET), "a.obj is missing"),
        "zip.sh3f": ("hello", "not a readable"),
    }
    for name, (content, _) in (files | {"chair.glb": (glb, ""), "._chair.glb": ("", "")}).items():
        write(tmp_path / "in" / name, content)
    outcome = add(tmp_path / "in")
    assert [record.entry.title for record in library.index.records()] == ["chair"]
    assert len(outcome.refused) == len(files)
    for name, (_, cause) in files.items():
        assert cause in outcome.refused[str(tmp_path / "in" / name)]


def test_an_interrupted_import_leaves_the_library_as_it_was(library, make, tmp_path):
    def interrupt(stage, done):
        raise KeyboardInterrupt

    before = library.fingerprint
    with pytest.raises(KeyboardInterrupt):
        ingest.add(library.index, textured_chair(make, tmp_path, "none.png"), progress=interrupt)
    assert library.fingerprint == before


@pytest.mark.parametrize("reference", ["../textures/red oak.png", r"C:\art\Textures\Red Oak.PNG", "red%20oak.png"])
def test_a_texture_is_found_as_people_save_it_and_outlives_its_source(reference, library, make, add, tmp_path):
    write(tmp_path / "in/textures/red oak.png", make.png("red", side=1500))
    (record,) = add(textured_chair(make, tmp_path / "in/meshes", reference)).added
    shutil.rmtree(tmp_path / "in")
    asset = library.build(record.entry, record.entry.size)
    assert texel(asset) == (255, 0, 0)
    assert Image.open(io.BytesIO(asset.links[0].visuals[0].material.texture)).size == (512, 512)


@pytest.mark.parametrize("reference", ["../photos/a.png", "{}/photos/a.png", "link.png", "model://photos/a.png"])
def test_a_picture_outside_the_models_folder_is_left_alone(reference, library, make, add, tmp_path):
    path = textured_chair(make, tmp_path / "download", reference.format(tmp_path))
    (path.parent / "link.png").symlink_to(write(tmp_path / "photos/a.png", make.png("red")))
    outcome = add(tmp_path)
    (record,) = outcome.added
    assert texel(library.build(record.entry, record.entry.size)) is None
    assert "outside its folder" in outcome.notes[record.entry.id][-1]


def test_a_gltf_keeps_its_vertex_colours(make, added, tmp_path):
    mesh = make.chair.copy().apply_transform(Y_UP)
    mesh.visual.vertex_colors = (0, 255, 0, 255)
    (visual,) = added(write(tmp_path / "chair.glb", mesh.export(file_type="glb"))).links[0].visuals
    image, (u, v) = Image.open(io.BytesIO(visual.material.texture)), visual.mesh.uv[0]
    assert image.getpixel((int(u * image.width), int((1 - v) * image.height))) == (0, 255, 0)


@pytest.fixture
def cabinet(make, added, tmp_path):
    write(tmp_path / "shop/meshes/panel.stl", make.boxes((-10, -250, -150, 10, 250, 150)).export(file_type="stl"))
    write(tmp_path / "shop/meshes/rough.stl", make.boxes((0, 0, 0, 1, 1, 1)).export(file_type="stl"))
    write(tmp_path / "shop/urdf/cabinet.urdf", CABINET)
    return added(tmp_path / "shop")


def test_a_urdf_keeps_its_joints_and_they_stay_as_set(library, cabinet, tmp_path):
    assert cabinet.size == pytest.approx((0.45, 0.6, 0.8))
    assert cabinet.links[0].visuals[0].material.colour == (0, 0, 1, 1)
    deeper = library.build(cabinet.entry, (0.54, 0.6, 0.8))
    hinge, slide = deeper.joints
    assert (hinge.kind, hinge.axis, hinge.upper) == ("revolute", pytest.approx((0, 1, 0)), 1.5)
    assert (slide.kind, slide.axis, slide.upper) == ("prismatic", pytest.approx((1, 0, 0)), pytest.approx(0.36))
    write_sdf(World((Model("cabinet", deeper.links, deeper.joints, Pose(), fixed=True),)), tmp_path / "world")
    certificate = certify(tmp_path / "world")
    assert certificate.certified and certificate.checks["joints"].status == "passed"


def test_a_joint_without_limits_gets_a_full_turn(cabinet, added, tmp_path):
    path = write(tmp_path / "shop/urdf/cabinet.urdf", CABINET.replace('"revolute"', '"continuous"'))
    hinge = added(path).joints[0]
    assert (hinge.kind, hinge.lower, hinge.upper) == ("revolute", -np.pi, np.pi)


@pytest.mark.parametrize("file", ["model.config", "model.urdf"])
def test_a_model_that_we_exported_comes_back_the_same(file, cabinet, added, tmp_path):
    write_world(World((Model("cabinet", cabinet.links, cabinet.joints),)), tmp_path / "world")
    again = added(tmp_path / "world/models/cabinet" / file)
    assert again.size == pytest.approx(cabinet.size) and again.entry.category == "cabinet"
    for old, new in zip(cabinet.joints, again.joints, strict=True):
        assert (*new.axis, new.lower, new.upper) == pytest.approx((*old.axis, old.lower, old.upper))
    for old, new in zip(cabinet.links, again.links, strict=True):
        assert new.model_from_link.xyz == pytest.approx(old.model_from_link.xyz, abs=1e-4)


def test_a_classic_gazebo_model_gets_its_scripts_texture_and_its_author(make, added, tmp_path):
    folder = tmp_path / "crate"
    write(folder / "model.config", "<model><sdf>m.sdf</sdf><author><name>Test workshop</name></author></model>")
    write(folder / "materials/scripts/a.material", "material A\n{ texture no.png }\nmaterial B\n{ texture b.png\n}")
    write(folder / "materials/textures/b.png", make.png("blue"))
    visual = (
        "<geometry><box><size>0.4 0.3 0.6</size></box></geometry><material><script><name>B</name></script></material>"
    )
    link = f'<link name="l"><pose degrees="true">0 0 1 90 0 0</pose><visual name="v">{visual}</visual></link>'
    write(folder / "m.sdf", f'\n<?xml version="1.0"?><sdf><model name="m">{link}</model></sdf>')
    asset = added(folder)
    assert (asset.size, texel(asset), asset.entry.author) == ((0.4, 0.6, 0.3), (0, 0, 255), "Test workshop")


def test_an_unlabelled_furniture_library_is_read_by_its_names(make, added, tmp_path):
    asset = added(make.archive(tmp_path / "mine.sh3f", make.chair, ("Mine#1", "Kitchen chair")))
    assert asset.entry.category == "chair" and faces_forward(asset) and texel(asset) == (255, 0, 0)


@pytest.mark.parametrize("form", ["pkl.gz", "msgpack.gz"])
def test_objathors_models_are_unmirrored_squared_and_credited(form, make, added, tmp_path):
    chair = make.chair + make.boxes((0, 0.18, 0.45, 0.2, 0.2, 0.55))  # an arm on its left alone
    x, y, z = chair.copy().apply_transform(Y_UP).vertices.T * [[-1], [1], [1]]
    cos, sin = np.cos(np.radians(20)), np.sin(np.radians(20))
    model = {
        "vertices": [dict(zip("xyz", p, strict=True)) for p in np.c_[cos * x - sin * z, y, sin * x + cos * z].tolist()],
        "triangles": chair.faces[:, ::-1].ravel().tolist(),
        "uvs": [{"x": 0.5, "y": 0.5}] * len(x),
        "albedoTexturePath": "/build/0a1b/albedo.png",
        "yRotOffset": np.float64(20),
    }
    terms = {"license": "by-nc", "creator_display_name": "Test workshop"}
    annotations = {"0a1b": {"category": "wooden chair", "license_info": terms}}
    write(tmp_path / "set/annotations.json.gz", gzip.compress(json.dumps(annotations).encode()))
    write(tmp_path / "set/assets/0a1b/albedo.png", make.png("red"))
    write(tmp_path / f"set/assets/0a1b/0a1b.{form}", gzip.compress((pickle if "pkl" in form else msgpack).dumps(model)))
    asset = added(tmp_path / "set")
    assert faces_forward(asset) and texel(asset) == (255, 0, 0)
    assert (asset.entry.category, asset.entry.licence, asset.entry.author) == ("chair", "CC BY-NC 4.0", "Test workshop")
    vertices = asset.links[0].visuals[0].vertices
    assert vertices[np.isclose(vertices[:, 2], 0.55), 1].min() > 0


def test_a_pickle_that_is_more_than_plain_data_is_refused(add, tmp_path):
    path = write(tmp_path / "0a1b/0a1b.pkl.gz", gzip.compress(pickle.dumps({"vertices": tmp_path, "triangles": []})))
    assert "only plain data" in add(path).refused[str(path)]


def test_gazebo_models_in_centimetres_import_at_their_size_with_textures(library, add, shared_data):
    entries = [record.entry for record in add(shared_data / "meshes" / "gazebo").added]
    assert {e.category: round(e.size[2], 2) for e in entries} == {"chair": 0.91, "nightstand": 0.68, "trash can": 0.34}
    assert all(texel(library.build(entry, entry.size)) for entry in entries)
