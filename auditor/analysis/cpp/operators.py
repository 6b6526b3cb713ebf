"""The operators that a project gives CUDA's vector types, and whether each is shown to mean what HIP's does."""

import re
from collections.abc import Iterator
from functools import cached_property, partial
from typing import Literal, NamedTuple

from auditor.analysis.cpp.componentwise import Operand, Vector, prove_componentwise
from auditor.analysis.cpp.declared import underlying_types
from auditor.analysis.cpp.expansion import expand
from auditor.analysis.cpp.tables import family, known_types
from auditor.analysis.cpp.unit import CppUnit
from auditor.catalog.tables.clashes import VECTOR_ALIASES, VECTOR_ELEMENTS
from auditor.parsers.cpp.brackets import Range, closing
from auditor.parsers.cpp.file import CppFile
from auditor.parsers.cpp.lexer import only_words
from auditor.parsers.cpp.outline import Function
from auditor.parsers.cpp.signatures import Parameter, parameters_of, scope_of, split_head
from auditor.regexes import lazy_regex
from auditor.sources import Source

# pair: both operands are one vector type. scalar: one is a number. unary.
# generic: a template that takes vectors among other types.
Form = Literal["pair", "scalar", "unary", "generic"]

_VECTOR = lazy_regex(r"([a-z]+)([1-4])")
_PROTOTYPE = lazy_regex(r"operator\s*([-+*/%&|^<>=!~]+)\s*\(")
_ENDS_PROTOTYPE = lazy_regex(r"(?:\s|noexcept)*;")
_COMPONENT = lazy_regex(r"\.\s*[xyzw]\b")
_MAX_MACRO_DEPTH = 4


class Operator(NamedTuple):
    symbol: str
    form: Form
    vector: str  # empty for a generic one
    operands: tuple[str, ...]  # their types
    specifiers: frozenset[str]
    body: str | None  # None for a prototype
    relies_on: set[str] | None  # as `prove_componentwise` gives it
    whole: Range  # the definition, or the use of the macro that gives it
    place: Range
    alone: bool = True  # False where that macro gives other code too

    @property
    def signature(self) -> tuple[str, tuple[str, ...]]:
        return self.symbol, self.operands


