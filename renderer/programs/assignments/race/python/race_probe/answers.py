"""Clicks and types as a person would. One who is asked again tries something else."""

import re
from collections import Counter

from _tickworld.locations import current_location
from _tickworld.messages import Input, Json, Wait
from _tickworld.run import Run
from _tickworld.shapes import GraphicsObject, Line
from _tickworld.text import Entry

from .snapshot import centre_of

LINES = ("2", "y", "Ada", "100", "6", "10", "1", "", "600", "yes", "n", "no", "q")
KEYS = ("Enter", " ", "1", "y", "s", "q", "Escape", "n")
MAX_SPOTS = 30
#: After this many in a row, a prompt counts as repeated even if its words change.
MAX_FIRST_TRIES = 20


class Answers:
    def __init__(self, run: Run, choices: list[int]) -> None:
        """`choices` says with which answer to begin, for each question in the order of asking."""
        self._run = run
        self._choices = choices
        self._asked = Counter[str]()
        self.inputs: list[Input] = []
        #: For each question, its kind and how many answers there are to try.
        self.questions: list[Json] = []
        self.has_seen_field = False
        #: Since a horse last moved.
        self.in_a_row = 0

    def give(self, wait: Wait, prompt: str, *, is_awaited: bool) -> None:
        spots = self._spots()
        # A prompt often lists what it accepts.
        texts = {"line": (*LINES, *re.findall(r"\w+", prompt)[::-1]), "key": KEYS}.get(wait)
        question = f"{wait} {current_location()} {prompt}"
        if question not in self._asked:
            self.questions.append({"wait": wait, "answers": len(texts or spots)})
        self._asked[question] += 1
        number = list(self._asked).index(question)
        first = self._choices[number] if number < len(self._choices) else 0
        turn = first + max(self._asked[question] - 1, self.in_a_row - MAX_FIRST_TRIES)
        self.in_a_row += 1
        target, x, y = spots[0 if texts else turn % len(spots)]
        text = texts[turn % len(texts)] if texts else ""
        run = self._run
        given = Input(
            type=wait, frame=run.frame, awaited=is_awaited, target=target, x=x, y=y, text=text
        )
        self.inputs.append(given)
        run.channel.add_input(given)

    def _spots(self) -> list[tuple[int, float, float]]:
        """The middle of each window, and then of each shape that may be a button."""
        display = self._run.display
        spots: list[tuple[int, float, float]] = []
        for window in display.windows:
            size = window._as_json()
            width, height = size["width"], size["height"]
            if not window.closed and isinstance(width, int) and isinstance(height, int):
                spots.append((window._id, width // 2, height // 2))
        for shape in reversed(display.shapes.values()):
            if isinstance(shape, Entry):
                self.has_seen_field = True
            elif isinstance(shape, GraphicsObject) and not isinstance(shape, Line):
                spots.append((shape._window._id, *shape._window._on_screen(*centre_of(shape))))
        return list(dict.fromkeys(spots))[:MAX_SPOTS] or [(0, 0, 0)]
