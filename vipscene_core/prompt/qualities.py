"""Whether a built-in design is as an adjective says: of that material or shape, or with those parts."""

from __future__ import annotations

from collections import Counter

from vipscene_core.assets.builtin import build, entries
from vipscene_core.assets.builtin.design import designs
from vipscene_core.assets.builtin.finishes import pick
from vipscene_core.assets.builtin.sketch import MAIN
from vipscene_core.catalogue.files import per_catalogue
from vipscene_core.model.asset import Entry
from vipscene_core.prompt.syntax.lexicon import words

_FRAME = "frame"


@per_catalogue
def _roles(asset_id: str) -> list[str]:
    """Those that say what it is made of: its main material and its frame, or else all."""
    design = designs()[asset_id]
    bodies = design.sketch(design.size or design.kind.size).bodies
    roles = list(dict.fromkeys(role.partition("#")[0] for body in bodies for role in body.looks))
    return [role for role in (MAIN, _FRAME) if role in roles] if MAIN in roles else roles


@per_catalogue
def _joints(asset_id: str) -> Counter[str]:
    entry = next(entry for entry in entries() if entry.id == asset_id)
    return Counter(joint.kind for joint in build(entry, entry.size).joints)


def finishes_of(entry: Entry, finish: int) -> list[str]:
    """Those that the seed `finish` gives a built-in design, the main one first."""
    return [pick(designs()[entry.id].finishes_for(role), finish, role) for role in _roles(entry.id)]


def has_quality(entry: Entry, finish: int, quality: str) -> bool:
    """Of a mesh, only its title can tell."""
    title = f" {entry.title.lower().replace(',', ' ')} "
    is_rounded = any(f" {word} " in title for word in words()["rounded"])
    if f" {quality} " in title or f" {quality}s " in title or (quality == "circular" and is_rounded):
        return True
    if entry.id not in designs():
        return False
    if quality in ("rectangular", "square"):
        return not is_rounded
    number, _, part = quality.rpartition(" ")
    if joint := words()["joints"].get(part):
        return (
            _joints(entry.id)[joint] == int(number) if number.isdigit() else not number and _joints(entry.id)[joint] > 0
        )
    return bool(set(finishes_of(entry, finish)) & set(words()["finishes"].get(quality, ())))
