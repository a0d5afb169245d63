"""The installed wheel with the data frame libraries. tests/hosts/jupyter.spec.js runs this."""

from __future__ import annotations

import unittest
from collections.abc import Callable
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

    def test_columns_on_their_own_lose_the_same_rows(self) -> None:
        arrow, polars = pa.table(COLUMNS), pl.DataFrame(COLUMNS)
        frames = [pd.DataFrame(COLUMNS).convert_dtypes(), arrow.to_pandas(types_mapper=pd.ArrowDtype)]
        ways: dict[str, Callable[[str], Any]] = {
            "Arrow array": lambda name: pa.array(COLUMNS[name]),
            "Arrow chunks": lambda name: arrow[name],
            "Arrow dictionary": lambda name: arrow[name].dictionary_encode(),
            "Arrow scalars": lambda name: list(arrow[name]),
            "Arrow table": lambda name: arrow.select([name]),
            "Arrow batch": lambda name: arrow.select([name]).to_batches()[0],
            "Polars series": lambda name: polars[name],
            "Polars table": lambda name: polars.select(name),
            "pandas series": lambda name: frames[0][name],
            "pandas array": lambda name: frames[0][name].array,
            "pandas table": lambda name: frames[0][[name]],
            "pandas on Arrow": lambda name: frames[1][[name]],
        }
        for way, column in ways.items():
            with self.subTest(way), self.assertWarnsRegex(UserWarning, "3 of 5 rows"):
                found = points(x=column("day"), y=column("sales"), label=column("shop"))
                self.assertEqual(
                    [found[key] for key in ["x", "y", "label", "class0", "class1"]],
                    [[2023, 2024.5], [1, 3], [0, 1], "north", "south"],
                )

    def test_series_are_paired_as_pandas_pairs_them(self) -> None:
        x, y = pd.Series([1, 2, 3], index=list("abc")), pd.Series([30, 10, 20], index=list("cab"))
        joined = pd.DataFrame({"x": x, "y": y})
        for found in [
            points(x=x, y=y),
            points({"x": x, "y": y}),
            points(x=x.to_frame(), y=y.to_dict()),
            points(joined, x="x", y=y),
            points([row if key == "a" else row[::-1] for key, row in joined.iterrows()]),
        ]:
            self.assertEqual((found["x"], found["y"]), (list(joined.x), list(joined.y)))

    def test_one_index_may_repeat_or_lack_labels(self) -> None:
        frame = pd.DataFrame({"x": [1, 2, 3], "y": [4, 5, 6]}, index=[0, 0, float("nan")])
        self.assertEqual(points(x=frame.x, y=frame.y.copy())["y"], [4, 5, 6])

    def test_series_that_could_be_paired_in_two_ways_are_refused(self) -> None:
        values = pd.Series([1, 2, 4, 8])
        repeated = values.set_axis([0, 0, 1, 1])
        for x, y in [(values[:-1], values[1:]), (repeated, repeated[::-1])]:
            self.assertRaisesRegex(ValueError, "index of x does not match.*to_numpy", Lab, x=x, y=y)

    def test_any_name_will_do_for_a_column(self) -> None:
        for name in ["name", "keys", "collect", "column_names", "num_columns", "mask", ("a", "mean")]:
            frame = pd.DataFrame({name: [1, 2], ("b", "sum"): [3, 4]})
            for found in [points(frame), points(frame, x=name, y=[3, 4]), points(x=frame[[name]], y=[3, 4])]:
                self.assertEqual((found["x"], found["y"]), ([1, 2], [3, 4]))

    def test_a_query_that_has_not_been_run_is_refused(self) -> None:
        frame = pl.DataFrame({"a": [1, 2], "b": [3, 4]})
        self.assertRaisesRegex(TypeError, "Call its collect", Lab, frame.lazy())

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
        for table in [frame, pa.table([[1, 4], [2, 5], [3, 6]], names=["a", "a", "b"])]:
            self.assertRaisesRegex(ValueError, "a must be one column", Lab, table, x="a", y="b")
