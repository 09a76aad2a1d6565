"""Our speed beside the peers', in one run: ratios, peak memory and each stage's time.

    make bench [BENCH_ARGS="kitchen icp --seed 7"]
    python -m benchmarks.peers [ROW ...] [--clip VIDEO] [--seed N] [--peers PYTHON]

Every piece of work runs in a process of its own with OMP_NUM_THREADS=1. Times are CPU-seconds of all its threads, but
for those that are marked as wall time, which is what counts on a GPU.
"""

from __future__ import annotations

import argparse
import tempfile
from pathlib import Path

from benchmarks.peers.rows import ROWS, Bench


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("rows", nargs="*", metavar="ROW", help=f"of {', '.join(ROWS)}; all by default")
    parser.add_argument("--clip", type=Path, help="by default examples/walkthrough.py renders one of 10 s")
    parser.add_argument("--seed", type=int, default=100, help="the first of those that the inputs are drawn from")
    parser.add_argument("--kitchens", type=int, default=10)
    parser.add_argument("--peers", default=".venv-peers/bin/python", help="the Python that has the peers")
    args = parser.parse_args()
    if unknown := sorted(set(args.rows) - set(ROWS)):
        parser.error(f"there is no row {unknown[0]}; choose from {', '.join(ROWS)}")
    with tempfile.TemporaryDirectory() as scratch:
        bench = Bench(Path(scratch), args.peers, args.seed, args.kitchens, args.clip)
        for name in args.rows or ROWS:
            print(f"\n{name}: {ROWS[name].__doc__}", flush=True)
            for line in ROWS[name](bench):
                print(f"  {line}", flush=True)


if __name__ == "__main__":
    main()
