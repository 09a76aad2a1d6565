"""Reading a prompt into a brief.

text --syntax--> tokens and noun phrases --parser--> mentions --resolve--> brief, with the words that it left unread
"""

from __future__ import annotations

from dataclasses import replace

from sim_export.errors import BadInputError
from vipscene_core.catalogue.rooms import ANY_ROOM
from vipscene_core.prompt.brief import Brief
from vipscene_core.prompt.reading.parser import parse
from vipscene_core.prompt.semantics.resolve import resolve
from vipscene_core.prompt.syntax.spelling import is_foreign
from vipscene_core.prompt.syntax.tokens import plain_words

_SHOWN = 5  # unread phrases in an error


def read_prompt(prompt: str, *, room_size: tuple[float, ...] | None = None, language_model: str | None = None) -> Brief:
    """By our own rules, or by the language model that is named. `room_size` overrides the prompt's."""
    if language_model:
        from vipscene_core.prompt.language_model.asking import ask_for_mentions

        brief = resolve(ask_for_mentions(prompt, language_model))
    elif is_foreign(plain_words(prompt)):
        raise BadInputError(
            "the prompt does not seem to be in English; write it in English, or name a language model that reads it: "
            "--models language=MODEL, with its endpoint in VIPSCENE_LLM_URL"
        )
    else:
        mentions = parse(prompt)
        brief = replace(resolve(mentions), people=tuple(mentions.people))
    if room_size and len(brief.rooms) > 1:
        raise BadInputError(
            f"a room size is for one room, and the prompt names {len(brief.rooms)}; give sizes in the prompt"
        )
    return replace(brief, rooms=(replace(brief.rooms[0], size=room_size),)) if room_size else brief


def check_buildable(brief: Brief) -> None:
    """Refuse a brief that would give empty rooms, unless an empty room of some size is just what it asks for."""
    is_furnished = any(room.kind != ANY_ROOM and not room.bare for room in brief.rooms)
    is_sized = any(room.bare and (room.size or room.area) for room in brief.rooms) and not brief.unread
    if any(want.count for want in brief.wants) or is_furnished or is_sized:
        return
    unread = "; ".join(f'"{each.phrase}": {each.reason}' for each in brief.unread[:_SHOWN])
    raise BadInputError(
        f"the prompt has nothing to build{f' ({unread})' if unread else ''}: name a kind of room or some furniture, "
        'as in "a bedroom with a desk"'
    )
