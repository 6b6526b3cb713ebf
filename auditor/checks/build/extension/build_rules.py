"""Puts nvcc's flags behind `torch.version.hip`, leaving what a CUDA build gets exactly as it was."""

from __future__ import annotations

import textwrap
from collections.abc import Iterator
from typing import TYPE_CHECKING

from auditor.analysis.build.flag_lists import HOLE, NVCC_KEYWORD, FlagLists, Phrase
from auditor.catalog.tables.build import PYTORCH_FLAGS
from auditor.checks.build.extension.placing import ON_ROCM, indent_at, step_of, torch_import
from auditor.checks.build.flags import COMMA_ADVICE, MANUAL, RELOCATABLE, Flags, Swap, comma_message
from auditor.engine.context import Context
from auditor.engine.registry import check
from auditor.model import Edit
from auditor.parsers.python import PythonFile, elements, span
from auditor.regexes import lazy_regex

if TYPE_CHECKING:
    from tree_sitter import Node

_BY_HAND = f"Give this flag only where {ON_ROCM} is None."
_WORD = lazy_regex(r"\w+")
_COMMAS = lazy_regex(r"""["'],["']\.join|["'][\w=/.-]+,[A-Za-z_/.][\w=/.,-]*["']""")


@check("python")
def check_extension_flags(ctx: Context) -> None:
    text = ctx.source.text
    if "cpp_extension" not in text and NVCC_KEYWORD not in text:
        return
    file = ctx.source.parsed(PythonFile)
    builds = "cpp_extension" in text and not file.words.isdisjoint(("CUDAExtension", "load", "load_inline"))
    if not builds and NVCC_KEYWORD not in file.words:
        return
    _check_macros(ctx, file)
    made: list[Edit] = []
    for phrase in FlagLists(file).phrases():
        if not (builds or phrase.to_nvcc):
            continue
        if any(edit.start <= phrase.node.start_byte < edit.end for edit in made):
            continue  # it is part of a flag that is already behind the test
        swaps = sorted(_swaps(ctx, phrase))
        imports = torch_import(file, phrase.node) if swaps else None
        for run in _runs(phrase, [swap for swap in swaps if swap.words is not None]):
            edits = None if imports is None else _edits(file, phrase, run)
            made += edits or ()
            for swap in run:
                _report(ctx, phrase, swap, [*(imports or ()), *edits] if edits else [])
        for swap in swaps:
            if swap.words is None:
                _report(ctx, phrase, swap, [])


def _swaps(ctx: Context, phrase: Phrase) -> Iterator[Swap]:
    for swap in ctx.project.fact(Flags).swaps(phrase.words, to_nvcc=phrase.to_nvcc):
        if swap.kind == "architecture":
            yield swap._replace(advice=f"{_BY_HAND} PyTorch takes AMD's GPUs from PYTORCH_ROCM_ARCH.")
        elif RELOCATABLE in (swap.words or ()):
            message = "PyTorch does not link relocatable device code on ROCm."
            advice = "On ROCm, build the files that call each other's device code as one, without this flag."
            yield swap._replace(words=None, rule=MANUAL, message=message, advice=advice)
        elif any(HOLE in word for word in swap.words or ()):
            yield swap._replace(words=None, advice=_BY_HAND)
        else:
            yield swap
    for index, given in ctx.project.fact(Flags).lists(phrase.words) if phrase.to_nvcc else ():
        is_open = HOLE in given.value and given.name == given.flag.shared and "," not in given.value
        item = phrase.items[0 if phrase.form == "split" else index + given.length - 1]
        if is_open and _may_hold_commas(ctx.source.parsed(PythonFile), item):
            yield Swap(index, given.length, None, MANUAL, given.name, comma_message(given.name), COMMA_ADVICE)
    for index, word in enumerate(phrase.words):
        if (flag := ctx.catalog[PYTORCH_FLAGS].get(word)) and flag.hip not in ctx.source.text:
            yield Swap(index, 1, [flag.hip], "build-flag", word, f"On ROCm, {word} is spelled {flag.hip}.")


def _check_macros(ctx: Context, file: PythonFile) -> None:
    """setuptools writes each as `-Dname=value`, for both compilers."""
    for call in file.calls("CUDAExtension"):
        for item in elements(file, given) if (given := call.keywords.get("define_macros")) else ():
            if _may_hold_commas(file, item):
                ctx.report(MANUAL, *span(item), comma_message("-D"), subject="-D", advice=COMMA_ADVICE)


