"""Each kernel on CUDA against the CPU. Needs only torch, numpy and pytest: pytest tests/test_cuda.py"""

import subprocess
import sys
from pathlib import Path

import pytest
import torch

from benchmarks.cuda.kernels import AGREEING, ANSWERS, agreement


@pytest.mark.cuda
@pytest.mark.skipif(not torch.cuda.is_available(), reason="torch finds no CUDA device")
@pytest.mark.parametrize("kernel", ANSWERS)
def test_a_kernel_gives_on_cuda_what_it_gives_on_the_cpu(kernel):
    found = kernel("cuda", 1)()
    assert all(result.device.type == "cuda" for result in found)
    assert agreement(kernel("cpu", 1)(), found) > AGREEING


@pytest.mark.parametrize("kernel", [kernel for kernel, answer in ANSWERS.items() if answer])
def test_the_cases_have_their_known_answers_on_the_cpu(kernel):
    assert kernel("cpu", 1)()[0].median() == pytest.approx(ANSWERS[kernel], rel=0.02)


@pytest.mark.parametrize("kernel", ANSWERS)
def test_a_kernel_makes_its_tensors_on_the_device_of_its_arguments(kernel):
    """Without a GPU: a tensor that is made on the default device is then one that cannot be computed with."""
    with torch.device("meta"):
        assert all(result.device.type == "cpu" for result in kernel("cpu", 1)())


def test_the_kernels_import_only_torch_and_numpy():
    code = (
        "import sys, numpy, torch, torch.nn.functional; before = set(sys.modules)\n"
        "import vipscene_core.perception.fit.solver\n"
        "import vipscene_core.assembly.retrieval.icp, vipscene_core.assembly.refinement.losses\n"
        "import vipscene_core.reconstruction.dense.stereo, vipscene_core.reconstruction.dense.planar_filter\n"
        "print(*{name.split('.')[0] for name in set(sys.modules) - before} - sys.stdlib_module_names)"
    )
    ran = subprocess.run([sys.executable, "-c", code], capture_output=True, text=True, cwd=Path(__file__).parents[1])
    assert ran.stdout.split() == ["vipscene_core"], ran.stderr
