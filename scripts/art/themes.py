"""Draws each theme's atlas from its colours and the drawings in sprites/."""
# mypy: disable-error-code="import-untyped, import-not-found"

import json
from pathlib import Path
from string import Template
from xml.etree import ElementTree

from files import ASSETS, SOURCES
from fontTools.pens.boundsPen import BoundsPen
from fontTools.pens.svgPathPen import SVGPathPen
from fontTools.ttLib import TTFont
from pictures import quantise, render, save_png
from typefaces import NUNITO

FRAME, COLUMNS, ROWS = 192, 8, 6
TILES = ["covered", "hovered", "pressed", "open", "exploded"]
FRAMES = [
    *TILES,
    *["flag", "question", "mine"],
    *[f"number-{number}" for number in range(1, 9)],
    *[
        "wrong-flag",
        "ring",
        "dashed-ring",
        "disc",
        "spark",
        "pointer",
        "check",
        "blast",
    ],
    *["face-calm", "face-tense", "face-won", "face-lost"],
    *[f"digit-{digit}" for digit in "0123456789-"],
    *[f"number-{number}" for number in [9, 10, 11, 12, 0]],
]
# The lit segments of 0 to 9 and the minus sign: a is the top, then clockwise, and g the middle.
SEGMENTS = "abcdef bc abdeg abcdg bcfg acdfg acdefg abc abcdefg abcdfg g"
# The digits are opaque: the game blends in linear light, where a faint segment would come out bright.
LIT, UNLIT = "#ff2414", "#240000"
# How far off the middle of its box a character must sit to look centred, in pixels.
NUDGES = {"4": -2, "7": 2}


def lettering() -> dict[str, str]:
    """The digits but 1, and the question mark in Nunito Black, each centred in a frame."""
    font = TTFont(NUNITO.font("900Black"))
    glyphs = font.getGlyphSet()
    scale = 0.58 * FRAME / font["OS/2"].sCapHeight
    drawings = {}
    for character in "023456789?":
        glyph = glyphs[font.getBestCmap()[ord(character)]]
        outline, box = SVGPathPen(glyphs), BoundsPen(glyphs)
        glyph.draw(outline)
        glyph.draw(box)
        left, _, right, _ = box.bounds
        x = (FRAME - scale * (left + right)) / 2 + NUDGES.get(character, 0)
        y = (FRAME + scale * font["OS/2"].sCapHeight) / 2
        name = "question-mark" if character == "?" else f"number-{character}"
        drawings[name] = (
            f'<path id="{name}" fill="currentColor" d="{outline.getCommands()}" '
            f'transform="matrix({scale} 0 0 {-scale} {x} {y})"/>'
        )
    return drawings


def two_digits() -> dict[str, str]:
    """The numbers 10 to 12, from the theme's own digits made narrower."""

    def digit(name: str, middle: int) -> str:
        place = f"translate({middle} 98) scale(.7 .86) translate(-96 -98)"
        return f'<use href="#number-{name}" transform="{place}"/>'

    return {
        f"number-1{last}": f'<g id="number-1{last}">{digit("1", left)}{digit(last, right)}</g>'
        for last, left, right in [("0", 61, 121), ("1", 72, 125), ("2", 62, 121)]
    }


def segment_digits() -> dict[str, str]:
    """The counter's digits, put together from the sprites `segment-a` to `segment-g`."""
    drawings = {}
    for digit, lit in zip("0123456789-", SEGMENTS.split(), strict=True):
        segments = "".join(
            f'<use href="#segment-{segment}" fill="{LIT if segment in lit else UNLIT}"/>'
            for segment in "abcdefg"
        )
        ground = f'<rect width="{FRAME}" height="{FRAME}" fill="#000"/>'
        drawings[f"digit-{digit}"] = f'<g id="digit-{digit}">{ground}{segments}</g>'
    return drawings


def sprites(name: str, colours: dict[str, str]) -> dict[str, str]:
    """The drawings of a file in sprites/ by their IDs, with each `$colour` filled in."""
    source = Template((SOURCES / "sprites" / f"{name}.svg").read_text("utf-8"))
    root = ElementTree.fromstring(source.substitute(colours))
    return {child.attrib["id"]: ElementTree.tostring(child, "unicode") for child in root}


def build(path: Path) -> None:
    """Writes the atlas of one theme beside its file."""
    theme = json.loads(path.read_text("utf-8"))
    style = theme["art"].pop("sprites")
    colours = theme["colors"] | theme["art"]
    # Later drawings replace earlier ones of the same ID.
    drawings = lettering() | two_digits() | sprites("soft", colours) | sprites(style, colours)
    if theme["retro"]:
        drawings |= sprites("console", colours) | segment_digits()

    # From 9 the colours begin again, so that 11 and 12 differ from 1 and 2 in colour too.
    inks = {f"number-{number}": theme["numbers"][(number - 1) % 8] for number in range(13)}
    frames = []
    for index, name in enumerate(FRAMES):
        if name not in drawings:
            continue
        row, column = divmod(index, COLUMNS)
        ground = colours["board"] if name in TILES else "none"
        frames.append(
            f'<svg x="{column * FRAME}" y="{row * FRAME}" width="{FRAME}" height="{FRAME}">'
            f'<rect width="{FRAME}" height="{FRAME}" fill="{ground}"/>'
            f'<use href="#{name}" color="{inks.get(name, "white")}"/></svg>'
        )
    svg = (
        f'<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 {COLUMNS * FRAME} {ROWS * FRAME}">'
        f"<defs>{''.join(drawings.values())}</defs>{''.join(frames)}</svg>"
    )
    exact = [*theme["numbers"], *theme["art"].values(), colours["board"], "#ffffff"]
    exact += [LIT, UNLIT, "#000000"] if theme["retro"] else []
    atlas = quantise(render(svg, COLUMNS * FRAME), exact)
    save_png(path.with_name(path.name.replace(".theme.json", ".png")), atlas)


if __name__ == "__main__":
    for theme_file in sorted((ASSETS / "themes").glob("*.theme.json")):
        build(theme_file)
