"""Calls that CUDA takes through a template or an overload that HIP lacks."""

import re

from auditor.analysis.cpp.declared import variable_types
from auditor.catalog.tables.calls import CALLS
from auditor.checks.cpp.api.textures import is_served
from auditor.checks.cpp.hazards.refusals import replaced_names
from auditor.engine.context import Details
from auditor.engine.cpp import CppContext, cpp_check
from auditor.model import Edit
from auditor.parsers.cpp.brackets import Range
from auditor.parsers.cpp.declarations import declares_function
from auditor.regexes import lazy_regex
from auditor.rewrite.spelling import spell_new

_NULLS = ("0", "NULL", "nullptr")
_OPERAND = lazy_regex(r"&?\s*[\w:]+(?:\s*<.*>)?(?:\[[^\[\]]*\]|(?:\.|->)\w+)*|&?\([^()]*\)", re.S)


@cpp_check()
def check_call_shapes(cpp: CppContext) -> None:
    shapes = cpp.project.catalog[CALLS]
    for name, call in cpp.file.calls(shapes):
        if declares_function(cpp.file, call.start, name) or (cpp.naming != "dual" and cpp.is_own(name)):
            continue
        if is_served(cpp, name, call.start):
            continue  # ours takes CUDA's arguments
        shape = shapes[name]
        has_surplus = shape.surplus is not None and len(call.arguments) == shape.surplus + 1
        if cpp.native_warps and not has_surplus and name in cpp.index.api and cpp.index.api[name].status == "same":
            continue  # in HIP code this is already HIP's function
        for position, wanted in shape.casts.items():
            if position < len(call.arguments) and (edits := _cast(cpp, call.arguments[position], wanted)):
                message = f"HIP's counterpart of {name} needs this argument cast to {wanted}."
                cpp.report("call-shape", *call.arguments[position], message, edits=edits, subject=name)
        if has_surplus:
            last = call.arguments[-1]
            edits = [Edit(call.arguments[-2].end, last.end, "")] * (cpp.text(*last) == shape.surplus_default)
            message = f"HIP's {name} does not take this argument."
            cpp.report("call-shape", *last, message, edits=edits, subject=name)
        missing = [value for position, value in sorted(shape.defaults.items()) if position >= len(call.arguments)]
        if is_uncounted(cpp, name, call.start, call.start + len(name)):
            report_uncounted(cpp, name, call.start, call.start + len(name))
        elif missing and len(call.arguments) >= min(shape.defaults):
            message = f"HIP's counterpart of {name} has no default for its last argument."
            added = _defaults(cpp, call.arguments[-1].end, missing)
            cpp.report("call-shape", call.start, call.end, message, **added | Details(subject=name))


@cpp_check()
def check_other_enums(cpp: CppContext) -> None:
    for (start, end), (name, value) in cpp.fact(_other_enums).items():
        message = f"HIP's counterpart of {name} takes a compute type here, not a data type."
        details = Details(subject=name, advice=f"Pass {value or 'a cublasComputeType_t'}, which CUDA takes too.")
        if value:
            written, alias = spell_new(cpp, value, cpp.index.api[value].hip)
            details |= Details(edits=[Edit(start, end, written)], alias=alias)
        cpp.report("call-shape", start, end, message, **details)


def _other_enums(cpp: CppContext) -> dict[Range, tuple[str, str]]:
    """The arguments that only an overload of CUDA's takes: the function, and the value meant if it is known."""
    shapes, found = cpp.project.catalog[CALLS], {}
    for name, call in cpp.file.calls([name for name in cpp.file.present(shapes) if shapes[name].other_enum]):
        other = shapes[name].other_enum
        if other and cpp.is_renamed_by_us and len(call.arguments) > abs(other.position):
            argument = call.arguments[other.position]
            given = cpp.file.code[argument.start : argument.end]
            if given in other.values:
                found[argument] = name, other.values[given]
            elif given.isidentifier() and variable_types(cpp, given, argument.start) & {*other.types}:
                found[argument] = name, ""
    return found


def is_uncounted(cpp: CppContext, name: str, start: int, end: int) -> bool:
    """Whether `__VA_ARGS__` hides if the call after this range counts on a default that HIP lacks."""
    shape = cpp.project.catalog[CALLS].get(name)
    call = cpp.file.call_at(start, end) if shape and shape.defaults else None
    if not (shape and call) or len(call.arguments) > max(shape.defaults):
        return False
    return "__VA_ARGS__" in cpp.text(call.opening, call.end)


def report_uncounted(cpp: CppContext, name: str, start: int, end: int, advice: str = "") -> None:
    message = f"HIP's counterpart of {name} has no default for its last argument, which this macro may leave out."
    cpp.report("call-shape", start, end, message, subject=name, confidence="medium", advice=advice)


def report_if_wrapped(cpp: CppContext, name: str, at: int) -> bool:
    """Whether this is a form of the call that one of our headers supplies, so that it takes no other renaming."""
    if at in cpp.fact(replaced_names) or (at, at + len(name)) in cpp.fact(_other_enums):
        return True
    shape = cpp.project.catalog[CALLS].get(name)
    call = cpp.file.call_at(at, at + len(name)) if shape and shape.wrapper else None
    if not (shape and shape.wrapper and call):
        return False
    given = dict(enumerate(cpp.text(*argument) for argument in call.arguments))
    if len(given) != shape.wrapper.arguments and not any(
        given.get(position, "").isidentifier() and wanted in variable_types(cpp, given[position], at)
        for position, wanted in shape.wrapper.types.items()
    ):
        return False
    if shape.wrapper.unused is not None and given.get(shape.wrapper.unused) not in _NULLS:
        return False
    fix = cpp.substitute(at, at + len(name), shape.wrapper.name, "runtime.h")
    cpp.report(
        "call-shape", at, at + len(name), f"Not every HIP has this form of {name}.", **fix | Details(subject=name)
    )
    return True


def _defaults(cpp: CppContext, at: int, values: list[str]) -> Details:
    renamed = {value: cpp.index.api[value].hip for value in values if value in cpp.index.api}
    spelled = (renamed.get(value, value) if cpp.naming == "rename" else value for value in values)
    alias = next(iter(renamed.items()), None) if cpp.naming == "dual" else None
    return Details(edits=[Edit(at, at, "".join(f", {value}" for value in spelled))], alias=alias)


def _cast(cpp: CppContext, argument: Range, wanted: str) -> list[Edit]:
    text = cpp.file.code[argument.start : argument.end]
    bare = re.sub(r"\s|\bconst\b", "", text)
    target = re.sub(r"\s|\bconst\b", "", wanted)
    if bare.lstrip("(").startswith(f"{target})") or f"_cast<{target}>" in bare or bare in (*_NULLS, "__VA_ARGS__"):
        return []
    # A macro, or a macro's argument, may stand for `a ? b : c`, of which a bare cast would take only the start.
    is_hidden = cpp.file.directive_at(argument.start) or any(
        cpp.graph.definitions(cpp.source, cpp.file.after(argument.start))
    )
    if _OPERAND.fullmatch(text) and not is_hidden:
        return [Edit(argument.start, argument.start, f"({wanted})")]
    return [Edit(argument.start, argument.start, f"({wanted})("), Edit(argument.end, argument.end, ")")]
