"""From an alignment to contacts, mutations and designs: Stockholm, hold-outs and `analyse`."""

import csv
import gzip
import itertools
import json
import re
from pathlib import Path

import make_family
import numpy as np
import pytest
from helpers import ROOT, model_of, read
from scipy.sparse.csgraph import connected_components

from mininet import Checkpoint, InputError, Model, analyse, predict, sample, write_report
from mininet.data.rows import InMemory
from mininet.data.sources import identity
from mininet.data.table import Table

PROTEIN = "-ACDEFGHIKLMNPQRSTVWY"
NUMBERS = [[PROTEIN.index(x) for x in row] for row in ("MK-LVW", "MRALV-")]
HEAD = "# STOCKHOLM 1.0\n#=GF ID  made-up\n#=GS a/1-5 AC P1\n\n"
PLAIN = f"{HEAD}a/1-5  MK.LVW\n#=GR a/1-5 SS CC.HHE\nb  MRALV.\n#=GC SS_cons CCHHEC\n//\n"
STOCKHOLM = {
    "seed": (PLAIN, ""),
    "windows": ("\ufeff" + PLAIN.replace("\n", "\r\n") + "\r\n", ""),
    "wrapped": (f"{HEAD}a/1-5 MK-\nb MRA\n\na/1-5 LVW\nb LV-\n\n//", ""),
    "insertions": (f"{HEAD}a/1-5 MK..-LVW\nb MRgsALV-\n//\n", "as insertions. 6 columns stay"),
    "reference line": (
        f"{HEAD}a/1-5 MK--\nb MRGA\n#=GC RF xx.x\n\na/1-5 LVW\nb lv.\n#=GC RF xxx\n//\n",
        '"#=GC RF" marks as insertions. 6 columns stay',
    ),
}


@pytest.mark.parametrize(("text", "told"), STOCKHOLM.values(), ids=list(STOCKHOLM))
@pytest.mark.parametrize("pack", [bytes, gzip.compress])
def test_stockholm_as_programs_write_it(work, caplog, text, told, pack):
    Path("x.sto").write_bytes(pack(text.encode()))
    rows = read("x.sto", alphabet="PROTEIN")
    assert rows.whole().tolist() == NUMBERS
    assert [rows.name(0), rows.name(1)] == ["a/1-5", "b"]
    assert told in caplog.text and bool(told) == bool(caplog.messages)


@pytest.mark.parametrize(
    ("text", "told"),
    [
        (PLAIN.removesuffix("//\n"), "may be cut short"),
        (PLAIN * 2, "line 10 starts a second alignment"),
        (PLAIN.replace("b  M", "a/1-5 M"), r'line 7 \("a/1-5"\) repeats a name'),
        (PLAIN.replace("b  M", "M"), "line 7 .* is not a name and its sequence"),
        (PLAIN.replace("MRA", "M1A"), "line 7 .* has '1' at position 2"),
        (f"{HEAD}a MK\nb MR\nc MR\n\na LV\nc LV\n//", r'line 6 \("b"\) has 2 aligned positions'),
        (f"{HEAD}a MK\n\na LV\nb LV\n//", 'line 8: an earlier block lacks "b"'),
        (f"{HEAD}a MK\n#=GC RF x.x\n//", "has 2 columns, but the line"),
        (f"{HEAD}//", "no sequences"),
    ],
)
def test_a_bad_stockholm_file_is_refused(work, text, told):
    Path("x.sto").write_text(text)
    with pytest.raises(InputError, match=told):
        read("x.sto", alphabet="PROTEIN")


def related_sequences(rows=300):
    """Each is a random one, or an earlier one with a change or two."""
    draw = np.random.default_rng(0)
    found = draw.integers(1, 21, (rows, 10))
    for row in np.flatnonzero(draw.random(rows) < 0.6)[1:]:
        found[row] = found[draw.integers(row)]
        found[row, draw.integers(10, size=2)] = draw.integers(21, size=2)
    return found


def alike(a, b):
    return (a[:, None] == b).mean(axis=2) >= 0.8


def test_clusters_are_the_connected_components(monkeypatch):
    monkeypatch.setattr(identity, "_BLOCK_ROWS", 70)
    rows = related_sequences()[np.random.default_rng(1).permutation(300)]
    found = identity.identity_clusters(Table(InMemory("it", rows)), 0.8, print)
    wanted = connected_components(alike(rows, rows))[1]
    np.testing.assert_array_equal(found[:, None] == found, wanted[:, None] == wanted)


