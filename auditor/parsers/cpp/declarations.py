"""The one reader of declarations: tree-sitter, on just the function, macro or statement that holds a name."""

import re
from functools import lru_cache
from typing import TYPE_CHECKING, Literal, NamedTuple

from auditor.parsers.cpp.brackets import Range, closing, split_arguments, trimmed
from auditor.parsers.cpp.directives import parse_macro
from auditor.parsers.cpp.file import CppFile
from auditor.parsers.cpp.neighbours import may_declare
from auditor.parsers.cpp.syntax import ancestry, parse_text, role
from auditor.regexes import lazy_regex
from auditor.sources import Source

if TYPE_CHECKING:
    from tree_sitter import Node

Kind = Literal["variable", "parameter", "function", "alias", "type", "enumerator"]

_REACH = 4000  # characters of one declaration outside functions
_KEPT_PIECES = 1024  # trees are far larger than their text
_WORD = lazy_regex(r"\w+")
_STATEMENT_END = lazy_regex(r"[;{}(]")
_KEYWORDS = "const|constexpr|static|extern|inline|volatile|virtual|friend|explicit|mutable|register|thread_local"
_BUILT_IN = "void|bool|char|short|int|long|float|double|signed|unsigned|auto"
_ATTRIBUTE = (
    r"\b(?:__align__|alignas|__attribute__|__declspec|__launch_bounds__|__cluster_dims__|_Pragma)"
    r"\s*\((?:[^()]|\((?:[^()]|\([^()]*\))*\))*\)"
)
# What the grammar stumbles over: attributes, and macros that stand beside a type.
_NOISE = lazy_regex(
    rf"(?=[A-Z_a\\\x01-\x03])(?:{_ATTRIBUTE}|[\\\x01-\x03]|\b__(?:\w+__|restrict)(?=\s+[\w*&~])"
    rf"|\b[A-Z_][A-Z\d_]+(?=\s+(?:(?:{_KEYWORDS}|{_BUILT_IN}|struct|__\w+__)\s|[A-Za-z_][\w:]*(?:<[^;(){{}}]*>)?[\s*&]+\w))"
    rf"|(?<=[a-z\d*&>] )(?<!const )(?<!static )(?<!inline )(?<!extern )[A-Z][A-Z\d_]+(?= \w+\s*\())"
)
_MARK = re.compile(r"[\\\x01-\x03]")
_NO_SPECIFIER = re.compile(f"{_ATTRIBUTE}|{_MARK.pattern}")
_TYPE_LIKE = lazy_regex(rf"\b(?:const|volatile|struct|{_BUILT_IN}|\w+_t)\b")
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


class _Piece(NamedTuple):
    root: "Node"
    text: str  # as parsed
    shift: int  # from the tree's offsets to the file's
    end: int
    is_macro: bool = False

    def range_of(self, node: "Node") -> Range:
        return Range(node.start_byte + self.shift, min(node.end_byte + self.shift, self.end))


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


def parameter_types(file: CppFile, at: int) -> list[str]:
    """Of the function whose name is declared here."""
    known = file.source.parsed(_known_parameters)
    if at not in known:
        known[at] = _parameter_types(file, at)
    return list(known[at])


def _known_parameters(source: Source) -> dict[int, list[str]]:
    return {}


