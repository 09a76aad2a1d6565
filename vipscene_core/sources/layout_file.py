"""Layouts on disk."""

from __future__ import annotations

import json
from collections import Counter
from dataclasses import replace
from graphlib import CycleError, TopologicalSorter
from pathlib import Path
from typing import Any

import shapely
from pydantic import ValidationError

from sim_export.errors import BadInputError
from vipscene_core.layout import CEILING, FLOOR, WALL, Item, Layout
from vipscene_core.model.ids import with_ids
from vipscene_core.model.observation import Observation
from vipscene_core.runtime.validation import describe, no_repeated_keys
from vipscene_core.sources.conventions import convention_fault
from vipscene_core.sources.scans.json_file import capture_of_json, is_scan

MAX_BYTES = 20_000_000
MAX_PILE = 40
"""Other boxes that a box may cut, on average. A rough scan has one or two."""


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


def _with_observed(item: Item) -> Item:
    """A file of format 1 may mark an observed object by its `confidence` alone."""
    return item if "observed" in item.model_fields_set else item.but(observed=item.confidence is not None)


def read_layout(path: Path) -> Layout:
    """Read a layout.json, a scene.json, a user's own file or a RoomPlan scan, and give its objects ids."""
    return read_json_source(path).layout


def _observation(data: Any) -> Observation:
    if is_scan(data):
        from vipscene_core.sources.scans.building import observe_scan

        observation = observe_scan(capture_of_json(data))
    elif fault := convention_fault(data):
        raise ValueError(fault)
    else:
        observation = Observation(Layout.model_validate(data), {"kind": "layout"})
    if fault := _fault(layout := observation.layout):
        raise ValueError(fault)
    return replace(observation, layout=layout.but(objects=with_ids(map(_with_observed, layout.objects))))


def read_json_source(path: Path) -> Observation:
    """A layout or a scan, which are told apart by their content."""
    try:
        size = path.stat().st_size
        if not 0 < size <= MAX_BYTES:
            raise ValueError(f"larger than the limit of {MAX_BYTES // 10**6} MB" if size else "the file is empty")
        return _observation(json.loads(path.read_bytes(), object_pairs_hook=no_repeated_keys))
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


def as_json(layout: Layout) -> dict[str, Any]:
    return layout.model_dump(mode="json", exclude_none=True)
