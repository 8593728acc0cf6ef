"""Takes over as the race is about to start, and calls each horse's methods itself."""

import contextlib
import copy
import itertools
import math
from collections.abc import Callable, Generator
from typing import TYPE_CHECKING, TypedDict

from _tickworld.bitmaps import Placeholder
from _tickworld.run import Run
from _tickworld.shapes import GraphicsObject

from .classes import number_in
from .dice import Roll, Throw
from .horses import Horses, Runner
from .snapshot import centre_of, place_of

if TYPE_CHECKING:
    from _tickworld.window import GraphWin

#: Any die shows its highest face when it is loaded with this.
HIGHEST = 10**9
MAX_FACES = 12
MAX_MOVES = 150
FARTHEST_LINE = 100_000
#: At the start and at the end, a horse is also asked about lines this far from it.
OFFSETS = (0, 1, -1, 2, -2, 10, -10, 100, -100, 1000)
STEP_SECONDS = 1 / 30


class Plan(TypedDict):
    #: It begins in place of this call of `move` or `crossed_finish_line`, counted from 1.
    call: int
    horses: list[int]
    #: Each horse is moved up to this x.
    finish: float


def _has_crossed(horse: object, line: int) -> bool | None:
    """A copy is asked, since a horse may remember its answer."""
    try:
        return bool(getattr(copy.copy(horse), "crossed_finish_line")(line))  # noqa: B009
    except Exception:
        return None


def reach_of(horse: object, guess: int) -> int | None:
    """The largest whole x that the horse says it has crossed, sought outward from `guess`."""
    here = _has_crossed(horse, guess)
    if here is None:
        return None
    near, step = guess, 1 if here else -1
    while _has_crossed(horse, near + step) == here:
        near, step = near + step, step * 2
        if abs(step) > FARTHEST_LINE:
            return None
    low, high = sorted((near, near + step))
    while high - low > 1:
        middle = (low + high) // 2
        low, high = (middle, high) if _has_crossed(horse, middle) else (low, middle)
    return low


@contextlib.contextmanager
def _drawing_again() -> Generator[None]:
    """The program may clear the window between two calls of `draw`, and we do not."""
    real = GraphicsObject.draw

    def draw(self: GraphicsObject, graphwin: "GraphWin") -> GraphicsObject:
        GraphicsObject.undraw(self)
        return real(self, graphwin)

    setattr(GraphicsObject, "draw", draw)  # noqa: B010
    try:
        yield
    finally:
        setattr(GraphicsObject, "draw", real)  # noqa: B010


class Experiment:
    def __init__(self, run: Run, horses: Horses, tell: Callable[..., None]) -> None:
        self._run = run
        self._horses = horses
        self._tell = tell

    def carry_out(self, plan: Plan) -> None:
        runners = [one for one in self._horses.all() if one.number in plan["horses"]]
        with _drawing_again():
            for runner in runners:
                self._walk(runner, plan["finish"])
            for runner, change in itertools.product(runners[:1], (1, -1)):
                with contextlib.suppress(Exception):
                    self._remake(runner, change)

    def _call(self, runner: Runner, name: str) -> bool:
        """Whether it went without an error."""
        arguments, keywords = runner.passed.get(name, ((), {}))
        top = self._horses.top_shape()
        try:
            getattr(runner.horse, name)(*arguments, **keywords)
        except Exception:
            return False
        self._horses.claim_above(top, runner)
        return True

    def _move(self, runner: Runner, face: int) -> list[Roll] | None:
        throw = Throw(face, runner.speed)
        with throw:
            return throw.rolls() if self._call(runner, "move") else None

    def _draw(self, runner: Runner, seen: set[object]) -> GraphicsObject | None:
        """Of its pictures, one that has just changed comes first, and then the one it was given."""
        if not self._call(runner, "draw"):
            return None
        pictures = {(one.id, centre_of(one)): one for one in self._horses.pictures_of(runner)}
        fresh = [one for key, one in pictures.items() if key not in seen] or [*pictures.values()]
        seen.update(pictures)
        image = runner.image
        alike = [one for one in fresh if image and one._bitmap() is image._bitmap()]
        return image if image in fresh else (alike or fresh or [None])[-1]

    def _walk(self, runner: Runner, finish: float) -> None:
        low_faces = range(1, min(int(runner.speed), MAX_FACES) + 1)
        faces = itertools.chain([HIGHEST], low_faces, itertools.repeat(HIGHEST))
        seen: set[object] = set()
        rolls: list[Roll] | None = []
        x = reach = 0
        for step in range(MAX_MOVES + 1):
            picture = self._draw(runner, seen)
            place = picture and place_of(picture)
            rolled = int(sum(shown or 0 for shown, _, _ in rolls))
            found = reach_of(runner.horse, reach + rolled)
            reach = reach if found is None else found
            x = math.floor(place[0]) if place else x + rolled if found is None else found
            is_last = step == MAX_MOVES or (step > 0 and max(x, reach) >= finish)
            lines = [x + offset for offset in OFFSETS] if step < 2 or is_last else []
            self._tell(
                "step",
                horse=runner.number,
                rolls=rolls,
                picture=place,
                isStandIn=bool(picture and isinstance(picture._bitmap(), Placeholder)),
                hasShapes=self._horses.has_drawn(runner),
                reach=found,
                asked=[(line, _has_crossed(runner.horse, line)) for line in lines],
            )
            self._run.reset_limits()
            self._run.sleep(STEP_SECONDS, is_flushed=True)
            if is_last or (rolls := self._move(runner, next(faces))) is None:
                break

    def _remake(self, runner: Runner, change: int) -> None:
        """Makes a horse like this one with another speed, and lets it roll as high as it can."""
        speed, y, image, *rest = runner.given
        if runner.made_by and isinstance(image, GraphicsObject) and number_in(speed):
            given = (int(runner.speed) + change, y, image.clone(), *rest)
            other = Runner(runner.made_by(*given), -1, given=given)
            self._tell("remade", speed=other.speed, rolls=self._move(other, HIGHEST) or [])
