"""The values that a flag, an argument or a variable of the environment has when the user sets nothing."""

from __future__ import annotations

import re
from collections.abc import Callable, Iterable, Iterator
from itertools import product
from typing import TYPE_CHECKING

from auditor.analysis.default_path.calls import calls_of, has_own_decorator, is_called_unseen
from auditor.analysis.default_path.code import CannotTell, Code
from auditor.analysis.project import Project
from auditor.analysis.python import values
from auditor.analysis.python.modules import Modules
from auditor.analysis.python.values import UNKNOWN, Value
from auditor.parsers.python import Binding, Call, PythonFile, children, field, string
from auditor.parsers.python.control import conditions, leaves
from auditor.parsers.python.syntax import unwrapped
from auditor.regexes import lazy_regex

if TYPE_CHECKING:
    from tree_sitter import Node

Values = frozenset[Value]  # all that it may be; with UNKNOWN where there may be more

ANY: Values = frozenset([UNKNOWN])
_WORDS = {"true": True, "false": False, "none": None, "null": None}
_OPTIONS = lazy_regex(r"(?i)(?:\w*_)?(?:args|cfg|conf|config|opts?|options|settings|flags)")
_SET_BY_OTHERS = lazy_regex(r"RANK|WORLD|MASTER_|SLURM|MPI|CUDA|NVIDIA|HIP|ROC|NCCL|PATH|HOME|USER|DIR|TOKEN|KEY")
_FROM_CHECKPOINT = lazy_regex(r"PretrainedConfig|PreTrainedConfig|register_to_config")
_MAX_DEPTH = 30
_MAX_VALUES = 16


