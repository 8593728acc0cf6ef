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
        #: The ids that were changed or removed since the last step, while a frame is traced.
        self.touched: set[int] | None = None
        self._windows_at_step: list[Json] | None = None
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
        if self.touched is not None:
            self.touched.add(shape_id)

    def paint(self, shape_id: int | None) -> None:
        """One pixel has been set, in a picture that may not be drawn."""
        self.painted += 1
        if shape_id in self.shapes:
            self._changed.add(shape_id)
            self.version += 1
            if self.touched is not None:
                self.touched.add(shape_id)

    def is_fresh(self, shape_id: int) -> bool:
        """Whether it was drawn or changed in this frame."""
        return shape_id in self._changed

    def remove(self, shape_id: int) -> None:
        del self.shapes[shape_id], self._window_of[shape_id]
        self._changed.discard(shape_id)
        self.version += 1
        if shape_id < self._first_new_id:
            self._removed.append(shape_id)
        if self.touched is not None:
            self.touched.add(shape_id)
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
        return self._describe(self._changed, self._removed)

    def step_changes(self) -> Json | None:
        """Likewise since the last step of a trace, if there are any."""
        if not self.touched and not self.is_changed:
            return None
        touched, self.touched = self.touched or set(), set()
        before, self._windows_at_step = self._windows_at_step, self._describe_windows()
        if not touched and before == self._windows_at_step:
            return None
        kept = {shape_id for shape_id in touched if shape_id in self.shapes}
        return self._describe(kept, sorted(touched - kept))

    def skip_frame(self) -> None:
        """Counts a frame's pictures as sent, without describing them."""
        if self._take_new_bitmaps(self._changed):
            self._drop_unused_bitmaps()

    def _describe_windows(self) -> list[Json]:
        return [window._as_json() for window in self.windows]

    def _describe(self, changed: set[int], removed: list[int]) -> Json:
        pictures = [bitmap.as_json() for bitmap in self._take_new_bitmaps(changed)]
        return {
            "windows": self._describe_windows(),
            "changedShapes": [
                {"id": key, "window": self._window_of[key], **self.shapes[key]._as_json()}
                for key in sorted(changed)
            ],
            "removedShapes": removed,
            "pictures": pictures,
            "removedPictures": self._drop_unused_bitmaps() if pictures else [],
        }

    def _take_new_bitmaps(self, changed: set[int]) -> list[Bitmap]:
        new: list[Bitmap] = []
        for shape_id in changed:
            bitmap = self.shapes[shape_id]._bitmap()
            if bitmap and self._sent.get(bitmap.id) != (bitmap, bitmap.version):
                self._sent[bitmap.id] = (bitmap, bitmap.version)
                new.append(bitmap)
        return new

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
