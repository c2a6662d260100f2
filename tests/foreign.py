"""Writes files as Caffe does."""

import json
from pathlib import Path

import numpy as np
import pytest

from mininet.schema.caffe_pb2 import MESSAGES


def blob(array, old=False):
    array = np.asarray(array)
    if old:
        sizes = zip(
            ("num", "channels", "height", "width"), (1, 1, 1, *array.shape)[-4:], strict=True
        )
        return MESSAGES["BlobProto"](data=array.ravel().tolist(), **dict(sizes))
    return MESSAGES["BlobProto"](data=array.ravel().tolist(), shape={"dim": array.shape})


def write_caffemodel(path, layers, transposed=()):
    net = MESSAGES["NetParameter"](name="net")
    for name, arrays in layers.items():
        layer = net.layer.add(name=name, blobs=map(blob, arrays))
        layer.inner_product_param.transpose = name in transposed
    Path(path).write_bytes(net.SerializeToString())


def write_records(path, records):
    lmdb = pytest.importorskip("lmdb", reason="needs the lmdb extra")
    with lmdb.open(str(path), map_size=1 << 24) as database, database.begin(write=True) as writing:
        for number, record in enumerate(records):
            writing.put(b"%08d" % number, record)


def write_lmdb(path, images, labels):
    def record(image, label):
        sizes = dict(zip(("channels", "height", "width"), image.shape, strict=True))
        values = {"data": image.tobytes()} if image.dtype == "u1" else {"float_data": image.ravel()}
        return MESSAGES["Datum"](label=int(label), **sizes, **values).SerializeToString()

    write_records(path, map(record, images, labels))


def write_safetensors(path, arrays, kind="F32"):
    header, body = {"__metadata__": {"format": "pt"}}, b""
    for name, x in arrays.items():
        stored = x.astype({"F64": "<f8", "F16": "<f2"}.get(kind, "<f4"))
        data = (stored.ravel().view("<u2")[1::2] if kind == "BF16" else stored).tobytes()
        offsets = [len(body), len(body := body + data)]
        header[name] = {"dtype": kind, "shape": x.shape, "data_offsets": offsets}
    text = json.dumps(header).encode()
    Path(path).write_bytes(len(text).to_bytes(8, "little") + text + body)
