"""Textures and surfaces: our software for the GPUs that lack them or refuse the mode, and what that does not serve."""

import re
from collections.abc import Callable

from auditor.analysis.cpp.textures import GROUP, MI200_HEADER, Names, Textures, Use, linear_filters, uses_in
from auditor.analysis.project import Project
from auditor.catalog.tables.textures import FETCH_FAULTS, SoftwareTexture
from auditor.engine.context import Details
from auditor.engine.cpp import CppContext, cpp_check
from auditor.engine.registry import Named
from auditor.model import Architecture, Edit
from auditor.parsers.cpp.brackets import Range
from auditor.regexes import lazy_regex

_REFERENCE = lazy_regex(r"texture(?<!\wtexture)\s*<[^;(){}]{1,200}>\s*(\w+)")
_SHOWN = 5  # of the places that keep a project on the hardware


@cpp_check()
def check_textures(cpp: CppContext) -> None:
    if cpp.project.fact(Names).all.isdisjoint(cpp.file.names):
        return
    for use in cpp.fact(uses_in).values():
        if use.served and use.is_fetch:
            _report_fetch(cpp, use, use.served)
        elif use.served:
            _report_host_call(cpp, use, use.served)
        else:
            _report_unserved(cpp, use)
    for place in cpp.fact(linear_filters):
        _report_filter(cpp, place)


def is_served(cpp: CppContext, name: str, at: int) -> bool:
    """Whether this name becomes one of ours, so that it takes no other edit."""
    use = cpp.fact(uses_in).get(at) if name in cpp.project.fact(Names).served and _is_a_file(cpp) else None
    if use is None or use.served is None:
        return False
    textures = cpp.project.fact(Textures)
    return (use.served.role != "copy" or textures.has_array_copies) and textures.is_in_software


def _is_a_file(cpp: CppContext) -> bool:
    """What compiles a string cannot include our headers."""
    return cpp.source.file is cpp.source


def _fix(cpp: CppContext, use: Use, served: SoftwareTexture) -> Details:
    needs = [served.header, *[MI200_HEADER] * cpp.project.fact(Textures).wants_mi200]
    fix = Details(needs=needs, group=GROUP, advice=f"Use {served.name}, from hipaudit/{served.header}.")
    if cpp.naming == "dual" and not use.is_fetch and use.name in cpp.index.api:
        return fix | Details(alias=(use.name, served.name))
    return fix | Details(edits=[Edit(*use.place, served.name)])


def _report_fetch(cpp: CppContext, use: Use, served: SoftwareTexture) -> None:
    if not _is_a_file(cpp):
        _report_unserved(cpp, use._replace(obstacle="fetches in a string"))
        return
    fix, lacking = _fix(cpp, use, served), cpp.project.fact(Textures).targets_of("texture-unavailable")
    if cpp.project.archs_of("texture-unavailable"):  # switched off, it would hold the group back
        _report_unavailable(cpp, use, fix)
    if is_served(cpp, use.name, use.place.start) and lacking.isdisjoint(cpp.conditions.archs_at(use.place.start)):
        message = f"{use.name} becomes {served.name}, since this project's textures can be in software."
        cpp.report("api-rename", *use.place, message, **fix | Details(subject=use.name))


def _report_unavailable(cpp: CppContext, use: Use, details: Details) -> None:
    call = cpp.file.call_at(*use.place)
    message = f"{use.name} does not compile: this GPU has no texture units."
    cpp.report("texture-unavailable", use.place.start, call.end if call else use.place.end, message, **details)


def _report_host_call(cpp: CppContext, use: Use, served: SoftwareTexture) -> None:
    if is_served(cpp, use.name, use.place.start):
        fix = _fix(cpp, use, served)
        if "alias" not in fix or cpp.project.fact(_mapped).get(use.name) != served.name:
            library = cpp.ctx.depends_on(cpp.index.libraries["runtime"].dependency)
            message = f"{use.name} becomes {served.name}, which also serves textures in software."
            cpp.report("api-rename", *use.place, message, **fix | Details(subject=use.name, library=library))


def _mapped(project: Project) -> dict[str, str]:
    """An earlier port in the dual style may have mapped the name to HIP's."""
    if not (header := project.names_header):
        return {}
    from auditor.support.dual import mapped_in
    from auditor.support.folder import SupportFolder

    return mapped_in(SupportFolder(project.tree, header.rpartition("/")[0]))


