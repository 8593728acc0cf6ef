"""What a person would see of a race. An x is in the program's coordinates, and a y in pixels."""

from collections import defaultdict
from collections.abc import Callable

from _tickworld.display import Display
from _tickworld.image import Image
from _tickworld.messages import Json
from _tickworld.shapes import GraphicsObject, Line, Rectangle

type Box = tuple[float, float, float, float]
#: Its centre's x and y, and its width.
type Place = tuple[float, float, float]

MAX_SHAPES = 1000
MAX_PICTURES = 40
MAX_MARKS = 200
#: In pixels. Of anything wider, only the two edges are told.
WIDEST_MARK = 120
SHORTEST_UPRIGHT = 40


def centre_of(shape: GraphicsObject) -> tuple[float, float]:
    points = shape._points()
    if len(points) == 1:
        return points[0].x, points[0].y
    xs, ys = [point.x for point in points], [point.y for point in points]
    return (min(xs) + max(xs)) / 2, (min(ys) + max(ys)) / 2


def _box_of(shape: GraphicsObject) -> Box:
    """On the screen: left, top, right, bottom."""
    corners = [shape._window._on_screen(point.x, point.y) for point in shape._points()]
    xs, ys = [x for x, _ in corners], [y for _, y in corners]
    if isinstance(shape, Image):
        across, down = shape.getWidth() / 2, shape.getHeight() / 2
    else:
        width = shape._checked.get("width")
        across = down = width / 2 if isinstance(width, float) else 0
    return min(xs) - across, min(ys) - down, max(xs) + across, max(ys) + down


def place_of(shape: GraphicsObject, box: Box | None = None) -> Place:
    left, top, right, bottom = box or _box_of(shape)
    to_world = shape._window.toWorld
    width = abs(to_world(right, 0)[0] - to_world(left, 0)[0])
    return centre_of(shape)[0], (top + bottom) / 2, width


def _hides(shape: GraphicsObject, box: Box) -> bool:
    """A small picture may be transparent, so only a backdrop counts."""
    area = (box[2] - box[0]) * (box[3] - box[1])
    if isinstance(shape, Image):
        return area * 2 > shape._window.width * shape._window.height
    return isinstance(shape, Rectangle) and bool(shape._checked["fill"]) and area > 2500


def _is_inside(box: Box, cover: Box) -> bool:
    return cover[0] <= box[0] and cover[1] <= box[1] and cover[2] >= box[2] and cover[3] >= box[3]


def _mark_of(span: tuple[float, float], boxes: list[Box]) -> list[float]:
    """Shapes above one another, such as dashes or a chequered strip, make one mark."""
    top, bottom = min(box[1] for box in boxes), max(box[3] for box in boxes)
    inked = sum(box[3] - box[1] for box in boxes)
    is_tall = bottom - top >= max(SHORTEST_UPRIGHT, 2 * (boxes[0][2] - boxes[0][0]))
    return [*span, top, bottom, is_tall and inked * 4 >= bottom - top]


def take_snapshot(
    display: Display, kinds: tuple[type, ...], owner_of: Callable[[GraphicsObject], int | None]
) -> Json:
    """`kinds` are the classes of the horses' pictures."""
    pictures: list[tuple[int | None, float, float, float]] = []
    columns = defaultdict[tuple[float, float], list[Box]](list)
    covers: list[Box] = []
    is_partial = len(display.shapes) > MAX_SHAPES
    for shape in list(display.shapes.values())[: -MAX_SHAPES - 1 : -1]:
        if not isinstance(shape, GraphicsObject):
            is_partial = True
            continue
        window = shape._window
        left, top, right, bottom = box = _box_of(shape)
        seen = (left, max(top, 0), right, min(bottom, window.height))
        if seen[1] > seen[3] or any(_is_inside(seen, cover) for cover in covers):
            continue
        owner, is_picture = owner_of(shape), isinstance(shape, kinds)
        if owner is None and _hides(shape, box) and len(covers) < MAX_PICTURES:
            covers.append(box)
        if is_picture:
            pictures.append((owner, *place_of(shape, box)))
        is_blank = isinstance(shape, Line) and shape._checked["fill"] in ("", window._background)
        if is_blank or (owner is not None and (is_picture or bottom - top < window.height / 2)):
            continue
        parts = [box]
        if right - left > WIDEST_MARK:
            is_partial |= isinstance(shape, Image)
            parts = [(x, top, x, top) for x in (left, right) if 2 < x < window.width - 2]
        for part in parts:
            if part[2] >= 0 and part[0] <= window.width:
                one, other = window.toWorld(part[0], 0)[0], window.toWorld(part[2], 0)[0]
                columns[min(one, other), max(one, other)].append(part)
    marks = [_mark_of(span, columns[span]) for span in sorted(columns)[-MAX_MARKS:]]
    return {"pictures": pictures[:MAX_PICTURES], "marks": marks, "isPartial": is_partial}
