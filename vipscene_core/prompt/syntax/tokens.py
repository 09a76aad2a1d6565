"""From a prompt's text to tagged tokens, each with its span."""

from __future__ import annotations

import re
import unicodedata
from collections.abc import Iterator, Sequence
from dataclasses import replace

from vipscene_core.prompt.syntax import measures
from vipscene_core.prompt.syntax.lexicon import MEASURES, Token, lexicon, words
from vipscene_core.prompt.syntax.spelling import corrected

_PIECES = re.compile(
    r"(?P<BULLET>^[ \t]*(?:[-*•]|\d{1,2}[.)])[ \t]+)"
    r"|(?P<SHORTHAND>\bw/o\b|\bw/|[&+@]|\be\.g\.|\bi\.e\.|\bcan't|\bwon't)"
    rf"|{measures.PATTERN}"
    r"|(?P<TIMES>\bx ?\d{1,9}\b)"
    r"|(?P<CODE>\d+(?:st|nd|rd|th|d|s)\b|\d+\.\d+)"
    r"|(?P<NUMBER>\d{1,3}(?:,\d{3})+\b|\d+)(?P<SUFFIX> ?x\b|\+(?= ?[a-z])| ?(?:-|to|or) ?\d+\b(?![.,]?\d| ?m\b))?"
    r"|(?P<WORD>[^\W\d_]+?)(?:(?P<NOT>n't)|'(?:s|re|d|ll|m|ve))?(?![^\W\d_])"
    r"|(?P<STOP>[.!?;\n])|(?P<COMMA>[,()\[\]/|]|\s-+\s|—|-*>)|(?P<COLON>[:=])",
    re.MULTILINE,
)
_SHORTHAND = {"w/o": "without", "w/": "with", "&": "and", "+": "and", "@": "at", "e.g.": "eg", "i.e.": "ie",
              "can't": "not", "won't": "not"}  # fmt: skip
_LOOKALIKES = {"\u00d7": "x", "\u2019": "'", "\u2018": "'", "\u2032": "'", "\u2033": '"', "\u201d": '"', "\u2013": "-",
               "\u2011": "-", "²": "²", "\t": " ", "\r": " "}  # fmt: skip
_LONGEST = 7  # words in a phrase of the lexicon
_WRAPPED_AFTER = {"ARTICLE", "DEFINITE", "WITH", "AND", "OF", "COMMA", "HAS", "VERB", "ADJECTIVE"}
_WRAPPED_BEFORE = {"WITH", "AND", "OF", "HAS", "VERB"}


def _folded(character: str) -> str:
    """In lower case and without accents. One character for one, so that spans hold."""
    return _LOOKALIKES.get(character) or unicodedata.normalize("NFKD", character).lower()[0]


def pieces(prompt: str) -> Iterator[Token]:
    """Words as they are spelt, numbers, measures and marks."""
    for match in _PIECES.finditer("".join(map(_folded, prompt))):
        kind = next(name for name, text in match.groupdict().items() if text)
        token = Token(kind, match[kind], start=match.start(), end=match.end())
        if kind in MEASURES:
            yield replace(token, value=measures.read_measure(kind, token.text))
        elif kind in ("NUMBER", "TIMES"):
            if match["SUFFIX"] == "+":
                yield replace(lexicon()["at least"], start=token.start, end=token.start)
            yield replace(token, value=int(re.sub(r"\D", "", token.text)[:12]))
        elif kind in ("WORD", "CODE", "SHORTHAND"):
            end = match.start("NOT") if match["NOT"] else token.end
            yield replace(token, tag="WORD", text=_SHORTHAND.get(token.text, token.text), end=end)
            if match["NOT"]:
                yield Token("WORD", "not", start=end, end=token.end)
        else:
            yield replace(token, tag="STOP") if kind == "BULLET" else token


def plain_words(prompt: str) -> list[str]:
    return [piece.text for piece in pieces(prompt) if piece.tag == "WORD"]


