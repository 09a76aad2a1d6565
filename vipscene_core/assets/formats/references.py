"""Finds the files that a model names, and keeps it from reaching any others.

A model may use what lies in its own folder, in the Gazebo model or ROS package that holds it, and in the folders
of textures and meshes beside its own. Links are followed before that is judged.
"""

from __future__ import annotations

import re
from collections.abc import Collection
from dataclasses import dataclass, field
from pathlib import Path
from urllib.parse import unquote

from vipscene_core.assets.geometry.surfaces import ModelError

MAX_BYTES = 300_000_000
IMAGES = (".png", ".jpg", ".jpeg", ".webp", ".bmp", ".tga", ".gif", ".tif", ".tiff", ".dds")
_COMPANIONS = (*IMAGES, ".mtl", ".bin", ".glbin", ".glbuf")
_SIDE_FOLDERS = ("textures", "texture", "materials", "materials/textures", "maps", "meshes", "_meshes", "mesh")
_PACKAGE_MARKS = ("model.config", "package.xml")


def read_bytes(path: Path) -> bytes:
    if path.stat().st_size > MAX_BYTES:
        raise ModelError(f"{path.name} is larger than the limit of {MAX_BYTES // 10**6} MB")
    return path.read_bytes()


def _spelled(folder: Path, parts: list[str]) -> Path:
    """The path in the letter case that it has on disk, since Windows and macOS let models ignore that."""
    for part in parts:
        if not (folder / part).exists() and folder.is_dir():
            part = next((entry.name for entry in sorted(folder.iterdir()) if entry.name.lower() == part.lower()), part)
        folder /= part
    return folder


@dataclass
class References:
    """For the model whose main file is `model`."""

    model: Path
    used: set[Path] = field(default_factory=set)
    missing: list[str] = field(default_factory=list)

    def __post_init__(self) -> None:
        folder = self.model.resolve().parent
        marked = (up for up in (folder, *folder.parents[:3]) if any((up / mark).is_file() for mark in _PACKAGE_MARKS))
        self._package = next(marked, folder)
        self._allowed = [self._package, *(_spelled(folder.parent, name.split("/")) for name in _SIDE_FOLDERS)]

    def find(self, reference: str, beside: Path, suffixes: Collection[str]) -> Path | None:
        """The file that the one at `beside` means. A path from its author's machine is tried by its endings."""
        folder, allowed = beside.resolve().parent, self._allowed
        for spelling in dict.fromkeys((reference, unquote(reference))):
            parts = [part for part in re.split(r"[\\/]", re.sub(r"^\w+://", "", spelling.strip())) if part][-12:]
            if not parts or "\0" in spelling or Path(parts[-1]).suffix.lower() not in suffixes:
                continue
            homes = (folder, self._package, folder.parent)
            places = [(home, parts[start:]) for start in range(len(parts)) for home in homes]
            places += [(home, [*side.split("/"), parts[-1]]) for side in _SIDE_FOLDERS for home in homes]
            if re.match("(model|package)://", spelling):
                other = self._package.parent / parts[0]
                if parts[0] != ".." and any((other / mark).is_file() for mark in _PACKAGE_MARKS):
                    places, allowed = [(other, parts[1:]), *places], [*allowed, other]
            for home, ending in places:
                path = _spelled(home, ending).resolve()
                if path.is_file() and path.suffix.lower() in suffixes and any(map(path.is_relative_to, allowed)):
                    self.used.add(path)
                    self._allowed = allowed
                    return path
        return None

    def fetch(self, reference: str, beside: Path) -> bytes | None:
        """The content of a texture, a material library or a buffer; None, and a note of it, if it cannot be had."""
        path = self.find(reference, beside, _COMPANIONS)
        if path is None and reference not in self.missing:
            self.missing.append(reference)
        return None if path is None else read_bytes(path)
