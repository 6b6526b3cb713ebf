"""Finds inline assembly. Few files have any, so what judges it is imported only then."""

from auditor.engine.cpp import CppContext, cpp_check
from auditor.parsers.cpp.asm import KEYWORDS, find_asm, keyword_macros
from auditor.regexes import lazy_regex

_LIKE_PTX = lazy_regex(r';(?:\\[nt]|[ }])*"')  # the end of an instruction, and of a literal


@cpp_check(KEYWORDS, "__device__", "__global__")
def check_ptx(cpp: CppContext) -> None:
    forwarders = set(keyword_macros(cpp.file))
    for asm in find_asm(cpp.file, _keywords(cpp)):
        if (macro := cpp.file.macro_at(asm.start)) and macro.name in forwarders:
            continue  # judged where it is used
        from auditor.checks.ptx import judge

        judge(cpp, asm)


def _keywords(cpp: CppContext) -> frozenset[str]:
    """With the project's macros for it, where the file has something that reads like PTX."""
    if cpp.file.names.isdisjoint(("__device__", "__global__")) or not _LIKE_PTX.search(cpp.file.text):
        return KEYWORDS
    return KEYWORDS.union(*map(keyword_macros, cpp.graph.near(cpp.source, "asm")))
