"""What goals may read. Any node on the network can send one, so no answer depends on what lies outside the roots."""

from __future__ import annotations

import os
import xml.etree.ElementTree as ET
from collections.abc import Callable
from contextlib import suppress
from pathlib import Path

from sim_export.errors import BadInputError
from vipscene_core.sources.maps.files import files_beside, image_of, map_file_of

_MAX_PATH = 1000  # characters
_FILE_ELEMENTS = ("uri", "_map", "filename", "texture")  # how the tags of SDF's elements that name files end


def absolute_path(given: str, start: Path) -> Path:
    """With `..` removed by its spelling alone, and only the own home expanded, so that the disk is not consulted."""
    if "\0" in given or len(given) > _MAX_PATH:
        raise BadInputError(f"{given!r:.80} is not a path")
    path = Path(given).expanduser() if given.partition("/")[0] == "~" else Path(given)
    return Path(os.path.normpath(start / path))


def real_path(path: Path) -> Path:
    """With links followed. Unlike `Path.resolve`, it does not raise on a loop of links."""
    return Path(os.path.realpath(path))


def spellings(parameter: str) -> tuple[Path, Path]:
    """The path in one of the node's parameters, with links followed and as it was given."""
    given = Path(os.path.expanduser(parameter)).absolute()  # noqa: PTH111 (Path's raises for an unknown user)
    return real_path(given), Path(os.path.normpath(given))


class Inputs:
    def __init__(self, output_root: str, input_root: str = "", trusted_input: str = "") -> None:
        folders = [output_root, *filter(None, input_root.split(os.pathsep))]
        self._roots = [path for folder in folders for path in spellings(folder)]
        self._trusted = spellings(trusted_input) if trusted_input else ()

    def _is_inside(self, path: Path) -> bool:
        """Both as it is spelt and where it leads: a link that lies outside must not show by leading inside."""
        return any(map(path.is_relative_to, self._roots)) and any(map(real_path(path).is_relative_to, self._roots))

    def _outside(self, what: object) -> BadInputError:
        return BadInputError(
            f"{what} is outside the server's output_root, {self._roots[0]}, and any input_root; "
            "put it there, or start the server with an input_root that holds it"
        )

    def roots_for(self, path: Path) -> list[Path] | None:
        """The folders in which the files that `path` names must lie. None for anywhere."""
        return None if path in self._trusted or Path("/") in self._roots else self._roots

    def find(self, given: str) -> Path:
        """The file or folder that a goal names. A relative path starts at the output root."""
        path = absolute_path(given, self._roots[0])
        if path not in self._trusted and not self._is_inside(path):
            raise self._outside(given)
        path = real_path(path)
        if not (path.is_file() or path.is_dir()):
            raise BadInputError(f"{path}: no such file or folder on the server's machine")
        return path

    def check_links(self, path: Path, watch: Callable[[], object]) -> None:
        """Refuse a folder with a link that leads outside, whether or not anything is there."""
        unread, seen = [path] if path.is_dir() and self.roots_for(path) else [], set()
        while unread:
            watch()
            if (folder := real_path(unread.pop())) in seen:
                continue
            seen.add(folder)
            with suppress(PermissionError), os.scandir(folder) as entries:
                for entry in entries:
                    if entry.is_symlink() and not self._is_inside(Path(entry.path)):
                        raise self._outside(f"what the link {entry.path} leads to")
                    if os.path.isdir(entry):  # noqa: PTH112 (the entry's own raises on a loop of links)
                        unread.append(Path(entry.path))

    def check_map(self, source: Path) -> None:
        """Refuse a map whose YAML file or image lies outside, whether or not the image is there."""
        if self.roots_for(source) is None:
            return
        for path in files_beside(source):
            if not self._is_inside(path):
                raise self._outside(f"what the link {path} leads to")
        image = (map_file := map_file_of(source)) and image_of(map_file)
        if image and not (self._is_inside(image) and self._is_inside(Path(os.path.normpath(image)))):
            raise self._outside(f"the image that {map_file} names")

    def check_named_files(self, world: Path) -> None:
        """Refuse an SDF file that would have the simulator read outside. Spawning reports one that is malformed."""
        if self.roots_for(world.parent) is None:
            return
        with suppress(OSError, ET.ParseError):
            for element in ET.parse(world).iter():
                if element.tag.endswith(_FILE_ELEMENTS) and (uri := (element.text or "").strip()):
                    name = uri.removeprefix("file://")
                    if "://" in name or not self._is_inside(absolute_path(name, world.parent)):
                        raise self._outside(f"{uri}, which {world} names,")
