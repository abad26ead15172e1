#!/usr/bin/env python3
"""Cuts the game's fonts from Vollkorn, of Debian's `fonts-vollkorn`. Needs fontTools, and takes the fonts' folder."""

import sys
from pathlib import Path

from fontTools.subset import Options, Subsetter
from fontTools.ttLib import TTFont

LETTERS = [*range(0x20, 0x7F), *range(0x410, 0x450), *map(ord, "Ёё«»·×’—−…")]


def cut(name, style, features):
    font = TTFont(Path(sys.argv[1]) / f"Vollkorn-{style}.ttf", recalcTimestamp=False)
    # A blueprint cannot ask for OpenType features, so their glyphs become the usual ones.
    substitutions = font["GSUB"].table
    for feature in features:
        record = next(each for each in substitutions.FeatureList.FeatureRecord if each.FeatureTag == feature)
        for index in record.Feature.LookupListIndex:
            for lookup in substitutions.LookupList.Lookup[index].SubTable:
                swaps = getattr(getattr(lookup, "ExtSubTable", lookup), "mapping", {})
                for table in font["cmap"].tables:
                    table.cmap = {code: swaps.get(glyph, glyph) for code, glyph in table.cmap.items()}
    subsetter = Subsetter(Options(layout_features=["kern"], hinting=False, name_IDs=[*range(7), 13, 14, 16, 17]))
    subsetter.populate(unicodes=LETTERS)
    subsetter.subset(font)
    font.save(Path(__file__).with_name(f"{name}.ttf"))


cut("body", "Medium", ["lnum"])
cut("strong", "SemiBold", ["lnum"])
cut("italic", "MediumItalic", ["lnum"])
cut("capitals", "SemiBold", ["lnum", "smcp"])
