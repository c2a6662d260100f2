"""Queries on a model's data and rows blocks, and the checks of them that open no file."""

import math
from collections.abc import Iterator

from mininet.errors import suggest
from mininet.schema import mininet_pb2 as pb
from mininet.schema.graph import LayerGraph
from mininet.schema.stages import SPLITS, Stage, data_field_path, rows_field_path

_CENTRING = ("mean", "mean_file", "centre", "standardise")
_DEVIATIONS = ("deviation", "deviation_file")
# Stages cannot override these: layer shapes, or the meaning of trained weights, depend on them.
_SAME_IN_EVERY_STAGE = (
    *("shape", "crop", "classes", "class_names", "missing", "encode_text", "paired_with"),
    *_CENTRING,
    *_DEVIATIONS,
)
_NOT_FOR_LABELS = ("scale", "binarise", "crop", "mirror", "row_sum", *_CENTRING)
_FILE_FIELDS = (*SPLITS, "row_axis", "columns", "skip_columns", "table", "class_names")
_ALPHABETS = {pb.Data.PROTEIN: "-ACDEFGHIKLMNPQRSTVWY", pb.Data.RNA: "-ACGU", pb.Data.DNA: "-ACGT"}


def letters(data: pb.Data) -> str:
    """Return the block's alphabet, or "" if its rows are not sequences."""
    return _ALPHABETS[data.alphabet] if data.HasField("alphabet") else data.letters


def categories(data: pb.Data) -> int:
    """Return the number of classes or letters that a value can be, or 0 for plain numbers."""
    return data.classes or len(letters(data))


def has_holes(data: pb.Data) -> bool:
    """Return whether the block's missing cells reach its layers as such."""
    return data.missing in (pb.Data.INFER, pb.Data.OMIT)


def is_encoded(data: pb.Data) -> bool:
    """Return whether the block's files are changed by what is learnt from its training rows."""
    return data.encode_text or data.missing == pb.Data.FILL


def centring(data: pb.Data) -> list[str]:
    """Return the block's set fields that subtract a mean. A valid block has one at most."""
    return [field for field in _CENTRING if getattr(data, field)]


def is_standardised(data: pb.Data) -> bool:
    return data.standardise or bool(data.deviation or data.deviation_file)


def forget_files(model: pb.Model) -> None:
    """Clear file settings, so that arrays can replace the files. `rows` keeps only `hold_out`."""
    blocks: list[pb.Model | pb.Stage] = [model, *model.stage]
    for block in blocks:
        for data in block.data:
            for field in _FILE_FIELDS:
                data.ClearField(field)
        for descriptor, _ in block.rows.ListFields():
            if descriptor.name != "hold_out":
                block.rows.ClearField(descriptor.name)


def check_data_blocks(graph: LayerGraph, stages: list[Stage]) -> None:
    for stage in stages:
        for written in [*graph.spec.model.data, *stage.written.data]:
            for field, problem in _pair_problems(written, stage.data):
                raise graph.spec.error(data_field_path(graph, stage, written.name, field), problem)
        for name, data in stage.data.items():
            for field, problem in _problems(data, graph.data[name]):
                raise graph.spec.error(data_field_path(graph, stage, name, field), problem)
        for field, problem in _rows_problems(stage):
            raise graph.spec.error(rows_field_path(stage, field), problem)


def _pair_problems(written: pb.Data, blocks: dict[str, pb.Data]) -> Iterator[tuple[str, str]]:
    if not (name := (data := blocks[written.name]).paired_with):
        return
    if name not in (leaders := [x.name for x in blocks.values() if not x.paired_with]):
        problem = f'there is no data "{name}" without a `paired_with` of its own.'
        yield "paired_with", f"{problem} {suggest(name, leaders)}"
    for field, value in written.ListFields():
        if field.name in ("crop", "mirror") and value != getattr(data, field.name):
            yield field.name, f'{field.name} is taken from data "{name}". Remove it here.'
    if data.classes and len(data.shape) < 2:
        yield "paired_with", "a mask with `classes` also needs `shape: [height, width]`. Add it."


