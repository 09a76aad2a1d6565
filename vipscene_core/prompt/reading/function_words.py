"""What the words between noun phrases do: relations, pronouns, "with", "no", and the ends of clauses."""

from __future__ import annotations

import itertools
import re

from vipscene_core.catalogue import placement
from vipscene_core.catalogue.rooms import ANY_ROOM
from vipscene_core.model.relations import Place
from vipscene_core.prompt.reading.clause import Clause, Preposition
from vipscene_core.prompt.reading.cursor import Cursor
from vipscene_core.prompt.reading.lists import begin_list
from vipscene_core.prompt.reading.people import read_speaker
from vipscene_core.prompt.semantics.mentions import ThingMention
from vipscene_core.prompt.syntax.lexicon import NOUNS, Token, words
from vipscene_core.prompt.syntax.noun_phrases import NounPhrase

_PHRASE = "|".join(sorted(NOUNS | {"WORD", "PRONOUN", "PHRASE"}))
# As in "... and beside the sofa is a table".
_INVERTED_CLAUSE = re.compile(
    rf"RELATION ({_PHRASE})( OF ({_PHRASE}))?( COMMA)?"
    r"( BREAK| SPEAKER| MODAL)*( VERB| PLURAL_VERB| HUNG| REQUEST)* (THING|WORD)\b"
)


def _has_finite_verb(at: Cursor, relation: Token) -> bool:
    verb = at.before if at.before and at.before.tag == "VERB" else relation
    return verb.text in words()["finite verbs"]


def _relation(at: Cursor, token: Token) -> None:
    at.attachment.close_open()
    subjects = at.attachment.subjects(token.value, at.previous)
    if at.clause.owner and at.previous in ("thing", "COMMA", "PRONOUN") and _has_finite_verb(at, token):
        subjects = [at.clause.owner]  # "a chair with a footstool faces the desk"
    is_negated = bool(at.negation) and (at.previous == "NOT" or all(thing.total for thing in subjects))
    tokens = [token, *at.negation] if is_negated else [token]
    is_each = token.value == "flanks" and bool({"each", "per"} & set(token.text.split()))
    if at.negation and at.previous == "NOT" and at.negation[-1].text == "nothing":
        subjects = []  # "nothing on the table" is said of the table
    last = at.clause.last if at.previous == "target" else None
    at.clause.open = Preposition(
        token.value,
        tokens,
        list(subjects),
        earlier_subjects=list(last.subjects) if last else [],
        is_reversed=token.tag == "REVERSED",
        is_negated=is_negated,
        is_each=is_each,
    )
    at.negation = []


def _among_themselves(at: Cursor, preposition: Preposition | None, token: Token) -> None:
    """ "Facing each other", "side by side": among several of one thing, along a list, or between the last two."""
    if preposition and preposition.kind == "beside" and len(listed := preposition.subjects) > 2:
        for first, second in itertools.pairwise(listed):
            at.attachment.link("beside", second, first, [*preposition.tokens, token])
        at.clause.open, at.clause.last = None, preposition
    elif preposition and preposition.subjects:
        preposition.tokens.append(token)
        last = preposition.subjects[-1]
        pair = at.clause.conjuncts[-2:] if last.total == 1 else [last]
        if last.total == 1 and len(pair) < 2:
            pair = [at.attachment.antecedent([last]) or last, last]
        preposition.subjects = pair[-1:]
        at.attachment.complete(preposition, pair[0])
        preposition.subjects, preposition.target = pair, None


def _mutual(at: Cursor, token: Token) -> None:
    subjects = at.attachment.subjects(token.value, at.previous)
    _among_themselves(at, Preposition(token.value, [], list(subjects)), token)


def _reciprocal(at: Cursor, token: Token) -> None:
    _among_themselves(at, at.clause.open, token)


