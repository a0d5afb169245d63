"""The widget. It holds a lab's settings and points, and the element in the browser does the rest."""

from __future__ import annotations

import warnings
from collections.abc import Mapping
from difflib import get_close_matches
from importlib.resources import files
from typing import TYPE_CHECKING, Any

import anywidget
import traitlets

from . import columns, inputs, points
from .declarations import KEYS, LABS
from .pairing import paired
from .points import Points
from .settings import Value, checked, defaults, implied

SCRIPTS = ["overfit-lab.js", "view.js"]


class Lab(anywidget.AnyWidget):
    """One of Overfit Lab's labs, on your own points or on built-in data.

        lab = Lab(df, x="horsepower", y="mpg", degree=2)
        lab.degree = 9                       # moves the slider
        lab.observe(print, names="degree")   # hears it move

    Parameters
    ----------
    data:
        A data frame, a dict of columns, a list of rows or a 2-D array; or the name of built-in
        data, such as "sine". Rows with a missing value are left out, and dates become decimal years.
    x, y:
        The name of a column, or the values themselves. In the lab "features", y is the target, and the
        other columns of numbers are the inputs, unless x lists their names or is a table of them.
    label:
        Likewise, the two classes of the points, for the lab "classify".
    lab:
        The lab's id. It is "fit", or "classify" if there is a `label`.
    **settings:
        The lab's settings, with `_` for `-` and `from_` for `from`. `Lab(lab="ridge").settings` lists
        those of a lab. `text=True` shows the lesson.
    """

    _esm = "\n".join((files("overfit_lab") / name).read_text(encoding="utf-8") for name in SCRIPTS)
    _keys = traitlets.Dict({"lab": "lab", **KEYS}).tag(sync=True)
    _points = traitlets.Dict().tag(sync=True)

    lab = traitlets.Unicode(read_only=True, help="The lab's id.").tag(sync=True)
    settings = traitlets.Dict(read_only=True, help="The lab's id and every setting, as they are now.")

    def __init__(
        self,
        data: Any = None,
        *,
        x: Any = None,
        y: Any = None,
        label: Any = None,
        lab: str | None = None,
        **settings: Any,
    ) -> None:
        lab = lab or ("fit" if label is None else "classify")
        # The built-in lesson is about the built-in data, and a notebook has words of its own.
        values = {**defaults(lab), "text": False}
        layout = {"layout": settings.pop("layout")} if "layout" in settings else {}
        has_columns = any(column is not None for column in (x, y, label))
        if isinstance(data, str) and not has_columns:
            settings["data"] = data
        elif data is not None or has_columns:
            self._points = _read_points(lab, data, x, y, label)
            values.update(implied(lab, "data", values["data"], "own"), data="own")

        # A trait for each setting, so that a slider and a cell can change two of them at once.
        self.add_traits(**{name: traitlets.Any(None, allow_none=True).tag(sync=True) for name in KEYS})
        self.observe(self._gather_settings, names=["lab", *KEYS])
        self._assign({"lab": lab, **values})
        self.set(**settings)
        super().__init__(**layout)

    def set(self, **settings: Any) -> None:
        """Changes several settings at once, or none if one is wrong. `None` restores a default."""
        changes = checked(self.lab, settings)
        if "truth" in changes and "data" not in changes:
            changes = {**self._implied_by_truth(changes["truth"]), **changes}
        self._assign({**self._implied_by_choices(changes), **changes})

    def load(self, data: Any = None, *, x: Any = None, y: Any = None, label: Any = None) -> None:
        """Shows other points, given as they are to `Lab`, and keeps the settings."""
        own = {"_points": _read_points(self.lab, data, x, y, label), "data": "own"}
        self._assign({**self._implied_by_choices({"data": "own"}), **own})

    def __setattr__(self, name: str, value: Any) -> None:
        # Left to Python, a misspelt setting would quietly become a new attribute.
        is_new = not name.startswith("_") and not hasattr(type(self), name)
        if name in KEYS or (is_new and get_close_matches(name, KEYS, cutoff=0.8)):
            self.set(**{name: value})
        else:
            super().__setattr__(name, value)

    if TYPE_CHECKING:

        def __getattr__(self, name: str) -> Any: ...

    def _implied_by_choices(self, changes: Mapping[str, Value]) -> dict[str, Value]:
        each = (implied(self.lab, name, getattr(self, name), value) for name, value in changes.items())
        return {name: value for settings in each for name, value in settings.items()}

    def _implied_by_truth(self, truth: Value) -> dict[str, Value]:
        """As in a link, a truth is laid over own points, and otherwise the points are drawn from it."""
        usual = defaults(self.lab)
        if truth == "none":
            return {"data": usual["data"]} if self.data == "formula" else {}
        if self.data != "own":
            return {"data": "formula"}
        x = self._points.get("x")
        has_range = (self.from_, self.to) != (usual["from_"], usual["to"])
        return {"from_": min(x), "to": max(x)} if x and not has_range else {}

    def _assign(self, values: Mapping[str, object]) -> None:
        with self.hold_sync(), self.hold_trait_notifications():
            for name, value in values.items():
                self.set_trait(name, value)

    def _gather_settings(self, _change: object) -> None:
        self.set_trait("settings", {name: getattr(self, name) for name in ["lab", *LABS[self.lab]]})


def _read_points(lab: str, data: Any, x: Any, y: Any, label: Any) -> Points:
    if "data" not in LABS[lab] or "own" not in LABS[lab]["data"].words:
        raise TypeError(f"The lab {lab!r} makes its own data, and takes no table.")
    if lab == "classify" and label is None:
        raise TypeError("The lab 'classify' needs the class of each point: give label=...")
    if lab != "classify" and label is not None:
        raise TypeError(f"Only the lab 'classify' takes a label, and this is {lab!r}.")
    if lab == "features":
        read, rows, notes = inputs.read(data, x, y)
    else:
        chosen = paired(columns.choose(data, x, y, label))
        read, rows, notes = points.from_columns(chosen), len(chosen[0].cells), []
    if left_out := rows - len(read["x"]):
        notes.append(f"Left out {left_out:,} of {rows:,} rows for a missing or infinite value.")
    for note in notes:
        warnings.warn(note, stacklevel=3)
    return read
