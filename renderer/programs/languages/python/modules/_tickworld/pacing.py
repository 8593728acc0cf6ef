"""Decides where frames end in a program that never sleeps or updates."""

from .display import Display

#: A program that pauses by itself may move a shape this often between two pauses.
MOST_REPEATS_WHEN_PACED = 200
#: Tk updates many thousand times a second, so a frame holds this many that show one pixel or none.
QUICK_UPDATES = 500
#: A picture is sent whole with each frame, so a large one is painted in about this many.
FRAMES_PER_PICTURE = 60


class FramePacer:
    def __init__(self, display: Display) -> None:
        self._display = display
        #: It has slept or updated since it last waited for a person.
        self.is_paced = False
        self._done: dict[object, int] = {}
        self._first_die: object = None
        self._shapes_before = 0
        #: The pixels of the picture that was last painted.
        self.picture_area = 0

    def begin_frame(self) -> None:
        self._done = {}
        self._shapes_before = len(self._display.shapes)

    def after_wait(self) -> None:
        self.is_paced = False
        self._first_die = None

    def count(self, what: object) -> int:
        """How often this was done before in this frame."""
        before = self._done.get(what, 0)
        self._done[what] = before + 1
        return before

    def repeats(self, what: object) -> bool:
        return self.count(what) >= (MOST_REPEATS_WHEN_PACED if self.is_paced else 1)

    def is_still_painting(self) -> bool:
        """Whether this frame has only set pixels, and too few to be worth showing."""
        display = self._display
        enough = max(QUICK_UPDATES, self.picture_area // FRAMES_PER_PICTURE)
        if display.is_changed or not display.painted:
            return False
        return max(display.painted, self.count("painting")) < enough

    def update_ends_frame(self) -> bool:
        if self._display.is_changed or self._display.painted:
            return not self.is_still_painting()
        return self.count("update") >= QUICK_UPDATES

    def would_go_unseen(self, shape_id: int) -> bool:
        """Whether a shape that is about to go would never have been seen."""
        return not self.is_paced and self._display.is_fresh(shape_id)

    def begins_round(self, die: object) -> bool:
        """Whether the first die rolls again, after a new scene has been drawn completely.

        Ending the frame there, before x changes, keeps the variables and the picture in step.
        """
        self._first_die = self._first_die or die
        display = self._display
        is_whole = display.is_changed and len(display.shapes) >= self._shapes_before
        return not self.is_paced and die is self._first_die and is_whole
