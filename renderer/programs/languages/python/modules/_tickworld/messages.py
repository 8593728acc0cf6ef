"""The requests that come in. What goes out is plain JSON, which the app checks."""

from collections.abc import Callable
from typing import Literal, NotRequired, TypedDict

type Json = dict[str, object]
type Wait = Literal["click", "key", "line"]
type Polled = Literal["click", "release", "pointer", "key", "keyUp"]
#: Sends a reply, and returns the next request.
type Exchange = Callable[[str], str]
#: A GIF's or a PNG's pixels as RGBA, or nothing if it is damaged.
type Decode = Callable[[bytes], bytes]


class Input(TypedDict):
    type: Polled | Literal["line", "entry"]
    frame: int
    awaited: bool
    target: int
    x: float
    y: float
    text: str
    button: NotRequired[Literal["middle", "right"]]
    isAppended: NotRequired[bool]


class Limits(TypedDict):
    loopTurns: int
    printed: int
    shapes: int
    windows: int
    windowSide: int
    pixels: int
    heapBytes: int
    traceSteps: int
    traceLength: int
    traceSeconds: int
    traceCalls: int
    traceParts: int
    traceAllParts: int


class FrameRequest(TypedDict):
    inputs: list[Input]
    frames: int
    ms: float


class Probe(TypedDict):
    #: The name of a package with a function `attach(run, options) -> Observer`.
    name: str
    options: Json


class VariablePath(TypedDict):
    depth: int
    name: str
    positions: list[int]


class Watch(VariablePath):
    step: int


ObjectPage = TypedDict("ObjectPage", {"step": int, "object": int, "from": int})


class TraceQuery(TypedDict):
    frame: int
    pages: list[ObjectPage]
    watch: NotRequired[Watch]


class StartRequest(FrameRequest):
    main: str
    files: NotRequired[dict[str, str | None]]
    seed: int
    probe: NotRequired[Probe]
    isCheck: NotRequired[bool]
    listsLines: NotRequired[bool]
    trace: NotRequired[TraceQuery]
    limits: Limits
