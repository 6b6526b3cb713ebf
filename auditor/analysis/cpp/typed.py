"""The expressions of a file that have one of a few of the API's types, as far as declarations show it."""

import re
from collections.abc import Collection
from typing import TYPE_CHECKING

from auditor.analysis.cpp.declarators import COPY, Declarators
from auditor.analysis.cpp.declared import type_words
from auditor.analysis.cpp.flow import Flow
from auditor.analysis.cpp.scopes import NAME, Scopes
from auditor.analysis.cpp.unit import CppUnit
from auditor.kept import kept
from auditor.parsers.cpp.brackets import Range
from auditor.parsers.cpp.declarations import declaration_at
from auditor.parsers.cpp.file import CppFile
from auditor.parsers.cpp.syntax import ancestry, field, parse_ranges, role
from auditor.regexes import lazy_regex

if TYPE_CHECKING:
    from tree_sitter import Node

_DECLARATORS = lazy_regex(
    r"\w+\b(?:\s+const\b)?>?((?:[\s*&]+\w+\s*(?:\[[^\]]*\]|=[^,;(){}]*|\([^;()]*\)|\{[^;{}]*\})*,?)+)"
)
_ALIAS = lazy_regex(r"(?:typedef\s+(?:enum\s+|struct\s+)?\w+\s+(\w+)|using\s+(\w+)\s*=\s*\w+)\s*;")
_MAX_STATEMENT = 20_000  # characters


def spellings(cpp: CppUnit, types: Collection[str]) -> dict[str, str]:
    """Those of the types that the file and its headers name, and the project's aliases of them."""
    key, found = frozenset(types), dict[str, str]()
    for file in cpp.graph.near(cpp.source, ""):
        found |= _spellings_in(file, key)
    return found


@kept
def _spellings_in(file: CppFile, types: frozenset[str]) -> dict[str, str]:
    found = {}
    for at, name in file.find(types):
        found[name] = name
        if macro := file.macro_at(at):
            found |= {macro.name: name} if file.body_of(macro) == name else {}
        elif file.before(at) in ("typedef", "=", "enum", "struct"):
            alias = _ALIAS.match(file.code, file.statement_start(at))
            found |= {alias[1] or alias[2]: name} if alias else {}
    return found


def candidates(cpp: CppUnit, types: dict[str, str]) -> list[tuple[int, str]]:
    """The places of the names that may be declared with one of these spellings. `typed` tells."""
    declarators = Declarators(cpp, types)
    if not (used := cpp.file.present(declarators.names)):
        return []
    lists = (_listed_after(file, word) for word in types for file in cpp.graph.naming(cpp.source, word))
    names = set[str]().union(*lists)
    copies = (COPY.match(cpp.file.code, at) for at in (cpp.file.offsets("auto") if names else ()))
    names.update(each[1] for each in copies if each and each[2] in names)
    return [(at, name) for at, name in cpp.file.find(used & names - types.keys()) if declarators.may_mean(name, at)]


@kept
def _listed_after(file: CppFile, word: str) -> set[str]:
    lists = (_DECLARATORS.match(file.code, at, at + 500) for at in file.offsets(word))
    return {name for each in lists if each for name in NAME.findall(each[1])}


def typed(cpp: CppUnit, at: int, name: str, types: dict[str, str]) -> "tuple[Node, str] | None":
    """The expression that is one value of such a type, through this variable, member or function; and the type."""
    written = _written_types(cpp, at, name)
    meant = {next((types[word] for word in type_words(text) if word in types), "") for text, _ in written}
    if len(meant) != 1 or "" in meant or declaration_at(cpp.file, at, name):
        return None
    node, steps = node_at(cpp, at, at + len(name)), written[0][1]
    for child, parent in ancestry(node) if node else ():
        is_step = parent.type in ("subscript_expression", "call_expression") and parent.children[0] == child
        if steps and (is_step or (parent.type, field(parent, "operator")) == ("pointer_expression", "*")):
            steps -= 1
        elif parent.type not in ("parenthesized_expression", "qualified_identifier") and not role(
            child, parent, "field"
        ):
            return None if steps else (child, meant.pop())
    return None


def _written_types(cpp: CppUnit, at: int, name: str, depth: int = 0) -> list[tuple[str, int]]:
    """Each with the number of subscripts, stars and calls that lead to a value."""
    scopes, found = cpp.fact(Scopes), []
    for file, each in scopes.outer(name) if cpp.file.is_member(at) else scopes.declarations(name, at):
        copy = COPY.match(file.code, file.code.rfind("auto", 0, each.start)) if "auto" in each.type else None
        if copy and file is cpp.file and not depth:
            found += [(text, 0) for text, _ in _written_types(cpp, copy.start(2), copy[2], 1)]
        elif each.kind in ("variable", "parameter"):
            found.append((each.type, each.type.count("*") + each.type.count("<") + len(each.bounds)))
    if found or cpp.file.after(at + len(name)) != "(":
        return found
    heads = (file.plain[each.start : each.name_start] for file, each in scopes.functions(name))
    return [(head, head.count("*") + 1) for head in heads]


def node_at(cpp: CppUnit, start: int, end: int) -> "Node | None":
    """As `Flow.node`, but also in a statement outside functions."""
    file = cpp.file
    if cpp.fact(Scopes).around(start):
        return cpp.fact(Flow).node(start, end)
    first, last, block = start, end, file.block_at(start)
    while block and block.kind in ("list", "enum"):
        first, last, block = block.opening, block.end, block.parent
    first, last = file.statement_start(first), file.plain.find(";", last) + 1
    if not 0 < last - first < _MAX_STATEMENT:
        return None
    trees = cpp.fact(_statement_trees)
    if first not in trees:
        trees[first] = parse_ranges(cpp.fact(_plain_bytes), [Range(first, last)])
    return trees[first].named_descendant_for_byte_range(start, end)


def _statement_trees(cpp: CppUnit) -> "dict[int, Node]":
    return {}


def _plain_bytes(cpp: CppUnit) -> bytes:
    return re.sub("[\x01-\x03]", " ", cpp.file.plain).encode()


def prototypes(cpp: CppUnit, name: str) -> list[tuple[CppFile, list[Range]]]:
    """The parameters of each of the project's functions of this name, defined or only declared."""
    return [(file, each) for file in cpp.graph.naming(cpp.source, name) for each in _prototypes_in(file, name)]


@kept
def _prototypes_in(file: CppFile, name: str) -> list[list[Range]]:
    found = []
    for at in file.offsets(name)[:200]:
        function = file.function_at(at)
        if (function is None or function.name_start == at) and (call := file.call_at(at, at + len(name))):
            declared = None if function else declaration_at(file, at, name)
            if function or (declared and declared.kind == "function"):
                found.append(call.arguments)
    return found
