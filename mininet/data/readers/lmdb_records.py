"""Reads an LMDB database's records in a child process.

The library maps the file and trusts its pages, so a damaged file crashes the process that reads it.
"""

import os
import subprocess
import sys
from collections.abc import Generator


class Unsound(Exception):
    """A damaged database. The message completes the sentence "The database ..."."""


def records(path: os.PathLike[str]) -> Generator[bytes, None, None]:
    """Yield the number of records as ASCII digits, and then each record in key order."""
    line, pipe = [sys.executable, "-P", __file__, os.fspath(path)], subprocess.PIPE
    # In its own session the child is not killed by Ctrl-C, which would look like damage.
    with subprocess.Popen(line, stdout=pipe, stderr=pipe, start_new_session=True) as child:
        assert child.stdout and child.stderr
        try:
            while len(header := child.stdout.read(4)) == 4:
                length = int.from_bytes(header)
                if len(record := child.stdout.read(length)) == length:
                    yield record
            said = child.stderr.read().decode(errors="replace").strip()
            if child.wait():
                raise Unsound(said if child.returncode == 1 else "has damaged pages")
        finally:
            child.kill()


def _send_all(path: str) -> str | None:
    import lmdb

    def send(record: bytes) -> None:
        sys.stdout.buffer.writelines([len(record).to_bytes(4), record])

    try:
        with lmdb.open(path, subdir=False, readonly=True, lock=False) as database:
            count, page = database.stat()["entries"], database.stat()["psize"]
            size = os.stat(path).st_size  # noqa: PTH116
            if (database.info()["last_pgno"] + 1) * page > size or count > size:
                return "is cut short"
            send(b"%d" % count)
            with database.begin() as reading:
                for record in reading.cursor().iternext(keys=False):
                    if (count := count - 1) < 0:
                        break
                    send(record)
    except lmdb.Error as error:
        return f"is not a valid LMDB database ({error})"
    return "has lost count of its records" if count else None


if __name__ == "__main__":
    sys.exit(_send_all(sys.argv[1]))
