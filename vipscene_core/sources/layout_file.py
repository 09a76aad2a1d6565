"""Layouts on disk."""

from __future__ import annotations

import itertools
import json
import re
import unicodedata
from collections import Counter, defaultdict
from collections.abc import Iterable, Mapping
from graphlib import CycleError, TopologicalSorter
from pathlib import Path
from typing import Any

import shapely
from pydantic import ValidationError

from sim_export.errors import BadInputError
from sim_export.world import SHELL
from vipscene_core.layout import CEILING, FLOOR, WALL, Item, Layout
from vipscene_core.runtime.validation import describe, no_repeated_keys

MAX_BYTES = 20_000_000
MAX_PILE = 40
"""Other boxes that a box may cut, on average. A rough scan has one or two."""
_RESERVED = {SHELL, "world", FLOOR, WALL, CEILING}


def identifier(text: str) -> str:
    """The nearest name that is valid in SDF, URDF, MJCF and USD, and as a folder's name."""
    plain = unicodedata.normalize("NFKD", text).encode("ascii", "ignore").decode()
    words = "_".join(re.findall(r"[A-Za-z0-9]+", plain))[:60]
    return words if words[:1].isalpha() else f"object_{words}".rstrip("_")


def with_ids(items: Iterable[Item]) -> tuple[Item, ...]:
    """Give each object a valid id of its own. One that the user gave is kept, or else recorded as `name`."""
    items = list(items)
    taken = set(_RESERVED)
    ids: dict[int, str] = {}
    for index, item in enumerate(items):  # ids name folders, and some disks do not tell upper case from lower
        if item.id and re.fullmatch(r"[A-Za-z]\w{0,79}", item.id, re.ASCII) and item.id.lower() not in taken:
            ids[index] = item.id
            taken.add(item.id.lower())
    counters: dict[str, itertools.count[int]] = defaultdict(lambda: itertools.count(1))
    for index, item in enumerate(items):
        if index not in ids:
            stem = identifier(item.id or item.category.lower())
            numbered = (f"{stem}_{number}" for number in counters[stem])
            ids[index] = next(n for n in itertools.chain([stem] if item.id else [], numbered) if n.lower() not in taken)
            taken.add(ids[index].lower())
    renamed = {item.id: ids[index] for index, item in enumerate(items) if item.id not in (None, FLOOR, WALL, CEILING)}
    return tuple(
        item.but(
            id=ids[index],
            name=item.name if item.id in (None, ids[index]) else item.id,
            support=item.support and renamed.get(item.support, item.support),
        )
        for index, item in enumerate(items)
    )


def _fault(layout: Layout) -> str | None:
    """What is wrong between the parts of a layout that are each sound."""
    items = layout.objects
    if not items and not layout.rooms:
        return "it holds neither rooms nor objects"
    uses = Counter(item.id for item in items if item.id)
    if twice := next((name for name, count in uses.items() if count > 1), None):
        return f"{uses[twice]} objects have the id {twice!r}"
    for index, item in enumerate(items):
        if item.support not in (None, FLOOR, WALL, CEILING) and item.support not in uses:
            return f"objects[{index}].support should be floor, wall, ceiling or an object's id, not {item.support!r}"
    try:
        stacked = {item.id: [item.support] for item in items if item.id and item.support not in (FLOOR, WALL, CEILING)}
        TopologicalSorter(stacked).prepare()
    except CycleError as cycle:
        return f"objects support each other in a ring: {', '.join(cycle.args[1])}"
    rooms = [room.polygon.buffer(-0.01) for room in layout.rooms]
    for first, second in shapely.STRtree(rooms).query(rooms, "intersects").T if rooms else ():
        if first < second:
            return f"rooms[{first}] and rooms[{second}] overlap"
    footprints = [item.footprint for item in items]
    tree, cuts = shapely.STRtree(footprints), 0
    for item, footprint in zip(items, footprints, strict=True):
        low, high = item.position[2], item.position[2] + item.size[2]
        others = (items[index] for index in tree.query(footprint))
        cuts += sum(other.position[2] < high and other.position[2] + other.size[2] > low for other in others) - 1
        if cuts > MAX_PILE * len(items):
            return f"its objects are piled in one place: each cuts more than {MAX_PILE} others"
    return None


def read_layout(path: Path) -> Layout:
    """Read a layout.json, a scene.json or a user's own file, and give its objects ids."""
    try:
        size = path.stat().st_size
        if not 0 < size <= MAX_BYTES:
            raise ValueError(f"larger than the limit of {MAX_BYTES // 10**6} MB" if size else "the file is empty")
        data = json.loads(path.read_bytes(), object_pairs_hook=no_repeated_keys)
        layout = Layout.model_validate(data)
        if not layout.rooms and (misnamed := {"room", "Rooms", "outline"} & set(data)):
            raise ValueError(f'"{min(misnamed)}" is not known; rooms are a list named "rooms"')
        if fault := _fault(layout):
            raise ValueError(fault)
    except OSError as error:
        raise BadInputError(f"{path}: {error.strerror}") from error
    except ValidationError as error:
        raise BadInputError(f"{path}: {describe(error)}") from error
    except json.JSONDecodeError as error:
        rest = error.doc[error.pos :].strip()
        strictness = "JSON allows no comments, no trailing commas and no text around it"
        cause = f"{error.msg} at {rest.splitlines()[0][:20]!r} ({strictness})" if rest else "the file is cut off"
        raise BadInputError(f"{path}: not valid JSON at line {error.lineno}, column {error.colno}: {cause}") from error
    except UnicodeDecodeError as error:
        raise BadInputError(f"{path}: not UTF-8 text, so not a layout file") from error
    except RecursionError as error:
        raise BadInputError(f"{path}: nested too deeply to be a layout file") from error
    except ValueError as error:
        raise BadInputError(f"{path}: {error}") from error
    return layout.but(objects=with_ids(layout.objects))


def as_json(layout: Layout) -> dict[str, Any]:
    return layout.model_dump(mode="json", exclude_none=True)


def write_json(content: Mapping[str, Any], path: Path) -> None:
    """Indented, with each list of numbers on one line."""
    text = json.dumps(content, indent=1, ensure_ascii=False, allow_nan=False)
    text = re.sub(r"\[\n[-+\d.e,\s]+\]", lambda numbers: f"[{' '.join(numbers[0][1:-1].split())}]", text)
    path.write_text(text + "\n", encoding="utf-8", errors="backslashreplace")
