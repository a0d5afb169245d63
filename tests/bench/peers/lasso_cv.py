"""A cross-validated lasso path in scikit-learn, on our folds and alphas."""

from typing import Any

import numpy as np
from numpy.typing import NDArray
from sklearn.linear_model import LassoCV, lasso_path
from sklearn.model_selection import PredefinedSplit
from sklearn.preprocessing import StandardScaler

Floats = NDArray[np.float64]


class LassoProblem:
    def __init__(self, problem: dict[str, Any]) -> None:
        table = np.loadtxt(problem["rows"].splitlines(), delimiter=",")
        self.x, self.y = table[:, :-1], table[:, -1]
        #: From the greatest to the least.
        self.alphas = np.array(problem["alphas"])
        self.folds = list(PredefinedSplit(problem["folds"]).split())

    def lasso_cv(self) -> Any:
        """What is timed. It does less than we do: it standardises once, and stops at its usual tolerance."""
        alphas = self.alphas / (2 * len(self.folds[0][0]))
        return LassoCV(alphas=alphas, cv=self.folds).fit(StandardScaler().fit_transform(self.x), self.y)

    def squared_errors(self, kept: Any, held_out: Any) -> Floats:
        """The same solver, standardised within the fold and run until it has converged."""
        scaler, centre = StandardScaler().fit(self.x[kept]), self.y[kept].mean()
        inputs, alphas = scaler.transform(self.x[kept]), self.alphas / (2 * len(kept))
        weights = lasso_path(inputs, self.y[kept] - centre, alphas=alphas, tol=1e-13, max_iter=10**6)[1]
        errors: Floats = centre + scaler.transform(self.x[held_out]) @ weights - self.y[held_out, None]
        return errors**2

    def answers(self) -> dict[str, list[float]]:
        """The cross-validated RMSE at each alpha, in both ways."""
        converged = np.vstack([self.squared_errors(*fold) for fold in self.folds]).mean(axis=0)
        timed = self.lasso_cv().mse_path_.mean(axis=1)
        return {"timed": np.sqrt(timed).tolist(), "converged": np.sqrt(converged).tolist()}
