"""Makes every way of reading the time give the run's own, in UTC."""

import datetime as dates
import time
from collections.abc import Callable

from .identity import override
from .run import current

#: What `time.time()` gives at the start of every run.
EPOCH = 1_700_000_000
_gmtime, _asctime, _strftime = time.gmtime, time.asctime, time.strftime


def _elapsed() -> float:
    return current().read_clock()


def _time() -> float:
    return EPOCH + _elapsed()


def _sleep(seconds: float, /) -> None:
    if not 0.0 + seconds >= 0:
        raise ValueError("sleep length must be non-negative")
    current().sleep(min(seconds, 1e9))


def _calendar_time(seconds: float | None = None, /) -> time.struct_time:
    return _gmtime(_time() if seconds is None else seconds)


def _format(pattern: str, moment: time.struct_time | None = None, /) -> str:
    return _strftime(pattern, moment or _calendar_time())


def _as_text(moment: time.struct_time | None = None, /) -> str:
    return _asctime(moment or _calendar_time())


def _ctime(seconds: float | None = None, /) -> str:
    return _asctime(_calendar_time(seconds))


def _now(kind: type[dates.datetime], tz: dates.tzinfo | None = None) -> dates.datetime:
    return kind.fromtimestamp(_time(), tz or dates.UTC).replace(tzinfo=tz)


def _today(kind: type[dates.date]) -> dates.date:
    return kind(*_calendar_time()[:3])


def install() -> None:
    members: dict[str, Callable[..., object]] = {
        "sleep": _sleep,
        "time": _time,
        "time_ns": lambda: EPOCH * 10**9 + int(_elapsed() * 1e9),
        **dict.fromkeys(("monotonic", "perf_counter", "process_time"), _elapsed),
        **dict.fromkeys(("monotonic_ns", "perf_counter_ns"), lambda: int(_elapsed() * 1e9)),
        **dict.fromkeys(("gmtime", "localtime"), _calendar_time),
        "strftime": _format,
        "asctime": _as_text,
        "ctime": _ctime,
    }
    time.__dict__.update(members)
    override(dates.date, {"today": classmethod(_today)})
    override(dates.datetime, dict.fromkeys(("now", "utcnow", "today"), classmethod(_now)))
