"""Rebuilds the bundled font from the X11 original. Needs Debian's xfonts-base and pcf2bdf.

python tools/font.py [10x20.pcf.gz]
"""

import gzip
import re
import subprocess
import sys
from pathlib import Path

from game.ui.drivers.font import FILE, REPLACEMENT

ORIGINAL = Path("/usr/share/fonts/X11/misc/10x20.pcf.gz")

KEPT = (
    (0x0020, 0x007E),  # ASCII
    (0x00A0, 0x017F),  # Latin-1, Latin Extended-A
    (0x0370, 0x04FF),  # Greek, Cyrillic
    (0x2000, 0x20BF),  # general punctuation, superscripts, currencies
    (0x2116, 0x2116),  # the numero sign of Russian text
    (0x2190, 0x22FF),  # arrows, maths signs
    (0x2500, 0x26FF),  # box drawing, blocks, geometric shapes, miscellaneous symbols
    (0x2713, 0x2720),  # ticks and crosses
    (REPLACEMENT, REPLACEMENT),
)


def subset(bdf: str) -> str:
    header = bdf[: bdf.index("\nCHARS ")].replace("DEFAULT_CHAR 0", f"DEFAULT_CHAR {REPLACEMENT}")
    kept = [
        glyph[0]
        for glyph in re.finditer(r"STARTCHAR .*?\nENCODING (-?\d+)\n.*?ENDCHAR\n", bdf, re.DOTALL)
        if any(first <= int(glyph[1]) <= last for first, last in KEPT)
    ]
    return f"{header}\nCHARS {len(kept)}\n{''.join(kept)}ENDFONT\n"


def main() -> None:
    original = Path(sys.argv[1]) if len(sys.argv) > 1 else ORIGINAL
    converted = subprocess.run(
        ["pcf2bdf"], input=gzip.decompress(original.read_bytes()), capture_output=True, check=True
    )
    FILE.write_text(subset(converted.stdout.decode("ascii")), encoding="ascii", newline="\n")


if __name__ == "__main__":
    main()