HELD = """
data { name: "msa" alphabet: PROTEIN } data { name: "number" scale: 0.001 }
rows { hold_out: 0.2 weight: "msa" }
layer { name: "h" input: ["msa", "number"] rbm { units: 2 } } solver { steps: 1 }
"""


def held_model(rows, settings):
    return model_of(HELD, settings).set_data("msa", rows).set_data("number", np.arange(len(rows)))


def test_a_hold_out_keeps_similar_sequences_on_one_side(work, caplog):
    rows = related_sequences()
    held_model(rows, {}).plan(quiet=True)
    assert re.search(r'about \d+% of the held-out sequences .* `hold_out_by: "msa"`', caplog.text)
    caplog.clear()
    model = held_model(rows, {"rows.hold_out_by": "msa"})
    model.plan(quiet=True)
    assert not caplog.messages
    checked, found = model._load()
    train, held = (
        [
            x.table.source.whole()
            for x in found.feed(checked.stages[0], ["msa", "number"], split).inputs
        ]
        for split in ("train", "validation")
    )
    assert len(held[1]) == 60 and sorted([*train[1], *held[1]]) == [*range(300)]
    np.testing.assert_array_equal(rows[held[1]], held[0])
    assert not alike(held[0], train[0]).any()


def test_hold_outs_that_cannot_be_made_are_told(work, caplog):
    rows, by = related_sequences(), {"rows.hold_out_by": "msa"}
    with pytest.raises(InputError, match=r"300 of the sequences .* none can be held out"):
        held_model(rows * 0 + 1, by).plan(quiet=True)
    with pytest.raises(InputError, match='no data "number" with an `alphabet`'):
        held_model(rows, {"rows.hold_out_by": "number"}).plan(quiet=True)
    held_model(np.vstack([rows[:5], rows * 0 + 1]), by).plan(quiet=True)
    assert "5 are held out, not 61" in caplog.text
    held_model(rows, by | {"rows.hold_out": 0}).plan(quiet=True)
    assert "hold_out_by has no effect" in caplog.text


@pytest.mark.parametrize(("weight", "distinct"), [("", 6), ("msa", 2)])
def test_the_total_weight_decay_is_divided_among_the_distinct_rows(work, weight, distinct):
    rows, found = np.repeat([[1] * 5, [2] * 5], 3, axis=0), []
    for decays in [(0.1, 3), (0.1 + 3 / distinct, 0)]:
        settings = {"rows.hold_out": 0, "rows.weight": weight, "solver.learning_rate": 1}
        settings |= dict(
            zip(["solver.weight_decay", "solver.total_weight_decay"], decays, strict=True)
        )
        run = held_model(rows, settings).fit(quiet=True)
        found.append(Checkpoint(run.checkpoint).parameters()["h/weight.msa"])
    np.testing.assert_allclose(*found, atol=1e-7)


def small_machine(hidden, data="alphabet: DNA", size=0.1, visible=""):
    rows = np.random.default_rng(0).integers(5 if data else 2, size=(40, 4))
    rows = rows * 2 - 1 if visible else rows
    model = model_of(f"""
        precision: FLOAT64 data {{ name: "x" {data} }} solver {{ steps: 0 batch_size: 7 }}
        layer {{ name: "h" input: "x" rbm {{
          units: 3 weight {{ gaussian: {size} }} bias {{ gaussian: 1 }} {visible} {hidden} }} }}
    """).set_data("x", rows)
    return Checkpoint(model.fit(quiet=True).checkpoint).set_data("x", rows, "train"), rows


DRELU = "hidden { type: DRELU } gap { gaussian: 1 } skew { gaussian: 0.3 }"


@pytest.mark.parametrize(
    ("hidden", "error"), [("hidden { type: GAUSSIAN }", 1e-9), ("", 0.1), (DRELU, 0.1)]
)
def test_couplings_are_the_mean_epistasis_of_double_mutants(work, device, hidden, error):
    saved, rows = small_machine(hidden)
    found = saved.analyse(device=device).couplings()
    np.testing.assert_allclose(found, found.transpose(2, 3, 0, 1), atol=1e-12)
    np.testing.assert_allclose(found.sum(axis=1), 0, atol=1e-12)
    for i, j in itertools.combinations(range(4), 2):
        mutants = np.tile(rows, (5, 5, 1, 1))
        mutants[..., i], mutants[..., j] = np.arange(5)[:, None, None], np.arange(5)[:, None]
        energies = saved.predict("h.free_energy", {"x": mutants.reshape(-1, 4)}, device=device)
        wanted = -energies.reshape(5, 5, -1).mean(axis=2)
        wanted -= wanted.mean(axis=0) + wanted.mean(axis=1, keepdims=True) - wanted.mean()
        assert np.linalg.norm(found[i, :, j] - wanted) < error * np.linalg.norm(wanted)
        assert not found[i, :, i].any()


