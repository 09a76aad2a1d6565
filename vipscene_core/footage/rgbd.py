"""An RGB-D folder: color/, depth/, intrinsics.txt and, if there are poses, pose/."""

from __future__ import annotations

import re
from collections.abc import Iterator, Sequence
from pathlib import Path

import numpy as np
from PIL import Image

from sim_export.errors import BadInputError
from sim_export.pose import Array
from sim_export.text import decode_text
from vipscene_core.footage.finding import rgbd_files
from vipscene_core.footage.frames import Footage, Frame, check_size, measured, sample_of, working_size
from vipscene_core.footage.images import opened, read_image, upright_size
from vipscene_core.model.images import Depth

_MAX_MATRIX_BYTES = 4096
_RIGID = 0.02  # how far from orthonormal a rotation may be: poses are often printed with three decimals
_FOCAL_RANGE = (0.15, 5.0)  # in image widths: from 147 to 11 degrees of view


def _matrix(path: Path) -> Array:
    """The square matrix in a text file, or an empty one if it holds anything else."""
    with path.open("rb") as file:
        text = file.read(_MAX_MATRIX_BYTES)
    words = re.sub("#.*", "", decode_text(text))
    try:
        numbers = np.array([float(word) for word in re.findall(r"[^\s,;\[\]]+", words)])
        return numbers.reshape(round(len(numbers) ** 0.5), -1)
    except ValueError:
        return np.empty((0, 0))


def _intrinsics(path: Path, sizes: Sequence[tuple[int, int]], size: tuple[int, int]) -> Array:
    """The file may describe the colour or the depth frames: its principal point tells which."""
    if not path.is_file():
        raise BadInputError(f"{path}: no such file. An RGB-D folder needs the camera's 3x3 matrix in it.")
    matrix = _matrix(path)
    if matrix.shape not in ((3, 3), (4, 4)) or not np.isfinite(matrix).all():
        raise BadInputError(f"{path}: should hold a 3x3 matrix of finite numbers: fx 0 cx, 0 fy cy, 0 0 1.")
    focal, centre = np.diag(matrix)[:2], matrix[:2, 2] + 0.5
    given = np.array(min(sizes, key=lambda option: np.abs(centre / option - 0.5).sum()))
    low, high = np.multiply(_FOCAL_RANGE, given[0])
    if not ((low < focal) & (focal < high) & (np.abs(centre / given - 0.5) < 0.25)).all():
        raise BadInputError(
            f"{path}: fx {focal[0]:g}, fy {focal[1]:g}, cx {matrix[0, 2]:g} and cy {matrix[1, 2]:g} "
            f"do not describe frames of {given[0]} x {given[1]} pixels."
        )
    (fx, fy), (cx, cy) = focal * size / given, centre * size / given
    return np.array([[fx, 0, cx], [0, fy, cy], [0, 0, 1]])


def _is_rigid(pose: Array) -> bool:
    if pose.shape != (4, 4) or not (np.abs(pose) < 1e8).all():
        return False
    rotation = pose[:3, :3]
    orthonormal = np.allclose(rotation @ rotation.T, np.eye(3), atol=_RIGID)
    return bool(orthonormal and np.linalg.det(rotation) > 0 and np.allclose(pose[3], (0, 0, 0, 1), atol=_RIGID))


def _read_depth(path: Path, size: tuple[int, int]) -> Depth:
    with opened(path) as image:
        if not image.mode.startswith("I"):
            raise BadInputError(f"{path}: depth should be a 16-bit grey PNG in millimetres, not {image.mode}.")
        check_size(path, *image.size)
        return measured(np.asarray(image.resize(size, Image.Resampling.NEAREST), np.float32) / 1000)


def _by_number(paths: Sequence[Path]) -> dict[object, Path]:
    """So that frame-007.color.jpg meets depth_7.png."""
    return {tuple(map(int, re.findall(r"\d+", path.stem))) or path.stem: path for path in paths}


def open_rgbd(folder: Path) -> Footage:
    """Frames that lack their depth are skipped."""
    for name in ("color", "depth"):
        if not (folder / name).is_dir():
            raise BadInputError(f"{folder / name}: no such folder. An RGB-D folder holds color/ and depth/.")
    colours, depths, matrices = (_by_number(rgbd_files(folder, part)) for part in ("color", "depth", "pose"))
    keys = [key for key in colours if key in depths]
    if not keys:
        raise BadInputError(f"{folder}: no picture in color/ has a PNG of the same number in depth/.")
    sizes = [upright_size(paths[keys[index]]) for paths in (colours, depths) for index in sample_of(len(keys))]
    check_size(colours[keys[0]], *sizes[0])
    size = working_size(*sizes[0])
    intrinsics = _intrinsics(folder / "intrinsics.txt", sizes, size)

    given = {index: _matrix(matrices[key]) for index, key in enumerate(keys) if key in matrices}
    poses = {index: pose for index, pose in given.items() if _is_rigid(pose)}
    if matrices and not poses:
        raise BadInputError(f"{folder / 'pose'}: no frame has a 4x4 rigid camera-to-world matrix of finite numbers.")

    def read(indices: Sequence[int]) -> Iterator[Frame]:
        for index in indices:
            depth = _read_depth(depths[keys[index]], (size[0] // 2, size[1] // 2))
            yield Frame(index, read_image(colours[keys[index]], size), depth)

    return Footage(folder, "rgbd", len(colours), len(keys), read, intrinsics=intrinsics, poses=poses)
