"""Sends the app as many frames as it asked for, and receives its inputs."""

import json
from collections import deque
from time import monotonic

from .messages import FrameRequest, Exchange, Input, Json

#: In real time. A slow program's frames are shown as they come.
LONGEST_BATCH_SECONDS = 0.05


class FrameChannel:
    def __init__(self, request: FrameRequest, exchange: Exchange | None) -> None:
        """Without an exchange, the frames are only counted."""
        self._exchange = exchange
        self._queue: deque[Input] = deque()
        self.frames: list[Json] = []
        #: How many frames have been added.
        self.length = 0
        self.inputs_used = 0
        self._accept(request)

    @property
    def sends_frames(self) -> bool:
        return self._exchange is not None

    def _accept(self, request: FrameRequest) -> None:
        self._queue.extend(request["inputs"])
        self._frames_wanted = request["frames"]
        self._ms_wanted = request["ms"]
        self._deadline = monotonic() + LONGEST_BATCH_SECONDS

    def add_input(self, given: Input) -> None:
        self._queue.append(given)

    def add(self, frame: Json, ms: float) -> None:
        self.length += 1
        if self.sends_frames:
            self.frames.append({**frame, "ms": ms, "inputsUsed": self.inputs_used})
            self._ms_wanted -= ms

    def _send(self) -> None:
        if self._exchange:
            reply, self.frames = json.dumps({"frames": self.frames}), []
            self._accept(json.loads(self._exchange(reply)))

    def next_inputs(self, *, is_waiting: bool) -> list[Input]:
        """The inputs that arrived during the last frame. A wait blocks until there is one.

        An input that answered a wait answers the next wait, whichever frame that is on. So the same
        inputs still fit once the program has been edited.
        """
        is_enough = len(self.frames) >= self._frames_wanted or self._ms_wanted <= 0
        if is_enough or monotonic() > self._deadline:
            self._send()
        while is_waiting and self.sends_frames and not self._queue:
            self._send()
        queue = self._queue
        due = [queue.popleft()] if is_waiting else []
        while (
            not is_waiting and queue and not queue[0]["awaited"] and queue[0]["frame"] < self.length
        ):
            due.append(queue.popleft())
        self.inputs_used += len(due)
        return due
