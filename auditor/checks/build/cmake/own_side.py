"""A project that has a HIP build of its own: how to use it, and whether it has kept up with the CUDA build."""

import posixpath
import re
from collections.abc import Iterator

from auditor.analysis.build.cmake.family import Family, sets_up_hip
from auditor.analysis.build.cmake.usage import Usage
from auditor.engine.context import Context
from auditor.parsers.cmake import Argument, Command
from auditor.regexes import lazy_regex

_EXISTS, _STALE = "build-for-amd-exists", "build-for-amd-stale"
_AMD = lazy_regex(r"(?<![a-z])(?:hip|rocm|amd)(?![a-z])", re.I)
_SOURCE = lazy_regex(r"(?:\$\{\w+_DIR\}/)?[\w./+-]+\.(?:cu|hip|cpp|cc|cxx|c)")
_LISTS_SOURCES = lazy_regex(r"\w*add_(?:executable|library)|target_sources|set|list")
_GENERATES = ("add_custom_command", "configure_file", "execute_process", "file")


def check_own_side(ctx: Context, family: Family) -> None:
    usage = ctx.project.fact(Usage)
    first = next((each for each in usage.commands if sets_up_hip(each)), None)
    if first in family.file.commands and any(map(usage.enables_cuda, usage.commands)):
        ctx.report(_EXISTS, first.start, first.end, "The project builds for AMD already.", advice=_how(usage, first))
    for opener, rest in family.closers.items():
        heads = [opener, *rest[:-1]] if opener.name == "if" else []
        for head in (each for each in heads if _is_for_amd(family, each)):
            others = [each for each in heads if each is not head and _is_for_nvidia(family, each)]
            _compare(ctx, family, head, others)


def _how(usage: Usage, first: Command) -> str:
    options = [each.values[0] for each in usage.commands if each.name.endswith("option") and each.values]
    tested = first.parent.values if first.parent else []
    switch = next((name for name in options if name in tested or _AMD.search(name)), None)
    return f"Use that build: configure with -D{switch}=ON." if switch else ""


def _below(family: Family, head: Command) -> Iterator[Command]:
    pending = [head]
    for outer in pending:
        for command in family.bodies.get(outer, ()):
            yield command
            pending += (command, *family.closers.get(command, ()))


def _is_for_amd(family: Family, head: Command) -> bool:
    is_named = any(map(_AMD.search, head.values)) and not {"NOT", "OR"} & set(head.values)
    return is_named or any(map(sets_up_hip, family.bodies.get(head, ())))


def _is_for_nvidia(family: Family, head: Command) -> bool:
    commands = (head, *family.bodies.get(head, ()))
    return any("CUDA" in value for each in commands for value in each.values) and not _is_for_amd(family, head)


def _sources(family: Family, head: Command) -> list[Argument]:
    commands = (each for each in _below(family, head) if _LISTS_SOURCES.fullmatch(each.name))
    return [each for command in commands for each in command.arguments if _SOURCE.fullmatch(each.value)]


def _compare(ctx: Context, family: Family, head: Command, others: list[Command]) -> None:
    commands = ctx.project.fact(Usage).commands
    if not (ours := _sources(family, head)) or any("hipify" in " ".join(each.values).lower() for each in commands):
        return
    made = " ".join(" ".join(each.values) for each in commands if each.name in _GENERATES)
    for source in ours:
        name = posixpath.basename(source.value)
        if name not in ctx.tree.by_name and name not in made:
            ctx.report(_STALE, source.start, source.end, f"The HIP build names {source.value}, which is not there.")
    if any(each.name == "file" or "${" in each.values[-1] for each in _below(family, head) if each.values):
        return  # it may take more than it spells out
    stems = {_stem(each.value) for each in ours}
    for source in (each for other in others for each in _sources(family, other) if each.value.endswith(".cu")):
        if _stem(source.value) not in stems and len(ours) < sum(len(_sources(family, each)) for each in others):
            message = f"The CUDA build compiles {source.value}, and the HIP build has nothing in its place."
            ctx.report(_STALE, source.start, source.end, message)


def _stem(path: str) -> str:
    return re.sub(r"[_.-]?(?:cuda|hip|rocm)[_-]?", "", posixpath.basename(path).partition(".")[0])
