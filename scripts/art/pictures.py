"""Turns SVG into small PNG files."""
# mypy: disable-error-code="import-untyped, import-not-found"

import io
import subprocess
from collections.abc import Iterable
from pathlib import Path

import imagequant
import oxipng
from files import save
from PIL import Image, ImageColor


def render(svg: str, width: int) -> Image.Image:
    """Draws an SVG document with straight alpha."""
    command = ["rsvg-convert", "--width", str(width)]
    png = subprocess.check_output(command, input=svg.encode())
    return Image.open(io.BytesIO(png)).convert("RGBA")


def reduce(pixels: list[bytes], colours: int) -> dict[bytes, bytes]:
    """Chooses a palette for RGBA pixels, and maps each of them to its entry."""
    indices, palette = imagequant.quantize_raw_rgba_bytes(
        b"".join(pixels), len(pixels), 1, dithering_level=0.0, max_colors=colours
    )
    entries = [bytes(palette[start : start + 4]) for start in range(0, len(palette), 4)]
    return {pixel: entries[index] for pixel, index in zip(pixels, indices, strict=True)}


def quantise(picture: Image.Image, exact: Iterable[str]) -> Image.Image:
    """Reduces a picture to 256 colours, leaving the `exact` ones untouched."""
    data = picture.tobytes()
    pixels = [data[start : start + 4] for start in range(0, len(data), 4)]
    kept = {bytes(4), *(bytes((*ImageColor.getrgb(colour), 255)) for colour in exact)}
    # Separate palettes, because a shared one would make some opaque pixels translucent.
    translucent = [pixel for pixel in pixels if pixel[3] < 255 and pixel not in kept]
    opaque = [pixel for pixel in pixels if pixel[3] == 255 and pixel not in kept]
    share = (256 - len(kept)) // 2
    nearest = reduce(translucent, share) | reduce(opaque, share)
    return Image.frombytes("RGBA", picture.size, b"".join(nearest.get(p, p) for p in pixels))


def save_png(path: Path, picture: Image.Image) -> None:
    """Writes a picture losslessly, with a palette if it has few enough colours."""
    png = io.BytesIO()
    picture.save(png, "PNG", compress_level=1)
    save(path, oxipng.optimize_from_memory(png.getvalue(), level=2))
