"""What a GraphWin and its `master` have as widgets of Tk: timers, bindings and the main loop."""

import re
from collections.abc import Callable
from typing import TYPE_CHECKING

from .callbacks import call_back
from .errors import TclError
from .keys import is_tk_name
from .messages import Polled
from .run import current
from .unsupported import Unsupported, stop_unsupported

if TYPE_CHECKING:
    from .window import GraphWin

#: The same on every machine, so that a run is too.
SCREEN_SIZE = (1920, 1080)
_INPUT_TYPES: dict[str, Polled] = {
    "Button": "click",
    "ButtonPress": "click",
    "ButtonRelease": "release",
    "Motion": "pointer",
    "Key": "key",
    "KeyPress": "key",
    "KeyRelease": "keyUp",
}
_GEOMETRY = re.compile(r"=?(?:(\d+)x(\d+))?([+-]-?\d+[+-]-?\d+)?")


class Event:
    def __init__(self, widget: object, x: int, y: int) -> None:
        self.widget = widget
        self.x = self.x_root = x
        self.y = self.y_root = y
        self.num: int | str = "??"
        self.keysym = self.char = "??"

    def __getattr__(self, name: str) -> object:
        if name in ("keycode", "keysym_num", "state", "time", "type", "serial", "delta"):
            stop_unsupported(f"Tk's event.{name}")
        return object.__getattribute__(self, name)


type Handler = Callable[[Event], object]


def _parse(sequence: str) -> tuple[Polled, str]:
    """The type of input, and the button or the key. Without one, any will do."""
    if len(sequence) == 1:
        return "key", sequence
    match sequence.removeprefix("<").removesuffix(">").split("-"):
        case [kind] if kind in _INPUT_TYPES:
            return _INPUT_TYPES[kind], ""
        case [kind, detail] if kind in _INPUT_TYPES and is_tk_name(detail):
            return _INPUT_TYPES[kind], detail
        case ["B1" | "B2" | "B3" as button, "Motion"]:
            return "pointer", button[1]
        case ["1" | "2" | "3" as button]:
            return "click", button
        case [key] if is_tk_name(key):
            return "key", key
        case _:
            stop_unsupported(f"Tk's event {sequence}")


class Bindings:
    def __init__(self) -> None:
        self.handlers: dict[tuple[Polled, str], list[Handler]] = {}

    def bind(self, sequence: str, handler: Handler | None, add: object) -> str:
        kind, detail = pattern = _parse(sequence)
        if handler:
            self.handlers[pattern] = [*(self.handlers.get(pattern, ()) if add else ()), handler]
            run = current()
            run.listen(kind)
            run.follows_pointer |= kind == "pointer"
            # Dragging, and the other buttons, reach only a program that listens for both.
            if (kind, detail) not in (("click", "1"), ("pointer", "")) and kind[:3] != "key":
                run.listen("click")
                run.listen("release")
        return sequence

    def unbind(self, sequence: str) -> None:
        self.handlers.pop(_parse(sequence), None)

    def fire(self, kind: Polled, detail: str, event: Event) -> bool:
        """Only the most specific binding is called. Returns whether a handler said "break"."""
        handlers = self.handlers.get((kind, detail)) or self.handlers.get((kind, ""), ())
        return any(call_back(handler, event) == "break" for handler in handlers)


class Widget:
    def __init__(self, window: "GraphWin") -> None:
        self._window = window
        self._bindings = Bindings()

    def after(self, ms: object, func: Callable[..., object] | None = None, *args: object) -> object:
        if not str(ms).removeprefix("-").isdecimal():
            raise TclError(f'bad argument "{ms}": must be cancel, idle, info, or an integer')
        run, seconds = current(), min(max(0, int(str(ms))) / 1000, 1e9)
        if func is None:
            return run.sleep(seconds)
        return run.timers.add(run.seconds + seconds, lambda: func(*args))

    def after_idle(self, func: Callable[..., object], *args: object) -> object:
        return self.after(0, func, *args)

    def after_cancel(self, name: object) -> None:
        if not name:
            raise ValueError("id must be a valid identifier returned from after or after_idle")
        current().timers.cancel(name)

    def bind(self, sequence: str, func: Handler | None = None, add: object = None) -> str:
        return self._bindings.bind(sequence, func, add)

    def bind_all(self, sequence: str, func: Handler | None = None, add: object = None) -> str:
        return self._window._shared_bindings.bind(sequence, func, add)

    def unbind(self, sequence: str, _name: object = None) -> None:
        self._bindings.unbind(sequence)

    def unbind_all(self, sequence: str) -> None:
        self._window._shared_bindings.unbind(sequence)

    def focus_set(self) -> None:
        self._window._has_focus = self is self._window

    focus = focus_force = focus_set

    def update(self) -> None:
        current().update()

    update_idletasks = update

    def mainloop(self) -> None:
        window = self._window
        window._has_quit = False
        current().wait("click", lambda: window.closed or window._has_quit, is_main_loop=True)

    def quit(self) -> None:
        self._window._has_quit = True

    def winfo_width(self) -> int:
        return self._window._size[0]

    def winfo_height(self) -> int:
        return self._window._size[1]

    def winfo_screenwidth(self) -> int:
        return SCREEN_SIZE[0]

    def winfo_screenheight(self) -> int:
        return SCREEN_SIZE[1]

    def _require_widget(self) -> None:
        if self._window.closed:
            raise TclError("invalid command name: the window is closed")


class Toplevel(Widget):
    """`win.master`. Its place on the screen, and the like, are accepted and change nothing."""

    _place = "+0+0"

    def __getattr__(self, name: str) -> object:
        if name.startswith("_"):
            raise AttributeError(name)
        return Unsupported(f"Tk's master.{name}")

    def title(self, string: object = None) -> str:
        self._require_widget()
        if string is None:
            return self._window._title
        self._window._title = str(string)[:200]
        current().display.is_changed = True
        return ""

    def geometry(self, newGeometry: object = None) -> str:
        self._require_widget()
        window = self._window
        if newGeometry is None:
            return f"{self.winfo_width()}x{self.winfo_height()}{self._place}"
        given = _GEOMETRY.fullmatch(str(newGeometry))
        if not given:
            raise TclError(f'bad geometry specifier "{newGeometry}"')
        self._place = given[3] or self._place
        if given[1]:
            # A smaller window cuts the canvas off, and a larger one only adds an empty margin.
            window._size = (min(int(given[1]), window.width), min(int(given[2]), window.height))
            current().display.is_changed = True
        return ""

    def destroy(self) -> None:
        self._window.close()

    def _ignore(self, *_arguments: object, **_options: object) -> None:
        pass

    wm_title, wm_geometry = title, geometry
    lift = resizable = protocol = attributes = wm_attributes = _ignore
