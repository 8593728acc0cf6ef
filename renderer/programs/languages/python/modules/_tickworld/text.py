"""The Text and Entry classes."""

from typing import TYPE_CHECKING, ClassVar, Self, cast

from .colours import hex_of
from .errors import BAD_OPTION, GraphicsError
from .messages import Input, Json
from .run import current
from .shapes import Anchored, Point
from .tcl import text_of
from .unsupported import Unsupported

if TYPE_CHECKING:
    from .window import GraphWin

LONGEST_SHOWN = 10_000


class _TextShape(Anchored):
    def __init__(self, p: Point, text: object) -> None:
        super().__init__(p)
        self.config["text"] = text
        self._shown = "" if text is None else text_of(text)
        self._face = "helvetica"
        self._size: float = 12
        self._style = "normal"

    def setText(self, text: object) -> None:
        self._will_change("text")
        self.config["text"] = text
        # Tk takes None for no change.
        if text is not None or not self.canvas:
            self._shown = "" if text is None else text_of(text)

    def setFace(self, face: str) -> None:
        if face not in ("helvetica", "arial", "courier", "times roman"):
            raise GraphicsError(BAD_OPTION)
        self._will_change("face")
        self._face = face

    def setSize(self, size: int) -> None:
        if not 5 <= size <= 36:
            raise GraphicsError(BAD_OPTION)
        self._will_change("size")
        self._size = size

    def setStyle(self, style: str) -> None:
        if style not in ("normal", "bold", "italic", "bold italic"):
            raise GraphicsError(BAD_OPTION)
        self._will_change("style")
        self._style = style

    def _shown_text(self) -> str:
        return self._shown[:LONGEST_SHOWN]

    def _as_json(self) -> Json:
        font = {"face": self._face, "size": self._size, "style": self._style}
        return {**super()._as_json(), **font, "text": self._shown_text()}

    def _summary(self) -> Json:
        return {"text": self.config["text"]}


class Text(_TextShape):
    _KIND = "text"
    _OPTIONS: ClassVar[Json] = {"fill": "black"}

    def __repr__(self) -> str:
        return f"Text({self.anchor}, '{self.getText()}')"

    def draw(self, graphwin: "GraphWin") -> Self:
        super().draw(graphwin)
        current().observer.on_text(self._shown_text(), is_drawn=True)
        return self

    def getText(self) -> object:
        return self.config["text"]

    def setText(self, text: object) -> None:
        super().setText(text)
        if self.canvas:
            current().observer.on_text(self._shown_text(), is_drawn=True)

    def setOutline(self, color: str) -> None:
        self.setFill(color)

    def setTextColor(self, color: str) -> None:
        self.setFill(color)


class Entry(_TextShape):
    _KIND = "entry"
    _OPTIONS: ClassVar[Json] = {"fill": "gray"}

    def __init__(self, p: Point, width: int) -> None:
        super().__init__(p, "")
        self.width = width
        self._text_colour = "black"
        self.entry = Unsupported("Tk's Entry")
        self.text = Unsupported("Tk's StringVar")

    def __repr__(self) -> str:
        return f"Entry({self.anchor}, {self.width})"

    def draw(self, graphwin: "GraphWin") -> Self:
        hex_of(self._text_colour)
        return super().draw(graphwin)

    def getText(self) -> str:
        return str(self.config["text"])

    def setText(self, text: object) -> None:
        super().setText("None" if text is None else text)
        # Tk gives a list back as a tuple.
        is_list = isinstance(text, (list, tuple)) and self._shown
        self.config["text"] = str((*cast("list[object]", text),)) if is_list else self._shown

    def setTextColor(self, color: str) -> None:
        if self.canvas:
            hex_of(color)
        self._will_change("ink")
        self._text_colour = color

    def _typed(self, given: Input) -> None:
        before = self._shown if given.get("isAppended") else ""
        self.config["text"] = self._shown = before + given["text"]

    def _as_json(self) -> Json:
        columns = min(max(int(self.width), 1), 1000)
        return {**super()._as_json(), "columns": columns, "outline": hex_of(self._text_colour)}
