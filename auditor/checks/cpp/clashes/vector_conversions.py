"""HIP's operators match vectors exactly, so they win over any that CUDA reached through a conversion."""

import re
from functools import cache, partial

from auditor.analysis.cpp.carriers import of_halves_and_vectors
from auditor.analysis.cpp.instances import instances
from auditor.analysis.cpp.operations import indirect_operations, is_vector_operator, operations
from auditor.analysis.cpp.operators import VectorOperators
from auditor.analysis.cpp.scopes import MAX_SCOPE
from auditor.analysis.cpp.shapes import NUMBERS, Shapes
from auditor.analysis.cpp.tables import family
from auditor.engine.cpp import CppContext, cpp_check
from auditor.parsers.cpp.file import CppFile
from auditor.parsers.cpp.outline import Function
from auditor.parsers.cpp.signatures import Parameter, parameters_of, scope_of
from auditor.sources import Source


@cpp_check()
def check_vector_conversions(cpp: CppContext) -> None:
    shapes, file = cpp.fact(Shapes), cpp.file
    if not shapes.in_sight or shapes.is_for_hip or not (reached := _reached_by_conversion(cpp)):
        return
    found = indirect_operations(cpp, is_vector_operator, cpp.fact(instances))
    carriers, names = cpp.fact(of_halves_and_vectors), {name for name, _ in reached}
    for function in file.functions:
        if function.end - function.body <= MAX_SCOPE and carriers.may_hold(function.start, function.end):
            body = file.plain[function.body : function.end]
            found += operations(cpp, file, body, function.body, lambda _, name, *place: name in names)
    for each in found:
        vector = next(filter(shapes.width, each.types), "")
        wrapper = reached.get((each.name, vector))
        if wrapper and all(kind in (vector, "", *NUMBERS) for kind in each.types):
            message = (
                f"CUDA converts {vector} to {wrapper} for this {each.name}. HIP's component-wise one silently wins."
            )
            cpp.report("vector-operator-meaning", *each.site, message, subject=each.name)


def _reached_by_conversion(cpp: CppContext) -> dict[tuple[str, str], str]:
    """The class whose free operator a vector reaches, by the operator's name and the vector."""
    shapes, converted = cpp.fact(Shapes), cache(partial(_converted, cpp))
    found: dict[tuple[str, str], str] = {}
    for file in cpp.graph.near(cpp.source, "operator"):
        for function, parameters in file.source.parsed(_free_operators):
            if function.name.removeprefix("operator") in family(cpp, "vector-operators"):
                for each in parameters:
                    wrapper = shapes.named(each.type, function.body, file)
                    found |= {(function.name, vector): wrapper for vector in converted(wrapper)}
    if found:
        operators = cpp.fact(VectorOperators)
        for own in (*operators.here, *operators.in_headers):
            if own.form == "pair":
                found.pop((f"operator{own.symbol}", own.vector), None)
    return found


def _free_operators(source: Source) -> list[tuple[Function, list[Parameter]]]:
    file = source.parsed(CppFile)
    return [(each, parameters_of(file, each)) for each in file.operators if not scope_of(file, each).is_class]


def _converted(cpp: CppContext, wrapper: str) -> list[str]:
    """The vectors from which a class is made without a cast."""
    shapes = cpp.fact(Shapes)
    if wrapper == "dim3":
        return ["uint3"]
    if (struct := shapes.struct(wrapper)) is None:
        return []
    file, found = struct.file, []
    constructor = re.compile(rf"\b{re.escape(wrapper)}\s*\(\s*(?:const\s+)?([\w:]+)[\w\s&]*(?:\)|,[^,()]*=)")
    for each in constructor.finditer(file.plain, struct.opening, struct.end):
        if "explicit" not in file.plain[file.statement_start(each.start()) : each.start()]:
            found.append(shapes.named(each[1], each.start(), file))
    return list(filter(shapes.width, found))
