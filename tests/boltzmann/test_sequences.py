"""Aligned sequences: FASTA as people save it, weights by identity, and a family's RBM."""

import gzip
from pathlib import Path

import numpy as np
import onnx
import pytest
from helpers import ROOT, datasets, fit, model_of, read

from mininet import Checkpoint, InputError, Model, convert, predict, sample
from mininet.data.rows import InMemory
from mininet.data.sources import identity
from mininet.data.table import Table

PROTEIN = "-ACDEFGHIKLMNPQRSTVWY"
CLEAN = ">a first\nMK-LVW\n>b\nMRALV-\n>c\nYKALIW\n"
NUMBERS = [[PROTEIN.index(letter) for letter in row] for row in CLEAN.splitlines()[1::2]]
FAMILY = """
data { name: "msa" train: "train.fasta" test: "test.fasta" alphabet: RNA }
rows { weight: "msa" identity: 0.9 }
layer { name: "h" input: "msa" rbm { units: 24 } }
solver {
  steps: 600 batch_size: 50 method: ADAM learning_rate: 0.02 schedule: LINEAR
  sampler { method: PCD gibbs_steps: 3 centred: true }
}
"""


def read_fasta(content, alphabet="PROTEIN", **fields):
    Path("x.fa").write_bytes(content.encode() if isinstance(content, str) else content)
    return read("x.fa", alphabet=alphabet, **fields).whole().tolist()


SAVED_AS = {
    "clean": CLEAN,
    "wrapped": ">a\nMK-\nLVW\n\n>b\nMRAL\nV-\n>c\nYKA LIW \t",
    "windows": "\ufeff" + CLEAN.replace("\n", "\r\n") + "\x1a",
    "old mac": CLEAN.replace("\n", "\r"),
    "utf-16": CLEAN.encode("utf-16"),
    "latin-1 names": CLEAN.replace("first", "caf\u00e9").encode("latin-1"),
    "gzip": gzip.compress(CLEAN.encode()),
    "lower case": CLEAN.lower(),
    "dots for gaps": CLEAN.replace("-", "."),
    "comments": "\n; made by hand\n#A3M#\n" + CLEAN.replace(">b", ";note\n>b"),
    "soft-masked": CLEAN.replace("MRA", "mra"),
    "joined files": CLEAN.replace(">b", "\ufeff>b"),
    "ended by a NUL": CLEAN + "\0",
    "NULs between alignments": CLEAN.replace(">b", "\0>b").replace("\n>c", "\0#A3M#\n>c") + "\0\n",
    "no names": ">\nMK-LVW\n>\nMRALV-\n>\nYKALIW",
}


@pytest.mark.parametrize("content", SAVED_AS.values(), ids=list(SAVED_AS))
def test_fasta_as_people_save_it(work, caplog, content):
    assert read_fasta(content) == NUMBERS
    assert not caplog.messages


@pytest.mark.parametrize(
    "content",
    [">a\nMK..-LVW\n>b\nMRgsALV-\n>c\nYKg.ALIW\n", ">a\nMK-LVW\n>b\nMRgsALV-\n>c\nYKALIWw\n"],
)
def test_insertions_are_left_out_with_a_warning(work, caplog, content):
    assert read_fasta(content) == NUMBERS
    assert "as insertions. 6 columns stay" in caplog.text


def test_annotations_are_skipped_with_a_warning(work, caplog):
    assert read_fasta(">ss_pred\nCCHHEC\n>ss_conf\n998877\n" + CLEAN) == NUMBERS
    assert 'line 1 ("ss_pred"): skipped' in caplog.text


def test_the_models_length_decides_what_lower_case_means(work):
    assert read_fasta(">a\nMK-lvW", shape=[6]) == NUMBERS[:1]
    assert read_fasta(">a\nMK-LVaaW", shape=[6]) == NUMBERS[:1]


def test_vague_letters_become_gaps_with_a_warning(work, caplog):
    assert read_fasta(CLEAN.replace("-", "X")) == NUMBERS
    assert caplog.messages == [
        "read 2 unknown or rare letters as gaps; the first is 'X' in x.fa, line 1 (\"a\")."
    ]


