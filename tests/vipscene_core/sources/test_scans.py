import json
import math
import zipfile
from functools import partial

import numpy as np
import pytest
import shapely
from pxr import Gf, Usd, UsdGeom, UsdUtils

from sim_export.errors import BadInputError
from vipscene_core import catalogue, generate
from vipscene_core.sources.layout_file import read_json_source
from vipscene_core.sources.scans.building import observe_scan
from vipscene_core.sources.scans.furniture import _candidates
from vipscene_core.sources.scans.usdz_file import capture_of_usdz

FLOOR = -1.4


def box(category, size, position, yaw, details=None, **attributes):
    """From a layout's depth, width and height, underside and front, to RoomPlan's."""
    (depth, width, height), (x, y, z), sine, cosine = size, position, math.sin(yaw), math.cos(yaw)
    transform = [-sine, 0, -cosine, 0, 0, 1, 0, 0, cosine, 0, -sine, 0, x, FLOOR + z + height / 2, -y, 1]
    fields = {"dimensions": [width, height, depth], "transform": transform, "attributes": attributes}
    return {"category": {category: details or {}}} | fields


def surface(category, start, end, z=(0, 2.5), details=None):
    yaw = math.atan2(end[1] - start[1], end[0] - start[0]) - math.pi / 2
    return box(category, (0, math.dist(start, end), z[1] - z[0]), (*np.mean([start, end], axis=0), z[0]), yaw, details)


def flat():
    """A bedroom and a kitchen. One corner is not quite shut, and the kitchen's far wall was not scanned."""
    walls = [((0, 0), (7, 0)), ((7, 4), (0, 4)), ((0, 4), (0, 0.06)), ((4, 0), (4, 4))]
    return {
        "walls": [surface("wall", *ends) for ends in walls],
        "doors": [
            surface("door", (4, 1), (4, 1.8), (0.02, 2), {"isOpen": True}),
            surface("door", (5, 0), (5.9, 0), (0, 2), {"isOpen": False}),
        ],
        "windows": [surface("window", (1, 4), (2, 4), (1, 2))],
        "openings": [],
        "objects": [
            box("bed", (2, 1.6, 0.6), (1, 2.5, 0), 0),
            box("chair", (0.6, 0.6, 0.9), (2.9, 0.6, 0), 1, ChairType="swivel"),
            box("storage", (0.6, 2.4, 0.9), (5.5, 3.7, 0), -math.pi / 2),
            box("dishwasher", (0.6, 0.6, 0.85), (5.2, 3.7, 0), -math.pi / 2),
            box("sink", (0.4, 0.5, 0.15), (6.1, 3.7, 0.76), -math.pi / 2),
            box("storage", (0.35, 0.8, 0.7), (5, 3.825, 1.5), -math.pi / 2),
        ],
        "sections": [{"label": "bedroom", "center": [2, 0, -2]}, {"label": "kitchen", "center": [5.5, 0, -2]}],
    }


def saved(folder, scan):
    (folder / "scan.json").write_text(json.dumps(scan))
    return folder / "scan.json"


def as_usdz(folder, scan, *, meshes=False):
    """As RoomPlan exports it: a layer for each element, and groups that refer to several. A mesh wall is thick."""
    stage = Usd.Stage.CreateNew(str(folder / "Room.usda"))
    UsdGeom.SetStageUpAxis(stage, "Y")
    for key in ("walls", "doors", "windows", "objects"):
        group = f"/Room/{'Mesh' if meshes else 'Parametric'}_grp/{'Object' if key == 'objects' else 'Arch'}_grp"
        for index, each in enumerate(scan[key]):
            ((category, details),) = each["category"].items()
            name, size = f"{category.title()}{index}", np.array(each["dimensions"], float)
            part = Usd.Stage.CreateNew(str(folder / f"{name}.usda"))
            part.SetDefaultPrim(holder := UsdGeom.Xform.Define(part, f"/{name}").GetPrim())
            holder.SetCustomDataByKey(
                "Category", category.title() + "".join(f"(Isopen: {x})" for x in details.values())
            )
            shape = (UsdGeom.Mesh if meshes else UsdGeom.Cube).Define(part, f"/{name}/{name}")
            shape.AddTransformOp().Set(Gf.Matrix4d(*map(float, each["transform"])))
            if meshes:
                shape.CreatePointsAttr([Gf.Vec3f(*size / 2), Gf.Vec3f(*-size / 2 - (0, 0, 0.16 * (key == "walls")))])
            else:
                shape.CreateSizeAttr(1)
                shape.AddScaleOp().Set(Gf.Vec3f(*size))
            part.Save()
            UsdGeom.Xform.Define(stage, group).GetPrim().GetReferences().AddReference(f"./{name}.usda")
    for each in scan["sections"]:
        section = UsdGeom.Xform.Define(stage, f"/Room/Section_grp/{each['label']}0")
        section.AddTranslateOp().Set(Gf.Vec3d(*each["center"]))
    stage.Save()
    UsdUtils.CreateNewUsdzPackage(str(folder / "Room.usda"), str(folder / "Room.usdz"))
    return folder / "Room.usdz"


