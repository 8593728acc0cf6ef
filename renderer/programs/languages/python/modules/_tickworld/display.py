"""What the windows show, and how that has changed since the last frame."""

from typing import Protocol

from .bitmaps import Bitmap
from .messages import Input, Json


class Window(Protocol):
    """A window, as the run knows it."""

    closed: bool
    autoflush: bool
    _id: int

    def _as_json(self) -> Json: ...
    def _receive(self, given: Input) -> None: ...


class Drawable:
    """Anything on a window."""

    def _as_json(self) -> Json:
        raise NotImplementedError

    def _bitmap(self) -> Bitmap | None:
        return None

    def _typed(self, given: Input) -> None:
        """Only an Entry accepts typing."""


class Display:
    def __init__(self) -> None:
        self.windows: list[Window] = []
        #: By id, from the bottom up.
        self.shapes: dict[int, Drawable] = {}
        #: Whether this frame has changed anything but pixels.
        self.is_changed = False
        #: How many pixels it has set.
        self.painted = 0
        #: Goes up whenever a shape changes.
        self.version = 0
        self._window_of: dict[int, int] = {}
        self._last_id = 0
        self._first_new_id = 1
        self._changed: set[int] = set()
        self._removed: list[int] = []
        self._sent: dict[int, tuple[Bitmap, int]] = {}

    def new_id(self) -> int:
        self._last_id += 1
        return self._last_id

    def add(self, shape: Drawable, window: Window) -> int:
        shape_id = self.new_id()
        self.shapes[shape_id] = shape
        self._window_of[shape_id] = window._id
        self.change(shape_id)
        return shape_id

    def change(self, shape_id: int) -> None:
        self._changed.add(shape_id)
        self.version += 1
        self.is_changed = True

    def paint(self, shape_id: int | None) -> None:
        """One pixel has been set, in a picture that may not be drawn."""
        self.painted += 1
        if shape_id in self.shapes:
            self._changed.add(shape_id)
            self.version += 1

    def is_fresh(self, shape_id: int) -> bool:
        """Whether it was drawn or changed in this frame."""
        return shape_id in self._changed

    def remove(self, shape_id: int) -> None:
        del self.shapes[shape_id], self._window_of[shape_id]
        self._changed.discard(shape_id)
        self.version += 1
        if shape_id < self._first_new_id:
            self._removed.append(shape_id)
        self.is_changed = True

    def ids_on(self, window: Window) -> list[int]:
        return [shape_id for shape_id, on in self._window_of.items() if on == window._id]

    def drop_closed_windows(self) -> None:
        for window in [window for window in self.windows if window.closed]:
            self.windows.remove(window)
            for shape_id in self.ids_on(window):
                self.remove(shape_id)

    def changes(self) -> Json:
        """The part of a frame's message that describes the scene."""
        changed = [(shape_id, self.shapes[shape_id]) for shape_id in sorted(self._changed)]
        pictures: list[Json] = []
        for _, shape in changed:
            bitmap = shape._bitmap()
            if bitmap and self._sent.get(bitmap.id) != (bitmap, bitmap.version):
                self._sent[bitmap.id] = (bitmap, bitmap.version)
                pictures.append(bitmap.as_json())
        return {
            "windows": [window._as_json() for window in self.windows],
            "changedShapes": [
                {"id": key, "window": self._window_of[key], **shape._as_json()}
                for key, shape in changed
            ],
            "removedShapes": self._removed,
            "pictures": pictures,
            "removedPictures": self._drop_unused_bitmaps() if pictures else [],
        }

    def _drop_unused_bitmaps(self) -> list[int]:
        """A file's picture is kept, since a sprite's poses come back."""
        shown = {shape._bitmap() for shape in self.shapes.values()}
        unshown = [
            key
            for key, (bitmap, _) in self._sent.items()
            if not bitmap.is_shared and bitmap not in shown
        ]
        for key in unshown:
            del self._sent[key]
        return unshown

    def begin_frame(self) -> None:
        self._changed = set()
        self._removed = []
        self._first_new_id = self._last_id + 1
        self.painted = 0
        self.is_changed = False