def test_contacts_are_norms_without_the_gap_less_the_average_product(work):
    found = small_machine(DRELU)[0].analyse()
    norms = np.sqrt((found.couplings()[:, 1:, :, 1:] ** 2).sum(axis=(1, 3)))
    wanted = norms - np.outer(norms.sum(0) / 3, norms.sum(0) / 3) / (norms.sum() / 12)
    np.testing.assert_allclose(found.contacts(), wanted * (1 - np.eye(4)), atol=1e-12)


@pytest.mark.parametrize(
    ("data", "visible"), [("alphabet: DNA", ""), ("", ""), ("", "visible { type: SPIN }")]
)
def test_effects_are_the_falls_in_free_energy(work, device, data, visible):
    saved, rows = small_machine(DRELU, data, 1, visible)
    found = saved.analyse({"x": rows[:3]}, device=device)
    effects, states = found.mutations(), range(5) if data else list(map(int, found.letters))
    before = saved.predict("h.free_energy", {"x": rows[:3]}, device=device)
    for site, (letter, state) in itertools.product(range(4), enumerate(states)):
        mutants = np.where(np.arange(4) == site, state, rows[:3])
        after = saved.predict("h.free_energy", {"x": mutants}, device=device)
        np.testing.assert_allclose(effects[:, site, letter], before - after, atol=1e-9)
    np.testing.assert_allclose(saved.analyse(device=device).mutations(), effects[:1], atol=1e-12)


@pytest.fixture(scope="module")
def family(tmp_path_factory):
    """The shipped model on its own family, made smaller and shorter."""
    model = Model(ROOT / "models/protein.pbtxt").set("layer.h.rbm.units", 20)
    folder = tmp_path_factory.mktemp("family") / "run"
    model.set("solver.steps", 1000).fit(folder, device="cpu", quiet=True)
    return str(folder)


def lines_of(path):
    with Path(path).open(encoding="utf-8-sig", newline="") as file:
        return list(csv.reader(file))


def test_the_shipped_family_is_what_its_script_makes():
    text = gzip.decompress((ROOT / "data/made-up-family.fasta.gz").read_bytes()).decode()
    assert text.split()[1::2] == make_family.sequences()


def test_analyse_finds_the_planted_contacts(work, family, capsys):
    flags = ["--contacts", "c.csv", "--couplings", "j.npy", "--mutations", "m.csv", "--json"]
    assert analyse.main([family, *flags]) == 0
    assert json.loads(capsys.readouterr().out)["positions"] == 24
    (header, *lines), wanted = lines_of("c.csv"), Checkpoint(family).analyse()
    pairs, scores = [(int(i), int(j)) for i, j, _ in lines], [float(x[2]) for x in lines]
    assert header == ["i", "j", "score"] and scores == sorted(scores, reverse=True)
    assert sorted(pairs) == list(itertools.combinations(range(1, 25), 2))
    assert set(pairs[:7]) == {*make_family.CONTACTS, *itertools.combinations(make_family.MOTIF, 2)}
    np.testing.assert_array_equal(np.load("j.npy"), wanted.couplings())

    (header, *lines), first = lines_of("m.csv"), make_family.sequences()[0]
    assert header == ["name", "position", "original", "mutant", "effect"] and len(lines) == 24 * 20
    effects = wanted.mutations()[0]
    for name, position, original, mutant, effect in lines:
        assert (name, original) == ("made-up-1", first[int(position) - 1])
        assert float(effect) == pytest.approx(effects[int(position) - 1, PROTEIN.index(mutant)])
    assert analyse.main([family, "--mutations", "n.csv", f"--sequence={first}"]) == 0
    assert [x[1:] for x in lines_of("n.csv")[1:]] == [x[1:] for x in lines]

    assert analyse.main([family, "--couplings", "j.csv"]) == 0
    i, j, a, b, coupling = lines_of("j.csv")[1000]
    place = int(i) - 1, PROTEIN.index(a), int(j) - 1, PROTEIN.index(b)
    assert float(coupling) == pytest.approx(np.load("j.npy")[place])


