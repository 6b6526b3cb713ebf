"""What the tokens beside a value say of its use. Checks ask this first, since it spares the parse of a function."""

from auditor.parsers.cpp.brackets import Range, closing, opening_of, owner_of, template_end, token_before
from auditor.parsers.cpp.file import CppFile
from auditor.regexes import lazy_regex

OPERATOR_WORD = lazy_regex(r"not|compl|(?:bit)?(?:and|or)|xor|\w+_eq")

_REACH = 600  # characters from a call's bracket to an argument
_ASSIGNMENT = lazy_regex(r"[\s\\]*=(?!=)")
_BREAK = lazy_regex(r"[{;]|\n[ \t]*#")
_KEYWORD = lazy_regex(
    r"if|constexpr|for|while|switch|else|do|case|(?:co_)?return|co_yield|co_await|throw|sizeof|decltype|new|delete"
    rf"|{OPERATOR_WORD.pattern}|_?[sS]tatic_assert"
)


def operand_at(file: CppFile, at: int, name: str) -> Range:
    """A name with its owners and subscripts: `a.b[i]` for `b`."""
    code, end = file.code, at + len(name)
    while code.startswith("[", end) and (close := closing(code, end)):
        end = close + 1
    owner = owner_of(code, at) if code.endswith((".", "->"), 0, at) else None
    return Range(owner.start if owner else at, end)


def neighbours(file: CppFile, place: Range) -> tuple[str, str]:
    """The tokens before and after. Each is "#" where a directive hides it."""
    start, end = token_before(file.code, place.start)
    is_hidden = "\n" in file.code[end : place.start] and file.directive_at(start) != file.directive_at(place.start)
    return "#" if is_hidden else file.code[start:end], file.after(place.end)


def is_assigned(file: CppFile, place: Range) -> bool:
    return bool(_ASSIGNMENT.match(file.code, place.end))


def callee_at(file: CppFile, place: Range) -> Range | None:
    """The bare name before the brackets that hold this as one whole argument; None where that is not plain.

    It is a free function's, a kernel's or a macro's, or that of a variable which is being made.
    """
    code = file.code
    if file.after(place.end) not in (",", ")") or neighbours(file, place)[0] not in ("(", ","):
        return None
    floor = max(place.start - _REACH, 0)
    opening = opening_of(code[floor : place.start] + ")", place.start - floor)
    if opening is None or _BREAK.search(code, floor + opening, place.start):
        return None
    name = token_before(code, floor + opening)
    while code.startswith(">", name.start):  # a template's arguments, or a launch's
        angle = opening_of(code, name.start)
        if angle is None or template_end(code, angle) != name.start:
            return None
        name = token_before(code, angle)
    word, start = code[name.start : name.end], name.start
    if not word.isidentifier() or _KEYWORD.fullmatch(word) or _BREAK.search(code, start, floor + opening):
        return None
    while (previous := file.before(start)) == "::":
        start = token_before(code, code.rfind("::", 0, start)).start
        if not code[start].isidentifier():
            return None
    is_in_sight = previous not in (".", "->", "define") and file.directive_at(start) == file.directive_at(place.start)
    return name if is_in_sight else None


def callee_taking(file: CppFile, place: Range) -> str:
    """The text of `callee_at`, or nothing."""
    name = callee_at(file, place)
    return file.code[name.start : name.end] if name else ""
