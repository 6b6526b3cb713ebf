"""Reads of `%smid`, before and after a port. On AMD the ids have gaps, and pass the number of multiprocessors."""

import re

from auditor.analysis.cpp.tables import family
from auditor.analysis.cpp.together import Together
from auditor.engine.cpp import CppContext, cpp_check
from auditor.parsers.cpp.asm import KEYWORDS, find_asm
from auditor.parsers.cpp.brackets import Range
from auditor.regexes import lazy_regex

_PORTED = lazy_regex(r"\bhipaudit::ptx::smid\b")
_BOUND = lazy_regex(r"(?:%|::)nsmid\b")
_RECEIVER = lazy_regex(r'"=r"\s*\(\s*(\w+)|(\w+)\s*=\s*hipaudit::ptx::smid')


@cpp_check(KEYWORDS, "smid")
def check_sm_ids(cpp: CppContext) -> None:
    file = cpp.file
    if "smid" not in file.text:
        return
    from auditor.rewrite.ptx.placement import is_kept_for_nvidia
    from auditor.rewrite.ptx.variants import variants_of

    reads = [Range(*each.span()) for each in _PORTED.finditer(file.code)]
    for asm in find_asm(file):
        operands = (
            operand for each in variants_of(cpp, asm) for step in each.instructions for operand in step.operands
        )
        if any(operand.endswith("%smid") for operand in operands) and not is_kept_for_nvidia(cpp, asm):
            reads.append(Range(asm.start, asm.end))
    beside = cpp.project.fact(Together).beside(cpp.source, "nsmid") if reads else []
    if any(_BOUND.search(each.text) for each in beside):
        return
    for read in reads:
        message = "On AMD this id has gaps, and can be far above the number of multiprocessors."
        if _may_be_an_index(cpp, read):
            cpp.report("sm-id-range", *read, message)
        else:
            cpp.report("sm-id-range", *read, message, severity="note", advice="Nothing, where it is only a label.")


def _may_be_an_index(cpp: CppContext, read: Range) -> bool:
    """The program counts multiprocessors, or the id's variable or function stands in a subscript or an offset."""
    file, together = cpp.file, cpp.project.fact(Together)
    if any(name in each.names for name in family(cpp, "sm-counts") for each in together.beside(cpp.source, name)):
        return True
    holder = file.macro_at(read.start) or file.function_at(read.start)
    receiver = _RECEIVER.search(file.text, file.statement_start(read.start), read.end)
    for name in filter(None, [holder.name if holder else "", *(receiver.groups() if receiver else ())]):
        as_index = re.compile(rf"(?:\[[^\];]{{0,80}}|\+\s*)\b(?:{re.escape(name)}|(?i:sm_?id))\b")
        if any(as_index.search(each.code) for each in together.beside(cpp.source, name)):
            return True
    return False
