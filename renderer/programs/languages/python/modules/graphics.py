"""Tickworld's stand-in for the course's graphics module. It draws into a run, not into Tk."""

# Programs get these three from `from graphics import *`, and rely on it.
import os as os
import sys as sys
import time as time

from _tickworld import errors as _errors
from _tickworld.errors import GraphicsError as GraphicsError
from _tickworld.image import Image as Image
from _tickworld.unsupported import Unsupported as _Unsupported
from _tickworld.text import Entry as Entry
from _tickworld.text import Text as Text
from _tickworld.run import current as _current
from _tickworld.shapes import Circle as Circle
from _tickworld.shapes import GraphicsObject as GraphicsObject
from _tickworld.shapes import Line as Line
from _tickworld.shapes import Oval as Oval
from _tickworld.shapes import Point as Point
from _tickworld.shapes import Polygon as Polygon
from _tickworld.shapes import Rectangle as Rectangle
from _tickworld.window import GraphWin as GraphWin

__version__ = "5.0"

OBJ_ALREADY_DRAWN = _errors.ALREADY_DRAWN
UNSUPPORTED_METHOD = _errors.UNSUPPORTED
BAD_OPTION = _errors.BAD_OPTION

tk = _Unsupported("tkinter")
Transform = _Unsupported("graphics.Transform")
DEFAULT_CONFIG = _Unsupported("graphics.DEFAULT_CONFIG")


def update(rate: float | None = None) -> None:
    """Shows the picture. With a rate, it waits so as to do that `rate` times a second."""
    if rate:
        _current().update_at(rate)
    else:
        _current().update()


def color_rgb(r: int, g: int, b: int) -> str:
    """The colour with these parts of red, green and blue, each from 0 to 255."""
    return "#%02x%02x%02x" % (r, g, b)  # noqa: UP031 - a float must fail with a TypeError
