"""Memory sizes as users write and read them. Every prefix is a power of 1024."""

import re
from fractions import Fraction

_PREFIXES = ["", "k", "m", "g", "t"]
_SIZE = re.compile(r"(\d{1,20}(?:\.\d{0,20})?|\.\d{1,20})\s*(?:(%)|(?:([kmgt])i?)?b?)", re.I)


def parse_size(text: str, free: int | None = None) -> int:
    """Return the bytes in "512M", "2.5 GB" or "1024". If `free` is given, "80%" of it works too."""
    match = _SIZE.fullmatch(text.strip())
    if not match or (match[2] and (free is None or Fraction(match[1]) > 100)):
        share = "" if free is None else ', or a share of what is free such as "80%"'
        raise ValueError(f'"{text}" is not a size. Write bytes, "512M" or "2.5G"{share}.')
    if match[2] and free is not None:
        return int(Fraction(match[1]) * free / 100)
    return int(Fraction(match[1]) * 1024 ** _PREFIXES.index((match[3] or "").lower()))


def format_size(size: int) -> str:
    """Format a size, rounding up so that a printed minimum works when it is typed back in."""
    power = min((size.bit_length() - 1) // 10, len(_PREFIXES) - 1)
    if power <= 0:
        return f"{size}B"
    tenths = -(-size * 10 // 1024**power)
    return f"{tenths // 10}.{tenths % 10}{_PREFIXES[power].upper()}"
