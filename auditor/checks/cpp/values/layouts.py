"""The API's structs whose members or size differ in HIP, where the program relies on either."""

import re
from collections.abc import Iterator

from auditor.analysis.cpp.declarators import Declarators
from auditor.analysis.cpp.declared import variable_types
from auditor.analysis.cpp.surroundings import callee_taking
from auditor.analysis.cpp.typed import node_at, spellings
from auditor.analysis.project import Project
from auditor.catalog.tables.values import LAYOUTS
from auditor.checks.cpp.values.messages import STORES_BYTES
from auditor.checks.cpp.values.review import report_reliance
from auditor.engine.cpp import CppContext, cpp_check
from auditor.parsers.cpp.brackets import Range, closing, split_arguments
from auditor.parsers.cpp.syntax import ancestry, callee_of, field
from auditor.regexes import lazy_regex

_BRACES = lazy_regex(r"\s*(?:\)|>?\s*(?:const\s+)?&?\s*\w+\s*(?P<array>\[[^\]]*\])?\s*=?)?\s*\{")
_ASSIGNED = lazy_regex(r"=\s*\{")
_BOUND = lazy_regex(r"auto[\s&]*\[([^\]]*)\]\s*=\s*(\w+)\s*;")
_ZERO = lazy_regex(r"(?:[\s{},]|\b(?:0[uUlL]*|NULL|nullptr|false)\b)*")
_SIZE = lazy_regex(r"sizeof\s*\(?\s*(?:struct\s+)?\*?(\w+)\s*\)?(?![\w.\[-])")


def _structs(project: Project) -> frozenset[str]:
    return frozenset(project.catalog[LAYOUTS])


def _types_in_sight(cpp: CppContext) -> dict[str, str]:
    return spellings(cpp, cpp.project.fact(_structs))


def _declarators(cpp: CppContext) -> Declarators:
    return Declarators(cpp, cpp.fact(_types_in_sight))


@cpp_check()
def check_members_by_position(cpp: CppContext) -> None:
    code, types = cpp.file.code, cpp.fact(_types_in_sight)
    for name, opening, is_array in _lists(cpp, types) if types else ():
        layout, whole = cpp.project.catalog[LAYOUTS][name], _items(code, opening)
        nested = is_array and all(code[each.start] == "{" for each in whole)
        for items in [_items(code, each.start) for each in whole] if nested else [whole]:
            texts = [code[slice(*each)] for each in items]
            placed = [at for at, text in enumerate(texts) if not re.match(r"\.\D", text) and not _ZERO.fullmatch(text)]
            are_copies = all(not variable_types(cpp, text, opening).isdisjoint(types) for text in texts)
            if layout.parting and placed and placed[-1] >= layout.agreeing and not are_copies:
                report_reliance(cpp, "order", name, opening, opening + 1)
    for bound in _BOUND.finditer(code) if types else ():
        for name in _types_of(cpp, bound[2], bound.start(2)):
            if cpp.project.catalog[LAYOUTS][name].parting:
                report_reliance(cpp, "order", name, *bound.span(2))


def _lists(cpp: CppContext, types: dict[str, str]) -> Iterator[tuple[str, int, bool]]:
    """The type, the opening brace, and whether the list holds several."""
    file = cpp.file
    for at, name in file.find(types):
        braces, previous = _BRACES.match(file.code, at + len(name)), file.before(at)
        if braces and previous != "->" and (")" not in braces[0] or previous in ("(", "struct")):
            yield types[name], braces.end() - 1, bool(braces["array"]) or ">" in braces[0]
        function = file.function_at(at)
        if function and at < function.name_start:
            returns = re.compile(r"\breturn\s*\{").finditer(file.code, function.body, function.end)
            yield from ((types[name], each.end() - 1, False) for each in returns)
    for assigned in _ASSIGNED.finditer(file.code):
        if (word := file.before(assigned.start())).isidentifier():
            yield from ((name, assigned.end() - 1, False) for name in _types_of(cpp, word, assigned.end()))


def _items(code: str, opening: int) -> list[Range]:
    close = closing(code, opening)
    is_list = close is not None and ";" not in code[opening:close]
    return [each for each in split_arguments(code, opening + 1, close or 0) if each.start < each.end] if is_list else []


def _types_of(cpp: CppContext, word: str, at: int) -> list[str]:
    types = cpp.fact(_types_in_sight)
    if word in types:
        return [types[word]]
    words = variable_types(cpp, word, at) if cpp.fact(_declarators).may_mean(word, at) else ()
    return [types[each] for each in sorted(words) if each in types]


@cpp_check("sizeof")
def check_sizes(cpp: CppContext) -> None:
    """A size that leaves the program or meets a number. One for `memset`, `memcpy` or `malloc` follows the type."""
    for size in _SIZE.finditer(cpp.file.code) if cpp.fact(_types_in_sight) else ():
        if size[1] not in cpp.fact(_types_in_sight) and size[1] not in cpp.fact(_declarators).names:
            continue
        if (callee := callee_taking(cpp.file, Range(*size.span()))) and not STORES_BYTES.search(callee):
            continue
        for name in _types_of(cpp, size[1], size.start(1)):
            node = node_at(cpp, *size.span(1))
            for _, parent in ancestry(node) if node else ():
                is_stored = parent.type == "argument_list" and STORES_BYTES.search(callee_of(parent))
                is_compared = field(parent, "operator") in ("==", "!=", "<", "<=", ">", ">=")
                if is_stored or (is_compared and len(set(cpp.project.catalog[LAYOUTS][name].sizes)) > 1):
                    report_reliance(cpp, "size", name, size.start(), size.end(1))
                if parent.type == "argument_list" or parent.type.endswith("_statement"):
                    break
