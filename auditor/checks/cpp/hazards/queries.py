"""Decisions on the compute capability or the runtime's version, which HIP reports on scales of its own."""

import re
from collections.abc import Callable, Iterator
from functools import partial
from itertools import filterfalse, islice
from typing import TYPE_CHECKING

from auditor.analysis.cpp import consequences, types
from auditor.analysis.cpp.constants import Constants
from auditor.analysis.cpp.flow import Flow
from auditor.analysis.cpp.scopes import Scopes
from auditor.analysis.cpp.surroundings import callee_taking, is_assigned, operand_at
from auditor.analysis.cpp.tables import family
from auditor.analysis.cpp.values import COMPARISONS
from auditor.catalog.tables.hazards import NVIDIA_GENERATIONS
from auditor.engine.context import Details
from auditor.engine.cpp import CppContext, cpp_check
from auditor.engine.verdicts import Verdict, report_by_gpu
from auditor.model import Architecture
from auditor.parsers.cpp.brackets import Range, owner_of
from auditor.parsers.cpp.syntax import ancestry, field, range_of, text_of
from auditor.regexes import lazy_regex

if TYPE_CHECKING:
    from tree_sitter import Node

_PARTS = ("major", "minor")
_ADDRESS = lazy_regex(r"&\s*(\w+)")
_ASKS_FOR_AMD = lazy_regex(r"(?i)rocm|amd|gfx|gcnArch|is_?hip")
_ABOUT_16_BITS = lazy_regex(
    r"(?i)(?:supports?|has|use|enable)_?(?:bf16|bfloat|fp16|float16)|(?:bf|bfloat|fp|float)16_?support"
)
_ARITHMETIC = ("parenthesized_expression", "binary_expression", "cast_expression", "unary_expression")
_HARMLESS = Details(severity="note", advice="Nothing: the GPU goes the ordinary way. What it lacks is reported apart.")
_MAX_HOPS = 30
_MAX_SOURCES = 200  # in one file


@cpp_check()
def check_capability_tests(cpp: CppContext) -> None:
    names = cpp.file.names
    attributes = family(cpp, "capability-major") | family(cpp, "capability-minor") | family(cpp, "capability-calls")
    if "major" not in names and names.isdisjoint(attributes):
        return
    # A member that is set, or only handed to a function such as printf, reaches no test.
    members = [operand_at(cpp.file, at, name) for at, name in cpp.file.find(_PARTS) if cpp.file.is_member(at)]
    idle = {place for place in members if is_assigned(cpp.file, place) or callee_taking(cpp.file, place)}
    if len(idle) == len(members) and names.isdisjoint(attributes):
        return
    sources = dict(islice(_capability_sources(cpp), _MAX_SOURCES))
    for test in _tests(cpp, [place for place in sources if place not in idle]):
        scope = cpp.fact(Scopes).around(test.start_byte) or range_of(test)
        spelled = {
            _spelling(cpp, place): part for place, part in sources.items() if scope.start <= place.start < scope.end
        }
        if cpp.conditions.reach(cpp.file.branch_at(test.start_byte)).by_vendor and cpp.conditions.has_vendor_switch:
            continue
        if _ASKS_FOR_AMD.search(cpp.file.code, *scope):
            continue
        if _is_lookup(test):
            _check_lookup(cpp, range_of(test), spelled)
        else:
            _check_capability(cpp, test, spelled)


@cpp_check()
def check_version_tests(cpp: CppContext) -> None:
    for name, call in cpp.file.calls(family(cpp, "version-calls")):
        variable = _ADDRESS.fullmatch(cpp.file.code, *call.arguments[0]) if call.arguments else None
        if variable:
            for test in filterfalse(_is_lookup, _tests(cpp, [Range(*variable.span(1))])):
                _check_version(cpp, test, variable[1], name)


def _check_capability(cpp: CppContext, node: "Node", spelled: dict[str, int]) -> None:
    test = range_of(node)

    known: dict[tuple[tuple[int, int], str], int | None] = {}

    def outcome(capability: tuple[int, int], arch: Architecture) -> int | None:
        if (capability, arch.gfx) not in known:
            given = {name: capability[part] for name, part in spelled.items()}
            known[capability, arch.gfx] = cpp.fact(Constants).of(test, arch, given).number
        return known[capability, arch.gfx]

    generations = cpp.project.catalog[NVIDIA_GENERATIONS]
    capabilities = sorted(each for generation in generations.values() for each in generation.capabilities)
    on_nvidia = [outcome(each, cpp.project.any_arch) for each in capabilities]
    on_recent = {answer for each, answer in zip(capabilities, on_nvidia, strict=True) if each[0] > capabilities[0][0]}
    # Code that already runs on AMD has met the oldest generation's minimum.
    if None in on_nvidia or len(on_recent if cpp.native_warps else set(on_nvidia)) == 1:
        return  # it only turns away GPUs that are long gone

    def is_harmless(answer: int | None) -> bool:
        if answer != on_nvidia[-1]:
            return consequences.only_picks_a_size(node)
        if answer == on_nvidia[0]:  # it singles out some chips
            return consequences.only_skips_a_special_case(node, bool(answer))
        return len(on_recent) == 1 or _changes_nothing(cpp, node, bool(answer))

    function = cpp.file.function_at(test.start)
    purpose = f"{function.name if function else ''} {cpp.file.code[cpp.file.statement_start(test.start) : test.end]}"
    if _ABOUT_16_BITS.search(purpose):
        return  # every AMD GPU here has these types

    def judge(harmless: bool, arch: Architecture) -> Verdict | None:
        if is_harmless(outcome(arch.capability, arch)) != harmless:
            return None
        if "tf32" in purpose.lower() and arch.tf32 in ("native", "emulated"):
            return None
        alike = (name for name, generation in generations.items() if arch.capability in generation.capabilities)
        reported = "{}.{}".format(*arch.capability) + "".join(f", like NVIDIA's {name}" for name in alike)
        answer = "true" if outcome(arch.capability, arch) else "false"
        return Verdict(f"This test of the compute capability is {answer}: {arch.gfx} reports {reported}.")

    report_by_gpu(cpp, "capability-test", test, partial(judge, False))
    report_by_gpu(cpp, "capability-test", test, partial(judge, True), **_HARMLESS)


