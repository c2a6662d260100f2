"""`mininet report`."""

import base64
import io
import json
import re
from html.parser import HTMLParser
from pathlib import Path

import numpy as np
import pytest
from helpers import DBM, MLP, ROOT, fit, model_of, shipped
from PIL import Image
from scipy.sparse import csr_array

from mininet import Checkpoint, InputError, RunError, report, write_report
from mininet.tools.reporting.curves import Curve, chart

ALWAYS = ["Learning curves", "Layers", "Memory"]
FILTERS, SAMPLES, COMPARED, AGAIN, CONFUSION = (
    "First-layer filters",
    "Samples",
    "Samples beside the data",
    "Reconstructions",
    "Confusion matrix",
)


class Parsed(HTMLParser):
    def __init__(self, path):
        super().__init__()
        self.tags, self.texts = [], []
        self.feed(Path(path).read_text("utf-8"))
        self.text = " ".join(text for _, text in self.texts)
        self.sections = [text for tag, text in self.texts if tag == "h2"]
        sources = (own["src"].partition(",")[2] for tag, own in self.tags if tag == "img")
        self.images = [np.array(Image.open(io.BytesIO(base64.b64decode(x)))) for x in sources]

    def handle_starttag(self, tag, attributes):
        self.tags.append((tag, dict(attributes)))

    def handle_data(self, text):
        self.texts += [(self.tags[-1][0], text)] if self.tags else []


@pytest.mark.parametrize(
    ("name", "sections"),
    [
        ("dbm", [FILTERS, SAMPLES, COMPARED, AGAIN, CONFUSION, "Worst mistakes"]),
        ("dbn", [FILTERS, SAMPLES, COMPARED, AGAIN, CONFUSION, "Worst mistakes"]),
        ("multimodal_dbm", [FILTERS, SAMPLES, COMPARED, AGAIN, CONFUSION, "Worst mistakes"]),
        ("rbm", [FILTERS, SAMPLES, COMPARED, AGAIN]),
        ("lenet", [FILTERS, CONFUSION, "Worst mistakes"]),
        ("autoencoder", [FILTERS, AGAIN]),
        ("vae", [FILTERS, AGAIN]),
    ],
)
def test_each_shipped_model_gets_its_pictures(work, device, monkeypatch, caplog, name, sections):
    monkeypatch.setattr("mininet.tools.reporting.probes._SWEEPS", 2)
    shipped(name).set("solver.steps", 2, every_stage=True).fit("run", device=device, quiet=True)
    caplog.clear()
    page = Parsed(write_report("run", device=device))
    assert page.sections == [*ALWAYS, *sections, "Settings"]
    assert not caplog.messages and "Left out" not in page.text
    assert all(np.ptp(x) for x in page.images)


def test_the_figures_are_the_runs(work):
    result = fit(MLP, settings={"solver.steps": 200, "solver.learning_rate": 0.002})
    page, saved = Parsed(write_report("run", "page.html", device="cpu")), Checkpoint("run")
    assert f"test {result.metrics['loss']:.4g}" in page.text
    assert f"right on {result.metrics['loss.accuracy']:.2%} of 7 test rows" in page.text
    wanted = np.zeros((3, 3), int)
    np.add.at(
        wanted, (np.load("y_test.npy"), saved.predict("logits", labels=True, device="cpu")), 1
    )
    cells = re.findall(r'<td style="--share[^>]*>(\d*)<', Path("page.html").read_text("utf-8"))
    assert [int(x or 0) for x in cells] == wanted.ravel().tolist()
    weight = saved.parameters()["hidden/weight"]
    scaled = 127.5 + 127.5 * weight / abs(weight).max(1, keepdims=True)
    np.testing.assert_allclose(page.images[0], scaled, atol=0.51)


def test_names_stay_text_and_nothing_is_fetched(work):
    names = ["<script>alert(1)</script>", '"><img src=x onerror=alert(2)>', "&amp; \u00e9"]
    for suffix in ("", "_test"):
        np.save(f"y{suffix}.npy", np.array(names)[np.load(f"y{suffix}.npy")])
    fit(DBM, "<b>run")
    with Path("<b>run/metrics.jsonl").open("a") as file:
        line = {"stage": names[0], "stage_step": 1, "split": "test", "metrics": {names[1]: 1}}
        file.write(json.dumps(line) + "\n")
    page = Parsed(write_report("<b>run", device="cpu"))
    assert all(("th", name) in page.texts for name in names)
    assert not {"script", "b", "link", "a"} & {tag for tag, _ in page.tags}
    for _, own in page.tags:
        assert not {"href", "onerror"} & own.keys()
        assert own.get("src", "data:").startswith("data:")
    assert not re.search(r"https?:|url\(|@import", Path("<b>run/report.html").read_text("utf-8"))


def test_a_run_that_is_still_going(work):
    def callback(progress):
        if progress.step in (4, 24):
            pages.append(Parsed(write_report("run")))

    pages = []
    assert fit(callback=callback).finished
    assert pages[0].sections == ALWAYS and "4 of 10 steps" in pages[0].text
    assert pages[1].sections == [*ALWAYS, FILTERS, SAMPLES, COMPARED, AGAIN, "Settings"]
    assert "Still going, after 24 steps" in pages[1].text
    with Path("run/metrics.jsonl").open("a") as file:
        file.write('{"step": 4')
    assert "Still going" not in Parsed(write_report("run")).text


@pytest.mark.parametrize(
    ("store", "said"), [(np.array, "all of it stays"), (csr_array, "the rest streams")]
)
def test_it_says_what_the_console_said_of_the_cache(work, capsys, store, said):
    """Sparse rows stream however large the cache is."""
    model_of(MLP).set_data("x", store(np.load("x.npy")), "train").fit("run", device="cpu")
    assert said in capsys.readouterr().err
    assert said in Parsed(write_report("run")).text


def test_a_run_that_failed_says_why(work):
    with pytest.raises(RunError):
        fit(MLP, settings={"solver.learning_rate": 1e38})
    assert "became NaN or infinite at step" in Parsed(write_report("run")).text


def test_a_part_that_cannot_be_made_says_why(work, capsys):
    fit(MLP)
    Path("x_test.npy").rename("moved.npy")
    Path("run/plan.json").write_text("[]")
    assert report.main(["run"]) == 0
    page, said = Parsed("run/report.html"), capsys.readouterr().err
    for problem in ("x_test.npy does not exist", "no plan.json"):
        assert problem in page.text and problem in said
    assert "hidden" in page.text and page.images
    assert report.main(["run", "--data", "x=moved.npy"]) == 0
    assert "is right on" in Parsed("run/report.html").text


def test_what_is_no_run_or_no_page_is_refused(work):
    with pytest.raises(InputError, match="is no run's folder"):
        write_report(ROOT / "models")
    with pytest.raises(InputError, match=r"end the report's name with \.html"):
        write_report(fit(MLP).checkpoint, "run/last.h5")


@pytest.mark.parametrize(
    "values",
    [[0], [5, 5], [1e-320, 1e299], [-1e299, 1e308], [np.nan], [1, np.inf], range(100_000)],
    ids=lambda x: str(x),
)
def test_any_curve_can_be_drawn_in_bounded_room(values):
    curve = Curve()
    for step, value in enumerate(values, 1):
        curve.add(step, value)
    drawn = chart("loss", {"train": curve})
    assert len(drawn) < 8000
    for x, y in re.findall(r"([-\w.]+),([-\w.]+)", "".join(re.findall('points="(.*?)"', drawn))):
        assert 0 <= float(x) <= 360 and 0 <= float(y) <= 210
