#!/usr/bin/env python3
"""Writes awkward-fits.json: exact fits to clustered, noiseless and far-offset data. Needs mpmath."""

import itertools
import json
import math
import random
from pathlib import Path

from exact_fit import exact_fit


def data_sets(rng: random.Random) -> dict[str, tuple[list[float], list[float]]]:
    def noisy(x: list[float]) -> tuple[list[float], list[float]]:
        return x, [round(math.sin(i / 5) + rng.gauss(0, 0.3), 3) for i in range(len(x))]

    even = [2 * i / 49 - 1 for i in range(50)]
    return {
        "noiseless": (even, [math.sin(math.pi * v) for v in even]),
        "random x": noisy(sorted(round(rng.uniform(-1, 1), 4) for _ in range(45))),
        "one far point": noisy([*range(24), 200]),
        "doubling": noisy([round(1.3**i, 3) for i in range(25)]),
        "timestamps": noisy([1.7e9 + 60 * i for i in range(35)]),
    }


def main() -> None:
    rng = random.Random(0)
    cases = []
    for name, (x, y) in data_sets(rng).items():
        at = [(a + b) / 2 for a, b in itertools.pairwise(x)][::2] + [(x[-2] + x[-1]) / 2, x[0], x[-1]]
        for rows in (None, rng.choices(range(len(x)), k=len(x))):
            for degree, alpha, intercept in (
                (15, 0.0, "free"),
                (30, 0.0, "penalised"),
                (40, 0.0, "free"),
                (40, 1e-12, "free"),
            ):
                f = exact_fit(x, y, degree, alpha, intercept, rows)
                case = {"name": name, "x": x, "y": y, "rows": rows, "degree": degree, "alpha": alpha}
                cases.append({**case, "intercept": intercept, "at": at, "f": [f(v) for v in at]})
    body = ",\n".join(json.dumps(case) for case in cases)
    (Path(__file__).parent / "awkward-fits.json").write_text(f"[\n{body}\n]\n")


if __name__ == "__main__":
    main()
