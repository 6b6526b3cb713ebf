"""Runs the C++ checks on a file, then weighs each finding by whether HIP compiles the code that it is in."""

from msgspec.structs import astuple

from auditor.analysis.build.left_out import left_out_for_amd
from auditor.analysis.build.unbuilt import why_unbuilt
from auditor.checks.cpp.api.pytorch_names import report_left_names
from auditor.checks.cpp.branches.gates import Gates
from auditor.checks.cpp.dialect.uncalled import leave_out_uncalled
from auditor.checks.cpp.tensor_cores.kernels import note_emulated_kernels
from auditor.engine.context import Context, Details, without_fix
from auditor.engine.cpp import CppContext, Draft
from auditor.engine.registry import check, run_language_checks
from auditor.errors import Unreadable
from auditor.model import Architecture
from auditor.model.layout import is_generated
from auditor.parsers.cpp.file import CppFile

MAX_UNCLOSED = 1000


@check("cpp")
def check_cpp(ctx: Context) -> None:
    if is_generated(ctx.source.path):
        return  # our own headers hold both vendors' code by design
    cpp = CppContext(ctx)
    _refuse_endless_nesting(cpp.file)
    if ctx.project.archs_of("not-built-for-amd") and (sign := left_out_for_amd(cpp)):
        ctx.report("not-built-for-amd", 0, 0, "The AMD build leaves this file out.", related=[sign])
        return
    included = (cpp.graph.resolve(ctx.source.path, each.path, each.quoted) for each in cpp.file.includes)
    ctx.result.fragments += (path for path in included if path and ctx.tree.is_fragment(path))
    run_language_checks(cpp, cpp.file.names)
    report_left_names(cpp)
    gates = Gates(cpp)
    leave_out_uncalled(cpp, gates.is_bypassed)
    note_emulated_kernels(cpp, gates.is_bypassed)
    for draft in cpp.drafts:
        _emit(cpp, draft, gates)


def _refuse_endless_nesting(file: CppFile) -> None:
    opened = ((file.code.count(opening), closing) for opening, closing in ("()", "[]", "{}"))
    unclosed = [count - file.code.count(closing) for count, closing in opened if count > MAX_UNCLOSED]
    unclosed.append(sum(each.end == len(file.code) for each in file.conditionals))
    if max(unclosed) > MAX_UNCLOSED:
        raise Unreadable(f"more than {MAX_UNCLOSED:,} brackets or conditionals that are never closed")


def _emit(cpp: CppContext, draft: Draft, gates: Gates) -> None:
    rule, start, end, message, details = astuple(draft)
    archs = cpp.conditions.archs_at(start)
    if not archs:
        return
    is_blocker = details.get("severity", cpp.project.rules[rule].severity) == "blocker"
    if gates.is_bypassed(start) and (is_blocker or not draft.is_fixed):
        advice = "Nothing: HIP takes another branch of the #if around it."
        details = without_fix(details) | Details(severity="note", advice=advice)
    elif is_blocker and (why := why_unbuilt(cpp, start)):
        details = details | Details(severity="note", advice=f"Nothing, while no build compiles it: {why}.")
    if len(archs) < len(cpp.conditions.all_archs):
        narrower = details.get("on")

        def compiled_for(arch: Architecture) -> bool:
            return arch.gfx in archs and (narrower is None or narrower(arch))

        details = details | Details(on=compiled_for)
    cpp.ctx.report(rule, start, end, message, **details)
