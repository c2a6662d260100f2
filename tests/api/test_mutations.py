"""Whatever is done to a model, its data or a checkpoint, it works or gets an error of ours.

MUTATIONS=5000 in the environment makes the random ones a longer search.
"""

import json
import os
import random
import shutil
from pathlib import Path

import h5py
import numpy as np
import pytest
import scipy.io
import scipy.sparse
from google.protobuf import text_format
from helpers import CONVNET, DATA, DBM, MLP, datasets, fit
from layer_cases import CASES, CONTENTS

from mininet import Checkpoint, InputError, Model, RunError
from mininet.schema import mininet_pb2 as pb
from mininet.schema.fields import is_repeated, items, messages, rule_of

# A stray warning from NumPy is no message of ours either.
pytestmark = pytest.mark.filterwarnings("error::RuntimeWarning")

TRIALS = int(os.environ.get("MUTATIONS", 40))
EVERY_BLOCK = f"""{DATA}
layer {{
  name: "h1" input: ["x", "y"]
  rbm {{
    units: 4 hidden {{ type: SPIN }} weight {{ he: 1 solver {{ momentum: 0.5 }} }}
    visible {{ name: "x" type: GAUSSIAN }}
  }}
}}
layer {{ name: "a" input: "x" rbm {{ units: 4 }} }}
layer {{ name: "b" input: "a" rbm {{ units: 3 }} }}
layer {{ name: "m" input: ["a", "b"] dbm {{ mean_field_steps: 1 order: ["b", "a"] }} }}
rows {{ hold_out: 0.2 }} checkpoint {{ every: 2 }}
solver {{ steps: 1 batch_size: 4 momentum_schedule {{ final: 0.9 steps: 2 }} }}
stage {{ objective: "h1" solver {{ sampler {{ method: PT temperatures: 2 sparsity {{}} }} }} }}
stage {{
  objective: "m"
  solver {{ sampler {{ turn {{ name: "x" }} turn {{ name: "a" }} turn {{ name: "b" }} }} }}
}}
"""
TABLE = MLP.replace('train: "x.npy" test: "x_test.npy"', 'train: "x.csv" table { header: false }')
ODD_TEXTS = [
    "",
    " ",
    "nothing",
    "../up",
    "a/b.c",
    "%s{0}\\",
    '"); exit(1); //',
    "\x1b[2J\0",
    "é" * 300,
]
ODD_NUMBERS = [0, -1, 0.5, 1, 2, 1e-320, 1e30, -1e300, float("nan"), float("inf")]
WIDEST = {1: (-(2**31), 2**31 - 1), 2: (-(2**63), 2**63 - 1), 3: (0, 2**32 - 1), 4: (0, 2**64 - 1)}


def parsed(text):
    return text_format.Parse(text, pb.Model())


def around(number, case):
    """A model that trains, with the layer of this case in it."""
    draw, blocks = np.random.default_rng(number), ""
    for name, shape, kind in zip(
        "xyz", case.shapes, (*case.contents, *["normal"] * 3), strict=False
    ):
        np.save(f"{name}{number}.npy", CONTENTS[kind](draw, (53, *shape)))
        blocks += f'data {{ name: "{name}" train: "{name}{number}.npy" }}'
    inputs = case.inputs or list("xyz"[: len(case.shapes)])
    top = "x" if "_loss" in case.settings or "mean_average" in case.settings else "it"
    return parsed(f"""
        {blocks} data {{ name: "t" train: "t.npy" }} {case.below}
        layer {{ name: "it" input: {inputs} {case.settings} }}
        layer {{ name: "out" input: "{top}" dense {{ units: 2 }} }}
        layer {{ name: "loss" input: ["out", "t"] squared_loss {{}} }}
        solver {{ steps: 2 batch_size: 4 }}
    """)


@pytest.fixture
def models(work):
    np.savetxt("x.csv", np.load("x.npy"), "%d", ",")
    whole = [parsed(text) for text in (TABLE, EVERY_BLOCK, DBM, CONVNET)]
    return whole + [around(*each) for each in enumerate(CASES)]


def outcome(action):
    try:
        action()
    except InputError as error:
        print(error)
        assert len(str(error)) < 2500
        return "refused"
    except RunError as error:
        assert "became NaN or infinite" in str(error)
        return "diverged"
    return "worked"


def train(model):
    def action():
        typed = Model.from_text("")
        typed._spec.model = model  # which lets through what no one could type
        model.name = model.name if model.HasField("name") else "model"
        model.gpu_memory = model.gpu_memory if model.HasField("gpu_memory") else "16M"
        result = typed.fit(device="cpu", stop_after=3, quiet=True)
        assert result.checkpoint.parent.parent == Path.cwd() / "runs"
        saved = Checkpoint(result.checkpoint).parameters()
        assert all(np.isfinite(x).all() for x in saved.values())

    shutil.rmtree("runs", ignore_errors=True)
    return outcome(action)


