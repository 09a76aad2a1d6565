"""Running a pretrained network: in torch on a GPU, and in OpenVINO on a CPU.

For OpenVINO the network is traced and compiled once, and kept in the cache. Later runs import no transformers.
"""

from __future__ import annotations

import sys
import warnings
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from functools import cache, partial
from importlib.metadata import version
from pathlib import Path
from typing import Any

import numpy as np
import torch
from torch import Tensor, nn

from vipscene_core.networks.hub import snapshot
from vipscene_core.runtime.cache import cached_folder, writing
from vipscene_core.runtime.progress import Progress

Network = Callable[..., Sequence[Tensor]]
"""From float32 tensors on one device to others."""

_VERSION = 1  # of the compiled networks: raise it when the way to compile, or any graph's function, changes
_LIBRARIES = "openvino", "torch", "transformers", "timm"


@dataclass(frozen=True)
class Graph:
    """One computation with a model's weights."""

    function: Callable[..., tuple[Tensor, ...]]
    """Of the model and the inputs. It must not branch on their values or sizes."""
    shapes: Sequence[Sequence[int]]
    """Of the inputs. A negative size may vary, and is traced at its magnitude."""
    needs_float32: bool = False
    """Else it runs in bfloat16 on a CPU that computes in that, in a quarter of the time."""


class _Traceable(nn.Module):
    def __init__(self, model: nn.Module, graph: Graph) -> None:
        super().__init__()
        self.model, self._function = model, graph.function

    def forward(self, *inputs: Tensor) -> tuple[Tensor, ...]:
        return self._function(self.model, *inputs)


@cache
def _openvino() -> Any:
    """Without its optional telemetry package, which would report every import to Google Analytics."""
    sys.modules.setdefault("openvino_telemetry", None)  # type: ignore[arg-type]
    import openvino

    return openvino


@cache
def _core() -> Any:
    return _openvino().Core()


def _processor() -> tuple[str, list[str], str]:
    """What a compiled network is specific to: the name, the number types and the vector instructions."""
    name, types = (_core().get_property("CPU", each) for each in ("FULL_DEVICE_NAME", "OPTIMIZATION_CAPABILITIES"))
    return name, types, torch.backends.cpu.get_cpu_capability()


def _settings(graph: Graph) -> dict[str, object]:
    is_halved = "BF16" in _processor()[1] and not graph.needs_float32
    return {
        "INFERENCE_PRECISION_HINT": "bf16" if is_halved else "f32",
        "INFERENCE_NUM_THREADS": torch.get_num_threads(),
        "ENABLE_CPU_PINNING": False,  # the workers of a batch would all take the same cores
        "SNIPPETS_MODE": "DISABLE",  # their fused bfloat16 attention is 15% off in SAM's 4 x 4 windows
    }


def _compile(model: nn.Module, graph: Graph, path: Path) -> None:
    examples = tuple(torch.ones([abs(size) for size in shape]) for shape in graph.shapes)
    shapes = [[max(size, -1) for size in shape] for shape in graph.shapes]
    with warnings.catch_warnings(action="ignore"), torch.no_grad():
        traced = torch.jit.trace(_Traceable(model, graph).eval(), examples, check_trace=False)
        converted = _openvino().convert_model(traced, example_input=examples, input=shapes)
    with writing(path.parent):
        path.write_bytes(_core().compile_model(converted, "CPU", _settings(graph)).export_model().getbuffer())


class _Compiled:
    def __init__(self, path: Path, graph: Graph) -> None:
        # The model reads its weights from here for as long as it lives.
        self._content = _openvino().Tensor(np.memmap(path, mode="c"), shared_memory=True)
        self._model = _core().import_model(self._content, "CPU", _settings(graph))

    def __call__(self, *inputs: Tensor) -> list[Tensor]:
        outputs = self._model([each.contiguous().numpy() for each in inputs])
        return [torch.from_numpy(each) for each in outputs.to_tuple()]


def networks(
    name: str, load: Callable[[], nn.Module], graphs: Mapping[str, Graph], device: str, progress: Progress
) -> dict[str, Network]:
    """Each graph of the hub's model `name`, ready to run. `load` gives that model in torch."""
    if device != "cpu":
        model = load().requires_grad_(False).to(device)
        return {key: partial(graph.function, model) for key, graph in graphs.items()}

    def compile_all(folder: Path) -> None:
        model = load()
        for key, graph in graphs.items():
            progress("load models", 0.0)
            _compile(model, graph, folder / key)

    signatures = {key: (graph.shapes, graph.needs_float32) for key, graph in graphs.items()}
    origin = name, snapshot(name).name, [version(library) for library in _LIBRARIES]
    folder = cached_folder("networks", (_VERSION, origin, signatures, _processor()), compile_all)
    return {key: _Compiled(folder / key, graph) for key, graph in graphs.items()}
