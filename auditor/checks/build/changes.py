"""From what must change in each statement of a build file to findings, in either style.

A check works out the HIP version of a statement once. The rename style puts it in the statement's place; the dual
style puts it beside the statement, which stays as it is, behind `USE_HIP`.
"""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field
from typing import NamedTuple

from auditor.checks.build.flags import About
from auditor.engine.context import Context, Details
from auditor.errors import Unreadable
from auditor.model import Edit, NewFile
from auditor.regexes import lazy_regex
from auditor.rewrite.builds import Syntax, switched

TRACING = "The sources use NVTX, which needs no library. ROCTx needs roctx64."
PYTORCH_MESSAGE = "This build's sources keep CUDA's names, which PyTorch renames only in its own extension builds."
PYTORCH_ADVICE = "On AMD, build with pip. Or pass the sources through torch.utils.hipify here, and compile them as HIP."
_MAX_CHANGES = 500
# Words that only a build with a HIP side of its own has. "chip" and "HIPS" are not among them.
MENTIONS_HIP = lazy_regex(
    r"hipcc|amdclang|amdhip64|--offload-arch|hip::|/rocm\b|(?<![A-Za-z])(?:HIP|ROCM|ROCm|HIPCC)(?![A-Za-z])"
    r"|find_package\( *hip"
)


class Change(NamedTuple):
    """One finding. With no edits it is left to a person."""

    rule: str
    start: int
    end: int
    subject: str
    message: str
    advice: str = ""
    edits: Sequence[Edit] = ()
    computed: bool = False  # it can be met when the build runs
    about: About | None = None  # for what comes from a flag
    removes: Sequence[tuple[str, str]] = ()  # as in `Details`


@dataclass
class Block:
    """Whole lines, with the last one's end, and what changes in them."""

    start: int
    end: int
    changes: list[Change]
    indent: str = ""
    removed: bool = False
    switchable: bool = True  # False where the edits hold for both vendors as they are
    needs: list[str] = field(default_factory=list)
    files: Sequence[NewFile] = ()

    def __post_init__(self) -> None:
        if len(self.changes) > _MAX_CHANGES:  # each of its findings carries all of its edits
            raise Unreadable(f"one statement needs more than {_MAX_CHANGES} changes")

    @property
    def edits(self) -> list[Edit]:
        if self.removed:
            return [Edit(self.start, self.end, "")]
        edits = dict.fromkeys(edit for change in self.changes for edit in change.edits)
        return sorted(edits, key=lambda edit: (edit.start, edit.end))


def report_blocks(ctx: Context, blocks: Sequence[Block], syntax: Syntax, preamble: Sequence[Edit] = ()) -> None:
    """Findings of one statement share its edits, so that it is ported whole or not at all."""
    dual = ctx.project.style == "dual"
    if not dual:
        _close_gaps(ctx.source.text, blocks)
    for group in _groups(blocks, merge=dual):
        edits = [edit for block in group for edit in block.edits]
        if dual and edits and group[0].switchable:
            edits = switched(ctx.source.text, group[0].start, group[-1].end, group[0].indent, edits, syntax)
        for block in group:
            for change in block.changes:
                details = Details(subject=change.subject, advice=change.advice, removes=change.removes)
                if change.edits:
                    details |= Details(edits=[*preamble, *edits], needs=block.needs, files=block.files)
                ctx.report(change.rule, change.start, change.end, change.message, **details)


def _close_gaps(text: str, blocks: Sequence[Block]) -> None:
    """A paragraph that goes takes its blank line with it."""
    start = end = -1
    for block in (each for each in blocks if each.removed):
        start, end = start if block.start == end else block.start, block.end
        block.end += text.endswith("\n\n", 0, start) and text.startswith("\n", end)


def _groups(blocks: Iterable[Block], *, merge: bool) -> list[list[Block]]:
    groups: list[list[Block]] = []
    for block in blocks:
        last = groups[-1][-1] if groups else None
        adjoins = last is not None and last.end == block.start and last.switchable and bool(last.edits)
        if merge and adjoins and block.switchable and block.edits:
            groups[-1].append(block)
        else:
            groups.append([block])
    return groups
