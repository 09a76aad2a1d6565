"""The brief as a language model is asked for it: the JSON schema that constrains its answer, and its instructions."""

from __future__ import annotations

import json
from typing import Annotated, Any, get_args

from pydantic import BaseModel, ConfigDict, Field

from vipscene_core import catalogue
from vipscene_core.catalogue.rooms import room_kinds
from vipscene_core.layout import MAX_OBJECTS
from vipscene_core.model.relations import Kind, Place
from vipscene_core.prompt.brief import MAX_ROOMS, Bound

NO_CATEGORY = "none"
_MOST_ENTRIES = 60  # in one room. With a limit, a model that repeats itself still ends its answer.
Quote = Annotated[str, Field(max_length=120)]


class _Strict(BaseModel):
    """Every field is required and no other is allowed, as OpenAI's strict schemas demand."""

    model_config = ConfigDict(extra="forbid")


class RelationAnswer(_Strict):
    words: Quote
    kind: Kind
    target: str


class ThingAnswer(_Strict):
    words: Quote
    category: str
    count: Annotated[int, Field(ge=0, le=MAX_OBJECTS)]
    bound: Bound
    adjectives: Annotated[list[Quote], Field(max_length=4)]
    relations: Annotated[list[RelationAnswer], Field(max_length=3)]


class RoomAnswer(_Strict):
    words: Quote
    kind: str
    things: Annotated[list[ThingAnswer], Field(max_length=_MOST_ENTRIES)]


class Answer(_Strict):
    rooms: Annotated[list[RoomAnswer], Field(min_length=1, max_length=MAX_ROOMS)]


def _category_names() -> list[str]:
    return [name for name in catalogue.categories() if name != catalogue.UNKNOWN]


def schema() -> dict[str, Any]:
    """`Answer`'s, with the catalogue's names as the only categories and kinds of room."""
    found = Answer.model_json_schema()
    definitions, category = found["$defs"], {"$ref": "#/$defs/Category"}
    definitions["Category"] = {"type": "string", "enum": [*_category_names(), NO_CATEGORY]}
    definitions["ThingAnswer"]["properties"]["category"] = category
    places = {"type": "string", "enum": list(get_args(Place))}
    definitions["RelationAnswer"]["properties"]["target"] = {"anyOf": [category, places]}
    definitions["RoomAnswer"]["properties"]["kind"]["enum"] = list(room_kinds())
    return found


def _thing(words: str, category: str, count: int, *relations: tuple[str, str, str], adjective: str = "") -> Any:
    links = [dict(zip(("words", "kind", "target"), relation, strict=True)) for relation in relations]
    fields = {"words": words, "category": category, "count": count, "bound": "exactly"}
    return fields | {"adjectives": adjective.split(), "relations": links}


def opening_messages() -> list[dict[str, str]]:
    """The instructions, and one worked example."""
    instructions = (
        "The user describes one or more rooms. Answer with JSON alone that lists what the description asks for, and "
        'add nothing of your own. Each "words" is copied exactly from the description, in its language: the few words '
        "that name that room, thing or relation. List a room once for each time that it occurs. A count is the total "
        "for that room, and 0 for what is excluded. Adjectives are in English. A relation's target is the category of "
        f"another thing in the room, or one of: {', '.join(get_args(Place))}.\n"
        f"Kinds of room: {', '.join(room_kinds())}.\n"
        f'Categories, with "{NO_CATEGORY}" for a thing of any other sort: {", ".join(_category_names())}.'
    )
    asked = "A study with two blue desks by the window, 3 books on each desk, a dragon and no rug"
    things = [
        _thing("two blue desks", "desk", 2, ("by the window", "near", "window"), adjective="blue"),
        _thing("3 books", "book", 6, ("on each desk", "on", "desk")),
        _thing("a dragon", NO_CATEGORY, 1),
        _thing("no rug", "rug", 0),
    ]
    answer = json.dumps({"rooms": [{"words": "A study", "kind": "office", "things": things}]}, separators=(",", ":"))
    turns = (("system", instructions), ("user", asked), ("assistant", answer))
    return [{"role": role, "content": content} for role, content in turns]
