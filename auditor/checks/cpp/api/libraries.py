"""Libraries that are judged as a whole, by their names and namespaces, and CUDA libraries loaded by name."""

import re
from collections.abc import Callable
from functools import partial

from auditor.analysis.cpp.index import CppIndex
from auditor.analysis.cpp.together import Together
from auditor.analysis.project import Project
from auditor.catalog.tables.libraries import Library
from auditor.checks.cpp.tensor_cores.choice import advice_with_flag, is_emulated
from auditor.checks.libraries import library_finding, library_of_binary
from auditor.engine.context import Details
from auditor.engine.cpp import CppContext, cpp_check
from auditor.parsers.cpp.brackets import Range
from auditor.parsers.cpp.declarations import declaration_at
from auditor.parsers.cpp.directives import Branch
from auditor.parsers.cpp.file import CppFile
from auditor.regexes import lazy_regex
from auditor.rewrite.spelling import spell
from auditor.sources import Source

_OPENING = lazy_regex(r"namespace(?<!using namespace) (\w+)\s*(?:\{|::)")
_HELPER = lazy_regex(r"Check|Safe|Assert|Err|Call")
_LOADERS = ("dlopen", "dlmopen", "LoadLibrary", "LoadLibraryA", "LoadLibraryW", "LoadLibraryEx", "LoadLibraryExA")


def report_library(cpp: CppContext, library: Library, start: int, end: int, what: str) -> None:
    if library.emulated_by and is_emulated(cpp):
        return  # by a check of its own
    rule, message, details = library_finding(cpp.ctx, library, what)
    if library.emulated_by:
        details["advice"] = advice_with_flag(cpp, library.advice)
    if library.status in ("replace", "none") and (switch := _switch_for(cpp, library, start)):
        message += f" It is used only where {switch} is set."
        details |= Details(severity="change", effort="minutes", advice=f"Build for AMD without {switch}.")
    cpp.report(rule, start, end, message, **details)


def _switch_for(cpp: CppContext, library: Library, offset: int) -> str | None:
    """A build option named after the library, such as WITH_CUDNN, that leaves this code out when it is off."""
    named = re.compile(rf"(?:\w+_)?{re.escape(library.name.upper().split()[0])}(?:_ENABLED|_FOUND|_SUPPORT)?")
    branch = cpp.file.branch_at(offset)
    while branch:
        conditional = branch.conditional
        for name in sorted(filter(named.fullmatch, cpp.conditions.names(conditional))):
            if not cpp.conditions.is_taken_without(branch, name) and not any(cpp.graph.definitions(cpp.source, name)):
                return name
        branch = conditional.parent
    return None


@cpp_check()
def check_library_names(cpp: CppContext) -> None:
    file = cpp.file
    (pattern, prefixes), namespaces = cpp.project.fact(_by_prefix), cpp.project.fact(_by_namespace)
    prefixed: dict[str, set[str]] = {}
    for name, prefix in _findall(cpp, pattern):
        prefixed.setdefault(prefix, set()).add(name)
    for prefix, names in prefixed.items():
        library = prefixes[prefix]
        uses = [(at, name) for at, name in file.find(names) if not file.is_member(at)]
        if uses and _is_included(cpp, library):
            for at, name in _first_in_each_branch(cpp, uses, lambda _, name: not cpp.is_own(name)):
                report_library(cpp, library, at, at + len(name), name)
    for name, library in namespaces.items():
        namespace = name.partition("::")[0]
        if namespace not in file.names or not file.names.issuperset(name.split("::")):
            continue
        places = file.offsets(namespace)
        if not library.hip_namespace:
            uses = _first_in_each_branch(cpp, [(at, name) for at in places], partial(_is_namespace, cpp))
        else:
            uses = [(at, name) for at in places if _is_namespace(cpp, at, name)]
        if uses and not defines_namespace(cpp, namespace) and (name != namespace or _is_included(cpp, library)):
            for at, _ in uses:
                if library.hip_namespace:
                    _report_namespace(cpp, library, at, namespace)
                else:
                    report_library(cpp, library, at, at + len(namespace), f"The namespace {name}")


def _findall(cpp: CppContext, pattern: re.Pattern[str]) -> list[tuple[str, str]]:
    """The names that match and are not in the table, each with the part that tells its library."""
    return pattern.findall(" ".join(["", *sorted(cpp.names_like(pattern) - cpp.index.api_names(cpp.file)), ""]))


@cpp_check()
def check_unlisted_names(cpp: CppContext) -> None:
    """The table of names starts at CUDA 11. What looks like a library's and is declared nowhere may be older."""
    file, pattern = cpp.file, cpp.project.pattern("math-library-names")
    for name, key in _findall(cpp, pattern):
        if name in cpp.index.shims or cpp.project.fact(_by_prefix)[0].match(f" {name}"):
            continue
        uses = [at for at in file.offsets(name) if not file.is_member(at) and file.is_code(at)]
        uses = [at for at in uses if name.endswith("_t") or file.after(at + len(name)) == "("]
        headers = [cpp.index.headers.get(path) for path in cpp.graph.outside_headers(cpp.source)] if uses else []
        if not any(each and each.library == key for each in headers) or _may_be_projects(cpp, name):
            continue
        library = cpp.index.libraries[key]
        message = f"{name} is not in {library.name} of CUDA 11 to 13, and no counterpart is known."
        advice = (
            f"If CUDA removed it, move to its successor there first. Then see whether {library.counterpart} has that."
        )
        about = Details(subject=name, library=cpp.ctx.depends_on(library.dependency), advice=advice)
        for at in uses:
            cpp.report("api-unknown", at, at + len(name), message, **about)


