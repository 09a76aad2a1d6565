"""What keeps a model from running on this machine. Nothing here uses the network."""

from __future__ import annotations

import os
import shutil
from collections.abc import Iterator
from importlib.util import find_spec
from pathlib import Path

from sim_export.errors import CannotRunError
from vipscene_core.networks.registry import ModelSet, ModelSpec
from vipscene_core.runtime.devices import choose_device, gpu
from vipscene_core.runtime.files import nearest_existing

_WHOLE = 0.8  # of a repository's stated size, which is rounded


def _hub_cache() -> Path:
    from huggingface_hub import constants

    return Path(constants.HF_HUB_CACHE)


def _cached_repository(repository: str) -> Path:
    return _hub_cache() / f"models--{repository.replace('/', '--')}"


def cached_snapshot(repository: str) -> Path:
    """Where the hub's cache has the main branch. The folder may not exist."""
    folder = _cached_repository(repository)
    reference = folder / "refs" / "main"
    return folder / "snapshots" / (reference.read_text() if reference.is_file() else "main")


def _cached_gigabytes(repository: str) -> float:
    snapshots = _cached_repository(repository) / "snapshots"
    return sum(path.stat().st_size for path in snapshots.rglob("*") if path.is_file()) / 1e9


def to_download(*models: ModelSpec) -> float:
    """Gigabytes."""
    sizes = {repository: size for model in models for repository, size in model.weights.items()}
    return sum(size - have for name, size in sizes.items() if (have := _cached_gigabytes(name)) < _WHOLE * size)


def is_installed(model: ModelSpec) -> bool:
    return all(map(find_spec, model.needs))


def _gpu_obstacles(model: ModelSpec, wanted: str) -> Iterator[str]:
    least = min(model.gpu.values(), default=0)
    if (found := gpu(choose_device(wanted))) is None:
        if least:
            yield f"it needs a CUDA GPU with {least:g} GB"
    elif found.total < least:
        yield f"it needs a GPU with {least:g} GB, and the {found.name} has {found.total:.0f}"
    elif model.bfloat16 and not found.bfloat16:
        yield f"it needs a GPU that computes in bfloat16 (Ampere or later), which the {found.name} does not"


def gate_advice(model: ModelSpec) -> str:
    pages = " and ".join(f"https://huggingface.co/{repository}" for repository in model.gated)
    return f"accept the terms at {pages}, and run `hf auth login`"


def obstacles(model: ModelSpec, device: str) -> list[str]:
    """Each in words, with what mends it. `device` is as a request has it."""
    found = list(dict.fromkeys(advice for module, advice in model.needs.items() if not find_spec(module)))
    if model.key and not os.environ.get(model.key, "").strip():
        found.append(f"set {model.key} to your key")
    if not all(map(_cached_gigabytes, model.gated)):
        from huggingface_hub import get_token

        if not get_token():
            found.append(gate_advice(model))
    return [*found, *(_gpu_obstacles(model, device) if model.gpu or model.bfloat16 else ())]


def require(cast: ModelSet, device: str) -> None:
    """Refuse, with all that is missing in one message, unless every model can run."""
    by_name = {model.name: model for model in cast.values()}
    lines = [f"{name}: {'; '.join(found)}" for name, model in by_name.items() if (found := obstacles(model, device))]
    if not lines and (needed := to_download(*cast.values())):
        cache = _hub_cache()
        free = shutil.disk_usage(nearest_existing(cache)).free / 1e9
        if free < needed:
            lines.append(f"the weights take {needed:.1f} GB, and {cache} has {free:.1f}; HF_HOME moves that folder")
    if lines:
        listed = "".join(f"\n  {line}" for line in lines)
        raise CannotRunError(f"the chosen models cannot run here (`vipscene doctor` shows the others):{listed}")
