"""What a step shows of one value. No code of the student's runs for it."""

from collections import deque
from collections.abc import Mapping
from contextlib import suppress
from enum import Enum
from io import IOBase
from itertools import islice
from types import BuiltinFunctionType, FunctionType, GeneratorType, MethodType, ModuleType
from typing import cast

from .variables import HasSummary, fields_of

LONGEST_TEXT = 200
#: A longer number has more digits than that.
_LONGEST_BITS = 600
_WRITTEN_AS_IS = frozenset((type(None), bool, float, complex, range))
_COLLECTIONS: tuple[type, ...] = (list, tuple, deque, set, frozenset)

#: How many parts an object has, and the keys and the values of some. A field's key is its name.
type Parts = tuple[int, tuple[object, ...], tuple[object, ...]]


def shorten(text: str) -> str:
    return text if len(text) <= LONGEST_TEXT else text[: LONGEST_TEXT - 1] + "…"


def plain_text_of(value: object) -> str | None:
    """None for an object, which has an identity and may have parts."""
    kind = type(value)
    if kind is int:
        bits = cast("int", value).bit_length()
        return repr(value) if bits <= _LONGEST_BITS else f"a number of {bits} bits"
    if kind in _WRITTEN_AS_IS:
        return shorten(repr(value))
    if kind is str or kind is bytes:
        return shorten(repr(cast("str", value)[:LONGEST_TEXT]))
    if kind in (FunctionType, BuiltinFunctionType, MethodType):
        return shorten(f"<function {getattr(value, '__name__', '')}>")
    if issubclass(kind, type):
        return shorten(f"<class {cast('type', value).__name__}>")
    if issubclass(kind, Enum):
        return shorten(f"{kind.__name__}.{fields_of(value).get('_name_')}")
    if issubclass(kind, (ModuleType, GeneratorType, IOBase)):
        return shorten(f"<{kind.__name__}>")
    return None


def parts_of(value: object, start: int, count: int) -> Parts:
    """The base class's own methods are used, since a subclass may have replaced them."""
    kind, stop = type(value), start + count
    if kind is list or kind is tuple:
        items = cast("list[object]", value)
        return len(items), (), tuple(items[start:stop])
    if issubclass(kind, _COLLECTIONS):
        base = cast(
            "type[list[object]]", next(one for one in _COLLECTIONS if issubclass(kind, one))
        )
        items = cast("list[object]", value)
        return base.__len__(items), (), tuple(islice(base.__iter__(items), start, stop))
    pairs = cast("dict[object, object]", value if issubclass(kind, dict) else _fields(value))
    base = dict[object, object]
    keys, values = islice(base.keys(pairs), start, stop), islice(base.values(pairs), start, stop)
    return len(base.keys(pairs)), tuple(keys), tuple(values)


def _fields(value: object) -> Mapping[str, object]:
    if issubclass(type(value), HasSummary):
        # A subclass's object has no points yet at the start of its own `__init__`.
        with suppress(AttributeError, TypeError):
            return cast("HasSummary", value)._details()
    return fields_of(value)


def _key_text(key: object) -> str:
    if type(key) is tuple:
        items = cast("tuple[object, ...]", key)
        texts = (plain_text_of(item) or type(item).__name__ for item in items[:20])
        return f"({', '.join(texts)}{',' * (len(items) == 1)})"
    return plain_text_of(key) or type(key).__name__


def label_of(value: object, keys: tuple[object, ...], start: int, at: int) -> str:
    """The name of one of the parts that `parts_of` gave from `start` on."""
    kind = type(value)
    if issubclass(kind, _COLLECTIONS):
        return "item" if issubclass(kind, (set, frozenset)) else f"[{start + at}]"
    key = keys[at]
    if issubclass(kind, dict):
        return shorten(f"[{_key_text(key)}]")
    return shorten(key if type(key) is str else _key_text(key))
