"""Shared memory against what each GPU gives one block."""

import re
from collections.abc import Callable
from functools import partial

from auditor.analysis.cpp.compiled import compiled_facts
from auditor.analysis.cpp.constants import Constants
from auditor.analysis.cpp.lanes import Lanes
from auditor.analysis.cpp.launches import kernel_name, launches
from auditor.analysis.cpp.scopes import Scopes
from auditor.analysis.cpp.tables import family
from auditor.analysis.cpp.values import Value
from auditor.engine.cpp import CppContext, cpp_check
from auditor.engine.verdicts import Verdict, report_by_gpu
from auditor.model import Architecture, Related
from auditor.parsers.cpp.brackets import Range
from auditor.parsers.cpp.declarations import Declaration, declaration_at
from auditor.parsers.cpp.outline import Function
from auditor.parsers.cpp.syntax import range_of
from auditor.regexes import lazy_regex

_ASKS_THE_DEVICE = lazy_regex(
    r"(?i)sharedMemPer|SharedMemoryPer|SHARED_MEMORY_PER|smpb|max_?(?:smem|shared|shmem)|(?:smem|shared)_?(?:limit|max)"
)
_CALL_REACH = 120  # characters after a variable that a call fills
_Pick = Callable[[set[tuple[int, str]]], tuple[int, str]]
_DECLARATOR = lazy_regex(r"\b([A-Za-z_]\w*)\s*[\[,;]")


@cpp_check()
def check_shared_memory(cpp: CppContext) -> None:
    memory = _SharedMemory(cpp)
    for function in memory.static:
        place = Range(function.name_start, function.name_start + len(function.name))
        report_by_gpu(cpp, "shared-memory-size", place, partial(memory.declared, function), severity="blocker")
    asked = set()
    for _, call in cpp.file.calls(family(cpp, "function-attribute-calls")):
        if len(call.arguments) == 3 and cpp.text(*call.arguments[1]).rpartition("::")[2] in family(
            cpp, "shared-memory-opt-in"
        ):
            kernel, size, place = kernel_name(cpp, call.arguments[0]), call.arguments[2], Range(call.start, call.end)
            asked.add((cpp.file.function_at(call.start), cpp.text(*size)))
            report_by_gpu(cpp, "shared-memory-size", place, partial(memory.requested, kernel, size))
            report_by_gpu(cpp, "shared-memory-unknown", place, partial(memory.unknown, size))
    for launch in cpp.fact(launches):
        written = cpp.text(*launch.shared) if launch.shared else "0"
        if launch.shared and written != "0" and (cpp.file.function_at(launch.start), written) not in asked:
            judge = partial(memory.requested, launch.kernel, launch.shared)
            report_by_gpu(cpp, "shared-memory-size", launch.shared, judge)


