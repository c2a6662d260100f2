"""Every layer against PyTorch, against finite differences where it is random, and in kernels."""

import numpy as np
import pytest
from helpers import backend_for, compute, in_eighths, on_compiled_back_ends, relative_error
from layer_cases import CASES, IMAGE, RBMS, Case, torch

from mininet.compiler import ops
from mininet.compiler.gradients import gradients
from mininet.layers.net import ACTIVATIONS
from mininet.schema import mininet_pb2 as pb
from mininet.training.loading import KINDS

every_case = pytest.mark.parametrize("case", CASES, ids=str)
# A few roundings to 7 bits lie between a bfloat16 input and a gradient.
TOLERANCES = {"float64": 1e-11, "float32": 2e-5, "bfloat16": 2e-2}


def named(arrays):
    return {ops.slot_name(slot): array for slot, array in arrays.items()}


def as_after_a_convolution(x):
    return ops.channels_first(ops.copy(ops.channels_last(x))) if len(x.shape) == 4 else x


def as_after_a_product(x):
    """The same values, but stored as bfloat16 where products are."""
    moved = ops.channels_last(x) if len(x.shape) == 4 else x
    one = ops.constant(1, x.dtype, (1, 1))
    same = ops.regroup(ops.matmul(ops.regroup(moved, (x.size, 1)), one), moved.shape)
    return ops.channels_first(same) if len(x.shape) == 4 else same


def both_ways(net, arrays, leave=lambda x: x):
    """The value, the gradients by slot, and all the arrays that they need by name."""
    value = leave(net.values["it"])
    seed = in_eighths(np.random.default_rng(1).normal(size=value.shape))
    fixed = {each.slot for each in net.parameters if not each.trained}
    found = gradients(
        value,
        [slot for slot in arrays if slot not in fixed],
        ops.slot("seed", value.shape, value.dtype, rows=True),
    )
    return value, found, named(arrays) | {"seed": seed}


def test_every_kind_of_layer_and_activation_has_a_function_and_a_case():
    kinds = {field.name for field in pb.Layer.DESCRIPTOR.oneofs_by_name["kind"].fields}
    assert kinds == set(KINDS) == {case.settings.split()[0] for case in CASES}
    assert set(ACTIVATIONS) == set(pb.Layer.Activation.values())
    for name in pb.Layer.Activation.keys()[1:]:
        assert any(case.settings.endswith(f"activation: {name}") for case in CASES)


@pytest.mark.skipif(not torch, reason="needs PyTorch, from the oracle extra")
@every_case
@pytest.mark.parametrize(
    ("dtype", "enter"), [("float64", ops.copy), ("float32", as_after_a_convolution)]
)
def test_value_and_gradients_match_pytorch(case, dtype, enter):
    net, arrays = case.prepare(dtype, enter=enter)
    value, found, given = both_ways(net, arrays)
    made, *made_gradients = compute([value, *found.values()], given)
    found = dict(zip(found, made_gradients, strict=True))

    tensors = {slot: torch.tensor(x, requires_grad=True) for slot, x in arrays.items()}
    wanted = case.in_pytorch(tensors).double()
    assert made.shape == wanted.shape
    assert relative_error(made, wanted.detach().numpy()) <= TOLERANCES[dtype]
    if wanted.requires_grad:
        wanted.backward(torch.tensor(given["seed"]))
    fixed = {each.slot for each in net.parameters if not each.trained}
    reached = {slot: x.grad for slot, x in tensors.items() if x.grad is not None}
    assert found.keys() == reached.keys() - fixed
    for slot, gradient in found.items():
        right = reached[slot].numpy() * case.gradient_factors.get(ops.slot_name(slot), 1)
        assert relative_error(gradient, right) <= TOLERANCES[dtype], slot


