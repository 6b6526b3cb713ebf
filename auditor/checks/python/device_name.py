"""Tests of the device's name that know only NVIDIA's products."""

from __future__ import annotations

import re
from collections.abc import Iterator
from typing import TYPE_CHECKING

from auditor.analysis.python.decisions import decided_by, effect, names_amd
from auditor.analysis.python.flow import comparisons_of
from auditor.analysis.python.guards import Run
from auditor.analysis.python.jax_devices import device_reads
from auditor.analysis.python.values import is_constant
from auditor.engine.python import PythonContext, python_check
from auditor.parsers.python import PythonFile, children, field
from auditor.regexes import lazy_regex

if TYPE_CHECKING:
    from tree_sitter import Node

_VENDOR = lazy_regex("nvidia", re.I)
_QUOTED = lazy_regex(r""""[^"\n]{1,200}"|'[^'\n]{1,200}'""")
_TABLES = ("dictionary", "list", "tuple", "set")
_MAX_TESTS = 100  # in one file, where they make one finding


@python_check("get_device_name", "get_device_properties", "device_kind")
def check_device_name(py: PythonContext) -> None:
    file = py.file
    if not py.project.pattern("nvidia-products").search(file.vocabulary) and "nvidia" not in file.vocabulary:
        return
    run = py.run_on(py.project.any_arch)
    sources = [call.node for call in file.calls("get_device_name")]
    sources += device_reads(file, "device_kind") if "device_kind" in file.words else ()
    if "get_device_properties" in file.words:
        sources += (
            node
            for node in file.references("name")
            if node.type == "attribute" and str(run.value(node)).startswith("AMD ")
        )
    for test in comparisons_of(file, sources[:_MAX_TESTS], is_text=True)[:_MAX_TESTS]:
        _check_test(py, run, test)


def _check_test(py: PythonContext, run: Run, test: Node) -> None:
    file = py.file
    operands = list(_operands(file, test))
    tables = [table for each in operands for table in _tables(file, each)]
    if any(names_amd(file, each) for each in (file.enclosing(test, "function_definition") or file.root, *tables)):
        return
    texts = [value for each in operands if is_constant(value := run.value(each)) and not str(value).startswith("AMD ")]
    known = repr([*texts, *(text for table in tables for text in _QUOTED.findall(file.text_of(table)))])
    large = py.project.pattern("nvidia-large-products").search(known)
    product = large or py.project.pattern("nvidia-products").search(known)
    decisions = decided_by(file, test)
    fails = (test.type == "subscript" and bool(tables)) or any(effect(run, each) for each in decisions)
    if named := product or (_VENDOR.search(known) if fails else None):
        outcome = (
            "so this raises KeyError" if test.type == "subscript" else "so it gets what is meant for an unknown GPU"
        )
        # A special case for a small GPU, or a mere `is_h100()`, rightly passes an AMD GPU by.
        is_predicate = not decisions and file.enclosing(test, "return_statement") and test.type == "comparison_operator"
        matters = fails or (large and not is_predicate)
        message = f'No AMD GPU has "{named[0]}" in its name, {outcome}.'
        py.report("device-name-test", test, message, severity="hazard" if matters else "note")


def _operands(file: PythonFile, test: Node) -> Iterator[Node]:
    """Of `TABLE.get(name, default)`, the default is none."""
    if (call := file.call(test)) is None:
        yield from children(test)
    elif file.last_name(call.function) == "get":
        yield from filter(None, [field(call.function, "object")])
    else:
        yield from call.arguments[:1]


def _tables(file: PythonFile, operand: Node) -> Iterator[Node]:
    """The literal that it is, or that it runs over as a loop's variable."""
    iterated = [each.value for each in file.bindings(operand) if each.kind == "loop" and each.value]
    for node in iterated or [operand]:
        call = file.call(node)
        owner = field(call.function, "object") if call and file.last_name(call.function) in ("items", "keys") else node
        yield from (each for each in file.values(owner or node) if each.type in _TABLES)
