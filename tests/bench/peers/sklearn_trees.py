"""scikit-learn's trees on resamples, and its boosting at every round."""

from typing import Any

import numpy as np
from numpy.typing import NDArray
from sklearn.ensemble import GradientBoostingRegressor
from sklearn.tree import DecisionTreeRegressor

Floats = NDArray[np.float64]


class Trees:
    def __init__(self, problem: dict[str, Any]) -> None:
        """Does once all that no slider changes, outside the timing."""
        self.x, self.grid = (np.array(problem[name], dtype=np.float32)[:, None] for name in ("x", "grid"))
        self.y = np.array(problem["y"])
        self.counts = [np.bincount(rows, minlength=len(self.y)) for rows in problem["resamples"]]
        self.problem = problem

    def bootstrap(self) -> Floats:
        """As its own forests grow them: with counts as weights, and no checks of the input."""
        tree = DecisionTreeRegressor(max_depth=self.problem["depth"])
        fits = (tree.fit(self.x, self.y, counts.astype(float), check_input=False) for counts in self.counts)
        return np.array([fit.predict(self.grid, check_input=False) for fit in fits])

    def boosting(self) -> Floats:
        rounds, rate = self.problem["rounds"], self.problem["rate"]
        model = GradientBoostingRegressor(n_estimators=rounds, learning_rate=rate, max_depth=1)
        return np.array(list(model.fit(self.x, self.y).staged_predict(self.grid)))
