"""Kernel launches: `kernel<<<grid, block, shared, stream>>>(arguments)`."""

from typing import NamedTuple

from auditor.parsers.cpp.brackets import MAX_CALL_LENGTH, Range, opening_of, split_arguments, token_before
from auditor.parsers.cpp.file import CppFile
from auditor.regexes import lazy_regex
from auditor.sources import Source

_OPENING = lazy_regex(r"<[ \t]{0,4}<[ \t]{0,4}<(?!<)")
_CLOSING = lazy_regex(r">[ \t]{0,4}>[ \t]{0,4}>(?=[\s\\]{0,400}\()|;")
_AT_THE_END = lazy_regex(r">[ \t]{0,4}>[ \t]{0,4}>(?=\s{0,400}$)")


class Launch(NamedTuple):
    kernel: str  # its bare name; empty where it is an expression
    opening: Range
    closing: Range
    configuration: list[Range]


def find_launches(source: Source) -> list[Launch]:
    """Get them with `source.parsed(find_launches)`."""
    file = source.parsed(CppFile)
    code, launches = file.code, []
    position = 0
    while opening := _OPENING.search(code, position):
        position = opening.end()
        if file.before(opening.start()) in ("operator", "<", ""):
            continue
        limit = position + MAX_CALL_LENGTH // 10
        macro = file.directive_at(position)
        closing = _CLOSING.search(code, position, limit)
        if macro and not (closing and closing.end() <= macro.end):  # the arguments follow where it is used
            closing = _AT_THE_END.search(code, position, min(macro.end, limit))
        if closing and closing[0] != ";":
            configuration = split_arguments(code, position, closing.start())
            kernel = _kernel_before(code, opening.start())
            launches.append(Launch(kernel, Range(*opening.span()), Range(*closing.span()), configuration))
            position = closing.end()
    return launches


def _kernel_before(code: str, offset: int) -> str:
    token = token_before(code, offset)
    if code[token.start : token.end] == ">":
        token = token_before(code, opening_of(code, token.start) or token.end)
    name = code[token.start : token.end]
    return name if name.isidentifier() else ""
