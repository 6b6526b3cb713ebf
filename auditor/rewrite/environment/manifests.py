"""pyproject.toml, setup.py and setup.cfg. They hold one list for all machines, and can name no index for pip."""

import posixpath
import re
import shlex
from collections.abc import Iterator

from auditor.analysis.dependencies.variants import COUNTERPART, counterpart_path
from auditor.analysis.project import Project
from auditor.analysis.stack.declared import declared, listed_in, member_name
from auditor.analysis.stack.main_install import editable, folders_of_packages, with_main_extras
from auditor.analysis.stack.routes import NO_ISOLATION, compiles_against_torch
from auditor.catalog.tables.stack import MEMBERS
from auditor.model import Edit
from auditor.parsers.config import parse_config
from auditor.parsers.dependencies.requirement import Requirement
from auditor.parsers.dependencies.versions import as_range
from auditor.regexes import lazy_regex
from auditor.rewrite.environment.draft import (
    Draft,
    Refused,
    applied,
    comments,
    line_end,
    line_start,
    remarked,
)
from auditor.rewrite.environment.pip import first_install, pip_install
from auditor.rewrite.environment.plan import Plan, plan_for, python_version_file
from auditor.sources import Source

_SYNC = lazy_regex(r"^[^#\n]*\buv sync\b", re.M)
_SEPARATOR = lazy_regex(r"[ \t]*,[ \t]*")


def manifest(project: Project, source: Source) -> Draft | None:
    if not (plan := plan_for(project, with_main_extras(project, source.path, listed_in(source)), source.path)):
        return None
    tool = _tool(project, source) if plan.builds else ""
    if project.style == "dual":
        if tool == "uv":
            from auditor.rewrite.environment import uv

            if draft := uv.with_extra(plan, source):
                return draft
        return _counterpart(plan, source)
    text = applied(source.text, _edits(plan, source))
    files = python_version_file(project, source.path)
    install = ""
    if tool == "uv":
        from auditor.rewrite.environment import uv

        text, install = uv.in_place(plan, text)
    elif tool == "poetry":
        from auditor.rewrite.environment import poetry

        text, install = poetry.in_place(plan, text), "poetry lock && poetry install"
    elif not _is_listed_beside(project, source):
        path, itself = counterpart_path(project, source.path), "." if "/" in source.path else editable(project, "")
        compiles = compiles_against_torch(project, source.path)
        files += first_install(plan, path, "" if compiles or not _is_package(source) else f"-e {itself}")
        if (install := pip_install(plan, path)) and compiles:
            install += f" && python{plan.python} -m pip install {NO_ISOLATION} -e {shlex.quote(itself)}"
    return remarked(text, [*plan.remarks, *(plan.own_builds() if tool else ())], files, install)


def _is_listed_beside(project: Project, source: Source) -> bool:
    """A requirements.txt, or the environment that installs the project, names the framework too, and gets a port."""
    conda = (path for path in project.fact(declared).files if project.tree.files.get(path) == "yaml")
    lists = map(project.tree.consult, (posixpath.join(posixpath.dirname(source.path), "requirements.txt"), *conda))
    return any(member_name(each) in MEMBERS for listed in lists if listed for each in listed_in(listed).requirements)


def _is_package(source: Source) -> bool:
    return source.kind != "toml" or "[build-system]" in source.text


def _tool(project: Project, source: Source) -> str:
    if source.kind != "toml":
        return ""
    tool, folder = source.parsed(parse_config).get("tool"), posixpath.dirname(source.path)
    if "dependencies" in tool.get("poetry"):
        return "poetry"
    locked = (each for each in ("uv", "poetry") if project.tree.has(posixpath.join(folder, f"{each}.lock")))
    return next(locked, "uv" if "uv" in tool else "")


