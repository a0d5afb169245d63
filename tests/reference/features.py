"""Writes features.json: scikit-learn's ridge, lasso and screened nearest neighbour. Needs scikit-learn."""

import json
from pathlib import Path
from typing import Any

import numpy as np
from numpy.typing import NDArray
from sklearn.datasets import load_diabetes
from sklearn.feature_selection import SelectKBest
from sklearn.linear_model import Lasso, LinearRegression, Ridge
from sklearn.model_selection import KFold
from sklearn.neighbors import KNeighborsClassifier
from sklearn.pipeline import make_pipeline
from sklearn.preprocessing import StandardScaler

Floats = NDArray[np.float64]
random = np.random.default_rng(0)


def fitted(penalty: str, alpha: float, x: Floats, y: Floats) -> Any:
    if alpha == 0:
        model = LinearRegression()
    elif penalty == "ridge":
        model = Ridge(alpha, solver="svd")
    else:
        model = Lasso(alpha / (2 * len(y)), tol=1e-14, max_iter=10_000_000)
    return make_pipeline(StandardScaler(), model).fit(x, y)


def fit(penalty: str, alpha: float, x: Floats, y: Floats) -> dict[str, Any]:
    whole = fitted(penalty, alpha, x, y)
    return {
        "alpha": alpha,
        "weights": whole[-1].coef_.tolist(),
        "train_rmse": np.sqrt(np.mean((whole.predict(x) - y) ** 2)),
        "fold_mse": [
            np.mean((fitted(penalty, alpha, x[kept], y[kept]).predict(x[held]) - y[held]) ** 2)
            for kept, held in KFold(4).split(x)
        ],
    }


def fits(x: Floats, y: Floats, ridge: list[float], lasso: list[float]) -> dict[str, Any]:
    return {
        "ridge": [fit("ridge", alpha, x, y) for alpha in ridge],
        "lasso": [fit("lasso", alpha, x, y) for alpha in lasso],
    }


def inputs(rows: int, count: int) -> Floats:
    """Correlated, and each in its own units."""
    x = random.normal(size=(rows, count)) + random.normal(size=(rows, 1))
    return np.round(x * random.uniform(0.5, 20, count) + random.uniform(-50, 50, count), 2)


def case(x: Floats) -> dict[str, Any]:
    y = np.round(StandardScaler().fit_transform(x)[:, :4] @ [3, 1, -2, 1] + random.normal(size=len(x)), 3)
    return {"columns": [*x.T.tolist(), y.tolist()], **fits(x, y, [0, 0.01, 3, 500], [0.5, 5, 40, 1000])}


def screening() -> dict[str, Any]:
    x, labels = np.round(random.normal(size=(22, 40)), 3), random.permutation(22) % 2

    def mistakes(count: int, seen: Any, kept: Any, held: Any) -> int:
        chosen = SelectKBest(k=count).fit(x[seen], labels[seen]).transform(x)
        model = KNeighborsClassifier(1).fit(chosen[kept], labels[kept])
        return int(np.sum(model.predict(chosen[held]) != labels[held]))

    folds = list(KFold(4).split(x))
    return {
        "inputs": x.T.tolist(),
        "labels": labels.tolist(),
        "wrong": [[mistakes(m, slice(None), kept, held) for m in range(1, 9)] for kept, held in folds],
        "right": [[mistakes(m, kept, kept, held) for m in range(1, 9)] for kept, held in folds],
    }


twins, rare = inputs(30, 5), inputs(30, 5)
twins[:, 1] = twins[:, 0]
# Constant in the training rows of the first fold.
rare[:, 2] = np.arange(30) < 2
diabetes_x, diabetes_y = load_diabetes(scaled=False, return_X_y=True)
reference = {
    "tall": case(inputs(70, 6)),
    "wide": case(inputs(18, 30)),
    "twins": case(twins),
    "rare": case(rare),
    "diabetes": fits(diabetes_x, diabetes_y, [0, 1, 1000], [0, 50, 1000, 20_000]),
    "screening": screening(),
}
Path(__file__).with_suffix(".json").write_text(json.dumps(reference, separators=(",", ":")) + "\n")
