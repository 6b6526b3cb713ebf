"""Device functions that cannot be ported and that nothing calls. clang refuses them all the same."""

from collections.abc import Callable

from msgspec.structs import replace

from auditor.analysis.cpp.together import Together
from auditor.engine.context import Details
from auditor.engine.cpp import CppContext
from auditor.model import Edit
from auditor.parsers.cpp.outline import Function
from auditor.parsers.cpp.signatures import scope_of
from auditor.rewrite.guards import leave_out_under_hip

_PRIVATE = ("static", "inline", "__inline__", "__forceinline__")


def leave_out_uncalled(cpp: CppContext, is_bypassed: Callable[[int], bool]) -> None:
    """Gives that fix to the blockers within them. It runs after the checks that find those."""
    edits: dict[Function, list[Edit]] = {}
    for index, draft in enumerate(cpp.drafts):
        if draft.is_fixed or draft.details.get("severity", cpp.project.rules[draft.rule].severity) != "blocker":
            continue
        if (
            (function := cpp.file.function_at(draft.start))
            and not draft.details.get("group")
            and not is_bypassed(draft.start)
        ):
            if function not in edits:
                why, is_due = "nothing calls it, and it is for NVIDIA", _is_uncalled(cpp, function)
                edits[function] = leave_out_under_hip(cpp.file, function.start, function.end, why) if is_due else []
            if edits[function]:
                advice = f"Nothing calls {function.name}: leave it out under HIP."
                cpp.drafts[index] = replace(
                    draft, details=draft.details | Details(edits=edits[function], advice=advice)
                )


def _is_uncalled(cpp: CppContext, function: Function) -> bool:
    """In a program's own files. What a library's header offers, other projects may call."""
    if "include" in cpp.source.path.split("/"):
        return False
    file, name, words = cpp.file, function.name, cpp.specifiers(function)
    if "__device__" not in words or words.isdisjoint(_PRIVATE) or "template" in words:
        return False
    if len(file.offsets(name)) != 1 or scope_of(file, function).is_class:
        return False
    together = cpp.project.fact(Together)
    cuts = range(1, len(name)) if "##" in file.code else ()
    pastes = any(f"{name[:cut]}##" in file.code or f"##{name[cut:]}" in file.code for cut in cuts)
    if pastes or any(each is not file and name in each.names for each in together.beside(cpp.source, name)):
        return False
    # Without a kernel it may be a part of something that is not here.
    sources = filter(None, map(cpp.project.tree.consult, together.paths_above(cpp.source)))
    return any(each.name.endswith(".cu") and "__global__" in each.text for each in sources)
