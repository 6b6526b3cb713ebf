"""An `asm` statement's template and operands, and the template read as PTX instructions."""

import re
from collections.abc import Collection, Iterator
from functools import cached_property
from typing import NamedTuple

from auditor.parsers.cpp.brackets import Range, closing, split_arguments, trimmed
from auditor.parsers.cpp.file import CppFile
from auditor.regexes import lazy_regex

KEYWORDS = frozenset({"asm", "__asm", "__asm__"})
UNKNOWN_TEXT = "\0"  # in a template: a part that a macro supplies

# These keep the work linear on hostile input.
_MAX_STATEMENT = 200_000
_MAX_UNCLOSED = 20
_MAX_INSTRUCTIONS = 1000

_HEAD = lazy_regex(r"(?:[\s\\]+(?:volatile|__volatile__|__volatile|inline|__inline__|const)\b){0,3}[\s\\]*\(")
_QUALIFIERS = lazy_regex(r"[\s\\]|\b_*volatile_*")
_PLAIN_LITERALS = lazy_regex(r'(?:[ \t\n]*"[^"\\\n]*(?:\\[^"\n][^"\\\n]*)*")*[ \t\n]*')  # with no quote inside
_TEMPLATE_PART = lazy_regex(r'(R?)"( *)"|[^\s\\"]+?(?=R"|["\s\\]|$)')
_OPERAND = lazy_regex(r'"( *)"[\s\\]*\(')
_PLAIN_OPERANDS = lazy_regex(r'\s*(?:" *"\s*\([^()"]*(?:\([^()"]*\)[^()"]*)*\)\s*(?:,\s*)?)*')
_ESCAPE = lazy_regex(r"\\(.)", re.S)
_ESCAPED = {"n": "\n", "t": " ", "r": " ", "\n": "", "\\": "\\", '"': '"'}
_COMMENT = lazy_regex(r"//[^\n]*|/\*.*?(?:\*/|\Z)", re.S)
_BETWEEN = lazy_regex(r"[\s;]*")
_INSTRUCTION = lazy_regex(r"(?:@\s*(!?\s*[%\w$]+)\s+)?(\.?[\w$\0]+(?:(?:\.|::)[\w\0]+)*:?)([^;]{0,8000})")
_PTX_OPERAND = lazy_regex(r"(?:[^,{\[]+|\{[^{}]*\}|\[[^\[\]]*\]|[^,])+")
_DIRECTIVE = lazy_regex(r"(?<!\\)\n[ \t]*#")
_ADDRESS_BRACES = lazy_regex(r"[{}]")


class Operand(NamedTuple):
    constraint: str  # such as "=r"; with UNKNOWN_TEXT where a macro supplies it
    expression: Range


class Asm:
    """Operands are parsed only when asked for: `wgmma` has hundreds, and is never translated."""

    def __init__(self, file: CppFile, start: int, opening: int, close: int) -> None:
        self._file = file
        self._sections = _sections(file.code, opening, close)
        self.start = start
        self.end = close + 1  # after the `)`
        self.template_range = self._sections[0]
        self.template = _template(file, self.template_range)

    @cached_property
    def _parts(self) -> list[Range]:
        parts = (part for section in self._sections[1:3] for part in split_arguments(self._file.code, *section))
        return [each for part in parts for each in _without_commas(self._file.code, part)]

    @cached_property
    def operands(self) -> list[Operand]:
        """Outputs first, as the template numbers them."""
        return [operand for part in self._parts if (operand := _operand(self._file, part))]

    @property
    def has_plain_operands(self) -> bool:
        """Whether every constraint is seen to be written out, without a parse of each operand."""
        file, sections = self._file, self._sections[1:3]
        return all(_PLAIN_OPERANDS.fullmatch(file.code, *each) for each in sections) and not any(
            file.text.find(mark, *each) >= 0 for each in sections for mark in ("\\", UNKNOWN_TEXT)
        )

    @property
    def constraint_ranges(self) -> list[Range]:
        """Of each operand, where all are understood."""
        return [Range(part.start, _last_opening(self._file.code, part) or part.end) for part in self._parts]

    @property
    def understood(self) -> bool:
        """False where macros or directives hide an operand, or directives a part of the template."""
        file = self._file
        return (
            len(self.operands) == len(self._parts)
            and len(self._sections) <= 4
            and file.directive_at(self.start) == file.directive_at(self.end - 1)
            and not _DIRECTIVE.search(file.code, self.start, self.end)
        )


