"""Tests of the compute capability that were written with NVIDIA's GPUs in mind."""

from __future__ import annotations

import re
import sys
from typing import TYPE_CHECKING

from auditor.analysis.python.decisions import decided_by, effect, whole_test
from auditor.analysis.python.flow import comparisons_of
from auditor.analysis.python.guards import Run
from auditor.analysis.python.values import UNKNOWN, is_constant, truth
from auditor.engine.python import PythonContext, python_check
from auditor.model import Architecture, Severity
from auditor.parsers.python import PythonFile, children, field
from auditor.parsers.python.control import is_caught, leaves
from auditor.parsers.python.syntax import holds
from auditor.regexes import lazy_regex

if TYPE_CHECKING:
    from tree_sitter import Node

# A GPU that is answered like one of these two takes the ordinary path, which is right for AMD's too.
_ANCIENT, _AMPERE = (1, 0), (8, 0)
_FP8 = lazy_regex(r"fp8|float8|e4m3", re.I)
_PREAMBLE = ("import_statement", "import_from_statement", "if_statement", "assert_statement", "comment")
_MAX_TESTS = 100  # in one file, where they make one finding


@python_check()
def check_capability(py: PythonContext) -> None:
    file = py.file
    sources = list(file.references("major")) if "get_device_properties" in file.words else []
    sources = [node for node in sources if node.type == "attribute"]
    if "capability" in file.vocabulary:
        names = sorted(word for word in file.words if word.endswith("capability") and _may_call(file, word))
        sources += (call.node for name in names for call in file.calls(name))
    arch = py.project.any_arch
    old, new = (py.run_on(arch, capability=each) for each in (_ANCIENT, _AMPERE))
    sources = [
        node
        for node in sources[: 10 * _MAX_TESTS]
        if old.value(node) != new.value(node) and not isinstance(new.value(node), bool)
    ]
    tests: dict[Node, list[Node]] = {}
    for comparison in comparisons_of(file, sources):
        tests.setdefault(whole_test(file, comparison), []).append(comparison)
    for test, comparisons in list(tests.items())[:_MAX_TESTS]:
        on_nvidia = (py.run_on(arch, is_nvidia=True, capability=each) for each in (_AMPERE, *_around_fp8(py)[1:]))
        is_for_amd = not any(run.reaches(comparisons[0]) for run in on_nvidia)
        if not is_for_amd and not re.search(r"\(9, ?[45]\)|\b9[45]\b", file.text_of(test)):
            _check_test(py, test, comparisons)


def _around_fp8(py: PythonContext) -> list[tuple[int, int]]:
    """NVIDIA's last capability without FP8, then those with it."""
    numbers = (py.project.numbers("capability-before-fp8")[0], *py.project.numbers("capabilities-with-fp8"))
    return [divmod(number, 10) for number in numbers]


def _may_call(file: PythonFile, word: str) -> bool:
    return f"{word}(" in file.text or f"{word} as " in file.text


def _check_test(py: PythonContext, test: Node, comparisons: list[Node]) -> None:
    file = py.file
    decisions = decided_by(file, test)

    def answers(node: Node, arch: Architecture, *capabilities: tuple[int, int]) -> list[bool | None]:
        return [truth(py.run_on(arch, capability=each).value(node)) for each in capabilities]

    def is_misled(node: Node, arch: Architecture) -> bool | None:
        own, *ordinary = answers(node, arch, arch.capability, _ANCIENT, _AMPERE)
        return None if own is None else own not in ordinary

    def message(arch: Architecture) -> str | None:
        run, reported = py.run_on(arch), f"{arch.gfx} reports capability {arch.capability[0]}.{arch.capability[1]}"
        live = [each for each in comparisons if run.reaches(each)]
        if not live or (decisions and not any(run.reaches(each) for each in decisions)):
            return None
        misled = next((each for each in live if is_misled(each, arch)), None)
        if misled is None or is_misled(test, arch) is False:
            stopped = any(effect(run, each) == "stops" and not _stops_everywhere(py, each, arch) for each in decisions)
            return f"{reported}, so this test for an NVIDIA GPU stops the program." if stopped else None
        if decisions and all(is_misled(each, arch) is False or _is_overruled(run, each) for each in decisions):
            return None
        judged = misled if None in answers(test, arch, *_around_fp8(py)) else test
        before, *with_fp8 = answers(judged, arch, *_around_fp8(py))
        if before not in with_fp8 or (before not in with_fp8[1:] and _FP8.search(_surroundings(file, test))):
            return f"{reported} and passes this test for FP8, which it does not have." if arch.fp8 == "none" else None
        return f"{reported}, so this test takes it for an NVIDIA GPU of that number."

    severity: Severity = "note" if _has_second_test(py, comparisons[0], decisions) else "hazard"
    py.report("torch-capability-test", comparisons[0], message, severity=severity)
    if _is_helper(py, test, comparisons[0]):
        text = "AMD GPUs report capabilities from 9.0 up, so they pass here for NVIDIA's newer GPUs."
        py.report("torch-capability-test", comparisons[0], text, confidence="medium", severity=severity)


