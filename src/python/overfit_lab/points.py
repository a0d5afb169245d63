"""Turns columns into the points that the element takes as attributes."""

from __future__ import annotations

import math
from collections.abc import Hashable, Iterator
from decimal import Decimal
from itertools import islice
from numbers import Real
from reprlib import repr as short_repr
from typing import Any

from . import cells
from .columns import Column
from .declarations import MAX_MAGNITUDE, MAX_ROWS
from .wording import listed

Points = dict[str, Any]


def from_columns(columns: list[Column]) -> Points:
    axes, classes = columns[:2], columns[2:]
    x, y, *labels = whole_rows(axes, classes)
    points: Points = {"x": x, "y": y, "xlabel": axes[0].name, "ylabel": axes[1].name}
    return points | _classes(classes[0].name, labels[0]) if classes else points


def whole_rows(axes: list[Column], classes: list[Column]) -> list[list[Any]]:
    """The values of each column, without the rows in which any of them has no value."""
    values = [_numbers(column) for column in axes] + [_labels(column) for column in classes]
    whole = (row for row in zip(*values) if all(value is not None for value in row))
    rows = list(islice(whole, MAX_ROWS + 1))
    if not rows:
        raise ValueError(f"No row has a value in each of {listed(column.name for column in axes + classes)}.")
    check_row_count(len(rows), len(axes[0].cells))
    return [list(column) for column in zip(*rows)]


def check_row_count(kept: int, given: int) -> None:
    if kept > MAX_ROWS:
        raise ValueError(
            f"A lab takes up to {MAX_ROWS:,} rows, and this table has {given:,}. "
            f"Give it a sample, such as df.sample({MAX_ROWS})."
        )


def _numbers(column: Column) -> Iterator[float | None]:
    return (_number(column.name, cells.plain(cell)) for cell in column.cells)


def _number(name: str, cell: Any) -> float | None:
    if cell is None:
        return None
    try:
        number = cells.number(cell)
    except OverflowError:
        raise ValueError(
            f"{name} holds {short_repr(cell)}, and a lab takes values up to {MAX_MAGNITUDE:g}."
        ) from None
    except (TypeError, ValueError):
        raise ValueError(f"{name} holds {short_repr(cell)}, which is neither a number nor a date.") from None
    if not math.isfinite(number):
        return None
    if abs(number) > MAX_MAGNITUDE:
        raise ValueError(f"{name} holds {number:g}, and a lab takes values up to {MAX_MAGNITUDE:g}.")
    return number


def _labels(column: Column) -> Iterator[Any]:
    for label in map(cells.plain, column.cells):
        if not isinstance(label, Hashable):
            raise TypeError(f"{column.name} holds {short_repr(label)}, which is not one class.")
        yield float(label) if isinstance(label, Decimal) else label


def _classes(name: str, labels: list[Any]) -> Points:
    """The lesser value is class 0, as in the app."""
    values = sorted(set(labels), key=lambda value: (0, value) if isinstance(value, Real) else (1, str(value)))
    if len(values) != 2:
        raise ValueError(f"{name} must hold two classes, and it has {len(values):,}: {listed(values)}.")
    classes = {"label": [values.index(label) for label in labels]}
    if values == [0, 1]:
        return classes
    names = [f"{name} {value}" if isinstance(value, Real) else str(value) for value in values]
    return {**classes, "class0": names[0], "class1": names[1]}
