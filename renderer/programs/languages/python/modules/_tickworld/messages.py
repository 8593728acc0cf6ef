"""The requests that come in. What goes out is plain JSON, which the app checks."""

from collections.abc import Callable
from typing import Literal, NotRequired, TypedDict

type Json = dict[str, object]
type Wait = Literal["click", "key", "line"]
type Polled = Literal["click", "key", "pointer"]
#: Sends an answer, and gives the next request.
type Exchange = Callable[[str], str]
#: A GIF's or a PNG's pixels as RGBA, or nothing if it is damaged.
type Decode = Callable[[bytes], bytes]


class Input(TypedDict):
    type: Literal["click", "pointer", "key", "line", "entry"]
    frame: int
    awaited: bool
    target: int
    x: float
    y: float
    text: str


class Limits(TypedDict):
    loopTurns: int
    printed: int
    shapes: int
    windows: int
    windowSide: int
    pixels: int
    heapBytes: int


class Advance(TypedDict):
    inputs: list[Input]
    frames: int
    ms: float


class Watch(TypedDict):
    moves: int
    frames: int
    looks: bool


class Start(Advance):
    main: str
    files: NotRequired[dict[str, str | None]]
    seed: int
    rolls: NotRequired[list[list[int]]]
    watch: NotRequired[Watch]
    limits: Limits
