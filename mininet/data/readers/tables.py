"""Text tables: CSV as programs and spreadsheets save it, ARFF and LIBSVM. Lines count from 1."""

from collections.abc import Callable, Iterable, Iterator
from dataclasses import replace

from mininet.compiler import Array
from mininet.data.readers import labels, survey
from mininet.data.readers.arff import ArffRows, is_arff
from mininet.data.readers.cells import BadCell, Cells, pieces
from mininet.data.readers.coded import Coded, Coder, check_width
from mininet.data.readers.columns import Columns
from mininet.data.readers.csv_format import CsvFormat, format_of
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
    found, columns = _open_csv(request)

    def convert(request: Request, coder: Coder | None) -> Iterator[Array]:
        rows = CsvRows(request, found, columns.chosen, columns.spacers)
        mark, totals = DecimalMark(request, columns, rows, found.separator), Totals(request)
        cells = Cells(request, columns, mark)
        for piece in _pieces(request, rows):
            if request.settings.classes:
                yield cells.labels(piece, unescaped)
                continue
            numbers = cells.numbers(piece, coder)
            mark.watch(piece)
            totals.watch(piece, numbers)
            yield numbers
        mark.tell()
        totals.tell()

    again = CsvRows(replace(request, warn=silently), found, columns.chosen, columns.spacers)
    rows = _kept(request, columns, again, convert, found.separator, found.first_line)
    rows.names_may_be_numbers = True
    return request.with_lines(rows, lambda: (row.line for row in again))


def cells_of(request: Request) -> tuple[Columns, Iterable[Record]] | None:
    """Return the columns and the rows of a CSV or ARFF file, as its data block finds them."""
    if is_arff(request):
        return _open_arff(request)
    if is_libsvm(request):
        return None
    found, columns = _open_csv(request)
    return columns, CsvRows(request, found, columns.chosen, columns.spacers)


def _open_csv(request: Request) -> tuple[CsvFormat, Columns]:
    found = format_of(request)
    return found, Columns(request, found.header, found.width, found.textual, found.blank)


def _open_arff(request: Request) -> tuple[Columns, ArffRows]:
    arff = ArffRows(request)
    return Columns(request, arff.header, len(arff.header), arff.textual, set(), numbered=True), arff


def _read_arff(request: Request) -> Rows:
    columns, arff = _open_arff(request)
    classes = request.settings.classes

    def convert(request: Request, coder: Coder | None) -> Iterator[Array]:
        arff.check_size()
        cells = Cells(request, columns, lambda: ".")
        for piece in _pieces(request, arff):
            yield cells.labels(piece, str) if classes else cells.numbers(piece, coder)

    rows = _kept(request, columns, arff, convert)
    rows.names_may_be_numbers = labels.count_from_zero(rows.names, classes)
    return request.with_lines(rows, lambda: (row.line for row in arff))


def _pieces(request: Request, rows: Iterable[Record]) -> Iterator[list[Record]]:
    piece = None
    for piece in pieces(rows):
        yield piece
    if not piece:
        raise request.error("has no rows. Give one row per example.")


def _kept(
    request: Request,
    columns: Columns,
    records: Iterable[Record],
    convert: Callable[[Request, Coder | None], Iterator[Array]],
    *key: object,
) -> Rows:
    """Keep the converted cells, with their warnings: a later run may reuse them unread."""
    settings, warnings = request.settings, list[str]()
    coder, codes = Coder(request.label) if settings.encode_text else None, request.known.codes
    if coder and not codes:
        survey.settle_text_columns(request, request.label, _surveyed(columns, records))
    if coder:
        check_width(request, request.label, len(columns.chosen))
        key += (tuple(position for position, own in codes.items() if own is not None),)
    converted = convert(replace(request, warn=warnings.append), coder)
    arrays = (x[:, 0] if x.shape[1] == 1 else x for x in converted)
    if settings.classes:
        source = labels.numbered(request.label, arrays, settings)
    else:
        source = SequentialSource(request.label, arrays, names=coder.names if coder else [])
    source.warnings = warnings
    # A class that starts with # is no comment.
    hashed = sorted(x for x in {*settings.class_names, *request.known.class_names} if x[:1] == "#")
    options = str(settings.table), bool(settings.classes), list(settings.shape), hashed
    try:
        kept = request.keep(source, *key, columns.chosen, *options, bool(settings.row_axis))
    except BadCell as first:
        if settings.classes or settings.shape or settings.row_axis or len(columns.chosen) < 2:
            raise
        every = survey.all_problems(request, request.label, _surveyed(columns, records), first)
        raise every or first from None
    settle(request, warnings)
    for warning in dict.fromkeys(x for x in warnings if x not in NOTES):
        request.warn(warning)
    rows = Coded(request, kept, kept.names) if coder else request.arranged(kept)
    rows.columns = () if settings.row_axis else columns.chosen_names()
    return rows


def _surveyed(columns: Columns, records: Iterable[Record]) -> list[survey.Column]:
    cells = ([[row.cell(n) for n in columns.chosen] for row in piece] for piece in pieces(records))
    return survey.surveyed(list(map(columns.name, columns.chosen)), cells)
