"""Ports a makefile, statement by statement."""

import posixpath
import re
from collections.abc import Iterator
from typing import NamedTuple

from auditor.analysis.build.make.compiled import Compiled
from auditor.analysis.build.make.family import NVCC, Family, relatives
from auditor.analysis.build.make.twins import HIP_COMPILER, is_amd_makefile
from auditor.analysis.build.sources import left_to_pytorch
from auditor.analysis.project import Project
from auditor.checks.build.changes import MENTIONS_HIP, PYTORCH_ADVICE, PYTORCH_MESSAGE, Block, Change, report_blocks
from auditor.checks.build.flags import MANUAL
from auditor.checks.build.launcher import COMPUTED, launcher
from auditor.checks.build.make.amd_side import audit_twin, report_branch, report_twin
from auditor.checks.build.make.computed import can_be_launched, flags_from_programs, survivors
from auditor.checks.build.make.needs import Needs
from auditor.checks.build.make.standards import newer_standards
from auditor.checks.build.make.tidy import align_backslashes, drop_doubles, drop_repeats, merge_conditionals
from auditor.checks.build.make.toolkit import ROCM_DEFAULT
from auditor.checks.build.make.words import ARCH_VARIABLE, LAUNCH, Speller
from auditor.engine.context import Context, Details
from auditor.engine.registry import check
from auditor.model import Edit
from auditor.model.layout import LAUNCHER, LAUNCHER_VARIABLE, SWITCH
from auditor.parsers.make import Statement, Word, nested
from auditor.regexes import lazy_regex
from auditor.rewrite.builds import Syntax, above_comments, edited
from auditor.sources import Source

_SYNTAX = Syntax(f"ifeq ($({SWITCH}),1)", f"ifneq ($({SWITCH}),1)", "else", "endif")
_INLINE = f"$(if $(filter 1,$({SWITCH})),"
_DUAL_COMMENT = f"# `make {SWITCH}=1` builds for AMD GPUs."
_RELEVANT = lazy_regex(
    r"nvcc|cuda|nvc\+\+|nvfortran|-lcu|-lnccl|-lnv|gencode|-Xcompiler|hipcc|sm_\d|--x c|pkg-?conf", re.I
)


@check("make")
def check_makefile(ctx: Context) -> None:
    source = ctx.source
    if not _RELEVANT.search(source.text) and not any(
        _RELEVANT.search(other.text) for other in relatives(ctx.project, source)
    ):
        return
    family = Family(ctx.project, source)
    is_dual_port = any(_DUAL_COMMENT in file.text for file in family.files)
    is_launched = LAUNCHER_VARIABLE in family.assignments
    words = [word for statement in family.statements for word in nested(statement.words)]
    has_hip = not is_dual_port and not is_launched and any(HIP_COMPILER.search(word.text) for word in words)
    nvcc = next((word for word in words if NVCC.search(word.text)), None)
    if has_hip and nvcc:
        report_branch(ctx, family)
    elif is_amd_makefile(source):
        audit_twin(ctx, Speller(ctx.project, family))
    elif not (nvcc and nvcc.text == source.text[nvcc.start : nvcc.end] and report_twin(ctx, nvcc)):
        has_hip = has_hip or (not (nvcc or is_dual_port or is_launched) and _mentions_hip(family, words))
        _port(ctx, family, _State(has_hip, is_dual_port, is_launched))


class _State(NamedTuple):
    """What was done to a makefile before."""

    has_hip: bool
    is_dual_port: bool
    is_launched: bool


def _mentions_hip(family: Family, words: list[Word]) -> bool:
    names = [statement.name for statement in family.statements]
    return any(map(MENTIONS_HIP.search, [*names, *(word.text for word in words)]))


