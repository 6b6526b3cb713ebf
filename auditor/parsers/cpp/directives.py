"""Preprocessor lines: includes, macros and the structure of `#if`."""

import re

from msgspec import Struct

_DIRECTIVE = re.compile(r"#[ \t]*(\w*)([^\n]*(?:(?<=\\)\n[^\n]*)*)")
_INCLUDED = re.compile(r'\s*(?:<([^>\n]+)>|"([^"\n]+)")')
_DEFINED = re.compile(r"[\s\\]*(\w+)(?:\(([^)]*)\))?")


class Directive(Struct, frozen=True, order=True, gc=False):
    keyword: str
    start: int  # of the `#`
    body: int  # just after the keyword
    end: int  # of the line, after any continuation lines


class Include(Struct, frozen=True, order=True, gc=False):
    path: str
    quoted: bool
    start: int  # of the path with its quotes or angle brackets
    end: int
    directive: Directive


class Macro(Struct, frozen=True, order=True, gc=False):
    name: str
    start: int  # of the name
    parameters: tuple[str, ...] | None
    body: int
    end: int


class Conditional(Struct, eq=False):
    """One `#if` with its `#elif` and `#else`."""

    parent: "Branch | None"
    branches: list["Branch"] = []
    end: int = 0  # after the `#endif`


class Branch(Struct, eq=False):
    conditional: Conditional
    directive: Directive
    start: int  # the directive's end
    end: int  # where the next directive of this conditional starts


def find_directives(code: str) -> list[Directive]:
    found = []
    for match in _DIRECTIVE.finditer(code):
        start = match.start()
        if start == 0 or code[start - 1] == "\n" or not code[code.rfind("\n", 0, start) + 1 : start].strip():
            found.append(Directive(match[1], start, match.start(2), match.end()))
    return found


def parse_include(text: str, code: str, directive: Directive) -> Include | None:
    match = _INCLUDED.match(code, directive.body, directive.end)
    if not match:
        return None
    start, end = match.span(match.lastindex or 0)
    return Include(text[start:end].strip(), match.lastindex == 2, start - 1, end + 1, directive)


def parse_macro(code: str, directive: Directive) -> Macro | None:
    match = _DEFINED.match(code, directive.body, directive.end)
    if not match:
        return None
    parameters = None if match[2] is None else tuple(re.findall(r"\w+|\.\.\.", match[2]))
    return Macro(match[1], match.start(1), parameters, match.end(), directive.end)


def nest_conditionals(directives: list[Directive], length: int) -> list[Conditional]:
    """In the order of their `#if`. One that is never closed runs to the end; a stray `#endif` is passed over."""
    conditionals: list[Conditional] = []
    opened: list[Conditional] = []
    for directive in directives:
        keyword = directive.keyword
        if keyword in ("if", "ifdef", "ifndef"):
            conditionals.append(Conditional(opened[-1].branches[-1] if opened else None, end=length))
            opened.append(conditionals[-1])
        elif opened and keyword in ("elif", "elifdef", "elifndef", "else", "endif"):
            opened[-1].branches[-1].end = directive.start
        else:
            continue
        if keyword == "endif":
            opened.pop().end = directive.end
        else:
            opened[-1].branches.append(Branch(opened[-1], directive, directive.end, length))
    return conditionals
