import subprocess
import sys

import pytest
import torch
from skimage import data

from vipscene_core.networks.adapters import detr, sam, siglip
from vipscene_core.networks.hub import IMAGENET, pixels
from vipscene_core.networks.inference import networks
from vipscene_core.runtime.progress import silent


def photo(width, height):
    return pixels(data.coffee(), (width, height), IMAGENET, "cpu")


def checked(adapter):
    """Runs a compiled graph and returns torch's outputs, from which the compiled ones differ only by rounding."""
    compiled, model = networks(adapter.NAME, adapter._model, adapter.GRAPHS, "cpu", silent), adapter._model()

    @torch.inference_mode()
    def run(key, *inputs, within):
        exact = adapter.GRAPHS[key].function(model, *inputs)
        for ours, theirs in zip(compiled[key](*inputs), exact, strict=True):
            assert ours.shape == theirs.shape and (ours - theirs).norm() < within * theirs.norm()
        return exact

    return run


def test_compiled_detr_agrees_with_torch_at_sizes_that_it_was_not_traced_at():
    run = checked(detr)
    run("queries", photo(481, 321), within=0.1)
    run("queries", photo(200, 330), within=0.1)


def test_compiled_siglip_agrees_with_torch_for_any_number_of_patches_and_masks():
    run = checked(siglip)
    for columns, rows, masks in ((11, 11, 1), (14, 14, 5), (2, 9, 2)):
        [tokens] = run("tokens", photo(16 * columns, 16 * rows), within=0.08)
        run("pool", tokens, -torch.linspace(0, 9, masks * columns * rows).reshape(masks, -1), within=0.02)


@pytest.mark.parametrize("count", [1, 5])
def test_compiled_sam_agrees_with_torch_for_any_number_of_prompts(count):
    run = checked(sam)
    levels = run("image", photo(448, 448), within=0.06)
    corners = torch.linspace(20, 400, 4 * count).reshape(2, count, 2).transpose(0, 1)
    [boxes] = run("prompts", corners, torch.tensor([[2.0, 3.0]] * count), within=1e-4)
    [points] = run("prompts", corners[:, :1], torch.ones(count, 1), within=1e-4)
    run("box_masks", *levels, boxes, within=0.05)
    run("point_masks", *levels, points, within=0.05)


def test_a_later_run_imports_neither_transformers_nor_any_telemetry():
    detr.Detr("cpu", silent)
    script = (
        "import sys; from vipscene_core.networks.adapters import detr; detr.Detr('cpu', print);"
        "print([name for name in ('openvino', 'transformers', 'openvino_telemetry') if sys.modules.get(name)])"
    )
    assert subprocess.check_output([sys.executable, "-c", script], text=True).strip() == "['openvino']"
