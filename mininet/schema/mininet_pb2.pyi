from google.protobuf import descriptor_pb2 as _descriptor_pb2
from google.protobuf.internal import containers as _containers
from google.protobuf.internal import enum_type_wrapper as _enum_type_wrapper
from google.protobuf import descriptor as _descriptor
from google.protobuf import message as _message
from collections.abc import Iterable as _Iterable, Mapping as _Mapping
from typing import ClassVar as _ClassVar, Optional as _Optional, Union as _Union

DESCRIPTOR: _descriptor.FileDescriptor
RULE_FIELD_NUMBER: _ClassVar[int]
rule: _descriptor.FieldDescriptor

class Model(_message.Message):
    __slots__ = ("name", "seed", "gpu_memory", "main_memory", "cache_dir", "precision", "workspace", "data", "rows", "layer", "solver", "stage", "checkpoint")
    class Precision(int, metaclass=_enum_type_wrapper.EnumTypeWrapper):
        __slots__ = ()
        TF32: _ClassVar[Model.Precision]
        FLOAT32: _ClassVar[Model.Precision]
        FLOAT64: _ClassVar[Model.Precision]
    TF32: Model.Precision
    FLOAT32: Model.Precision
    FLOAT64: Model.Precision
    NAME_FIELD_NUMBER: _ClassVar[int]
    SEED_FIELD_NUMBER: _ClassVar[int]
    GPU_MEMORY_FIELD_NUMBER: _ClassVar[int]
    MAIN_MEMORY_FIELD_NUMBER: _ClassVar[int]
    CACHE_DIR_FIELD_NUMBER: _ClassVar[int]
    PRECISION_FIELD_NUMBER: _ClassVar[int]
    WORKSPACE_FIELD_NUMBER: _ClassVar[int]
    DATA_FIELD_NUMBER: _ClassVar[int]
    ROWS_FIELD_NUMBER: _ClassVar[int]
    LAYER_FIELD_NUMBER: _ClassVar[int]
    SOLVER_FIELD_NUMBER: _ClassVar[int]
    STAGE_FIELD_NUMBER: _ClassVar[int]
    CHECKPOINT_FIELD_NUMBER: _ClassVar[int]
    name: str
    seed: int
    gpu_memory: str
    main_memory: str
    cache_dir: str
    precision: Model.Precision
    workspace: str
    data: _containers.RepeatedCompositeFieldContainer[Data]
    rows: Rows
    layer: _containers.RepeatedCompositeFieldContainer[Layer]
    solver: Solver
    stage: _containers.RepeatedCompositeFieldContainer[Stage]
    checkpoint: Checkpoints
    def __init__(self, name: _Optional[str] = ..., seed: _Optional[int] = ..., gpu_memory: _Optional[str] = ..., main_memory: _Optional[str] = ..., cache_dir: _Optional[str] = ..., precision: _Optional[_Union[Model.Precision, str]] = ..., workspace: _Optional[str] = ..., data: _Optional[_Iterable[_Union[Data, _Mapping]]] = ..., rows: _Optional[_Union[Rows, _Mapping]] = ..., layer: _Optional[_Iterable[_Union[Layer, _Mapping]]] = ..., solver: _Optional[_Union[Solver, _Mapping]] = ..., stage: _Optional[_Iterable[_Union[Stage, _Mapping]]] = ..., checkpoint: _Optional[_Union[Checkpoints, _Mapping]] = ...) -> None: ...

