"""Recognises text, and parses cells in the forms that spreadsheets write."""

import re
import unicodedata

from mininet.schema.text import encoding_of as encoding_of

_LONGEST_NUMBER = 1000  # characters
_MISSING = {"nan", "-nan", "na", "n/a", "null", "none", "?", "-", "--", ".", "inf", "-inf", "+inf"}
_TRUTH = {"true": "1", "false": "0"}
_FORMATTED = re.compile(r"(\(|[+-]?)[$€£¥]?([+-]?)([\d.,]*\d[.,]?)(e[+-]?\d+)?[$€£¥]?(%?)([)-]?)")
_PLAIN = {
    ".": re.compile(r"(\d*|[1-9]\d{0,2}(,\d{2,3})*,\d{3})(\.\d*)?"),
    ",": re.compile(r"(\d*|[1-9]\d{0,2}(\.\d{3})+)(,\d*)?"),
}


def is_text(start: bytes) -> bool:
    text = start.decode(encoding_of(start), "replace")
    return bool(text) and not re.search(r"[\0-\x08\x0e-\x19]", text)


def tidy(cell: str) -> str:
    """Strip invisible padding, and the ="..." that makes a spreadsheet keep a cell as text."""
    cell = cell.strip().strip("\ufeff\u200b\x1a").strip()
    return cell[2:-1] if cell.startswith('="') and cell[2:].endswith('"') else cell


def escaped(label: str) -> str:
    """Put an apostrophe before text that a spreadsheet would run as a formula.

    Text that looks escaped already gets another, so that `unescaped` can undo this exactly. Text
    in single quotes is left alone, so the result must never look like that.
    """
    if not re.match(r"'*\s*[-+=@]", label) or re.fullmatch(r"'*-\d+|'[^'].*'", label):
        return label
    return f"''{label}" if label[0] != "'" == label[-1] else f"'{label}"


def unescaped(cell: str) -> str:
    if not cell.startswith("'"):
        return cell
    return next((label for label in (cell[1:], cell[2:]) if escaped(label) == cell), cell)


def shortened(text: str) -> str:
    """Return a name or a cell at a length that suits a message."""
    return text if len(text) <= 60 else f"{text[:57]}..."


def _is_raised(character: str) -> bool:
    """Return whether this is a power, an index, a fraction or a footnote's number."""
    raised = unicodedata.decomposition(character).startswith(("<super>", "<sub>"))
    return raised or unicodedata.category(character) == "No"


def readings(cell: str) -> dict[str, float]:
    """Return the number that a cell spells, for each decimal mark under which it is valid."""
    text = tidy(cell).removeprefix("'")
    # Normalising would turn 10² into 102.
    if len(text) > _LONGEST_NUMBER or (not text.isascii() and any(map(_is_raised, text))):
        return {}
    text = unicodedata.normalize("NFKC", text).casefold()
    text = re.sub("[\u2212\u2013]", "-", _TRUTH.get(text, text))
    text = re.sub(r"(?<=\d)[ '\u2019](?=\d{3}(?!\d))|(?<=\D) | (?=\D)", "", text)
    if not (match := _FORMATTED.fullmatch(text)):
        return {}
    before, sign, digits, exponent, percent, after = match.groups("")
    if (before == "(") != (after == ")") or len(f"{before}{sign}{after.strip(')')}") > 1:
        return {}
    negative = before == "(" or "-" in (before, sign, after)
    exponent = f"e{int(exponent[1:] or 0) - 2 * len(percent)}"
    numbers = {}
    for mark, plain in _PLAIN.items():
        if plain.fullmatch(digits):
            mantissa = re.sub(rf"[^\d{mark}]", "", digits).replace(",", ".")
            numbers[mark] = float("-" * negative + mantissa + exponent)
    return numbers


def is_value(cell: str) -> bool:
    """Return whether a cell is meant as a number, though it may be missing or have a footnote."""
    if readings(cell):
        return True
    bare = "".join(x for x in cell[:_LONGEST_NUMBER] if x not in "*†‡" and not _is_raised(x))
    return bool(readings(bare)) or is_missing(cell)


def is_missing(cell: str) -> bool:
    """Return whether a cell is empty, or is a placeholder for a number, such as "NA"."""
    text = tidy(cell).casefold()
    return (
        not text or text in _MISSING or bool(re.fullmatch(r"#[a-z/0]+[!?]|#n/a|-?infinity", text))
    )
