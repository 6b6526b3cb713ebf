"""Whether code can run at all on one machine."""

from __future__ import annotations

import re
from functools import partial
from typing import TYPE_CHECKING

from auditor.analysis.python.evaluator import Evaluator, Memory
from auditor.analysis.python.machine import Machine
from auditor.analysis.python.values import Value
from auditor.parsers.python import PythonFile, children, field
from auditor.parsers.python.control import leaves
from auditor.regexes import lazy_regex

if TYPE_CHECKING:
    from tree_sitter import Node


_SKIPS_ON_ROCM = lazy_regex(r"skip_?(?:if|on)_?(?:rocm|hip|amd)|(?:requires?|only)_?nvidia|nvidia_only", re.I)
_MAX_CALLERS = 20
_MAX_CHAIN = 6


class Run:
    """One file on one machine."""

    def __init__(self, file: PythonFile, machine: Machine, memory: Memory) -> None:
        self.file = file
        self.machine = machine
        self.evaluator = Evaluator(machine, memory)

    def value(self, node: Node | None) -> Value:
        return self.evaluator.value(self.file, node)

    def decides(self, condition: Node) -> bool | None:
        return self.evaluator.decides(self.file, condition)

    def reaches(self, node: Node, chain: int = 0) -> bool:
        """False only where a test of the machine keeps the program away."""
        return self.evaluator.remembered(("reaches", node), lambda: self._reaches(node, chain), True)

    def _reaches(self, node: Node, chain: int) -> bool:
        if self.evaluator.takes_branch(self.file, node) is False:
            return False
        for outer in self.file.ancestors(node):
            if outer.type in ("block", "module") and node.start_byte >= self._end_of(outer):
                return False
            if outer.type == "decorated_definition" and any(map(self._skips, children(outer)[:-1])):
                return False
            if outer.type == "function_definition" and not self._is_entered(outer, chain):
                return False
        marks = self.file.exported("pytestmark") if "pytestmark" in self.file.words else []
        return not any(
            self._skips(each)
            for mark in marks
            if mark.value
            for each in [mark.value, *children(mark.value)]
            if node.start_byte > mark.value.end_byte
        )

    def _end_of(self, block: Node) -> int:
        """The offset from which the block's statements never run."""

        def guards() -> list[Node]:
            return [each for each in children(block) if self._may_leave(each)]

        def first_exit() -> int:
            remembered = self.evaluator.remembered
            none_yet: list[Node] = []
            for guard in remembered(("guards", block), guards, none_yet):
                if remembered(("leaves", guard), partial(self._leaves, guard), False):
                    return guard.end_byte
            return block.end_byte

        return self.evaluator.remembered(("end", block), first_exit, block.end_byte)

    def _may_leave(self, statement: Node) -> bool:
        if statement.type != "if_statement":
            return statement.type == "assert_statement"
        clauses = (statement, *statement.children_by_field_name("alternative"))
        inner = (each for clause in clauses for each in children(field(clause, "consequence") or field(clause, "body")))
        return any(leaves(self.file, each) or self._may_leave(each) for each in inner)

    def _leaves(self, statement: Node) -> bool:
        if statement.type == "assert_statement":
            return any(self.decides(test) is False for test in children(statement)[:1])
        if statement.type != "if_statement":
            return leaves(self.file, statement)

        for clause in (statement, *statement.children_by_field_name("alternative")):
            outcome = self.decides(test) if (test := field(clause, "condition")) else True
            if outcome is not False:
                body = field(clause, "consequence") or field(clause, "body")
                return bool(outcome) and any(map(self._leaves, children(body)))
        return False

    def _skips(self, decorator: Node) -> bool:
        """A test's `skipIf(...)`, or a name for one."""
        node = self.file.value(children(decorator)[0] if decorator.type == "decorator" else decorator)
        call = self.file.call(node)
        name = self.file.last_name(call.function if call else node).lower()
        if call and name in ("skipif", "skipunless") and (test := call.argument(0, "condition")):
            return self.decides(test) is (name == "skipif")
        return bool(_SKIPS_ON_ROCM.fullmatch(name))

    def _is_entered(self, function: Node, chain: int) -> bool:
        """A private helper or a Triton kernel runs only if one of the places that name it does."""

        def is_entered() -> bool:
            file, name = self.file, self.file.text_of(field(function, "name"))
            if not self.reaches(function, chain):
                return False
            outer = file.parent(function)
            is_kernel = outer is not None and "triton.jit" in file.text[outer.start_byte : function.start_byte]
            is_kernel = is_kernel and outer is not None and outer.type == "decorated_definition"
            if chain > _MAX_CHAIN or not (is_kernel or (name.startswith("_") and not name.startswith("__"))):
                return True
            callers = list(file.references(name))
            return not 0 < len(callers) <= _MAX_CALLERS or any(self.reaches(each, chain + 1) for each in callers)

        return self.evaluator.remembered(("entered", function), is_entered, True)