def _report_unserved(cpp: CppContext, use: Use) -> None:
    textures = cpp.project.fact(Textures)
    message = f"This GPU has textures only in software, which does not serve {use.obstacle}."
    if use.is_fetch:
        advice = f"Read a plain array, and address and filter in the kernel: software does not serve {use.obstacle}."
        _report_unavailable(cpp, use, Details(advice=advice))
    elif textures.is_in_software:
        advice = "Keep the data in plain memory, or in an array and object that the runtime API makes."
        cpp.report("texture-unavailable", *use.place, message, subject=use.obstacle, advice=advice)
    if textures.has_mi200:
        advice = f"Do without it, or delete hipaudit/{MI200_HEADER} and its includes, and filter in the kernel."
        cpp.report("texture-filtering", *use.place, message, subject=use.obstacle, advice=advice)


def _report_filter(cpp: CppContext, place: Range) -> None:
    textures = cpp.project.fact(Textures)
    if (textures.has_mi200 and _is_a_file(cpp)) or not cpp.project.archs_of("texture-filtering"):
        return
    details = Details(related=textures.obstacles[:_SHOWN])
    if textures.can_serve_all and _is_a_file(cpp):
        details = Details(needs=[MI200_HEADER], group=GROUP)
    elif textures.obstacles:
        details["advice"] = "Fetch with point filtering, and interpolate in the kernel: the project needs the hardware."
    cpp.report("texture-filtering", *place, "This GPU refuses linear filtering of float and 3D textures.", **details)


@cpp_check()
def check_boundary_modes(cpp: CppContext) -> None:
    """Our surface functions take one on every GPU, but HIP's hardware has none to pass it to."""
    surfaces = cpp.project.fact(_surface_functions)
    for at, name in cpp.file.find(surfaces):
        call = cpp.file.call_at(at, at + len(name))
        if not call or not (cpp.file.code.endswith("hipaudit::", 0, at) or is_served(cpp, name, at)):
            continue
        gives_value = cpp.file.after(at + len(name)) == "<" and cpp.file.after(call.opening + 1) != "&"
        leading = 1 if gives_value and name.endswith("read") else 2
        if len(call.arguments) > leading + surfaces[name] and not cpp.text(*call.arguments[-1]).endswith("ModeTrap"):
            message = f"On a GPU with texture units, {name} ignores this boundary mode."
            details = Details(subject=name, severity="hazard", advice="Test the coordinates before the call.")
            cpp.report("call-shape", *call.arguments[-1], message, **details | Details(on=_on_hardware(cpp.project)))


@cpp_check()
def check_fetch_faults(cpp: CppContext) -> None:
    """On texture units our fetches are HIP's own too."""
    faults = cpp.project.catalog[FETCH_FAULTS]
    for at, name in cpp.file.find(faults):
        use, call, fault = cpp.fact(uses_in).get(at), cpp.file.call_at(at, at + len(name)), faults[name]
        if not ((use and use.is_fetch) or cpp.file.code.endswith("hipaudit::", 0, at)):
            continue
        if fault.in_references or not (
            call and call.arguments and cpp.text(*call.arguments[0]) in cpp.fact(_references)
        ):
            details = Details(subject=name, advice=fault.advice, on=_on_hardware(cpp.project))
            cpp.report("texture-fetch-differs", at, at + len(name), f"HIP's {name} {fault.message}.", **details)


def _references(cpp: CppContext) -> set[str]:
    return {name for each in cpp.graph.naming(cpp.source, "texture") for name in _REFERENCE.findall(each.code)}


def _surface_functions(project: Project) -> dict[str, int]:
    return {name: each.coordinates for name, each in project.fact(Names).served.items() if each.coordinates}


def _on_hardware(project: Project) -> Callable[[Architecture], bool]:
    in_software = ("none", "partial") if project.fact(Textures).wants_mi200 else ("none",)
    return lambda arch: arch.textures not in in_software


@cpp_check(Named("texture-reference-settings"))
def check_reference_settings(cpp: CppContext) -> None:
    file = cpp.file
    settings = "|".join(cpp.project.names("texture-reference-settings"))
    setting = re.compile(rf"\s*\.\s*(?:{settings})\s*(?:\[[^\]]*\]\s*)?=(?!=)")
    for at, name in file.find(cpp.fact(_references)):
        function = file.function_at(at)
        if function and not file.is_member(at) and (match := setting.match(file.code, at + len(name))):
            binding = re.compile(rf"[bB]indTexture(?<![uU]nbindTexture)\w*\s*\([^;]*\b{name}\b")
            if not binding.search(file.code, at, function.end):
                message = f"No binding of {name} follows in this function, and only a binding applies the setting."
                cpp.report("texture-set-after-binding", at, match.end(), message, subject=name)
