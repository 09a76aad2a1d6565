"""From mentions to the brief: each room gets its own copy of what it holds, and the words that went in are claimed."""

from __future__ import annotations

import math
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import replace

from sim_export.errors import BadInputError
from vipscene_core.catalogue import family, role
from vipscene_core.catalogue.rooms import room_kinds
from vipscene_core.layout import MAX_OBJECTS
from vipscene_core.prompt.brief import Brief, PlanWish, Relation, RoomWish, Unread, Want
from vipscene_core.prompt.semantics.mentions import Mentions, RelationMention, ThingMention
from vipscene_core.prompt.semantics.plan_wish import count_en_suites, plan_wish
from vipscene_core.prompt.semantics.room_list import MOST_FITTINGS, homes_of, rooms_of, wish_for
from vipscene_core.prompt.semantics.wants import wants_for
from vipscene_core.prompt.semantics.word_senses import relation_between, relation_to_place
from vipscene_core.prompt.semantics.workplaces import building_of, fills_floor
from vipscene_core.prompt.styles import combined
from vipscene_core.prompt.syntax.lexicon import words
from vipscene_core.prompt.syntax.quantities import Quantity
from vipscene_core.request import Clutter

_OF_ONE_ROOM = ("length", "width", "doors")
_Members = Mapping[ThingMention, list[int]]
"""For each mention in one room, the indices of the wants that it and its parts became."""


def _replaces(explicit: ThingMention, implied: ThingMention, mentions: Mentions) -> bool:
    """Whether the prompt names what it also implied: "a table for six, with six chairs"."""
    if explicit.is_implied or (explicit.rooms and implied.rooms and not set(explicit.rooms) & set(implied.rooms)):
        return False
    mine, theirs = ({k.target for k in mentions.relations if k.subject is each} for each in (implied, explicit))
    if explicit.kind.seat and implied.kind.seat and mine and theirs:
        return bool(mine & theirs)
    return explicit.category in role(implied.kind.name) | family(implied.kind.name.split()[-1])


def _drop_implied(mentions: Mentions) -> None:
    for implied in [thing for thing in mentions.things if thing.is_implied]:
        if explicit := next((each for each in mentions.things if _replaces(each, implied, mentions)), None):
            if not explicit.quantity.is_stated:
                explicit.quantity, explicit.per = implied.quantity, None
                explicit.multiply_by(implied.per) if implied.per else None
            mentions.things.remove(implied)
            for link in mentions.relations:
                link.subject = explicit if link.subject is implied else link.subject
                link.target = explicit if link.target is implied else link.target


def _divide_by_colour(mentions: Mentions) -> None:
    """ "Three cubes: red, green and blue" are one of each."""
    for thing in list(mentions.things):
        colours = [token for token in thing.modifiers if token.text in words()["colours"]]
        is_one_name = len(colours) == 2 and colours[1].start == colours[0].end + 1
        if len(colours) == thing.total > 1 and not is_one_name and not thing.whole:
            thing.modifiers = [token for token in thing.modifiers if token not in colours]
            part = replace(thing, quantity=Quantity(), per=None, whole=thing)
            mentions.things += [replace(part, modifiers=[colour]) for colour in colours]


def _link_groups(mentions: Mentions) -> None:
    """ "A row of chairs" stand side by side, and "a stack of books" lie on each other."""
    for thing in mentions.things:
        arrangement = thing.quantity.arrangement
        if arrangement == "stack" or (arrangement == "row" and thing.quantity.groups == 1):
            mentions.relations.append(RelationMention("on" if arrangement == "stack" else "beside", thing, thing))
        if thing.per and thing.per.quantity.bound == "at least" and fills_floor(thing.per):
            thing.quantity.bound = "at least"
        elif thing.per and thing.per.quantity.bound == "at least":  # no more of them than have been counted for
            thing.per.quantity.bound = "exactly"


