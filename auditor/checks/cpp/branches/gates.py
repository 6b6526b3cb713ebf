"""Conditionals on CUDA's own macros, which HIP leaves undefined.

HIP is made to take the newest branch whose body is portable, else the fallback. This runs after the other checks,
because their findings tell which bodies are portable.
"""

from collections.abc import Iterator
from functools import cached_property, partial
from itertools import islice, product

from auditor.analysis.cpp.conditions import Conditions
from auditor.catalog.tables.preprocessor import VendorMacro
from auditor.checks.cpp.branches.attributes import compare_passes
from auditor.checks.cpp.branches.gate_bodies import GateBodies
from auditor.checks.cpp.branches.header_tests import hip_header_for
from auditor.checks.cpp.branches.macro_values import cuda_macros, fallback_of
from auditor.checks.cpp.branches.passes import Values, in_both_passes, is_among, passes_of
from auditor.engine.context import Details
from auditor.engine.cpp import CppContext
from auditor.model import Edit
from auditor.parsers.cpp.condition import Node, evaluate
from auditor.parsers.cpp.directives import Branch, Conditional
from auditor.parsers.cpp.file import CppFile
from auditor.regexes import lazy_regex
from auditor.rewrite.conditions import Undecidable, condition_edits

_MAX_CANDIDATES = 100
_CODE = lazy_regex(r"\S")
_RULES = {"architecture": "cuda-arch-test", "version": "cuda-version-test"}


