"""Macros that nvcc predefines, always or for a flag, and for which HIP has no counterpart."""

from auditor.analysis.cpp.scopes import Scopes
from auditor.checks.cpp.branches.host_compilers import only_addresses_compiler
from auditor.engine.cpp import CppContext, cpp_check
from auditor.parsers.cpp.directives import Branch


@cpp_check()
def check_nvcc_macros(cpp: CppContext) -> None:
    file = cpp.file
    # Those that the index knows have a counterpart, which `gates` adds.
    names = [each for each in cpp.names_like(cpp.project.pattern("nvcc-macros")) if not cpp.index.macro(each)]
    for at, name in file.find(names):
        if _matters(cpp, at, name):
            message = f"HIP never defines {name}, so this reads otherwise than where nvcc does."
            cpp.report("nvcc-only-macro", at, at + len(name), message, subject=name)


def _matters(cpp: CppContext, at: int, name: str) -> bool:
    directive = cpp.file.directive_at(at)
    if directive and directive.keyword in ("define", "undef") and cpp.file.before(at) == directive.keyword:
        return False
    defined = [(file, macro.start) for file, macro in cpp.graph.definitions(cpp.source, name)]
    if any(file.is_unconditional(start) and (file is not cpp.file or start < at) for file, start in defined):
        return False
    for conditional in cpp.file.conditionals:
        if any(branch.directive == directive for branch in conditional.branches):
            vendors = {macro.vendor for macro in map(cpp.index.macro, cpp.conditions.names(conditional)) if macro}
            is_idle = all(
                only_addresses_compiler(cpp, each) and "error" not in cpp.file.code[each.start : each.end]
                for each in conditional.branches
            )
            is_default = len(conditional.branches) == 1 and _only_defines(cpp, conditional.branches[0], name)
            is_live = cpp.fact(Scopes).is_live(conditional.branches[0].directive.start - 1)
            return is_live and vendors != {"amd"} and not (is_idle or is_default)
    return True


def _only_defines(cpp: CppContext, branch: Branch, name: str) -> bool:
    words = cpp.file.code[branch.start : branch.end].replace("#", " ").split()
    return words[:2] == ["define", name] and len(words) <= 3