class Switches:
    def __init__(self, project: Project, code: Code) -> None:
        self._code = code
        self._layout = self._code.layout
        self._modules = project.fact(Modules)
        self._known: dict[object, Values] = {}
        self._open: list[object] = []
        self._cycle = _MAX_DEPTH  # the outermost open question that an answer has leaned on

    def closed_by(self, file: PythonFile, node: Node) -> Node | None:
        """The test, within the node's function, that keeps the program away from it by default."""
        for test, needed in (*conditions(file, node), *_earlier_exits(file, node)):
            if {values.truth(each) for each in self.of(file, test)} == {not needed}:
                return test
        return None

    def of(self, file: PythonFile, node: Node | None) -> Values:
        return ANY if node is None else self._once(node, lambda: self._compute(file, unwrapped(node)))

    def _once(self, key: object, compute: Callable[[], Values]) -> Values:
        """A value that is handed round in a circle adds nothing."""
        if key in self._known:
            return self._known[key]
        if key in self._open:
            self._cycle = min(self._cycle, self._open.index(key))
            return frozenset()
        if len(self._open) >= _MAX_DEPTH:
            return ANY
        self._open.append(key)
        try:
            found = compute()
        except CannotTell:
            found = ANY
        finally:
            self._open.pop()
        if self._cycle >= len(self._open):
            self._known[key], self._cycle = found, _MAX_DEPTH
        elif UNKNOWN in found:
            self._known[key] = found
        return found

    def _compute(self, file: PythonFile, node: Node) -> Values:
        kind, parts = node.type, children(node)
        if kind in (*_WORDS, "integer"):
            return _literal(file.text_of(node))
        if kind == "string":
            return frozenset([text.value]) if (text := string(file, node)) and text.exact else ANY
        if kind == "identifier":
            return self._variable(file, node)
        if kind == "attribute":
            return self._member(file, field(node, "object"), file.last_name(node))
        if call := file.call(node):
            return self._call(file, call)
        if kind == "not_operator":
            return self._apply(lambda each: values.known(values.negation(values.truth(each))), file, parts[0])
        if kind == "boolean_operator":
            settles = file.text_of(field(node, "operator")) == "or"
            left = self.of(file, parts[0]) or ANY
            if all(values.truth(each) is settles for each in left):
                return left
            right = self.of(file, parts[-1]) or ANY
            if UNKNOWN in left:
                return frozenset([settles]) if all(values.truth(each) is settles for each in right) else ANY
            return right | {each for each in left if values.truth(each) is settles}
        return self._comparison(file, node, *parts) if kind == "comparison_operator" and len(parts) == 2 else ANY

    def _apply(self, function: Callable[..., Value], file: PythonFile, *nodes: Node | None) -> Values:
        operands = [self.of(file, each) or ANY for each in nodes]
        return _union(frozenset([function(*each)]) for each in product(*operands))

    def _comparison(self, file: PythonFile, node: Node, left: Node, right: Node) -> Values:
        relation = node.children_by_field_name("operators")[0].type
        if file.qualified(right) == "os.environ":
            return frozenset([relation == "not in"]) if self._is_unset(file, left) else ANY
        if right.type in ("list", "tuple", "set") and len(children(right)) <= _MAX_VALUES:
            items = [self.of(file, each) for each in children(right)]
            choices = tuple(next(iter(each)) if len(each) == 1 else UNKNOWN for each in items)
            return self._apply(lambda each: values.known(values.compare(each, relation, choices)), file, left)
        return self._apply(lambda one, other: values.known(values.compare(one, relation, other)), file, left, right)

    def _call(self, file: PythonFile, call: Call) -> Values:
        name, last, given = file.qualified(call.function), file.last_name(call.function), call.arguments
        owner = field(call.function, "object")
        if name in ("os.getenv", "os.environ.get") and given:
            default = call.argument(1, "default")
            return (self.of(file, default) if default else _literal("none")) if self._is_unset(file, given[0]) else ANY
        if name in ("int", "bool", "str") and len(given) == 1:
            return self._apply(lambda each: values.call_builtin(name, [each]), file, given[0])
        if last in ("lower", "upper", "strip") and owner and not given:
            return self._apply(lambda it: getattr(it, last)() if isinstance(it, str) else UNKNOWN, file, owner)
        if name == "getattr" and len(given) == 3 and (key := string(file, given[1])) and key.exact:
            return _union([self._member(file, given[0], key.value), self.of(file, given[2])])
        if last in ("field", "Field") and (default := call.argument(0, "default")):
            return self.of(file, default)
        return ANY

    def _is_unset(self, file: PythonFile, key: Node) -> bool:
        text = string(file, key)
        if not text or not text.exact or not text.value.isidentifier() or _SET_BY_OTHERS.search(text.value):
            return False
        name, layout = text.value, self._layout
        sets = re.compile(rf"""(?:setdefault|putenv)\(\s*["']{name}\b|\b{name}(?:["']\] *=(?!=)|["']:|=)""")
        in_code = (layout.text(path) for path in self._code.holders(name) if not layout.aside(path))
        return not (
            re.search(rf"\b{name}\b", layout.commands) or name in layout.configs or any(map(sets.search, in_code))
        )

    def _variable(self, file: PythonFile, node: Node) -> Values:
        name, bindings = file.text_of(node), file.bindings(node)
        if name == "TYPE_CHECKING":
            return _literal("false")
        if not bindings or "nonlocal" in file.words:
            return ANY
        if file.enclosing(node, "for_statement", "while_statement"):  # it may come round with what is bound below
            bindings = [*bindings, *file.bound_in(file.scopes(node)[0], name)]
        if any(each in file.bound_in(file.root, name) for each in bindings):
            return self._global(file, name)
        return _union(self._bound(file, each) for each in bindings)

    def _global(self, file: PythonFile, name: str) -> Values:
        def compute() -> Values:
            bindings = file.bound_in(file.root, name)
            is_open = "exec(" in file.text or ("globals()" in file.text and "def __getattr__(name" not in file.text)
            if not bindings or is_open:
                return ANY
            own = _union(self._bound(file, each) for each in bindings if not self._is_idle_setter(file, each))
            if UNKNOWN in own or re.search(rf"\.{name} *=(?!=)", self._layout.commands):
                return ANY
            return ANY if any(self._code.files_with(name, rf"\.{name} *=(?!=)")) else own

        return self._once((file, name), compute)

    def _is_idle_setter(self, file: PythonFile, binding: Binding) -> bool:
        """`def set_backend(name): global BACKEND; BACKEND = name`, which only a user calls."""
        function = file.enclosing(binding.node, "function_definition")
        name = file.text_of(field(function, "name"))
        if not function or not name.startswith("set_") or has_own_decorator(file, function):
            return False
        return not self._layout.mentions(name) and not any(self._code.files_with(name, rf"(?<!def )\b{name}\b"))

    def _bound(self, file: PythonFile, binding: Binding) -> Values:
        if binding.kind == "parameter":
            return self._once((binding.node, "parameter"), lambda: self._parameter(file, binding))
        if binding.imported and binding.imported.member:
            path = self._modules.find(file.source.path, binding.imported.module)
            return self._global(self._code.file(path), binding.imported.member) if path else ANY
        value = binding.value
        if binding.position is not None:  # as in `fast, small = False, False`
            items = children(value) if value and value.type in ("expression_list", "tuple") else []
            is_plain = "*" not in file.text_of(binding.statement) and binding.position < len(items)
            value = items[binding.position] if is_plain else None
        if binding.kind != "assignment" or value is None:
            return ANY
        return frozenset() if self.closed_by(file, binding.node) else self.of(file, value)

    def _parameter(self, file: PythonFile, binding: Binding) -> Values:
        """Its default, and whatever any call passes."""
        function, name = file.enclosing(binding.node, "function_definition", "lambda"), file.text_of(binding.node)
        called = file.text_of(field(function, "name"))
        if function is None or not called or "splat" in binding.statement.type or name in ("self", "cls"):
            return ANY
        names = [re.split(r"[:=]", file.text_of(each))[0].strip() for each in children(field(function, "parameters"))]
        if name not in names:
            return ANY
        position = [each for each in names if each not in ("self", "cls")].index(name)
        owner = file.scopes(function)[0]
        if called == "__init__" and not _FROM_CHECKPOINT.search(file.text):
            called = file.text_of(field(owner, "name"))
        if is_called_unseen(called) or has_own_decorator(file, function) or UNKNOWN in self._written(name):
            return ANY
        default, calls = self.of(file, binding.value), list(calls_of(self._code, file, called))
        if not calls and (owner != file.root or None in default):
            return ANY
        if UNKNOWN in default and binding.value:
            return ANY
        if re.search(
            rf"\b{re.escape(called)}\((?:[^,=]{{1,200}},){{{position}}}\s*[^\s,=)][^,=)]*[,)]", self._layout.commands
        ):
            return ANY  # a manual passes it by position

        def passed(caller: PythonFile, call: Call) -> Values:
            if any(each.type == "list_splat" for each in call.arguments):
                return ANY
            if argument := call.argument(position, name):
                return self.of(caller, argument)
            splats = [each for each in children(field(call.node, "arguments")) if each.type == "dictionary_splat"]
            if any(caller.text_of(each) != "**kwargs" for each in splats):
                return ANY
            return default | self._given(name) if splats else default

        return _union([self._written(name), _union(passed(*each) for each in calls) if calls else default])

    def _member(self, file: PythonFile, owner: Node | None, name: str) -> Values:
        if not name.isidentifier():
            return ANY
        if file.text_of(owner) == "self":
            holder = file.enclosing(owner, "class_definition") if owner else None
            if not holder or not file.bound_in(holder, name):
                return ANY
        elif not (_OPTIONS.fullmatch(file.last_name(owner)) or _holds_flags(file, owner)):
            return ANY
        return self._once(name, lambda: self._option(name))

    def _option(self, name: str) -> Values:
        """Options go by their name alone: whatever sets one of that name may set this one."""
        if UNKNOWN in self._written(name):  # which needs no parse
            return ANY
        declared = _union(self._declarations(name))
        return (
            _union([declared, self._given(name), self._written(name)]) if declared and UNKNOWN not in declared else ANY
        )

    def _declarations(self, name: str) -> Iterator[Values]:
        for file in self._code.setters_of(name, rf"\b{name} *(?::|=(?!=)|\()|\.{name},"):
            for node in map(file.reference, file.names(name)):
                outer, scope = file.parent(node), file.scopes(node)[0]
                is_member = node.type == "attribute" or scope.type == "class_definition"
                if outer is None or not is_member:
                    continue
                if field(outer, "left") == node and outer.type == "assignment":
                    is_loaded = _FROM_CHECKPOINT.search(file.text) or self._is_read_with_a_model(file, scope)
                    yield ANY if is_loaded else self.of(file, field(outer, "right"))
                elif outer.type in ("augmented_assignment", "pattern_list", "function_definition"):
                    yield ANY
        for spelled in dict.fromkeys([name, name.replace("_", "-")]):
            for file in self._code.setters_of(spelled, rf"""["']-*{spelled}["']"""):
                for node in self._code.literals(file, spelled):
                    if file.text_of(node).strip("\"'-") == spelled:
                        yield self._argument(file, node)

    def _is_read_with_a_model(self, file: PythonFile, scope: Node) -> bool:
        """`ModelArgs(**json.load(file))`, where the file comes with the weights."""
        name = file.text_of(field(scope, "name")) if scope.type == "class_definition" else ""
        if not name or "model" not in (name + file.source.path).lower():
            return False
        filled = re.compile(rf"{re.escape(name)}(?:\([^)]{{0,500}}\*\*|\.from_|\.load|\.model_validate)")
        return "cls(**" in file.text or any(filled.search(self._layout.text(each)) for each in self._code.holders(name))

    def _argument(self, file: PythonFile, node: Node) -> Values:
        """What a string that spells an option's name does to it."""
        call = file.call(file.enclosing(node, "call"))
        function = file.last_name(call.function) if call else ""
        if call and function == "add_argument":
            action, default = file.text_of(call.keywords.get("action")).strip("\"'"), call.keywords.get("default")
            if "required" in call.keywords or not file.text_of(call.argument(0, "")).strip("\"'").startswith("-"):
                return ANY
            flags = (re.escape(file.text_of(each).strip("\"'")) for each in call.arguments)
            if any(re.search(rf"\s{flag}(?![\w-])", self._layout.commands) for flag in flags):
                return ANY
            if default:
                is_converted = default.type == "string" and file.text_of(call.keywords.get("type")) not in ("", "str")
                return ANY if is_converted else self.of(file, default)
            return _literal({"store_true": "false", "store_false": "true"}.get(action, "none"))
        if call and function.startswith("DEFINE_"):
            return self.of(file, call.argument(1, "default"))
        outer = file.parent(node)
        if outer and field(outer, "key") == node:
            return self.of(file, field(outer, "value"))
        is_stored = outer and outer.type == "subscript" and field(file.parent(outer), "left") == outer
        return ANY if is_stored or "--" in file.text_of(node) or function in ("setattr", "setdefault") else frozenset()

    def _given(self, name: str) -> Values:
        """As a keyword, or as the key of a dictionary."""

        def each_given() -> Iterator[Values]:
            for file in self._code.setters_of(name, rf"""\b{name}(?: *=(?!=)|["'](?::|\] *=))"""):
                for outer in map(file.parent, file.names(name)):
                    if outer and outer.type == "keyword_argument" and file.text_of(field(outer, "name")) == name:
                        yield self.of(file, field(outer, "value"))
                yield from (self._argument(file, node) for node in self._code.literals(file, name))

        return self._once((name, "given"), lambda: _union(each_given()))

    def _written(self, name: str) -> Values:
        """By a launcher, a manual or a configuration file."""

        def each_written() -> Iterator[Values]:
            spelled = re.escape(name).replace("_", "[-_]")
            for text in (self._layout.commands, self._layout.configs):
                if re.search(rf"--(?:no[-_]?)?(?:\w+\.)*{spelled}(?![\w-])", text):
                    yield ANY
                for found in re.finditer(rf"""{spelled}(?<!\w{spelled})["']? *[=:] *([^\s,)}}]*)""", text):
                    yield _literal(found[1])

        return self._once((name, "written"), lambda: _union(each_written()))


