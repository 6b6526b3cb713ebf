"""conda's environment files. ROCm builds come from pip."""

import re

from auditor.analysis.project import Project
from auditor.analysis.stack.choice import is_capped
from auditor.analysis.stack.routes import conda_create, project_installs
from auditor.model import Edit
from auditor.parsers.config import Node
from auditor.parsers.dependencies.manifests import yaml_dependencies
from auditor.parsers.dependencies.requirement import Requirement
from auditor.regexes import lazy_regex
from auditor.rewrite.environment.draft import (
    Draft,
    Refused,
    applied,
    line_end,
    line_start,
    remarked,
    twin_path,
    without_lines,
)
from auditor.rewrite.environment.pip import extent
from auditor.rewrite.environment.plan import Plan, plan_for
from auditor.sources import Source

_ITEM = lazy_regex(r"( *)- +(?:[\"']?(?:-[\w-]+[= ]+)?)")


def environment(project: Project, source: Source, root: Node) -> Draft | None:
    text, document = source.text, root.children[0]
    listed = yaml_dependencies(root, text)
    if not (plan := plan_for(project, listed, source.path)):
        return None

    def indent(offset: int) -> str:
        if not (match := _ITEM.fullmatch(text, line_start(text, offset), offset)):
            raise Refused("its lists do not have an item a line")
        return match[1]

    # A range would let conda take a Python that the wheels are not built for.
    pythons = [each for each in listed.python if plan.builds and not _is_series(each.specifier, plan.python)]
    is_new = any(map(plan.moves, pythons)) or (
        bool(pythons or not listed.python)
        and any(plan.wheel(each) and plan.moves(each) for each in listed.requirements)
    )
    gone = [each for each in listed.requirements if plan.wheel(each) or plan.drops(each)]
    gone += [each for each in listed.requirements if is_new and each.name == "python_abi"]
    places = [(each.start, each.end) for each in gone]
    places += [(each.start, each.end) for each in listed.origins if plan.drops_origin(each)]
    edits = [without_lines(text, start, end) for start, end in places if indent(start) is not None]
    channels = document.get("channels")
    if channels.values and all((each.start, each.end) in places for each in channels.values):
        edits.append(without_lines(text, channels.key.start, channels.key.end))
    edits += [Edit(each.start, each.end, f"python={plan.python}") for each in pythons]
    held = [each for each in plan.kept() if is_new and each.conda and (each.build or is_capped(each.specifier))]
    edits += [Edit(each.start, each.end, _at_least(plan, each)) for each in held]
    edits += [Edit(*extent(text, each), new) for each in listed.requirements if (new := plan.loosened(each))]
    items = document.get("dependencies")
    pip = next((each.get("pip") for each in items.children if "pip" in each), None)
    lines = [*plan.options(), *(each.requirement for each in plan.wheels())]
    if lines and not items.values:
        raise Refused("it lists no conda package")
    outer = indent(items.values[0].start) if lines else ""
    inner = indent(pip.values[0].start) if pip and pip.values else f"{outer}    "
    added = "".join(f"{inner}- {each}\n" for each in lines)
    if pip:
        at = line_end(text, pip.key.end)
    else:
        at = line_end(text, items.values[-1].end) if lines else 0
        wanted = [f"python={plan.python}"] * (not listed.python)
        wanted += ["pip"] * all(each.name != "pip" for each in listed.requirements)
        added = "".join(f"{outer}- {each}\n" for each in (*wanted, "pip:")) + added
    if lines:
        last_stays = (
            at == len(text) and not text.endswith("\n") and all(each.end < at for each in edits if not each.text)
        )
        edits.append(Edit(at, at, "\n" * last_stays + added))
    if held:
        plan.remarks.append(f"conda's pins are now lower bounds: they may have no build for Python {plan.python}.")
    elif plan.builds and any(each.conda and each.build for each in plan.kept()):
        plan.remarks.append("The other packages are pinned to builds that were chosen for the old environment.")
    path = twin_path(source.path) if project.style == "dual" else source.path
    install = " && ".join([conda_create(path, text), *project_installs(project, "python")]) if plan.builds else ""
    return remarked(applied(text, edits), [*plan.remarks, *plan.own_builds()], install=install)


def _is_series(specifier: str, python: str) -> bool:
    return f"{specifier.lstrip('= ')}.".startswith(f"{python}.")


def _at_least(plan: Plan, requirement: Requirement) -> str:
    """Without its build. conda's versions have letters too, as in 1.1.1w."""
    exact = re.match(r"[= ]*(\d[\w.]*?)(?:\.?\*|[= ].*)?$", requirement.specifier)
    return requirement.name + (plan.raised(requirement) or (f">={exact[1]}" if exact else ""))
