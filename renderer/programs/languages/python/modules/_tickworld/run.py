"""One run of a program: its time, its frames and its inputs."""

from collections import deque
from collections.abc import Callable
from random import randint as _randint
from types import FrameType
from typing import NoReturn

from .bitmaps import Bitmap
from .display import Display, Drawn, Surface
from .run_end import calls_of
from .errors import Stop
from .messages import Decode, Input, Json, Polled, Start, Wait
from .observer import Observer
from .pacing import Pace
from .locations import here, own_frames
from .channel import Reel
from .variables import state_of

#: How long a frame lasts where the program does not say.
FRAME_SECONDS = 1 / 60
#: Reading the clock takes this long, so that a loop that waits on it ends.
CLOCK_READ_SECONDS = 0.0001
#: Shorter sleeps are added up, since no display could show them.
SHORTEST_FRAME_SECONDS = 0.001


class Run:
    def __init__(self, request: Start, reel: Reel, decode: Decode) -> None:
        self.limits = request["limits"]
        self.reel = reel
        self.decode = decode
        self.display = Display()
        self.observer = Observer()
        self.main_variables: dict[str, object] = {}
        self.bitmaps: dict[str, Bitmap] = {}
        self.notes: list[str] = []
        self.ending: Json | None = None
        #: Since the last frame; in a check, since the last move.
        self.loop_turns = 0
        self._pace = Pace(self.display)
        self._seconds = 0.0
        self._frame_began = 0.0
        self._last_update = 0.0
        self._printed: list[str] = []
        self._printed_length = 0
        self._lines: deque[str] = deque()
        self._listens: set[Polled] = set()
        #: A frame that `update()` ended. A sleep right after it still gives it its length.
        self._held: Json | None = None
        self._calls: list[FrameType] = []
        self._final_state: str | None = None

    @property
    def frame(self) -> int:
        """The number of the frame that is being made."""
        return self.reel.length + (self._held is not None)

    # The picture

    def draw(self, shape: Drawn, window: Surface) -> int:
        if len(self.display.shapes) >= self.limits["shapes"]:
            self.stop("limit", f"It drew more than {self.limits['shapes']:,} shapes at once.")
        return self.display.add(shape, window)

    def will_change(self, shape_id: int | None, what: str) -> None:
        if shape_id is None or shape_id not in self.display.shapes:
            return
        if self._pace.repeats((shape_id, what)):
            self._end_frame(FRAME_SECONDS)
            self._pace.count((shape_id, what))
        self.display.change(shape_id)

    def will_recolour(self, window: Surface) -> None:
        if self._pace.repeats(window):
            self._end_frame(FRAME_SECONDS)
            self._pace.count(window)
        self.display.is_changed = True

    def erase(self, shape_ids: list[int]) -> None:
        if any(self._pace.would_lose(shape_id) for shape_id in shape_ids):
            self._end_frame(FRAME_SECONDS)
        for shape_id in shape_ids:
            if shape_id in self.display.shapes:
                self.display.remove(shape_id)

    def show_progress(self) -> None:
        """A picture that is plotted pixel by pixel is seen to grow."""
        if not self._pace.is_paced:
            self._end_frame(FRAME_SECONDS)

    def roll(self, die: object, sides: int) -> int:
        if self._pace.begins_round(die):
            self._end_frame(FRAME_SECONDS)
        return self.observer.roll(sides, _randint(1, sides), is_dice=True)

    # Time

    def read_clock(self) -> float:
        self._seconds += CLOCK_READ_SECONDS
        if self._seconds - self._frame_began >= FRAME_SECONDS:
            self._end_frame(0)
        return self._seconds

    def sleep(self, seconds: float, *, is_flushed: bool = False) -> None:
        self._pace.is_paced = True
        self._seconds += seconds
        if is_flushed or any(window.autoflush for window in self.display.windows):
            self.observer.pauses()
        if self._seconds - self._frame_began < SHORTEST_FRAME_SECONDS:
            return
        if self._held is not None and not self.display.is_changed and not self._printed:
            self._release(0)
        else:
            self._end_frame(0, is_flushed=is_flushed)

    def update_at(self, rate: float) -> None:
        pause = 1 / rate - (self._seconds - self._last_update)
        self._last_update = self._seconds + max(0, pause)
        if pause > 0:
            self.sleep(pause, is_flushed=True)
        else:
            # It is late, as after a countdown, and still the picture that is meant to be seen.
            self.observer.pauses()
            self.update()

    def update(self) -> None:
        self._pace.is_paced = True
        if self.display.is_changed or self._pace.count("update"):
            self._held = self._make_frame(is_flushed=True)

    # Inputs and output

    def poll(self, what: Polled) -> None:
        """The program looks for an input. A loop that does only that still has frames."""
        self.listen(what)
        if what != "pointer":
            self.observer.polls(what)
        if self._pace.repeats(what):
            self._end_frame(FRAME_SECONDS, is_flushed=True)
            self._pace.count(what)

    def wait(self, wait: Wait, is_over: Callable[[], object]) -> None:
        while not is_over():
            self._release(FRAME_SECONDS)
            self.observer.waits(wait)
            self.reel.add({**self._make_frame(is_flushed=True), "waits": wait}, 0)
            self._deliver(self.reel.inputs_due(is_waiting=True))
        self._pace.after_wait()

    def read_line(self) -> str:
        self.wait("line", lambda: self._lines)
        line = self._lines.popleft()
        self._printed.append(line + "\n")
        return line

    def print(self, text: str) -> None:
        self._printed_length += len(text)
        if self._printed_length > self.limits["printed"]:
            self.stop(
                "limit", f"It printed more than {self.limits['printed']:,} characters {self.span}."
            )
        self._printed.append(text)
        self._calls = self._calls or own_frames()
        self.observer.said(text, is_drawn=False)

    def note(self, text: str) -> None:
        if text not in self.notes and len(self.notes) < 20:
            self.notes.append(text)

    def _deliver(self, inputs: list[Input]) -> None:
        for given in inputs:
            kind = given["type"]
            if kind == "line":
                self._lines.append(given["text"])
            elif kind == "entry" and given["target"] in self.display.shapes:
                self.display.shapes[given["target"]]._typed(given["text"])
                self.display.change(given["target"])
            for window in list(self.display.windows):
                # With one window, an edit that changed its id must not lose the click.
                is_aimed_at = window._id == given["target"] or len(self.display.windows) == 1
                if kind == "key":
                    window._pressed(given["text"])
                elif kind == "click" and is_aimed_at:
                    window._clicked(given["x"], given["y"])
                elif kind == "pointer" and is_aimed_at:
                    window._pointed(given["x"], given["y"])

    # Frames

    @property
    def span(self) -> str:
        """Over what time the limits are counted."""
        return "without a pause" if self.reel.is_filming else "between two moves"

    def _end_frame(self, least_seconds: float, *, is_flushed: bool = False) -> None:
        self._held = self._make_frame(is_flushed=is_flushed)
        self._release(least_seconds)

    def _release(self, least_seconds: float) -> None:
        if self._held is None:
            return
        frame, self._held = self._held, None
        self._seconds = max(self._seconds, self._frame_began + least_seconds)
        self.reel.add(frame, (self._seconds - self._frame_began) * 1000)
        self._frame_began = self._seconds
        self._deliver(self.reel.inputs_due(is_waiting=False))

    def _make_frame(self, *, is_flushed: bool) -> Json:
        if self.ending:
            raise Stop
        if self._held is not None:
            # Time that has been slept since belongs to the new frame.
            slept, self._seconds = self._seconds - self._frame_began, self._frame_began
            self._release(FRAME_SECONDS)
            self._seconds += slept
        self.observer.shown(is_flushed=is_flushed)
        frame: Json = {}
        if self.reel.is_filming:
            self._calls = own_frames()
            frame = self._describe(here(), state_of(self._calls, self.main_variables))
            self.renew_limits()
        self._printed = []
        self.display.begin_frame()
        self._pace.begin_frame()
        return frame

    def _describe(self, place: object, state: str) -> Json:
        return {
            **self.display.changes(),
            "place": place,
            "state": state,
            "printed": "".join(self._printed),
            "notes": list(self.notes),
            "listens": sorted(self._listens),
        }

    def renew_limits(self) -> None:
        self.loop_turns = self._printed_length = 0

    def listen(self, what: Polled) -> None:
        """From now on that input matters at any time."""
        self._listens.add(what)

    # The end

    def stop(self, kind: str, message: str) -> NoReturn:
        frames = own_frames()
        calls = calls_of((frame, frame.f_lineno) for frame in frames)
        self.end({"kind": kind, "message": message, "calls": calls}, frames)
        raise Stop

    def end(self, ending: Json, frames: list[FrameType]) -> None:
        """Only the first reason counts."""
        if self.ending is None:
            self.ending = ending
            if self.reel.is_filming:
                # A call that has returned keeps its variables while its frame is held.
                self._final_state = state_of(frames or self._calls[:2], self.main_variables)

    def last_frames(self) -> list[Json]:
        if self._held is not None:
            self.reel.add(self._held, FRAME_SECONDS * 1000)
        self.reel.add({**self._describe(None, self._final_state or "{}"), "ending": self.ending}, 0)
        return self.reel.frames


_runs: list[Run] = []


def begin(run: Run) -> None:
    _runs[:] = [run]


def current() -> Run:
    return _runs[0]
