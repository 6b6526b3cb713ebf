"""Operators and casts on half and bfloat16 values that HIP lacks or gives another result. They have no name to port."""

from itertools import product

from msgspec.structs import replace

from auditor.analysis.cpp.carriers import is_among, of_halves
from auditor.analysis.cpp.circumstances import may_run_on
from auditor.analysis.cpp.flow import Flow
from auditor.analysis.cpp.initialisers import initialiser_operations
from auditor.analysis.cpp.instances import Instance, instances
from auditor.analysis.cpp.operations import Operation, indirect_operations, operations_in
from auditor.analysis.cpp.scopes import Scopes
from auditor.analysis.cpp.shapes import HALVES, Shapes
from auditor.analysis.cpp.together import Together
from auditor.analysis.cpp.unit import CppUnit
from auditor.analysis.cpp.width import Widths
from auditor.catalog.tables.differences import Difference
from auditor.checks.cpp.api.differences import differences_by_name, report_difference
from auditor.engine.cpp import CppContext, cpp_check
from auditor.model import Edit
from auditor.parsers.cpp.file import CppFile
from auditor.regexes import lazy_regex
from auditor.sources import Source

_TYPE = r"(?:__)?(?:nv_|hip_)?(?:half2?|bfloat162?)"
_WORD = lazy_regex(r"\w+")
_SPELLINGS = frozenset(map("".join, product(("", "__"), ("", "nv_", "hip_"), HALVES)))
_ALIAS = lazy_regex(rf"typedef\s+{_TYPE}\s+(\w+)|(?:using|define)\s+(\w+)[\s=]+{_TYPE}\b")
# They stand in nearly every function, and lead to nothing.
_ANYWHERE = frozenset(["operator", "type", "float", "double", "int", "bool", "void", "const", "if", "return", "sizeof"])
_HEADERS = ("_fp16.h", "_bf16.h")
_CASTS = ("static_cast", "reinterpret_cast", "const_cast", "dynamic_cast")


@cpp_check()
def check_half_operators(cpp: CppContext) -> None:
    file, names = cpp.file, _type_names(cpp)
    places = file.find(names)
    carried = cpp.fact(of_halves).everywhere if names else []
    for function in filter(None, dict.fromkeys(map(file.function_at, carried))):
        touched = cpp.fact(of_halves).in_body(function)
        body = cpp.fact(Flow).node(function.body, function.end) if touched else None
        for each in operations_in(cpp, file, body, 0, _may_differ, only=touched) if body else ():
            _judge(cpp, each)
    for each in initialiser_operations(cpp, cpp.fact(of_halves), _may_differ) if names else ():
        _judge(cpp, each._replace(value=None))  # a call may not be allowed in a constant's initialiser
    if names:
        _check_algorithms(cpp, names)
    for at, name in places:
        if file.before(at) == "<" and file.after(at + len(name)) in (">", ",") and not _is_cast(cpp, at):
            message = "Comparisons and casts on half and bfloat16 are checked only within the project's own templates."
            cpp.report("half-in-a-template", at, at + len(name), message)


@cpp_check()
def check_indirect_half_operators(cpp: CppContext) -> None:
    """Reported where the file gives a template or a macro the type."""
    for each in indirect_operations(cpp, _may_differ, (each for each in cpp.fact(instances) if _has_halves(cpp, each))):
        _judge(cpp, each)


def _has_halves(cpp: CppUnit, instance: Instance) -> bool:
    _, template, given = instance
    if any(kind in HALVES for kind in given.values()):
        return True
    return is_among(cpp.within(template.file).fact(of_halves).everywhere, *template.whole)


