"""The one parser of declarations: tree-sitter, on just the statement, head or macro that holds a name."""

import re
from typing import TYPE_CHECKING, Literal, NamedTuple

from auditor.kept import kept
from auditor.parsers.cpp.brackets import Range, split_arguments, trimmed
from auditor.parsers.cpp.file import CppFile
from auditor.parsers.cpp.neighbours import may_declare
from auditor.parsers.cpp.pieces import ATTRIBUTE, BUILT_IN, Piece, piece_at, whole_function
from auditor.parsers.cpp.syntax import ancestry, role
from auditor.regexes import lazy_regex
from auditor.sources import Source

if TYPE_CHECKING:
    from tree_sitter import Node

Kind = Literal["variable", "parameter", "function", "alias", "type", "enumerator"]

_ELSE = lazy_regex(r"[\s\x01-\x03]*else\b")
_WORD = lazy_regex(r"\w+")
_MARK = re.compile(r"[\\\x01-\x03]")
_NO_SPECIFIER = re.compile(f"{ATTRIBUTE}|{_MARK.pattern}")
_TYPE_LIKE = lazy_regex(rf"\b(?:const|volatile|struct|{BUILT_IN}|\w+_t)\b")
_DECLARATORS = (
    *("pointer_declarator", "reference_declarator", "array_declarator", "parenthesized_declarator"),
    *("function_declarator", "init_declarator", "attributed_declarator", "variadic_declarator"),
    *("structured_binding_declarator", "qualified_identifier", "template_function"),
)
_HOLDERS: dict[str, Kind] = {
    **dict.fromkeys(("declaration", "field_declaration", "function_definition", "for_range_loop"), "variable"),
    **dict.fromkeys(("parameter_declaration", "optional_parameter_declaration"), "parameter"),
    "variadic_parameter_declaration": "parameter",
    "type_definition": "alias",
}
_TYPE_HOLDERS = ("struct_specifier", "class_specifier", "union_specifier", "enum_specifier")
_SCOPES = (
    *("compound_statement", "for_statement", "for_range_loop", "if_statement", "while_statement", "switch_statement"),
    *("lambda_expression", "function_definition", "template_declaration", "catch_clause", "field_declaration_list"),
)


class Declaration(NamedTuple):
    kind: Kind
    start: int  # of the name
    type: str  # as written, with its qualifiers and stars; for a function, that of its result
    bounds: tuple[Range, ...] = ()  # of an array
    value: Range | None = None  # after `=`, or within the brackets of `name(...)` and `name{...}`
    until: int = 0  # within a function or a macro: where it goes out of scope


def declaration_at(file: CppFile, at: int, name: str) -> Declaration | None:
    """None where the name here is only used."""
    return file.source.parsed(_Reader).at(at, name)


def declares_function(file: CppFile, at: int, name: str) -> bool:
    found = declaration_at(file, at, name) if file.after(at + len(name)) == "(" else None
    return found is not None and found.kind == "function"


def parameter_names(file: CppFile, parameters: Range) -> list[str]:
    parts = (
        file.plain[start:end].partition("=")[0].partition("[")[0]
        for start, end in split_arguments(file.plain, *parameters)
    )
    return [words[-1] if (words := re.findall(r"\w+", part)) else "" for part in parts]


@kept
def parameter_types(file: CppFile, at: int) -> list[str]:
    """Of the function whose name is declared here."""
    name = _WORD.match(file.code, at)
    call = file.call_at(at, name.end()) if name else None
    found = []
    for start, end in call.arguments if call else ():
        declared = (declaration_at(file, word.start(), word[0]) for word in _WORD.finditer(file.code, start, end))
        named = next(filter(None, declared), None)
        pack = "..." * ("..." in file.code[start:end])
        found.append(named.type + "*" * len(named.bounds) + pack if named else file.code[start:end])
    return found


