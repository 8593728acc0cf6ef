"""Describes how a run ended, using only the student's own lines."""

import traceback
from collections.abc import Iterable
from types import FrameType

from .folder import why_omitted
from .messages import Json
from .locations import FOLDER, is_student_code, location_at
from .own_graphics import blame_for

MOST_CALLS = 8
LONGEST_MESSAGE = 500


def _call_at(path: str, line: int | None, name: str) -> Json:
    return {**location_at(path, line), "name": "" if name == "<module>" else name[:100]}


def describe_stack(lines: Iterable[tuple[FrameType, int | None]]) -> list[Json]:
    return [
        _call_at(frame.f_code.co_filename, line, frame.f_code.co_name)
        for frame, line in list(lines)[-MOST_CALLS:]
    ]


def _missing_file(error: BaseException) -> str:
    if isinstance(error, ModuleNotFoundError):
        return f"{(error.name or '').rpartition('.')[2]}.py"
    return str(error.filename) if isinstance(error, FileNotFoundError) else ""


def describe_error(error: BaseException) -> tuple[Json, list[FrameType]]:
    """Also returns the calls that were in progress."""
    lines = [step for step in traceback.walk_tb(error.__traceback__) if is_student_code(step[0])]
    if isinstance(error, RecursionError) and lines[1:] and lines[-1][0].f_lasti == 0:
        # The tracer's own call was one too many, before this function had begun.
        lines.pop()
    frames = [frame for frame, _ in lines]
    calls = describe_stack(lines)
    if isinstance(error, SystemExit):
        return {"kind": "done", "message": "", "stack": calls}, frames
    if why := why_omitted(_missing_file(error)) or blame_for(error):
        return {"kind": "unsupported", "message": why, "stack": calls}, frames
    if isinstance(error, SyntaxError) and (error.filename or "").startswith(FOLDER):
        calls.append(_call_at(error.filename or "", error.lineno, ""))
        message = f"{type(error).__name__}: {error.msg}"
    else:
        # This adds Python's own "Did you mean".
        details = traceback.TracebackException.from_exception(error, limit=0, lookup_lines=False)
        name, colon, rest = next(details.format_exception_only()).strip().partition(":")
        message = name.rpartition(".")[2] + colon + rest
    # A path to one of our own files would only mislead.
    message = message.split(" (/")[0].replace(FOLDER, "")
    return {"kind": "error", "message": message[:LONGEST_MESSAGE], "stack": calls}, frames
