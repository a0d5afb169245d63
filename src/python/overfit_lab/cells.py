"""Reads one value of a table, whichever library made it."""

from __future__ import annotations

import calendar
import math
from datetime import date, datetime, time, timedelta, timezone
from decimal import Decimal
from typing import Any

#: What Python and pandas put in an empty cell, besides NaN.
MISSING_TYPES = {"NoneType", "NAType", "NaTType"}


def plain(cell: Any) -> Any:
    """The cell as a Python value, or `None` if it is missing or infinite."""
    if hasattr(cell, "as_py"):  # Arrow
        cell = cell.as_py()
    elif hasattr(cell, "dtype") and cell.size == 1:
        cell = _from_numpy(cell)
    if type(cell).__name__ in MISSING_TYPES:
        return None
    if isinstance(cell, (list, tuple)) and len(cell) == 1:  # A row of an (n, 1) column
        return plain(cell[0])
    if hasattr(cell, "to_timestamp"):  # A month or a quarter in pandas
        return cell.to_timestamp()
    if isinstance(cell, bytes):
        cell = cell.decode(errors="replace")
    if isinstance(cell, str):
        return cell.strip() or None
    return None if isinstance(cell, (float, Decimal)) and not math.isfinite(cell) else cell


def _from_numpy(cell: Any) -> Any:
    """A scalar, or an array of one value."""
    if getattr(cell, "mask", False):
        return None
    if cell.dtype.kind not in "Mm":
        return cell.item()
    # NumPy gives an integer for what Python cannot hold: nanoseconds, or a year outside 1 to 9999.
    value = cell.astype(f"{cell.dtype.kind}8[us]").item()
    return str(cell) if isinstance(value, int) else value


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