@pytest.mark.parametrize("save", [saved, as_usdz, partial(as_usdz, meshes=True)])
def test_a_scan_gives_a_certified_world_with_its_rooms_openings_and_furniture(tmp_path, save):
    result = generate(source=save(tmp_path, flat()), out=tmp_path / "world", seed=1, formats="sdf")
    assert result.certified and not result.dropped and not result.partial
    assert result.scene["source"]["kind"] == "scan"
    rooms = {room["kind"]: shapely.Polygon(room["outline"]) for room in result.scene["rooms"]}
    assert rooms["bedroom"].hausdorff_distance(shapely.box(0, 0, 4, 4)) < 0.08
    assert rooms["kitchen"].hausdorff_distance(shapely.box(4, 0, 7, 4)) < 0.08
    openings = {(o["kind"], o["width"], o["sill"], "shut" in o) for r in result.scene["rooms"] for o in r["openings"]}
    assert openings == {("door", 0.8, 0, False), ("door", 0.9, 0, True), ("window", 1, 1, False)}
    objects = {item["id"]: item for item in result.objects}
    assert [*objects["bed_1"]["position"], objects["bed_1"]["yaw"]] == pytest.approx([1, 2.5, 0, 0], abs=0.03)
    assert objects["wall_cabinet_1"]["support"] == "wall"
    assert objects["dishwasher_1"]["position"] == pytest.approx([5.2, 3.7, 0], abs=0.03)
    assert objects[objects["washbasin_1"]["support"]]["size"][1] == pytest.approx(1.2, abs=0.05)
    assert ("office_chair_1" in objects) == (save is saved), "only the JSON has attributes"


def test_a_structure_is_read_from_its_rooms_if_it_has_not_merged_them(tmp_path):
    whole = read_json_source(saved(tmp_path, flat())).layout
    assert read_json_source(saved(tmp_path, {"rooms": [flat()]})).layout == whole


def test_a_wall_that_bounds_no_room_is_a_pillar(tmp_path):
    scan = flat()
    scan["walls"].append(surface("wall", (2.2, 0), (2.2, 1.2)))
    (pillar,) = read_json_source(saved(tmp_path, scan)).layout.rooms[0].pillars
    assert shapely.Polygon(pillar).bounds == pytest.approx((2.17, 0, 2.23, 1.2), abs=0.01)


def test_a_curved_wall_follows_its_arc(tmp_path):
    scan = flat()
    arc = {"startAngle": {"value": 0}, "endAngle": {"value": 180}, "radius": 2, "center": [0, 0]}
    scan["walls"].append(surface("wall", (7, 0), (7, 4)) | {"curve": arc})
    kitchen = next(room for room in read_json_source(saved(tmp_path, scan)).layout.rooms if room.kind == "kitchen")
    assert kitchen.polygon.area == pytest.approx(12 + 2 * math.pi, abs=0.3)


def test_of_two_storeys_the_larger_is_built_and_that_is_said(tmp_path):
    scan = flat()
    scan["walls"].append(surface("wall", (0, 2), (4, 2), (2.8, 5)))
    scan["objects"].append(box("bed", (2, 1, 0.5), (2, 1, 2.8), 0))
    observation = read_json_source(saved(tmp_path, scan))
    assert observation.layout == read_json_source(saved(tmp_path, flat())).layout
    assert "2 storeys" in observation.source["partial"]


@pytest.mark.parametrize(
    ("changes", "cause"),
    [
        ({"walls": []}, "has no walls"),
        ({"walls": flat()["walls"][:1]}, "enclose no room"),
        ({"walls": flat()["walls"] * 251}, "over the limit"),
        ({"objects": [flat()["objects"][0] | {"transform": [1, 0, 0]}]}, r"objects\[0\].transform"),
        ({"objects": [flat()["objects"][0] | {"dimensions": [1600, 600, 2000]}]}, "in metres"),
        ({"objects": [flat()["objects"][0] | {"transform": [0] * 16}]}, "not upright"),
    ],
)
def test_a_bad_scan_is_refused_with_its_cause(tmp_path, changes, cause):
    with pytest.raises(BadInputError, match=cause):
        generate(source=saved(tmp_path, flat() | changes), out=tmp_path / "world")


@pytest.mark.parametrize(
    ("layer", "cause"),
    [
        ('#usda 1.0\ndef Xform "Teapot" {}', "not a RoomPlan scan"),
        ("#usda 1.0\n(subLayers = [@../other.usda@])", "no layer in it"),
        ("words", "damaged"),
    ],
)
def test_a_usdz_that_is_no_scan_is_refused(tmp_path, layer, cause):
    with zipfile.ZipFile(tmp_path / "a.usdz", "w") as archive:
        archive.writestr("a.usda", layer)
    with pytest.raises(ValueError, match=cause):
        observe_scan(capture_of_usdz(tmp_path / "a.usdz"))


def test_the_catalogue_has_every_category_that_a_scan_may_give():
    assert {name for names in _candidates().values() for name in names} <= set(catalogue.categories())