class Instruction(NamedTuple):
    """Also a directive (".reg"), a label ("again:") or a brace."""

    mnemonic: str
    operands: tuple[str, ...] = ()
    guard: str = ""  # the predicate after `@`


def find_asm(file: CppFile, keywords: Collection[str] = KEYWORDS) -> Iterator[Asm]:
    done = unclosed = 0
    for at, keyword in file.find(keywords):
        if at < done or not (head := _HEAD.match(file.code, at + len(keyword))):
            continue
        if (close := closing(file.code, head.end() - 1, _MAX_STATEMENT)) is not None:
            done = close
            yield Asm(file, at, head.end(), close)
        elif (unclosed := unclosed + 1) > _MAX_UNCLOSED:
            return


def keyword_macros(file: CppFile) -> Iterator[str]:
    """Those that stand for the keyword, as in `#define PTX asm volatile`, or hand it all their arguments."""
    for at, keyword in file.find(KEYWORDS):
        if (macro := file.macro_at(at)) and not file.code[macro.body : at].strip(" \t\\\n"):
            rest = _QUALIFIERS.sub("", file.code[at + len(keyword) : min(macro.end, at + 200)])
            if (macro.parameters, rest) in ((None, ""), (("...",), "(__VA_ARGS__)")):
                yield macro.name


def unescaped(literal: str) -> str:
    return _ESCAPE.sub(lambda escape: _ESCAPED.get(escape[1], UNKNOWN_TEXT), literal) if "\\" in literal else literal


def parse_ptx(template: str) -> list[Instruction]:
    text, position = _COMMENT.sub(" ", template), 0
    found: list[Instruction] = []
    while (between := _BETWEEN.match(text, position)) and (position := between.end()) < len(text):
        if len(found) == _MAX_INSTRUCTIONS:
            return [*found, Instruction(UNKNOWN_TEXT)]
        match = _INSTRUCTION.match(text, position)
        if not match:
            found.append(Instruction(text[position]))
            position += 1
        elif match[2].endswith(":"):
            found.append(Instruction(match[2]))
            position = match.end(2)
        else:
            rest = _before_closing_scope(match[3])
            operands = tuple(part.strip() for part in _PTX_OPERAND.findall(rest.strip()))
            found.append(Instruction(match[2], operands, "".join((match[1] or "").split())))
            position = match.start(3) + len(rest)
    return found


def _before_closing_scope(operands: str) -> str:
    depth = 0
    for brace in _ADDRESS_BRACES.finditer(operands):
        depth += 1 if brace[0] == "{" else -1
        if depth < 0:
            return operands[: brace.start()]
    return operands


def _sections(code: str, start: int, end: int) -> list[Range]:
    sections, depth, position = [], 0, start
    while (colon := code.find(":", position, end)) >= 0:
        passed, position = code[position:colon], colon + 1
        depth += sum(map(passed.count, "([{")) - sum(map(passed.count, ")]}"))
        if not depth:
            sections.append(Range(start, colon))
            start = position
    return [*sections, Range(start, end)]


def _template(file: CppFile, section: Range) -> str:
    if plain := _PLAIN_LITERALS.fullmatch(file.text, *section):
        return unescaped("".join(plain[0].split('"')[1::2]))
    pieces = []
    for part in _TEMPLATE_PART.finditer(file.code, *section):
        if part[2] is None:
            pieces.append(UNKNOWN_TEXT)
            continue
        text = file.text[part.start(2) : part.end(2)]
        if part[1]:
            pieces.append(text[text.find("(") + 1 : text.rfind(")")])
        else:
            pieces.append(unescaped(text))
    return "".join(pieces)


def _without_commas(code: str, part: Range) -> Iterator[Range]:
    """nvcc takes `"r"(a) "r"(b)` as two operands."""
    start = part.start
    while (head := _OPERAND.match(code, start, part.end)) and (close := closing(code, head.end() - 1)):
        rest = trimmed(code, close + 1, part.end)
        if not _OPERAND.match(code, *rest):
            break
        yield Range(start, close + 1)
        start = rest.start
    yield Range(start, part.end)


def _operand(file: CppFile, part: Range) -> Operand | None:
    opening = _last_opening(file.code, part)
    if opening is None or opening == part.start or file.code[part.start] == "[":
        return None
    return Operand(_template(file, Range(part.start, opening)), trimmed(file.code, opening + 1, part.end - 1))


def _last_opening(code: str, part: Range) -> int | None:
    """Of the parentheses that end this range."""
    position = part.start
    while (opening := code.find("(", position, part.end)) >= 0 and (close := closing(code, opening)) is not None:
        if close == part.end - 1:
            return opening
        position = close
    return None
