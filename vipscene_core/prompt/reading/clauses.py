"""Reads a prompt's words and phrases from left to right."""

from __future__ import annotations

import re
from collections.abc import Sequence
from dataclasses import replace

from vipscene_core.catalogue import categories
from vipscene_core.catalogue.rooms import ANY_ROOM
from vipscene_core.model.relations import Kind
from vipscene_core.prompt.reading.connectives import Connecting
from vipscene_core.prompt.reading.discourse import Clause, Pending
from vipscene_core.prompt.reading.mentions import Mention, Notes
from vipscene_core.prompt.reading.phrases import Phrase, phrases
from vipscene_core.prompt.reading.things import Matcher, Things
from vipscene_core.prompt.reading.tokens import tokenise
from vipscene_core.prompt.reading.vocabulary import Token, is_one_of, words

_LARGEST_THING = 2.9  # metres: a size that stands alone and is longer is the room's


class _Reader(Connecting):
    def __init__(self, match: Matcher) -> None:
        super().__init__()
        self.things = Things(self.notes, self.rooms, match)

    def room(self, phrase: Phrase, head: Token) -> None:
        clause, pending, before = self.clause, self.clause.pending, self.rooms.current
        clause.pending = None
        if clause.negated or (self.previous == "FOR" and self.notes.rooms):
            return
        if head.tag == "HOME":
            room = self.rooms.home(phrase, head)
        else:
            listed = self.previous in ("WITH", "AND", "COLON") or (self.previous == "COMMA" and clause.in_room)
            room = self.rooms.named(phrase, head, joined=clause.in_room, listed=listed)
            self.named.add(room)
        if pending and pending.subjects:  # "a sofa in the living room"
            if head.value != ANY_ROOM:
                for thing in pending.subjects if before else clause.group:
                    thing.room = None if room is self.notes.home else room
                self.rooms.current = before if clause.in_room else room
        elif self.previous != "OF" or not (clause.group or clause.fronted):  # but not "the middle of the room"
            self.clause, self.previous = Clause(in_room=clause.in_room), "ROOM"

    def headless(self, phrase: Phrase) -> None:
        """ "each", "one", "the other", or words that describe what was just named."""
        clause, subject, size = self.clause, self.subject, phrase.measure("SIZE")
        both = phrase.number == 2 and subject is not None and subject.total == 2
        if self.previous == "FOR" or phrase.measure("LENGTH"):
            return
        if phrase.marks - {"OF"} == {"EACH"} or both:
            self._each()
        elif phrase.marks & {"NUMBER", "OTHER", "ANOTHER"} and not phrase.modifiers:
            if not clause.pending and self.previous != "OF":
                self.pick(phrase.number or 1, of_the_same="OTHER" in phrase.marks)
        elif clause.group and not phrase.measure("AREA") and not (size and max(size.value) > _LARGEST_THING):
            clause.group[-1].adjectives += phrase.adjectives  # "the sofa is red", "a sofa in dark green"
            clause.group[-1].size = size.value if size else clause.group[-1].size
            if clause.pending and clause.pending.kind == "inside":
                clause.pending = None
            elif set(phrase.adjectives) & set(words()["central"]) and self.previous == "THING":
                self.link("inside", clause.group[-1], "middle")
        else:
            of_the_flat = self.notes.home.word and self.previous in ("COMMA", "STOP")
            self.rooms.describe(phrase, self.notes.home if of_the_flat else self.rooms.here)

    def _each(self) -> None:
        clause, subject = self.clause, self.subject
        if clause.pending:
            clause.pending.each = True
            self.pronoun(Token("IT", "them"))
        elif self.previous == "THING" and clause.owner and subject and subject.total == 1:
            subject.per = clause.owner  # "two desks with a lamp each"
        elif self.previous != "ROOM" and subject and subject.room in (self.rooms.current, None):
            clause.each, clause.group, clause.last = True, [subject], None

    def place(self, phrase: Phrase, head: Token) -> None:
        clause, pending, last = self.clause, self.clause.pending, self.clause.last
        if head.value == "door" and not pending and (clause.owner or self.previous == "OF"):
            return  # "a wardrobe with two doors"
        self.rooms.describe_place(phrase, head, negated=clause.negated and not pending, asked_for=not pending)
        if pending:
            pending.each = phrase.is_each
            if head.value == "wall" and pending.kind == "facing" and not phrase.marks:
                pending.kind = "against"  # "on opposite walls"
            self.complete(pending, head.value)
            self.previous = "TARGET"
        elif self.previous != "OF":
            clause.group, clause.last, self.previous = [], None, "PLACE"
        elif last and last.target == "middle" and head.value == "wall":
            self._retarget(last, "against")
            self.complete(last, "wall")

    def _retarget(self, last: Pending, kind: Kind) -> None:
        """ "in the middle" turns out to go on with "of the table": take it back."""
        self.notes.links[:] = [
            k for k in self.notes.links if not (k.subject in last.subjects and k.target == last.target)
        ]
        last.kind = kind
        self.clause.pending = last

    def _is_part(self, phrase: Phrase, head: Token) -> bool:
        """ "a desk with three drawers", "on the top shelf"."""
        if not is_one_of(head.text, "parts") or head.tag == "WORD":
            return is_one_of(head.text, "parts")
        owner = self.clause.owner
        if self.clause.pending:
            which_one = set(phrase.adjectives) & set(words()["levels"]) or "THE" in phrase.marks
            holder = self.antecedent(self.clause.pending.subjects)
            has_it = holder is not None and holder.category in words()["having"].get(head.text, ())
            return bool(which_one) and not self.things.knows(head) and (has_it or head.text == "seat")
        return owner is not None and not self.clause.group and owner.category in words()["having"].get(head.text, ())

    def _takes_as_part(self, phrase: Phrase, head: Token, goes_on: bool) -> bool:
        """A relation to a part that holds things is one to its whole: "on the top shelf", "on the top of the desk"."""
        is_holding, pending = is_one_of(head.text, "holding parts"), self.clause.pending
        if not (self._is_part(phrase, head) or (goes_on and pending and is_holding)):
            return False
        if pending and not goes_on and is_holding:
            self.pronoun(Token("IT", "it"))
        elif pending and not goes_on:
            self.flush()
        return True

    def _takes_as_description(self, phrase: Phrase, head: Token) -> bool:
        """ "a bowl of fruit", "a picture of a boat", "a shelf for books"."""
        clause = self.clause
        if self.previous == "FOR":
            return not (phrase.number or (phrase.is_definite and self.things.knows(head)))
        if self.previous != "OF" or clause.pending:
            return False
        if clause.last and clause.last.target in ("middle", "corner"):
            self._retarget(clause.last, "on")
        elif head.tag == "WORD" or ((clause.group or clause.last) and not phrase.is_definite):
            self.previous = "TARGET" if clause.last else "THING"
            return True
        return False

    def thing(self, phrase: Phrase, head: Token, goes_on: bool) -> None:
        """`goes_on` says that "of" follows."""
        if head.tag == "WORD" and not (phrase.marks or head.plural) and self.previous in ("THING", "TARGET", "VERB"):
            self.headless(replace(phrase, head=None, modifiers=[*phrase.modifiers, head]))  # "the sofa is plush"
        elif not (self._takes_as_part(phrase, head, goes_on) or self._takes_as_description(phrase, head)):
            self._mention(phrase, head, goes_on)

    def _mention(self, phrase: Phrase, head: Token, goes_on: bool) -> None:
        clause = self.clause
        if self.previous in ("AND", "COMMA") and phrase.marks:
            clause.negated = False
        pending = clause.pending
        is_target = pending is not None and not pending.reverse
        thing, is_new = self.things.named(phrase, head, negated=clause.negated and not pending, is_target=is_target)
        if thing is None:
            clause.pending = pending if goes_on else None
            if not pending and phrase.text in self.notes.missing:
                clause.group, clause.last, self.previous = [], None, "MISSING"
        elif pending:
            pending.each |= phrase.is_each
            self.complete(pending, thing)
            self.previous = "THING" if pending.reverse else "TARGET"
            self._from_adjectives(thing, phrase)
        elif not self._closes_between(thing):
            if not is_new and phrase.number and phrase.number < thing.total:
                self.some[thing] = phrase.number
            self.introduce(thing, is_new=is_new, each=phrase.is_each)
            self._from_adjectives(thing, phrase)

    def _closes_between(self, thing: Mention) -> bool:
        last = self.clause.last
        if not (last and last.kind == "between" and self.previous == "AND" and isinstance(last.target, Mention)):
            return False
        open_ended = [k for k in self.notes.links if k.kind == "between" and k.target is last.target and not k.second]
        for link in open_ended if last.target.total == 1 else ():
            link.second, self.previous = thing, "TARGET"
        return self.previous == "TARGET"

    def _from_adjectives(self, thing: Mention, phrase: Phrase) -> None:
        if any(token.value == "HUNG" or token.text == "wall" for token in phrase.modifiers):
            self.link("on", thing, "ceiling" if categories()[thing.category].supports[0] == "ceiling" else "wall")
        elif set(phrase.adjectives) & set(words()["central"]):
            self.link("inside", thing, "middle")
        elif "corner" in phrase.adjectives:
            self.link("inside", thing, "corner")


def _opens_a_clause(items: Sequence[Phrase | Token]) -> bool:
    """Whether they begin as "and beside the sofa is a table" does."""
    shape = " ".join(item.tag if isinstance(item, Token) else "PHRASE" for item in items)
    return bool(
        re.match(r"(AND|COMMA) RELATION (PHRASE|IT)( OF PHRASE)?( COMMA)?( BREAK)?( VERB| HUNG)+ PHRASE", shape)
    )


def read_clauses(prompt: str, match: Matcher) -> Notes:
    reader, items = _Reader(match), [*phrases(tokenise(prompt))]
    for index, (item, following) in enumerate(zip(items, [*items[1:], None], strict=False)):
        if isinstance(item, Token):
            reader.word(Token("BREAK", item.text) if _opens_a_clause(items[index : index + 10]) else item)
        elif item.head is None:
            reader.headless(item)
        elif item.head.tag in ("ROOM", "HOME"):
            reader.room(item, item.head)
        elif item.head.tag == "PLACE":
            reader.place(item, item.head)
        else:
            reader.thing(item, item.head, isinstance(following, Token) and following.tag == "OF")
    return reader.notes
