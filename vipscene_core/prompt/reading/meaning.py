"""Matching a noun that the catalogue does not list, by the meaning that a small sentence model gives it."""

from __future__ import annotations

from collections.abc import Sequence
from functools import cache
from typing import Any

import numpy as np

from sim_export.pose import Array
from vipscene_core.catalogue import UNKNOWN, categories
from vipscene_core.catalogue.files import per_catalogue
from vipscene_core.prompt.reading.vocabulary import words
from vipscene_core.runtime.cache import cached_arrays

MODEL = "sentence-transformers/all-MiniLM-L6-v2"
_FAIR = 0.66  # cosine from which two names are the same kind of thing; "dragon" and "toy" are far below
_ABSTRACT = 0.5  # cosine from which a noun that is nearest to an abstract one asks for nothing


@cache
def _model() -> tuple[Any, Any]:
    from transformers import AutoModel, AutoTokenizer

    from vipscene_core.networks.hub import load

    return load(AutoTokenizer, MODEL), load(AutoModel, MODEL)


def _embedded(texts: Sequence[str]) -> Array:
    """(n, 384) unit vectors. Cached, so that a noun that was met before loads no model."""

    def make() -> dict[str, Array]:
        import torch

        tokenizer, model = _model()
        batch = tokenizer(list(texts), padding=True, return_tensors="pt")
        with torch.inference_mode():
            sums = (model(**batch).last_hidden_state * batch["attention_mask"][..., None]).sum(1)
        return {"vectors": torch.nn.functional.normalize(sums).numpy()}

    return cached_arrays("meaning", (1, MODEL, list(texts)), make)["vectors"]


@per_catalogue
def _known() -> tuple[dict[str, str], Array]:
    """The category of each known name, "" for an abstract noun, and the names' vectors."""
    things = (kind for kind in categories().values() if kind.name != UNKNOWN)
    names = {name: k.name for k in things for name in (k.name, *k.synonyms, *k.prompt_synonyms)}
    names |= dict.fromkeys(words()["abstract"], "")
    return names, _embedded(list(names))


def match_by_meaning(noun: str, phrase: str) -> str | None:
    """A category, "" if the noun names no object, or None if nothing is a fair match.

    The noun alone must be near the category too: "a table runner" is no table, and "a fire dragon" no fireplace.
    """
    names, known = _known()
    kinds = list(names.values())
    # Sharing a word is not being alike: a car is no "toy car".
    unrelated = np.array([noun.removesuffix("s") not in name.split() for name in names])
    alone, in_phrase = _embedded([noun, " ".join(phrase.split()[-2:])]) @ known.T * unrelated
    if not kinds[int(alone.argmax())]:
        return "" if alone.max() >= _ABSTRACT else None
    likeness = np.maximum(alone, (alone + in_phrase) / 2)
    return kinds[int(likeness.argmax())] or None if likeness.max() >= _FAIR else None