def _shared_out(subject: int, targets: Sequence[int], wants: Sequence[Want]) -> Iterator[tuple[int, int | None]]:
    """Each target with how many of the subject it gets: None for all of them."""
    count, total = wants[subject].count, sum(wants[target].count for target in targets)
    if len(targets) == 1 or count < len(targets):
        yield targets[0], None
    else:
        yield from ((target, max(count * wants[target].count // total, 1)) for target in targets)


def _relations(link: RelationMention, members: _Members, wants: Sequence[Want]) -> Iterator[Relation]:
    for subject in members.get(link.subject, ()):
        category = wants[subject].category
        if isinstance(link.target, str):
            if kind := relation_to_place(link.kind, category, link.target):
                yield Relation(kind, subject, link.target)
            continue
        is_mutual = link.target is link.subject and wants[subject].count > 1
        targets = [subject] if is_mutual else [each for each in members.get(link.target, ()) if each != subject]
        seconds = members.get(link.second, []) if link.second else [None]
        for target, count in _shared_out(subject, targets, wants) if targets and seconds else ():
            if kind := relation_between(link.kind, category, wants[target].category):
                group = (
                    math.ceil(link.subject.quantity.count / (link.subject.quantity.groups or 2)) if is_mutual else None
                )
                yield Relation(kind, subject, target, seconds[0], count, group)


def _is_made(thing: ThingMention, mentions: Mentions) -> bool:
    """ "The usual things" are the room's usual contents, and no objects of their own."""
    is_placed = thing.is_scattered or any(link.subject is thing for link in mentions.relations)
    if thing.is_anything and not is_placed and not (thing.quantity.is_stated and len(thing.tokens) > 1):
        mentions.furnishing += thing.tokens
        return False
    return thing.category is not None


def _furnish(
    things: Sequence[ThingMention], wish: RoomWish, room: int, wants: list[Want], mentions: Mentions
) -> list[Relation]:
    """Add one room's wants to `wants`, and give its relations."""
    members: dict[ThingMention, list[int]] = {thing: [] for thing in things}
    for thing in things:
        mentions.coverage.claim([*thing.tokens, *thing.modifiers])
        for want in wants_for(thing, wish, room, mentions):
            for each in (thing, thing.whole) if want.count else ():
                members[each].append(len(wants)) if each in members else None
            wants.append(want)
    relations: list[Relation] = []
    for link in mentions.relations:
        if found := list(_relations(link, members, wants)):
            mentions.coverage.claim(link.tokens)
            relations += found
    scattered = (index for indices in members.values() for index in indices if wants[index].scattered)
    return list(dict.fromkeys([*relations, *(Relation("on", index, "floor") for index in scattered)]))


def resolve(mentions: Mentions) -> Brief:
    _drop_implied(mentions)
    _divide_by_colour(mentions)
    _link_groups(mentions)
    count_en_suites(mentions)
    rooms, building, coverage = rooms_of(mentions), mentions.building, mentions.coverage
    homes = {thing: homes_of(thing, rooms, mentions) for thing in mentions.things if _is_made(thing, mentions)}
    coverage.claim(token for thing in mentions.things if not thing.total for token in (*thing.tokens, *thing.modifiers))
    is_alone = len(rooms) == 1 and rooms[0].count == 1
    wishes: list[RoomWish] = []
    wants: list[Want] = []
    relations: list[Relation] = []
    for room in rooms:
        for copy in range(room.count):
            wishes.append(wish_for(room, building, is_alone=is_alone))
            # Of several rooms alike, only the first gets what was said of none of them.
            things = [
                t for t, home in homes.items() if room in home and (not copy or t.rooms or len(home) > 1 or not t.total)
            ]
            relations += _furnish(things, wishes[-1], len(wishes) - 1, wants, mentions)
    for want in (want for want in wants if want.category in words()["light sources"] and want.count):
        wishes[want.room] = replace(wishes[want.room], lights=min(want.count, MOST_FITTINGS))
    if (total := sum(want.count for want in wants)) > MAX_OBJECTS:
        raise BadInputError(f"the prompt asks for {total} objects; the limit is {MAX_OBJECTS}")
    plan = PlanWish() if is_alone else plan_wish(mentions, rooms)
    if any(room_kinds()[wish.kind].contents and not wish.bare for wish in wishes):
        coverage.claim(mentions.furnishing)
    area = None if is_alone else building.stated.get("area")
    levels = [combined(wish.styles).clutter for wish in wishes]
    clutter: Clutter | None = "dense" if "dense" in levels else None if None in levels else "none"
    lost = [key for key in _OF_ONE_ROOM if key in building.stated and not is_alone]
    unread = (*coverage.unread(), *(Unread(f"the building's {key}", "only a room can be given that") for key in lost))
    matched = tuple(mentions.matched.items())
    return Brief(
        tuple(wishes),
        tuple(wants),
        tuple(relations),
        unread,
        matched,
        clutter,
        area,
        plan,
        building_of(mentions, rooms),
    )
