"""Watches a race, loads its dice and clicks for it. It only reports: the app does the judging."""

import builtins
import copy
import dataclasses
import functools
import inspect
from collections import Counter, deque
from collections.abc import Callable
from types import FunctionType
from typing import TypedDict, cast

from _tickworld.locations import FOLDER, current_location
from _tickworld.messages import Input, Json, Wait
from _tickworld.observer import Observer
from _tickworld.run import Run
from _tickworld.shapes import GraphicsObject, Oval, Rectangle

from .dice import intercept_random
from .horses import (
    METHODS,
    describe_argument,
    describe_method,
    is_horse_class,
    number_in,
    numbers_of,
)
from .snapshot import take_snapshot

type Method = Callable[..., object]
#: The sides, what it showed, and whether it was a Dice.
type Roll = tuple[int, int, bool]

#: Between two moves.
MOST_LOOP_TURNS = 2_000_000
MOST_EVENTS = 100_000
MOST_HORSES = 50
MOST_LINES = 20_000
#: In a row, with no horse moving.
MOST_WAITS = 40
POLLS_OF_A_WAIT = 10
#: `crossed_finish_line` is asked about each of these, farthest first.
LINES_ASKED = range(2000, -301, -1)
ANSWERS = {"line": ("1", "n", "no", "q"), "key": ("Enter", " ", "q", "Escape", "n", "1")}

_build_class = builtins.__build_class__
_process_class: Callable[..., type] = vars(dataclasses)["_process_class"]


class Watch(TypedDict):
    """When a check gives up on a race, and whether it takes snapshots of the scene."""

    moves: int
    frames: int
    looks: bool


def attach(run: Run, options: Json) -> Observer:
    watch = cast("Watch | None", options.get("watch"))
    watcher = RaceWatcher(run, cast("list[list[int]]", options["rolls"]), watch)
    run.limits["loopTurns"] = MOST_LOOP_TURNS
    if watch:
        run.limit_period = "between two moves"
    watcher.attach()
    return watcher


