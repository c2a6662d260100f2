"""Translates Caffe's solvers and nets to mininet models."""

from pathlib import Path

from mininet.errors import shown
from mininet.formats.blocks import Block
from mininet.formats.caffe import phases, solver
from mininet.formats.caffe.net import has_inputs, read_file, translate_net
from mininet.formats.caffe.source import Net
from mininet.formats.caffe.weights import caffemodel
from mininet.formats.draft import Draft
from mininet.formats.translation import Paths, Translation
from mininet.schema import safe_name

# Fields that change what Caffe shows, where it writes or how it computes, but not the numbers.
_HARMLESS = {
    *("solver_mode", "device_id", "layer_wise_reduce", "engine", "force_nd_im2col", "prefetch"),
    *("snapshot_prefix", "snapshot_format", "snapshot_diff", "snapshot_after_train"),
    *("debug_info", "average_loss", "test_compute_loss", "test_initialization"),
    *("stable_prod_grad", "force_backward"),
}


def from_net(path: Path, paths: Paths) -> Translation:
    """Translate a net without a solver, in each phase (TRAIN, TEST) that has inputs."""
    root = read_file("NetParameter", path)
    states = [phases.state(root, phase) for phase in ("TRAIN", "TEST")]
    states = [state for state in states if has_inputs(root, state)] or states[:1]
    first, *others = (translate_net(root, state, paths) for state in states)
    draft = phases.merged(first, others)
    draft.model.solver.steps = 0
    return _finished(draft, root, [root], [first, *others], net_only=True)


def from_solver(path: Path, paths: Paths) -> Translation:
    root = read_file("SolverParameter", path)
    files: dict[Path, Block] = {}

    def read(written: str) -> Block:
        found = paths.find(written, path)
        if found not in files:
            files[found] = read_file("NetParameter", found)
        return files[found]

    (net, state), tested = solver.nets(root, read)
    train = translate_net(net, phases.state(net, "TRAIN", state), paths)
    tests = [translate_net(x, phases.state(x, "TEST", own), paths) for x, own in tested]
    draft = phases.merged(train, tests)
    solver.translate(root, draft)
    # If several weight files have the same layer, the last one wins.
    written = [name.strip() for names in root.weights for name in names.split(",")]
    translation = _finished(draft, net, [root, *files.values()], [train, *tests])
    weights = [paths.find(name, path) for name in reversed(written)]
    translation.weights = [caffemodel(each, translation.holders) for each in weights]
    translation.files = [*files, *weights]
    return translation


def _finished(
    draft: Draft, net: Block, files: list[Block], nets: list[Net], net_only: bool = False
) -> Translation:
    draft.model.name = safe_name((net.name or net.file_path.stem).replace(" ", "_"))
    for file in files:
        file.refuse_unread(_HARMLESS)
    holders = {name: x for each in reversed(nets) for name, x in each.holders.items()}
    return Translation(draft.spec(shown(files[0].file_path)), net_only=net_only, holders=holders)
