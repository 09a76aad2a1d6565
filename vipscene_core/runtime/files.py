"""Paths, free disk space and JSON files. Needs only the standard library."""

from __future__ import annotations

import json
import os
import re
import shutil
from collections.abc import Mapping
from pathlib import Path
from typing import Any


def nearest_existing(path: Path) -> Path:
    return next(each for each in (path, *path.parents) if os.path.lexists(each))


def free_space(path: Path) -> int:
    """Free bytes on the disk that holds `path`, or would hold it."""
    return shutil.disk_usage(nearest_existing(path)).free


def write_json(content: Mapping[str, Any], path: Path) -> None:
    """Indented, with each list of numbers on one line."""
    text = json.dumps(content, indent=1, ensure_ascii=False, allow_nan=False)
    text = re.sub(r"\[\n[-+\d.e,\s]+\]", lambda numbers: f"[{' '.join(numbers[0][1:-1].split())}]", text)
    path.write_text(text + "\n", encoding="utf-8", errors="backslashreplace")
