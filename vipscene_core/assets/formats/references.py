"""Finds the files that a model names, and keeps it from reaching any others.

A model may use what lies in its own folder, in the Gazebo model or ROS package that holds it, and in the folders
of textures and meshes beside its own. Links are followed before that is checked.
"""

from __future__ import annotations

import re
from collections.abc import Iterator
from pathlib import Path
from urllib.parse import unquote

from sim_export.reading.resources import CONFIG, Resources

MAX_BYTES = 300_000_000
_SIDE_FOLDERS = ("textures", "texture", "materials", "materials/textures", "maps", "meshes", "_meshes", "mesh")
_PACKAGE_MARKS = (CONFIG, "package.xml")
_MOST_PARTS = 12  # of a path: the work grows with their square, and no model's own folders go deeper


def _spelled(folder: Path, parts: list[str]) -> Path:
    """The path in the letter case that it has on disk, since Windows and macOS let models ignore that."""
    for part in parts:
        if not (folder / part).exists() and folder.is_dir():
            part = next((entry.name for entry in sorted(folder.iterdir()) if entry.name.lower() == part.lower()), part)
        folder /= part
    return folder


def _is_package(folder: Path) -> bool:
    return any((folder / mark).is_file() for mark in _PACKAGE_MARKS)


class References(Resources):
    """The files of the model whose main file is `main`. Gazebo's and ROS's search paths are not used."""

    max_bytes = MAX_BYTES
    roots: list[Path]

    def __init__(self, main: Path) -> None:
        super().__init__(main)
        folder = main.resolve().parent
        self._package = next(filter(_is_package, (folder, *folder.parents[:3])), folder)
        self.roots = [self._package, *(_spelled(folder.parent, name.split("/")) for name in _SIDE_FOLDERS)]

    def candidates(self, uri: str, beside: Path) -> Iterator[Path]:
        """A path from its author's machine is tried by its endings."""
        folder = beside.resolve().parent
        homes = folder, self._package, folder.parent
        for spelling in dict.fromkeys((uri.strip(), unquote(uri).strip())):
            parts = [part for part in re.split(r"[\\/]", re.sub(r"^\w+://", "", spelling)) if part][-_MOST_PARTS:]
            if not parts:
                continue
            if re.match("(model|package)://", spelling) and parts[0] != "..":
                other = self._package.parent / parts[0]
                if _is_package(other) and (path := _spelled(other, parts[1:])).exists():
                    self.roots.append(other)
                    yield path.resolve()
            endings = [parts[start:] for start in range(len(parts))]
            endings += [[*side.split("/"), parts[-1]] for side in _SIDE_FOLDERS]
            yield from (_spelled(home, ending).resolve() for ending in endings for home in homes)

    def why_absent(self, uri: str) -> str:
        return f"{uri} is missing, or outside the model's folder"
