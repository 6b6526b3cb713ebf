"""What a type is made of, as far as vector and half types go: for initialisers and for layout."""

import re
from functools import cached_property
from itertools import product
from typing import NamedTuple

from auditor.analysis.cpp.circumstances import plain_type
from auditor.analysis.cpp.expansion import expand
from auditor.analysis.cpp.expressions import ARITHMETIC, NARROW, canonical, type_of_text, written_result
from auditor.analysis.cpp.operators import struct_definitions
from auditor.analysis.cpp.scopes import Scopes
from auditor.analysis.cpp.types import may_be_alias
from auditor.analysis.cpp.unit import CppUnit
from auditor.catalog.tables.clashes import VECTOR_ALIASES, VECTOR_ELEMENTS
from auditor.parsers.cpp.brackets import closing, split_arguments
from auditor.parsers.cpp.classes import ClassBody, classes
from auditor.parsers.cpp.file import CppFile
from auditor.parsers.cpp.outline import Function
from auditor.regexes import lazy_regex
from auditor.sources import Source

NUMBERS = (*ARITHMETIC, NARROW)
HALVES = ("half", "half2", "bfloat16", "bfloat162")
WIDER_THAN_FLOAT = ("double", "int", "unsigned")

_VECTOR = lazy_regex(r"([a-z]+)[1-4]")
_ELEMENTS = (
    *(sign + each for sign in ("", "u") for each in ("char", "short", "int", "long", "longlong")),
    "float",
    "double",
)
_VECTORS = frozenset(map("".join, product(("", "make_"), _ELEMENTS, "1234")))
_OF_INTEREST = lazy_regex(
    r" (?:cu|hip)\w*Complex | (?:__)?(?:nv_|hip_)?(?:half|bfloat16)2?(?:_raw)? | __\w*(?:2half|2bfloat16)\w* "
)
_PASTED = lazy_regex(r"##\s*[1-4]\b")
_MEMBERS = lazy_regex(r"\s*(.*?[\s*&>)])((?:\w+\s*(?:\[[^\]]*\]\s*)*,[\s*]*)*\w+\s*(?:\[[^\]]*\]\s*)*)", re.S)
_NO_MEMBER = lazy_regex(r"\b(?:static|typedef|using|friend|template|operator|enum|static_assert)\b")
_MEMBER_END = lazy_regex(r"[;{]")
_INITIALISER = lazy_regex(r"[={]")
_GOES_ON = lazy_regex(r"\s*,")
_FURTHER = lazy_regex(r"[\s*]*\w+\s*(?:\[[^\]]*\]\s*)*(?=[={]|$)")
_BRANCH = lazy_regex(r"[\1-\3]")
_MAX_MEMBER = 300  # characters


class Member(NamedTuple):
    type: str  # as written; a pointer's ends with a star
    bounds: tuple[str, ...]
    start: int
    name: str = ""


class Struct:
    """Its members are read when they are first asked for."""

    def __init__(self, file: CppFile, body: ClassBody) -> None:
        self.name = body.name or file.after(body.end + 1)
        self.file = file
        self.start, self.opening, self.end, self.bases = body.start, body.opening, body.end, body.bases

    @property
    def members(self) -> list[Member]:
        return self._read[0]

    @property
    def is_plain(self) -> bool:
        """Whether it has no base, constructor or nested type, and every member was read."""
        return not self.bases and self._read[1]

    @cached_property
    def _read(self) -> tuple[list[Member], bool]:
        return _members_of(self.file.plain, self.opening + 1, self.end, self.name)


