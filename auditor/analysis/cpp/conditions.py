"""For which AMD GPUs HIP compiles each `#if` branch of a file.

Only what tells the vendors or the GPUs apart is evaluated, and `#if 0`. Any other macro is an option that some
build may set, so its branches count as compiled. So do branches under CUDA's own macros, unless the conditional
names HIP too: which of those HIP ought to take is for `gates` to decide.
"""

from collections.abc import Callable
from functools import cached_property, lru_cache
from typing import NamedTuple

from auditor.analysis.build.written import has_amd_twin
from auditor.analysis.cpp.includers import Includers
from auditor.analysis.cpp.index import CppIndex
from auditor.analysis.project import Project
from auditor.parsers.cpp import condition
from auditor.parsers.cpp.condition import Lookup, Node
from auditor.parsers.cpp.directives import Branch, Conditional, Directive, Macro
from auditor.parsers.cpp.file import CppFile
from auditor.sources import Source

# How a port tells, before any header is read, that it is built for HIP.
BUILDING_FOR_HIP = "defined(__HIPCC__) || defined(__HIP_PLATFORM_AMD__)"

_MAX_MACRO_DEPTH = 4
_KEPT_CONDITIONS = 4096
_HOST, _ANY_DEVICE = "host", "device"


Wording = tuple[tuple[str, str], ...]  # the keyword and the condition of each branch


class Reach(NamedTuple):
    """The architectures for which a branch may be compiled, and those for which it surely is."""

    may: frozenset[str]
    must: frozenset[str]
    by_vendor: bool  # it, or a branch around it, depends on the vendor or the GPU


class _DependsOnGpu(Exception):
    pass