def _check_algorithms(cpp: CppContext, halves: set[str]) -> None:
    """The standard library applies the operators out of sight. HIP has all of them wherever it has `+`."""
    file = cpp.file
    for at, name in file.find(cpp.project.names("algorithms-with-operators")):
        call = file.call_at(at, at + len(name)) if file.code.endswith("std::", 0, at) else None
        arguments = [file.code[slice(*each)].strip() for each in call.arguments] if call else []
        if not arguments or arguments[-1].startswith("["):
            continue
        declared = (each for word in _WORD.findall(arguments[0]) for each in cpp.fact(Scopes).declarations(word, at))
        types = {word for each in declared for word in _WORD.findall(each.declaration.type)}
        if any("bfloat" not in each for each in types & halves):
            for difference in cpp.project.fact(differences_by_name)["operator+"]:
                if "half" in difference.when.operands[0] and _is_for(cpp, difference.when.side, file, at):
                    report_difference(cpp, difference, f"the operators that std::{name} uses", at, at + len(name))


def _may_differ(cpp: CppUnit, name: str, file: CppFile, at: int) -> bool:
    differences = cpp.project.fact(differences_by_name).get(_in_table(name), ())
    return any(_is_for(cpp, each.when.side, file, at) for each in differences)


def _judge(cpp: CppContext, operation: Operation) -> None:
    for difference in cpp.project.fact(differences_by_name).get(name := _in_table(operation.name), ()):
        when = difference.when
        if set(operation.types) & set(when.operands[0]) and _is_for(cpp, when.side, operation.file, operation.at):
            _report(cpp, difference, name, operation)


def _report(cpp: CppContext, difference: Difference, name: str, operation: Operation) -> None:
    """A ported file looks like HIP code, so that excuses only what a port would have edited."""
    value = operation.value if difference.shim and cpp.project.fact(Together).is_gpu_code(cpp.source) else None
    is_hips = cpp.project.fact(Widths).is_hip_code(cpp.source) if value else cpp.fact(Shapes).is_for_hip
    if difference.shim and is_hips:
        report_difference(cpp, replace(difference, severity="note"), name, *operation.site)
    elif value:
        shim = cpp.index.shims[difference.shim]
        edits = [Edit(value.start, value.start, f"{shim.name}("), Edit(value.end, value.end, ")")]
        message = f"{difference.message} {shim.name} rounds once."
        cpp.report("missing-intrinsic", *value, message, subject=difference.shim, edits=edits, needs=[shim.header])
    else:
        report_difference(cpp, difference, name, *operation.site)


def _is_for(cpp: CppUnit, side: str | None, file: CppFile, at: int) -> bool:
    """A function in another file counts as device code where a macro may make it so."""
    if side is None:
        return True
    if file is cpp.file:
        return may_run_on(cpp, "device", at) == (side == "device")
    function = file.function_at(at)
    words = file.qualifiers(function) if function else ["__device__"]
    is_device = any(word in ("__device__", "__global__") or (word.isupper() and len(word) > 1) for word in words)
    return is_device == (side == "device")


def _type_names(cpp: CppContext) -> set[str]:
    """The half types, and the project's names for them."""
    files = {*cpp.graph.near(cpp.source, "half"), *cpp.graph.near(cpp.source, "bfloat16")}
    names = {name for file in files for name in file.source.parsed(_halves)}
    if not names - {"half"} and not any(path.endswith(_HEADERS) for path in cpp.graph.outside_headers(cpp.source)):
        return set()
    for file in files:
        names.update(set(file.source.parsed(_aliases)) - _ANYWHERE)
    return names


def _halves(source: Source) -> list[str]:
    return list(source.parsed(CppFile).names & _SPELLINGS)


def _aliases(source: Source) -> list[str]:
    if not source.parsed(_halves):
        return []
    file = source.parsed(CppFile)
    found = (_ALIAS.match(file.code, at) for at, _ in file.find(("typedef", "using", "define")))
    return [each[1] or each[2] for each in found if each]


def _in_table(name: str) -> str:
    """`+=` counts as `+`."""
    return name[:-1] if name.endswith(("+=", "-=", "*=", "/=")) else name


def _is_cast(cpp: CppContext, at: int) -> bool:
    return cpp.file.before(cpp.file.code.rfind("<", 0, at)) in _CASTS
