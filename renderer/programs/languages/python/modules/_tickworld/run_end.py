"""How a run ended, told with the student's lines alone."""

import traceback
from collections.abc import Iterable
from types import FrameType

from .folder import why_left_out
from .messages import Json
from .locations import FOLDER, is_own, place_at

MOST_CALLS = 8
LONGEST_MESSAGE = 500


def calls_of(lines: Iterable[tuple[FrameType, int | None]]) -> list[Json]:
    return [
        {**place_at(frame.f_code.co_filename, line), "name": frame.f_code.co_name[:100]}
        for frame, line in list(lines)[-MOST_CALLS:]
    ]


def _missing_file(error: BaseException) -> str:
    if isinstance(error, ModuleNotFoundError):
        return f"{(error.name or '').rpartition('.')[2]}.py"
    return str(error.filename) if isinstance(error, FileNotFoundError) else ""


def ending_of(error: BaseException) -> tuple[Json, list[FrameType]]:
    """With the calls that were in progress."""
    lines = [step for step in traceback.walk_tb(error.__traceback__) if is_own(step[0])]
    frames = [frame for frame, _ in lines]
    calls = calls_of(lines)
    if isinstance(error, SystemExit):
        return {"kind": "done", "message": "", "calls": calls}, frames
    if why := why_left_out(_missing_file(error)):
        return {"kind": "unsupported", "message": why, "calls": calls}, frames
    if isinstance(error, SyntaxError) and (error.filename or "").startswith(FOLDER):
        calls.append({**place_at(error.filename or "", error.lineno), "name": "<module>"})
        message = f"{type(error).__name__}: {error.msg}"
    else:
        # This adds Python's own "Did you mean".
        told = traceback.TracebackException.from_exception(error, limit=0, lookup_lines=False)
        name, colon, rest = next(told.format_exception_only()).strip().partition(":")
        message = name.rpartition(".")[2] + colon + rest
    # A path to one of our own files would only mislead.
    message = message.split(" (/")[0].replace(FOLDER, "")
    return {"kind": "error", "message": message[:LONGEST_MESSAGE], "calls": calls}, frames