def _holds_flags(file: PythonFile, node: Node | None) -> bool:
    """Whatever it is called, it is what `parse_args()` gave."""
    bindings = file.bindings(node) if node and node.type == "identifier" and "parse_args" in file.words else []
    return bool(bindings) and all(file.text_of(each.value).endswith("parse_args()") for each in bindings)


def _earlier_exits(file: PythonFile, node: Node) -> Iterator[tuple[Node, bool]]:
    """`if not wanted: return` before the node. One that raises asks for a setting, and makes nothing optional."""
    for outer in file.ancestors(node):
        if outer.type == "function_definition":
            return
        for each in children(outer) if outer.type == "block" else ():
            if each.end_byte <= node.start_byte and each.type == "if_statement" and (test := field(each, "condition")):
                body = children(field(each, "consequence"))
                if any(leaves(file, last) and last.type in ("return_statement", "continue_statement") for last in body):
                    yield test, False


def _literal(text: str) -> Values:
    if text.lower() in _WORDS:
        return frozenset([_WORDS[text.lower()]])
    if text.isascii() and text.isdigit() and len(text) < 10:
        return frozenset([int(text)])
    return frozenset([text[1:-1]]) if re.fullmatch(r"""(["'])[\w-]*\1""", text) else ANY


def _union(each: Iterable[Values]) -> Values:
    found: Values = frozenset()
    for more in each:
        found |= more
        if UNKNOWN in found or len(found) > _MAX_VALUES:
            return ANY
    return found
