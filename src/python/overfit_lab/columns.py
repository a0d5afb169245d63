"""Finds x, y and the classes in whatever kind of table a notebook has, without importing its library."""

from __future__ import annotations

from collections.abc import Iterable, Mapping
from dataclasses import dataclass
from os import PathLike
from typing import Any

from .wording import alternatives, listed


@dataclass(frozen=True)
class Column:
    name: str
    cells: list[Any]


def choose(table: Any, x: Any, y: Any, label: Any) -> list[Column]:
    """The columns of x, y and any label, each given by its name in `table` or as its values."""
    columns = {} if table is None else _by_name(table)
    if x is None and y is None:
        x, y = _evident_axes([name for name in columns if _is_values(label) or name != label])
    if x is None or y is None:
        raise TypeError("Give both x and y.")
    wanted = {"x": x, "y": y} if label is None else {"x": x, "y": y, "label": label}
    chosen = [_column(columns, role, given) for role, given in wanted.items()]
    if len({len(column.cells) for column in chosen}) > 1:
        lengths = ", ".join(f"{column.name} has {len(column.cells):,}" for column in chosen)
        raise ValueError(f"The columns differ in length: {lengths}.")
    return chosen


def _is_values(given: object) -> bool:
    return isinstance(given, Iterable) and not isinstance(given, (str, bytes))


def _by_name(table: Any) -> Mapping[Any, Any]:
    if isinstance(table, Mapping):
        return table
    if hasattr(table, "to_pydict"):  # Arrow
        return dict(table.to_pydict())
    if hasattr(table, "columns"):  # pandas and Polars
        return {name: table[name] for name in table.columns}
    if getattr(getattr(table, "dtype", None), "names", None):  # A structured array
        return {name: table[name] for name in table.dtype.names}
    if isinstance(table, (str, PathLike)):
        raise TypeError("Read the file first, for example with pandas.read_csv, and give its table.")
    if not _is_values(table):
        raise TypeError(f"A table is a data frame, a dict of columns or a list of rows, not {type(table)}.")
    return _from_rows(list(table))


def _from_rows(rows: list[Any]) -> Mapping[Any, Any]:
    if all(isinstance(row, Mapping) for row in rows):
        names = dict.fromkeys(name for row in rows for name in row)
        return {name: [row.get(name) for row in rows] for name in names}
    if not all(_is_values(row) for row in rows):
        raise TypeError("This is one column and not a table. Give two, as x=... and y=...")
    if len({len(row) for row in rows}) > 1:
        raise ValueError("The table's rows differ in length.")
    return dict(enumerate(zip(*rows)))


def _evident_axes(names: list[Any]) -> list[Any]:
    if "x" in names and "y" in names:
        return ["x", "y"]
    if len(names) < 2:
        raise ValueError("Two columns are needed, one for x and one for y.")
    if len(names) > 2:
        raise TypeError(f"Say which columns are x and y. Choose from {listed(names)}.")
    return names


def _column(columns: Mapping[Any, Any], role: str, given: Any) -> Column:
    if _is_values(given):
        name, values = getattr(given, "name", None) or role, given
    elif not columns:
        raise TypeError(f"{role}={given!r} names a column, but no table was given.")
    elif given not in columns:
        raise ValueError(f"The table has no column {given!r}. {alternatives(given, columns)}")
    else:
        name, values = given if isinstance(given, str) else f"column {given}", columns[given]
    shape = getattr(values, "shape", ())
    if not _is_values(values) or shape[1:] not in [(), (1,)]:
        raise ValueError(f"{name} must be one column of values.")
    # scikit-learn keeps a single feature as a matrix of one column.
    if len(shape) == 2:
        values = values.__array__().ravel()
    # Listing a dict would give its keys, and `DataFrame.to_dict()` makes one of each column.
    return Column(str(name), list(values.values() if isinstance(values, Mapping) else values))
