"""What was seen in footage, kept in the cache, so that another world from it needs no model."""

from __future__ import annotations

import json
from collections.abc import Callable, Mapping
from dataclasses import fields
from functools import cache
from importlib.resources import files
from pathlib import Path
from typing import Any

import numpy as np

from vipscene_core.footage.finding import find_footage, reading
from vipscene_core.layout import Layout
from vipscene_core.model.observation import CheckView, Evidence, Observation, PosedFrame
from vipscene_core.runtime.cache import Arrays, cache_root, cached_arrays, digest, file_digest, store_entry

_KIND = "observations"
_RECORDS = {kind.__name__: kind for kind in (Observation, Evidence, PosedFrame, CheckView)}


@cache
def _code_digest() -> str:
    """Of all our code and data, so that no other version's result is ever taken, wherever a module is moved."""
    packages = (Path(str(files(package))) for package in ("sim_export", "vipscene_core"))
    paths = (path for package in packages for path in sorted(package.rglob("*")) if path.suffix in (".py", ".yaml"))
    return digest([path.read_bytes() for path in paths])


def footage_digest(source: Path, check: Callable[[], object] = lambda: None) -> str:
    """Of the content and order of its files. They are read once, after `check`, and again only if they have changed."""
    found = find_footage(source)

    def make() -> Arrays:
        check()
        with reading(source):
            content = [(str(path.relative_to(found.path)), file_digest(path)) for path in found.files]
        return {"digest": np.array(digest((found.kind, content)))}

    with reading(source):
        stats = [(str(path), path.stat()) for path in found.files]
    marks = [(name, stat.st_ino, stat.st_size, stat.st_mtime_ns, stat.st_ctime_ns) for name, stat in stats]
    return str(cached_arrays("digests", repr((found.path, marks)), make)["digest"])


def export_entries(source: Path) -> dict[str, bytes]:
    """All that this cache holds of the footage, for `import_entries` on another machine."""
    paths = (cache_root() / _KIND / footage_digest(source)).glob("*.npz")
    return {str(path.relative_to(cache_root())): path.read_bytes() for path in paths}


def import_entries(entries: Mapping[str, bytes]) -> None:
    for name, content in entries.items():
        if not (cache_root() / name).exists():
            store_entry(cache_root() / name, content)


def _flattened(value: Any, arrays: dict[str, Any]) -> Any:
    """As JSON's types: a plain value, or a list of a tag and its content. Arrays and bytes go into `arrays`."""
    if isinstance(value, np.ndarray | bytes):
        name = str(len(arrays))
        arrays[name] = np.frombuffer(value, np.uint8) if isinstance(value, bytes) else value
        return ["bytes" if isinstance(value, bytes) else "array", name]
    if isinstance(value, Layout):
        return ["layout", value.model_dump(mode="json")]
    if isinstance(value, Observation | Evidence | PosedFrame | CheckView):
        return [type(value).__name__, _flattened({f.name: getattr(value, f.name) for f in fields(value)}, arrays)]
    if isinstance(value, Mapping):
        return ["dict", _flattened(list(value.items()), arrays)]
    if isinstance(value, list | tuple):
        return ["list" if isinstance(value, list) else "tuple", [_flattened(each, arrays) for each in value]]
    return value.item() if isinstance(value, np.generic) else value


def _restored(flat: Any, arrays: Arrays) -> Any:
    match flat:
        case ["array", name]:
            return arrays[name]
        case ["bytes", name]:
            return arrays[name].tobytes()
        case ["layout", content]:
            return Layout.model_validate(content)
        case ["dict", items]:
            return dict(_restored(items, arrays))
        case ["list" | "tuple" as tag, items]:
            return (list if tag == "list" else tuple)(_restored(each, arrays) for each in items)
        case [record, content]:
            return _RECORDS[record](**_restored(content, arrays))
    return flat


def cached_observation(content: str, settings: object, perceive: Callable[[], Observation]) -> Observation:
    """What `perceive` gives for the footage of that digest. The first run gets the stored form too, like any other."""

    def make() -> Arrays:
        arrays: dict[str, Any] = {}
        text = json.dumps(_flattened(perceive(), arrays))
        return {**arrays, "record": np.frombuffer(text.encode(), np.uint8)}

    stored = cached_arrays(f"{_KIND}/{content}", (_code_digest(), settings), make)
    seen: Observation = _restored(json.loads(stored["record"].tobytes()), stored)
    return seen
