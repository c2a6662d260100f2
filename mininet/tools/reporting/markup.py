"""Builds HTML and SVG. Every string is escaped, unless it is `Markup` made here."""

import base64
from collections.abc import Iterable, Sequence
from html import escape


class Markup(str):
    """A string of HTML that is already escaped."""


def tag(name: str, /, *children: object, **attributes: object) -> Markup:
    """Build an element, flattening lists of children. `class_` gives class, and `a_b` a-b."""
    own = ""
    for key, value in attributes.items():
        text = f"{value:.1f}" if isinstance(value, float) else str(value)
        own += f' {key.rstrip("_").replace("_", "-")}="{escape(text)}"'
    ending = "" if name in ("img", "meta") else f"{joined(children)}</{name}>"
    return Markup(f"<{name}{own}>{ending}")


def joined(parts: Iterable[object]) -> Markup:
    def one(part: object) -> str:
        if isinstance(part, list):
            return joined(part)
        return part if isinstance(part, Markup) else escape(str(part))

    return Markup("".join(map(one, parts)))


def table(heading: Sequence[object], rows: Iterable[Sequence[object]]) -> Markup:
    lines = [tag("tr", [tag("td", cell) for cell in row]) for row in rows]
    return tag("table", tag("tr", [tag("th", cell) for cell in heading]), lines)


def figure(content: Markup, caption: str) -> Markup:
    return tag("figure", content, tag("figcaption", caption))


def image(png: bytes, caption: str) -> Markup:
    """Embed a PNG in a figure, enlarged by a whole factor so that its pixels stay square."""
    width, height = (int.from_bytes(png[at : at + 4]) for at in (16, 20))
    return figure(embedded(png, caption, width * max(1, 500 // max(width, height))), caption)


def embedded(png: bytes, description: str, width: int) -> Markup:
    source = f"data:image/png;base64,{base64.b64encode(png).decode()}"
    return tag("img", src=source, alt=description, width=width)
