"""What a person would see of a race, in the program's own coordinates."""

from _tickworld.display import Display
from _tickworld.image import Image
from _tickworld.text import Text
from _tickworld.messages import Json
from _tickworld.shapes import GraphicsObject, Line, Rectangle

type Box = tuple[float, float, float, float]

MOST_SHAPES = 1000
MOST_TOLD = 40
#: In pixels. Nothing wider is taken for a finish line.
WIDEST_MARK = 120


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


def _hides(shape: GraphicsObject, box: Box) -> bool:
    """A small picture may be transparent, so only a backdrop counts."""
    area = (box[2] - box[0]) * (box[3] - box[1])
    if isinstance(shape, Image):
        return area * 2 > shape._window.width * shape._window.height
    return isinstance(shape, Rectangle) and bool(shape._checked["fill"]) and area > 2500


def _is_inside(box: Box, cover: Box) -> bool:
    return cover[0] <= box[0] and cover[1] <= box[1] and cover[2] >= box[2] and cover[3] >= box[3]


def take_snapshot(display: Display, worn: set[type]) -> Json:
    """The pictures' centres and the narrow shapes' spans. `worn` are the horses' kinds."""
    pictures: list[tuple[float, float, float]] = []
    marks: set[tuple[float, float, bool]] = set()
    covers: list[Box] = []
    for shape in list(display.shapes.values())[: -MOST_SHAPES - 1 : -1]:
        if not isinstance(shape, GraphicsObject) or isinstance(shape, Text):
            continue
        window = shape._window
        left, top, right, bottom = box = _box_of(shape)
        seen = (left, max(top, 0), right, min(bottom, window.height))
        if seen[1] > seen[3] or any(_is_inside(seen, cover) for cover in covers):
            continue
        if _hides(shape, box) and len(covers) < MOST_TOLD:
            covers.append(box)
        from_x, to_x = sorted(window.toWorld(x, 0)[0] for x in (left, right))
        if isinstance(shape, Image) or type(shape) in worn:
            first, last = shape._points()[0], shape._points()[-1]
            pictures.append(((first.x + last.x) / 2, (first.y + last.y) / 2, to_x - from_x))
        is_inked = not isinstance(shape, Line) or shape._checked["fill"] not in (
            "",
            window._background,
        )
        if is_inked and right - left <= WIDEST_MARK and right >= 0 and left <= window.width:
            is_upright = bottom - top >= max(40, 2 * (right - left))
            marks.add((from_x, to_x, is_upright))
    return {"pictures": pictures[:MOST_TOLD], "marks": sorted(marks)[-5 * MOST_TOLD :]}
