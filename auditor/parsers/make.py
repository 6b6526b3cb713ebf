"""Splits a makefile into statements and words. Nothing is expanded or run."""

import re
from collections.abc import Iterator
from dataclasses import dataclass, field
from typing import Literal, NamedTuple

from auditor.errors import Unreadable
from auditor.regexes import lazy_regex
from auditor.sources import Source

# body: a line of a `define`. other: a line such as `$(eval ...)` or `export X`.
Role = Literal["assign", "rule", "recipe", "if", "else", "endif", "include", "body", "other"]

_MAX_LINE = 1_000_000
_MAX_NESTING = 12
_CONDITIONAL = lazy_regex(r"[ \t]*(?:(ifn?eq|ifn?def)(?=[ \t(])|(else|endif)(?![^ \t#]))")
_DEFINE = lazy_regex(r"[ \t]*(?:(?:override|export)[ \t]+)?(?:define[ \t]+([^\s=:+?]+)|endef\b)")
_INCLUDE = lazy_regex(r"[ \t]*[-s]?include[ \t]+(?![:+?]?=)")
_MODIFIERS = lazy_regex(r"[ \t]*(?:(?:override|export|private)[ \t]+)*")
_OPERATOR = lazy_regex(r"\$[({]|:{1,3}=|[+?!]?=|:")
_COMMENT = lazy_regex(r"(?<!\\)#")
_BRACKET = lazy_regex(r"[(){}]")
_SPECIAL = lazy_regex(r"""(?P<gap>(?:[ \t]|\\\n)+)|(?P<separator>&&|\|\||[;|])|\\.|\$\$|\$[({]|["']""")
_COMMA = lazy_regex(r"[,({]")
_FUNCTION = lazy_regex(r"([a-z-]+)(?:[ \t]|\\\n)+")
# Also after another $, as in a `define` that `eval` expands twice.
_REFERENCE = lazy_regex(r"\$[({](?:call[ \t]+)?([\w.-]+)[)}:,]")
# Commas after a function's last argument are plain text.
_ARGUMENTS = {"eval": 1, "shell": 1, "strip": 1, "foreach": 3, "if": 3, "addprefix": 2, "wildcard": 1}
_MESSAGES = ("info", "warning", "error")
SEPARATORS = frozenset(("&&", "||", ";", "|"))


class Call(NamedTuple):
    name: str
    start: int
    end: int
    arguments: list[list["Word"]]


class Word(NamedTuple):
    start: int
    end: int
    text: str
    calls: tuple[Call, ...] = ()

    @property
    def references(self) -> list[str]:
        return _REFERENCE.findall(self.text) if "$" in self.text else []


@dataclass(eq=False)
class Statement:
    role: Role
    start: int
    end: int  # after the line end
    words: list[Word] = field(default_factory=list)  # the value, the prerequisites, the command or the condition
    name: str = ""  # the variable, the targets or the conditional's keyword
    name_start: int = 0
    operator: str = ""
    branch: "Statement | None" = None  # the `if` or `else` that it stands under
    owner: "Statement | None" = None  # a recipe's rule; the `if` of an `else` or `endif`; a body's `define`
    scoped: bool = False  # an assignment for some targets only


