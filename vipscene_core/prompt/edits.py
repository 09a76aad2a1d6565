"""Reading a prompt as edits to a world: what to do, to what, and where. The phrases are in edits.yaml.

Nouns stay as text here, since only the world can say what "the lamp" is.
"""

from __future__ import annotations

import re
from collections.abc import Iterator
from dataclasses import dataclass, replace
from functools import cache
from importlib.resources import files
from typing import Any, Literal

import yaml

from vipscene_core.catalogue.rooms import room_kinds

Operation = Literal["add", "remove", "move", "turn", "replace", "recolour", "open", "close", "mention", "unknown"]


@dataclass(frozen=True)
class Edit:
    operation: Operation
    words: str
    """The clause, as the prompt has it."""
    subject: str = ""
    relation: str | None = None
    """A relation of `model.relations`, or one of "closer_to", "with" and a direction such as "left"."""
    target: str = ""
    """What the relation is to; or the replacement; or the colour."""
    amount: float | None = None
    """Metres, or degrees counter-clockwise."""


@cache
def phrases() -> dict[str, Any]:
    return dict(yaml.load((files(__package__) / "edits.yaml").read_bytes(), yaml.CSafeLoader))


def _expanded(pattern: str) -> str:
    """With each <name> replaced by the words of that name."""
    named = {**phrases()["words"], "relation": "|".join(phrases()["relations"].values())}
    return re.sub(r"(?<![P?])<([a-z_]+)>", lambda name: f"(?:{_expanded(named[name[1]])})", pattern)


@cache
def pattern(text: str) -> re.Pattern[str]:
    return re.compile(_expanded(text))


def number_in(text: str) -> float | None:
    """The first, in figures or words."""
    for word in re.findall(r"\d*\.?\d+|[a-z]+", text):
        if not word[0].isalpha() or word in phrases()["numbers"]:
            return float(phrases()["numbers"].get(word, word))
    return None


def _without(text: str, found: re.Match[str]) -> str:
    return " ".join(f"{text[: found.start()]} {text[found.end() :]}".split())


def _take_amount(text: str, operation: str) -> tuple[float | None, str]:
    """A distance or an angle, and the text without it."""
    if operation == "turn" and (found := pattern(r"(?:by )?\b<angle>").search(text)):
        usual = 90 if "quarter" in found[0] else 15 if re.search("bit|little|slightly", found[0]) else 180
        return (number_in(found[0]) or usual) if re.search("deg|°", found[0]) else usual, _without(text, found)
    if operation == "move" and (found := pattern(r"(?:by )?\b<distance>\b").search(text)):
        unit = next((m for name, m in phrases()["units"].items() if re.search(rf"(?<![a-z])({name})\b", found[0])), 0.3)
        share = 0.5 if "half" in found[0] else 1
        return (number_in(found[0]) or 1) * share * unit, _without(text, found)
    return None, text


def _placed(edit: Edit) -> Edit:
    """Split "the lamp on the desk next to the bed" at its last relation; a new thing's phrase at its first."""
    amount, text = _take_amount(edit.subject, edit.operation)
    if edit.operation == "turn" and (way := pattern(r"\b<rotation>$").search(text)):
        sign = -1 if pattern(r"(?:to (?:the|its) )?(?:clockwise|right|cw)").fullmatch(way[0]) else 1
        return replace(edit, subject=_without(text, way), amount=sign * (amount or 90))
    if edit.operation == "move" and (way := pattern(r"\b<direction>$").search(text)):
        return replace(edit, subject=_without(text, way), relation=way[0].split()[-1], amount=amount)
    splits = list(pattern(r" (?:<linking> )*(<relation>) (?=\S)").finditer(text))
    if not splits or (edit.operation == "turn" and amount):
        return replace(edit, subject=text, amount=amount)
    split = splits[0] if edit.operation == "add" or len(splits) == 1 else _destination(splits)
    relation = next(name for name, words in phrases()["relations"].items() if pattern(words).fullmatch(split[1]))
    return replace(edit, subject=text[: split.start()], relation=relation, target=text[split.end() :], amount=amount)


def _destination(splits: list[re.Match[str]]) -> re.Match[str]:
    """One that is plainly a motion ("onto", "to"), or else the first."""
    return next((each for each in splits if pattern(r"<motion>").fullmatch(each[1])), splits[0])


def _read(clause: str, words: str) -> Edit | None:
    for operation, form in phrases()["forms"]:
        if found := pattern(form).fullmatch(clause):
            parts = found.groupdict("")
            rest = f"on {parts['owner']}" if "owner" in parts else parts.get("rest", "")
            edit = Edit(operation, words, f"{parts.get('subject', 'everything')} {rest}".strip())
            if operation in ("add", "move", "turn"):
                return _placed(edit)
            return replace(edit, target=parts.get("target", ""))
    return None


def _clauses(sentence: str) -> Iterator[str]:
    """ "And" and commas part clauses, but not inside "between ... and" or "swap ... and"."""
    held = ""
    for part in pattern(r"<conjunction>").split(sentence):
        held = f"{held} and {part}" if held else part
        if not pattern(r"\b<pairing>\b(?!.* (?:and|with|for) )").search(held):
            yield held
            held = ""
    yield held


def _names_a_room(phrase: str) -> bool:
    """Such as "a small bedroom with a desk"."""
    head = re.split(r" (?:with|that|for|of) ", phrase)[0]
    return any(head.endswith(f" {name}") for kind in room_kinds().values() for name in (kind.name, *kind.names))


def _are_orders(edits: list[Edit]) -> bool:
    """After "a bedroom with ...", only a verb such as "remove" makes an order of a description."""
    first = edits[0].subject if edits else ""
    if pattern(r"<indefinite>\b").match(first) and (edits[0].operation == "unknown" or _names_a_room(first)):
        return any(pattern(r"(?:<opening> )*<verb> ").match(each.words) for each in edits[1:])
    return any(each.operation not in ("unknown", "mention") for each in edits)


def read_edits(prompt: str) -> list[Edit]:
    """Empty if the prompt only describes a room. A clause with no verb has that of the one before it."""
    edits: list[Edit] = []
    text = " ".join(prompt.lower().replace("\u2019", "'").replace("\n", ". ").split())
    for sentence in re.split(r"(?<!\d)\.|\.(?!\d)|[;!?:]", text):
        verb = ""
        for words in filter(None, map(str.strip, _clauses(pattern(r"<purpose>.*").sub("", sentence)))):
            clause = " ".join(pattern(r"^(?:<opening>\b\W*)+|\b<courtesy>\b").sub("", words).split())
            if not clause or pattern(r"<remark>").fullmatch(clause):
                continue
            edit = _read(clause, words)
            if edit and (opening := pattern(r"<verb>\b").match(clause)):
                verb = opening[0]
            edits.append(edit or (verb and _read(f"{verb} {clause}", words)) or Edit("unknown", words, clause))
    return edits if _are_orders(edits) else []
