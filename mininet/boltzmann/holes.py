"""Marks the cells of a machine's inputs that its data lacks."""

from dataclasses import replace

from mininet.boltzmann.machine import Group, any_known
from mininet.boltzmann.units import Categorical, words_in
from mininet.compiler import Value, ops
from mininet.layers.scope import Scope
from mininet.schema import pb
from mininet.schema.data_blocks import has_holes


def with_known_cells(scope: Scope, group: Group) -> Group:
    """Add to a visible group what is known of it. Its data becomes zero at the other cells."""
    assert group.data
    if group.lower:  # a row that tells the rbm below nothing lacks this whole group
        below = [group.lower.groups[i] for i in group.lower.visible]
        if not all(x.known for x in below):
            return group
        known, omits = any_known(group.lower.known.values()), all(x.omits for x in below)
    elif has_holes(data := scope.graph.data.get(group.name, pb.Data())):
        # Without rows to read, as when shapes are checked, every cell counts as known.
        given = scope.batch.known.get(group.name)
        given = given or ops.constant(1, scope.dtype, (group.data.shape[0], 1), rows=True)
        known, omits = 1 - by_site(group, 1 - given), data.missing == pb.Data.OMIT
    else:
        return group
    if group.usual_words:
        known = any_known([known])
        words = words_in(group.data * known) + group.usual_words * (1 - known) * (not omits)
        group = replace(group, units=group.units.with_operands(words))
    return replace(group, data=group.data and group.data * known, known=known, omits=omits)


def by_site(group: Group, mask: Value) -> Value:
    """Flatten a mask of missing cells. A categorical site is missing whole or not at all."""
    mask, rows = ops.flatten(mask), mask.shape[0]
    if mask.shape[1] > 1 and isinstance(group.units, Categorical):
        width = group.units.categories
        sites = group.bias.size // width
        marks = ops.reduce("sum", ops.reshape(mask, (rows, sites, mask.shape[1] // sites)), 2, 3)
        each = ops.constant(0, mask.dtype, (rows, sites, width), rows=True)
        mask = ops.flatten(ops.apply("less", each, ops.reshape(marks, (rows, sites, 1))))
    return mask
