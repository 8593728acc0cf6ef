"""Tickworld's stand-in for the course's Dice module."""

import random as random
from random import randint as _randint

from _tickworld.run import current as _current


class Dice:
    def __init__(self, number_of_sides: int) -> None:
        self.number_of_sides = number_of_sides

    def roll(self) -> int:
        """A number from 1 to the number of sides."""
        _current().will_roll(self)
        return _randint(1, self.number_of_sides)
