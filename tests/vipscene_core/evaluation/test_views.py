import math

import numpy as np
import pytest
import trimesh
from PIL import Image

from sim_export.errors import BadInputError
from tests.sim_export.worlds import room, thing
from vipscene_core.evaluation.viewpoint import viewpoint_of
from vipscene_core.evaluation.views import views_of


def model(name, at, geometry, colour="0.6 0.6 0.6"):
    shape = f"<geometry>{geometry}</geometry>"
    return (
        f"<model name='{name}'><static>true</static><pose>{' '.join(map(str, at))} 0 0 0</pose><link name='l'>"
        f"<collision name='c'>{shape}</collision>"
        f"<visual name='v'>{shape}<material><diffuse>{colour} 1</diffuse></material></visual></link></model>"
    )


def sdf(path, *models):
    path.write_text(f"<sdf version='1.7'><world name='w'>{''.join(models)}</world></sdf>")
    return path


def share_of(channel, picture):
    rgb = np.asarray(picture).astype(int)
    return (2 * rgb[..., channel] - rgb.sum(axis=-1) > 80).mean()


def test_the_camera_stands_in_the_middle_or_on_the_nearest_free_spot():
    assert viewpoint_of(room()).position == pytest.approx((2, 1.5, 1.5))
    x, y, _ = viewpoint_of(room(thing("wardrobe", (1.9, 1.5, 0), (0.6, 2.0, 2.0)))).position
    assert math.dist((x, y), (2.6, 1.5)) < 0.1 and x >= 2.6 - 1e-6


def test_a_house_of_one_mesh_with_a_roof_far_from_the_origin_is_seen_from_inside_and_above(tmp_path):
    slabs = [((0, 0, z), (5.2, 5.2, 0.2)) for z in (-0.1, 2.6)]
    for side in (-2.5, 2.5):
        slabs += [((side, 0, 1.25), (0.2, 5, 2.5)), ((0, side, 1.25), (5, 0.2, 2.5))]
    boxes = [trimesh.creation.box(size).apply_translation(at) for at, size in slabs]
    trimesh.util.concatenate(boxes).export(tmp_path / "house.stl")
    cube = "<box><size>0.8 0.8 0.8</size></box>"
    views = views_of(
        sdf(
            tmp_path / "theirs.sdf",
            model("house", (40, 20, 3), "<mesh><uri>house.stl</uri></mesh>"),
            model("red", (41.8, 20, 3.4), cube, "1 0 0"),
            model("green", (40, 18.2, 3.4), cube, "0 1 0"),
            "<include><uri>model://absent</uri></include>",
        )
    )
    red, green = ([share_of(channel, frame) for frame in views.frames()] for channel in (0, 1))
    assert len(red) == 12 and red[0] > 0.05 and red[3] == red[6] == 0
    assert green[3] > 0.05 and green[0] == green[9] == 0
    assert all(share_of(channel, Image.open(views.top_down)) > 0.01 for channel in (0, 1))
    assert "absent" in str(views.unread)


def test_furniture_on_open_ground_fills_the_pictures_and_an_edit_renders_anew(tmp_path):
    ground = model("ground_plane", (0, 0, 0), "<plane><normal>0 0 1</normal><size>100 100</size></plane>")
    for channel, colour in enumerate(("1 0 0", "0 1 0")):
        crate = model("crate", (7, 7, 0.5), "<box><size>1 1 1</size></box>", colour)
        views = views_of(sdf(tmp_path / "open.sdf", ground, crate))
        assert (
            share_of(channel, Image.open(views.top_down)) > 0.05 and share_of(channel, Image.open(views.strip)) > 0.02
        )
        assert np.asarray(Image.open(views.strip))[-1].min(axis=-1).max() < 250  # no void underfoot


def test_a_world_with_nothing_in_it_is_refused(tmp_path):
    with pytest.raises(BadInputError, match=r"void\.sdf"):
        views_of(sdf(tmp_path / "void.sdf"))
