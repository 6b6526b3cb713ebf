"""The names that may be declared with a type, from tokens alone. `declaration_at` finds no others, but must parse."""

import re
from collections.abc import Iterable, Iterator

from auditor.parsers.cpp.brackets import closing, opening_of, template_end, text_before
from auditor.regexes import lazy_regex

_BLANK = r"[\s\\\x01-\x03]"
_GAP = rf"(?:{_BLANK}|[*&]|\.\.\.|\[\[[^\]]*\]\]|(?:const|volatile|__restrict(?:__)?)\b)*"
_ENDS_A_NAME = r"\b[\s\\]*(?:[\w=;,)\[({}>\x01-\x03]|:(?!:)|$)"
_KEYWORDS = "const|volatile|void|bool|int|float|double|if|for|while|switch|return|sizeof|else|constexpr"
_SPECIFIERS = "static|inline|auto|alignas|__(?:align|attribute|device|host|global|forceinline)__"
# After the `(` of `T (*a)[2]`, `T (MACRO *a)(int)`, `T (Owner::*a)` and `T (a);`.
_WRAPPED = rf"\s*(?:[*&]|(?!(?:{_KEYWORDS})\b)\w+[\s:]*[*&][\s\w*&]*[()\[]|\w+\s*\)\s*[=\[;,])"
# A name; names in brackets, also as in `auto [a, b]`; a specifier, an owner, or the start of arguments.
_PART = lazy_regex(
    rf"{_GAP}(?:(?P<name>(?!(?:{_KEYWORDS}|{_SPECIFIERS})\b)[A-Za-z_]\w*)(?={_ENDS_A_NAME})"
    rf"|(?P<names>\((?={_WRAPPED})|\[[\w\s,]*\](?=\s*[=:({{]))"
    r"|[A-Za-z_]\w*\b(?:(?:<[^;(){}]{0,200}?>)?\s*::)?|\()"
)
_PARAMETERS = lazy_regex(r"[^;(){}]{0,2000}\)")
_DEFINITION = lazy_regex(r"\s*(?:final\s*)?(?::(?!:)[^;(){}]{0,2000})?\{")
_MARK = lazy_regex(r"[()\[\]{},;=<]|auto(?<!\wauto)(?=[\s*&]+\w)")
_ENDS = (*")]};", "auto")
_BODY = lazy_regex(r"\{[^{};]*;")
_END_OF_A_TYPE = lazy_regex(r"[>)](?<!->)(?:\s*::\s*\w+\b)*(?=[\s\\\x01-\x03]*[\w*&(\[.])")
_WORD = lazy_regex(r"\b[A-Za-z_]\w*")
_MAX_PARTS = 30  # specifiers and attributes beside one name


def declared_after(code: str, ends: Iterable[int], limit: int, reach: int) -> Iterator[re.Match[str]]:
    """For the words that end at these offsets, in order. Each may be a type, or an argument of a template or macro."""
    seen: set[int] = set()
    searched = 0
    for end in ends:
        stop = min(limit, end + reach)
        body = _DEFINITION.match(code, end, stop)  # as in `struct T {...} a;`
        start = _after_brackets(code, body.end() - 1, stop) if body else end
        yield from (direct := _declarators(code, start, stop, seen)[0])
        if not direct and end >= searched:
            searched = semicolon if (semicolon := code.find(";", end, stop)) >= 0 else stop
            for close in _END_OF_A_TYPE.finditer(code, end, searched):
                if close[0][0] == ">" or _may_end_a_macro(code, close.start()):
                    yield from _declarators(code, close.end(), stop, seen)[0]


def deduced_from(code: str, autos: Iterable[int], limit: int, reach: int) -> Iterator[tuple[re.Match[str], list[str]]]:
    """Each word in the initialisers after an `auto`, with the names that it may give a type. Lambdas give none."""
    for at in autos:
        found, parts = _declarators(code, at + len("auto"), min(limit, at + reach), set())
        names = [each[0] for each in found]
        yield from ((word, names) for part in parts for word in _WORD.finditer(code, *part))


def _may_end_a_macro(code: str, close: int) -> bool:
    name = "" if (opening := opening_of(code, close)) is None else text_before(code, opening)
    return name.isidentifier() and name not in _KEYWORDS.split("|")


def _declarators(code: str, at: int, stop: int, seen: set[int]) -> tuple[list[re.Match[str]], list[tuple[int, int]]]:
    """The names from here to a declaration's end, and the text that follows the first, without bodies."""
    found, start = _names(code, at, stop)
    parts, has_value, at = [], False, start
    while found and (mark := _MARK.search(code, at, stop)) and mark[0] not in _ENDS and mark.start() not in seen:
        at = mark.end()
        if mark[0] == "=":
            has_value = True
        elif mark[0] == "<":
            close = template_end(code, mark.start(), stop)
            at = close if close and code.find("=", at, close) < 0 else at
        elif mark[0] != ",":
            if not has_value and _BODY.match(code, mark.start(), stop):
                break
            at = _after_brackets(code, mark.start(), stop)
            if mark[0] == "{" and code.find(";", mark.start(), at) >= 0:
                parts.append((start, mark.start()))
                start = at
        elif not has_value and _PARAMETERS.match(code, at, stop):  # in a value it may be a template's next argument
            break
        else:
            found += _names(code, at, stop)[0]
        seen.add(mark.start())
    return found, [*parts, (start, mark.start() if mark else stop)] if found else []


def _names(code: str, at: int, stop: int) -> tuple[list[re.Match[str]], int]:
    """Those of one declarator, among which may be macros, and where the last ends."""
    found, end = list[re.Match[str]](), at
    for _ in range(_MAX_PARTS):
        if (part := _PART.match(code, at, stop)) is None:
            break
        start, at = part.start(part.lastgroup or 0), part.end()
        if code[opening := start if part.lastgroup else at - 1] == "(":
            at = _after_brackets(code, opening, stop)
        if part.lastgroup:
            end = end if found and part["names"] else at  # after a name, brackets may hold its value
            found += _WORD.finditer(code, start, at) if at <= stop else ()
    return found, end


def _after_brackets(code: str, opening: int, stop: int) -> int:
    return (closing(code, opening, stop - opening) or stop) + 1
