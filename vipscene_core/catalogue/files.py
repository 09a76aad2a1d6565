"""Reads the catalogue's YAML files: those of the package, and the user's, which are laid over them."""

from __future__ import annotations

import json
from collections.abc import Callable, Mapping
from dataclasses import dataclass
from functools import cache, lru_cache
from pathlib import Path
from typing import Any, ParamSpec, TypeVar, cast

import numpy as np
import yaml

from vipscene_core.runtime.cache import Arrays, cached_arrays, digest, home
from vipscene_core.runtime.validation import suggestion
from vipscene_core.runtime.yaml_files import naming_file, parse_yaml, read_text

P = ParamSpec("P")
T = TypeVar("T")

DATA = Path(__file__).parent / "data"
SECTIONS = (
    "categories",
    "rooms",
    "buildings",
    "arrangements",
    "background",
    "designs",
    "finishes",
    "models",
    "profiles",
)
_MAX_BYTES = 2_000_000  # of one file: twenty times the package's own catalogue

_forgetters: list[Callable[[], None]] = []


def per_catalogue(function: Callable[P, T], most: int | None = None) -> Callable[P, T]:
    """`lru_cache` for what is derived from the catalogue: `refresh` empties it when the user's files have changed."""
    cached = lru_cache(maxsize=most)(function)
    _forgetters.append(cached.cache_clear)
    return cast(Callable[P, T], cached)


@cache
def packaged(folder: Path) -> Mapping[str, dict[str, Any]]:
    """The sections of the package's YAML files in a folder. Kept as JSON, which is read twenty times as fast."""
    contents = [path.read_bytes() for path in sorted(folder.glob("*.yaml"))]

    def parse() -> Arrays:
        sections: dict[str, dict[str, Any]] = {}
        for content in contents:
            for name, rows in yaml.load(content, yaml.CSafeLoader).items():
                sections.setdefault(name, {}).update(rows)
        return {"json": np.frombuffer(json.dumps(sections).encode(), np.uint8)}

    return dict(json.loads(cached_arrays("catalogue", contents, parse)["json"].tobytes()))


@dataclass(frozen=True)
class UserFile:
    path: Path
    text: str
    sections: Mapping[str, Mapping[Any, Any]]


def user_folder() -> Path:
    return home() / "catalogue"


def _read_texts() -> dict[Path, str]:
    """Hidden files are those that editors and macOS leave."""
    texts = {}
    for path in sorted(user_folder().glob("[!.]*")):
        if path.suffix.lower() in (".yaml", ".yml"):
            with naming_file(path):
                texts[path] = read_text(path, _MAX_BYTES)
    return texts


_texts = per_catalogue(_read_texts)


def _sections(text: str) -> dict[str, Mapping[Any, Any]]:
    content = parse_yaml(text) or {}
    if not isinstance(content, dict):
        raise ValueError(f"it should hold sections, such as `{SECTIONS[0]}:`")
    content.pop("format", None)
    for name, rows in content.items():
        if name not in SECTIONS:
            raise ValueError(f"{name} is no section{suggestion(name, SECTIONS)}; they are {', '.join(SECTIONS)}")
        if not isinstance(rows, dict | None):
            raise ValueError(f"{name} should hold entries by name, each indented under it as `NAME:`")
    return {name: rows or {} for name, rows in content.items()}


@per_catalogue
def user_files() -> tuple[UserFile, ...]:
    found = []
    for path, text in _texts().items():
        with naming_file(path):
            found.append(UserFile(path, text, _sections(text)))
    return tuple(found)


def refresh() -> None:
    """Take up changes to the user's files. It is called between requests, so that each has one catalogue throughout."""
    if _read_texts() != _texts():
        for forget in _forgetters:
            forget()


def user_digests() -> dict[str, str]:
    """Of each of the user's files that is in use, by its name."""
    return {file.path.name: digest(file.text)[:16] for file in user_files()}