def _pronoun(at: Cursor, token: Token) -> None:
    is_plural, preposition = token.text != "it", at.clause.open
    if preposition:
        is_the_room = preposition.kind == "inside" and not _has_container(at, preposition)
        if is_the_room:  # "a kitchen with a table in it"
            at.clause.open = None
            at.claim(preposition.tokens)
        else:
            at.attachment.refer_back(preposition, plural=is_plural)
    elif token.text == "they" and at.next_word and at.next_word.text in words()["dwelling"]:
        read_speaker(at)
    elif at.aside:  # "... and puts it on the desk" is where the robot takes it, not where it is
        at.clause.conjuncts, at.clause.last = [], None
    elif at.previous != "OF" and isinstance(at.described, ThingMention) and at.ahead[0] != "STOP":
        thing = at.attachment.antecedent([], plural=is_plural)
        if thing and (at.previous != "STOP" or not at.rooms.current or at.rooms.here in thing.rooms):
            at.clause.conjuncts, at.clause.last, at.described = [thing], None, thing


def _relative(at: Cursor, _: Token) -> None:
    """ "A table on which two cups sit": the relation opens a clause, and its target is the noun before it."""
    preposition = at.clause.open
    if preposition is None or at.before is not preposition.tokens[0]:
        return
    at.attachment.clause, preposition.subjects, preposition.earlier_subjects = Clause(), [], []
    if at.last_noun:
        at.attachment.complete(preposition, at.last_noun)
    elif preposition.kind == "inside":  # "a kitchen in which"
        at.claim(preposition.tokens)


def _has_container(at: Cursor, preposition: Preposition) -> bool:
    holder = at.attachment.antecedent(preposition.subjects)
    is_small = all("surface" in thing.kind.supports for thing in preposition.subjects)
    return holder is not None and is_small and (holder is at.clause.owner or bool(holder.kind.offers))


def _boundary(at: Cursor, token: Token) -> None:
    at.attachment.close_open()
    ended, clause = at.clause, Clause()
    at.attachment.clause, at.negation = clause, []
    if token.tag == "STOP":
        # After a sentence that lists rooms, "No rugs." is said of them all, not of the last.
        is_listing = (
            len(at.rooms.recent) > 1 and (ended.is_room_list or at.previous == "room") and at.previous != "COLON"
        )
        if is_listing and (at.mentions.building.kind or not at.mentions.things_in(at.rooms.here)):
            at.rooms.current = []
        return
    clause.is_room_list = ended.is_room_list or (token.tag == "COLON" and at.previous == "room")
    clause.fronted = ended.fronted if token.text.startswith("there") or token.tag == "COLON" else None
    if token.tag == "COLON" and at.previous == "thing" and ended.conjuncts:
        clause.owner, clause.each = ended.conjuncts[-1], ended.each


def _begins_clause(at: Cursor, token: Token) -> bool:
    """Whether a clause of its own follows this comma or "and"."""
    rest = " ".join(at.ahead)
    if at.next_word and re.search(r" its |the (left|right)$", at.next_word.text):
        return bool(re.match(r"RELATION( VERB| PLURAL_VERB| BREAK)* THING", rest))
    is_after_clause = token.tag == "AND" and (at.clause.fronted or at.clause.last) and at.previous == "COMMA"
    has_own_verb = re.match(r"THING( AND THING)* (VERB|PLURAL_VERB|HAS)", rest)
    return bool(_INVERTED_CLAUSE.match(rest) or (is_after_clause and has_own_verb))


def _list_goes_on(at: Cursor, token: Token) -> None:
    lacks_subject = at.clause.fronted and not at.clause.conjuncts
    if token.tag != "OR" and not lacks_subject and _begins_clause(at, token):
        _boundary(at, Token("BREAK", token.text))
    at.attachment.close_open()
    rest, clause = " ".join(at.ahead), at.clause
    clause.is_room_list |= token.tag == "COMMA" and at.previous == "room"
    if token.tag == "COMMA" and clause.conjuncts:
        # A list of what a thing has ends in "and". "Desks with a lamp, and a plant" and "desk w/ lamp, plant" are none.
        is_list = re.match(r"((THING|WORD|ANYTHING) COMMA )*(THING|WORD|ANYTHING) (COMMA )?AND", rest)
        is_last = at.ahead[0] == "AND" and len(clause.conjuncts) > 1
        is_bare_series = bool(clause.each) and re.match(r"(THING COMMA )*THING STOP", rest)
        clause.is_finished = clause.ands > 0 or not (is_list or is_last or is_bare_series)
    # "No rug, lamp or plant" goes on. "No rug, sofa by the window" does not.
    if token.tag == "COMMA" and not re.match(r"((THING|WORD|PLACE) COMMA )*((THING|WORD|PLACE) )?OR\b", rest):
        at.negation = []


