"""Keeps a ported makefile as its author would have written it."""

import re
from itertools import pairwise

from auditor.checks.build.changes import Block
from auditor.model import Edit
from auditor.parsers.make import Makefile, Statement, commands
from auditor.regexes import lazy_regex
from auditor.rewrite.builds import above_comments, edited, removals

GAP = lazy_regex(r"(?:[ \t]|\\\n)+")
_ONCE = ("-L", "-I")


def drop_doubles(text: str, statement: Statement, block: Block) -> None:
    """Two of the toolkit's folders often become the same one of ROCm's."""
    edits = block.edits
    doubles = []
    for words in commands(statement.words):
        seen = set()
        for word in (each for each in words if each.text.startswith(_ONCE) and "," not in each.text):
            own = [edit for edit in edits if word.start <= edit.start and edit.end <= word.end]
            new = edited(text, word.start, word.end, own).replace('"', "")
            if own and new in seen:
                doubles.append((word.start, word.end))
            seen.add(new)
    if doubles:
        kept = [edit for edit in edits if not any(start <= edit.start and edit.end <= end for start, end in doubles)]
        merged = sorted([*kept, *removals(text, doubles, GAP, statement.start + 1)], key=lambda e: (e.start, e.end))
        if all(first.end <= second.start for first, second in pairwise(merged)):
            _give(block, merged)


def drop_repeats(text: str, blocks: dict[Statement, Block]) -> None:
    """An addition to a variable goes where it has become the same as the one on the line before."""
    last, end = "", -1
    for statement, block in blocks.items():
        line = " ".join(edited(text, block.start, block.end, block.edits).split())
        block.removed |= statement.operator == "+=" and bool(block.edits) and (line, block.start) == (last, end)
        last, end = line, block.end


def align_backslashes(text: str, block: Block) -> None:
    old = [line for line in text[block.start : block.end].split("\n") if line.endswith("\\")]
    columns = {len(line.expandtabs()) for line in old}
    if len(old) < 2 or len(columns) > 1 or not any(line.endswith(("  \\", "\t\\")) for line in old):
        return
    column = columns.pop()
    lines = edited(text, block.start, block.end, block.edits).split("\n")
    for at, line in enumerate(lines):
        if line.endswith((" \\", "\t\\")) and len(line.expandtabs()) != column:
            code = line[:-1].rstrip()
            lines[at] = code + " " * max(1, column - 1 - len(code.expandtabs())) + "\\"
    _give(block, [Edit(block.start, block.end, "\n".join(lines))])


def merge_conditionals(file: Makefile, blocks: dict[Statement, Block]) -> None:
    """A conditional goes where the edits leave the same in each branch, which may be nothing."""
    marks: dict[Statement, list[int]] = {}
    for at, statement in enumerate(file.statements):
        if statement.role == "if":
            marks[statement] = [at]
        elif statement.role in ("else", "endif") and statement.owner:
            marks[statement.owner].append(at)
            if statement.role == "endif":
                _merge(file, marks[statement.owner], blocks)


def _merge(file: Makefile, marks: list[int], blocks: dict[Statement, Block]) -> None:
    statements = file.statements
    opener, closer = statements[marks[0]], statements[marks[-1]]
    inside = [each for each, block in blocks.items() if opener.start <= block.start < closer.end] if blocks else []
    if not any(blocks[each].edits for each in inside) or not all(
        change.edits for each in inside for change in blocks[each].changes
    ):
        return
    edits = sorted((edit for each in inside for edit in blocks[each].edits), key=lambda edit: (edit.start, edit.end))
    spans = [(statements[first].end, statements[second].start) for first, second in pairwise(marks)]
    bodies = [edited(file.text, a, b, (edit for edit in edits if a <= edit.start < b)) for a, b in spans]
    last = statements[marks[-2]]
    is_complete = last.role == "else" and not last.words
    codes = {_code(body) for body in (*bodies, *([] if is_complete else [""]))}
    if len(codes) == 1:
        changes = [change for each in inside for change in blocks.pop(each).changes]
        start = above_comments(file.text, opener.start) if codes == {()} else opener.start
        start = start if file.text.startswith("\n", closer.end) else opener.start  # a heading may speak of more
        blocks[opener] = block = Block(start, closer.end, changes, removed=codes == {()})
        _give(block, [Edit(opener.start, closer.end, re.sub(r"(?m)^ +", "", bodies[0]))])


def _code(body: str) -> tuple[str, ...]:
    lines = (" ".join(line.split()) for line in body.split("\n"))
    return tuple(line for line in lines if line and not line.startswith("#"))


def _give(block: Block, edits: list[Edit]) -> None:
    block.changes = [change._replace(edits=edits) if change.edits else change for change in block.changes]
