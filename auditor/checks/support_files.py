"""The files that an earlier port put in hipaudit/: missing, outdated or edited."""

import posixpath
from collections.abc import Callable
from functools import cache, partial
from pathlib import PurePosixPath

from auditor.analysis.cpp.index import CppIndex
from auditor.analysis.cpp.unit import HIP_RUNTIME
from auditor.analysis.project import Project
from auditor.engine.context import Context, Details
from auditor.model import NewFile
from auditor.model.layout import FORWARDERS, NAMES_HEADER, NATIVE_HEADER, SUPPORT_FOLDER, split_support_path
from auditor.parsers.cpp.file import CppFile
from auditor.regexes import lazy_regex
from auditor.support import dual
from auditor.support.folder import SupportFolder
from auditor.support.shipped import included_by, templates

_IN_A_BUILD = lazy_regex(rf"(?<![\w.-])(?:\.\./)*{SUPPORT_FOLDER}/[\w.-]+")
_GENERATED = (NAMES_HEADER, NATIVE_HEADER)


def judge(ctx: Context) -> None:
    _check_own_state(ctx)
    if ctx.source.kind == "cpp":
        _check_included_files(ctx)
    else:
        _check_named_files(ctx)


def _check_own_state(ctx: Context) -> None:
    path, name = split_support_path(ctx.source.path)
    if not path:
        return
    folder = ctx.project.fact(_folders)(path)
    state = folder.states.get(name)
    if state == "outdated" and not folder.held_back_by(name):
        message = f"An earlier hipaudit wrote {name}."
        ctx.report("support-file-outdated", 0, 0, message, files=folder.files_for([name]), subject=name)
    elif state == "foreign" and name.endswith(".h"):
        message = f"{name} is yours or another release's, so no header in {path} can be upgraded or added."
        ctx.report("support-file-edited", 0, 0, message, subject=name)
    elif state == "foreign":
        message = f"{name} is yours or another release's, so it is not upgraded."
        ctx.report("support-file-edited", 0, 0, message, subject=name, severity="note")


def _check_included_files(ctx: Context) -> None:
    source = ctx.source
    if f"{SUPPORT_FOLDER}/" in source.text or split_support_path(source.path)[0]:
        firsts = {each.path: each for each in reversed(source.parsed(CppFile).includes) if each.quoted}
        for include in firsts.values():
            _check_reference(ctx, include.path, include.start, include.end)


def _check_named_files(ctx: Context) -> None:
    source = ctx.source
    if source.kind == "cmake" and split_support_path(source.path)[0]:
        for name in sorted(included_by(source.text)):
            _check_reference(ctx, name, at := source.text.index(f'/{name}"') + 1, at + len(name))
    for match in _IN_A_BUILD.finditer(source.text):
        if "#" not in source.text[source.text.rfind("\n", 0, match.start()) + 1 : match.start()]:
            _check_reference(ctx, match[0], *match.span())


def _check_reference(ctx: Context, written: str, start: int, end: int) -> None:
    target = posixpath.normpath(posixpath.join(posixpath.dirname(ctx.source.path), written))
    path, name = split_support_path(target)
    is_forwarder = name.startswith(f"{FORWARDERS}/")
    if not (is_forwarder or name in _GENERATED or name in templates()):
        return
    folder = ctx.project.fact(_folders)(path)
    if is_forwarder and not ctx.vendored:
        ctx.result.is_dual = True
    if ctx.tree.has(target):
        if is_forwarder and (behind := _unmapped_below(ctx.project, path)):
            message = f"{path}/{NAMES_HEADER} lacks names that the folder at the top maps."
            ctx.report("support-file-outdated", start, end, message, alias=behind, subject=NAMES_HEADER)
    elif not _is_found_otherwise(ctx, written):
        fix = Details(advice="Port the folder that holds it.")
        if not path.startswith(("../", "/")):
            obstacle = folder.held_back_by(name) if name in templates() else None
            advice = f"Restore it from your history: today's cannot be mixed with your {obstacle}."
            fix = Details(advice=advice) if obstacle else Details(files=_restored(ctx.project, folder, name))
        ctx.report("support-file-missing", start, end, f"{target} is missing.", **fix | Details(subject=name))


def _is_found_otherwise(ctx: Context, written: str) -> bool:
    """Through an include folder or a build's variable."""
    parents = PurePosixPath(ctx.source.path).parents
    is_plain = written.startswith(f"{SUPPORT_FOLDER}/") or ctx.source.kind != "cpp"
    return is_plain and any(ctx.tree.has(f"{parent}/{written}") for parent in parents)


def _restored(project: Project, folder: SupportFolder, name: str) -> list[NewFile]:
    if name in templates():
        return folder.files_for([name])
    files = dual.names_headers([folder], {}, ())
    if name in _GENERATED:
        return files
    index, cuda = project.fact(CppIndex), name.removeprefix(f"{FORWARDERS}/")
    header, library = index.headers.get(cuda), index.library_of_header(cuda)
    hip = header.hip if header else library.hip_header if library else ""
    if index.stand_in_header(cuda) or (header and header.status == "unneeded"):
        hip = HIP_RUNTIME.strip("<>")
    return [*files, dual.forwarder(folder, cuda, hip)] if hip else []


def _unmapped_below(project: Project, path: str) -> tuple[str, str] | None:
    """A name that the top folder maps, and that of a subfolder, ported on its own, does not."""
    if path == SUPPORT_FOLDER or path.startswith("../") or not project.tree.has(f"{path}/{NAMES_HEADER}"):
        return None
    top, below = (dual.mapped_in(project.fact(_folders)(each)) for each in (SUPPORT_FOLDER, path))
    return min(top.items() - below.items(), default=None)


def _folders(project: Project) -> Callable[[str], SupportFolder]:
    return cache(partial(SupportFolder, project.tree))