def test_scores_keep_their_names(work, family):
    names, rows = ["wild type, 1", "=SUM(A1)", "caf\u00e9"], make_family.sequences()[:3]
    Path("v.fa").write_text("".join(map(">{}\n{}\n".format, names, rows)), "utf-8")
    flags = [family, "--data", "msa=v.fa", "--keep", "name", "--layer"]
    assert predict.main([*flags, "h.free_energy", "--out", "s.csv"]) == 0
    (header, *lines), shown = lines_of("s.csv"), [names[0], f"'{names[1]}", names[2]]
    assert header == ["name", "h.free_energy"] and [x[0] for x in lines] == shown
    wanted = Checkpoint(family).predict("h.free_energy", {"msa": rows})
    np.testing.assert_allclose([float(x[1]) for x in lines], wanted, rtol=1e-6)
    assert predict.main([*flags, "msa", "--out", "same.fasta"]) == 0
    assert Path("same.fasta").read_bytes() == Path("v.fa").read_bytes()
    assert analyse.main([family, "--data", "msa=v.fa", "--mutations", "m.csv"]) == 0
    assert [x[0] for x in lines_of("m.csv")[1 :: 24 * 20]] == shown


def test_clamping_a_unit_designs_one_subfamily(work, family):
    saved, rows = Checkpoint(family), make_family.sequences()
    site = make_family.MOTIF[0] - 1
    letters, counts = np.unique([x[site] for x in rows], return_counts=True)
    is_kind = np.array([x[site] == letters[counts.argmax()] for x in rows])
    means = saved.predict("h", {"msa": rows})
    unit = abs(means[is_kind].mean(axis=0) - means[~is_kind].mean(axis=0)).argmax()
    shares = []
    for chosen in (is_kind, ~is_kind):
        clamp = f"h.{unit}={3 * np.median(means[chosen, unit])}"
        flags = ["--clamp", clamp, "--count", "200", "--sweeps", "50", "--out", "d.fasta"]
        assert sample.main([family, *flags, "--temperature", "0.8"]) == 0
        drawn = [x[site] for x in Path("d.fasta").read_text().split()[1::2]]
        shares.append(drawn.count(letters[counts.argmax()]) / 200)
    assert shares[0] > 0.75 > is_kind.mean() > 0.25 > shares[1]


def test_the_report_has_logos_contacts_and_the_spread(work, family, caplog):
    page = write_report(family, "it.html").read_text()
    assert page.count('class="logo"') == 20 and "8 more" in page
    assert "to be in contact" in page and "The data over hidden units" in page
    assert not caplog.messages


@pytest.mark.parametrize(
    ("command", "flags", "told"),
    [
        (analyse, [], "no output is asked for"),
        (analyse, ["--contacts", "c.npy"], "end the name of the contacts with .csv"),
        (analyse, ["--contacts", "c.csv", "--mutations", "c.csv"], "Give each its own file"),
        (analyse, ["--contacts", "c.csv", "--sequence", "AC"], "only for --mutations"),
        (analyse, ["--mutations", "c.csv", "--sequence", "AC"], "the model's have 24"),
        (analyse, ["--mutations", "c.csv", "--data", "mas=x.npy"], 'no data "mas"'),
        (analyse, ["--contacts", "c.csv", "--data", "msa.train=gone.fa"], "gone.fa"),
        (predict, ["--layer", "h", "--keep", "id", "--out", "c.csv"], 'cannot keep "id"'),
        (predict, ["--layer", "h", "--keep", "name", "--out", "c.npy"], "no place for names"),
        (sample, ["--clamp", "h.20=1"], "Name one from h.0 to h.19"),
        (sample, ["--clamp", "h=1"], "Name one from h.0 to h.19"),
        (sample, ["--clamp", "h.1=1,2"], "needs one number"),
        (sample, ["--clamp", "h.1=nan"], "nan is not a valid state"),
    ],
)
def test_refusals(work, family, capsys, command, flags, told):
    more = {sample: ["--count", "2", "--out", "c.csv"], predict: ["--split", "train"]}
    assert command.main([family, *flags, *more.get(command, [])]) == 2
    assert told in capsys.readouterr().err
    assert not list(Path().glob("c.*"))


@pytest.mark.parametrize(
    ("settings", "told"),
    [
        ({"hidden": "hidden { type: CATEGORICAL }"}, "CATEGORICAL hidden units"),
        ({"hidden": "up_factor: 2"}, "has an up_factor"),
        ({"hidden": "", "data": "", "visible": "visible { type: GAUSSIAN }"}, "reads GAUSSIAN"),
    ],
)
def test_machines_without_such_couplings_are_refused(work, settings, told):
    with pytest.raises(InputError, match=told):
        small_machine(**settings)[0].analyse()
