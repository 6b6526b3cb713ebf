"""`min` and `max`. nvcc has them for each pair of like numbers; HIP has only `int` on the host, and no mixed pairs."""

import re
from functools import cached_property
from typing import Literal

from auditor.analysis.cpp.expressions import ARITHMETIC, NARROW, canonical, is_class, type_of_expression
from auditor.analysis.cpp.mentions import use_of_mention
from auditor.analysis.cpp.owners import (
    Own,
    class_at,
    is_for_amd,
    is_macro_parameter,
    macro_owner,
    namespaces_at,
    nvcc_reads,
    own_functions,
    qualifier_of,
)
from auditor.analysis.cpp.scopes import Scopes
from auditor.analysis.cpp.together import Together
from auditor.analysis.cpp.width import Widths
from auditor.checks.cpp.clashes.unresolved import report_unresolved
from auditor.engine.context import Details
from auditor.engine.cpp import CppContext, cpp_check
from auditor.model import Edit
from auditor.parsers.cpp.brackets import Range, token_before
from auditor.parsers.cpp.declarations import Declaration, declaration_at, parameter_types
from auditor.parsers.cpp.file import Call, CppFile
from auditor.regexes import lazy_regex
from auditor.rewrite.flat import flatten
from auditor.sources import Source

_NAMES = ("min", "max")
_WITH_STD = "minmax_std.h"
_USING = lazy_regex(r"using(?<!\wusing)\s+(?:namespace\s+(?:::)?([\w:]+)|(?:::)?([\w:]+)::m(?:in|ax))\s*;")

Outcome = Literal["same", "differs", "unknown"]


@cpp_check(_NAMES)
def check_min_max(cpp: CppContext) -> None:
    for name in _NAMES:
        places = [at for at in cpp.file.offsets(name) if _may_be_a_function(cpp.file, at, name)]
        if places:
            _Name(cpp, name).check(places)
        if f"std::{name};" in cpp.file.code:
            _Name(cpp, name).check_standard_ones()


def _may_be_a_function(file: CppFile, at: int, name: str) -> bool:
    if not file.is_code(at) or file.before(at) in (".", "->", "define") or is_macro_parameter(file, at, name):
        return False
    following = file.after(at + len(name))
    is_named = following == ";" and file.before(at) == "::"
    may_be_called = following in ("(", "<") or is_named or _is_handed_on(file, at, name)
    return may_be_called and qualifier_of(file, at) not in ("std", ">")


def _is_handed_on(file: CppFile, at: int, name: str) -> bool:
    """As a whole argument, a whole macro, or in brackets of its own."""
    start, end = at - 2 * file.code.endswith("::", 0, at), at + len(name)
    if (macro := file.macro_at(at)) and file.body_of(macro).lstrip(":") == name:
        return True
    return file.before(start) in ("(", ",") and file.after(end) in (")", ",")


