"""Every word of a prompt is in a request, is filler, or is reported."""

import pytest
from hypothesis import given
from hypothesis import strategies as st

from sim_export.errors import BadInputError
from vipscene_core.prompt.reading import read_prompt
from vipscene_core.prompt.syntax.lexicon import lexicon, words

ASIDES = ("PURPOSE", "TOPIC", "AGENT", "FOR", "TO", "SPEAKER", "POSSESSIVE")
EXCLUSIONS = ("NOT", "NOTHING_ELSE")
COMMON = [
    "a",
    "the",
    "with",
    "each",
    "of",
    "and",
    ",",
    ".",
    ":",
    "two",
    "one",
    "it",
    "on",
    "bed",
    "lamps",
    "desk",
    "shelf",
    "kitchen",
    "flat",
    "rows",
    "table",
    "chairs",
    "red",
    "4x5",
    "2m",
]
GRAMMAR = sorted(text for text, token in lexicon().items() if token.tag not in ("THING", "FILLER", "VERB"))
ASKING = [text for text in GRAMMAR if lexicon()[text].tag not in (*ASIDES, *EXCLUSIONS) and text != "zero"]


def runs_of(phrases):
    return st.lists(st.sampled_from(phrases) | st.sampled_from(COMMON) | st.sampled_from(COMMON), max_size=14)


def brief_of(prompt):
    try:
        return read_prompt(prompt)
    except BadInputError as error:
        assert "limit" in str(error)
        return None


def reported(brief):
    """What the user is told of, or the check will look for in the assets."""
    return " ".join([*(each.phrase for each in brief.unread), *(q for want in brief.wants for q in want.qualities)])


@given(runs_of(ASKING), runs_of(ASKING))
def test_an_unknown_word_is_reported_wherever_it_stands(before, after):
    brief = brief_of(" ".join(["a room with a bed", *before, "xylocarp", *after]))
    assert brief is None or "xylocarp" in reported(brief)


@given(runs_of(ASKING), runs_of(ASKING))
def test_a_known_thing_is_wanted_or_reported_wherever_it_stands(before, after):
    brief = brief_of(" ".join(["a room with a bed", *before, "a piano", *after]))
    assert brief is None or "piano" in [want.category for want in brief.wants] or "piano" in reported(brief)


@given(runs_of(GRAMMAR), runs_of(GRAMMAR))
def test_any_run_of_words_gives_a_brief_that_holds_together(first, second):
    prompt = " ".join(["a room with a bed", *first, *second])
    if brief := brief_of(prompt):
        assert all(want.room < len(brief.rooms) and want.count >= 0 for want in brief.wants)
        assert all(relation.subject < len(brief.wants) for relation in brief.relations)
        assert all(each.phrase in prompt or "building" in each.phrase for each in brief.unread)


@given(st.text(max_size=60))
def test_any_text_is_read_or_refused(text):
    try:
        assert read_prompt(f"a bedroom with {text}").rooms
    except BadInputError as error:
        assert "limit" in str(error) or "English" in str(error)


@pytest.mark.parametrize(
    "prompt",
    [
        "a [small] [dark] bedroom with [two] [blue] [leather] armchairs [facing] the window and [no] rug",
        "an office with [three] desks, [each] with a lamp, a [tall] plant in the [north] corner and [wide] doors",
        "a [messy] [L-shaped] kitchen, [4x5m], [tiled] floor, mugs [scattered] on a [2m] table",
        "a [round] table [for six]",
        "a room with [twelve] chairs [in three rows], a [wall-mounted] tv and [three] windows",
    ],
)
def test_a_word_that_is_not_reported_changes_the_brief(prompt):
    def essence(text):
        brief = read_prompt(text.replace("[", "").replace("]", ""))
        return brief.rooms, [vars(want) | {"words": ""} for want in brief.wants], brief.relations, brief.unread

    whole = essence(prompt)
    assert whole[-1] == ()
    for part in prompt.split("[")[1:]:
        word = part.split("]")[0]
        assert essence(prompt.replace(f"[{word}]", ""))[:3] != whole[:3], word


def test_no_word_of_a_style_material_size_or_colour_is_filler():
    asking = {
        word for key in ("colours", "woods", "scales", "stretches", "materials", "finishes") for word in words()[key]
    }
    assert not asking & {*words()["tags"]["FILLER"], *words()["tags"]["VERB"]}


@pytest.mark.parametrize(
    ("prompt", "phrases"),
    [
        ("a living room with five people on the sofa", ["five people on the sofa"]),
        ("L-shaped living room with stairs to the second floor", ["stairs to the second floor"]),
        ("a room with a sofa, a Dragon and a table runner", ["a Dragon", "a table runner"]),
        ("a lamp on the harpsichord", ["a lamp on the harpsichord"]),
        ("a flat with two doors", ["the building's doors"]),
        (
            "a warehouse with a mezzanine and a quarantine area",
            ["a mezzanine", "a quarantine area"],
        ),
        ("a haunted bedroom", ["a haunted bedroom"]),
        ("a sofa 1 m from the wall", ["a sofa 1 m"]),
        ("a kitchen with a drone", ["a drone"]),
        ("I'm testing a robot. I need a bedroom and a gargoyle, thanks!", ["a gargoyle"]),
        ("Hi! I'm a student testing my robot's navigation, so could you please make a kitchen? Thanks a lot!", []),
        ("My grandmother has a bedroom. She keeps a chair there. Make sure it has no rug, as she trips easily.", []),
        ("a bedroom with a desk for studying, so that a wheelchair can pass", []),
    ],
)
def test_what_is_not_understood_is_reported_in_the_users_words(prompt, phrases):
    assert [each.phrase for each in read_prompt(prompt).unread] == phrases
