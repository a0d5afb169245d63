"""Takes a target and many inputs from a table, for the lab "features"."""

from __future__ import annotations

import json
import re
from collections import defaultdict
from typing import Any

from . import cells, columns, points
from .columns import Column
from .declarations import COUNTER_NAMES, MAX_INPUT_VALUES, MAX_INPUTS, ROW_NUMBER_NAMES
from .pairing import paired
from .points import Points
from .wording import listed

_CONSTANT = "Constant columns were left out"


def read(table: Any, x: Any, y: Any) -> tuple[Points, int, list[str]]:
    """The points, how many rows the table had, and a sentence on each kind of column that was left out."""
    target, *candidates = paired(columns.choose_many(table, x, y))
    count = len(target.cells)
    points.check_row_count(count, count)
    _check_size(count, sum(map(_has_number, candidates)))

    left_out: dict[str, list[str]] = defaultdict(list)
    usable = []
    for column in candidates:
        values = [_number_or_gap(cell) for cell in column.cells]
        if reason := _fault(column, values):
            left_out[reason].append(column.name)
        elif x is None and _holds_row_numbers(column.name, values):
            left_out["Columns of row numbers or ids were left out"].append(column.name)
        else:
            usable.append(Column(column.name, values))
    y_values, *x_values = points.whole_rows([target, *usable], [])

    inputs = []
    for column, values in zip(usable, x_values):
        if len(set(values)) > 1:
            inputs.append(Column(column.name, values))
        else:
            left_out[_CONSTANT].append(column.name)
    notes = [f"{reason}: {listed(names)}." for reason, names in left_out.items()]
    if not inputs:
        raise ValueError(" ".join([f"The table has no input from which to predict {target.name}.", *notes]))

    first, *more = inputs
    found: Points = {"x": first.cells, "y": y_values, "xlabel": first.name, "ylabel": target.name}
    if more:
        found["more-x"] = [value for column in more for value in column.cells]
        found["more-xlabels"] = json.dumps([column.name for column in more])
    return found, count, notes


def _check_size(rows: int, inputs: int) -> None:
    if inputs > MAX_INPUTS or rows * inputs > MAX_INPUT_VALUES:
        raise ValueError(
            f"The table has {rows:,} rows of {inputs:,} inputs. The limit is {MAX_INPUTS} inputs, and "
            f"{MAX_INPUT_VALUES:,} for rows times inputs. Keep fewer columns or a sample of the rows."
        )


def _number_or_gap(cell: Any) -> Any:
    plain = cells.plain(cell)
    try:
        return cells.plain(cells.number(plain))
    except OverflowError:
        return plain  # It is refused later, with the name of its column.
    except (TypeError, ValueError):
        return None


def _has_number(column: Column) -> bool:
    return any(_number_or_gap(cell) is not None for cell in column.cells)


def _fault(column: Column, values: list[Any]) -> str | None:
    numbers = [value for value in values if value is not None]
    if not numbers and any(cells.plain(cell) is not None for cell in column.cells):
        return "Columns of text were left out"
    if 2 * len(numbers) < len(values):
        return "Columns with a number in fewer than half of the rows were left out"
    return _CONSTANT if len(set(numbers)) < 2 else None


def _holds_row_numbers(name: str, values: list[Any]) -> bool:
    """As the app decides it for a file."""
    numbers = [value for value in values if value is not None]
    bare = re.sub(r"[ ._:-]", "", name.lower())
    if bare in ROW_NUMBER_NAMES or name.lower().endswith(("_id", " id", ".id")) or name.endswith("Id"):
        return all(number % 1 == 0 for number in numbers)
    counts = (list(range(first, first + len(numbers))) for first in (0, 1))
    return bare in COUNTER_NAMES and numbers in counts
