"""Defines, in the file that uses them, the names that PyTorch's hipify leaves or misspells."""

from auditor.analysis.cpp.index import LEFT_NAMES_MARK
from auditor.catalog.tables.extensions import EXTENSION_BUILDS
from auditor.engine.cpp import CppContext
from auditor.model import Edit
from auditor.rewrite.spelling import ON_ROCM, left_names

_SHOWN = 3


def report_left_names(cpp: CppContext) -> None:
    """After the other checks, which collect the names."""
    left = [each for each in cpp.fact(left_names) if cpp.conditions.archs_at(each.place.start)]
    if not left:
        return
    from auditor.rewrite.includes import include_place

    first, names = min(each.place for each in left), dict(sorted((each.cuda, each.hip) for each in left))
    namespaces = {library.hip_namespace for library in cpp.index.libraries.values()}
    # A later hipify renames both sides, and HIP's name may be a macro.
    lines = (
        f"namespace {hip} {{}}\nnamespace {cuda} = {hip};\n"
        if hip in namespaces
        else f"#ifndef {cuda}\n#define {cuda} {hip}\n#endif\n"
        for cuda, hip in names.items()
    )
    body = _implied_includes(cpp, list(names)) + "".join(lines)
    at = include_place(cpp.file, first.start)
    edit = Edit(at, at, f"#ifdef {ON_ROCM}  // {LEFT_NAMES_MARK}\n{body}#endif\n")
    shown = ", ".join(list(names)[:_SHOWN]) + (f" and {len(names) - _SHOWN} more" if len(names) > _SHOWN else "")
    release = left[0].release
    why = f"PyTorch {release} does not rename" if release else "PyTorch does not come to this file, so it leaves"
    if len({each.release for each in left}) > 1:
        why = "Not every release of PyTorch renames"
    cpp.report("extension-name-left", *first, f"{why} {shown}.", edits=[edit], subject=next(iter(names)))


def _implied_includes(cpp: CppContext, names: list[str]) -> str:
    """PyTorch's own headers bring these in on NVIDIA, but not with every ROCm."""
    included = cpp.graph.outside_headers(cpp.source)
    return "".join(
        f"#include <{cpp.index.headers[header].hip}>\n"
        for part, header in cpp.project.catalog[EXTENSION_BUILDS]["pytorch"].implied.items()
        if header not in included and any(part in name for name in names)
    )
