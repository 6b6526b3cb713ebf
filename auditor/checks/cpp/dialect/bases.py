"""Calls of a dependent base's functions. nvcc looks there once it knows the base; clang wants `this->`."""

import re
from bisect import bisect_left
from collections.abc import Iterator
from operator import attrgetter

from auditor.analysis.cpp.scopes import Scopes
from auditor.analysis.project import Project
from auditor.catalog.tables.mends import STANDARD_HEADERS
from auditor.checks.cpp.dialect.common import holding, report_mends
from auditor.engine.cpp import CppContext, cpp_check
from auditor.parsers.cpp.file import CppFile
from auditor.parsers.cpp.outline import Function
from auditor.regexes import lazy_regex
from auditor.rewrite.dialect.bases import dependent_bases, inherited, is_free_function
from auditor.rewrite.dialect.mend import Mend, Spot, insertion
from auditor.rewrite.dialect.scopes import Class, class_at, qualifier

_TEMPLATE_BASE = lazy_regex(r":(?<!::)\s*(?:(?:public|protected|private|virtual)\s+)*(?:\w+::)*(\w+)\s*<([^;{}()]*)\{")
_CALL = lazy_regex(r"(?<![\w.:>~])([A-Za-z_]\w*)\s*\(")
_OTHER_SCOPE = lazy_regex(r"\]\s*(?:[({]|__)|\b(?:struct|class)\b")
_STATEMENTS = ("if", "for", "while", "switch", "return", "sizeof", "operator")
_MAX_CLASS = 100_000  # characters


@cpp_check("template")
def check_dependent_bases(cpp: CppContext) -> None:
    file = cpp.file
    for base in () if cpp.fact(_has_other_libraries) else _TEMPLATE_BASE.finditer(file.code):
        owner = class_at(file, base.end() - 1)
        if owner and _depends_on_parameters(owner, base[2]):
            for spot in _calls(cpp, owner):
                message = f"{spot.word} is a member of a base that depends on a template parameter."
                mend = Mend("dependent-base", "", (insertion(*spot, "this->"),))
                report_mends(cpp, "dependent-base-member", spot, message, [mend])


def _depends_on_parameters(owner: Class, arguments: str) -> bool:
    head = owner.file.plain[owner.file.statement_start(owner.body) : owner.body].rpartition(f" {owner.name}")[0]
    parameters = re.findall(r"\w\s+(\w+)\s*[,>=]", head) if head.startswith("template") else []
    return not set(parameters).isdisjoint(re.findall(r"\w+", arguments))


def _calls(cpp: CppContext, owner: Class) -> Iterator[Spot]:
    file, block = cpp.file, cpp.file.block_at(owner.body + 1)
    if not block or block.end - owner.body > _MAX_CLASS:
        return
    first, last = (bisect_left(file.functions, at, key=attrgetter("start")) for at in (owner.body, block.end))
    functions = [each for each in file.functions[first:last] if file.block_at(each.start) is block]
    if "<" not in owner.rest.partition(":")[0]:  # which specialisation a definition belongs to is not worked out
        functions += _defined_outside(file, owner)
    calls = [(each, call) for each in functions for call in _CALL.finditer(file.plain, each.body, each.end)]
    bases = dependent_bases([owner], holding(cpp)) if calls else []
    names = (
        {name for base in bases for name in _called_or_declared(base)}
        - {base.name for base in bases}
        - set(_STATEMENTS)
    )
    names = {name for name in names & {call[1] for _, call in calls} if not owner.members(name)}
    for function, call in calls:
        spot = Spot(file, call.start())
        if call[1] not in names or cpp.specifiers(function) & {"static", "friend"}:
            continue
        # A lambda or a local class may have no `this`.
        if not _OTHER_SCOPE.search(file.plain, function.body, spot.at) and _is_only_the_bases(cpp, spot):
            yield spot


def _defined_outside(file: CppFile, owner: Class) -> Iterator[Function]:
    for function in dict.fromkeys(filter(None, map(file.function_at, file.offsets(owner.name)))):
        if qualifier(file, function.name_start)[0] == owner.name:
            heads = (file.plain[file.statement_start(at) : at] for at in owner.members(function.name))
            if not any("static" in head for head in heads):
                yield function


def _called_or_declared(base: Class) -> list[str]:
    block = base.file.block_at(base.body + 1)
    return _CALL.findall(base.file.plain, base.body, min(block.end if block else 0, base.body + _MAX_CLASS))


def _is_only_the_bases(cpp: CppContext, spot: Spot) -> bool:
    """Where a function outside the class has the name too, both compilers may take that one."""
    file, at, name = *spot, spot.word
    if file.is_member(at) or name in cpp.index.api or name in cpp.project.fact(_standard_names):
        return False
    scopes, call = cpp.fact(Scopes), file.call_at(at, at + len(name))
    if not call or scopes.local(name, at) or scopes.macros(name):
        return False
    members = list(inherited(spot, holding(cpp)))
    declared = [found for each in members if (found := each.file.call_at(each.at, each.at + len(name)))]
    if len(call.arguments) not in (len(each.arguments) for each in declared) or is_free_function(name, holding(cpp)):
        return False
    return not any(_is_outside_classes(each, name) for each in cpp.graph.near(cpp.source, name))


def _is_outside_classes(file: CppFile, name: str) -> bool:
    """A prototype, a variable or a `using` there."""
    places = (at for at in file.offsets(name) if not file.function_at(at) and not file.directive_at(at))
    return any((block := file.block_at(at)) is None or block.kind != "class" for at in places)


def _has_other_libraries(cpp: CppContext) -> bool:
    outside = cpp.graph.outside_headers(cpp.source)
    libraries = (path for path in outside if "/" in path and not path.startswith(("sys/", "hip/")))
    return any(path not in cpp.index.headers and not cpp.index.library_of_header(path) for path in libraries)


def _standard_names(project: Project) -> set[str]:
    listed = {name for header in project.catalog[STANDARD_HEADERS].values() for name in header.names}
    return listed | set(project.names("found-by-argument"))