class Data(_message.Message):
    __slots__ = ("name", "train", "validation", "test", "shape", "row_axis", "columns", "skip_columns", "table", "classes", "class_names", "mean", "mean_file", "centre", "standardise", "scale", "binarise", "threshold", "crop", "mirror")
    class Binarise(int, metaclass=_enum_type_wrapper.EnumTypeWrapper):
        __slots__ = ()
        NONE: _ClassVar[Data.Binarise]
        SAMPLE: _ClassVar[Data.Binarise]
        THRESHOLD: _ClassVar[Data.Binarise]
    NONE: Data.Binarise
    SAMPLE: Data.Binarise
    THRESHOLD: Data.Binarise
    NAME_FIELD_NUMBER: _ClassVar[int]
    TRAIN_FIELD_NUMBER: _ClassVar[int]
    VALIDATION_FIELD_NUMBER: _ClassVar[int]
    TEST_FIELD_NUMBER: _ClassVar[int]
    SHAPE_FIELD_NUMBER: _ClassVar[int]
    ROW_AXIS_FIELD_NUMBER: _ClassVar[int]
    COLUMNS_FIELD_NUMBER: _ClassVar[int]
    SKIP_COLUMNS_FIELD_NUMBER: _ClassVar[int]
    TABLE_FIELD_NUMBER: _ClassVar[int]
    CLASSES_FIELD_NUMBER: _ClassVar[int]
    CLASS_NAMES_FIELD_NUMBER: _ClassVar[int]
    MEAN_FIELD_NUMBER: _ClassVar[int]
    MEAN_FILE_FIELD_NUMBER: _ClassVar[int]
    CENTRE_FIELD_NUMBER: _ClassVar[int]
    STANDARDISE_FIELD_NUMBER: _ClassVar[int]
    SCALE_FIELD_NUMBER: _ClassVar[int]
    BINARISE_FIELD_NUMBER: _ClassVar[int]
    THRESHOLD_FIELD_NUMBER: _ClassVar[int]
    CROP_FIELD_NUMBER: _ClassVar[int]
    MIRROR_FIELD_NUMBER: _ClassVar[int]
    name: str
    train: str
    validation: str
    test: str
    shape: _containers.RepeatedScalarFieldContainer[int]
    row_axis: int
    columns: _containers.RepeatedScalarFieldContainer[str]
    skip_columns: _containers.RepeatedScalarFieldContainer[str]
    table: TableFormat
    classes: int
    class_names: _containers.RepeatedScalarFieldContainer[str]
    mean: _containers.RepeatedScalarFieldContainer[float]
    mean_file: str
    centre: bool
    standardise: bool
    scale: float
    binarise: Data.Binarise
    threshold: float
    crop: _containers.RepeatedScalarFieldContainer[int]
    mirror: bool
    def __init__(self, name: _Optional[str] = ..., train: _Optional[str] = ..., validation: _Optional[str] = ..., test: _Optional[str] = ..., shape: _Optional[_Iterable[int]] = ..., row_axis: _Optional[int] = ..., columns: _Optional[_Iterable[str]] = ..., skip_columns: _Optional[_Iterable[str]] = ..., table: _Optional[_Union[TableFormat, _Mapping]] = ..., classes: _Optional[int] = ..., class_names: _Optional[_Iterable[str]] = ..., mean: _Optional[_Iterable[float]] = ..., mean_file: _Optional[str] = ..., centre: _Optional[bool] = ..., standardise: _Optional[bool] = ..., scale: _Optional[float] = ..., binarise: _Optional[_Union[Data.Binarise, str]] = ..., threshold: _Optional[float] = ..., crop: _Optional[_Iterable[int]] = ..., mirror: _Optional[bool] = ...) -> None: ...

class TableFormat(_message.Message):
    __slots__ = ("separator", "decimal_comma", "header")
    class Separator(int, metaclass=_enum_type_wrapper.EnumTypeWrapper):
        __slots__ = ()
        COMMA: _ClassVar[TableFormat.Separator]
        SEMICOLON: _ClassVar[TableFormat.Separator]
        TAB: _ClassVar[TableFormat.Separator]
        BAR: _ClassVar[TableFormat.Separator]
        SPACE: _ClassVar[TableFormat.Separator]
    COMMA: TableFormat.Separator
    SEMICOLON: TableFormat.Separator
    TAB: TableFormat.Separator
    BAR: TableFormat.Separator
    SPACE: TableFormat.Separator
    SEPARATOR_FIELD_NUMBER: _ClassVar[int]
    DECIMAL_COMMA_FIELD_NUMBER: _ClassVar[int]
    HEADER_FIELD_NUMBER: _ClassVar[int]
    separator: TableFormat.Separator
    decimal_comma: bool
    header: bool
    def __init__(self, separator: _Optional[_Union[TableFormat.Separator, str]] = ..., decimal_comma: _Optional[bool] = ..., header: _Optional[bool] = ...) -> None: ...

class Rows(_message.Message):
    __slots__ = ("train", "validation", "test", "hold_out", "weight")
    TRAIN_FIELD_NUMBER: _ClassVar[int]
    VALIDATION_FIELD_NUMBER: _ClassVar[int]
    TEST_FIELD_NUMBER: _ClassVar[int]
    HOLD_OUT_FIELD_NUMBER: _ClassVar[int]
    WEIGHT_FIELD_NUMBER: _ClassVar[int]
    train: str
    validation: str
    test: str
    hold_out: float
    weight: str
    def __init__(self, train: _Optional[str] = ..., validation: _Optional[str] = ..., test: _Optional[str] = ..., hold_out: _Optional[float] = ..., weight: _Optional[str] = ...) -> None: ...

