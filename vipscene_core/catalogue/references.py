"""Checks what no entry's type can: that names refer to things that exist, and that ranges and words agree."""

from __future__ import annotations

import re
from collections.abc import Iterable, Iterator, Mapping
from typing import Any, get_args

from vipscene_core.catalogue import Category, categories
from vipscene_core.catalogue.arrangements import arrangements
from vipscene_core.catalogue.entries import Label
from vipscene_core.catalogue.labels import LabelSet, label_set
from vipscene_core.catalogue.overlay import NAME, NAME_RULE, Keys, check_known, check_range, fault, is_given_by_user
from vipscene_core.catalogue.rooms import (
    BuildingKind,
    FloorMaterial,
    RoomKind,
    WallMaterial,
    building_kinds,
    room_kinds,
)

_OPENINGS = ("window", "door")  # the targets of a constraint that are no furniture

References = Iterator[tuple[Keys, Iterable[str | None]]]


def _of_category(kind: Category) -> References:
    yield ("like",), [kind.like]
    yield ("kind_of",), [kind.kind_of]
    yield ("segmented_as",), [kind.segmented_as]
    yield ("variants",), kind.variants.values()
    yield ("placement", "rests_on"), kind.placement.rests_on
    for index, constraint in enumerate(kind.placement.constraints):
        yield ("placement", "constraints", index), (name for name in constraint.targets if name not in _OPENINGS)
    for surface in ("top", "shelves", "inside"):
        yield ("clutter", surface), getattr(kind.clutter, surface)
    yield ("clutter", "place_setting"), (name for name, *_ in kind.clutter.place_setting)


def _of_room(room: RoomKind) -> References:
    for key in ("contents", "sizes", "rows", "clutter", "fallback_hosts"):
        yield from (((key, name), [name]) for name in getattr(room, key))
    yield ("front",), [room.front]
    yield ("meanings",), room.meanings.values()
    yield from ((("clutter", host), names) for host, names in room.clutter.items())
    if room.perception and (units := room.perception.units):
        kinds = units.run, units.base, units.upper, units.tall
        yield ("perception", "units"), (*kinds, *units.above, *units.above.values())


def _check_label(keys: Keys, label: Label, labels: LabelSet) -> None:
    for key in ("parts", "neighbours", "mistaken_for"):
        check_known((*keys, key), getattr(label, key), labels.labels, "label of perception")
    renamed = (label.renamed.beside, label.renamed.to) if label.renamed else ()
    for key, names in (("built_in", label.built_in), ("renamed", renamed), ("board_of", [label.board_of])):
        check_known((*keys, key), names, categories(), "category")


def _check_category(kind: Category) -> None:
    keys = "categories", kind.name
    for key, names in _of_category(kind):
        check_known((*keys, *key), names, categories(), "category")
    size, least, most = list(kind.size), list(kind.min_size), list(kind.max_size)
    for bound, low, high in (("min_size", least, size), ("max_size", size, most)):
        blamed = bound if is_given_by_user((*keys, bound)) else "size"
        check_range((*keys, blamed), low, high, f"puts the size {size} outside min_size {least} to max_size {most}")
    if kind.kind_of and categories()[kind.kind_of].kind_of:
        raise fault((*keys, "kind_of"), f"should be a broad category, and {kind.kind_of!r} is a kind of another")


def _check_materials(keys: Keys, names: Iterable[str], ours: Any) -> None:
    """Each is one of ours, or a finish of the user's."""
    for index, name in enumerate(names):
        if name not in get_args(ours) and not is_given_by_user(("finishes", name)):
            raise fault((*keys, index), f"should be {', '.join(map(repr, get_args(ours)))} or a finish of yours")


def _check_room(room: RoomKind, labels: LabelSet) -> None:
    keys = "rooms", room.name
    for key, names in _of_room(room):
        check_known((*keys, *key), names, categories(), "category")
    _check_materials((*keys, "floors"), room.floors, FloorMaterial)
    _check_materials((*keys, "walls"), room.walls, WallMaterial)
    check_known((*keys, "opens_off"), room.opens_off, room_kinds(), "kind of room")
    check_known((*keys, "layout"), room.layout, arrangements(), "arrangement")
    check_known((*keys, "annexes"), room.annexes, room_kinds(), "kind of room")
    ranges: dict[Keys, tuple[float, float]] = {("aspect",): room.aspect}
    ranges |= {("contents", name): amount for name, amount in room.contents.items() if isinstance(amount, tuple)}
    for key, (low, high) in ranges.items():
        check_range((*keys, *key), [low], [high], "should go from the least to the most")
    if room.perception:
        told = (*room.perception.signs, *room.perception.exclusive)
        check_known((*keys, "perception"), told, labels.labels, "label of perception")


def _check_building(building: BuildingKind) -> None:
    keys = "buildings", building.name
    for key in ("rooms", "counts", "areas", "meanings"):
        check_known((*keys, key), getattr(building, key), room_kinds(), "kind of room")
    check_known((*keys, "meanings"), building.meanings.values(), room_kinds(), "kind of room")
    _check_materials((*keys, "corridor"), building.corridor.floors if building.corridor else (), FloorMaterial)
    check_known((*keys, "holds"), building.holds[:1] if building.holds else (), categories(), "category")
    check_known((*keys, "corridor"), building.corridor.contents if building.corridor else (), categories(), "category")


def _check_words(part: str, words: Mapping[str, Mapping[str, Iterable[str]]]) -> None:
    """`words` are by entry and key. A name that is another entry's would never reach one of the two."""
    owners: dict[str, str] = {}
    for name, by_key in words.items():
        if not NAME.fullmatch(name):
            raise fault((part, name), NAME_RULE)
        if (owner := owners.setdefault(re.sub("[ -]", "", name), name)) != name:
            raise fault((part, name), f"differs from {owner!r} only in its spaces; use that name to change it")
        for key, spellings in by_key.items():
            for word in spellings:
                if not NAME.fullmatch(word):
                    raise fault((part, name, key), f"{NAME_RULE}, not {word!r:.60}")
                if word in words and word != name and is_given_by_user((part, name, key)):
                    raise fault((part, name, key), f"has {word!r}, which is the name of another entry")


def check_references() -> None:
    """Raises `BadInputError` for the first fault in the categories, rooms, buildings and background."""
    labels, kinds = label_set(), categories()
    _check_words(
        "categories", {n: {"synonyms": c.synonyms, "prompt_synonyms": c.prompt_synonyms} for n, c in kinds.items()}
    )
    _check_words("rooms", {name: {"names": room.names} for name, room in room_kinds().items()})
    for kind in kinds.values():
        _check_category(kind)
    for room in room_kinds().values():
        _check_room(room, labels)
    for building in building_kinds().values():
        _check_building(building)
    for name, each in arrangements().items():
        for key, names in (("category", [each.category]), ("instead", each.instead), ("companions", each.companions)):
            check_known(("arrangements", name, key), names, categories(), "category")
        check_known(("buildings", name, "optional_rooms"), building.optional_rooms, room_kinds(), "kind of room")
    for name, label in labels.labels.items():
        is_object = name in kinds and kinds[name].perception is label
        _check_label(("categories", name, "perception") if is_object else ("background", name), label, labels)
    if len(labels.labels) < len(labels.objects) + len(labels.background):
        name = next(kind.name for kind in labels.objects if kind.name in labels.background)
        raise fault(("categories", name, "perception"), "cannot be given: it is a label of the background")