def odd_values(field):
    if field.enum_type:
        return list(field.enum_type.values_by_number)
    if field.type == field.TYPE_STRING:
        return ODD_TEXTS
    if field.type in (field.TYPE_DOUBLE, field.TYPE_BOOL):
        return ODD_NUMBERS if field.type == field.TYPE_DOUBLE else [False, True]
    least, most = WIDEST[field.cpp_type]
    return sorted({x for x in (least, -1, 0, 1, 2, 3, 13, most) if x >= least})


def assign(message, field, value):
    if not is_repeated(field):
        setattr(message, field.name, value)
    elif values := getattr(message, field.name):
        values[-1] = value
    else:
        values.append(value)


def kinds_of_block(kind=pb.Model.DESCRIPTOR):
    inner = (x.message_type for x in kind.fields if x.message_type)
    return {kind.full_name}.union(*map(kinds_of_block, inner))


def host_of(kind, models):
    """A copy of the first model that has such a block, and the block in it."""
    for model in models:
        copy = pb.Model.FromString(model.SerializeToString())
        for _, message in messages(copy):
            if message.DESCRIPTOR.full_name == kind:
                return copy, message
    raise AssertionError(f"no model has a {kind}")


def breaks_its_rule(field, value):
    rule = rule_of(field)
    if field.enum_type or isinstance(value, bool):
        return False
    if isinstance(value, str):
        return value == "../up" and rule.text != pb.Rule.PATH and field.name not in ("class_names",)
    limits = {"min": value < rule.min, "max": value > rule.max}
    limits |= {"above": value <= rule.above, "below": value >= rule.below}
    return not np.isfinite(float(value)) or any(x and rule.HasField(n) for n, x in limits.items())


@pytest.mark.parametrize("kind", sorted(kinds_of_block()))
def test_every_field_takes_or_refuses_every_odd_value(models, kind):
    model, block = host_of(kind, models)
    assert train(model) == "worked"
    for field in (x for x in block.DESCRIPTOR.fields if not x.message_type):
        for value in odd_values(field):
            model, block = host_of(kind, models)
            assign(block, field, value)
            print(field.full_name, ascii(value))
            found = train(model)
            assert found == "refused" or not breaks_its_rule(field, value)


def mutate(model, draw):
    block = draw.choice([message for _, message in messages(model)])
    given = [field for field, _ in block.ListFields()]
    field = draw.choice(draw.choice([given, None, None]) or block.DESCRIPTOR.fields or [None])
    if not field:
        return
    own, chance = getattr(block, field.name), draw.random()
    if chance < 0.1:
        block.ClearField(field.name)
    elif is_repeated(field) and own and chance < 0.4:
        own.append(draw.choice(list(own))) if chance < 0.25 else own.pop(draw.randrange(len(own)))
    elif field.message_type:
        inner = own.add() if is_repeated(field) else own
        inner.SetInParent()
        mutate(inner, draw)
    else:
        # Values from elsewhere in the model are the likeliest to pass the first checks.
        near = [x for _, y in messages(model) for _, it, x in items(y) if it.type == field.type]
        usual = near if near and not field.enum_type and chance < 0.7 else odd_values(field)
        assign(block, field, draw.choice(usual))


@pytest.mark.parametrize("seed", range(4))
def test_mutated_models(models, seed):
    draw, found = random.Random(seed), set()
    for _ in range(TRIALS):
        model = draw.choice(draw.choice([models[:4], models]))
        model = pb.Model.FromString(model.SerializeToString())
        for _ in range(draw.randint(1, 3)):
            mutate(model, draw)
        Path("mutated.pbtxt").write_text(str(model))  # for whoever looks into a failure
        found.add(train(model))
    assert {"worked", "refused"} <= found


def write_hdf5(path, x, **options):
    with h5py.File(path, "w") as file:
        file.create_dataset("x", data=x, **options)


WRITERS = {
    "x.npy": np.save,
    "x.npz": np.savez_compressed,
    "x.idx": lambda path, x: Path(path).write_bytes(
        b"\0\0\x08\x02" + np.array(x.shape, ">u4").tobytes() + x.tobytes()
    ),
    "x.csv": lambda path, x: np.savetxt(path, x, "%d", ","),
    "x.csv.gz": lambda path, x: np.savetxt(path, x, "%d", ","),
    "x.h5": write_hdf5,
    "chunks.h5": lambda path, x: write_hdf5(path, x, compression="gzip"),
    "x.mat": lambda path, x: scipy.io.savemat(path, {"x": x}, do_compression=True),
    "csr.npz": lambda path, x: scipy.sparse.save_npz(path, scipy.sparse.csr_matrix(x), False),
}


