"""How a CUDA name or header is replaced in each style, and where PyTorch or the project itself does the renaming."""

import re
from typing import NamedTuple

from auditor.analysis.cpp.pytorch_names import left_by
from auditor.analysis.cpp.unit import HIP_RUNTIME, CppUnit, mapped_by_our_header
from auditor.engine.context import Details
from auditor.engine.cpp import CppContext
from auditor.model import Edit
from auditor.model.layout import FORWARDERS, SUPPORT_FOLDER, support_include
from auditor.parsers.cpp.brackets import Range
from auditor.parsers.cpp.directives import Include

_BY_PYTORCH = Details(severity="note", advice="Nothing: PyTorch renames it while it builds.")
ON_ROCM = "__HIP_PLATFORM_AMD__"  # PyTorch defines it for every source


class LeftName(NamedTuple):
    place: Range
    cuda: str
    hip: str
    release: str


def left_names(cpp: CppUnit) -> list[LeftName]:
    """Those that `spell` found PyTorch to leave. Get them with `cpp.fact`."""
    return []


def spell(
    cpp: CppContext, place: Range, name: str, new: str, *, header: str = "", text: str = "", by_macro: bool = True
) -> Details | None:
    """What makes CUDA's `name` at this place mean `new`; None where it does so already.

    `header` is the support header that has `new`, if HIP does not. `text` is written where it is not just `new`.
    Without `by_macro` the dual style edits the place too, since a macro would catch other uses of the name.
    """
    if cpp.naming == "own" and by_macro:
        advice = f"Define {name} in {cpp.mapping_header}." if header else f"Add `#define {name} {new}` there."
        return Details(advice=advice)
    if cpp.naming == "torch" and not header:
        member = re.match(r"::\w+", cpp.file.code[place.end : place.end + 80])
        release = left_by(cpp, name if name in cpp.index.api or not member else name + member[0])
        if release is None or not by_macro:
            return _BY_PYTORCH
        cpp.fact(left_names).append(LeftName(place, name, new, release))
        return None
    if cpp.naming == "dual" and by_macro:
        if is_mapped_already(cpp, name, header):
            return None
        advice = "" if header else "Run `hipaudit port` to update the generated headers."
        return Details(alias=(name, new), needs=[header] * bool(header), advice=advice)
    if header:
        return Details(edits=[Edit(*place, text or _beside_macros(cpp, new, place))], needs=[header])
    return Details(
        edits=[Edit(*place, text or new)] * (cpp.naming == "rename"),
        advice=f"Use {new}{'' if by_macro else ' under HIP'}.",
    )


def describe(cpp: CppContext, name: str, hip: str) -> str:
    if cpp.naming == "rename":
        return f"{name} becomes {hip}."
    if cpp.naming == "torch":
        return f"PyTorch renames {name} to {hip} while it builds."
    return (
        f"{name} is not yet mapped to {hip}."
        if cpp.naming == "dual"
        else f"{name} is not mapped in {cpp.mapping_header}."
    )


def spell_new(cpp: CppContext, name: str, hip: str) -> tuple[str, tuple[str, str] | None]:
    """For a CUDA name that an edit brings in: what to write, and the alias that it needs."""
    return hip if cpp.naming == "rename" else name, (name, hip) if cpp.naming == "dual" else None


def spell_header(cpp: CppContext, cuda: str, hip: str) -> tuple[str, tuple[str, str] | None]:
    """What follows `#include` for one of CUDA's headers, and the alias that it needs."""
    if cpp.naming == "dual":
        return support_include(cpp.source.path, f"{FORWARDERS}/{cuda}"), (f"<{cuda}>", hip)
    return f"<{hip}>", None


def spell_include(
    cpp: CppContext, include: Include, hip: str, *, repeated: bool, is_unneeded: bool
) -> tuple[str, Details]:
    """The header that serves in place of CUDA's, and what makes it so."""
    line = include.directive
    if cpp.naming == "own":
        return hip, Details(advice=f"Include <{hip}>.")
    if cpp.naming == "torch" and is_unneeded:
        macro = "__HIPCC__" if cpp.source.name.endswith((".cu", ".cuh", ".h")) else "__HIP_PLATFORM_AMD__"
        edits = [Edit(line.start, line.start, f"#ifndef {macro}\n"), Edit(line.end, line.end, "\n#endif")]
        return hip, Details(edits=edits, advice="Leave it out under HIP: PyTorch's renaming does not know this header.")
    if cpp.naming == "torch" and left_by(cpp, include.path) is None:
        return hip, _BY_PYTORCH
    if cpp.naming == "torch":
        opening = Edit(line.start, line.start, f"#ifdef {ON_ROCM}\n#include <{hip}>\n#else\n")
        advice = f"Include <{hip}> under HIP: PyTorch's renaming may leave this line."
        return hip, Details(edits=[opening, Edit(line.end, line.end, "\n#endif")], advice=advice)
    ours = cpp.index.stand_in_header(include.path)  # a forwarder reads it through the header of names
    shown = f"{SUPPORT_FOLDER}/{ours}" if ours else hip
    written, alias = spell_header(cpp, include.path, HIP_RUNTIME.strip("<>") if ours else hip)
    goes = not alias and (ours or repeated)
    edit = include_removal(cpp, include) if goes else Edit(include.start, include.end, written)
    advice = f"Include {shown if ours and not alias else written}."
    return shown, Details(edits=[edit], alias=alias, needs=[ours] if ours else [], advice=advice)


def include_removal(cpp: CppContext, include: Include) -> Edit:
    """The whole line, unless a comment shares it."""
    text, line = cpp.file.text, include.directive
    start = text.rfind("\n", 0, line.start) + 1
    if text[start : line.start].strip() or text[include.end : line.end].strip():
        return Edit(line.start, line.end - len(text[include.end : line.end].lstrip()), "")
    return Edit(start, min(line.end + 1, len(text)), "")


def is_mapped_already(cpp: CppContext, name: str, header: str = "") -> bool:
    """By the dual style's header. After a port for other GPUs that may map a stand-in's name to HIP's."""
    is_mapped = cpp.naming == "dual" and name in cpp.project.fact(mapped_by_our_header)
    return is_mapped and (not cpp.index.stand_ins([name]) or not header or cpp.index.has_support_header(header))


def _beside_macros(cpp: CppContext, name: str, place: Range) -> str:
    """Brackets keep a project's `#define ballot(x)` from taking `hipaudit::ballot(`."""
    _, scoped, last = name.rpartition("::")
    is_taken = scoped and cpp.file.after(place.end) == "(" and any(cpp.graph.definitions(cpp.source, last))
    return f"({name})" if is_taken else name
