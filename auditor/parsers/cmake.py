"""Splits a CMake file into commands and arguments. Nothing is expanded or run."""

import re
from collections.abc import Iterator
from functools import lru_cache
from typing import Literal

from msgspec import Struct, field

from auditor.sources import Source

_BRACKETED = r"\[(?P<level>=*)\[.*?(?:\](?P=level)\]|\Z)"
_TOKEN = re.compile(
    rf"#?{_BRACKETED}|#[^\n]*|[()]"
    r'|"[^"\\]*(?:\\.[^"\\]*)*"?|(?:[^\s()#"\\]+|\\.|"[^"\n]*")+',
    re.S,
)
_OPENERS = frozenset(("if", "foreach", "while", "function", "macro", "block"))
_REST_OF_LINE = re.compile(r"[ \t]*(?:#(?!\[=*\[)[^\n]*)?(?:\n|\Z)")
_PIECE = re.compile(r"""\\"[^"]*\\"|'[^']*'|"[^"]*"|\\.|\$<|>|[\s;]+""", re.S)
_ANGLE = re.compile(r"\$<|>")
_MAX_CONDITION = 1000

_Kind = Literal["word", "open", "close"]


class Argument(Struct, frozen=True, order=True, gc=False):
    start: int
    end: int
    text: str  # as written
    quoted: bool
    value: str  # without the quotes


class Piece(Struct, frozen=True, gc=False):
    """A word of an argument, or what encloses words: quotes, or `$<condition:` and its `>`."""

    kind: _Kind
    start: int
    end: int
    text: str
    argument: Argument


class Command(Struct, eq=False):
    name: str  # in lower case
    start: int
    end: int = 0
    text: str = ""  # as written, from the name to the closing bracket
    arguments: list[Argument] = field(default_factory=list)
    values: list[str] = field(default_factory=list)  # of the arguments
    line_start: int = 0
    line_end: int = 0  # after the line end
    alone: bool = True  # nothing but a comment shares its lines
    parent: "Command | None" = None  # the `if`, `else`, `foreach` or the like that it stands under
    opener: "Command | None" = None  # for `else`, `elseif` and `end...`


class CmakeFile:
    def __init__(self, source: Source) -> None:
        self.source = source
        self.text = source.text
        self.commands = list(self._read())
        parent = None
        for command in self.commands:
            command.parent = parent
            if command.name in _OPENERS:
                parent = command
            elif parent and (command.name in ("else", "elseif") or command.name.removeprefix("end") in _OPENERS):
                command.opener, command.parent = parent.opener or parent, parent.parent
                parent = command if command.name.startswith("else") else parent.parent

    def _read(self) -> Iterator[Command]:
        text = self.text
        command, depth = Command("", 0), 0
        for match in _TOKEN.finditer(text):
            token = match[0]
            if token[0] == "#":
                continue
            if depth == 0 and token != "(":
                command = Command(token.lower(), match.start())
                continue
            depth += (token == "(") - (token == ")")
            if depth == 0:
                before = text[max(command.start - 200, 0) : command.start].rpartition("\n")[2]
                rest = _REST_OF_LINE.match(text, match.end())
                command.end, command.alone = match.end(), bool(rest) and not before.strip()
                command.line_start, command.line_end = command.start - len(before), rest.end() if rest else match.end()
                command.text = text[command.start : command.end]
                yield command
                command = Command("", match.end())
            elif depth > 1 or token != "(":
                (start, end), quoted = match.span(), token[0] == '"'
                value = token[1:-1] if quoted else token
                command.arguments.append(Argument(start, end, token, quoted, value))
                command.values.append(value)


def pieces(arguments: list[Argument]) -> list[Piece]:
    """An unquoted generator expression may run over several arguments."""
    found: list[Piece] = []
    depth = 0
    for argument in arguments:
        spans, depth = _spans(argument.text, depth)
        for kind, start, end, text in spans:
            found.append(Piece(kind, argument.start + start, argument.start + end, text, argument))
    return found


@lru_cache(maxsize=1024)
def _spans(text: str, depth: int) -> tuple[list[tuple[_Kind, int, int, str]], int]:
    """`depth` counts the generator expressions that are open: before the argument, and in the result after it."""
    quoted = text.startswith('"')
    begin = len('"SHELL:') if text.startswith('"SHELL:') else int(quoted)
    stop = len(text) - quoted
    spans: list[tuple[_Kind, int, int]] = [("open", 0, begin)]
    start = at = begin
    while match := _PIECE.search(text, at, stop):
        at = match.end()
        if match[0] == "$<":
            at, opens = _expression(text, match.start(), stop)
            if opens:
                at += len("SHELL:") * text.startswith("SHELL:", at)
                spans += ("word", start, match.start()), ("open", match.start(), at)
                start, depth = at, depth + 1
        elif match[0] == ">" and depth:
            spans += ("word", start, match.start()), ("close", match.start(), at)
            start, depth = at, depth - 1
        elif match[0][0].isspace() or match[0][0] == ";":
            spans.append(("word", start, match.start()))
            start = at
    spans += ("word", start, stop), ("close", stop, len(text))
    return [(kind, start, end, text[start:end]) for kind, start, end in spans if start < end], depth


def _expression(text: str, start: int, stop: int) -> tuple[int, bool]:
    """The end of `$<$<condition>:` and True, or of any other expression and False."""
    if text.startswith("$<BUILD_INTERFACE:", start):
        return start + len("$<BUILD_INTERFACE:"), True
    depth = 0
    for match in _ANGLE.finditer(text, start, min(stop, start + _MAX_CONDITION)):
        depth += 1 if match[0] == "$<" else -1
        if depth == 1 and match[0] == ">" and text.startswith("$<$<", start) and text.startswith(":", match.end()):
            return match.end() + 1, True
        if depth == 0:
            return match.end(), False
    return min(stop, start + _MAX_CONDITION), False
