"""Which files are compared. The rule looks only at their text, never at a result."""

from __future__ import annotations

import re
from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path

from lxml import etree

from sim_export.writers.markup import Element, add, write_xml

_WORLD_SUFFIXES = (".world", ".sdf", ".model")
_COMMENT = re.compile(rb"<!--.*?-->", re.DOTALL)
_INCLUDED = re.compile(rb"<include\b.*?<uri>\s*(.*?)\s*</uri>", re.DOTALL)
_REMOTE = re.compile(rb"<(uri|filename|\w+_map|texture|diffuse|normal)>\s*https?:")


@dataclass(frozen=True)
class Case:
    name: str
    kind: str
    """world or model."""
    world: Path
    resource_paths: tuple[Path, ...]


def write_stock_models(folder: Path) -> Path:
    """Gazebo Classic came with a sun and a ground plane, which its worlds count on and Harmonic lacks."""
    for name in ("sun", "ground_plane"):
        (folder / name).mkdir(parents=True, exist_ok=True)
        config, sdf = etree.Element("model"), etree.Element("sdf", version="1.8")
        add(config, "sdf", "model.sdf", version="1.8")
        if name == "sun":
            add(sdf, "light", name=name, type="directional")
        else:
            _add_ground(sdf)
        write_xml(config, folder / name / "model.config")
        write_xml(sdf, folder / name / "model.sdf")
    return folder


def _add_ground(parent: Element) -> None:
    model = add(parent, "model", name="ground_plane")
    add(model, "static", "true")
    add(add(add(model, "link", name="link"), "collision", name="collision"), "geometry/plane/normal", (0, 0, 1))


def _inserted(model: Path, scratch: Path) -> Path:
    """A world with a ground plane, and the model where it lands when it is included with no pose."""
    sdf = etree.Element("sdf", version="1.8")
    world = add(sdf, "world", name="inserted")
    _add_ground(world)
    include = add(world, "include")
    add(include, "uri", str(model))
    add(include, "name", "inserted_model")
    scratch.mkdir(parents=True, exist_ok=True)
    write_xml(sdf, scratch / "world.sdf")
    return scratch / "world.sdf"


def _is_local(file: Path, paths: tuple[Path, ...], seen: frozenset[Path] = frozenset()) -> bool:
    """Whether it names no web address, and all that it includes is on disk and does likewise."""
    content = _COMMENT.sub(b"", file.read_bytes())
    if file in seen or _REMOTE.search(content):
        return False
    for uri in _INCLUDED.findall(content):
        places = (folder / uri.decode().rpartition("://")[2] for folder in (file.parent, *paths))
        if (found := next(filter(Path.exists, places), None)) is None:
            return False
        described = found.glob("*.sdf") if found.is_dir() else [found]
        if not all(_is_local(each, paths, seen | {file}) for each in described):
            return False
    return True


def find_cases(folder: Path, stock: Path, scratch: Path, every: int) -> Iterator[Case]:
    """Every world under a folder and, in the order of their paths, one model in `every`; less those not local."""
    models = sorted(config.parent for config in folder.rglob("model.config"))
    libraries = sorted({model.parent for model in models})
    files = sorted(file for file in folder.rglob("*") if file.suffix in _WORLD_SUFFIXES and file.is_file())
    worlds = [file for file in files if re.search(rb"<world[\s>]", file.read_bytes())]
    for source in (*worlds, *models[::every]):
        name = str(source.relative_to(folder.parent))
        nearest_first = sorted(libraries, key=lambda library: -len(set(library.parents) & set(source.parents)))
        paths = (source.parent, *nearest_first, folder, stock)
        world = _inserted(source, scratch / name) if source.is_dir() else source
        if _is_local(world, paths):
            yield Case(name, "model" if source.is_dir() else "world", world, paths)
