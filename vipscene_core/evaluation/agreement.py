"""Kendall's tau between people's ratings and each figure, as in Table 2 of the paper."""

from __future__ import annotations

import codecs
import math
from collections import defaultdict
from collections.abc import Sequence
from pathlib import Path
from statistics import fmean
from typing import Annotated, Any, Literal, TypeVar

import numpy as np
from pydantic import BaseModel, ConfigDict, Field, ValidationError
from scipy.stats import kendalltau

from sim_export.errors import BadInputError
from vipscene_core.evaluation.pages import GRADES, SCORES
from vipscene_core.evaluation.question import CRITERIA
from vipscene_core.runtime.validation import describe

Record = TypeVar("Record", bound=BaseModel)
Pairs = Sequence[tuple[float, float]]
"""A figure and a mean rating, for each world."""


class _Ratings(BaseModel):
    format: Literal[1]
    rater: str
    ratings: dict[str, dict[str, Annotated[int, Field(strict=True, ge=GRADES[0], le=GRADES[-1])]]]
    """By world, then by criterion."""


class _World(BaseModel):
    model_config = ConfigDict(extra="allow")

    id: str

    @property
    def figures(self) -> dict[str, float]:
        """Every number, so also those that the user has added."""
        given = (self.model_extra or {}).items()
        return {key: float(value) for key, value in given if isinstance(value, int | float) and math.isfinite(value)}


class _Case(BaseModel):
    worlds: list[_World]


class _Scores(BaseModel):
    format: Literal[1]
    cases: list[_Case]


def _read(path: Path, kind: type[Record]) -> Record:
    try:
        return kind.model_validate_json(path.read_bytes().removeprefix(codecs.BOM_UTF8))
    except OSError as error:
        raise BadInputError(f"{path}: {error.strerror}") from None
    except ValidationError as error:
        raise BadInputError(f"{path}: {describe(error)}") from None


def _mean_ratings(paths: Sequence[Path], known: set[str]) -> dict[tuple[str, str], float]:
    """By world and criterion."""
    grades, raters = defaultdict(list), dict[str, Path]()
    for path in paths:
        given = _read(path, _Ratings)
        if given.rater in raters:
            raise BadInputError(f"{path} and {raters[given.rater]} are from the same rater; give only the later one")
        raters[given.rater] = path
        if set(given.ratings) - known:
            raise BadInputError(f"{path}: it rates worlds that these scores lack, so it is from another comparison")
        for world, by_criterion in given.ratings.items():
            for name, grade in by_criterion.items():
                if name not in CRITERIA:
                    raise BadInputError(f"{path}: {name!r:.40} is none of {', '.join(CRITERIA)}")
                grades[world, name].append(grade)
    if not grades:
        raise BadInputError(f"{paths[0]}: it holds no ratings")
    return {key: fmean(values) for key, values in grades.items()}


def pooled_tau(cases: Sequence[Pairs]) -> float | None:
    """Tau-b over all pairs of worlds. None where either side is all ties."""
    pairs = [pair for case in cases for pair in case]
    tau = kendalltau(*zip(*pairs, strict=True)).statistic if len(pairs) > 1 else math.nan
    return None if math.isnan(tau) else round(float(tau), 4)


def tau_within(cases: Sequence[Pairs]) -> float | None:
    """Tau-b over the pairs of worlds that share a prompt, which are all that a ranking compares."""
    blocks = [np.reshape(case, (-1, 2)) for case in cases]
    signs = np.vstack([np.sign(block[:, None] - block).reshape(-1, 2) for block in blocks])
    untied = math.sqrt(np.abs(signs).sum(axis=0).prod())
    return round(float(signs.prod(axis=1).sum() / untied), 4) if untied else None


def agreement(scores: Path, ratings: Sequence[Path]) -> dict[str, Any]:
    """`scores` is a comparison's folder or its scores.json. What nobody rated is left out."""
    cases = _read(scores / SCORES if scores.is_dir() else scores, _Scores).cases
    worlds = [world for case in cases for world in case.worlds]
    means = _mean_ratings(ratings, {world.id for world in worlds})

    def taus(figure: str, name: str) -> dict[str, float | None]:
        pairs = [
            [
                (w.figures[figure], means[w.id, name])
                for w in case.worlds
                if figure in w.figures and (w.id, name) in means
            ]
            for case in cases
        ]
        return {"pooled": pooled_tau(pairs), "within_prompts": tau_within(pairs)}

    figures = dict.fromkeys(figure for world in worlds for figure in world.figures)
    return {
        "format": 1,
        "raters": len(ratings),
        "worlds": len({world for world, _ in means}),
        "tau": {figure: {name: taus(figure, name) for name in CRITERIA} for figure in figures},
    }