def _port(ctx: Context, family: Family, state: _State) -> None:
    found = _changes(ctx, family, state, launched=state.is_launched)
    written = [change for changes in found.values() for change in changes]
    launches = not any(state) and _is_computed(ctx, family, written)
    if launches:
        found = _changes(ctx, family, state, launched=True)
    blocks = {statement: _block(ctx, statement, changes) for statement, changes in found.items() if changes}
    folder = posixpath.dirname(ctx.source.path)
    if any(block.edits for block in blocks.values()) and left_to_pytorch(ctx.project, folder):
        first = next(iter(blocks.values())).changes[0]
        ctx.report(MANUAL, first.start, first.end, PYTORCH_MESSAGE, advice=PYTORCH_ADVICE)
        return
    if launches:
        _report_launched(ctx, written)
    drop_repeats(family.file.text, blocks)
    preamble = list(_preamble(ctx, family, blocks))
    if ctx.project.style == "rename":
        merge_conditionals(family.file, blocks)
    for block in blocks.values():
        block.files = [ctx.project.fact(launcher)] if any(LAUNCH in edit.text for edit in block.edits) else []
    report_blocks(ctx, sorted(blocks.values(), key=lambda block: block.start), _SYNTAX, preamble)
    for statement in family.assignments.get(LAUNCHER_VARIABLE, ()):
        if (
            statement in family.file.statements
            and not ctx.tree.has(LAUNCHER)
            and _launcher_line(ctx) in ctx.source.text
        ):
            details = Details(files=[ctx.project.fact(launcher)], subject=LAUNCHER)
            ctx.report("support-file-missing", statement.start, statement.end - 1, f"{LAUNCHER} is missing.", **details)


def _changes(ctx: Context, family: Family, state: _State, *, launched: bool) -> dict[Statement, list[Change]]:
    project, text = ctx.project, family.file.text
    speller, compiled = Speller(project, family, launched=launched), Compiled(project, family)
    sides = _sides(family)
    found = {each: speller.changes(each) for each in family.file.statements if sides.get(each) != "nvidia"}
    for statement, changes in found.items():
        if not launched:
            changes += (
                survivors(project, statement, changes) if _INLINE not in text[statement.start : statement.end] else ()
            )
            changes += flags_from_programs(family, statement)
        for change in newer_standards(project, compiled, statement):
            changes[:] = [change, *(each for each in changes if not change.start <= each.start < change.end)]
    if not state.has_hip and not state.is_dual_port:
        for statement, change in Needs(project, speller, compiled).changes():
            if not state.is_launched or change.subject not in text:
                found[statement].append(change)
    for statement, changes in found.items():
        if state.has_hip or sides.get(statement) == "hip" or _INLINE in text[statement.start : statement.end]:
            changes[:] = [change for change in changes if not change.edits]
    return found


def _is_computed(ctx: Context, family: Family, own: list[Change]) -> bool:
    """The files of one build decide alike: for the script, if any of them needs it."""
    others = (ctx.project.fact(_Computed).of(ctx, file.source) for file in family.files[1:])
    needed = any(change.computed for change in own) or any(others)
    return needed and can_be_launched(ctx.project, family)


class _Computed:
    """Which makefiles hold something that only the script can serve."""

    def __init__(self, project: Project) -> None:
        self._known: dict[str, bool] = {}

    def of(self, ctx: Context, source: Source) -> bool:
        if (path := source.path) not in self._known:
            found = _changes(ctx, Family(ctx.project, source), _State(False, False, False), launched=False)
            self._known[path] = any(change.computed for changes in found.values() for change in changes)
        return self._known[path]


def _report_launched(ctx: Context, written: list[Change]) -> None:
    """What the script takes over, where a reader should know of it."""
    for change in written:
        details = Details(subject=change.subject, files=[ctx.project.fact(launcher)])
        if change.computed:
            release = next(iter(ctx.project.names("cuda-release-for-builds")))
            answer = f" {LAUNCHER} answers as CUDA {release} does." * (change.subject == "version")
            ctx.report(COMPUTED, change.start, change.end, change.message + answer, **details)
        elif change.about == "tuning":
            ctx.report(change.rule, change.start, change.end, change.message, **details | Details(advice=change.advice))


