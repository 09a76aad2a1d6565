"""The models that there are adapters for. The data is in models.yaml."""

from __future__ import annotations

import pkgutil
from collections.abc import Mapping
from dataclasses import dataclass, field
from functools import cache
from importlib.resources import files
from typing import Any

import yaml


@dataclass(frozen=True)
class ModelSpec:
    name: str
    adapter: str = ""
    """"module:name", imported only when the model is chosen."""
    weights: Mapping[str, float] = field(default_factory=dict)
    """Gigabytes to download, by repository on Hugging Face. The model's own comes first."""
    licence: str = "part of vipscene"
    needs: Mapping[str, str] = field(default_factory=dict)
    """How to get each module that pip does not install with vipscene."""
    gated: str | None = None
    """A further repository, whose terms must be accepted."""
    key: str | None = None
    """For a hosted model, the variable that holds the key."""
    gpu: Mapping[str, float] = field(default_factory=dict)
    """Gigabytes of GPU memory by way of offloading, the fastest first. Empty if it runs on a CPU too."""
    bfloat16: bool = False
    """Whether a GPU must compute in that type."""
    needs_photo: bool = False
    attempts: int = 3
    """Videos that are made for one world at most."""

    @property
    def title(self) -> str:
        return next(iter(self.weights), self.name)

    def load_adapter(self) -> Any:
        return pkgutil.resolve_name(self.adapter)


ModelSet = Mapping[str, ModelSpec]
"""By role."""


@cache
def _table() -> Any:
    return yaml.load((files(__package__) / "models.yaml").read_bytes(), yaml.CSafeLoader)


@cache
def roles() -> Mapping[str, dict[str, ModelSpec]]:
    """By role, then by name."""
    return {
        role: {name: ModelSpec(name, **row) for name, row in rows.items()} for role, rows in _table()["roles"].items()
    }


def profiles() -> Mapping[str, ModelSet]:
    named = _table()["profiles"]
    return {profile: {role: roles()[role][name] for role, name in named[profile].items()} for profile in named}


def other_models() -> Mapping[str, ModelSet]:
    """Those that `--models` does not choose, by purpose."""
    others = _table()["others"]
    return {purpose: {role: ModelSpec(**row) for role, row in rows.items()} for purpose, rows in others.items()}
