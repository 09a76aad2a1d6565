"""What one clause of an edit asks for. Its cues decide, wherever in the clause they stand."""

from __future__ import annotations

import re
from dataclasses import dataclass
from typing import Literal

from vipscene_core.prompt.edits.tagging import NOUN, Span, lexicon, names_a_thing, number_in, pattern, spans_of

Operation = Literal["add", "remove", "move", "put", "turn", "replace", "recolour", "open", "close", "remark", "unknown"]
"""To put is to move what the world has, or else to add it. A remark changes nothing, but says what "it" means."""

_VERBS = {"instead", "remove", "clear", "replace", "open", "close", "turn", "paint", "add", "move", "put", "wish"}
_SLIGHT_MOVE, _SLIGHT_TURN = 0.3, 15.0  # metres and degrees
_NO_OBJECT = r"(?:the |this |my |our )?(?:\w+ )?(?:room|place|space|scene|world|time|way|idea|favou?r|position|spot)s?"
_WHOLE = r"everything|walls?|floor|doors?|windows?"


@dataclass(frozen=True)
class Edit:
    operation: Operation
    words: str
    """The clause, as the prompt has it."""
    subject: str = ""
    relation: str | None = None
    """A relation of `model.relations`, or one of "to", "closer_to", "with" and a direction such as "left"."""
    target: str = ""
    """What the relation is to; or the replacement; or the colour."""
    amount: float | None = None
    """Metres, or degrees counter-clockwise."""