class Shapes:
    """Get it with `cpp.fact(Shapes)`."""

    def __init__(self, cpp: CppUnit) -> None:
        self._cpp = cpp
        self._elements = cpp.project.catalog[VECTOR_ELEMENTS]
        self._aliases = cpp.project.catalog[VECTOR_ALIASES]
        self._widths: dict[str, int] = {}
        self._anywhere: dict[tuple[str, CppFile], str] = {}  # names that mean the same at each place

    @cached_property
    def in_sight(self) -> bool:
        """Whether the file or its headers name a vector or half type."""
        return any(file.source.parsed(_names_one) for file in self._cpp.graph.near(self._cpp.source, ""))

    @cached_property
    def has_bfloat16(self) -> bool:
        """Whether the word is part of a name in the file or its headers."""
        return any(file.source.parsed(_names_bfloat16) for file in self._cpp.graph.near(self._cpp.source, "bfloat16"))

    @cached_property
    def is_for_hip(self) -> bool:
        """Whether HIP's types are the ones meant. A port does not make this true."""
        return self._cpp.source.name.lower().endswith(".hip") or self._cpp.naming == "own"

    def named(self, written: str, at: int, file: CppFile) -> str:
        """A written type through macros and aliases, with one name for each vector and half type."""
        cpp = self._cpp
        if found := self._anywhere.get((written, file)):
            return found
        found = canonical(cpp, expand(cpp, written) if "(" in written else written, at, file)
        found = self._plain(canonical(cpp, expand(cpp, found), at, file) if "(" in found else found)
        if written.isidentifier() and not may_be_alias(cpp, written, file) and not cpp.fact(Scopes).macros(written):
            self._anywhere[written, file] = found
        return found

    def of_value(self, text: str, at: int, file: CppFile) -> str:
        """An expression's type, as `named` gives it. Empty where declarations do not show it."""
        found = type_of_text(self._cpp, text, at, file)
        return self.named(found, at, file) if "(" in found else self._plain(found)

    def result_of(self, file: CppFile, function: Function) -> str:
        return self.named(written_result(file, function), function.name_start, file)

    def width(self, name: str) -> int:
        """Of one of CUDA's vector types; else 0."""
        shape = _VECTOR.fullmatch(name)
        if not shape or shape[1] not in self._elements:
            return 0
        if name not in self._widths:
            is_own = any(file.is_unconditional(at) for file, at in struct_definitions(self._cpp, name))
            self._widths[name] = 0 if is_own else int(name[-1])
        return self._widths[name]

    def struct(self, name: str) -> Struct | None:
        """None unless there is just one of this name."""
        files = self._cpp.graph.naming(self._cpp.source, name) if name.isidentifier() and name not in NUMBERS else ()
        found = [each for file in files for each in file.source.parsed(structs) if each.name == name]
        return found[0] if len(found) == 1 else None

    def initialised(self, name: str, at: int, file: CppFile) -> list[tuple[CppFile, Member]]:
        """The member that a constructor's list names here, if its class is known."""
        function = file.function_at(at)
        struct = self.struct(function.name) if function and function.parameters.end < at < function.body else None
        return [(struct.file, each) for each in struct.members if each.name == name] if struct else []

    def _plain(self, name: str) -> str:
        stem = name.rstrip("*")
        return (self._aliases[stem].equals if stem in self._aliases else plain_type(stem)) + name[len(stem) :]


def structs(source: Source) -> list[Struct]:
    """Get it with `source.parsed(structs)`."""
    return [Struct(source.parsed(CppFile), body) for body in source.parsed(classes) if not body.is_union]


def _members_of(code: str, start: int, end: int, owner: str) -> tuple[list[Member], bool]:
    found, is_plain, position = [], True, start
    while mark := _MEMBER_END.search(code, position, end):
        text = re.sub(r"\b(?:public|private|protected)\s*:", "", code[start : mark.start()])
        text = _without_initialisers(text)
        is_function = bool(re.search(r"\)[\s\w]*$|\)\s*:", text)) and not re.search(r"^\s*[A-Z_\d]+\(.*\)\s*\w+$", text)
        is_function |= text.lstrip().startswith(",")  # the rest of a constructor's list
        is_nested = mark[0] == "{" and bool(re.search(r"\b(?:struct|union|class)\b", text)) and not is_function
        close = closing(code, mark.start()) if mark[0] == "{" and not (is_function or is_nested) else None
        if close and _GOES_ON.match(code, close + 1) and close - start < _MAX_MEMBER:
            position = close + 1
            continue
        is_plain = is_plain and not (is_nested or _BRANCH.search(text) or _constructs(owner, text))
        is_data = not (is_function or is_nested or _NO_MEMBER.search(text) or len(text.strip()) > _MAX_MEMBER)
        declared = _MEMBERS.fullmatch(text.strip()) if is_data else None
        is_unread = (is_data and text.strip() and not declared) or len(text.strip()) > _MAX_MEMBER
        is_plain &= not (is_unread or re.search(r"\(\s*\*|(?<!:):\s*\w+\s*$", text))  # function pointers, bit-fields
        if declared:
            at = max(code.find(declared[1], start, mark.start()), start)
            for index, part in enumerate(split_arguments(declared[2], 0, len(declared[2]))):
                one = declared[2][part.start : part.end]
                kind = declared[1].replace("*", "") + "*" * one.count("*") if index else declared[1]
                name = one.partition("[")[0].strip("* \n\t")
                found.append(Member(kind.strip(), tuple(re.findall(r"\[([^\]]*)\]", one)), at, name))
        start = position = (closing(code, mark.start()) or end) + 1 if mark[0] == "{" else mark.end()
    return found, is_plain


def _without_initialisers(text: str) -> str:
    """`int a = 1, b{2}, c` gives `int a, b, c`."""
    if not (first := _INITIALISER.search(text)):
        return text
    head = text[: first.start()]
    parts = [] if "(" in head or "operator" in head else split_arguments(text, first.start(), len(text))[1:]
    further = (_FURTHER.match(text[start:end]) for start, end in parts)
    return ", ".join([head, *(each[0] for each in further if each)])


def _constructs(owner: str, text: str) -> bool:
    return owner in text and "(" in text and bool(re.search(rf"(?<![\w~]){re.escape(owner)}\s*\(", text))


def _names_bfloat16(source: Source) -> bool:
    return "bfloat16" in source.parsed(CppFile).vocabulary


def _names_one(source: Source) -> bool:
    file = source.parsed(CppFile)
    if not file.names.isdisjoint(_VECTORS) or (source.holds("##") and _PASTED.search(file.code)):
        return True
    words = file.vocabulary
    return any(each in words for each in ("half", "bfloat16", "Complex")) and bool(_OF_INTEREST.search(words))