def _problems(data: pb.Data, original: pb.Data) -> Iterator[tuple[str, str]]:
    if len(data.shape) > 16 or math.prod(data.shape) * (categories(data) or 1) >= 2**31:
        yield "shape", "a row may have 16 axes and 2**31 - 1 values at most. Give one row's shape."
    for field in _SAME_IN_EVERY_STAGE:
        if getattr(data, field) != getattr(original, field):
            yield field, f"{field} cannot differ by stage. Set it in the model's own data block."
    spelling = "letters" if data.HasField("letters") else "alphabet"
    if data.HasField("letters"):
        yield from (("letters", problem) for problem in _letters_problems(data))
    if letters(data) != letters(original):
        yield spelling, f"{spelling} cannot differ by stage. Set it in the model's own data block."
    if data.classes and letters(data):
        yield "classes", f"classes and {spelling} exclude each other. Keep one."
    if letters(data) and len(data.shape) > 1:
        yield "shape", f"shape is {data.shape}. Give the number of positions alone, or remove it."
    for field in _NOT_FOR_LABELS if categories(data) else ():
        is_for_masks = field in ("crop", "mirror") and len(data.shape) > 1
        if getattr(data, field) != getattr(pb.Data(), field) and not is_for_masks:
            kind, cause = ("labels", "classes") if data.classes else ("sequences", spelling)
            yield field, f"{field} does not apply to {kind}. Remove it or `{cause}`."
    for choices in (_CENTRING, _DEVIATIONS, ("columns", "skip_columns")):
        if len(fields := [x for x in choices if getattr(data, x)]) > 1:
            yield fields[1], f"{fields[0]} and {fields[1]} exclude each other. Keep one."
    for field in _DEVIATIONS if not (data.mean or data.mean_file) else ():
        if getattr(data, field):
            yield field, f"{field} needs a mean. Add `mean_file`, or `mean: 0`."
    if data.row_sum and centring(data):
        yield "row_sum", f"row_sum and {centring(data)[0]} exclude each other. Keep one."
    for field in ("crop", "mirror", "row_sum") if has_holes(data) else ():
        if getattr(data, field):
            yield field, f"{field} and missing exclude each other. Keep one."
    if categories(data) and data.missing == pb.Data.FILL:
        remedy = "Remove the rows that lack one, or read the column with `encode_text` instead."
        yield "missing", f"FILL cannot make up labels or letters. {remedy}"
    for field in ("classes", spelling, "shape", "row_axis", "channels_last"):
        if data.encode_text and (letters(data) if field == spelling else getattr(data, field)):
            yield field, f"{field} and encode_text exclude each other. Keep one."
    if len(data.crop) > 2:
        yield "crop", f"crop is {data.crop}. Give one side, or the height and the width."
    if len(set(names := data.class_names)) < len(names):
        yield "class_names", "class_names has a name twice. Keep one."
    if names and letters(data):
        yield "class_names", f"class_names and {spelling} exclude each other. Keep one."
    if names and len(names) != data.classes:
        yield "class_names", f"class_names lists {len(names)}. Set `classes: {len(names)}`."


def _letters_problems(data: pb.Data) -> Iterator[str]:
    if data.HasField("alphabet"):
        yield "alphabet and letters exclude each other. Keep one."
    for index, letter in enumerate(data.letters):
        # In FASTA ">" starts a name, and --clamp splits at commas.
        if not "!" <= letter <= "~" or letter in ">,":
            remedy = 'Use visible ASCII characters but ">" and ",", with nothing between them.'
            yield f"letters has {letter!r}. {remedy}"
        if letter in data.letters[:index]:
            yield f"letters has {letter!r} twice. Keep one."
    if len(data.letters) < 2:
        yield f'letters is "{data.letters}". Give two or more.'


def _rows_problems(stage: Stage) -> Iterator[tuple[str, str]]:
    rows = stage.rows
    if rows.hold_out > 1 and rows.hold_out % 1:
        yield "hold_out", f"hold_out is {rows.hold_out}. Give a share below 1, or a whole number."
    if rows.hold_out and rows.validation:
        yield "hold_out", "hold_out and a validation index exclude each other. Keep one."
    if rows.weight and rows.weight not in stage.data:
        yield "weight", f'there is no data "{rows.weight}". {suggest(rows.weight, stage.data)}'
    if rows.weight and stage.data[rows.weight].classes:
        yield (
            "weight",
            f'data "{rows.weight}" has `classes`. Put the weights in a block without `classes`.',
        )
    if rows.weight and stage.data[rows.weight].missing and not letters(stage.data[rows.weight]):
        yield "weight", f'data "{rows.weight}" has `missing`. Give every row a weight instead.'
    sequences = [name for name, data in stage.data.items() if letters(data)]
    if rows.hold_out_by and rows.hold_out_by not in sequences:
        problem = f'there is no data "{rows.hold_out_by}" with an `alphabet` or `letters`.'
        yield "hold_out_by", f"{problem} {suggest(rows.hold_out_by, sequences)}"
