"""Finds the columns of a table that belong to another data block, such as the labels."""

from collections.abc import Callable

from mininet.data.readers.records import folded
from mininet.data.readers.request import Request
from mininet.data.rows import Rows
from mininet.data.sources.binding import Arrays
from mininet.errors import listed
from mininet.schema import LayerGraph, Stage, is_loss, pb


def taken_columns(stage: Stage, name: str, split: str, arrays: Arrays) -> Callable[[str], bool]:
    """Return a test of whether only another block asks for a column of this block's table."""

    def origin(data: pb.Data) -> object:
        return getattr(data, split) or id(arrays.get((data.name, split)))

    own = stage.data[name]
    others = (x for x in stage.data.values() if origin(x) == origin(own) and not own.columns)
    taken = {folded(column) for data in others for column in data.columns}
    return lambda column: folded(column) in taken


def warn_of_leaks(graph: LayerGraph, request: Request, rows: Rows) -> None:
    """Warn where a block reads all of a table, with the column that a loss is to predict."""
    losses = [x for x in graph.layers.values() if is_loss(x) and x.input[1:]]
    fed = [x for x in losses if request.settings.name in graph.ancestors(x.input[:1])]
    wanted = {folded(y) for x in fed for y in graph.data.get(x.input[1], pb.Data()).columns}
    leaks = [x for x in rows.columns if wanted and request.is_taken(x) and folded(x) in wanted]
    if leaks and not request.is_trained:
        problem = f'data "{request.settings.name}" reads {listed(leaks)}, which is to be predicted.'
        request.warn(f"{problem} Add it to `skip_columns`, or the net will be given the answer.")
