"""Where a name gets its value, by Python's rules of scope."""

from __future__ import annotations

from bisect import bisect_right
from functools import cached_property
from typing import TYPE_CHECKING, Literal, NamedTuple

from auditor.parsers.python.imports import STATEMENTS, Import, read_imports
from auditor.parsers.python.syntax import Syntax, children, field, holds, span
from auditor.regexes import lazy_regex
from auditor.sources import Source

if TYPE_CHECKING:
    from tree_sitter import Node

_COMPREHENSIONS = ("list_comprehension", "set_comprehension", "dictionary_comprehension", "generator_expression")
_PATTERNS = ("pattern_list", "tuple_pattern", "list_pattern")
_PARAMETERS = ("parameters", "lambda_parameters", "typed_parameter", "list_splat_pattern", "dictionary_splat_pattern")
_MAY_BIND = lazy_regex(r"[ \t]{0,80}(?:[,)\]:]|[-+*/|&]?=(?!=)|in\b)")
_MAX_REACHING = 64


class Binding(NamedTuple):
    # parameter: `value` is the default. loop: what is iterated. update: the right of `+=`. definition: itself.
    kind: Literal["assignment", "update", "parameter", "loop", "definition", "import", "other"]
    node: Node  # the name, where it is bound
    statement: Node
    value: Node | None = None
    position: int | None = None  # the name takes this item of the value, as in `a, b = value`
    imported: Import | None = None


