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
    __slots__ = ("name", "seed", "gpu_memory", "gpu_cache", "main_memory", "cache_dir", "precision", "workspace", "deterministic", "data", "rows", "layer", "solver", "stage", "checkpoint")
    class Precision(int, metaclass=_enum_type_wrapper.EnumTypeWrapper):
        __slots__ = ()
        TF32: _ClassVar[Model.Precision]
        FLOAT32: _ClassVar[Model.Precision]
        FLOAT64: _ClassVar[Model.Precision]
        BFLOAT16: _ClassVar[Model.Precision]
    TF32: Model.Precision
    FLOAT32: Model.Precision
    FLOAT64: Model.Precision
    BFLOAT16: Model.Precision
    NAME_FIELD_NUMBER: _ClassVar[int]
    SEED_FIELD_NUMBER: _ClassVar[int]
    GPU_MEMORY_FIELD_NUMBER: _ClassVar[int]
    GPU_CACHE_FIELD_NUMBER: _ClassVar[int]
    MAIN_MEMORY_FIELD_NUMBER: _ClassVar[int]
    CACHE_DIR_FIELD_NUMBER: _ClassVar[int]
    PRECISION_FIELD_NUMBER: _ClassVar[int]
    WORKSPACE_FIELD_NUMBER: _ClassVar[int]
    DETERMINISTIC_FIELD_NUMBER: _ClassVar[int]
    DATA_FIELD_NUMBER: _ClassVar[int]
    ROWS_FIELD_NUMBER: _ClassVar[int]
    LAYER_FIELD_NUMBER: _ClassVar[int]
    SOLVER_FIELD_NUMBER: _ClassVar[int]
    STAGE_FIELD_NUMBER: _ClassVar[int]
    CHECKPOINT_FIELD_NUMBER: _ClassVar[int]
    name: str
    seed: int
    gpu_memory: str
    gpu_cache: str
    main_memory: str
    cache_dir: str
    precision: Model.Precision
    workspace: str
    deterministic: bool
    data: _containers.RepeatedCompositeFieldContainer[Data]
    rows: Rows
    layer: _containers.RepeatedCompositeFieldContainer[Layer]
    solver: Solver
    stage: _containers.RepeatedCompositeFieldContainer[Stage]
    checkpoint: Checkpoints
    def __init__(self, name: _Optional[str] = ..., seed: _Optional[int] = ..., gpu_memory: _Optional[str] = ..., gpu_cache: _Optional[str] = ..., main_memory: _Optional[str] = ..., cache_dir: _Optional[str] = ..., precision: _Optional[_Union[Model.Precision, str]] = ..., workspace: _Optional[str] = ..., deterministic: _Optional[bool] = ..., data: _Optional[_Iterable[_Union[Data, _Mapping]]] = ..., rows: _Optional[_Union[Rows, _Mapping]] = ..., layer: _Optional[_Iterable[_Union[Layer, _Mapping]]] = ..., solver: _Optional[_Union[Solver, _Mapping]] = ..., stage: _Optional[_Iterable[_Union[Stage, _Mapping]]] = ..., checkpoint: _Optional[_Union[Checkpoints, _Mapping]] = ...) -> None: ...

class Data(_message.Message):
    __slots__ = ("name", "train", "validation", "test", "shape", "row_axis", "channels_last", "colours", "columns", "skip_columns", "table", "encode_text", "classes", "class_names", "alphabet", "letters", "missing", "mean", "mean_file", "centre", "standardise", "deviation", "deviation_file", "centre_in_float64", "scale", "row_sum", "binarise", "threshold", "crop", "mirror", "paired_with")
    class Colours(int, metaclass=_enum_type_wrapper.EnumTypeWrapper):
        __slots__ = ()
        RGB: _ClassVar[Data.Colours]
        BGR: _ClassVar[Data.Colours]
        GREY: _ClassVar[Data.Colours]
    RGB: Data.Colours
    BGR: Data.Colours
    GREY: Data.Colours
    class Alphabet(int, metaclass=_enum_type_wrapper.EnumTypeWrapper):
        __slots__ = ()
        PROTEIN: _ClassVar[Data.Alphabet]
        RNA: _ClassVar[Data.Alphabet]
        DNA: _ClassVar[Data.Alphabet]
    PROTEIN: Data.Alphabet
    RNA: Data.Alphabet
    DNA: Data.Alphabet
    class Missing(int, metaclass=_enum_type_wrapper.EnumTypeWrapper):
        __slots__ = ()
        REFUSE: _ClassVar[Data.Missing]
        INFER: _ClassVar[Data.Missing]
        OMIT: _ClassVar[Data.Missing]
        FILL: _ClassVar[Data.Missing]
    REFUSE: Data.Missing
    INFER: Data.Missing
    OMIT: Data.Missing
    FILL: Data.Missing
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
    CHANNELS_LAST_FIELD_NUMBER: _ClassVar[int]
    COLOURS_FIELD_NUMBER: _ClassVar[int]
    COLUMNS_FIELD_NUMBER: _ClassVar[int]
    SKIP_COLUMNS_FIELD_NUMBER: _ClassVar[int]
    TABLE_FIELD_NUMBER: _ClassVar[int]
    ENCODE_TEXT_FIELD_NUMBER: _ClassVar[int]
    CLASSES_FIELD_NUMBER: _ClassVar[int]
    CLASS_NAMES_FIELD_NUMBER: _ClassVar[int]
    ALPHABET_FIELD_NUMBER: _ClassVar[int]
    LETTERS_FIELD_NUMBER: _ClassVar[int]
    MISSING_FIELD_NUMBER: _ClassVar[int]
    MEAN_FIELD_NUMBER: _ClassVar[int]
    MEAN_FILE_FIELD_NUMBER: _ClassVar[int]
    CENTRE_FIELD_NUMBER: _ClassVar[int]
    STANDARDISE_FIELD_NUMBER: _ClassVar[int]
    DEVIATION_FIELD_NUMBER: _ClassVar[int]
    DEVIATION_FILE_FIELD_NUMBER: _ClassVar[int]
    CENTRE_IN_FLOAT64_FIELD_NUMBER: _ClassVar[int]
    SCALE_FIELD_NUMBER: _ClassVar[int]
    ROW_SUM_FIELD_NUMBER: _ClassVar[int]
    BINARISE_FIELD_NUMBER: _ClassVar[int]
    THRESHOLD_FIELD_NUMBER: _ClassVar[int]
    CROP_FIELD_NUMBER: _ClassVar[int]
    MIRROR_FIELD_NUMBER: _ClassVar[int]
    PAIRED_WITH_FIELD_NUMBER: _ClassVar[int]
    name: str
    train: str
    validation: str
    test: str
    shape: _containers.RepeatedScalarFieldContainer[int]
    row_axis: int
    channels_last: bool
    colours: Data.Colours
    columns: _containers.RepeatedScalarFieldContainer[str]
    skip_columns: _containers.RepeatedScalarFieldContainer[str]
    table: TableFormat
    encode_text: bool
    classes: int
    class_names: _containers.RepeatedScalarFieldContainer[str]
    alphabet: Data.Alphabet
    letters: str
    missing: Data.Missing
    mean: _containers.RepeatedScalarFieldContainer[float]
    mean_file: str
    centre: bool
    standardise: bool
    deviation: _containers.RepeatedScalarFieldContainer[float]
    deviation_file: str
    centre_in_float64: bool
    scale: float
    row_sum: float
    binarise: Data.Binarise
    threshold: float
    crop: _containers.RepeatedScalarFieldContainer[int]
    mirror: bool
    paired_with: str
    def __init__(self, name: _Optional[str] = ..., train: _Optional[str] = ..., validation: _Optional[str] = ..., test: _Optional[str] = ..., shape: _Optional[_Iterable[int]] = ..., row_axis: _Optional[int] = ..., channels_last: _Optional[bool] = ..., colours: _Optional[_Union[Data.Colours, str]] = ..., columns: _Optional[_Iterable[str]] = ..., skip_columns: _Optional[_Iterable[str]] = ..., table: _Optional[_Union[TableFormat, _Mapping]] = ..., encode_text: _Optional[bool] = ..., classes: _Optional[int] = ..., class_names: _Optional[_Iterable[str]] = ..., alphabet: _Optional[_Union[Data.Alphabet, str]] = ..., letters: _Optional[str] = ..., missing: _Optional[_Union[Data.Missing, str]] = ..., mean: _Optional[_Iterable[float]] = ..., mean_file: _Optional[str] = ..., centre: _Optional[bool] = ..., standardise: _Optional[bool] = ..., deviation: _Optional[_Iterable[float]] = ..., deviation_file: _Optional[str] = ..., centre_in_float64: _Optional[bool] = ..., scale: _Optional[float] = ..., row_sum: _Optional[float] = ..., binarise: _Optional[_Union[Data.Binarise, str]] = ..., threshold: _Optional[float] = ..., crop: _Optional[_Iterable[int]] = ..., mirror: _Optional[bool] = ..., paired_with: _Optional[str] = ...) -> None: ...

