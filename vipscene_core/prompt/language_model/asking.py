"""Reading a prompt with a language model instead of by rule. It is never needed.

The model's answer is held to the same account as the rules are. Each entry quotes the words that it stands for. One
that quotes nothing of the prompt is invented, and is dropped. A word that the lexicon knows is claimed only by an entry
that agrees with it, and whatever is left is reported.
"""

from __future__ import annotations

import re
from collections.abc import Sequence
from dataclasses import replace
from typing import cast, get_args

from pydantic import ValidationError

from vipscene_core import catalogue
from vipscene_core.catalogue.rooms import ANY_ROOM, room_kinds
from vipscene_core.model.relations import Place
from vipscene_core.networks import chat
from vipscene_core.prompt.language_model import answer_schema
from vipscene_core.prompt.language_model.answer_schema import Answer, RelationAnswer, RoomAnswer, ThingAnswer
from vipscene_core.prompt.semantics.coverage import Coverage
from vipscene_core.prompt.semantics.mentions import Mentions, RelationMention, RoomMention, ThingMention
from vipscene_core.prompt.semantics.room_attributes import describe_room
from vipscene_core.prompt.syntax.asides import find_asides
from vipscene_core.prompt.syntax.lexicon import MEASURES, Token, words
from vipscene_core.prompt.syntax.quantities import Quantity
from vipscene_core.prompt.syntax.spelling import is_foreign
from vipscene_core.prompt.syntax.tagging import tagged
from vipscene_core.prompt.syntax.tokens import pieces, plain_words, tokenise
from vipscene_core.runtime.validation import describe

_LONGEST_NAME = 5  # unknown words that one entry may stand for: a longer quote would hide what it leaves out
_DESCRIBING = {"ADJECTIVE", "WORD", *MEASURES}


def _agrees(token: Token, answer: ThingAnswer, stated: Sequence[int]) -> bool:
    """Whether a word of quantity is what the answer made of it. `stated` has the numbers in the same quote."""
    if token.tag == "NUMBER":
        return answer.count == token.value or (token.value > 0 and answer.count > 0 and answer.count % token.value == 0)
    if token.tag == "EACH":
        return answer.count > max(stated, default=1)
    if token.tag in ("BOUND", "QUANTIFIER"):
        return answer.bound != "exactly" or answer.count > 1
    return token.tag == "NOT" and answer.count == 0


