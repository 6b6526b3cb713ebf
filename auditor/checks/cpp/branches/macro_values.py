"""CUDA's own macros where no condition of the file tests them: in code, in macros, and in conditions we cannot read."""

import re
from collections.abc import Iterator
from itertools import islice

from auditor.analysis.cpp.versions import suits_any_numbering
from auditor.catalog.tables.preprocessor import VendorMacro
from auditor.engine.context import Details
from auditor.engine.cpp import CppContext, cpp_check
from auditor.model import Edit
from auditor.parsers.cpp.directives import Conditional, Directive
from auditor.regexes import lazy_regex

_MAX_VERSIONS = 50  # followed in one file
_MACRO_LIKE = lazy_regex(r"_|[A-Z\d][A-Za-z\d]*_")
_DEFINED = lazy_regex(r"\bdefined\b[\s\\]*(?:\([\s\\]*(\w+)[\s\\]*\)|(\w+))")


@cpp_check()
def check_macros_as_values(cpp: CppContext) -> None:
    for at, name in cpp.fact(_portable_versions).items():
        fix = cpp.substitute(at, at + len(name), cpp.fact(cuda_macros)[name].value, "runtime.h")
        fix |= Details(subject=name, advice="Use HIP_VERSION, which is what HIP's runtime and driver report.")
        message = f"{name} has no value under HIP. Here it is only printed, or compared with the version in use."
        cpp.report("cuda-macro-value", at, at + len(name), message, **fix)
    for at, name in value_uses(cpp):
        weight = Details(severity="hazard") if _may_reach_a_condition(cpp, at) else Details()
        message = f"{name} has no value under HIP."
        if (fallback := fallback_of(cpp, name)) and fallback.end <= at:
            weight, message = (
                Details(severity="hazard"),
                f"Under HIP, {name} has the value that this file falls back on.",
            )
        cpp.report("cuda-macro-value", at, at + len(name), message, **weight | Details(subject=name))


@cpp_check("defined")
def check_tests_in_macros(cpp: CppContext) -> None:
    macros = cpp.fact(cuda_macros)
    for directive in cpp.file.directives if macros else ():
        if directive.keyword != "define" or _names_hip(cpp, directive):
            continue
        for test in _DEFINED.finditer(cpp.file.code, directive.body, directive.end):
            if macro := macros.get(name := test[1] or test[2]):
                edit = Edit(*test.span(), f"({test[0]} || defined({macro.hip}))")
                message = f"{name} is undefined under HIP, so every #if that expands this macro changes."
                cpp.report(
                    "cuda-macro-value",
                    *test.span(),
                    message,
                    severity="hazard",
                    edits=[edit],
                    advice=f"Test for {macro.hip} too.",
                    subject=name,
                )


def cuda_macros(cpp: CppContext) -> dict[str, VendorMacro]:
    """Those in the file that HIP leaves undefined. Get it with `cpp.fact`."""
    names = filter(_MACRO_LIKE.match, cpp.index.macros_with_counterparts(cpp.file))
    known = ((name, cpp.index.macro(name)) for name in sorted(names))
    return {
        name: macro
        for name, macro in known
        if macro and macro.vendor == "nvidia" and macro.hip and not _is_supplied(cpp, name, macro)
    }


def fallback_of(cpp: CppContext, name: str) -> Conditional | None:
    """The `#ifndef` that does nothing but give a version or the architecture a value where it has none."""
    file, macro = cpp.file, cpp.index.macro(name)
    for definition in file.macros.get(name, ())[:1] if macro and macro.kind in ("version", "architecture") else ():
        branch, line = file.branch_at(definition.start), file.directive_at(definition.start)
        if branch and line and len(branch.conditional.branches) == 1:
            test = "".join(file.code[branch.directive.start : branch.directive.end].split())
            rest = file.code[branch.start : line.start] + file.code[line.end : branch.end]
            if test in (f"#ifndef{name}", f"#if!defined({name})", f"#if!defined{name}") and not re.search(r"\w", rest):
                return branch.conditional
    return None


def value_uses(cpp: CppContext) -> Iterator[tuple[int, str]]:
    """Those that need a person."""
    return ((at, name) for at, name in _all_uses(cpp) if at not in cpp.fact(_portable_versions))


def _portable_versions(cpp: CppContext) -> dict[int, str]:
    macros = cpp.fact(cuda_macros)
    if not any(macro.value for macro in macros.values()):
        return {}
    uses = ((at, name) for at, name in _all_uses(cpp) if macros[name].value and not cpp.file.directive_at(at))
    return {at: name for at, name in islice(uses, _MAX_VERSIONS) if suits_any_numbering(cpp, at, name)}


def _all_uses(cpp: CppContext) -> Iterator[tuple[int, str]]:
    file = cpp.file
    macros = {name for name, macro in cpp.fact(cuda_macros).items() if macro.kind != "header"}
    if macros and cpp.naming == "torch":
        macros -= {"CUDA_VERSION", "__CUDACC__"}
    for at, name in file.find(macros):
        directive = file.directive_at(at)
        if directive is None:
            yield at, name
        elif directive.keyword == "define":
            is_tested = "defined" in (file.before(at), file.before(file.code.rfind("(", 0, at)))
            is_tested = is_tested and file.before(at) in ("defined", "(")
            if file.code[directive.body : at].strip() and not is_tested:
                yield at, name
        elif directive.keyword in ("if", "elif") and _is_unread(cpp, directive, at):
            yield at, name


def _may_reach_a_condition(cpp: CppContext, at: int) -> bool:
    """An #if reads it as 0, whereas in code it does not compile. A header's macro may be tested anywhere."""
    file, directive = cpp.file, cpp.file.directive_at(at)
    if directive is None or directive.keyword != "define":
        return directive is not None
    is_source = cpp.source.name.lower().endswith((".cu", ".c", ".cc", ".cpp", ".cxx", ".hip"))
    return not is_source or any(
        file.directive_at(use) not in (None, directive) for use in file.offsets(file.after(directive.body))
    )


def _is_unread(cpp: CppContext, directive: Directive, at: int) -> bool:
    """Whether this lies in a macro's arguments, or in a condition that is too long or malformed."""
    branch = cpp.file.branch_at(directive.end)
    if branch is None or branch.directive != directive or _names_hip(cpp, directive):
        return False
    root = cpp.conditions.nodes(branch.conditional)[branch.conditional.branches.index(branch)]
    unread = any(node.op == "unknown" and node.start <= at < node.end for node in root.walk())
    return unread and bool(cpp.conditions.reach(branch).may)


def _names_hip(cpp: CppContext, directive: Directive) -> bool:
    return any(map(cpp.index.is_amd_macro, re.findall(r"\w+", cpp.file.code[directive.body : directive.end])))


def _is_supplied(cpp: CppContext, name: str, macro: VendorMacro) -> bool:
    """Whether the project defines it for HIP. A definition for an editor or behind an option does not count."""
    if macro.kind == "header":
        return cpp.is_own(name)
    for file, definition in cpp.graph.definitions(cpp.source, name):
        reach = cpp.conditions.of(file, cpp.index).reach(file.branch_at(definition.start))
        if reach.must or (reach.by_vendor and reach.may):
            return True
    return False