class TableFormat(_message.Message):
    __slots__ = ("separator", "decimal_comma", "header", "encoding")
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
    ENCODING_FIELD_NUMBER: _ClassVar[int]
    separator: TableFormat.Separator
    decimal_comma: bool
    header: bool
    encoding: str
    def __init__(self, separator: _Optional[_Union[TableFormat.Separator, str]] = ..., decimal_comma: _Optional[bool] = ..., header: _Optional[bool] = ..., encoding: _Optional[str] = ...) -> None: ...

class Rows(_message.Message):
    __slots__ = ("train", "validation", "test", "train_count", "validation_count", "test_count", "hold_out", "weight", "identity", "hold_out_by")
    TRAIN_FIELD_NUMBER: _ClassVar[int]
    VALIDATION_FIELD_NUMBER: _ClassVar[int]
    TEST_FIELD_NUMBER: _ClassVar[int]
    TRAIN_COUNT_FIELD_NUMBER: _ClassVar[int]
    VALIDATION_COUNT_FIELD_NUMBER: _ClassVar[int]
    TEST_COUNT_FIELD_NUMBER: _ClassVar[int]
    HOLD_OUT_FIELD_NUMBER: _ClassVar[int]
    WEIGHT_FIELD_NUMBER: _ClassVar[int]
    IDENTITY_FIELD_NUMBER: _ClassVar[int]
    HOLD_OUT_BY_FIELD_NUMBER: _ClassVar[int]
    train: str
    validation: str
    test: str
    train_count: int
    validation_count: int
    test_count: int
    hold_out: float
    weight: str
    identity: float
    hold_out_by: str
    def __init__(self, train: _Optional[str] = ..., validation: _Optional[str] = ..., test: _Optional[str] = ..., train_count: _Optional[int] = ..., validation_count: _Optional[int] = ..., test_count: _Optional[int] = ..., hold_out: _Optional[float] = ..., weight: _Optional[str] = ..., identity: _Optional[float] = ..., hold_out_by: _Optional[str] = ...) -> None: ...

class Layer(_message.Message):
    __slots__ = ("name", "input", "activation", "leak", "drop", "loss_weight", "dense", "conv", "pool", "conv1d", "pool1d", "channel_pool", "embedding", "lrn", "batch_norm", "layer_norm", "scale", "bias", "prelu", "softmax", "rbm", "dbm", "custom", "dropout", "random_mask", "gaussian_noise", "identity", "add", "subtract", "multiply", "divide", "maximum", "power", "clip", "scale_gradient", "concat", "slice", "crop", "pad", "upsample", "reshape", "permute", "argmax", "one_hot", "softmax_loss", "multinomial_loss", "squared_loss", "binary_cross_entropy_loss", "hinge_loss", "contrastive_loss", "gaussian_kl_loss", "wasserstein_loss", "sparsity_loss", "custom_loss", "accuracy", "binary_accuracy", "mean_average_precision", "mean_iou")
    class Activation(int, metaclass=_enum_type_wrapper.EnumTypeWrapper):
        __slots__ = ()
        NONE: _ClassVar[Layer.Activation]
        RELU: _ClassVar[Layer.Activation]
        SIGMOID: _ClassVar[Layer.Activation]
        TANH: _ClassVar[Layer.Activation]
        LEAKY_RELU: _ClassVar[Layer.Activation]
        SOFTPLUS: _ClassVar[Layer.Activation]
        EXP: _ClassVar[Layer.Activation]
        SOFTMAX: _ClassVar[Layer.Activation]
        LOG: _ClassVar[Layer.Activation]
        ABS: _ClassVar[Layer.Activation]
        ELU: _ClassVar[Layer.Activation]
        SILU: _ClassVar[Layer.Activation]
        RELU6: _ClassVar[Layer.Activation]
        HARD_SIGMOID: _ClassVar[Layer.Activation]
        HARD_SWISH: _ClassVar[Layer.Activation]
        GELU: _ClassVar[Layer.Activation]
    NONE: Layer.Activation
    RELU: Layer.Activation
    SIGMOID: Layer.Activation
    TANH: Layer.Activation
    LEAKY_RELU: Layer.Activation
    SOFTPLUS: Layer.Activation
    EXP: Layer.Activation
    SOFTMAX: Layer.Activation
    LOG: Layer.Activation
    ABS: Layer.Activation
    ELU: Layer.Activation
    SILU: Layer.Activation
    RELU6: Layer.Activation
    HARD_SIGMOID: Layer.Activation
    HARD_SWISH: Layer.Activation
    GELU: Layer.Activation
    NAME_FIELD_NUMBER: _ClassVar[int]
    INPUT_FIELD_NUMBER: _ClassVar[int]
    ACTIVATION_FIELD_NUMBER: _ClassVar[int]
    LEAK_FIELD_NUMBER: _ClassVar[int]
    DROP_FIELD_NUMBER: _ClassVar[int]
    LOSS_WEIGHT_FIELD_NUMBER: _ClassVar[int]
    DENSE_FIELD_NUMBER: _ClassVar[int]
    CONV_FIELD_NUMBER: _ClassVar[int]
    POOL_FIELD_NUMBER: _ClassVar[int]
    CONV1D_FIELD_NUMBER: _ClassVar[int]
    POOL1D_FIELD_NUMBER: _ClassVar[int]
    CHANNEL_POOL_FIELD_NUMBER: _ClassVar[int]
    EMBEDDING_FIELD_NUMBER: _ClassVar[int]
    LRN_FIELD_NUMBER: _ClassVar[int]
    BATCH_NORM_FIELD_NUMBER: _ClassVar[int]
    LAYER_NORM_FIELD_NUMBER: _ClassVar[int]
    SCALE_FIELD_NUMBER: _ClassVar[int]
    BIAS_FIELD_NUMBER: _ClassVar[int]
    PRELU_FIELD_NUMBER: _ClassVar[int]
    SOFTMAX_FIELD_NUMBER: _ClassVar[int]
    RBM_FIELD_NUMBER: _ClassVar[int]
    DBM_FIELD_NUMBER: _ClassVar[int]
    CUSTOM_FIELD_NUMBER: _ClassVar[int]
    DROPOUT_FIELD_NUMBER: _ClassVar[int]
    RANDOM_MASK_FIELD_NUMBER: _ClassVar[int]
    GAUSSIAN_NOISE_FIELD_NUMBER: _ClassVar[int]
    IDENTITY_FIELD_NUMBER: _ClassVar[int]
    ADD_FIELD_NUMBER: _ClassVar[int]
    SUBTRACT_FIELD_NUMBER: _ClassVar[int]
    MULTIPLY_FIELD_NUMBER: _ClassVar[int]
    DIVIDE_FIELD_NUMBER: _ClassVar[int]
    MAXIMUM_FIELD_NUMBER: _ClassVar[int]
    POWER_FIELD_NUMBER: _ClassVar[int]
    CLIP_FIELD_NUMBER: _ClassVar[int]
    SCALE_GRADIENT_FIELD_NUMBER: _ClassVar[int]
    CONCAT_FIELD_NUMBER: _ClassVar[int]
    SLICE_FIELD_NUMBER: _ClassVar[int]
    CROP_FIELD_NUMBER: _ClassVar[int]
    PAD_FIELD_NUMBER: _ClassVar[int]
    UPSAMPLE_FIELD_NUMBER: _ClassVar[int]
    RESHAPE_FIELD_NUMBER: _ClassVar[int]
    PERMUTE_FIELD_NUMBER: _ClassVar[int]
    ARGMAX_FIELD_NUMBER: _ClassVar[int]
    ONE_HOT_FIELD_NUMBER: _ClassVar[int]
    SOFTMAX_LOSS_FIELD_NUMBER: _ClassVar[int]
    MULTINOMIAL_LOSS_FIELD_NUMBER: _ClassVar[int]
    SQUARED_LOSS_FIELD_NUMBER: _ClassVar[int]
    BINARY_CROSS_ENTROPY_LOSS_FIELD_NUMBER: _ClassVar[int]
    HINGE_LOSS_FIELD_NUMBER: _ClassVar[int]
    CONTRASTIVE_LOSS_FIELD_NUMBER: _ClassVar[int]
    GAUSSIAN_KL_LOSS_FIELD_NUMBER: _ClassVar[int]
    WASSERSTEIN_LOSS_FIELD_NUMBER: _ClassVar[int]
    SPARSITY_LOSS_FIELD_NUMBER: _ClassVar[int]
    CUSTOM_LOSS_FIELD_NUMBER: _ClassVar[int]
    ACCURACY_FIELD_NUMBER: _ClassVar[int]
    BINARY_ACCURACY_FIELD_NUMBER: _ClassVar[int]
    MEAN_AVERAGE_PRECISION_FIELD_NUMBER: _ClassVar[int]
    MEAN_IOU_FIELD_NUMBER: _ClassVar[int]
    name: str
    input: _containers.RepeatedScalarFieldContainer[str]
    activation: Layer.Activation
    leak: float
    drop: float
    loss_weight: float
    dense: Dense
    conv: Conv
    pool: Pool
    conv1d: Conv
    pool1d: Pool
    channel_pool: ChannelPool
    embedding: Embedding
    lrn: Lrn
    batch_norm: BatchNorm
    layer_norm: LayerNorm
    scale: Scale
    bias: Bias
    prelu: Prelu
    softmax: Softmax
    rbm: Rbm
    dbm: Dbm
    custom: Custom
    dropout: Dropout
    random_mask: RandomMask
    gaussian_noise: GaussianNoise
    identity: Plain
    add: Plain
    subtract: Plain
    multiply: Plain
    divide: Plain
    maximum: Plain
    power: Power
    clip: Clip
    scale_gradient: ScaleGradient
    concat: Concat
    slice: Slice
    crop: Crop
    pad: Pad
    upsample: Upsample
    reshape: Reshape
    permute: Permute
    argmax: Plain
    one_hot: OneHot
    softmax_loss: SoftmaxLoss
    multinomial_loss: MultinomialLoss
    squared_loss: SquaredLoss
    binary_cross_entropy_loss: BinaryCrossEntropyLoss
    hinge_loss: HingeLoss
    contrastive_loss: ContrastiveLoss
    gaussian_kl_loss: Plain
    wasserstein_loss: WassersteinLoss
    sparsity_loss: SparsityLoss
    custom_loss: Custom
    accuracy: Accuracy
    binary_accuracy: BinaryAccuracy
    mean_average_precision: Plain
    mean_iou: MeanIou
    def __init__(self, name: _Optional[str] = ..., input: _Optional[_Iterable[str]] = ..., activation: _Optional[_Union[Layer.Activation, str]] = ..., leak: _Optional[float] = ..., drop: _Optional[float] = ..., loss_weight: _Optional[float] = ..., dense: _Optional[_Union[Dense, _Mapping]] = ..., conv: _Optional[_Union[Conv, _Mapping]] = ..., pool: _Optional[_Union[Pool, _Mapping]] = ..., conv1d: _Optional[_Union[Conv, _Mapping]] = ..., pool1d: _Optional[_Union[Pool, _Mapping]] = ..., channel_pool: _Optional[_Union[ChannelPool, _Mapping]] = ..., embedding: _Optional[_Union[Embedding, _Mapping]] = ..., lrn: _Optional[_Union[Lrn, _Mapping]] = ..., batch_norm: _Optional[_Union[BatchNorm, _Mapping]] = ..., layer_norm: _Optional[_Union[LayerNorm, _Mapping]] = ..., scale: _Optional[_Union[Scale, _Mapping]] = ..., bias: _Optional[_Union[Bias, _Mapping]] = ..., prelu: _Optional[_Union[Prelu, _Mapping]] = ..., softmax: _Optional[_Union[Softmax, _Mapping]] = ..., rbm: _Optional[_Union[Rbm, _Mapping]] = ..., dbm: _Optional[_Union[Dbm, _Mapping]] = ..., custom: _Optional[_Union[Custom, _Mapping]] = ..., dropout: _Optional[_Union[Dropout, _Mapping]] = ..., random_mask: _Optional[_Union[RandomMask, _Mapping]] = ..., gaussian_noise: _Optional[_Union[GaussianNoise, _Mapping]] = ..., identity: _Optional[_Union[Plain, _Mapping]] = ..., add: _Optional[_Union[Plain, _Mapping]] = ..., subtract: _Optional[_Union[Plain, _Mapping]] = ..., multiply: _Optional[_Union[Plain, _Mapping]] = ..., divide: _Optional[_Union[Plain, _Mapping]] = ..., maximum: _Optional[_Union[Plain, _Mapping]] = ..., power: _Optional[_Union[Power, _Mapping]] = ..., clip: _Optional[_Union[Clip, _Mapping]] = ..., scale_gradient: _Optional[_Union[ScaleGradient, _Mapping]] = ..., concat: _Optional[_Union[Concat, _Mapping]] = ..., slice: _Optional[_Union[Slice, _Mapping]] = ..., crop: _Optional[_Union[Crop, _Mapping]] = ..., pad: _Optional[_Union[Pad, _Mapping]] = ..., upsample: _Optional[_Union[Upsample, _Mapping]] = ..., reshape: _Optional[_Union[Reshape, _Mapping]] = ..., permute: _Optional[_Union[Permute, _Mapping]] = ..., argmax: _Optional[_Union[Plain, _Mapping]] = ..., one_hot: _Optional[_Union[OneHot, _Mapping]] = ..., softmax_loss: _Optional[_Union[SoftmaxLoss, _Mapping]] = ..., multinomial_loss: _Optional[_Union[MultinomialLoss, _Mapping]] = ..., squared_loss: _Optional[_Union[SquaredLoss, _Mapping]] = ..., binary_cross_entropy_loss: _Optional[_Union[BinaryCrossEntropyLoss, _Mapping]] = ..., hinge_loss: _Optional[_Union[HingeLoss, _Mapping]] = ..., contrastive_loss: _Optional[_Union[ContrastiveLoss, _Mapping]] = ..., gaussian_kl_loss: _Optional[_Union[Plain, _Mapping]] = ..., wasserstein_loss: _Optional[_Union[WassersteinLoss, _Mapping]] = ..., sparsity_loss: _Optional[_Union[SparsityLoss, _Mapping]] = ..., custom_loss: _Optional[_Union[Custom, _Mapping]] = ..., accuracy: _Optional[_Union[Accuracy, _Mapping]] = ..., binary_accuracy: _Optional[_Union[BinaryAccuracy, _Mapping]] = ..., mean_average_precision: _Optional[_Union[Plain, _Mapping]] = ..., mean_iou: _Optional[_Union[MeanIou, _Mapping]] = ...) -> None: ...

