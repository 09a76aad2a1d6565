"""Faults of the Python environment that other packages' installers cause: a replaced OpenCV, or an old numpy."""

from __future__ import annotations

import subprocess
import sys
from collections.abc import Iterator
from importlib import metadata

_HEADLESS = "opencv-python-headless"
_OTHER_OPENCVS = ("opencv-python", "opencv-contrib-python", "opencv-contrib-python-headless")
_LEAST_NUMPY = 2


def _import_error(module: str) -> str:
    """The last line of the error, or nothing. Another process tries, since a broken binary can end the one it is in."""
    ran = subprocess.run([sys.executable, "-c", f"import {module}"], capture_output=True, text=True, errors="replace")
    return "" if ran.returncode == 0 else (ran.stderr.strip().splitlines() or ["it crashes"])[-1]


def faults() -> Iterator[str]:
    """Each in words, with the command that mends it."""
    if int((version := metadata.version("numpy")).partition(".")[0]) < _LEAST_NUMPY:
        yield f"numpy is {version}, which is too old: pip install 'numpy>={_LEAST_NUMPY}'"
    others = " ".join(name for name in _OTHER_OPENCVS if any(metadata.distributions(name=name)))
    reinstall = f"pip install --force-reinstall --no-deps {_HEADLESS}"
    if others:
        yield f"{others} overwrites the files of {_HEADLESS}: pip uninstall --yes {others} && {reinstall}"
    if error := _import_error("cv2"):
        yield f"OpenCV cannot be imported ({error})" + ("" if others else f": {reinstall}")