def _looked_up(run: Sequence[Token]) -> Token | None:
    """The phrase of the lexicon that these pieces spell."""
    if any(piece.tag not in ("WORD", "NUMBER") for piece in run):
        return None
    texts = [piece.text for piece in run]
    if found := lexicon().get(" ".join(texts)):
        return found
    joined = lexicon().get("".join(texts))
    is_split_noun = (
        joined and joined.tag in ("THING", "ROOM") and (min(map(len, texts)) > 2 or not "".join(texts).isalpha())
    )
    return joined if is_split_noun else None


def _ends_in_verb(earlier: Sequence[Token], run: Sequence[Token]) -> bool:
    """Whether these are a noun and its verb, and no plural: "a tall plant stands", unlike "two plant stands"."""
    if len(run) < 2 or run[-1].text not in words()["finite verbs"]:
        return False
    classes = (lexicon().get(piece.text, piece) for piece in reversed(earlier))
    opener = next((each for each in classes if each.tag not in ("ADJECTIVE", "WORD", "FILLER")), None)
    return opener is not None and opener.text in ("a", "an", "one", "the")


def _ends_in_next_noun(found: Token, pieces: Sequence[Token], end: int) -> bool:
    """Whether a relation would take the first word of a thing's name, as "each side" would of "each side table"."""
    noun = lexicon().get(" ".join(piece.text for piece in pieces[end - 1 : end + 1]))
    return found.tag == "RELATION" and " " in found.text and noun is not None and noun.tag == "THING"


def _phrases(pieces: Sequence[Token]) -> Iterator[Token]:
    """The longest phrases of the lexicon, from the left."""
    start = 0
    while start < len(pieces):
        token = pieces[start]
        for length in range(min(_LONGEST, len(pieces) - start), 0, -1):
            run = pieces[start : start + length]
            if not (found := _looked_up(run)) or _ends_in_next_noun(found, pieces, start + length):
                continue
            if not (found.plural and _ends_in_verb(pieces[:start], run)):
                token = replace(found, start=token.start, end=run[-1].end)
                break
        is_unknown_plural = token.tag == "WORD" and bool(re.search("[^sui]s$", token.text))
        yield replace(token, plural=True) if is_unknown_plural else token
        start += length


def _summed(tokens: Iterator[Token]) -> list[Token]:
    """ "Twenty four" and "two dozen" are each one number. Of "two or three" the first holds."""
    found: list[Token] = []
    for token in tokens:
        tags = [each.tag for each in (*found[-2:], token)]
        if tags[-2:] == ["NUMBER", "NUMBER"] and token.text.isalpha():
            last = found[-1].value
            is_multiple = token.value >= 100 or token.text == "dozen"
            if is_multiple or (last >= 20 and last % 10 == 0 and token.value < last and found[-1].text.isalpha()):
                token = replace(
                    found.pop(), value=last * token.value if is_multiple else last + token.value, end=token.end
                )
        elif tags in (["NUMBER", "OR", "NUMBER"], ["NUMBER", "TO", "NUMBER"]):
            del found[-1]
            token = replace(found.pop(), end=token.end)
        elif tags[:2] == ["NUMBER", "OR"] and token.text == "more":
            found[-2:], token = [replace(lexicon()["at least"], start=token.start, end=token.end)], found[-2]
        found.append(token)
    return found


def _unwrapped(tokens: Sequence[Token]) -> Iterator[Token]:
    """Without the breaks that end nothing: that of a line which was only wrapped, and the comma of "no wait, two"."""
    for before, token, after in zip([None, *tokens], tokens, [*tokens[1:], None], strict=False):
        is_wrap = before and after and (before.tag in _WRAPPED_AFTER or after.tag in _WRAPPED_BEFORE)
        is_wrap = is_wrap or (before and before.tag == "RELATION" and before.text not in words()["standing alone"])
        is_pause = token.tag == "COMMA" and before and before.tag == "CORRECTION"
        if not ((token.text == "\n" and is_wrap) or is_pause):
            yield token


def tokenise(prompt: str) -> tuple[list[Token], dict[str, str]]:
    """The tokens, and the right spelling of each word that was corrected."""
    spelt, corrections = [], {}
    for piece in pieces(prompt):
        if piece.tag == "WORD" and (spelling := corrected(piece.text)) != piece.text:
            corrections[piece.text] = spelling
            piece = replace(piece, text=spelling)
        spelt.append(piece)
    return list(_unwrapped(_summed(_phrases(spelt)))), corrections