def _is_overruled(run: Run, decision: Node) -> bool:
    """It lets the GPU pass, but a guard right after it does not."""
    file, guard = run.file, run.file.parent(decision)
    if guard is None or guard.type != "if_statement" or run.decides(decision) is not False:
        return False
    if field(guard, "alternative") or not _body_leaves(file, guard):
        return False
    work = guard.next_named_sibling
    while work and (work.type in _PREAMBLE or not run.reaches(work)):
        if not run.reaches(work):
            return True
        if work.type == "if_statement" and not _body_leaves(file, work):
            return False
        work = work.next_named_sibling
    return False


def _body_leaves(file: PythonFile, if_statement: Node) -> bool:
    return any(leaves(file, each) for each in children(field(if_statement, "consequence")))


def _has_second_test(py: PythonContext, comparison: Node, decisions: list[Node]) -> bool:
    """The path for NVIDIA also needs an optional package, and there is a way on without it."""
    file, arch = py.file, py.project.any_arch
    runs = [py.run_on(arch, lacks_packages=True, capability=each) for each in (_AMPERE, *_around_fp8(py)[1:])]
    if not any(run.reaches(comparison) for run in runs):
        outermost = [comparison, *file.ancestors(comparison)][-2]
        return runs[0].reaches(outermost)  # a module that stops without the package needs it on AMD too
    outcomes = [{run.decides(test) for run in runs} for test in decisions or [whole_test(file, comparison)]]
    if all(each in ({True}, {False}) for each in outcomes) and not any(effect(runs[0], each) for each in decisions):
        return len({py.run_on(arch, capability=run.machine.capability).decides(comparison) for run in runs}) > 1
    body = children(field(file.enclosing(comparison, "function_definition"), "body"))
    # The first thing after the tests, where the function gives up without it.
    work = next((each for each in body if each.start_byte > comparison.end_byte and not _is_exit(each)), None)
    handlers = [children(each)[-1] for each in children(work) if each.type == "except_clause"]
    gives_up = all(any(leaves(file, each) for each in children(handler)) for handler in handlers)
    is_exit = any(_is_exit(each) and holds(each, comparison) for each in body)
    last = body[-1:] + ([work] if work and gives_up and is_exit else [])
    return any(
        holds(statement, each.statement) and is_caught(file, each.statement, "ImportError")
        for statement in last
        if statement.type == "try_statement"
        for each in file.imports
        if each.path != "torch" and each.path.partition(".")[0] not in sys.stdlib_module_names
    )


def _is_exit(statement: Node) -> bool:
    returns = any(each.type == "return_statement" for each in children(field(statement, "consequence")))
    return returns and not field(statement, "alternative")


def _stops_everywhere(py: PythonContext, test: Node, arch: Architecture) -> bool:
    """Then something other than the capability is the cause."""
    return all(effect(py.run_on(arch, capability=each), test) == "stops" for each in (_AMPERE, *_around_fp8(py)))


def _is_helper(py: PythonContext, test: Node, comparison: Node) -> bool:
    """`return get_device_capability() >= (major, minor)`, where the caller names the version."""
    file, run = py.file, py.run_on(py.project.any_arch)
    others = [side for side in children(comparison) if not is_constant(run.value(side))]
    names = [name for side in others for name in children(side) or [side]]
    given = any(binding.kind == "parameter" for name in names for binding in file.bindings(name))
    return given and run.value(test) is UNKNOWN and any(sign in file.text_of(comparison) for sign in "<>")


def _surroundings(file: PythonFile, test: Node) -> str:
    """What may say what a test is for: the path, its function's name and the first lines of its statement."""
    statement = file.enclosing(test, "expression_statement", "if_statement", "assert_statement", "decorator")
    name = field(file.enclosing(test, "function_definition"), "name")
    return file.source.path + file.text_of(name) + file.text_of(statement)[:300]


@python_check("get_current_target", "current_target")
def check_triton_arch(py: PythonContext) -> None:
    """Triton's `target.arch` is the capability on NVIDIA, but the gfx name on AMD."""
    file, run = py.file, py.run_on(py.project.any_arch)
    sources = [node for node in file.references("arch") if node.type == "attribute"][:_MAX_TESTS]
    for comparison in comparisons_of(file, sources):
        sides = [run.value(side) for side in children(comparison)]
        relations = {each.type for each in comparison.children_by_field_name("operators")}
        is_mixed = run.machine.gpu.gfx in sides and any(isinstance(side, int) for side in sides)
        if is_mixed and relations & {"<", "<=", ">", ">="} and not is_caught(file, comparison, "TypeError"):
            py.report(
                "torch-capability-test",
                comparison,
                'On AMD the target\'s arch is a text such as "gfx942", so this comparison raises TypeError.',
                subject="arch",
                advice='Test `target.backend == "cuda"` first.',
            )