class _Grounding:
    """Ties the entries of an answer to the prompt's tokens."""

    def __init__(self, prompt: str) -> None:
        self.prompt, self.is_foreign = prompt, is_foreign(plain_words(prompt))
        if self.is_foreign:
            self.tokens = [token for token in pieces(prompt) if token.text not in words()["foreign"]]
        else:
            self.tokens = tagged(tokenise(prompt)[0])
        self.mentions = Mentions(Coverage(prompt, self.tokens, is_foreign=self.is_foreign))
        for aside in find_asides(self.tokens):
            self.mentions.coverage.claim(token for token in aside if token.tag not in ("THING", *MEASURES))

    def _quoted(self, quote: str) -> list[Token]:
        found = re.search(r"\s+".join(map(re.escape, quote.split())), self.prompt, re.IGNORECASE)
        return [token for token in self.tokens if found and found.start() < token.end and token.start < found.end()]

    def _named_by(self, quoted: Sequence[Token], name: str) -> list[Token]:
        """The unknown words of a quote, if they are few enough to be a name. Their meaning is printed."""
        unknown = [token for token in quoted if token.tag == "WORD"]
        if not 0 < len(unknown) <= _LONGEST_NAME:
            return []
        self.mentions.matched[self.mentions.coverage.quote(unknown)] = name
        return unknown

    def room(self, answer: RoomAnswer) -> RoomMention:
        quoted = self._quoted(answer.words)
        known = [token for token in quoted if token.tag == "ROOM"]
        known = known or [token for token in self.tokens if token.tag == "ROOM" and token.value == answer.kind]
        named = [] if known or answer.kind not in room_kinds() else self._named_by(quoted, answer.kind)
        noun = next((token for token in known if token.value == answer.kind), known[0] if known else None)
        room = RoomMention(noun.value if noun else answer.kind if named else ANY_ROOM)
        self.mentions.coverage.claim([noun] if noun else named)
        before = self.tokens[: self.tokens.index(noun)] if noun else []
        adjectives = [token for token in before[-3:] if token.tag == "ADJECTIVE" or token.tag in MEASURES]
        describe_room(self.mentions, room, [*adjectives, *(token for token in quoted if token.tag in ("SIZE", "AREA"))])
        self.mentions.rooms.append(room)
        return room

    def thing(self, answer: ThingAnswer, room: RoomMention) -> ThingMention | None:
        quoted, kind = self._quoted(answer.words), catalogue.find(answer.category)
        nouns = [token for token in quoted if token.tag == "THING"]
        if kind is None or not (answer.count or self.is_foreign or any(token.tag == "NOT" for token in quoted)):
            return None
        alike = [noun for noun in nouns if kind.name == noun.value or kind.name in catalogue.family(noun.text)]
        if nouns:  # the catalogue's own word holds over the model's
            noun = (alike or nouns)[0]
            category, name = kind.name if alike else noun.value, [noun]
            modifiers = [token for token in quoted[: quoted.index(noun)] if token.tag in _DESCRIBING]
        else:
            category, name = kind.name, self._named_by(quoted, kind.name)
            translated = tokenise(" ".join(answer.adjectives))[0] if self.is_foreign else []
            modifiers = [replace(token, start=-1) for token in translated] + [t for t in quoted if t.tag == "ADJECTIVE"]
        if not name or any(name[0] in thing.tokens and thing.rooms == [room] for thing in self.mentions.things):
            return None
        stated = [token.value for token in quoted if token.tag == "NUMBER"]
        multiplies = any(token.tag in ("EACH", "GROUP") or token.value == "flanks" for token in self.tokens)
        if nouns and answer.count and not multiplies and (stated or not name[0].plural):  # the words leave no choice
            answer = answer.model_copy(update={"count": stated[0] if stated else 1})
        counting = [token for token in quoted if _agrees(token, answer, stated)]
        thing = ThingMention(category, category, Quantity(answer.count, answer.bound), [room], answer.words, modifiers)
        thing.tokens = [*name, *counting]
        self.mentions.things.append(thing)
        return thing

    def relation(self, answer: RelationAnswer, subject: ThingMention) -> None:
        others = [thing for thing in self.mentions.things if thing.rooms == subject.rooms and thing is not subject]
        thing = next((each for each in others if each.category in catalogue.family(answer.target)), None)
        target = cast(Place, answer.target) if answer.target in get_args(Place) else thing
        quoted = self._quoted(answer.words)
        if target is None or not quoted:
            return
        used = (
            quoted[:_LONGEST_NAME]
            if self.is_foreign
            else [t for t in quoted if t.value in (answer.kind, answer.target)]
        )
        if isinstance(target, ThingMention) and subject.total >= target.total > 1:
            used += [token for token in quoted if token.tag == "EACH"]
        self.mentions.relations.append(RelationMention(answer.kind, subject, target, used))


def _parsed(reply: str) -> Answer:
    """An endpoint that does not enforce the schema may wrap the JSON in other text."""
    try:
        return Answer.model_validate_json(reply[reply.find("{") : reply.rfind("}") + 1])
    except ValidationError as error:
        raise ValueError(describe(error)) from error


def ask_for_mentions(prompt: str, model: str) -> Mentions:
    messages = [*answer_schema.opening_messages(), {"role": "user", "content": prompt}]
    grounding = _Grounding(prompt)
    for room_answer in chat.ask(model, messages, _parsed, schema=answer_schema.schema()).rooms:
        room = grounding.room(room_answer)
        things = [(grounding.thing(answer, room), answer) for answer in room_answer.things]
        for thing, answer in things:
            for relation in answer.relations if thing else ():
                grounding.relation(relation, cast(ThingMention, thing))
    return grounding.mentions
