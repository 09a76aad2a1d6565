"""Finding and opening the files that a world names, as Gazebo and ROS do. Nothing is downloaded."""

from __future__ import annotations

import os
import re
import xml.etree.ElementTree as ET
from collections.abc import Collection, Iterable, Iterator
from pathlib import Path
from urllib.parse import unquote

from sim_export.errors import ModelError
from sim_export.reading.elements import parse, words

CONFIG = "model.config"
BUFFERS = (".bin", ".glbin", ".glbuf")
IMAGES = (".png", ".jpg", ".jpeg", ".webp", ".bmp", ".tga", ".gif", ".tif", ".tiff", ".dds")
_VARIABLES = (
    "GZ_SIM_RESOURCE_PATH",
    "GZ_FILE_PATH",
    "SDF_PATH",
    "IGN_GAZEBO_RESOURCE_PATH",
    "GAZEBO_MODEL_PATH",
    "GAZEBO_RESOURCE_PATH",
    "ROS_PACKAGE_PATH",
)
_LEVELS_UP = 4  # from PACKAGE/models/MODEL/model.sdf to the folder that holds the package
_DESCRIPTION = re.compile(r"<description\s*>.*?(?:</description\s*>|\Z)", re.DOTALL)  # prose, often not valid XML


def _listed(variable: str) -> list[Path]:
    return [Path(entry) for entry in os.environ.get(variable, "").split(os.pathsep) if entry]


def _in_fuel_cache(address: str) -> Iterator[Path]:
    """HOST/1.0/OWNER/models/NAME[/VERSION[/files/PATH]], if Gazebo has fetched it before."""
    host, *parts = unquote(address).strip("/").split("/")
    if len(parts) >= 4:
        cache = Path(os.environ.get("GZ_FUEL_CACHE_PATH") or Path.home() / ".gz" / "fuel")
        model = cache.joinpath(host, *(part.lower() for part in parts[1:4]))
        versions = model.glob(parts[4] if parts[4:] and parts[4].isdigit() else "*")
        yield from (each.joinpath(*parts[6:]) for each in sorted(versions, key=lambda v: v.name.zfill(9), reverse=True))


def description_entry(config: ET.Element) -> tuple[str, str | None]:
    """The name and version of the newest SDF or URDF file that a model.config lists."""
    named = [each for each in config.iterfind("sdf") if (each.text or "").strip()]
    named.sort(key=lambda each: [part.zfill(4) for part in each.get("version", "").split(".")])
    return (str(named[-1].text).strip(), named[-1].get("version")) if named else ("model.sdf", None)


