"""CUDA's names: those that HIP has under another name, those that our headers supply, and those that it lacks."""

from collections.abc import Callable, Iterator

from auditor.analysis.cpp.declared import type_words
from auditor.analysis.cpp.index import CppIndex
from auditor.analysis.cpp.owners import is_for_amd, own_declarations
from auditor.analysis.cpp.scopes import Scopes
from auditor.analysis.cpp.together import Together
from auditor.analysis.project import Project
from auditor.catalog.tables.api import ApiName, Header
from auditor.catalog.tables.libraries import Library
from auditor.catalog.tables.mends import HIP_TAGS
from auditor.catalog.tables.refusals import SUCCESSORS
from auditor.checks.cpp.api.calls import report_if_wrapped
from auditor.checks.cpp.api.legacy import legacy_uses
from auditor.checks.cpp.api.reminders import argument_count, due_reminders, report_differing, report_unfit
from auditor.checks.cpp.api.textures import is_served
from auditor.engine.context import Details
from auditor.engine.cpp import CppContext, cpp_check
from auditor.model import Edit
from auditor.parsers.cpp.brackets import Range
from auditor.parsers.cpp.declarations import declaration_at
from auditor.parsers.cpp.file import CppFile
from auditor.rewrite.spelling import describe, is_mapped_already, spell, spell_new
from auditor.sources import Source

_NO_CODE = ("include", "pragma", "error", "warning", "line")
_TYPE_KINDS = ("type", "struct")


@cpp_check()
def check_names(cpp: CppContext) -> None:
    names = sorted(_reportable(cpp.index, cpp.file))
    nearby = cpp.graph.near(cpp.source, "cu") if names else ()
    declared = set[str]().union(*(file.source.parsed(cpp.project.fact(_declared_names)) for file in nearby))
    for name in names:
        entry, offsets = cpp.index.api[name], cpp.file.offsets(name)
        is_wrapped = _is_wrapped(cpp, name, entry, offsets, declared)
        if _is_taken_over(cpp, name, entry, set() if is_wrapped else declared):
            continue
        places = []
        for at in _cuda_uses(cpp, name, entry, offsets, members_too=is_wrapped):
            if at in cpp.fact(legacy_uses) or is_served(cpp, name, at) or report_if_wrapped(cpp, name, at):
                continue
            end = at + len(name)
            if entry.by_count and (count := argument_count(cpp, at, end)) in entry.by_count:
                _report_overload(cpp, name, entry.by_count[count or 0], at)
            else:
                report_unfit(cpp, name, at, end)
                places.append(Range(at, end))
        if places and not is_mapped_already(cpp, name):
            report_name(cpp, name, entry, places)
        else:
            for place in places:
                report_differing(cpp, name, *place)


def _report_overload(cpp: CppContext, name: str, hip: str, at: int) -> None:
    """Where CUDA's spellings stay, the call is given the name of the C function that the overload stands for."""
    library = cpp.index.api[name].library
    plain = next((key for key, each in cpp.index.api.items() if (each.hip, each.library) == (hip, library)), None)
    fix = Details(advice=f"Use {hip}.", subject=name)
    written, alias = spell_new(cpp, plain or "", hip)
    if written:
        fix |= Details(edits=[Edit(at, at + len(name), written)], alias=alias)
    cpp.report("call-shape", at, at + len(name), f"This overload of {name} is {hip} in HIP.", **fix)


def _reportable(index: CppIndex, file: CppFile) -> set[str]:
    present = index.api_names(file) - index.stand_ins(file.names).keys()
    entries = ((name, index.api[name]) for name in present if name not in index.shims)
    return {name for name, entry in entries if entry.status != "same" or index.is_too_new(entry.since)}


def _is_wrapped(cpp: CppContext, name: str, entry: ApiName, offsets: list[int], declared: set[str]) -> bool:
    """Whether the project has functions of this name beside CUDA's. All are then renamed, and the compiler picks."""
    if entry.status != "mapped" or entry.kind != "function":
        return False
    if name not in declared and not any(map(cpp.file.is_member, offsets)):
        return False
    files = cpp.project.fact(Together).group(cpp.source, name, lambda each: name in each.text)
    functions = [each for file in files for each in own_declarations(file, name) if each.declaration.kind == "function"]
    if not functions or any(is_for_amd(cpp, each.file, each.start) for each in functions):
        return False
    if any(entry.hip in file.names for file in files):
        return False  # it maps the one to the other
    return any(
        (file.source.name.lower().endswith(".cu") and entry.library == "runtime")
        or any(header.library == entry.library for header in _cuda_headers(cpp, file))
        for file in files
    )


def _cuda_headers(cpp: CppContext, file: CppFile) -> Iterator[Header]:
    return filter(None, map(cpp.index.headers.get, cpp.graph.outside_headers(file.source)))


def _is_hidden(cpp: CppContext, name: str, at: int) -> bool:
    """By a variable of the project's."""
    declared = cpp.fact(Scopes).declarations(name, at)
    here = declaration_at(cpp.file, at, name)
    return any(each.kind in ("variable", "parameter") for each in ([here] if here else (each for _, each in declared)))


