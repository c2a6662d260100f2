"""The checksum that follows a checkpoint's HDF5 bytes.

It is checked before the library parses anything, since a damaged string can make HDF5 loop for
ever. HDF5 ignores what follows its own end, and drops it when a program edits the file.
"""

import os
import zlib
from pathlib import Path
from typing import BinaryIO

from mininet.data.rows import PIECE_BYTES

_MARK = b"\nmininet crc32 "
_LENGTH = len(_MARK) + 8
_SIGNATURE = b"\x89HDF\r\n\x1a\n"
_END_FIELD = {0: 40, 1: 44, 2: 28, 3: 28}  # where each version of the superblock gives the length


def append_checksum(file: BinaryIO) -> None:
    file.write(_checksum(file, file.seek(0, os.SEEK_END)))


def has_checksum(path: Path) -> bool:
    with path.open("rb") as file:
        return _tail(file).startswith(_MARK)


def damage(file: BinaryIO) -> str | None:
    """Describe any damage that the file's checksum or length reveals, or return None."""
    size, tail = file.seek(0, os.SEEK_END), _tail(file)
    if tail.startswith(_MARK):
        sound = tail == _checksum(file, size - _LENGTH)
        return None if sound else "is damaged: it does not match its checksum"
    file.seek(0)
    start = file.read(64)
    if len(start) < 64:
        return "is truncated" if _SIGNATURE.startswith(start[:8]) else None
    if not start.startswith(_SIGNATURE) or start[8] not in _END_FIELD:
        return None
    end = int.from_bytes(start[_END_FIELD[start[8]] :][:8], "little")
    if size == end:  # it has been edited, or never had a checksum
        return None
    return "is truncated" if size < end + _LENGTH else "is damaged: its end has been overwritten"


def _tail(file: BinaryIO) -> bytes:
    file.seek(max(0, file.seek(0, os.SEEK_END) - _LENGTH))
    return file.read(_LENGTH)


def _checksum(file: BinaryIO, length: int) -> bytes:
    crc = 0
    file.seek(0)
    for done in range(0, length, PIECE_BYTES):
        crc = zlib.crc32(file.read(min(PIECE_BYTES, length - done)), crc)
    return b"%s%08x" % (_MARK, crc)