class Plain(_message.Message):
    __slots__ = ()
    def __init__(self) -> None: ...

class Custom(_message.Message):
    __slots__ = ("kind", "setting", "parameter")
    class Setting(_message.Message):
        __slots__ = ("name", "value")
        NAME_FIELD_NUMBER: _ClassVar[int]
        VALUE_FIELD_NUMBER: _ClassVar[int]
        name: str
        value: float
        def __init__(self, name: _Optional[str] = ..., value: _Optional[float] = ...) -> None: ...
    KIND_FIELD_NUMBER: _ClassVar[int]
    SETTING_FIELD_NUMBER: _ClassVar[int]
    PARAMETER_FIELD_NUMBER: _ClassVar[int]
    kind: str
    setting: _containers.RepeatedCompositeFieldContainer[Custom.Setting]
    parameter: _containers.RepeatedCompositeFieldContainer[Parameter]
    def __init__(self, kind: _Optional[str] = ..., setting: _Optional[_Iterable[_Union[Custom.Setting, _Mapping]]] = ..., parameter: _Optional[_Iterable[_Union[Parameter, _Mapping]]] = ...) -> None: ...

class Parameter(_message.Message):
    __slots__ = ("constant", "gaussian", "uniform", "xavier", "he", "lecun", "orthogonal", "simplex", "bilinear", "upsampling", "file", "checkpoint", "shared_with", "fan", "offset", "density", "transposed", "frozen", "rate_factor", "decay_factor", "solver", "name")
    class Fan(int, metaclass=_enum_type_wrapper.EnumTypeWrapper):
        __slots__ = ()
        IN: _ClassVar[Parameter.Fan]
        OUT: _ClassVar[Parameter.Fan]
        MEAN: _ClassVar[Parameter.Fan]
    IN: Parameter.Fan
    OUT: Parameter.Fan
    MEAN: Parameter.Fan
    CONSTANT_FIELD_NUMBER: _ClassVar[int]
    GAUSSIAN_FIELD_NUMBER: _ClassVar[int]
    UNIFORM_FIELD_NUMBER: _ClassVar[int]
    XAVIER_FIELD_NUMBER: _ClassVar[int]
    HE_FIELD_NUMBER: _ClassVar[int]
    LECUN_FIELD_NUMBER: _ClassVar[int]
    ORTHOGONAL_FIELD_NUMBER: _ClassVar[int]
    SIMPLEX_FIELD_NUMBER: _ClassVar[int]
    BILINEAR_FIELD_NUMBER: _ClassVar[int]
    UPSAMPLING_FIELD_NUMBER: _ClassVar[int]
    FILE_FIELD_NUMBER: _ClassVar[int]
    CHECKPOINT_FIELD_NUMBER: _ClassVar[int]
    SHARED_WITH_FIELD_NUMBER: _ClassVar[int]
    FAN_FIELD_NUMBER: _ClassVar[int]
    OFFSET_FIELD_NUMBER: _ClassVar[int]
    DENSITY_FIELD_NUMBER: _ClassVar[int]
    TRANSPOSED_FIELD_NUMBER: _ClassVar[int]
    FROZEN_FIELD_NUMBER: _ClassVar[int]
    RATE_FACTOR_FIELD_NUMBER: _ClassVar[int]
    DECAY_FACTOR_FIELD_NUMBER: _ClassVar[int]
    SOLVER_FIELD_NUMBER: _ClassVar[int]
    NAME_FIELD_NUMBER: _ClassVar[int]
    constant: float
    gaussian: float
    uniform: float
    xavier: float
    he: float
    lecun: float
    orthogonal: float
    simplex: float
    bilinear: float
    upsampling: float
    file: str
    checkpoint: str
    shared_with: str
    fan: Parameter.Fan
    offset: float
    density: float
    transposed: bool
    frozen: bool
    rate_factor: float
    decay_factor: float
    solver: Solver
    name: str
    def __init__(self, constant: _Optional[float] = ..., gaussian: _Optional[float] = ..., uniform: _Optional[float] = ..., xavier: _Optional[float] = ..., he: _Optional[float] = ..., lecun: _Optional[float] = ..., orthogonal: _Optional[float] = ..., simplex: _Optional[float] = ..., bilinear: _Optional[float] = ..., upsampling: _Optional[float] = ..., file: _Optional[str] = ..., checkpoint: _Optional[str] = ..., shared_with: _Optional[str] = ..., fan: _Optional[_Union[Parameter.Fan, str]] = ..., offset: _Optional[float] = ..., density: _Optional[float] = ..., transposed: _Optional[bool] = ..., frozen: _Optional[bool] = ..., rate_factor: _Optional[float] = ..., decay_factor: _Optional[float] = ..., solver: _Optional[_Union[Solver, _Mapping]] = ..., name: _Optional[str] = ...) -> None: ...

