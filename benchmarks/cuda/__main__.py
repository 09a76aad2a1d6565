"""Check and time every kernel on a GPU against the CPU. It needs torch and numpy alone, and downloads nothing.

python -m benchmarks.cuda [--device cuda:0]

Exits with 1 if the two differ or an answer is wrong, and with 3 if there is no such device.
"""

from __future__ import annotations

import argparse
import math
import sys
import time

import torch

from benchmarks.cuda.kernels import AGREEING, ANSWERS, Run, agreement

ZOOM, REPEATS = 6, 3


def timed(run: Run) -> tuple[list[torch.Tensor], float]:
    """Its results, and the least wall time of a few runs after one that warms up. Copying back waits for the device."""
    seconds = []
    for _ in range(1 + REPEATS):
        began = time.perf_counter()
        results = run()
        results[-1].cpu()
        seconds.append(time.perf_counter() - began)
    return results, min(seconds[1:])


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("--device", default="cuda", help="cpu tries the command itself")
    device, sound = parser.parse_args().device, True
    if device != "cpu" and not torch.cuda.is_available():
        print("torch finds no CUDA device", file=sys.stderr)
        return 3
    name = "the same" if device == "cpu" else torch.cuda.get_device_name(device)
    print(f"{torch.get_num_threads()} CPU threads against {name}")
    print("| Kernel | CPU, ms | Device, ms | Ratio | Same | Right |\n|---|---|---|---|---|---|")
    for kernel, answer in ANSWERS.items():
        (expected, on_cpu), (found, on_device) = (timed(kernel(each, ZOOM)) for each in ("cpu", device))
        same = agreement(expected, found)
        is_right = answer is None or math.isclose(found[0].median().item(), answer, rel_tol=0.03)
        times = f"{1000 * on_cpu:.0f} | {1000 * on_device:.1f} | {on_cpu / on_device:.1f}"
        print(f"| {kernel.__name__} | {times} | {same:.2%} | {'yes' if is_right else 'no'} |", flush=True)
        sound &= is_right and same > AGREEING
    return int(not sound)


if __name__ == "__main__":
    sys.exit(main())
