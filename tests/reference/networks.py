"""Writes networks.json: small networks trained by scikit-learn from given weights."""

import json
from pathlib import Path

import numpy as np
from sklearn.neural_network import MLPRegressor

WIDTH, STEPS, RATE = 5, 40, 0.02
random = np.random.default_rng(0)
Z = random.uniform(-1, 1, 9)
Y = np.sin(np.pi * Z) + 0.3 * random.normal(size=Z.size)
# Each layer's weights, one row per input, with its biases as the last row.
LAYERS = [
    0.6 * random.normal(size=(rows + 1, columns))
    for rows, columns in [(1, WIDTH), (WIDTH, WIDTH), (WIDTH, 1)]
]


def fitted(activation: str, optimiser: str) -> list[float]:
    model = MLPRegressor(
        hidden_layer_sizes=(WIDTH, WIDTH),
        activation=activation,
        solver="adam" if optimiser == "adam" else "sgd",
        momentum=0.95 if optimiser == "momentum" else 0.0,
        nesterovs_momentum=False,
        learning_rate_init=RATE,
        alpha=0.0,
        shuffle=False,
    )
    # Only fitting creates the weights, so replace them and forget the optimiser's state.
    model.partial_fit(Z[:, None], Y)
    model.coefs_ = [layer[:-1].copy() for layer in LAYERS]
    model.intercepts_ = [layer[-1].copy() for layer in LAYERS]
    del model._optimizer
    for _ in range(STEPS):
        model.partial_fit(Z[:, None], Y)
    return [float(value) for value in model.predict(Z[:, None])]


def main() -> None:
    cases = [
        {"activation": activation, "optimiser": optimiser, "fitted": fitted(activation, optimiser)}
        for activation in ["relu", "tanh"]
        for optimiser in ["descent", "momentum", "adam"]
    ]
    start = np.concatenate([layer.ravel() for layer in LAYERS])
    reference = {"z": Z.tolist(), "y": Y.tolist(), "start": start.tolist(), "cases": cases}
    Path(__file__).with_suffix(".json").write_text(json.dumps(reference) + "\n")


if __name__ == "__main__":
    main()