def _changes_nothing(cpp: CppContext, test: "Node", answer: bool) -> bool:
    return consequences.only_lets_the_program_go_on(cpp, test, answer) or consequences.only_picks_a_size(test)


def _is_lookup(value: "Node") -> bool:
    """Whether a number is the subject of a `switch`, or is handed to the caller as "86" is for 8.6."""
    parent = value.parent
    if parent is None or parent.parent is None or field(value, "operator") in (*COMPARISONS, "&&", "||", "!"):
        return False
    returned = parent.type == "return_statement" and field(value, "operator") == "+" and "10" in text_of(value)
    return returned or parent.parent.type == "switch_statement"


def _check_lookup(cpp: CppContext, value: Range, spelled: dict[str, int]) -> None:
    def judge(arch: Architecture) -> Verdict | None:
        number = (
            cpp.fact(Constants).of(value, arch, {name: arch.capability[part] for name, part in spelled.items()}).number
        )
        message = f"This stands for an NVIDIA architecture, and {arch.gfx} makes it {number}."
        return None if number is None else Verdict(message, (), "medium")

    report_by_gpu(cpp, "capability-test", value, judge)


def _check_version(cpp: CppContext, node: "Node", variable: str, query: str) -> None:
    test = range_of(node)

    def outcome(version: int) -> int | None:
        return cpp.fact(Constants).of(test, cpp.project.any_arch, {variable: version}).number

    reported, on_cuda = cpp.project.hip_version, set(map(outcome, cpp.project.numbers("cuda-versions")))
    if None not in on_cuda and len(on_cuda) > 1:
        answer = "true" if outcome(reported) else "false"
        message = f"This test is {answer} whatever HIP supports: {query} gives about {reported:,}, not CUDA's number."
        harmless = _changes_nothing(cpp, node, bool(outcome(reported)))
        cpp.report("runtime-version-test", *test, message, **(_HARMLESS if harmless else Details()))


def _spelling(cpp: CppContext, place: Range) -> str:
    return "".join(cpp.file.code[place.start : place.end].split()).replace("->", ".")


def _capability_sources(cpp: CppContext) -> Iterator[tuple[Range, int]]:
    """Members of the device's properties and variables that a query fills: 0 for the major version, 1 for the minor."""
    file = cpp.file
    for at, member in file.find(_PARTS):
        if (owner := owner_of(file.code, at)) and owner.name and is_properties(cpp, cpp.text(*owner.name), at):
            yield Range(owner.start, at + len(member)), _PARTS.index(member)
    for name, call in file.calls(family(cpp, "attribute-calls") | family(cpp, "capability-calls")):
        asked = cpp.text(*call.arguments[1]) if len(call.arguments) == 3 else ""
        parts = [part for part, label in enumerate(_PARTS) if asked in family(cpp, f"capability-{label}")]
        for part, argument in zip(
            (0, 1) if name in family(cpp, "capability-calls") else parts, call.arguments, strict=False
        ):
            if variable := _ADDRESS.fullmatch(file.code, *argument):
                yield Range(*variable.span(1)), part


def is_properties(cpp: CppContext, name: str, offset: int) -> bool:
    if name in family(cpp, "properties"):
        return True
    written = types.type_of(cpp, name, offset)
    if written == "auto":
        written = " ".join(cpp.file.code[start:end] for start, end in cpp.fact(Scopes).assigned(name, offset))
    return not family(cpp, "properties").isdisjoint(re.findall(r"\w+", written))


def _tests(cpp: CppContext, sources: list[Range]) -> list["Node"]:
    """The lookups and comparisons that these values reach, each widened to the whole test of them alone."""
    flow = cpp.fact(Flow)
    pending = [node for place in sources if cpp.conditions.archs_at(place.start) and (node := flow.node(*place))]
    pending += [use for node in pending for use in flow.later_uses(node)]
    comparisons: dict[Range, Node] = {}
    for start in pending:
        for node, parent in ancestry(start):
            if parent.type == "binary_expression" and field(parent, "operator") in COMPARISONS:
                comparisons[range_of(parent)] = parent
                break
            if _is_lookup(node):
                comparisons[range_of(node)] = node
            if (target := flow.stored_in(node, parent)) and len(pending) < len(sources) + _MAX_HOPS:
                pending += (use for use in flow.later_uses(target) if use not in pending)
            if parent.type not in _ARITHMETIC:
                break
    widened = {
        range_of(test): test for test in map(partial(_whole_test, comparisons.__contains__), comparisons.values())
    }
    inner = {
        place
        for place in widened
        for other in widened
        if other != place and other.start <= place.start and place.end <= other.end
    }
    return [widened[place] for place in sorted(widened.keys() - inner)]


def _whole_test(is_ours: Callable[[Range], bool], comparison: "Node") -> "Node":
    whole = comparison
    for _, parent in ancestry(comparison):
        pending = [parent]
        for node in pending:
            if node.type == "parenthesized_expression" or field(node, "operator") in ("&&", "||", "!"):
                pending += node.named_children
            elif not is_ours(range_of(node)):
                return whole
        whole = parent
    return whole
