"""Merges Nunito with the Chinese characters that the translations use, one file a weight.

A smaller pair has only what English needs.
"""
# mypy: disable-error-code="import-untyped, import-not-found"

import io
import sys
from itertools import product
from pathlib import Path

from files import ASSETS, ROOT, save
from fontTools import subset
from fontTools.merge import Merger
from fontTools.ttLib import TTFont
from typefaces import NOTO, NUNITO

TRANSLATIONS = ["crates/minefield/locales/{}/*.ftl", "assets/locales/{}/*.ftl"]
# What a file's name starts with, what its family's name ends with, and its languages.
PAIRS = [("", "", "*"), ("latin-", " Latin", "en")]
SYMBOLS = "·×–—…“”‘’≈≤≥•←↑→↓−，。、：；！？（）扫雷简体中文"
# Centred between the middle of a capital and the middle of a Chinese character.
ASCENT, DESCENT = 1020, 300
# Nunito runs light, so each weight is paired with a nominally lighter Noto.
WEIGHTS = {
    "regular": ("Minesweeper Sans", 400, "600SemiBold", "500Medium"),
    "bold": ("Minesweeper Sans Bold", 700, "800ExtraBold", "700Bold"),
}


def wanted_characters(languages: str) -> set[int]:
    """Latin-1, some symbols, and everything in the translations that match `languages`."""
    paths = [path for pattern in TRANSLATIONS for path in ROOT.glob(pattern.format(languages))]
    text = SYMBOLS + "".join(path.read_text("utf-8") for path in paths)
    return {
        *range(0x20, 0x7F),
        *range(0xA0, 0x100),
        *(ord(c) for c in text if c >= " "),
    }


def cut(path: Path, characters: set[int], *, kerning: bool) -> tuple[io.BytesIO, set[int]]:
    """A font reduced to `characters`, and those of them that it lacks."""
    options = subset.Options(hinting=False, notdef_outline=True, layout_features=["kern"])
    options.drop_tables += ["BASE", "GSUB", "STAT", "vhea", "vmtx"]
    if not kerning:
        options.drop_tables += ["GDEF", "GPOS"]
    font = subset.load_font(path, options)
    lacking = characters - font.getBestCmap().keys()
    subsetter = subset.Subsetter(options)
    subsetter.populate(unicodes=characters - lacking)
    subsetter.subset(font)
    data = io.BytesIO()
    font.save(data)
    return data, lacking


def describe(font: TTFont, family: str, weight: int, notice: str) -> None:
    """Gives the merged font a name of its own, as the OFL asks, and one set of line metrics."""
    font["name"].names = []
    licence = "SIL Open Font License, Version 1.1"
    names = {
        0: notice,
        1: family,
        2: "Regular",
        4: family,
        6: family.replace(" ", ""),
        13: licence,
    }
    for number, text in names.items():
        font["name"].setName(text, number, 3, 1, 0x409)
    hhea, os2, head = font["hhea"], font["OS/2"], font["head"]
    hhea.ascent = os2.sTypoAscender = os2.usWinAscent = ASCENT
    hhea.descent = os2.sTypoDescender = -DESCENT
    hhea.lineGap = os2.sTypoLineGap = 0
    os2.usWinDescent = DESCENT
    os2.usWeightClass = weight
    font["post"].formatType = 3.0  # No glyph names.
    # A fixed date, so that the same text gives the same bytes.
    head.created = head.modified = TTFont(NUNITO.font("600SemiBold"))["head"].modified
    font.recalcTimestamp = False


def main() -> None:
    notices = []
    for typeface in (NUNITO, NOTO):
        licence = typeface.file("LICENSE_FONT").read_text("utf-8")
        notices.append(licence.splitlines()[0])
        save(ASSETS / "fonts" / f"OFL-{typeface.name}.txt", licence.encode())

    for (prefix, suffix, languages), name in product(PAIRS, WEIGHTS):
        family, weight, latin_weight, chinese_weight = WEIGHTS[name]
        wanted = wanted_characters(languages)
        latin, rest = cut(NUNITO.font(latin_weight), wanted, kerning=True)
        chinese, lacking = cut(NOTO.font(chinese_weight), rest, kerning=False)
        if lacking:
            listed = ", ".join(f"{chr(code)} (U+{code:04X})" for code in sorted(lacking))
            sys.exit(f"neither typeface has {listed}")
        font = Merger().merge([latin, chinese])
        describe(font, family + suffix, weight, ". ".join(notices))
        data = io.BytesIO()
        font.save(data)
        save(ASSETS / "fonts" / f"{prefix}{name}.ttf", data.getvalue())


if __name__ == "__main__":
    main()
