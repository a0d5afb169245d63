"""Answers the benchmark's requests: a line of JSON, [name, argument], for a line of JSON."""

import base64
import json
import platform
import sys
import time
from collections.abc import Callable
from importlib.metadata import version
from typing import Any

from lasso_cv import LassoProblem
from matplotlib_lines import Lines
from scipy_fits import Fits
from sklearn_trees import Trees


def milliseconds(work: Callable[[], object]) -> float:
    start = time.perf_counter()
    work()
    return 1000 * (time.perf_counter() - start)


def packed(content: bytes) -> dict[str, str]:
    return {"base64": base64.b64encode(content).decode()}


class Requests:
    def versions(self) -> dict[str, str]:
        packages = {name: version(name) for name in ("numpy", "scipy", "matplotlib", "scikit-learn")}
        return {"python": platform.python_version(), **packages}

    def set_problem(self, problem: dict[str, Any]) -> None:
        self.fits = Fits(problem)

    def set_view(self, view: dict[str, Any]) -> None:
        self.lines = Lines(view)

    def curves(self, method: str) -> dict[str, str]:
        return packed(getattr(self.fits, method)().tobytes())

    def pixels(self) -> dict[str, str]:
        return packed(self.lines.pixels())

    def time_fit(self, method: str) -> float:
        return milliseconds(getattr(self.fits, method))

    def set_trees(self, problem: dict[str, Any]) -> None:
        self.trees = Trees(problem)

    def tree_curves(self, method: str) -> dict[str, str]:
        return packed(getattr(self.trees, method)().tobytes())

    def time_trees(self, method: str) -> float:
        return milliseconds(getattr(self.trees, method))

    def set_lasso(self, problem: dict[str, Any]) -> None:
        self.lasso = LassoProblem(problem)

    def lasso_answers(self) -> dict[str, list[float]]:
        return self.lasso.answers()

    def time_lasso(self) -> float:
        return milliseconds(self.lasso.lasso_cv)

    def time_draw(self) -> float:
        return milliseconds(lambda: self.lines.draw(self.fits.grid, self.fits.stacked()))


if __name__ == "__main__":
    requests = Requests()
    for line in sys.stdin:
        name, argument = json.loads(line)
        answer = getattr(requests, name)
        print(json.dumps(answer() if argument is None else answer(argument)), flush=True)
