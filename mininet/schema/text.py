"""Parses the bytes of a model file into a message, and finds the line of each field."""

import re
from collections import Counter
from collections.abc import Iterator
from contextlib import suppress
from itertools import pairwise

from google.protobuf import text_format
from google.protobuf.message import Message

from mininet.errors import InputError, log, suggest
from mininet.schema import mininet_pb2 as pb
from mininet.schema.fields import Field, FieldPath, rule_of

_TOKEN = re.compile(r"""\#.*|"(?:[^"\\\n]|\\.)*"|'(?:[^'\\\n]|\\.)*'|[\w.+-]+|\S""")
_STRAY = {
    **dict.fromkeys("\u201c\u201d\u2018\u2019", 'is a typographic quote. Write a plain ".'),
    **dict.fromkeys("\"'", "opens a string that does not end on this line. Close it."),
    "/": "is out of place. Put paths in quotes, and start comments with #.",
    "=": "is out of place. Write fields as `name: value`.",
}
# Short tables say too little to tell one code page from another, so only the commonest is offered.
_ENCODINGS = ("utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "utf-32", "cp1252")


def is_plain(raw: bytes) -> bool:
    """Return whether these bytes are ASCII text, which says nothing about an encoding."""
    return raw.isascii() and b"\0" not in raw


def encoding_of(sample: bytes) -> str:
    """Return the encoding of a model file or a data file, from a sample of its bytes."""
    if is_plain(sample):
        return "utf-8"
    import chardet  # it takes 0.15 s and 30 MB, which plain files are spared

    # It would take a few bytes, or a short file with DOS's end mark, for binary data.
    sample = sample.replace(b"\x1a", b"\n") * (1 + 16 // len(sample))
    found = chardet.detect(
        sample, max_bytes=len(sample), include_encodings=_ENCODINGS, compat_names=False
    )
    return found["encoding"] or "utf-8"


def decode(raw: bytes, source: str) -> str:
    """Decode text as editors save it: UTF-8 with or without a BOM, UTF-16, or Windows-1252."""
    with suppress(UnicodeError):
        text = re.sub(r"\r+\n|\r", "\n", raw.decode(encoding := encoding_of(raw)))
        if "\0" not in text:
            names = ((n, x) for n, x in _tokens(text) if x[0] in "\"'" and not x.isascii())
            if not encoding.startswith("utf") and (found := next(names, None)):
                guess = f"{found[1][:60]} is read on a guess that the file is in {encoding}"
                log.warning(f"{source}:{found[0]}: {guess}. Save it as UTF-8.")
            return text
    raise InputError(f"{source}: this is not a text file. Give a model (.pbtxt) saved as UTF-8.")


def parse(
    text: str, source: str, into: Message, typed: bool, lenient: bool = False
) -> dict[FieldPath, int]:
    """Parse the text into the message `into`, and return the line of each field.

    `typed` text was written by a person, and is checked for slips such as accidental escapes. In
    text that protobuf wrote, escapes are intended. If `lenient`, a field's last value wins.
    """
    tokens = list(_tokens(text))
    if typed:
        _check_tokens(tokens, source)
    try:
        (text_format.Merge if lenient else text_format.Parse)(text, into)
    except text_format.ParseError as error:
        line = error.GetLine() or tokens[-1][0]
        before = text.split("\n")[line - 1][: (error.GetColumn() or 1) - 1]
        at = sum(n < line for n, _ in tokens) + len(_TOKEN.findall(before))
        problem = explain(error, into, *_place([token for _, token in tokens], at))
        raise InputError(f"{source}:{line}: {problem}") from None
    return _lines(tokens)


def field_names(text: str) -> set[str]:
    """Return the fields in a text: top-level ones as "name", the next level as "block.name"."""
    names: set[str] = set()
    depth, block = 0, ""
    for (_, token), (_, following) in pairwise(_tokens(text)):
        depth += (token in "{<") - (token in "}>")
        if depth < 2 and token.isidentifier() and following in ":{<":
            names.add(f"{block}.{token}" if depth else token)
            block = block if depth else token
    return names


def _place(tokens: list[str], at: int) -> tuple[list[str], str]:
    """Return the path of the field whose value token `at` is, and the named block around it."""
    depth, block, name, path = 0, "", "", list[str]()
    for index, (token, following) in enumerate(pairwise(tokens)):
        depth += (token in "{<") - (token in "}>")
        if not depth and index >= at:
            break
        if index < at and token.isidentifier() and following in ":{<":
            path[max(depth, 0) :] = [token]
            block, name = (block, name) if depth else (token, "")
        if depth == 1 and (token, following) == ("name", ":"):
            name = "".join(tokens[index + 2 : index + 3])
    return path, name and f"{block} {name}"


def explain(error: text_format.ParseError, root: Message, path: list[str], block: str) -> str:
    """Reword a protobuf parse error in the model file's terms, and add a remedy."""
    field: Field = None
    fields: Field = root.DESCRIPTOR
    for name in path:
        field = fields and fields.fields_by_name.get(name)
        fields = field and field.message_type
    problem = reworded(error, root, field)
    is_value = field and re.search("is not valid here|is not a number|expected text", problem)
    where = ([f"the field {field.name}"] if is_value else []) + [block] * bool(block)
    return f"{problem} It is in {' of '.join(where)}." if where else problem


def reworded(error: text_format.ParseError, root: Message, field: Field) -> str:
    # Drop the position, and the copy of the line that follows it.
    cause = re.sub(r"^(\d+:\d+ : ('.*': )?)+", "", str(error))
    pool = root.DESCRIPTOR.file.pool
    if re.search(r'has no field named "\d|Expected identifier or number, got \d', cause):
        return "a comma splits a number. Use a decimal point and plain digits, and [ ] for a list."
    if found := re.search(r'type "(\S+)" has no field named "(.*)"', cause):
        block = pool.FindMessageTypeByName(found[1])
        remedy = suggest(found[2], block.fields_by_name)
        if not isinstance(root, pb.Model):  # our copy of another tool's schema is partial
            return f'"{found[2]}" is not a field of {block.name} that mininet supports. {remedy}'
        return f'{block.name} has no field "{found[2]}". {remedy}'
    if found := re.search(r'Enum type "(\S+)" has no value (?:named|with number) (.*)\.', cause):
        enum = pool.FindEnumTypeByName(found[1])
        valid = ", ".join(enum.values_by_name)
        return f"{found[2]} is not a known {enum.name.lower()}. Write one of {valid}, unquoted."
    if found := re.search(r'should not have multiple "(\w+)" fields', cause):
        return f'"{found[1]}" is given twice in one block. Keep one.'
    if found := re.search(r'Field "(\w+)" is specified along with field "(\w+)"', cause):
        return f'"{found[1]}" and "{found[2]}" exclude each other. Keep one.'
    if found := re.search(r"Expected string but found: (.*)", cause):
        return f"expected text, but found {found[1]}. Put it in double quotes."
    if found := re.search(r"(?:parse integer|out of range): (.*)", cause):
        return f"{found[1]} is not valid here. Write a whole number{_range(field)} in plain digits."
    if found := re.search(r"parse float: (.*)", cause):
        return f"{found[1]} is not a number. Write it unquoted, as in 0.5 or 1e-3."
    return f"{cause.rstrip('.')}. Write fields as `name: value` and blocks as `name {{ ... }}`."


def _range(field: Field) -> str:
    rule = rule_of(field) if field else pb.Rule()
    unsigned = field and field.cpp_type in (field.CPPTYPE_UINT32, field.CPPTYPE_UINT64)
    if not (unsigned or rule.HasField("min")):
        return ""
    return f" from {rule.min:.0f} to {rule.max:.0f}," if rule.max else f", {rule.min:.0f} or more,"


def _tokens(text: str) -> Iterator[tuple[int, str]]:
    for line, content in enumerate(text.split("\n"), 1):
        yield from ((line, token) for token in _TOKEN.findall(content) if token[0] != "#")


def _check_tokens(tokens: list[tuple[int, str]], source: str) -> None:
    """Refuse slips that protobuf would misread, or would report far from their cause."""
    opened = []
    for line, token in tokens:
        problem = None
        if token in _STRAY:
            problem = f"{token} {_STRAY[token]}"
        elif "\\" in re.sub(r"""\\[\\"']""", "", token):
            problem = f"the backslash in {token} would be read as an escape. Write / or \\\\."
        elif len(token) == 1 and not token.isprintable():
            problem = f"there is an invisible character, U+{ord(token):04X}. Delete it."
        elif re.fullmatch(r"0\d+", token):
            problem = f"{token} would be read as octal. Drop the leading zero."
        elif token == "{":
            opened.append(line)
        elif token == "}" and not opened:
            problem = "this } closes no block. Remove it, or add the missing {."
        elif token == "}":
            opened.pop()
        if problem:
            raise InputError(f"{source}:{line}: {problem}")
    if opened:
        raise InputError(f"{source}:{opened[-1]}: the {{ on this line is never closed. Add a }}.")


def _lines(tokens: list[tuple[int, str]]) -> dict[FieldPath, int]:
    """Return the line of each field in a text that parsed. All fields get an index, as in lists."""
    lines: dict[FieldPath, int] = {}
    seen: Counter[FieldPath] = Counter()
    enclosing: list[tuple[FieldPath, str, bool]] = []
    block: FieldPath = ()
    field, in_list, previous = "", False, ""
    for line, token in tokens:
        if token in "[]":
            in_list = token == "["
        elif token in "}>":
            block, field, in_list = enclosing.pop()
        elif token in "{<" or previous == ":" or (in_list and token != ","):
            field_path = (*block, field, seen[*block, field])
            seen[*block, field] += 1
            lines[field_path] = line
            if token in "{<":
                enclosing.append((block, field, in_list))
                block, in_list = field_path, False
        elif token.isidentifier():
            field = token
        previous = token
    return lines
