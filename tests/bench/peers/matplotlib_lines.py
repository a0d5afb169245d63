"""Draws curves with Matplotlib's Agg, as one collection on a figure that is reused."""

from typing import Any

import numpy as np
from matplotlib.backends.backend_agg import FigureCanvasAgg
from matplotlib.collections import LineCollection
from matplotlib.figure import Figure
from scipy_fits import Floats

# At this resolution a point is a pixel.
DPI = 72


class Lines:
    def __init__(self, view: dict[str, Any]) -> None:
        width, height, top, bottom = (view[key] for key in ("width", "height", "top", "bottom"))

        def value_at(axis: str, pixel: float) -> float:
            return float((pixel - view[axis]["offset"]) / view[axis]["scale"])

        figure = Figure(figsize=(width / DPI, height / DPI), dpi=DPI)
        self.canvas: Any = FigureCanvasAgg(figure)
        axes = figure.add_axes((0, 1 - bottom / height, 1, (bottom - top) / height))
        axes.set_axis_off()
        axes.set_xlim(value_at("across", 0), value_at("across", width))
        axes.set_ylim(value_at("down", bottom), value_at("down", top))
        self.collection = LineCollection([], colors=view["colour"], alpha=view["opacity"], linewidths=1)
        axes.add_collection(self.collection, autolim=False)

    def draw(self, grid: Floats, curves: Floats) -> None:
        self.collection.set_segments(list(np.stack(np.broadcast_arrays(grid, curves), axis=-1)))
        self.canvas.draw()

    def pixels(self) -> bytes:
        return bytes(self.canvas.buffer_rgba())
