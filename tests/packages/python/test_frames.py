"""The installed wheel with the data frame libraries. tests/hosts/jupyter.spec.js runs this."""

from __future__ import annotations

import unittest
from datetime import date
from typing import Any

import pandas as pd
import polars as pl
import pyarrow as pa
from overfit_lab import Lab

COLUMNS: dict[str, Any] = {
    "day": [date(2023, 1, 1), None, date(2024, 7, 2), date(2025, 1, 1), date(2026, 1, 1)],
    "sales": [1, 2, 3, None, 5],
    "shop": ["north", "south", "south", "north", None],
}


def points(*table: Any, **columns: Any) -> Any:
    return Lab(*table, **columns).get_state()["_points"]


class Frames(unittest.TestCase):
    def test_each_library_gives_the_same_points_despite_its_own_missing_values(self) -> None:
        frame = pd.DataFrame(COLUMNS)
        typed = frame.astype({"day": "datetime64[ns]", "sales": "Int64", "shop": "category"})
        expected = {"x": [2023, 2024.5], "y": [1, 3], "xlabel": "day", "ylabel": "sales"}
        classes = {"label": [0, 1], "class0": "north", "class1": "south"}
        for table in [frame, frame.convert_dtypes(), typed, pl.DataFrame(COLUMNS), pa.table(COLUMNS)]:
            with self.subTest(type(table)), self.assertWarnsRegex(UserWarning, "3 of 5 rows"):
                self.assertEqual(points(table, label="shop"), {**expected, **classes})

    def test_an_index_and_a_series_bring_their_names(self) -> None:
        quarters = pd.period_range("2023Q1", periods=5, freq="Q", name="quarter")
        frame = pd.DataFrame({"sales": range(5)}, index=quarters)
        for sales in ["sales", frame.sales, pl.Series("sales", range(5))]:
            found = points(frame, x=frame.index, y=sales)
            self.assertEqual(
                (found["x"][::4], found["xlabel"], found["ylabel"]), ([2023, 2024], "quarter", "sales")
            )

    def test_a_frame_is_one_column_only_if_it_has_one(self) -> None:
        frame = pd.DataFrame([[1, 2, 3], [4, 5, 6]], columns=["a", "a", "b"])
        self.assertEqual(points(x=frame[["b"]], y=[0, 1])["x"], [3, 6])
        self.assertRaisesRegex(ValueError, "a must be one column", Lab, frame, x="a", y="b")
