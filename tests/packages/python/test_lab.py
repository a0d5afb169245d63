"""The installed wheel, without a browser or pandas. packages.spec.js runs this."""

from __future__ import annotations

import unittest
import warnings
from collections.abc import Iterator
from datetime import date, datetime, timedelta, timezone
from decimal import Decimal
from pathlib import Path
from typing import Any

import anywidget
import numpy as np
import traitlets
from overfit_lab import Lab
from overfit_lab.declarations import KEYS, LABS

CARS = {"name": ["a", "b", "c"], "horsepower": [130, 95, 46], "mpg": [18.0, 24.5, 26.0]}
AXES: dict[str, Any] = {"x": "horsepower", "y": "mpg"}


def points(*table: Any, **columns: Any) -> Any:
    """What the browser is sent."""
    return Lab(*table, **columns).get_state()["_points"]


class Tables(unittest.TestCase):
    def test_each_kind_of_table_gives_the_same_points(self) -> None:
        x, y = [130, 95, 46], [18.0, 24.5, 26.0]
        pairs = list(zip(x, y))
        named = {"x": x, "y": y, "xlabel": "horsepower", "ylabel": "mpg"}
        for table in [
            CARS,
            [{"horsepower": power, "mpg": mpg} for power, mpg in pairs],
            {"horsepower": dict(enumerate(x)), "mpg": dict(enumerate(y))},
            {"horsepower": ["130", " 95", "4.6e1"], "mpg": [Decimal(mpg) for mpg in y]},
            np.array(pairs, dtype=[("horsepower", "i4"), ("mpg", "f4")]),
        ]:
            self.assertEqual(points(table, **AXES), named)
        self.assertEqual(points(data=CARS, **AXES), named)
        for found in [
            points(pairs),
            points(np.array(pairs)),
            points(np.array(pairs).view(np.matrix)),
            points(np.array(pairs).astype(bytes)),
            points(np.array([y, y, x]).T, x=2, y=0),
            points({"id": [1, 2, 3], "y": y, "x": x}),
            points(x=np.array(x).reshape(-1, 1), y=iter(y)),
            points(CARS, x="horsepower", y=y),
        ]:
            self.assertEqual((found["x"], found["y"]), (x, y))

    def test_rows_with_a_missing_value_are_left_out_with_a_warning(self) -> None:
        x = [0, None, 2, float("nan"), 4, np.ma.masked, "", 7]
        y = np.array([0, 1, np.inf, 3, 4, 5, 6, 7])
        with self.assertWarnsRegex(UserWarning, "Left out 5 of 8 rows") as caught:
            found = points(x=x, y=y)
        self.assertEqual((found["x"], found["y"], caught.filename), ([0, 4, 7], [0, 4, 7], __file__))

    def test_a_masked_value_is_missing_in_any_shape_and_column(self) -> None:
        x = np.ma.masked_equal([1, -999, 3, 4], -999)
        tall, y = x.reshape(-1, 1), [5, 6, 7, 8]
        record: Any = np.ma.array(list(zip(x.data, y)), dtype=[("x", "f8"), ("y", "f8")])
        record["x"][1] = np.ma.masked
        days = np.ma.array(np.array(["0001", "0002", "0003", "0004"], dtype="M8[D]"), mask=x.mask)
        ways: list[dict[str, Any]] = [
            {"x": x, "y": y},
            {"x": tall, "y": y},
            {"x": list(tall), "y": y},
            {"x": tall.tolist(), "y": y},
            {"x": days.reshape(-1, 1), "y": y},
            {"data": {"x": tall, "y": y}},
            {"data": np.ma.column_stack([x, y])},
            {"data": record},
            {"x": x.data, "y": y, "label": tall % 2},
        ]
        for arguments in ways:
            with self.subTest(arguments), self.assertWarnsRegex(UserWarning, "Left out 1 of 4 rows"):
                found = points(**arguments)
                self.assertEqual((found["x"], found["y"]), ([1, 3, 4], [5, 7, 8]))

    def test_dicts_are_paired_by_key(self) -> None:
        x, y, label = {"a": 1, "b": 2, "c": 3}, {"c": 30, "a": 10, "b": 20}, {"b": 1, "c": 0, "a": 0}
        for found in [points(x=x, y=y, label=label), points({"x": x, "y": y, "kind": label}, label="kind")]:
            self.assertEqual((found["x"], found["y"], found["label"]), ([1, 2, 3], [10, 20, 30], [0, 1, 0]))
        with self.assertWarnsRegex(UserWarning, "Left out 2 of 4 rows"):
            found = points(x=x, y={"b": 20, "c": 30, "d": 40})
        self.assertEqual((found["x"], found["y"]), ([2, 3], [20, 30]))

    def test_shuffled_dicts_with_gaps_give_the_rows_that_they_were_made_from(self) -> None:
        random = np.random.default_rng(0)
        for _ in range(20):
            rows = random.normal(size=(30, 2))
            x, y = ({row: rows[row, axis] for row in random.permutation(30)[:25]} for axis in range(2))
            with warnings.catch_warnings():
                warnings.simplefilter("ignore")
                found = points(x=x, y=y)
            self.assertCountEqual(zip(found["x"], found["y"]), [tuple(rows[row]) for row in x.keys() & y])

    def test_dates_become_decimal_years(self) -> None:
        in_paris = datetime(2024, 7, 2, 2, tzinfo=timezone(timedelta(hours=2)))
        days = [date(2024, 7, 2), in_paris, "2024-07-02", np.datetime64("2024-07-02", "ns")]
        self.assertEqual(points(x=days, y=range(4))["x"], [2024.5] * 4)

    def test_a_label_chooses_classify_and_names_the_classes(self) -> None:
        lab = Lab(CARS, **AXES, label=["US", "Europe", "US"], k=1)
        self.assertEqual((lab.lab, lab.data, lab.k), ("classify", "own", 1))
        for labels, expected in [
            (["US", "Europe", "US"], ([1, 0, 1], "Europe", "US")),
            (np.array([b"US", b"Europe", b"US"]), ([1, 0, 1], "Europe", "US")),
            ([Decimal(10), Decimal(9), Decimal(10)], ([1, 0, 1], "label 9.0", "label 10.0")),
            (np.array([10, 9, 10]), ([1, 0, 1], "label 9", "label 10")),
            (np.array([True, False, False]), ([1, 0, 0], None, None)),
        ]:
            found = points(CARS, **AXES, label=labels)
            self.assertEqual((found["label"], found.get("class0"), found.get("class1")), expected)

    def test_the_limit_on_rows_is_the_apps(self) -> None:
        self.assertEqual(len(points(x=range(20_000), y=range(20_000))["x"]), 20_000)
        with self.assertRaisesRegex(ValueError, "up to 20,000 rows, and this table has 20,001"):
            Lab(x=range(20_001), y=range(20_001))

    def test_a_long_table_is_refused_without_being_read_to_its_end(self) -> None:
        class Endless:
            def __len__(self) -> int:
                return 10**9

            def __iter__(self) -> Iterator[int]:
                yield from range(30_000)
                raise AssertionError("read too far")

        self.assertRaisesRegex(ValueError, "this table has 1,000,000,000", Lab, x=Endless(), y=Endless())

    def test_a_refusal_names_its_cause(self) -> None:
        refusals: list[tuple[dict[str, Any], str]] = [
            ({"data": CARS, "x": "Horsepwr", "y": "mpg"}, "no column 'Horsepwr'. Did you mean 'horsepower'"),
            ({"data": CARS, "x": "weight", "y": "mpg"}, "Choose from 'name', 'horsepower', 'mpg'"),
            ({"data": CARS}, "Say which columns"),
            ({"data": CARS, "x": "mpg"}, "both x and y"),
            ({"data": CARS, "x": "name", "y": "mpg"}, "name holds 'a', which is neither"),
            ({"data": CARS, **AXES, "label": "name"}, "two classes, and it has 3: 'a', 'b', 'c'"),
            ({"data": CARS, **AXES, "lab": "classify"}, "give label="),
            ({"data": CARS, **AXES, "label": "name", "lab": "fit"}, "Only the lab 'classify'"),
            ({"data": CARS, **AXES, "lab": "memorise"}, "takes no table"),
            ({"data": "cars.csv", **AXES}, "Read the file first"),
            ({"data": Path("cars.csv")}, "Read the file first"),
            ({"data": [1, 2, 3]}, "one column and not a table"),
            ({"data": [(1, 2), (3,)]}, "rows differ in length"),
            ({"data": []}, "Two columns are needed"),
            (AXES, "no table was given"),
            ({"x": [1, 2], "y": [1]}, "x has 2, y has 1"),
            ({"x": np.eye(2), "y": [1, 2]}, "x must be one column"),
            ({"x": list(np.eye(2)), "y": [1, 2]}, "x holds array"),
            ({"x": [1, 2], "y": [1, 2], "label": [[0, 1], [1, 0]]}, "which is not one class"),
            ({"x": {2, 1}, "y": [1, 2]}, "x is a set"),
            ({"x": {0: 1, 1: 2}, "y": {1: 1, 0: 2}, "label": [0, 1]}, "label has none to be paired by"),
            ({"data": [{0: 1, 1: 2}, (3, 4)]}, "rows name their values and some do not"),
            ({"x": np.array(["12000-01-01"], dtype="M8[D]"), "y": [1]}, "x holds '12000-01-01'"),
            ({"x": [10**400], "y": [1]}, r"up to 1e\+100"),
            ({"x": [None], "y": [1]}, "No row has a value"),
            ({"x": [1e200], "y": [1]}, r"up to 1e\+100"),
            ({"x": np.array([1], dtype="m8[ns]"), "y": [1]}, "neither a number nor a date"),
        ]
        for arguments, cause in refusals:
            with self.subTest(cause), self.assertRaisesRegex((TypeError, ValueError), cause):
                Lab(**arguments)

    def test_loading_keeps_the_settings_and_a_refusal_keeps_the_points(self) -> None:
        lab = Lab(degree=7)
        lab.load(CARS, **AXES)
        with self.assertRaises(ValueError):
            lab.load(CARS, x="name", y="mpg")
        self.assertEqual((lab.degree, lab.data, lab.get_state()["_points"]["x"]), (7, "own", [130, 95, 46]))


