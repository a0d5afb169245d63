#!/usr/bin/env python3
"""Writes digits.txt: the first 70 images of each digit in the copy of the UCI optical digits test
set that scikit-learn ships. The data are by E. Alpaydin and C. Kaynak. Needs scikit-learn."""

from collections import Counter
from pathlib import Path

from sklearn.datasets import load_digits

PER_DIGIT = 70
LEVELS = "0123456789abcdefg"
HEADER = """\
# From "Optical Recognition of Handwritten Digits" by E. Alpaydin and C. Kaynak, UCI Machine Learning
# Repository. Written by make_digits.py. Each line is a digit, a space, and its 8 x 8 pixels row by
# row, each from 0 (blank) to 16 (inked) in base 17.
"""


def main() -> None:
    images, digits = load_digits(return_X_y=True)
    taken: Counter[int] = Counter()
    lines = []
    for image, digit in zip(images, digits):
        taken[digit] += 1
        if taken[digit] <= PER_DIGIT:
            lines.append(f"{digit} {''.join(LEVELS[int(level)] for level in image)}\n")
    (Path(__file__).parent / "digits.txt").write_text(HEADER + "".join(lines))


if __name__ == "__main__":
    main()
