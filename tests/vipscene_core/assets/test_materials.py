"""Physically based materials, from the files that people bring to the files that simulators read."""

import io
import xml.etree.ElementTree as ET
import zipfile

import numpy as np
import pytest
import trimesh
from PIL import Image
from pxr import Usd, UsdShade

import vipscene_core
from benchmarks.engines.cameras import from_gazebo
from benchmarks.engines.usd import failures
from sim_export.errors import BadInputError
from sim_export.folder import write_world
from sim_export.pose import Pose
from sim_export.world import Model, World
from tests.sim_export.conftest import simulator  # noqa: F401
from vipscene_core import catalogue

RAMP = np.tile(np.linspace(0, 255, 16).astype(np.uint8), (16, 1))
HALF_CLEAR = Image.fromarray(np.dstack([0 * RAMP + 255, 0 * RAMP, 0 * RAMP, (RAMP > 127) * np.uint8(255)]))
PACKED = Image.fromarray(np.dstack([0 * RAMP, RAMP, RAMP.T]))
BUMPS = Image.fromarray(np.dstack([RAMP // 4 + 96, 0 * RAMP + 128, 0 * RAMP + 255]))


def pixels(png):
    return np.asarray(Image.open(io.BytesIO(png)))


def screen(path, **material):
    """A glTF sheet, 1 m square."""
    corners = np.array([(0, 0), (1, 0), (1, 1), (0, 1)], float)
    looks = trimesh.visual.TextureVisuals(corners, trimesh.visual.material.PBRMaterial(**material))
    trimesh.Trimesh(np.c_[corners, [0] * 4], [(0, 1, 2), (0, 2, 3)], visual=looks).export(path)
    return path


def test_a_gltfs_maps_reach_sdf_and_usd_and_come_back_from_the_sdf(added, tmp_path):
    maps = {"metallicRoughnessTexture": PACKED, "normalTexture": BUMPS, "baseColorTexture": HALF_CLEAR}
    asset = added(screen(tmp_path / "a.glb", roughnessFactor=0.9, alphaMode="MASK", **maps), category="picture")
    write_world(World((Model("sheet", asset.links, fixed=True),)), folder := tmp_path / "w", ["sdf", "usd"])
    metal = ET.parse(folder / "world.sdf").find(".//pbr/metal")
    written = {
        name: pixels((folder / metal.findtext(f"{name}_map")).read_bytes())
        for name in asset.links[0].visuals[0].material.maps
    }
    assert (written["roughness"][..., 0] == RAMP).all() and (written["metalness"][..., 0] == RAMP.T).all()
    assert (written["normal"] == BUMPS).all() and written["albedo"][..., 3].mean() == pytest.approx(127.5)
    assert (metal.findtext("roughness"), metal.findtext("metalness")) == ("0.9", "1")

    stage = Usd.Stage.Open(str(folder / "world.usda"))
    bound = UsdShade.MaterialBindingAPI(stage.GetPrimAtPath("/World/sheet/base/visual_0")).ComputeBoundMaterial()[0]
    connected = {
        each.GetBaseName() for each in bound.ComputeSurfaceSource()[0].GetInputs() if each.HasConnectedSource()
    }
    assert connected == {"diffuseColor", "opacity", "roughness", "metallic", "normal"}
    assert failures(folder / "world.usda") == []
    again = added(folder / "models/sheet/model.sdf", category="picture").links[0].visuals[0].material
    assert again == asset.links[0].visuals[0].material


@pytest.mark.parametrize(("mode", "channels"), [("OPAQUE", 3), ("MASK", 4), ("BLEND", 4)])
def test_a_gltfs_alpha_counts_only_if_it_says_so(added, tmp_path, mode, channels):
    asset = added(screen(tmp_path / "a.glb", baseColorTexture=HALF_CLEAR, alphaMode=mode), category="picture")
    assert pixels(asset.links[0].visuals[0].material.texture).shape[2] == channels


def test_gazebos_camera_sees_through_what_is_cut_out(added, tmp_path, simulator):  # noqa: F811
    asset = added(screen(tmp_path / "a.glb", baseColorTexture=HALF_CLEAR, alphaMode="MASK"), category="picture")
    write_world(World((Model("sheet", asset.links, fixed=True),)), tmp_path / "w")
    (picture,) = from_gazebo(tmp_path / "w", [Pose((0.7, 0, 0.5), (0, 0, np.pi))], (32, 32), simulator)
    sky, red = picture.rgb[16, [10, 22]].astype(int)
    assert sky[2] > sky[0] and red[0] > red[2] + 50


def test_an_imported_lid_stays_as_set_and_has_a_handle_at_its_free_edge(added, tmp_path):
    box = '<visual><origin xyz="{}"/><geometry><box size="{}"/></geometry></visual>'
    (tmp_path / "box.urdf").write_text(
        f"""<robot name="box"><link name="tub">{box.format("0 0 0.15", "0.4 0.5 0.3")}</link>
        <link name="lid">{box.format("0.2 0 0.015", "0.4 0.5 0.02")}{box.format("0.36 0 0.035", "0.02 0.1 0.02")}</link>
        <joint name="hinge" type="revolute"><parent link="tub"/><child link="lid"/><origin xyz="-0.2 0 0.3"/>
        <axis xyz="0 -1 0"/><limit lower="0" upper="1.6" effort="1" velocity="1"/></joint></robot>"""
    )
    asset = added(tmp_path / "box.urdf")
    (hinge,), lid = asset.joints, asset.links[1]
    assert lid.frames[0].link_from_frame.xyz == pytest.approx((0.36, 0, 0.04), abs=0.01)
    assert lid.inertial.centre == pytest.approx((0, 0, 0), abs=0.01) and 0.5 < hinge.friction / 0.36 < 5


def test_an_objs_pbr_extension_and_opacity_map_are_read(added, make, tmp_path):
    (tmp_path / "table.obj").write_text(make.textured_obj(make.table))
    (tmp_path / "model.mtl").write_text("newmtl oak wood\nPr 0.3\nPm 0.7\nmap_Kd c.png\nnorm n.png\nmap_d d.png\n")
    for name, image in {"c": BUMPS, "n": BUMPS, "d": Image.fromarray(RAMP)}.items():
        image.save(tmp_path / f"{name}.png")
    material = added(tmp_path / "table.obj").links[0].visuals[0].material
    assert (material.roughness, material.metalness, list(material.maps)) == (0.3, 0.7, ["albedo", "normal"])
    assert (pixels(material.texture)[..., 3] == (RAMP > 127) * 255).all()


def test_a_scan_in_ycbs_folders_is_one_upright_model_of_its_folders_name(add, make, tmp_path):
    (folder := tmp_path / "ycb" / "007_tuna_fish_can" / "google_16k").mkdir(parents=True)
    can = trimesh.creation.cylinder(0.043, 0.033).apply_translation((-0.02, -0.02, 0.013))
    for name in ("textured.obj", "textured.dae", "nontextured.stl"):
        can.export(folder / name)
    (folder / "texture_map.png").write_bytes(make.png("blue"))
    (record,) = add(tmp_path / "ycb").added
    assert (record.entry.category, record.entry.size) == ("can", (0.086, 0.086, 0.033))


@pytest.mark.parametrize(("stated", "is_kept"), [(0.118, True), (1, False), (400, False)])
def test_a_models_own_mass_is_kept_if_it_can_be_true(added, tmp_path, stated, is_kept):
    (tmp_path / "mug.urdf").write_text(
        f"""<robot name="mug"><link name="a"><visual><geometry><box size="0.1 0.08 0.09"/></geometry></visual>
        <inertial><mass value="{stated}"/><inertia ixx="1" iyy="1" izz="1"/></inertial></link></robot>"""
    )
    asset = added(tmp_path / "mug.urdf")
    expected = stated if is_kept else catalogue.find("mug").mass_at(asset.size)
    assert asset.links[0].inertial.mass == pytest.approx(expected)


@pytest.fixture
def user_folder(tmp_path):
    (folder := tmp_path / "home" / "catalogue").mkdir(parents=True)
    with pytest.MonkeyPatch.context() as patch:
        patch.setenv("VIPSCENE_HOME", str(folder.parent))
        yield folder
    catalogue.refresh()


@pytest.mark.parametrize(
    "names",
    [
        ("Cork003_1K-JPG_Color", "Cork003_1K-JPG_NormalGL", "Cork003_1K-JPG_Roughness", "Cork003_1K-JPG_NormalDX"),
        ("textures/metal_cork_diff_1k", "textures/metal_cork_nor_gl_1k", "textures/metal_cork_arm_1k", "x_nor_dx_1k"),
    ],
)
def test_a_users_texture_set_covers_the_floor_that_a_prompt_asks_for(user_folder, tmp_path, names):
    rough = PACKED if "arm" in names[2] else Image.fromarray(RAMP)
    with zipfile.ZipFile(user_folder / "cork.zip", "w") as archive:
        for name, image in zip(names, (PACKED, BUMPS, rough, PACKED), strict=True):
            with archive.open(f"{name}.png", "w") as file:
                image.save(file, "PNG")
    (user_folder / "mine.yaml").write_text("finishes: {cork: {maps: cork.zip, tile: 2, friction: 0.85}}")
    world = vipscene_core.generate("a room with a stool and a cork floor", out=tmp_path / "w", seed=0, formats="sdf")
    shell = ET.parse(world.world_sdf).find(".//model[@name='shell']")
    maps = [
        pixels((world.folder / shell.findtext(f".//{name}_map")).read_bytes())
        for name in ("albedo", "normal", "roughness")
    ]
    assert (maps[0] == PACKED).all() and (maps[1] == BUMPS).all() and (maps[2][..., 0] == RAMP).all()
    assert shell.findtext(".//mu") == "0.85" and not world.unmet


@pytest.mark.parametrize(
    ("maps", "cause"), [("gone.zip", "cannot be read"), (".", "no colour map"), ("mine.yaml", "no image")]
)
def test_a_texture_set_that_cannot_be_used_is_refused_by_its_key(user_folder, tmp_path, maps, cause):
    (user_folder / "mine.yaml").write_text(
        f"finishes: {{cork: {{maps: {maps}}}}}\nrooms: {{kitchen: {{floors: [cork]}}}}"
    )
    with pytest.raises(BadInputError, match=f"mine.yaml: finishes.cork.maps .*{cause}"):
        vipscene_core.generate("a kitchen with only a stool", out=tmp_path / "w", seed=0, formats="sdf")