class _Reader:
    def __init__(self, source: Source) -> None:
        self._file = source.parsed(CppFile)
        self._found: dict[int, Declaration | None] = {}

    def at(self, at: int, name: str) -> Declaration | None:
        if at not in self._found:
            self._found[at] = self._in_its_scope(at, name) if may_declare(self._file, at, name) else None
        return self._found[at]

    def _in_its_scope(self, at: int, name: str) -> Declaration | None:
        file = self._file
        found = self._read(piece, at, name) if (piece := piece_at(file, at)) else None
        if not piece or not found or not (function := file.function_at(at)):
            return found
        if at < function.name_start or (function.name_start < at < function.parameters.end and not piece.is_macro):
            return found._replace(until=function.end)  # a parameter, read without the body
        if piece.statement and found.until != piece.statement.within.end and _ELSE.match(file.plain, found.until):
            return self._read(whole_function(file, function), at, name)  # the statement goes on
        return found

    def _read(self, piece: Piece, at: int, name: str) -> Declaration | None:
        place = at - piece.shift, at + len(name) - piece.shift
        node = piece.root.named_descendant_for_byte_range(*place)
        if node is None or piece.range_of(node) != (at, at + len(name)) or (holder := node.parent) is None:
            return None
        if holder.type in ("enumerator", "alias_declaration") and role(node, holder, "name"):
            return self._named(piece, holder, at)
        if holder.type in _TYPE_HOLDERS and role(node, holder, "name") and holder.child_by_field_name("body"):
            return Declaration("type", at, name, until=_until(piece, holder))
        if holder.type.endswith("type_parameter_declaration") and not role(node, holder, "default_type"):
            return Declaration("type", at, "typename", until=_until(piece, holder))
        if holder.type == "lambda_capture_initializer" and role(node, holder, "left"):
            return Declaration("variable", at, "auto", until=_until(piece, holder))
        return self._declarator(piece, node, at)

    def _named(self, piece: Piece, holder: "Node", at: int) -> Declaration:
        part = holder.child_by_field_name("value") or holder.child_by_field_name("type")
        place = piece.range_of(part) if part else None
        if holder.type == "enumerator":
            return Declaration("enumerator", at, "const int", (), place, _until(piece, holder))
        return Declaration("alias", at, self._file.code[slice(*place)] if place else "", until=_until(piece, holder))

    def _declarator(self, piece: Piece, name: "Node", at: int) -> Declaration | None:
        """Climbs from a name to the declaration that it is the declarator of."""
        stars, bounds, value, called = "", [], None, None
        for node, parent in ancestry(name):
            if parent.type not in _DECLARATORS:
                break
            inner = parent.child_by_field_name("declarator") or parent.child_by_field_name("name")
            if inner is not None and inner != node:
                return None
            if parent.type == "array_declarator":
                size = parent.child_by_field_name("size")
                bounds.append(piece.range_of(size) if size else Range(*[piece.range_of(parent).end - 1] * 2))
            elif parent.type == "function_declarator" and not stars:
                called = parent.child_by_field_name("parameters")
            elif parent.type == "init_declarator":
                value = parent.child_by_field_name("value")
            elif parent.type in ("pointer_declarator", "reference_declarator"):
                stars += "*" if parent.type == "pointer_declarator" else "&"
        else:
            return None
        kind, specifier = _HOLDERS.get(parent.type), parent.child_by_field_name("type")
        if kind is None or specifier is None or node not in parent.children_by_field_name("declarator"):
            return None
        written = f"{self._specifiers(piece, parent)} {stars}".strip()
        if _is_expression(piece, parent, written):
            return None
        if kind == "alias":
            return Declaration(
                kind, at, written.replace("typedef", "").strip(), tuple(bounds), None, _until(piece, parent)
            )
        if called is not None and kind == "variable":
            if not _is_in_body(parent) or _is_prototype(called):
                return Declaration("function", at, written, until=_until(piece, parent))
            value = called  # `dim3 grid(x, y);`
        if kind == "variable":
            value = value or _value_beside(node, parent)
        return Declaration(kind, at, written, tuple(bounds), self._value(piece, value), _until(piece, parent))

    def _specifiers(self, piece: Piece, holder: "Node") -> str:
        """From the file's own text, since CUDA's qualifiers were kept from the parser."""
        first = holder.child_by_field_name("declarator")
        specifier = holder.child_by_field_name("type")
        assert first is not None and specifier is not None
        start = (specifier if holder.type == "for_range_loop" else holder).start_byte
        start = max(len(piece.text[:start].rstrip()), start - 200) + piece.shift
        body = specifier.child_by_field_name("body")
        text = self._file.code if piece.is_macro else self._file.plain
        written = text[start : piece.range_of(body or first).start]
        return " ".join((_NO_SPECIFIER if "(" in written else _MARK).sub(" ", written).split())

    def _value(self, piece: Piece, value: "Node | None") -> Range | None:
        if value is None:
            return None
        start, end = piece.range_of(value)
        is_bracketed = value.type in ("argument_list", "parameter_list", "initializer_list")
        is_direct = is_bracketed and self._file.before(start) != "="
        return trimmed(self._file.code, start + is_direct, end - is_direct)


def _until(piece: Piece, holder: "Node") -> int:
    if holder.type == "for_range_loop":
        return piece.end_of(holder)
    for _, parent in ancestry(holder):
        if parent.type in _SCOPES or (
            parent.type in ("declaration", "field_declaration") and holder.type != "enumerator"
        ):
            return piece.end_of(parent)
    return piece.end_of(None)


def _is_in_body(node: "Node") -> bool:
    scopes = (parent.type for _, parent in ancestry(node))
    return next((each for each in scopes if each in ("compound_statement", "field_declaration_list")), "").startswith(
        "c"
    )


def _is_prototype(parameters: "Node") -> bool:
    """Within a function, `T name(a, b);` far more often makes a variable."""
    types = (each.child_by_field_name("type") for each in parameters.named_children)
    return any(each is not None and each.type in ("primitive_type", "sized_type_specifier") for each in types)


def _is_expression(piece: Piece, holder: "Node", written: str) -> bool:
    """The grammar takes `a * b` for a declaration wherever it can: in `Buf b(rows * width);` and in a macro's body."""
    if not written.endswith(("*", "&")) or _TYPE_LIKE.search(written) or holder.type == "function_definition":
        return False
    if holder.type == "declaration":
        return piece.is_macro and holder.end_byte > len(piece.text) and "=" not in piece.text[holder.start_byte :]
    owner = next(
        (parent for _, parent in ancestry(holder) if parent.type in _SCOPES or parent.type == "declaration"), None
    )
    return "parameter" in holder.type and owner is not None and owner.type == "declaration" and _is_in_body(owner)


def _value_beside(declarator: "Node", holder: "Node") -> "Node | None":
    """Members and conditions hold their initialisers themselves."""
    value = declarator.next_named_sibling
    values = [*holder.children_by_field_name("default_value"), *holder.children_by_field_name("value")]
    return value if value in values else None
