from collections.abc import Callable, Iterator

import numpy as np
from numpy.typing import NDArray

Array = NDArray[np.float64]

# A resample with a constant column has no slope or correlation.
np.seterr(invalid="ignore")


def random_words(seed: int, resamples: range, blocks: int) -> NDArray[np.int64]:
    """The app's generator, ChaCha8: a row of 16 * blocks words of 32 bits for each resample."""
    key = b"expand 32-byte k" + bytes(8) + b"bootstrap".ljust(40, b"\0")
    start = np.empty((16, len(resamples), blocks), np.uint32)
    start[:] = np.frombuffer(key, "<u4")[:, None, None]
    start[4], start[5], start[12] = seed, np.array(resamples)[:, None], np.arange(blocks)
    state = start.copy()
    a, b, c, d = np.split(state, 4)
    for turn in [1, -1] * 4:
        for total, term, mixed, bits in (a, b, d, 16), (c, d, b, 12), (a, b, d, 8), (c, d, b, 7):
            total += term
            mixed ^= total
            mixed[:] = mixed << bits | mixed >> (32 - bits)
        for shift, row in enumerate((b, c, d), 1):
            row[:] = np.roll(row, -turn * shift, axis=0)
    return (state + start).transpose(1, 2, 0).reshape(len(resamples), -1).astype(np.int64)


def resampled_rows(n: int, count: int, seed: int) -> Iterator[NDArray[np.int64]]:
    """The app's own draws. For new ones, np.random.default_rng().integers(n, size=(count, n)) will do."""
    for first in range(0, count, 100):
        for words in random_words(seed, range(first, min(first + 100, count)), n // 16 + 2):
            scaled = words * n
            # A word that falls very near the next row takes the word after it too.
            at = 0
            while len(near := np.flatnonzero(scaled[at:n] % 2**32 > 2**32 - n)):
                at += int(near[0]) + 1
                scaled[at - 1] += scaled[at] >> 32
                scaled = np.delete(scaled, at)
            yield scaled[:n] >> 32


def bootstrap(statistic: Callable[[Array, Array], float], x: Array, y: Array, count: int, seed: int) -> Array:
    """The statistic on each resample for which it is defined."""
    values = np.array([statistic(x[rows], y[rows]) for rows in resampled_rows(len(x), count, seed)])
    return np.compress(np.isfinite(values), values)


def standard_deviation(values: Array) -> float:
    return float(np.std(values, ddof=1)) if len(values) > 1 else np.nan


def interval(values: Array) -> list[float]:
    return list(np.percentile(values, [2.5, 97.5])) if len(values) > 1 else [np.nan, np.nan]


def coverage(intervals: list[list[float]], truth: float) -> float:
    lower, upper = np.transpose(intervals)
    rounding = 1e-12 * np.maximum(abs(lower), abs(upper))
    covers = (lower - rounding <= truth) & (truth <= upper + rounding)
    return float(np.sum(covers) / np.sum(np.isfinite(lower)))


def covariance(a: Array, b: Array) -> np.float64:
    # Measured from the first value, so that it is exactly 0 for a constant.
    a, b = a - a[0], b - b[0]
    return np.float64(np.mean((a - np.mean(a)) * (b - np.mean(b))))
