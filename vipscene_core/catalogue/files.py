"""Reads the catalogue's YAML files."""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Mapping
from functools import cache
from pathlib import Path
from typing import Any

import yaml


@cache
def _sections() -> Mapping[str, Mapping[str, Any]]:
    found: dict[str, dict[str, Any]] = defaultdict(dict)
    for path in sorted((Path(__file__).parent / "data").glob("*.yaml")):
        for name, rows in yaml.load(path.read_bytes(), yaml.CSafeLoader).items():
            found[name] |= rows
    return found


def section(name: str) -> Mapping[str, Any]:
    """The entries under one top-level key, from all files."""
    return _sections()[name]
