"""A project that builds for AMD already is told to use that build, which is audited in its turn."""

import posixpath
import re
from collections.abc import Iterator

from auditor.analysis.build.builds import Builds
from auditor.analysis.build.compilation import is_source
from auditor.analysis.build.make.family import Family, references
from auditor.analysis.build.make.twins import HIP_COMPILER, amd_makefile
from auditor.checks.build.changes import MENTIONS_HIP
from auditor.checks.build.flags import ARCHITECTURE
from auditor.checks.build.make.words import Speller
from auditor.engine.context import Context
from auditor.model import Edit
from auditor.parsers.make import Makefile, Statement, Word, nested
from auditor.regexes import lazy_regex
from auditor.sources import Source

_THERE = "build-for-amd-exists"
_STALE = "build-for-amd-stale"
_OFFLOAD = lazy_regex(r"--(?:offload-arch|amdgpu-target)=(?:\$[({](\w+)[)}]|gfx.*)")
_GPUS = lazy_regex(r"gfx\w+(?:,gfx\w+)*")
_SHOWN = 3


def report_twin(ctx: Context, nvcc: Word) -> bool:
    """Says whether a makefile beside this one builds the same sources for AMD."""
    if (twin := amd_makefile(ctx.project, ctx.source)) is None:
        return False
    name = posixpath.basename(twin.path)
    message = f"{name} builds these sources for AMD GPUs, so this makefile is not ported."
    ctx.report(_THERE, nvcc.start, nvcc.end, message, advice=f"Run `make -f {name}`.", subject=name)
    builds = ctx.project.fact(Builds)
    theirs = {each.file for each in builds.started_by(twin)}
    folders = {file.parent for file in theirs}
    ours = {each.file for each in builds.started_by(ctx.source) if each.gpu and each.named.sure}
    if lacking := sorted(ours - theirs):
        shown = ", ".join(posixpath.relpath(file, ctx.tree.root) for file in lacking[:_SHOWN])
        more = f" and {len(lacking) - _SHOWN} more" if len(lacking) > _SHOWN else ""
        message = f"{name} does not compile {shown}{more}, which this makefile does."
        is_apart = folders.isdisjoint(file.parent for file in lacking)  # a program of its own, most likely
        ctx.report(_STALE, nvcc.start, nvcc.end, message, subject=name, confidence="medium" if is_apart else "high")
    return True


def report_branch(ctx: Context, family: Family) -> None:
    """For a makefile that chooses between nvcc and HIP's compiler."""
    for statement in family.file.statements:
        if word := next((each for each in nested(statement.words) if HIP_COMPILER.search(each.text)), None):
            test = statement.branch and (statement.branch if statement.branch.words else statement.branch.owner)
            names = sorted(references(test.words) or {each.text for each in test.words}) if test else []
            advice = f"Choose it with {' and '.join(names)}." if names else ""
            message = "This makefile builds for AMD GPUs already, so it is not ported."
            ctx.report(_THERE, word.start, word.end, message, advice=advice, subject=ctx.source.name)
            break
    _report_missing(ctx, [each for each in family.file.statements if _is_for_amd(ctx.source, each)])


def audit_twin(ctx: Context, speller: Speller) -> None:
    family = speller.family
    _report_missing(ctx, family.file.statements)
    for statement in family.file.statements:
        for change in speller.changes(statement) if statement.branch is None else ():
            if change.edits and change.about:
                message = f"This build for AMD still has NVIDIA's {change.subject}."
                ctx.report(_STALE, change.start, change.end, message, advice=change.message, subject=change.subject)
    named = list(_gpu_lists(family))
    present = {gpu for word in named for gpu in re.findall(r"gfx\w+", word.text)}
    if named and (lacking := ",".join(gpu for gpu in ctx.project.target_archs if gpu not in present)):
        word = named[-1]
        edits = [Edit(word.end, word.end, f",{lacking}")] if len(named) == 1 else []
        message = f"This builds for {', '.join(sorted(present))}, and not for {lacking}."
        ctx.report(ARCHITECTURE, word.start, word.end, message, subject=lacking, edits=edits)


def _gpu_lists(family: Family) -> Iterator[Word]:
    for word in (word for statement in family.file.statements for word in statement.words):
        if match := _OFFLOAD.fullmatch(word.text):
            own = [each for each in family.assignments.get(match[1], []) if each in family.file.statements]
            values = (value for each in own for value in each.words if _GPUS.fullmatch(value.text))
            yield from values if match[1] else [word]


def _is_for_amd(source: Source, statement: Statement) -> bool:
    test = statement.branch
    is_positive = test is not None and test.role == "if" and test.name in ("ifdef", "ifeq")
    return bool(test and is_positive and MENTIONS_HIP.search(source.text[test.start : test.end]))


def _report_missing(ctx: Context, statements: list[Statement]) -> None:
    """Only names that are written out, where no rule may make them."""
    everything = ctx.source.parsed(Makefile).statements
    made = " ".join(each.name for each in everything if each.role == "rule")
    if re.search(r"%\S*\.(?:cu|hip|cpp)\b", made) or "hipify" in ctx.source.text:
        return
    for word in (word for each in statements if each.role in ("assign", "rule") for word in each.words):
        name = posixpath.basename(word.text)
        is_named = is_source(name) and re.fullmatch(r"[\w./-]+", word.text) and name not in made
        if is_named and not word.text.startswith(("/", "..")) and name not in ctx.tree.by_name:
            ctx.report(_STALE, word.start, word.end, f"The build for AMD names {word.text}, which is not there.")
