"""What a person must see to at a CUDA name would vanish with the name, so `port` leaves a comment that keeps it.

HIP's spelling alone cannot: the same call is right in code that was written for HIP.
"""

from auditor.analysis.cpp.overloads import MergedTypes
from auditor.catalog.tables.calls import CALLS
from auditor.checks.cpp.api.calls import is_uncounted, report_uncounted
from auditor.checks.cpp.api.listed import report_listed, rules_by_name
from auditor.engine.cpp import CppContext, cpp_check
from auditor.parsers.cpp.brackets import Range
from auditor.regexes import lazy_regex
from auditor.rewrite.reminders import DELETE_IT, comment, has_reminders

REMINDER = lazy_regex(r"/\* hipaudit: review, was (\w+) \*/")


def due_reminders(cpp: CppContext, name: str, places: list[Range]) -> dict[int, str]:
    """By the start of a place: what to write after the HIP name that replaces this one."""
    entry = cpp.index.api[name]
    if entry.differs or _lost_rules(cpp, name):
        due = {start for start, _ in places}
    else:
        due = {start for start, _ in places if start in cpp.fact(MergedTypes).captures}
    for start, end in places if entry.unfit_counts or name in cpp.project.catalog[CALLS] else ():
        if _unfit_count(cpp, name, start, end) is not None or is_uncounted(cpp, name, start, end):
            due.add(start)
    return dict.fromkeys(due, " " + comment(f"was {name}"))


def report_differing(cpp: CppContext, name: str, start: int, end: int, advice: str = "") -> None:
    entry = cpp.index.api[name]
    if entry.differs and entry.status == "mapped":
        library = cpp.index.libraries.get(entry.library)
        message = f"{entry.hip} does not take the same parameters as {name}: {entry.differs}."
        used = cpp.ctx.depends_on(library.dependency) if library else entry.library
        cpp.report("api-parameters-differ", start, end, message, subject=name, library=used, advice=advice)


def report_unfit(cpp: CppContext, name: str, start: int, end: int, advice: str = "") -> None:
    if (count := _unfit_count(cpp, name, start, end)) is not None:
        message = f"{cpp.index.api[name].hip} cannot be called with {count} arguments."
        cpp.report("api-parameters-differ", start, end, message, subject=name, confidence="high", advice=advice)


@cpp_check()
def check_reminders(cpp: CppContext) -> None:
    rules = cpp.project.rules
    for match in REMINDER.finditer(cpp.file.text) if has_reminders(cpp) else ():
        if (name := match[1]) in cpp.index.api:
            for report in (report_differing, report_unfit):
                report(cpp, name, *match.span(), f"{rules['api-parameters-differ'].advice} {DELETE_IT}")
            if is_uncounted(cpp, name, *match.span()):
                report_uncounted(cpp, name, *match.span(), f"{rules['call-shape'].advice} {DELETE_IT}")
            for rule in _lost_rules(cpp, name):
                report_listed(cpp, rule, name, *match.span(), f"{rules[rule].advice} {DELETE_IT}")


def argument_count(cpp: CppContext, start: int, end: int) -> int | None:
    call = cpp.file.call_at(start, end)
    return len(call.arguments) if call and "__VA_ARGS__" not in cpp.text(call.start, call.end) else None


def _unfit_count(cpp: CppContext, name: str, start: int, end: int) -> int | None:
    """The call's number of arguments, where only CUDA accepts it and `port` adds no default."""
    if not (unfit := cpp.index.api[name].unfit_counts):
        return None
    shape, count = cpp.project.catalog[CALLS].get(name), argument_count(cpp, start, end)
    return count if count in unfit and not (shape and count in shape.defaults) else None


def _lost_rules(cpp: CppContext, name: str) -> list[str]:
    """Those that list CUDA's name and not HIP's."""
    listed = cpp.project.fact(rules_by_name)
    if name not in listed:
        return []
    lost = (rule for rule in listed.get(name, ()) if rule not in listed.get(cpp.index.api[name].hip, ()))
    return [rule for rule in lost if cpp.project.rules[rule].severity != "note" and cpp.project.archs_of(rule)]
