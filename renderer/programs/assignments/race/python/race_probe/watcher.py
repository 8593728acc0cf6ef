"""Follows one run of a race, and notes what happens in it as events."""

import inspect
from collections import Counter, deque
from typing import NotRequired, TypedDict

from _tickworld.locations import current_location
from _tickworld.messages import Json, Wait
from _tickworld.observer import Observer
from _tickworld.run import Run

from . import classes, dice
from .answers import Answers
from .classes import METHODS, Arguments, Method, describe_argument, describe_method, number_in
from .experiment import Experiment, Plan, reach_of
from .horses import Horses, Runner
from .snapshot import take_snapshot

MAX_EVENTS = 200_000
#: Each of these four is counted since a horse last moved.
MAX_LOOP_TURNS = 2_000_000
MAX_WAITS = 100
MAX_FRAMES = 10_000
MAX_QUESTIONS = 20_000
#: A horse that moves this often between two waits has run a race.
MOVES_OF_A_RACE = 3


class Watch(TypedDict):
    #: The run is stopped after this many moves, or when it would begin one race more than this.
    moves: int
    races: int
    #: A program that checks this often for a click is waiting for one.
    polls: int
    choices: list[int]
    #: Whether to take snapshots of the scene.
    looks: bool
    #: Whether to ask each horse after its move how far it has come.
    measures: bool


class Options(TypedDict):
    #: For each horse, what its die shows in each move. After those it is fair.
    rolls: list[list[int]]
    #: A window has none, and only gets the same dice and the same experiment.
    watch: NotRequired[Watch]
    experiment: NotRequired[Plan]


