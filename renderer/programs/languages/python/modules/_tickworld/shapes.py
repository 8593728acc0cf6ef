"""Points, lines and the shapes that can be filled."""

import copy
from typing import TYPE_CHECKING, ClassVar, Self, cast

from .colours import distance_of, hex_of, without_empty_outline
from .display import Drawable
from .errors import ALREADY_DRAWN, BAD_OPTION, UNSUPPORTED, GraphicsError, TclError
from .identity import Numbered
from .messages import Json
from .run import current
from .unsupported import Unsupported
from .variables import HasSummary

if TYPE_CHECKING:
    from .window import GraphWin


class GraphicsObject(Drawable, HasSummary, Numbered):
    _KIND: ClassVar[str]
    #: The options that this kind has, as they start.
    _OPTIONS: ClassVar[Json] = {"fill": "", "outline": "black", "width": "1"}
    _FIELDS = frozenset("canvas id config p1 p2 points anchor".split())
    #: Where it was last drawn. A closed window's picture stays, also once this is undrawn.
    _window: "GraphWin"
    _shown_options: Json

    def __init_subclass__(cls) -> None:
        if "_draw" in vars(cls) and "draw" not in vars(cls):
            cls.draw = Unsupported("a shape with a _draw of its own")

    def __init__(self, _options: object = None) -> None:
        self.canvas: GraphWin | None = None
        self.id: int | None = None
        self.config = dict(self._OPTIONS)
        self._checked: Json = {}

    def setFill(self, color: str) -> None:
        self._set("fill", color)

    def setOutline(self, color: str) -> None:
        self._set("outline", color)

    def setWidth(self, width: float) -> None:
        self._set("width", width)

    def draw(self, graphwin: "GraphWin") -> Self:
        if self.canvas and not self.canvas.isClosed():
            raise GraphicsError(ALREADY_DRAWN)
        if graphwin.isClosed():
            raise GraphicsError("Can't draw to closed window")
        self._check(self.config)
        self.id = current().draw(self, graphwin)
        self.canvas = self._window = graphwin
        graphwin.items.append(self)
        return self

    def undraw(self) -> None:
        if not self.canvas:
            return
        if not self.canvas.isClosed():
            current().erase([self.id or 0])
            self.canvas.items.remove(self)
        self.canvas = self.id = None

    def move(self, dx: float, dy: float) -> None:
        if self.canvas and not self.canvas.closed:
            current().will_change(self.id, "move")
        for point in self._points():
            point.x = point.x + dx
            point.y = point.y + dy

    def clone(self) -> Self:
        other = copy.copy(self)
        other.canvas = other.id = None
        other.config = dict(self.config)
        other._copy_points()
        return other

    def _points(self) -> "list[Point]":
        raise NotImplementedError

    def _copy_points(self) -> None:
        raise NotImplementedError

    def _will_change(self, what: str) -> None:
        if self.canvas and not self.canvas.closed:
            current().will_change(self.id, what)

    def _set(self, option: str, value: object) -> None:
        if option not in self.config:
            raise GraphicsError(UNSUPPORTED)
        # Tk sees a value, and so refuses it, only once the shape is drawn.
        if self.canvas and not self.canvas.closed:
            self._will_change(option)
            self._check({option: value})
        self.config[option] = value

    def _check(self, options: Json) -> None:
        checked = dict(self._checked)
        for option, value in options.items():
            if option in ("fill", "outline"):
                checked[option] = hex_of(value)
            elif option == "width":
                checked[option] = distance_of(value)
            elif option == "arrow":
                checked[option] = value
        self._checked = checked
        self._shown_options = without_empty_outline({"kind": self._KIND, **checked})

    def _as_json(self) -> Json:
        points: list[float] = []
        for point in self._points():
            points += self._window._on_screen(point.x, point.y)
        return {"points": points, **self._shown_options}

    def _summary(self) -> Json:
        points = self._points()
        count = len(points) or 1
        return {
            "x": sum(point.x for point in points) / count,
            "y": sum(point.y for point in points) / count,
        }

    def _details(self) -> Json:
        changed = (pair for pair in self._OPTIONS.items() if self.config[pair[0]] != pair[1])
        return super()._details() | {option: self.config[option] for option, _ in changed}


