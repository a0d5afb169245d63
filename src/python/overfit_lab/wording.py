"""The parts that error messages share."""

from __future__ import annotations

from collections.abc import Iterable
from difflib import get_close_matches
from reprlib import repr as short_repr

MOST_LISTED = 40


def listed(values: Iterable[object]) -> str:
    texts = [short_repr(value) for value in values]
    rest = len(texts) - MOST_LISTED
    return ", ".join(texts[:MOST_LISTED]) + (f" and {rest:,} more" if rest > 0 else "")


def alternatives(wrong: object, names: Iterable[object]) -> str:
    """A sentence with the name that was probably meant, or else with all of them."""
    names = list(names)
    close = get_close_matches(str(wrong).lower(), [name for name in names if isinstance(name, str)], n=1)
    return f"Did you mean {close[0]!r}?" if close else f"Choose from {listed(names)}."
