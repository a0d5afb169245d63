#!/usr/bin/env python3
"""Writes diabetes.csv from the copy that scikit-learn ships. Needs scikit-learn."""

from pathlib import Path

from sklearn.datasets import load_diabetes

CREDIT = [
    "# The diabetes study of B. Efron, T. Hastie, I. Johnstone and R. Tibshirani (2004),",
    "# Least Angle Regression, Annals of Statistics 32.",
    "# Written by make_diabetes.py from scikit-learn's copy, in the original units.",
]

study = load_diabetes(scaled=False)
header = ",".join([*study.feature_names, "progression"])
rows = [",".join(f"{value:.10g}" for value in [*row, y]) for row, y in zip(study.data, study.target)]
(Path(__file__).parent / "diabetes.csv").write_text("\n".join([*CREDIT, header, *rows]) + "\n")
