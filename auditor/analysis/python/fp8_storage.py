"""FP8 that no GPU is asked to multiply: values that are rounded and widened again, and weights that are only kept."""

from __future__ import annotations

import re
from typing import TYPE_CHECKING

from auditor.analysis.python.fp8_places import FP8_WORD, MATMUL, Place
from auditor.analysis.python.modules import Modules
from auditor.analysis.python.unit import PythonUnit
from auditor.parsers.python import Call, PythonFile, field
from auditor.parsers.python.control import receivers
from auditor.regexes import lazy_regex

if TYPE_CHECKING:
    from tree_sitter import Node

_CASTS = ("to", "type", "astype", "type_as")
_WIDE = ("float", "half", "bfloat16", "double")
_HOLDERS = ("Parameter", "Buffer", "register_buffer")
_PLAIN_MATMUL = lazy_regex(r"\b(?:F|functional|torch)\.(?:linear|matmul|conv[123]d|embedding|einsum|b?mm)\(|\S @ ")
_FAKE = lazy_regex(r"fake_?quant\w{0,40}\(", re.I)
_MAX_USES = 20


def is_never_multiplied(py: PythonUnit, place: Place) -> bool:
    file = py.file
    function = file.text_of(file.enclosing(place.node, "function_definition") or file.enclosing(place.node, "call"))
    if _FAKE.search(function) and not MATMUL.search(function):
        return True
    uses = [each for use in place.uses or [place.node] for each in _class_attribute_uses(file, use) or [use]]
    calls = [file.call(file.enclosing(use, "call")) for use in uses[:_MAX_USES]]
    kept = [call for call in calls if not (call and _is_widened(file, call))]
    return not kept or (
        all(call and _is_held(file, call.node) for call in kept)
        and bool(_PLAIN_MATMUL.search(file.text))
        and not multiplies_natively(py)
    )


def multiplies_natively(py: PythonUnit) -> bool:
    """A kernel of the project's own in Triton does not count: Triton converts what the GPU cannot multiply."""
    file = py.file
    names = (word for word in file.words if ("mm" in word or "mul" in word) and MATMUL.search(word))
    return any(not _is_own_triton(py, call) for name in names for call in file.calls(name))


def multiplies_in_triton(file: PythonFile) -> bool:
    """Triton converts the operands of its own `dot`, where PyTorch's multiplication refuses them."""
    return "triton" in file.words and ".dot(" in file.text and "scaled_mm" not in file.vocabulary


def _is_own_triton(py: PythonUnit, call: Call) -> bool:
    module = py.file.qualified(call.function).rpartition(".")[0]
    path = py.project.fact(Modules).find(py.file.source.path, module) if module else None
    source = py.project.tree.consult(path) if path else None
    return source is not None and multiplies_in_triton(source.parsed(PythonFile))


def _class_attribute_uses(file: PythonFile, node: Node) -> list[Node]:
    """Where the type is assigned to `Layer.dtype`: the places that read that."""
    assignment = file.enclosing(node, "assignment", "call")
    target = field(assignment, "left")
    if target is None or target.type != "attribute":
        return []
    owners = (file.text_of(field(target, "object")), "cls")
    return [
        each
        for each in file.references(file.last_name(target))
        if file.text_of(field(each, "object")) in owners and each != field(file.parent(each), "left")
    ]


def _is_widened(file: PythonFile, cast: Call) -> bool:
    """`x.to(fp8).to(x.dtype)`, also by way of a variable."""
    outer = file.parent(cast.node)
    uses = receivers(file, cast.node) if outer and outer.type == "assignment" else [cast.node]
    return file.last_name(cast.function) in _CASTS and bool(uses) and all(_widens(file, use) for use in uses or ())


def _widens(file: PythonFile, value: Node) -> bool:
    method = file.parent(value)
    call = file.call_of(method) if method and field(method, "object") == value else None
    if call is None:
        return False
    given = call.argument(0, "dtype")
    written = file.text_of(file.value(given)) if given else ""
    is_wide = bool(re.search(r"float|half|double|type", written)) and not FP8_WORD.search(written)
    return file.last_name(method) in (*_WIDE, "type_as") or (file.last_name(method) in _CASTS and is_wide)


def _is_held(file: PythonFile, made: Node) -> bool:
    """It becomes a module's parameter or buffer."""
    if file.last_name(field(file.enclosing(made, "call"), "function")) in _HOLDERS:
        return True
    outer = file.parent(made)
    if outer is None or outer.type != "assignment":
        return False
    if file.last_name(field(outer, "left")) == "data":
        return True
    callers = [file.last_name(field(file.enclosing(use, "call"), "function")) for use in receivers(file, made) or ()]
    return bool(callers) and all(each in _HOLDERS for each in callers)
