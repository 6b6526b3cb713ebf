"""Dependencies of which nothing is known."""

import re

from auditor.analysis.project import Project
from auditor.catalog.tables.packages import PLAIN_PACKAGES, canonical, package_index
from auditor.engine.context import Context
from auditor.model import Unjudged
from auditor.parsers.dependencies.requirement import Requirement
from auditor.regexes import lazy_regex

_OWN_NAME = lazy_regex(r"""(?:^|\bsetup\(\s{0,40})[ \t]{0,8}name ?= ?["']?([\w.-]+)["']?,?[ \t]*(?:$|\w)""", re.M)
_MANIFESTS = ("pyproject.toml", "setup.py", "setup.cfg")
_INSTALLED = lazy_regex(r"git\+|https?://.*\.(?:whl|tar\.gz|zip)\b")
_CREDENTIALS = lazy_regex(r"//[^/]*@")
_NAME = lazy_regex(r"[a-z\d][a-z\d-]*")


def note_unjudged(ctx: Context, requirement: Requirement) -> None:
    """For a requirement that has no entry."""
    if ctx.vendored or requirement.system or requirement.role == "constraint" or not (name := _name(requirement)):
        return
    last = canonical(name.rpartition("/")[2])  # a repository is taken for the package of its name
    if last in ctx.catalog[PLAIN_PACKAGES] or package_index(ctx.catalog).is_harmless(last):
        return
    if last not in ctx.project.fact(_own_names):
        line = ctx.source.span(requirement.start, requirement.end).line
        ctx.result.unjudged.append(Unjudged(name, ctx.source.path, line))


def _name(requirement: Requirement) -> str:
    """Nothing for what need be no package: a variable, a local file, or a repository that is only cloned."""
    if name := canonical(requirement.name):
        is_placeholder = requirement.name.isupper() and "_" in requirement.name
        return name if _NAME.fullmatch(name) and not is_placeholder else ""
    if _INSTALLED.match(requirement.url):
        return next(iter(requirement.repositories), "") or _CREDENTIALS.sub("//", requirement.url.partition("?")[0])
    return ""


def _own_names(project: Project) -> set[str]:
    paths = (path for name in _MANIFESTS for path in project.tree.by_name.get(name, ()))
    sources = filter(None, map(project.tree.consult, paths))
    return {canonical(found[1]) for source in sources if (found := _OWN_NAME.search(source.text))}
