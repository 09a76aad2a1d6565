"""Finding the files that a world names, as Gazebo and ROS do. Nothing is downloaded."""

from __future__ import annotations

import os
from collections.abc import Iterable, Iterator
from pathlib import Path
from urllib.parse import unquote

from sim_export.reading.elements import UnreadableError, parse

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


def _listed(variable: str) -> list[Path]:
    return [Path(entry) for entry in os.environ.get(variable, "").split(os.pathsep) if entry]


def model_file(folder: Path) -> Path:
    """The newest description that a Gazebo model's model.config names."""
    if not (folder / "model.config").is_file():
        return folder / "model.sdf"
    named = [each for each in parse(folder / "model.config").iterfind("sdf") if each.text]
    named.sort(key=lambda each: [part.zfill(4) for part in each.get("version", "").split(".")])
    return folder / (str(named[-1].text).strip() if named else "model.sdf")


def _in_fuel_cache(address: str) -> Iterator[Path]:
    """HOST/1.0/OWNER/models/NAME[/VERSION[/files/PATH]], if Gazebo has fetched it before."""
    host, *parts = unquote(address).strip("/").split("/")
    if len(parts) >= 4:
        cache = Path(os.environ.get("GZ_FUEL_CACHE_PATH") or Path.home() / ".gz" / "fuel")
        model = cache.joinpath(host, *(part.lower() for part in parts[1:4]))
        versions = model.glob(parts[4] if parts[4:] and parts[4].isdigit() else "*")
        yield from (each.joinpath(*parts[6:]) for each in sorted(versions, key=lambda v: v.name.zfill(9), reverse=True))


class Resources:
    def __init__(self, world: Path, paths: Iterable[Path] = ()) -> None:
        self.files = {world}
        """All that were found."""
        self._world = world
        self._paths = [*paths, *(path for variable in _VARIABLES for path in _listed(variable))]
        self._paths += [prefix / "share" for prefix in _listed("AMENT_PREFIX_PATH")]
        self._found: dict[tuple[str, Path], Path] = {}

    def _candidates(self, uri: str, beside: Path) -> Iterator[Path]:
        scheme, _, rest = uri.rpartition("://")
        if scheme in ("http", "https"):
            yield from _in_fuel_cache(rest)
            return
        if scheme in ("", "file"):
            yield from (beside.parent / rest, beside.parent / unquote(rest), self._world.parent / rest)
        yield from (path / rest for path in self._paths)
        if scheme in ("model", "package"):
            package, _, inner = rest.partition("/")
            for above in (up for file in (beside, self._world) for up in file.resolve().parents[:_LEVELS_UP]):
                yield from (above / rest, above / "models" / rest)
                if (above / "package.xml").is_file() and parse(above / "package.xml").findtext("name") == package:
                    yield above / inner
            yield Path.home() / ".gazebo" / "models" / rest

    def find(self, uri: str, beside: Path, *, model: bool = False) -> Path:
        """The file that `uri` means in the file `beside`. With `model`, a folder stands for its description."""
        if (uri, beside) not in self._found:
            files = (model_file(p) if model and os.path.isdir(p) else p for p in self._candidates(uri, beside))  # noqa: PTH112
            path = next(filter(os.path.isfile, files), None)  # which, unlike Path's, takes any name without raising
            if path is None:
                remote = uri.startswith(("http://", "https://"))
                raise UnreadableError(
                    f"{uri} is {'not in the Fuel cache, and is not fetched' if remote else 'missing'}"
                )
            if not path.stat().st_size and not model:
                raise UnreadableError(f"{uri} is empty")
            self._found[uri, beside] = path
            self.files.add(path)
        return self._found[uri, beside]
