"""Runs exported scripts for src/engine/labs/tests/downloads.rs.

Reads a JSON list of {script, x}. Writes, for each, its weights, what it prints, and its predictions at x.
"""

import contextlib
import io
import json
import runpy
import sys
import tempfile
from pathlib import Path
from typing import Any


def run(script: str, x: list[float]) -> dict[str, Any]:
    with tempfile.TemporaryDirectory() as folder, contextlib.redirect_stdout(io.StringIO()) as printed:
        path = Path(folder, "curve.py")
        path.write_text(script, encoding="utf-8")
        names = runpy.run_path(str(path), run_name="__main__")
    rows = [line.split(",") for line in printed.getvalue().splitlines()[1:]]
    return {
        "labels": [names["x_label"], names["y_label"]],
        "weights": list(names.get("weights", [])),
        "printed_x": [float(row[0]) for row in rows],
        "printed_y": [float(row[1]) for row in rows],
        "predicted": names["predict"](x).tolist(),
    }


json.dump([run(**case) for case in json.load(sys.stdin)], sys.stdout, allow_nan=False)
