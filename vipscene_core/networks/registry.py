"""The models that there are adapters for. The data is in models.yaml, and in the user's catalogue."""

from __future__ import annotations

import pkgutil
from collections.abc import Mapping
from dataclasses import dataclass, field
from importlib.util import find_spec
from pathlib import Path
from typing import Annotated, Any

from pydantic import Field, with_config

from sim_export.errors import CannotRunError
from vipscene_core.catalogue.entries import STRICT
from vipscene_core.catalogue.files import packaged, per_catalogue
from vipscene_core.catalogue.overlay import check_entries, check_known, fault, section, validated
from vipscene_core.runtime.cache import file_digest

_FOLDER = Path(__file__).parent


@with_config(STRICT)
@dataclass(frozen=True)
class ModelSpec:
    name: str
    adapter: Annotated[str, Field(pattern=r"^$|^[\w.]+:[\w.]+$")] = ""
    """"module:name", imported only when the model is chosen."""
    weights: Mapping[str, float] = field(default_factory=dict)
    """Gigabytes to download, by repository on Hugging Face. The model's own comes first."""
    licence: str = "part of vipscene"
    needs: Mapping[str, str] = field(default_factory=dict)
    """How to get each module that pip does not install with vipscene."""
    note: str = ""
    """What `doctor` says of it, where its name is not enough."""
    gated: list[str] = field(default_factory=list)
    """The repositories whose terms must be accepted."""
    key: str | None = None
    """For a hosted model, the variable that holds the key."""
    gpu: Mapping[str, float] = field(default_factory=dict)
    """Gigabytes of GPU memory by way of offloading, the fastest first. Empty if it runs on a CPU too."""
    bfloat16: bool = False
    """Whether a GPU must compute in that type."""
    attempts: Annotated[int, Field(ge=1)] = 3
    """Videos that are made for one world at most."""

    @property
    def title(self) -> str:
        return next(iter(self.weights), self.name)

    def load_adapter(self) -> Any:
        try:
            return pkgutil.resolve_name(self.adapter)
        except (ImportError, AttributeError) as error:
            raise CannotRunError(f"{self.name}: its adapter {self.adapter} cannot be imported: {error}") from error

    def source_digest(self) -> str:
        """Of the adapter's module, if that is the user's, so that a result is not reused after it was edited."""
        module = self.adapter.partition(":")[0]
        if module.partition(".")[0] in ("", "vipscene_core"):
            return ""
        spec = find_spec(module) if find_spec(module.partition(".")[0]) else None
        if spec is None or spec.origin is None:
            raise CannotRunError(f"{self.name}: its adapter's module {module} is not installed, nor on PYTHONPATH")
        return file_digest(Path(spec.origin))


ModelSet = Mapping[str, ModelSpec]
"""By role."""


@per_catalogue
def roles() -> Mapping[str, dict[str, ModelSpec]]:
    """By role, then by name."""
    found = {}
    for role, rows in section("models", _FOLDER).items():
        check_known(("models", role), [role], packaged(_FOLDER)["models"], "role")
        check_entries(("models", role), rows)
        found[role] = validated(
            ModelSpec, ("models", role), {name: {"name": name, **row} for name, row in rows.items()}
        )
        for name in rows.keys() - packaged(_FOLDER)["models"][role].keys():
            if not found[role][name].adapter:
                raise fault(("models", role, name, "adapter"), "is missing")
    return found


@per_catalogue
def profiles() -> Mapping[str, ModelSet]:
    named, known = section("profiles", _FOLDER), roles()
    for profile, chosen in named.items():
        check_known(("profiles", profile), [profile], packaged(_FOLDER)["profiles"], "profile")
        check_known(("profiles", profile), chosen, known, "role")
        for role in packaged(_FOLDER)["profiles"][profile].keys() | chosen.keys():
            check_known(("profiles", profile, role), [str(chosen.get(role))], known[role], f"model for {role}")
    return {profile: {role: known[role][name] for role, name in chosen.items()} for profile, chosen in named.items()}


def other_models() -> Mapping[str, ModelSet]:
    """Those that `--models` does not choose, by purpose."""
    others = packaged(_FOLDER)["others"]
    return {purpose: {role: ModelSpec(**row) for role, row in rows.items()} for purpose, rows in others.items()}
