"""Which of a brief's requests the final scene meets."""

from __future__ import annotations

from collections import Counter, defaultdict
from collections.abc import Iterator, Mapping
from dataclasses import dataclass

from vipscene_core.catalogue.rooms import ANY_ROOM
from vipscene_core.layout import CEILING, FLOOR, WALL, Room
from vipscene_core.model.boxes import OrientedBox
from vipscene_core.model.draft import Draft
from vipscene_core.model.record import RequestRecord
from vipscene_core.model.relations import at_place, is_between, related
from vipscene_core.model.scene import Placed, Scene
from vipscene_core.prompt.brief import Brief, Relation, Want, rooms_for
from vipscene_core.shell.areas import opening_boxes

_AREA_TOLERANCE = 0.15


@dataclass(frozen=True)
class RequestCheck:
    request: str
    kind: str
    """count, relation, colour, room or missing."""
    met: bool
    binding: bool = False
    """If it is not met, the world fails."""
    found: str | None = None

    def as_json(self) -> RequestRecord:
        record = RequestRecord(request=self.request, kind=self.kind, met=self.met)
        return {**record, "found": self.found} if self.found else record

    def __str__(self) -> str:
        return f"{self.request} ({self.found})" if self.found else self.request


@dataclass(frozen=True)
class BriefCheck:
    requests: tuple[RequestCheck, ...] = ()
    matched: tuple[tuple[str, str], ...] = ()
    """Nouns that were matched by meaning, each with its category."""

    @property
    def is_short(self) -> bool:
        return any(request.binding and not request.met for request in self.requests)


