"""A program's variables as a small tree. No code of the student's runs while it is made."""

import json
import math
from collections.abc import Iterable, Mapping
from contextlib import suppress
from itertools import islice
from types import BuiltinFunctionType, FrameType, FunctionType, MethodType, ModuleType
from typing import ClassVar, cast

from .identity import address_of
from .messages import Json

MOST_VALUES = 400
MOST_ITEMS = 12
MOST_CALLS = 4
DEEPEST = 4
LONGEST_TEXT = 80
_CODE = (type, FunctionType, BuiltinFunctionType, MethodType, ModuleType, property)
_FROM_GRAPHICS = frozenset(("OBJ_ALREADY_DRAWN", "UNSUPPORTED_METHOD", "BAD_OPTION"))


class HasSummary:
    """One of our objects, which shows a few useful values instead of its fields."""

    #: Its own public fields, which a step leaves out.
    _FIELDS: ClassVar[frozenset[str]] = frozenset()

    def _summary(self) -> Json:
        return {}

    def _details(self) -> Json:
        """What a step shows: the summary, and the fields that a subclass of the student's adds."""
        own = (pair for pair in vars(self).items() if is_data(*pair) and pair[0][0] != "_")
        return self._summary() | {name: value for name, value in own if name not in self._FIELDS}


def fields_of(value: object) -> Mapping[str, object]:
    try:
        return cast("Mapping[str, object]", object.__getattribute__(value, "__dict__"))
    except AttributeError:
        slots = cast("Iterable[str]", getattr(type(value), "__slots__", ()))
        fields: Json = {}
        for name in slots:
            with suppress(AttributeError):
                fields[name] = object.__getattribute__(value, name)
        return fields


def is_data(name: str, value: object) -> bool:
    is_code = issubclass(type(value), _CODE)
    return not is_code and not name.startswith(("__", ".")) and name not in _FROM_GRAPHICS


def _plain(value: object) -> object:
    """A number or a text, or None for what has parts."""
    if value is None or isinstance(value, bool):
        return str(value)
    if isinstance(value, int):
        return int(value) if value.bit_length() <= 53 else f"a number of {value.bit_length()} bits"
    if isinstance(value, float):
        return float(value) if math.isfinite(value) else str(value)
    if isinstance(value, str):
        return f"'{value[:LONGEST_TEXT]}{'…' * (len(value) > LONGEST_TEXT)}'"
    return None


class _Describer:
    def __init__(self) -> None:
        self._values_left = MOST_VALUES
        self._open: set[int] = set()

    def variables(self, variables: Mapping[str, object], depth: int = 0) -> Json:
        named = (pair for pair in variables.items() if is_data(str(pair[0]), pair[1]))
        # A long list would push the plain values out of sight.
        return self._parts(sorted(named, key=lambda pair: _plain(pair[1]) is None), depth)

    def _parts(self, parts: Iterable[tuple[str, object]], depth: int) -> Json:
        tree: Json = {}
        for name, part in parts:
            self._values_left -= 1
            # A call's plain variables are still shown after large objects have used up the budget.
            if self._values_left < (0 if depth else -MOST_VALUES):
                tree["…"] = "more"
                break
            tree[str(name)[:LONGEST_TEXT]] = self._value(part, depth + 1)
        return tree

    def _items(self, items: Iterable[tuple[object, object]], count: int, depth: int) -> object:
        named = ((f"[{_plain(key)}]", item) for key, item in islice(items, MOST_ITEMS))
        tree = self._parts(named, depth)
        if count > MOST_ITEMS:
            tree["…"] = f"{count} in all"
        return tree or "empty"

    def _value(self, value: object, depth: int) -> object:
        plain = _plain(value)
        if plain is not None:
            return plain
        kind = type(value).__name__
        if depth > DEEPEST or address_of(value) in self._open:
            return kind
        self._open.add(address_of(value))
        tree = self._inside(value, depth)
        self._open.remove(address_of(value))
        return tree or kind

    def _inside(self, value: object, depth: int) -> object:
        if isinstance(value, HasSummary):
            # A subclass's object has no points yet at the start of its own `__init__`.
            with suppress(AttributeError):
                return self._parts(value._summary().items(), depth)
        if isinstance(value, dict):
            pairs = cast("dict[object, object]", value)
            return self._items(pairs.items(), len(pairs), depth)
        if isinstance(value, (list, tuple, set, frozenset)):
            items = cast("list[object]", value)
            return self._items(enumerate(items), len(items), depth)
        return self.variables(fields_of(value), depth)


def variables_json(frames: list[FrameType], main: Mapping[str, object]) -> str:
    """The main file's variables, and those of each call in progress, as JSON."""
    describer = _Describer()
    tree = describer.variables(main)
    calls = [frame for frame in frames if frame.f_code.co_name != "<module>"]
    for frame in calls[:1] + calls[1:][1 - MOST_CALLS :]:
        if variables := describer.variables(frame.f_locals):
            tree[f"{frame.f_code.co_name}()"] = variables
    return json.dumps(tree)