def _may_hold_commas(file: PythonFile, item: Node) -> bool:
    """By its own text, and that of the values of the names in it."""
    names = (file.node_at(*word.span()) for word in _WORD.finditer(file.text, *span(item)))
    values = (value for name in names if name and name.type == "identifier" for value in file.values(name))
    return any(_COMMAS.search(file.text_of(each)) for each in (item, *values))


def _report(ctx: Context, phrase: Phrase, swap: Swap, edits: list[Edit]) -> None:
    start, end = span(phrase.items[0 if phrase.form == "split" else swap.first])
    message = swap.message.replace(HOLE, "...")
    ctx.report(swap.rule, start, end, message, subject=swap.subject, advice=swap.advice or _BY_HAND, edits=edits)


def _runs(phrase: Phrase, swaps: list[Swap]) -> list[list[Swap]]:
    """Neighbours share one test."""
    runs: list[list[Swap]] = []
    for swap in swaps:
        if runs and (phrase.form == "split" or runs[-1][-1].first + runs[-1][-1].length == swap.first):
            runs[-1].append(swap)
        else:
            runs.append([swap])
    return runs


def _edits(file: PythonFile, phrase: Phrase, run: list[Swap]) -> list[Edit] | None:
    quote = "'" if file.text_of(phrase.items[0]).endswith("'") else '"'
    if phrase.form == "split":
        words = [[word] for word in phrase.words]
        for swap in run:
            words[swap.first : swap.first + swap.length] = [swap.words or [], *[[]] * (swap.length - 1)]
        kept = " ".join(word for each in words for word in each)
        return None if HOLE in kept else _choice(file, phrase.node, _literal(kept, quote))
    literals = [_literal(word.removeprefix(phrase.prefix), quote) for swap in run for word in swap.words or ()]
    hip = f"[{', '.join(literals)}]"
    items = phrase.items[run[0].first : run[-1].first + run[-1].length]
    if phrase.form == "appends":
        return _guarded_statements(file, items, hip if literals else "")
    if len(items) == len(phrase.items):
        as_tuple = f"({hip[1:-1]}{',' * (len(literals) == 1)})"
        return _choice(file, phrase.node, as_tuple if phrase.node.type == "tuple" else hip)
    start, end = items[0].start_byte, items[-1].end_byte
    old, indent = file.text[start:end], indent_at(file, start)
    if "\n" in old and indent is not None and not any("\n" in file.text_of(item) for item in items):
        old = "\n" + textwrap.indent(f"{indent}{old},", step_of(indent)) + f"\n{indent}"
    return [Edit(start, end, f"*({hip} if {ON_ROCM} else [{old}])")]


def _choice(file: PythonFile, node: Node, hip: str) -> list[Edit]:
    outer = file.parent(node)
    bare = ("assignment", "augmented_assignment", "keyword_argument", "pair", "argument_list", "return_statement")
    opening, closing = ("", "") if outer and outer.type in bare else "()"
    start, end = span(node)
    return [Edit(start, start, f"{opening}{hip} if {ON_ROCM} else "), Edit(end, end, closing)]


def _guarded_statements(file: PythonFile, items: list[Node], hip: str) -> list[Edit] | None:
    first, last = (file.enclosing(item, "expression_statement") for item in (items[0], items[-1]))
    if not first or not last or (indent := indent_at(file, first.start_byte)) is None:
        return None
    old = file.text[first.start_byte : last.end_byte]
    if '"""' in old or "'''" in old or file.text[last.end_byte : last.end_byte + 80].lstrip(" ").startswith(";"):
        return None
    step = step_of(indent)
    receiver = old.partition(".append")[0]
    head = f"if {ON_ROCM}:\n{indent}{step}{receiver}.extend({hip})\n{indent}else:" if hip else f"if not {ON_ROCM}:"
    return [Edit(first.start_byte, last.end_byte, f"{head}\n{textwrap.indent(indent + old, step)}")]


def _literal(text: str, quote: str) -> str:
    return repr(text) if quote in text or "\\" in text or not text.isprintable() else f"{quote}{text}{quote}"
