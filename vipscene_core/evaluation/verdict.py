"""Which world or method scored best, whether its lead is more than chance, and how far its figure can be trusted."""

from __future__ import annotations

import math
from collections.abc import Iterator
from dataclasses import dataclass

from scipy.stats import binomtest

from vipscene_core.evaluation.scoring import FIGURES, Row, Scored, Scores

_CHANCE = 0.05  # that a lead over the prompts comes about by luck, below which it counts
_ERRORS = 2.0  # standard errors, from which a lead in similarity counts
_STEADY = 0.75  # of the questions that hold both, in which a judge must prefer a world, wherever it is shown
_BY_ONE_PICTURE = "It sees one picture from above, and has not been tested against sound and spoiled rooms here."
_TRUST = {
    "fpv_score": "FPVScore is one model's opinion. A small judge did no better than chance in our tests, and no judge "
    "has been compared with people here. Read its reasons, and look at the pictures.",
    "similarity": "Similarity notices when the things that a prompt names are missing (in 20 of 20 test rooms). It "
    "does not tell a sound layout from a shuffled one (13 of 20, which may be chance). Look at the pictures for that.",
    "vqa_score": "VQAScore by a small model noticed missing things in 15 of 20 test rooms, and a shuffled layout in "
    "12, which may be chance.",
    "clip_score": _BY_ONE_PICTURE,
    "blip_score": _BY_ONE_PICTURE,
    "certified": "The certificate says only that nothing collides, floats or falls. It does not look at the prompt.",
}
"""The figures that can decide, the one that counts most first. docs/scoring.md has the tests."""


@dataclass(frozen=True)
class Verdict:
    headline: str
    grounds: str
    trust: str
    best: str | None = None
    """Its name, if its lead counts."""

    def __str__(self) -> str:
        return f"{self.headline} {self.grounds}\n{self.trust}"


def _preferences(case: Scored, best: Row, second: Row) -> Iterator[bool]:
    """For each first-person question that holds both, whether the judge preferred the best."""
    for question in (each for each in case.questions if each["sight"] == "fpv"):
        letters = {case.worlds[index]["id"]: letter for letter, index in question["worlds"].items()}
        if best["id"] in letters and second["id"] in letters:
            ranks = [verdict["ranks"] for verdict in question["answer"].values()]
            yield sum(each[letters[second["id"]]] - each[letters[best["id"]]] for each in ranks) > 0


def _lead_in_case(case: Scored, figure: str, best: Row, second: Row) -> tuple[bool, str]:
    """Whether it counts, and why."""
    if figure == "fpv_score":
        preferred = list(_preferences(case, best, second))
        is_steady = bool(preferred) and sum(preferred) >= _STEADY * len(preferred)
        return (
            is_steady,
            f"The judge preferred it in {sum(preferred)} of the {len(preferred)} questions that held both.",
        )
    if figure in best.get("errors", ()):
        margin = _ERRORS * math.hypot(best["errors"][figure], second["errors"][figure])
        return best[figure] - second[
            figure
        ] > margin, f"The views of a room differ so that a lead counts from {margin:.2f}."
    return False, "One picture of each cannot show whether that is more than chance."


def _lead_over_cases(scores: Scores, figure: str, best: Row, second: Row) -> tuple[bool, str]:
    """By a sign test."""
    figures = [{row["name"]: row[figure] for row in case.worlds} for case in scores.cases]
    leads = [each[best["name"]] - each[second["name"]] for each in figures]
    won, lost = sum(lead > 0 for lead in leads), sum(lead < 0 for lead in leads)
    chance = binomtest(won, won + lost).pvalue if won > lost else 1.0
    return (
        chance < _CHANCE,
        f"It leads in {won} of {len(leads)} prompts and trails in {lost} (sign test, p = {chance:.2g}).",
    )


def _by_certificate(rows: list[Row]) -> Verdict:
    certified = [row["name"] for row in rows if row["certified"]]
    grounds = f"{len(certified)} of {len(rows)} worlds are certified, and no other figure was asked for."
    if len(certified) == 1:
        return Verdict(f"{certified[0]} is the only certified world.", grounds, _TRUST["certified"], certified[0])
    return Verdict("Too close to call.", grounds, _TRUST["certified"])


def verdict_of(scores: Scores) -> Verdict | None:
    """Of the worlds of one prompt, or of the methods over several. None if there is nothing to compare."""
    is_study = len(scores.cases) > 1
    rows = scores.methods if is_study else scores.cases[0].worlds
    if len(rows) < 2:
        return None
    figure = next(key for key in _TRUST if key in rows[0])
    if figure == "certified" and not is_study:
        return _by_certificate(rows)
    best, second, *_ = sorted(rows, key=lambda row: -row[figure])
    if is_study:
        counts, why = _lead_over_cases(scores, figure, best, second)
    else:
        counts, why = _lead_in_case(scores.cases[0], figure, best, second)
    grounds = (
        f"{FIGURES[figure]}: {best['name']} has {best[figure]:.2f}, and {second['name']} {second[figure]:.2f}. {why}"
    )
    if not counts:
        return Verdict(f"Too close to call between {best['name']} and {second['name']}.", grounds, _TRUST[figure])
    caveat = "" if best["certified"] == 1 else ", but is not always certified" if is_study else ", but is not certified"
    return Verdict(f"{best['name']} scores best{caveat}.", grounds, _TRUST[figure], best["name"])
