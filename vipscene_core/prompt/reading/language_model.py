"""Reading a prompt with a language model instead of by rule. It is never needed."""

from __future__ import annotations

import json
from typing import Annotated, get_args

from pydantic import BaseModel, Field, ValidationError

from vipscene_core import catalogue
from vipscene_core.catalogue.rooms import ANY_ROOM, room_kinds
from vipscene_core.model.relations import Kind, Place
from vipscene_core.networks import chat
from vipscene_core.prompt.brief import MAX_ROOMS, MAX_THINGS, Bound
from vipscene_core.prompt.reading.mentions import Mention, Notes, RelationMention, RoomMention
from vipscene_core.runtime.validation import describe


class _Relation(BaseModel):
    kind: Kind
    target: str


class _Thing(BaseModel):
    id: str
    category: Annotated[str, Field(max_length=100)]
    count: Annotated[int, Field(ge=0, le=MAX_THINGS)] = 1
    bound: Bound = "exactly"
    adjectives: list[str] = []
    relations: list[_Relation] = []


class _Room(BaseModel):
    kind: str
    size: Annotated[tuple[float, ...], Field(min_length=2, max_length=3)] | None = None
    things: list[_Thing] = []


class _Answer(BaseModel):
    rooms: Annotated[list[_Room], Field(min_length=1, max_length=MAX_ROOMS)]


def _instructions() -> str:
    example = _Room(
        kind="bedroom",
        size=(4, 3.5),
        things=[
            _Thing(
                id="a",
                category="bed",
                adjectives=["double", "blue"],
                relations=[_Relation(kind="against", target="wall")],
            ),
            _Thing(id="b", category="nightstand", count=2, relations=[_Relation(kind="flanks", target="a")]),
            _Thing(id="c", category="rug", count=0),
        ],
    )
    return (
        "The user describes one or more rooms. Write down what the description asks for, and add nothing of your own. "
        f"Answer with JSON alone, like this: {_Answer(rooms=[example]).model_dump_json()}\n"
        "List each room once for each time that it occurs. Give size, in metres, only if it is stated. A count is the "
        f"total for that room, and 0 for what is excluded. bound is one of {json.dumps(get_args(Bound))}.\n"
        f"A relation's kind is one of {json.dumps(get_args(Kind))}. Its target is the id of a thing in the same room, "
        f"or one of {json.dumps(get_args(Place))}.\n"
        f"A room's kind is one of {json.dumps(list(room_kinds()))}.\n"
        "A category is one of these where one is a fair match, and otherwise the user's own word: "
        f"{json.dumps([name for name in catalogue.categories() if name != catalogue.UNKNOWN])}"
    )


def _notes(reply: str) -> Notes:
    try:
        answer = _Answer.model_validate_json(reply[reply.find("{") : reply.rfind("}") + 1])
    except ValidationError as error:
        raise ValueError(describe(error)) from error
    notes = Notes()
    for each in answer.rooms:
        room = RoomMention(each.kind if each.kind in room_kinds() else ANY_ROOM, each.kind)
        room.stated |= {"size": each.size} if each.size else {}
        notes.rooms.append(room)
        named: dict[str, Mention | Place | None] = {place: place for place in get_args(Place)}
        for thing in each.things:
            named[thing.id] = None
            if known := catalogue.find(thing.category):
                adjectives = " ".join(thing.adjectives).lower().split()
                mention = Mention(known.name, known.name, thing.category, adjectives, thing.count, thing.bound, room)
                notes.things.append(mention)
                named[thing.id] = mention
            elif thing.count:
                notes.missing.append(thing.category)
        for thing in each.things:
            for relation in thing.relations:
                if relation.target not in named:
                    raise ValueError(f"the target {relation.target!r} is neither a place nor an id in that room")
                if isinstance(subject := named[thing.id], Mention) and (target := named[relation.target]):
                    notes.links.append(RelationMention(relation.kind, subject, target))
    return notes


def ask_for_notes(prompt: str, model: str) -> Notes:
    return chat.ask(
        model, [{"role": "system", "content": _instructions()}, {"role": "user", "content": prompt}], _notes
    )