class Conditions:
    @staticmethod
    def of(file: CppFile, index: CppIndex) -> "Conditions":
        return file.source.parsed(index.project.fact(_reader))

    def __init__(self, file: CppFile, index: CppIndex) -> None:
        self.file = file
        self.index = index
        self.all_archs = frozenset(index.project.archs)
        self._nodes: dict[Conditional, list[Node]] = {}
        self._wordings: dict[Conditional, Wording] = {}
        self._reach: dict[tuple[Branch | None, int], Reach] = {}
        self._options: set[tuple[str, int]] = set()  # the headers' macros that no vendor decides, with the depth
        self._constants: dict[tuple[str, int], int | None] = {}

    def archs_at(self, offset: int) -> frozenset[str]:
        """Those for which the code here may be compiled."""
        branch = self.file.branch_at(offset)
        return self.reach(branch).may if branch else self.all_archs

    def nodes(self, conditional: Conditional) -> list[Node]:
        """The condition of each branch."""
        if conditional not in self._nodes:
            self._nodes[conditional] = [_condition(self.file.code, each.directive) for each in conditional.branches]
        return self._nodes[conditional]

    def names(self, conditional: Conditional) -> frozenset[str]:
        return _names_in(self.wording(conditional))

    def wording(self, conditional: Conditional) -> Wording:
        if conditional not in self._wordings:
            lines, code = (each.directive for each in conditional.branches), self.file.code
            self._wordings[conditional] = tuple((each.keyword, code[each.body : each.end]) for each in lines)
        return self._wordings[conditional]

    def names_hip(self, conditional: Conditional) -> bool:
        return any(map(self.index.is_amd_macro, self.names(conditional)))

    def taken(self, conditional: Conditional, look_up: Lookup) -> list[bool | None]:
        """Whether each branch is the one taken, where macros have the values that `look_up` gives."""
        taken: list[bool | None] = []
        reached: bool | None = True
        for node in self.nodes(conditional):
            value = condition.evaluate(node, look_up)
            taken.append(False if reached is False or value == 0 else True if reached and value else None)
            reached = False if value or reached is False else reached if value == 0 else None
        return taken

    def is_taken(self, branch: Branch, look_up: Lookup) -> bool | None:
        return self.taken(branch.conditional, look_up)[branch.conditional.branches.index(branch)]

    def is_taken_without(self, branch: Branch, name: str) -> bool:
        """Whether it may be taken where this macro is undefined, whatever the others are."""
        return self.is_taken(branch, lambda leaf: 0 if leaf.text == name else None) is not False

    def around(self, offset: int) -> list[Branch]:
        """The branches that a place lies in, innermost first, without the include guard."""
        found, branch = [], self.file.branch_at(offset)
        while branch:
            found += [branch] if branch is not self.file.guard else []
            branch = branch.conditional.parent
        return found

    def exclude(self, one: int, other: int) -> bool:
        """Whether two places lie in different branches of one conditional."""
        taken = {branch.conditional: branch for branch in self.around(one)}
        return any(taken.get(branch.conditional, branch) is not branch for branch in self.around(other))

    def comes_with(self, kept: int, other: int | None) -> bool:
        """Whether HIP compiles a place wherever it does another; without one, wherever it has its runtime's types."""
        shared = set(self.around(other)) if other is not None else set()
        return all(branch in shared or self.is_taken(branch, self._with_runtime) for branch in self.around(kept))

    def _with_runtime(self, leaf: Node) -> int | None:
        macro = self.index.macro(leaf.text)
        guard = (macro.hip or leaf.text) if macro and leaf.op == "defined" else ""
        return 1 if guard in self.index.runtime_guards else None

    def is_cuda_gated(self, offset: int) -> bool:
        """Whether the code here lies under a test of CUDA's version or architecture."""
        branch = self.file.branch_at(offset)
        while branch:
            macros = map(self.index.macro, self.names(branch.conditional))
            numeric = any(
                macro and macro.vendor == "nvidia" and macro.kind in ("architecture", "version") for macro in macros
            )
            if numeric and not self.names_hip(branch.conditional):
                return True
            branch = branch.conditional.parent
        return False

    @cached_property
    def has_vendor_switch(self) -> bool:
        """Whether someone has already written branches for AMD in this file."""
        return any(map(self.is_vendor_switch, self.file.conditionals))

    def is_vendor_switch(self, conditional: Conditional) -> bool:
        macros = map(self.index.macro, self.names(conditional))
        return any(macro and macro.vendor == "amd" and macro.kind in ("switch", "gpu") for macro in macros)

    def reach(self, branch: Branch | None, depth: int = 0) -> Reach:
        if known := self._reach.get((branch, depth)):
            return known
        unresolved = []  # a loop rather than recursion, since branches nest without limit
        while (branch, depth) not in self._reach and branch is not None:
            unresolved.append(branch)
            branch = branch.conditional.parent
        outer = self._reach.get((branch, depth)) or Reach(self.all_archs, self.all_archs, False)
        for branch in reversed(unresolved):
            self._resolve(branch.conditional, outer, depth)
            outer = self._reach[branch, depth]
        return outer

    def constant(self, name: str, depth: int = 0) -> int | None:
        """The number that all of a macro's definitions agree on."""
        if depth > _MAX_MACRO_DEPTH:
            return None

        def lookup(node: Node) -> int | None:
            return self.constant(node.text, depth + 1) if node.op == "name" and node.text != name else None

        key = (name, depth)
        if key not in self._constants:
            definitions = list(self.index.graph.definitions(self.file.source, name))
            definitions = definitions or self.index.project.fact(Includers).supplied(self.file.source, name)
            values = {condition.evaluate(_body(file, macro), lookup) for file, macro in definitions}
            self._constants[key] = values.pop() if len(values) == 1 else None
        return self._constants[key]

    def _resolve(self, conditional: Conditional, outer: Reach, depth: int) -> None:
        if conditional.branches[0] is self.file.guard:
            self._reach.update({(branch, depth): outer for branch in conditional.branches})
            return
        try:
            passes = [(self.all_archs, self._taken_when(conditional, each, depth)) for each in (_HOST, _ANY_DEVICE)]
        except _DependsOnGpu:  # then it guards device code, and the host pass has no say
            passes = [(frozenset({gfx}), self._taken_when(conditional, gfx, depth)) for gfx in self.all_archs]
        for position, branch in enumerate(conditional.branches):
            may = frozenset().union(*(archs for archs, taken in passes if taken[position] is not False))
            must = frozenset().union(*(archs for archs, taken in passes if taken[position]))
            decided = any(taken[position] is not None for _, taken in passes) and bool(self.names(conditional))
            self._reach[branch, depth] = Reach(may & outer.may, must & outer.must, outer.by_vendor or decided)

    def _taken_when(self, conditional: Conditional, compiling: str, depth: int) -> list[bool | None]:
        names_hip = self.names_hip(conditional)
        return self.taken(conditional, lambda leaf: self._look_up(leaf, compiling, names_hip, depth))

    def _look_up(self, node: Node, compiling: str, names_hip: bool, depth: int) -> int | None:
        macro = self.index.macro(node.text)
        if node.text in self.index.editor_macros:
            return 0
        if macro is None:
            return self._project_macro(node, compiling, depth) if depth < _MAX_MACRO_DEPTH else None
        if macro.vendor == "nvidia":
            if macro.kind == "switch":
                return 0 if self.has_vendor_switch or has_amd_twin(self.index.project, node.text) else None
            return 0 if names_hip or not macro.hip else None
        if macro.kind == "gpu":
            if compiling in (_HOST, _ANY_DEVICE):
                raise _DependsOnGpu
            return int(self.index.gpu_defines(node.text, self.index.project.archs[compiling]))
        if macro.optional or (macro.kind == "version" and node.op == "name"):
            return None
        return int(compiling != _HOST or not macro.device_only)

    def _project_macro(self, node: Node, compiling: str, depth: int) -> int | None:
        if (node.text, depth) in self._options:
            return None
        definitions = [
            (file, macro, Conditions.of(file, self.index).reach(file.branch_at(macro.start), depth + 1))
            for file, macro in self.index.graph.definitions(self.file.source, node.text)
            if file is not self.file or macro.start < node.start
        ]
        if not any(reach.by_vendor or _names_amd(self.index, file, macro) for file, macro, reach in definitions):
            if node.text not in self.file.macros:  # else the answer depends on the place
                self._options.add((node.text, depth))
            return None
        if compiling in (_HOST, _ANY_DEVICE):
            if any(reach.may and reach.may != self.all_archs for _, _, reach in definitions):
                raise _DependsOnGpu
            gfx = min(self.all_archs)
        else:
            gfx = compiling
        possible = [(file, macro, reach) for file, macro, reach in definitions if gfx in reach.may]
        if not possible:
            return 0
        if not any(gfx in reach.must for _, _, reach in possible):
            return None
        if node.op == "defined":
            return 1
        values = {
            condition.evaluate(
                _body(file, macro),
                lambda leaf: self._look_up(leaf._replace(start=node.start), compiling, True, depth + 1),
            )
            for file, macro, _ in possible
        }
        return values.pop() if len(values) == 1 else None


