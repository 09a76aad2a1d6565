"""Rooms of boxes, filmed with depth, whose masks are known."""

import math

import numpy as np
import shapely
from scipy.spatial.transform import Rotation

from vipscene_core.catalogue.labels import label_set
from vipscene_core.model.detections import Detections
from vipscene_core.perception.classification.labelling import classify
from vipscene_core.perception.furnishing import furnish
from vipscene_core.perception.objects.selection import select
from vipscene_core.perception.recording import record
from vipscene_core.perception.segmentation.tracking import by_overlap
from vipscene_core.perception.survey import survey
from vipscene_core.reconstruction.views import View
from vipscene_core.runtime.progress import silent

INTRINSICS = np.array([[110.0, 0, 80], [0, 110, 60], [0, 0, 1]])
LEVEL = np.array([[0, 0, 1], [-1, 0, 0], [0, -1, 0]])

# 5 x 4 m with a corner of 1.5 x 1.2 m cut out, a doorway in the south wall and a window in the north one.
SHELL = [
    ("floor", (-3, -3, -0.1), (8, 7, 0)),
    ("wall", (-0.1, 0, 0), (0, 4, 2.6)),
    ("wall", (5, 0, 0), (5.1, 4, 2.6)),
    ("wall", (0, 4, 0), (5, 4.1, 2.6)),
    ("wall", (3.5, 2.8, 0), (5, 4, 2.6)),
    ("wall", (0, -0.1, 0), (1, 0, 2.6)),
    ("wall", (1.9, -0.1, 0), (5, 0, 2.6)),
    ("wall", (1, -0.1, 2.05), (1.9, 0, 2.6)),
    ("wall", (-3, -2.1, 0), (8, -2, 2.6)),
    ("window", (1, 3.99, 0.9), (2.2, 4, 2.0)),
]
TRUE_OUTLINE = shapely.box(0, 0, 5, 4) - shapely.box(3.5, 2.8, 5, 4)
WARDROBE = ("wardrobe", (0, 1.6, 0), (0.6, 2.8, 2.0))


class Filmed:
    """Views of labelled boxes, and a recogniser that knows them. It has no mask for the label None."""

    def __init__(self, boxes, headings=range(0, 360, 20), blind_to=None, maskless=None, height=1.45):
        self.maskless = None, maskless
        self.labels, self.views = [label for label, *_ in boxes], []
        lows, highs = (np.array([box[end] for box in boxes])[:, None, None] for end in (1, 2))
        pixels = np.stack([*np.meshgrid(np.arange(160) + 0.5, np.arange(120) + 0.5), np.ones((120, 160))], axis=-1)
        for heading in np.radians(list(headings)):
            pose = np.eye(4)
            pose[:3, :3] = Rotation.from_euler("ZY", (heading, 0.25)).as_matrix() @ LEVEL
            pose[:3, 3] = 2.4 - 0.7 * math.cos(heading), 1.7 - 0.7 * math.sin(heading), height
            rays = pixels @ np.linalg.inv(INTRINSICS).T @ pose[:3, :3].T + 1e-9
            ends = np.sort([(lows - pose[:3, 3]) / rays, (highs - pose[:3, 3]) / rays], axis=0)
            near, far = ends[0].max(axis=-1), ends[1].min(axis=-1)
            hits = np.where((near > 0) & (near < far), near, np.inf)
            met = np.where(np.isfinite(hits.min(axis=0)), hits.argmin(axis=0), 255).astype(np.uint8)
            is_blind = np.isin(met, [row for row, label in enumerate(self.labels) if label and label == blind_to])
            depth = np.where((met == 255) | is_blind, 0, hits.min(axis=0)).astype(np.float32)
            self.views.append(View(np.dstack([met.repeat(2, 0).repeat(2, 1)] * 3), depth, INTRINSICS, pose))

    def _names(self, row):
        chances = label_set().among([self.labels[row] or "clutter"]) + 1e-4
        return np.log(chances / chances.sum())

    def detect(self, rgb, tick):
        met, words = rgb[::2, ::2, 0], label_set()
        rows = [row for row, label in enumerate(self.labels) if label not in self.maskless and (met == row).sum() > 40]
        known = words.among([label for labels in words.by_detector_class.values() for label in labels])
        names = np.array([self._names(row) for row in rows])
        return Detections(np.array([met == row for row in rows]), names, np.exp(names).round() * known)

    def name(self, rgb, mask):
        return self._names(np.bincount(rgb[::2, ::2, 0][mask], minlength=256)[:255].argmax())

    def survey(self):
        return survey(self.views, 0.012, self, lambda _, *rest: by_overlap(*rest), "cpu", silent)

    def furnished(self, seen, scale_error=0.0):
        return furnish(seen, select([classify(instance) for instance in seen.instances]), self, scale_error, silent)

    def layout(self):
        seen = self.survey()
        return record(seen, self.furnished(seen), None)[0]