class Resources:
    """The files of the world or model whose main file is `main`.

    With `roots`, a file that lies outside those folders once links are followed is never opened, and counts as missing.
    """

    max_bytes = 500_000_000

    def __init__(self, main: Path, paths: Iterable[Path] = (), roots: Iterable[Path] | None = None) -> None:
        self.main = main
        self.roots = None if roots is None else [Path(os.path.realpath(root)) for root in roots]
        self.files: set[Path] = set()
        """All that were found."""
        self.missing: list[str] = []
        """The files that were not, and that were done without."""
        self.unversioned: set[Path] = set()
        """The descriptions that their model.config lists without a version."""
        self._paths = [*paths, *(path for variable in _VARIABLES for path in _listed(variable))]
        self._paths += [prefix / "share" for prefix in _listed("AMENT_PREFIX_PATH")]
        self._found: dict[tuple[str, Path], Path] = {}

    def allows(self, path: Path) -> bool:
        return self.roots is None or any(map(Path(os.path.realpath(path)).is_relative_to, self.roots))

    def direct(self, path: Path) -> Path:
        """With roots, the path without its "..": walking through a folder outside them would tell that it exists."""
        return path if self.roots is None else Path(os.path.normpath(path.absolute()))

    def has(self, path: Path) -> bool:
        return os.path.isfile(path) and self.allows(path)  # noqa: PTH113 (Path's raises on a name that is too long)

    def read(self, path: Path) -> bytes:
        if path.exists() and not path.is_file():
            raise ModelError(f"{path.name} is not a plain file")
        if path.stat().st_size > self.max_bytes:
            raise ModelError(f"{path.name} is larger than the limit of {self.max_bytes // 10**6} MB")
        return path.read_bytes()

    def xml(self, path: Path) -> ET.Element:
        content = self.read(path)
        try:
            return parse(content, _DESCRIPTION if path.name in (CONFIG, "package.xml") else None)
        except ModelError as error:
            raise ModelError(str(error) if path == self.main else f"{path.name}: {error}") from error

    def model_file(self, folder: Path) -> Path:
        """The file that describes a Gazebo model's folder."""
        if not self.has(folder / CONFIG):
            return folder / "model.sdf"
        name, version = description_entry(self.xml(folder / CONFIG))
        if version is None:
            self.unversioned.add(self.direct(folder / name))
        return self.direct(folder / name)

    def candidates(self, uri: str, beside: Path) -> Iterator[Path]:
        """Where to look for what `uri` means in the file `beside`, in order."""
        scheme, _, rest = uri.rpartition("://")
        if scheme in ("http", "https"):
            yield from _in_fuel_cache(rest)
            return
        if scheme in ("", "file"):
            yield from (beside.parent / rest, beside.parent / unquote(rest), self.main.parent / rest)
        yield from (path / rest for path in self._paths)
        folders = [up for file in (beside, self.main) for up in file.resolve().parents[:_LEVELS_UP]]
        if scheme in ("", "file"):  # as PyBullet looks
            yield from (above / rest.lstrip("/") for above in folders)
        elif scheme in ("model", "package"):
            package, _, inner = rest.partition("/")
            for above in folders:
                yield from (above / rest, above / "models" / rest)
                if self.has(above / "package.xml") and words(self.xml(above / "package.xml"), "name") == package:
                    yield above / inner
            yield Path.home() / ".gazebo" / "models" / rest

    def why_absent(self, uri: str) -> str:
        if uri.startswith(("http://", "https://")):
            return f"{uri} is not in the Fuel cache, and is not fetched"
        return f"{uri} is missing" + ("" if self.roots is None else ", or outside the folders that may be read")

    def _places(self, uri: str, beside: Path) -> Iterator[Path]:
        return map(self.direct, self.candidates(uri, beside) if uri and "\0" not in unquote(uri) else ())

    def exists(self, uri: str, beside: Path) -> bool:
        """Whether `uri` names a file or a folder."""
        return any(os.path.exists(path) and self.allows(path) for path in self._places(uri, beside))  # noqa: PTH110

    def locate(self, uri: str, beside: Path, suffixes: Collection[str] | None = None) -> Path | None:
        """The file that `uri` means in the file `beside`. A folder stands for the file that describes its model."""
        if (uri, beside) not in self._found:
            places = self._places(uri, beside)
            files = (self.model_file(p) if os.path.isdir(p) and self.allows(p) else p for p in places)  # noqa: PTH112
            if (path := next(filter(self.has, files), None)) is None:
                return None
            self._found[uri, beside] = path
        path = self._found[uri, beside]
        if suffixes is not None and path.suffix.lower() not in suffixes:
            return None
        self.files.add(path)
        return path

    def find(self, uri: str, beside: Path) -> Path:
        """As `locate`, for a file that must be there."""
        if (path := self.locate(uri, beside)) is None:
            raise ModelError(self.why_absent(uri))
        if not path.stat().st_size:
            raise ModelError(f"{uri} is empty")
        return path

    def fetch(self, uri: str, beside: Path) -> bytes | None:
        """The content of a texture, a material library or a buffer; None, and a note of it, if it cannot be had."""
        name = re.split(r"[\\/]", uri)[-1]
        for spelling in (uri, name, f"../materials/textures/{name}"):
            if path := self.locate(spelling, beside, (*IMAGES, *BUFFERS, ".mtl")):
                return self.read(path)
        self.note_missing(uri)
        return None

    def note_missing(self, uri: str) -> None:
        if uri not in self.missing:
            self.missing.append(uri)
