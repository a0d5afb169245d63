#!/usr/bin/env python3
"""Writes regularisers.json. Needs NumPy, SciPy, scikit-learn and mpmath."""

import json
from collections.abc import Iterator
from functools import partial
from itertools import product
from pathlib import Path
from typing import Any

import numpy as np
from mpmath import eigsy, exp, lu_solve, matrix, mp, mpf
from numpy.typing import NDArray
from scipy.interpolate import make_smoothing_spline
from scipy.optimize import linprog
from sklearn.gaussian_process.kernels import RBF, DotProduct, Matern
from sklearn.kernel_ridge import KernelRidge
from sklearn.linear_model import Lasso, Ridge

Array = NDArray[np.float64]
Case = dict[str, Any]

mp.dps = 250
HERE = Path(__file__).parent
AT = np.linspace(-1, 1, 12)


def data_sets() -> dict[str, tuple[Array, Array]]:
    rng = np.random.default_rng(0)
    years, paces = np.loadtxt(HERE / "../../assets/data/olympic-marathon.csv", delimiter=",", skiprows=1).T
    xs = {
        "repeated": rng.choice(rng.uniform(10, 50, 18).round(1), 30),
        "even": np.arange(60.0),
        "random": rng.uniform(-1, 1, 45).round(4),
        "one far point": np.array([*range(29), 200.0]),
    }
    noisy = {
        name: (x, (2 + np.sin(3 * scaled(x)) + rng.normal(0, 0.3, len(x))).round(3)) for name, x in xs.items()
    }
    return {"marathon": (years[:27], paces[:27]), **noisy}


def scaled(x: Array) -> Array:
    return np.asarray(2 * (x - x.min()) / (x.max() - x.min()) - 1)


def exact_z(x: Array) -> list[Any]:
    low, high = mpf(x.min()), mpf(x.max())
    return [2 * (mpf(value) - low) / (high - low) - 1 for value in x]


def eigenvalues(x: Array, degree: int, free: bool) -> list[float]:
    z = exact_z(x)
    columns = [[value**j for value in z] for j in range(free, degree + 1)]
    if free:
        columns = [[value - mean for value in c] for c, mean in ((c, sum(c) / len(z)) for c in columns)]
    values = eigsy(matrix(columns) * matrix(columns).T, eigvals_only=True)
    return [float(value) if value > 1e-140 else 0.0 for value in sorted(values, reverse=True)]


def linear_models(x: Array, y: Array) -> Iterator[Case]:
    for degree, alpha, free in product((3, 9), (0.01, 0.5, 20.0), (False, True)):
        design = np.vander(scaled(x), degree + 1, increasing=True)[:, int(free) :]
        # scikit-learn's lasso divides the squared error by 2n.
        lasso = Lasso(alpha / (2 * len(x)), fit_intercept=free, tol=1e-14, max_iter=10**7)
        case: Case = {"degree": degree, "alpha": alpha, "free": free}
        for name, model in (("ridge", Ridge(alpha, fit_intercept=free, solver="svd")), ("lasso", lasso)):
            model.fit(design, y)
            case[name] = [float(model.intercept_)] * free + model.coef_.tolist()
        yield case


def least_l1(x: Array, y: Array, degree: int) -> list[float]:
    design = np.vander(scaled(x), degree + 1, increasing=True)
    parts = linprog(np.ones(2 * degree + 2), A_eq=np.hstack([design, -design]), b_eq=y).x
    return list(parts[: degree + 1] - parts[degree + 1 :])


def spline(z: Array, y: Array, alpha: float) -> Any:
    """SciPy needs distinct x, so repeats become one weighted mean."""
    knots, group, counts = np.unique(z, return_inverse=True, return_counts=True)
    return make_smoothing_spline(knots, np.bincount(group, y) / counts, w=counts, lam=alpha)


def splines(x: Array, y: Array) -> Iterator[Case]:
    for alpha in (0.0, 1e-6, 1e-2, 10.0):
        z = scaled(x)
        freedom = sum(float(spline(z, unit, alpha)(z[i])) for i, unit in enumerate(np.eye(len(z))))
        yield {"alpha": alpha, "f": spline(z, y, alpha)(AT).tolist(), "freedom": freedom}


def kernel_predictions(kernel: Any, alpha: float, centred: bool, z: Array, y: Array, at: Array) -> Any:
    offset = y.mean() * centred
    model = KernelRidge(alpha, kernel="precomputed").fit(kernel(z), y - offset)
    return offset + model.predict(kernel(at, z))


def kernel_fits(x: Array, y: Array) -> Iterator[Case]:
    kernels = {
        "rbf": RBF(0.4),
        **{f"matern {nu}": Matern(0.4, nu=nu) for nu in (0.5, 1.5, 2.5)},
        "polynomial": DotProduct(1.0) ** 5,
    }
    z = scaled(x)[:, None]
    for (name, kernel), alpha, centred in product(kernels.items(), (1e-4, 2.0), (False, True)):
        predict = partial(kernel_predictions, kernel, alpha, centred)
        missed = [y[i] - predict(np.delete(z, i, 0), np.delete(y, i), z[[i]])[0] for i in range(len(y))]
        freedom = sum(predict(z, unit, z[[i]])[0] for i, unit in enumerate(np.eye(len(y))))
        f, loo = predict(z, y, AT[:, None]).tolist(), np.sqrt(np.mean(np.square(missed)))
        yield {"kernel": name, "alpha": alpha, "centred": centred, "f": f, "loo": loo, "freedom": freedom}


def rbf_interpolants(x: Array, y: Array) -> Iterator[Case]:
    knots, group, counts = np.unique(x, return_inverse=True, return_counts=True)
    means, z = np.bincount(group, y) / counts, exact_z(knots)
    for length in (0.1, 0.2, 0.3, 0.4, 1.0, 10.0):
        rows = [[exp(-(((mpf(a) - b) / length) ** 2) / 2) for b in z] for a in [*z, *AT]]
        values = matrix(rows[len(z) :]) * lu_solve(matrix(rows[: len(z)]), matrix(means.tolist()))
        yield {"length": length, "f": [float(value) for value in values]}


def main() -> None:
    data = data_sets()
    spectra = [
        {"data": name, "degree": degree, "free": free, "eigenvalues": eigenvalues(x, degree, free)}
        for name, (x, _) in data.items()
        for degree, free in ((26, False), (33, True), (40, False))
    ]
    sections: dict[str, list[Case]] = {"spectra": spectra}
    for section, cases in (("linear", linear_models), ("splines", splines), ("kernels", kernel_fits)):
        sections[section] = [
            {"data": n, **case} for n in ("marathon", "repeated") for case in cases(*data[n])
        ]
    sections["rbf_interpolants"] = [
        {"data": n, **case} for n in ("marathon", "repeated", "random") for case in rbf_interpolants(*data[n])
    ]
    x, y = (values[:6] for values in data["random"])
    sections["least_l1"] = [{"x": x.tolist(), "y": y.tolist(), "degree": 12, "weights": least_l1(x, y, 12)}]
    sections["data"] = [{"name": name, "x": x.tolist(), "y": y.tolist()} for name, (x, y) in data.items()]
    body = ",\n".join(
        f'"{name}": [\n' + ",\n".join(map(json.dumps, cases)) + "\n]" for name, cases in sections.items()
    )
    (HERE / "regularisers.json").write_text(f"{{\n{body}\n}}\n")


if __name__ == "__main__":
    main()
