"""Locks a folder for one run. The operating system releases the lock however the process ends."""

import errno
import os
import platform
import sys
from contextlib import suppress
from pathlib import Path

from mininet.errors import InputError, log, shown

if sys.platform == "win32":
    import msvcrt

    def _try_to_lock(file: int) -> None:
        # No other process can read a locked byte, so lock one that lies past the holder's name.
        os.lseek(file, _MOST_TEXT, os.SEEK_SET)
        try:
            msvcrt.locking(file, msvcrt.LK_NBLCK, 1)
        finally:
            os.lseek(file, 0, os.SEEK_SET)
else:
    import fcntl

    def _try_to_lock(file: int) -> None:
        fcntl.flock(file, fcntl.LOCK_EX | fcntl.LOCK_NB)


_TAKEN = (errno.EAGAIN, errno.EACCES)
_MOST_TEXT = 200  # bytes


def is_held(folder: Path) -> bool:
    """Return whether a run is using the folder. A killed run leaves the file, but not the lock."""
    try:
        with (folder / ".lock").open("r+b") as file:
            _try_to_lock(file.fileno())
    except OSError as error:
        return error.errno == errno.EAGAIN or (sys.platform == "win32" and error.errno in _TAKEN)
    return False


class Lock:
    def __init__(self, folder: Path) -> None:
        self._path = folder / ".lock"
        self._file = self._locked()
        # The last holder may have removed the file, or moved the folder, since we opened it.
        while not self._is_in_place():
            os.close(self._file)
            self._file = self._locked()
        with suppress(OSError):  # this text only serves another run's error message
            os.ftruncate(self._file, 0)
            os.write(self._file, f"process {os.getpid()} on {platform.node()}".encode())

    def release(self) -> None:
        with suppress(OSError):
            if self._is_in_place():
                self._path.unlink()
        os.close(self._file)
        if sys.platform == "win32":  # which deletes no open file, so neither the next holder's
            with suppress(OSError):
                self._path.unlink()

    def _locked(self) -> int:
        # Follow no link: in a folder from elsewhere, it might point to a file that matters.
        file = os.open(self._path, os.O_RDWR | os.O_CREAT | getattr(os, "O_NOFOLLOW", 0), 0o666)
        folder = shown(self._path.parent)
        try:
            _try_to_lock(file)
        except OSError as error:
            if error.errno in _TAKEN:
                holder = ""
                with suppress(OSError):
                    holder = os.read(file, _MOST_TEXT).decode(errors="replace")
                os.close(file)
                problem = f"{folder} is in use by another run{holder and f' ({holder})'}."
                raise InputError(f"{problem} Wait for it, or choose another --out.") from None
            log.warning(f"{folder} cannot be locked ({error.strerror}). Start no other run in it.")
        return file

    def _is_in_place(self) -> bool:
        try:
            return os.path.samestat(os.fstat(self._file), self._path.stat())
        except FileNotFoundError:
            return False