class RaceWatcher(Observer):
    def __init__(self, run: Run, rolls: list[list[int]], watch: Watch | None) -> None:
        """Without `watch` it only loads the dice, for a window."""
        self._run = run
        self._loaded = [deque(one) for one in rolls]
        self._watch = watch
        self._events: list[Json] = []
        self._inputs: list[Input] = []
        self._horses: list[object] = []
        self._worn: set[type] = set()
        self._asked: set[int] = set()
        self._inside: set[str] = set()
        #: The horse that is moving, and what it has rolled.
        self._mover: tuple[int, list[Roll]] | None = None
        #: The last look, with the display's version then.
        self._seen: tuple[int, Json] = (-1, {})
        self._is_asking = False
        self._line = ""
        self._lines = self._moves = self._waits = 0
        self._polls = Counter[Wait]()

    def attach(self) -> None:
        intercept_random()
        builtins.__build_class__ = self._make_class
        # A data class gets its __init__ only after it has been made.
        setattr(dataclasses, "_process_class", self._make_data_class)  # noqa: B010

    def report(self) -> Json:
        self.on_text("\n", is_drawn=False)
        run = self._run
        told = {"events": self._events, "inputs": self._inputs, "notes": run.notes}
        return {**told, "end": run.outcome, "frame": run.frame}

    def _tell(self, kind: str, **facts: object) -> None:
        if self._watch and not self._is_asking and len(self._events) < MOST_EVENTS:
            self._events.append(
                {"type": kind, "frame": self._run.frame, "location": current_location(), **facts}
            )

    # The Horse class

    def _make_class(
        self, body: FunctionType, name: str, /, *bases: type, **keywords: object
    ) -> object:
        made: object = _build_class(body, name, *bases, **keywords)
        if body.__code__.co_filename.startswith(FOLDER) and isinstance(made, type):
            self._watch_class(made)
        return made

    def _make_data_class(self, *arguments: object) -> type:
        made = _process_class(*arguments)
        self._watch_class(made)
        return made

    def _watch_class(self, made: type) -> None:
        if not is_horse_class(made):
            return
        methods = {one: describe_method(getattr(made, one, None)) for one in ("__init__", *METHODS)}
        self._tell("class", name=made.__name__, methods=methods)
        self._wrap(made, "__init__", self._on_init)
        self._wrap(made, "move", self._on_move)
        self._wrap(made, "crossed_finish_line", self._on_crossed)

    def _wrap(self, made: type, name: str, watcher: Method) -> None:
        method: object = inspect.getattr_static(made, name, None)
        if not isinstance(method, FunctionType):
            return

        @functools.wraps(method)
        def watched(*arguments: object, **keywords: object) -> object:
            # A subclass's method may call its parent's, and is still one call.
            if name in self._inside or not arguments or not isinstance(arguments[0], made):
                return method(*arguments, **keywords)
            self._inside.add(name)
            try:
                return watcher(method, arguments, keywords)
            finally:
                self._inside.discard(name)

        setattr(made, name, watched)

    def _number_of(self, horse: object) -> int:
        for number, known in enumerate(self._horses):
            if known is horse:
                return number
        if len(self._horses) >= MOST_HORSES:
            self._run.stop("limit", f"It made more than {MOST_HORSES} horses.")
        self._horses.append(horse)
        return len(self._horses) - 1

    def _on_init(self, method: Method, arguments: tuple[object, ...], keywords: Json) -> object:
        result = method(*arguments, **keywords)
        bound = inspect.signature(method).bind(*arguments, **keywords)
        bound.apply_defaults()
        horse, *given = bound.args
        self._worn |= {type(value) for value in given if isinstance(value, GraphicsObject)}
        described = [describe_argument(value) for value in given]
        self._tell("horse", horse=self._number_of(horse), given=described, fields=numbers_of(horse))
        return result

    def _on_move(self, method: Method, arguments: tuple[object, ...], keywords: Json) -> object:
        horse = arguments[0]
        number = self._number_of(horse)
        self._moves += 1
        self._waits = 0
        self._polls.clear()
        if self._watch:
            self._run.reset_limits()
        if self._watch and self._moves > self._watch["moves"]:
            self._run.stop(
                "endless", f"The horses have moved {self._watch['moves']:,} times, and it goes on."
            )
        self.on_frame(is_flushed=False)
        before = numbers_of(horse)
        rolls: list[Roll] = []
        self._mover = (number, rolls)
        try:
            result = method(*arguments, **keywords)
        finally:
            self._mover = None
        changes = {
            name: (before[name], now)
            for name, now in numbers_of(horse).items()
            if before.get(name, now) != now
        }
        self._tell("move", horse=number, rolls=rolls[:10], changes=changes)
        if self._watch and self._watch["looks"] and number not in self._asked:
            self._asked.add(number)
            self._ask_about_lines(number, horse)
        return result

    def _on_crossed(self, method: Method, arguments: tuple[object, ...], keywords: Json) -> object:
        answer = method(*arguments, **keywords)
        line = number_in([*arguments[1:], *keywords.values(), None][0])
        self._tell("crossed", horse=self._number_of(arguments[0]), line=line, answer=bool(answer))
        return answer

    def _ask_about_lines(self, number: int, horse: object) -> None:
        """Asks a copy of a horse which lines it has crossed, and tells the spans of those."""
        spans: list[list[int]] = []
        turns = self._run.loop_turns
        self._is_asking = True
        self._inside.add("crossed_finish_line")
        try:
            ask = cast("Method", getattr(copy.copy(horse), METHODS[2]))
            for line in LINES_ASKED:
                if not ask(line):
                    continue
                if spans and spans[-1][0] == line + 1:
                    spans[-1][0] = line
                else:
                    spans.append([line, line])
        except Exception:
            return
        finally:
            self._inside.discard("crossed_finish_line")
            self._is_asking = False
            self._run.loop_turns = turns
        asked = (LINES_ASKED[-1], LINES_ASKED[0])
        self._tell("asked", horse=number, lines=asked, crossed=spans[:20])

    # What the run does

    def roll(self, sides: int, fair: int, *, is_dice: bool) -> int:
        if not self._mover:
            return fair
        number, rolls = self._mover
        loaded = self._loaded[number] if number < len(self._loaded) else None
        shown = min(loaded.popleft(), sides) if loaded else fair
        rolls.append((sides, shown, is_dice))
        return shown

    def on_frame(self, *, is_flushed: bool) -> None:
        run, watch = self._run, self._watch
        if watch and run.frame > watch["frames"]:
            run.stop("endless", f"It has shown {watch['frames']:,} frames, and it goes on.")
        # Without autoflush, Tk shows nothing until it is asked to.
        if is_flushed or any(window.autoflush for window in run.display.windows):
            self._look(is_pause=False)

    def on_sleep(self) -> None:
        self._look(is_pause=True)

    def _look(self, *, is_pause: bool) -> None:
        if not self._watch or not self._watch["looks"] or len(self._events) >= MOST_EVENTS:
            return
        display = self._run.display
        if self._seen[0] != display.version:
            self._seen = (display.version, take_snapshot(display, self._worn))
        self._tell("look", isPause=is_pause, **self._seen[1])

    def on_text(self, text: str, *, is_drawn: bool) -> None:
        if self._is_asking:
            return
        lines = text.split("\n")
        if not is_drawn:
            lines[0] = self._line + lines[0]
            self._line = lines.pop()[:200]
        for line in filter(str.strip, lines):
            self._lines += 1
            if self._lines <= MOST_LINES:
                self._tell("said", text=line[:200], isDrawn=is_drawn)

    def on_wait(self, wait: Wait) -> None:
        self._answer(wait, is_awaited=True)

    def on_poll(self, wait: Wait) -> None:
        self._polls[wait] += 1
        if self._polls[wait] % POLLS_OF_A_WAIT == 0:
            self._answer(wait, is_awaited=False)

    def _answer(self, wait: Wait, *, is_awaited: bool) -> None:
        """Does what a person would. One who gets nowhere tries the buttons, and other keys."""
        run = self._run
        if not self._watch:
            return
        if self._waits >= MOST_WAITS:
            run.stop(
                "endless", f"It still waits after {MOST_WAITS} clicks, keys or lines in a row."
            )
        if wait == "line":
            self._line = ""
        else:
            self.on_text("\n", is_drawn=False)
        self.on_frame(is_flushed=True)
        self._tell("wait", wait=wait)
        spots = self._spots()
        target, x, y = spots[self._waits % len(spots)]
        answers = ANSWERS.get(wait, ("",))
        text = answers[self._waits % len(answers)]
        self._waits += 1
        given = Input(
            type=wait, frame=run.frame, awaited=is_awaited, target=target, x=x, y=y, text=text
        )
        self._inputs.append(given)
        run.channel.add_input(given)

    def _spots(self) -> list[tuple[int, float, float]]:
        display = self._run.display
        spots: list[tuple[int, float, float]] = []
        for window in display.windows:
            size = cast("dict[str, int]", window._as_json())
            spots.append((window._id, size["width"] // 2, size["height"] // 2))
        for shape in reversed(display.shapes.values()):
            if isinstance(shape, (Rectangle, Oval)) and len(spots) < MOST_WAITS // 2:
                centre = shape.getCenter()
                spots.append((shape._window._id, *shape._window._on_screen(centre.x, centre.y)))
        return spots or [(0, 0, 0)]
