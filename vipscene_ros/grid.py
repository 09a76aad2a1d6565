"""A world's Nav2 map, read as an occupancy grid."""

from __future__ import annotations

import re
from dataclasses import dataclass
from pathlib import Path

import yaml

from sim_export.errors import BadInputError

_FREE, _OCCUPIED, _UNKNOWN = 0, 100, 255  # 255 is -1 as the message's int8
_PGM_HEADER = re.compile(rb"P5\s+(?:#.*\s+)*(\d+)\s+(\d+)\s+255\s")


@dataclass(frozen=True)
class Grid:
    width: int = 0
    height: int = 0
    resolution: float = 0.05
    origin: tuple[float, ...] = (0.0, 0.0, 0.0)
    """x, y and yaw of the first cell's corner."""
    cells: bytes = b""
    """Row by row, from the lowest y."""


def read_grid(folder: Path, name: str) -> Grid:
    """The "map" or the "keepout" mask. Empty for a world that was written without them."""
    if not (path := folder / f"{name}.yaml").exists():
        return Grid()
    about, image = yaml.safe_load(path.read_bytes()), path.with_suffix(".pgm").read_bytes()
    if not (header := _PGM_HEADER.match(image)):
        raise BadInputError(f"{path.with_suffix('.pgm')} is not an 8-bit binary PGM")
    width, height = int(header[1]), int(header[2])
    shares = [(grey if about["negate"] else 255 - grey) / 255 for grey in range(256)]
    table = (
        _OCCUPIED if s > about["occupied_thresh"] else _FREE if s < about["free_thresh"] else _UNKNOWN for s in shares
    )
    pixels = image[header.end() :].translate(bytes(table))
    rows = (pixels[row * width : (row + 1) * width] for row in reversed(range(height)))
    return Grid(width, height, float(about["resolution"]), tuple(map(float, about["origin"])), b"".join(rows))
