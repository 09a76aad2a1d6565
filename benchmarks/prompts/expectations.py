"""Holds a scene.json to one line of a prompt set.

A line is JSON: "kind", "prompt", "counts" and "relations".

A count has "thing", "count", "bound" ("exactly" or "at least") and perhaps other names in "accept". The first of its
names of which the world has anything decides. A name takes in the categories that end in it, unless the line counts
those by their own name. The catalogue is asked only what a name means: its synonyms, and the kinds of it.

A relation has "subject", "relation" and "target". It must hold of every subject, or of "count" of them if that is
given. One suffices where the line does not count the subject, or gives several of them more than one relation.
"""

from __future__ import annotations

from collections.abc import Iterator
from dataclasses import dataclass

from benchmarks.prompts.geometry import PLACES, Instance, at_place, related
from vipscene_core import catalogue


@dataclass(frozen=True)
class Verdict:
    kind: str
    """counts or relations."""
    text: str
    met: bool
    is_reported: bool
    """The world's `unmet` names the thing."""


def _category(name: str) -> catalogue.Category | None:
    """Some are listed only in the plural, as slippers are."""
    return catalogue.find(name) or catalogue.find(f"{name}s")


class _Line:
    def __init__(self, line: Instance, scene: Instance) -> None:
        self.line, self.scene = line, scene
        self.counts = {count["thing"]: count for count in line["counts"]}

    def names(self, thing: str) -> list[str]:
        return [name.lower() for name in (thing, *self.counts.get(thing, {}).get("accept", ()))]

    def _meant(self, name: str) -> set[str]:
        if (known := _category(name)) is None:
            return {name}
        return {
            name,
            known.name,
            *(kind.name for kind in catalogue.categories().values() if kind.kind_of == known.name),
        }

    def objects(self, thing: str) -> list[Instance]:
        others = {name for other in self.counts if other != thing for name in self._meant(other.lower())}
        for name in self.names(thing):
            categories = {each["category"] for each in self.scene["objects"]}
            wider = {each for each in categories if each.endswith(f" {name}") or each in self._meant(name)}
            meant = (wider - others) | ({name, getattr(_category(name), "name", name)} & categories)
            if meant:
                return [each for each in self.scene["objects"] if each["category"] in meant]
        return []

    def is_named(self, thing: str) -> bool:
        unmet = " ".join(self.scene["unmet"]).lower()
        stems = {meant.split()[-1].removesuffix("s")[:6] for name in self.names(thing) for meant in self._meant(name)}
        return any(stem.removesuffix("y").removesuffix("f") in unmet for stem in stems)

    def count(self, count: Instance) -> Verdict:
        found, asked = len(self.objects(count["thing"])), count["count"]
        met = found >= asked if count["bound"] == "at least" else found == asked
        return Verdict(
            "counts", f"{count['bound']} {asked} {count['thing']} ({found})", met, self.is_named(count["thing"])
        )

    def _holds(self, word: str, thing: Instance, target: str) -> bool:
        if target in PLACES:
            return at_place(word, thing, target, self.scene)
        return any(related(word, thing, other, self.scene) for other in self.objects(target) if other is not thing)

    def relation(self, relation: Instance) -> Verdict:
        subject, word, target = relation["subject"], relation["relation"], relation["target"]
        results = [self._holds(word, thing, target) for thing in self.objects(subject)]
        is_divided = sum(each["subject"] == subject for each in self.line["relations"]) > 1
        needed = relation.get("count") or (1 if is_divided or subject not in self.counts else max(len(results), 1))
        is_reported = self.is_named(subject) or (target not in PLACES and self.is_named(target))
        return Verdict("relations", f"{subject} {word} {target}", sum(results) >= needed, is_reported)


def verdicts(line: Instance, scene: Instance) -> Iterator[Verdict]:
    judged = _Line(line, scene)
    yield from map(judged.count, line["counts"])
    yield from map(judged.relation, line["relations"])
