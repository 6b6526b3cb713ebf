"""CUDA names that a macro pastes together, such as `cuda##call`, and CUDA's version macros used as values."""

import re
from collections.abc import Callable
from functools import cache

from auditor.analysis.cpp.index import CppIndex
from auditor.analysis.cpp.macro_lists import Listed, listed_arguments
from auditor.analysis.project import Project
from auditor.checks.cpp.api.legacy import report_if_legacy
from auditor.checks.cpp.api.names import report_name
from auditor.checks.cpp.api.reminders import report_differing
from auditor.engine.context import Details
from auditor.engine.cpp import CppContext, cpp_check
from auditor.kept import kept
from auditor.model import Edit
from auditor.parsers.cpp.brackets import Range
from auditor.parsers.cpp.directives import Macro, parse_macro
from auditor.parsers.cpp.file import CppFile
from auditor.regexes import lazy_regex
from auditor.rewrite.spelling import is_mapped_already
from auditor.sources import Source

_PASTE = lazy_regex(r"(?<![\w#])(?<!## )((?:cu|CU|nv|NV)\w*)[ \t]*##[ \t]*(\w+)\b(?![ \t]*##)")
_CHAIN = lazy_regex(r"(?<![\w#])(?<!## )(?:cu|CU|nv|NV)\w*(?:[ \t]*##[ \t]*\w+){2,}")
_FIRST = lazy_regex(r"\w+(?=\s*\()")
_MAX_PARTS = 6
_PREFIXES = {"cuda": "hip", "CUDA": "HIP", "cu": "hip", "CU": "HIP", "nv": "hip", "NV": "HIP"}


@cpp_check()
def check_pasted_names(cpp: CppContext) -> None:
    if not cpp.is_renamed_by_us:
        return
    headers = map(cpp.project.tree.consult, cpp.graph.of_headers(cpp.source, cpp.project.fact(_pasting_headers)))
    for source in (cpp.source, *headers):
        if source and source.parsed(_pastes):
            file = source.parsed(CppFile)
            for macro in (macro for macros in file.macros.values() for macro in macros if macro.parameters):
                for paste in _PASTE.finditer(file.code, macro.body, macro.end):
                    if paste[2] in (macro.parameters or ()) and _starts_a_name(cpp.index, paste[1]):
                        _check_macro(cpp, file, macro, paste)


@cpp_check()
def check_chained_pastes(cpp: CppContext) -> None:
    """Such as `cublas##T##gemm`, which `_PASTE` leaves."""
    if cpp.naming == "own" or not cpp.source.holds("##"):
        return
    for macro in (macro for macros in cpp.file.macros.values() for macro in macros if macro.parameters):
        for chain in _CHAIN.finditer(cpp.file.code, macro.body, macro.end):
            parts = re.findall(r"\w+", chain[0])
            pattern = re.compile(
                "".join(r"\w*" if part in (macro.parameters or ()) else part for part in parts[:_MAX_PARTS])
            )
            if any(entry.status != "same" and pattern.fullmatch(name) for name, entry in cpp.index.api.items()):
                message = f"{macro.name} pastes CUDA's names from several parts."
                cpp.report("pasted-name", *chain.span(), message, subject=macro.name, confidence="medium")


def _is_macro_parameter(cpp: CppContext, use: Range) -> bool:
    directive = cpp.file.directive_at(use.start)
    macro = parse_macro(cpp.file.code, directive) if directive and directive.keyword == "define" else None
    return macro is not None and cpp.text(*use) in (macro.parameters or ())