class Dense(_message.Message):
    __slots__ = ("units", "weight", "bias", "use_bias", "last_axis")
    UNITS_FIELD_NUMBER: _ClassVar[int]
    WEIGHT_FIELD_NUMBER: _ClassVar[int]
    BIAS_FIELD_NUMBER: _ClassVar[int]
    USE_BIAS_FIELD_NUMBER: _ClassVar[int]
    LAST_AXIS_FIELD_NUMBER: _ClassVar[int]
    units: int
    weight: Parameter
    bias: Parameter
    use_bias: bool
    last_axis: bool
    def __init__(self, units: _Optional[int] = ..., weight: _Optional[_Union[Parameter, _Mapping]] = ..., bias: _Optional[_Union[Parameter, _Mapping]] = ..., use_bias: _Optional[bool] = ..., last_axis: _Optional[bool] = ...) -> None: ...

class Conv(_message.Message):
    __slots__ = ("filters", "kernel", "stride", "pad", "padding", "dilation", "groups", "weight", "bias", "use_bias", "transposed", "output_pad", "algorithm")
    class Padding(int, metaclass=_enum_type_wrapper.EnumTypeWrapper):
        __slots__ = ()
        VALID: _ClassVar[Conv.Padding]
        SAME: _ClassVar[Conv.Padding]
        FULL: _ClassVar[Conv.Padding]
    VALID: Conv.Padding
    SAME: Conv.Padding
    FULL: Conv.Padding
    class Algorithm(int, metaclass=_enum_type_wrapper.EnumTypeWrapper):
        __slots__ = ()
        AUTO: _ClassVar[Conv.Algorithm]
        CUDNN: _ClassVar[Conv.Algorithm]
        GEMM: _ClassVar[Conv.Algorithm]
        FFT: _ClassVar[Conv.Algorithm]
    AUTO: Conv.Algorithm
    CUDNN: Conv.Algorithm
    GEMM: Conv.Algorithm
    FFT: Conv.Algorithm
    FILTERS_FIELD_NUMBER: _ClassVar[int]
    KERNEL_FIELD_NUMBER: _ClassVar[int]
    STRIDE_FIELD_NUMBER: _ClassVar[int]
    PAD_FIELD_NUMBER: _ClassVar[int]
    PADDING_FIELD_NUMBER: _ClassVar[int]
    DILATION_FIELD_NUMBER: _ClassVar[int]
    GROUPS_FIELD_NUMBER: _ClassVar[int]
    WEIGHT_FIELD_NUMBER: _ClassVar[int]
    BIAS_FIELD_NUMBER: _ClassVar[int]
    USE_BIAS_FIELD_NUMBER: _ClassVar[int]
    TRANSPOSED_FIELD_NUMBER: _ClassVar[int]
    OUTPUT_PAD_FIELD_NUMBER: _ClassVar[int]
    ALGORITHM_FIELD_NUMBER: _ClassVar[int]
    filters: int
    kernel: _containers.RepeatedScalarFieldContainer[int]
    stride: _containers.RepeatedScalarFieldContainer[int]
    pad: _containers.RepeatedScalarFieldContainer[int]
    padding: Conv.Padding
    dilation: _containers.RepeatedScalarFieldContainer[int]
    groups: int
    weight: Parameter
    bias: Parameter
    use_bias: bool
    transposed: bool
    output_pad: _containers.RepeatedScalarFieldContainer[int]
    algorithm: Conv.Algorithm
    def __init__(self, filters: _Optional[int] = ..., kernel: _Optional[_Iterable[int]] = ..., stride: _Optional[_Iterable[int]] = ..., pad: _Optional[_Iterable[int]] = ..., padding: _Optional[_Union[Conv.Padding, str]] = ..., dilation: _Optional[_Iterable[int]] = ..., groups: _Optional[int] = ..., weight: _Optional[_Union[Parameter, _Mapping]] = ..., bias: _Optional[_Union[Parameter, _Mapping]] = ..., use_bias: _Optional[bool] = ..., transposed: _Optional[bool] = ..., output_pad: _Optional[_Iterable[int]] = ..., algorithm: _Optional[_Union[Conv.Algorithm, str]] = ...) -> None: ...

class Pool(_message.Message):
    __slots__ = ("method", "kernel", "stride", "pad", "round_up", "whole_image", "count_padding")
    class Method(int, metaclass=_enum_type_wrapper.EnumTypeWrapper):
        __slots__ = ()
        MAX: _ClassVar[Pool.Method]
        AVERAGE: _ClassVar[Pool.Method]
    MAX: Pool.Method
    AVERAGE: Pool.Method
    METHOD_FIELD_NUMBER: _ClassVar[int]
    KERNEL_FIELD_NUMBER: _ClassVar[int]
    STRIDE_FIELD_NUMBER: _ClassVar[int]
    PAD_FIELD_NUMBER: _ClassVar[int]
    ROUND_UP_FIELD_NUMBER: _ClassVar[int]
    WHOLE_IMAGE_FIELD_NUMBER: _ClassVar[int]
    COUNT_PADDING_FIELD_NUMBER: _ClassVar[int]
    method: Pool.Method
    kernel: _containers.RepeatedScalarFieldContainer[int]
    stride: _containers.RepeatedScalarFieldContainer[int]
    pad: _containers.RepeatedScalarFieldContainer[int]
    round_up: bool
    whole_image: bool
    count_padding: bool
    def __init__(self, method: _Optional[_Union[Pool.Method, str]] = ..., kernel: _Optional[_Iterable[int]] = ..., stride: _Optional[_Iterable[int]] = ..., pad: _Optional[_Iterable[int]] = ..., round_up: _Optional[bool] = ..., whole_image: _Optional[bool] = ..., count_padding: _Optional[bool] = ...) -> None: ...

class Embedding(_message.Message):
    __slots__ = ("count", "units", "weight")
    COUNT_FIELD_NUMBER: _ClassVar[int]
    UNITS_FIELD_NUMBER: _ClassVar[int]
    WEIGHT_FIELD_NUMBER: _ClassVar[int]
    count: int
    units: int
    weight: Parameter
    def __init__(self, count: _Optional[int] = ..., units: _Optional[int] = ..., weight: _Optional[_Union[Parameter, _Mapping]] = ...) -> None: ...

class LayerNorm(_message.Message):
    __slots__ = ("axis", "epsilon", "affine", "weight", "bias")
    AXIS_FIELD_NUMBER: _ClassVar[int]
    EPSILON_FIELD_NUMBER: _ClassVar[int]
    AFFINE_FIELD_NUMBER: _ClassVar[int]
    WEIGHT_FIELD_NUMBER: _ClassVar[int]
    BIAS_FIELD_NUMBER: _ClassVar[int]
    axis: int
    epsilon: float
    affine: bool
    weight: Parameter
    bias: Parameter
    def __init__(self, axis: _Optional[int] = ..., epsilon: _Optional[float] = ..., affine: _Optional[bool] = ..., weight: _Optional[_Union[Parameter, _Mapping]] = ..., bias: _Optional[_Union[Parameter, _Mapping]] = ...) -> None: ...

class ChannelPool(_message.Message):
    __slots__ = ("method", "kernel", "stride", "pad", "round_up")
    METHOD_FIELD_NUMBER: _ClassVar[int]
    KERNEL_FIELD_NUMBER: _ClassVar[int]
    STRIDE_FIELD_NUMBER: _ClassVar[int]
    PAD_FIELD_NUMBER: _ClassVar[int]
    ROUND_UP_FIELD_NUMBER: _ClassVar[int]
    method: Pool.Method
    kernel: int
    stride: int
    pad: int
    round_up: bool
    def __init__(self, method: _Optional[_Union[Pool.Method, str]] = ..., kernel: _Optional[int] = ..., stride: _Optional[int] = ..., pad: _Optional[int] = ..., round_up: _Optional[bool] = ...) -> None: ...

