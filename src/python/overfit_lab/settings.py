"""Checks settings in the cell that gives them, where a figure could only warn."""

from __future__ import annotations

from collections.abc import Iterable, Mapping
from numbers import Real
from reprlib import repr as short_repr
from typing import Union

from .declarations import LABS, Setting, python_name
from .wording import alternatives

Value = Union[bool, float, str]

SWITCH_POSITIONS = {"on": True, "true": True, "off": False, "false": False}


def defaults(lab: str) -> dict[str, Value]:
    if lab not in LABS:
        raise ValueError(f"There is no lab {lab!r}. {alternatives(lab, LABS)}")
    return checked(lab, dict.fromkeys(LABS[lab]))


def implied(lab: str, name: str, before: Value, after: Value) -> dict[str, Value]:
    """The settings whose defaults change with a choice, such as that of the model, at their new defaults."""
    old, new = (LABS[lab][name].implies.get(str(option), {}) for option in (before, after))
    changed = [key for key in {**old, **new} if old.get(key) != new.get(key)]
    return checked(lab, {python_name(key): new.get(key) for key in changed})


def checked(lab: str, given: Mapping[str, object]) -> dict[str, Value]:
    """The same settings as plain Python values. `None` stands for the default."""
    values = {}
    for name, value in given.items():
        setting = declared(lab, name)
        read = _read(lab, setting, setting.default if value is None else value)
        if read is None:
            raise ValueError(f"{name} must be {setting.accepts}, not {short_repr(value)}.")
        values[name] = read
    return values


def declared(lab: str, name: str) -> Setting:
    if name not in LABS[lab]:
        raise TypeError(f"The lab {lab!r} has no setting {name!r}. {alternatives(name, LABS[lab])}")
    return LABS[lab][name]


def _read(lab: str, setting: Setting, value: object) -> Value | None:
    if setting.kind == "switch":
        return SWITCH_POSITIONS.get(str(value).lower())
    if setting.kind == "names":
        return _names(lab, setting, value)
    if isinstance(value, str):
        return value if setting.kind == "text" or value in setting.words else None
    if isinstance(value, Real) and not isinstance(value, bool):
        return _number(setting, float(value))
    return None


def _number(setting: Setting, number: float) -> float | None:
    if not any(least <= number <= greatest for least, greatest in setting.ranges):
        return None
    if setting.kind == "whole":
        return int(number) if number.is_integer() else None
    return number


def _names(lab: str, setting: Setting, value: object) -> str | None:
    """A list or a comma list, as the comma list that the element reads."""
    if not isinstance(value, Iterable):
        return None
    names = value.replace(",", " ").split() if isinstance(value, str) else [str(name) for name in value]
    # Which figures exist depends on the view, so only the element can check those.
    if setting.key == "controls":
        names = [_control_key(lab, name) for name in names]
    return ",".join(names) or "none"


def _control_key(lab: str, name: str) -> str:
    if name.startswith("-"):
        return "-" + _control_key(lab, name[1:])
    if name in ("all", "none") or any(name == setting.key for setting in LABS[lab].values()):
        return name
    return declared(lab, name).key
