"""Where in the student's own files the program is."""

import functools
import json
import sys
from types import FrameType

from .messages import Json

FOLDER = "/program/"


def is_student_code(frame: FrameType) -> bool:
    return frame.f_code.co_filename.startswith(FOLDER)


def student_frames() -> list[FrameType]:
    """The calls in progress that are the student's, outermost first."""
    frames: list[FrameType] = []
    frame: FrameType | None = sys._getframe()
    while frame:
        if is_student_code(frame):
            frames.append(frame)
        frame = frame.f_back
    return frames[::-1]


def location_at(path: str, line: int | None) -> Json:
    return {"file": path.removeprefix(FOLDER), "line": line or 1}


@functools.lru_cache(maxsize=4096)
def location_json(path: str, line: int) -> str:
    return json.dumps(location_at(path, line), separators=(",", ":"))


def current_location() -> Json | None:
    frame: FrameType | None = sys._getframe()
    while frame and not is_student_code(frame):
        frame = frame.f_back
    return location_at(frame.f_code.co_filename, frame.f_lineno) if frame else None