@pytest.mark.parametrize("alphabet", ["RNA", "DNA"])
def test_t_and_u_are_one_letter(work, caplog, alphabet):
    assert read_fasta(">a\nACGT-\n>b\nacguN".upper(), alphabet) == [[1, 2, 3, 4, 0]] * 2
    read_fasta(">a\nACGT-")
    assert "Is it RNA or DNA?" in caplog.text


@pytest.mark.parametrize(
    ("content", "alphabet", "message"),
    [
        (CLEAN + ">d\nMK", "PROTEIN", r'line 7 \("d"\) has 2 aligned positions, but most have 6'),
        (">d\n" + CLEAN, "PROTEIN", r'line 1 \("d"\) has 0 aligned'),
        (CLEAN, "DNA", "line 1 .* has 'L' at position 4, and DNA is -ACGT"),
        (CLEAN.replace("Y", "\u2013"), "PROTEIN", "line 5 .* at position 1"),
        (CLEAN.replace("Y", "\0"), "PROTEIN", "line 5 .* has 5 aligned positions"),
        (CLEAN.replace("I", "\0"), "PROTEIN", r"line 5 .* has '.x00' at position 5"),
        (CLEAN * 9 + "\0" * 9 + CLEAN, "PROTEIN", "line 55 has a run of NUL bytes"),
        (">a\n>b\n", "RNA", "names but no sequences"),
        (CLEAN, None, "is FASTA. Add `alphabet"),
        ("CLUSTAL W\n\na MK-LVW\n", "PROTEIN", "an alignment, but not in FASTA"),
        ("MK-LVW\nMRALV-\n", "PROTEIN", "is not FASTA"),
    ],
)
def test_bad_fasta_is_named(work, content, alphabet, message):
    with pytest.raises(InputError, match=f"x.fa.*{message}"):
        read_fasta(content, alphabet)


def test_a_table_whose_heading_starts_alike_is_still_a_table(work):
    assert read_fasta(">5,other\n1,2\n3,4\n", None) == [[1, 2], [3, 4]]


def test_labels_that_start_alike_are_still_a_table(work):
    Path("y.csv").write_text(">50K\n<=50K\n>50K\n<=50K\n")
    assert read("y.csv", classes=2).whole().tolist() == [0, 1, 0, 1]


def test_the_reported_alignments(work):
    faults = ROOT / "tests/cases/faults"
    rows = read(faults / "a3m-nul-byte/small.a3m", alphabet="PROTEIN").whole()
    wanted = ["MKVLAAGHWE", "MKILAAG-WE", "--VLSAGHWD", "MRVLAAGHF-"]
    assert ["".join(PROTEIN[x] for x in row) for row in rows] == wanted
    rows = read(faults / "fasta-own-alphabet/spins.a2m", letters="_*^")
    assert rows.shape == (8, 6)
    assert rows.whole()[2].tolist() == [1, 0, 0, 1, 2, 0]
    with pytest.raises(InputError, match=r"spins\.a2m is FASTA.*`letters.* in place of `classes`"):
        Model(faults / "fasta-own-alphabet/model.pbtxt").plan(device="cpu")


@pytest.mark.parametrize(
    ("letters", "rows", "wanted"),
    [
        ("aAb", ["aAb", "bAa"], [[0, 1, 2], [2, 1, 0]]),
        ("XN*", ["xn*", "*NX"], [[0, 1, 2], [2, 1, 0]]),
        ("AB-", ["A.~", "B-A"], [[0, 2, 2], [1, 2, 0]]),
        ("AB.", ["A.x.", "B.A"], [[0, 2, 2], [1, 2, 0]]),
        ("AB", ["A..B", "BxaA"], [[0, 1], [1, 0]]),
        (".#;", ["#.;", ";#."], [[1, 0, 2], [2, 1, 0]]),
        ("'-1", ["'-1", "1-'"], [[0, 1, 2], [2, 1, 0]]),
        ("ACGT", ["ACGT", "TGCA"], [[0, 1, 2, 3], [3, 2, 1, 0]]),
    ],
)
def test_own_letters_stand_for_themselves(work, caplog, letters, rows, wanted):
    content = "# a note\n" + "".join(f">s\n{row}\n" for row in rows)
    assert read_fasta(content, None, letters=letters) == wanted
    assert all("as insertions" in message for message in caplog.messages)


