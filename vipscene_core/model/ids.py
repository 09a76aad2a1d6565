"""Objects' ids, which are unique and valid in every format, and the names of rooms."""

from __future__ import annotations

import itertools
import re
import unicodedata
from collections import Counter, defaultdict
from collections.abc import Iterable, Sequence

from sim_export.world import SHELL
from vipscene_core.catalogue.rooms import ANY_ROOM
from vipscene_core.layout import CEILING, FLOOR, WALL, Item, Room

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


def with_names(rooms: Sequence[Room]) -> tuple[Room, ...]:
    """Name each room that has no name by its kind: "kitchen", or "bedroom 1" and "bedroom 2"."""
    taken = {room.name for room in rooms}
    uses = Counter(room.kind or ANY_ROOM for room in rooms)

    def named(room: Room) -> Room:
        stem = room.kind or ANY_ROOM
        numbered = (f"{stem} {number}" for number in itertools.count(1))
        name = next(n for n in itertools.chain([stem] if uses[stem] == 1 else [], numbered) if n not in taken)
        taken.add(name)
        return room.but(name=name)

    return tuple(room if room.name else named(room) for room in rooms)
