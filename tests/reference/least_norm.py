#!/usr/bin/env python3
"""Writes least-norm.json: least-L2 and ridge fits by NumPy, and least-L1 solutions by SciPy."""

import json
from pathlib import Path

import numpy as np
from numpy.typing import NDArray
from scipy.optimize import linprog

Array = NDArray[np.float64]


def design(basis: str, z: Array, count: int) -> Array:
    if basis == "legendre":
        return np.asarray(np.polynomial.legendre.legvander(z, count - 1), dtype=np.float64)
    j = np.arange(count)
    if basis == "monomial":
        return np.asarray(z[:, None] ** j)
    t = (j + 1) // 2 * np.pi / 3
    waves = np.where(j % 2 == 1, np.sin(np.outer(z, t)), np.cos(np.outer(z, t)))
    return np.asarray(waves / np.sqrt(1 + (t / 3) ** 2))


def ridge(a: Array, y: Array, alpha: float) -> Array:
    u, s, vt = np.linalg.svd(a, full_matrices=False)
    return np.asarray(vt.T @ (s / (s**2 + alpha) * (u.T @ y)))


def curves(rng: np.random.Generator) -> dict[str, object]:
    # Wholly random points leave NumPy itself without correct digits at the threshold.
    z = (np.linspace(-0.96, 0.96, 20) + rng.uniform(-0.04, 0.04, 20)).round(4)
    y = (np.sin(np.pi * z) + rng.normal(0, 0.2, 20)).round(4)
    at = np.linspace(-1, 1, 9)
    fits = []
    for basis in ("legendre", "fourier", "monomial"):
        for alpha in (0.0, 1e-6, 0.1):
            for count in (1, 6, 19, 20, 21, 60, 1000):
                a = design(basis, z, count)
                w = ridge(a, y, alpha)
                case = {"basis": basis, "alpha": alpha, "count": count, "condition": np.linalg.cond(a)}
                f = (design(basis, at, count) @ w).tolist()
                fits.append({**case, "f": f, "norm": np.linalg.norm(w), "train": np.mean((a @ w - y) ** 2)})
    return {"z": z.tolist(), "y": y.tolist(), "at": at.tolist(), "fits": fits}


def system(rng: np.random.Generator, equations: int, weights: int, nonzero: int) -> dict[str, object]:
    a = rng.normal(size=(equations, weights)).round(2)
    y = a[:, :nonzero] @ rng.normal(size=nonzero)
    parts = linprog(np.ones(2 * weights), A_eq=np.hstack([a, -a]), b_eq=y).x
    l1, l2 = parts[:weights] - parts[weights:], np.linalg.lstsq(a, y)[0]
    return {"rows": a.tolist(), "y": y.tolist(), "l1": l1.tolist(), "l2": l2.tolist()}


def main() -> None:
    rng = np.random.default_rng(0)
    # L1 recovers the sparse weights of some, which makes the programme degenerate, and not of others.
    shapes = [(1, 2, 2), (40, 100, 5), (12, 100, 5), (20, 40, 20), (15, 30, 1), (10, 10, 10)]
    cases = {"curves": curves(rng), "systems": [system(rng, *shape) for shape in shapes]}
    (Path(__file__).parent / "least-norm.json").write_text(json.dumps(cases, separators=(",", ":")) + "\n")


if __name__ == "__main__":
    main()
