"""A file of its own for whatever the player has named, on any file system."""

import re
import unicodedata
from contextlib import suppress
from hashlib import blake2b
from pathlib import Path
from urllib.parse import unquote

_DEVICE = r"(?:con|prn|aux|nul|com\d|lpt\d|com[¹²³]|lpt[¹²³]|conin\$|conout\$) *(?:\.|$)"
# What Windows forbids, a dot that would hide the file or be dropped, and the signs that this spelling itself uses.
_UNSAFE = re.compile(rf'[<>:"/\\|?*%~\x00-\x1f\x7f-\x9f\ud800-\udfff]|^\.|\.$|^(?={_DEVICE}).', re.IGNORECASE)
_MOST_BYTES = 160  # leaves room for a tag, and for the endings of drafts and backups


def _regular(name: str) -> str:
    return unicodedata.normalize("NFC", name).strip()


def _bytes(text: str) -> bytes:
    return text.encode(errors="surrogatepass")


def _spelled(name: str) -> str:
    return _UNSAFE.sub(lambda sign: "".join(f"%{byte:02X}" for byte in _bytes(sign[0])), _regular(name))


def tagged_name(name: str) -> str:
    """Differs from any other name's even where case is ignored, or the beginning is all that fits."""
    beginning = _spelled(name).encode()[:_MOST_BYTES].decode(errors="ignore")
    return f"{beginning}~{blake2b(_bytes(_regular(name)), digest_size=4).hexdigest()}"


def file_name(name: str) -> str:
    spelled = _spelled(name)
    return spelled if 0 < len(spelled.encode()) <= _MOST_BYTES else tagged_name(name)


def named_file(folder: Path, name: str, suffix: str) -> Path:
    """Windows and macOS ignore case, so the second of `Karl` and `karl` gets a tag."""
    plain, tagged = file_name(name) + suffix, tagged_name(name) + suffix
    present: set[str] = set()
    with suppress(OSError):
        present = {unicodedata.normalize("NFC", path.name) for path in folder.iterdir()}
    taken = plain not in present and plain.upper() in {other.upper() for other in present}
    return folder / (tagged if taken or tagged in present else plain)


def name_in(stem: str) -> str:
    """As the player typed it."""
    return unquote(re.sub(r"~[0-9a-f]{8}$", "", stem))


def first_file_name(name: str) -> str:
    """As version 0.1.0 spelled it. Many names share one, so it serves only to find that version's files."""
    name = unicodedata.normalize("NFC", name)
    safe = "".join(letter if letter.isalnum() or letter in "- " else "_" for letter in name).strip()[:60] or "_"
    return f"{safe}_" if re.fullmatch("con|prn|aux|nul|(com|lpt)[0-9]", safe.casefold()) else safe