@pytest.mark.parametrize(
    ("letters", "other"), [("AB", x) for x in "-.*X"] + [("ab", "A"), ("01", "a")]
)
def test_own_letters_imply_no_others(work, letters, other):
    with pytest.raises(InputError, match=f"line 1 .* position 3, and `letters` is {letters}"):
        read_fasta(f">s\n{letters}{other}\n", None, letters=letters)


SPINS = """
data { name: "x" train: "x.fa" letters: "_*^" }
rows { weight: "x" identity: 0.7 }
layer { name: "h" input: "x" rbm { units: 4 } }
solver { steps: 6 batch_size: 4 }
"""


@pytest.mark.parametrize(
    ("new", "message"),
    [
        ('"_*^" alphabet: DNA', "alphabet and letters exclude each other"),
        ('"_*^" classes: 3', "classes and letters exclude each other"),
        ('"_*^" scale: 2', "scale does not apply to sequences. Remove it or `letters`"),
        ('"_*_"', "letters has '_' twice"),
        ('"_"', 'letters is "_". Give two or more'),
        ('""', 'letters is "". Give two or more'),
        *((f'"_*{x}"', f"letters has '{x}'. Use visible ASCII") for x in " >,\u00e9"),
        ('"_*^" } stage { name: "s" data { name: "x" letters: "^*_" }', "letters cannot differ"),
    ],
)
def test_letters_that_cannot_work_are_refused(work, new, message):
    with pytest.raises(InputError, match=f":2: {message}"):
        model_of(SPINS.replace('"_*^"', new)).plan(device="cpu")


def test_own_letters_work_wherever_an_alphabet_does(work):
    strings = ["__^^*_", "__^^**", "^^__^^", "*__*^_"]
    numbers = np.array([["_*^".index(x) for x in row] for row in strings])
    Path("x.fa").write_text("".join(f">s\n{row}\n" for row in strings))
    wanted = Checkpoint(fit(SPINS).checkpoint).parameters()
    for rows in (strings, numbers):
        model_of(SPINS).set_data("x", rows).fit("other", device="cpu", quiet=True)
        np.testing.assert_equal(Checkpoint("other").parameters(), wanted)
    unweighted = fit(SPINS, "other", settings={"rows.identity": 1}).checkpoint
    assert (Checkpoint(unweighted).parameters()["h/weight"] != wanted["h/weight"]).any()

    fit(SPINS, stop_after=3)
    with pytest.raises(InputError, match=r"data\.x\.letters is \^\*_, but was"):
        fit(SPINS, settings={"data.x.letters": "^*_"}, resume=True)
    np.testing.assert_equal(Checkpoint(fit(SPINS, resume=True).checkpoint).parameters(), wanted)

    np.save("mask.npy", [[0, 0, 0, 1, 1, 1]])
    flags = ["--clamp", "x=^*_^*_", "--missing", "x=mask.npy", "--device", "cpu"]
    assert sample.main(["run", "--count", "5", "--out", "s.fasta", *flags]) == 0
    assert read("s.fasta", letters="_*^").whole()[:, :3].tolist() == [[2, 1, 0]] * 5
    assert convert.main(["run", "--out", "m.onnx"]) == 0
    assert {x.key: x.value for x in onnx.load("m.onnx").metadata_props} == {"x/alphabet": "_*^"}


def test_fasta_beyond_main_memory_is_unpacked(work):
    Path("x.fa").write_text(CLEAN * 50)
    assert read("x.fa", room=10, alphabet="PROTEIN").whole().tolist() == NUMBERS * 50


@pytest.mark.parametrize("length", [10, 600])
def test_weights_count_the_rows_that_are_alike(monkeypatch, length):
    draw = np.random.default_rng(0)
    x = draw.integers(5, size=(9, length))[draw.integers(9, size=200)]
    x = np.where(draw.random(x.shape) < 0.12, draw.integers(5, size=x.shape), x)
    monkeypatch.setattr(identity, "_BLOCK_ROWS", 75)
    wanted = ((x[:, None] == x).sum(2) * 10 >= length * 8).sum(1)
    assert len(set(wanted)) > 10
    found = identity.identity_weights(Table(InMemory("x", x)), 0.8, print)
    np.testing.assert_allclose(found, 1 / wanted)


