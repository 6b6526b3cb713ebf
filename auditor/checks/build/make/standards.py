"""Raises the C++ standard where the sources use Thrust or CUB."""

from collections.abc import Iterator

from auditor.analysis.build.make.compiled import Compiled
from auditor.analysis.project import Project
from auditor.checks.build.changes import Change
from auditor.model import Edit
from auditor.parsers.make import Statement
from auditor.regexes import lazy_regex

_STANDARD = lazy_regex(r"(?<![\w-])--?std(?:=| +)(?:(c|gnu)\+\+)?(\w+|\$[({](\w+)[)}])")


def newer_standards(project: Project, compiled: Compiled, statement: Statement) -> Iterator[Change]:
    family, words = compiled.family, statement.words
    if statement.role not in ("assign", "recipe", "body") or not words:
        return
    old = project.names("standards-before-rocprim")
    for match in _STANDARD.finditer(family.file.text, words[0].start, words[-1].end):
        if match[3]:
            is_old = any(word.text.rpartition("+")[2] in old for word in family.values(match[3]))
        else:
            is_old = bool(match[1]) and match[2] in old
        if is_old and _reaches_rocprim(compiled, statement):
            hip = f"-std={match[1] or 'c'}++17"
            message = f"The sources use Thrust or CUB, which need C++17 on ROCm: {match[0]} becomes {hip}."
            yield Change("build-standard", *match.span(), "-std", message, "", [Edit(*match.span(), hip)])


def _reaches_rocprim(compiled: Compiled, statement: Statement) -> bool:
    family = compiled.family
    is_nvccs = statement.name in family.nvcc_variables or any(
        command.is_nvcc and command.statement is statement for command in family.commands
    )
    return compiled.uses_rocprim if is_nvccs else bool(compiled.host_sources_with_rocprim)
