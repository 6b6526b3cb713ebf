"""Where the preprocessor sees one of the API's names as a name: it tests for the macro, or makes text of it."""

import re
from collections.abc import Iterator

from auditor.analysis.cpp.scopes import Scopes
from auditor.catalog.tables.values import CONSTANTS, MACRO_NAMES
from auditor.checks.cpp.values.messages import SPEAKS
from auditor.checks.cpp.values.review import report_reliance
from auditor.engine.cpp import CppContext, cpp_check
from auditor.parsers.cpp.brackets import Range
from auditor.parsers.cpp.directives import Branch
from auditor.parsers.cpp.file import CppFile
from auditor.regexes import lazy_regex

_MAX_DEPTH = 4
_WORD = lazy_regex(r"\w+")
_SOLE_ARGUMENT = lazy_regex(r"\b(\w+)\s*\((?:[^();]*,)?\s*$")
_ENDS_ARGUMENT = lazy_regex(r"[\s\\]*[,)]")
_LOOKS_UP = lazy_regex(r"cmp|dlsym|ProcAddress|getenv|find|emplace|insert|[=!]=\s*@|@\s*\)?\s*[=!]=|\[\s*@\s*\]")
_NAMES_A_VALUE = lazy_regex(r"\bcase\b|\breturn\s+@|\?\s*@")


@cpp_check()
def check_macro_tests(cpp: CppContext) -> None:
    file, table = cpp.file, cpp.project.catalog[MACRO_NAMES]
    names = cpp.index.api_names(file)
    for branch in (branch for conditional in (file.conditionals if names else ()) for branch in conditional.branches):
        for word in _WORD.finditer(file.code, branch.directive.body, branch.directive.end):
            name, entry = word[0], cpp.index.api.get(word[0])
            if entry is None or entry.status != "mapped" or cpp.index.macro(name) or _is_projects(cpp, name, branch):
                continue
            in_cuda, in_hip = table[name].defined if name in table else (False, False)
            is_test = branch.directive.keyword.endswith("def") or re.search(
                r"defined[\s(]*$", file.code[branch.directive.body : word.start()]
            )
            # Where CUDA's names stay, a macro stands for each.
            if in_cuda != (in_hip or (bool(is_test) and cpp.naming == "dual")):
                report_reliance(cpp, "definition", name, *word.span())
            elif not is_test and name in cpp.project.catalog[CONSTANTS]:
                report_reliance(cpp, "number", name, *word.span())


def _is_projects(cpp: CppContext, name: str, branch: Branch) -> bool:
    """A test that only guards the project's own `#undef` of the name, or one of a macro that it defines elsewhere."""
    body = cpp.file.code[branch.start : branch.end]
    if body.split() == ["#undef", name] or cpp.naming == "own":
        return True
    places = cpp.graph.definitions(cpp.source, name)
    return any(file is not cpp.file or not branch.start <= macro.start < branch.end for file, macro in places)


@cpp_check()
def check_names_as_text(cpp: CppContext) -> None:
    """Once for each macro: a loader or a table uses it for dozens of names."""
    file, reported = cpp.file, set[str]()
    for at, name in file.find(cpp.index.api_names(file)):
        if not _ENDS_ARGUMENT.match(file.code, end := at + len(name)):
            continue
        if (entry := cpp.index.api[name]).status != "mapped" or file.before(at) not in (",", "("):
            continue
        callee = file.before(file.code.rfind("(", 0, at))
        if callee in reported or callee in cpp.index.api:
            continue
        if not cpp.fact(Scopes).macros(callee) and not file.directive_at(at):  # there it may be a parameter
            continue
        is_status = bool(re.search("error|status|success", name, re.IGNORECASE)) and entry.kind == "enumerator"
        for context, depth in _texts(cpp, file, Range(at, end)):
            is_key = _LOOKS_UP.search(context) or not (is_status or _is_message(context))
            if is_key and (cpp.naming != "dual" or depth):  # `#` takes an argument before it is expanded
                reported.add(callee)
                report_reliance(cpp, "spelling", name, at, end)


def _is_message(context: str) -> bool:
    speakers = re.findall(r"(\w+)\s*(?:\(|<<)", context) + re.findall(r"\bthrow\b", context)
    return "<<" in context or any(map(SPEAKS.search, speakers)) or bool(_NAMES_A_VALUE.search(context))


def _texts(cpp: CppContext, file: CppFile, argument: Range, depth: int = 0) -> Iterator[tuple[str, int]]:
    """Each statement that a macro's argument reaches as text, with `@` in its place, and through how many macros."""
    earliest = max(argument.start - 300, 0)
    callee = _SOLE_ARGUMENT.search(file.code, earliest, argument.start) if depth < _MAX_DEPTH else None
    if callee is None or callee[1] in cpp.index.api:
        return
    position, call = callee[0].count(","), file.call_at(*callee.span(1))
    for holder, macro in (each for name in _callees(cpp, file, callee) for each in cpp.fact(Scopes).macros(name)):
        parameters = macro.parameters or ()
        parameter = parameters[min(position, len(parameters) - 1)].replace("...", "__VA_ARGS__") if parameters else ""
        uses = re.compile(rf"(?<!#)(#\s*)?\b{re.escape(parameter)}\b").finditer(holder.code, macro.body, macro.end)
        for use in uses if parameter else ():
            if use[1]:
                found = [(_statement(holder, Range(*use.span())), depth)]
            else:
                is_whole = holder.before(use.start()) in ("(", ",") and holder.after(use.end()) in (")", ",")
                found = list(_texts(cpp, holder, Range(*use.span()), depth + 1)) if is_whole else []
            for context, steps in found:
                is_bare = call is not None and not context.strip("@() \\\n")  # the macro is only the text
                yield _statement(file, Range(call.start, call.end)) if call and is_bare else context, steps


def _callees(cpp: CppContext, file: CppFile, callee: re.Match[str]) -> list[str]:
    """In a list such as `#define MODES(X) X(a) X(b)`, the macros that are given for X."""
    macro = file.macro_at(callee.start())
    if macro is None or callee[1] not in (macro.parameters or ()):
        return [callee[1]]
    calls = ((each, call) for each in cpp.graph.near(cpp.source, macro.name) for _, call in each.calls([macro.name]))
    return sorted({each.code[slice(*argument)] for each, call in calls for argument in call.arguments})


def _statement(file: CppFile, place: Range) -> str:
    macro = file.macro_at(place.start)
    first, last = (macro.body, macro.end) if macro else (max(place.start - 500, 0), place.end + 500)
    before, after = file.code[first : place.start].rpartition(";")[2], file.code[place.end : last].partition(";")[0]
    return f"{before}@{after}"
