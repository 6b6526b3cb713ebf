"""What the tokens beside a name say of whether it is declared there. That spares the parse for most uses."""

from auditor.parsers.cpp.file import CppFile
from auditor.regexes import lazy_regex

_DECLARING_STATEMENT = lazy_regex(r"\b(?:for|if|switch)\b")
_FOLLOWERS = frozenset(["", "__attribute__", "final", *"=;,)[](){}>:<"])
_BEFORE_A_USE = frozenset(["return", "else", "case", "do", "goto", "throw", "new", "delete", "sizeof", "and", "or"])
_BEFORE_AN_OPERAND = frozenset("=+-/%|^!?<")
_BEFORE_BINDINGS = ("auto", "&", "const", "volatile")


def may_declare(file: CppFile, at: int, name: str) -> bool:
    if (previous := file.before(at)) == "(":
        return False
    following = file.after(at + len(name))
    if following not in _FOLLOWERS and following != "#" and not file.directive_at(at):
        return False
    if previous == "::":
        return (function := file.function_at(at)) is not None and function.name_start == at
    if following == "(" and previous in "{}[":
        return previous == "}" and file.function_at(at) is None
    if previous == ",":
        return _may_follow_a_declarator(file, at, following)
    if previous in ("*", "&", "["):
        return _may_follow_a_sign(file, at, previous, following)
    if previous == "{":
        return "enum" in file.names
    is_word = previous[:1].isalnum() or previous[:1] == "_"
    if previous in ("}", ">") or (is_word and previous not in _BEFORE_A_USE):
        return not _last_code(file, at).endswith(";") or file.directive_at(at) is not None  # a directive's last word
    return _last_code(file, at).endswith((",", "{"))


def _may_follow_a_declarator(file: CppFile, at: int, following: str) -> bool:
    """After a comma. Within brackets it is an argument, unless a loop or a capture declares it."""
    if following in ("<", ">", ")"):
        return False
    head = file.plain[file.statement_start(at) : at]
    if head.count("(") <= head.count(")") or head.startswith(("for", "if")):
        return True
    return "[" in head and (head.count("[") != head.count("]") or bool(_DECLARING_STATEMENT.search(head)))


def _may_follow_a_sign(file: CppFile, at: int, sign: str, following: str) -> bool:
    """Only after a type, a comma or as in `int (*rows)[3]`; or as a binding or a capture."""
    earlier = file.before(file.code.rindex(sign, 0, at))
    if sign == "[":
        return following in ("=", "{") or earlier in _BEFORE_BINDINGS
    if earlier == ",":
        return _may_follow_a_declarator(file, at, following)
    return following in (")", "[", "(") if earlier == "(" else earlier not in _BEFORE_AN_OPERAND


def _last_code(file: CppFile, at: int) -> str:
    """What ends with the token before this place, where directives are passed over."""
    return file.plain[max(at - 200, 0) : at].rstrip(" \t\n\1\2\3")