class VectorOperators:
    """Those of a file and its headers. Get it with `cpp.fact(VectorOperators)`."""

    def __init__(self, cpp: CppUnit) -> None:
        self._cpp = cpp
        self._elements = cpp.project.catalog[VECTOR_ELEMENTS]
        self._vectors: dict[str, frozenset[str]] = {}
        self._constructors: dict[tuple[frozenset[str], str], bool] = {}

    @cached_property
    def here(self) -> list[Operator]:
        return sorted([*self._written(self._cpp.file), *self._from_macros(self._cpp.file)], key=lambda each: each.whole)

    @cached_property
    def in_headers(self) -> list[Operator]:
        headers = [file for file in self._cpp.graph.near(self._cpp.source, "operator") if file is not self._cpp.file]
        return [each for file in headers for each in (*self._written(file), *self._from_macros(file))]

    def is_like_hips(self, operator: Operator) -> bool:
        """Whether it is component-wise, and so is every operator that it may call."""
        return operator.relies_on is not None and all(
            (vector, symbol) not in self._unproved for vector in (operator.vector, "") for symbol in operator.relies_on
        )

    @cached_property
    def _unproved(self) -> set[tuple[str, str]]:
        """Vector type and symbol."""
        everything = [*self.here, *self.in_headers]
        defined = {each.signature for each in everything if each.body is not None}
        others = [each for each in everything if each.body is not None or each.signature not in defined]
        unproved: set[tuple[str, str]] = set()
        while True:
            found = {
                (each.vector, each.symbol)
                for each in others
                if each.relies_on is None or any((each.vector, symbol) in unproved for symbol in each.relies_on)
            }
            if found <= unproved:
                return unproved
            unproved |= found

    @cached_property
    def widths_in_use(self) -> set[int]:
        """Of the vector types that the file or its headers name."""
        names = (f"{element}{width}" for element in self._elements for width in "1234")
        present = set().union(*(file.names for file in self._cpp.graph.near(self._cpp.source, "")))
        aliases = self._cpp.project.catalog[VECTOR_ALIASES]
        return {int(name[-1]) for name in names if name in present or f"make_{name}" in present} | {
            int(aliases[name].equals[-1]) for name in aliases.keys() & present
        }

    def vectors_of(self, written: str) -> frozenset[str]:
        """CUDA's vector types that a name may stand for: several with a choice of precision."""
        if written not in self._vectors:
            aliases = self._cpp.project.catalog[VECTOR_ALIASES]
            written_bare = written.removeprefix("::")
            names = {written_bare} if self._is_vector(written_bare) else underlying_types(self._cpp, written_bare)
            names = {aliases[name].equals if name in aliases else name for name in names}
            self._vectors[written] = frozenset(
                name for name in names if self._is_vector(name) and not self._is_own(name)
            )
        return self._vectors[written]

    def _is_vector(self, name: str) -> bool:
        return (shape := _VECTOR.fullmatch(name)) is not None and shape[1] in self._elements

    def _is_own(self, name: str) -> bool:
        """A definition under an #if stands in for CUDA's in some other build."""
        return any(file.is_unconditional(at) for file, at in struct_definitions(self._cpp, name))

    def _written(self, file: CppFile) -> Iterator[Operator]:
        for function in (*file.operators, *_prototypes(file)):
            if operator := self._classify(file, function):
                yield operator

    def _from_macros(self, file: CppFile) -> Iterator[Operator]:
        for at, name in file.find(self._operator_macros):
            if file.directive_at(at) or ((function := file.function_at(at)) and function.body < at):
                continue
            call = file.call_at(at, at + len(name))
            use = Range(at, call.end if call else at + len(name))
            expanded = Source(file.source.path, "cpp", expand(self._cpp, file.code[use.start : use.end])).parsed(
                CppFile
            )
            found = list(self._written(expanded))
            rest = expanded.code
            for each in found:
                rest = rest.replace(expanded.code[each.whole.start : each.whole.end], "")
            if not found and "operator" not in expanded.names:  # it could not be expanded
                found = list(self._unread(file, use, name))
            yield from (each._replace(whole=use, place=use, alone=not rest.strip(" \t\n;")) for each in found)

    def _unread(self, file: CppFile, use: Range, name: str) -> Iterator[Operator]:
        bodies = [holder.body_of(macro) for holder, macro in self._cpp.graph.definitions(self._cpp.source, name)]
        words = re.findall(r"\w+", " ".join([file.code[use.start : use.end], *bodies]))
        if vector := next((min(each) for each in map(self.vectors_of, words) if each), None):
            yield Operator(f" from {name}", "generic", vector, (), frozenset(), "", None, use, use)

    @cached_property
    def _operator_macros(self) -> set[str]:
        """Those that define operators, themselves or through others."""
        files = list(self._cpp.graph.near(self._cpp.source, "operator"))
        if not any(file.source.parsed(_has_operator_macro) for file in files):
            return set()
        users = [file.source.parsed(_macros_by_word) for file in files]
        found, fresh = set[str](), {"operator"}
        for _ in range(1 + _MAX_MACRO_DEPTH):
            fresh = {name for each in users for word in each.keys() & fresh for name in each[word]} - found
            found |= fresh
        return found

    def _classify(self, file: CppFile, function: Function) -> Operator | None:
        """None where HIP has no operator that competes with it."""
        symbol = function.name.removeprefix("operator")
        parameters = parameters_of(file, function) if symbol in family(self._cpp, "vector-operators") else []
        if not 0 < len(parameters) < 3:
            return None
        generics, head = split_head(file, function)
        if any(each.stars for each in parameters) or not (generics or any(self.vectors_of(p.type) for p in parameters)):
            return None
        if len(parameters) == 1 and "friend" not in head and scope_of(file, function).is_class:
            return None
        body = file.plain[function.body + 1 : function.end - 1] if function.body < function.end else None
        form = self._form(symbol, parameters, generics or [], body or "")
        if form is None:
            return None
        vectors = next(filter(None, (self.vectors_of(each.type) for each in parameters)), frozenset())
        words = frozenset(re.findall(r"\w+", head))
        for _ in range(2):  # macros are often built from one another
            bodies = (h.body_of(m) for word in words for h, m in self._cpp.graph.definitions(self._cpp.source, word))
            words = words.union(*(re.findall(r"\w+", each) for each in bodies))
        unseen = (
            word for word in words if word.isupper() and word not in (generics or ()) and not self.vectors_of(word)
        )
        if any(not any(self._cpp.graph.definitions(self._cpp.source, word)) for word in unseen):
            words |= {"__host__", "__device__"}  # a macro that we cannot see may give it both sides
        operands = tuple(min(self.vectors_of(each.type), default=each.type) for each in parameters)
        proof = self._prove(symbol, parameters, vectors, head, body) if body is not None else None
        end = function.end + (file.code[function.end : function.end + 1] == ";")
        place = Range(function.name_start, function.parameters.end + 1)
        return Operator(
            symbol, form, min(vectors, default=""), operands, words, body, proof, Range(function.start, end), place
        )

    def _form(self, symbol: str, parameters: list[Parameter], generics: list[str], body: str) -> Form | None:
        vectors = [self.vectors_of(each.type) for each in parameters]
        others = [each for each, vector in zip(parameters, vectors, strict=True) if not vector]
        if not others:  # two different vector types match the project's exactly, and HIP's no better
            return "unary" if len(parameters) == 1 else "pair" if vectors[0] == vectors[1] else None
        is_generic = [each.type in generics or each.type == "auto" for each in others]
        if not all(
            generic or self._may_be_number(each, body) for each, generic in zip(others, is_generic, strict=True)
        ):
            return None
        if not any(is_generic):
            return "scalar" if any(vectors) else None
        # A template that names the vector type is more special than HIP's, unless that is a member.
        return "generic" if not any(vectors) or (symbol.endswith("=") and symbol not in ("==", "!=")) else None

    def _may_be_number(self, parameter: Parameter, body: str) -> bool:
        types = underlying_types(self._cpp, parameter.type.split()[-1]) if parameter.type else set()
        if not types.isdisjoint({*self._cpp.project.fact(known_types), "unsigned"}):
            return not (parameter.is_reference and not parameter.is_const)
        if "<" in parameter.type:
            return bool(re.search(r">\s*::", parameter.type))  # such as Traits<T>::scalar
        is_class = any(any(struct_definitions(self._cpp, name)) for name in types if name.isidentifier())
        has_members = parameter.name and re.search(rf"\b{re.escape(parameter.name)}\s*(?:\.|->|\[|\()", body)
        return not (is_class or has_members or "::" in parameter.type or parameter.is_reference)

    def _prove(
        self, symbol: str, parameters: list[Parameter], vectors: frozenset[str], head: str, body: str
    ) -> set[str] | None:
        if vectors:
            widths = {int(each[-1]) for each in vectors}
            vector = Vector(
                min(widths),
                lambda written: self.vectors_of(written) == vectors,
                partial(self._is_element, vectors),
                partial(self._is_constructor, vectors),
            )
        else:  # a template holds for the types that are no wider than the components that it names
            widths = {max(len({each[-1] for each in _COMPONENT.findall(body)}), *self.widths_in_use, 1)}
            vector = Vector(min(widths), parameters[0].type.__eq__, lambda _: False, lambda _: False)
        result = re.findall(r"\w+", head)
        results = [word for word in result if vector.is_named(word) or (word == "void" and symbol.endswith("="))]
        is_typed = all(vector.is_named(each.type) or vector.is_element(each.type) for each in parameters)
        if len(widths) > 1 or not is_typed or not (results or "auto" in result):
            return None
        operands = [Operand(p.name, vector.is_named(p.type), p.is_reference and not p.is_const) for p in parameters]
        return prove_componentwise(body, symbol, operands, vector)

    def _is_element(self, vectors: frozenset[str], written: str) -> bool:
        elements = {each[:-1] for each in vectors}
        if len(elements) == 1 and written in self._elements[min(elements)].spellings:
            return True
        # An alias shows only its last word, which tells no sign.
        return elements <= {"float", "double"} and underlying_types(self._cpp, written) == elements

    def _is_constructor(self, vectors: frozenset[str], name: str) -> bool:
        if (vectors, name) not in self._constructors:
            cpp, width = self._cpp, int(min(vectors)[-1])
            aliases = cpp.project.catalog[VECTOR_ALIASES]
            names = {file.body_of(macro) for file, macro in cpp.graph.definitions(cpp.source, name)} or {name}
            types = {each.removeprefix("make_") if each.startswith("make_") else "" for each in names}
            has_rival = any(
                function.name in names
                and len(parameters_of(file, function)) == width
                and file.is_unconditional(function.start)
                for each in names
                for file in cpp.graph.near(cpp.source, each)
                for function in file.functions
            )
            built = {aliases[each].equals if each in aliases else each for each in types}
            self._constructors[vectors, name] = built == vectors and not has_rival
        return self._constructors[vectors, name]


