"""An LMDB database's records, read by a process of its own.

The library maps the file and trusts its pages, so a damaged one kills whoever reads it.
"""

import os
import subprocess
import sys
from collections.abc import Generator


class Unsound(Exception):
    """The message completes "The database ..."."""


def records(path: os.PathLike[str]) -> Generator[bytes, None, None]:
    """First their number, in digits. Then each, in the order of the keys."""
    line, pipe = [sys.executable, "-P", __file__, os.fspath(path)], subprocess.PIPE
    # Apart from the terminal it does not hear Ctrl-C, which would pass for damage.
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
        return f"is not sound LMDB ({error})"
    return "has lost count of its records" if count else None


if __name__ == "__main__":
    sys.exit(_send_all(sys.argv[1]))