class Layer(_message.Message):
    __slots__ = ("name", "input", "activation", "dense", "dropout", "softmax", "softmax_loss", "squared_loss", "rbm", "dbm")
    class Activation(int, metaclass=_enum_type_wrapper.EnumTypeWrapper):
        __slots__ = ()
        NONE: _ClassVar[Layer.Activation]
        RELU: _ClassVar[Layer.Activation]
        SIGMOID: _ClassVar[Layer.Activation]
        TANH: _ClassVar[Layer.Activation]
    NONE: Layer.Activation
    RELU: Layer.Activation
    SIGMOID: Layer.Activation
    TANH: Layer.Activation
    NAME_FIELD_NUMBER: _ClassVar[int]
    INPUT_FIELD_NUMBER: _ClassVar[int]
    ACTIVATION_FIELD_NUMBER: _ClassVar[int]
    DENSE_FIELD_NUMBER: _ClassVar[int]
    DROPOUT_FIELD_NUMBER: _ClassVar[int]
    SOFTMAX_FIELD_NUMBER: _ClassVar[int]
    SOFTMAX_LOSS_FIELD_NUMBER: _ClassVar[int]
    SQUARED_LOSS_FIELD_NUMBER: _ClassVar[int]
    RBM_FIELD_NUMBER: _ClassVar[int]
    DBM_FIELD_NUMBER: _ClassVar[int]
    name: str
    input: _containers.RepeatedScalarFieldContainer[str]
    activation: Layer.Activation
    dense: Dense
    dropout: Dropout
    softmax: Softmax
    softmax_loss: SoftmaxLoss
    squared_loss: SquaredLoss
    rbm: Rbm
    dbm: Dbm
    def __init__(self, name: _Optional[str] = ..., input: _Optional[_Iterable[str]] = ..., activation: _Optional[_Union[Layer.Activation, str]] = ..., dense: _Optional[_Union[Dense, _Mapping]] = ..., dropout: _Optional[_Union[Dropout, _Mapping]] = ..., softmax: _Optional[_Union[Softmax, _Mapping]] = ..., softmax_loss: _Optional[_Union[SoftmaxLoss, _Mapping]] = ..., squared_loss: _Optional[_Union[SquaredLoss, _Mapping]] = ..., rbm: _Optional[_Union[Rbm, _Mapping]] = ..., dbm: _Optional[_Union[Dbm, _Mapping]] = ...) -> None: ...

class Parameter(_message.Message):
    __slots__ = ("constant", "gaussian", "file")
    CONSTANT_FIELD_NUMBER: _ClassVar[int]
    GAUSSIAN_FIELD_NUMBER: _ClassVar[int]
    FILE_FIELD_NUMBER: _ClassVar[int]
    constant: float
    gaussian: float
    file: str
    def __init__(self, constant: _Optional[float] = ..., gaussian: _Optional[float] = ..., file: _Optional[str] = ...) -> None: ...

class Dense(_message.Message):
    __slots__ = ("units", "weight", "bias")
    UNITS_FIELD_NUMBER: _ClassVar[int]
    WEIGHT_FIELD_NUMBER: _ClassVar[int]
    BIAS_FIELD_NUMBER: _ClassVar[int]
    units: int
    weight: Parameter
    bias: Parameter
    def __init__(self, units: _Optional[int] = ..., weight: _Optional[_Union[Parameter, _Mapping]] = ..., bias: _Optional[_Union[Parameter, _Mapping]] = ...) -> None: ...

class Dropout(_message.Message):
    __slots__ = ("rate",)
    RATE_FIELD_NUMBER: _ClassVar[int]
    rate: float
    def __init__(self, rate: _Optional[float] = ...) -> None: ...

class Softmax(_message.Message):
    __slots__ = ()
    def __init__(self) -> None: ...

class SoftmaxLoss(_message.Message):
    __slots__ = ()
    def __init__(self) -> None: ...

class SquaredLoss(_message.Message):
    __slots__ = ()
    def __init__(self) -> None: ...

