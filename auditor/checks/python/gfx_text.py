"""Answers that are numbers in text on NVIDIA, such as "8.0" and "sm_80", and a gfx name on AMD."""

from __future__ import annotations

import re
from collections.abc import Iterator
from typing import TYPE_CHECKING

from auditor.analysis.python.flow import uses_in_callee
from auditor.analysis.python.jax_devices import device_reads
from auditor.engine.python import PythonContext, python_check
from auditor.parsers.python import PythonFile, children, field, span
from auditor.parsers.python.control import conditions, is_caught, receivers
from auditor.regexes import lazy_regex

if TYPE_CHECKING:
    from tree_sitter import Node

_NUMBERS = ("int", "float", "Decimal", "parse", "Version", "parse_version")
_SAME = ("str", "list", "tuple", "sorted", "set", "min", "max", "next", "iter")
_TEXT_METHODS = ("split", "rsplit", "partition", "replace", "strip", "lower", "removeprefix")
_CARRIERS = ("parenthesized_expression", "list_comprehension", "generator_expression", "set_comprehension")
_FORM_TEST = lazy_regex(r"""gfx|is(?:digit|numeric|decimal)|["'](?:sm|compute)_?["']|["']\.["'] (?:not )?in|match\(""")
_MAX_STEPS = 100


@python_check("compute_capability")
def check_jax_capability(py: PythonContext) -> None:
    for origin in device_reads(py.file, "compute_capability")[:_MAX_STEPS]:
        for use, raises in _misreadings(py.file, origin):
            outcome = "so this raises" if raises else "which as text sorts after every NVIDIA GPU's number"
            _report(py, "jax-capability-test", origin, use, "JAX gives the compute capability as", outcome)


@python_check("get_arch_list")
def check_arch_list(py: PythonContext) -> None:
    for origin in list(py.file.uses_of("torch.cuda.get_arch_list"))[:_MAX_STEPS]:
        call = py.file.call_of(origin)
        for use, raises in _misreadings(py.file, call.node) if call else ():
            if raises:
                _report(py, "torch-nvidia-only", origin, use, "The list holds names such as", "so this raises")


def _report(py: PythonContext, rule: str, origin: Node, use: Node, subject: str, outcome: str) -> None:
    file, reached = py.file, py.archs_at(origin)
    if is_caught(file, use, "ValueError", "InvalidVersion") or is_caught(file, origin, "ValueError"):
        return
    if any(_FORM_TEST.search(file.text_of(test)) and _is_open(py, test) for test, _ in conditions(file, use)):
        return
    py.report(
        rule,
        use,
        lambda arch: f'{subject} "{arch.gfx}" on this GPU, {outcome}.' if arch.gfx in reached else None,
        related=[py.ctx.related(*span(origin), "It is read here.")] * (origin.start_point[0] != use.start_point[0]),
    )


def _is_open(py: PythonContext, test: Node) -> bool:
    return py.run_on(py.project.any_arch).decides(test) is None


def _misreadings(file: PythonFile, origin: Node) -> Iterator[tuple[Node, bool]]:
    """Where the text, or a part of it, is taken for a number; and whether that raises."""
    found = [origin]
    for node in found:
        outer = file.parent(node)
        if outer is None:
            continue
        onward = receivers(file, node) or []
        call = file.call(file.parent(outer)) if outer.type == "argument_list" else None
        if outer.type == "call" and node.type == "generator_expression":
            call = file.call(outer)
        if call:
            name = file.last_name(call.function)
            if name in _NUMBERS or (name == "map" and file.text_of(call.argument(0, "")) in _NUMBERS):
                yield call.node, True
            onward = [call.node] if name in _SAME else uses_in_callee(file, call, node)
        elif outer.type == "comparison_operator":
            relations = {each.type for each in outer.children_by_field_name("operators")}
            if relations & {"<", "<=", ">", ">="} and any(_is_newer_than_ampere(file, x) for x in children(outer)):
                yield outer, False
        elif outer.type in ("for_in_clause", "for_statement") and (variable := field(outer, "left")):
            onward = file.uses(variable) if node == field(outer, "right") else []
        elif outer.type == "subscript":  # a slice may well cut "gfx" off
            is_item = node == field(outer, "value") and ":" not in file.text_of(field(outer, "subscript"))
            onward = [outer] * is_item
        elif outer.type in _CARRIERS or (outer.type == "conditional_expression" and node != children(outer)[1]):
            onward = [outer]
        elif (method := file.call_of(outer)) and file.last_name(outer) in _TEXT_METHODS:
            onward = [method.node] * ("gfx" not in file.text_of(field(method.node, "arguments")))
        found += (each for each in onward if each not in found and len(found) < _MAX_STEPS)


def _is_newer_than_ampere(file: PythonFile, node: Node) -> bool:
    """A GPU that passes for Ampere takes the ordinary path, which is right for AMD's too."""
    number = re.fullmatch(r"""["'](\d{1,2}(?:\.\d)?)["']""", file.text_of(file.value(node)))
    return number is not None and float(number[1]) > 8
