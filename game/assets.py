"""Where the shipped data lives."""

from pathlib import Path

_PACKAGE = Path(__file__).resolve().parent

# A wheel carries the assets inside the package; a checkout keeps them beside it.
INSTALLED = (_PACKAGE / "_assets").is_dir()
ASSETS = _PACKAGE / "_assets" if INSTALLED else _PACKAGE.parent / "assets"
