"""Every bit and every page of an image file is read, or the user is told."""

import io
import struct
import sys
import zlib
from pathlib import Path

import numpy as np
import pytest
import tifffile
from foreign import write_records
from helpers import ROOT, read
from numpy.testing import assert_allclose, assert_array_equal
from PIL import Image

from mininet import InputError, Model
from mininet.schema.caffe_pb2 import MESSAGES

FAULTS = ROOT / "tests/cases/faults"
DEEP = np.random.default_rng(0).integers(1 << 16, size=(4, 6, 5), dtype="u2")
BYTES = (DEEP >> 8).astype("u1")
pytestmark = pytest.mark.usefixtures("work")


def picture(location, **fields):
    """The only row, as [height, width, channels]."""
    (row,) = read(location, **fields).whole()
    return row.transpose(1, 2, 0)


def png(path, samples, **chunks):
    """Write 16 bits a sample, as the PNG specification has it."""
    height, width, channels = samples.shape
    header = struct.pack(">IIBB3x", width, height, 16, [0, 4, 2, 6][channels - 1])
    lines = b"".join(b"\0" + line.astype(">u2").tobytes() for line in samples)
    content = b"\x89PNG\r\n\x1a\n"
    for name, data in {"IHDR": header, **chunks, "IDAT": zlib.compress(lines), "IEND": b""}.items():
        body = name.encode() + data
        content += len(data).to_bytes(4) + body + zlib.crc32(body).to_bytes(4)
    Path(path).parent.mkdir(exist_ok=True)
    Path(path).write_bytes(content)


def tiff(samples, path="a.tif", planar=False, orientation=1, **options):
    channels = samples.shape[2]
    options.setdefault("photometric", "rgb" if channels in (3, 4) else "minisblack")
    if channels > 1:
        options["planarconfig"] = "separate" if planar else "contig"
    samples = samples.transpose(2, 0, 1) if planar else samples
    tifffile.imwrite(path, samples.squeeze(), extratags=[(274, "H", 1, orientation)], **options)


def test_the_reported_files():
    rows = read(FAULTS / "png-16-bit-colour/img").whole()
    assert [set(row.flat) for row in rows] == [{3000}, {3020}, {200}, {220}]
    for name in ("greyalpha16.png", "max4095.pgm"):
        found = picture(FAULTS / "odd-files" / name)
        assert found.ravel().tolist() == [100, 200, 1000, 2000, 3000, 4095]
    turned = np.rot90(np.arange(24).reshape(4, 6, 1), -1)
    assert_array_equal(picture(FAULTS / "odd-files/rot.tif"), turned)


@pytest.mark.parametrize("channels", [1, 2, 3, 4])
def test_a_deep_png_keeps_its_bits(channels):
    png("a.png", samples := DEEP[..., :channels], gAMA=(45455).to_bytes(4), sBIT=b"\x0c" * channels)
    assert_array_equal(picture("a.png", shape=[channels, 4, 6]), samples)
    if channels % 2 == 0:
        alpha = samples[..., -1:] / 65535
        samples = samples[..., :-1] * alpha + 65535 * (1 - alpha)
    assert_allclose(picture("a.png"), samples, rtol=1e-7)


def test_a_deep_pngs_transparent_colour_is_white():
    png("a.png", DEEP[..., :3], tRNS=DEEP[0, 0, :3].astype(">u2").tobytes())
    assert (picture("a.png")[0, 0] == 65535).all()
    assert_array_equal(picture("a.png")[1:], DEEP[1:, :, :3])


def test_a_deep_png_in_a_database_keeps_its_bits():
    png("a.png", DEEP[..., :3])
    datum = MESSAGES["Datum"](data=Path("a.png").read_bytes(), encoded=True)
    write_records("db", [datum.SerializeToString()])
    assert_array_equal(picture("db"), DEEP[..., 2::-1])


TURNS = {
    1: lambda x: x,
    2: np.fliplr,
    3: lambda x: np.rot90(x, 2),
    4: np.flipud,
    5: lambda x: x.swapaxes(0, 1),
    6: lambda x: np.rot90(x, -1),
    7: lambda x: np.rot90(x, 2).swapaxes(0, 1),
    8: np.rot90,
}


@pytest.mark.parametrize("orientation", TURNS)
@pytest.mark.parametrize("channels", [1, 3])
def test_every_orientation_is_turned_once(orientation, channels):
    for samples in (BYTES[..., :channels], DEEP[..., :channels]):
        for options in ({}, {"compression": "lzw"}, {"planar": True}):
            tiff(samples, orientation=orientation, **options)
            assert_array_equal(picture("a.tif"), TURNS[orientation](samples))
    (exif := Image.Exif())[274] = orientation
    png("a.png", samples, eXIf=exif.tobytes()[6:])
    assert_array_equal(picture("a.png"), TURNS[orientation](samples))


