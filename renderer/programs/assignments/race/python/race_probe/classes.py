"""Finds a program's horses and dice, and passes the calls of their methods to a listener."""

import builtins
import dataclasses
import functools
import inspect
import math
from collections.abc import Callable
from types import FunctionType
from typing import Protocol

from _tickworld.locations import FOLDER, location_at
from _tickworld.messages import Json
from _tickworld.run import current
from _tickworld.shapes import GraphicsObject
from Dice import Dice

type Method = Callable[..., object]
#: The first is the object itself.
type Arguments = tuple[object, ...]

#: The assignment's methods, and how many arguments each takes after `self`.
METHODS = {"__init__": 4, "move": 0, "draw": 0, "crossed_finish_line": 1}


class Listener(Protocol):
    def on_class(self, made: type) -> None: ...
    def on_call(
        self, name: str, owner: type, method: Method, arguments: Arguments, keywords: Json
    ) -> object: ...


#: The listener is only told of its own run, since an interpreter may serve several.
_listeners: list[tuple[object, Listener]] = []


def listen(listener: Listener) -> None:
    _install()
    _listeners[:] = [(current(), listener)]


def _wrap(made: type, name: str) -> None:
    method: object = inspect.getattr_static(made, name, None)
    if not isinstance(method, FunctionType):
        return

    @functools.wraps(method)
    def watched(*arguments: object, **keywords: object) -> object:
        run, listener = _listeners[0]
        if run is not current() or not arguments or not isinstance(arguments[0], made):
            return method(*arguments, **keywords)
        return listener.on_call(name, made, method, arguments, keywords)

    setattr(made, name, watched)


def _watch(made: type) -> None:
    run, listener = _listeners[0]
    if run is not current():
        return
    if made.__name__.lower() == "horse" or hasattr(made, "crossed_finish_line"):
        listener.on_class(made)
        for name in METHODS:
            _wrap(made, name)
    else:
        _wrap(made, "roll")


@functools.cache
def _install() -> None:
    build_class = builtins.__build_class__
    process_class: Callable[..., type] = vars(dataclasses)["_process_class"]

    def make_class(body: FunctionType, name: str, /, *bases: type, **keywords: object) -> object:
        made: object = build_class(body, name, *bases, **keywords)
        if body.__code__.co_filename.startswith(FOLDER) and isinstance(made, type):
            _watch(made)
        return made

    def make_data_class(*arguments: object) -> type:
        made = process_class(*arguments)
        _watch(made)
        return made

    builtins.__build_class__ = make_class
    # A data class gets its __init__ only after it has been made.
    setattr(dataclasses, "_process_class", make_data_class)  # noqa: B010
    _wrap(Dice, "roll")


def number_in(value: object) -> float | None:
    if isinstance(value, bool) or not isinstance(value, (int, float)):
        return None
    return value if abs(value) < 1e12 and not math.isnan(value) else None


def describe_method(made: type, name: str) -> Json | None:
    method: object = getattr(made, name, None)
    if not isinstance(method, FunctionType):
        return None
    code, signature = inspect.unwrap(method).__code__, inspect.signature(method)
    try:
        fits = bool(signature.bind(*range(METHODS[name] + 1)))
    except TypeError:
        fits = False
    return {
        "location": location_at(code.co_filename, code.co_firstlineno),
        "parameters": list(signature.parameters),
        "fits": fits,
    }


def describe_argument(value: object) -> Json:
    # A student's own kind of Image is still an Image.
    kinds = [kind for kind in type(value).__mro__ if kind.__module__.startswith("_tickworld")]
    return {
        "type": (kinds[0] if kinds else type(value)).__name__,
        "isShape": isinstance(value, GraphicsObject),
        "number": number_in(value),
    }