class Gates:
    def __init__(self, cpp: CppContext) -> None:
        self._cpp = cpp
        self._bodies = GateBodies(cpp)
        self._taken: dict[object, list[bool | None]] = {}
        self._bypassed: set[Branch] = set()
        for conditional in reversed(cpp.file.conditionals):  # inner ones first
            if macros := self._cuda_macros(conditional):
                self._decide(conditional, macros)
            elif cpp.conditions.names_hip(conditional):
                self._review_half_ported(conditional)
        for conditional in cpp.file.conditionals:  # in order, since one may set the flag that the next tests
            if self._is_optional(conditional):
                self._bypassed.add(conditional.branches[0])

    def _is_optional(self, conditional: Conditional) -> bool:
        """Whether unportable code waits for a header or a flag that HIP will not have, and can be done without."""
        cpp, first, last = self._cpp, conditional.branches[0], conditional.branches[-1]
        if not self._bodies.has_direct_obstacle(first) or first is cpp.file.guard or self._bodies.gives_up(last):
            return False
        test = cpp.conditions.nodes(conditional)[0]
        if test.text == "__has_include":
            header = cpp.text(test.start, test.end).partition("(")[2].strip(' <>")')
            is_cudas = header in cpp.index.headers or cpp.index.library_of_header(header) is not None
            return is_cudas and not hip_header_for(cpp, header)
        definitions = cpp.graph.definitions(cpp.source, test.text) if test.op in ("defined", "name") else ()
        setting = [(file, macro) for file, macro in definitions if test.op == "defined" or file.body_of(macro) != "0"]
        return bool(setting) and all(self._is_skipped(file, macro.start) for file, macro in setting)

    def _is_skipped(self, file: CppFile, offset: int) -> bool:
        """Whether HIP goes round this place, or a test of CUDA's version or architecture keeps it out."""
        if file is self._cpp.file and self.is_bypassed(offset):
            return True
        conditions, branch = Conditions.of(file, self._cpp.index), file.branch_at(offset)
        while branch and conditions.is_cuda_gated(branch.start):
            if conditions.is_taken(branch, partial(self._look_up, {})) is False:
                return True
            branch = branch.conditional.parent
        return False

    def is_bypassed(self, offset: int) -> bool:
        """Whether HIP takes a working branch other than the one that this lies in."""
        branch = self._cpp.file.branch_at(offset) if self._bypassed else None
        while branch and branch not in self._bypassed:
            branch = branch.conditional.parent
        return branch is not None

    def _cuda_macros(self, conditional: Conditional) -> dict[str, VendorMacro]:
        cpp = self._cpp
        names = cpp.conditions.names(conditional)
        macros = {name: macro for name, macro in cpp.fact(cuda_macros).items() if name in names}
        if not macros or cpp.conditions.names_hip(conditional):
            return {}
        if all(fallback_of(cpp, name) is conditional for name in macros):
            return {}  # HIP needs the definition in both passes
        if cpp.naming == "torch" and set(macros) == {"__CUDACC__"}:
            return {}  # PyTorch renames this one itself
        if not any(cpp.conditions.reach(each).may for each in conditional.branches if each.directive.keyword != "else"):
            return {}  # a switch for CUDA rules these branches out, whatever the other macros are
        return macros if cpp.conditions.archs_at(conditional.branches[0].directive.start) else {}

    def _decide(self, conditional: Conditional, macros: dict[str, VendorMacro]) -> None:
        bodies = self._bodies
        emptied = bodies.empties_function(conditional)
        numeric = any(macro.kind in _RULES for macro in macros.values())
        as_written = self._selected(conditional, {})
        if numeric and not as_written and all(map(bodies.can_be_skipped, conditional.branches)):
            self._stay(conditional)
            return
        candidates = self._candidates(conditional, macros)
        choices = [self._selected(conditional, values) for values in candidates]
        if self._cpp.conditions.has_vendor_switch:
            self._review(conditional, macros, candidates, emptied)
            return
        # Where every GPU and toolkit takes the same branch, an idle one is what the author meant.
        forced = all(each == choices[0] for each in choices) and not any(map(bodies.refuses_to_build, choices[0]))
        # A function may be idle on the newest GPU because it is written for others. Not so with the newest toolkit.
        is_for_some_gpus = bool(emptied) and any(macro.kind == "architecture" for macro in macros.values())
        is_for_some_gpus = is_for_some_gpus and not all(map(self._is_idle, choices))
        lost, obstacle = None, None
        for values, selected in zip(candidates, choices, strict=True):
            found = ((each, bodies.obstacle(each, unseen=not forced)) for each in selected)
            blocked = next(((each, at) for each, at in found if at is not None), None)
            if blocked and (selected != as_written or not forced) and (numeric or not self._is_idle(as_written)):
                lost, obstacle = (lost, obstacle) if lost else blocked
            elif forced or not self._is_dead_end(selected, bool(lost) or is_for_some_gpus):
                self._take(conditional, macros, values, emptied)
                if lost and bodies.obstacle(lost, unseen=False) is None and selected == as_written:
                    outcome = f"it does not set the flag at line {self._line(lost)}, whose uses are in other files"
                    self._report_stay(conditional, macros, outcome, None)
                if selected == as_written != choices[0] and not lost and not any(map(bodies.gives_up, choices[0])):
                    self._report_stay(conditional, macros, "it runs code that newer GPUs and toolkits leave out", None)
                return
        if not self._is_dead_end(as_written, bool(lost or emptied)):
            self._stay(conditional)
            if lost and not is_among(as_written, choices):
                outcome = f"it takes the branch at line {self._line(as_written[0])}, which nvcc takes for no GPU"
                self._report_stay(conditional, macros, outcome, obstacle)
            return
        lost = lost or next((each for each in conditional.branches if each not in as_written), None)
        if lost and not bodies.is_stub(lost):
            self._report_lost(conditional, macros, lost, obstacle, emptied)

    def _is_idle(self, selected: list[Branch]) -> bool:
        return all(map(self._bodies.is_stub, selected))

    def _is_dead_end(self, selected: list[Branch], work_expected: bool) -> bool:
        return self._is_idle(selected) and (work_expected or any(map(self._bodies.gives_up, selected)))

    def _review(
        self, conditional: Conditional, macros: dict[str, VendorMacro], candidates: list[Values], emptied: str | None
    ) -> None:
        """In a file with branches for AMD, what HIP takes may be meant, so nothing is edited."""
        as_written = self._selected(conditional, {})
        choices = [self._selected(conditional, values) for values in candidates]
        lost = next((each for each in choices[0] if each not in as_written), None)
        if lost and emptied and self._is_idle(as_written) and not self._bodies.is_stub(lost):
            self._report_lost(conditional, macros, lost, None, emptied)
            return
        is_portable = all(self._bodies.obstacle(each) is None for each in choices[0])
        self._stay(conditional)
        host = self._selected(conditional, passes_of(macros, candidates[0])[0])
        differing = [
            each
            for each in conditional.branches
            if len({each in taken for taken in (as_written, choices[0], host)}) > 1
        ]
        if conditional in self._answered_for_hip or all(map(self._bodies.is_stub, differing)):
            return
        outcome = f"it takes the branch at line {self._line(as_written[0])}" if as_written else "it skips this code"
        skips_work = not as_written and is_portable and self._cpp.file.function_at(differing[0].start)
        if not is_among(as_written, choices) or as_written == choices[0] or skips_work:
            self._report_stay(conditional, macros, outcome, None)
        elif is_portable:
            message = f"{_listed(macros)} undefined under HIP, so {outcome}, as nvcc does for old GPUs or toolkits."
            self._report(conditional, macros, message, Details(severity="note"))

    def _review_half_ported(self, conditional: Conditional) -> None:
        """One may name HIP and still leave its device pass to `__CUDA_ARCH__`, and so to the host's branch."""
        cpp, names = self._cpp, self._cpp.conditions.names(conditional)
        macros = {name: macro for name, macro in cpp.fact(cuda_macros).items() if name in names and macro.device_only}
        if not macros or not cpp.conditions.archs_at(conditional.branches[0].directive.start):
            return

        def selected(values: Values) -> list[Branch]:
            def look_up(leaf: Node) -> int | None:
                macro = cpp.index.macro(leaf.text)
                is_set = macro and macro.vendor == "amd" and macro.kind != "gpu" and not macro.optional
                return 1 if is_set and leaf.op == "defined" else self._look_up(values, leaf)

            taken = cpp.conditions.taken(conditional, look_up)
            return [each for each, is_taken in zip(conditional.branches, taken, strict=True) if is_taken is not False]

        as_written, nodes = (
            selected({}),
            dict(zip(conditional.branches, cpp.conditions.nodes(conditional), strict=True)),
        )
        is_for_hip = any(any(map(cpp.index.is_amd_macro, nodes[each].names)) for each in as_written)
        if not is_for_hip and not is_among(as_written, list(map(selected, self._candidates(conditional, macros)))):
            self._report_stay(conditional, macros, "its device pass takes the host's branch", None)

    @cached_property
    def _answered_for_hip(self) -> set[Conditional]:
        """The conditionals with one that names HIP next to them, or directly within a branch that HIP takes."""
        file, names_hip = self._cpp.file, self._cpp.conditions.names_hip
        answered: set[Conditional] = set()
        previous: dict[Branch | None, Conditional] = {}
        for each in file.conditionals:
            if each.parent and names_hip(each) and each.parent in self._selected(each.parent.conditional, {}):
                answered.add(each.parent.conditional)
            before, previous[each.parent] = previous.get(each.parent), each
            adjoins = before and not _CODE.search(file.code, before.end, each.branches[0].directive.start)
            if before and adjoins and (names_hip(each) or names_hip(before)):
                answered.update((before, each))
        return answered

    def _stay(self, conditional: Conditional) -> None:
        self._compile_only(conditional, set(self._selected(conditional, {})))

    def _compile_only(self, conditional: Conditional, compiled: set[Branch]) -> None:
        self._bypassed.update(branch for branch in conditional.branches if branch not in compiled)
        if not any(self._bodies.obstacle(branch) is not None for branch in compiled):
            self._bodies.settle(conditional)

    def _report_stay(
        self, conditional: Conditional, macros: dict[str, VendorMacro], outcome: str, obstacle: int | None
    ) -> None:
        details = Details(severity="hazard", confidence="medium")
        details["advice"] = (
            "Check that this is right on an AMD GPU, and then say so: name HIP's macro in the condition."
        )
        if obstacle is not None:
            details["related"] = [self._cpp.related(obstacle, obstacle + 1, "HIP cannot be sent here because of this")]
        self._report(conditional, macros, f"{_listed(macros)} undefined under HIP, so {outcome}.", details)

    def _take(
        self, conditional: Conditional, macros: dict[str, VendorMacro], values: Values, emptied: str | None
    ) -> None:
        as_written = self._selected(conditional, {})
        passes = [self._selected(conditional, each) for each in passes_of(macros, values)]
        host, _, device, _ = passes
        compiled = {branch for each in passes for branch in each}
        selected = next((each for each in (device, *passes) if each != as_written), None)
        if selected is None and not self._differs_for_some_options(conditional, macros, values):
            self._compile_only(conditional, compiled)
            return
        selected = device if selected is None else selected
        message, details = self._describe(conditional, macros, selected, emptied)
        attributes = compare_passes(
            self._cpp, [each for each in device if each not in host], [each for each in host if each not in device]
        )
        if attributes.same_branch:
            macros = {name: in_both_passes(macro) for name, macro in macros.items()}
        if (at := attributes.unsettled) is not None:
            details["related"] = [self._cpp.related(at, at + 1, "only the device pass has this for the GPU")]
            details["advice"] = (
                "Make it __host__ __device__ under __HIPCC__: clang needs the same attributes in both passes."
                " Test __HIP_DEVICE_COMPILE__ for the rest."
            )
        else:
            try:
                details["edits"] = [*self._edits(conditional, macros, values), *attributes.edits]
            except Undecidable:
                details["confidence"] = "medium"
            else:
                self._compile_only(conditional, compiled)
        if not details.get("edits"):
            details["severity"] = "hazard"
        self._report(conditional, macros, message, details)

    def _differs_for_some_options(
        self, conditional: Conditional, macros: dict[str, VendorMacro], values: Values
    ) -> bool:
        """The same branches may be possible and yet be chosen otherwise, as in `(__CUDA_ARCH__ >= 700 && A) || B`."""
        if all(self._value(node, {}) is not None for node in self._cpp.conditions.nodes(conditional)):
            return False
        try:
            return any(self._edits(conditional, macros, values))
        except Undecidable:
            return True

    def _describe(
        self, conditional: Conditional, macros: dict[str, VendorMacro], selected: list[Branch], emptied: str | None
    ) -> tuple[str, Details]:
        as_written, undefined = self._selected(conditional, {}), f"{_listed(macros)} undefined under HIP"
        if self._is_idle(as_written) and emptied:
            outcome, details = self._emptied(conditional, macros, as_written, emptied)
        elif as_written == selected:
            outcome, details = "it may take another branch", Details()
        elif as_written:
            outcome = f"it takes the branch at line {self._line(as_written[0])}"
            details = Details(severity="hazard") if emptied and self._is_idle(selected) else Details()
        else:
            function = self._cpp.file.function_at(selected[0].start)
            does_work = function and function.body < selected[0].start and not self._bodies.is_stub(selected[0])
            outcome, details = "it skips this code", Details(severity="hazard") if does_work else Details()
        wanted = f"the branch at line {self._line(selected[0])}" if selected else "no branch"
        return f"{undefined}, so {outcome}.", details | Details(advice=f"Make HIP take {wanted}, as nvcc does.")

    def _report_lost(
        self,
        conditional: Conditional,
        macros: dict[str, VendorMacro],
        lost: Branch,
        obstacle: int | None,
        emptied: str | None,
    ) -> None:
        cpp = self._cpp
        details = Details(
            advice="Write a branch for HIP: the one for NVIDIA is not portable, and there is no fallback.",
            effort="hours",
        )
        if obstacle is not None:
            details["related"] = [cpp.related(obstacle, obstacle + 1, "HIP cannot be sent here because of this")]
            if self._bodies.only_sets_flags(lost):
                details["related"] = [cpp.related(obstacle, obstacle + 1, "This flag switches other code on")]
                details["advice"] = (
                    "The branch only sets flags. See what each switches on, and define for HIP those whose code it can"
                    " build."
                )
        as_written = self._selected(conditional, {})
        if emptied:
            outcome, weight = self._emptied(conditional, macros, as_written, emptied)
            details |= weight
        elif cpp.file.function_at(lost.start) is None:
            outcome = f"what the branch at line {self._line(lost)} defines is missing"
            if self._bodies.obstacle(lost, unseen=False) is None:  # only a flag, which no compiler will miss
                details |= Details(severity="hazard", confidence="medium")
        else:
            outcome = f"it skips the branch at line {self._line(lost)}"
            details |= Details(severity="hazard", confidence="medium")
            if not as_written:  # older NVIDIA GPUs skip it too, so this one finding says all
                self._bypassed.add(lost)
        if cpp.conditions.has_vendor_switch:
            details["advice"] = "Let HIP take a branch that does the work."
        self._report(conditional, macros, f"{_listed(macros)} undefined under HIP, so {outcome}.", details)

    def _emptied(
        self, conditional: Conditional, macros: dict[str, VendorMacro], as_written: list[Branch], name: str
    ) -> tuple[str, Details]:
        """A function that says whether the toolkit has a feature gives the safe answer."""
        if not self._bodies.answers_false(conditional, as_written):
            return f"{name} does nothing", Details(severity="hazard")
        about_toolkit = all(macro.kind == "version" for macro in macros.values())
        return f"{name} is always false", Details() if about_toolkit else Details(severity="hazard")

    def _report(self, conditional: Conditional, macros: dict[str, VendorMacro], message: str, details: Details) -> None:
        kinds = {macro.kind for macro in macros.values()}
        rule = next((rule for kind, rule in _RULES.items() if kind in kinds), "cuda-compiler-test")
        nodes = self._cpp.conditions.nodes(conditional)
        first = next(
            branch for branch, node in zip(conditional.branches, nodes, strict=True) if node.names & macros.keys()
        )
        end = first.directive.start + len(self._cpp.file.code[first.directive.start : first.start].rstrip())
        self._cpp.report(rule, first.directive.start, end, message, **details | Details(subject=min(macros)))

    def _candidates(self, conditional: Conditional, macros: dict[str, VendorMacro]) -> list[Values]:
        """Values on either side of every number in the conditions, newest first."""
        leaves = (leaf for node in self._cpp.conditions.nodes(conditional) for leaf in node.walk() if not leaf.operands)
        numbers = {self._value(leaf, {}) or 0 for leaf in leaves if leaf.op != "defined"}
        levels = {number + step for number in numbers for step in (-1, 0, 1)}
        ranges = {
            name: sorted({macro.most, *(each for each in levels if macro.least <= each < macro.most)}, reverse=True)
            if macro.kind in _RULES
            else [1]
            for name, macro in macros.items()
            if not macro.optional
        }
        return [dict(zip(ranges, each, strict=True)) for each in islice(product(*ranges.values()), _MAX_CANDIDATES)]

    def _selected(self, conditional: Conditional, values: Values) -> list[Branch]:
        """The branches that may be taken: several where other macros have a say."""
        if (key := (self._cpp.conditions.wording(conditional), *values.items())) not in self._taken:
            self._taken[key] = self._cpp.conditions.taken(conditional, partial(self._look_up, values))
        taken = zip(conditional.branches, self._taken[key], strict=True)
        return [branch for branch, is_taken in taken if is_taken is not False]

    def _value(self, node: Node, values: Values) -> int | None:
        return evaluate(node, partial(self._look_up, values))

    def _look_up(self, values: Values, leaf: Node) -> int | None:
        if leaf.text in self._cpp.index.editor_macros:
            return 0
        macro = self._cpp.index.macro(leaf.text)
        if macro and macro.vendor == "nvidia" and macro.kind != "switch":
            if macro.hip and leaf.text in self._cpp.file.names and leaf.text not in self._cpp.fact(cuda_macros):
                return 1 if leaf.op == "defined" else self._cpp.conditions.constant(leaf.text)  # the project sets it
            return int(leaf.text in values) if leaf.op == "defined" else values.get(leaf.text, 0)
        # A number is a named threshold; 0 and 1 are options that another build may set otherwise.
        constant = self._cpp.conditions.constant(leaf.text) if leaf.op == "name" else None
        return constant if constant not in (0, 1) else None

    def _edits(self, conditional: Conditional, macros: dict[str, VendorMacro], values: Values) -> Iterator[Edit]:
        passes = passes_of(macros, values)
        values = passes[-1]

        def judge(node: Node) -> tuple[set[str], int | None, int | None]:
            leaves = (leaf for leaf in node.walk() if not leaf.operands)
            markers = {
                macros[leaf.text].hip if leaf.text in macros else ""
                for leaf in leaves
                if leaf.text in macros or self._value(leaf, {}) is None
            }
            return markers, self._value(node, {}), self._value(node, values)

        for branch, node in zip(conditional.branches, self._cpp.conditions.nodes(conditional), strict=True):
            yield from condition_edits(branch.directive, node, judge)
            if all(self._value(node, each) for each in passes):
                break

    def _line(self, branch: Branch) -> int:
        return self._cpp.source.span(branch.directive.start, branch.directive.start).line


def _listed(macros: dict[str, VendorMacro]) -> str:
    return f"{' and '.join(macros)} {'is' if len(macros) == 1 else 'are'}"
