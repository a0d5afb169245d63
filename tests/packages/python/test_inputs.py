"""Tables of many inputs, in the installed wheel. packages.spec.js runs this."""

from __future__ import annotations

import unittest
import warnings
from typing import Any

import numpy as np
from overfit_lab import Lab

HOUSES = {
    "town": ["Leeds", "York", "Hull", "York"],
    "area": [70, 95, None, 60],
    "floors": [1, 1, 2, 1],
    "garden": [None, None, 30, float("nan")],
    "rooms": [3, 4, 2, 2],
    "built": [1950, 1972, 1990, 2001],
    "price": [180, 260, 150, 170],
}


def points(*table: Any, **columns: Any) -> Any:
    """What the browser is sent."""
    return Lab(*table, lab="features", **columns).get_state()["_points"]


class ManyInputs(unittest.TestCase):
    def test_the_other_columns_of_numbers_are_inputs_and_the_rest_are_named(self) -> None:
        with warnings.catch_warnings(record=True) as caught:
            warnings.simplefilter("always")
            sent = points(HOUSES, y="price")
        self.assertEqual((sent["x"], sent["y"]), ([70, 95, 60], [180, 260, 170]))
        self.assertEqual(sent["more-x"], [3, 4, 2, 1950, 1972, 2001])
        self.assertEqual(sent["more-xlabels"], '["rooms", "built"]')
        self.assertEqual(
            [str(warning.message) for warning in caught],
            [
                "Columns of text were left out: 'town'.",
                "Columns with a number in fewer than half of the rows were left out: 'garden'.",
                "Constant columns were left out: 'floors'.",
                "Left out 1 of 4 rows for a missing or infinite value.",
            ],
        )

    def test_row_numbers_are_no_input_unless_they_are_named(self) -> None:
        table = {"house_id": [7, 3, 9], "n": [1, 2, 3], "sample": [2, 9, 4], "price": [1, 5, 2]}
        with self.assertWarnsRegex(UserWarning, "row numbers or ids were left out: 'house_id', 'n'"):
            self.assertEqual(points(table, y="price")["xlabel"], "sample")
        self.assertEqual(points(table, x=["house_id"], y="price")["x"], [7, 3, 9])

    def test_the_inputs_may_be_named_or_be_a_table_of_their_own(self) -> None:
        named = points(HOUSES, x=["rooms", "built"], y="price")
        apart = points(x=np.array([HOUSES["rooms"], HOUSES["built"]]).T, y=HOUSES["price"])
        for sent in [named, apart]:
            self.assertEqual([sent["x"], sent["more-x"]], [HOUSES["rooms"], HOUSES["built"]])
        self.assertNotIn("more-x", points(HOUSES, x="rooms", y="price"))

    def test_a_table_that_cannot_be_used_is_refused_with_the_cause(self) -> None:
        for table, y, cause in [
            (HOUSES, None, "which column is the target"),
            (HOUSES, "town", "neither a number nor a date"),
            ({"k": [1, 1], "y": [1, 2]}, "y", "no input .* Constant columns"),
            ({"a": [1, 10**400], "y": [1, 2]}, "y", "a holds"),
            (np.ones((3, 502)), 0, "limit is 500 inputs"),
            (np.ones((20_001, 3)), 0, "up to 20,000 rows"),
        ]:
            with self.assertRaisesRegex((TypeError, ValueError), cause):
                points(table, y=y)
