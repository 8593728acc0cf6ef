"""Writes a bitmap in each of the formats that Tk can write."""

import itertools
import struct
import zlib
from collections.abc import Callable

from .bitmaps import Bitmap
from .errors import TclError

_GIF_CLEAR, _GIF_END = 256, 257
#: So many pixels can follow a clear code before a reader's codes grow past nine bits.
_GIF_RUN = 250


def _ppm(bitmap: Bitmap) -> bytes:
    colours = bitmap.pixels.copy()
    del colours[3::4]
    return f"P6\n{bitmap.width} {bitmap.height}\n255\n".encode() + colours


def _png(bitmap: Bitmap) -> bytes:
    def chunk(content: bytes) -> bytes:
        return (
            struct.pack(">I", len(content) - 4) + content + struct.pack(">I", zlib.crc32(content))
        )

    step = bitmap.width * 4
    rows = (b"\0" + bitmap.pixels[y * step : (y + 1) * step] for y in range(bitmap.height))
    header = struct.pack(">II5B", bitmap.width, bitmap.height, 8, 6, 0, 0, 0)
    parts = (b"IHDR" + header, b"IDAT" + zlib.compress(b"".join(rows)), b"IEND")
    return b"\x89PNG\r\n\x1a\n" + b"".join(map(chunk, parts))


def _gif(bitmap: Bitmap) -> bytes:
    """Uncompressed, since the file never leaves the run."""
    palette: dict[bytes, int] = {}
    indices = [
        palette.setdefault(colour if alpha else b"", len(palette))
        for colour, alpha in struct.iter_unpack("3sB", bitmap.pixels)
    ]
    if len(palette) > 256:
        raise TclError("too many colors")
    runs = ((_GIF_CLEAR, *run) for run in itertools.batched(indices, _GIF_RUN, strict=False))
    codes = [*itertools.chain.from_iterable(runs), _GIF_END]
    bits = "".join(f"{code:09b}" for code in reversed(codes))
    data = int(bits, 2).to_bytes((len(bits) + 7) // 8, "little")
    blocks = (bytes((len(block), *block)) for block in itertools.batched(data, 255, strict=False))
    size = struct.pack("<HH", bitmap.width, bitmap.height)
    table = b"".join(colour or bytes(3) for colour in palette).ljust(768, b"\0")
    transparency = bytes((0x21, 0xF9, 4, b"" in palette, 0, 0, palette.get(b"", 0), 0))
    header = b"GIF89a" + size + b"\xf7\0\0" + table + transparency
    return header + b",\0\0\0\0" + size + b"\0\x08" + b"".join(blocks) + b"\0;"


_WRITERS: dict[str, Callable[[Bitmap], bytes]] = {"gif": _gif, "png": _png, "ppm": _ppm}


def encode(bitmap: Bitmap, extension: str) -> bytes:
    if extension.lower() not in _WRITERS:
        raise TclError(f'image file format "{extension}" is unknown')
    return _WRITERS[extension.lower()](bitmap)
