"""Overfit Lab's live figures in a notebook: `Lab(df, x="horsepower", y="mpg", degree=2)`."""

from .widget import Lab

__all__ = ["Lab"]