class Lrn(_message.Message):
    __slots__ = ("size", "alpha", "beta", "k", "within_channel")
    SIZE_FIELD_NUMBER: _ClassVar[int]
    ALPHA_FIELD_NUMBER: _ClassVar[int]
    BETA_FIELD_NUMBER: _ClassVar[int]
    K_FIELD_NUMBER: _ClassVar[int]
    WITHIN_CHANNEL_FIELD_NUMBER: _ClassVar[int]
    size: int
    alpha: float
    beta: float
    k: float
    within_channel: bool
    def __init__(self, size: _Optional[int] = ..., alpha: _Optional[float] = ..., beta: _Optional[float] = ..., k: _Optional[float] = ..., within_channel: _Optional[bool] = ...) -> None: ...

class BatchNorm(_message.Message):
    __slots__ = ("average_rate", "epsilon", "affine", "weight", "bias", "mean", "variance", "count")
    AVERAGE_RATE_FIELD_NUMBER: _ClassVar[int]
    EPSILON_FIELD_NUMBER: _ClassVar[int]
    AFFINE_FIELD_NUMBER: _ClassVar[int]
    WEIGHT_FIELD_NUMBER: _ClassVar[int]
    BIAS_FIELD_NUMBER: _ClassVar[int]
    MEAN_FIELD_NUMBER: _ClassVar[int]
    VARIANCE_FIELD_NUMBER: _ClassVar[int]
    COUNT_FIELD_NUMBER: _ClassVar[int]
    average_rate: float
    epsilon: float
    affine: bool
    weight: Parameter
    bias: Parameter
    mean: Parameter
    variance: Parameter
    count: Parameter
    def __init__(self, average_rate: _Optional[float] = ..., epsilon: _Optional[float] = ..., affine: _Optional[bool] = ..., weight: _Optional[_Union[Parameter, _Mapping]] = ..., bias: _Optional[_Union[Parameter, _Mapping]] = ..., mean: _Optional[_Union[Parameter, _Mapping]] = ..., variance: _Optional[_Union[Parameter, _Mapping]] = ..., count: _Optional[_Union[Parameter, _Mapping]] = ...) -> None: ...

class Scale(_message.Message):
    __slots__ = ("weight", "bias", "use_bias")
    WEIGHT_FIELD_NUMBER: _ClassVar[int]
    BIAS_FIELD_NUMBER: _ClassVar[int]
    USE_BIAS_FIELD_NUMBER: _ClassVar[int]
    weight: Parameter
    bias: Parameter
    use_bias: bool
    def __init__(self, weight: _Optional[_Union[Parameter, _Mapping]] = ..., bias: _Optional[_Union[Parameter, _Mapping]] = ..., use_bias: _Optional[bool] = ...) -> None: ...

class Bias(_message.Message):
    __slots__ = ("bias",)
    BIAS_FIELD_NUMBER: _ClassVar[int]
    bias: Parameter
    def __init__(self, bias: _Optional[_Union[Parameter, _Mapping]] = ...) -> None: ...

class Prelu(_message.Message):
    __slots__ = ("weight", "shared")
    WEIGHT_FIELD_NUMBER: _ClassVar[int]
    SHARED_FIELD_NUMBER: _ClassVar[int]
    weight: Parameter
    shared: bool
    def __init__(self, weight: _Optional[_Union[Parameter, _Mapping]] = ..., shared: _Optional[bool] = ...) -> None: ...

class ScaleGradient(_message.Message):
    __slots__ = ("factor",)
    FACTOR_FIELD_NUMBER: _ClassVar[int]
    factor: float
    def __init__(self, factor: _Optional[float] = ...) -> None: ...

class Dropout(_message.Message):
    __slots__ = ("rate",)
    RATE_FIELD_NUMBER: _ClassVar[int]
    rate: float
    def __init__(self, rate: _Optional[float] = ...) -> None: ...

class RandomMask(_message.Message):
    __slots__ = ("rate",)
    RATE_FIELD_NUMBER: _ClassVar[int]
    rate: float
    def __init__(self, rate: _Optional[float] = ...) -> None: ...

class GaussianNoise(_message.Message):
    __slots__ = ("deviation", "always")
    DEVIATION_FIELD_NUMBER: _ClassVar[int]
    ALWAYS_FIELD_NUMBER: _ClassVar[int]
    deviation: float
    always: bool
    def __init__(self, deviation: _Optional[float] = ..., always: _Optional[bool] = ...) -> None: ...

class Power(_message.Message):
    __slots__ = ("exponent", "scale", "shift")
    EXPONENT_FIELD_NUMBER: _ClassVar[int]
    SCALE_FIELD_NUMBER: _ClassVar[int]
    SHIFT_FIELD_NUMBER: _ClassVar[int]
    exponent: float
    scale: float
    shift: float
    def __init__(self, exponent: _Optional[float] = ..., scale: _Optional[float] = ..., shift: _Optional[float] = ...) -> None: ...

class Clip(_message.Message):
    __slots__ = ("min", "max")
    MIN_FIELD_NUMBER: _ClassVar[int]
    MAX_FIELD_NUMBER: _ClassVar[int]
    min: float
    max: float
    def __init__(self, min: _Optional[float] = ..., max: _Optional[float] = ...) -> None: ...

class Concat(_message.Message):
    __slots__ = ("axis",)
    AXIS_FIELD_NUMBER: _ClassVar[int]
    axis: int
    def __init__(self, axis: _Optional[int] = ...) -> None: ...

class Slice(_message.Message):
    __slots__ = ("axis", "start", "stop", "parts")
    AXIS_FIELD_NUMBER: _ClassVar[int]
    START_FIELD_NUMBER: _ClassVar[int]
    STOP_FIELD_NUMBER: _ClassVar[int]
    PARTS_FIELD_NUMBER: _ClassVar[int]
    axis: int
    start: int
    stop: int
    parts: int
    def __init__(self, axis: _Optional[int] = ..., start: _Optional[int] = ..., stop: _Optional[int] = ..., parts: _Optional[int] = ...) -> None: ...

class Crop(_message.Message):
    __slots__ = ("size", "offset", "pad", "random", "mirror")
    SIZE_FIELD_NUMBER: _ClassVar[int]
    OFFSET_FIELD_NUMBER: _ClassVar[int]
    PAD_FIELD_NUMBER: _ClassVar[int]
    RANDOM_FIELD_NUMBER: _ClassVar[int]
    MIRROR_FIELD_NUMBER: _ClassVar[int]
    size: _containers.RepeatedScalarFieldContainer[int]
    offset: _containers.RepeatedScalarFieldContainer[int]
    pad: int
    random: bool
    mirror: bool
    def __init__(self, size: _Optional[_Iterable[int]] = ..., offset: _Optional[_Iterable[int]] = ..., pad: _Optional[int] = ..., random: _Optional[bool] = ..., mirror: _Optional[bool] = ...) -> None: ...

class Pad(_message.Message):
    __slots__ = ("before", "after", "mode")
    class Mode(int, metaclass=_enum_type_wrapper.EnumTypeWrapper):
        __slots__ = ()
        ZEROS: _ClassVar[Pad.Mode]
        EDGE: _ClassVar[Pad.Mode]
        REFLECT: _ClassVar[Pad.Mode]
    ZEROS: Pad.Mode
    EDGE: Pad.Mode
    REFLECT: Pad.Mode
    BEFORE_FIELD_NUMBER: _ClassVar[int]
    AFTER_FIELD_NUMBER: _ClassVar[int]
    MODE_FIELD_NUMBER: _ClassVar[int]
    before: _containers.RepeatedScalarFieldContainer[int]
    after: _containers.RepeatedScalarFieldContainer[int]
    mode: Pad.Mode
    def __init__(self, before: _Optional[_Iterable[int]] = ..., after: _Optional[_Iterable[int]] = ..., mode: _Optional[_Union[Pad.Mode, str]] = ...) -> None: ...

class Upsample(_message.Message):
    __slots__ = ("factor", "size", "method", "align_corners")
    class Method(int, metaclass=_enum_type_wrapper.EnumTypeWrapper):
        __slots__ = ()
        NEAREST: _ClassVar[Upsample.Method]
        BILINEAR: _ClassVar[Upsample.Method]
    NEAREST: Upsample.Method
    BILINEAR: Upsample.Method
    FACTOR_FIELD_NUMBER: _ClassVar[int]
    SIZE_FIELD_NUMBER: _ClassVar[int]
    METHOD_FIELD_NUMBER: _ClassVar[int]
    ALIGN_CORNERS_FIELD_NUMBER: _ClassVar[int]
    factor: _containers.RepeatedScalarFieldContainer[int]
    size: _containers.RepeatedScalarFieldContainer[int]
    method: Upsample.Method
    align_corners: bool
    def __init__(self, factor: _Optional[_Iterable[int]] = ..., size: _Optional[_Iterable[int]] = ..., method: _Optional[_Union[Upsample.Method, str]] = ..., align_corners: _Optional[bool] = ...) -> None: ...