def test_too_many_sequences_to_compare_are_refused_at_once():
    huge = Table(InMemory("x", np.broadcast_to(np.uint8(0), (10**6, 200))))
    with pytest.raises(InputError, match="at most 200,000 of this length"):
        identity.identity_weights(huge, 0.8, print)


def family(count, seed):
    """Hairpins: the last three letters pair with the first three."""
    draw = np.random.default_rng(seed)
    stem = draw.integers(4, size=(count, 3))
    rows = np.hstack([stem, draw.choice(4, (count, 6), p=[0.7, 0.1, 0.1, 0.1]), 3 - stem[:, ::-1]])
    return ["".join("ACGU"[code] for code in row) for row in rows]


def paired(sequences):
    pairs = ("AU", "UA", "CG", "GC")
    return np.mean([x[i] + x[-1 - i] in pairs for x in sequences for i in range(3)])


def write(path, sequences):
    Path(path).write_text("".join(f">s{n}\n{x}\n" for n, x in enumerate(sequences)))


def test_an_rbm_learns_a_family_from_its_alignment(work, device):
    # Unweighted, the copies of one stray sequence would be most of the data.
    write("train.fasta", family(400, 0) + ["GGGGGGGGGGGG"] * 600)
    write("test.fasta", members := family(100, 1))
    fit(FAMILY, device=device)
    flags = ["run", "--device", device]
    assert sample.main([*flags, "--count", "300", "--sweeps", "200", "--out", "new.fasta"]) == 0
    drawn = Path("new.fasta").read_text().splitlines()
    assert drawn[2] == ">msa_2"
    assert paired(drawn[1::2]) > 0.8
    assert drawn.count("GGGGGGGGGGGG") < 10

    saved, broken = (
        Checkpoint("run"),
        [x[:-3] + y[-3:] for x, y in zip(members, family(100, 2), strict=True)],
    )
    assert predict.main([*flags, "--layer", "h.free_energy", "--out", "scores.csv"]) == 0
    scores = saved.predict("h.free_energy", {"msa": broken}, device=device)
    assert (np.loadtxt("scores.csv") < scores).mean() > 0.9

    np.save("ends.npy", np.arange(12) >= 9)
    flags += ["--layer", "msa", "--missing", "msa=ends.npy", "--out", "filled.fa"]
    assert predict.main(flags) == 0
    filled = Path("filled.fa").read_text().splitlines()[1::2]
    assert [x[:9] for x in filled] == [x[:9] for x in members]
    assert paired(filled) > 0.9


def test_fasta_strings_numbers_and_labels_train_alike(work):
    write("train.fasta", rows := family(60, 0))
    write("test.fasta", rows)
    numbers = np.array([["-ACGU".index(letter) for letter in row] for row in rows])
    np.savetxt("letters.csv", [list(row) for row in rows], "%s", ",")
    text, short = FAMILY.replace("rows {", "# {"), {"solver.steps": 3}
    as_labels = (
        'classes: 5 class_names: ["-", "A", "C", "G", "U"] shape: 12 table { header: false }'
    )
    labels = text.replace("alphabet: RNA", as_labels).replace('test: "test.fasta"', "")
    models = [model_of(text, short).set_data("msa", x) for x in ("train.fasta", rows, numbers)]
    models.append(model_of(labels, short).set_data("msa", "letters.csv"))
    first, *others = (datasets(x.fit(device="cpu", quiet=True).checkpoint) for x in models)
    for other in others:
        np.testing.assert_array_equal(other["params/h/weight"], first["params/h/weight"])
    with pytest.raises(InputError, match=r"row 0, column 0 .* Number the letters -ACGU from 0"):
        model_of(text).set_data("msa", numbers + 5).plan(device="cpu", quiet=True)
    with pytest.raises(InputError, match="has 4 aligned positions, but the model's have 12"):
        model_of(text).set_data("msa", ["ACGU"], "test").plan(device="cpu", quiet=True)
