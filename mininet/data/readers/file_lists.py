"""Text files that list other files, as Caffe's and Mocha's do: HDF5 files, or labelled images."""

import os
import re
from collections.abc import Iterator, Sequence
from contextlib import closing
from pathlib import Path
from typing import NamedTuple

import numpy as np

from mininet.data.readers import images
from mininet.data.readers.request import Request
from mininet.data.rows import InMemory, Rows
from mininet.errors import InputError, shown

_IMAGE = "|".join(map(re.escape, sorted(images.SUFFIXES)))
_ENTRY = re.compile(rf'"?(.+(?:{_IMAGE}))"?(?:[\s,;]+"?(.*?)"?)?[\s,;]*', re.IGNORECASE)
_LONGEST_ENTRY = 4096
_NUMBER = re.compile(r"[-+]?(\d+\.?\d*|\.\d+)(e[-+]?\d+)?", re.IGNORECASE)


class _Entry(NamedTuple):
    line: int
    name: str
    label: str


def hdf5_files(request: Request) -> list[Path]:
    """Return the HDF5 files that a list file names, or an empty list for any other text."""
    lines = _lines(request)
    first = next(lines, (0, ""))
    if not re.fullmatch(r"[^,;\t]+\.(h5|hdf5|hdf)", first[1], re.IGNORECASE):
        return []
    folders = _folders(request)
    return [
        _find(request, number, name, folders)
        for number, line in [first, *lines]
        for name in ([line] if _candidates(line, folders) else line.split())
    ]


def is_image_list(request: Request) -> bool:
    """Return whether text starts with an image's path. A block that picks columns reads a table."""
    settings = request.settings
    picks = settings.skip_columns or settings.columns
    layout = [field for field, _ in settings.table.ListFields() if field.name != "encoding"]
    if picks or layout or request.known.columns:
        return False
    _, first = next((x for x in _lines(request) if not _is_comment(x[1])), (0, ""))
    if len(first) > _LONGEST_ENTRY or not (match := _ENTRY.fullmatch(first)):
        return False
    # "7,a.png" is a table's row, unless a file has that name.
    return not re.search("[,;\t]", match[1]) or bool(_candidates(match[1], _folders(request)))


def read_image_list(request: Request) -> Rows:
    """Read the "data" or the "label" of each line."""
    settings, part = request.settings, request.array.partition("/")[0]
    if request.array != "label" and part not in ("", "data"):
        raise request.error("is not in this list of images. Name data, data/FOLDER or label.")
    if settings.row_axis:
        raise request.error("lists images, each of which is a row. Remove `row_axis`.")
    has_classes = settings.classes and not request.is_mask
    if part == "data" and has_classes:
        raise request.error("is images, and not labels. Name label, or remove `classes`.")
    by_name = not part and settings.name == "label" and not request.is_mask
    if not (part == "label" or has_classes or by_name):
        paths = image_files(request)
        if (pages := images.rows_per_file(paths)) > 1:
            raise request.error(f"lists one image of {pages:,} pages. Name that file itself.")
        return images.read_images(request, paths, ())
    texts = [_label(request, entry) for entry in _entries(request)]
    array = np.array(texts, object if settings.classes else float)
    rows = request.arranged(InMemory(request.label, array))
    rows.names_may_be_numbers = True
    return request.with_lines(rows, lambda: (entry.line for entry in _entries(request)))


def image_files(request: Request, strict: bool = True) -> list[Path]:
    """Return the listed images. Unless `strict`, return whichever files the names may mean."""
    folders, root = _folders(request), request.array.partition("/")[2]
    if root:  # Caffe puts it before each name as it is, so it may end within a file's name
        folders = [f"{(request.path.parent / root).resolve()}{end}" for end in ("/", "")]
    if strict:
        return [_find(request, x.line, x.name, folders) for x in _entries(request)]
    matches = filter(None, (_ENTRY.fullmatch(line) for _, line in _lines(request)))
    return [path for match in matches for path in _candidates(match[1], folders)]


def _lines(request: Request) -> Iterator[tuple[int, str]]:
    with closing(request.lines()) as every:
        stripped = (line.strip().strip("\ufeff\x1a") for line in every)
        yield from ((n, line) for n, line in enumerate(stripped, 1) if line.strip(",;"))


def _is_comment(line: str) -> bool:
    return line.startswith("#") and not _ENTRY.fullmatch(line)


def _entries(request: Request) -> Iterator[_Entry]:
    for number, line in _lines(request):
        if match := _ENTRY.fullmatch(line):
            yield _Entry(number, match[1], match[2] or "")
        elif not _is_comment(line):
            raise _error(request, number, 'it names no image. Write lines such as "a/b.png 3".')


def _label(request: Request, entry: _Entry) -> str:
    words = re.split(r"[\s,;]+", entry.label)
    if not entry.label:
        problem = f"{entry.name} has no label. Write one after it."
    elif len(words) > 1 and (_NUMBER.fullmatch(words[0]) or re.search("[,;\t]", entry.label)):
        problem = f"{entry.name} has {len(words)} labels. Keep one, or pick one with `columns`."
    elif not (request.settings.classes or _NUMBER.fullmatch(entry.label)):
        problem = f'the label "{entry.label}" is not a number. Add `classes`.'
    else:
        return entry.label
    raise _error(request, entry.line, problem)


def _folders(request: Request) -> list[str]:
    """Return where names count from: the working directory, as in Caffe, and the list's folder."""
    return list({"", *[f"{request.path.parent}/"] * (request.path.parent != Path.cwd())})


def _candidates(name: str, folders: Sequence[str]) -> set[Path]:
    paths = (folder + name.replace("\\", "/") for folder in folders)
    # Path.is_file would raise for a name that is too long.
    return {Path(path).resolve() for path in paths if os.path.isfile(path)}  # noqa: PTH113


def _find(request: Request, line: int, name: str, folders: Sequence[str]) -> Path:
    found = _candidates(name, folders)
    if len(found) == 1:
        return found.pop()
    problem = f"is both {' and '.join(sorted(map(shown, found)))}" if found else "does not exist"
    if not found and "" not in folders:
        raise _error(request, line, f"{name} {problem} in {shown(folders[0])}. Check that folder.")
    raise _error(request, line, f"{name} {problem}. Give its full path.")


def _error(request: Request, line: int, problem: str) -> InputError:
    return InputError(f"{shown(request.path)}, line {line}: {problem}")
