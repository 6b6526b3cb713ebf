"""Whose a name is: CUDA's, the project's own, or that cannot be told."""

from collections.abc import Iterator
from typing import Literal, NamedTuple

from auditor.analysis.cpp.conditions import Conditions
from auditor.analysis.cpp.together import Group, Together
from auditor.analysis.cpp.unit import CppUnit
from auditor.kept import kept
from auditor.parsers.cpp.brackets import token_before
from auditor.parsers.cpp.condition import Node
from auditor.parsers.cpp.declarations import Declaration, declaration_at
from auditor.parsers.cpp.directives import Branch
from auditor.parsers.cpp.file import CppFile
from auditor.parsers.cpp.outline import Block

Owner = Literal["cuda", "own", "unknown"]


class Own(NamedTuple):
    """One of the project's declarations."""

    file: CppFile
    declaration: Declaration

    @property
    def start(self) -> int:
        return self.declaration.start

    @property
    def is_local(self) -> bool:
        """Within a function, a macro or a prototype."""
        function = self.file.function_at(self.start)
        if function or self.file.directive_at(self.start):
            return function is None or function.name_start != self.start
        head = self.file.plain[self.file.statement_start(self.start) : self.start]
        return self.declaration.kind == "parameter" and head.count("(") > head.count(")")

    @property
    def is_member(self) -> bool:
        return (
            not self.is_local and class_at(self.file, self.start) is not None and "friend" not in self.declaration.type
        )


@kept
def own_declarations(file: CppFile, name: str) -> list[Own]:
    """In every branch."""
    found = (declaration_at(file, at, name) for at in file.offsets(name))
    return [Own(file, each) for each in found if each]


def group_declarations(files: Group, name: str) -> list[Own]:
    return [each for file in files for each in own_declarations(file, name)]


def first_naming(files: Group, name: str) -> CppFile | None:
    return next((file for file in files if name in file.names), None)


def own_functions(cpp: CppUnit, name: str) -> list[Own]:
    """Those that are compiled along with this file. A stand-in for old toolkits is none."""
    files = cpp.project.fact(Together).beside(cpp.source, name, _declares_function)
    declared = (each for file in files for each in own_declarations(file, name))
    return [each for each in declared if each.declaration.kind == "function" and cpp.is_compiled(each.file, each.start)]


def macro_owner(cpp: CppUnit, name: str, at: int) -> Owner:
    """Whether a macro of the project's has taken the name over here."""
    owner: Owner = "cuda"
    for file in cpp.project.fact(Together).beside(cpp.source, name, _defines_macro):
        in_code = file is cpp.file and not file.directive_at(at)
        for macro in file.macros.get(name, ()):
            if (in_code and macro.start > at) or not cpp.is_compiled(file, macro.start):
                continue
            ends = [each for each in file.offsets(name) if each > macro.start and file.before(each) == "undef"]
            if ends and _is_sure(cpp, file, ends[0], name) and (ends[0] < at if in_code else file is not cpp.file):
                continue
            within = in_code and (branch := file.branch_at(macro.start)) and branch.start < at < branch.end
            if within or is_for_amd(cpp, file, macro.start) or _is_sure(cpp, file, macro.start, name):
                return "own"
            if nvcc_reads(cpp, file, macro.start):
                owner = "unknown"
    return owner


def nvcc_reads(cpp: CppUnit, file: CppFile, offset: int) -> bool:
    """False under `#ifndef __CUDACC__`, and in a branch for AMD."""

    def under_nvcc(leaf: Node) -> int | None:
        macro = cpp.index.macro(leaf.text)
        if macro and macro.vendor == "amd":
            return 0
        return 1 if macro and macro.kind == "compiler" and macro.hip else None

    conditions = Conditions.of(file, cpp.index)
    return all(conditions.is_taken(branch, under_nvcc) is not False for branch in _branches(file, offset))


def is_for_amd(cpp: CppUnit, file: CppFile, offset: int) -> bool:
    """Whether this lies in a branch that someone wrote with HIP in mind."""
    conditions = Conditions.of(file, cpp.index)
    return any(conditions.names_hip(branch.conditional) for branch in _branches(file, offset))


def class_at(file: CppFile, offset: int) -> Block | None:
    block = file.block_at(offset)
    return next((each for each in block.outwards() if each.kind == "class"), None) if block else None


def namespaces_at(file: CppFile, offset: int) -> tuple[str, ...]:
    """Outermost first."""
    block = file.block_at(offset)
    around = [each for each in block.outwards() if each.kind == "namespace"] if block else []
    return tuple(name for each in reversed(around) for name in each.names)


def qualifier_of(file: CppFile, at: int) -> str:
    """What stands before `::` and the name here. It is `>` for a template."""
    return file.before(token_before(file.code, at).start) if file.before(at) == "::" and file.is_member(at) else ""


def is_macro_parameter(file: CppFile, at: int, name: str) -> bool:
    macro = file.macro_at(at)
    return macro is not None and name in (macro.parameters or ())


def _declares_function(file: CppFile, name: str) -> bool:
    return any(each.declaration.kind == "function" for each in own_declarations(file, name))


def _defines_macro(file: CppFile, name: str) -> bool:
    return name in file.macros


def _is_sure(cpp: CppUnit, file: CppFile, offset: int, name: str) -> bool:
    """Unconditional, or under `#ifndef` of the name itself, or in each branch of a conditional."""
    conditions = Conditions.of(file, cpp.index)
    defining = {file.branch_at(macro.start) for macro in file.macros.get(name, ())}

    def is_whole(branch: Branch) -> bool:
        branches = branch.conditional.branches
        return branches[-1].directive.keyword == "else" and defining.issuperset(branches)

    return all(
        branch is file.guard or conditions.names(branch.conditional) == {name} or is_whole(branch)
        for branch in _branches(file, offset)
    )


def _branches(file: CppFile, offset: int) -> Iterator[Branch]:
    branch = file.branch_at(offset)
    while branch:
        yield branch
        branch = branch.conditional.parent
