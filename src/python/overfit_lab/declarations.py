"""The labs' settings and the limits on a table, which the packager writes out from the engine."""

from __future__ import annotations

import json
import keyword
from dataclasses import dataclass
from importlib.resources import files


def python_name(key: str) -> str:
    """`side-by-side` is `side_by_side`, and `from` is `from_`."""
    return f"{key}_" if keyword.iskeyword(key) else key.replace("-", "_")


@dataclass(frozen=True)
class Setting:
    key: str
    kind: str
    ranges: list[list[float]]
    words: list[str]
    accepts: str
    default: float | str
    #: For each option of a choice, the other keys whose defaults it changes.
    implies: dict[str, dict[str, float | str]]


_declared = json.loads((files("overfit_lab") / "declarations.json").read_text(encoding="utf-8"))

MAX_ROWS: int = _declared["max_rows"]
MAX_INPUTS: int = _declared["max_inputs"]
MAX_INPUT_VALUES: int = _declared["max_input_values"]
MAX_MAGNITUDE: float = _declared["max_magnitude"]
ROW_NUMBER_NAMES: list[str] = _declared["row_number_names"].split()
COUNTER_NAMES: list[str] = _declared["counter_names"].split()
#: Each lab's settings, by their Python names.
LABS: dict[str, dict[str, Setting]] = {
    lab: {python_name(setting["key"]): Setting(**setting) for setting in settings}
    for lab, settings in _declared["labs"].items()
}
#: The element's key for each Python name, in any lab.
KEYS = {name: setting.key for settings in LABS.values() for name, setting in settings.items()}
