class GraphicsError(Exception):
    """The graphics module was used wrongly."""


class TclError(Exception):
    """What Tk itself would refuse."""


class Stop(BaseException):
    """Unwinds a program that has been stopped. The run knows why."""


ALREADY_DRAWN = "Object currently drawn"
UNSUPPORTED = "Object doesn't support operation"
BAD_OPTION = "Illegal option value"
