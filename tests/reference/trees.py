"""Writes trees.json: scikit-learn's trees, forests, boosting and nearest neighbours, and Bayes errors."""

import json
from pathlib import Path
from typing import Any

import numpy as np
from numpy.typing import NDArray
from scipy import integrate, stats
from sklearn.datasets import make_moons
from sklearn.ensemble import GradientBoostingRegressor, RandomForestRegressor
from sklearn.neighbors import KNeighborsRegressor
from sklearn.tree import DecisionTreeClassifier, DecisionTreeRegressor

Array = NDArray[np.float64]
generator = np.random.default_rng(0)


def single(values: Array) -> Array:
    """scikit-learn's trees round their inputs to 32 bits."""
    return values.astype(np.float32).astype(np.float64)


def forest(x: Array, y: Array, at: Array, depth: int) -> dict[str, Any]:
    model = RandomForestRegressor(25, max_depth=depth, oob_score=True, random_state=0).fit(x, y)
    first_three = np.mean([tree.predict(at) for tree in model.estimators_[:3]], axis=0)
    return {
        "depth": depth,
        "resamples": [rows.tolist() for rows in model.estimators_samples_],
        "f": [*first_three, *model.predict(at)],
        "oob": np.sqrt(np.mean((model.oob_prediction_ - y) ** 2)),
    }


def boosting(x: Array, y: Array, at: Array, rate: float, depth: int, rounds: list[int]) -> dict[str, Any]:
    model = GradientBoostingRegressor(n_estimators=rounds[-1], learning_rate=rate, max_depth=depth).fit(x, y)
    stages = [np.full(len(at), y.mean()), *model.staged_predict(at)]
    return {
        "rate": rate,
        "depth": depth,
        "rounds": rounds,
        "f": [f for count in rounds for f in stages[count]],
    }


def on_line(places: Array, has_repeats: bool) -> dict[str, Any]:
    x = single(places)[:, None]
    y = np.sin(2 * np.pi * x[:, 0]) + generator.normal(0, 0.3, len(x))
    at = single(generator.uniform(-0.1, 1.1, (30, 1)))
    ks = [1, 2, 7, len(x)]
    nearest = {"k": ks, "f": [f for k in ks for f in KNeighborsRegressor(k).fit(x, y).predict(at)]}
    return {
        "x": x[:, 0].tolist(),
        "y": y.tolist(),
        "at": at[:, 0].tolist(),
        "tree": [
            {"depth": depth, "f": DecisionTreeRegressor(max_depth=depth).fit(x, y).predict(at).tolist()}
            for depth in (1, 2, 3, 6, 12)
        ],
        "forest": [forest(x, y, at, depth) for depth in (2, 12)],
        "boosting": [boosting(x, y, at, 0.3, 1, [0, 1, 30, 600]), boosting(x, y, at, 0.05, 3, [5, 100])],
        # Among tied rows, scikit-learn takes the first.
        "knn": [] if has_repeats else [nearest],
    }


def in_plane() -> dict[str, Any]:
    points, classes = make_moons(150, noise=0.35, random_state=1)
    points = single(points)
    places = single(generator.uniform(points.min(axis=0), points.max(axis=0), (100, 2)))
    cases = []
    for depth, rows in [(1, np.arange(150)), (3, np.arange(150)), (6, generator.integers(150, size=150))]:
        trees = [DecisionTreeClassifier(max_depth=depth, random_state=state) for state in range(40)]
        answers = np.array(
            [tree.fit(points[rows], classes[rows]).predict_proba(places)[:, 1] for tree in trees]
        )
        # Between equally good splits, scikit-learn chooses at random.
        agreed = np.ptp(answers, axis=0) == 0
        cases.append(
            {
                "depth": depth,
                "rows": rows.tolist(),
                "places": places[agreed].ravel().tolist(),
                "probabilities": answers[0, agreed].tolist(),
            }
        )
    return {"points": points.ravel().tolist(), "classes": classes.tolist(), "cases": cases}


def bayes_error(pattern: str, noise: float) -> float:
    if pattern == "xor":
        crosses = integrate.quad(lambda distance: stats.norm.cdf(-distance / noise) / 2, 0, 2)[0]
        return float(2 * crosses * (1 - crosses))
    t = (np.arange(20_000) + 0.5) / 20_000
    turns = 0.15 + 1.1 * np.sqrt(t)
    arm = 2.8 * turns * np.exp(2j * np.pi * turns)
    curves = {
        "moons": [np.exp(1j * np.pi * t), 1 + 0.5j - np.exp(1j * np.pi * t)],
        "circles": [1.5 * np.exp(2j * np.pi * t), 0.6 * np.exp(2j * np.pi * t)],
        "spiral": [-arm, arm],
    }[pattern]
    axis, step = np.linspace(-4 - 5 * noise, 4 + 5 * noise, 1001, retstep=True)
    zero, one = (
        stats.norm.pdf(axis[:, None], curve.real, noise)
        @ stats.norm.pdf(axis, curve.imag[:, None], noise)
        / len(t)
        for curve in curves
    )
    return float(np.minimum(zero, one).sum() * step**2 / 2)


reference = {
    "line": [
        on_line(generator.uniform(0, 1, 40), False),
        on_line(generator.integers(17, size=60) / 16, True),
    ],
    "plane": in_plane(),
    "bayes": [
        {"data": pattern, "noise": noise, "error": bayes_error(pattern, noise)}
        for pattern in ("moons", "circles", "spiral", "xor")
        for noise in (0.1, 0.3, 1.0)
    ],
}
Path(__file__).with_suffix(".json").write_text(json.dumps(reference) + "\n")
