"""A note on each kernel that runs emulated tensor core code, before a port and after it.

Calls are followed by name, through functions and macros, within the kernel's file and its headers.
"""

from collections.abc import Callable, Iterator
from typing import NamedTuple

from auditor.analysis.cpp.together import Together
from auditor.analysis.cpp.unit import CppUnit
from auditor.checks.cpp.ptx import check_ptx
from auditor.checks.cpp.tensor_cores.choice import support_headers
from auditor.checks.cpp.tensor_cores.wmma import has_our_wmma, wmma_library
from auditor.engine.context import Context, Details, FileResult
from auditor.engine.cpp import CppContext
from auditor.model.layout import is_generated
from auditor.parsers.cpp.file import CppFile
from auditor.parsers.cpp.outline import Function
from auditor.rewrite.ptx.matrix_names import MMA, MOVES, OPCODES, PRODUCTS
from auditor.sources import Source

_SIGNS = ("mma", "matrix")  # the text of any file with a step has one
_STEPS_SHOWN = 3


class _Step(NamedTuple):
    """One emulated operation."""

    path: str
    start: int
    end: int


def note_emulated_kernels(cpp: CppContext, is_bypassed: Callable[[int], bool]) -> None:
    """It runs once it is known which of this file's branches HIP takes."""
    if not _may_emulate(cpp):
        return

    def taken(steps: list[_Step]) -> list[_Step]:
        return [step for step in steps if step.path != cpp.source.path or not is_bypassed(step.start)]

    for kernel, reached in cpp.fact(_kernels).items():
        if (steps := taken(reached)) and not is_bypassed(kernel.name_start):
            message = f"The kernel {kernel.name} emulates tensor cores."
            _note(cpp, kernel.name_start, kernel.name_start + len(kernel.name), kernel.name, message, steps)
    if not (own := taken(cpp.fact(_steps))):
        return
    above = filter(None, map(cpp.project.tree.consult, cpp.project.fact(Together).paths_above(cpp.source)))
    units = (cpp, *(cpp.within(each.parsed(CppFile)) for each in above if each.holds("__global__")))
    noted = {step for unit in units for steps in unit.fact(_kernels).values() for step in steps}
    unreached: dict[str, list[_Step]] = {}
    for step in own:
        if step not in noted:
            holder = cpp.file.macro_at(step.start) or cpp.file.function_at(step.start)
            unreached.setdefault(holder.name if holder else "This code", []).append(step)
    for name, (first, *others) in unreached.items():
        if not (noted and _is_unused(cpp, name)):  # with no kernel at all, it is a library's offer
            message = f"{name} emulates tensor cores, for kernels that were not found."
            _note(cpp, first.start, first.end, name, message, others)


def _is_unused(cpp: CppUnit, name: str) -> bool:
    return sum(len(file.offsets(name)) for file in cpp.project.fact(Together).beside(cpp.source, name)) == 1


def _note(cpp: CppContext, start: int, end: int, name: str, message: str, steps: list[_Step]) -> None:
    def source_of(step: _Step) -> Source | None:
        return cpp.source if step.path == cpp.source.path else cpp.project.tree.consult(step.path)

    related = [cpp.related(step.start, step.end, "Emulated", source_of(step)) for step in steps[:_STEPS_SHOWN]]
    cpp.report("tensor-core-kernel", start, end, message, **Details(subject=name, related=related))


def _may_emulate(cpp: CppUnit) -> bool:
    ours = {PRODUCTS, MOVES, wmma_library(cpp).emulated_by}
    return cpp.project.settings.emulate_tensor_cores or bool(support_headers(cpp) & ours)


def _kernels(cpp: CppUnit) -> dict[Function, list[_Step]]:
    """Those of this file that reach steps, with the steps."""
    headers = (cpp.project.tree.consult(path) for path in cpp.graph.headers(cpp.source) if not is_generated(path))
    sources = [cpp.source, *filter(None, headers)]
    units = [cpp.within(each.parsed(CppFile)) for each in sources if any(map(each.holds, _SIGNS))]
    pending = [(unit.file, step.start, {step}) for unit in units for step in unit.fact(_steps)]
    reached: dict[str, set[_Step]] = {}
    kernels: dict[Function, set[_Step]] = {}
    while pending:
        file, at, steps = pending.pop()
        holder = file.macro_at(at) or file.function_at(at)
        if isinstance(holder, Function) and "__global__" in cpp.within(file).specifiers(holder):
            if file is cpp.file:
                kernels.setdefault(holder, set()).update(steps)
        elif holder and (new := steps - reached.setdefault(holder.name, set())):
            reached[holder.name] |= new
            pending += ((user, at, new) for user, at in _uses(cpp, sources, holder.name))
    return {kernel: sorted(kernels[kernel]) for kernel in sorted(kernels, key=lambda each: each.start)}


def _uses(cpp: CppUnit, sources: list[Source], name: str) -> Iterator[tuple[CppFile, int]]:
    for file in (each.parsed(CppFile) for each in sources if each.holds(name)):
        for at in file.offsets(name):
            is_use = file.after(at + len(name)) in ("(", "<") or any(cpp.graph.definitions(cpp.source, name))
            if is_use and cpp.within(file).conditions.archs_at(at):
                yield file, at


def _steps(cpp: CppUnit) -> list[_Step]:
    file = cpp.file
    places = [(at, at + len(MMA) - 2) for at in file.offsets("hipaudit") if file.code.startswith(MMA, at)]
    if cpp.project.settings.emulate_tensor_cores and any(map(cpp.source.holds, OPCODES)):
        places += _statements_to_port(cpp)
    calls = file.find(cpp.project.names("wmma-products"))
    places += ((at, at + len(name)) for at, name in calls if cpp.fact(has_our_wmma))
    return [_Step(cpp.source.path, *place) for place in sorted(places) if cpp.conditions.archs_at(place[0])]


def _statements_to_port(cpp: CppUnit) -> list[tuple[int, int]]:
    """The file may be another than the one being checked, so its findings are made aside."""
    trial = CppContext(Context(cpp.project, cpp.source, FileResult(cpp.source.path)))
    check_ptx(trial)
    return [(each.start, each.end) for each in trial.drafts if {PRODUCTS, MOVES} & {*each.details.get("needs", ())}]