def _cuda_uses(cpp: CppContext, name: str, entry: ApiName, offsets: list[int], *, members_too: bool) -> Iterator[int]:
    """Those of the places where the name is CUDA's, and not a member, a variable or a function of the project's."""
    file = cpp.file
    has_variable = any(each.declaration.kind in ("variable", "parameter") for each in own_declarations(file, name))
    for at in offsets:
        directive, previous, following = file.directive_at(at), file.before(at), file.after(at + len(name))
        if previous in (".", "->", "::") and not members_too and file.is_member(at):
            continue
        if "##" in (following, previous) or (directive and directive.keyword in _NO_CODE):
            continue
        if directive and directive.keyword == "undef" and not any(cpp.graph.definitions(cpp.source, name)):
            continue  # HIP's name may be a macro that it needs
        if entry.status != "mapped" and directive and directive.keyword != "define":
            continue  # testing for a name is no use of it
        if entry.status != "mapped" and entry.kind == "enumerator" and previous == "case":
            continue  # the label can go; see merged_names
        if entry.status != "mapped" and entry.kind == "function" and (previous, following) == ("*", ";"):
            continue  # a loader declares a pointer of this name
        if entry.library == "device" and entry.kind == "device-function" and following not in ("(", "<"):
            continue  # many of these are ordinary words
        if has_variable and _is_hidden(cpp, name, at):
            is_type = entry.kind in _TYPE_KINDS and (following.isidentifier() or following in ("*", "&"))
            if not is_type and not (entry.kind.endswith("function") and following == "("):
                continue
        yield at


def report_name(cpp: CppContext, name: str, entry: ApiName, places: list[Range], *, strip: str = "") -> None:
    """`strip` is a prefix of the HIP name that the text here leaves to token pasting."""
    library = cpp.index.libraries.get(entry.library)
    about = Details(subject=name, library=cpp.ctx.depends_on(library.dependency) if library else entry.library)
    if lack := _lack(cpp, name, entry, library):
        rule, message, details = lack
        for start, end in places:
            cpp.report(rule, start, end, message, **about | details)
    elif entry.status == "mapped":
        _report_renames(cpp, name, entry, places, strip, about)


def _lack(cpp: CppContext, name: str, entry: ApiName, library: Library | None) -> tuple[str, str, Details] | None:
    """The rule, message and details where the chosen release has no counterpart."""
    counterpart = library.counterpart if library and library.counterpart else "HIP"
    if entry.status == "none":
        details = Details()
        if library and library.advice and library.effort == "minutes":  # such as labels for a profiler
            details = Details(severity="change", effort=library.effort, advice=library.advice)
        if advice := cpp.project.fact(_successors).get(name):
            details["advice"] = advice
        return "api-unsupported", f"{name} has no counterpart in {counterpart}.", details
    if entry.status == "unknown":
        return "api-unknown", f"No counterpart of {name} is known in {counterpart}.", Details()
    if cpp.index.is_too_new(entry.since):
        message = f"{entry.hip or name} is not in ROCm {cpp.project.rocm}."
        return "api-not-in-release", message, Details(advice=f"Use ROCm {entry.since} or later.")
    if entry.removed and not cpp.project.rocm_before(entry.removed):
        message = f"{entry.hip or name} was removed in ROCm {entry.removed}."
        return "api-not-in-release", message, Details(advice="Use what replaced it, or an older ROCm.")
    return None


def _successors(project: Project) -> dict[str, str]:
    return {name: each.advice for each in project.catalog[SUCCESSORS].values() for name in each.names}


def _report_renames(
    cpp: CppContext, name: str, entry: ApiName, places: list[Range], strip: str, about: Details
) -> None:
    tagged, reminded = cpp.project.catalog[HIP_TAGS].get(name), due_reminders(cpp, name, places)
    for place in places:
        start, end = place
        hip = tagged.tag if tagged and _wants_tag(cpp, start) else entry.hip
        report_differing(cpp, name, start, end)
        text = hip.removeprefix(strip) + reminded.get(start, "")
        if (fix := spell(cpp, place, name, hip, text=text)) is not None:
            fix = fix if hip.startswith(strip) else fix | Details(edits=())
            cpp.report("api-rename", start, end, describe(cpp, name, hip), **about | fix)


def _wants_tag(cpp: CppContext, at: int) -> bool:
    return cpp.naming == "dual" or (cpp.naming == "rename" and cpp.file.before(at) in ("struct", "class", "enum"))


def _is_taken_over(cpp: CppContext, name: str, entry: ApiName, declared: set[str]) -> bool:
    """A wrapper, or a stand-in for builds without CUDA, is not: it is renamed along with its uses."""
    if entry.status != "mapped":
        return cpp.is_own(name) or name in declared
    for file, macro in cpp.graph.definitions(cpp.source, name):
        body = file.body_of(macro)
        replaces = "hip" in body.lower() or bool(cpp.mapping_header) or file.is_unconditional(macro.start)
        if replaces and name not in body and cpp.is_compiled(file, macro.start):
            return True
    return name in declared or (bool(cpp.mapping_header) and _is_aliased(cpp, name))


def _declared_names(project: Project) -> Callable[[Source], set[str]]:
    """For a file: the CUDA names that it gives to a type, or to a function that returns none of CUDA's types."""
    index = project.fact(CppIndex)

    def declared(source: Source) -> set[str]:
        file, found = source.parsed(CppFile), set()
        owned = ((name, each) for name in _reportable(index, file) for _, each in own_declarations(file, name))
        for name, own in owned:
            at, entry = own.start, index.api[name]
            if own.kind in ("variable", "parameter"):
                continue
            if own.kind == "function":
                returned = type_words(own.type)[-1:]
                is_declared = index.api.keys().isdisjoint(returned) and file.is_unconditional(at)
            else:
                is_mapping = own.kind == "alias" and "hip" in own.type.lower()
                is_declared = own.kind == "type" or entry.status != "mapped" or is_mapping
            if is_declared:
                found.add(name)
        return found

    return declared


def _is_aliased(cpp: CppContext, name: str) -> bool:
    """By `typedef`, `using`, a constant or a wrapper in the project's mapping header."""
    header = cpp.project.tree.consult(cpp.mapping_header or "")
    return header is not None and name in header.parsed(CppFile).names
