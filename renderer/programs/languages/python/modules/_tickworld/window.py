"""GraphWin."""

import math
from collections.abc import Callable

from .colours import distance_of, hex_of
from .display import Drawable
from .errors import GraphicsError
from .unsupported import Unsupported, stop_unsupported
from .keys import tk_name_of
from .messages import Json
from .run import current
from .shapes import GraphicsObject, Point
from .variables import HasSummary

#: Far outside any window, and still a number that JSON can hold.
FARTHEST = 1e6
DOTS_PER_SHAPE = 500
#: The first words of what a real GraphWin inherits from Tk's canvas.
_CANVAS_WORDS = frozenset(
    """addtag after bbox bell bind bindtags canvasx canvasy cget clipboard config configure coords
    create dchars destroy dtag event find focus gettags grab grid icursor index insert itemcget
    itemconfig itemconfigure lift lower mainloop master moveto pack place postscript quit scale scan
    select selection tag tk tkraise unbind wait winfo xview yview""".split()
)


class _Dots(Drawable):
    """Plotted pixels, which come by the thousand."""

    def __init__(self) -> None:
        self.points: list[float] = []
        self.colours: list[str] = []

    def _as_json(self) -> Json:
        return {"kind": "dots", "points": list(self.points), "colours": list(self.colours)}


class GraphWin(HasSummary):
    def __init__(
        self,
        title: object = "Graphics Window",
        width: float = 200,
        height: float = 200,
        autoflush: bool = True,
    ) -> None:
        if not isinstance(title, str):
            raise AssertionError("Title must be a string")
        run = current()
        self.width = int(distance_of(width))
        self.height = int(distance_of(height))
        self.autoflush = autoflush
        self.items: list[GraphicsObject] = []
        self.closed = False
        self._title = title[:200]
        self._background = "#f0f0f0"
        #: The world's left and top, and the size of a pixel in it.
        self._world: tuple[float, float, float, float] | None = None
        self._click: tuple[float, float] | None = None
        self._pointer = (0.0, 0.0)
        self._key = ""
        self._on_click: Callable[[Point], object] | None = None
        self._dots = (0, _Dots())
        if max(self.width, self.height) > run.limits["windowSide"]:
            stop_unsupported(f"a window of more than {run.limits['windowSide']:,} pixels a side")
        run.display.drop_closed_windows()
        if len(run.display.windows) >= run.limits["windows"]:
            run.stop("limit", f"It opened more than {run.limits['windows']} windows at once.")
        self._id = run.display.new_id()
        run.display.windows.append(self)
        run.display.is_changed = True

    def __repr__(self) -> str:
        size = f"{self.width}, {self.height}"
        return "<Closed GraphWin>" if self.closed else f"GraphWin('{self._title}', {size})"

    def __getattr__(self, name: str) -> object:
        if name.partition("_")[0] in _CANVAS_WORDS:
            return Unsupported(f"Tk's canvas.{name}")
        return object.__getattribute__(self, name)

    def getWidth(self) -> int:
        return self.width

    def getHeight(self) -> int:
        return self.height

    def isOpen(self) -> bool:
        return not self.closed

    def isClosed(self) -> bool:
        return self.closed

    def close(self) -> None:
        self.closed = True
        display = current().display
        display.is_changed = True
        # The last window's picture stays, to be looked at.
        if not all(window.closed for window in display.windows):
            display.drop_closed_windows()

    def setBackground(self, color: str) -> None:
        self._require_open()
        background = hex_of(color) or self._background
        current().will_recolour(self)
        self._background = background

    def setCoords(self, x1: float, y1: float, x2: float, y2: float) -> None:
        self._world = (x1, y2, (x2 - x1) / (self.width - 1), (y2 - y1) / (self.height - 1))
        self.redraw()

    def toScreen(self, x: float, y: float) -> tuple[float, float]:
        if not self._world:
            return x, y
        left, top, across, down = self._world
        return int((x - left) / across + 0.5), int((top - y) / down + 0.5)

    def toWorld(self, x: float, y: float) -> tuple[float, float]:
        if not self._world:
            return x, y
        left, top, across, down = self._world
        return left + x * across, top - y * down

    def plot(self, x: float, y: float, color: str = "black") -> None:
        self.plotPixel(*self.toScreen(x, y), color)

    def plotPixel(self, x: float, y: float, color: str = "black") -> None:
        self._require_open()
        colour, run = hex_of(color), current()
        dots_id, dots = self._dots
        is_on_top = next(reversed(run.display.shapes), None) == dots_id
        if not is_on_top or len(dots.colours) >= DOTS_PER_SHAPE:
            if is_on_top:
                run.show_progress()
            dots = _Dots()
            dots_id = run.draw(dots, self)
            self._dots = (dots_id, dots)
        dots.points += (_clamp(x), _clamp(y))
        dots.colours.append(colour)
        run.display.change(dots_id)

    def update(self) -> None:
        current().update()

    update_idletasks = update

    def flush(self) -> None:
        self._require_open()
        self.update()

    def redraw(self) -> None:
        for item in list(self.items):
            item.undraw()
            item.draw(self)

    def clear_win(self) -> None:
        if not self.closed:
            current().erase([item.id or 0 for item in self.items])
        for item in self.items:
            item.canvas = item.id = None
        self.items.clear()

    def delete(self, *tags: object) -> None:
        """Wipes the picture, and leaves each object counted as drawn."""
        on_here = current().display.ids_on(self)
        current().erase(on_here if "all" in tags else [one for one in on_here if one in tags])

    def getMouse(self) -> Point:
        self._require_open("getMouse in closed window")
        self._click = None
        current().wait("click", lambda: self._click or self.closed)
        self._require_open("getMouse in closed window")
        return self._take_click() or Point(0, 0)

    def checkMouse(self) -> Point | None:
        self._require_open("checkMouse in closed window")
        current().poll("click")
        return self._take_click()

    def getMousePosition(self) -> Point:
        current().poll("pointer")
        return Point(*self.toWorld(*self._pointer))

    def setMouseHandler(self, func: Callable[[Point], object] | None) -> None:
        current().listen("click")
        self._on_click = func

    def getKey(self) -> str:
        self._key = ""
        current().wait("key", lambda: self._key or self.closed)
        self._require_open("getKey in closed window")
        key, self._key = self._key, ""
        return key

    def checkKey(self) -> str:
        self._require_open("checkKey in closed window")
        current().poll("key")
        key, self._key = self._key, ""
        return key

    def _require_open(self, message: str = "window is closed") -> None:
        if self.closed:
            raise GraphicsError(message)

    def _take_click(self) -> Point | None:
        click, self._click = self._click, None
        return Point(*self.toWorld(*click)) if click else None

    def _clicked(self, x: float, y: float) -> None:
        self._click = self._pointer = (x, y)
        if self._on_click:
            self._on_click(Point(x, y))

    def _pointer_moved(self, x: float, y: float) -> None:
        self._pointer = (x, y)

    def _pressed(self, key: str) -> None:
        self._key = tk_name_of(key)

    def _on_screen(self, x: float, y: float) -> tuple[float, float]:
        x, y = self.toScreen(x, y)
        return _clamp(x), _clamp(y)

    def _as_json(self) -> Json:
        return {
            "id": self._id,
            "title": self._title,
            "width": max(1, int(self.width)),
            "height": max(1, int(self.height)),
            "background": self._background,
            "closed": self.closed,
        }

    def _summary(self) -> Json:
        return {"shapes": len(self.items)}


def _clamp(position: float) -> float:
    if -FARTHEST < position < FARTHEST:
        return round(position, 2)
    return math.copysign(FARTHEST, position)