class Permute(_message.Message):
    __slots__ = ("order",)
    ORDER_FIELD_NUMBER: _ClassVar[int]
    order: _containers.RepeatedScalarFieldContainer[int]
    def __init__(self, order: _Optional[_Iterable[int]] = ...) -> None: ...

class Reshape(_message.Message):
    __slots__ = ("shape",)
    SHAPE_FIELD_NUMBER: _ClassVar[int]
    shape: _containers.RepeatedScalarFieldContainer[int]
    def __init__(self, shape: _Optional[_Iterable[int]] = ...) -> None: ...

class OneHot(_message.Message):
    __slots__ = ("classes", "ignore")
    CLASSES_FIELD_NUMBER: _ClassVar[int]
    IGNORE_FIELD_NUMBER: _ClassVar[int]
    classes: int
    ignore: int
    def __init__(self, classes: _Optional[int] = ..., ignore: _Optional[int] = ...) -> None: ...

class Softmax(_message.Message):
    __slots__ = ("axis", "log")
    AXIS_FIELD_NUMBER: _ClassVar[int]
    LOG_FIELD_NUMBER: _ClassVar[int]
    axis: int
    log: bool
    def __init__(self, axis: _Optional[int] = ..., log: _Optional[bool] = ...) -> None: ...

class SoftmaxLoss(_message.Message):
    __slots__ = ("class_weights", "labelled_only", "axis", "ignore", "reduction")
    class Reduction(int, metaclass=_enum_type_wrapper.EnumTypeWrapper):
        __slots__ = ()
        MEAN: _ClassVar[SoftmaxLoss.Reduction]
        SUM: _ClassVar[SoftmaxLoss.Reduction]
        MEAN_OF_ALL: _ClassVar[SoftmaxLoss.Reduction]
    MEAN: SoftmaxLoss.Reduction
    SUM: SoftmaxLoss.Reduction
    MEAN_OF_ALL: SoftmaxLoss.Reduction
    CLASS_WEIGHTS_FIELD_NUMBER: _ClassVar[int]
    LABELLED_ONLY_FIELD_NUMBER: _ClassVar[int]
    AXIS_FIELD_NUMBER: _ClassVar[int]
    IGNORE_FIELD_NUMBER: _ClassVar[int]
    REDUCTION_FIELD_NUMBER: _ClassVar[int]
    class_weights: _containers.RepeatedScalarFieldContainer[float]
    labelled_only: bool
    axis: int
    ignore: int
    reduction: SoftmaxLoss.Reduction
    def __init__(self, class_weights: _Optional[_Iterable[float]] = ..., labelled_only: _Optional[bool] = ..., axis: _Optional[int] = ..., ignore: _Optional[int] = ..., reduction: _Optional[_Union[SoftmaxLoss.Reduction, str]] = ...) -> None: ...

class MultinomialLoss(_message.Message):
    __slots__ = ("class_weights",)
    CLASS_WEIGHTS_FIELD_NUMBER: _ClassVar[int]
    class_weights: _containers.RepeatedScalarFieldContainer[float]
    def __init__(self, class_weights: _Optional[_Iterable[float]] = ...) -> None: ...

class SquaredLoss(_message.Message):
    __slots__ = ()
    def __init__(self) -> None: ...

class BinaryCrossEntropyLoss(_message.Message):
    __slots__ = ("probabilities", "mean")
    PROBABILITIES_FIELD_NUMBER: _ClassVar[int]
    MEAN_FIELD_NUMBER: _ClassVar[int]
    probabilities: bool
    mean: bool
    def __init__(self, probabilities: _Optional[bool] = ..., mean: _Optional[bool] = ...) -> None: ...

class HingeLoss(_message.Message):
    __slots__ = ("margin", "squared")
    MARGIN_FIELD_NUMBER: _ClassVar[int]
    SQUARED_FIELD_NUMBER: _ClassVar[int]
    margin: float
    squared: bool
    def __init__(self, margin: _Optional[float] = ..., squared: _Optional[bool] = ...) -> None: ...

class ContrastiveLoss(_message.Message):
    __slots__ = ("margin", "margin_of_square")
    MARGIN_FIELD_NUMBER: _ClassVar[int]
    MARGIN_OF_SQUARE_FIELD_NUMBER: _ClassVar[int]
    margin: float
    margin_of_square: bool
    def __init__(self, margin: _Optional[float] = ..., margin_of_square: _Optional[bool] = ...) -> None: ...

class WassersteinLoss(_message.Message):
    __slots__ = ("cost", "smoothing", "iterations")
    COST_FIELD_NUMBER: _ClassVar[int]
    SMOOTHING_FIELD_NUMBER: _ClassVar[int]
    ITERATIONS_FIELD_NUMBER: _ClassVar[int]
    cost: Parameter
    smoothing: float
    iterations: int
    def __init__(self, cost: _Optional[_Union[Parameter, _Mapping]] = ..., smoothing: _Optional[float] = ..., iterations: _Optional[int] = ...) -> None: ...

class SparsityLoss(_message.Message):
    __slots__ = ("target", "average_rate", "mean")
    TARGET_FIELD_NUMBER: _ClassVar[int]
    AVERAGE_RATE_FIELD_NUMBER: _ClassVar[int]
    MEAN_FIELD_NUMBER: _ClassVar[int]
    target: float
    average_rate: float
    mean: Parameter
    def __init__(self, target: _Optional[float] = ..., average_rate: _Optional[float] = ..., mean: _Optional[_Union[Parameter, _Mapping]] = ...) -> None: ...

class Accuracy(_message.Message):
    __slots__ = ("top_k", "labelled_only", "axis", "ignore")
    TOP_K_FIELD_NUMBER: _ClassVar[int]
    LABELLED_ONLY_FIELD_NUMBER: _ClassVar[int]
    AXIS_FIELD_NUMBER: _ClassVar[int]
    IGNORE_FIELD_NUMBER: _ClassVar[int]
    top_k: int
    labelled_only: bool
    axis: int
    ignore: int
    def __init__(self, top_k: _Optional[int] = ..., labelled_only: _Optional[bool] = ..., axis: _Optional[int] = ..., ignore: _Optional[int] = ...) -> None: ...

class MeanIou(_message.Message):
    __slots__ = ("axis", "ignore")
    AXIS_FIELD_NUMBER: _ClassVar[int]
    IGNORE_FIELD_NUMBER: _ClassVar[int]
    axis: int
    ignore: int
    def __init__(self, axis: _Optional[int] = ..., ignore: _Optional[int] = ...) -> None: ...

class BinaryAccuracy(_message.Message):
    __slots__ = ("threshold",)
    THRESHOLD_FIELD_NUMBER: _ClassVar[int]
    threshold: float
    def __init__(self, threshold: _Optional[float] = ...) -> None: ...

class Units(_message.Message):
    __slots__ = ("name", "type", "categories", "deviation", "learn_deviation", "words", "weight", "visible_bias", "up_factor", "down_factor")
    class Type(int, metaclass=_enum_type_wrapper.EnumTypeWrapper):
        __slots__ = ()
        BINARY: _ClassVar[Units.Type]
        SPIN: _ClassVar[Units.Type]
        GAUSSIAN: _ClassVar[Units.Type]
        RECTIFIED: _ClassVar[Units.Type]
        CATEGORICAL: _ClassVar[Units.Type]
        REPLICATED_SOFTMAX: _ClassVar[Units.Type]
        NOISY_RELU: _ClassVar[Units.Type]
        DRELU: _ClassVar[Units.Type]
    BINARY: Units.Type
    SPIN: Units.Type
    GAUSSIAN: Units.Type
    RECTIFIED: Units.Type
    CATEGORICAL: Units.Type
    REPLICATED_SOFTMAX: Units.Type
    NOISY_RELU: Units.Type
    DRELU: Units.Type
    NAME_FIELD_NUMBER: _ClassVar[int]
    TYPE_FIELD_NUMBER: _ClassVar[int]
    CATEGORIES_FIELD_NUMBER: _ClassVar[int]
    DEVIATION_FIELD_NUMBER: _ClassVar[int]
    LEARN_DEVIATION_FIELD_NUMBER: _ClassVar[int]
    WORDS_FIELD_NUMBER: _ClassVar[int]
    WEIGHT_FIELD_NUMBER: _ClassVar[int]
    VISIBLE_BIAS_FIELD_NUMBER: _ClassVar[int]
    UP_FACTOR_FIELD_NUMBER: _ClassVar[int]
    DOWN_FACTOR_FIELD_NUMBER: _ClassVar[int]
    name: str
    type: Units.Type
    categories: int
    deviation: float
    learn_deviation: bool
    words: int
    weight: Parameter
    visible_bias: Parameter
    up_factor: float
    down_factor: float
    def __init__(self, name: _Optional[str] = ..., type: _Optional[_Union[Units.Type, str]] = ..., categories: _Optional[int] = ..., deviation: _Optional[float] = ..., learn_deviation: _Optional[bool] = ..., words: _Optional[int] = ..., weight: _Optional[_Union[Parameter, _Mapping]] = ..., visible_bias: _Optional[_Union[Parameter, _Mapping]] = ..., up_factor: _Optional[float] = ..., down_factor: _Optional[float] = ...) -> None: ...

