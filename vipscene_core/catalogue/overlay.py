"""Lays the user's entries over the package's, and validates them with errors that name the file and key."""

from __future__ import annotations

import re
from collections.abc import Collection, Iterable, Mapping, Sequence
from pathlib import Path
from typing import Any, TypeVar

from pydantic import TypeAdapter, ValidationError

from sim_export.errors import BadInputError
from vipscene_core.catalogue.files import DATA, packaged, user_files
from vipscene_core.runtime.validation import complaint, suggestion

T = TypeVar("T")
Keys = tuple[Any, ...]
"""A place in the files: a section, an entry's name, and the keys within it."""

_WORD = r"[0-9]*[a-z][a-z0-9]*"
NAME = re.compile(rf"{_WORD}([ -]{_WORD})*")
"""What a prompt can ask for."""
NAME_RULE = "should be lower-case words of a to z and digits, each with a letter in it"


def _depth(node: Any, keys: Keys) -> int:
    """How many of the keys lead into the mappings."""
    return 1 + _depth(node[keys[0]], keys[1:]) if keys and isinstance(node, dict) and keys[0] in node else 0


def is_given_by_user(keys: Keys) -> bool:
    return any(_depth(file.sections, keys) == len(keys) for file in user_files())


def fault(keys: Keys, message: str) -> BadInputError:
    """An error that names the key, and the user's file that comes nearest to giving it."""
    nearest = max(user_files(), key=lambda file: _depth(file.sections, keys), default=None)
    place = "".join(f"[{key}]" if type(key) is int and index > 1 else f".{key}" for index, key in enumerate(keys))
    return BadInputError(f"{nearest.path if nearest else DATA}: {place[1:]} {message}")


def _check_distinct(first: Any, second: Any, keys: Keys, files: tuple[Path, Path]) -> None:
    if isinstance(first, dict) and isinstance(second, dict):
        for key in (key for key in first if key in second):
            _check_distinct(first[key], second[key], (*keys, key), files)
    else:
        raise BadInputError(f"{files[1]}: {'.'.join(map(str, keys))} is given in {files[0].name} too; keep one")


def _merged(below: Any, above: Any) -> Any:
    """Mappings merge key by key, a null takes its key away, and any other value replaces the one below."""
    if not isinstance(above, dict):
        return above
    merged = dict(below) if isinstance(below, dict) else {}
    for key, value in above.items():
        if value is None:
            merged.pop(key, None)
        else:
            merged[key] = _merged(merged.get(key), value)
    return merged


def check_entries(keys: Keys, rows: Mapping[Any, Any]) -> None:
    for name, row in rows.items():
        if not isinstance(name, str):
            raise fault((*keys, name), "is not text; put the name in quotes")
        if not isinstance(row, dict):
            raise fault((*keys, name), "should hold keys, each indented under it as `KEY: VALUE`")
        if "name" in row:
            raise fault((*keys, name, "name"), "is not known")


def section(name: str, folder: Path = DATA) -> Mapping[str, Any]:
    """The entries of one section by name: those of the package's files in `folder`, and the user's."""
    rows, files = packaged(folder)[name], [file for file in user_files() if name in file.sections]
    for index, file in enumerate(files):
        check_entries((name,), file.sections[name])
        for earlier in files[:index]:
            _check_distinct(earlier.sections[name], file.sections[name], (name,), (earlier.path, file.path))
        rows = _merged(rows, file.sections[name])
    return rows


def validated(kind: type[T], keys: Keys, rows: Mapping[str, Any]) -> dict[str, T]:
    """The entries under `keys` as instances of a dataclass."""
    try:
        return TypeAdapter(dict[str, kind]).validate_python(rows)  # type: ignore[valid-type]
    except ValidationError as error:
        # A misspelt key is also a missing one, and the spelling is what to mend.
        first = min(error.errors(), key=lambda each: each["type"] != "unexpected_keyword_argument")
        place = [key for key in first["loc"] if not re.match(r"constrained-|tuple\[|\[key\]", str(key))]
        message = complaint(first)
        if first["type"] == "unexpected_keyword_argument":
            message += suggestion(place[-1], _keys_within(TypeAdapter(kind).json_schema()))
        raise fault((*keys, *place), message) from error


def _keys_within(schema: Mapping[str, Any]) -> set[str]:
    return {key for part in (schema, *schema.get("$defs", {}).values()) for key in part.get("properties", ())}


def check_known(keys: Keys, names: Iterable[str | None], known: Collection[str], what: str) -> None:
    """Refuse a reference to something that does not exist."""
    for name in names:
        if name is not None and name not in known:
            raise fault(keys, f"names {name!r:.60}, which is no {what}{suggestion(name, known)}")


def check_range(keys: Keys, low: Sequence[float], high: Sequence[float], message: str) -> None:
    if any(least > most for least, most in zip(low, high, strict=True)):
        raise fault(keys, message)
