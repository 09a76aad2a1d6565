"""Depth from one viewpoint, on exact masks of a room of boxes, and on a picture through the real models."""

import runpy
from pathlib import Path

import numpy as np
import pytest
from PIL import Image
from scipy.spatial.transform import Rotation
from scipy.special import log_softmax

from sim_export.render import studio
from vipscene_core.catalogue.labels import label_set
from vipscene_core.model.boxes import turning
from vipscene_core.model.detections import Detections
from vipscene_core.observe import observe
from vipscene_core.perception.segmentation.tracking import by_overlap
from vipscene_core.perception.single_view.standpoints import with_depth
from vipscene_core.reconstruction.vanishing import pinhole
from vipscene_core.reconstruction.views import Reconstruction, Standpoint, View, pixel_rays
from vipscene_core.runtime.progress import silent

EYE = 1.3
ROOM = np.array([(-1, -1, 0), (4.0, 3.0, 2.5)]) - (0, 0, EYE)
BOXES = {
    "coffee table": [(1.9, 0.6, 0), (2.5, 1.7, 0.45)],
    "wardrobe": [(3.4, 1.2, 0), (4.0, 2.4, 2.0)],
    "dresser": [(1.5, 2.52, 0), (2.6, 3.0, 0.85)],
}
LABELS = [*BOXES, "wall", "floor"]
LEVEL = Rotation.from_matrix([[0, 0, 1], [-1, 0, 0], [0, -1, 0]])


def shot(number, heading, place=(0, 0, 0)):
    """A view with no depth, its true depth, and each pixel's row of LABELS."""
    pose = np.eye(4)
    pose[:3, :3] = (Rotation.from_euler("ZY", (heading, 15), degrees=True) * LEVEL).as_matrix()
    view = View(
        np.full((240, 320, 3), number, np.uint8), np.zeros((120, 160), np.float32), pinhole(110, (160, 120)), pose
    )
    rays = pixel_rays([view])[0]
    reach = np.where(rays > 0, ROOM[1] - place, ROOM[0] - place) / rays
    depth, labels = reach.min(axis=2), 3 + ((reach.argmin(axis=2) == 2) & (rays[..., 2] < 0))
    for row, corners in enumerate(BOXES.values()):
        planes = np.sort((np.subtract(corners, (0, 0, EYE)) - place)[:, None, None] / rays, axis=0)
        enter = planes[0].max(axis=2)
        hit = (enter < planes[1].min(axis=2)) & (enter > 0) & (enter < depth)
        depth[hit], labels[hit] = enter[hit], row
    return view, depth, labels


class Knowing:
    """Gives the true masks, but for those in `misses`."""

    def __init__(self, labels, misses=()):
        self._labels, self._misses, self.models = labels, misses, {}

    def name(self, rgb, mask):
        return log_softmax(12 * label_set().among([LABELS[np.bincount(self._labels[rgb[0, 0, 0]][mask]).argmax()]]))

    def detect(self, rgb, tick):
        labels = self._labels[rgb[0, 0, 0]]
        masks = np.array([labels == row for row in np.unique(labels) if LABELS[row] not in self._misses])
        names = np.array([self.name(rgb, mask) for mask in masks])
        return Detections(masks, names, np.zeros_like(names))


def inferred(headings, groups, height=EYE, misses=()):
    views, depths, labels = zip(*(shot(*each) for each in enumerate(headings)), strict=True)
    built = Reconstruction(views, False, 1, "", 0.03, [Standpoint(rows, len(rows) / len(views)) for rows in groups])
    built, _ = with_depth(built, Knowing(labels, misses), lambda _, *rest: by_overlap(*rest), height, "cpu", silent)
    rows = [view.rgb[0, 0, 0] for view in built.views]
    ratios = np.array([view.depth for view in built.views]) / np.array(depths)[rows]
    return built, {label: np.median(ratios[np.array(labels)[rows] == row]) for row, label in enumerate(LABELS)}


@pytest.mark.parametrize("headings", [[38], [15, 35, 55]])
def test_furniture_walls_and_floor_get_their_distances(headings):
    built, ratios = inferred(headings, [range(len(headings))])
    assert built.single_viewpoint and built.views[0].position == pytest.approx((0, 0, EYE))
    assert ratios == pytest.approx(dict.fromkeys(LABELS, 1), abs=0.08)


def test_furniture_with_no_mask_is_found_by_the_hole_that_it_leaves():
    assert inferred([38], [[0]], misses=["dresser"])[1]["dresser"] == pytest.approx(1, abs=0.08)


def test_usual_sizes_correct_the_camera_height():
    assert inferred([38], [[0]], height=None)[0].views[0].position[2] == pytest.approx(EYE, abs=0.1)


def test_of_unrelated_photos_the_one_with_furniture_is_taken():
    built, _ = inferred([200, 38, 280], [[0], [1], [2]])
    assert [view.rgb[0, 0, 0] for view in built.views] == [1] and built.coverage == 1 / 3


def test_a_photo_from_another_corner_is_placed_by_the_furniture_that_both_show():
    place = np.array([3.3, -0.8, 0])
    (first, _, shown), (second, _, other) = shot(0, 38), shot(1, 105, place)
    second = second.moved(turning(np.pi / 2), np.zeros(3))  # vanishing points do not say which wall is which
    built = Reconstruction([first, second], False, 1, "", 0.03, [Standpoint([0], 0.5), Standpoint([1], 0.5)])
    built, _ = with_depth(built, Knowing([shown, other]), None, EYE, "cpu", silent)
    assert built.joined_photos and built.coverage == 1
    one, two = sorted(built.views, key=lambda view: view.rgb[0, 0, 0])
    ahead, offset = one.world_from_camera[:2, 2], (two.position - one.position)[:2]
    assert np.linalg.norm(offset) == pytest.approx(np.linalg.norm(place), abs=0.35)
    assert ahead @ two.world_from_camera[:2, 2] / (ahead @ ahead) == pytest.approx(np.cos(np.radians(67)), abs=0.01)


def test_a_photo_of_the_example_bedroom_gives_its_bed_and_says_that_it_is_one_view(tmp_path):
    example = runpy.run_path(str(Path(__file__).parents[4] / "examples" / "walkthrough.py"))
    camera = example["camera"](0.5)
    with studio(example["models"]()) as scene:
        Image.fromarray(scene.view(camera).rgb).save(tmp_path / "photo.png")
    seen = observe(tmp_path / "photo.png", camera_height=camera.eye[2])
    bed, true = (next(i for i in each.objects if i.category == "bed") for each in (seen.layout, example["BEDROOM"]))
    assert seen.source["single_viewpoint"]
    assert np.hypot(*bed.position[:2]) == pytest.approx(np.hypot(*np.subtract(true.position, camera.eye)[:2]), abs=0.35)
    assert bed.footprint.area == pytest.approx(true.footprint.area, rel=0.35)
