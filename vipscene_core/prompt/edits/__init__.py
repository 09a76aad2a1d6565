"""Reading a prompt as edits to a world: what to do, to what, and where.

Nouns stay as text here, since only the world can say what "the lamp" is.
"""

from __future__ import annotations

import itertools
import re
from collections.abc import Iterator
from dataclasses import replace

from vipscene_core.catalogue.rooms import room_kinds
from vipscene_core.prompt.edits.clauses import Clause, Edit
from vipscene_core.prompt.edits.tagging import NOUN, names_a_thing, pattern

__all__ = ["Edit", "read_edits"]

_ORDERS = {"remove", "clear", "replace", "instead", "turn", "paint", "add", "move"}  # cues that no description has


def _parts(text: str) -> Iterator[Clause]:
    """ "And" and commas part clauses, but not inside "between ... and" or "swap ... and"."""
    held = ""
    for part in pattern(r"<conjunction>").split(text):
        held = f"{held} and {part}" if held else part.strip()
        if held and not pattern(r"\b<pairing>\b(?!.* (?:and|with|for) )").search(held):
            yield Clause(held)
            held = ""
    yield from [Clause(held)] if held else []


def _shared(clauses: list[Clause]) -> list[Edit]:
    """In "paint the desk and the chair red", one clause has the verb and the other the colour, or the place."""
    edits: list[Edit] = []
    for clause in clauses:
        edit, before = clause.edit(), edits[-1] if edits else None
        if (
            before
            and before.operation not in ("remark", "unknown")
            and edit.operation != "remark"
            and not clause.has_verb
        ):
            keeps_verb = before.operation in ("remove", "open", "close", "add") and edit.operation != "recolour"
            if edit.operation == "unknown" or keeps_verb:
                placed = before.operation == "add" or not edit.relation
                subject = edit.subject if placed else f"{edit.subject} {edit.relation} {edit.target}"
                edit = replace(edit, operation=before.operation, subject=subject.replace(" to ", " near "))
            if not (before.target or before.relation or before.amount) and edit.operation == before.operation:
                edits[-1] = replace(edit, words=before.words, subject=before.subject)
        if (
            before
            and re.match(r"(?:i|we|don'?t|do not) ", clause.words)
            and before.operation != "remark"
            and not names_a_thing(edit.subject)
        ):
            edit = replace(edit, operation="remark")  # "open the drawer, I need a file"
        if before and " | " in before.subject and edit.operation == "move" and clause.words.endswith("away"):
            edit = replace(
                edit, relation="away_from", target=before.subject.split(" | ")[-1]
            )  # what it is too close to
        edits.append(edit)
    # "Take the mug off the desk and put it on the shelf" is one move.
    is_lifted = [each.operation == "move" and each.words.startswith("take") and not each.target for each in edits[:-1]]
    return [
        replace(e, operation="remark") if lifted else e for e, lifted in zip(edits, [*is_lifted, False], strict=False)
    ]


def _sentence(text: str) -> tuple[list[Clause], list[Edit]]:
    """What follows "so" or "because" is a reason, unless only a remark came before it."""
    main, *rest = pattern(r"<purpose>").split(text, maxsplit=1)
    clauses = list(_parts(main))
    leading = _shared(clauses)
    if not rest:
        return clauses, leading
    if all(edit.operation in ("remark", "unknown") for edit in leading):
        later, edits = _sentence(rest[0].strip())
        return later, [*(replace(edit, operation="remark") for edit in leading), *edits]
    later = list(_parts(rest[0]))[1:]
    clauses += [clause for clause in later if clause.has_verb and "copula" not in clause.cues]
    return clauses, _shared(clauses)


def _names_a_room(phrase: str) -> bool:
    """Such as "a small bedroom with a desk", but not "it is noisy in the hallway"."""
    head = re.split(r" (?:with|that|for|of|in|on|to|from|into) ", phrase)[0]
    return any(f" {head}".endswith(f" {name}") for kind in room_kinds().values() for name in (kind.name, *kind.names))


def read_edits(prompt: str, *, of_a_world: bool = True) -> list[Edit]:
    """Empty if the prompt only describes a room. Of a finished world, "plant by the window" is an edit too."""
    text = " ".join(prompt.lower().replace("\u2019", "'").replace("\n", ". ").split())
    sentences = [_sentence(each.strip()) for each in re.split(r"(?<!\d)\.|\.(?!\d)|[;!?:()]", text) if each.strip()]
    clauses = [clause for each, _ in sentences for clause in each]
    edits = [edit for _, each in sentences for edit in each]
    for index, (edit, later) in enumerate(itertools.pairwise(list(edits))):
        if edit.operation == "unknown" and later.subject in ("it", "them"):  # "the lamp flickers, remove it"
            edits[index] = replace(edit, operation="remark")
    changes = [edit for edit in edits if edit.operation not in ("remark", "unknown")]
    openings = {clause.opening for clause in clauses}
    if not _ORDERS & openings and (not changes or _names_a_room(re.sub(r"^(?:i \w+ |make it )", "", edits[0].words))):
        return []
    is_told = bool(openings - {NOUN, None}) or any(_ORDERS & clause.cues.keys() for clause in clauses)
    return edits if of_a_world or is_told else []
