"""Where the art scripts read and write."""

import os
from pathlib import Path

SOURCES = Path(__file__).resolve().parent
ROOT = SOURCES.parent.parent
ASSETS = ROOT / "assets"
CACHE = Path(os.environ.get("XDG_CACHE_HOME") or Path.home() / ".cache") / "minesweeper"


def save(path: Path, data: bytes) -> None:
    """Writes a generated file and reports its size."""
    path.write_bytes(data)
    print(f"{len(data):>9,}  {path.relative_to(ROOT)}")
