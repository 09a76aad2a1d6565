"""Compare the certificate with Gazebo Harmonic on the worlds and models under some folders.

python -m benchmarks.agreement FOLDER... --cache DIR

Each side says "does not load", "moves" (1 cm or 0.1 rad in 5 s) or "still". Nothing is fetched or built.
"""

from __future__ import annotations

import argparse
import sys
from collections import Counter
from pathlib import Path

from benchmarks.agreement.cases import find_cases, write_stock_models
from benchmarks.agreement.outcomes import STILL, TOO_SLOW, in_certificate, in_gazebo
from benchmarks.gazebo import find_gz


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("folders", nargs="+", type=Path)
    parser.add_argument("--cache", type=Path, required=True, help="keeps Gazebo's outcomes, so each file runs once")
    parser.add_argument("--every", type=int, default=3, help="take one model in this many")
    parser.add_argument("--gazebo-only", action="store_true", help="fill the cache, and compare nothing")
    options = parser.parse_args()
    gz, cache = find_gz() or sys.exit("Gazebo is not installed"), options.cache.resolve()
    stock = write_stock_models(cache / "stock")
    cases = [c for f in options.folders for c in find_cases(f.resolve(), stock, cache / "inserted", options.every)]
    counts: Counter[tuple[str, str, str]] = Counter()
    unseen: Counter[str] = Counter()
    print(f"{len(cases)} cases", flush=True)
    for case in cases:
        theirs = in_gazebo(case, gz, cache / "outcomes")
        if options.gazebo_only:
            continue
        if theirs.verdict == TOO_SLOW:
            print(f"{case.name}: left out, since Gazebo did not finish")
            continue
        ours = in_certificate(case)
        counts[case.kind, theirs.verdict, ours.verdict] += 1
        if ours.verdict != theirs.verdict:
            print(f"{case.name}\n  Gazebo: {theirs.verdict}. {theirs.detail:.300}")
            print(f"  ours: {ours.verdict}. {ours.detail:.300}", flush=True)
        elif ours.verdict == STILL and ours.unseen:
            unseen[ours.unseen] += 1
    for (kind, theirs_verdict, ours_verdict), count in sorted(counts.items()):
        print(f"{count:4} {kind}s: Gazebo {theirs_verdict}, ours {ours_verdict}")
    agreed = sum(count for (_, theirs_verdict, ours_verdict), count in counts.items() if theirs_verdict == ours_verdict)
    print(f"Agreement: {agreed} of {counts.total()}")
    print(f"Still for both, but not certified for what running cannot show: {dict(unseen)}")


if __name__ == "__main__":
    main()
