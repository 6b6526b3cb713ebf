"""A Jupyter notebook's code, with the way back to the lines of its JSON."""

import json
import re
from collections.abc import Iterator
from typing import Any, NamedTuple

from auditor.errors import Unreadable
from auditor.regexes import lazy_regex
from auditor.sources import Kind, Source
from auditor.sources.kinds import kind_of

_TOKEN = lazy_regex(r'"[^"\\]*(?:\\.[^"\\]*)*"|[][{}:]')
_IS_KEY = lazy_regex(r"\s*:")
_OLD_CELLS = ['"worksheets"', "", '"cells"', ""]  # format 3
_ESCAPES = lazy_regex(r"\\ud[89ab]..\\ud[c-f]..|\\u....|\\.", re.I)
_CELL_MAGIC = lazy_regex(r"\s*%%(\w+)(.*)")
# `!command`, `x = !command` or `%magic arguments`. A line may go on after a backslash.
_MAGIC_LINE = lazy_regex(
    r"""^([ \t]*)(?:[\w, ]{1,80}= ?)?(?:!(?!=)!?|%%?([A-Za-z]\w*))((?:.*\\\n)*.*)|("{3}|'{3})""", re.M
)
_NO_CODE = lazy_regex(
    r"""#.*|"{3}[\s\S]*?(?:"{3}|\Z)|'{3}[\s\S]*?(?:'{3}|\Z)|"(?:[^"\\\n]|\\.)*"?|'(?:[^'\\\n]|\\.)*'?"""
)
_RUN_PYTHON = ("time", "timeit", "capture", "prun", "python", "python3", "px")
_CELL_KINDS: dict[str, Kind] = {"bash": "shell", "sh": "shell", "shell": "shell", "cuda": "cpp", "cu": "cpp"}
_INSTALLERS = ("pip", "conda", "mamba", "micromamba", "uv")

Pieces = list[tuple[int, str]]


class Notebook(NamedTuple):
    python: Source  # all the code cells, with `0` in place of what is not Python
    others: list[tuple[int, Source]]  # commands and files in other languages, by the offset of their `0`


def parse_notebook(source: Source) -> Notebook:
    language = _language(_load(source.text))
    cells = list(_code_cells(source.text))
    raw = source.embedded("python", [piece for cell in cells for piece in cell])
    code: list[str] = []
    others: list[tuple[int, Source]] = []
    start = 0
    for cell in cells:
        text = "".join(piece for _, piece in cell)
        python, foreign = _split_cell(text, language)
        code.append(python)
        others += ((start + at, raw.embedded(kind, [(start + inner, body)])) for at, kind, inner, body in foreign)
        start += len(text)
    return Notebook(raw.embedded("python", [(0, "".join(code))]), others)


def code_cells(source: Source) -> list[Source]:
    """Each as it is written, with its commands. The notebook must be valid."""
    return [source.embedded("python", cell) for cell in _code_cells(source.text)]


def _load(text: str) -> dict[str, Any]:
    try:
        notebook = json.loads(text, strict=False)
    except json.JSONDecodeError as error:
        cause = "it has merge conflict marks" if "\n<<<<<<< " in text else f"{error.msg} at line {error.lineno}"
        raise Unreadable(f"not a valid notebook: {cause}" if text.strip() else "an empty notebook file") from None
    except ValueError as error:
        raise Unreadable(f"not a valid notebook: {error!s:.80}") from None
    if not isinstance(notebook, dict) or not isinstance(notebook.get("cells", notebook.get("worksheets")), list):
        raise Unreadable("not a valid notebook: it has no list of cells")
    return notebook


def _language(notebook: dict[str, Any]) -> str:
    found: Any = notebook
    for key in ("metadata", "kernelspec", "language"):
        found = found.get(key) if isinstance(found, dict) else None
    return found.lower() if isinstance(found, str) and found else "python"


