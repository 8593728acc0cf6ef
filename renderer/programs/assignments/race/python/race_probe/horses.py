"""Finds a program's horses and reads their numbers, whatever they are named."""

import inspect
import math
from types import FunctionType
from typing import cast

from _tickworld.messages import Json
from _tickworld.locations import location_at
from _tickworld.shapes import GraphicsObject, Point
from _tickworld.variables import fields_of

METHODS = ("move", "draw", "crossed_finish_line")
MOST_FIELDS = 40


def is_horse_class(made: type) -> bool:
    return made.__name__.lower() == "horse" or hasattr(made, "crossed_finish_line")


def number_in(value: object) -> float | None:
    if isinstance(value, bool) or not isinstance(value, (int, float)):
        return None
    return value if abs(value) < 1e12 and not math.isnan(value) else None


def numbers_of(horse: object) -> dict[str, float]:
    """Its own numbers, and the places of its points, pairs, dictionaries and pictures."""
    found: list[tuple[str, object]] = []
    for name, value in fields_of(horse).items():
        if isinstance(value, GraphicsObject):
            points = value._points()
            if points:
                part = "." if isinstance(value, Point) else ".picture."
                found += (
                    (f"{name}{part}x", (points[0].x + points[-1].x) / 2),
                    (f"{name}{part}y", (points[0].y + points[-1].y) / 2),
                )
        elif isinstance(value, (list, tuple)):
            pair = cast("list[object]", value)
            if len(pair) == 2:
                found += ((f"{name}.x", pair[0]), (f"{name}.y", pair[1]))
        elif isinstance(value, dict):
            items = cast("dict[object, object]", value).items()
            found += ((f"{name}.{key}", part) for key, part in items if key in ("x", "y"))
        else:
            found.append((name, value))
    numbers = ((name, number_in(value)) for name, value in found[:MOST_FIELDS])
    return {name: number for name, number in numbers if number is not None}


def describe_method(method: object) -> Json | None:
    if not isinstance(method, FunctionType):
        return None
    code = inspect.unwrap(method).__code__
    parameters = list(inspect.signature(method).parameters.values())[1:]
    named = [one for one in parameters if one.kind <= one.POSITIONAL_OR_KEYWORD]
    return {
        "location": location_at(code.co_filename, code.co_firstlineno),
        "parameters": [one.name for one in named],
        "required": sum(one.default is one.empty for one in named),
    }


def describe_argument(value: object) -> Json:
    # A student's own kind of Image is still an Image.
    kinds = [kind for kind in type(value).__mro__ if kind.__module__.startswith("_tickworld")]
    return {
        "type": (kinds[0] if kinds else type(value)).__name__,
        "isShape": isinstance(value, GraphicsObject),
        "number": number_in(value),
    }
