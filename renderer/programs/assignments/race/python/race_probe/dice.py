"""Lets the probe load a die that a student made with the random module."""

import random
import sys

from _tickworld.run import current

_real_randint = random.randint
_real_randrange = random.randrange


def _as_roll(low: object, high: object, fair: int) -> int:
    """A number from 1 upwards counts as a roll. It is a Dice's if its class has such a name."""
    if low != 1 or not isinstance(high, int):
        return fair
    is_dice = sys._getframe(2).f_code.co_qualname.lower().startswith(("dice.", "die."))
    return current().observer.roll(high, fair, is_dice=is_dice)


def _randint(a: int, b: int) -> int:
    return _as_roll(a, b, _real_randint(a, b))


def _randrange(start: int, stop: int | None = None, step: int = 1) -> int:
    fair = _real_randrange(start, stop, step)
    if stop is None:
        return _as_roll(1, start, fair + 1) - 1
    return _as_roll(start, stop - 1, fair) if step == 1 else fair


def intercept_random() -> None:
    for name, replacement in (("randint", _randint), ("randrange", _randrange)):
        setattr(random, name, replacement)