def _code_cells(text: str) -> Iterator[Pieces]:
    """The JSON is known to be valid. Each cell ends with a line end."""
    keys: list[str] = []  # of the open objects and arrays; an array has none
    previous, cell_type = "", ""
    pieces: Pieces = []
    for token in _TOKEN.finditer(text):
        first = text[token.start()]
        is_in_cell = len(keys) in (3, 4, 5, 6) and (keys[:2] == ['"cells"', ""] or keys[:4] == _OLD_CELLS)
        depth = len(keys) - (2 if keys[:1] == ['"cells"'] else 4) if is_in_cell else 0
        if first in "[{":
            keys.append("")
        elif first in "]}":
            keys.pop()
            if depth == 1 and first == "}":
                if cell_type == '"code"' and pieces:
                    yield [*pieces, (pieces[-1][0] + len(pieces[-1][1]), "\n")]
                cell_type, pieces = "", []
        elif first == ":":
            keys[-1] = previous
        elif _IS_KEY.match(text, token.end()):
            previous = token[0]
        elif depth == 1 and keys[-1] == '"cell_type"':
            cell_type = token[0]
        elif depth in (1, 2) and keys[-depth] in ('"source"', '"input"'):
            pieces += _decoded(text, token.start() + 1, token.end() - 1)


def _decoded(text: str, at: int, end: int) -> Iterator[tuple[int, str]]:
    for escape in _ESCAPES.finditer(text, at, end):
        yield at, text[at : escape.start()]
        character = json.loads(f'"{escape[0]}"')
        yield escape.start(), "" if character == "\r" else character.encode(errors="replace").decode()
        at = escape.end()
    yield at, text[at:end]


def _split_cell(text: str, language: str) -> tuple[str, list[tuple[int, Kind, int, str]]]:
    """The cell as Python of the same length. For the rest: where its `0` is, its kind, its offset and its text."""
    magic = _CELL_MAGIC.match(text)
    if not language.startswith("python") or (magic and magic[1] not in _RUN_PYTHON):
        kind, body = (_cell_kind(magic[1], magic[2].split()), magic.end()) if magic else (_CELL_KINDS.get(language), 0)
        return _blank(text[:-1]) + "\n", [(0, kind, body, text[body:])] if kind else []
    foreign: list[tuple[int, Kind, int, str]] = []
    quote = ""

    def replaced(line: re.Match[str]) -> str:
        nonlocal quote
        if line[4] or quote:
            for mark in re.findall("\"{3}|'{3}", line[0]):
                quote = "" if mark == quote else quote or mark
            return line[0]
        at, name, rest = line.end(1), line[2], line[3]
        if name in _RUN_PYTHON and rest.strip() and not rest.lstrip().startswith("-"):
            return line[1] + "0;".ljust(line.start(3) - at) + rest
        if name in _INSTALLERS:
            foreign.append((at, "shell", line.start(2), name + rest))
        elif name in ("env", "set_env"):
            assignment = re.sub(r"^(\s*\w+) (?=[^=])", r"\1=", rest)
            foreign.append((at, "shell", line.start(3), assignment))
        elif name in (None, "sx", "system"):
            foreign.append((at, "shell", line.start(3), rest))
        return line[1] + _blank(text[at : line.end()])

    python = _MAGIC_LINE.sub(replaced, text)
    bare = _NO_CODE.sub("", python)
    if sum(map(bare.count, "([{")) > sum(map(bare.count, ")]}")):  # it would swallow the cells after it
        return _blank(text[:-1]) + "\n", [*foreign, (0, "python", 0, python)]
    return python, foreign


def _cell_kind(magic: str, arguments: list[str]) -> Kind | None:
    if magic in ("writefile", "file"):
        kind = kind_of(arguments[-1]) if arguments else None
        return kind if kind in ("python", "cpp", "shell", "requirements", "dockerfile") else None
    return _CELL_KINDS.get(arguments[0] if magic == "script" and arguments else magic)


def _blank(text: str) -> str:
    return "0".ljust(len(text))[: len(text)]