class RaceWatcher(Observer):
    def __init__(self, run: Run, options: Options) -> None:
        self._run = run
        self._loaded = [deque(one) for one in options["rolls"]]
        self._watch = watch = options.get("watch")
        self._plan = options.get("experiment")
        self._looks = bool(watch and watch["looks"])
        self._horses = Horses(run)
        self._answers = Answers(run, watch["choices"] if watch else [])
        self._events: list[Json] = []
        #: The methods that are running. One that calls its parent's is still one call.
        self._inside: set[str] = set()
        #: The probe itself is calling the horses' methods.
        self._is_ours = False
        #: The last look, with the display's version then.
        self._seen: tuple[int, Json] = (-1, {})
        self._line = self._last_line = ""
        self._calls = self._moves = self._races = self._frames = self._questions = 0
        self._moves_since_wait = Counter[int]()
        self._polls = Counter[Wait]()
        self._reaches: dict[int, int] = {}
        run.limits["loopTurns"] = MAX_LOOP_TURNS
        run.counts_for_loops = False
        if watch:
            run.limit_period = "with no move and nothing new printed"
        dice.install()
        classes.listen(self)

    def report(self) -> Json:
        run, answers = self._run, self._answers
        if self._line.strip():
            self._add("said", text=self._line, isDrawn=False)
        return {
            "events": self._events,
            "inputs": answers.inputs,
            "questions": answers.questions,
            "hasField": answers.has_seen_field,
            "isStuck": run.loop_turns > MAX_LOOP_TURNS,
            "notes": run.notes,
            "end": run.outcome,
            "frame": run.frame,
        }

    def _add(self, kind: str, **facts: object) -> None:
        if len(self._events) < MAX_EVENTS:
            when = {"type": kind, "frame": self._run.frame, "location": current_location()}
            self._events.append(when | facts)

    def _tell(self, kind: str, **facts: object) -> None:
        if not self._watch or self._is_ours or self._run.outcome:
            return
        if len(self._events) >= MAX_EVENTS:
            self._run.stop("limit", f"It did more than the {MAX_EVENTS:,} things that are noted.")
        self._add(kind, **facts)

    # The program's classes

    def on_class(self, made: type) -> None:
        methods = {name: describe_method(made, name) for name in METHODS}
        self._tell("class", name=made.__name__, methods=methods)

    def on_call(
        self, name: str, owner: type, method: Method, arguments: Arguments, keywords: Json
    ) -> object:
        is_nested = name in self._inside and name != "__init__"
        if is_nested or (self._is_ours and name != "roll"):
            return method(*arguments, **keywords)
        self._inside.add(name)
        try:
            if name != "roll":
                return self._on_horse(name, owner, method, arguments, keywords)
            throw = dice.current_throw()
            if throw:
                return throw.roll(lambda: method(*arguments, **keywords))
            return method(*arguments, **keywords)
        finally:
            self._inside.discard(name)

    def _on_horse(
        self, name: str, owner: type, method: Method, arguments: Arguments, keywords: Json
    ) -> object:
        runner = self._horses.runner_of(arguments[0])
        runner.passed[name] = (arguments[1:], keywords)
        if name in ("move", "crossed_finish_line") and len(self._inside) == 1:
            self._count_call()
        top = self._horses.top_shape()
        if name == "move":
            result = self._move(runner, method, arguments, keywords)
        else:
            result = method(*arguments, **keywords)
        if self._looks or self._plan:
            self._horses.claim_above(top, runner)
        if name == "crossed_finish_line":
            line = number_in([*arguments[1:], *keywords.values(), None][0])
            self._tell("crossed", horse=runner.number, line=line, answer=bool(result))
        elif name == "__init__" and (not runner.made_by or owner.__name__.lower() == "horse"):
            bound = inspect.signature(method).bind(*arguments, **keywords)
            bound.apply_defaults()
            self._horses.set_given(runner, owner, bound.args[1:])
            given = [describe_argument(value) for value in runner.given]
            self._tell("horse", horse=runner.number, given=given)
        return result

    def _count_call(self) -> None:
        self._calls += 1
        self._questions += 1
        if self._plan and self._calls == self._plan["call"]:
            self._is_ours = True
            Experiment(self._run, self._horses, self._add).carry_out(self._plan)
            self._run.stop("done", "")
        if self._watch and self._questions > MAX_QUESTIONS:
            self._run.stop("endless", "It keeps asking who has crossed, and no horse moves.")

    def _move(self, runner: Runner, method: Method, arguments: Arguments, keywords: Json) -> object:
        run, watch, number, call = self._run, self._watch, runner.number, self._calls
        if watch:
            self._moves += 1
            self._moves_since_wait[number] += 1
            self._frames = self._questions = self._answers.in_a_row = 0
            self._polls.clear()
            run.reset_limits()
            if self._races >= watch["races"]:
                run.stop("done", "")
            if self._moves > watch["moves"]:
                run.stop("endless", f"The race goes on after {watch['moves']:,} moves.")
            self._look(is_flushed=False)
        loaded = self._loaded[number] if number < len(self._loaded) else None
        throw = dice.Throw(loaded.popleft() if loaded else None, runner.speed)
        with throw:
            result = method(*arguments, **keywords)
        reach = self._measure(runner) if watch and watch["measures"] else None
        self._tell("move", horse=number, call=call, rolls=throw.rolls(), reach=reach)
        return result

    def _measure(self, runner: Runner) -> int | None:
        self._is_ours = True
        reach = reach_of(runner.horse, self._reaches.get(runner.number, 0))
        self._is_ours = False
        self._reaches[runner.number] = reach or 0
        return reach

    # What the run does

    def on_frame(self, *, is_flushed: bool) -> None:
        if not self._watch or self._is_ours:
            return
        self._frames += 1
        if self._frames > MAX_FRAMES:
            self._run.stop("endless", f"It has shown {MAX_FRAMES:,} frames, and no horse moves.")
        self._look(is_flushed=is_flushed)
        # A program with a mouse handler waits for its click without ever asking for it.
        is_idle = self._frames % self._watch["polls"] == 0 and not self._polls
        if is_idle and "click" in self._run._listens:
            self._answer("click", is_awaited=False)

    def on_sleep(self) -> None:
        self._look(is_flushed=True, is_pause=True)

    def _look(self, *, is_flushed: bool, is_pause: bool = False) -> None:
        if not self._looks:
            return
        display, horses = self._run.display, self._horses
        # Without autoflush, Tk shows nothing until it is asked to.
        if not is_flushed and not any(window.autoflush for window in display.windows):
            return
        if self._seen[0] != display.version:
            self._seen = (display.version, take_snapshot(display, horses.kinds, horses.owner_of))
        elif self._events and (last := self._events[-1])["type"] == "look":
            last["isPause"] = last["isPause"] or is_pause
            return
        self._tell("look", isPause=is_pause, **self._seen[1])

    def on_text(self, text: str, *, is_drawn: bool) -> None:
        if self._is_ours or self._run.outcome:
            return
        lines = text.split("\n")
        if not is_drawn:
            lines[0] = self._line + lines[0]
            self._line = lines.pop()[-200:]
        for line in filter(str.strip, lines):
            self._tell("said", text=line[-200:], isDrawn=is_drawn)
            if self._watch and not is_drawn and line != self._last_line:
                self._last_line, self._run.loop_turns = line, 0

    def on_wait(self, wait: Wait) -> None:
        self._answer(wait, is_awaited=True)

    def on_poll(self, wait: Wait) -> None:
        if not self._watch:
            return
        self._look(is_flushed=True)
        self._polls[wait] += 1
        # One that takes either a click or a key gets the click.
        if self._polls[wait] % (self._watch["polls"] * (1 if wait == "click" else 2)) == 0:
            self._answer(wait, is_awaited=False)

    def _answer(self, wait: Wait, *, is_awaited: bool) -> None:
        if not self._watch:
            return
        if self._answers.in_a_row >= MAX_WAITS:
            self._run.stop("endless", f"It still waits after {MAX_WAITS} clicks, keys or lines.")
        self._races += max(self._moves_since_wait.values(), default=0) >= MOVES_OF_A_RACE
        self._moves_since_wait.clear()
        prompt = ""
        if wait == "line":
            prompt = self._line or self._last_line
        self.on_text("\n", is_drawn=False)
        self._look(is_flushed=True)
        self._tell("wait", wait=wait, isAwaited=is_awaited)
        self._run.reset_limits()
        self._answers.give(wait, prompt, is_awaited=is_awaited)