SAMPLES = {
    "u1": BYTES,
    "i1": BYTES.view("i1"),
    "u2": DEEP,
    "i2": DEEP.view("i2"),
    "u4": DEEP.astype("u4") * 65537,
    "i4": DEEP.astype("i4") * -32767,
    "f2": (DEEP / 99).astype("f2"),
    "f4": (DEEP / 99).astype("f4"),
    "f8": DEEP / 99,
}
LAYOUTS = [{}, {"planar": True}, {"byteorder": ">"}, {"compression": "zlib", "tile": (16, 16)}]


@pytest.mark.parametrize("kind", SAMPLES)
@pytest.mark.parametrize("channels", [1, 2, 3, 4, 5])
def test_a_tiff_keeps_its_values_and_its_bands(kind, channels):
    bands = {"extrasamples": ["unspecified"]} if channels == 4 else {}
    for layout in LAYOUTS:
        tiff(samples := SAMPLES[kind][..., :channels], **layout, **bands)
        assert_array_equal(picture("a.tif"), samples)
        assert_array_equal(picture("a.tif", shape=[channels, 4, 6]), samples)


@pytest.mark.parametrize("planar", [False, True])
@pytest.mark.parametrize("white", [255, 65535])
@pytest.mark.parametrize("colours", [1, 3])
def test_a_tiffs_alpha_is_laid_over_white(planar, white, colours):
    stored = np.full((2, 3, colours + 1), white // 5, np.min_scalar_type(white))
    for kind, share in [("unassalpha", 0.84), ("assocalpha", 1)]:
        tiff(stored, planar=planar, extrasamples=[kind])
        assert_allclose(picture("a.tif"), np.full((2, 3, colours), white * share), atol=0.5)


def test_other_tiff_colour_spaces():
    for samples, white in [(BYTES, 255), (DEEP, 65535)]:
        tiff(samples[..., :1], photometric="miniswhite")
        assert_array_equal(picture("a.tif"), white - samples[..., :1])
    for mode in ("P", "CMYK", "1"):
        (image := Image.fromarray(BYTES[..., :3]).convert(mode)).save("a.tif")
        assert_array_equal(picture("a.tif", shape=[3, 4, 6]), image.convert("RGB"))
    tiff(DEEP[..., :4], photometric="separated")
    with pytest.raises(InputError, match=r"a\.tif has over 8 bits, and is neither grey nor RGB"):
        read("a.tif")
    tiff(DEEP)
    with pytest.raises(InputError, match=r"a\.tif has 5 channels, which cannot be converted to 3"):
        read("a.tif", shape=[3, 4, 6])


def netpbm(samples, white, plain):
    magic = {1: 5, 3: 6}[samples.shape[2]] - 3 * plain
    raster = samples.astype(">u2" if white > 255 else "u1").tobytes()
    raster = " ".join(map(str, samples.flat)).encode() + b"\n" if plain else raster
    return f"P{magic}\n# as P5 is\n\n # or P6\n6 4\n{white}\n".encode() + raster


@pytest.mark.parametrize("white", [255, 256, 1023, 65535])
@pytest.mark.parametrize("channels", [1, 3])
@pytest.mark.parametrize("plain", [False, True])
def test_netpbm_values_are_as_stored(caplog, white, channels, plain):
    content = netpbm(samples := DEEP[..., :channels] % white, white, plain)
    Path("a.pnm").write_bytes(content)
    assert_array_equal(picture("a.pnm"), samples)
    assert not caplog.messages
    for damaged, message in [(content * 2, "holds several images"), (content[:-9], "not a valid")]:
        Path("a.pnm").write_bytes(damaged)
        with pytest.raises(InputError, match=rf"a\.pnm .*{message}"):
            read("a.pnm")


def test_fewer_than_8_bits_are_stretched_with_a_warning(caplog):
    Path("a.pgm").write_bytes(netpbm(samples := DEEP[..., :1] % 16, 15, False))
    assert_array_equal(picture("a.pgm"), samples * 17)
    assert "a.pgm runs from 0 to 15, and is read from 0 to 255" in caplog.text


@pytest.mark.parametrize("name", ["a.tif", "a.gif", "a.webp", "a.png"])
def test_pages_are_rows_or_are_refused(name):
    Path("cat").mkdir()
    first, *others = (Image.new("RGB", (3, 2), (shade, 0, 9)) for shade in (10, 90, 200))
    first.save(f"cat/{name}", save_all=True, append_images=others, lossless=True)
    assert read(f"cat/{name}").whole()[:, 0, 0, 0].tolist() == [10, 90, 200]
    assert len(read(f"cat/{name}", classes=2)) == 3
    first.save("cat/b.png")
    with pytest.raises(InputError, match=f"cat/{name} has 3 pages or frames"):
        read("cat")


def test_a_deep_stack_gives_every_page_but_no_thumbnail():
    pages = DEEP.transpose(2, 0, 1)
    with tifffile.TiffWriter("a.tif") as file:
        for page in pages:
            file.write(BYTES[:2, :2, 0], subfiletype=1)
            file.write(page)
    assert_array_equal(read("a.tif").whole()[:, 0], pages)
    with tifffile.TiffFile("a.tif") as file:
        last = file.pages[-1].offset
    Path("a.tif").write_bytes(Path("a.tif").read_bytes()[:last])
    with pytest.raises(InputError, match="the pages after page 9 are lost"):
        read("a.tif")
    for options in ({"imagej": True, "truncate": True}, {"volumetric": True, "tile": (1, 16, 16)}):
        tifffile.imwrite("a.tif", pages, **options)
        with pytest.raises(InputError, match="several images in one page"):
            read("a.tif")


def test_a_cameras_preview_is_no_page():
    image = Image.new("RGB", (8, 8), "white")
    image.save("a.jpg", "MPO", save_all=True, append_images=[image.resize((2, 2))])
    assert (picture("a.jpg") == 255).all()


def test_converting_and_resizing_keep_the_bits():
    png("a.png", np.broadcast_to([1001, 2002, 3003], (4, 6, 3)))
    assert (picture("a.png", shape=[3, 2, 2]) == [1001, 2002, 3003]).all()
    assert_allclose(picture("a.png", shape=[2, 2]), 0.299 * 1001 + 0.587 * 2002 + 0.114 * 3003)
    assert (picture("a.png", shape=[4, 2, 2])[..., 3] == 65535).all()
    tiff(np.full((4, 6, 1), 2**30 + 1, "i4"))
    assert (picture("a.tif", shape=[3, 9, 9]) == 2**30 + 1).all()


def test_depths_are_not_mixed_in_silence(caplog):
    png("a/1.png", DEEP[..., :1])
    Path("a/2.pgm").write_bytes(netpbm(DEEP[..., :1] % 4095, 4095, False))
    assert_array_equal(read("a").whole()[1, 0], DEEP[..., 0] % 4095)
    assert "a/2.pgm has white at 4,095, but the first image at 65,535" in caplog.text
    Path("b").mkdir()
    tiff(BYTES[..., :1], "b/1.tif")
    tiff(SAMPLES["u4"][..., :1], "wide.tif")
    for location in ("*/1.*", "[ab]", "**/[2w]*.???"):
        with pytest.raises(InputError, match="differ in their bit depth"):
            read(location)


@pytest.mark.parametrize("module", ["tifffile", "imagecodecs", "netpbmfile"])
def test_a_missing_library_is_named_only_where_it_is_needed(monkeypatch, module):
    Image.fromarray(BYTES[..., :3]).save("a.png")
    monkeypatch.setitem(sys.modules, module, None)
    assert_array_equal(picture("a.png"), BYTES[..., :3])
    name = {"t": "rot.tif", "i": "greyalpha16.png", "n": "max4095.pgm"}[module[0]]
    with pytest.raises(InputError, match=rf'{name} needs .* "mininet-dl\[images\]"'):
        read(FAULTS / "odd-files" / name)


def test_a_small_tiff_that_claims_a_huge_page_is_refused():
    tifffile.imwrite(file := io.BytesIO(), DEEP[..., 0], metadata=None)
    file.seek(0)
    with tifffile.TiffFile(file) as opened:
        for tag in ("ImageWidth", "ImageLength", "RowsPerStrip"):
            opened.pages[0].tags[tag].overwrite(10**5)
    Path("a.tif").write_bytes(file.getvalue())
    with pytest.raises(InputError, match=r"a\.tif has a page of over 1G"):
        read("a.tif")


@pytest.mark.parametrize(
    ("location", "fields", "message"),
    [
        ("a.png::x", {}, "does not hold arrays by name"),
        ("a.png", {"columns": ["x"]}, "`columns` cannot apply"),
        ("a.png", {"colours": "GREY", "shape": [3, 4, 6]}, "cannot be read as GREY"),
        ("a.png", {"channels_last": True}, "Remove `channels_last`"),
    ],
)
def test_a_setting_that_cannot_act_on_images_is_refused(location, fields, message):
    png("a.png", DEEP[..., :3])
    with pytest.raises(InputError, match=message):
        read(location, **fields)


@pytest.mark.parametrize("room", ["1", "1G"])
def test_depths_are_compared_between_splits(caplog, room):
    png("deep/1.png", DEEP[..., :1])
    tiff(BYTES[..., :1], "flat.tif")
    model = Model.from_text(f"""
        data {{ name: "x" train: "flat.tif" test: "deep" }}
        layer {{ name: "loss" input: ["s", "x"] squared_loss {{}} }}
        layer {{ name: "s" input: "x" scale {{}} }}
        solver {{ steps: 1 }} main_memory: "{room}" cache_dir: "cache"
    """)
    for _ in range(2):  # the second time, any copies are reused
        caplog.clear()
        model.plan(device="cpu", quiet=True)
        assert "deep/1.png has white at 65,535, but flat.tif at 255" in caplog.text
    caplog.clear()
    model.set("data.x.test", "flat.tif").plan(device="cpu", quiet=True)
    assert "white" not in caplog.text