class _Name:
    def __init__(self, cpp: CppContext, name: str) -> None:
        self._cpp, self._file, self._name = cpp, cpp.file, name
        self._together = cpp.project.fact(Together)
        self._flat = cpp.index.flat_names[name].name

    def check(self, places: list[int]) -> None:
        file, name = self._file, self._name
        for at in places:
            declared, call = declaration_at(file, at, name), file.call_at(at, at + len(name))
            if declared or _is_exported(file, at, name):
                if any(each.file is file and each.start == at for each in self._renamed):
                    self._report_flat(at)
            elif scope := qualifier_of(file, at):
                if any(scope in namespaces_at(each.file, each.start) for each in self._renamed) and self._takes(call):
                    self._report_flat(at)
            elif call and self._takes(call) and not self._is_something_else(at):
                self._check_call(call)
            elif not call and _is_handed_on(file, at, name) and self._is_gpu_code and not self._is_something_else(at):
                self._check_mention(at)

    def check_standard_ones(self) -> None:
        """`using std::min;` beside the project's own overloads must follow them to the flat name."""
        file = self._file
        for using in file.source.parsed(_usings):
            scope = namespaces_at(file, using.start())
            if not using[0].endswith(f"std::{self._name};") or not scope or file.function_at(using.start()):
                continue
            if any(namespaces_at(each.file, each.start) == scope for each in self._renamed):
                first = min((each.file for each in self._renamed), key=lambda each: each.source.path)
                edit = Edit(using.end(), using.end(), f" using HIPAUDIT_STD::{self._flat};")
                fix = self._fix(using.start(), first) | Details(edits=[edit], needs=[_WITH_STD])
                message = f"The project has its own {self._name}. As {self._flat}, it must still meet the standard one."
                self._cpp.report("min-max-overloads", *using.span(), message, **fix)

    def _check_mention(self, at: int) -> None:
        """Where the call is made elsewhere: `(max)(a, b)`, `#define MAX max`, `REDUCE(max)`."""
        cpp, place = self._cpp, Range(at, at + len(self._name))
        use = use_of_mention(cpp, place)
        if use == "other" or self._is_hidden(self._file, at) or macro_owner(cpp, self._name, at) == "own":
            return
        if use == "unknown" or self._member_owner(at) != "cuda":
            self._report_unresolved(at)
        elif self._renamed:
            self._report_flat(at)
        elif not cpp.project.fact(Widths).is_hip_code(cpp.source):
            self._report_call(at, "unknown")

    def _report_unresolved(self, at: int) -> None:
        message = f"Cannot tell whether this {self._name} is CUDA's, for which HIP's may give another result."
        advice = f"If it is CUDA's, write {self._flat} from hipaudit/minmax.h. Otherwise give it another name."
        report_unresolved(self._cpp, Range(at, at + len(self._name)), message, advice)

    def _check_call(self, call: Call) -> None:
        cpp, at = self._cpp, call.start
        is_template = cpp.file.after(at + len(self._name)) == "<"
        if not self._renamed and (is_template or self._is_hidden(cpp.file, at) or not self._is_gpu_code):
            return
        outcome = "differs" if self._renamed else self._outcome(call)
        owner = "own" if outcome == "same" else macro_owner(cpp, self._name, at)
        if owner == "cuda":
            owner = self._member_owner(at)
        if owner == "unknown":
            self._report_unresolved(at)
        elif owner == "cuda" and self._renamed:
            self._report_flat(at)
        elif owner == "cuda" and (outcome == "differs" or not cpp.project.fact(Widths).is_hip_code(cpp.source)):
            self._report_call(at, outcome)

    def _outcome(self, call: Call) -> Outcome:
        cpp = self._cpp
        if len(call.arguments) != 2:
            return "unknown"
        one, other = (type_of_expression(cpp, each) for each in call.arguments)
        if any(is_class(cpp, each, call.start) for each in (one, other)) or {one, other} in ({"int"}, {"int", NARROW}):
            return "same"
        if not {one, other} <= {*ARITHMETIC, NARROW}:
            return "unknown"
        if one != other:
            return "differs"
        if self._sees_std and one not in ("float", "double"):
            return "same"
        function = cpp.file.function_at(call.start)
        on_device = function and cpp.is_device_code(call.start) and "__host__" not in cpp.specifiers(function)
        return "same" if on_device and one != NARROW and not cpp.file.directive_at(call.start) else "differs"

    def _takes(self, call: Call | None) -> bool:
        """Whether a call has two arguments, or may have."""
        if call is None or self._is_variadic or len(call.arguments) == 2:
            return True
        return any(mark in self._file.code[call.opening : call.end] for mark in ("...", "__VA_ARGS__"))

    def _is_something_else(self, at: int) -> bool:
        """A local variable, a constructor's initialiser, or what a using-declaration names."""
        file = self._file
        if file.before(at) == "::":
            return False
        if self._is_another_librarys(at):
            return True
        function = None if file.directive_at(at) else file.function_at(at)
        if function is None:
            return False
        if at < function.body:
            head = file.plain[function.parameters.end + 1 : at]
            return ":" in head and all(head.count(opening) == head.count(close) for opening, close in ("()", "{}"))
        if self._cpp.fact(Scopes).local(self._name, at):
            return True
        named = (each[2] for each in _USING.finditer(file.code, function.body, at) if self._name in each[0][-6:])
        ours = {name for own in self._renamed for name in namespaces_at(own.file, own.start)}
        return any(scope and scope.rpartition("::")[2] not in ours for scope in named)

    def _is_another_librarys(self, at: int) -> bool:
        """By `using std::max;` in a namespace around this place, which hides CUDA's."""
        around, ours = namespaces_at(self._file, at), {namespaces_at(each.file, each.start) for each in self._renamed}
        names = {name for scope in ours for name in scope}
        return any(
            (scope := namespaces_at(file, using.start())) and around[: len(scope)] == scope and scope not in ours
            for file in (self._cpp.graph.near(self._cpp.source, f"::{self._name}") if around else ())
            for using in file.source.parsed(_usings)
            if file is not self._file or using.end() <= at
            if using[2] and self._name in using[0][-6:] and using[2].rpartition("::")[2] not in names
            if not file.function_at(using.start())
        )

    def _member_owner(self, at: int) -> Literal["cuda", "own", "unknown"]:
        """A member function hides all others, and which ones a class inherits is not worked out."""
        file = self._file
        members = [each for each in self._own if each.is_member and len(parameter_types(each.file, each.start)) > 1]
        function, within = file.function_at(at), class_at(file, at)
        outside = qualifier_of(file, function.name_start) if function and not file.directive_at(at) else ""
        if not members or file.before(at) == "::" or not (within or outside or file.directive_at(at)):
            return "cuda"
        names = {name for block in (within.outwards() if within else ()) for name in block.names} | {outside}
        if any((block := class_at(each.file, each.start)) and not names.isdisjoint(block.names) for each in members):
            return "own"
        return "cuda" if within and not any(block.has_bases for block in within.outwards()) else "unknown"

    def _is_hidden(self, file: CppFile, at: int) -> bool:
        """By a function of a namespace around this place."""
        around = () if file.before(at) == "::" else namespaces_at(file, at)
        visible = {file.source.path, *self._cpp.graph.headers(file.source)} if around else set()
        return any(
            (scope := namespaces_at(each.file, each.start))
            and around[: len(scope)] == scope
            and each.file.source.path in visible
            and (each.file is not file or each.start < at)
            for each in self._free
        )

    @cached_property
    def _own(self) -> list[Own]:
        return own_functions(self._cpp, self._name)

    @cached_property
    def _free(self) -> list[Own]:
        cpp = self._cpp
        free = (each for each in self._own if not each.is_member and not _is_defined_outside_its_class(self._own, each))
        return [
            each
            for each in free
            if nvcc_reads(cpp, each.file, each.start) and not is_for_amd(cpp, each.file, each.start)
        ]

    @cached_property
    def _renamed(self) -> list[Own]:
        """The project's functions that take the flat name: all of a file, where one of them may take two numbers."""
        files = {each.file for each in self._free if self._competes(each)}
        variadic = {each.file for each in self._free if each.file in files and _is_variadic(each)}
        exported = [
            Own(file, Declaration("function", at, ""))
            for file in self._together.beside(self._cpp.source, f"::{self._name}")
            for at in file.offsets(self._name)
            if _is_exported(file, at, self._name)
        ]
        return exported + [
            each
            for each in self._free
            if each.file in variadic or (each.file in files and len(parameter_types(each.file, each.start)) == 2)
        ]

    @cached_property
    def _is_variadic(self) -> bool:
        return any(map(_is_variadic, self._renamed))

    def _competes(self, own: Own) -> bool:
        """Whether a call may mean this function or CUDA's. Those for structs are found by their arguments' types."""
        cpp, file, at = self._cpp, own.file, own.start
        written = parameter_types(file, at)
        if (len(written) != 2 and not _is_variadic(own)) or not self._together.is_gpu_code(file.source):
            return False
        if file.source.name.endswith(".hip"):
            return False
        scope = namespaces_at(file, at)
        if not scope:
            types = [canonical(cpp, each, at, file) for each in written]
            return not any(self._is_found_by_argument(each, file, at) for each in types)
        if cpp.project.tree.is_vendored(file.source.path):
            return False
        sharers = self._together.beside(file.source, self._name)
        is_opened = any(scope[-1] in each.source.parsed(_used) for each in self._together.beside(file.source, "using"))
        return any(self._may_reach(each, scope, is_opened) for each in sharers)

    def _is_found_by_argument(self, written: str, file: CppFile, at: int) -> bool:
        """Whether a type belongs to the global namespace, as `std::array` does not."""
        name = written.partition("<")[0].strip()
        declared = self._cpp.fact(Scopes).declarations(name, at, file)
        is_global = not any(namespaces_at(holder, each.start) for holder, each in declared)
        return is_global and is_class(self._cpp, name, at, file)

    def _may_reach(self, file: CppFile, scope: tuple[str, ...], is_opened: bool) -> bool:
        """Whether a plain call may mean a namespace's function although it does not stand within that namespace."""
        for _, call in file.calls([self._name]):
            function, at = file.function_at(call.start), call.start
            if declaration_at(file, at, self._name) or namespaces_at(file, at)[: len(scope)] == scope:
                continue
            is_inside = function is not None and scope[-1] in file.qualifiers(function)
            if is_opened or is_inside or file.directive_at(at):
                return True
        return False

    @cached_property
    def _is_gpu_code(self) -> bool:
        return self._together.is_gpu_code(self._cpp.source)

    @cached_property
    def _sees_std(self) -> bool:
        return any(_opens_std(file) for file in self._together.beside(self._cpp.source, "using", _opens_std))

    def _fix(self, at: int, first: CppFile | None) -> Details:
        fix = flatten(self._cpp, Range(at, at + len(self._name)), self._name, first) | Details(subject=self._name)
        return fix | Details(needs=[_WITH_STD]) if self._sees_std else fix

    def _report_flat(self, at: int) -> None:
        message = f"The project has its own {self._name}. As {self._flat}, each call keeps the one that nvcc chose."
        fix = self._fix(at, min((each.file for each in self._renamed), key=lambda file: file.source.path))
        self._cpp.report("min-max-overloads", at, at + len(self._name), message, **fix)

    def _report_call(self, at: int, outcome: Outcome) -> None:
        cpp, fix = self._cpp, self._fix(at, None)
        if outcome == "differs":
            fact = f"HIP's {self._name} gives another type or value for these arguments"
        else:
            fact = f"HIP's {self._name} differs for some types, and those of these arguments are not known"
            if cpp.source.file is not cpp.source:  # no header can be added to a string
                fix["severity"] = "note"
        message = f"{fact}; {self._flat} has CUDA's overloads."
        cpp.report("min-max-overloads", at, at + len(self._name), message, **fix)


def _opens_std(file: CppFile, _: str = "") -> bool:
    return "std" in file.source.parsed(_used)


def _is_exported(file: CppFile, at: int, name: str) -> bool:
    """By `using ::max;`, which gives a namespace CUDA's overloads."""
    is_global = file.before(at) == "::" and file.before(token_before(file.code, at).start) == "using"
    return is_global and file.after(at + len(name)) == ";" and file.function_at(at) is None


def _is_variadic(own: Own) -> bool:
    return any(each.endswith("...") for each in parameter_types(own.file, own.start))


def _is_defined_outside_its_class(declared: list[Own], own: Own) -> bool:
    scope = qualifier_of(own.file, own.start)
    return bool(scope) and not any(scope in namespaces_at(each.file, each.start) for each in declared)


def _usings(source: Source) -> list[re.Match[str]]:
    return list(_USING.finditer(source.parsed(CppFile).code))


def _used(source: Source) -> set[str]:
    """The last part of each namespace that a `using` opens, or takes `min` or `max` from."""
    return {(each[1] or each[2]).rpartition("::")[2] for each in source.parsed(_usings)}