def _has_operator_macro(source: Source) -> bool:
    file = source.parsed(CppFile)
    return any(map(file.macro_at, file.offsets("operator")))


def _macros_by_word(source: Source) -> dict[str, list[str]]:
    file, found = source.parsed(CppFile), dict[str, list[str]]()
    for name, macros in file.macros.items():
        for word in only_words(" ".join(map(file.body_of, macros))).split():
            found.setdefault(word, []).append(name)
    return found


def struct_definitions(cpp: CppUnit, struct: str) -> Iterator[tuple[CppFile, int]]:
    """Where the project has a struct of this name of its own."""
    for file in cpp.graph.naming(cpp.source, struct):
        for at in file.offsets(struct):
            before, after = file.before(at), file.after(at + len(struct))
            if (before in ("struct", "class", ")") and after == "{") or (before, after) in (
                ("}", ";"),
                ("struct", ":"),
                ("class", ":"),
            ):
                yield file, at


def _prototypes(file: CppFile) -> Iterator[Function]:
    """Each with an empty body at its end."""
    for at in file.offsets("operator"):
        match = None if file.function_at(at) else _PROTOTYPE.match(file.plain, at)
        close = closing(file.plain, match.end() - 1) if match else None
        if match and close and (ending := _ENDS_PROTOTYPE.match(file.plain, close + 1)):
            end = ending.end() - 1
            yield Function(
                f"operator{match[1]}", file.statement_start(at), at, Range(match.end(), close), end, end, False
            )
