from .messages import Json, Wait


class Observer:
    """The hooks through which a probe follows a run. By default they do nothing."""

    def report(self) -> Json:
        """What a check receives when the run has ended."""
        return {}

    def on_frame(self, *, is_flushed: bool) -> None:
        """A frame ends."""

    def on_sleep(self) -> None:
        """The program sleeps."""

    def on_text(self, text: str, *, is_drawn: bool) -> None:
        """Text was printed, or put in a window."""

    def on_wait(self, wait: Wait) -> None:
        """The program is about to wait for a person."""

    def on_poll(self, wait: Wait) -> None:
        """The program checks for a click or a key, without waiting."""