class Settings(unittest.TestCase):
    def test_every_labs_settings_make_the_same_lab_again(self) -> None:
        for name in LABS:
            settings = Lab(lab=name, seed=5).settings
            self.assertEqual(Lab(**settings).settings, settings)
            self.assertEqual((settings["lab"], settings["seed"]), (name, 5))

    def test_no_setting_can_be_taken_for_something_else(self) -> None:
        self.assertEqual(
            [name for name in KEYS if hasattr(Lab, name) or hasattr(anywidget.AnyWidget, name)], []
        )
        # view.js reads these two words as booleans.
        words = {word for lab in LABS.values() for setting in lab.values() for word in setting.words}
        self.assertEqual(words & {"on", "off"}, set())

    def test_values_become_plain_python(self) -> None:
        lab = Lab("sine", degree=np.int64(4), residuals="on", x_min=np.float32(0.5), controls=["n", "x_min"])
        found = [lab.data, lab.degree, lab.residuals, lab.x_min, lab.x_max, lab.controls, lab.width]
        self.assertEqual(repr(found), "['sine', 4, True, 0.5, 'auto', 'n,x-min', None]")
        lab.degree = None
        self.assertEqual(lab.degree, 3)

    def test_a_model_and_own_data_bring_their_own_defaults(self) -> None:
        lab = Lab(model="forest")
        self.assertEqual(lab.depth, 3)
        lab.model = "boosting"
        self.assertEqual(lab.depth, 1)
        self.assertEqual(Lab(model="tree", depth=7).depth, 7)
        self.assertGreater(Lab(model="spline").alpha, 0)
        self.assertEqual(Lab(x=[1, 2, 3], y=[5, 6, 8], lab="ridge").intercept, "free")

    def test_a_wrong_setting_is_refused_and_changes_nothing(self) -> None:
        lab = Lab()
        refusals: list[tuple[str, Any, str]] = [
            ("degre", 2, "no setting 'degre'. Did you mean 'degree'"),
            ("width", 2, "'fit' has no setting 'width'"),
            ("degree", 41, "a whole number from 0 to 40, not 41"),
            ("degree", 2.5, "a whole number"),
            ("degree", True, "a whole number"),
            ("alpha", 1e-20, "0 or a number from 1e-12"),
            ("alpha", float("nan"), "not nan"),
            ("data", "moons", "one of marathon"),
            ("residuals", "maybe", "on or off"),
            ("controls", "degre,alpha", "no setting 'degre'"),
        ]
        for name, value, cause in refusals:
            with self.subTest(cause):
                wrong: Any = (TypeError, ValueError)
                self.assertRaisesRegex(wrong, cause, Lab, **{name: value})
                self.assertRaisesRegex(wrong, cause, setattr, lab, name, value)
                self.assertRaisesRegex(wrong, cause, lab.set, seed=9, **{name: value})
        self.assertEqual(lab.settings, Lab().settings)
        self.assertRaisesRegex(ValueError, "Did you mean 'ridge'", Lab, lab="rigde")

    def test_a_truth_draws_the_points_or_is_laid_over_own_ones(self) -> None:
        lab = Lab(truth="x^2")
        self.assertEqual(lab.data, "formula")
        lab.truth = None
        self.assertEqual(lab.data, "marathon")
        own = Lab(CARS, **AXES, truth="30-x/10")
        self.assertEqual((own.data, own.from_, own.to), ("own", 46, 130))

    def test_changes_from_either_side_can_be_observed_and_linked(self) -> None:
        lab, other = Lab(), Lab(lab="ridge")
        heard: list[Any] = []
        traitlets.link((lab, "degree"), (other, "degree"))
        lab.observe(lambda change: heard.append((change.new["degree"], change.new["alpha"])), "settings")
        lab.set(degree=5, alpha=0.1)
        lab.set_state({"degree": 6})
        other.degree = 7
        self.assertEqual(heard, [(5, 0.1), (6, 0.1), (7, 0.1)])
