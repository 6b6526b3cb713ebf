"""CUDA converts between dim3 and uint3 unasked. HIP does not convert either way."""

from auditor.analysis.cpp.carriers import of_vectors
from auditor.analysis.cpp.initialisers import initialiser_operations
from auditor.analysis.cpp.launches import launches
from auditor.analysis.cpp.operations import operations
from auditor.analysis.cpp.shapes import Shapes
from auditor.analysis.cpp.unit import CppUnit
from auditor.engine.cpp import CppContext, cpp_check
from auditor.model import Edit
from auditor.parsers.cpp.brackets import Range
from auditor.parsers.cpp.file import CppFile
from auditor.regexes import lazy_regex

MAKERS = {"uint3": "make_uint3", "dim3": "dim3"}

_VARIABLE = lazy_regex(r"\w+(?:(?:\.|->)\w+|\[\w+\])*")


@cpp_check()
def check_dim3_conversions(cpp: CppContext) -> None:
    file, shapes = cpp.file, cpp.fact(Shapes)
    if not shapes.in_sight or shapes.is_for_hip:
        return
    near = list(cpp.graph.near(cpp.source, ""))
    if not any(each.present(("uint3", "make_uint3")) for each in near):
        return
    carriers = of_vectors(cpp, frozenset(["uint3"]))
    if not carriers.everywhere:
        return
    for size in (each for launch in cpp.fact(launches) for each in (launch.grid, launch.block)):
        if carriers.may_hold(*size) and shapes.of_value(file.code[size.start : size.end], size.start, file) == "uint3":
            _report(cpp, size, "dim3")
    if not any("dim3" in each.names for each in near):
        return
    found = list(initialiser_operations(cpp, carriers, _is_to_either))
    for function in file.functions:
        if carriers.may_hold(function.start, function.end) and (places := carriers.in_body(function)):
            body = file.plain[function.body : function.end]
            found += operations(cpp, file, body, function.body, _is_to_either, only=places)
    for each in found:
        target = each.name.removeprefix("cast to ")
        if each.value and {target, *each.types} == MAKERS.keys():
            _report(cpp, each.value, target)


def _is_to_either(cpp: CppUnit, name: str, file: CppFile, at: int) -> bool:
    return name.removeprefix("cast to ") in MAKERS


def _report(cpp: CppContext, place: Range, target: str) -> None:
    """Only a variable can be named three times."""
    text = cpp.text(*place)
    edits = [Edit(*place, f"{MAKERS[target]}({text}.x, {text}.y, {text}.z)")] if _VARIABLE.fullmatch(text) else []
    cpp.report("dim3-conversion", *place, f"HIP does not convert this to a {target}.", edits=edits)