def _launcher_line(ctx: Context) -> str:
    way = posixpath.relpath(f"/{LAUNCHER}", posixpath.dirname(f"/{ctx.source.path}"))
    return f"{LAUNCHER_VARIABLE} := $(abspath $(dir $(lastword $(MAKEFILE_LIST))){way})"


def _sides(family: Family) -> dict[Statement, str]:
    """For statements under the dual style's switch: the vendor whose build reads them."""
    sides: dict[Statement, str] = {}
    within: dict[Statement | None, str] = {}
    text = family.file.text
    for statement in family.file.statements:
        if side := within.get(statement.branch):
            sides[statement] = within[statement] = side
        elif statement.role == "if":
            line = text[statement.start : statement.end].strip()
            within[statement] = {_SYNTAX.if_hip: "hip", _SYNTAX.if_not_hip: "nvidia"}.get(line, "")
        elif statement.role == "else":
            within[statement] = {"hip": "nvidia", "nvidia": "hip"}.get(within.get(statement.owner, ""), "")
    return sides


def _block(ctx: Context, statement: Statement, changes: list[Change]) -> Block:
    text = ctx.source.text
    indent = re.match(r" *", text[statement.start : statement.start + 80])
    block = Block(statement.start, statement.end, changes, indent[0] if indent else "")
    drop_doubles(text, statement, block)
    if statement.words and statement.role in ("assign", "other"):
        left = edited(text, statement.start, statement.end, block.edits).partition("#")[0].strip()
        block.removed = not left or left.endswith("+=")
    if ctx.project.style == "dual" and statement.role not in ("assign", "recipe", "other"):
        block.changes, block.switchable = [_inline(text, change, block) for change in block.changes], False
    elif block.edits:
        align_backslashes(text, block)
    return block


def _inline(text: str, change: Change, block: Block) -> Change:
    """For lines that cannot stand inside a conditional of their own, each edit gets a `$(if)`."""
    edits = []
    for edit in change.edits:
        old = text[edit.start : edit.end]
        if "," in edit.text or old.count("(") != old.count(")"):
            advice = f"Put this line's flags in a variable, and give it a value of its own for {SWITCH}=1."
            return change._replace(rule=MANUAL, advice=advice, edits=())
        if edit.text or old:
            edits.append(Edit(edit.start, edit.end, f"{_INLINE}{edit.text},{old})"))
    return change._replace(edits=edits)


def _preamble(ctx: Context, family: Family, blocks: dict[Statement, Block]) -> Iterator[Edit]:
    """Defines the variables that the edits use, above the first of them."""
    text = ctx.source.text
    editing = sorted((each for each, block in blocks.items() if block.edits), key=lambda each: each.start)
    if not editing:
        return
    written = {each: " ".join(edit.text for edit in blocks[each].edits) for each in editing}
    lines = [_DUAL_COMMENT] if ctx.project.style == "dual" and _DUAL_COMMENT not in text else []
    toolkit = family.toolkit_variables
    first_rocm = next((each for each in editing if "ROCM_PATH" in written[each] or each.name in toolkit), None)
    if first_rocm and ROCM_DEFAULT not in text and (first_rocm.branch or ROCM_DEFAULT not in written[first_rocm]):
        lines.append(ROCM_DEFAULT)
    if any(ARCH_VARIABLE in each for each in written.values()) and f"{ARCH_VARIABLE} ?=" not in text:
        lines.append(f"{ARCH_VARIABLE} ?= {','.join(ctx.project.target_archs)}")
    top = editing[0]
    if any(LAUNCH in each for each in written.values()) and _launcher_line(ctx) not in text:
        lines.append(_launcher_line(ctx))  # which finds this file only until another is included
        top = next((each for each in family.file.statements if each.role == "include" and each.start < top.start), top)
    while outer := top.owner or top.branch:
        top = outer
    if lines:
        at = above_comments(text, top.start)
        yield Edit(at, at, "\n".join(lines) + "\n\n")