class Rbm(_message.Message):
    __slots__ = ("units", "weight", "bias", "visible_bias", "up_factor", "down_factor", "hidden", "visible", "log_deviation", "word_bias", "log_scale", "skew", "gap")
    UNITS_FIELD_NUMBER: _ClassVar[int]
    WEIGHT_FIELD_NUMBER: _ClassVar[int]
    BIAS_FIELD_NUMBER: _ClassVar[int]
    VISIBLE_BIAS_FIELD_NUMBER: _ClassVar[int]
    UP_FACTOR_FIELD_NUMBER: _ClassVar[int]
    DOWN_FACTOR_FIELD_NUMBER: _ClassVar[int]
    HIDDEN_FIELD_NUMBER: _ClassVar[int]
    VISIBLE_FIELD_NUMBER: _ClassVar[int]
    LOG_DEVIATION_FIELD_NUMBER: _ClassVar[int]
    WORD_BIAS_FIELD_NUMBER: _ClassVar[int]
    LOG_SCALE_FIELD_NUMBER: _ClassVar[int]
    SKEW_FIELD_NUMBER: _ClassVar[int]
    GAP_FIELD_NUMBER: _ClassVar[int]
    units: int
    weight: Parameter
    bias: Parameter
    visible_bias: Parameter
    up_factor: float
    down_factor: float
    hidden: Units
    visible: _containers.RepeatedCompositeFieldContainer[Units]
    log_deviation: Parameter
    word_bias: Parameter
    log_scale: Parameter
    skew: Parameter
    gap: Parameter
    def __init__(self, units: _Optional[int] = ..., weight: _Optional[_Union[Parameter, _Mapping]] = ..., bias: _Optional[_Union[Parameter, _Mapping]] = ..., visible_bias: _Optional[_Union[Parameter, _Mapping]] = ..., up_factor: _Optional[float] = ..., down_factor: _Optional[float] = ..., hidden: _Optional[_Union[Units, _Mapping]] = ..., visible: _Optional[_Iterable[_Union[Units, _Mapping]]] = ..., log_deviation: _Optional[_Union[Parameter, _Mapping]] = ..., word_bias: _Optional[_Union[Parameter, _Mapping]] = ..., log_scale: _Optional[_Union[Parameter, _Mapping]] = ..., skew: _Optional[_Union[Parameter, _Mapping]] = ..., gap: _Optional[_Union[Parameter, _Mapping]] = ...) -> None: ...

class Dbm(_message.Message):
    __slots__ = ("mean_field_steps", "dropout", "infer", "order")
    class Drop(_message.Message):
        __slots__ = ("name", "rate")
        NAME_FIELD_NUMBER: _ClassVar[int]
        RATE_FIELD_NUMBER: _ClassVar[int]
        name: str
        rate: float
        def __init__(self, name: _Optional[str] = ..., rate: _Optional[float] = ...) -> None: ...
    MEAN_FIELD_STEPS_FIELD_NUMBER: _ClassVar[int]
    DROPOUT_FIELD_NUMBER: _ClassVar[int]
    INFER_FIELD_NUMBER: _ClassVar[int]
    ORDER_FIELD_NUMBER: _ClassVar[int]
    mean_field_steps: int
    dropout: _containers.RepeatedCompositeFieldContainer[Dbm.Drop]
    infer: _containers.RepeatedScalarFieldContainer[str]
    order: _containers.RepeatedScalarFieldContainer[str]
    def __init__(self, mean_field_steps: _Optional[int] = ..., dropout: _Optional[_Iterable[_Union[Dbm.Drop, _Mapping]]] = ..., infer: _Optional[_Iterable[str]] = ..., order: _Optional[_Iterable[str]] = ...) -> None: ...

class Solver(_message.Message):
    __slots__ = ("steps", "epochs", "batch_size", "micro_batch", "accumulate", "shuffle", "whole_batches", "method", "formulas", "learning_rate", "momentum", "beta2", "epsilon", "schedule", "final_learning_rate", "gamma", "power", "step_size", "milestones", "plateau_patience", "warmup_steps", "learn_from", "momentum_schedule", "weight_decay", "l1_decay", "l1_from", "l1_squared_decay", "total_weight_decay", "max_norm", "clip_value", "clip_norm", "sampler", "report_every", "validate_every", "test_every", "stop_patience")
    class Method(int, metaclass=_enum_type_wrapper.EnumTypeWrapper):
        __slots__ = ()
        SGD: _ClassVar[Solver.Method]
        ADAM: _ClassVar[Solver.Method]
        NESTEROV: _ClassVar[Solver.Method]
        ADAGRAD: _ClassVar[Solver.Method]
        RMSPROP: _ClassVar[Solver.Method]
        ADADELTA: _ClassVar[Solver.Method]
        ADAMW: _ClassVar[Solver.Method]
    SGD: Solver.Method
    ADAM: Solver.Method
    NESTEROV: Solver.Method
    ADAGRAD: Solver.Method
    RMSPROP: Solver.Method
    ADADELTA: Solver.Method
    ADAMW: Solver.Method
    class Formulas(int, metaclass=_enum_type_wrapper.EnumTypeWrapper):
        __slots__ = ()
        PYTORCH: _ClassVar[Solver.Formulas]
        CAFFE: _ClassVar[Solver.Formulas]
    PYTORCH: Solver.Formulas
    CAFFE: Solver.Formulas
    class Schedule(int, metaclass=_enum_type_wrapper.EnumTypeWrapper):
        __slots__ = ()
        CONSTANT: _ClassVar[Solver.Schedule]
        LINEAR: _ClassVar[Solver.Schedule]
        COSINE: _ClassVar[Solver.Schedule]
        POLYNOMIAL: _ClassVar[Solver.Schedule]
        STEP: _ClassVar[Solver.Schedule]
        MULTISTEP: _ClassVar[Solver.Schedule]
        EXPONENTIAL: _ClassVar[Solver.Schedule]
        INVERSE: _ClassVar[Solver.Schedule]
        PLATEAU: _ClassVar[Solver.Schedule]
        SIGMOID: _ClassVar[Solver.Schedule]
    CONSTANT: Solver.Schedule
    LINEAR: Solver.Schedule
    COSINE: Solver.Schedule
    POLYNOMIAL: Solver.Schedule
    STEP: Solver.Schedule
    MULTISTEP: Solver.Schedule
    EXPONENTIAL: Solver.Schedule
    INVERSE: Solver.Schedule
    PLATEAU: Solver.Schedule
    SIGMOID: Solver.Schedule
    STEPS_FIELD_NUMBER: _ClassVar[int]
    EPOCHS_FIELD_NUMBER: _ClassVar[int]
    BATCH_SIZE_FIELD_NUMBER: _ClassVar[int]
    MICRO_BATCH_FIELD_NUMBER: _ClassVar[int]
    ACCUMULATE_FIELD_NUMBER: _ClassVar[int]
    SHUFFLE_FIELD_NUMBER: _ClassVar[int]
    WHOLE_BATCHES_FIELD_NUMBER: _ClassVar[int]
    METHOD_FIELD_NUMBER: _ClassVar[int]
    FORMULAS_FIELD_NUMBER: _ClassVar[int]
    LEARNING_RATE_FIELD_NUMBER: _ClassVar[int]
    MOMENTUM_FIELD_NUMBER: _ClassVar[int]
    BETA2_FIELD_NUMBER: _ClassVar[int]
    EPSILON_FIELD_NUMBER: _ClassVar[int]
    SCHEDULE_FIELD_NUMBER: _ClassVar[int]
    FINAL_LEARNING_RATE_FIELD_NUMBER: _ClassVar[int]
    GAMMA_FIELD_NUMBER: _ClassVar[int]
    POWER_FIELD_NUMBER: _ClassVar[int]
    STEP_SIZE_FIELD_NUMBER: _ClassVar[int]
    MILESTONES_FIELD_NUMBER: _ClassVar[int]
    PLATEAU_PATIENCE_FIELD_NUMBER: _ClassVar[int]
    WARMUP_STEPS_FIELD_NUMBER: _ClassVar[int]
    LEARN_FROM_FIELD_NUMBER: _ClassVar[int]
    MOMENTUM_SCHEDULE_FIELD_NUMBER: _ClassVar[int]
    WEIGHT_DECAY_FIELD_NUMBER: _ClassVar[int]
    L1_DECAY_FIELD_NUMBER: _ClassVar[int]
    L1_FROM_FIELD_NUMBER: _ClassVar[int]
    L1_SQUARED_DECAY_FIELD_NUMBER: _ClassVar[int]
    TOTAL_WEIGHT_DECAY_FIELD_NUMBER: _ClassVar[int]
    MAX_NORM_FIELD_NUMBER: _ClassVar[int]
    CLIP_VALUE_FIELD_NUMBER: _ClassVar[int]
    CLIP_NORM_FIELD_NUMBER: _ClassVar[int]
    SAMPLER_FIELD_NUMBER: _ClassVar[int]
    REPORT_EVERY_FIELD_NUMBER: _ClassVar[int]
    VALIDATE_EVERY_FIELD_NUMBER: _ClassVar[int]
    TEST_EVERY_FIELD_NUMBER: _ClassVar[int]
    STOP_PATIENCE_FIELD_NUMBER: _ClassVar[int]
    steps: int
    epochs: float
    batch_size: int
    micro_batch: int
    accumulate: int
    shuffle: bool
    whole_batches: bool
    method: Solver.Method
    formulas: Solver.Formulas
    learning_rate: float
    momentum: float
    beta2: float
    epsilon: float
    schedule: Solver.Schedule
    final_learning_rate: float
    gamma: float
    power: float
    step_size: int
    milestones: _containers.RepeatedScalarFieldContainer[int]
    plateau_patience: int
    warmup_steps: int
    learn_from: int
    momentum_schedule: MomentumSchedule
    weight_decay: float
    l1_decay: float
    l1_from: int
    l1_squared_decay: float
    total_weight_decay: float
    max_norm: float
    clip_value: float
    clip_norm: float
    sampler: Sampler
    report_every: int
    validate_every: int
    test_every: int
    stop_patience: int
    def __init__(self, steps: _Optional[int] = ..., epochs: _Optional[float] = ..., batch_size: _Optional[int] = ..., micro_batch: _Optional[int] = ..., accumulate: _Optional[int] = ..., shuffle: _Optional[bool] = ..., whole_batches: _Optional[bool] = ..., method: _Optional[_Union[Solver.Method, str]] = ..., formulas: _Optional[_Union[Solver.Formulas, str]] = ..., learning_rate: _Optional[float] = ..., momentum: _Optional[float] = ..., beta2: _Optional[float] = ..., epsilon: _Optional[float] = ..., schedule: _Optional[_Union[Solver.Schedule, str]] = ..., final_learning_rate: _Optional[float] = ..., gamma: _Optional[float] = ..., power: _Optional[float] = ..., step_size: _Optional[int] = ..., milestones: _Optional[_Iterable[int]] = ..., plateau_patience: _Optional[int] = ..., warmup_steps: _Optional[int] = ..., learn_from: _Optional[int] = ..., momentum_schedule: _Optional[_Union[MomentumSchedule, _Mapping]] = ..., weight_decay: _Optional[float] = ..., l1_decay: _Optional[float] = ..., l1_from: _Optional[int] = ..., l1_squared_decay: _Optional[float] = ..., total_weight_decay: _Optional[float] = ..., max_norm: _Optional[float] = ..., clip_value: _Optional[float] = ..., clip_norm: _Optional[float] = ..., sampler: _Optional[_Union[Sampler, _Mapping]] = ..., report_every: _Optional[int] = ..., validate_every: _Optional[int] = ..., test_every: _Optional[int] = ..., stop_patience: _Optional[int] = ...) -> None: ...

