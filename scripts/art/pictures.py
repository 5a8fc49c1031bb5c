"""Turns SVG into small PNG files."""

import io
import subprocess
from collections.abc import Iterable
from pathlib import Path

import imagequant  # type: ignore[import-untyped]
import oxipng
from files import save
from PIL import Image, ImageColor


def render(svg: str, width: int) -> Image.Image:
    """Draws an SVG document with straight alpha."""
    command = ["rsvg-convert", "--width", str(width)]
    png = subprocess.check_output(command, input=svg.encode())
    return Image.open(io.BytesIO(png)).convert("RGBA")


def quantise(picture: Image.Image, exact: Iterable[str]) -> Image.Image:
    """Reduces a picture to 256 colours, leaving the `exact` ones untouched."""
    fixed = {bytes((*ImageColor.getrgb(colour), 255)) for colour in exact}
    pixels = picture.tobytes()
    indices, palette = imagequant.quantize_raw_rgba_bytes(
        pixels, *picture.size, dithering_level=0.0, max_colors=256 - len(fixed)
    )
    reduced = Image.frombytes("P", picture.size, indices)
    reduced.putpalette(palette, "RGBA")
    result = bytearray(reduced.convert("RGBA").tobytes())
    for start in range(0, len(pixels), 4):
        if (pixel := pixels[start : start + 4]) in fixed:
            result[start : start + 4] = pixel
    return Image.frombytes("RGBA", picture.size, bytes(result))


def save_png(path: Path, picture: Image.Image) -> None:
    """Writes a picture losslessly, with a palette if it has few enough colours."""
    png = io.BytesIO()
    picture.save(png, "PNG", compress_level=1)
    save(path, oxipng.optimize_from_memory(png.getvalue(), level=2))
