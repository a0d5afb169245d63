"""Decides which cells of separate columns make one row."""

from __future__ import annotations

from collections.abc import Mapping
from typing import Any

from .columns import Column


def paired(columns: list[Column]) -> list[Column]:
    """The same columns, with the cells of a row at the same position in each."""
    # Dicts and pandas series have keys.
    keys = [column.cells.keys() for column in columns if hasattr(column.cells, "keys")]
    if not all(_are_same(keys[0], other) for other in keys[1:]):
        return _by_key(columns)
    if len({len(column.cells) for column in columns}) > 1:
        lengths = ", ".join(f"{column.name} has {len(column.cells):,}" for column in columns)
        raise ValueError(f"The columns differ in length: {lengths}.")
    return [
        Column(column.name, column.cells.values()) if isinstance(column.cells, Mapping) else column
        for column in columns
    ]


def _are_same(keys: Any, other: Any) -> bool:
    is_index = hasattr(keys, "equals") and hasattr(other, "equals")
    return bool(keys.equals(other) if is_index else list(keys) == list(other))


def _by_key(columns: list[Column]) -> list[Column]:
    for column in columns:
        if not hasattr(column.cells, "keys"):
            raise ValueError(
                f"The other columns differ in their keys, and {column.name} has none to be paired by. "
                "Put all the columns in one table."
            )
    lookups = [dict(column.cells.items()) for column in columns]
    keys = dict.fromkeys(key for lookup in lookups for key in lookup)
    for column, lookup in zip(columns, lookups):
        # Series that only overlap may be meant by index, after dropna(), or by position, as s[:-1] and s[1:].
        if not isinstance(column.cells, Mapping) and not len(column.cells) == len(lookup) == len(keys):
            raise ValueError(
                f"The index of {column.name} does not match that of the other columns. Put the columns in "
                "one DataFrame to pair them by index, or give each as .to_numpy() to pair them by position."
            )
    return [
        Column(column.name, [lookup.get(key) for key in keys]) for column, lookup in zip(columns, lookups)
    ]
