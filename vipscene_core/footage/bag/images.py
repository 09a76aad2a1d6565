"""The pixels of sensor_msgs/Image and CompressedImage. Each function raises ValueError for what it cannot read."""

from __future__ import annotations

import io
import struct
from typing import Any

import cv2
import numpy as np
from numpy.typing import NDArray
from PIL import Image

from vipscene_core.footage.bag.topics import JPEG, NONE, PNG
from vipscene_core.footage.frames import MAX_PIXELS, measured
from vipscene_core.model.images import Depth, RgbImage

# By encoding: the channels, and the way to RGB. OpenCV names a Bayer pattern by its second row.
_CONVERSIONS = {
    "rgb": (3, None),
    "bgr": (3, cv2.COLOR_BGR2RGB),
    "rgba": (4, cv2.COLOR_RGBA2RGB),
    "bgra": (4, cv2.COLOR_BGRA2RGB),
    "mono": (1, cv2.COLOR_GRAY2RGB),
    "uyvy": (2, cv2.COLOR_YUV2RGB_UYVY),
    "yuyv": (2, cv2.COLOR_YUV2RGB_YUY2),
    "nv21": (1, cv2.COLOR_YUV2RGB_NV21),
    "nv12": (1, cv2.COLOR_YUV2RGB_NV12),
    "bayer_rggb": (1, cv2.COLOR_BayerBG2RGB),
    "bayer_bggr": (1, cv2.COLOR_BayerRG2RGB),
    "bayer_gbrg": (1, cv2.COLOR_BayerGR2RGB),
    "bayer_grbg": (1, cv2.COLOR_BayerGB2RGB),
}
_ALIASES = {
    "yuv422": "uyvy",
    "yuv422_yuy2": "yuyv",
    "8uc1": "mono8",
    "8uc3": "bgr8",
    "8uc4": "bgra8",
    "16uc1": "mono16",
}
_DEPTH_HEADER = struct.Struct("<iff")  # of compressedDepth: a format, and the two constants of inverse depth


def _raw(message: Any, kind: str, channels: int, rows: int) -> NDArray[Any]:
    """(rows, width, channels), without the padding at the end of each row."""
    stored = np.dtype(kind).newbyteorder(">" if message.is_bigendian else "<")
    length = message.width * channels * stored.itemsize
    step = max(message.step, length)
    if not 0 < rows * step <= len(message.data):
        raise ValueError(f"an image of {message.width} x {message.height} pixels has {len(message.data)} bytes")
    lines = np.ascontiguousarray(message.data[: rows * step].reshape(rows, step)[:, :length])
    return lines.view(stored).astype(kind, copy=False).reshape(rows, message.width, channels)


def _decompressed(data: bytes, message: Any) -> Image.Image:
    try:
        image = Image.open(io.BytesIO(data))
        if image.width * image.height > MAX_PIXELS:
            raise ValueError(f"an image is past the limit of {MAX_PIXELS // 10**6} megapixels")
        image.load()
    except (OSError, SyntaxError, Image.DecompressionBombError) as error:
        raise ValueError(f"an image in the format {message.format!r} is cut off, or neither JPEG nor PNG") from error
    return image


def _eight_bits(pixels: NDArray[Any]) -> RgbImage:
    """Sensors fill anything from 10 to 16 of the bits."""
    return (pixels >> max(0, int(pixels.max()).bit_length() - 8)).astype(np.uint8, copy=False)


def _converted(pixels: NDArray[Any], family: str) -> RgbImage:
    pixels, conversion = _eight_bits(pixels) if pixels.itemsize > 1 else pixels, _CONVERSIONS[family][1]
    try:
        return np.asarray(pixels if conversion is None else cv2.cvtColor(pixels, conversion), np.uint8)
    except cv2.error as error:
        raise ValueError(f"an image of {pixels.shape[1]} x {pixels.shape[0]} pixels cannot be {family}") from error


def _family(encoding: str) -> tuple[str, str]:
    """Such as ("bgr", "u1")."""
    name = _ALIASES.get(encoding.lower(), encoding.lower())
    return name.removesuffix("8").removesuffix("16"), "u2" if name.endswith("16") else "u1"


def colour_of(message: Any) -> RgbImage:
    if hasattr(message, "format"):
        image, family = _decompressed(bytes(message.data), message), _family(message.format.partition(";")[0])[0]
        if len(image.getbands()) == 1 and image.mode != "P":
            return _converted(np.asarray(image), family if family.startswith("bayer") else "mono")
        rgb = np.asarray(image.convert("RGB"))
        # image_transport hands its encoder BGR, and says so where it did not.
        return rgb[..., ::-1] if "compressed rgb" in message.format else rgb
    family, kind = _family(message.encoding)
    if family not in _CONVERSIONS:
        raise ValueError(f"the encoding {message.encoding!r} is none of {', '.join(_CONVERSIONS)}")
    rows = message.height * 3 // 2 if family.startswith("nv") else message.height
    return _converted(_raw(message, kind, _CONVERSIONS[family][0], rows), family)


def depth_of(message: Any) -> Depth:
    """Whole numbers are millimetres and others metres, as REP 118 has it."""
    if not hasattr(message, "format"):
        if message.encoding.upper() == "32FC1":
            return measured(_raw(message, "f4", 1, message.height)[..., 0])
        return measured(_raw(message, "u2", 1, message.height)[..., 0].astype(np.float32) / 1000)
    data = bytes(message.data)
    if data.startswith(JPEG) or (PNG not in data and "jp" in message.format.lower()):
        raise ValueError(
            "its depth was compressed as JPEG, which cannot hold 16 bits. "
            f"Record the raw topic or compressedDepth, or do without: --topics depth={NONE}"
        )
    has_header = not data.startswith(PNG)
    image = _decompressed(data[_DEPTH_HEADER.size * has_header :], message)
    if not image.mode.startswith("I"):
        raise ValueError(f"depth in the format {message.format!r} has lost its 16 bits; record compressedDepth")
    values = np.asarray(image, np.float32)
    if not (has_header and message.format.upper().startswith("32FC1")):
        return measured(values / 1000)
    _, scale, offset = _DEPTH_HEADER.unpack_from(data)
    with np.errstate(all="ignore"):
        return measured(np.where(values > 0, scale / (values - offset), 0))
