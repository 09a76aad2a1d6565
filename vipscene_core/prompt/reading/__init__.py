"""Reading a prompt into a brief."""

from __future__ import annotations

from dataclasses import replace

from sim_export.errors import BadInputError
from vipscene_core.catalogue.rooms import ANY_ROOM
from vipscene_core.prompt.brief import Brief
from vipscene_core.prompt.reading.clauses import read_clauses
from vipscene_core.prompt.reading.meaning import match_by_meaning
from vipscene_core.prompt.reading.resolve import resolve


def read_prompt(prompt: str, *, room_size: tuple[float, ...] | None = None, language_model: str | None = None) -> Brief:
    """By our own rules, or by the language model that is named. `room_size` overrides the prompt's."""
    if language_model:
        from vipscene_core.prompt.reading.language_model import ask_for_notes

        brief = resolve(ask_for_notes(prompt, language_model))
    else:
        brief = resolve(read_clauses(prompt, match_by_meaning))
    if room_size and len(brief.rooms) > 1:
        raise BadInputError(
            f"a room size is for one room, and the prompt names {len(brief.rooms)}; give sizes in the prompt"
        )
    return replace(brief, rooms=(replace(brief.rooms[0], size=room_size),)) if room_size else brief


def check_buildable(brief: Brief) -> None:
    """Refuse a brief that would give empty rooms."""
    if any(want.count for want in brief.wants) or any(room.kind != ANY_ROOM and not room.bare for room in brief.rooms):
        return
    lacking = f" (the catalogue has no {', '.join(brief.missing[:5])})" if brief.missing else ""
    raise BadInputError(
        f"the prompt has nothing to build{lacking}: in English, name a kind of room or some furniture, "
        'as in "a bedroom with a desk"'
    )
