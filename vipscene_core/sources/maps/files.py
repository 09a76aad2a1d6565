"""The two files of a map: its YAML file, and the image that this names. Imports nothing heavy."""

from __future__ import annotations

import json
import os
from contextlib import suppress
from pathlib import Path
from typing import Any

import yaml

from sim_export.errors import BadInputError
from vipscene_core.runtime.yaml_files import naming_file, parse_yaml

_SUFFIXES = (".yaml", ".yml")
_MAX_BYTES = 1_000_000


def read_metadata(path: Path) -> dict[str, Any]:
    with naming_file(path):
        if path.stat().st_size > _MAX_BYTES:
            raise ValueError(f"larger than the limit of {_MAX_BYTES // 10**6} MB")
        text = path.read_bytes()  # not by `decode_text`, whose library the ROS node lacks
        content = parse_yaml(text.decode(json.detect_encoding(text), "replace"))
        if not isinstance(content, dict) or not content.keys() & {"image", "resolution", "origin"}:
            raise ValueError("not a Nav2 map, which has the keys image, resolution and origin")
    return content


def image_of(path: Path) -> Path | None:
    """The image that a YAML file names. None if it is no map's, which reading it as one will report."""
    with suppress(BadInputError):
        name = read_metadata(path).get("image")
        if isinstance(name, str) and name and "\0" not in name:
            return path.parent / name
    return None


def files_beside(picture: Path) -> list[Path]:
    """The YAML files that have a picture's name."""
    return [path for suffix in _SUFFIXES if picture.name and os.path.lexists(path := picture.with_suffix(suffix))]


def map_file_of(source: Path) -> Path | None:
    """The source itself, or the file beside a picture that names it. None if the source is no map."""
    if source.is_dir():
        return None
    if source.suffix.lower() in _SUFFIXES:
        return source
    return next((path for path in files_beside(source) if path.is_file() and image_of(path) == source), None)


def self_contained(path: Path) -> dict[str, bytes]:
    """By name, the contents of a map's two files as they would lie in one folder."""
    metadata, image = read_metadata(path), image_of(path)
    if image is None or not image.is_file():
        return {path.name: path.read_bytes()}
    return {path.name: yaml.safe_dump(metadata | {"image": image.name}).encode(), image.name: image.read_bytes()}
