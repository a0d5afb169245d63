#!/usr/bin/env python3
"""Writes foundations.json: references for the basis, risk, validation and bias-variance labs.

Needs NumPy, SciPy and scikit-learn.
"""

import json
from collections.abc import Callable
from pathlib import Path
from typing import Any

import numpy as np
from numpy.polynomial import Legendre
from numpy.polynomial.polynomial import polyvander
from numpy.typing import NDArray
from scipy import integrate, stats
from sklearn import model_selection
from sklearn.linear_model import LinearRegression, Ridge

Array = NDArray[np.float64]
Case = dict[str, Any]
HERE = Path(__file__).parent
TRUTHS: dict[str, Callable[[float], float]] = {
    "sine": lambda x: float(np.sin(np.pi * x)),
    "runge": lambda x: 1 / (1 + 25 * x * x),
    "step": lambda x: -1.0 if x < 0 else 1.0,
}
NOISE = 0.3


def rescaled(x: Array) -> Array:
    return np.asarray(2 * (x - x.min()) / (x.max() - x.min()) - 1)


def average(f: Callable[[float], float]) -> float:
    return float(integrate.quad(f, -1, 1, points=[0], epsabs=1e-13, epsrel=1e-11, limit=200)[0] / 2)


def basis_fits(x: Array, y: Array) -> Case:
    z = rescaled(x)
    columns = {
        "polynomial": [z, z**2, z**3, z**4],
        "radial": [np.exp(-8 * (z - centre) ** 2) for centre in (-0.75, -0.25, 0.25, 0.75)],
        "fourier": [wave(k * np.pi * z) for k in (1, 2) for wave in (np.sin, np.cos)],
        "relu": [np.maximum(0, z - knot) for knot in (-1, -0.5, 0, 0.5)],
    }
    designs = {name: np.column_stack(functions) for name, functions in columns.items()}
    return {
        name: LinearRegression().fit(design, y).predict(design).tolist() for name, design in designs.items()
    }


def best_polynomial(name: str, degree: int) -> Case:
    truth = TRUTHS[name]

    def coefficient(j: int) -> float:
        return (2 * j + 1) * average(lambda x: truth(x) * Legendre.basis(j)(x))

    best = Legendre([coefficient(j) for j in range(degree + 1)])

    def moment(power: int) -> float:
        return average(lambda x: stats.norm(best(x) - truth(x), NOISE).moment(power))

    risk = moment(2)
    return {"data": name, "degree": degree, "risk": risk, "deviation": (moment(4) - risk**2) ** 0.5}


def cross_validation(x: Array, y: Array, order: list[int], degree: int, alpha: float, free: bool) -> Case:
    design, y = polyvander(rescaled(x), degree)[order, int(free) :], y[order]
    model = (
        Ridge(alpha, fit_intercept=free, solver="svd")
        if alpha
        else LinearRegression(fit_intercept=free, tol=1e-14)
    )

    def losses(folds: Any) -> Array:
        return np.asarray((model_selection.cross_val_predict(model, design, y, cv=folds) - y) ** 2)

    kept, held, kept_y, held_y = model_selection.train_test_split(design, y, test_size=0.25, shuffle=False)
    return {
        "degree": degree,
        "alpha": alpha,
        "free": free,
        "k_fold": [losses(model_selection.KFold(k)).mean() ** 0.5 for k in (2, 5, 10)],
        "hold_out": np.mean((model.fit(kept, kept_y).predict(held) - held_y) ** 2) ** 0.5,
        "losses": losses(model_selection.LeaveOneOut())[np.argsort(order)].tolist(),
    }


def validation(x: Array, y: Array, order: list[int]) -> Case:
    models = [(2, 0.0, True), (7, 0.0, True), (9, 1e-3, True), (20, 0.1, False)]
    cases = [cross_validation(x, y, order, *model) for model in models]
    gaps = np.subtract(cases[1]["losses"], cases[0]["losses"])
    return {
        "x": x.tolist(),
        "y": y.tolist(),
        "order": order,
        "models": cases,
        "difference": [gaps.mean(), stats.sem(gaps)],
    }


def decomposition(name: str, degree: int, alpha: float) -> Case:
    """Exact, from the smoother matrix of 30 evenly spaced points."""
    truth, x = TRUTHS[name], np.linspace(-1, 1, 30)
    penalty = alpha**0.5 * np.eye(degree + 1)[1:]
    to_weights = np.linalg.pinv(np.vstack([polyvander(x, degree), penalty]))[:, :30]
    clean = np.array([truth(v) for v in x])

    def smoother(at: float) -> Array:
        return np.asarray(polyvander(at, degree)[0] @ to_weights)

    bias2 = average(lambda at: float(smoother(at) @ clean - truth(at)) ** 2)
    variance = NOISE**2 * average(lambda at: float(smoother(at) @ smoother(at)))
    return {"data": name, "degree": degree, "alpha": alpha, "bias2": bias2, "variance": variance}


def main() -> None:
    years, paces = np.loadtxt(HERE / "../../assets/data/olympic-marathon.csv", delimiter=",", skiprows=1)[
        :27
    ].T
    rng = np.random.default_rng(0)
    repeated = rng.integers(0, 18, 43).astype(float)
    readings = np.round(np.sin(repeated / 3) + rng.normal(0, NOISE, 43), 3)
    reference = {
        "basis": basis_fits(years, paces),
        "risk": [best_polynomial(name, degree) for name in TRUTHS for degree in (1, 5)],
        "validation": [
            validation(years, paces, list(range(27))),
            validation(years, paces, rng.permutation(27).tolist()),
            validation(repeated, readings, rng.permutation(43).tolist()),
        ],
        "decomposition": [
            decomposition(name, *model) for name in TRUTHS for model in ((3, 0.0), (15, 0.0), (15, 0.01))
        ],
    }
    (HERE / "foundations.json").write_text(json.dumps(reference) + "\n")


if __name__ == "__main__":
    main()