def _negation(at: Cursor, token: Token) -> None:
    at.attachment.close_open()
    at.negation = [*at.negation, token]


def _limits_a_count(at: Cursor) -> bool:
    """In "only one nightstand" the bed stays, since such things come with another."""
    phrase = next(iter(at.items[at.index + 1 :]), None)
    if not (isinstance(phrase, NounPhrase) and phrase.number and phrase.head and phrase.head.tag == "THING"):
        return False
    return at.rooms.here.kind != ANY_ROOM and placement(phrase.head.value).dependent and at.ahead[1] == "STOP"


def _only(at: Cursor, token: Token) -> None:
    is_about_room = token.tag == "NOTHING_ELSE" or not any(
        at.rooms.here in t.rooms or not t.rooms for t in at.mentions.things if not t.is_implied
    )
    if is_about_room and at.ahead[0] not in ("PLACE", "ROOM") and not _limits_a_count(at):
        at.rooms.here.stated["bare"] = True
    at.claim([token, *at.negation] if token.tag == "NOTHING_ELSE" else [token])


def _hung(at: Cursor, token: Token) -> None:
    """Where a relation follows, that says from what."""
    subjects = at.attachment.subjects("on", at.previous)
    if at.ahead[0] not in ("RELATION", "PLACE") and subjects:
        mount: Place = "ceiling" if subjects[-1].kind.supports[0] == "ceiling" else "wall"
        at.attachment.link("on", subjects[-1], mount, [token])
    else:
        at.claim([token])
        if at.ahead[0] == "PLACE":  # "hanging from the ceiling"
            at.clause.open = Preposition("on", [], list(subjects))


def _scattered(at: Cursor, token: Token) -> None:
    subjects = at.attachment.subjects("on", at.previous)
    for thing in subjects:
        thing.is_scattered = True
        thing.tokens.append(token)


def _verb(at: Cursor, token: Token) -> None:
    if token.tag == "PLURAL_VERB" and not at.clause.is_room_list:
        at.clause.is_joint = True
    if (
        token.tag not in ("WORD", "OF") and at.clause.open and at.clause.open.can_stand_alone
    ):  # "to its right is a lamp"
        at.attachment.close_open()


_READERS = {
    "RELATION": _relation,
    "REVERSED": _relation,
    "MUTUAL": _mutual,
    "RECIPROCAL": _reciprocal,
    "PRONOUN": _pronoun,
    "WHICH": _relative,
    **dict.fromkeys(("STOP", "BREAK", "COLON"), _boundary),
    **dict.fromkeys(("COMMA", "AND", "OR"), _list_goes_on),
    **dict.fromkeys(("WITH", "HAS", "HOLDS"), begin_list),
    "NOT": _negation,
    "ONLY": _only,
    "NOTHING_ELSE": _only,
    "HUNG": _hung,
    "SPEAKER": lambda at, _: read_speaker(at),
    "SCATTERED": _scattered,
}
_VERBS = {"VERB", "PLURAL_VERB", "MODAL", "WORD", "ACTION", "TO", "HUNG", "SCATTERED", "REQUEST", "SPEAKER"}


def read_word(at: Cursor, token: Token) -> None:
    if token.tag in ("REQUEST", "SPEAKER") and at.previous in ("AND", "COMMA") and not at.clause.fronted:
        _boundary(at, Token("BREAK", token.text))  # "... and put a lamp on it"
        at.previous = "BREAK"
    is_after_exclusion = at.previous == "thing" and any(
        thing.category and not thing.total for thing in at.clause.conjuncts[-1:]
    )
    if is_after_exclusion and token.tag in ("REQUEST", "HAS", "WITH"):
        at.negation, at.clause.conjuncts = [], []  # "instead of chairs use benches"
    _READERS.get(token.tag, _verb)(at, token)
    if token.tag not in _VERBS:
        at.previous = token.tag
    elif at.previous == "target" and token.text in ("is", "are", "should"):
        at.previous = "VERB"  # it goes back to the subject: "the lamp on the desk is by the window"
