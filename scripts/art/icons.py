"""Draws the sheet of interface icons, the mascot, and the app icon at each size."""
# mypy: disable-error-code="import-untyped, import-not-found"

from xml.etree import ElementTree

from files import ASSETS, ROOT, SOURCES
from pictures import quantise, render, save_png
from PIL import Image

GRID, FRAME, COLUMNS, ROWS = 24, 96, 8, 8
# How each pose of the mascot differs from the app icon, in the order of its sheet.
SHUT = {"d": "M99 149h16M141 149h16", "stroke-width": "6"}
LAUGHING = {"d": "M98 152q9-14 18 0M140 152q9-14 18 0", "stroke-width": "6"}
POSES: list[dict[str, dict[str, str]]] = [
    {},
    {"eyes": SHUT},
    {"flag": {"transform": "translate(130) skewY(-14) scale(.92 1) translate(-130)"}},
    {"flag": {"transform": "translate(130) skewY(12) scale(.86 1) translate(-130)"}},
    {"eyes": LAUGHING, "mouth": {"d": "M117 164h22a11 12 0 0 1-22 0z", "fill": "#fffbf2"}},
    {
        "flag": {"transform": "translate(130) skewY(30) scale(.7 1) translate(-130)"},
        "mouth": {"d": "M120 170q8-6 16 0"},
    },
]


def sheet(*, retro: bool = False) -> Image.Image:
    """Every icon of icons.svg in a frame of its own. Retro ones are bold, square and of whole pixels."""
    root = ElementTree.parse(SOURCES / "icons.svg").getroot()
    root.set("viewBox", f"0 0 {COLUMNS * GRID} {ROWS * GRID}")
    if retro:
        # Half a pixel along, a line of three pixels covers whole ones.
        root.set("viewBox", f"-0.5 -0.5 {COLUMNS * GRID} {ROWS * GRID}")
        root.set("stroke-width", "3")
        root.set("stroke-linecap", "square")
        root.set("stroke-linejoin", "bevel")
        for part in root.iter():
            part.attrib.pop("rx", None)
    for index, icon in enumerate(root):
        row, column = divmod(index, COLUMNS)
        icon.set(
            "transform",
            f"translate({column * GRID} {row * GRID}) {icon.get('transform', '')}",
        )
    drawn = render(ElementTree.tostring(root, "unicode"), COLUMNS * FRAME)
    # Transparent pixels are white too, so that filtering leaves no dark fringe.
    white = Image.new("RGBA", drawn.size, "white")
    alpha = drawn.getchannel("A")
    if retro:
        pixels = alpha.reduce(FRAME // GRID).point(lambda cover: 255 * (cover >= 128))
        alpha = pixels.resize(alpha.size, Image.Resampling.NEAREST)
    white.putalpha(alpha)
    return white


def logo(size: int, *, full_bleed_scale: float | None = None) -> Image.Image:
    """The app icon, or its emblem at some scale on a full square for a system to mask."""
    root = ElementTree.parse(ROOT / "packaging" / "minesweeper.svg").getroot()
    if full_bleed_scale is not None:
        parts = {part.get("id"): part for part in root}
        root.remove(parts["edge"])
        parts["tile"].attrib.update(x="0", y="0", width="256", height="256", rx="0")
        around_centre = f"translate(128 128) scale({full_bleed_scale}) translate(-128 -122)"
        parts["emblem"].set("transform", around_centre)
    return render(ElementTree.tostring(root, "unicode"), size)


def mascot(side: int) -> Image.Image:
    """The app icon in each pose, in a row."""
    row = Image.new("RGBA", (side * len(POSES), side))
    for index, pose in enumerate(POSES):
        root = ElementTree.parse(ROOT / "packaging" / "minesweeper.svg").getroot()
        for part in root.iter():
            part.attrib.update(pose.get(part.get("id", ""), {}))
        row.paste(render(ElementTree.tostring(root, "unicode"), side), (index * side, 0))
    return quantise(row, [])


def main() -> None:
    save_png(ASSETS / "images" / "mascot.png", mascot(256))
    save_png(ASSETS / "images" / "icons.png", sheet())
    save_png(ASSETS / "images" / "retro-icons.png", sheet(retro=True))
    save_png(ASSETS / "images" / "icon.png", logo(256))
    logo(256).save(ROOT / "packaging" / "minesweeper.ico")
    logo(512).save(ROOT / "packaging" / "minesweeper.icns")
    web = {
        "icon-192": logo(192),
        "icon-512": logo(512),
        "maskable-512": logo(512, full_bleed_scale=0.86),
        "apple-touch-icon": logo(180, full_bleed_scale=1.05),
    }
    for name, picture in web.items():
        save_png(ROOT / "web" / "icons" / f"{name}.png", picture)


if __name__ == "__main__":
    main()
