"""What PyTorch's hipify does to a file besides renaming, and its own headers in a file that it never reads."""

from auditor.analysis.cpp.expressions import type_of_expression
from auditor.engine.cpp import CppContext, cpp_check
from auditor.model import Edit
from auditor.regexes import lazy_regex

_CALL = lazy_regex(r"((?:(?<![\w>])::)?\bstd::(max|min))\(")
_INT = lazy_regex(r"-?\d{1,9}|\(int\) ?[\w.]+")


@cpp_check("min", "max")
def check_standard_min_max(cpp: CppContext) -> None:
    """hipify makes it `::min(`, which in host code takes two ints."""
    text = cpp.file.text
    if not cpp.source.name.endswith((".cu", ".cuh")) or "std::m" not in text or cpp.naming != "torch":
        return
    for found in _CALL.finditer(cpp.file.code):
        call = cpp.file.call_at(*found.span(2))
        arguments = [cpp.text(*each).strip() for each in call.arguments] if call else []
        if len(arguments) == 2 and (any(map(_INT.fullmatch, arguments)) or cpp.is_device_code(found.start())):
            continue
        # std::min takes two of one type, so one tells both.
        if call and len(arguments) == 2 and any(type_of_expression(cpp, each) == "int" for each in call.arguments):
            continue
        start, end = found.span(1)
        message = f"PyTorch turns this into ::{found[2]}, which in host code takes only two ints."
        edits = [Edit(start, start, "("), Edit(end, end, ")")]
        cpp.report("extension-std-min-max", start, end, message, edits=edits, subject=found[2])


@cpp_check()
def check_unread_includes(cpp: CppContext) -> None:
    for include in cpp.file.includes:
        if not include.path.startswith(("ATen/cuda/", "c10/cuda/")):
            continue
        from auditor.analysis.build.hipify_scope import is_passed_over

        if is_passed_over(cpp.project, cpp.source.path):
            message = f"PyTorch does not come to this file, so it leaves {include.path}."
            advice = "In setup.py, give this header's include folder in include_dirs."
            cpp.report("extension-name-left", include.start, include.end, message, advice=advice, subject=include.path)
