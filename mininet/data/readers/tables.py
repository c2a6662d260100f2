"""Text tables: CSV as programs and spreadsheets save it, ARFF and LIBSVM. Lines count from 1."""

from collections.abc import Callable, Iterable, Iterator
from dataclasses import replace

from mininet.compiler import Array
from mininet.data.readers import labels
from mininet.data.readers.arff import ArffRows, is_arff
from mininet.data.readers.cells import Cells, pieces
from mininet.data.readers.columns import Columns
from mininet.data.readers.csv_format import format_of
from mininet.data.readers.csv_rows import CsvRows
from mininet.data.readers.decimal_mark import NOTES, DecimalMark, settle
from mininet.data.readers.host_cache import SequentialSource
from mininet.data.readers.libsvm import is_libsvm, read_libsvm
from mininet.data.readers.records import Record
from mininet.data.readers.request import Request
from mininet.data.readers.text import unescaped
from mininet.data.readers.totals import Totals
from mininet.data.rows import Rows
from mininet.errors import silently

_FOR_ANY_TABLE = ("columns", "skip_columns", "table { encoding }")


def read_table(request: Request) -> Rows:
    if is_arff(request):
        request.check_table_settings(f"{request.label} is ARFF", _FOR_ANY_TABLE)
        return _read_arff(request)
    if is_libsvm(request):
        request.check_table_settings(f"{request.label} is LIBSVM", _FOR_ANY_TABLE)
        return read_libsvm(request)
    return _read_csv(request)


def _read_csv(request: Request) -> Rows:
    found = format_of(request)
    columns = Columns(request, found.header, found.width, found.textual, found.blank)

    def convert(request: Request) -> Iterator[Array]:
        rows = CsvRows(request, found, columns.chosen, columns.spacers)
        mark, totals = DecimalMark(request, columns, rows, found.separator), Totals(request)
        cells = Cells(request, columns, mark)
        for piece in _pieces(request, rows):
            if request.settings.classes:
                yield cells.labels(piece, unescaped)
                continue
            numbers = cells.numbers(piece)
            mark.watch(piece)
            totals.watch(piece, numbers)
            yield numbers
        mark.tell()
        totals.tell()

    rows = _kept(request, columns, convert, found.separator, found.first_line)
    rows.names_may_be_numbers = True
    again = CsvRows(replace(request, warn=silently), found, columns.chosen, columns.spacers)
    return request.with_lines(rows, lambda: (row.line for row in again))


def _read_arff(request: Request) -> Rows:
    arff, classes = ArffRows(request), request.settings.classes
    columns = Columns(request, arff.header, len(arff.header), arff.textual, set(), numbered=True)

    def convert(request: Request) -> Iterator[Array]:
        arff.check_size()
        cells = Cells(request, columns, lambda: ".")
        for piece in _pieces(request, arff):
            yield cells.labels(piece, str) if classes else cells.numbers(piece)

    rows = _kept(request, columns, convert)
    rows.names_may_be_numbers = labels.count_from_zero(rows.names, classes)
    return request.with_lines(rows, lambda: (row.line for row in arff))


def _pieces(request: Request, rows: Iterable[Record]) -> Iterator[list[Record]]:
    piece = None
    for piece in pieces(rows):
        yield piece
    if not piece:
        raise request.error("has no rows. Give one row per example.")


def _kept(
    request: Request, columns: Columns, convert: Callable[[Request], Iterator[Array]], *key: object
) -> Rows:
    """Keep the converted cells, with their warnings: a later run may reuse them unread."""
    settings, warnings = request.settings, list[str]()
    converted = convert(replace(request, warn=warnings.append))
    arrays = (x[:, 0] if x.shape[1] == 1 else x for x in converted)
    if settings.classes:
        source = labels.numbered(request.label, arrays, settings)
    else:
        source = SequentialSource(request.label, arrays)
    source.warnings = warnings
    # A class that starts with # is no comment.
    hashed = sorted(x for x in {*settings.class_names, *request.known.class_names} if x[:1] == "#")
    options = str(settings.table), bool(settings.classes), list(settings.shape), hashed
    kept = request.keep(source, *key, columns.chosen, *options, bool(settings.row_axis))
    settle(request, warnings)
    for warning in dict.fromkeys(x for x in warnings if x not in NOTES):
        request.warn(warning)
    rows = request.arranged(kept)
    rows.columns = () if settings.row_axis else columns.chosen_names()
    return rows
