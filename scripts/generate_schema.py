"""Turns each .proto file of the schema into a module, and ours into docs/schema.md.

With --check, only compares.

protoc's own Python output refuses any protobuf runtime older than itself. The module written here
holds the same descriptor, and loads it through calls that every supported runtime has.
"""

import argparse
import base64
import sys
import tempfile
import textwrap
from itertools import chain
from pathlib import Path

from grpc_tools import protoc
from schema_reference import reference

SCHEMA = Path(__file__).resolve().parents[1] / "mininet" / "schema"

MODULE = '''\
# Generated from {name}.proto by scripts/generate_schema.py. Do not edit.
import base64

from google.protobuf import descriptor_pb2, descriptor_pool, message_factory

_FILES = base64.b64decode("""
{descriptor}
""")

_pool = descriptor_pool.DescriptorPool()
_pool.AddSerializedFile(descriptor_pb2.DESCRIPTOR.serialized_pb)
DESCRIPTOR = _pool.AddSerializedFile(
    descriptor_pb2.FileDescriptorSet.FromString(_FILES).file[0].SerializeToString()
)


def _class_of(descriptor):
    # Older runtimes crash once a nested message's class is collected, so its parent holds it.
    message = message_factory.GetMessageClass(descriptor)
    for nested in descriptor.nested_types:
        setattr(message, nested.name, _class_of(nested))
    return message


MESSAGES = {{name: _class_of(x) for name, x in DESCRIPTOR.message_types_by_name.items()}}
'''
# Only our own messages are used by name, and so have a type stub.
BY_NAME = """\
globals().update(MESSAGES)
rule = DESCRIPTOR.extensions_by_name["rule"]
"""


def generate(name: str) -> dict[Path, str]:
    with tempfile.TemporaryDirectory() as folder:
        descriptor = Path(folder, "descriptor")
        well_known = Path(protoc.__file__).parent / "_proto"

        def compiled(*options: str) -> bytes:
            line = [
                "protoc",
                f"-I{SCHEMA}",
                f"-I{well_known}",
                f"--descriptor_set_out={descriptor}",
            ]
            if protoc.main([*line, *options, f"{name}.proto"]):
                sys.exit(1)
            return descriptor.read_bytes()

        encoded = textwrap.fill(base64.b64encode(compiled(f"--pyi_out={folder}")).decode(), 100)
        module = MODULE.format(name=name, descriptor=encoded)
        if name != "mininet":
            return {SCHEMA / f"{name}_pb2.py": module}
        return {
            SCHEMA / "mininet_pb2.py": module + BY_NAME,
            SCHEMA / "mininet_pb2.pyi": Path(folder, "mininet_pb2.pyi").read_text(),
            SCHEMA.parents[1] / "docs/schema.md": reference(
                compiled("--include_imports", "--include_source_info")
            ),
        }


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--check", action="store_true", help="fail if the files are out of date")
    check = parser.parse_args().check
    generated = (generate(source.stem).items() for source in sorted(SCHEMA.glob("*.proto")))
    for path, text in chain.from_iterable(generated):
        if not check:
            path.write_text(text, "utf-8", newline="\n")
        elif path.read_text("utf-8") != text:
            sys.exit(f"{path.name} is out of date. Run scripts/generate_schema.py.")
    print("The generated schema is current.")


if __name__ == "__main__":
    main()
