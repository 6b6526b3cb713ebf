"""Global names that `using namespace std` makes ambiguous, once HIP has brought more of `std`."""

from auditor.analysis.cpp.owners import class_at, is_for_amd, namespaces_at
from auditor.analysis.cpp.width import Widths
from auditor.checks.cpp.clashes.leaked_macros import meets_the_runtime
from auditor.engine.cpp import CppContext, cpp_check
from auditor.parsers.cpp.declarations import declaration_at
from auditor.parsers.cpp.file import CppFile
from auditor.regexes import lazy_regex

_USING = lazy_regex(r"using\s+namespace\s+(?:::)?std\s*;")


@cpp_check("using")
def check_standard_names(cpp: CppContext) -> None:
    file = cpp.file
    names = file.present(cpp.project.names("standard-names-that-hip-brings"))
    using = _USING.search(file.code) if names and "std" in file.names else None
    if not using or not _is_global(file, using.start()) or not meets_the_runtime(cpp):
        return
    for name in sorted(names):
        places = [at for at in file.offsets(name) if file.is_code(at) and not file.is_member(at)]
        outer = (declaration_at(file, at, name) for at in places if _is_global(file, at))
        own = next((each for each in outer if each and each.kind not in ("function", "parameter")), None)
        if not own or is_for_amd(cpp, file, own.start) or cpp.project.fact(Widths).is_hip_code(cpp.source):
            continue
        declared = {at for at in places if declaration_at(file, at, name)}
        hiding = {_scope(file, at) for at in declared} - {None}
        uses = (at for at in places if at > max(using.end(), own.start) and at not in declared)
        if any(file.before(at) != "::" and hiding.isdisjoint((_scope(file, at), _class(file, at))) for at in uses):
            message = f"HIP's runtime header declares std::{name} and CUDA's does not, so {name} becomes ambiguous."
            cpp.report("standard-name-clash", own.start, own.start + len(name), message, subject=name)


def _is_global(file: CppFile, at: int) -> bool:
    return _scope(file, at) is None and not namespaces_at(file, at)


def _scope(file: CppFile, at: int) -> object:
    return file.function_at(at) or _class(file, at)


def _class(file: CppFile, at: int) -> int | None:
    block = class_at(file, at)
    return id(block) if block else None
