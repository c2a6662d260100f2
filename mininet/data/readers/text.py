"""Decodes bytes as text, and parses numbers in the forms that spreadsheets write."""

import codecs
import io
import re
import unicodedata
from typing import Any, TextIO


def _as_windows_1252(error: Any) -> tuple[str, int]:
    return error.object[error.start : error.end].decode("cp1252", "replace"), error.end


codecs.register_error("mininet.cp1252", _as_windows_1252)

_BYTE_ORDER_MARKS = {"utf-32": (codecs.BOM_UTF32_LE, codecs.BOM_UTF32_BE)}
_BYTE_ORDER_MARKS |= {"utf-16": (codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE)}
_MISSING = {"nan", "-nan", "na", "n/a", "null", "none", "?", "-", "--", ".", "inf", "-inf", "+inf"}
_TRUTH = {"true": "1", "false": "0"}
_FORMATTED = re.compile(r"(\(|[+-]?)[$€£¥]?([+-]?)([\d.,]*\d[.,]?)(e[+-]?\d+)?[$€£¥]?(%?)([)-]?)")
_PLAIN = {
    ".": re.compile(r"(\d*|[1-9]\d{0,2}(,\d{2,3})*,\d{3})(\.\d*)?"),
    ",": re.compile(r"(\d*|[1-9]\d{0,2}(\.\d{3})+)(,\d*)?"),
}


def encoding_of(start: bytes) -> str:
    for encoding, marks in _BYTE_ORDER_MARKS.items():
        if start.startswith(marks):
            return encoding
    zeros = [start[parity::2].count(0) * 4 > len(start) for parity in (0, 1)]
    return "utf-16-be" if zeros[0] else "utf-16-le" if zeros[1] else "utf-8-sig"


def is_text(start: bytes) -> bool:
    text = start.decode(encoding_of(start), "replace")
    return bool(text) and not re.search(r"[\0-\x08\x0e-\x19]", text)


def decoded(file: Any) -> TextIO:
    """Wrap a binary file as text. Bytes that fail to decode are read as Windows-1252."""
    encoding = encoding_of(file.read(4096))
    file.seek(0)
    return io.TextIOWrapper(file, encoding, "mininet.cp1252", newline="")


def tidy(cell: str) -> str:
    """Strip invisible padding, and the quoting that makes a spreadsheet keep a cell as text."""
    cell = cell.strip().strip("\ufeff\u200b\x1a").strip()
    if not cell.startswith(("=", "'")):
        return cell
    if len(cell) > 2 and cell.startswith('="') and cell.endswith('"'):
        return cell[2:-1]
    return cell[1:] if re.match(r"'[-+=@\d]", cell) and not cell.endswith("'") else cell


def readings(cell: str) -> dict[str, float]:
    """Return the number that a cell spells, for each decimal mark under which it is valid."""
    text = unicodedata.normalize("NFKC", tidy(cell)).casefold()
    text = re.sub("[\u2212\u2013]", "-", _TRUTH.get(text, text))
    text = re.sub(r"(?<=\d)[ '\u2019](?=\d{3}(?!\d))|(?<=\D) | (?=\D)", "", text)
    if not (match := _FORMATTED.fullmatch(text)):
        return {}
    before, sign, digits, exponent, percent, after = match.groups("")
    if (before == "(") != (after == ")") or len(f"{before}{sign}{after.strip(')')}") > 1:
        return {}
    negative = before == "(" or "-" in (before, sign, after)
    exponent = f"e{int(exponent[1:6] or 0) - 2 * len(percent)}"
    numbers = {}
    for mark, plain in _PLAIN.items():
        if plain.fullmatch(digits):
            mantissa = re.sub(rf"[^\d{mark}]", "", digits).replace(",", ".")
            numbers[mark] = float("-" * negative + mantissa + exponent)
    return numbers


def is_missing(cell: str) -> bool:
    """Return whether a cell is empty, or is a placeholder for a number, such as "NA"."""
    text = tidy(cell).casefold()
    return (
        not text or text in _MISSING or bool(re.fullmatch(r"#[a-z/0]+[!?]|#n/a|-?infinity", text))
    )
