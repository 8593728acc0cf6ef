from .messages import Wait


class Observer:
    """Is told what a run does. This one does nothing about it."""

    def roll(self, sides: int, fair: int, *, is_dice: bool) -> int:
        """What a die shows, or what the random module gives in place of one."""
        return fair

    def shown(self, *, is_flushed: bool) -> None:
        """A frame ends."""

    def pauses(self) -> None:
        """The program sleeps."""

    def said(self, text: str, *, is_drawn: bool) -> None:
        """Text was printed, or put in a window."""

    def waits(self, wait: Wait) -> None:
        """The program is about to wait for a person."""

    def polls(self, wait: Wait) -> None:
        """The program looks for a click or a key, without waiting."""