@pytest.mark.parametrize("case", [case for case in CASES if case.random], ids=str)
def test_gradients_of_random_layers_in_training(case):
    net, arrays = case.prepare(training=True)
    value, found, given = both_ways(net, arrays)
    draw = np.random.default_rng(2)
    for slot, array in arrays.items():
        name, direction = ops.slot_name(slot), draw.normal(size=array.shape) * 1e-6
        ahead, behind = (
            compute([value], given | {name: array + sign * direction})[0] for sign in (1, -1)
        )
        slope = ((ahead - behind) * given["seed"]).sum() / 2 * case.gradient_factors.get(name, 1)
        gradient = compute([found[slot]], given)[0] if slot in found else 0
        assert (gradient * direction).sum() == pytest.approx(slope, rel=1e-6, abs=1e-13)


@every_case
@on_compiled_back_ends(["float64", "float32"], "bfloat16")
def test_kernels_match_the_reference(case, device, precision):
    narrow = precision == "bfloat16"
    enter = as_after_a_product if narrow else as_after_a_convolution
    net, arrays = case.prepare(
        "float32" if narrow else precision, case.training or case.random, enter=enter
    )
    value, found, given = both_ways(net, arrays, leave=enter)
    values = [value, *found.values(), *net.scopes["it"].updates.values()]
    results = compute(values, given, backend_for(device, workspace=None, bfloat16=narrow))
    for made, wanted in zip(results, compute(values, given), strict=True):
        assert relative_error(made, wanted) <= TOLERANCES[precision]


def in_training(settings, device, shapes=((5,),), rows=10_000, **more):
    net, arrays = Case(settings, None, shapes, ["positive"] * 2, **more).prepare("f8", True, rows)
    return compute([net.values["it"]], named(arrays), backend_for(device))[0], named(arrays)


@pytest.mark.parametrize(("kind", "factor"), [("dropout", 1 / 0.6), ("random_mask", 1)])
def test_masks_drop_their_rate(device, kind, factor):
    found, given = in_training(f"{kind} {{ rate: 0.4 }}", device)
    ratio = found / given["x"]
    assert (ratio == 0).mean() == pytest.approx(0.4, abs=0.01)
    np.testing.assert_allclose(ratio[ratio != 0], factor)


def test_noise_is_gaussian_with_its_deviation(device):
    found, given = in_training("gaussian_noise { deviation: 3 }", device, [(5,), (5,)])
    noise = (found - given["x"]) / given["y"] / 3
    moments = [(noise**n).mean() for n in range(1, 5)]
    np.testing.assert_allclose(moments, [0, 1, 0, 3], atol=0.1, rtol=0)
    assert abs(np.corrcoef(noise.T) - np.eye(5)).max() < 0.04


def test_a_random_crop_reaches_every_place_and_both_sides():
    settings = "crop { size: [3, 5] pad: 1 random: true mirror: true }"
    found, given = in_training(settings, "cpu", [IMAGE], rows=200)
    padded = np.pad(given["x"], [(0, 0), (0, 0), (1, 1), (1, 1)])
    cuts = [padded[..., y : y + 3, x : x + 5] for y, x in np.ndindex(3, 3)]
    matches = np.array([(found == cut[..., ::s]).all((1, 2, 3)) for cut in cuts for s in (1, -1)])
    assert (matches.sum(0) == 1).all() and matches.any(1).all()


def test_mean_field_keeps_one_mask_for_all_sweeps():
    def dropped(sweeps):
        settings = f'dbm {{ mean_field_steps: {sweeps} dropout {{ name: "a" }} }}'
        return in_training(settings, "cpu", rows=100, inputs='["b", "a"]', below=RBMS)[0] == 0

    assert 0.4 < dropped(0).mean() < 0.6
    assert (dropped(0) == dropped(3)).all()


def test_sinkhorn_nears_the_true_distance_on_a_line():
    case = Case(
        "wasserstein_loss { smoothing: 0.02 iterations: 600 }", None, [(6,)] * 2, ["share"] * 2
    )
    net, arrays = case.prepare()
    places = np.linspace(0, 1, 6)
    given = named(arrays) | {"params/it/cost": abs(places - places[:, None])}
    first, second = (given[x].cumsum(1) / given[x].sum(1, keepdims=True) for x in "xy")
    wanted = abs(first - second).sum(1) / 5
    np.testing.assert_allclose(compute([net.values["it"]], given)[0], wanted, atol=2e-3)
