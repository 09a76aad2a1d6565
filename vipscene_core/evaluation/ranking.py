"""From a judge's ranks to scores, as in Table 1 of the paper: of n worlds the best gets n and the worst 1."""

from __future__ import annotations

import json
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from typing import Any

import numpy as np
from scipy.stats import rankdata

from vipscene_core.evaluation.question import CRITERIA, Answer, Judge, Question, Sight, question_about
from vipscene_core.evaluation.views import Views
from vipscene_core.runtime.cache import cached_arrays
from vipscene_core.runtime.progress import Progress, silent

MOST_AT_ONCE = 4
"""Worlds in one question. With more, a judge loses track of which is which."""
_VERSION = 1


@dataclass(frozen=True)
class Ranking:
    scores: list[dict[str, float]]
    """For each world, the mean by criterion, and under "score" the mean of those."""
    questions: list[dict[str, Any]]
    """For each, the index of the world behind each letter, and the answer."""


def orders(count: int, rounds: int, seed: int) -> Iterator[list[int]]:
    """Each round shuffles the worlds into a ring and starts once from each, so each takes each place once."""
    rng = np.random.default_rng(seed)
    for _ in range(rounds):
        ring = rng.permutation(count)
        for start in range(count):
            yield np.roll(ring, -start)[:MOST_AT_ONCE].tolist()


def _answer(judge: Judge, question: Question) -> Answer:
    key = (_VERSION, judge.identity, question.text, np.array(question.images))
    stored = cached_arrays("answers", key, lambda: {"json": np.array(json.dumps(judge(question)))})
    return json.loads(stored["json"].item())


def rank(
    worlds: Sequence[Views],
    prompt: str,
    judge: Judge,
    *,
    sight: Sight = "fpv",
    rounds: int = 1,
    seed: int = 0,
    progress: Progress = silent,
) -> Ranking:
    """Worlds that tie share the mean of their places."""
    points, questions = np.zeros((len(worlds), len(CRITERIA))), list[dict[str, Any]]()
    by_content = sorted(range(len(worlds)), key=lambda index: worlds[index].content)  # the order given has no say
    for places in orders(len(worlds), rounds, seed):
        progress("judge", len(questions) / (len(worlds) * rounds))
        order = [by_content[place] for place in places]
        question = question_about([worlds[index] for index in order], prompt, sight)
        answer = _answer(judge, question)
        ranks = [[answer[name]["ranks"][letter] for name in CRITERIA] for letter in question.letters]
        points[order] += len(order) + 1 - rankdata(ranks, axis=0)
        questions.append({"sight": sight, "worlds": dict(zip(question.letters, order, strict=True)), "answer": answer})
    points /= rounds * min(len(worlds), MOST_AT_ONCE)
    scores = [{"score": float(row.mean()), **dict(zip(CRITERIA, row.tolist(), strict=True))} for row in points]
    return Ranking(scores, questions)
