"""The model file: its schema, and reading, changing and checking one."""

from mininet.schema import mininet_pb2 as pb
from mininet.schema.data_blocks import check_data_blocks, letters
from mininet.schema.fields import FieldPath, merged_for, path_fields, rule_of
from mininet.schema.graph import LayerGraph, is_loss, is_machine, is_metric, kind_of, owner
from mininet.schema.overrides import add_block, set_field, set_in_every_stage
from mininet.schema.solver import OWN_FIELDS, setting, solver_problems
from mininet.schema.spec import MAX_MODEL_BYTES, Spec, parse_spec, safe_name, split_array_name
from mininet.schema.stages import NO_OBJECTIVE, SPLITS, Stage, overridden, resolve_stages
from mininet.schema.validate import validate_fields
