"""CUDA aligns its vectors of four 64-bit numbers to 16 bytes, and HIP to 32."""

import re

from auditor.analysis.cpp.askers import NO_POINTER, askers
from auditor.analysis.cpp.carriers import may_spell
from auditor.analysis.cpp.expansion import expand
from auditor.analysis.cpp.instances import argument_lists, instances, templates_in
from auditor.analysis.cpp.shapes import Shapes, Struct, structs
from auditor.analysis.cpp.tables import family
from auditor.analysis.cpp.types import scalar
from auditor.engine.cpp import CppContext, cpp_check
from auditor.kept import kept
from auditor.parsers.cpp.brackets import split_arguments
from auditor.parsers.cpp.declarations import declaration_at
from auditor.parsers.cpp.file import CppFile
from auditor.regexes import lazy_regex

_HIPS_ALIGNMENT = 32
_NAMED = lazy_regex(r"\bstruct\s+(\w+)\s*$")
_STORES = lazy_regex(r"\b(?:f?write|f?read|MPI_\w+) *\(|ctypes|cffi")
_DEFAULT = lazy_regex(r"\b(?:class|typename)\s+\w+\s*=([^,>]*)")
_MAX_DEPTH = 4  # of structs and aliases within one another


@cpp_check()
def check_vector_alignment(cpp: CppContext) -> None:
    shapes, file = cpp.fact(Shapes), cpp.file
    if not shapes.in_sight or shapes.is_for_hip or not may_spell(cpp, family(cpp, "vectors-32-bytes")):
        return
    for struct in cpp.source.parsed(structs):
        if (found := _moved(cpp, struct, {})) and not _is_only_an_argument(cpp, struct):
            _report(cpp, found[0], found[0] + 1, found[1], "this struct has other offsets or another size")
    for site, template, given in cpp.fact(instances):
        if not family(cpp, "vectors-32-bytes").isdisjoint(given.values()):
            for struct in template.file.source.parsed(structs):
                if struct.opening == template.body and (found := _moved(cpp, struct, given)):
                    _report(cpp, *site, found[1], "this struct has other offsets or another size")
    names, takers = askers(cpp), family(cpp, "alignment-takers")
    for at, name in file.find(names):
        written, values = (split_arguments(file.code, *each) for each in argument_lists(file, at + len(name)))
        # Only a function deduces a type from what a pointer points at.
        asked = written or values if name in takers else [*written, *values]
        kinds = [
            _wide_in(cpp, file.code[a:b], a, file) or _wide_value(cpp, file.code[a:b], a, is_deduced=name not in takers)
            for a, b in asked
        ]
        is_uniform = name in takers and len(kinds) > 1 and all(kinds)
        if any(kinds) and not is_uniform:
            consequence = f"{name} gives another result" if name in takers else f"{name} may give another result"
            _report(cpp, at, at + len(name), max(kinds), consequence)
    for name, template in templates_in(file) if len(names) > len(takers) else ():
        for default in _DEFAULT.finditer(file.code, template.whole.start, template.body) if name in names else ():
            if wide := _wide_in(cpp, default[1], default.start(1), file):
                _report(cpp, *default.span(1), wide, f"{name} may give another result")


def _wide_value(cpp: CppContext, text: str, at: int, *, is_deduced: bool) -> str:
    kind = cpp.fact(Shapes).of_value(text[len("decltype") :] if text.startswith("decltype") else text, at, cpp.file)
    return _wide_in(cpp, kind.rstrip("*") if is_deduced else kind, at, cpp.file)


@kept
def _wide_in(cpp: CppContext, text: str, at: int, file: CppFile, depth: int = _MAX_DEPTH) -> str:
    """A wide vector that this type is or may hold, through macros, aliases, members and bases. Else empty."""
    shapes, text = cpp.fact(Shapes), expand(cpp, text)
    for word in NO_POINTER.finditer(text) if depth else ():
        kind = shapes.named(word[0], at, file)
        if kind in family(cpp, "vectors-32-bytes") and shapes.width(kind):
            return kind
        parts: list[tuple[str, int, CppFile]] = []
        if struct := shapes.struct(kind):
            parts += ((each.type, each.start, struct.file) for each in struct.members)
            parts += ((base, struct.start, struct.file) for base in struct.bases)
        elif text.endswith("::", 0, word.start()):  # any specialisation's alias may be the one meant
            for home in cpp.graph.naming(cpp.source, word[0]):
                declared = ((place, declaration_at(home, place, word[0])) for place in home.offsets(word[0]))
                parts += ((each.type, place, home) for place, each in declared if each and each.kind == "alias")
            parts = [each for each in parts if "::" not in each[0]]
        elif kind != word[0]:
            parts.append((kind, at, file))
        if found := next(filter(None, (_wide_in(cpp, *each, depth - 1) for each in parts)), ""):
            return found
    return ""


def _moved(cpp: CppContext, struct: Struct, given: dict[str, str]) -> tuple[int, str] | None:
    """The first wide member, unless the members around each are shown to fill whole multiples of HIP's alignment."""
    shapes, first, filled, is_same = cpp.fact(Shapes), None, 0, True
    kinds = [shapes.named(each.type, each.start, struct.file) for each in struct.members]
    for member, kind in zip(struct.members, (given.get(each, each) for each in kinds), strict=True):
        if _is_wide(cpp, kind):
            first, is_same, filled = first or (member.start, kind), is_same and _fills(filled), 0
        elif (size := scalar(cpp, member.type, member.start, struct.file)) and not member.bounds and size.size:
            filled += -filled % min(size.size & -size.size, 16) + size.size
        else:
            is_same = False
    return None if is_same and _fills(filled) else first


def _is_only_an_argument(cpp: CppContext, struct: Struct) -> bool:
    """Kernels take it by value, and nothing measures, stores or points at it: both sides then share one layout."""
    named = _NAMED.search(struct.file.code, max(struct.opening - 200, 0), struct.opening)
    if not named:
        return False
    name, tree = named[1], cpp.project.tree
    sources = (tree.consult(path) for path, kind in tree.files.items() if kind in ("cpp", "python"))
    text = "\n".join(source.text for source in sources if source and name in source.text)
    by_value = rf"__global__[^;{{}}]{{0,300}}[(,]\s*(?:const\s+)?{name}\s+\w+\s*[,)]"
    exposed = rf"\b(?:sizeof|offsetof|alignof)\W+(?:struct\s+)?{name}\b|\b{name}\s*(?:const\s*)?[*>]"
    return bool(re.search(by_value, text)) and not (re.search(exposed, text) or _STORES.search(text))


def _is_wide(cpp: CppContext, kind: str) -> bool:
    shapes, wide = cpp.fact(Shapes), family(cpp, "vectors-32-bytes")
    if inner := shapes.struct(kind):
        return any(shapes.named(each.type, each.start, inner.file) in wide for each in inner.members)
    return kind in wide and bool(shapes.width(kind))


def _fills(size: int) -> bool:
    return (size + -size % 16) % _HIPS_ALIGNMENT == 0


def _report(cpp: CppContext, start: int, end: int, vector: str, consequence: str) -> None:
    cpp.report("vector-alignment", start, end, f"HIP aligns {vector} to 32 bytes and CUDA to 16, so {consequence}.")