class Point(GraphicsObject):
    _KIND = "point"
    _OPTIONS: ClassVar[Json] = {"outline": "black", "fill": ""}

    def __init__(self, x: float, y: float) -> None:
        super().__init__()
        self.x = float(x)
        self.y = float(y)

    def __repr__(self) -> str:
        return f"Point({self.x}, {self.y})"

    def getX(self) -> float:
        return self.x

    def getY(self) -> float:
        return self.y

    def setFill(self, color: str) -> None:
        self.setOutline(color)

    def clone(self) -> Self:
        other = Point(self.x, self.y)
        other.config = dict(self.config)
        return cast("Self", other)

    def _points(self) -> "list[Point]":
        return [self]


class _TwoPoints(GraphicsObject):
    def __init__(self, p1: Point, p2: Point) -> None:
        super().__init__()
        self.p1 = p1.clone()
        self.p2 = p2.clone()

    def __repr__(self) -> str:
        return f"{self._KIND.title()}({self.p1}, {self.p2})"

    def getP1(self) -> Point:
        return self.p1.clone()

    def getP2(self) -> Point:
        return self.p2.clone()

    def getCenter(self) -> Point:
        return Point((self.p1.x + self.p2.x) / 2, (self.p1.y + self.p2.y) / 2)

    def _points(self) -> list[Point]:
        return [self.p1, self.p2]

    def _copy_points(self) -> None:
        self.p1, self.p2 = self.getP1(), self.getP2()


class Rectangle(_TwoPoints):
    _KIND = "rectangle"


class Oval(_TwoPoints):
    _KIND = "oval"


class Circle(Oval):
    def __init__(self, center: Point, radius: float) -> None:
        x, y = center.x, center.y
        super().__init__(Point(x - radius, y - radius), Point(x + radius, y + radius))
        self.radius = radius

    def __repr__(self) -> str:
        return f"Circle({self.getCenter()}, {self.radius})"

    def getRadius(self) -> float:
        return self.radius


class Line(_TwoPoints):
    _KIND = "line"
    _OPTIONS: ClassVar[Json] = {"arrow": "none", "fill": "black", "width": "1"}

    def setOutline(self, color: str) -> None:
        self.setFill(color)

    def setArrow(self, option: str) -> None:
        if option not in ("first", "last", "both", "none"):
            raise GraphicsError(BAD_OPTION)
        self._set("arrow", option)


class Polygon(GraphicsObject):
    _KIND = "polygon"

    def __init__(self, *points: Point | list[Point]) -> None:
        super().__init__()
        given = points[0] if len(points) == 1 and isinstance(points[0], list) else points
        self.points = [cast("Point", point).clone() for point in given]

    def __repr__(self) -> str:
        return f"Polygon{tuple(self.points)}"

    def getPoints(self) -> list[Point]:
        return [point.clone() for point in self.points]

    def draw(self, graphwin: "GraphWin") -> Self:
        if not self.points:
            raise TclError("wrong # coordinates: a polygon needs points")
        return super().draw(graphwin)

    def _points(self) -> list[Point]:
        return self.points

    def _copy_points(self) -> None:
        self.points = self.getPoints()


class Anchored(GraphicsObject):
    """What is centred on one point."""

    def __init__(self, p: Point) -> None:
        super().__init__()
        self.anchor = p.clone()

    def getAnchor(self) -> Point:
        return self.anchor.clone()

    def _points(self) -> list[Point]:
        return [self.anchor]

    def _copy_points(self) -> None:
        self.anchor = self.getAnchor()
