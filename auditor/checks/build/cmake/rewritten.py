"""Ports a line that many lists repeat once, and moves the result to its other places."""

from collections.abc import Collection
from typing import NamedTuple

from auditor.analysis.build.cmake.family import Family
from auditor.analysis.project import Project
from auditor.checks.build.changes import Block, Change
from auditor.checks.build.cmake.command import Rewrite
from auditor.checks.build.cmake.leftovers import Later
from auditor.model import Edit
from auditor.parsers.cmake import Command

_MAX_KNOWN = 1000


class Rewritten(NamedTuple):
    """What `Rewrite` makes of a command."""

    block: Block
    later: list[Later]
    is_emptied: bool
    inert: bool


def rewritten(project: Project, family: Family, command: Command, indent: str, gone: Collection[str]) -> Rewritten:
    text, start = family.file.text, command.line_start
    can_share = not gone and command.alone and text.endswith("\n", 0, start)
    key = (text[start : command.line_end], family.fills_nvcc_variable(command)) if can_share else None
    known = project.fact(_known)
    if key and (earlier := known.get(key)):
        return _moved(earlier, start - earlier.block.start)
    rewrite = Rewrite(project, family, command, indent, gone)
    result = Rewritten(rewrite.block(), rewrite.later, rewrite.is_emptied, rewrite.inert)
    if key and not rewrite.asked_family and len(known) < _MAX_KNOWN:
        known[key] = _moved(result, 0)  # a copy, since the caller changes its block
    return result


def _known(project: Project) -> dict[tuple[str, bool], Rewritten]:
    return {}


def _moved(result: Rewritten, by: int) -> Rewritten:
    old = result.block
    changes = [_moved_change(each, by) for each in old.changes]
    later = [Later(_moved_change(change, by), file) for change, file in result.later]
    block = Block(old.start + by, old.end + by, changes, old.indent, old.removed)
    return Rewritten(block, later, result.is_emptied, result.inert)


def _moved_change(change: Change, by: int) -> Change:
    edits = [Edit(edit.start + by, edit.end + by, edit.text) for edit in change.edits]
    return change._replace(start=change.start + by, end=change.end + by, edits=edits)