class Scopes(Syntax):
    def __init__(self, source: Source) -> None:
        super().__init__(source)
        self._bound: dict[tuple[Node, str], list[Binding]] = {}
        self._reached: dict[Node, list[Binding]] = {}
        self._uses: dict[tuple[Node, str], dict[Node, list[Node]]] = {}

    @cached_property
    def imports(self) -> list[Import]:
        """At any depth, in the order written."""
        statements = (self.node_at(at, at + len("import")) for at in self.offsets("import"))
        parents = (self.parent(keyword) for keyword in statements if keyword.type == "import")
        return [each for node in parents if node and node.type in STATEMENTS for each in read_imports(self, node)]

    def scopes(self, node: Node) -> list[Node]:
        """The functions, classes and comprehensions around a node, innermost first, then the module."""
        around = [
            outer
            for outer in self.ancestors(node)
            if outer.type in _COMPREHENSIONS
            or (outer.type in ("function_definition", "class_definition", "lambda") and self._is_inside(outer, node))
        ]
        return [*around, self.root]

    def bindings(self, node: Node) -> list[Binding]:
        """Those that can reach this use of a variable or of `self.name`."""
        if node not in self._reached:
            self._reached[node] = self._bindings(node)
        return self._reached[node]

    def _bindings(self, node: Node) -> list[Binding]:
        if node.type == "attribute":
            owner = self.enclosing(node, "class_definition") if self.text_of(field(node, "object")) == "self" else None
            return self.bound_in(owner, self.last_name(node))[-_MAX_REACHING:] if owner else []
        if node.type != "identifier":
            return []
        name, runs_in_order = self.text_of(node), True
        for depth, scope in enumerate(self.scopes(node)):
            if depth and scope.type == "class_definition":
                continue
            if found := self.bound_in(scope, name):
                in_order = runs_in_order and scope.type not in _COMPREHENSIONS
                if reaching := self._reaching(found, node if in_order else None):
                    return reaching
            runs_in_order = runs_in_order and scope.type not in ("function_definition", "lambda")
        return []

    def uses(self, target: Node) -> list[Node]:
        """The places that may read what is bound at this name or `self.name`."""
        scope = self.enclosing(target, "class_definition") if target.type == "attribute" else self.scopes(target)[0]
        name = self.last_name(target)
        if scope is None or not name:
            return []
        if (scope, name) not in self._uses:
            index = self._uses[scope, name] = {}
            for use in map(self.reference, self.names(name, scope)):
                outer = self.parent(use)
                is_assigned = outer is not None and outer.type == "assignment" and use == field(outer, "left")
                for binding in () if is_assigned or use == field(outer, "name") else self.bindings(use):
                    index.setdefault(binding.node, []).append(use)
        return [use for use in self._uses[scope, name].get(target, ()) if use != target]

    def exported(self, name: str) -> list[Binding]:
        """What another module gets when it imports the name."""
        return self._reaching(self.bound_in(self.root, name), None)

    def bound_in(self, scope: Node, name: str) -> list[Binding]:
        """Every binding of the name in one scope. A class also has those of `self.name`."""
        if (scope, name) not in self._bound:
            found = [each for each in self._imported.get(name, ()) if self.scopes(each.statement)[0] == scope]
            for at in self.offsets(name, *span(scope)):
                may_bind = _MAY_BIND.match(self.text, at + len(name)) or self.text.endswith(("def ", "class "), 0, at)
                binding = self._binding(self.node_at(at, at + len(name))) if may_bind else None
                if binding and self._owner(binding, name) == scope:
                    found.append(binding)
            self._bound[scope, name] = sorted(found, key=_takes_effect)
        return self._bound[scope, name]

    @cached_property
    def _imported(self) -> dict[str, list[Binding]]:
        index: dict[str, list[Binding]] = {}
        for each in self.imports:
            index.setdefault(each.name, []).append(Binding("import", each.node, each.statement, imported=each))
        return index

    def _is_inside(self, scope: Node, node: Node) -> bool:
        """Defaults, annotations and base classes belong to the scope outside."""
        return holds(field(scope, "body"), node)

    def _owner(self, binding: Binding, name: str) -> Node | None:
        if binding.node.type == "attribute":
            return self.enclosing(binding.node, "class_definition")
        if binding.kind == "parameter":
            return self.enclosing(binding.node, "function_definition", "lambda")
        scope = self.scopes(binding.node)[0]
        return self.root if (scope, name) in self._globals else scope

    @cached_property
    def _globals(self) -> set[tuple[Node, str]]:
        keywords = (self.node_at(at, at + len("global")) for at in self.offsets("global"))
        statements = (self.parent(keyword) for keyword in keywords if keyword.type == "global")
        return {(self.scopes(name)[0], self.text_of(name)) for statement in statements for name in children(statement)}

    def _binding(self, name: Node) -> Binding | None:
        if name.type != "identifier":
            return None
        name = target = self.reference(name)
        if name.type == "attribute" and self.text_of(field(name, "object")) != "self":
            return None
        position, outer = None, self.parent(name)
        if outer and outer.type in _PATTERNS:
            position, target, outer = children(outer).index(name), outer, self.parent(outer)
        if outer is None:
            return None
        kind, value = outer.type, field(outer, "right") or field(outer, "value")
        if kind == "assignment" and field(outer, "left") == target and value:
            while value.type == "assignment" and (further := field(value, "right")):
                value = further
            if position is not None and value.type in ("expression_list", "tuple") and position < len(children(value)):
                value, position = children(value)[position], None
            return Binding("assignment", name, outer, value, position)
        if kind == "augmented_assignment" and field(outer, "left") == target:
            return Binding("update", name, outer, value)
        if kind in ("for_statement", "for_in_clause") and field(outer, "left") == target:
            return Binding("loop", name, outer, value, position)
        if field(outer, "name") == target:
            if kind == "named_expression":
                return Binding("assignment", name, outer, value)
            if kind in ("function_definition", "class_definition"):
                return Binding("definition", name, outer, outer)
            if kind in ("default_parameter", "typed_default_parameter"):
                return Binding("parameter", name, outer, value)
        if kind in _PARAMETERS:
            return Binding("parameter", name, outer)
        return Binding("other", name, outer) if kind in ("as_pattern_target", *_PATTERNS) else None

    def _reaching(self, found: list[Binding], use: Node | None) -> list[Binding]:
        """Back from the use, or from the scope's end, to a binding that is certain to have run."""
        stop = bisect_right(found, use.start_byte, key=_takes_effect) if use else len(found)
        reaching = []
        for binding in reversed(found[max(stop - _MAX_REACHING, 0) : stop]):
            reaching.append(binding)
            block = self.enclosing(binding.statement, "block", "module")
            if binding.kind == "loop":
                if use and holds(binding.statement, use):
                    break
            elif binding.kind != "update" and (holds(block, use) if use else block == self.root):
                break
        return reaching[::-1]


def _takes_effect(binding: Binding) -> int:
    """In `x = f(x)`, the second x is still the old one."""
    return binding.statement.end_byte if binding.kind in ("assignment", "update") else binding.node.end_byte