class Rbm(_message.Message):
    __slots__ = ("units", "weight", "bias", "visible_bias", "up_factor", "down_factor")
    UNITS_FIELD_NUMBER: _ClassVar[int]
    WEIGHT_FIELD_NUMBER: _ClassVar[int]
    BIAS_FIELD_NUMBER: _ClassVar[int]
    VISIBLE_BIAS_FIELD_NUMBER: _ClassVar[int]
    UP_FACTOR_FIELD_NUMBER: _ClassVar[int]
    DOWN_FACTOR_FIELD_NUMBER: _ClassVar[int]
    units: int
    weight: Parameter
    bias: Parameter
    visible_bias: Parameter
    up_factor: float
    down_factor: float
    def __init__(self, units: _Optional[int] = ..., weight: _Optional[_Union[Parameter, _Mapping]] = ..., bias: _Optional[_Union[Parameter, _Mapping]] = ..., visible_bias: _Optional[_Union[Parameter, _Mapping]] = ..., up_factor: _Optional[float] = ..., down_factor: _Optional[float] = ...) -> None: ...

class Dbm(_message.Message):
    __slots__ = ("mean_field_steps", "dropout")
    class Drop(_message.Message):
        __slots__ = ("name", "rate")
        NAME_FIELD_NUMBER: _ClassVar[int]
        RATE_FIELD_NUMBER: _ClassVar[int]
        name: str
        rate: float
        def __init__(self, name: _Optional[str] = ..., rate: _Optional[float] = ...) -> None: ...
    MEAN_FIELD_STEPS_FIELD_NUMBER: _ClassVar[int]
    DROPOUT_FIELD_NUMBER: _ClassVar[int]
    mean_field_steps: int
    dropout: _containers.RepeatedCompositeFieldContainer[Dbm.Drop]
    def __init__(self, mean_field_steps: _Optional[int] = ..., dropout: _Optional[_Iterable[_Union[Dbm.Drop, _Mapping]]] = ...) -> None: ...

class Solver(_message.Message):
    __slots__ = ("steps", "batch_size", "micro_batch", "shuffle", "method", "learning_rate", "schedule", "final_learning_rate", "momentum", "beta2", "epsilon", "weight_decay", "sampler", "report_every", "validate_every")
    class Method(int, metaclass=_enum_type_wrapper.EnumTypeWrapper):
        __slots__ = ()
        SGD: _ClassVar[Solver.Method]
        ADAM: _ClassVar[Solver.Method]
    SGD: Solver.Method
    ADAM: Solver.Method
    class Schedule(int, metaclass=_enum_type_wrapper.EnumTypeWrapper):
        __slots__ = ()
        CONSTANT: _ClassVar[Solver.Schedule]
        LINEAR: _ClassVar[Solver.Schedule]
        COSINE: _ClassVar[Solver.Schedule]
    CONSTANT: Solver.Schedule
    LINEAR: Solver.Schedule
    COSINE: Solver.Schedule
    STEPS_FIELD_NUMBER: _ClassVar[int]
    BATCH_SIZE_FIELD_NUMBER: _ClassVar[int]
    MICRO_BATCH_FIELD_NUMBER: _ClassVar[int]
    SHUFFLE_FIELD_NUMBER: _ClassVar[int]
    METHOD_FIELD_NUMBER: _ClassVar[int]
    LEARNING_RATE_FIELD_NUMBER: _ClassVar[int]
    SCHEDULE_FIELD_NUMBER: _ClassVar[int]
    FINAL_LEARNING_RATE_FIELD_NUMBER: _ClassVar[int]
    MOMENTUM_FIELD_NUMBER: _ClassVar[int]
    BETA2_FIELD_NUMBER: _ClassVar[int]
    EPSILON_FIELD_NUMBER: _ClassVar[int]
    WEIGHT_DECAY_FIELD_NUMBER: _ClassVar[int]
    SAMPLER_FIELD_NUMBER: _ClassVar[int]
    REPORT_EVERY_FIELD_NUMBER: _ClassVar[int]
    VALIDATE_EVERY_FIELD_NUMBER: _ClassVar[int]
    steps: int
    batch_size: int
    micro_batch: int
    shuffle: bool
    method: Solver.Method
    learning_rate: float
    schedule: Solver.Schedule
    final_learning_rate: float
    momentum: float
    beta2: float
    epsilon: float
    weight_decay: float
    sampler: Sampler
    report_every: int
    validate_every: int
    def __init__(self, steps: _Optional[int] = ..., batch_size: _Optional[int] = ..., micro_batch: _Optional[int] = ..., shuffle: _Optional[bool] = ..., method: _Optional[_Union[Solver.Method, str]] = ..., learning_rate: _Optional[float] = ..., schedule: _Optional[_Union[Solver.Schedule, str]] = ..., final_learning_rate: _Optional[float] = ..., momentum: _Optional[float] = ..., beta2: _Optional[float] = ..., epsilon: _Optional[float] = ..., weight_decay: _Optional[float] = ..., sampler: _Optional[_Union[Sampler, _Mapping]] = ..., report_every: _Optional[int] = ..., validate_every: _Optional[int] = ...) -> None: ...

