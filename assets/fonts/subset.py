#!/usr/bin/env python3
"""Rewrites the bundled fonts from Inter and Latin Modern Math. Needs fonttools and brotli.

Usage: subset.py Inter-Regular.otf Inter-SemiBold.otf latinmodern-math.otf
"""

import string
import sys
import unicodedata
from pathlib import Path

from fontTools import subset
from fontTools.pens.t2CharStringPen import T2CharStringPen
from fontTools.pens.transformPen import TransformPen
from fontTools.ttLib import TTFont
from fontTools.ttLib.scaleUpem import scale_upem

HERE = Path(__file__).parent
# A coarser grid makes a smaller file. This one is within a tenth of a pixel at 64 px.
UNITS_PER_EM = 320
# Pairs that are moved by less than this share of an em are not worth their bytes.
LEAST_KERNING = 0.05


def italic(letter: str) -> str:
    """The code point at which MathML looks for a letter's italic form."""
    if letter == "h":
        return "\u210e"
    forms = map(chr, [*range(0x1D434, 0x1D468), *range(0x1D6E2, 0x1D71C)])
    return next(form for form in forms if unicodedata.decomposition(form) == f"<font> {ord(letter):04X}")


def drop_slight_kerning(font: TTFont) -> None:
    for lookup in font["GPOS"].table.LookupList.Lookup:
        for table in (getattr(table, "ExtSubTable", table) for table in lookup.SubTable):
            pairs = [pair for first in getattr(table, "Class1Record", []) for pair in first.Class2Record]
            pairs += [pair for first in getattr(table, "PairSet", []) for pair in first.PairValueRecord]
            for pair in pairs:
                if abs(getattr(pair.Value1, "XAdvance", UNITS_PER_EM)) < LEAST_KERNING * UNITS_PER_EM:
                    pair.Value1.XAdvance = 0


def keep_only_the_radical_stretchy(font: TTFont) -> None:
    variants = font["MATH"].table.MathVariants
    radical = variants.VertGlyphConstruction[variants.VertGlyphCoverage.glyphs.index("radical")]
    radical.GlyphAssembly, radical.MathGlyphVariantRecord = None, radical.MathGlyphVariantRecord[:2]
    variants.VertGlyphCoverage.glyphs, variants.VertGlyphConstruction = ["radical"], [radical]
    variants.HorizGlyphCoverage.glyphs, variants.HorizGlyphConstruction = [], []


def coarsen(font: TTFont) -> None:
    """Outlines are drawn again: scale_upem rounds each step of one, so that its errors add up."""
    scale, glyphs, pens = UNITS_PER_EM / font["head"].unitsPerEm, font.getGlyphSet(), {}
    for name in glyphs:
        pens[name] = T2CharStringPen(None, glyphs)
        glyphs[name].draw(TransformPen(pens[name], (scale, 0, 0, scale, 0, 0)))
    scale_upem(font, UNITS_PER_EM)
    top = font["CFF "].cff.topDictIndex[0]
    for name, pen in pens.items():
        top.CharStrings[name] = pen.getCharString(top.Private, top.GlobalSubrs)


def cut_down(source: str, name: str, characters: str, features: list[str]) -> None:
    font = TTFont(source, recalcTimestamp=False)
    if "MATH" in font:
        keep_only_the_radical_stretchy(font)
    options = subset.Options(layout_features=features, hinting=False, desubroutinize=True, name_IDs=[0, 1, 2])
    subsetter = subset.Subsetter(options)
    subsetter.populate(text=characters)
    subsetter.subset(font)
    coarsen(font)
    if features:
        drop_slight_kerning(font)
    font.flavor = "woff2"
    font.save(HERE / f"{name}.woff2")


def main() -> None:
    lines = (HERE / "characters.txt").read_text(encoding="utf-8").splitlines()
    kept = dict(line.split(": ", 1) for line in lines if not line.startswith("#"))
    regular, semibold, maths = sys.argv[1:]
    text = string.ascii_letters + string.digits + " \xa0" + kept["text"]
    cut_down(regular, "sans-regular", text, ["kern", "tnum"])
    cut_down(semibold, "sans-semibold", text, ["kern", "tnum"])
    cut_down(maths, "math", kept["upright"] + "".join(map(italic, kept["italic"])), [])


if __name__ == "__main__":
    main()
