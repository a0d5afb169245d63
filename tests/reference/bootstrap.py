"""Writes bootstrap.json: SciPy's percentile bootstrap of five statistics, and their true values."""

import json
from collections.abc import Callable
from pathlib import Path
from typing import Any

import numpy as np
from scipy import integrate, optimize, special, stats

RESAMPLES = 60
WIDTH = 2.0
STATISTICS: dict[str, Callable[[Any, Any], Any]] = {
    "mean": lambda x, y: np.mean(y),
    "median": lambda x, y: np.median(y),
    "max": lambda x, y: np.max(y),
    "slope": lambda x, y: stats.linregress(x, y).slope,
    "correlation": lambda x, y: stats.pearsonr(x, y).statistic,
}


def bootstrap(count: int, statistic: Callable[[Any], Any]) -> Any:
    """Resamples the row numbers, in the same way at every call."""
    return stats.bootstrap(
        (np.arange(count),), statistic, n_resamples=RESAMPLES, method="percentile", vectorized=False, rng=1
    )


def sample(x: Any, y: Any) -> dict[str, Any]:
    def results(statistic: Callable[[Any, Any], Any]) -> list[float]:
        found = bootstrap(len(x), lambda rows: statistic(x[rows], y[rows]))
        return [statistic(x, y), found.standard_error, *found.confidence_interval]

    resamples = bootstrap(len(x), lambda rows: 1.0 * rows).bootstrap_distribution.T.astype(int)
    found = {name: results(statistic) for name, statistic in STATISTICS.items()}
    return {"x": x.tolist(), "y": y.tolist(), "resamples": resamples.tolist(), **found}


def curve(x: Any) -> Any:
    return np.sin(3 * x) + x * x / 4


def average(function: Callable[[float], float]) -> float:
    return float(integrate.quad(function, 0, WIDTH, limit=500)[0] / WIDTH)


def population(noise: float) -> dict[str, float | None]:
    mean = average(curve)
    covariance = average(lambda x: (x - WIDTH / 2) * curve(x))
    variance_x = WIDTH**2 / 12
    variance_y = average(lambda x: (curve(x) - mean) ** 2) + noise**2
    if noise > 0:
        median = optimize.brentq(
            lambda m: average(lambda x: special.ndtr((m - curve(x)) / noise)) - 0.5, -2, 2
        )
        peak = None
    else:
        median = np.median(curve(np.linspace(0, WIDTH, 10_000_001)))
        peak = -optimize.minimize_scalar(lambda x: -curve(x), bracket=(0, 0.5, 1)).fun
    return {
        "noise": noise,
        "mean": mean,
        "median": median,
        "max": peak,
        "slope": covariance / variance_x,
        "correlation": covariance / np.sqrt(variance_x * variance_y),
    }


generator = np.random.default_rng(0)
places = generator.uniform(-1, 1, 15)
reference = {
    "samples": [
        sample(places, places + generator.exponential(size=15)),
        # An even count, with ties, far from 0.
        sample(1.7e9 + generator.integers(9, size=12), 1e6 + generator.integers(6, size=12)),
    ],
    "populations": [population(noise) for noise in (0.0, 0.01, 0.3, 2.0)],
}
Path(__file__).with_suffix(".json").write_text(json.dumps(reference) + "\n")
