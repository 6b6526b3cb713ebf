"""Requirements files."""

import posixpath
import re
import shlex
from collections.abc import Iterator

from auditor.analysis.project import Project
from auditor.analysis.stack.routes import own_packages, project_installs
from auditor.model import Edit, NewFile
from auditor.parsers.dependencies.lines import read_lines
from auditor.parsers.dependencies.requirement import Dependencies, Requirement
from auditor.regexes import lazy_regex
from auditor.rewrite.environment.draft import (
    Draft,
    Ported,
    Refused,
    applied,
    comments,
    line_end,
    line_start,
    remarked,
    twin_path,
    without_lines,
)
from auditor.rewrite.environment.plan import Plan, plan_for, python_version_file
from auditor.sources import Source

_GENERATED = lazy_regex(r"--hash[= ]|^#.*(?:auto-?generated|pip-compile|uv (?:pip compile|export))", re.M | re.I)
_INCLUDE = lazy_regex(r"^(?:-[rc]|--requirement|--constraint)[= \t]*(\S+)", re.M)
_MANIFESTS = ("setup.py", "pyproject.toml", "setup.cfg")


def requirements(project: Project, source: Source, ported: Ported) -> Draft | None:
    text = source.text
    listed = read_lines(text, 0, Dependencies())
    if not (plan := plan_for(project, listed, source.path)):
        return None
    if _GENERATED.search(text):
        raise Refused("a tool writes this list; port the file that it is made from, and renew it")
    files = python_version_file(project, source.path)
    edits = list(_removals(plan, text))
    if project.style != "dual" and _is_metadata(project, source):
        edits += [Edit(*extent(text, each), new) for each in listed.requirements if (new := plan.published(each))]
        files += first_install(plan, twin_path(source.path), f"-r {source.name}")
        return remarked(applied(text, edits), plan.remarks, files, _whole_install(plan, twin_path(source.path)))
    written = set()
    is_constraints = "constraint" in source.name
    for each in listed.requirements:
        if wheel := plan.wheel(each):
            edits.append(Edit(*extent(text, each), wheel.constraint if is_constraints else wheel.requirement))
            written.add(wheel.name)
        elif new := plan.loosened(each):
            edits.append(Edit(*extent(text, each), new))
    head = plan.options()
    if not is_constraints and (constraints := _constraints(plan, source)):
        files.append(constraints)
        head.append(f"-c {posixpath.basename(constraints.path)}")
    head += [each.requirement for each in plan.wheels() if each.name not in written and not is_constraints]
    for match in _INCLUDE.finditer(text):
        folder = posixpath.dirname(source.path)
        if twin := ported(posixpath.normpath(posixpath.join(folder, match[1]))):
            edits.append(Edit(*match.span(1), posixpath.relpath(twin, folder or ".")))
    places = [each.start for each in listed.requirements] + [each.start for each in listed.origins]
    at = line_start(text, min(places, default=0))
    edits.append(Edit(at, at, comments([*plan.remarks, *plan.own_builds()]) + "".join(f"{each}\n" for each in head)))
    install = _whole_install(plan, twin_path(source.path) if project.style == "dual" else source.path)
    return Draft(applied(text, edits), files=files, remarks=plan.remarks, install=install)


def pip_install(plan: Plan, path: str) -> str:
    """From the list's own folder, to which its paths are relative."""
    folder, name = posixpath.split(path)
    move = f"cd {shlex.quote(folder)} && " * bool(folder)
    return f"{move}python{plan.python} -m pip install -r {shlex.quote(name)}" if plan.builds else ""


def _whole_install(plan: Plan, path: str) -> str:
    lists = pip_install(plan, path)
    return (
        " && ".join([lists, *project_installs(plan.project, f"python{plan.python}")])
        if lists and "/" not in path
        else lists
    )


def first_install(plan: Plan, path: str, last: str) -> list[NewFile]:
    """Beside metadata, which can name no index. `last` installs the rest."""
    if not plan.builds or plan.project.tree.has(path):
        return []
    remarks = [
        f"For ROCm {plan.project.rocm} and Python {plan.python}:",
        f"  pip install -r {posixpath.basename(path)}",
    ]
    lines = [*plan.options(), *(each.requirement for each in plan.wheels())]
    lines += [*(f"-e {folder}" for folder in own_packages(plan.project) if "/" not in path), last]
    return [NewFile(path, comments([*remarks, *plan.own_builds()]) + "".join(f"{each}\n" for each in lines if each))]


def _removals(plan: Plan, text: str) -> Iterator[Edit]:
    for each in plan.listed.requirements:
        if plan.drops(each):
            yield without_lines(text, each.start, each.end)
    for origin in filter(plan.drops_origin, plan.listed.origins):
        start = line_start(text, origin.start)
        option = re.search(r"[ \t]*(?<!\S)-[\w-]+[= \t]*$", text[start : origin.start])
        first = start + option.start() if option else start
        alone = first == start and not text[origin.end : line_end(text, origin.end)].partition("#")[0].strip()
        yield without_lines(text, start, origin.end) if alone else Edit(first, origin.end, "")


def extent(text: str, requirement: Requirement) -> tuple[int, int]:
    """Up to its marker."""
    written = text[requirement.start : requirement.end]
    return requirement.start, requirement.start + len(written.partition(";")[0].rstrip())


def _is_metadata(project: Project, source: Source) -> bool:
    """A manifest reads it, and would take an option for a requirement."""
    folder = posixpath.dirname(source.path)
    paths = (posixpath.join(above, name) for above in {folder, posixpath.dirname(folder)} for name in _MANIFESTS)
    return any((manifest := project.tree.consult(path)) and source.name in manifest.text for path in paths)


def _constraints(plan: Plan, source: Source) -> NewFile | None:
    """For the companions that only another package may ask for. None where an image copies the list alone."""
    installed = {each.name for each in plan.wheels()}
    pins = [each for build in plan.builds for each in (*build.wheels, *build.plain)]
    tree = plan.project.tree
    path = (
        posixpath.join(
            posixpath.dirname(source.path), f"constraints-rocm-{plan.builds[0].framework}-{plan.builds[0].version}.txt"
        )
        if pins
        else ""
    )
    if all(each.name in installed for each in pins):
        return None
    copied = re.compile(rf"^(?:COPY|ADD|.*--mount)\b.*{re.escape(source.name)}", re.M | re.I)
    dockerfiles = (tree.consult(each) for each, kind in tree.files.items() if kind == "dockerfile")
    if any(each and copied.search(each.text) for each in dockerfiles):
        return None
    remark = comments(["Keeps any package that requires one of these from bringing its CUDA build."])
    return NewFile(path, remark + "".join(f"{each.constraint}\n" for each in pins))
