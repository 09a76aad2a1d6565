"""What the words between noun phrases do: relations, pronouns, "with", "no", and the ends of clauses."""

from __future__ import annotations

from vipscene_core.prompt.reading.discourse import Clause, Discourse, Pending
from vipscene_core.prompt.reading.mentions import Notes, RoomMention
from vipscene_core.prompt.reading.rooms import Rooms
from vipscene_core.prompt.reading.vocabulary import Token, words


class Connecting(Discourse):
    def __init__(self) -> None:
        super().__init__(Notes())
        self.rooms = Rooms(self.notes)
        self.named: set[RoomMention] = set()
        """The rooms that this sentence has named."""

    def _relation(self, token: Token) -> None:
        self.flush()
        clause = self.clause
        negated = clause.negated and self.previous == "NO"
        clause.pending = Pending(token.value, token.text, self.subjects(token.value), token.tag == "REVERSED", negated)
        clause.pending.each = token.value == "flanks" and "each" in token.text
        clause.negated = False

    def _mutual(self, pending: Pending | None) -> None:
        """ "facing each other": among several of one thing, or between the last two."""
        if pending and pending.subjects:
            pair = self.clause.group[-2:] if pending.subjects[-1].total == 1 else pending.subjects[-1:]
            pending.subjects = pair[-1:]
            self.complete(pending, pair[0] if pair else self.topics[-1])

    def pronoun(self, token: Token) -> None:
        clause, pending = self.clause, self.clause.pending
        thing = self.antecedent(pending.subjects if pending else [], plural=token.text != "it")
        clause.pending = None
        if thing and pending:
            if pending.kind == "between" and thing.total == 1:  # "them" is the last two that were named
                named = [each for each in self.notes.things if each.count and each not in pending.subjects]
                pending.second = next((t for t in reversed(named) if t is not thing), None)
            self.complete(pending, thing)
        elif thing and thing.room in (self.rooms.current, None):
            clause.group = [thing]

    def _end(self, token: Token) -> None:
        self.flush()
        ended, self.clause = self.clause, Clause()
        if token.tag == "STOP":
            # After a sentence that lists rooms, "No rugs." is said of them all, not of the last.
            self.rooms.current = None if len(self.named) > 1 else self.rooms.current
            self.some, self.named = {}, set()
        else:
            self.clause.in_room = ended.in_room
            self.clause.fronted = ended.fronted if token.text in ("there", ":") else None
            self.clause.owner = ended.group[-1] if token.tag == "COLON" and ended.group else None

    def word(self, token: Token) -> None:
        clause, tag = self.clause, token.tag
        if tag in ("RELATION", "REVERSED"):
            self._relation(token)
        elif tag == "MUTUAL":
            self._mutual(Pending(token.value, token.text, self.subjects(token.value)))
        elif tag == "SELF":
            self._mutual(clause.pending)
        elif tag == "IT":
            self.pronoun(token)
        elif tag in ("STOP", "BREAK", "COLON"):
            self._end(token)
        elif tag in ("WITH", "HOLDS"):
            self.own(
                holds=tag == "HOLDS", is_verb=token.text.split()[0].endswith(("s", "have")) and self.previous != "WHICH"
            )
        elif tag in ("COMMA", "AND", "NO"):
            self.flush()
            clause.negated |= tag == "NO"
        elif tag == "ONLY" and (token.text == "nothing else" or not (clause.owner or clause.group)):
            self.rooms.here.stated["bare"] = True
        elif tag in ("VERB", "HUNG"):
            clause.plural_verb |= token.text in words()["plural verbs"] and not clause.in_room
            # After a target, a verb goes back to the subject: "the lamp on the desk is by the window".
            self.previous = "VERB" if self.previous == "TARGET" and token.text in ("is", "are") else self.previous
            return
        self.previous = tag
