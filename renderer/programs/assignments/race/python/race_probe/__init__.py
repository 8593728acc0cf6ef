"""Watches a race, loads its dice and clicks for it. It only reports: the app does the judging."""

from typing import cast

from _tickworld.messages import Json
from _tickworld.observer import Observer
from _tickworld.run import Run

from .watcher import Options, RaceWatcher


def attach(run: Run, options: Json) -> Observer:
    return RaceWatcher(run, cast("Options", options))