class Clause:
    def __init__(self, words: str) -> None:
        self.words = words
        self.spans = spans_of(
            pattern(
                r"^(?:(?:please|and|then|also|now|first|finally|maybe|just|ok|oh|(?:can|could|would) you)\W+)+"
            ).sub("", words)
        )
        self.cues = {span.tag: span.text for span in reversed(self.spans)}
        self.nouns = [index for index, span in enumerate(self.spans) if self._is_a_noun(index, span)]
        while len(self.nouns) > 1 and not (self.spans[self.nouns[0]].determiner or self._is_known(self.nouns[0])):
            del self.nouns[0]  # a verb that the lexicon lacks

    def _is_known(self, index: int) -> bool:
        text = self.spans[index].text
        return names_a_thing(text) or bool(re.search(rf"\b(?:{_WHOLE})$", text) or pattern("<pronoun>").fullmatch(text))

    def _is_a_noun(self, index: int, span: Span) -> bool:
        """One with no determiner must be known, or follow a cue: "would you kindly" has no noun."""
        before = self.spans[index - 1].tag if index else None
        if span.tag != NOUN or (re.fullmatch(_NO_OBJECT, span.text) and before != "relation"):
            return False
        return bool(span.determiner or self._is_known(index) or before in _VERBS | {"relation"})

    @property
    def has_verb(self) -> bool:
        return bool(_VERBS & self.cues.keys())

    @property
    def opening(self) -> str | None:
        """The tag that it begins with, courtesies aside. In an order that is a verb's."""
        return next((span.tag for span in self.spans if span.tag != "stop"), None)

    def _links(self, after: int) -> list[tuple[str, str]]:
        """Each later noun phrase that a relation, "from" or "off" leads to, with those words."""
        links = []
        for before, index in zip(self.nouns, self.nouns[1:], strict=False):
            between = [
                each
                for each in self.spans[before + 1 : index]
                if each.tag == "relation" or each.text in ("from", "off")
            ]
            if index > after and between:
                links.append((between[-1].text, self.spans[index].text))
        return links

    def _described(self, index: int) -> str:
        """A noun phrase with all that follows to say which one: "the mug on the desk"."""
        links = [link for link in self._links(index) if not re.fullmatch(_NO_OBJECT, link[1])]
        return " ".join([self.spans[index].text, *(" ".join(link) for link in links)])

    def _metres(self) -> float | None:
        if (text := self.cues.get("distance")) is None:
            return _SLIGHT_MOVE if "slightly" in self.cues else None
        unit = next(metres for name, metres in lexicon()["units"].items() if re.search(rf"(?<![a-z])(?:{name})$", text))
        return float((0.5 if "half" in text else number_in(text) or 1) * unit)

    def _degrees(self) -> float | None:
        text, way = self.cues.get("angle", ""), self.cues.get("rotation") or self.cues.get("direction", "")
        is_about = bool(text) or bool(re.search(r"\b(?:a?round(?! the)|flip)\b", self.words))
        usual = 90.0 if "quarter" in text else 180.0 if is_about else _SLIGHT_TURN if "slightly" in self.cues else None
        degrees = number_in(text) or usual
        return -(degrees or 90) if way in ("clockwise", "cw") or way.endswith("right") else degrees

    def _placed(self, operation: Operation) -> Edit:
        """The first relation says where to, unless a later one is plainly a motion, or the first says where from."""
        subject, links = self.spans[self.nouns[0]].text, self._links(self.nouns[0])
        amount = self._degrees() if operation == "turn" else self._metres()
        ways = [index for index, (words, _) in enumerate(links) if words not in ("from", "off")]
        motions = [index for index in ways if re.fullmatch(r"to|onto|into|towards?|\w+er to|.*fac.*", links[index][0])]
        if (
            not ways
            or (operation == "turn" and "angle" in self.cues)
            or (operation == "move" and "direction" in self.cues)
        ):
            direction = self.cues.get("direction", "").split()[-1:] if operation != "turn" else []
            return Edit(operation, self.words, self._described(self.nouns[0]), next(iter(direction), None), "", amount)
        where = (motions if operation != "add" and motions else ways)[0]
        relation = next(
            name for name, words in lexicon()["relations"].items() if pattern(words).match(f" {links[where][0]} the", 1)
        )
        target = " ".join([links[where][1], *(" ".join(link) for link in links[where + 1 :])])
        if relation == "between":
            target = " and ".join(self.spans[index].text for index in self.nouns[1:3])
        subject = " ".join([subject, *(" ".join(link) for link in links[:where])])
        return Edit(operation, self.words, subject, relation, target, None if operation == "turn" else amount)

    def _exchange(self) -> Edit | None:
        """One thing for another: a replacement, or two that swap places."""
        first, last = self.spans[self.nouns[0]], self.spans[self.nouns[-1]]
        if len(self.nouns) < 2:
            return None
        if "instead" in self.cues:
            is_first = self.spans[self.nouns[0] - 1].tag == "instead"
            old, new = (first, last) if is_first else (last, self.spans[self.nouns[-2]])
            return Edit("replace", self.words, old.text, target=new.text)
        if "replace" in self.cues and last.determiner == "definite":
            return Edit("move", self.words, first.text, "with", last.text)
        becomes = first.determiner != "indefinite" and last.determiner == "indefinite"
        is_changed = re.search(r"\b(?:chang\w+|turn\w* .* into|mak(?:e|ing)|be an?)\b|instead$", self.words)
        if "replace" in self.cues or (becomes and is_changed):
            links = [" ".join(link) for link in self._links(self.nouns[0]) if link[1] != last.text]
            return Edit("replace", self.words, " ".join([first.text, *links]), target=last.text)
        return None

    def _recolouring(self) -> Edit | None:
        """ "Make the sofa red", or "red sofa" alone."""
        first = self.spans[self.nouns[0]]
        if "colour" in self.cues and first.determiner != "indefinite":
            subject = self._described(self.nouns[0])
            return Edit("recolour", self.words, subject.removeprefix("of "), target=self.cues["colour"])
        own = pattern(r"<colour>(?= )").match(first.text)
        if own and len(self.nouns) == 1 and not (self.cues.keys() - {"wish"}) & _VERBS:
            return Edit("recolour", self.words, first.text[own.end() :].strip(), target=own[0])
        return Edit("recolour", self.words, self._described(self.nouns[0])) if "paint" in self.cues else None

    def _remark(self) -> Edit | None:
        """A statement, or words with no verb that name no object: "the lamp is ugly", "movie night"."""
        nouns = [self.spans[index] for index in self.nouns]
        is_statement = "copula" in self.cues or re.match(r"(?:i|we) ", self.words)
        names_nothing = not any(map(self._is_known, self.nouns)) and not re.match(r"an? ", self.words)
        is_told = self.has_verb and not re.search(r"\b(?:always wanted|only needs?|used to|nowhere)\b", self.words)
        if (is_statement and not (is_told and nouns)) or (names_nothing and not is_told):
            return Edit("remark", self.words, " | ".join(noun.text for noun in nouns))
        return None

    def edit(self) -> Edit:
        if remark := self._remark():
            return remark
        if not self.nouns:
            return Edit("unknown", self.words)
        cues, first, subject = self.cues.keys(), self.spans[self.nouns[0]], self._described(self.nouns[0])
        if exchange := self._exchange():
            return exchange
        if self.cues.get("remove", "").startswith(("out", "away")) and (
            {"move", "distance", "slightly"} & cues or "rther" in self.words
        ):
            return Edit("move", self.words, subject, amount=self._metres())  # "push it further away"
        if "remove" in cues and "open" not in cues:
            return Edit("remove", self.words, subject)
        if "clear" in cues:
            return Edit(
                "remove",
                self.words,
                subject if "everything" in subject or " off " in subject else f"everything on {subject}",
            )
        if {"open", "close"} & cues and first.determiner != "indefinite":
            return Edit("open" if "open" in cues else "close", self.words, subject)
        if recolouring := self._recolouring():
            return recolouring
        is_owner = self.cues.get("add") == "give" or (
            first.determiner == "definite" and self.cues.get("wish", "").startswith("need")
        )
        if is_owner and len(self.nouns) > 1 and self.spans[self.nouns[1]].determiner != "definite":
            return Edit("add", self.words, self.spans[self.nouns[1]].text, "to", first.text)
        if (first.determiner == "indefinite" or "add" in cues) and not {"turn", "move", "angle"} & cues:
            return self._placed("add")
        if re.match(r"an? |another ", first.text) and "move" in cues:
            return self._placed("add" if self.cues["move"].startswith(("tuck", "bring", "slid", "roll")) else "put")
        is_faced = re.search(r"\bfac(?:es?|ing)\b|\b(?:look|point)\w* at", self.words) and not {"move", "put"} & cues
        if {"turn", "angle", "rotation"} & cues or is_faced:
            return self._placed("turn")
        if {"move", "put", "direction", "distance"} & cues or self._links(self.nouns[0]):
            return self._placed("move" if first.determiner or "move" in cues else "put")
        return Edit("add" if "wish" in cues and not first.determiner else "unknown", self.words, subject)
