"""Takes an `asm` statement's operands out of the source, and puts its translation in."""

from collections.abc import Sequence
from functools import partial

from auditor.analysis.cpp.carriers import is_among
from auditor.analysis.cpp.scopes import Scopes
from auditor.engine.cpp import CppContext
from auditor.model import Edit
from auditor.parsers.cpp.asm import KEYWORDS, Asm
from auditor.parsers.cpp.brackets import Range
from auditor.regexes import lazy_regex
from auditor.rewrite.ptx.registers import Untranslatable
from auditor.rewrite.ptx.statement import Argument

_ON_AMD = "#ifdef HIPAUDIT_AMD"  # defined by our headers
_WIDTH = 120
_KEPT = lazy_regex("\1(\\d+)\1")
_WORD = lazy_regex(r"\w+")
_VOLATILE = lazy_regex(r" (\w*volatile\w*)")
_INNERMOST = lazy_regex(r"\([^()]*\)|\[[^\[\]]*\]|(?<=_cast)<[^<>]*>")
_POSTFIX = lazy_regex(r"(?:[\w.]|->|::)*")
_MAX_NESTING = 8
_CHANGES = lazy_regex(r"\+\+|--|(?<![=!<>])=(?!=)|<<=|>>=")
_CALL = lazy_regex(r"\w\s*\(|>\s*\(")
_CAST = lazy_regex(r"\b\w+_cast\s*<[^<>()]*>|\bsizeof\b")


def arguments_of(cpp: CppContext, asm: Asm) -> list[Argument]:
    in_macro = cpp.file.directive_at(asm.start) is not None
    arguments = []
    for index, (constraint, place) in enumerate(asm.operands):
        code = " ".join(cpp.file.code[place.start : place.end].replace("\\\n", " ").split())
        words = tuple(_WORD.findall(code))
        # Text that other checks may edit, or that holds literals, stays where it is.
        stays = "'" in code or '"' in code or any(_is_ported(cpp, word, in_macro) for word in words)
        text = f"\1{index}\1" if stays else code
        text = text if _is_postfix(code) and (not in_macro or code[:1].isdigit()) else f"({text})"
        arguments.append(Argument(constraint, text, partial(_is_repeatable, cpp, asm, constraint, code), words))
    return arguments


def _is_repeatable(cpp: CppContext, asm: Asm, constraint: str, code: str) -> bool:
    if constraint == "n" or (code[:1].isdigit() and code.isalnum()):
        return True
    if _CHANGES.search(code) or _CALL.search(_CAST.sub(" + ", code)):
        return False
    # A macro's argument or body may hold anything, and each read of a volatile variable counts.
    in_macro = cpp.file.directive_at(asm.start) is not None
    return not in_macro and not any(_hides_effects(cpp, word, asm.start) for word in _WORD.findall(code))


def _hides_effects(cpp: CppContext, word: str, at: int) -> bool:
    bodies = (file.body_of(macro) for file, macro in cpp.graph.definitions(cpp.source, word))
    if not all(body.strip("()")[:1].isdigit() and body.strip("()").isalnum() for body in bodies):
        return True
    if not word.isidentifier():
        return False
    scopes, volatiles = cpp.fact(Scopes), cpp.fact(_volatiles)
    scope = scopes.around(at)
    if not (scope and is_among(volatiles, *scope)) and not any(
        "volatile" in each.type for _, each in scopes.outer(word)
    ):
        return False  # which spares parsing the function
    return any("volatile" in each.type for _, each in scopes.declarations(word, at))


def _volatiles(cpp: CppContext) -> list[int]:
    """Where the word stands other than after `asm`."""
    file = cpp.file
    return [at for at, _ in file.find(_VOLATILE.findall(file.vocabulary)) if file.before(at) not in KEYWORDS]


def edits_for(cpp: CppContext, asm: Asm, statements: Sequence[str]) -> list[Edit]:
    text = cpp.file.text
    line_start = text.rfind("\n", max(asm.start - _WIDTH, 0), asm.start) + 1
    before = text[line_start : asm.start] if asm.start - line_start <= _WIDTH else "?"
    indent = before[: len(before) - len(before.lstrip())]
    in_macro = cpp.file.directive_at(asm.start) is not None
    pieces = _KEPT.split(_one_statement(statements, indent, " \\\n" if in_macro else "\n"))
    kept = [asm.operands[int(index)].expression for index in pieces[1::2]]
    if kept != sorted(set(kept)):
        raise Untranslatable("its operands need porting themselves; name them in variables first")
    alone = before == indent and not in_macro and text[asm.end : asm.end + 2] == ";\n"
    if cpp.naming == "dual" and alone and not kept and statements != ["return"]:
        # The NVIDIA build keeps the very instructions that it had.
        return [
            Edit(line_start, line_start, f"{_ON_AMD}\n{indent}{pieces[0]};\n#else\n"),
            Edit(asm.end + 1, asm.end + 1, "\n#endif"),
        ]
    bounds = [Range(asm.start, asm.start), *kept, Range(asm.end, asm.end)]
    return [Edit(bounds[index].end, bounds[index + 1].start, piece) for index, piece in enumerate(pieces[::2])]


def is_kept_for_nvidia(cpp: CppContext, asm: Asm) -> bool:
    branch = cpp.file.branch_at(asm.start)
    first = branch.conditional.branches[0] if branch else None
    return first is not None and first is not branch and cpp.file.code.startswith(_ON_AMD, first.directive.start)


def _one_statement(statements: Sequence[str], indent: str, line_end: str) -> str:
    if len(statements) == 1 and not statements[0].endswith("}"):
        return statements[0]
    inner = indent + ("\t" if "\t" in indent else "  ")
    lines = "".join(f"{inner}{each}{'' if each.endswith('}') else ';'}{line_end}" for each in statements)
    return f"do {{{line_end}{lines}{indent}}} while (0)"


def _is_ported(cpp: CppContext, word: str, in_macro: bool) -> bool:
    entry, shim = cpp.index.api.get(word), cpp.index.shims.get(word)
    if shim and shim.when and not in_macro and all(each.side == "host" for each in shim.when):
        return False
    return shim is not None or word == "cooperative_groups" or (entry is not None and entry.status != "same")


def _is_postfix(code: str) -> bool:
    """Whether it needs no parentheses as an operand of any operator."""
    for _ in range(_MAX_NESTING):
        if code.startswith("(") or _POSTFIX.fullmatch(code):
            break
        code = _INNERMOST.sub("", code)
    return bool(_POSTFIX.fullmatch(code))
