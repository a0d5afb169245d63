"""Writes classifiers.json: scikit-learn's nearest neighbours and logistic regression on two moons."""

import json
from pathlib import Path
from typing import Any

import numpy as np
from sklearn.datasets import make_moons
from sklearn.linear_model import LogisticRegression
from sklearn.model_selection import PredefinedSplit, cross_val_predict
from sklearn.neighbors import KNeighborsClassifier
from sklearn.preprocessing import MinMaxScaler, PolynomialFeatures

ROWS = 60
FOLDS = 5

generator = np.random.default_rng(0)
points, classes = make_moons(ROWS, noise=0.35, random_state=0)
places = generator.uniform(points.min(axis=0), points.max(axis=0), (25, 2))
scaler = MinMaxScaler((-1, 1)).fit(points)


def neighbours(k: int, is_resampled: bool) -> dict[str, Any]:
    rows = generator.integers(ROWS, size=ROWS) if is_resampled else np.arange(ROWS)
    model = KNeighborsClassifier(k).fit(points[rows], classes[rows])
    return {
        "k": k,
        "counts": np.bincount(rows, minlength=ROWS).tolist(),
        "probabilities": model.predict_proba(places)[:, 1].tolist(),
    }


def logistic(degree: int, alpha: float) -> dict[str, Any]:
    monomials = PolynomialFeatures(degree, include_bias=False)
    inverse = 1 / alpha if alpha > 0 else np.inf
    model = LogisticRegression(C=inverse, solver="newton-cholesky", tol=1e-14, max_iter=1000)
    model.fit(monomials.fit_transform(scaler.transform(points)), classes)
    probabilities = model.predict_proba(monomials.transform(scaler.transform(places)))
    return {"degree": degree, "alpha": alpha, "probabilities": probabilities[:, 1].tolist()}


def errors(k: int) -> dict[str, Any]:
    # The rows are dealt into the folds in turn: by class, then x, then y.
    folds = np.empty(ROWS, dtype=int)
    folds[np.lexsort((points[:, 1], points[:, 0], classes))] = np.arange(ROWS) % FOLDS
    model = KNeighborsClassifier(k)
    held_out = cross_val_predict(model, points, classes, cv=PredefinedSplit(folds))
    return {
        "k": k,
        "train": 1 - model.fit(points, classes).score(points, classes),
        "test": np.mean(held_out != classes),
    }


FITS = [(1, 0.0), (2, 0.0), (1, 10.0), (3, 1e-3), (6, 0.1), (10, 1e-3), (10, 1e-5)]
reference = {
    "points": points.ravel().tolist(),
    "classes": classes.tolist(),
    "places": places.ravel().tolist(),
    "scaled_points": scaler.transform(points).ravel().tolist(),
    "scaled_places": scaler.transform(places).ravel().tolist(),
    "neighbours": [neighbours(k, is_resampled) for is_resampled in (False, True) for k in (1, 4, 15, 60)],
    "logistic": [logistic(degree, alpha) for degree, alpha in FITS],
    "errors": [errors(k) for k in (1, 4, 15)],
}
Path(__file__).with_suffix(".json").write_text(json.dumps(reference) + "\n")
