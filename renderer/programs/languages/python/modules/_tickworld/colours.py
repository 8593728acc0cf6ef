"""Colours, and the other values that Tk checks."""

import math
import re
from pathlib import Path

from .errors import TclError
from .messages import Json

#: Far outside any window, and still a number that JSON can hold.
FARTHEST = 1e6
# As Tk 8.6 answers for each name.
_NAMED = dict(pair.split("=") for pair in Path(__file__).with_suffix(".txt").read_text().split())
_HEX = re.compile(r"#(?:[0-9a-fA-F]{3}){1,4}")


def hex_of(colour: object) -> str:
    """A colour as #rrggbb. No colour is the empty text."""
    if colour is None or colour == "":
        return ""
    name = str(colour)
    if _HEX.fullmatch(name):
        digits = len(name) // 3
        parts = (name[start : start + digits] for start in range(1, len(name), digits))
        return "#" + "".join((part * 2)[:2] for part in parts).lower()
    named = _NAMED.get(name.lower().replace(" ", ""))
    if named is None:
        fault = "invalid" if name.startswith("#") else "unknown"
        raise TclError(f'{fault} color name "{name}"')
    return "#" + named


def distance_of(value: object) -> float:
    """A length in pixels, which Tk also takes as text."""
    try:
        number = float(value if isinstance(value, (int, float)) else str(value))
    except ValueError:
        number = math.nan
    if not 0 <= number < math.inf:
        raise TclError(f'bad screen distance "{value}"')
    return number


def clamp(position: float) -> float:
    if -FARTHEST < position < FARTHEST:
        return round(position, 2)
    return math.copysign(FARTHEST, position)


def without_empty_outline(shape: Json) -> Json:
    """At width 0, a rectangle or an oval has no outline. Other shapes keep a thin one."""
    if shape.get("width") == 0 and shape["kind"] in ("rectangle", "oval"):
        shape["outline"] = ""
    return shape
