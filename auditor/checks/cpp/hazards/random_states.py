"""cuRAND's states are plain structs. hipRAND's are classes, which some declarations and all uses of members show."""

import re

from auditor.analysis.cpp.index import CppIndex
from auditor.analysis.cpp.scopes import Scopes
from auditor.analysis.cpp.surroundings import operand_at
from auditor.analysis.cpp.typed import candidates, spellings, typed
from auditor.analysis.project import Project
from auditor.catalog.tables.refusals import RANDOM_STATES, RandomState
from auditor.engine.cpp import CppContext, cpp_check
from auditor.parsers.cpp.file import CppFile
from auditor.parsers.cpp.syntax import field, range_of
from auditor.regexes import lazy_regex

_SPACE = lazy_regex(r"\b__(?:device|constant|managed|shared)__\b")
_BY_VALUE = lazy_regex(r"(?:\s+(?:const|__\w+__))*\s+(\w+)\s*(?:\[[^;(){}]*\]\s*)?(?=[;,={])")
_FILLED = lazy_regex(r"=?\s*\{[\s{]*\d")
_ACCESS = lazy_regex(r"[\s\\)]*(?:[.\[(#]|->)")
_STRUCT = lazy_regex(r"\b(?:struct|class)\s+(\w+)")
_IN_MEMORY = "Keep a pointer there, to memory from hipMalloc."
_IN_SHARED = "Keep each thread's state in a local variable, or cast an aligned array of bytes."


@cpp_check()
def check_random_states(cpp: CppContext) -> None:
    states = cpp.project.fact(_states)
    if cpp.file.names.isdisjoint(states) and not (
        "__device__" in cpp.file.names and any("rand_kernel" in each for each in cpp.graph.outside_headers(cpp.source))
    ):
        return
    types = {name: meant for name, meant in spellings(cpp, states).items() if not _is_projects(cpp, meant)}
    _check_declarations(cpp, {name: states[meant] for name, meant in types.items()})
    for at, name in candidates(cpp, types):
        _check_member(cpp, at, name, types)


def _states(project: Project) -> dict[str, RandomState]:
    api = project.fact(CppIndex).api
    named = {name: state for state in project.catalog[RANDOM_STATES].values() for name in state.names}
    return named | {api[name].hip: state for name, state in named.items() if name in api}


def _is_projects(cpp: CppContext, name: str) -> bool:
    return any(each.kind == "type" for _, each in cpp.fact(Scopes).outer(name))


def _check_declarations(cpp: CppContext, types: dict[str, RandomState]) -> None:
    file = cpp.file
    constructed = {name for name, state in types.items() if state.has_constructor}
    holders = {holder for each in cpp.graph.near(cpp.source, "randState") for holder in _holders(each, constructed)}
    for at, name in file.find({*types, *holders}):
        declared = _BY_VALUE.match(file.code, at + len(name), at + 500)
        start = file.statement_start(at)
        if declared is None or file.directive_at(at):
            continue
        head = file.plain[start:at]
        if head.count("(") > head.count(")") or re.search(r"\b(?:extern|typedef)\b", head):
            continue
        space = _SPACE.search(file.plain, start, declared.end())
        if space and (name in constructed or name in holders):
            what = f"{name} holds a state, which" if name in holders else name
            message = f"{what} has a constructor in hipRAND, so clang refuses a {space[0]} variable of it."
            advice = _IN_SHARED if space[0] == "__shared__" else _IN_MEMORY
            cpp.report("random-state-is-a-class", *declared.span(1), message, advice=advice, subject=declared[1])
        elif name in types and _FILLED.match(file.code, declared.end()):
            message = f"{name} is a class in hipRAND, and cannot be filled from a list of numbers."
            cpp.report("random-state-is-a-class", *declared.span(1), message, advice="Write `{}`.", subject=declared[1])


def _holders(file: CppFile, states: set[str]) -> set[str]:
    """The structs that have a state as a member."""
    found = set()
    for at, name in file.find(states):
        block = file.block_at(at)
        head = file.plain[file.statement_start(at) : at]
        if not block or block.kind != "class" or file.function_at(at) or re.search(r"\(|static|typedef", head):
            continue
        if _BY_VALUE.match(file.code, at + len(name), at + 500):
            found.update(_STRUCT.findall(file.plain, file.statement_start(block.opening), block.opening)[-1:])
    return found


def _may_have_member(file: CppFile, at: int, name: str) -> bool:
    return file.after(at + len(name)) in (".", "[", ")") and bool(
        _ACCESS.match(file.code, operand_at(file, at, name).end)
    )


def _check_member(cpp: CppContext, at: int, name: str, types: dict[str, str]) -> None:
    """`typed` follows a name to one value, which `s->d` reaches without a star."""
    states = cpp.project.fact(_states)
    arrow = re.compile(r"\s*->\s*(\w+)").match(cpp.file.code, at + len(name))
    if arrow:
        scopes = cpp.fact(Scopes)
        declared = scopes.outer(name) if cpp.file.is_member(at) else scopes.declarations(name, at)
        meant = {next((types[w] for w in re.findall(r"\w+", each.type) if w in types), "") for _, each in declared}
        found = (meant.pop(), arrow[1], arrow.span(1)) if len(meant) == 1 else None
    elif _may_have_member(cpp.file, at, name) and (value := typed(cpp, at, name, types)):
        access = value[0].parent
        member = access.child_by_field_name("field") if access else None
        found = (value[1], field(access, "field"), range_of(member)) if access and member else None
    else:
        return
    if found and found[0] and found[1] in states[found[0]].members:
        message = f"hipRAND's counterpart of {found[0]} has no member {found[1]}."
        cpp.report("random-state-is-a-class", *found[2], message, effort="hours", subject=found[0])
