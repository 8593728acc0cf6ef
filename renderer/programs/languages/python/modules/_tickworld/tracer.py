"""Follows a run line by line, as `TraceRecorder.ts` does for other languages.

An ordinary run has no tracer, and a trace is switched on only for the frame that was asked for.
"""

import json
import sys
from collections.abc import Mapping
from dis import opmap
from inspect import CO_OPTIMIZED
from time import monotonic
from types import FrameType
from typing import TYPE_CHECKING

from .errors import Stop
from .locations import FOLDER, is_student_code, location_json, student_frames
from .messages import Json, TraceQuery, Watch
from .state_reader import NOTHING, StateReader

if TYPE_CHECKING:
    from _typeshed import TraceFunction

    from .run import Run

#: Our own calls must not count towards the program's limit of recursion.
_SPARE_CALLS = 50
#: A generator that has yielded may already stand at the operation that resumes it.
_YIELDS = (opmap["YIELD_VALUE"], opmap["RESUME"])
#: Python itself writes the first. The second may run inside our callback, where nothing is traced.
_UNTRACED = ("__annotate__", "__del__")
_TOO_LONG = '{"isTooLong":true}'


def _is_traced(frame: FrameType) -> bool:
    return is_student_code(frame) and frame.f_code.co_name not in _UNTRACED


class Tracer:
    """Lists the lines that run in each frame."""

    #: The answer to a query, once there is one.
    reply: str | None = None

    def __init__(self) -> None:
        self._lines: set[tuple[str, int]] = set()

    def start(self) -> None:
        sys.settrace(self._on_call)
        for frame in student_frames():
            frame.f_trace = self._on_event

    def end_frame(self, stack: list[FrameType], location: object, *, is_last: bool) -> Json:
        """Returns what to add to the frame's message."""
        lines: dict[str, list[int]] = {}
        for path, line in sorted(self._lines):
            lines.setdefault(path.removeprefix(FOLDER), []).append(line)
        self._lines.clear()
        if is_last:
            sys.settrace(None)
        return {"lines": lines}

    def _on_call(self, frame: FrameType, _event: str, _argument: object) -> "TraceFunction | None":
        return self._on_event if _is_traced(frame) else None

    def _on_event(self, frame: FrameType, event: str, argument: object) -> "TraceFunction | None":
        if event == "line":
            self._lines.add((frame.f_code.co_filename, frame.f_lineno))
        return self._on_event


class StepTracer(Tracer):
    """Answers a query, and then stops the run."""

    def __init__(self, run: "Run", query: TraceQuery, main_variables: Mapping[str, object]) -> None:
        super().__init__()
        self._run = run
        self._query = query
        self._reader = StateReader(run.limits, main_variables)
        self._deadline = monotonic() + run.limits["traceSeconds"]
        self._pages = query["pages"][::-1]
        self._stack: list[FrameType] = []
        self._last_event = ""
        self._frame = self._step = self._length = self._printed = 0
        #: As JSON.
        self._steps: list[str] = []
        self._fingerprint: object = None
        self._last_change: Json | None = None

    @property
    def _is_on(self) -> bool:
        return "watch" in self._query or self._frame == self._query["frame"]

    def start(self) -> None:
        if self._frame == self._query["frame"]:
            self._run.display.touched = set()
        if self._is_on:
            self._stack = student_frames()
            super().start()

    def end_frame(self, stack: list[FrameType], location: object, *, is_last: bool) -> Json:
        if is_last:
            # A run that ends too soon is answered with its last moment.
            self._query["frame"] = self._frame
        if self._is_on:
            self._record("end", stack, json.dumps(location), NOTHING)
        elif monotonic() > self._deadline:
            self._finish(_TOO_LONG)
        if self.reply is None:
            self._run.display.skip_frame()
            self._run.reset_limits()
            self._frame += 1
            self._step = 0
            self.start()
        return {}

    def _on_call(self, frame: FrameType, _event: str, _argument: object) -> "TraceFunction | None":
        if not _is_traced(frame):
            return None
        self._stack.append(frame)
        return self._on_event

    def _on_event(self, frame: FrameType, event: str, argument: object) -> "TraceFunction | None":
        limit = sys.getrecursionlimit()
        sys.setrecursionlimit(limit + _SPARE_CALLS)
        try:
            if event == "line":
                self._record_at(frame, event, NOTHING)
            elif event == "return":
                self._on_return(frame, argument)
        finally:
            sys.setrecursionlimit(limit)
        self._last_event = event
        if self.reply is not None:
            raise Stop
        return self._on_event

    def _on_return(self, frame: FrameType, result: object) -> None:
        """A call that an error ends has no step, so the error is shown where it was raised."""
        code, depth = frame.f_code, len(self._stack) - 1
        operation = code.co_code[frame.f_lasti]
        has_yielded = operation in _YIELDS and self._last_event != "exception"
        if depth and (operation == opmap["RETURN_VALUE"] or has_yielded):
            self._record_at(frame, "return", result if code.co_flags & CO_OPTIMIZED else NOTHING)
        self._stack.pop()
        # The next call at this depth has variables of its own, even if their values are the same.
        if depth and "watch" in self._query and self._query["watch"]["depth"] == depth:
            self._fingerprint = None

    def _record_at(self, frame: FrameType, event: str, result: object) -> None:
        location = location_json(frame.f_code.co_filename, frame.f_lineno)
        self._record(event, self._stack, location, result)

    def _record(self, event: str, stack: list[FrameType], location: str, result: object) -> None:
        if monotonic() > self._deadline:
            self._finish(_TOO_LONG)
        elif "watch" in self._query:
            self._watch(self._query["watch"], event, stack)
        else:
            self._add_step(event, stack, location, result)
        self._step += 1

    def _add_step(self, event: str, stack: list[FrameType], location: str, result: object) -> None:
        run = self._run
        while self._pages and self._pages[-1]["step"] <= self._step:
            page = self._pages.pop()
            self._reader.pages[page["object"]] = page["from"]
        step = f'{{"event":"{event}","depth":{max(0, len(stack) - 1)}'
        if location != "null":
            step += f',"location":{location}'
        step += self._reader.changes(stack, result)
        if len(run._printed) > self._printed:
            step += f',"printed":{json.dumps("".join(run._printed[self._printed :]))}'
            self._printed = len(run._printed)
        if scene := run.display.step_changes():
            step += f',"scene":{json.dumps(scene)}'
        self._steps.append(step + "}")
        self._length += len(step)
        if len(self._steps) > run.limits["traceSteps"] or self._length > run.limits["traceLength"]:
            self._finish(_TOO_LONG)
        elif event == "end":
            self._finish(f'{{"steps":[{",".join(self._steps)}]}}')

    def _watch(self, watch: Watch, event: str, stack: list[FrameType]) -> None:
        fingerprint = self._reader.fingerprint(stack, watch)
        if fingerprint is not None and fingerprint != self._fingerprint:
            self._last_change = {"frame": self._frame, "step": self._step}
        self._fingerprint = fingerprint
        if self._frame == self._query["frame"] and (self._step >= watch["step"] or event == "end"):
            self._finish(json.dumps({"lastChange": self._last_change}))

    def _finish(self, reply: str) -> None:
        sys.settrace(None)
        self.reply = self.reply or reply
        self._steps.clear()
        self._run.outcome = self._run.outcome or {"kind": "done", "message": "", "stack": []}
