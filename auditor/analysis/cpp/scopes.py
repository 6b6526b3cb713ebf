"""Which declaration a name refers to, and which values a local variable is given."""

from typing import NamedTuple

from auditor.analysis.cpp.conditions import Conditions
from auditor.analysis.cpp.unit import CppUnit
from auditor.parsers.cpp.brackets import Range
from auditor.parsers.cpp.declarations import Declaration, declaration_at
from auditor.parsers.cpp.directives import Macro
from auditor.parsers.cpp.file import CppFile
from auditor.parsers.cpp.outline import Function
from auditor.parsers.cpp.writes import Write, write_at
from auditor.regexes import lazy_regex
from auditor.sources import Source

MAX_SCOPE = 100_000  # characters; a longer function is not analysed
_MAX_PLACES = 400  # of one name in one scope or header
_MAX_TRACE = 40
NAME = lazy_regex(r"(?<![\w.])(?<!->)[A-Za-z_]\w*")


class Declared(NamedTuple):
    file: CppFile
    declaration: Declaration


class Scopes:
    """Get it with `cpp.fact(Scopes)`. A scope is a function or the definition of a macro."""

    def __init__(self, cpp: CppUnit) -> None:
        self._cpp = cpp
        self._writes: dict[tuple[str, Range], dict[tuple[int, ...], list[Write]]] = {}
        self._outer: dict[tuple[CppFile, str], list[Declared]] = {}
        self._all_outer: dict[str, list[Declared]] = {}
        self._macros: dict[str, list[tuple[CppFile, Macro]]] = {}
        self._functions: dict[str, list[tuple[CppFile, Function]]] = {}
        self._aliases: dict[str, list[Declaration]] = {}
        self._traces: dict[Range, list[Range]] = {}

    def around(self, offset: int, file: CppFile | None = None) -> Range | None:
        file = file or self._cpp.file
        holder = file.directive_at(offset) or file.function_at(offset)
        return Range(holder.start, holder.end) if holder and holder.end - holder.start <= MAX_SCOPE else None

    def places(self, name: str, within: Range, file: CppFile | None = None) -> list[int]:
        """Where a name stands other than as a member."""
        file = file or self._cpp.file
        found = file.offsets_within(name, *within)[:_MAX_PLACES]
        return [at for at in found if not file.code.endswith((".", "->", "::"), 0, at)]

    def is_live(self, offset: int, file: CppFile | None = None) -> bool:
        cpp = self._cpp
        conditions = cpp.conditions if file is None or file is cpp.file else Conditions.of(file, cpp.index)
        return bool(conditions.archs_at(offset))

    def declarations(self, name: str, offset: int, file: CppFile | None = None) -> list[Declared]:
        """Several where `#if` branches, or the structs of a header, each declare the name."""
        file = file or self._cpp.file
        return [Declared(file, each) for each in self.local(name, offset, file)] or self.outer(name, file)

    def local(self, name: str, offset: int, file: CppFile | None = None) -> list[Declaration]:
        file = file or self._cpp.file
        if name not in file.names or (scope := self.around(offset, file)) is None:
            return []
        known = file.source.parsed(_found_within)
        if (key := (name, scope)) not in known:
            found = (declaration_at(file, at, name) for at in self.places(name, scope, file))
            known[key] = [each for each in found if each and each.kind != "function" and self.is_live(each.start, file)]
        visible = [each for each in known[key] if each.start <= offset < each.until]
        if not visible or (branch := file.branch_at(visible[-1].start)) is None or branch.start <= offset < branch.end:
            return visible[-1:]
        alternatives = Range(branch.conditional.branches[0].start, branch.conditional.end)
        return [each for each in visible if alternatives.start <= each.start < alternatives.end]

    def outer(self, name: str, file: CppFile | None = None) -> list[Declared]:
        """Outside functions: in this file, or failing that in the audited file's headers."""
        file = file or self._cpp.file
        if (file, name) not in self._outer:
            self._outer[file, name] = self._outside_functions(file, name) or self.all_outer(name)
        return self._outer[file, name]

    def all_outer(self, name: str) -> list[Declared]:
        """Outside functions, in the audited file and all its headers."""
        if name not in self._all_outer:
            self._all_outer[name] = [each for file in self.near(name) for each in self._outside_functions(file, name)]
        return self._all_outer[name]

    def aliases(self, name: str) -> list[Declaration]:
        """The typedefs of this name in any scope and branch of the file and its headers."""
        if name not in self._aliases:
            places = ((file, at) for file in self.near(name) for at in file.offsets(name)[:_MAX_PLACES])
            ends = ((file, at) for file, at in places if file.after(at + len(name)) in (";", "=", ","))
            found = (declaration_at(file, at, name) for file, at in ends)
            self._aliases[name] = [each for each in found if each and each.kind == "alias" and "*" not in each.type]
        return self._aliases[name]

    def near(self, name: str) -> list[CppFile]:
        return self._cpp.graph.naming(self._cpp.source, name)

    def macros(self, name: str) -> list[tuple[CppFile, Macro]]:
        """The definitions that HIP may compile. The file's own hide those of its headers."""
        if name not in self._macros:
            cpp = self._cpp
            found = [each for each in cpp.graph.definitions(cpp.source, name) if self.is_live(each[1].start, each[0])]
            own = [(file, macro) for file, macro in found if file is cpp.file and file.is_unconditional(macro.start)]
            self._macros[name] = own or found
        return self._macros[name]

    def functions(self, name: str) -> list[tuple[CppFile, Function]]:
        if name not in self._functions:
            self._functions[name] = [
                (file, function)
                for file in self.near(name)
                for at in file.offsets(name)[:_MAX_PLACES]
                if (function := file.function_at(at)) and function.name_start == at and self.is_live(at, file)
                if function.end - function.start <= MAX_SCOPE
            ]
        return self._functions[name]

    def writes(self, name: str, offset: int) -> list[Write]:
        """All that may change the local variable that is meant here, but for its initialiser."""
        if (scope := self.around(offset)) is None:
            return []
        if (name, scope) not in self._writes:
            by_variable = self._writes[name, scope] = {}
            for at in self.places(name, scope):
                if (write := write_at(self._cpp.file, at, name)) and self.is_live(at):
                    declared = tuple(each.start for each in self.local(name, at))
                    if at not in declared:
                        by_variable.setdefault(declared, []).append(write)
        return self._writes[name, scope].get(tuple(each.start for each in self.local(name, offset)), [])

    def assigned(self, name: str, offset: int) -> list[Range]:
        """The initialiser of a local variable, and what is assigned to it."""
        values = [each.value for each in self.local(name, offset)] + [each.value for each in self.writes(name, offset)]
        return [value for value in values if value]

    def trace(self, expression: Range) -> list[Range]:
        """An expression, and those that flow into it through local variables."""
        if expression not in self._traces:
            found = self._traces[expression] = [expression]
            for name in (name for part in found for name in NAME.finditer(self._cpp.file.code, *part)):
                if len(found) > _MAX_TRACE:
                    break
                found += [value for value in self.assigned(name[0], name.start()) if value not in found]
        return self._traces[expression]

    def traced_text(self, expression: Range) -> str:
        return ";".join(self._cpp.file.code[start:end] for start, end in self.trace(expression))

    def _outside_functions(self, file: CppFile, name: str) -> list[Declared]:
        known = file.source.parsed(_found_outside)
        if name not in known:
            places = file.offsets(name)[:_MAX_PLACES]
            outside = (at for at in places if file.function_at(at) is None and file.directive_at(at) is None)
            found = (declaration_at(file, at, name) for at in outside if self.is_live(at, file))
            known[name] = [
                Declared(file, each)
                for each in found
                if each and each.kind != "function" and not is_in_prototype(file, each)
            ]
        return known[name]


def _found_outside(source: Source) -> dict[str, list[Declared]]:
    """Kept with a header, for all files that include it."""
    return {}


def _found_within(source: Source) -> dict[tuple[str, Range], list[Declaration]]:
    return {}


def is_in_prototype(file: CppFile, declaration: Declaration) -> bool:
    head = file.plain[file.statement_start(declaration.start) : declaration.start]
    return declaration.kind == "parameter" and head.count("(") > head.count(")")
