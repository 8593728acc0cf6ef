"""Pictures from files, and blank ones to paint."""

import os
from pathlib import Path
from typing import TYPE_CHECKING, ClassVar, Self, cast

from .bitmaps import Bitmap, FileBitmap, Placeholder
from .colours import hex_of
from .errors import TclError
from .folder import find_by_name, shown_name_of, why_omitted
from .unsupported import Unsupported, stop_unsupported
from .messages import Json
from .picture_files import encode
from .run import current
from .shapes import Anchored, Point

if TYPE_CHECKING:
    from .window import GraphWin


def _within_limit(bitmap: Bitmap) -> Bitmap:
    most = current().limits["pixels"]
    if bitmap.width * bitmap.height > most or max(bitmap.width, bitmap.height) > 16_000:
        size = f"{bitmap.width} by {bitmap.height}"
        stop_unsupported(f"room for a picture of {size} (the limit is {most // 10**6} megapixels)")
    return bitmap


def _open(given: str) -> Bitmap:
    run = current()
    name = shown_name_of(given)
    path = Path(given) if os.path.isfile(given) else find_by_name(given)
    if path is None:
        missing = f"{name} is not in the program's folder, so a stand-in is shown."
        run.note(why_omitted(given) or missing)
        return Placeholder(name)
    if path != Path(given):
        run.note(
            f"There is no {given[:200]} here, so {path.name} from the program's folder is shown."
        )
    return _within_limit(FileBitmap(name, path.read_bytes(), run.decode))


class Image(Anchored):
    _KIND = "image"
    _OPTIONS: ClassVar[Json] = {}

    def __init__(self, p: Point, *pixmap: object) -> None:
        super().__init__(p)
        if len(pixmap) == 1:
            given, opened = str(pixmap[0]), current().bitmaps
            if not isinstance(pixmap[0], (str, os.PathLike)):
                raise TclError(f'couldn\'t open "{given}": no such file or directory')
            self._pixels = opened[given] = opened.get(given) or _open(given)
        else:
            width, height = cast("tuple[int, int]", pixmap)
            self._pixels = _within_limit(Bitmap("", max(0, int(width)), max(0, int(height))))
        self.img = Unsupported("Tk's PhotoImage")

    def __repr__(self) -> str:
        return f"Image({self.anchor}, {self.getWidth()}, {self.getHeight()})"

    def draw_at_pos(self, graphwin: "GraphWin", x: float, y: float) -> Self:
        self.anchor = Point(x, y)
        return self.draw(graphwin)

    def clone(self) -> Self:
        other = super().clone()
        other._pixels = self._pixels if self._pixels.is_shared else self._pixels.copy()
        return other

    def getWidth(self) -> int:
        return self._pixels.width

    def getHeight(self) -> int:
        return self._pixels.height

    def getPixel(self, x: int, y: int) -> list[int]:
        if not (0 <= x < self.getWidth() and 0 <= y < self.getHeight()):
            raise TclError("image get: coordinates out of range")
        start = self._offset(x, y)
        return list(self._pixels.pixels[start : start + 3])

    def setPixel(self, x: int, y: int, color: str) -> None:
        if x < 0 or y < 0:
            raise TclError("value(s) for the -to option must be non-negative")
        start, colour = self._offset(x, y), bytes.fromhex(hex_of(color)[1:] + "ff")
        if x >= self.getWidth() or y >= self.getHeight() or len(colour) < 4:
            return
        if self._pixels.is_shared:
            self._pixels = self._pixels.copy()
        self._pixels.pixels[start : start + 4] = colour
        self._pixels.version += 1
        current().paint(self.id, self.getWidth() * self.getHeight())

    def save(self, filename: str) -> None:
        data = encode(self._pixels, os.path.basename(filename).rpartition(".")[2])
        try:
            Path(filename).write_bytes(data)
        except OSError as error:
            raise TclError(f'couldn\'t open "{filename}": {str(error.strerror).lower()}') from None
        run = current()
        run.bitmaps.clear()
        run.note(f"{shown_name_of(filename)} was saved for this run only, and not on your disk.")

    def _offset(self, x: object, y: object) -> int:
        if not isinstance(x, int) or not isinstance(y, int):
            raise TclError(f'expected integer but got "{y if isinstance(x, int) else x}"')
        return (y * self.getWidth() + x) * 4

    def _bitmap(self) -> Bitmap:
        return self._pixels

    def _as_json(self) -> Json:
        return {**super()._as_json(), "picture": self._pixels.id}