class Makefile:
    def __init__(self, source: Source) -> None:
        self.source = source
        self.text = source.text
        self.statements: list[Statement] = []
        self._closers: dict[int, int] = {}
        self._read()

    def _read(self) -> None:
        branch = rule = define = None
        for start, stop in self._lines():
            self._match_brackets(start, stop)
            statement = Statement("other", start, min(stop + 1, len(self.text)), branch=branch)
            boundary = _DEFINE.match(self.text, start, stop)
            if boundary:
                statement.name = boundary[1] or ""
                define, rule = statement if boundary[1] else None, None
            elif define:
                statement.role, statement.name, statement.owner = "body", define.name, define
                statement.words = self._words(start, self._code_end(start, stop))
            elif rule and self.text.startswith("\t", start):
                statement.role, statement.owner = "recipe", rule
                statement.words = self._words(start, self._code_end(start, stop, recipe=True))
            elif not self.text[start : (stop := self._code_end(start, stop))].strip():
                continue
            elif match := _CONDITIONAL.match(self.text, start, stop):
                statement.name, statement.words = match[1] or match[2], self._words(match.end(), stop)
                if match[1]:
                    statement.role, branch = "if", statement
                elif branch:
                    statement.role = "else" if match[2] == "else" else "endif"
                    statement.owner, statement.branch = branch.owner or branch, branch.branch
                    branch = statement if match[2] == "else" else branch.branch
            else:
                self._classify(statement, start, stop)
                rule = statement if statement.role == "rule" else None
            self.statements.append(statement)

    def _classify(self, statement: Statement, start: int, stop: int) -> None:
        if match := _INCLUDE.match(self.text, start, stop):
            statement.role, statement.words = "include", self._words(match.end(), stop)
            return
        operator = self._operator(start, stop)
        if operator and operator[0] == ":":
            second = self._operator(operator.end(), stop)
            if not second or second[0] == ":" or ";" in self.text[operator.end() : second.start()]:
                after = second.end() if second and second[0] == ":" else operator.end()
                statement.role, statement.name = "rule", self.text[start : operator.start()].strip()
                statement.words = self._words(after, stop)
                return
            start, operator, statement.scoped = operator.end(), second, True
        if operator is None:
            statement.words = self._words(start, stop)
            return
        modifiers = _MODIFIERS.match(self.text, start, operator.start())
        statement.name_start = modifiers.end() if modifiers else start
        statement.role, statement.name = "assign", self.text[statement.name_start : operator.start()].strip()
        statement.operator, statement.words = operator[0], self._words(operator.end(), stop)

    def _operator(self, at: int, stop: int) -> re.Match[str] | None:
        while (match := _OPERATOR.search(self.text, at, stop)) and match[0][0] == "$":
            at = self._closers.get(match.end() - 1, match.end() - 1) + 1
        return match

    def _lines(self) -> Iterator[tuple[int, int]]:
        text, start = self.text, 0
        while start < len(text):
            stop = text.find("\n", start)
            while stop > 0 and text[stop - 1] == "\\":
                stop = text.find("\n", stop + 1)
            stop = len(text) if stop < 0 else stop
            if stop - start > _MAX_LINE:
                raise Unreadable(f"a line is longer than {_MAX_LINE:,} characters")
            if start < stop:
                yield start, stop
            start = stop + 1

    def _code_end(self, start: int, stop: int, *, recipe: bool = False) -> int:
        """In a recipe the shell decides: a comment opens a word, outside quotes."""
        for count, match in enumerate(_COMMENT.finditer(self.text, start, stop)):
            at = match.start()
            if not recipe or count > _MAX_NESTING:
                return at
            if self.text[at - 1] in " \t@" and not any(self.text.count(quote, start, at) % 2 for quote in "\"'"):
                return at
        return stop

    def _match_brackets(self, start: int, stop: int) -> None:
        self._closers.clear()
        opened: dict[str, list[int]] = {")": [], "}": []}
        for match in _BRACKET.finditer(self.text, start, stop):
            if match[0] in "({":
                opened[")" if match[0] == "(" else "}"].append(match.start())
            elif opened[match[0]]:
                self._closers[opened[match[0]].pop()] = match.start()

    def _words(self, at: int, stop: int, depth: int = 0) -> list[Word]:
        text = self.text
        words: list[Word] = []
        calls: list[Call] = []
        start, quote = at, ""

        def finish(end: int) -> None:
            if end > start:
                words.append(Word(start, end, text[start:end], tuple(calls)))
            calls.clear()

        while match := _SPECIAL.search(text, at, stop):
            at = match.end()
            if match.lastgroup and not quote:
                finish(match.start())
                if match.lastgroup == "separator":
                    words.append(Word(*match.span(), match[0]))
                start = at
            elif match[0] in ("$(", "${") and (closer := self._closers.get(at - 1, stop)) < stop:
                if depth < _MAX_NESTING and (function := _FUNCTION.match(text, at, closer)):
                    arguments = self._arguments(function[1], function.end(), closer, depth + 1)
                    calls.append(Call(function[1], match.start(), closer + 1, arguments))
                at = closer + 1
            elif match[0] == quote:
                quote = ""
            elif match[0] in ('"', "'") and not quote and text.find(match[0], at, stop) >= 0:
                quote = match[0]
        finish(stop)
        return words

    def _arguments(self, function: str, start: int, stop: int, depth: int) -> list[list[Word]]:
        if function in _MESSAGES:
            return []
        arguments: list[list[Word]] = []
        at = start
        while len(arguments) + 1 != _ARGUMENTS.get(function) and (match := _COMMA.search(self.text, at, stop)):
            at = self._closers.get(match.start(), match.start()) + 1
            if match[0] == ",":
                arguments.append(self._words(start, match.start(), depth))
                start = at
        return [*arguments, self._words(start, stop, depth)]


def nested(words: list[Word]) -> Iterator[Word]:
    """The words, and those in the arguments of their functions."""
    for word in words:
        yield word
        for call in word.calls:
            for argument in call.arguments:
                yield from nested(argument)


def commands(words: list[Word]) -> list[list[Word]]:
    """Splits at the shell's separators."""
    found: list[list[Word]] = [[]]
    for word in words:
        if word.text in SEPARATORS:
            found.append([])
        else:
            found[-1].append(word)
    return [command for command in found if command]
