"""One HTML page about a run. It has no script, and refers to nothing outside itself."""

import os
from collections.abc import Mapping
from pathlib import Path

from mininet.checkpoints.guard import check_destination
from mininet.data.sources.binding import PathLike, Rows, check_kinds
from mininet.errors import InputError, shown
from mininet.files import atomically
from mininet.tools.reporting.page import Page


def write_report(
    run: PathLike,
    out: PathLike | None = None,
    *,
    data: Mapping[str, Rows] | None = None,
    device: str = "auto",
) -> Path:
    """Write the page, by default as report.html in the run's folder, and return its path.

    `data` gives files or arrays by "name.split", or for the test split by "name", where the run's
    own are not at hand.
    """
    check_kinds(run=run, out=out, data=data)
    folder = Path(run).parent if os.path.isfile(run) else Path(run)  # noqa: PTH113
    path = Path(out) if out else folder / "report.html"
    if path.suffix.lower() not in (".html", ".htm"):
        raise InputError(f"{shown(path)}: end the report's name with .html.")
    page = Page(folder, data or {}, device)
    check_destination(path, [])
    text = page.html()
    with atomically(path) as partial:
        partial.write_text(text, "utf-8", "replace")
    return path