class MomentumSchedule(_message.Message):
    __slots__ = ("curve", "final", "steps")
    class Curve(int, metaclass=_enum_type_wrapper.EnumTypeWrapper):
        __slots__ = ()
        LINEAR: _ClassVar[MomentumSchedule.Curve]
        STEP: _ClassVar[MomentumSchedule.Curve]
        EXPONENTIAL: _ClassVar[MomentumSchedule.Curve]
    LINEAR: MomentumSchedule.Curve
    STEP: MomentumSchedule.Curve
    EXPONENTIAL: MomentumSchedule.Curve
    CURVE_FIELD_NUMBER: _ClassVar[int]
    FINAL_FIELD_NUMBER: _ClassVar[int]
    STEPS_FIELD_NUMBER: _ClassVar[int]
    curve: MomentumSchedule.Curve
    final: float
    steps: int
    def __init__(self, curve: _Optional[_Union[MomentumSchedule.Curve, str]] = ..., final: _Optional[float] = ..., steps: _Optional[int] = ...) -> None: ...

class Sampler(_message.Message):
    __slots__ = ("method", "gibbs_steps", "final_gibbs_steps", "rise_every", "rise_after", "chains", "temperatures", "least_beta", "rungs", "mean_field_steps", "sample_inputs", "centred", "centring_rate", "sparsity", "turn")
    class Method(int, metaclass=_enum_type_wrapper.EnumTypeWrapper):
        __slots__ = ()
        CD: _ClassVar[Sampler.Method]
        PCD: _ClassVar[Sampler.Method]
        PT: _ClassVar[Sampler.Method]
        TRAJECTORY: _ClassVar[Sampler.Method]
    CD: Sampler.Method
    PCD: Sampler.Method
    PT: Sampler.Method
    TRAJECTORY: Sampler.Method
    class Turn(_message.Message):
        __slots__ = ("name", "sample", "sample_from")
        NAME_FIELD_NUMBER: _ClassVar[int]
        SAMPLE_FIELD_NUMBER: _ClassVar[int]
        SAMPLE_FROM_FIELD_NUMBER: _ClassVar[int]
        name: str
        sample: bool
        sample_from: int
        def __init__(self, name: _Optional[str] = ..., sample: _Optional[bool] = ..., sample_from: _Optional[int] = ...) -> None: ...
    METHOD_FIELD_NUMBER: _ClassVar[int]
    GIBBS_STEPS_FIELD_NUMBER: _ClassVar[int]
    FINAL_GIBBS_STEPS_FIELD_NUMBER: _ClassVar[int]
    RISE_EVERY_FIELD_NUMBER: _ClassVar[int]
    RISE_AFTER_FIELD_NUMBER: _ClassVar[int]
    CHAINS_FIELD_NUMBER: _ClassVar[int]
    TEMPERATURES_FIELD_NUMBER: _ClassVar[int]
    LEAST_BETA_FIELD_NUMBER: _ClassVar[int]
    RUNGS_FIELD_NUMBER: _ClassVar[int]
    MEAN_FIELD_STEPS_FIELD_NUMBER: _ClassVar[int]
    SAMPLE_INPUTS_FIELD_NUMBER: _ClassVar[int]
    CENTRED_FIELD_NUMBER: _ClassVar[int]
    CENTRING_RATE_FIELD_NUMBER: _ClassVar[int]
    SPARSITY_FIELD_NUMBER: _ClassVar[int]
    TURN_FIELD_NUMBER: _ClassVar[int]
    method: Sampler.Method
    gibbs_steps: int
    final_gibbs_steps: int
    rise_every: int
    rise_after: int
    chains: int
    temperatures: int
    least_beta: float
    rungs: int
    mean_field_steps: int
    sample_inputs: bool
    centred: bool
    centring_rate: float
    sparsity: _containers.RepeatedCompositeFieldContainer[Sparsity]
    turn: _containers.RepeatedCompositeFieldContainer[Sampler.Turn]
    def __init__(self, method: _Optional[_Union[Sampler.Method, str]] = ..., gibbs_steps: _Optional[int] = ..., final_gibbs_steps: _Optional[int] = ..., rise_every: _Optional[int] = ..., rise_after: _Optional[int] = ..., chains: _Optional[int] = ..., temperatures: _Optional[int] = ..., least_beta: _Optional[float] = ..., rungs: _Optional[int] = ..., mean_field_steps: _Optional[int] = ..., sample_inputs: _Optional[bool] = ..., centred: _Optional[bool] = ..., centring_rate: _Optional[float] = ..., sparsity: _Optional[_Iterable[_Union[Sparsity, _Mapping]]] = ..., turn: _Optional[_Iterable[_Union[Sampler.Turn, _Mapping]]] = ...) -> None: ...

class Sparsity(_message.Message):
    __slots__ = ("name", "target", "cost", "average_rate")
    NAME_FIELD_NUMBER: _ClassVar[int]
    TARGET_FIELD_NUMBER: _ClassVar[int]
    COST_FIELD_NUMBER: _ClassVar[int]
    AVERAGE_RATE_FIELD_NUMBER: _ClassVar[int]
    name: str
    target: float
    cost: float
    average_rate: float
    def __init__(self, name: _Optional[str] = ..., target: _Optional[float] = ..., cost: _Optional[float] = ..., average_rate: _Optional[float] = ...) -> None: ...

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
    __slots__ = ("every", "keep", "minutes")
    EVERY_FIELD_NUMBER: _ClassVar[int]
    KEEP_FIELD_NUMBER: _ClassVar[int]
    MINUTES_FIELD_NUMBER: _ClassVar[int]
    every: int
    keep: int
    minutes: float
    def __init__(self, every: _Optional[int] = ..., keep: _Optional[int] = ..., minutes: _Optional[float] = ...) -> None: ...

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
