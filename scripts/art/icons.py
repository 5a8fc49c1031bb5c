"""Draws the sheet of interface icons, and the app icon at each size."""
# mypy: disable-error-code="import-untyped, import-not-found"

from xml.etree import ElementTree

from files import ASSETS, ROOT, SOURCES
from pictures import render, save_png
from PIL import Image

GRID, FRAME, COLUMNS, ROWS = 24, 96, 8, 5


def sheet() -> Image.Image:
    """Every icon of icons.svg in a frame of its own."""
    root = ElementTree.parse(SOURCES / "icons.svg").getroot()
    root.set("viewBox", f"0 0 {COLUMNS * GRID} {ROWS * GRID}")
    for index, icon in enumerate(root):
        row, column = divmod(index, COLUMNS)
        icon.set(
            "transform",
            f"translate({column * GRID} {row * GRID}) {icon.get('transform', '')}",
        )
    drawn = render(ElementTree.tostring(root, "unicode"), COLUMNS * FRAME)
    # Transparent pixels are white too, so that filtering leaves no dark fringe.
    white = Image.new("RGBA", drawn.size, "white")
    white.putalpha(drawn.getchannel("A"))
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


def main() -> None:
    save_png(ASSETS / "images" / "icons.png", sheet())
    save_png(ASSETS / "images" / "icon.png", logo(256))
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