class Sampler(_message.Message):
    __slots__ = ("method", "gibbs_steps", "mean_field_steps", "sample_inputs", "centred", "centring_rate")
    class Method(int, metaclass=_enum_type_wrapper.EnumTypeWrapper):
        __slots__ = ()
        CD: _ClassVar[Sampler.Method]
        PCD: _ClassVar[Sampler.Method]
    CD: Sampler.Method
    PCD: Sampler.Method
    METHOD_FIELD_NUMBER: _ClassVar[int]
    GIBBS_STEPS_FIELD_NUMBER: _ClassVar[int]
    MEAN_FIELD_STEPS_FIELD_NUMBER: _ClassVar[int]
    SAMPLE_INPUTS_FIELD_NUMBER: _ClassVar[int]
    CENTRED_FIELD_NUMBER: _ClassVar[int]
    CENTRING_RATE_FIELD_NUMBER: _ClassVar[int]
    method: Sampler.Method
    gibbs_steps: int
    mean_field_steps: int
    sample_inputs: bool
    centred: bool
    centring_rate: float
    def __init__(self, method: _Optional[_Union[Sampler.Method, str]] = ..., gibbs_steps: _Optional[int] = ..., mean_field_steps: _Optional[int] = ..., sample_inputs: _Optional[bool] = ..., centred: _Optional[bool] = ..., centring_rate: _Optional[float] = ...) -> None: ...

class Stage(_message.Message):
    __slots__ = ("name", "objective", "solver", "freeze", "data", "rows", "monitor")
    NAME_FIELD_NUMBER: _ClassVar[int]
    OBJECTIVE_FIELD_NUMBER: _ClassVar[int]
    SOLVER_FIELD_NUMBER: _ClassVar[int]
    FREEZE_FIELD_NUMBER: _ClassVar[int]
    DATA_FIELD_NUMBER: _ClassVar[int]
    ROWS_FIELD_NUMBER: _ClassVar[int]
    MONITOR_FIELD_NUMBER: _ClassVar[int]
    name: str
    objective: _containers.RepeatedScalarFieldContainer[str]
    solver: Solver
    freeze: _containers.RepeatedScalarFieldContainer[str]
    data: _containers.RepeatedCompositeFieldContainer[Data]
    rows: Rows
    monitor: str
    def __init__(self, name: _Optional[str] = ..., objective: _Optional[_Iterable[str]] = ..., solver: _Optional[_Union[Solver, _Mapping]] = ..., freeze: _Optional[_Iterable[str]] = ..., data: _Optional[_Iterable[_Union[Data, _Mapping]]] = ..., rows: _Optional[_Union[Rows, _Mapping]] = ..., monitor: _Optional[str] = ...) -> None: ...

class Checkpoints(_message.Message):
    __slots__ = ("every", "keep")
    EVERY_FIELD_NUMBER: _ClassVar[int]
    KEEP_FIELD_NUMBER: _ClassVar[int]
    every: int
    keep: int
    def __init__(self, every: _Optional[int] = ..., keep: _Optional[int] = ...) -> None: ...

class Rule(_message.Message):
    __slots__ = ("required", "min", "max", "above", "below", "text")
    class Text(int, metaclass=_enum_type_wrapper.EnumTypeWrapper):
        __slots__ = ()
        ANY: _ClassVar[Rule.Text]
        NAME: _ClassVar[Rule.Text]
        PATH: _ClassVar[Rule.Text]
        BYTES: _ClassVar[Rule.Text]
        SIZE: _ClassVar[Rule.Text]
    ANY: Rule.Text
    NAME: Rule.Text
    PATH: Rule.Text
    BYTES: Rule.Text
    SIZE: Rule.Text
    REQUIRED_FIELD_NUMBER: _ClassVar[int]
    MIN_FIELD_NUMBER: _ClassVar[int]
    MAX_FIELD_NUMBER: _ClassVar[int]
    ABOVE_FIELD_NUMBER: _ClassVar[int]
    BELOW_FIELD_NUMBER: _ClassVar[int]
    TEXT_FIELD_NUMBER: _ClassVar[int]
    required: bool
    min: float
    max: float
    above: float
    below: float
    text: Rule.Text
    def __init__(self, required: _Optional[bool] = ..., min: _Optional[float] = ..., max: _Optional[float] = ..., above: _Optional[float] = ..., below: _Optional[float] = ..., text: _Optional[_Union[Rule.Text, str]] = ...) -> None: ...
