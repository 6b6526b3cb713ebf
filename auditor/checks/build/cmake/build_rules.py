"""Ports a CMake file, command by command."""

from collections.abc import Iterator

from auditor.analysis.build.cmake.family import Family, is_part_of_build
from auditor.analysis.build.cmake.languages import Languages
from auditor.analysis.build.cmake.usage import Usage
from auditor.analysis.build.sources import left_to_pytorch
from auditor.checks.build.changes import PYTORCH_ADVICE, PYTORCH_MESSAGE, Block, report_blocks
from auditor.checks.build.cmake import tidying
from auditor.checks.build.cmake.comma_lists import check_comma_lists
from auditor.checks.build.cmake.computed_names import check_computed_names
from auditor.checks.build.cmake.conditions import TESTS, condition_changes
from auditor.checks.build.cmake.findcuda import findcuda_block
from auditor.checks.build.cmake.leftovers import Later, questions, report_later
from auditor.checks.build.cmake.lookups import lookup_block
from auditor.checks.build.cmake.needs import check_needs
from auditor.checks.build.cmake.own_side import check_own_side
from auditor.checks.build.cmake.probes import check_answers, probe_changes
from auditor.checks.build.cmake.rewritten import rewritten
from auditor.checks.build.cmake.steps import RUNS, port_step
from auditor.checks.build.cmake.templates import check_templates
from auditor.checks.build.cmake.toolchain import OPTION, toolchain_block
from auditor.checks.build.flags import MANUAL
from auditor.engine.context import Context
from auditor.engine.registry import check
from auditor.model import Edit
from auditor.model.layout import SWITCH
from auditor.parsers.cmake import Command
from auditor.regexes import lazy_regex
from auditor.rewrite.builds import Syntax, above_comments

_SYNTAX = Syntax(f"if({SWITCH})", f"if(NOT {SWITCH})", "else()", "endif()", "  ")
_RELEVANT = lazy_regex(
    r"cu(?:da|blas|fft|rand|sparse|solver)|nv(?:cc|rtc)|[nc]ccl|gencode|-xcompiler|hip|thrust|install|configure"
    r"|compile_(?:options|flags|definitions)|add_definitions|-[duil]\w[^\s,]{0,200},"
)
_PASSES = 4


@check("cmake")
def check_cmake(ctx: Context) -> None:
    if not is_part_of_build(ctx.source.path):
        return
    is_relevant = _RELEVANT.search(ctx.source.text.lower())
    if not is_relevant and not any(f"${{{name}}}" in ctx.source.text for name in ctx.project.fact(Languages).held):
        return
    family = Family(ctx.project, ctx.project.fact(Usage).own(ctx.source))
    if family.supports_hip:
        check_own_side(ctx, family)
        return
    sides = _sides(family)
    commands = [command for command in family.file.commands if sides.get(command) != "nvidia"]
    gone: set[str] = set()
    for _ in range(_PASSES):  # a variable that goes may leave another empty
        port = _FilePort(ctx, family, gone)
        blocks = port.blocks(commands, sides)
        more = tidying.remove_emptied_variables(ctx.project, family, blocks, port.emptied)
        if ctx.project.style == "dual" or more <= gone:
            break
        gone = gone | more
    if blocks and left_to_pytorch(ctx.project, family.project_folder):
        for change in [block.changes[0] for block in blocks.values() if block.needs][:1]:
            ctx.report(MANUAL, change.start, change.end, PYTORCH_MESSAGE, advice=PYTORCH_ADVICE)
        return
    if not ctx.project.fact(Usage).is_dual:
        tidying.tidy(ctx.project, family, blocks)
    ordered = sorted(blocks.values(), key=lambda block: block.start)
    asked = [*questions(ctx.project, commands, ordered), *check_templates(ctx, family, commands)]
    report_later(ctx, family, [*port.later, *asked])
    check_computed_names(ctx, commands)
    check_comma_lists(ctx, commands, blocks)
    check_answers(ctx, commands)
    check_needs(ctx, family)
    report_blocks(ctx, ordered, _SYNTAX, list(_option(ctx, blocks)))


def _sides(family: Family) -> dict[Command, str]:
    """For commands under the dual style's switch: the vendor whose build reads them."""
    sides: dict[Command, str] = {}
    within: dict[Command | None, str] = {}
    for command in family.file.commands:
        if side := within.get(command.parent):
            sides[command] = within[command] = side
        elif command.name == "if":
            within[command] = {SWITCH: "hip", f"NOT {SWITCH}": "nvidia"}.get(" ".join(command.values), "")
        elif command.name in ("else", "elseif"):
            within[command] = {"hip": "nvidia", "nvidia": "hip"}.get(within.get(command.opener, ""), "")
    return sides


class _FilePort:
    def __init__(self, ctx: Context, family: Family, gone: set[str]) -> None:
        self._project, self._family, self._gone = ctx.project, family, gone
        self.later: list[Later] = []
        self.emptied: list[Command] = []  # assignments that are left with no value
        family.packages_found.clear()

    def blocks(self, commands: list[Command], sides: dict[Command, str]) -> dict[Command, Block]:
        blocks: dict[Command, Block] = {}
        for command in commands:
            if block := self._block(command):
                if sides.get(command) == "hip" or not command.alone:
                    _keep_manual(block, as_manual=not command.alone)
                if block.changes:
                    blocks[command] = block
        return blocks

    def _block(self, command: Command) -> Block | None:
        project, family = self._project, self._family
        indent = family.file.text[command.line_start : command.start] if command.alone else ""
        if command.name == "else" or command.name.startswith("end") or not command.arguments:
            return None
        if block := toolchain_block(project, family, command, indent) or lookup_block(project, family, command, indent):
            return block
        block = Block(command.line_start, command.line_end, [], indent)
        if command.name == "message":
            block.changes = list(tidying.shown_settings(project, command))
        elif command.name in TESTS:
            block.changes, block.switchable = list(condition_changes(project, family, command)), False
        elif probes := list(probe_changes(project, family, command)):
            block.changes = probes
        elif command.name in RUNS:
            port_step(project, family, command, block)
        elif not tidying.needless_setting(project, command):
            rewrite = rewritten(project, family, command, indent, self._gone)
            block = rewrite.block
            self.later += rewrite.later
            self.emptied += [command] * rewrite.is_emptied
            is_old = findcuda_block(project, family, command, block, self.later)
            opens = command in family.closers  # it cannot be doubled; the support files answer for it
            if (rewrite.inert or opens) and project.fact(Usage).is_dual and not is_old:
                _keep_manual(block)
        return block


def _keep_manual(block: Block, *, as_manual: bool = False) -> None:
    block.removed = False
    block.changes = [change._replace(edits=()) for change in block.changes if as_manual or not change.edits]


def _option(ctx: Context, blocks: dict[Command, Block]) -> Iterator[Edit]:
    first = next((command for command, block in blocks.items() if block.needs and block.edits), None)
    if first and ctx.project.style == "dual" and OPTION not in ctx.source.text:
        first = next(command for command, block in blocks.items() if block.edits)
        while outer := first.opener or first.parent:
            first = outer
        at = above_comments(ctx.source.text, first.line_start)
        yield Edit(at, at, f"{OPTION}\n")