def _may_be_projects(cpp: CppContext, name: str) -> bool:
    """It is declared, or named like a helper, or a header that may declare it is missing."""
    files = cpp.project.fact(Together).beside(cpp.source, name)
    if any(name in file.macros or declaration_at(file, at, name) for file in files for at in file.offsets(name)):
        return True
    return bool(_HELPER.search(name)) or any(
        each.quoted and each.path not in cpp.index.headers and not cpp.graph.resolve(cpp.source.path, each.path, True)
        for each in cpp.file.includes
    )


@cpp_check("cuda")
def check_renamed_parts(cpp: CppContext) -> None:
    file = cpp.file
    for library in cpp.index.libraries.values():
        for cuda, hip in library.renamed_parts.items():
            starts = [at for at in file.offsets(re.split(r"\W", cuda)[0]) if file.code.startswith(f"{cuda}::", at)]
            starts += [each.start + 1 for each in file.includes if each.path.startswith(f"{cuda}/")]
            for at in starts:
                fix = spell(cpp, Range(at, at + len(cuda)), cuda, hip, by_macro=False) or Details()
                about = Details(subject=cuda, library=cpp.ctx.depends_on(library.dependency))
                cpp.report("api-rename", at, at + len(cuda), f"{cuda} becomes {hip}.", **about | fix)


@cpp_check(_LOADERS)
def check_loaded_libraries(cpp: CppContext) -> None:
    """The name often reaches the loader through a variable, so every literal in such a file counts."""
    for start, end in cpp.file.literals():
        name = cpp.text(start, end)
        if library := library_of_binary(cpp.project, name):
            instead = f"lib{library.hip_binary}.so" if library.hip_binary else library.counterpart or "a replacement"
            cpp.report(
                "library-loaded-by-name",
                start,
                end,
                f"{name} ({library.name}) is loaded by name, and is not there with ROCm.",
                advice=f"Load {instead}, and change the names of the symbols that are looked up in it.",
                subject=library.name,
                library=cpp.ctx.depends_on(library.dependency),
            )


def _report_namespace(cpp: CppContext, library: Library, at: int, namespace: str) -> None:
    hip = library.hip_namespace
    if cpp.mapping_header or cpp.is_own(namespace):
        return
    if (fix := spell(cpp, Range(at, at + len(namespace)), namespace, hip)) is None:
        return
    about = Details(subject=namespace, library=cpp.ctx.depends_on(library.dependency), advice=f"Use {hip}.")
    cpp.report("api-rename", at, at + len(namespace), f"The namespace {namespace} becomes {hip}.", **about | fix)


def _first_in_each_branch(
    cpp: CppContext, places: list[tuple[int, str]], is_use: Callable[[int, str], bool]
) -> list[tuple[int, str]]:
    """One place says that a library is used, but branches differ in whether HIP compiles them."""
    first: dict[Branch | None, tuple[int, str]] = {}
    for place in places:
        if (branch := cpp.file.branch_at(place[0])) not in first and is_use(*place):
            first[branch] = place
    return list(first.values())


def _is_namespace(cpp: CppContext, at: int, name: str) -> bool:
    file = cpp.file
    directive = file.directive_at(at)
    if not file.code.startswith(name, at) or file.is_member(at) or (directive and directive.keyword != "define"):
        return False
    following = file.after(at + len(name))
    return following == "::" or (following == ";" and file.before(at) in ("namespace", "="))


def defines_namespace(cpp: CppContext, namespace: str) -> bool:
    """As an alias for HIP's, that is: reopening a library's namespace is a use of it."""
    return any(
        file.before(at) == "namespace" and file.after(at + len(namespace)) == "=" and cpp.is_compiled(file, at)
        for file in cpp.graph.near(cpp.source, f"namespace {namespace}")
        for at in file.offsets(namespace)
    )


def _is_included(cpp: CppContext, library: Library) -> bool:
    """A name alone may be the project's. A header that includes nothing of the library may count on its includer."""
    if not library.headers or not cpp.source.name.lower().endswith((".cu", ".cpp", ".cc", ".c", ".cxx")):
        return not any(_declares(cpp, name) for name in library.namespaces) or _names_header(cpp, library)
    return _names_header(cpp, library) or (
        bool(library.hip_namespace) and not any(_declares(cpp, name) for name in library.namespaces)
    )


def _declares(cpp: CppContext, namespace: str) -> bool:
    outer = namespace.partition("::")[0]
    return any(outer in file.source.parsed(_opened) for file in cpp.graph.near(cpp.source, f"namespace {outer}"))


def _opened(source: Source) -> set[str]:
    return set(_OPENING.findall(source.parsed(CppFile).code))


def _names_header(cpp: CppContext, library: Library) -> bool:
    outside = cpp.graph.outside_headers(cpp.source)
    return any(cpp.index.library_of_header(path) is library for path in outside)


def _by_prefix(project: Project) -> tuple[re.Pattern[str], dict[str, Library]]:
    libraries = project.fact(CppIndex).libraries.values()
    prefixes = {prefix: library for library in libraries for prefix in library.prefixes}
    longest_first = "|".join(map(re.escape, sorted(prefixes, key=len, reverse=True)))
    return re.compile(rf" (({longest_first})[A-Z0-9]\w*)"), prefixes


def _by_namespace(project: Project) -> dict[str, Library]:
    libraries = project.fact(CppIndex).libraries.values()
    return {name: library for library in libraries for name in library.namespaces}
