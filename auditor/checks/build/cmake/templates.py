"""CMake's variables for CUDA in the text that it writes for a program. One that is not set becomes empty."""

import re
from collections.abc import Iterable, Iterator
from typing import NamedTuple

from auditor.analysis.build.cmake.family import Family, references
from auditor.analysis.build.cmake.names import Names
from auditor.analysis.build.cmake.usage import Usage
from auditor.analysis.project import Project
from auditor.checks.build.changes import Change
from auditor.checks.build.cmake.leftovers import ANSWERS, Later, is_answered
from auditor.engine.context import Context
from auditor.parsers.cmake import Command
from auditor.regexes import lazy_regex
from auditor.sources import Source

_READ = lazy_regex(r"(@(?=\w+@)|\$\{(?=\w+\})|#\s*cmakedefine(?:01)?[ \t]+)(\w+)")
_CUDAS = lazy_regex(r"(?:CMAKE_CUDA|CUDA|CUDAToolkit)_\w+")
_MAX_TEMPLATES = 100  # that one computed name may stand for


class _Read(NamedTuple):
    name: str
    source: Source
    start: int


def check_templates(ctx: Context, family: Family, commands: Iterable[Command]) -> list[Later]:
    """Reports what a person must see to, and gives what the support files can answer."""
    project, later = ctx.project, []
    names = project.fact(Names)
    for command in (each for each in commands if each.name.endswith(("file", "string", "_definitions"))):
        place = command.start, command.start + len(command.name)
        reads = {each.name: each for each in _reads(ctx, command)}
        writes = command.name == "file" and command.values[:1] in (["WRITE"], ["APPEND"], ["CONFIGURE"])
        passed = references(command) if writes or command.name.endswith("_definitions") else []
        _check_passed_on(ctx, family, place, [*passed, *(name for name in reads if not _CUDAS.fullmatch(name))])
        for name, read in reads.items():
            if not _CUDAS.fullmatch(name) or not project.fact(Usage).sets_up_gpu:
                continue
            if is_answered(project, names, name):
                message = f"A template reads {name}, which is CUDA's."
                later.append(Later(Change("build-toolkit-path", *place, name, message), ANSWERS))
                if not names.choice(name) or read.source.path.lower().endswith("config.cmake.in"):
                    continue
                message = f"A template reads {name}. A HIP build fills in a stand-in, which says nothing of ROCm."
            elif _is_unset(project, name):
                known = names.find(name, "found", "setting")
                instead = f", and has {known.hip} for it" if known and known.hip else ""
                message = f"A template reads {name}. A HIP build leaves it empty{instead}."
            else:
                continue
            related = [ctx.related(read.start, read.start + len(name), "It is read here.", read.source)]
            ctx.report("build-template-variable", *place, message, subject=name, related=related)
    return later


def _check_passed_on(ctx: Context, family: Family, place: tuple[int, int], variables: list[str]) -> None:
    """What is read in a command is ported there, but for a version, and for what the rules do not know."""
    names, text = ctx.project.fact(Names), " ".join(f"${{{each}}}" for each in variables)
    held = " ".join((text, *family.values_in(text)))
    for name in sorted({each[2] for each in _READ.finditer(held) if _CUDAS.fullmatch(each[2])}):
        is_version = bool(names.choice(name) and names.find(name, "result"))
        is_unknown = not (names.is_answered(name) or names.find(name, "found", "setting", "result", "library"))
        if (is_version or (is_unknown and _is_unset(ctx.project, name))) and ctx.project.fact(Usage).sets_up_gpu:
            value = f"gives it {names.choice(name)}, which says nothing of ROCm" if is_version else "leaves it empty"
            message = f"{name} reaches the program here. A HIP build {value}."
            ctx.report("build-template-variable", *place, message, subject=name)


def _is_unset(project: Project, name: str) -> bool:
    """A port renames or removes a setting even where the project assigns it."""
    usage, names = project.fact(Usage), project.fact(Names)
    is_assigned = name in usage.assigned or name in usage.found_by_search
    if names.find(name, "found", "setting"):
        return not (is_assigned and (usage.is_dual or (name.startswith("CUDA_NVCC") and not usage.uses_findcuda)))
    return not is_assigned and bool(name.startswith(("CMAKE_", "CUDAToolkit_")) or names.find(name, "result"))


def _reads(ctx: Context, command: Command) -> Iterator[_Read]:
    values = command.values
    if command.name in ("file", "string") and values[:1] == ["CONFIGURE"]:
        written = _READ.finditer(ctx.source.text, command.start, command.end)
        yield from (_Read(each[2], ctx.source, each.start(2)) for each in written if each[1] != "${")
        loads = (each.values for each in ctx.project.fact(Usage).commands if each.name == "file")
        paths = [each[1] for each in loads if each[2:] and each[0] == "READ" and f"${{{each[2]}}}" in " ".join(values)]
    else:
        fills = command.name in ("configure_file", "configure_package_config_file") and "COPYONLY" not in values
        paths = values[:1] if fills else []
    for source in (each for path in paths for each in files_named(ctx.project, ctx.source.path, path)):
        found = (each for each in _READ.finditer(source.text) if each[1] != "${" or "@ONLY" not in values)
        yield from (_Read(each[2], source, each.start(2)) for each in found)


def files_named(project: Project, home: str, written: str) -> Iterator[Source]:
    """By the last part of the path, in which a variable may stand for anything."""
    tree, name = project.tree, written.rpartition("/")[2]
    names = [name]
    if "${" in name:
        pattern = re.compile(".*".join(map(re.escape, re.split(r"\$\{.*\}", name))))
        is_open = name.endswith("}")
        names = [each for each in (*tree.by_name, *tree.others) if pattern.fullmatch(each)]
        names = [each for each in names if not is_open or re.search(r"\.(?:in|\w+\.cmake|cmakein)$", each)]
    paths = sorted({path for each in names for path in (*tree.by_name.get(each, ()), *tree.others.get(each, ()))})
    below = [path for path in paths if path.startswith("".join(home.rpartition("/")[:2]))]
    return filter(None, map(tree.consult, (below or paths)[:_MAX_TEMPLATES]))
