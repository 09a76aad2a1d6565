"""ROS 2 bags as robots record them, for the tests and the benchmark of intake."""

from __future__ import annotations

from collections.abc import Iterable
from pathlib import Path
from typing import Any

import numpy as np
from numpy.typing import ArrayLike, NDArray
from rosbags.rosbag2 import CompressionFormat, CompressionMode, StoragePlugin, Writer
from rosbags.typesys import Stores, get_typestore
from scipy.spatial.transform import Rotation

from sim_export.pose import Array

Row = tuple[str, float, Any]
"""A topic, the seconds at which it was logged, and the message."""

_STORE = get_typestore(Stores.ROS2_JAZZY)
_EPOCH = 1_700_000_000  # seconds


def _new(name: str, *fields: Any) -> Any:
    return _STORE.types[name.replace("/", "/msg/")](*fields)


def _header(seconds: float, frame: str) -> Any:
    whole, nanoseconds = divmod(round(seconds * 1e9), 10**9)
    return _new("std_msgs/Header", _new("builtin_interfaces/Time", _EPOCH + whole, nanoseconds), frame)


def image(seconds: float, frame: str, pixels: NDArray[Any], encoding: str, padding: int = 0) -> Any:
    rows = np.pad(np.ascontiguousarray(pixels).view(np.uint8).reshape(len(pixels), -1), ((0, 0), (0, padding)))
    height = len(rows) * 2 // 3 if encoding.startswith("nv") else len(rows)
    shape = height, pixels.shape[1], encoding, int(pixels.dtype.byteorder == ">"), rows.shape[1]
    return _new("sensor_msgs/Image", _header(seconds, frame), *shape, rows.ravel())


def compressed(seconds: float, frame: str, data: bytes, format_: str) -> Any:
    return _new("sensor_msgs/CompressedImage", _header(seconds, frame), format_, np.frombuffer(data, np.uint8))


def info(frame: str, size: tuple[int, int], k: Array, d: ArrayLike = (0,) * 5, model: str = "plumb_bob") -> Any:
    matrices = (np.array(each, float).ravel() for each in (d, k, np.eye(3), np.pad(k, ((0, 0), (0, 1)))))
    whole = _new("sensor_msgs/RegionOfInterest", 0, 0, 0, 0, False)
    return _new("sensor_msgs/CameraInfo", _header(0, frame), size[1], size[0], model, *matrices, 0, 0, whole)


def _turn(pose: Array) -> Any:
    return _new("geometry_msgs/Quaternion", *Rotation.from_matrix(pose[:3, :3]).as_quat())


def tf(seconds: float, parent: str, child: str, pose: Array) -> Any:
    transform = _new("geometry_msgs/Transform", _new("geometry_msgs/Vector3", *pose[:3, 3]), _turn(pose))
    return _new(
        "tf2_msgs/TFMessage", [_new("geometry_msgs/TransformStamped", _header(seconds, parent), child, transform)]
    )


def odometry(seconds: float, parent: str, child: str, pose: Array) -> Any:
    place, still = _new("geometry_msgs/Point", *pose[:3, 3]), _new("geometry_msgs/Vector3", 0, 0, 0)
    where = _new("geometry_msgs/PoseWithCovariance", _new("geometry_msgs/Pose", place, _turn(pose)), np.zeros(36))
    speed = _new("geometry_msgs/TwistWithCovariance", _new("geometry_msgs/Twist", still, still), np.zeros(36))
    return _new("nav_msgs/Odometry", _header(seconds, parent), child, where, speed)


def write_bag(path: Path, rows: Iterable[Row], storage: str = "MCAP", compression: str = "NONE") -> Path:
    writer, connections = Writer(path, version=9, storage_plugin=StoragePlugin[storage]), {}
    if compression != "NONE":
        writer.set_compression(CompressionMode[compression], CompressionFormat.ZSTD)
    with writer:
        for topic, seconds, message in sorted(rows, key=lambda row: row[1]):
            if topic not in connections:
                connections[topic] = writer.add_connection(topic, message.__msgtype__, typestore=_STORE)
            data = _STORE.serialize_cdr(message, message.__msgtype__)
            writer.write(connections[topic], _EPOCH * 10**9 + round(seconds * 1e9), data)
    return path