def _reader(project: Project) -> Callable[[Source], Conditions]:
    return lambda source: Conditions(source.parsed(CppFile), project.fact(CppIndex))


def _condition(code: str, directive: Directive) -> Node:
    node = condition.condition_of(code, directive)
    return _without_our_choice(code, node) if code.find("?", directive.body, directive.end) >= 0 else node


def _without_our_choice(code: str, node: Node) -> Node:
    """A header test that `port` made fit for both vendors is no branch that someone wrote for AMD."""
    if node.op == "?" and code.startswith(f"{BUILDING_FOR_HIP} ? ", node.start):
        return node.operands[2]._replace(start=node.start)
    return node._replace(operands=tuple(_without_our_choice(code, each) for each in node.operands))


@lru_cache(maxsize=_KEPT_CONDITIONS)
def _names_in(wording: Wording) -> frozenset[str]:
    """Files repeat their conditions, and of most only the names are ever asked for."""
    return frozenset().union(*(_condition(text, Directive(word, 0, 0, len(text))).names for word, text in wording))


def _body(file: CppFile, macro: Macro) -> Node:
    return condition.parse(file.code, macro.body, macro.end)


def _names_amd(index: CppIndex, file: CppFile, macro: Macro) -> bool:
    return any(map(index.is_amd_macro, _body(file, macro).names))
