"""One run of a program: its time, its frames and its inputs."""

from collections import deque
from collections.abc import Callable
from types import FrameType
from typing import NoReturn, cast

from .bitmaps import Bitmap
from .callbacks import Timers
from .display import Display, Drawable, Window
from .run_end import describe_stack
from .errors import Stop
from .messages import Decode, Input, Json, Polled, StartRequest, Wait
from .observer import Observer
from .pacing import FramePacer
from .locations import current_location, student_frames
from .channel import FrameChannel
from .tracer import Tracer
from .variables import variables_json

#: How long a frame lasts where the program does not say.
FRAME_SECONDS = 1 / 60
#: Reading the clock takes this long, so that a loop that waits on it ends.
CLOCK_READ_SECONDS = 0.0001
#: Shorter sleeps are added up, since no display could show them.
SHORTEST_FRAME_SECONDS = 0.001
#: How often the real `getMouse` and `getKey` let Tk call the program's timers.
WAIT_TURN_SECONDS = 0.1
#: Timers may be all that moves a program, so a probe is not told of a wait until it is this long.
TIMERS_ALONE_SECONDS = 60
#: A loop that computes this much between updates gets a frame for each.
SLOW_UPDATE_TURNS = 20_000


class Run:
    def __init__(self, request: StartRequest, channel: FrameChannel, decode: Decode) -> None:
        self.limits = request["limits"]
        self.channel = channel
        self.decode = decode
        self.display = Display()
        self.observer = Observer()
        self.tracer: Tracer | None = None
        self.main_variables: dict[str, object] = {}
        self.bitmaps: dict[str, Bitmap] = {}
        self.notes: list[str] = []
        self.caveat: str | None = None
        self.outcome: Json | None = None
        #: The period over which loops and output are counted, as an error message words it.
        self.limit_period = "without a pause"
        self.loop_turns = self._turns_at_update = 0
        #: A long `for` loop is no sign of an endless one, so a check leaves those out.
        self.counts_for_loops = True
        self.timers = Timers()
        #: A handler is bound to the pointer, so the program does not stand still while it waits.
        self.follows_pointer = False
        self._pacer = FramePacer(self.display)
        self._seconds = 0.0
        self._frame_began = 0.0
        self._last_update = 0.0
        self._printed: list[str] = []
        self._printed_length = 0
        self._lines: deque[str] = deque()
        self._listens: set[Polled] = set()
        #: A frame that `update()` ended. A sleep right after it still gives it its length.
        self._pending_frame: Json | None = None
        self._calls: list[FrameType] = []
        self._final_variables: str | None = None
        self._final_lines: Json = {}

    @property
    def frame(self) -> int:
        """The number of the frame that is being built."""
        return self.channel.length + (self._pending_frame is not None)

    @property
    def seconds(self) -> float:
        return self._seconds

    # The scene

    def draw(self, shape: Drawable, window: Window) -> int:
        if len(self.display.shapes) >= self.limits["shapes"]:
            self.stop("limit", f"It drew more than {self.limits['shapes']:,} shapes at once.")
        if self.timers.pending:
            self._autoflush()
        return self.display.add(shape, window)

    def will_change(self, shape_id: int | None, what: str) -> None:
        if self.timers.pending:
            self._autoflush()
        if shape_id is None or shape_id not in self.display.shapes:
            return
        if self._pacer.repeats((shape_id, what)):
            self._end_frame(FRAME_SECONDS)
            self._pacer.count((shape_id, what))
        # A callback may have removed it meanwhile.
        if shape_id in self.display.shapes:
            self.display.change(shape_id)

    def paint(self, shape_id: int | None, area: int) -> None:
        self._pacer.picture_area = area
        self.display.paint(shape_id)

    def _autoflush(self) -> None:
        if not self.timers.is_firing and any(window.autoflush for window in self.display.windows):
            self.timers.fire(self._seconds)

    def will_recolour(self, window: Window) -> None:
        if self._pacer.repeats(window):
            self._end_frame(FRAME_SECONDS)
            self._pacer.count(window)
        self.display.is_changed = True

    def erase(self, shape_ids: list[int]) -> None:
        if any(self._pacer.would_go_unseen(shape_id) for shape_id in shape_ids):
            self._end_frame(FRAME_SECONDS)
        for shape_id in shape_ids:
            if shape_id in self.display.shapes:
                self.display.remove(shape_id)

    def show_progress(self) -> None:
        """A picture that is plotted pixel by pixel is seen to grow."""
        if not self._pacer.is_paced:
            self._end_frame(FRAME_SECONDS)

    def will_roll(self, die: object) -> None:
        if self._pacer.begins_round(die):
            self._end_frame(FRAME_SECONDS)

    # Time

    def read_clock(self) -> float:
        self._seconds += CLOCK_READ_SECONDS
        if self._seconds - self._frame_began >= FRAME_SECONDS:
            self._end_frame(0)
        return self._seconds

    def sleep(self, seconds: float, *, is_flushed: bool = False) -> None:
        self._pacer.is_paced = True
        self._seconds += seconds
        if is_flushed or any(window.autoflush for window in self.display.windows):
            self.observer.on_sleep()
        if self._seconds - self._frame_began < SHORTEST_FRAME_SECONDS:
            return
        has_news = self.display.is_changed or self.display.painted or self._printed
        if self._pending_frame is not None and not has_news:
            self._send_pending_frame(0)
        else:
            self._end_frame(0, is_flushed=is_flushed)

    def update_at(self, rate: float) -> None:
        pause = 1 / rate - (self._seconds - self._last_update)
        self._last_update = self._seconds + max(0, pause)
        if pause > 0:
            self.sleep(pause, is_flushed=True)
            self.timers.fire(self._seconds)
        else:
            # The update is late, as after a countdown, but its picture is still meant to be seen.
            self.observer.on_sleep()
            self.update()

    def update(self) -> None:
        self._pacer.is_paced = True
        self.timers.fire(self._seconds)
        if (
            self._pacer.update_ends_frame()
            or self.loop_turns - self._turns_at_update > SLOW_UPDATE_TURNS
        ):
            self._pending_frame = self._make_frame(is_flushed=True)
        self._turns_at_update = self.loop_turns

    # Inputs and output

    def poll(self, what: Polled) -> None:
        """The program checks for an input. A loop that does only that still has frames."""
        self.listen(what)
        if what == "click" or what == "key":
            self.observer.on_poll(what)
        self.timers.fire(self._seconds)
        if self._pacer.repeats(what) and not self._pacer.is_still_painting():
            self._end_frame(FRAME_SECONDS, is_flushed=True)
            self._pacer.count(what)

    def wait(
        self, wait: Wait, is_over: Callable[[], object], *, is_main_loop: bool = False
    ) -> None:
        began = self._seconds
        while not is_over():
            if wait != "line" and (self.timers.pending or self.follows_pointer):
                self.listen(wait)
                if self._seconds - began > TIMERS_ALONE_SECONDS or not self.timers.pending:
                    self.observer.on_poll(wait)
                self._run_timers(is_main_loop=is_main_loop)
                continue
            self._send_pending_frame(FRAME_SECONDS)
            self.observer.on_wait(wait)
            self.channel.add({**self._make_frame(is_flushed=True), "waitingFor": wait}, 0)
            self._deliver(self.channel.next_inputs(is_waiting=True))
        self._pacer.after_wait()

    def _run_timers(self, *, is_main_loop: bool) -> None:
        """One turn of a wait in which time passes."""
        pause = WAIT_TURN_SECONDS
        if is_main_loop:
            due = self.timers.pending[0][0] - self._seconds if self.timers.pending else pause
            pause = min(due, FRAME_SECONDS if self.follows_pointer else pause)
        self.sleep(max(pause, SHORTEST_FRAME_SECONDS), is_flushed=True)
        self.timers.fire(self._seconds)

    def read_line(self) -> str:
        self.wait("line", lambda: self._lines)
        line = self._lines.popleft()
        self._printed.append(line + "\n")
        return line

    def print(self, text: str) -> None:
        self._printed_length += len(text)
        if self._printed_length > self.limits["printed"]:
            self.stop(
                "limit",
                f"It printed more than {self.limits['printed']:,} characters {self.limit_period}.",
            )
        self._printed.append(text)
        self._calls = self._calls or student_frames()
        self.observer.on_text(text, is_drawn=False)

    def note(self, text: str) -> None:
        if text not in self.notes and len(self.notes) < 20:
            self.notes.append(text)

    def _deliver(self, inputs: list[Input]) -> None:
        for given in inputs:
            kind = given["type"]
            if kind == "line":
                self._lines.append(given["text"])
            elif kind == "entry" and given["target"] in self.display.shapes:
                self.display.shapes[given["target"]]._typed(given)
                self.display.change(given["target"])
            for window in list(self.display.windows):
                # With one window, an edit that changed its id must not lose the click.
                is_aimed_at = window._id == given["target"] or len(self.display.windows) == 1
                if is_aimed_at or kind in ("key", "keyUp"):
                    window._receive(given)

    # Frames

    def _end_frame(self, least_seconds: float, *, is_flushed: bool = False) -> None:
        self._pending_frame = self._make_frame(is_flushed=is_flushed)
        self._send_pending_frame(least_seconds)

    def _send_pending_frame(self, least_seconds: float) -> None:
        if self._pending_frame is None:
            return
        frame, self._pending_frame = self._pending_frame, None
        self._seconds = max(self._seconds, self._frame_began + least_seconds)
        self.channel.add(frame, (self._seconds - self._frame_began) * 1000)
        self._frame_began = self._seconds
        self._deliver(self.channel.next_inputs(is_waiting=False))

    def _make_frame(self, *, is_flushed: bool) -> Json:
        if self.outcome:
            raise Stop
        # A handler that runs while one frame is sent can end another.
        while self._pending_frame is not None:
            # Time that has been slept since belongs to the new frame.
            slept, self._seconds = self._seconds - self._frame_began, self._frame_began
            self._send_pending_frame(FRAME_SECONDS)
            self._seconds += slept
        self.observer.on_frame(is_flushed=is_flushed)
        frame: Json = {}
        if self.tracer:
            frame = self.tracer.end_frame(student_frames(), current_location(), is_last=False)
            if self.tracer.reply is not None:
                raise Stop
        if self.channel.sends_frames:
            self._calls = student_frames()
            frame |= self._describe(
                current_location(), variables_json(self._calls, self.main_variables)
            )
            self.reset_limits()
        self._printed = []
        self.display.begin_frame()
        self._pacer.begin_frame()
        return frame

    def _describe(self, location: object, variables: str) -> Json:
        return {
            **self.display.changes(),
            "location": location,
            "variables": variables,
            "printed": "".join(self._printed),
            "notes": list(self.notes),
            "listensFor": sorted(self._listens),
            **({"caveat": self.caveat} if self.caveat else {}),
        }

    def reset_limits(self) -> None:
        self.loop_turns = self._printed_length = 0

    def listen(self, what: Polled) -> None:
        """From here on, this kind of input can affect the program at any time."""
        self._listens.add(what)

    # The end

    def stop(self, kind: str, message: str, **more: object) -> NoReturn:
        frames = student_frames()
        calls = describe_stack((frame, frame.f_lineno) for frame in frames)
        self.end({"kind": kind, "message": message, "stack": calls, **more}, frames)
        raise Stop

    def end(self, outcome: Json, frames: list[FrameType]) -> None:
        """Only the first reason counts."""
        if self.outcome is None:
            self.outcome = outcome
            if self.tracer:
                calls = cast("list[Json]", outcome["stack"])
                location = calls[-1] if calls else None
                self._final_lines = self.tracer.end_frame(frames, location, is_last=True)
            if self.channel.sends_frames:
                # A call that has returned keeps its variables while we refer to its frame.
                self._final_variables = variables_json(
                    frames or self._calls[:2], self.main_variables
                )

    def last_frames(self) -> list[Json]:
        if self._pending_frame is not None:
            self.channel.add(self._pending_frame, FRAME_SECONDS * 1000)
        last = self._describe(None, self._final_variables or "{}")
        self.channel.add({**last, **self._final_lines, "end": self.outcome}, 0)
        return self.channel.frames


_runs: list[Run] = []


def begin(run: Run) -> None:
    _runs[:] = [run]


def current() -> Run:
    return _runs[0]