def _parameter_types(file: CppFile, at: int) -> list[str]:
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
            found = self._read(at, name) if may_declare(self._file, at, name) else None
            if found and (function := self._file.function_at(at)) and at < function.name_start:
                found = found._replace(until=function.end)  # a template's parameter, read without the body
            self._found[at] = found
        return self._found[at]

    def _read(self, at: int, name: str) -> Declaration | None:
        piece = self._piece_at(at)
        node = (
            piece.root.named_descendant_for_byte_range(at - piece.shift, at + len(name) - piece.shift)
            if piece
            else None
        )
        if piece is None or node is None or piece.range_of(node) != (at, at + len(name)) or node.parent is None:
            return None
        holder = node.parent
        if holder.type in ("enumerator", "alias_declaration") and role(node, holder, "name"):
            return self._named(piece, holder, at)
        if holder.type in _TYPE_HOLDERS and role(node, holder, "name") and holder.child_by_field_name("body"):
            return Declaration("type", at, name, until=_until(piece, holder))
        if holder.type.endswith("type_parameter_declaration") and not role(node, holder, "default_type"):
            return Declaration("type", at, "typename", until=_until(piece, holder))
        if holder.type == "lambda_capture_initializer" and role(node, holder, "left"):
            return Declaration("variable", at, "auto", until=_until(piece, holder))
        return self._declarator(piece, node, at)

    def _named(self, piece: _Piece, holder: "Node", at: int) -> Declaration:
        part = holder.child_by_field_name("value") or holder.child_by_field_name("type")
        place = piece.range_of(part) if part else None
        if holder.type == "enumerator":
            return Declaration("enumerator", at, "const int", (), place, _until(piece, holder))
        return Declaration("alias", at, self._file.code[slice(*place)] if place else "", until=_until(piece, holder))

    def _declarator(self, piece: _Piece, name: "Node", at: int) -> Declaration | None:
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

    def _specifiers(self, piece: _Piece, holder: "Node") -> str:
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

    def _value(self, piece: _Piece, value: "Node | None") -> Range | None:
        if value is None:
            return None
        start, end = piece.range_of(value)
        is_bracketed = value.type in ("argument_list", "parameter_list", "initializer_list")
        is_direct = is_bracketed and self._file.before(start) != "="
        return trimmed(self._file.code, start + is_direct, end - is_direct)

    def _piece_at(self, at: int) -> _Piece | None:
        file = self._file
        if directive := file.directive_at(at):
            macro = parse_macro(file.code, directive) if directive.keyword == "define" else None
            return _parsed(file, Range(macro.body, macro.end), is_macro=True) if macro and macro.body <= at else None
        if function := file.function_at(at):
            if at <= function.name_start:  # the body has no say in what stands before it
                return _parsed(file, Range(function.start, function.parameters.end + 1))
            return _parsed(file, Range(function.start, function.end))
        block = file.block_at(at)
        if block and block.kind == "enum":
            return _parsed(file, Range(block.opening, block.end), before="enum E")
        if block and block.kind == "list":
            return None
        return _parsed(file, self._statement(at), before="struct S {" if block and block.kind == "class" else "")

    def _statement(self, at: int) -> Range:
        """Outside functions. Braces that belong to it, as in `struct {...} name;`, do not end it."""
        file, start, end = self._file, self._file.statement_start(at), at
        while (mark := file.plain.rfind("}", max(start - 200, 0), start)) >= 0 and not file.plain[
            mark + 1 : start
        ].strip():
            block = file.block_at(mark)
            if file.function_at(mark) or not block or block.kind == "namespace" or at - block.opening > 10 * _REACH:
                break
            start = file.statement_start(block.opening)
        while (stop := _STATEMENT_END.search(file.plain, end, at + _REACH)) and stop[0] in "({":
            close = closing(file.plain, stop.start(), _REACH)
            if stop[0] == "{" and (close is None or ((block := file.block_at(stop.end())) and block.kind != "list")):
                return Range(start, stop.end())
            end = (close or stop.start()) + 1
        return Range(start, stop.start() if stop else at + _REACH)


@lru_cache(maxsize=_KEPT_PIECES)
def _parsed(file: CppFile, place: Range, *, before: str = "", is_macro: bool = False) -> _Piece:
    root, text = _tree((file.code if is_macro else file.plain)[place.start : place.end], before)
    return _Piece(root, text, place.start - len(before), place.end, is_macro)


@lru_cache(maxsize=_KEPT_PIECES)
def _tree(text: str, before: str) -> tuple["Node", str]:
    """Kept by its text, which templates' specialisations and copied files repeat."""
    text = before + _NOISE.sub(lambda noise: " " * len(noise[0]), text)
    ending = "}" * text.endswith("{") + ";" + "};" * before.endswith("{")
    return parse_text(text + ending), text


def _until(piece: _Piece, holder: "Node") -> int:
    for _, parent in ancestry(holder):
        if parent.type in _SCOPES or (
            parent.type in ("declaration", "field_declaration") and holder.type != "enumerator"
        ):
            return piece.range_of(parent).end
    return piece.end


def _is_in_body(node: "Node") -> bool:
    scopes = (parent.type for _, parent in ancestry(node))
    return next((each for each in scopes if each in ("compound_statement", "field_declaration_list")), "").startswith(
        "c"
    )


def _is_prototype(parameters: "Node") -> bool:
    """Within a function, `T name(a, b);` far more often makes a variable."""
    types = (each.child_by_field_name("type") for each in parameters.named_children)
    return any(each is not None and each.type in ("primitive_type", "sized_type_specifier") for each in types)


def _is_expression(piece: _Piece, holder: "Node", written: str) -> bool:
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
