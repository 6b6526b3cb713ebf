"""Ports a shell script that compiles with nvcc. Only the shell can work out its words, so it gets the launcher."""

import posixpath

from auditor.analysis.build.scripts import BuildScript
from auditor.analysis.build.sources import left_to_pytorch
from auditor.analysis.dependencies.variants import has_amd_twin
from auditor.checks.build.flags import Flags
from auditor.checks.build.launcher import launcher
from auditor.engine.context import Context
from auditor.engine.registry import check
from auditor.model import Edit
from auditor.model.layout import LAUNCHER, LAUNCHER_VARIABLE, SWITCH
from auditor.parsers.shell import Word
from auditor.regexes import lazy_regex

_HEADING = lazy_regex(r"(?:#.*\n)*")


def is_build_script(ctx: Context) -> bool:
    """Whether this check answers for the file's nvcc."""
    source = ctx.source.file
    if source.kind != "shell" or "nvcc" not in source.text:
        return False
    script = source.parsed(BuildScript)
    if script.is_ported or not (script.compiles and script.nvcc):
        return script.is_ported
    return not has_amd_twin(ctx.project, source) and not left_to_pytorch(ctx.project, posixpath.dirname(source.path))


@check("shell")
def check_build_script(ctx: Context) -> None:
    if ctx.source.file is not ctx.source or not is_build_script(ctx):
        return
    script, flags = ctx.source.parsed(BuildScript), ctx.project.fact(Flags)
    toolkit = ctx.project.pattern("toolkit-in-builds")
    changes = [(word, "build-compiler", "nvcc becomes a script that runs hipcc.") for word in script.nvcc]
    for word, arguments in script.host_commands:
        if any(toolkit.search(each) or (each.startswith("-l") and flags.library(each[2:])) for each in arguments):
            changes.append((word, "build-host-code", "This command uses CUDA's headers or libraries: hipcc runs it."))
    for word, rule, message in changes:
        if LAUNCHER_VARIABLE not in word.text:
            edits = [*([] if script.is_ported else [_preamble(ctx)]), _launched(ctx, word)]
            files = [ctx.project.fact(launcher)]
            ctx.report(rule, word.start, word.end, message, subject=word.program, edits=edits, files=files)


def _launched(ctx: Context, word: Word) -> Edit:
    old = ctx.source.text[word.start : word.end]
    value = f"${{{LAUNCHER_VARIABLE}:-{word.text}}}" if ctx.project.style == "dual" else f"${LAUNCHER_VARIABLE}"
    return Edit(word.start, word.end, value + '"' if old.count('"') % 2 else f'"{value}"')


def _preamble(ctx: Context) -> Edit:
    way = posixpath.relpath(f"/{LAUNCHER}", posixpath.dirname(f"/{ctx.source.path}"))
    line = f'{LAUNCHER_VARIABLE}=$(cd "$(dirname "${{BASH_SOURCE:-$0}}")" && pwd)/{way}'
    if ctx.project.style == "dual":
        line = f'# {SWITCH}=1 builds for AMD GPUs.\nif [ "${{{SWITCH}:-}}" = 1 ]; then {line}; fi'
    at = heading.end() if (heading := _HEADING.match(ctx.source.text)) else 0
    return Edit(at, at, f"{line}\n")
