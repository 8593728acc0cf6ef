"""The part of Tk's canvas that programs use through a GraphWin: items of its own."""

import math
from collections.abc import Iterator, Sequence
from typing import cast

from .colours import clamp, distance_of, hex_of, without_empty_outline
from .display import Drawable
from .errors import TclError
from .messages import Json
from .run import current
from .tcl import text_of
from .unsupported import stop_unsupported
from .widget import Widget

_OUTLINED: Json = {"fill": "", "outline": "#000000", "width": 1.0}
#: The options that we draw, as they start.
_OPTIONS: dict[str, Json] = {
    "line": {"fill": "#000000", "width": 1.0, "arrow": "none"},
    "rectangle": _OUTLINED,
    "oval": _OUTLINED,
    "polygon": {**_OUTLINED, "fill": "#000000", "outline": ""},
    "arc": {**_OUTLINED, "start": 0.0, "extent": 90.0, "style": "pieslice"},
    "text": {"fill": "#000000", "text": "", "font": "TkDefaultFont", "anchor": "center"},
}
_CHOICES = {
    "arrow": ("none", "first", "last", "both"),
    "style": ("arc", "chord", "pieslice"),
    "anchor": ("n", "ne", "e", "se", "s", "sw", "w", "nw", "center"),
}
#: How the names of Tk's other options begin.
_OTHER_OPTIONS = tuple(
    """active angle arrowshape capstyle dash disabled joinstyle justify offset outlineo
    outlines smooth splinesteps state stipple underline width""".split()
)
_FACES = {"tkdefaultfont": "helvetica", "times": "times roman"}
_ARC_STEP_DEGREES = 3


def _flattened(values: Sequence[object]) -> Iterator[object]:
    for value in values:
        if isinstance(value, (list, tuple)):
            yield from _flattened(cast("Sequence[object]", value))
        else:
            yield value


def _number(value: object) -> float:
    try:
        number = float(str(value))
    except ValueError:
        number = math.nan
    if not math.isfinite(number):
        raise TclError(f'bad screen distance "{value}"')
    return number


def _font_of(font: object) -> Json:
    words = text_of(font).lower().replace("{", "").replace("}", "").split()
    size = next((int(word) for word in words if word.removeprefix("-").isdecimal()), 0) or 10
    face = "".join(words[:1])[:100]
    return {
        "face": _FACES.get(face, face),
        # A negative size is in pixels.
        "size": min(size if size > 0 else -size * 3 / 4, 3000),
        "style": " ".join(word for word in ("bold", "italic") if word in words) or "normal",
    }


def _alignment_of(anchor: str) -> Json:
    sides = "" if anchor == "center" else anchor
    return {
        "align": "left" if "w" in sides else "right" if "e" in sides else "center",
        "baseline": "top" if "n" in sides else "bottom" if "s" in sides else "middle",
    }


class _Item(Drawable):
    def __init__(self, kind: str) -> None:
        self.kind = kind
        self.options = dict(_OPTIONS[kind])
        self.tags: list[str] = []
        self.coords: list[float] = []

    def place(self, values: Sequence[object]) -> None:
        coords = [_number(value) for value in _flattened(values)]
        least = {"text": 2, "polygon": 2}.get(self.kind, 4)
        is_path = self.kind in ("line", "polygon")
        if len(coords) % 2 or len(coords) < least or (len(coords) > least and not is_path):
            expected = "an even number" if len(coords) % 2 else f"{'at least ' * is_path}{least}"
            raise TclError(f"wrong # coordinates: expected {expected}, got {len(coords)}")
        if self.kind in ("rectangle", "oval", "arc"):
            coords[::2], coords[1::2] = sorted(coords[::2]), sorted(coords[1::2])
        self.coords = coords

    def configure(self, options: Json) -> None:
        for name, value in options.items():
            if name in ("tag", "tags"):
                self.tags = text_of(value).split()
            elif value is not None:
                self.options[name] = self._checked(name, value)

    def require_option(self, name: str) -> None:
        if name not in self.options and name.startswith(_OTHER_OPTIONS):
            stop_unsupported(f"the option “{name}” of Tk's canvas")
        if name not in self.options:
            raise TclError(f'unknown option "-{name}"')

    def _checked(self, name: str, value: object) -> object:
        self.require_option(name)
        if name in _CHOICES and value not in _CHOICES[name]:
            raise TclError(f'bad {name} "{value}": must be {", ".join(_CHOICES[name])}')
        match name:
            case "fill" | "outline":
                hex_of(value)
            case "width":
                return distance_of(value)
            case "start":
                return _number(value) % 360
            case "extent":
                return math.fmod(_number(value), 360)
            case _:
                pass
        return text_of(value)

    def _arc_points(self) -> list[float]:
        left, top, right, bottom = self.coords
        x, y = (left + right) / 2, (top + bottom) / 2
        start, extent = _number(self.options["start"]), _number(self.options["extent"])
        steps = int(abs(extent) / _ARC_STEP_DEGREES) + 1
        points = [x, y] if self.options["style"] == "pieslice" else []
        for step in range(steps + 1):
            angle = math.radians(start + extent * step / steps)
            points += (x + (right - x) * math.cos(angle), y - (bottom - y) * math.sin(angle))
        return points

    def _as_json(self) -> Json:
        options = self.options
        shape: Json = {name: options[name] for name in ("width", "arrow") if name in options}
        shape |= {name: hex_of(options[name]) for name in ("fill", "outline") if name in options}
        kind, points = self.kind, self.coords
        if kind == "text":
            shape |= {"text": str(options["text"])[:10_000], **_font_of(options["font"])}
            shape |= _alignment_of(str(options["anchor"]))
        elif kind == "arc":
            kind, points = "line" if options["style"] == "arc" else "polygon", self._arc_points()
            if kind == "line":
                shape["fill"] = shape.pop("outline")
        points = [clamp(value) for value in points]
        return without_empty_outline({"kind": kind, "points": points, **shape})


