"""Reads one value of a table, whichever library made it."""

from __future__ import annotations

import calendar
import math
from datetime import date, datetime, time, timedelta, timezone
from numbers import Real
from typing import Any

#: What pandas and NumPy put in an empty cell, besides NaN.
MISSING_TYPES = {"NoneType", "NAType", "NaTType", "MaskedConstant"}


def plain(cell: Any) -> Any:
    """The cell as a Python value, or `None` if it is missing or infinite."""
    if type(cell).__name__ in MISSING_TYPES:
        return None
    if hasattr(cell, "to_timestamp"):  # A month or a quarter in pandas
        return cell.to_timestamp()
    if hasattr(cell, "dtype"):
        # In nanoseconds, NumPy's dates and durations would come out as integers.
        cell = (cell.astype(f"{cell.dtype.kind}8[us]") if cell.dtype.kind in "Mm" else cell).item()
    if isinstance(cell, str):
        return cell.strip() or None
    return None if isinstance(cell, Real) and not math.isfinite(cell) else cell


def number(cell: Any) -> float:
    """A date is a decimal year, as in the app. Raises `TypeError` or `ValueError` on what is neither."""
    if isinstance(cell, date):
        return _decimal_year(cell)
    if isinstance(cell, str) and cell[:4].isdigit() and cell[4:5] == "-":
        return _decimal_year(datetime.fromisoformat(cell))
    return float(cell)


def _decimal_year(day: date) -> float:
    moment = day if isinstance(day, datetime) else datetime.combine(day, time())
    if moment.tzinfo:
        moment = moment.astimezone(timezone.utc)
    elapsed = moment - datetime(moment.year, 1, 1, tzinfo=moment.tzinfo)
    return moment.year + elapsed / timedelta(days=366 if calendar.isleap(moment.year) else 365)
