"""Install instructions in a README or manual, which for many projects are the only list of dependencies."""

import re

from auditor.checks.packages.stack import check_stack
from auditor.checks.shell import Scope, check_shell
from auditor.engine.context import Context
from auditor.engine.registry import check
from auditor.parsers.dependencies.requirement import Dependencies, Requirement
from auditor.parsers.prose import container_commands, install_commands
from auditor.regexes import lazy_regex

_HISTORY = lazy_regex(r"change|history|news|release", re.I)
_VENV = lazy_regex(r"^[ \t$]*(?:python(?=\S+ -m venv)|uv venv .{0,40}?(?:--python|-p)[= ])(3\.\d{1,2})\b", re.M)


@check("prose")
def check_manual(ctx: Context) -> None:
    text = ctx.source.text
    if _HISTORY.match(ctx.source.name):
        return
    commands = [(*each, True) for each in install_commands(text)]
    commands += ((*each, False) for each in container_commands(text))
    covers_amd = bool(commands) and "rocm" in text.lower()
    for command, in_block, installs in commands:
        embedded = ctx.source.embedded("shell", [(command.start, command.text)])
        check_shell(ctx.within(embedded), scope=Scope(optional=covers_amd or not in_block, installs_only=installs))
    if "/" not in ctx.source.path and (made := _VENV.search(text)):
        python = Requirement(*made.span(1), "python", specifier=f"={made[1]}")
        check_stack(ctx, Dependencies(python=[python]), optional=covers_amd, on_rocm=False)
