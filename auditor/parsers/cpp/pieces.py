"""The least text around a place that tree-sitter needs to read a declaration there, and its tree."""

from bisect import bisect_right
from functools import lru_cache
from operator import attrgetter
from typing import TYPE_CHECKING

from msgspec import Struct

from auditor.kept import kept
from auditor.parsers.cpp.brackets import Range, closing
from auditor.parsers.cpp.directives import parse_macro
from auditor.parsers.cpp.file import CppFile
from auditor.parsers.cpp.outline import Function
from auditor.parsers.cpp.statements import Statement, statements_of
from auditor.parsers.cpp.syntax import parse_text
from auditor.regexes import lazy_regex

if TYPE_CHECKING:
    from tree_sitter import Node

_REACH = 4000  # characters of one declaration outside functions
_KEPT_TREES = 1024  # they are far larger than their text
_BODY = "void f() {"
_STATEMENT_END = lazy_regex(r"[;{}(]")
_KEYWORDS = "const|constexpr|static|extern|inline|volatile|virtual|friend|explicit|mutable|register|thread_local"
BUILT_IN = "void|bool|char|short|int|long|float|double|signed|unsigned|auto"
ATTRIBUTE = (
    r"\b(?:__align__|alignas|__attribute__|__declspec|__launch_bounds__|__cluster_dims__|_Pragma)"
    r"\s*\((?:[^()]|\((?:[^()]|\([^()]*\))*\))*\)"
)
# What the grammar stumbles over: attributes, a raw string that is blanked, and macros that stand beside a type.
_NOISE = lazy_regex(
    rf"(?=[A-Z_a\\\x01-\x03])(?:{ATTRIBUTE}|[\\\x01-\x03]|\bR(?=\")|\b__(?:\w+__|restrict)(?=\s+[\w*&~])"
    rf"|\b[A-Z_][A-Z\d_]+(?=\s+(?:(?:{_KEYWORDS}|{BUILT_IN}|struct|__\w+__)\s|[A-Za-z_][\w:]*(?:<[^;(){{}}]*>)?[\s*&]+\w))"
    rf"|(?<=[a-z\d*&>] )(?<!const )(?<!static )(?<!inline )(?<!extern )[A-Z][A-Z\d_]+(?= \w+\s*\())"
)


class Piece(Struct, frozen=True):
    root: "Node"
    text: str  # as parsed
    shift: int  # from the tree's offsets to the file's
    end: int
    is_macro: bool = False
    statement: Statement | None = None  # where it is one statement of a function

    def range_of(self, node: "Node") -> Range:
        return Range(node.start_byte + self.shift, min(node.end_byte + self.shift, self.end))

    def end_of(self, scope: "Node | None") -> int:
        """In the file, where it may go on beyond the piece. None stands for the outermost."""
        if (statement := self.statement) and (scope is None or scope.start_byte < len(_BODY)):
            return statement.within.end
        if scope is None:
            return self.end
        is_cut = scope.end_byte > len(self.text)
        return statement.opens.end if is_cut and statement and statement.opens else self.range_of(scope).end


def piece_at(file: CppFile, at: int) -> Piece | None:
    if directive := file.directive_at(at):
        macro = parse_macro(file.code, directive) if directive.keyword == "define" else None
        return _parsed(file, macro.body, macro.end, is_macro=True) if macro and macro.body <= at else None
    if function := file.function_at(at):
        if at < function.parameters.end:  # the body has no say in what stands before it
            return _parsed(file, function.start, function.parameters.end + 1, after="{}" * (at > function.name_start))
        return _statement_in(file, function, at) or whole_function(file, function)
    block = file.block_at(at)
    if block and block.kind == "enum":
        return _parsed(file, block.opening, block.end, before="enum E")
    if block and block.kind == "list":
        return None
    return _parsed(file, *_outer_statement(file, at), before="struct S {" if block and block.kind == "class" else "")


def whole_function(file: CppFile, function: Function) -> Piece:
    return _parsed(file, function.start, function.end)


def _statement_in(file: CppFile, function: Function, at: int) -> Piece | None:
    index = bisect_right(statements := _statements(file, function.body, function.end), at, key=attrgetter("start")) - 1
    if index < 0 or at >= (found := statements[index]).end:
        return None
    return _parsed(file, found.start, found.end, before=_BODY, after="}}" if found.opens else "}", statement=found)


@kept
def _statements(file: CppFile, body: int, end: int) -> list[Statement]:
    return statements_of(file.plain, body, end)


def _outer_statement(file: CppFile, at: int) -> Range:
    """Braces that belong to it, as in `struct {...} name;`, do not end it."""
    start, end = file.statement_start(at), at
    while (mark := file.plain.rfind("}", max(start - 200, 0), start)) >= 0 and not file.plain[mark + 1 : start].strip():
        block = file.block_at(mark)
        if file.function_at(mark) or not block or block.kind == "namespace" or at - block.opening > 10 * _REACH:
            break
        start = file.statement_start(block.opening)
    while (stop := _STATEMENT_END.search(file.plain, end, at + _REACH)) and stop[0] in "({":
        close = closing(file.plain, stop.start(), _REACH)
        if stop[0] == "{" and (close is None or ((block := file.block_at(stop.end())) and block.kind != "list")):
            return Range(start, stop.end())
        end = (close or stop.start()) + 1
    return Range(start, stop.start() if stop else at + _REACH)


@lru_cache(maxsize=_KEPT_TREES)
def _parsed(
    file: CppFile,
    start: int,
    end: int,
    *,
    before: str = "",
    after: str = "",
    is_macro: bool = False,
    statement: Statement | None = None,
) -> Piece:
    root, text = _tree((file.code if is_macro else file.plain)[start:end], before, after)
    return Piece(root, text, start - len(before), end, is_macro, statement)


@lru_cache(maxsize=_KEPT_TREES)
def _tree(text: str, before: str, after: str) -> tuple["Node", str]:
    """Kept by its text, which templates' specialisations and similar functions repeat."""
    text = before + _NOISE.sub(lambda noise: " " * len(noise[0]), text)
    after = after or "}" * text.endswith("{") + ";" + "};" * before.endswith("{")
    return parse_text(text + after), text
