"""The program's horses, and the shapes that belong to each."""

from dataclasses import dataclass, field

from _tickworld.image import Image
from _tickworld.messages import Json
from _tickworld.run import Run
from _tickworld.shapes import GraphicsObject

from .classes import Arguments, number_in

MAX_HORSES = 50


@dataclass
class Runner:
    horse: object
    number: int
    #: The class that was called to make it, and with what.
    made_by: type | None = None
    given: Arguments = ()
    #: By method, the arguments that the program last passed after `self`.
    passed: dict[str, tuple[Arguments, Json]] = field(default_factory=lambda: {})

    @property
    def speed(self) -> float:
        return (number_in(self.given[0]) if self.given else None) or 1

    @property
    def image(self) -> GraphicsObject | None:
        return next((one for one in self.given if isinstance(one, GraphicsObject)), None)


class Horses:
    def __init__(self, run: Run) -> None:
        self._run = run
        #: By `id`, in the order in which they were made.
        self._runners: dict[int, Runner] = {}
        #: By a shape's id on the display, the horse whose method drew it.
        self._drawers: dict[int, int] = {}
        #: By `id`, the horse that was given it.
        self._images: dict[int, int] = {}
        #: The classes of their pictures.
        self.kinds: tuple[type, ...] = (Image,)

    def all(self) -> list[Runner]:
        return list(self._runners.values())

    def runner_of(self, horse: object) -> Runner:
        if id(horse) not in self._runners:
            if len(self._runners) >= MAX_HORSES:
                self._run.stop("limit", f"It made more than {MAX_HORSES} horses.")
            self._runners[id(horse)] = Runner(horse, len(self._runners))
        return self._runners[id(horse)]

    def set_given(self, runner: Runner, made_by: type, given: Arguments) -> None:
        runner.made_by, runner.given = made_by, given
        if image := runner.image:
            self._images[id(image)] = runner.number
            if not isinstance(image, self.kinds):
                self.kinds += (type(image),)

    def top_shape(self) -> int:
        return next(reversed(self._run.display.shapes), 0)

    def claim_above(self, shape_id: int, runner: Runner) -> None:
        for newer in reversed(self._run.display.shapes):
            if newer <= shape_id:
                break
            self._drawers[newer] = runner.number

    def has_drawn(self, runner: Runner) -> bool:
        return runner.number in self._drawers.values()

    def owner_of(self, shape: GraphicsObject) -> int | None:
        return self._drawers.get(shape.id or 0, self._images.get(id(shape)))

    def pictures_of(self, runner: Runner) -> list[GraphicsObject]:
        """Those that are drawn, from the bottom up."""
        shapes = (one for one in self._run.display.shapes.values() if isinstance(one, self.kinds))
        return [
            one
            for one in shapes
            if isinstance(one, GraphicsObject) and self.owner_of(one) == runner.number
        ]
