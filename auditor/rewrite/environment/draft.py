"""A file's new text, and where it goes."""

import posixpath
import re
import textwrap
from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass, field

from auditor.model import Edit, NewFile
from auditor.regexes import lazy_regex

_VENDOR_WORD = lazy_regex(r"(?<![a-z])(?:cuda\d*|cu\d+|nvidia|gpu)(?![a-z\d])", re.I)
_LEADING_COMMENTS = lazy_regex(r"(?:#.*\n)+\n|(?:#(?:!|[A-Z]{3,} | ?(?:syntax|escape|check) ?=|.*coding[:=]).*\n)*")


class Refused(Exception):
    """The file stays as it is. The reason follows "Port leaves it:"."""


@dataclass
class Draft:
    text: str
    path: str = ""  # empty: the file itself in the rename style, and its twin in the dual
    files: list[NewFile] = field(default_factory=list)
    remarks: Sequence[str] = ()  # what the user must know of it; the text has them as comments
    install: str = ""  # the command that installs what it lists


# The path that holds the ROCm form of another file; None where that one needs no port. It raises `Refused` for it.
Ported = Callable[[str], str | None]


def twin_path(path: str) -> str:
    folder, name = posixpath.split(path)
    stem, suffix = posixpath.splitext(name)
    if _VENDOR_WORD.search(name):
        name = _VENDOR_WORD.sub("rocm", name, 1)
    elif name.lower().startswith(("dockerfile", "containerfile")):
        name += ".rocm"
    else:
        name = f"{stem}-rocm{suffix}"
    return posixpath.join(folder, name)


def applied(text: str, edits: Iterable[Edit]) -> str:
    """Insertions at one place keep their order. An edit within another's range is left out."""
    parts: list[str] = []
    at = 0
    for edit in sorted(dict.fromkeys(edits), key=lambda each: (each.start, each.end != each.start, -each.end)):
        if edit.start >= at:
            parts += text[at : edit.start], edit.text
            at = edit.end
    return "".join([*parts, text[at:]])


def line_start(text: str, offset: int) -> int:
    return text.rfind("\n", 0, offset) + 1


def line_end(text: str, offset: int) -> int:
    """After its line end."""
    return text.find("\n", offset) + 1 or len(text)


def without_lines(text: str, start: int, end: int) -> Edit:
    return Edit(line_start(text, start), line_end(text, end), "")


def comments(remarks: Iterable[str]) -> str:
    """A command, which starts with a space, is not wrapped."""
    lines = (
        line
        for remark in dict.fromkeys(remarks)
        for line in (
            [remark] if remark[0] == " " else textwrap.wrap(remark, 110, break_long_words=False, break_on_hyphens=False)
        )
    )
    return "".join(f"# {line}\n" for line in lines)


def with_remarks(text: str, remarks: Sequence[str]) -> str:
    """After a heading, a `#!` line or directives."""
    at = match.end() if (match := _LEADING_COMMENTS.match(text)) else 0
    return text[:at] + comments(remarks) + text[at:]


def remarked(text: str, remarks: Sequence[str], files: Sequence[NewFile] = (), install: str = "") -> Draft:
    return Draft(with_remarks(text, remarks), files=list(files), remarks=remarks, install=install)
