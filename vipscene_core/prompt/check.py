"""Which of a brief's requests the final scene meets."""

from __future__ import annotations

import math
from collections import Counter, defaultdict
from collections.abc import Iterator, Mapping, Sequence

import numpy as np

from vipscene_core.catalogue import role
from vipscene_core.catalogue.rooms import room_kinds
from vipscene_core.layout import CEILING, FLOOR, WALL, Room
from vipscene_core.model.boxes import OrientedBox
from vipscene_core.model.draft import Draft
from vipscene_core.model.relations import at_place, is_between, related
from vipscene_core.model.scene import Placed, Scene
from vipscene_core.prompt.brief import HALLWAY, Brief, Relation, Want, rooms_for
from vipscene_core.prompt.measure_check import check_measures, mostly_parallel
from vipscene_core.prompt.plan_check import check_plan
from vipscene_core.prompt.qualities import has_quality
from vipscene_core.prompt.request_check import BriefCheck, RequestCheck
from vipscene_core.prompt.room_check import check_room
from vipscene_core.shell.areas import opening_boxes
from vipscene_core.shell.openings import gaps_of

_SIZE_TOLERANCE = 0.1
_PARALLEL = 0.95  # cosine from which two things face the same way
_MOST_IN_ROWS = 0.6  # of things "in rows" that must be, since the others may line the walls
_NO_DESIGN = "no such asset"


class _Checker:
    def __init__(self, brief: Brief, scene: Scene, wants: Mapping[str, int], sampled: bool) -> None:
        self.brief, self.scene, self.sampled = brief, scene, sampled
        self.rooms = list(range(len(brief.rooms))) if sampled else rooms_for(brief, scene.rooms)
        self.members: dict[int, list[Placed]] = defaultdict(list)
        self.homes = {name: scene.room_at(placed.item.position) for name, placed in scene.objects.items()}
        self.counts: Counter[tuple[int, str]] = Counter()
        for placed in scene.objects.values():
            self.counts[self.homes[placed.id], placed.category.name] += not placed.pinned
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
            is_stacked = subject.parent is not None and self.scene.objects[subject.parent].category is subject.category
            return subject.item.support == target or is_stacked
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
            return bool({other.id for other in others} & set(self.scene.bearers(subject.id)))
        if kind == "on":
            return bool(related("on", box, OrientedBox.of([other.item for other in others])).any())
        return bool(related(kind, box, OrientedBox.of([other.item for other in others]), has_front=has_front).any())

    def relations_asked(self) -> Iterator[RequestCheck]:
        rooms = [self.scene.rooms[index] for index in self.rooms]
        for relation in self.brief.relations:
            want, subjects = self.brief.wants[relation.subject], self.members[relation.subject]
            holding = [subject for subject in subjects if self._holds(relation, subject, rooms[want.room])]
            is_stack = relation.kind == "on" and relation.target == relation.subject
            lowest = math.ceil(len(subjects) / (relation.group or len(subjects) or 1)) if is_stack else 0
            met = len(holding) >= (relation.count or max(len(subjects) - lowest, 1))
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

    def attributes_asked(self) -> Iterator[RequestCheck]:
        for index, want in ((index, want) for index, want in enumerate(self.brief.wants) if want.count):
            members, name = self.members[index], f"{want.words}{self._where(want.room)}"
            if want.colour:
                met = bool(members) and all(placed.asset.has_colour(want.colour) for placed in members)
                yield RequestCheck(f"the colour of the {name}", "colour", met)
            if want.measured and want.size:
                met = bool(members) and all(np.allclose(p.item.size, want.size, rtol=_SIZE_TOLERANCE) for p in members)
                yield RequestCheck(f"the size of the {name}", "size", met)
            if want.rows is not None:
                found = _row_count(members, 1.0 if want.rows else _MOST_IN_ROWS)
                met = found == want.rows if want.rows else 0 < found <= len(members) / 2
                yield RequestCheck(f"{name} in {want.rows or 'several'} rows", "rows", met)
            if want.is_empty:
                met = all(len(self.scene.with_load(placed.id)) == 1 for placed in members)
                yield RequestCheck(f"nothing on or in the {name}", "quality", met)
            for quality in want.qualities:
                met = bool(members) and all(has_quality(p.asset.entry, p.item.finish or 0, quality) for p in members)
                yield RequestCheck(
                    f'"{quality}", said of the {name}', "quality", met, found=None if met else _NO_DESIGN
                )

    def _measures_asked(self) -> Iterator[RequestCheck]:
        """What the prompt itself puts in an aisle or a corridor does not narrow that."""
        brief, scene = self.brief, self.scene
        put = {each.subject for each in brief.relations if each.kind not in ("at", "around")}
        put |= {index for index, want in enumerate(brief.wants) if brief.rooms[want.room].kind == HALLWAY}
        in_the_way = {placed.id for index in put for placed in self.members[index]}
        things, doors = defaultdict(list), defaultdict(list)
        for placed in (placed for placed in scene.objects.values() if placed.id not in in_the_way):
            things[self.homes[placed.id]].append(placed)
        for gap in (gap for gap in gaps_of(scene.rooms) if gap.kind != "window"):
            doors[gap.room].append(gap)
        for wish, index in zip(brief.rooms, self.rooms, strict=True):
            yield from check_measures(wish, scene.rooms[index], things[index], doors[index], is_sampled=self.sampled)

    def _crowded_out(self) -> Iterator[RequestCheck]:
        """A building's stated size may leave a room no place for what makes it one of its kind: its first content."""
        for index, wish in enumerate(self.brief.rooms):
            for category, amount in list(room_kinds()[wish.kind].contents.items())[:1]:
                is_owed = amount == 1 and not (wish.bare or role(category) & self.brief.barred(index))
                if is_owed and not any(self.counts[index, each] for each in role(category)):
                    request = f"a {wish.kind} with its {category}"
                    yield RequestCheck(request, "room", False, found="the building is too small for that")

    def rooms_asked(self) -> Iterator[RequestCheck]:
        for wish, index in zip(self.brief.rooms, self.rooms, strict=True):
            yield from check_room(wish, self.scene.rooms[index], is_sampled=self.sampled)
        yield from self._measures_asked()
        if self.sampled and (self.brief.area or self.brief.plan.size):
            yield from self._crowded_out()
        yield from check_plan(self.brief, self.scene.rooms, self.rooms)


def _row_count(members: Sequence[Placed], least: float) -> int:
    """How many lines they stand in, one behind the other. 0 unless the share `least` of them face along one axis."""
    if not members:
        return 0
    boxes, steps = mostly_parallel(OrientedBox.of([placed.item for placed in members]), _PARALLEL)
    if len(boxes) < least * len(members):
        return 0
    return 1 + int((steps > boxes.half[0, 0]).sum())


def _amount(least: int, most: int, is_open: bool) -> str:
    if not most:
        return "no"
    if is_open:
        return f"at least {least}"
    return f"at most {most}" if least < most else str(most)


def check_brief(brief: Brief, scene: Scene, draft: Draft) -> BriefCheck:
    """`scene` was built from `draft`. One that the prior made for the brief has its rooms in the brief's order."""
    each = _Checker(brief, scene, draft.wants, sampled=draft.origin.given is None)
    unread = [RequestCheck(words.phrase, "missing", False, found=words.reason) for words in brief.unread]
    requests = (*each.counts_asked(), *each.relations_asked(), *each.attributes_asked(), *each.rooms_asked(), *unread)
    return BriefCheck(tuple(dict.fromkeys(requests)), brief.matched)
