"""The value of an expression on one machine, through assignments, helpers and the project's other modules."""

from __future__ import annotations

import re
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from typing import TYPE_CHECKING, Any, TypeVar

from auditor.analysis.python import values
from auditor.analysis.python.jax_devices import attribute_read
from auditor.analysis.python.machine import Dependence, Machine
from auditor.analysis.python.modules import Modules
from auditor.analysis.python.values import UNKNOWN, Function, Module, Symbol, Value, known, merged, truth
from auditor.parsers.python import Binding, Call, PythonFile, children, field, string
from auditor.parsers.python.control import conditions, is_in_handler
from auditor.regexes import lazy_regex
from auditor.sources import Source

if TYPE_CHECKING:
    from tree_sitter import Node

Result = TypeVar("Result")
# Shared by the machines of one file. By the given values, the question and the machines that the answer holds for.
Memory = dict[object, dict[object, dict[object, tuple[Any, Dependence]]]]

_MAX_DEPTH = 40
_MAX_STEPS = 3000  # for one question
_MAX_HELPER = 3000  # characters: a longer function is no test
_MAX_ITEMS = 16
_CONSTANTS = {"true": True, "false": False, "none": None}
_SEQUENCES = ("tuple", "list", "set", "expression_list")
_PLATFORM_WORD = lazy_regex(r"rocm|(?<![a-z])hip(?![a-z])|capability|get_device_|get_current_target|nvidia|cuda_home")
_TAKES_ARGUMENTS = lazy_regex(r"\w+|(?:os|shutil|distutils)\..*|.*\.(?:finfo|constexpr)")
_COMPARED = lazy_regex(r"""\b(\w+) ?(?:[=!]= ?|(?:not )?in [(\[{](?:["']\w+["'], ?)*)$""")
_GOES_ON = object()  # a statement that does not return