class _SharedMemory:
    def __init__(self, cpp: CppContext) -> None:
        self._cpp = cpp
        self._static_sizes: dict[tuple[Function, str], tuple[int, list[Related], bool]] = {}
        self._checked: dict[Range, bool] = {}
        self.static: dict[Function, list[Declaration]] = {}
        for at in cpp.file.offsets("__shared__"):
            if (function := cpp.file.function_at(at)) and cpp.file.before(at) != "extern":
                end = cpp.file.code.find(";", at, at + 400) + 1
                found = (
                    declaration_at(cpp.file, name.start(), name[1])
                    for name in _DECLARATOR.finditer(cpp.file.code, at, end)
                )
                self.static.setdefault(function, []).extend(
                    each for each in found if each and "__shared__" in each.type
                )

    def declared(self, function: Function, arch: Architecture) -> Verdict | None:
        total, related, name = self._static_size(function, arch, max)
        return Verdict(f"{name} declares {_over(total, arch)}", related) if total > 1024 * arch.shared_kib else None

    def requested(self, kernel: str, size: Range, arch: Architecture) -> Verdict | None:
        cpp, limit = self._cpp, 1024 * arch.shared_kib
        dynamic = cpp.fact(Constants).of(size, arch)
        if dynamic.number is None:
            return None
        definitions = [function for function in self.static if function.name == kernel]
        static, related, _ = self._static_size(definitions[0], arch, min) if len(definitions) == 1 else (0, [], "")
        if static > limit or static + dynamic.number <= limit or self._is_checked(size):
            return None
        if not cpp.fact(Lanes).is_reached(size, arch):
            return None
        message = f"With its static arrays, {kernel} needs" if static else "This asks for"
        return Verdict(
            f"{message} {_over(static + dynamic.number, arch)}", (*cpp.fact(Constants).evidence(dynamic), *related)
        )

    def unknown(self, size: Range, arch: Architecture) -> Verdict | None:
        if self._cpp.fact(Constants).of(size, arch).number is not None or self._is_checked(size):
            return None
        return Verdict(
            f"The kernel opts in to more shared memory than is known here; the GPU has {arch.shared_kib} KiB."
        )

    def _is_checked(self, size: Range) -> bool:
        """Whether the size comes from the device, or is compared with what the device has."""
        if size not in self._checked:
            # All that `_queried` gives is text of this function.
            scope = self._cpp.fact(Scopes).around(size.start) or size
            may_ask = _ASKS_THE_DEVICE.search(self._cpp.file.code, scope.start, scope.end + _CALL_REACH)
            parts = (
                (size, *(range_of(each.condition) for each in self._cpp.fact(Lanes).guards(size))) if may_ask else ()
            )
            self._checked[size] = any(_ASKS_THE_DEVICE.search(self._queried(part)) for part in parts)
        return self._checked[size]

    def _queried(self, expression: Range) -> str:
        """What an expression is made of, leaving out constants, with the calls that fill its variables."""
        cpp, scopes = self._cpp, self._cpp.fact(Scopes)
        if cpp.fact(Constants).of(expression, cpp.project.any_arch).number is not None:
            return ""
        text = scopes.traced_text(expression)
        writes = (write for name in set(re.findall(r"\w+", text)) for write in scopes.writes(name, expression.start))
        return text + "".join(
            cpp.file.code[write.start : write.start + _CALL_REACH] for write in writes if write.operator == "&"
        )

    def _static_size(self, function: Function, arch: Architecture, pick: _Pick) -> tuple[int, list[Related], str]:
        """`pick` chooses among the instances of a template that libclang saw."""
        total, related, by_gpu = self._folded_size(function, arch)
        facts = None if by_gpu else compiled_facts(self._cpp)
        if not facts or not (instances := facts.shared.get(function.name_start)) or pick(instances)[0] == total:
            return total, related, function.name
        total, name = pick(instances)
        place = function.name_start, function.parameters.start
        return total, [self._cpp.related(*place, f"libclang counts {total:,} bytes")], name

    def _folded_size(self, function: Function, arch: Architecture) -> tuple[int, list[Related], bool]:
        """At least this many bytes: an array of unknown size counts as empty. Branches of an `#if` are not added up."""
        cpp, file = self._cpp, self._cpp.file
        cached = self._static_sizes.get((function, "")) or self._static_sizes.get((function, arch.gfx))
        if cached:
            return cached
        by_branch: dict[object, int] = {}
        sizes, by_gpu = [], False
        for each in self.static[function][:100]:
            archs, size = cpp.conditions.archs_at(each.start), self._bytes(each, arch)
            by_gpu |= size.by_gpu or archs != cpp.conditions.all_archs
            if size.number and arch.gfx in archs and not self._is_optional(function, each):
                by_branch[file.branch_at(each.start)] = by_branch.get(file.branch_at(each.start), 0) + size.number
                sizes.append((each, size))
        total = by_branch.pop(file.branch_at(function.body), 0) + max(by_branch.values(), default=0)
        related = []
        if total > 8192:
            related = [cpp.related(each.start, each.start + 1, f"{size.number:,} bytes") for each, size in sizes[:6]]
            related += cpp.fact(Constants).evidence(*(size for _, size in sizes))
        self._static_sizes[function, arch.gfx if by_gpu else ""] = total, related, by_gpu
        return total, related, by_gpu

    def _is_optional(self, function: Function, declaration: Declaration) -> bool:
        """Whether it lies in a block that `if constexpr` may discard."""
        before = self._cpp.file.code[function.body : declaration.start]
        return before.count("{") - before.count("}") > 1 and "if constexpr" in before

    def _bytes(self, declaration: Declaration, arch: Architecture) -> Value:
        code, constants = self._cpp.file.code, self._cpp.fact(Constants)
        size = constants.size_of(declaration.type, declaration.start)
        for start, end in declaration.bounds:
            if size.number is None:
                break
            count = constants.of_text(code[start:end], start, arch)
            size = Value(
                size.number * count.number if count.number else None,
                None,
                size.origins + count.origins,
                by_gpu=size.by_gpu or count.by_gpu,
            )
        return size


def _over(total: int, arch: Architecture) -> str:
    return f"{total / 1024:,.6g} KiB of shared memory, but a block gets at most {arch.shared_kib} KiB."
