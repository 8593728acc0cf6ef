"""GraphWin."""

from collections.abc import Callable

from .canvas import Canvas
from .colours import clamp, distance_of, hex_of
from .display import Drawable
from .errors import GraphicsError
from .unsupported import Unsupported, stop_unsupported
from .identity import Numbered
from .keys import character_of, tk_name_of
from .messages import Input, Json
from .run import current
from .shapes import GraphicsObject, Point
from .variables import HasSummary
from .widget import Bindings, Event, Toplevel

DOTS_PER_SHAPE = 500
#: The first words of what a real GraphWin inherits from Tk's canvas.
_CANVAS_WORDS = frozenset(
    """addItem addtag after bbox bell bind bindtags canvasx canvasy cget clipboard config configure
    create dchars delItem destroy dtag event find focus gettags grab grid icursor index insert
    lift lower moveto pack place postscript scale scan select selection tag tk tkraise trans type
    wait winfo xview yview""".split()
)
_BUTTONS = {"left": "1", "middle": "2", "right": "3"}


class _Dots(Drawable):
    """Plotted pixels, which come by the thousand."""

    def __init__(self) -> None:
        self.points: list[float] = []
        self.colours: list[str] = []

    def _as_json(self) -> Json:
        return {"kind": "dots", "points": list(self.points), "colours": list(self.colours)}


class GraphWin(Canvas, HasSummary, Numbered):
    _FIELDS = frozenset(("master", "autoflush", "items", "closed"))

    def __init__(
        self,
        title: object = "Graphics Window",
        width: float = 200,
        height: float = 200,
        autoflush: bool = True,
    ) -> None:
        if not isinstance(title, str):
            raise AssertionError("Title must be a string")
        super().__init__(self)
        run = current()
        self.master = Toplevel(self)
        self.width = int(distance_of(width))
        self.height = int(distance_of(height))
        self.autoflush = autoflush
        self.items: list[GraphicsObject] = []
        self.closed = False
        self._size = (self.width, self.height)
        self._title = title[:200]
        self._background = "#f0f0f0"
        #: The world's left and top, and the size of a pixel in it.
        self._world: tuple[float, float, float, float] | None = None
        self._click: tuple[float, float] | None = None
        self._pointer = (0.0, 0.0)
        self._key = ""
        self._on_click: Callable[[Point], object] | None = None
        #: The mouse button that is down, if any.
        self._button = ""
        self._has_focus = self._has_quit = False
        self._shared_bindings = Bindings()
        # A program's own binding replaces these, as it does on Tk.
        self._bindings.handlers["click", "1"] = [self._clicked]
        self._shared_bindings.handlers["key", ""] = [self._pressed]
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

    @property
    def lastKey(self) -> str:
        current().listen("key")
        return self._key

    @lastKey.setter
    def lastKey(self, key: str) -> None:
        self._key = key

    @property
    def mouseX(self) -> float | None:
        current().listen("click")
        return self._click and self._click[0]

    @mouseX.setter
    def mouseX(self, _x: None) -> None:
        self._click = None

    @property
    def mouseY(self) -> float | None:
        current().listen("click")
        return self._click and self._click[1]

    @mouseY.setter
    def mouseY(self, _y: None) -> None:
        self._click = None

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
        dots.points += (clamp(x), clamp(y))
        dots.colours.append(colour)
        run.paint(dots_id, 0)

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

    def _receive(self, given: Input) -> None:
        kind = given["type"]
        if kind == "line" or kind == "entry":
            return
        is_key = kind in ("key", "keyUp")
        if not is_key:
            self._pointer = (given["x"], given["y"])
        event = Event(self, int(self._pointer[0]), int(self._pointer[1]))
        detail = self._button
        if is_key:
            detail = event.keysym = tk_name_of(given["text"])
            event.char = character_of(given["text"])
        elif kind != "pointer":
            detail = _BUTTONS[given.get("button", "left")]
            event.num = int(detail)
            self._button = detail if kind == "click" else ""
        own = [self._bindings] if self._has_focus or not is_key else []
        for bindings in (*own, self.master._bindings, self._shared_bindings):
            if bindings.fire(kind, detail, event):
                break

    def _clicked(self, _event: Event) -> None:
        self._click = self._pointer
        if self._on_click:
            self._on_click(Point(*self._click))

    def _pressed(self, event: Event) -> None:
        self._key = event.keysym

    def _on_screen(self, x: float, y: float) -> tuple[float, float]:
        if self._world:
            x, y = self.toScreen(x, y)
        return clamp(x), clamp(y)

    def _as_json(self) -> Json:
        return {
            "id": self._id,
            "title": self._title,
            "width": max(1, self._size[0]),
            "height": max(1, self._size[1]),
            "background": self._background,
            "closed": self.closed,
        }

    def _summary(self) -> Json:
        return {"shapes": len(self.items)}
