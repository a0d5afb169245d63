"""Finds x, y, the classes or many inputs in whatever kind of table a notebook has, without importing its library."""

from __future__ import annotations

from collections import Counter
from collections.abc import Iterable, Mapping, Sized
from dataclasses import dataclass
from os import PathLike
from typing import Any

from .wording import alternatives, listed


@dataclass(frozen=True)
class Column:
    name: str
    #: Not copied, so that a table that is far too long is refused quickly.
    cells: Any


def choose(table: Any, x: Any, y: Any, label: Any) -> list[Column]:
    """The columns of x, y and any label, each given by its name in `table` or as its values."""
    columns = {} if table is None else _by_name(table)
    if x is None and y is None:
        x, y = _evident_axes([name for name in columns if not _is_name(label, columns) or name != label])
    if x is None or y is None:
        raise TypeError("Give both x and y.")
    wanted = {"x": x, "y": y} if label is None else {"x": x, "y": y, "label": label}
    return [_column(columns, role, given) for role, given in wanted.items()]


def choose_many(table: Any, x: Any, y: Any) -> list[Column]:
    """The target `y`, and then the inputs: those that `x` names or holds, or else all the other columns."""
    columns = {} if table is None else _by_name(table)
    if y is None:
        raise TypeError(
            f"Say which column is the target, as y=... The table has {listed(columns) or 'none'}."
        )
    target = _column(columns, "y", y)
    if x is None:
        # A target that is given as df["price"] is still in the table.
        taken = y if _is_name(y, columns) else getattr(y, "name", None)
        names = [name for name in columns if name != taken]
    elif table is None:
        columns = _by_name(x)
        names = list(columns)
    else:
        names = [x] if _is_name(x, columns) else list(x)
    return [target, *(_column(columns, "x", name) for name in names)]


def _is_values(given: object) -> bool:
    """An Arrow table is not iterable."""
    return hasattr(given, "num_columns") or (
        isinstance(given, Iterable) and not isinstance(given, (str, bytes))
    )


def _is_name(given: object, columns: Mapping[Any, Any]) -> bool:
    """Under a header of several levels, pandas names a column with a tuple."""
    tuples = [name for name in columns if isinstance(name, tuple)]
    return not _is_values(given) or (isinstance(given, tuple) and given in tuples)


def _by_name(table: Any) -> Mapping[Any, Any]:
    if isinstance(table, Mapping):
        return table
    # The type is asked, because a pandas table has an attribute for each of its columns.
    if hasattr(type(table), "collect"):
        raise TypeError("This table is lazy. Call its collect(), and give the result.")
    if hasattr(type(table), "column_names"):  # Arrow
        return _named(table, table.column_names)
    if hasattr(table, "columns"):  # pandas and Polars
        return _named(table, table.columns)
    if getattr(getattr(table, "dtype", None), "names", None):  # A structured array
        return _named(table, table.dtype.names)
    if getattr(table, "ndim", None) == 2:
        return {index: table[:, index] for index in range(table.shape[1])}
    if isinstance(table, (str, PathLike)):
        raise TypeError("Read the file first, for example with pandas.read_csv, and give its table.")
    if not _is_values(table):
        raise TypeError(f"A table is a data frame, a dict of columns or a list of rows, not {type(table)}.")
    return _from_rows(list(table))


def _named(table: Any, names: Iterable[Any]) -> Mapping[Any, Any]:
    """A name that several columns share has no values, and is refused if it is chosen."""
    return {name: table[name] if count == 1 else None for name, count in Counter(names).items()}


def _from_rows(rows: list[Any]) -> Mapping[Any, Any]:
    if all(hasattr(row, "keys") for row in rows):
        records = [dict(row) for row in rows]
        names = dict.fromkeys(name for record in records for name in record)
        return {name: [record.get(name) for record in records] for name in names}
    if not all(_is_values(row) for row in rows):
        raise TypeError("This is one column and not a table. Give two, as x=... and y=...")
    if any(hasattr(row, "keys") for row in rows):
        raise TypeError("Some of the table's rows name their values and some do not.")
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
    if not _is_name(given, columns):
        values = _one_column(role, given)
        return Column(str(getattr(values, "name", None) or role), values)
    if not columns:
        raise TypeError(f"{role}={given!r} names a column, but no table was given.")
    if given not in columns:
        raise ValueError(f"The table has no column {given!r}. {alternatives(given, columns)}")
    name = given if isinstance(given, str) else f"column {given}"
    return Column(name, _one_column(name, columns[given]))


def _one_column(name: str, values: Any) -> Any:
    shape = getattr(values, "shape", ())
    if not _is_values(values) or shape[1:] not in [(), (1,)]:
        raise ValueError(f"{name} must be one column of values.")
    if isinstance(values, (set, frozenset)):
        raise TypeError(f"{name} is a set, which has no order to pair its values by. Give a list.")
    # scikit-learn keeps a single feature as a table of one column.
    if len(shape) == 2:
        [values] = _by_name(values).values()
    return values if isinstance(values, Sized) else list(values)
