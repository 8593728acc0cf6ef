"""The baseline for trials.bench.ts: races of d6 against d6 over 600 px, vectorised with NumPy."""

import json
import sys
import time

import numpy as np

DISTANCE = 600
# Other sizes and integer types are no faster. A block of races fits in the processor's cache.
BLOCK = 500
# Almost every race is over after this many ticks. The others are continued.
TICKS = 192


def play(rng, start):
    """The winner (0 for a tie) and the ticks of each race, from each horse's position."""
    rolls = rng.integers(1, 7, size=(2, start.shape[1], TICKS), dtype=np.int16)
    moved = rolls.cumsum(axis=2, dtype=np.int16)
    crossed = moved >= DISTANCE - start
    first, second = np.where(crossed[:, :, -1], crossed.argmax(axis=2) + 1, TICKS + 1)
    winner = (first < second) + 2 * (second < first)
    ticks = np.minimum(first, second)
    running = ticks > TICKS
    if running.any():
        winner[running], more = play(rng, start[:, running] + moved[:, running, -1:])
        ticks[running] = TICKS + more
    return winner, ticks


began = time.perf_counter()
rng = np.random.default_rng()
start = np.zeros((2, BLOCK, 1), dtype=np.int16)
blocks = [play(rng, start) for _ in range(int(sys.argv[1]) // BLOCK)]
wins = sum(int((winner == 1).sum()) for winner, _ in blocks)
ticks = sum(int(ticks.sum()) for _, ticks in blocks)
print(json.dumps({"seconds": time.perf_counter() - began, "wins": wins, "ticks": ticks}))
