"""What is to be scored, and by what."""

from __future__ import annotations

from collections.abc import Mapping
from dataclasses import dataclass
from pathlib import Path
from typing import Annotated

import yaml
from pydantic import BaseModel, ConfigDict, Field, TypeAdapter, ValidationError

from sim_export.errors import BadInputError
from vipscene_core.runtime.validation import describe

LOCAL = "local:"
"""Before a judge's name: a model of transformers, from the hub or a folder."""
_LONGEST_PROMPT = 4000  # characters


class Case(BaseModel):
    """Worlds that were made for one prompt."""

    model_config = ConfigDict(frozen=True, extra="forbid", str_strip_whitespace=True, coerce_numbers_to_str=True)

    prompt: Annotated[str, Field(min_length=1, max_length=_LONGEST_PROMPT)]
    worlds: Annotated[Mapping[str, Path], Field(min_length=1)]
    """By the name of the method that made each."""


@dataclass(frozen=True)
class ScoringSettings:
    """A model is a name on Hugging Face or a folder. None but the similarity's is used unless it is named here."""

    judge: str | None = None
    """A model at the user's endpoint, or one that begins with `LOCAL`."""
    top_down: bool = False
    """The judge also ranks the views from above."""
    rounds: int = 1
    seed: int = 0
    similarity: bool = True
    clip: str | None = None
    blip: str | None = None
    vqa: str | None = None
    video: bool = False
    device: str = "auto"
    resource_paths: tuple[Path, ...] = ()


def case_of(prompt: str, worlds: list[Path]) -> Case:
    """Each world is named by its path."""
    named: dict[str, Path] = {}
    for number, world in enumerate(worlds, 1):
        named[f"{world} ({number})" if str(world) in named else str(world)] = world
    try:
        return Case(prompt=prompt, worlds=named)
    except ValidationError as error:
        raise BadInputError(describe(error).replace("String ", "")) from None


def read_cases(path: Path) -> list[Case]:
    """A YAML list of cases with the same methods. Paths count from the file's folder."""
    try:
        cases = TypeAdapter(list[Case]).validate_python(yaml.safe_load(path.read_bytes()))
    except OSError as error:
        raise BadInputError(f"{path}: {error.strerror}") from None
    except yaml.YAMLError as error:
        raise BadInputError(f"{path}: not YAML: {' '.join(str(error).split())[:200]}") from None
    except ValidationError as error:
        raise BadInputError(f"{path}: {describe(error)}; it should list entries of `prompt` and `worlds`") from None
    if not cases:
        raise BadInputError(f"{path}: it lists no prompts")
    for number, case in enumerate(cases, 1):
        if odd := set(case.worlds) ^ set(cases[0].worlds):
            raise BadInputError(
                f"{path}: every prompt needs the same methods, but entry {number} differs in {min(odd)}"
            )
    return [
        Case(prompt=case.prompt, worlds={name: path.parent / each.expanduser() for name, each in case.worlds.items()})
        for case in cases
    ]