class Evaluator:
    def __init__(self, machine: Machine, memory: Memory) -> None:
        self.machine = machine
        self._memory = memory
        self._given: dict[Node, Value] = {}  # parameters and loop variables, by the name that binds them
        self._known = memory.setdefault((), {})
        self._open: set[object] = set()
        self._depth = self._steps = 0

    def value(self, file: PythonFile, node: Node | None) -> Value:
        if node is None or self._depth > _MAX_DEPTH or (self._depth and self._steps > _MAX_STEPS):
            return UNKNOWN
        self._steps = self._steps + 1 if self._depth else 0
        self._depth += 1
        try:
            return self.remembered(node, lambda: self._compute(file, node), UNKNOWN)
        finally:
            self._depth -= 1

    def decides(self, file: PythonFile, condition: Node) -> bool | None:
        """The outcome, only where the machine settles it: a flag that is merely False by default guards nothing."""
        value, dependence = self.machine.traced(lambda: self.value(file, condition))
        return truth(value) if dependence else None

    def takes_branch(self, file: PythonFile, node: Node) -> bool | None:
        """Whether all the conditions around a node, within its function, lead to it."""
        outcomes = [(self.decides(file, test), needed) for test, needed in conditions(file, node)]
        return values.conjunction([None if outcome is None else outcome == needed for outcome, needed in outcomes])

    def remembered(self, key: object, compute: Callable[[], Result], meanwhile: Result) -> Result:
        """`meanwhile` is the answer within a cycle."""
        machine, answers = self.machine, self._known.setdefault(key, {})
        result: Result
        for likeness in machine.likeness if answers else ():
            if likeness in answers:
                result = machine.answer(*answers[likeness])
                return result
        if (question := id(answers)) in self._open:
            return meanwhile
        self._open.add(question)
        result, dependence = machine.traced(compute)
        self._open.remove(question)
        answers[machine.likeness[dependence]] = result, dependence
        return result

    @contextmanager
    def _giving(self, given: dict[Node, Value]) -> Iterator[None]:
        outer = self._given, self._known
        if given:
            self._given = self._given | given
            self._known = self._memory.setdefault(tuple(self._given.items()), {})
        try:
            yield
        finally:
            self._given, self._known = outer

    def _compute(self, file: PythonFile, node: Node) -> Value:
        kind = node.type
        if kind in _CONSTANTS:
            return _CONSTANTS[kind]
        if kind in ("integer", "float"):
            return values.call_builtin("int" if kind == "integer" else kind, [file.text_of(node)[:40]])
        if kind in ("string", "concatenated_string"):
            return self._text(file, node)
        if kind in ("attribute", "call") and "jax" in file.words and (read := attribute_read(file, node)):
            return self.machine.of_jax_device(read)
        if kind in ("identifier", "attribute"):
            return self._or_guess(self._name(file, node), file.last_name(node))
        if call := file.call(node):
            return self._or_guess(self._call(file, call), file.last_name(call.function))
        parts = children(node)
        if kind in _SEQUENCES:
            plain = len(parts) <= _MAX_ITEMS * 4 and all(part.type != "list_splat" for part in parts)
            return values.bounded(tuple(self.value(file, part) for part in parts)) if plain else UNKNOWN
        if kind in ("generator_expression", "list_comprehension") and len(parts) == 2:
            rounds = self._rounds(file, parts[1], lambda: self.value(file, parts[0]))
            return UNKNOWN if rounds is None else values.bounded(tuple(rounds))
        return self._operation(file, node, parts) if parts else UNKNOWN

    def _operation(self, file: PythonFile, node: Node, parts: list[Node]) -> Value:
        kind, sign = node.type, file.text_of(field(node, "operator"))
        if kind in ("parenthesized_expression", "named_expression"):
            return self.value(file, parts[-1])
        if kind == "not_operator":
            return known(values.negation(truth(self.value(file, parts[0]))))
        if kind == "unary_operator":
            return values.calculate(0, sign, self.value(file, parts[0]))
        if kind == "binary_operator":
            return values.calculate(self.value(file, parts[0]), sign, self.value(file, parts[-1]))
        if kind == "boolean_operator":
            left, settles = self.value(file, parts[0]), sign == "or"
            if truth(left) is settles:
                return left
            right = self.value(file, parts[-1])
            return right if truth(left) is not None or truth(right) is settles else UNKNOWN
        if kind == "conditional_expression" and len(parts) == 3:
            outcome = truth(self.value(file, parts[1]))
            return merged(
                [self.value(file, arm) for arm in (parts[::2] if outcome is None else [parts[2 * (not outcome)]])]
            )
        if kind == "comparison_operator":
            operands = [self.value(file, part) for part in parts]
            relations = [each.type for each in node.children_by_field_name("operators")]
            if operands[1:] == ["cuda"] and truth(operands[0]) is None and _may_name_rocm(file, parts[0]):
                operands[1] = "nvidia"
            return known(values.conjunction(list(map(self._compare, operands, relations, operands[1:]))))
        if kind == "subscript" and len(parts) == 2:
            bounds = re.fullmatch(r"(\d{0,3}):(\d{0,3})", file.text_of(parts[1]))
            cut = slice(*(int(each) if each else None for each in bounds.groups())) if bounds else None
            return values.item(self.value(file, parts[0]), cut or self.value(file, parts[1]))
        return UNKNOWN

    def _compare(self, left: Value, relation: str, right: Value) -> bool | None:
        outcome = values.compare(left, relation, right)
        if outcome is None and relation in ("==", "!=", "in", "not in"):
            choices = right if isinstance(right, tuple) and right else (right,)
            outcome = values.disjunction([self.machine.guess_comparison([left, each]) for each in choices])
            return values.negation(outcome) if relation in ("!=", "not in") else outcome
        return outcome

    def _text(self, file: PythonFile, node: Node) -> Value:
        parts = children(node)[1:-1]
        if any(part.type == "interpolation" for part in parts):
            pieces = [
                self.value(file, field(part, "expression")) if part.child_count > 2 else file.text_of(part)
                for part in parts
            ]
            return values.bounded("".join(map(str, pieces))) if values.is_constant(tuple(pieces)) else UNKNOWN
        text = string(file, node)
        return values.bounded(text.value) if text and text.exact else UNKNOWN

    def _or_guess(self, value: Value, name: str) -> Value:
        if truth(value) is None:
            guess = self.machine.guess(name)
            return value if guess is UNKNOWN else guess
        return value

    def _name(self, file: PythonFile, node: Node) -> Value:
        if bindings := file.bindings(node):
            value = self._bound(file, bindings)
            changes = (f"{file.last_name(node)}.{method}(" for method in ("append", "extend", "add", "remove"))
            return UNKNOWN if isinstance(value, tuple) and any(each in file.text for each in changes) else value
        if node.type == "identifier":
            return self._unbound(file, file.text_of(node))
        return self._member(self.value(file, field(node, "object")), file.last_name(node))

    def _unbound(self, file: PythonFile, name: str) -> Value:
        """From a `*` import of one of the project's modules, or else a built-in."""
        modules = (self._module(file, each.module) for each in file.imports if each.member == "*")
        members = (self._member(module, name) for module in modules if isinstance(module, Module))
        return next((member for member in members if member is not UNKNOWN), Symbol(name))

    def _bound(self, file: PythonFile, bindings: list[Binding]) -> Value:
        if len(bindings) == 1:
            return self._binding(file, bindings[0])
        tried = [each for each in bindings if not is_in_handler(file, each.node)]
        if tried and any(each.value is None or each.value.type not in _CONSTANTS for each in tried):
            bindings = tried  # the handler has a fallback for a broken installation
        elif tried != bindings and self.machine.lacks_packages:
            return self.machine.answer(self._binding(file, [each for each in bindings if each not in tried][-1]))
        possible = []
        for binding in reversed(bindings):
            if (taken := self.takes_branch(file, binding.node)) is not False:
                possible.append(self._binding(file, binding))
                is_once = not file.enclosing(binding.node, "except_clause", "for_statement", "while_statement")
                if taken and is_once and file.scopes(binding.node)[0] == file.scopes(bindings[0].node)[0]:
                    break
        return merged(possible)

    def _binding(self, file: PythonFile, binding: Binding) -> Value:
        if binding.node in self._given:
            return self._given[binding.node]
        if imported := binding.imported:
            if imported.member:
                return self._member(self._module(file, imported.module), imported.member)
            return self._module(file, imported.target)
        if binding.kind == "definition" and binding.statement.type == "function_definition":
            return Function(file, binding.statement)
        if binding.kind != "assignment":
            return UNKNOWN
        value = self.value(file, binding.value)
        return value if binding.position is None else values.item(value, binding.position)

    def _module(self, file: PythonFile, name: str) -> Value:
        path = self.machine.project.fact(Modules).find(file.source.path, name)
        return Module(path) if path else self.machine.look_up(Symbol(name))

    def _member(self, owner: Value, name: str) -> Value:
        if isinstance(owner, Symbol):
            return self.machine.look_up(Symbol(f"{owner.name}.{name}", owner.arguments))
        source = self.machine.project.tree.consult(owner.path) if isinstance(owner, Module) else None
        if source is None:
            return UNKNOWN
        file, is_package = source.parsed(PythonFile), source.name == "__init__.py"
        if is_package and (path := self.machine.project.fact(Modules).find(source.path, f".{name}")):
            return Module(path)
        if name not in file.words or not (is_package or name.isupper() or source.parsed(_speaks_of_platforms)):
            return UNKNOWN  # not worth a parse
        return self.remembered((owner, name), lambda: self._exported(file, name), UNKNOWN)

    def _exported(self, file: PythonFile, name: str) -> Value:
        bindings = file.exported(name)
        if "import *" in file.text and not any(self.takes_branch(file, each.node) for each in bindings):
            return UNKNOWN  # where no branch binds it, the `*` may
        return self._bound(file, bindings)

    def _call(self, file: PythonFile, call: Call) -> Value:
        def arguments() -> list[Value]:
            return [self.value(file, argument) for argument in call.arguments[:_MAX_ITEMS]]

        is_text_method = file.last_name(call.function) in values.TEXT_METHODS
        if is_text_method and isinstance(owner := self.value(file, field(call.function, "object")), str):
            return values.call_method(owner, file.last_name(call.function), arguments())
        function = self._name(file, call.function) if file.last_name(call.function) else UNKNOWN
        if isinstance(function, Function):
            return self._invoke(function, file, call)
        if not isinstance(function, Symbol):
            return UNKNOWN
        if not _TAKES_ARGUMENTS.fullmatch(function.name):
            return self.machine.look_up(Symbol(f"{function.name}()"))
        given = arguments()
        if function.name in ("getattr", "hasattr") and len(given) > 1 and isinstance(given[1], str):
            member = self._member(given[0], given[1])
            return (
                member
                if function.name == "getattr"
                else known(True if values.is_constant(member) or truth(member) else None)
            )
        if function.name == "isinstance" and given[:1] == [None]:
            return False
        if "." not in function.name:
            return values.call_builtin(function.name, given)
        return self.machine.look_up(
            Symbol(f"{function.name}()", tuple(each for each in given[:1] if not isinstance(each, tuple)))
        )

    def _invoke(self, function: Function, caller: PythonFile, call: Call) -> Value:
        file, body = function.file, field(function.node, "body")
        if body is None or body.end_byte - body.start_byte > _MAX_HELPER:
            return UNKNOWN
        names = [
            field(each, "name") or next(iter(children(each)), each)
            for each in children(field(function.node, "parameters"))
        ]
        given = {}
        for position, name in enumerate(
            names[call.function.type == "attribute" and file.text_of(next(iter(names), None)) == "self" :]
        ):
            argument = call.argument(position, file.text_of(name))
            given[name] = (
                self.value(caller, argument) if argument else self.value(file, field(file.parent(name), "value"))
            )
        with self._giving(given):
            results = self.remembered(body, lambda: self._run(file, body), [UNKNOWN])
        return merged([None if result is _GOES_ON else result for result in results])

    def _run(self, file: PythonFile, node: Node | None) -> list[Value]:
        """What a statement may return, with _GOES_ON where it may run to its end."""
        kind = node.type if node else ""
        if node is None or kind not in ("block", "return_statement", "raise_statement", "if_statement"):
            return self._run_compound(file, node) if node and field(node, "body") else [_GOES_ON]
        if kind == "block":
            return _in_turn(self._run(file, statement) for statement in children(node))
        if kind == "if_statement":
            results: list[Value] = []
            for clause in (node, *node.children_by_field_name("alternative")):
                outcome = truth(self.value(file, test)) if (test := field(clause, "condition")) else True
                if outcome is not False:
                    results += self._run(file, field(clause, "consequence") or field(clause, "body"))
                if outcome:
                    return results
            return [*results, _GOES_ON]
        return [self.value(file, each) for each in children(node)] or [None] if kind == "return_statement" else []

    def _run_compound(self, file: PythonFile, node: Node) -> list[Value]:
        body = field(node, "body")
        if node.type in ("function_definition", "class_definition") or "return" not in file.text_of(node):
            return [_GOES_ON]
        if node.type == "for_statement" and (rounds := self._rounds(file, node, lambda: self._run(file, body))):
            return _in_turn(iter(rounds))
        if node.type not in ("try_statement", "with_statement"):
            return [UNKNOWN]
        results, dependence = self.machine.traced(lambda: self._run(file, body))
        if dependence or node.type == "with_statement":
            return results
        # `try: import x; return True` is a probe, whose outcome the handler gives where packages are missing.
        if self.machine.lacks_packages and "import" in file.text_of(body):
            return [self.machine.answer(False)]
        return [UNKNOWN]

    def _rounds(self, file: PythonFile, loop: Node, run: Callable[[], Result]) -> list[Result] | None:
        variable, items = field(loop, "left"), self.value(file, field(loop, "right"))
        if variable is None or not isinstance(items, tuple) or len(items) > _MAX_ITEMS:
            return None
        results = []
        for item in items:
            with self._giving({variable: item}):
                results.append(run())
        return results


def _may_name_rocm(file: PythonFile, node: Node) -> bool:
    """Where a variable is also compared with "hip", its "cuda" means NVIDIA and not PyTorch's device."""
    return bool(name := file.last_name(node)) and name in file.source.parsed(_compared_with_rocm)


def _compared_with_rocm(source: Source) -> frozenset[str]:
    text = source.text
    before = (
        text[max(each.start() - 120, 0) : each.start()] for each in re.finditer(r"""["'](?:hip|rocm)["']""", text)
    )
    return frozenset(found[1] for each in before if (found := _COMPARED.search(each)))


def _speaks_of_platforms(source: Source) -> bool:
    return bool(_PLATFORM_WORD.search(source.parsed(PythonFile).vocabulary))


def _in_turn(statements: Iterator[list[Value]]) -> list[Value]:
    results = []
    for outcomes in statements:
        results += [outcome for outcome in outcomes if outcome is not _GOES_ON]
        if not any(outcome is _GOES_ON for outcome in outcomes):
            return results
    return [*results, _GOES_ON]