def _edits(plan: Plan, source: Source) -> Iterator[Edit]:
    """Of requirements that are written as strings. Those that are a table's keys are left to their tool's module."""
    text = source.text
    for each in (*plan.listed.requirements, *(plan.listed.python if plan.builds else ())):
        start, end = each.start, each.end
        if text[start : start + 1] in "'\"":
            start, end = start + 1, end - 1
        quote = text[start - 1 : start] if source.kind != "ini" else ""
        is_python = each.name == "python"
        new = (f">={plan.python}" if plan.moves(each) else None) if is_python else plan.published(each)
        if not (new or (plan.drops(each) and not each.optional)):
            continue
        if source.kind == "toml" and (quote not in "'\"" or re.match(r"[\"']?[ \t]*=", text[end : end + 20])):
            continue
        is_key = re.fullmatch(r"\w\[", text[max(start - 3, 0) : start - 1])
        if source.kind == "python" and (quote not in "'\"" or text[end : end + 1] != quote or is_key):
            raise Refused(f"the requirement of {each.name} is computed")
        if new:
            yield Edit(start, start + len(text[start:end].partition(";")[0].rstrip()), new)
        else:
            yield _without_item(text, start - len(quote), end + len(quote), source.kind == "python")


def _without_item(text: str, start: int, end: int, is_code: bool) -> Edit:
    before = text[max(start - 2000, 0) : start]
    if is_code and not re.sub(r"#.*", "", before).rstrip().endswith(("[", ",")):
        raise Refused(f"{text[start:end]} is not an item of a list")
    end = comma.end() if (comma := _SEPARATOR.match(text, end)) else end
    first, last = line_start(text, start), line_end(text, end)
    alone = not text[first:start].strip() and not text[end:last].partition("#")[0].strip()
    return Edit(first, last, "") if alone else Edit(start, end, "")


def _counterpart(plan: Plan, source: Source) -> Draft:
    """The whole default install as a requirements file, since an extra can take nothing away."""
    path = counterpart_path(plan.project, source.path)
    kept = [each for each in plan.kept() if not each.optional and each.role == "run"]
    if computed := [each for each in kept if "$" in each.name + each.specifier]:
        raise Refused(f"the requirement of {computed[0].name} is computed")
    isolation = f" {NO_ISOLATION}" * compiles_against_torch(plan.project, source.path)
    remarks = [f"{COUNTERPART} {source.name}: keep the two in step. With Python {plan.python}:"]
    remarks += [f"  pip install -r {posixpath.basename(path)}"]
    remarks += [f"  pip install --no-deps{isolation} -e ."] * _is_package(source)
    remarks += ["Set UV_NO_SYNC=1, or `uv run` brings the CUDA builds back."] * (_tool(plan.project, source) == "uv")
    if launchers := _syncing_scripts(plan.project):
        plan.remarks.append(f"On AMD GPUs, install this in place of the `uv sync` in {', '.join(launchers)}.")
    located = {member_name(each) for each in kept if each.url}
    lines = [*plan.options(), *(each.requirement for each in plan.wheels())]
    lines += [_spelled(plan, each) for each in kept if each.url or member_name(each) not in located]
    body = "".join(f"{each}\n" for each in dict.fromkeys(lines))
    if (install := pip_install(plan, path)) and _is_package(source):
        install += f" && python{plan.python} -m pip install --no-deps{isolation} -e ."
    text = comments([*remarks, *plan.remarks, *plan.own_builds()]) + body
    return Draft(text, path, remarks=plan.remarks, install=install)


def _syncing_scripts(project: Project) -> list[str]:
    tree = project.tree
    paths = (path for path, kind in tree.files.items() if kind in ("shell", "dockerfile") and path[0] != ".")
    return [path for path in paths if (script := tree.consult(path)) and _SYNC.search(script.text)]


def _spelled(plan: Plan, requirement: Requirement) -> str:
    name = requirement.name + f"[{','.join(requirement.extras)}]" * bool(requirement.extras)
    specifier, url = requirement.specifier, requirement.url
    if folder := plan.project.fact(folders_of_packages).get(member_name(requirement)):
        return f"-e ./{folder}"
    if url:
        if not re.match(r"git\+|.*\.(?:whl|tar\.gz|zip)\b", url):  # a table has its branch or tag apart
            raise Refused(f"pip cannot be given the source of {requirement.name}")
        specifier = f" @ {url}" if name else url
    elif re.match(r"\^|~(?!=)", specifier) or "|" in specifier:
        specifier = "" if "|" in specifier else as_range(specifier)
    elif specifier == "*" or specifier[:1].isdigit():
        specifier = f"=={specifier}" * (specifier != "*")
    return (plan.loosened(requirement) or name + specifier) + f" ; {requirement.marker.strip()}" * bool(
        requirement.marker
    )