def _check_macro(cpp: CppContext, file: CppFile, macro: Macro, paste: re.Match[str]) -> None:
    prefix, position = paste[1], (macro.parameters or ()).index(paste[2])
    short = next(short for short in _PREFIXES if prefix.startswith(short))
    hip_prefix = _PREFIXES[short] + prefix[len(short) :]
    calls = (call for _, call in cpp.file.calls([macro.name]) if position < len(call.arguments))
    uses = [call.arguments[position] for call in calls if file is not cpp.file or call.start != macro.start]
    # Only an argument's first token is pasted, as in CALL(Malloc(&p, n)).
    uses = [Range(*first.span()) if (first := _FIRST.match(cpp.file.code, *use)) else use for use in uses]
    entries = [(use, cpp.index.api.get(prefix + cpp.text(*use))) for use in uses]
    handed_on = [use for use, entry in entries if not entry and _is_macro_parameter(cpp, use)]
    for use in handed_on if cpp.naming == "dual" or not any(entry for _, entry in entries) else ():
        message = f"{macro.name} pastes {prefix} to another macro's argument, so the name cannot be checked."
        cpp.report("pasted-name", *use, message, subject=macro.name, confidence="medium")
    # A header that does not use its macro is edited whatever its includers paste.
    is_edited_there = file is not cpp.file and len(file.offsets(macro.name)) == 1
    listed = listed_arguments(cpp, file, macro, position)
    is_listed = any(prefix + word in cpp.index.api for _, word in listed if word)
    is_ours = not is_listed and not any(entry for _, entry in entries) and not is_edited_there
    done = [_check_listed(cpp, macro, each, prefix, hip_prefix) for each in listed if not (is_ours and each.word)]
    if is_ours and (uses or listed):
        return  # it builds names of the project's own, or a person must tell
    for use, entry in entries:
        name = prefix + cpp.text(*use)
        if report_if_legacy(cpp, name, use, macro.name):
            continue
        if entry is None:
            if cpp.naming == "rename" and cpp.file.directive_at(use.start) is None:
                message = (
                    f"{macro.name} pastes {name} here, which is no CUDA name, but is changed to paste {hip_prefix}."
                )
                cpp.report("pasted-name", *use, message, subject=macro.name)
        elif cpp.naming == "dual":
            if not is_mapped_already(cpp, name):
                report_name(cpp, name, entry, [use])
        elif entry.status != "mapped" or entry.hip != hip_prefix + cpp.text(*use):
            report_name(cpp, name, entry, [use], strip=hip_prefix)
    if file is cpp.file and cpp.naming == "rename" and all(done):
        fix = Details(edits=[Edit(*paste.span(1), hip_prefix)], advice=f"Paste {hip_prefix}.", subject=macro.name)
        cpp.report("pasted-name", *paste.span(), f"{macro.name} pastes names that start with {prefix}.", **fix)


def _check_listed(cpp: CppContext, macro: Macro, listed: Listed, prefix: str, hip_prefix: str) -> bool:
    """Whether the port can go on without a person. A list has other readers, so it is never edited."""
    site, word = listed
    name = prefix + (word or "")
    entry = cpp.index.api.get(name)
    if word is None:
        message = f"{macro.name} pastes {prefix} to arguments that could not be followed from here."
    elif report_if_legacy(cpp, name, site, macro.name):
        return True
    elif cpp.naming == "dual":
        if entry and not is_mapped_already(cpp, name):
            report_name(cpp, name, entry, [site])
        return True
    elif (
        entry and entry.status == "mapped" and entry.hip == hip_prefix + word and not cpp.index.is_too_new(entry.since)
    ):
        report_differing(cpp, name, *site)
        return True
    else:
        message = f"{macro.name} pastes {name} from a list, and {hip_prefix}{word} is not known as its counterpart."
    cpp.report("pasted-name", *site, message, subject=macro.name, confidence="medium")
    return False


@kept
def _starts_a_name(index: CppIndex, prefix: str) -> bool:
    return any(name.startswith(prefix) and entry.status == "mapped" for name, entry in index.api.items())


def _pastes(source: Source) -> bool:
    text = source.text
    at = text.find("##") if source.holds("##") else -1
    while at >= 0:
        if _PASTE.search(text, max(at - 60, 0), at + 80):
            return True
        at = text.find("##", at + 2)
    return False


def _pasting_headers(project: Project) -> Callable[[list[str]], list[str]]:
    @cache
    def pastes(path: str) -> bool:
        source = project.tree.consult(path)
        return source is not None and source.parsed(_pastes)

    return lambda paths: list(filter(pastes, paths))
