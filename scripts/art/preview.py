"""Draws the picture that chat apps show beside a link to the site."""
# mypy: disable-error-code="import-untyped, import-not-found"

import json

from files import ASSETS, ROOT
from icons import logo
from pictures import save_png
from PIL import Image, ImageDraw, ImageFont
from themes import COLUMNS, FRAME, FRAMES
from typefaces import NUNITO

SIZE, CELL, CORNER = (1200, 630), 84, (636, 63)
# A full stop is open. F is a mine with a flag, an asterisk one without, and H is any other covered cell.
BOARD = ["...FHH", "....H*", "....FH", "F...HH", "H..F*H", "*HHHH*"]


def frames_at(x: int, y: int) -> list[str]:
    if BOARD[y][x] != ".":
        return ["covered", "flag"] if BOARD[y][x] == "F" else ["covered"]
    around = "".join(row[max(x - 1, 0) : x + 2] for row in BOARD[max(y - 1, 0) : y + 2])
    mines = around.count("F") + around.count("*")
    return ["open", f"number-{mines}"] if mines else ["open"]


def main() -> None:
    colours = json.loads((ASSETS / "themes" / "light.theme.json").read_text("utf-8"))["colors"]
    atlas = Image.open(ASSETS / "themes" / "light.png").convert("RGBA")
    picture = Image.new("RGBA", SIZE, colours["background"])
    pen = ImageDraw.Draw(picture)
    left, top = CORNER
    side = CELL * len(BOARD)
    pen.rounded_rectangle(
        (left - 16, top - 16, left + side + 16, top + side + 16), 24, colours["board"]
    )
    for y, row in enumerate(BOARD):
        for x in range(len(row)):
            for name in frames_at(x, y):
                down, across = (FRAME * it for it in divmod(FRAMES.index(name), COLUMNS))
                frame = atlas.crop((across, down, across + FRAME, down + FRAME))
                picture.alpha_composite(
                    frame.resize((CELL, CELL)), (left + CELL * x, top + CELL * y)
                )
    picture.alpha_composite(logo(220), (200, 110))
    for words, y, size, colour in [
        ("Minesweeper", 400, 78, "text"),
        ("Never lose to luck", 480, 44, "accent"),
    ]:
        font = ImageFont.truetype(NUNITO.font("900Black"), size)
        pen.text((310, y), words, colours[colour], font, anchor="mm")
    save_png(ROOT / "web" / "preview.png", picture.convert("RGB"))


if __name__ == "__main__":
    main()
