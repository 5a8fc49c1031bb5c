"""The two upstream typefaces, fetched from npm once and then cached."""

import subprocess
import tarfile
from dataclasses import dataclass
from pathlib import Path

from files import CACHE


@dataclass(frozen=True)
class Typeface:
    """One of the `@expo-google-fonts` packages, which hold Google Fonts' static builds."""

    name: str
    package: str
    version: str

    def font(self, weight: str) -> Path:
        """The TrueType file of a weight such as `700Bold`."""
        return self.file(f"{weight}/{self.name}_{weight}.ttf")

    def file(self, member: str) -> Path:
        """A file of the package."""
        folder = CACHE / "fonts"
        path = folder / f"{self.package}-{self.version}" / member
        if path.exists():
            return path
        path.parent.mkdir(parents=True, exist_ok=True)
        archive = folder / f"expo-google-fonts-{self.package}-{self.version}.tgz"
        if not archive.exists():
            spec = f"@expo-google-fonts/{self.package}@{self.version}"
            subprocess.check_output(["npm", "pack", "--loglevel=error", spec], cwd=folder)
        with tarfile.open(archive) as tar:
            content = tar.extractfile(f"package/{member}")
            assert content is not None, f"{member} is not a regular file"
            path.write_bytes(content.read())
        return path


NUNITO = Typeface("Nunito", "nunito", "0.4.2")
NOTO = Typeface("NotoSansSC", "noto-sans-sc", "0.4.3")