class Canvas(Widget):
    def create_line(self, *coords: object, **options: object) -> int:
        return self._create("line", coords, options)

    def create_rectangle(self, *coords: object, **options: object) -> int:
        return self._create("rectangle", coords, options)

    def create_oval(self, *coords: object, **options: object) -> int:
        return self._create("oval", coords, options)

    def create_polygon(self, *coords: object, **options: object) -> int:
        return self._create("polygon", coords, options)

    def create_arc(self, *coords: object, **options: object) -> int:
        return self._create("arc", coords, options)

    def create_text(self, *coords: object, **options: object) -> int:
        return self._create("text", coords, options)

    def coords(self, tag: object, *values: object) -> list[float]:
        for item_id, item in self._items(tag, "coords")[:1]:
            if not values:
                return list(item.coords)
            current().will_change(item_id, "move")
            item.place(values)
        return []

    def move(self, tag: object, dx: object, dy: object) -> None:
        by = (_number(dx), _number(dy))
        for item_id, item in self._items(tag, "move"):
            current().will_change(item_id, "move")
            item.coords = [value + by[at % 2] for at, value in enumerate(item.coords)]

    def itemconfigure(self, tag: object, cnf: Json | None = None, **options: object) -> None:
        options = {**(cnf or {}), **options}
        for item_id, item in self._items(tag, "itemconfig"):
            current().will_change(item_id, " ".join(options))
            item.configure(options)
            self._report_text(item)

    itemconfig = itemconfigure

    def itemcget(self, tag: object, option: str) -> str:
        for _, item in self._items(tag, "itemcget")[:1]:
            if option == "tags":
                return text_of(item.tags)
            item.require_option(option)
            return str(item.options[option])
        return ""

    def find_withtag(self, tag: object) -> tuple[int, ...]:
        display = current().display
        shape_ids = display.ids_on(self._window)
        if isinstance(tag, int) or str(tag).isdecimal():
            return tuple(one for one in shape_ids if one == int(str(tag)))
        return tuple(
            one
            for one in shape_ids
            if tag == "all" or tag in getattr(display.shapes[one], "tags", ())
        )

    def find_all(self) -> tuple[int, ...]:
        return self.find_withtag("all")

    def delete(self, *tags: object) -> None:
        """Wipes the picture, and leaves each object counted as drawn."""
        current().erase([one for tag in tags for one in self.find_withtag(tag)])

    def _create(self, kind: str, coords: Sequence[object], options: Json) -> int:
        self._require_widget()
        if coords and isinstance(coords[-1], dict):
            coords, options = coords[:-1], {**cast("Json", coords[-1]), **options}
        item = _Item(kind)
        item.place(coords)
        item.configure(options)
        self._report_text(item)
        return current().draw(item, self._window)

    def _items(self, tag: object, method: str) -> list[tuple[int, _Item]]:
        self._require_widget()
        shapes = current().display.shapes
        found = [tag] if isinstance(tag, int) and tag in shapes else self.find_withtag(tag)
        items = [(one, item) for one in found if isinstance(item := shapes[one], _Item)]
        if len(items) < len(found):
            stop_unsupported(f"Tk's canvas.{method} on a shape of graphics.py")
        return items

    def _report_text(self, item: _Item) -> None:
        if item.kind == "text":
            current().observer.on_text(str(item.options["text"]), is_drawn=True)