def damaged(content, draw):
    place = min(draw.randrange(len(content)) for _ in range(2))  # headers come first
    new = draw.choice([draw.randbytes(draw.randint(1, 4)), b"\xff" * 4, b"\0" * 8, b"9", b"-"])
    before, after = content[:place], content[place + len(new) :]
    return draw.choice([before, before + after, *[before + new + after] * 4])


@pytest.mark.parametrize("name", WRITERS)
def test_damaged_data(work, name):
    WRITERS[name](name, np.load("x.npy"))
    model = parsed(MLP.replace("x.npy", str(work / name)))
    draw, sound, found = random.Random(name), Path(name).read_bytes(), set()
    assert train(model) == "worked"
    for _ in range(TRIALS):
        Path(name).write_bytes(damaged(sound, draw))
        found.add(train(model))
    assert "refused" in found


def odd_array(array, draw):
    kind = draw.choice(["?", "i1", ">u2", "i8", "u8", "f2", "f4", "f8", "g", "c8", "S3", "M8[s]"])
    array = draw.choice([array, array, array * 0, array.T, array[:1], array[:0], array[..., None]])
    with np.errstate(all="ignore"):
        array = array.astype(float)
        array.flat[: draw.choice([0, 1, array.size])] = draw.choice(
            [*ODD_NUMBERS, 1.7e308, 2.0**63]
        )
        return array.astype("i8" if kind[0] == "M" else kind).astype(kind)


@pytest.mark.parametrize("text", [MLP, DBM, EVERY_BLOCK], ids=["mlp", "dbm", "others"])
def test_odd_data(work, text):
    draw, found = random.Random(text), set()
    sound = {name: np.load(name) for name in ("x.npy", "y.npy", "x_test.npy")}
    for _ in range(TRIALS):
        name, model = draw.choice(["x.npy", *sound]), parsed(text)
        model.data[0].standardise = draw.random() < 0.3
        np.save(name, odd_array(sound[name], draw))
        found.add(train(model))
        np.save(name, sound[name])
    assert {"worked", "refused"} <= found


def tamper(file, draw):
    """As a program would, so that no checksum tells."""
    name, chance = draw.choice(list(datasets("sound/last.h5"))), draw.random()
    odd = [*ODD_NUMBERS, 2**70, 99, None, "x", [], [0], [[1]], {}, {"x": [0]}, {"x": "a"}, {"x": 1}]
    if chance < 0.4:
        record = json.loads(file.attrs["record"])
        record[draw.choice([*record, "more"])] = draw.choice(odd)
        file.attrs["record"] = json.dumps(record)
    elif chance < 0.55:
        mutate(model := parsed(file.attrs["model"]), draw)
        file.attrs["model"] = str(model)
    elif chance < 0.65:
        file.attrs[draw.choice(list(file.attrs))] = draw.choice(
            [-1, 1.5, "", "[]", [1, 2], b"\xff"]
        )
    else:
        array = np.atleast_1d(file.pop(name)[...])
        name = draw.choice([name, name, name, f"{name}/more", "params/x", "params/no/such"])
        new = odd_array(array, draw)
        file[name] = draw.choice(
            [
                h5py.Empty("f"),
                h5py.SoftLink("/"),
                *[new.view(new.dtype.str.replace("M8[s]", "i8"))] * 5,
            ]
        )


@pytest.mark.parametrize("seed", range(2))
def test_tampered_checkpoints(work, seed):
    draw, found, settings = random.Random(seed), set(), {"gpu_memory": "16M"}
    fit(out="sound", stop_after=25, settings=settings)
    uses = [
        lambda: fit(resume=True, stop_after=26, settings=settings),
        lambda: fit(out="other", weights="run/last.h5", stop_after=1),
        lambda: Checkpoint("run").evaluate(device="cpu"),
        lambda: Checkpoint("run").predict("logits", labels=True, device="cpu"),
        lambda: Checkpoint("run").sample(2, sweeps=1, device="cpu"),
        lambda: Checkpoint("run").export("out.pbtxt"),
    ]
    for _ in range(TRIALS):
        for folder in ("run", "other"):
            shutil.rmtree(folder, ignore_errors=True)
        Path("run").mkdir()
        with h5py.File(shutil.copy("sound/last.h5", "run"), "r+") as file:
            tamper(file, draw)
        found.add(outcome(draw.choice(uses)))
    assert {"worked", "refused"} <= found
