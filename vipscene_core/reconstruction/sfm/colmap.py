"""Camera poses and sparse points for photos that are taken far apart, by COLMAP's incremental mapper."""

from __future__ import annotations

import itertools
import tempfile
from pathlib import Path

import cv2  # noqa: F401  (after pycolmap, OpenCV aborts the process when it writes a PNG)
import numpy as np
import pycolmap

from sim_export.pose import Array
from vipscene_core.reconstruction.sfm.matching import Matches
from vipscene_core.reconstruction.sfm.tracks import Located
from vipscene_core.runtime.progress import Progress

_MIN_MATCHES = 15
_MAX_ERROR = 2.0  # pixels
_CALIBRATING_TURN = np.radians(60)  # with less, the adjustment gives any focal length a small error
_SQUARE_PIXELS, _FOCAL_DOUBT = 0.05, 0.35  # log ratios within which an adjusted focal length is believed
_START_ANGLES = (6.0, 2.0)  # degrees of parallax asked of the first pair: a short clip has only the second


def _write(path: Path, matches: Matches, camera: pycolmap.Camera, progress: Progress) -> None:
    options = pycolmap.TwoViewGeometryOptions(detect_watermark=False)
    options.ransac.max_error, options.ransac.random_seed, options.ransac.max_num_trials = _MAX_ERROR, 0, 300
    options.ransac.min_num_trials = 20
    with pycolmap.Database.open(path) as database:
        database.write_camera(camera, use_camera_id=True)
        for row, points in enumerate(matches.points):
            image = pycolmap.Image(name=str(matches.indices[row]), camera_id=1, image_id=row + 1)
            database.write_image(image, use_image_id=True)
            database.write_keypoints(row + 1, points.astype(np.float32))
        for done, ((a, b), rows) in enumerate(matches.pairs.items()):
            progress("verify", done / len(matches.pairs))
            if len(rows) >= _MIN_MATCHES:
                pair = camera, matches.points[a], camera, matches.points[b], rows.astype(np.uint32)
                database.write_two_view_geometry(a + 1, b + 1, pycolmap.estimate_two_view_geometry(*pair, options))


def _options(start_angle: float) -> pycolmap.IncrementalPipelineOptions:
    options = pycolmap.IncrementalPipelineOptions(num_threads=1, random_seed=0, extract_colors=False)
    options.min_model_size, options.max_num_models, options.init_num_trials = 3, 6, 30
    options.ba_refine_focal_length = options.ba_refine_extra_params = False
    options.ba_global_frames_ratio = options.ba_global_points_ratio = 1.5
    options.ba_global_max_refinements, options.ba_local_max_refinements = 2, 1
    options.ba_global_max_num_iterations, options.ba_local_max_num_iterations = 20, 8
    options.ba_global_function_tolerance = options.ba_local_function_tolerance = 1e-4
    options.structure_less_registration_fallback = False
    mapper = options.mapper
    mapper.init_min_tri_angle, mapper.init_max_forward_motion, mapper.init_min_num_inliers = start_angle, 1.0, 60
    mapper.abs_pose_min_num_inliers, mapper.abs_pose_max_error = _MIN_MATCHES, 3 * _MAX_ERROR
    mapper.filter_max_reproj_error, mapper.filter_min_tri_angle = _MAX_ERROR, 1.0
    return options


def _located(model: pycolmap.Reconstruction, image: pycolmap.Image) -> Located:
    ids = sorted(point.point3D_id for point in image.get_observation_points2D())
    pose = image.cam_from_world()
    points = np.array([model.point3D(id_).xyz for id_ in ids]).reshape(-1, 3)
    return Located(np.vstack([pose.inverse().matrix(), (0, 0, 0, 1)]), np.array(ids, int), pose * points)


def _with_better_focal(model: pycolmap.Reconstruction) -> pycolmap.Reconstruction:
    """The model with its focal length adjusted, where the camera turned enough to show it."""
    looks = np.array([model.image(id_).viewing_direction() for id_ in model.reg_image_ids()])
    if (looks @ looks.T).min() > np.cos(_CALIBRATING_TURN):
        return model
    options = pycolmap.BundleAdjustmentOptions(print_summary=False)
    options.ceres.loss_function_type = pycolmap.LossFunctionType.CAUCHY
    options.ceres.solver_options.max_num_iterations, options.ceres.solver_options.num_threads = 20, 1
    adjusted, config = pycolmap.Reconstruction(model), pycolmap.BundleAdjustmentConfig()
    for id_ in adjusted.reg_image_ids():
        config.add_image(id_)
    config.fix_gauge(pycolmap.BundleAdjustmentGauge.TWO_CAMS_FROM_WORLD)
    # pycolmap.bundle_adjustment would do the same, but it switches COLMAP's logging back on.
    pycolmap.create_default_bundle_adjuster(options, config, adjusted).solve()
    across, down = np.log(adjusted.camera(1).params[:2] / model.camera(1).params[:2])
    return adjusted if abs(across - down) < _SQUARE_PIXELS and abs(across) < _FOCAL_DOUBT else model


def locate(
    matches: Matches, intrinsics: Array, size: tuple[int, int], calibrated: bool, progress: Progress
) -> tuple[dict[int, Located], Array]:
    """The largest set of key frames that hang together, by footage index and at any scale, and the intrinsics."""
    pycolmap.logging.minloglevel = int(pycolmap.logging.FATAL)
    pycolmap.logging.logtostderr = True
    pycolmap.set_random_seed(0)
    params = intrinsics[(0, 1, 0, 1), (0, 1, 2, 2)]
    camera = pycolmap.Camera(model="PINHOLE", width=size[0], height=size[1], params=params, camera_id=1)
    camera.has_prior_focal_length = True
    counter = itertools.count()

    def tick() -> None:
        progress("locate", min(next(counter) / len(matches.indices), 1.0))

    with tempfile.TemporaryDirectory() as scratch:
        database = Path(scratch) / "matches.db"
        _write(database, matches, camera, progress)
        for angle in _START_ANGLES:
            if models := pycolmap.incremental_mapping(database, scratch, scratch, _options(angle), "", tick, tick):
                model = max(models.values(), key=lambda model: model.num_reg_images())
                model = model if calibrated else _with_better_focal(model)
                found = {int(model.image(i).name): _located(model, model.image(i)) for i in model.reg_image_ids()}
                sound = {index: found[index] for index in sorted(found) if len(found[index].ids) >= _MIN_MATCHES}
                return sound, model.camera(1).calibration_matrix()
    return {}, intrinsics
