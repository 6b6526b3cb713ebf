"""Commands that run nvcc themselves, or compile a .cu file to probe the machine."""

from auditor.analysis.build.cmake.family import Family
from auditor.analysis.build.cmake.usage import Usage
from auditor.analysis.project import Project
from auditor.checks.build.changes import Block, Change
from auditor.checks.build.cmake.leftovers import ANSWERS
from auditor.checks.build.cmake.toolchain import module_path
from auditor.checks.build.flags import MANUAL, Flags
from auditor.checks.build.launcher import COMPUTED, launcher
from auditor.model import Edit
from auditor.parsers.cmake import Command
from auditor.regexes import lazy_regex

RUNS = ("add_custom_command", "add_custom_target", "execute_process", "try_compile", "try_run")

_NVCC = lazy_regex(r"\$\{(?:CMAKE_CUDA_COMPILER|CUDA_NVCC_EXECUTABLE|CUDAToolkit_NVCC_EXECUTABLE)\}|(?:.*/)?nvcc")
_READS_CAPABILITY = lazy_regex(r"\.major\b|cudaDevAttrComputeCapabilityMajor")
_ADVICE = "Run ${CMAKE_HIP_COMPILER} -x hip --offload-arch=GPU; --cuda-device-only gives a code object to load."


def port_step(project: Project, family: Family, command: Command, block: Block) -> None:
    if command.name.startswith("try_"):
        _probe(family, command, block)
        return
    programs = project.fact(_nvcc_variables)
    for before, word in zip(command.values, command.arguments[1:], strict=False):
        if before != "COMMAND" or "hipaudit/" in word.value:
            continue
        if _NVCC.fullmatch(word.value) or word.value in programs:
            change = Change(MANUAL, word.start, word.end, "nvcc", "This step runs nvcc itself.", _ADVICE)
            block.changes.append(_through_launcher(project, family, command, block, change))


def _through_launcher(project: Project, family: Family, command: Command, block: Block, change: Change) -> Change:
    swaps = project.fact(Flags).swaps(command.values, to_nvcc=False)
    if any(swap.words is None and not swap.computed for swap in swaps) or not project.fact(Usage).sets_up_gpu:
        return change
    if command.name == "execute_process":  # which may come before hip.cmake
        program = module_path(family, command, "nvcc")
        program = program if program.startswith("$") else f"${{CMAKE_CURRENT_LIST_DIR}}/{program}"
    else:
        program, block.needs = "${HIPAUDIT_NVCC}", [ANSWERS]
    block.files = [project.fact(launcher)]
    return change._replace(rule=COMPUTED, advice="", edits=[Edit(change.start, change.end, program)])


def _probe(family: Family, command: Command, block: Block) -> None:
    """CMake stops at a .cu file here. A probe of the GPU is made to fail, as on a machine that has none."""
    for word in command.arguments:
        if any(value.endswith(".cu") for value in (word.value, *family.values_in(word.value))):
            advice = "Leave the probe out of the HIP build, and set its result."
            change = Change(MANUAL, word.start, word.end, "nvcc", "This probe compiles CUDA.", advice)
            if command.name == "try_run" and len(command.values) > 2 and _READS_CAPABILITY.search(family.file.text):
                text = f"set({command.values[0]} FAILED_TO_RUN)\n{block.indent}set({command.values[1]} FALSE)"
                change = change._replace(rule="build-architecture", edits=[Edit(command.start, command.end, text)])
            block.changes.append(change)
            return


def _nvcc_variables(project: Project) -> set[str]:
    """A search for nvcc has become one for hipcc in a ported tree."""
    commands = (each for each in project.fact(Usage).commands if each.name == "find_program")
    return {f"${{{each.values[0]}}}" for each in commands if {"nvcc", "hipcc"} & set(each.values[1:])}
