"""One simple command."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from itertools import pairwise

from auditor.catalog.tables.environment import TOOLS
from auditor.catalog.tables.packages import package_index
from auditor.checks.build.flags import Flags
from auditor.checks.environment.images import check_image
from auditor.checks.environment.settings import check_setting
from auditor.checks.environment.tools import check_tool, check_toolkit_path, report_toolkit
from auditor.checks.environment.variables import Assignment, check_image_variable, check_variable
from auditor.checks.packages.listing import check_dependencies
from auditor.engine.context import Context
from auditor.parsers.dependencies.installs import SYSTEM_INSTALLERS, installs_of, is_installer, system_installs
from auditor.parsers.shell import Word
from auditor.regexes import lazy_regex

# Programs that run, or look for, another one among their arguments.
_WRAPPERS = {
    *("sudo", "env", "time", "exec", "command", "nohup", "nice", "timeout", "watch", "xargs", "eval", "numactl"),
    *("which", "type", "hash", "stdbuf", "taskset", "ssh", "retry", "srun", "mpirun", "mpiexec", "jsrun", "aprun"),
}
_SHELLS = {"sh", "bash", "zsh"}
_PRINTERS = {"echo", "printf", "grep", "sed", "awk", ":", "rm", "unset"}
_MAX_CHAIN = 8
_PAIR = lazy_regex(r"[-+]{0,2}[A-Za-z_][\w./-]*=")


@dataclass
class Scope:
    """What holds where some shell text runs."""

    optional: bool = False  # only on NVIDIA machines, or with its failure handled
    on_rocm: bool = False  # in an image or script made for ROCm
    installs_only: bool = False
    variables: dict[str, str] = field(default_factory=dict)


def split_pair(word: Word) -> Assignment | None:
    """`NAME=value` or `--option=value`."""
    if not (match := _PAIR.match(word.text)):
        return None
    name = Word(match[0][:-1], word.start, min(word.start + match.end() - 1, word.end))
    return Assignment(name, word.after(match.end()))


def check_command(ctx: Context, words: Sequence[Word], scope: Scope | None = None) -> list[Word]:
    """Reports on a program and its arguments. Gives the arguments that are shell text, as in `sh -c TEXT`."""
    scope = scope or Scope()
    scripts: list[Word] = []
    if not words or words[0].program in _PRINTERS:
        return scripts
    starts = list(_program_starts(ctx, words))
    for start, stop in zip(starts, [*starts[1:], len(words)], strict=True):
        own = words[start:stop]
        program = own[0].program
        if program in _SHELLS:
            scripts += [text for flag, text in pairwise(own) if re.fullmatch(r"-\w*c", flag.text)]
        if listed := installs_of(own) or system_installs(
            lambda name: package_index(ctx.catalog).by_system_name(name), own
        ):
            check_dependencies(ctx, listed, optional=scope.optional, on_rocm=scope.on_rocm)
        elif not scope.installs_only:
            _check_program(ctx, own, scope.optional)
    return scripts


def _program_starts(ctx: Context, words: Sequence[Word]) -> Iterator[int]:
    """The first word, and those that name a program which an earlier one runs."""
    tools, found = ctx.catalog[TOOLS], 0
    wrapping = False
    for index, word in enumerate(words):
        name = word.program
        known = name in tools or name in ctx.project.names("container-programs") or name in SYSTEM_INSTALLERS
        known = known or name in _SHELLS or name.startswith("python") or name == "git" or is_installer(name)
        if index == 0 or (
            wrapping and known and "=" not in word.text and words[index - 1].text not in ("-n", "--name")
        ):
            yield index
            runs = is_installer(name) and any(later.text == "run" for later in words[index + 1 : index + 2])
            wrapping = runs or name in _WRAPPERS or name in ctx.project.names("container-programs") or name in tools
            found += 1
        if not wrapping or found == _MAX_CHAIN:
            return


def _check_program(ctx: Context, words: Sequence[Word], optional: bool) -> None:
    program = words[0].program
    if not check_tool(ctx, words[0], optional=optional):
        check_toolkit_path(ctx, words[0], optional=optional)
    verbs = {word.text for word in words[1:3]}
    if program == "ml" or (program == "module" and verbs & {"load", "add", "switch", "swap"}):
        for word in filter(lambda word: ctx.project.pattern("cuda-modules").match(word.text), words):
            report_toolkit(ctx, word, f"The module {word.text} is NVIDIA's.", optional=optional)
    for word in words[1:] if program in ("pkg-config", "pkgconf") else ():
        if name := ctx.project.fact(Flags).pkg_config_module(word.text):
            report_toolkit(ctx, word, f"pkg-config is asked for CUDA's {name}.", optional=optional)
    takes_images = program in ctx.project.names("container-programs") and not verbs & {"push", "tag", "rmi"}
    for index, word in enumerate(words[1:], 1):
        previous, pair = words[index - 1].text, split_pair(word)
        if pair and not word.text.startswith("-") and pair.name.text.isupper():
            check_variable(ctx, pair, optional=optional)
            check_image_variable(ctx, pair, optional=optional)
            continue
        check_toolkit_path(ctx, word, optional=optional)
        if takes_images and previous not in ("-t", "--tag", "-v", "--volume", "-f", "--file"):
            check_image(ctx, pair.value if pair else word, optional=optional)
        if pair:
            check_setting(ctx, *pair, program=program, optional=optional)
        elif word.text.startswith("-") or word.text == "serve":
            valued = index + 1 < len(words) and not words[index + 1].text.startswith("-")
            value = words[index + 1] if valued else word._replace(text="true")
            check_setting(ctx, word, value, program=program, optional=optional)
