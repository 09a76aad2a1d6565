"""Footage of the example's bedroom, through the real models."""

import io
import math
import runpy
from pathlib import Path

import numpy as np
import pytest
import shapely
from PIL import Image
from scipy.spatial.transform import Rotation

from sim_export.errors import BadInputError, CannotRunError
from sim_export.render import studio
from vipscene_core import generate
from vipscene_core.observe import observe

MAIN = ("bed", "wardrobe", "armchair")


@pytest.fixture(scope="module")
def example():
    return runpy.run_path(str(Path(__file__).parents[2] / "examples" / "walkthrough.py"))


def write_rgbd(folder, example, models, count):
    """With poses in a tilted frame, far from its origin."""
    map_from_room = np.eye(4)
    map_from_room[:3, :3], map_from_room[:3, 3] = Rotation.random(random_state=3).as_matrix(), (4e5, 5e6, -30)
    for name in ("color", "depth", "pose"):
        (folder / name).mkdir()
    with studio(models) as scene:
        for number, camera in enumerate(map(example["camera"], np.linspace(0, 1, count))):
            view, ahead = scene.view(camera), np.subtract(camera.target, camera.eye)
            right = np.cross(ahead, camera.up)
            axes = np.column_stack([right, np.cross(ahead, right), ahead])
            pose = np.vstack([np.column_stack([axes / np.linalg.norm(axes, axis=0), camera.eye]), (0, 0, 0, 1)])
            Image.fromarray(view.rgb).save(folder / "color" / f"{number}.png")
            millimetres = np.where(view.model >= 0, view.depth * 1000, 0).astype(np.uint16)
            Image.fromarray(millimetres).save(folder / "depth" / f"{number}.png")
            np.savetxt(folder / "pose" / f"{number}.txt", map_from_room @ pose)
    focal = camera.height / 2 / math.tan(camera.fov / 2)
    np.savetxt(folder / "intrinsics.txt", [[focal, 0, camera.width / 2], [0, focal, camera.height / 2], [0, 0, 1]])
    return folder


def assert_is_the_bedroom(layout, truth, tolerance):
    """The frames differ, so everything is compared as seen from the bed."""
    found, true = ({item.category: item for item in each.objects[::-1]} for each in (layout, truth))
    for category in MAIN:
        seen, real = (each["bed"].pose.inverse() @ each[category].pose for each in (found, true))
        assert seen.xyz == pytest.approx(real.xyz, abs=tolerance), category
        assert math.cos(seen.rpy[2] - real.rpy[2]) > 0.95, category
        assert found[category].size == pytest.approx(true[category].size, abs=tolerance), category
    assert len(layout.objects) <= len(truth.objects) + 1
    assert all(layout.rooms[0].polygon.buffer(1e-3).contains(item.footprint) for item in layout.objects)


def test_the_example_video_comes_back_with_its_furniture(example, tmp_path, capfd):
    example["film"](tmp_path / "walk.mp4")
    capfd.readouterr()
    calls = []
    seen = observe(tmp_path / "walk.mp4", progress=lambda stage, done: calls.append(done))
    assert capfd.readouterr() == ("", "")
    assert len(calls) > 50 and 0 <= min(calls) <= max(calls) <= 1
    assert_is_the_bedroom(seen.layout, example["BEDROOM"], 0.3)
    assert seen.source["camera_height"] == pytest.approx(1.45, rel=0.1)
    assert (seen.source["kind"], seen.source["frames_total"]) == ("video", 50)
    bed = next(item for item in seen.layout.objects if item.id == "bed_1")
    evidence, room = seen.evidence["bed_1"], seen.layout.rooms[0]
    assert shapely.contains_xy(bed.footprint.buffer(0.1), evidence.points[:, :2]).mean() > 0.9
    assert shapely.contains_xy(room.polygon, evidence.seen_from[:, :2]).all()
    assert [crop.shape[2] for crop in evidence.crops] == [4, 4, 4]
    assert room.floor_colour[0] > room.floor_colour[2] + 0.1, "the floor is of wood"
    assert room.floor_material == "wood" and evidence.embedding.shape == (768,)
    assert sum(view.is_held_out for view in seen.checks) == seen.source["frames_held_out"] >= 2
    result = generate(source=tmp_path / "walk.mp4", out=tmp_path / "world", formats="sdf")
    assert result.agreement > 0.75 and result.scene["source"]["name"] == "walk.mp4"


def test_rgbd_in_any_world_frame_gives_the_room_and_the_same_one_outdoors(example, tmp_path):
    folder = write_rgbd(tmp_path, example, example["models"](), 3)
    seen = observe(folder)
    assert_is_the_bedroom(seen.layout, example["BEDROOM"], 0.15)
    assert seen.source["scale_from"] == "depth"
    assert [Image.open(io.BytesIO(frame.jpeg)).size for frame in seen.frames] == [(640, 480)] * 3
    again = observe(folder, outdoor=True).layout
    assert again.rooms == (seen.layout.rooms[0].but(outdoor=True, openings=(), floor_material=None),)
    assert again.objects == tuple(item for item in seen.layout.objects if item.support not in ("wall", "ceiling"))


def test_an_empty_room_is_refused_with_advice(example, tmp_path):
    with pytest.raises(BadInputError, match=r"no furniture.*Walk slowly"):
        observe(write_rgbd(tmp_path, example, example["models"]()[:1], 2))


@pytest.mark.parametrize(
    ("options", "cause"),
    [
        ({"camera_height": math.nan}, "camera_height"),
        ({"camera_height": 150}, "camera_height"),
        ({"known_size": {"table": 74}}, "height of a table"),
        ({"known_size": {"unicorn": 1}}, "unicorn"),
        ({"known_size": {"stapler": 0.06}}, "not looked for"),
    ],
)
def test_a_bad_scale_is_refused_before_the_footage_is_opened(tmp_path, options, cause):
    with pytest.raises(BadInputError, match=cause):
        observe(tmp_path / "absent.mp4", **options)


def test_a_model_that_cannot_be_loaded_says_so(tmp_path):
    from transformers import Sam2Model

    from vipscene_core.networks.hub import load

    with pytest.raises(CannotRunError, match="cannot be loaded"):
        load(Sam2Model, str(tmp_path))