class _Checker:
    def __init__(self, brief: Brief, scene: Scene, wants: Mapping[str, int], sampled: bool) -> None:
        self.brief, self.scene, self.sampled = brief, scene, sampled
        self.rooms = list(range(len(brief.rooms))) if sampled else rooms_for(brief, scene.rooms)
        self.members: dict[int, list[Placed]] = defaultdict(list)
        self.counts: Counter[tuple[int, str]] = Counter()
        for placed in scene.objects.values():
            self.counts[scene.room_at(placed.item.position), placed.category.name] += not placed.pinned
            if placed.id in wants:
                self.members[wants[placed.id]].append(placed)

    def _where(self, room: int) -> str:
        return f" in the {self.brief.rooms[room].kind}" if len(self.brief.rooms) > 1 else ""

    def counts_asked(self) -> Iterator[RequestCheck]:
        groups: dict[tuple[int, str], list[Want]] = defaultdict(list)
        for want in self.brief.wants:
            groups[want.room, want.category].append(want)
        for (room, category), wants in groups.items():
            others = {want.category for want in self.brief.wants if want.room == room and want.count} - {category}
            meant = {category}.union(*(want.covers for want in wants)) - others
            found, asked = sum(self.counts[self.rooms[room], each] for each in meant), sum(w.count for w in wants)
            least = sum(want.count for want in wants if want.bound != "at most")
            is_open = any(want.bound == "at least" for want in wants)
            met = least <= found and (is_open or found <= asked)
            # Footage or a layout may hold more than the prompt counts: that is told, and nothing is taken away.
            binding = self.sampled or found < least
            request = f"{_amount(least, asked, is_open)} {category}{self._where(room)}"
            yield RequestCheck(request, "count", met, binding, None if met else f"{found} in the world")

    def _holds(self, relation: Relation, subject: Placed, room: Room) -> bool:
        kind, target, box = relation.kind, relation.target, OrientedBox.of([subject.item])
        has_front = subject.category.has_front
        if target in (FLOOR, CEILING) or (target == WALL and kind == "on"):
            return subject.item.support == target
        if target in ("window", "door"):
            holds = related(kind, box, opening_boxes(room, windows=target == "window"), has_front=has_front)
            return bool(holds.all() if kind == "away_from" else holds.any())
        if isinstance(target, str):
            bearer = OrientedBox.of([self.scene.objects[self.scene.bearers(subject.id)[-1]].item])
            return bool(at_place(kind, target, bearer, room.polygon)[0])
        others = [placed for placed in self.members[target] if placed is not subject]
        if kind == "between":
            seconds = others if relation.second is None else self.members[relation.second]
            return bool(
                is_between(
                    box,
                    OrientedBox.of([p.item for p in others])[:, None],
                    OrientedBox.of([p.item for p in seconds]),
                ).any()
            )
        if kind in ("on", "inside") and all(other.category.collides for other in others):
            return any(other.id in self.scene.bearers(subject.id) for other in others)
        if kind == "on":
            return bool(related("on", box, OrientedBox.of([other.item for other in others])).any())
        return bool(related(kind, box, OrientedBox.of([other.item for other in others]), has_front=has_front).any())

    def relations_asked(self) -> Iterator[RequestCheck]:
        rooms = [self.scene.rooms[index] for index in self.rooms]
        for relation in self.brief.relations:
            want, subjects = self.brief.wants[relation.subject], self.members[relation.subject]
            holding = [subject for subject in subjects if self._holds(relation, subject, rooms[want.room])]
            met = len(holding) >= (relation.count or max(len(subjects), 1))
            if met and relation.kind == "flanks" and isinstance(relation.target, int) and len(subjects) > 1:
                boxes, targets = (
                    OrientedBox.of([p.item for p in group]) for group in (holding, self.members[relation.target])
                )
                sides = boxes[:, None].seen_from(targets)[1]
                met = bool(((sides > 0).any(axis=0) & (sides < 0).any(axis=0)).any())
            names = [
                each if isinstance(each, str) else self.brief.wants[each].category
                for each in (relation.target, relation.second)
                if each is not None
            ]
            text = f"{want.category} {relation.kind.replace('_', ' ')} {' and '.join(names)}{self._where(want.room)}"
            yield RequestCheck(text, "relation", met)

    def colours_asked(self) -> Iterator[RequestCheck]:
        for index, want in enumerate(self.brief.wants):
            if want.colour and want.count:
                met = bool(self.members[index]) and all(
                    placed.asset.has_colour(want.colour) for placed in self.members[index]
                )
                yield RequestCheck(f"the colour of the {want.words}{self._where(want.room)}", "colour", met)

    def rooms_asked(self) -> Iterator[RequestCheck]:
        for wish, index in zip(self.brief.rooms, self.rooms, strict=True):
            room, name = self.scene.rooms[index], "room" if wish.kind == ANY_ROOM else wish.kind
            if area := wish.area or (wish.size and wish.size[0] * wish.size[1]):
                yield _of_rooms(f"a {name} of {area:.3g} square metres", area, room.polygon.area, _AREA_TOLERANCE)
            for kind, count in (("window", wish.windows), ("door", wish.doors)):
                if count is not None:
                    found = sum(opening.kind == kind for opening in room.openings)
                    yield _of_rooms(f"{count or 'no'} {kind} in the {name}", count, found)
        if area := self.brief.area:
            total = sum(polygon.area for polygon in self.scene.polygons)
            yield _of_rooms(f"{area:.3g} square metres in all", area, total, _AREA_TOLERANCE)


def _amount(least: int, most: int, is_open: bool) -> str:
    if not most:
        return "no"
    if is_open:
        return f"at least {least}"
    return f"at most {most}" if least < most else str(most)


def _of_rooms(request: str, asked: float, found: float, tolerance: float = 0.0) -> RequestCheck:
    met = abs(found - asked) <= tolerance * asked
    return RequestCheck(request, "room", met, found=None if met else f"{found:.3g}")


def check_brief(brief: Brief, scene: Scene, draft: Draft) -> BriefCheck:
    """`scene` was built from `draft`. One that the prior made for the brief has its rooms in the brief's order."""
    each = _Checker(brief, scene, draft.wants, sampled=draft.origin.given is None)
    lacking = [
        RequestCheck(phrase, "missing", False, found="the catalogue has nothing like it") for phrase in brief.missing
    ]
    requests = (*each.counts_asked(), *each.relations_asked(), *each.colours_asked(), *each.rooms_asked(), *lacking)
    return BriefCheck(requests, brief.matched)
