"""Where in the student's own files the program is."""

import sys
from types import FrameType

from .messages import Json

FOLDER = "/program/"


def is_own(frame: FrameType) -> bool:
    return frame.f_code.co_filename.startswith(FOLDER)


def own_frames() -> list[FrameType]:
    """The calls in progress that are the student's, outermost first."""
    frames: list[FrameType] = []
    frame: FrameType | None = sys._getframe()
    while frame:
        if is_own(frame):
            frames.append(frame)
        frame = frame.f_back
    return frames[::-1]


def place_at(path: str, line: int | None) -> Json:
    return {"file": path.removeprefix(FOLDER), "line": line or 1}


def here() -> Json | None:
    frame: FrameType | None = sys._getframe()
    while frame and not is_own(frame):
        frame = frame.f_back
    return place_at(frame.f_code.co_filename, frame.f_lineno) if frame else None
