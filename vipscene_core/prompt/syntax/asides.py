"""The stretches of a prompt that give its purpose or its author's situation, and ask for nothing.

In an aside, words that the reader does not know are not reported. Things and rooms that it knows still count.
"""

from __future__ import annotations

from collections.abc import Iterator, Sequence

from vipscene_core.prompt.syntax.lexicon import DETERMINERS, EDGE, MEASURES, PUNCTUATION, Token, words

_ASKING = {"REQUEST", "HAS", "WITH", "HOLDS", "ONLY", "NOT", "HUNG"}
_CONCRETE = {"THING", "ROOM", "BUILDING", "PLACE", "ADJECTIVE", "ROOMS", *MEASURES}
_NEW_PHRASE = {"ARTICLE", "NUMBER", "QUANTIFIER", "ANOTHER", "NOT"}
_OBJECT = {*DETERMINERS, "GROUP", "BOUND", "THING", "ROOM", "WORD", "ADJECTIVE", "PERSON", "SPEAKER", *MEASURES}
_CHAT = {"SPEAKER", "POSSESSIVE"}


def is_robot(token: Token) -> bool:
    return token.tag == "AGENT" or (token.tag == "THING" and token.value in words()["robots"])


def _clauses(tokens: Sequence[Token]) -> Iterator[list[Token]]:
    clause: list[Token] = []
    for token in [*tokens, EDGE]:
        if token.tag in PUNCTUATION:
            yield clause
            clause = []
        elif token.tag in _CHAT and clause and clause[-1].tag == "AND" and clause[0].tag in _CHAT:
            yield clause[:-1]
            clause = [token]
        else:
            clause.append(token)


def _opens(clause: Sequence[Token], index: int) -> bool:
    before, token, after = [EDGE, *clause, EDGE][index : index + 3]
    if is_robot(token):  # "the robot" and "I have a robot" are the user's own. "A robot on the table" is asked for.
        earlier = [each.tag for each in clause[max(index - 5, 0) : index]]
        is_own = bool({"DEFINITE", "POSSESSIVE"} & set(earlier[-2:])) or (
            "SPEAKER" in earlier and "REQUEST" not in earlier
        )
        is_general = token.plural and before.tag not in ("NUMBER", "QUANTIFIER", "WITH", "AND")
        return is_own or is_general or after.tag in ("WHICH", "TO", "FOR", "MODAL", "TOPIC", "WORD", "REQUEST")
    if token.tag == "TO":  # "to reach", but not "to be" or "to the door"
        return after.tag in ("WORD", "TOPIC") or (
            before.tag not in ("REQUEST", "HAS") and after.tag in ("REQUEST", "VERB") and after.text != "be"
        )
    if token.tag == "FOR":
        return after.tag not in ("NUMBER", "BOUND", "EACH")
    return token.tag in ("PURPOSE", "TOPIC")


def _closes(clause: Sequence[Token], index: int, opener: Token) -> bool:
    """Whether a request begins again here."""
    before, token, after = [EDGE, *clause, EDGE][index : index + 3]
    if token.tag == "AND":
        return after.tag in _NEW_PHRASE or (after.tag in ("THING", "DEFINITE") and opener.tag in ("FOR", "TO"))
    if token.tag in ("RELATION", "MUTUAL"):  # "a desk for studying by the window"
        return opener.tag == "FOR" and not is_robot(before) and after.tag != "WORD" and clause[0] is not opener
    if token.tag == "REQUEST":
        return before.tag != "TO" and after.tag in _OBJECT
    if token.tag == "WITH":
        is_of_place = before.tag in ("ROOM", "BUILDING", "SCENE", "THING", "PERSON")
        return is_of_place or opener.tag == "FOR" or after.tag == "NUMBER"
    return (token.tag == "HAS" and after.tag in _OBJECT and before.tag != "TO") or token.text == "there"


def _of_clause(clause: Sequence[Token]) -> Iterator[list[Token]]:
    tags = {token.tag for token in clause}
    if tags & _CHAT and not tags & (_CONCRETE | _ASKING | {"NUMBER", "BREAK"}):
        yield list(clause)
        return
    aside: list[Token] = []
    opener, is_first = None, True
    for index, token in enumerate(clause):
        if opener and _closes(clause, index, opener):
            yield aside
            opener = None
        elif opener:
            aside.append(token)
        elif _opens(clause, index):
            # "I am a student testing ..." is an aside from its first word.
            is_preamble = is_first and not {each.tag for each in clause[:index]} & (_CONCRETE | _ASKING)
            opener, is_first = token, False
            aside = list(clause[: index + 1]) if is_preamble and (token.tag == "TOPIC" or is_robot(token)) else [token]
    if opener:
        yield aside


def find_asides(tokens: Sequence[Token]) -> list[list[Token]]:
    return [aside for clause in _clauses(tokens) for aside in _of_clause(clause)]
