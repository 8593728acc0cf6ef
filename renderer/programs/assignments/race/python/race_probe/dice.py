"""Loads a die inside the random module, so that it works whoever wrote the Dice."""

import functools
import random
from collections.abc import Callable

from .classes import number_in

#: What it showed, whether a `roll` method returned that, and how many random numbers it took.
type Roll = tuple[float | None, bool, int]

#: Later numbers are fair, so that a move which rolls until it likes the result still ends.
MAX_LOADED_DRAWS = 3
MAX_ROLLS = 10


class Throw:
    """The random numbers of one move. Without a face they are fair."""

    def __init__(self, face: int | None, sides: float) -> None:
        self._face = face
        self._sides = max(1, sides)
        self._drawn: list[int] = []
        self._rolls: list[Roll] = []

    def __enter__(self) -> None:
        _throws.append(self)

    def __exit__(self, *_error: object) -> None:
        _throws.pop()

    def rolls(self) -> list[Roll]:
        """Beside a Dice, other random numbers are decoration. Without one they are the rolls."""
        return (self._rolls or [(face, False, 1) for face in self._drawn])[:MAX_ROLLS]

    def roll(self, method: Callable[[], object]) -> object:
        before = len(self._drawn)
        shown = method()
        self._rolls.append((number_in(shown), True, len(self._drawn) - before))
        return shown

    def _next_face(self) -> int | None:
        return self._face if len(self._drawn) < MAX_LOADED_DRAWS else None

    def below(self, count: int, fair: int) -> int:
        face = self._next_face()
        index = min(face, count) - 1 if face else fair
        self._drawn.append(index + 1)
        return index

    def fraction(self, fair: float) -> float:
        face = self._next_face()
        share = min((face - 0.5) / self._sides, 0.999_999) if face else fair
        self._drawn.append(int(share * self._sides) + 1)
        return share


_throws: list[Throw] = []


def current_throw() -> Throw | None:
    return _throws[-1] if _throws else None


def _load(generator: type[random.Random]) -> None:
    """`randint`, `randrange` and `choice` come down to `_randbelow`, and the rest to `random`."""
    real_below: Callable[[random.Random, int], int] = getattr(generator, "_randbelow")  # noqa: B009
    real_random = generator.random

    def below(self: random.Random, count: int) -> int:
        fair = real_below(self, count)
        return _throws[-1].below(count, fair) if _throws else fair

    def fraction(self: random.Random) -> float:
        fair = real_random(self)
        return _throws[-1].fraction(fair) if _throws else fair

    setattr(generator, "_randbelow", below)  # noqa: B010
    setattr(generator, "random", fraction)  # noqa: B010


@functools.cache
def install() -> None:
    _load(random.SystemRandom)
    _load(random.Random)
    shared: random.Random = vars(random)["_inst"]
    random.random = shared.random
