"""Pictures' pixels. A file is decoded only once they are needed."""

import base64
import itertools
import re
import struct

from .errors import TclError
from .messages import Decode, Json

PLACEHOLDER_SIZE = (72, 56)
_PPM_HEADER = re.compile(rb"P([56])" + rb"(?:\s|#[^\n]*\n)+(\d+)" * 3 + rb"\s")
_ids = itertools.count(1)


def reset_ids() -> None:
    """A trace's pictures must have the ids that they had in the run."""
    global _ids
    _ids = itertools.count(1)


class Bitmap:
    def __init__(self, name: str, width: int, height: int) -> None:
        self.id = next(_ids)
        self.name = name
        self.width = width
        self.height = height
        #: Goes up with every change.
        self.version = 0
        #: A file's bitmap is shared by all its Images, and so never changed.
        self.is_shared = False
        self._pixels: bytearray | None = None

    def _load(self) -> bytes:
        return bytes(self.width * self.height * 4)

    @property
    def pixels(self) -> bytearray:
        if self._pixels is None:
            self._pixels = bytearray(self._load() or self.width * self.height * 4)
        return self._pixels

    def copy(self) -> "Bitmap":
        copy = Bitmap(self.name, self.width, self.height)
        copy._pixels = self.pixels.copy()
        return copy

    def as_json(self) -> Json:
        pixels = self._load() if self.is_shared else self.pixels
        return {
            "id": self.id,
            "name": self.name,
            "width": self.width,
            "height": self.height,
            "pixels": base64.b64encode(pixels).decode(),
        }


class Placeholder(Bitmap):
    """For a picture that was not submitted. It has no pixels."""

    def __init__(self, name: str) -> None:
        super().__init__(name, *PLACEHOLDER_SIZE)
        self.is_shared = True

    def _load(self) -> bytes:
        return b""


class FileBitmap(Bitmap):
    def __init__(self, name: str, data: bytes, decode: Decode) -> None:
        self._data = data
        self._decode = decode
        self._ppm = _PPM_HEADER.match(data)
        super().__init__(name, *self._size(name))
        self.is_shared = True

    def _size(self, name: str) -> tuple[int, int]:
        data = self._data
        if self._ppm:
            return int(self._ppm[2]), int(self._ppm[3])
        if data.startswith((b"GIF87a", b"GIF89a")) and len(data) > 13:
            return struct.unpack_from("<HH", data, 6)
        if data.startswith(b"\x89PNG") and len(data) > 24:
            return struct.unpack_from(">II", data, 16)
        raise TclError(f'couldn\'t recognize data in image file "{name}"')

    def _load(self) -> bytes:
        count = self.width * self.height
        if not self._ppm:
            decoded = self._decode(self._data)
            return decoded if len(decoded) == count * 4 else b""
        channels = 3 if self._ppm[1] == b"6" else 1
        brightest = max(1, int(self._ppm[4]))
        step = channels * (2 if brightest > 255 else 1)
        samples = self._data[self._ppm.end() :].ljust(count * step, b"\0")[: count * step]
        top = brightest >> 8 or brightest
        samples = samples.translate(bytes(min(255, level * 255 // top) for level in range(256)))
        pixels = bytearray(b"\xff" * count * 4)
        for part in range(3):
            pixels[part::4] = samples[part % channels * step // channels :: step]
        return bytes(pixels)
